//! Reads an input case by case: their number, the board's size, and that nothing is left over.

use std::io::Read;

use super::batches::Batches;
use super::columns::{Columns, Full};
use super::cursor::Cursor;
use super::fault::{BadInput, Outcome, quoted};
use super::steps::{self, Action, Follow, Step, Value};
use super::{BoardSize, Case, Cases, Count, MAX_CELLS, MAX_VALUES, Plan};
use crate::diagnostic::{Diagnostic, Span, counted};
use crate::encoding;
use crate::error::{ErrorKind, Fault};

/// Evaluates a `Count::Formula`, given the value of each top-level item that is a single int, and 0 for the others.
pub(crate) type Formula<'f> = dyn FnMut(usize, &[i64]) -> Result<i64, Fault> + 'f;

pub(crate) struct Reader<'a> {
    plan: &'a Plan,
    steps: Vec<Step<'a>>,
    columns: usize,
    scanner: Scanner<'a>,
    /// How many cases have been begun.
    case: u64,
    /// The number of cases, once it is known.
    total: Option<u64>,
}

/// What the readers of all forms share.
pub(super) struct Scanner<'a> {
    pub cursor: Cursor<'a>,
    pub columns: Columns,
    pub origin: i64,
    /// Rows and columns, once they are known.
    pub board: Option<[usize; 2]>,
    /// Coordinates that came before the board's size.
    pub unchecked: Vec<Coordinate>,
    pub scalars: Vec<i64>,
    /// The line and fault of the first row of numbers that did not fill one line, which may explain a later error.
    pub ragged: Option<(usize, String)>,
    /// If asked for, the line of each value of each column.
    pub lines: Option<Vec<Vec<usize>>>,
    pub batches: Batches,
}

pub(super) struct Coordinate {
    pub axis: usize,
    pub value: i64,
    pub line: usize,
    pub span: Span,
}

impl<'a> Reader<'a> {
    pub fn new(plan: &'a Plan, source: &'a mut dyn Read, memory_limit: usize) -> Self {
        let (steps, columns) = steps::prepare(&plan.items);
        let scanner = Scanner {
            cursor: Cursor::new(source),
            columns: Columns::new(columns, memory_limit),
            origin: plan.origin,
            board: None,
            unchecked: Vec::new(),
            scalars: vec![0; steps.len()],
            ragged: None,
            lines: None,
            batches: Batches::default(),
        };
        let total = matches!(plan.cases, Cases::One).then_some(1);
        Self { plan, steps, columns, scanner, case: 0, total }
    }

    /// Reads more slowly, so as to remember the line of each value.
    pub fn keeping_lines(mut self) -> Self {
        self.scanner.lines = Some(vec![Vec::new(); self.columns]);
        self
    }

    /// The input's line for a value of the last case read, by its item, its column there and its index, a grid's frame
    /// aside. Without such a value, the line that the reader has reached.
    pub fn line_of(&mut self, item: usize, column: usize, index: usize) -> usize {
        let known = || self.scanner.lines.as_ref()?.get(self.steps.get(item)?.column + column)?.get(index).copied();
        known().unwrap_or_else(|| self.scanner.cursor.line())
    }

    /// Left-over input is reported in place of the last case, so that no answer is given for it.
    pub fn next_case(&mut self, formula: &mut Formula<'_>) -> Result<Option<Case>, Fault> {
        let outcome = match (self.advance(formula), self.scanner.cursor.broken.take()) {
            (_, Some((fault @ encoding::Fault::Io(_), line))) => {
                Err(BadInput::new(line, fault.to_string()).of_kind(ErrorKind::Io))
            }
            (_, Some((fault, line))) => Err(BadInput::new(line, fault.to_string()).help(encoding::ADVICE)),
            (Err(mut fault), None) if fault.kind == ErrorKind::Input => {
                if let Some((line, problem)) = self.scanner.ragged.take() {
                    fault.diagnostic.help = Some(format!("line {line} looks ragged: {problem}"));
                }
                Err(fault)
            }
            (outcome, None) => outcome,
        };
        outcome.map_err(|fault| {
            self.total = Some(self.case);
            fault.finish((self.case > 0 && !matches!(self.plan.cases, Cases::One)).then_some(self.case))
        })
    }

