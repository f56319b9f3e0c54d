//! Chooses the part of a board to draw when all of it would not fit.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use gridrules::{Frame, MoverView, Position};

use super::look::kinds;

/// One mover, written `shark:3`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MoverName {
    pub kind: String,
    pub id: i64,
}

impl MoverName {
    pub(super) fn find<'a>(&self, frame: &'a Frame) -> Option<&'a MoverView> {
        frame.movers.iter().find(|mover| mover.id == self.id && mover.kind == self.kind)
    }
}

impl FromStr for MoverName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (kind, id) = text.split_once([':', ' ']).unwrap_or((text, "1"));
        match id.parse() {
            Ok(id @ 1..) if kind.starts_with(|first: char| !first.is_numeric()) => Ok(Self { kind: kind.into(), id }),
            _ => Err("write a kind and a number from 1, such as `ball:3`"),
        }
    }
}

impl fmt::Display for MoverName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.kind, self.id)
    }
}

/// What the user wants to see most.
#[derive(Clone, Debug, Default)]
pub(crate) struct Focus {
    /// The grid to draw under the movers.
    pub grid: Option<String>,
    pub cell: Option<Position>,
    pub mover: Option<MoverName>,
}

impl Focus {
    /// At most `rows` by `cols` cells, around the chosen cell, the chosen mover or the frame's first mover if it is
    /// the only one of its kind.
    pub(super) fn window(&self, frame: &Frame, rows: usize, cols: usize) -> Window {
        let lone = kinds(frame).find(|kind| kind.len() == 1).map(|kind| &kind[0]);
        let followed = self.mover.as_ref().and_then(|name| name.find(frame)).or(lone);
        let (row, col) = self.cell.or(followed.map(|mover| mover.pos)).unwrap_or_default();
        let around = |centre: i64, most: usize, all: usize| {
            let length = most.max(1).min(all);
            let start =
                centre.saturating_sub(frame.origin + length as i64 / 2).clamp(0, (all - length) as i64) as usize;
            start..start + length
        };
        Window {
            rows: around(row, rows, frame.rows),
            cols: around(col, cols, frame.cols),
            board: (frame.rows, frame.cols),
            origin: frame.origin,
        }
    }
}

/// A rectangle of the board, counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Window {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    board: (usize, usize),
    origin: i64,
}

impl Window {
    /// The place of each of its cells in a grid's values, row by row.
    pub fn indexes(&self) -> impl Iterator<Item = usize> {
        self.rows.clone().flat_map(move |row| self.cols.clone().map(move |col| row * self.board.1 + col))
    }

    /// The position of its top left cell.
    pub fn corner(&self) -> Position {
        (self.rows.start as i64 + self.origin, self.cols.start as i64 + self.origin)
    }

    /// A position as a row and column of the window, if it is inside.
    pub fn locate(&self, (row, col): Position) -> Option<(usize, usize)> {
        let (top, left) = self.corner();
        let (row, col) = (usize::try_from(row.checked_sub(top)?).ok()?, usize::try_from(col.checked_sub(left)?).ok()?);
        (row < self.rows.len() && col < self.cols.len()).then_some((row, col))
    }

    /// Says which part is shown, unless it is the whole board.
    pub fn note(&self) -> Option<String> {
        let ((top, left), (rows, cols)) = (self.corner(), self.board);
        let (bottom, right) = (top + self.rows.len() as i64 - 1, left + self.cols.len() as i64 - 1);
        ((self.rows.len(), self.cols.len()) != self.board)
            .then(|| format!("showing rows {top}..{bottom} and columns {left}..{right} of {rows} by {cols}"))
    }
}
