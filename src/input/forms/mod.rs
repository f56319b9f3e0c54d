//! Reads each form one value at a time, and words every error. This file holds what the forms share: the board and
//! the counts.

mod grid;
mod lines;
mod lists;
mod pictures;
mod separated;
mod values;

use std::io::Read;

use super::blank_lines::Blank;
use super::bulk::{Batches, Bounds, Bulk};
use super::columns::{Columns, Full};
use super::cursor::{Cursor, Gap};
use super::fault::{BadInput, Outcome};
use super::steps::Step;
use super::{Count, Framed, LAYERS, MAX_CELLS, MAX_VALUES, Plan};
use crate::diagnostic::{Diagnostic, Span, counted};
use crate::error::{ErrorKind, Fault};

/// Evaluates a `Count::Formula`, given the value of each top-level item that is a single int, and 0 for the others.
pub(crate) type Formula<'f> = dyn FnMut(usize, &[i64]) -> Result<i64, Fault> + 'f;

/// What the readers of all forms share.
pub(super) struct Scanner<'a> {
    pub cursor: Cursor<'a>,
    pub columns: Columns,
    origin: i64,
    /// The rows of all layers, and the columns, that a grid must have, as far as they are known.
    pub sides: [Option<usize>; 2],
    pub layers: usize,
    /// Once it is known, how many rows, columns and layers a coordinate may be in; none along an open side.
    pub bounds: Option<Bounds>,
    /// Coordinates that came before the board's size.
    unchecked: Vec<Coordinate>,
    pub scalars: Vec<i64>,
    /// The line and fault of the first row of numbers that did not fill one line, which may explain a later error.
    pub ragged: Option<(usize, String)>,
    /// A warning about the case being read. An input gets at most one.
    pub doubt: Option<Box<Diagnostic>>,
    has_doubted: bool,
    /// A `many` of plain values that has read the last two lines of the input.
    took_two_lines: Option<Span>,
    /// If asked for, the line of each value of each column.
    pub lines: Option<Vec<Vec<usize>>>,
    batches: Batches,
    /// By its first column, the gap before the element of a list that is being read.
    openings: Vec<Gap>,
}

struct Coordinate {
    axis: usize,
    value: i64,
    line: usize,
    span: Span,
}

impl<'a> Scanner<'a> {
    pub fn new(plan: &Plan, source: &'a mut dyn Read, columns: Columns) -> Self {
        Scanner {
            cursor: Cursor::new(source, columns.limit),
            openings: vec![Gap::default(); columns.count() + 1],
            columns,
            origin: plan.origin,
            sides: [None; 2],
            layers: 1,
            bounds: None,
            unchecked: Vec::new(),
            scalars: vec![0; plan.items.len()],
            ragged: None,
            doubt: None,
            has_doubted: false,
            took_two_lines: None,
            lines: None,
            batches: Batches::default(),
        }
    }

    /// Gives how much `read` took: nothing, where the line of each value has to be noted.
    #[inline]
    fn in_bulk(&mut self, read: impl FnOnce(&mut Bulk<'_, 'a>) -> Result<usize, Full>) -> Result<usize, Full> {
        let Scanner { cursor, columns, batches, bounds, origin, lines: None, .. } = self else { return Ok(0) };
        read(&mut Bulk { cursor, columns, batches, bounds: *bounds, origin: *origin })
    }

    /// Work that reads nothing is not timed by the cursor.
    pub fn check_time(&mut self) -> Outcome {
        if !self.cursor.is_late() {
            return Ok(());
        }
        let fault = BadInput::new(self.cursor.line(), "the time limit was reached while reading the input".into());
        Err(fault.of_kind(ErrorKind::Time).help("check that the input ends, or allow it more with `--time`"))
    }

    fn formula(&mut self, index: usize, formula: &mut Formula<'_>) -> Outcome<i64> {
        self.check_time()?;
        formula(index, &self.scalars)
            .map_err(|(kind, diagnostic)| Box::new(BadInput { kind, line: Some(self.cursor.line()), diagnostic }))
    }

    pub fn side(&mut self, count: &Count, formula: &mut Formula<'_>) -> Outcome<i64> {
        match count {
            Count::Fixed(side) => Ok(*side),
            Count::Item(item) => Ok(self.scalars[*item]),
            Count::Formula(index, _) => self.formula(*index, formula),
            _ => {
                unreachable!("a board's size is made of top-level items")
            }
        }
    }

