//! Lays a frame's picture and a printed board over each other, cell by cell.

use gridrules::{Cells, Frame, GridView, Position};
use rustc_hash::FxHashMap;

use super::boards::Board;
use super::picture::bounds;
use super::rows::RowReader;
use super::symbols::Code;
use crate::view::recording::Compared;

/// What a board has where the other is larger.
pub const NOTHING: &str = "∅";

/// One of the two boards, by rows.
struct Side {
    texts: Vec<Vec<String>>,
    codes: Vec<Vec<Code>>,
    /// Its first cell, counted from the frame's.
    offset: Position,
}

impl Side {
    fn at(&self, (row, col): Position) -> Option<(&str, Code)> {
        let (row, col) = (usize::try_from(row - self.offset.0).ok()?, usize::try_from(col - self.offset.1).ok()?);
        Some((self.texts.get(row)?.get(col)?, self.codes[row][col]))
    }

    /// Just past its last row and column.
    fn end(&self) -> Position {
        let width = self.codes.iter().map(Vec::len).max().unwrap_or(0);
        (self.offset.0 + self.codes.len() as i64, self.offset.1 + width as i64)
    }
}

pub struct Sides {
    /// Large enough for both boards.
    pub frame: Frame,
    pub expected: Vec<String>,
    pub printed: Vec<String>,
    /// Indexes into those.
    pub differences: Vec<usize>,
}

impl Sides {
    pub fn new(reader: &RowReader, frame: &Frame, board: &Board) -> Self {
        let (labels, symbols) = (reader.series.picture.draw(frame, reader.symbols).unwrap_or_default(), reader.symbols);
        let rows = || labels.chunks(frame.cols.max(1));
        let cells: Vec<_> = board.rows.iter().map(|row| reader.cells(row).1).collect();
        let mut printed = Side {
            texts: cells.iter().map(|row| row.iter().map(|&cell| cell.to_owned()).collect()).collect(),
            codes: cells.iter().map(|row| row.iter().map(|cell| reader.code(cell)).collect()).collect(),
            offset: (0, 0),
        };
        // A value is spelt as the command spells it, such as `.` for 0.
        let spellings: FxHashMap<_, _> = cells.iter().flatten().map(|&cell| (reader.code(cell), cell)).collect();
        let spelt =
            |&label| spellings.get(&symbols.expected(label)).map_or_else(|| symbols.spelling(label), |&it| it.into());
        let expected = Side {
            texts: rows().map(|row| row.iter().map(spelt).collect()).collect(),
            codes: rows().map(|row| row.iter().map(|&label| symbols.expected(label)).collect()).collect(),
            offset: (0, 0),
        };
        if !frame.is_endless {
            return Self::of(frame, &expected, &printed, None);
        }
        // What is on an endless board says where it lies: by whichever corner leaves the fewest differences.
        let [own, other] =
            [&expected, &printed].map(|side| bounds(side.codes.iter().map(Vec::as_slice), symbols).map(|at| at as i64));
        let placed = [(0, 1), (0, 3), (2, 1), (2, 3)].map(|(row, col)| {
            printed.offset = (own[row] - other[row], own[col] - other[col]);
            Self::of(frame, &expected, &printed, Some((".", reader.code("."))))
        });
        placed.into_iter().min_by_key(|sides| sides.differences.len()).expect("there are four corners")
    }

    fn of(frame: &Frame, expected: &Side, printed: &Side, background: Option<(&str, Code)>) -> Self {
        let (top, left) = (printed.offset.0.min(0), printed.offset.1.min(0));
        let (bottom, right) = (printed.end().0.max(frame.rows as i64), printed.end().1.max(frame.cols as i64));
        let bottom = if frame.layers.is_some() { frame.rows as i64 } else { bottom };
        let mut sides =
            Self { frame: frame.clone(), expected: Vec::new(), printed: Vec::new(), differences: Vec::new() };
        (sides.frame.rows, sides.frame.cols) = ((bottom - top) as usize, (right - left) as usize);
        sides.frame.corner = (frame.corner.0 + top, frame.corner.1 + left);
        if (sides.frame.rows, sides.frame.cols) != (frame.rows, frame.cols) {
            sides.frame.grids.clear();
        }
        for cell in (top..bottom).flat_map(|row| (left..right).map(move |col| (row, col))) {
            let [own, other] = [expected, printed].map(|side| side.at(cell).or(background));
            if own.map(|(_, code)| code) != other.map(|(_, code)| code) {
                sides.differences.push(sides.expected.len());
            }
            sides.expected.push(own.map_or(NOTHING, |(text, _)| text).to_owned());
            sides.printed.push(other.map_or(NOTHING, |(text, _)| text).to_owned());
        }
        sides
    }

    pub fn position(&self, index: usize) -> Position {
        let Frame { corner, cols, .. } = self.frame;
        (corner.0 + (index / cols) as i64, corner.1 + (index % cols) as i64)
    }

    pub fn compared(&self) -> Compared {
        let numbers = |texts: &[String]| texts.iter().map(|text| text.parse().ok()).collect::<Option<Vec<_>>>();
        let [expected, printed] = match numbers(&self.expected).zip(numbers(&self.printed)) {
            Some((expected, printed)) => [expected, printed].map(Cells::Numbers),
            None => [&self.expected, &self.printed].map(|texts| Cells::Texts(texts.clone())),
        };
        Compared {
            expected: GridView::new("the rules", expected),
            printed: GridView::new("the command", printed),
            differences: self.differences.iter().map(|&index| self.position(index)).collect(),
        }
    }
}
