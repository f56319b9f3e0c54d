//! The edits of a grid, in which a piece of several cells goes as one and the cells that the limits fix are left alone.

use super::data::Data;
use super::domain::Domain;
use super::pieces;
use super::scope::CellRules;
use super::vary::{Edit, Varier};
use crate::input::{NodeId, Outline, Tally};

/// No more values than this are added or removed at once for an `equal` count.
const MOST_AT_ONCE: usize = 64;

/// A grid, with what its limits say of each cell.
pub(super) struct Sheet<'a> {
    board: [usize; 3],
    cells: Vec<i64>,
    rules: CellRules,
    /// The cells that no limit holds to one value.
    free: Vec<usize>,
    tallies: Vec<Counted<'a>>,
}

struct Counted<'a> {
    tally: &'a Tally,
    values: Domain,
    area: Vec<usize>,
}

impl<'a> Sheet<'a> {
    fn tally_of(&self, index: usize) -> Option<&Counted<'a>> {
        self.tallies.iter().find(|counted| counted.values.contains(self.cells[index]))
    }

    /// The free cells that hold nothing that is counted; or all of them, if there are none such.
    pub fn plain_cells(&self) -> Vec<usize> {
        let plain: Vec<_> = self.free.iter().copied().filter(|&index| self.tally_of(index).is_none()).collect();
        if plain.is_empty() { self.free.clone() } else { plain }
    }

    /// The tally of the piece on a cell, if it holds one.
    fn piece_tally(&self, index: usize) -> Option<&Counted<'a>> {
        self.tally_of(index).filter(|counted| !counted.tally.pieces.is_empty())
    }

    /// What is left where something is taken away: the commonest value that is not counted.
    fn ground(&self, index: usize) -> Option<i64> {
        let plain = self.free.iter().filter(|&&index| self.tally_of(index).is_none());
        let mut values: Vec<i64> = plain.map(|&index| self.cells[index]).collect();
        values.sort_unstable();
        let commonest = values.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map(|run| run[0]);
        commonest.or_else(|| self.rules.domain(index)?.simplest())
    }

    /// Takes away the value or the piece on a cell, and gives the cells that it covered in order.
    fn lift(&mut self, index: usize) -> Option<Vec<usize>> {
        let mut covered = match self.piece_tally(index) {
            Some(_) => pieces::find(self.board, &self.cells, [index]).pop()?,
            None => vec![index],
        };
        let ground = self.ground(index)?;
        covered.sort_unstable();
        covered.iter().for_each(|&index| self.cells[index] = ground);
        Some(covered)
    }

    /// Each way to lay an outline on free cells that hold no piece, with its first cell among `firsts`.
    fn spots(&self, outline: &Outline, firsts: impl IntoIterator<Item = usize>) -> Vec<Vec<usize>> {
        let is_open = |index: &usize| self.free.binary_search(index).is_ok() && self.piece_tally(*index).is_none();
        let spots = firsts.into_iter().filter_map(|first| pieces::laid(self.board, outline, first));
        spots.filter(|spot| spot.iter().all(is_open)).collect()
    }
}

