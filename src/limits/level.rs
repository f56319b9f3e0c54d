//! What the maker of levels asks of the limits: a level drawn afresh, and one made from another.
//!
//! A level from here keeps every limit, except each `require` that searches a game. Those cost too much to try on a
//! level that the solver has not seen, and a near miss need not pass them.

use super::data::{Data, Sample};
use super::dice::Dice;
use super::draw::{self, Aim};
use super::vary::{Edit, Varier};
use super::{Limiter, edit};
use crate::error::{ErrorKind, Fault};
use crate::frame::{Cells, Frame};
use crate::input::{Count, NodeId, Shape};

/// How often an edit that does not apply, or that breaks a limit, is made again.
const RETRIES: usize = 8;

/// A longer list is not built up element by element.
const MOST_BUILT: usize = 64;

/// None for a fault of one level, which another level may not have.
fn unless_broken<T>(outcome: Result<T, Fault>) -> Result<Option<T>, Fault> {
    match outcome {
        Err((ErrorKind::Input | ErrorKind::Run, _)) => Ok(None),
        outcome => outcome.map(Some),
    }
}

impl Limiter<'_> {
    pub(crate) fn level_text(&self, level: &Sample) -> String {
        self.write(std::slice::from_ref(level))
    }

    pub(crate) fn draw_level(&self, dice: &mut Dice) -> Result<Option<Sample>, Fault> {
        let Some(drawn) = self.draw_evenly(dice)? else { return Ok(None) };
        match self.admit(drawn.clone())? {
            None if !self.limits.requirements.is_empty() && dice.one_in(4) => self.build_up(dice, drawn),
            admitted => Ok(admitted),
        }
    }

    /// A level that even draws would seldom give: lopsided, or with one part all alike or in order.
    pub(crate) fn draw_unusual_level(&self, dice: &mut Dice) -> Result<Option<Sample>, Fault> {
        if dice.one_in(3) {
            let aim = Aim { thinning: dice.pick(&[0, 1, 2]), ..Aim::at(25) };
            return unless_broken(draw::draw(self, dice, aim))?.map_or(Ok(None), |drawn| self.admit(drawn));
        }
        let Some(drawn) = self.draw_evenly(dice)? else { return Ok(None) };
        let mut varier = Varier::new(self, dice, drawn);
        varier.tidy().map_or(Ok(None), |()| self.admit(varier.level))
    }

    /// The level after this edit and, now and then, a few of the `others`.
    pub(crate) fn vary(
        &self,
        dice: &mut Dice,
        level: &Sample,
        edit: Edit,
        others: &[Edit],
    ) -> Result<Option<Sample>, Fault> {
        for _ in 0..RETRIES {
            let mut edits = vec![edit];
            while dice.one_in(3) {
                edits.push(dice.pick(others));
            }
            let mut varier = Varier::new(self, dice, level.clone());
            if edits.into_iter().all(|edit| varier.apply(edit).is_some())
                && varier.level != *level
                && let Some(varied) = self.admit(varier.level)?
            {
                return Ok(Some(varied));
            }
        }
        Ok(None)
    }

    /// The level whose grids are as this frame of a game shows them.
    pub(crate) fn as_shown(&self, level: &Sample, frame: &Frame) -> Result<Option<Sample>, Fault> {
        let mut shown = level.clone();
        for (item, data) in self.plan.items.iter().zip(&mut shown.items) {
            let (Data::Cells(cells), Some(grid)) = (data, frame.grids.iter().rfind(|it| it.name == item.name)) else {
                continue;
            };
            match &grid.cells {
                Cells::Numbers(numbers) if numbers.len() == cells.len() => cells.clone_from(numbers),
                Cells::Chars(chars) if chars.len() == cells.len() => {
                    *cells = chars.iter().map(|&it| it as i64).collect()
                }
                _ => {}
            }
        }
        self.admit(shown)
    }

    /// Whether a level from here also passes each `require` that searches a game.
    pub(crate) fn passes_searches(&self, level: &Sample) -> Result<bool, Fault> {
        Ok(unless_broken(self.require_where(level, |it| it.searches_a_game()))?.is_some())
    }

    /// Wide ranges are mostly drawn from near their low end, since a level must be small enough to solve.
    fn draw_evenly(&self, dice: &mut Dice) -> Result<Option<Sample>, Fault> {
        let aim = Aim::even(dice.pick(&[25, 50, 75]));
        unless_broken(draw::draw(self, dice, aim))
    }

    fn admit(&self, level: Sample) -> Result<Option<Sample>, Fault> {
        let Some(level) = unless_broken(self.conform(level))? else { return Ok(None) };
        Ok(self.passes_tests(&level)?.then_some(level))
    }

    fn passes_tests(&self, level: &Sample) -> Result<bool, Fault> {
        Ok(unless_broken(self.require_where(level, |it| !it.searches_a_game()))?.is_some())
    }

    /// Cuts a list down until the requirements hold, and grows it again by elements that leave them holding. That meets
    /// a test which every element must pass, such as that none overlap.
    fn build_up(&self, dice: &mut Dice, mut level: Sample) -> Result<Option<Sample>, Fault> {
        let length = |level: &Sample, list: NodeId| level.items[self.format.nodes[list].item].parts().len();
        let can_grow = |&list: &NodeId| {
            let is_open = matches!(self.format.nodes[list].shape, Shape::List(Count::Item(_) | Count::Many, ..));
            is_open && length(&level, list) <= MOST_BUILT
        };
        let lists: Vec<_> = self.format.top.iter().copied().filter(can_grow).collect();
        let Some(list) = dice.some(&lists) else { return Ok(None) };
        let wanted = length(&level, list);
        while !self.passes_tests(&level)? {
            let Some(last) = length(&level, list).checked_sub(1) else { return Ok(None) };
            edit::drop_elements(self.format, &mut level, list, 0, last..last + 1);
        }
        for _ in 0..wanted * RETRIES * 2 {
            let so_far = length(&level, list);
            if so_far == wanted {
                break;
            }
            let mut varier = Varier::new(self, dice, level.clone());
            if varier.insert_element(list, 0, so_far).is_some() && self.passes_tests(&varier.level)? {
                level = varier.level;
            }
        }
        self.admit(level)
    }
}
