//! One case of input as the reader leaves it: columns of narrow integers.

use crate::diagnostic::Diagnostic;
use crate::ints::Ints;

#[derive(Clone, Debug, Default)]
pub(crate) struct Case {
    /// The rows of all layers together, which a grid has one under another. A side that nothing gives is 0.
    pub rows: usize,
    pub cols: usize,
    /// 1 unless the board has layers.
    pub layers: usize,
    /// The columns of each item of the plan, in the order that [`Column`] gives.
    pub items: Vec<Vec<Column>>,
    /// A warning that it may not be read as it was meant.
    pub doubt: Option<Box<Diagnostic>>,
}

/// One integer for each time that a form was read.
///
/// An `Int`, `Row`, `Col`, `Layer`, `Digit`, `Char` (its code point) or `Code` has one column, a `Cell` two (as written, not
/// less the origin), a `LayeredCell` three and a `Skip` none.
/// A `Record` has those of its items. A `Repeat`, `Word` or `Line` has a column of
/// lengths and then those of its elements, laid end to end. A `Grid` has one column of [`Framed::size`]
/// integers: the board inside a frame of zeros.
#[derive(Clone, Debug, Default)]
pub(crate) struct Column {
    pub values: Ints,
    /// The least and greatest value read, a grid's frame aside; none if there is no value.
    pub range: Option<(i64, i64)>,
}

/// The rows and columns of a board that is stored row by row inside a frame one cell wide.
#[derive(Clone, Copy)]
pub(crate) struct Framed(pub usize, pub usize);

impl Framed {
    pub fn stride(self) -> usize {
        self.1 + 2
    }

    /// The number of cells, frame included.
    pub fn size(self) -> usize {
        (self.0 + 2).saturating_mul(self.stride())
    }

    /// The index of a row and column from 0.
    pub fn index(self, row: usize, col: usize) -> usize {
        (row + 1) * self.stride() + col + 1
    }

    pub fn indexes(self) -> impl Iterator<Item = usize> {
        (0..self.0).flat_map(move |row| self.index(row, 0)..self.index(row, self.1))
    }
}

impl Column {
    pub fn of(values: &[i64]) -> Self {
        let range = values.iter().min().zip(values.iter().max()).map(|(&low, &high)| (low, high));
        Column { values: Ints::Eight(values.to_vec()), range }
    }
}