    fn advance(&mut self, formula: &mut Formula<'_>) -> Outcome<Option<Case>> {
        if let (Cases::Counted(name, span), None) = (&self.plan.cases, self.total) {
            let action = Action::Value(Value::Int);
            let step = Step { name, span: *span, opens_line: true, column: 0, follow: Follow::default(), action };
            let total = self.scanner.value(&step, &Value::Int)?;
            let negative = |_| self.scanner.fault(&step, format!("the number of cases cannot be {total}"));
            self.total = Some(u64::try_from(total).map_err(negative)?);
            if total == 0 {
                self.expect_end()?;
            }
        }
        if self.total == Some(self.case) {
            return Ok(None);
        }
        self.case += 1;
        if self.steps.is_empty() && matches!(self.plan.cases, Cases::One) {
            return self.read_case(formula).map(Some);
        }
        let absent = self.has_no_case_left();
        let start = self.scanner.cursor.offset();
        let case = self.read_case(formula)?;
        let stuck = self.scanner.cursor.offset() == start && !self.may_be_all_spaces();
        match &self.plan.cases {
            Cases::Counted(_, span) if absent && !self.steps.is_empty() => {
                let message = format!("the input ends before this case, one of {}", self.total.unwrap_or(0));
                return Err(BadInput::new(self.scanner.cursor.line(), message).at(*span));
            }
            Cases::Many if stuck || self.has_no_case_left() => self.total = Some(self.case),
            _ => {}
        }
        if self.total == Some(self.case) {
            self.expect_end()?;
        }
        Ok(Some(case))
    }

    /// Whether a case is one `line` grid of a stated size.
    fn may_be_all_spaces(&self) -> bool {
        matches!(self.plan.board, BoardSize::Stated(..))
            && matches!(&self.steps[..], [Step { action: Action::Grid(cell), .. }] if matches!(cell.action, Action::Line))
    }

    fn has_no_case_left(&mut self) -> bool {
        self.scanner.cursor.gap().ends_input()
            && !(self.may_be_all_spaces() && self.scanner.cursor.blanks().has_spaces())
    }

    fn read_case(&mut self, formula: &mut Formula<'_>) -> Outcome<Case> {
        let scanner = &mut self.scanner;
        scanner.board = None;
        scanner.scalars.fill(0);
        scanner.lines.iter_mut().flatten().for_each(Vec::clear);
        for index in 0..=self.steps.len() {
            if let BoardSize::Stated(rows, cols, span) = &self.plan.board
                && index == rows.items_needed().max(cols.items_needed())
            {
                let size = [scanner.side(rows, formula)?, scanner.side(cols, formula)?];
                scanner.set_board(size, *span)?;
            }
            let Some(step) = self.steps.get(index) else { break };
            scanner.read(step, formula)?;
            if matches!(step.action, Action::Value(Value::Int | Value::Digit)) {
                scanner.scalars[index] = scanner.columns.last(step.column);
            }
        }
        let ends = self.steps.iter().skip(1).map(|step| step.column).chain([self.columns]);
        let columns = |(step, end): (&Step<'_>, usize)| (step.column..end).map(|at| scanner.columns.take(at)).collect();
        let items = self.steps.iter().zip(ends).map(columns).collect();
        let [rows, cols] = scanner.board.unwrap_or_default();
        Ok(Case { rows, cols, items })
    }

    fn expect_end(&mut self) -> Outcome {
        let cursor = &mut self.scanner.cursor;
        if cursor.gap().ends_input() {
            return Ok(());
        }
        let message = format!("expected the end of the input, but found {}", quoted(&cursor.token()));
        let mut fault = BadInput::new(cursor.line(), message);
        if let Some(last) = self.steps.last() {
            fault = fault.at(last.span).within("nothing is read after this".into());
        }
        if let (Cases::Counted(_, span), Some(total)) = (&self.plan.cases, self.total) {
            fault.diagnostic.labels.push((*span, format!("the input announces {}", counted(total as usize, "case"))));
        }
        Err(fault.help("a count in the input may be too small, or a blank line may have ended a list or grid early"))
    }
}

impl Scanner<'_> {
    pub(super) fn formula(&mut self, index: usize, formula: &mut Formula<'_>) -> Outcome<i64> {
        formula(index, &self.scalars)
            .map_err(|(kind, diagnostic)| Box::new(BadInput { kind, line: Some(self.cursor.line()), diagnostic }))
    }

