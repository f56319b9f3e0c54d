//! Draws a grid: each cell from what its area allows, and then the values that must occur a number of times. A list gets
//! those in the same way.

use rustc_hash::FxHashMap;

use super::data::{Data, Sample};
use super::domain::Domain;
use super::draw::{Drawer, Role};
use super::pieces;
use super::scope::CellRules;
use super::validate::broken;
use crate::error::Fault;
use crate::input::{Allowed, NodeId, Outline, Tally};

struct Canvas {
    cells: Vec<i64>,
    rules: CellRules,
    /// The cells that a tally relies on.
    kept: Vec<bool>,
}

impl Canvas {
    fn may_take(&self, index: usize, value: i64) -> bool {
        let open = self.rules.zones[index] == 0 || self.rules.domain(index).is_some_and(|it| it.contains(value));
        open && !self.kept[index] && self.cells[index] != value
    }

    /// The cells that a value would take from `first` on, alone or as a piece, if it may have them.
    fn spot(&self, board: [usize; 3], value: i64, outline: Option<&Outline>, first: usize) -> Option<Vec<usize>> {
        let Some(outline) = outline else { return self.may_take(first, value).then(|| vec![first]) };
        let is_apart = |index| pieces::neighbours(board, index).all(|side| self.cells[side] != value);
        pieces::laid(board, outline, first)
            .filter(|cells| cells.iter().all(|&it| is_apart(it) && self.may_take(it, value)))
    }
}

impl Drawer<'_> {
    pub(super) fn grid(&mut self, grid: NodeId, cell: NodeId, sample: &Sample) -> Result<Vec<i64>, Fault> {
        let (node, size) = (&self.scope.format.nodes[grid], sample.cells());
        self.grow(grid, size)?;
        let rules = self.scope.cell_rules(grid, cell, sample)?;
        if rules.zones.contains(&0) {
            self.domain(cell, &[])?;
        }
        node.distinct.iter().try_for_each(|distinct| self.draw_distinct(distinct, size))?;
        let nothing = Domain::new([]);
        let flavours: Vec<_> = rules.domains.iter().map(|it| self.flavour(it.as_deref().unwrap_or(&nothing))).collect();
        let mut cells = Vec::with_capacity(size);
        for &zone in &rules.zones {
            let value = self.ready[cell].pop().filter(|_| zone == 0).or_else(|| self.dice.value(&flavours[zone]));
            cells.push(value.ok_or_else(|| {
                let span =
                    node.areas.get(rules.sources[zone]).filter(|_| zone > 0).map_or(node.span, |area| area.1.span);
                broken(span, format!("no value is left for a cell of `{}`", node.name))
            })?);
        }
        let mut canvas = Canvas { cells, rules, kept: vec![false; size] };
        for tally in &node.tallies {
            self.tally(&mut canvas, tally, self.scope.cells(&tally.area, sample)?)?;
        }
        Ok(canvas.cells)
    }

    /// Changes the values of a list that has been drawn until they keep its tallies.
    pub(super) fn tally_list(&mut self, list: NodeId, data: &mut Data) -> Result<(), Fault> {
        let (format, mut cells) = (self.scope.format, Vec::new());
        let leaf = format.first_leaf(list);
        data.gather(format, list, leaf, &mut cells);
        let size = cells.len();
        let is_fixed = !format.nodes[leaf].allowed.as_ref().is_some_and(Allowed::uses_fields);
        let domain = if is_fixed { self.scope.domain(leaf, &[])? } else { None };
        let rules = CellRules { domains: vec![domain], sources: vec![0], zones: vec![0; size] };
        let mut canvas = Canvas { cells, rules, kept: vec![false; size] };
        for tally in &format.nodes[list].tallies {
            self.tally(&mut canvas, tally, (0..size).collect())?;
        }
        data.refill(&mut canvas.cells.into_iter());
        Ok(())
    }

    fn tally(&mut self, canvas: &mut Canvas, tally: &Tally, mut area: Vec<usize>) -> Result<(), Fault> {
        let (values, mut times) = (self.scope.allowed(&tally.values, &[])?, self.scope.ends(&tally.times, &[])?);
        let no_room = || broken(tally.values.span, "there is no room for these values".into());
        if tally.is_equal {
            times = [self.number_wanted(times, area.len()).ok_or_else(no_room)?; 2];
        }
        self.dice.shuffle(&mut area);
        let (least, has_pieces) = (times[0], !tally.pieces.is_empty());
        let counts = self.thin_out(canvas, &values, &area, if has_pieces { [0, 0] } else { times });
        let drawn = canvas.rules.domains[0].clone().filter(|_| !has_pieces);
        let (board, mut start, mut is_inside) = (self.scope.board, 0, vec![false; canvas.cells.len()]);
        area.iter().for_each(|&index| is_inside[index] = true);
        for value in values.values().take(area.len() + 1) {
            // Only a value that does not occur by chance needs its number chosen.
            let by_chance = drawn.as_ref().is_some_and(|drawn| drawn.contains(value));
            let wanted = match by_chance || !self.aim.is_even && self.dice.one_in(2) {
                true => least,
                false => self.number_wanted(times, area.len()).ok_or_else(no_room)?,
            };
            for count in counts.get(&value).copied().unwrap_or(0)..wanted {
                let outline = self.dice.one_of(&tally.pieces);
                let fits = |at: usize| {
                    let cells = canvas.spot(board, value, outline, area[at])?;
                    cells.iter().all(|&index| is_inside[index]).then_some((at, cells))
                };
                let (at, cells) = match (start..start + area.len()).find_map(|at| fits(at % area.len())) {
                    Some(found) => found,
                    None if count < least => return Err(no_room()),
                    None => break,
                };
                for index in cells {
                    (canvas.cells[index], canvas.kept[index]) = (value, count < least || has_pieces);
                }
                start = at + 1;
            }
        }
        Ok(())
    }

    /// Not much above the least, since a crowd of one value would leave nothing else.
    fn number_wanted(&mut self, [least, most]: [i64; 2], cells: usize) -> Option<i64> {
        let spare = if self.aim.is_even { cells / 4 } else { cells.isqrt() };
        self.aim.choose(self.dice, &Domain::between(least, most.min(least.saturating_add(spare as i64))), Role::Length)
    }

    /// Draws again the cells that hold one of the values too often, and counts those that stay.
    fn thin_out(
        &mut self,
        canvas: &mut Canvas,
        values: &Domain,
        area: &[usize],
        [least, most]: [i64; 2],
    ) -> FxHashMap<i64, i64> {
        const REDRAWS: usize = 64;
        let mut counts = FxHashMap::default();
        for &index in area {
            for _ in 0..REDRAWS {
                let value = canvas.cells[index];
                if !values.contains(value) {
                    break;
                }
                let count = counts.entry(value).or_insert(0);
                if *count < most || canvas.kept[index] {
                    *count += 1;
                    canvas.kept[index] |= *count <= least;
                    break;
                }
                canvas.cells[index] = canvas.rules.domain(index).and_then(|it| self.dice.value(it)).unwrap_or(value);
            }
        }
        counts
    }
}