impl<'a> Varier<'a> {
    pub(super) fn sheet(&mut self, grid: NodeId, cell: NodeId) -> Option<Sheet<'a>> {
        let (scope, level) = (&mut self.drawer.scope, &self.level);
        let (format, rules) = (scope.format, scope.cell_rules(grid, cell, level).ok()?);
        let is_fixed = |index: usize| rules.zones[index] > 0 && rules.domain(index).is_some_and(|it| it.size() == 1);
        let free = (0..level.cells()).filter(|&index| !is_fixed(index)).collect();
        let counted = |tally: &'a Tally| {
            let (values, area) = (scope.allowed(&tally.values, &[]).ok()?, scope.cells(&tally.area, level).ok()?);
            Some(Counted { tally, values, area })
        };
        let tallies = format.nodes[grid].tallies.iter().map(counted).collect::<Option<_>>()?;
        Some(Sheet { board: level.board, cells: level.values_of(format, cell), rules, free, tallies })
    }

    pub(super) fn edit_grid(&mut self, grid: NodeId, cell: NodeId, edit: Edit) -> Option<()> {
        let (format, mut sheet) = (self.drawer.scope.format, self.sheet(grid, cell)?);
        match edit {
            Edit::Swap | Edit::Move => self.relocate(&mut sheet, edit == Edit::Move)?,
            Edit::Change => self.repaint(&mut sheet, !format.leaf(cell)?.is_character())?,
            Edit::Add | Edit::Remove => self.recount(&mut sheet, edit == Edit::Add)?,
        }
        self.level.items[format.nodes[grid].item] = Data::Cells(sheet.cells);
        Some(())
    }

    /// Half the time, only those of these cells that are beside the last edit.
    fn near_focus(&mut self, board: [usize; 3], cells: Vec<usize>) -> Vec<usize> {
        let Some(focus) = self.focus.filter(|_| self.drawer.dice.one_in(2)) else { return cells };
        let near: Vec<_> = pieces::neighbours(board, focus).filter(|side| cells.contains(side)).collect();
        if near.is_empty() { cells } else { near }
    }

    fn repaint(&mut self, sheet: &mut Sheet<'a>, is_number: bool) -> Option<()> {
        let cells = self.near_focus(sheet.board, sheet.plain_cells());
        let (index, dice) = (self.drawer.dice.some(&cells)?, &mut *self.drawer.dice);
        sheet.cells[index] = match is_number && dice.one_in(2) {
            true => sheet.cells[index].checked_add(dice.pick(&[-1, 1]))?,
            false => dice.value(sheet.rules.domain(index)?)?,
        };
        self.focus = Some(index);
        Some(())
    }

    /// Takes a value or a piece one step, or anywhere.
    fn relocate(&mut self, sheet: &mut Sheet<'a>, is_step: bool) -> Option<()> {
        let (board, cells) = (sheet.board, self.near_focus(sheet.board, sheet.free.clone()));
        let from = self.by_value(&sheet.cells, &cells)?;
        let value = sheet.cells[from];
        let Some(&Counted { tally, ref area, .. }) = sheet.piece_tally(from) else {
            let mut others = if is_step { pieces::neighbours(board, from).collect() } else { sheet.free.clone() };
            others.retain(|other| sheet.cells[*other] != value && sheet.free.binary_search(other).is_ok());
            let to = self.drawer.dice.some(&others)?;
            sheet.cells.swap(from, to);
            self.focus = Some(to);
            return Some(());
        };
        let (area, covered) = (area.clone(), sheet.lift(from)?);
        match is_step {
            true => self.put(
                sheet,
                value,
                &pieces::outline(board, &covered),
                pieces::neighbours(board, covered[0]).collect(),
            ),
            false => self.put_any(sheet, value, tally, area),
        }
    }

    /// Adds or removes a value that is counted; or one of each, if their counts are equal.
    fn recount(&mut self, sheet: &mut Sheet<'a>, adds: bool) -> Option<()> {
        let counted = self.drawer.dice.one_of(&sheet.tallies)?;
        let (tally, area) = (counted.tally, counted.area.clone());
        let values = match tally.is_equal {
            true => counted.values.values().take(MOST_AT_ONCE).collect(),
            false => vec![self.drawer.dice.value(&counted.values)?],
        };
        for value in values {
            if adds {
                let plain = sheet.plain_cells().into_iter().filter(|index| area.binary_search(index).is_ok());
                self.put_any(sheet, value, tally, plain.collect())?;
            } else {
                let holding: Vec<_> = area.iter().copied().filter(|&index| sheet.cells[index] == value).collect();
                self.focus = self.drawer.dice.some(&holding);
                sheet.lift(self.focus?)?;
            }
        }
        Some(())
    }

    /// Puts down a counted value, in any of the shapes that its tally allows.
    fn put_any(&mut self, sheet: &mut Sheet<'a>, value: i64, tally: &Tally, firsts: Vec<usize>) -> Option<()> {
        let single = Outline::of([[0, 0]]);
        let outline = self.drawer.dice.one_of(&tally.pieces).unwrap_or(&single);
        let firsts = self.near_focus(sheet.board, firsts);
        self.put(sheet, value, outline, firsts)
    }

    fn put(&mut self, sheet: &mut Sheet<'a>, value: i64, outline: &Outline, firsts: Vec<usize>) -> Option<()> {
        let spots = sheet.spots(outline, firsts);
        let spot = self.drawer.dice.one_of(&spots)?;
        spot.iter().for_each(|&index| sheet.cells[index] = value);
        self.focus = Some(spot[0]);
        Some(())
    }
}
