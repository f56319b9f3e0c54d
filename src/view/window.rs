//! Chooses the part of a board to draw when all of it would not fit.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use gridrules::{Frame, MoverView, Position};

use super::look::kinds;
use super::sheet::Sheet;

/// One mover, written `shark:3`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MoverName {
    pub kind: String,
    pub id: i64,
}

impl MoverName {
    pub(crate) fn find<'a>(&self, frame: &'a Frame) -> Option<&'a MoverView> {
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
    /// The layer of `cell`.
    pub layer: Option<i64>,
    pub mover: Option<MoverName>,
}

impl Focus {
    /// At most `rows` by `cols` cells, around the chosen cell, the chosen mover or the frame's first mover if it is
    /// the only one of its kind.
    pub(crate) fn window(&self, frame: &Frame, rows: usize, cols: usize) -> Window {
        let lone = kinds(frame).find(|kind| kind.len() == 1).map(|kind| &kind[0]);
        let followed = self.mover.as_ref().and_then(|name| name.find(frame)).or(lone);
        let sheet = Sheet::new(frame, cols);
        let layers_before =
            self.layer.filter(|_| frame.layers.is_some()).map_or(0, |layer| layer.saturating_sub(frame.origin));
        let chosen =
            self.cell.map(|(row, col)| (row.saturating_add(layers_before.saturating_mul(sheet.rows as i64)), col));
        let (row, col) = chosen.or(followed.map(|mover| mover.pos)).map_or((0, 0), |centre| sheet.place(centre));
        let around = |centre: i64, most: usize, all: usize| {
            let length = most.max(1).min(all);
            let start = centre.saturating_sub(length as i64 / 2).clamp(0, (all - length) as i64) as usize;
            start..start + length
        };
        Window { rows: around(row, rows, sheet.size().0), cols: around(col, cols, sheet.size().1), sheet }
    }
}

/// A rectangle of a sheet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Window {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    pub sheet: Sheet,
}

impl Window {
    /// The place of each of its cells in a grid's values, row by row; none between layers.
    pub fn indexes(&self) -> impl Iterator<Item = Option<usize>> {
        self.rows.clone().flat_map(move |row| self.cols.clone().map(move |col| self.sheet.index((row, col))))
    }

    /// A position as a row and column of the window, if it is inside.
    pub fn locate(&self, position: Position) -> Option<(usize, usize)> {
        let (row, col) = self.sheet.place(position);
        let (row, col) = (usize::try_from(row).ok()?, usize::try_from(col).ok()?);
        (self.rows.contains(&row) && self.cols.contains(&col)).then(|| (row - self.rows.start, col - self.cols.start))
    }

    /// The position at a row and column of the window; none between layers.
    pub fn position(&self, (row, col): (usize, usize)) -> Option<Position> {
        let place = (self.rows.start + row, self.cols.start + col);
        (self.rows.contains(&place.0) && self.cols.contains(&place.1)).then(|| self.sheet.position(place))?
    }

    /// The layers that have their titles in this row of the window: the column at which each starts, and its number.
    pub fn titles(&self, row: usize) -> impl Iterator<Item = (usize, i64)> {
        let (sheet, row, left) = (self.sheet, self.rows.start + row, self.cols.start);
        let cols = if sheet.row_number(row).is_none() { self.cols.clone() } else { 0..0 };
        let starts = cols.filter(move |&col| {
            if col == left { sheet.col_number(col).is_some() } else { sheet.col_number(col - 1).is_none() }
        });
        starts.filter_map(move |col| Some((col - left, sheet.layer_number((row, col))?)))
    }

    /// Says which part is shown, unless it is the whole board.
    pub fn note(&self) -> Option<String> {
        let (sheet, Sheet { rows, cols, .. }) = (self.sheet, self.sheet);
        if (self.rows.len(), self.cols.len()) == sheet.size() {
            return None;
        }
        let ((top, left), (bottom, right)) =
            ((self.rows.start, self.cols.start), (self.rows.end - 1, self.cols.end - 1));
        if let Some(layers) = sheet.layers {
            return Some(format!("showing a part of {layers} layers of {rows} by {cols}"));
        }
        let [top, bottom, left, right] =
            [sheet.row_number(top)?, sheet.row_number(bottom)?, sheet.col_number(left)?, sheet.col_number(right)?];
        Some(format!("showing rows {top}..{bottom} and columns {left}..{right} of {rows} by {cols}"))
    }
}

/// A layer's title, in no more than `room` letters if its number fits in those.
pub(crate) fn title(layer: i64, room: usize) -> String {
    Some(format!("layer {layer}")).filter(|title| title.len() <= room).unwrap_or_else(|| layer.to_string())
}
