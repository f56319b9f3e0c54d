//! Lays a board out flat: its layers stand side by side, in bands, each under a row for its title.

use gridrules::{Frame, Position};

/// Up to this many columns, all layers stand in one band. Past it, the sheet is about twice as wide as it is high.
const ONE_BAND: usize = 32;

/// Places on a sheet count from 0. Without layers, it is the board itself.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Sheet {
    /// The size of one layer.
    pub rows: usize,
    pub cols: usize,
    pub layers: Option<usize>,
    /// The layers in a band.
    across: usize,
    /// The position of the board's first cell.
    corner: Position,
}

impl Sheet {
    /// No wider than `room`, unless one layer is.
    pub fn new(frame: &Frame, room: usize) -> Self {
        let count = frame.layers.unwrap_or(1);
        let (rows, cols) = (frame.rows / count, frame.cols);
        let shapely = (2 * count * (rows + 1) / (cols + 1)).isqrt().max(ONE_BAND / (cols + 1));
        let bands = count.div_ceil(shapely.min(room.saturating_add(1) / (cols + 1)).max(1));
        Self { rows, cols, layers: frame.layers, across: count.div_ceil(bands), corner: frame.corner }
    }

    pub fn size(&self) -> (usize, usize) {
        match self.layers {
            Some(count) => (count.div_ceil(self.across) * (self.rows + 1), self.across * (self.cols + 1) - 1),
            None => (self.rows, self.cols),
        }
    }

    /// The row of its layer that a row of the sheet is; none for a row of titles.
    fn row(&self, row: usize) -> Option<usize> {
        if self.layers.is_some() { (row % (self.rows + 1)).checked_sub(1) } else { Some(row) }
    }

    fn col(&self, col: usize) -> Option<usize> {
        Some(col % (self.cols + 1)).filter(|&col| col < self.cols)
    }

    fn layer(&self, (row, col): (usize, usize)) -> Option<usize> {
        Some(row / (self.rows + 1) * self.across + col / (self.cols + 1)).filter(|&it| it < self.layers.unwrap_or(1))
    }

    /// Where a grid has the value for a place; none between layers.
    pub fn index(&self, (row, col): (usize, usize)) -> Option<usize> {
        if self.layers.is_none() {
            return Some(row * self.cols + col);
        }
        Some((self.layer((row, col))? * self.rows + self.row(row)?) * self.cols + self.col(col)?)
    }

    /// The position whose place this is; none between layers.
    pub fn position(&self, place: (usize, usize)) -> Option<Position> {
        self.index(place)
            .map(|index| (self.corner.0 + (index / self.cols) as i64, self.corner.1 + (index % self.cols) as i64))
    }

    pub fn row_number(&self, row: usize) -> Option<i64> {
        self.row(row).map(|row| row as i64 + self.corner.0)
    }

    pub fn col_number(&self, col: usize) -> Option<i64> {
        self.col(col).map(|col| col as i64 + self.corner.1)
    }

    /// The number of the layer whose title, or whose cell, is at this place.
    pub fn layer_number(&self, place: (usize, usize)) -> Option<i64> {
        self.layer(place).map(|layer| layer as i64 + self.corner.0)
    }

    /// The place of a position, which is off the sheet if that is off the board.
    pub fn place(&self, (row, col): Position) -> Position {
        let (row, col) = (row.saturating_sub(self.corner.0), col.saturating_sub(self.corner.1));
        let Some(count) = self.layers else { return (row, col) };
        let (rows, cols, across) = (self.rows as i64, self.cols as i64, self.across as i64);
        if !(0..rows * count as i64).contains(&row) || !(0..cols).contains(&col) {
            return (-1, -1);
        }
        let layer = row / rows;
        (layer / across * (rows + 1) + 1 + row % rows, layer % across * (cols + 1) + col)
    }
}
