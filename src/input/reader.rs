//! Reads an input case by case: their number, the board's size, and that nothing is left over.

use std::io::Read;
use std::time::{Duration, Instant};

use super::columns::Columns;
use super::fault::{BadInput, Outcome, quoted};
use super::forms::{Formula, Scanner};
use super::steps::{self, Action, Follow, Length, Step, Value};
use super::{BoardSize, Case, Cases, Closing, Form, Item, Plan};
use crate::diagnostic::counted;
use crate::encoding;
use crate::error::{ErrorKind, Fault};
use crate::ints::Ints;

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

impl<'a> Reader<'a> {
    pub fn new(plan: &'a Plan, source: &'a mut dyn Read, memory_limit: usize) -> Self {
        let (steps, columns) = steps::prepare(&plan.items);
        let scanner = Scanner::new(plan, source, Columns::new(columns, memory_limit));
        let total = matches!(plan.cases, Cases::One).then_some(1);
        Self { plan, steps, columns, scanner, case: 0, total }
    }

    /// Gives large columns plenty of room early, and shows each to `advise` before that room is used.
    pub fn advising(mut self, advise: Option<fn(&mut Ints)>) -> Self {
        self.scanner.columns.on_large = advise;
        self
    }

    /// Gives up on an input that has not ended after this long. WebAssembly has no `Instant`, and no input to wait for.
    pub fn within(mut self, time: Option<Duration>) -> Self {
        let time = time.filter(|_| cfg!(not(target_family = "wasm")));
        self.scanner.cursor.deadline = time.and_then(|time| Instant::now().checked_add(time));
        self
    }

    /// Numbers the lines from this one, for a level that is a part of a file.
    pub fn starting_on(mut self, line: usize) -> Self {
        self.scanner.cursor.start_on(line);
        self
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
                self.scanner.check_time().and(Err(BadInput::new(line, fault.to_string()).of_kind(ErrorKind::Io)))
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
            let step = Step {
                name,
                span: *span,
                opens_line: true,
                column: 0,
                follow: Follow::default(),
                action,
                tokens: Default::default(),
            };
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
            return self.read_case(0, formula).map(Some);
        }
        self.scanner.check_time()?;
        let absent = self.has_no_case_left();
        let start = self.scanner.cursor.offset();
        let header = match &self.plan.cases {
            Cases::Until(closing) if self.is_closed(closing, formula)? => return Ok(None),
            Cases::Until(closing) => closing.test.items_needed(),
            _ => 0,
        };
        let case = self.read_case(header, formula)?;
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

    /// Reads as much of a case as the test needs, and gives whether that ends the input.
    fn is_closed(&mut self, closing: &Closing, formula: &mut Formula<'_>) -> Outcome<bool> {
        if self.scanner.cursor.gap().ends_input() {
            let fault = BadInput::new(self.scanner.cursor.line(), "the input ends without its closing line".into());
            let help = "add the line that passes this test; for an input that has none, write `cases many`";
            return Err(fault.at(closing.span).help(help));
        }
        self.start_case();
        let needed = closing.test.items_needed();
        (0..needed).try_for_each(|index| self.read_item(index, formula))?;
        if self.scanner.side(&closing.test, formula)? == 0 {
            return Ok(false);
        }
        // The closing line may be a whole header, or stop short.
        let is_numbers = |item: &Item| item.is_of_header() || matches!(item.form, Form::Cell | Form::LayeredCell);
        for index in (needed..self.steps.len()).take_while(|&index| is_numbers(&self.plan.items[index])) {
            if !self.scanner.cursor.gap().ends_input() {
                self.read_item(index, formula)?;
            }
        }
        self.total = Some(self.case);
        let cursor = &mut self.scanner.cursor;
        if cursor.gap().ends_input() {
            return Ok(true);
        }
        let message = format!("expected nothing after the closing line, but found {}", quoted(&cursor.token()));
        Err(BadInput::new(cursor.line(), message).at(closing.span))
    }

    /// Whether a case is one `line` grid of a stated size.
    fn may_be_all_spaces(&self) -> bool {
        matches!(self.plan.board, BoardSize::Stated(..) | BoardSize::Layered(..))
            && matches!(&self.steps[..], [Step { action: Action::Grid(cell, _), .. }] if matches!(cell.action, Action::Line))
    }

    fn has_no_case_left(&mut self) -> bool {
        self.scanner.cursor.gap().ends_input()
            && !(self.may_be_all_spaces() && self.scanner.cursor.blanks().count() > 0)
    }

    fn start_case(&mut self) {
        self.scanner.forget_board();
        self.scanner.scalars.fill(0);
        self.scanner.lines.iter_mut().flatten().for_each(Vec::clear);
    }

    fn read_item(&mut self, index: usize, formula: &mut Formula<'_>) -> Outcome {
        let (scanner, step) = (&mut self.scanner, &self.steps[index]);
        scanner.read(step, formula)?;
        if matches!(step.action, Action::Value(Value::Int | Value::Digit)) {
            scanner.scalars[index] = scanner.columns.last(step.column);
        }
        Ok(())
    }

    /// The first `header` items have been read.
    fn read_case(&mut self, header: usize, formula: &mut Formula<'_>) -> Outcome<Case> {
        if header == 0 {
            self.start_case();
        }
        let counts = self.plan.board.counts();
        let is_sized_at = counts.iter().flatten().map(|count| count.items_needed()).fold(header, usize::max);
        for index in header..=self.steps.len() {
            if let Some(span) = self.plan.board.span().filter(|_| index == is_sized_at) {
                let [rows, cols, layers] =
                    counts.map(|count| count.map(|it| self.scanner.side(it, formula)).transpose());
                self.scanner.state_board([rows?, cols?, layers?], span)?;
            }
            if index < self.steps.len() {
                self.read_item(index, formula)?;
            }
        }
        let scanner = &mut self.scanner;
        let ends = self.steps.iter().skip(1).map(|step| step.column).chain([self.columns]);
        let columns = |(step, end): (&Step<'_>, usize)| (step.column..end).map(|at| scanner.columns.take(at)).collect();
        let items = self.steps.iter().zip(ends).map(columns).collect();
        let [rows, cols] = scanner.sides.map(Option::unwrap_or_default);
        Ok(Case { rows, cols, layers: scanner.layers, items, doubt: scanner.doubt.take() })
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
        let is_block = |step: &Step<'_>| matches!(step.action, Action::Repeat(Length::Until(2), _));
        if cursor.gap().line_ends >= 2 && self.steps.last().is_some_and(is_block) {
            return Err(fault.help(
                "a blank line has ended the list; to read blocks, write `many of many of line`, or for rows of values \
                 `many of many of many of int`",
            ));
        }
        Err(fault.help("a count in the input may be too small, or a blank line may have ended a list or grid early"))
    }
}