    fn check_size(&mut self, [rows, cols]: [i64; 2], span: Span) -> Outcome {
        let (kind, message) = if rows < 1 || cols < 1 {
            (ErrorKind::Input, format!("the board is {rows} by {cols}, but needs at least one row and one column"))
        } else if rows.max(cols) > MAX_CELLS as i64 || Framed(rows as usize, cols as usize).size() > MAX_CELLS {
            let limit = format!("the limit of {MAX_CELLS} cells, which counts a frame one cell wide around it");
            (ErrorKind::Memory, format!("a board of {rows} by {cols} is past {limit}"))
        } else {
            return Ok(());
        };
        // A size that the rule file states alone has no line in the input.
        let line = (self.cursor.offset() > 0).then(|| self.cursor.line());
        Err(Box::new(BadInput { kind, line, diagnostic: Diagnostic::at(span, message) }))
    }

    pub fn forget_board(&mut self) {
        (self.sides, self.layers, self.bounds) = ([None; 2], 1, None);
    }

    /// Takes the rows, columns and layers that the rule file states.
    pub fn state_board(&mut self, counts: [Option<i64>; 3], span: Span) -> Outcome {
        let [rows, cols, layers] = counts.map(|count| count.unwrap_or(1));
        if layers < 1 {
            let line = self.cursor.line();
            return Err(BadInput::new(line, format!("the board has {layers} layers, but needs at least one")).at(span));
        }
        self.check_size([rows, cols], span)?;
        self.check_size([rows.saturating_mul(layers), cols], span)?;
        let bounds = counts.map(|count| count.map(|count| count as usize));
        self.layers = bounds[LAYERS].unwrap_or(1);
        self.sides = [bounds[0].map(|rows| rows * self.layers), bounds[1]];
        self.set_bounds(bounds)
    }

    /// Takes the size of a grid that has been read.
    fn measure_board(&mut self, size: [usize; 2], span: Span) -> Outcome {
        self.check_size(size.map(|side| side as i64), span)?;
        self.sides = size.map(Some);
        if self.bounds.is_some() { Ok(()) } else { self.set_bounds([self.sides[0], self.sides[1], None]) }
    }

    fn set_bounds(&mut self, bounds: Bounds) -> Outcome {
        self.bounds = Some(bounds);
        self.columns.refund(size_of_val(&self.unchecked[..]));
        std::mem::take(&mut self.unchecked).into_iter().try_for_each(|coordinate| self.check_on_board(coordinate))
    }

    fn check_on_board(&mut self, coordinate: Coordinate) -> Outcome {
        let Some(bounds) = self.bounds else {
            self.unchecked.push(coordinate);
            return Ok(());
        };
        let Coordinate { axis, value, line, span } = coordinate;
        let Some(length) = bounds[axis] else { return Ok(()) };
        let (first, last) = (self.origin, self.origin + length as i64 - 1);
        if (first..=last).contains(&value) {
            return Ok(());
        }
        let noun = ["row", "column", "layer"][axis];
        let fault = BadInput::new(line, format!("{noun} {value} is off the board, whose {noun}s are {first}..{last}"));
        Err(match (first, value) {
            (0, _) if value == last + 1 => fault.at(span).help("if the input counts from 1, add `from 1` to `board`"),
            (1, 0) => fault.at(span).help("if the input counts from 0, take `from 1` off `board`"),
            _ => fault.at(span),
        })
    }

    #[cold]
    pub fn fault(&mut self, step: &Step<'_>, message: String) -> Box<BadInput> {
        BadInput::new(self.cursor.line(), message).at(step.span)
    }

    #[cold]
    fn full(&mut self, step: &Step<'_>, full: Full) -> Box<BadInput> {
        let problem = match full {
            Full::Values => format!("is past the limit of {} values", MAX_VALUES - 1),
            Full::Limit(bytes) => format!("does not fit in the memory limit of {bytes} bytes"),
            Full::System => "needs more memory than the system will give".into(),
        };
        self.fault(step, format!("`{}` {problem}", step.name)).of_kind(ErrorKind::Memory)
    }
}

/// `meaning` is what the line would be if it were not blank.
fn unclear(step: &Step<'_>, blank: Blank, meaning: &str) -> Box<BadInput> {
    let (spaces, name) = (counted(blank.width, "space"), step.name);
    let message = format!("this line has only {spaces}, so it may be {meaning} of `{name}` or a blank line");
    BadInput::new(blank.line, message).at(step.span)
}
