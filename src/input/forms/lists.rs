//! Reads lists, and finds where a `many` ends.

use super::{Formula, Scanner, unclear};
use crate::diagnostic::Diagnostic;
use crate::input::MAX_VALUES;
use crate::input::blank_lines::Blank;
use crate::input::bulk::{Run, Tokens};
use crate::input::columns::Full;
use crate::input::cursor::is_space;
use crate::input::fault::Outcome;
use crate::input::steps::{Action, Length, Step};

/// Fewer elements than this are read sooner one by one.
const FEW_ELEMENTS: usize = 2;

/// The numbers of a closing line are looked for within this many bytes.
const MOST_LOOKED_AHEAD: usize = 1 << 10;

impl Scanner<'_> {
    pub(super) fn repeat(
        &mut self,
        step: &Step<'_>,
        length: &Length,
        element: &Step<'_>,
        formula: &mut Formula<'_>,
    ) -> Outcome {
        if let Length::Until(line_ends) = *length {
            let is_plain = line_ends == 2 && matches!(element.action, Action::Value(_) | Action::Word);
            let first_line = is_plain.then(|| (self.cursor.gap(), self.cursor.line()).1);
            let count = self.many(step, line_ends, element, formula)?;
            first_line.into_iter().for_each(|first| self.doubt_shared_lines(step, first, count));
            return self.put(step, step.column, count as i64);
        }
        let count = self.put_count(step, length, formula)?;
        // Setting up a run costs more than a few values do.
        let run = if count < 8 { Run::Singly } else { Run::of(element, &self.columns) };
        let mut done = 0;
        while done < count {
            let read = self.some(element, &run, count - done, usize::MAX, formula);
            done += read.map_err(|fault| fault.within(format!("in element {} of {count}", done + 1)))?;
            done += self.further(step, &run, done, count - done, usize::MAX)?;
        }
        Ok(())
    }

    /// Two lists that were meant to have a line each, of which the first has taken both.
    fn doubt_shared_lines(&mut self, list: &Step<'_>, first_line: usize, count: usize) {
        if let (Some(greedy), 0) = (self.took_two_lines.take(), count) {
            let message = format!("this reads both lines, up to a blank one, and leaves `{}` empty", list.name);
            let help = "to keep a `many` to one line, add `separated by \" \"`";
            self.doubt = Some(Diagnostic::at(greedy, message).help(help).into());
        }
        self.took_two_lines =
            (count > 0 && self.cursor.gap().ends_input() && self.cursor.line() == first_line + 1).then_some(list.span);
    }

    fn count(&mut self, step: &Step<'_>, length: &Length, formula: &mut Formula<'_>) -> Outcome<i64> {
        match length {
            Length::Fixed(count) => Ok(*count),
            Length::Column(column) => Ok(self.columns.last(*column)),
            Length::Formula(index) => self.formula(*index, formula),
            Length::Combined(operation, operands) => {
                let count =
                    operation.apply(self.count(step, &operands[0], formula)?, self.count(step, &operands[1], formula)?);
                count.ok_or_else(|| {
                    self.fault(step, format!("the count of `{}` overflows, or divides by zero", step.name))
                })
            }
            Length::Until(_) => unreachable!("a `many` is counted as it is read"),
        }
    }

    /// Works out the length of a list that is not a `many`, and records it.
    pub(super) fn put_count(&mut self, step: &Step<'_>, length: &Length, formula: &mut Formula<'_>) -> Outcome<usize> {
        let count = self.count(step, length, formula)?;
        if count < 0 {
            return Err(self.fault(step, format!("`{}` cannot have {count} elements", step.name)));
        } else if count >= MAX_VALUES as i64 {
            return Err(self.full(step, Full::Values));
        }
        self.put(step, step.column, count).map(|()| count as usize)
    }

    /// The literals that end a `many`.
    pub(super) fn stops<'s>(&self, step: &Step<'s>, element: &Step<'_>) -> Vec<&'s str> {
        // The text that starts each element of a list around this one ends it, unless it could also begin one here.
        let is_own = |it: &str| it.starts_with(['-', '+']) || element.follow.again.contains(&(it, element.column));
        let outer =
            step.follow.again.iter().filter(|&&(it, column)| self.openings[column].line_ends == 0 && !is_own(it));
        outer.map(|(literal, _)| literal).chain(&step.follow.literals).chain(&step.follow.separators).copied().collect()
    }

    fn many(
        &mut self,
        step: &Step<'_>,
        line_ends: usize,
        element: &Step<'_>,
        formula: &mut Formula<'_>,
    ) -> Outcome<usize> {
        let stops = self.stops(step, element);
        let run = if stops.is_empty() { Run::of(element, &self.columns) } else { Run::Singly };
        let mut count = 0;
        loop {
            let gap = self.cursor.gap();
            let ended = match (count, line_ends) {
                // A list that has a line to itself cannot be empty, since blank lines mean nothing.
                (0, 1) => gap.line_ends > 0 && !step.opens_line,
                (0, _) => gap.ends_input(),
                _ => gap.line_ends >= line_ends,
            };
            if count == 0 && matches!(element.action, Action::Line) {
                let blank = self.cursor.take_spaces();
                refuse_spaces(element, blank)?;
            } else if ended && count > 0 && line_ends == 2 {
                let blank = self.cursor.take_blank();
                refuse_spaces(element, blank)?;
            }
            if ended || stops.iter().any(|stop| self.sees_stop(step, stop)) {
                return Ok(count);
            }
            let start = self.cursor.offset();
            let most = if stops.is_empty() { MAX_VALUES } else { 1 };
            let read = self.some(element, &run, most, line_ends, formula);
            let read = read.map_err(|fault| fault.within(format!("in element {}", count + 1)))?;
            if self.cursor.offset() == start {
                return Ok(count);
            }
            count += read;
            count += self.further(step, &run, count, MAX_VALUES, line_ends)?;
        }
    }

    /// Whether the literal is ahead, and is not just the start of a longer word or number.
    pub(super) fn sees_whole(&mut self, literal: &str) -> bool {
        let runs_on = |next: &u8| match literal.chars().last() {
            Some('0'..='9') => next.is_ascii_digit(),
            last => last.is_some_and(char::is_alphabetic) && next.is_ascii_alphabetic(),
        };
        self.cursor.sees(literal) && !self.cursor.ahead(literal.len() + 1).get(literal.len()).is_some_and(runs_on)
    }

    /// Whether these whole numbers are ahead, with any spaces and line ends between them.
    fn sees_numbers(&mut self, numbers: &str) -> bool {
        let mut at = 0;
        numbers.split_whitespace().all(|number| {
            while at < MOST_LOOKED_AHEAD && self.cursor.ahead(at + 1).get(at).is_some_and(|&byte| is_space(byte)) {
                at += 1;
            }
            let rest =
                self.cursor.ahead(at + number.len() + 1).get(at..).and_then(|it| it.strip_prefix(number.as_bytes()));
            at += number.len();
            rest.is_some_and(|rest| !rest.first().is_some_and(u8::is_ascii_digit))
        })
    }

    /// An element may begin as a closing line such as `0 0` does, so all of that has to be ahead.
    fn sees_stop(&mut self, step: &Step<'_>, stop: &str) -> bool {
        let mut lines = step.follow.closing_lines.iter().filter(|line| line.split(' ').next() == Some(stop)).peekable();
        if lines.peek().is_some() { lines.any(|line| self.sees_numbers(line)) } else { self.sees_whole(stop) }
    }

    /// Right after element `done` of a list that has no run, reads up to `most` more, maybe none, and gives their number.
    #[inline]
    pub(super) fn further(
        &mut self,
        list: &Step<'_>,
        run: &Run<'_>,
        done: usize,
        most: usize,
        line_ends: usize,
    ) -> Outcome<usize> {
        if done < FEW_ELEMENTS || most < FEW_ELEMENTS || !matches!(run, Run::Singly) {
            return Ok(0);
        }
        let Some(tokens) = list.tokens.get_or_init(|| Tokens::of(list)) else { return Ok(0) };
        self.in_bulk(|bulk| bulk.further(tokens, most, line_ends)).map_err(|full| self.full(list, full))
    }

    /// Reads from one to `most` elements, and gives their number.
    #[inline]
    pub(super) fn some(
        &mut self,
        element: &Step<'_>,
        run: &Run<'_>,
        most: usize,
        line_ends: usize,
        formula: &mut Formula<'_>,
    ) -> Outcome<usize> {
        self.openings[element.column] = self.cursor.gap();
        match self.in_bulk(|bulk| bulk.run(run, most, line_ends)) {
            Ok(0) if element.is_row() => self.picture_rows(element, if line_ends > 1 { most } else { 1 }, formula),
            Ok(0) => self.read(element, formula).map(|()| 1),
            Ok(count) => Ok(count),
            Err(full) => Err(self.full(element, full)),
        }
    }
}

/// A line of spaces does for a blank line around a `many`, unless it could be an element.
fn refuse_spaces(element: &Step<'_>, blank: Option<Blank>) -> Outcome {
    match blank.filter(|blank| blank.width > 0 && matches!(element.action, Action::Line)) {
        Some(blank) => Err(unclear(element, blank, "an element")
            .help("for an element, give the list a count in place of `many`; for a blank line, delete the spaces")),
        None => Ok(()),
    }
}
