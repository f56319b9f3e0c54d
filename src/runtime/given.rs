//! Everything that a case gives the program. An input may have a million cases, so this allocates next to nothing.

use crate::input::{Case, Column};
use crate::ints::Ints;
use crate::ir::InputColumn;

/// The columns that are one value.
const SETTINGS: [InputColumn; 9] = {
    use InputColumn::{Case, Cols, Layers, Map, Rows, Seed, Start};
    [Rows, Cols, Layers, Start(0), Start(1), Map(0), Map(1), Case, Seed]
};

pub(crate) struct Given {
    pub case: Case,
    pub number: usize,
    pub seed: u64,
    /// On an endless board, the numbers of the first stored row and column, and the size of the map that was read.
    pub start: [i64; 2],
    pub map: [usize; 2],
    /// As `InputColumn::Moves`.
    pub moves: Vec<i64>,
}

impl Given {
    /// The value of a column that is one value.
    pub(super) fn setting(&self, name: InputColumn) -> Option<i64> {
        Some(match name {
            InputColumn::Rows => self.case.rows as i64,
            InputColumn::Cols => self.case.cols as i64,
            InputColumn::Layers => self.case.layers as i64,
            InputColumn::Start(axis) => self.start[axis],
            InputColumn::Map(axis) => self.map[axis] as i64,
            InputColumn::Case => self.number as i64,
            InputColumn::Seed => self.seed as i64,
            InputColumn::Moves | InputColumn::Item(..) => return None,
        })
    }

    /// The values of a column that was read.
    pub fn item(&self, name: InputColumn) -> Option<&Ints> {
        let InputColumn::Item(item, nth) = name else { return None };
        Some(&self.case.items.get(item)?.get(nth)?.values)
    }

    pub(super) fn item_mut(&mut self, name: InputColumn) -> Option<&mut Ints> {
        let InputColumn::Item(item, nth) = name else { return None };
        Some(&mut self.case.items.get_mut(item)?.get_mut(nth)?.values)
    }

    /// The least and the greatest value of each column, unless it is empty.
    pub fn ranges(&self) -> impl Iterator<Item = (InputColumn, Option<(i64, i64)>)> {
        let settings = SETTINGS.into_iter().map(|name| (name, self.setting(name).map(|value| (value, value))));
        let moves = self.moves.iter().copied().min().zip(self.moves.iter().copied().max());
        let items = self.case.items.iter().enumerate().flat_map(|(item, columns)| {
            let range = move |(nth, column): (usize, &Column)| (InputColumn::Item(item, nth), column.range);
            columns.iter().enumerate().map(range)
        });
        settings.chain([(InputColumn::Moves, moves)]).chain(items)
    }
}