    fn side(&mut self, count: &Count, formula: &mut Formula<'_>) -> Outcome<i64> {
        match count {
            Count::Fixed(side) => Ok(*side),
            Count::Item(item) => Ok(self.scalars[*item]),
            Count::Formula(index, _) => self.formula(*index, formula),
            Count::Field(_) | Count::Many => unreachable!("a board's size is made of top-level items"),
        }
    }

    pub(super) fn check_size(&mut self, [rows, cols]: [i64; 2], span: Span) -> Outcome {
        let (kind, message) = if rows < 1 || cols < 1 {
            (ErrorKind::Input, format!("the board is {rows} by {cols}, but needs at least one row and one column"))
        } else if (i128::from(rows) + 2) * (i128::from(cols) + 2) > MAX_CELLS as i128 {
            let limit = format!("the limit of {MAX_CELLS} cells, which counts a frame one cell wide around it");
            (ErrorKind::Memory, format!("a board of {rows} by {cols} is past {limit}"))
        } else {
            return Ok(());
        };
        // A size that the rule file states alone has no line in the input.
        let line = (self.cursor.offset() > 0).then(|| self.cursor.line());
        Err(Box::new(BadInput { kind, line, diagnostic: Diagnostic::at(span, message) }))
    }

    pub(super) fn set_board(&mut self, size: [i64; 2], span: Span) -> Outcome {
        self.check_size(size, span)?;
        self.board = Some(size.map(|side| side as usize));
        std::mem::take(&mut self.unchecked).into_iter().try_for_each(|coordinate| self.check_on_board(coordinate))
    }

    pub(super) fn check_on_board(&mut self, coordinate: Coordinate) -> Outcome {
        let Some(board) = self.board else {
            self.unchecked.push(coordinate);
            return Ok(());
        };
        let Coordinate { axis, value, line, span } = coordinate;
        let (first, last) = (self.origin, self.origin + board[axis] as i64 - 1);
        if (first..=last).contains(&value) {
            return Ok(());
        }
        let noun = ["row", "column"][axis];
        let fault = BadInput::new(line, format!("{noun} {value} is off the board, whose {noun}s are {first}..{last}"));
        Err(match (first, value) {
            (0, _) if value == last + 1 => fault.at(span).help("if the input counts from 1, add `from 1` to `board`"),
            (1, 0) => fault.at(span).help("if the input counts from 0, take `from 1` off `board`"),
            _ => fault.at(span),
        })
    }

    #[cold]
    pub(super) fn fault(&mut self, step: &Step<'_>, message: String) -> Box<BadInput> {
        BadInput::new(self.cursor.line(), message).at(step.span)
    }

    #[cold]
    pub(super) fn full(&mut self, step: &Step<'_>, full: Full) -> Box<BadInput> {
        let problem = match full {
            Full::Values => format!("is past the limit of {} values", MAX_VALUES - 1),
            Full::Limit(bytes) => format!("does not fit in the memory limit of {bytes} bytes"),
            Full::System => "needs more memory than the system will give".into(),
        };
        self.fault(step, format!("`{}` {problem}", step.name)).of_kind(ErrorKind::Memory)
    }
}
