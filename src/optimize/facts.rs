//! What is known about the input: the range of each of its columns.

use super::interval::Interval;
use crate::ints::Width;
use crate::ir::InputColumn;

/// A board with this many cells is worth compiling for, even if the next case may have another size.
const LARGE_BOARD: i64 = 40_000;

/// The columns of every case come in the same order, which is that of their names.
#[derive(Clone, Debug, Default)]
pub(crate) struct Facts(Vec<(InputColumn, Interval)>);

/// The least and the greatest value in a column, unless it is empty.
type Ends = Option<(i64, i64)>;

fn interval_of(ends: Ends) -> Interval {
    ends.map_or(Interval::exactly(0), |(low, high)| Interval { low, high })
}

impl Facts {
    pub fn of(columns: impl Iterator<Item = (InputColumn, Ends)>) -> Self {
        let ranges: Vec<_> = columns.map(|(column, ends)| (column, interval_of(ends))).collect();
        debug_assert!(ranges.is_sorted_by_key(|&(column, _)| column));
        Facts(ranges)
    }

    pub(super) fn range(&self, column: InputColumn) -> Interval {
        self.0.binary_search_by_key(&column, |&(own, _)| own).map_or(Interval::ALL, |at| self.0[at].1)
    }

    /// The fewest cells that the framed board can have.
    pub(super) fn least_board(&self) -> i64 {
        [InputColumn::Rows, InputColumn::Cols].map(|side| self.range(side).low.max(0) + 2).into_iter().product()
    }

    pub(super) fn is_for_several_cases(&self) -> bool {
        self.range(InputColumn::Case).single().is_none()
    }

    pub fn cover(&self, mut columns: impl Iterator<Item = (InputColumn, Ends)>) -> bool {
        let mut known = self.0.iter();
        columns.all(|(column, ends)| known.next().is_some_and(|it| it.0 == column && it.1.contains(interval_of(ends))))
    }

    /// Facts that the other cases of the same input are likely to fit as well.
    pub fn loosened(mut self, is_size_fixed: bool) -> Self {
        let is_large = self.least_board() >= LARGE_BOARD;
        for (column, range) in &mut self.0 {
            *range = match column {
                InputColumn::Rows | InputColumn::Cols | InputColumn::Layers if is_size_fixed => *range,
                InputColumn::Rows | InputColumn::Cols if is_large || range.high == 0 => *range,
                InputColumn::Rows | InputColumn::Cols => Interval { low: 1, high: crate::input::MAX_CELLS as i64 },
                _ => {
                    // A column of bytes is likely to be chars or codes, but a single small number says little.
                    let is_small = range.single().is_none() && Width::holding(range.low, range.high) == Width::One;
                    let width =
                        if is_small { Width::One } else { Width::holding(range.low, range.high).max(Width::Four) };
                    // The least value of the width is kept free, to mark the frame.
                    let low = if range.low < 0 { range.low.min(width.least() + 1) } else { 0 };
                    Interval { low, high: width.greatest() }
                }
            };
        }
        self
    }

    /// Facts that cover both. A board size that has changed once is not relied on again.
    pub fn joined(mut self, other: &Facts) -> Self {
        for ((column, range), (_, theirs)) in self.0.iter_mut().zip(&other.0) {
            let is_side = matches!(column, InputColumn::Rows | InputColumn::Cols);
            *range = match range.join(*theirs) {
                both if is_side && both.single().is_none() => Interval { low: 1, high: crate::input::MAX_CELLS as i64 },
                both => both,
            };
        }
        self
    }
}
