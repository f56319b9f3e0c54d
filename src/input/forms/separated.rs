//! Reads lists that have a text, or a line end, between their elements.

use super::{Formula, Scanner};
use crate::input::MAX_VALUES;
use crate::input::bulk::Run;
use crate::input::fault::{BadInput, Outcome, quoted};
use crate::input::steps::{Action, Between, Length, Step};

impl Scanner<'_> {
    pub(super) fn separated(
        &mut self,
        step: &Step<'_>,
        length: &Length,
        element: &Step<'_>,
        between: &Between<'_>,
        formula: &mut Formula<'_>,
    ) -> Outcome {
        if let Length::Until(line_ends) = *length {
            let (stops, mut count) = (self.stops(step, element), 0);
            let mut has_more = !self.is_empty(step, line_ends, &stops);
            while has_more {
                count += 1;
                let read = self.some(element, &Run::Singly, 1, line_ends, formula);
                let read = read.and_then(|_| {
                    count += self.further(step, &Run::Singly, count, MAX_VALUES, line_ends)?;
                    self.goes_on(step, element, between, line_ends, &stops)
                });
                has_more = read.map_err(|fault| fault.within(format!("in element {count}")))?;
            }
            return self.put(step, step.column, count as i64);
        }
        let count = self.put_count(step, length, formula)?;
        let mut done = 0;
        while done < count {
            let read = if done > 0 { self.separator(step, &between.parts, usize::MAX) } else { Ok(()) };
            let read = read.and_then(|()| self.some(element, &Run::Singly, 1, usize::MAX, formula));
            read.map_err(|fault| fault.within(format!("in element {} of {count}", done + 1)))?;
            done += 1;
            done += self.further(step, &Run::Singly, done, count - done, usize::MAX)?;
        }
        Ok(())
    }

    fn is_empty(&mut self, step: &Step<'_>, line_ends: usize, stops: &[&str]) -> bool {
        let gap = self.cursor.gap();
        let has_ended = if line_ends == 1 { gap.line_ends > 0 && !step.opens_line } else { gap.ends_input() };
        has_ended || stops.iter().any(|stop| self.sees_whole(stop))
    }

    /// After an element of a `many`, passes the separator if there is one, and gives whether another element follows.
    fn goes_on(
        &mut self,
        step: &Step<'_>,
        element: &Step<'_>,
        between: &Between<'_>,
        line_ends: usize,
        stops: &[&str],
    ) -> Outcome<bool> {
        let gap = self.cursor.gap();
        if gap.line_ends >= line_ends && !between.is_closed {
            return Ok(false);
        }
        let stop = stops.iter().filter(|stop| self.sees_whole(stop)).map(|stop| stop.len()).max();
        let Some(&first) = between.parts.first() else {
            return if stop.is_some() { Ok(false) } else { self.separator(step, &[], line_ends).map(|()| true) };
        };
        let is_sign = |this: &mut Self| matches!(this.cursor.ahead(2), [b'-' | b'+', b'0'..=b'9', ..]);
        if self.sees_whole(first) && stop <= Some(first.len()) && !(gap.line_ends > 0 && is_sign(self)) {
            self.separator(step, &between.parts, line_ends)?;
            // As in source code, a separator may stand before the closing bracket.
            return Ok(!(between.is_closed && stops.iter().any(|stop| self.sees_whole(stop))));
        }
        let end = match stops.first() {
            _ if stop.is_some() => return Ok(false),
            Some(bracket) if between.is_closed => quoted(bracket),
            _ if between.closes_line && gap.line_ends == 0 => "the end of the line".into(),
            _ => return Ok(false),
        };
        let fault = self.expected(step, &format!("{} or {end}", quoted(first)));
        let is_packed =
            matches!(&element.action, Action::Value(value) if value.is_character()) && gap.line_ends + gap.indent == 0;
        let help = format!("for rows of characters, write `many of (many of char) separated by {first:?}`");
        Err(if is_packed { fault.help(help) } else { fault })
    }

    /// Passes a separator, after which something must come within fewer than `line_ends` line ends.
    pub(super) fn separator(&mut self, step: &Step<'_>, parts: &[&str], line_ends: usize) -> Outcome {
        let Some(last) = parts.last() else {
            let has_ended = self.cursor.gap().line_ends > 0;
            return if has_ended { Ok(()) } else { Err(self.expected(step, "the end of the line")) };
        };
        for part in parts {
            let gap = self.cursor.gap();
            if self.cursor.sees(part) {
                self.cursor.advance(part.len());
            } else if gap.line_ends == 0 {
                return Err(self.expected(step, &quoted(part)));
            } else {
                let message = format!("expected {} and more of `{}`, but the line ends", quoted(part), step.name);
                return Err(BadInput::new(self.cursor.line_before_gap(), message).at(step.span));
            }
        }
        if self.cursor.gap().line_ends < line_ends {
            return Ok(());
        }
        let message = format!("expected more of `{}` after {}, but the line ends", step.name, quoted(last));
        let help =
            format!("remove the last {}; if one follows every element, write `many of (ITEMS {last:?})`", quoted(last));
        Err(BadInput::new(self.cursor.line_before_gap(), message).at(step.span).help(help))
    }

    /// Whether the separator of a list around the step is ahead. One such as `and` does not cut `sandy` short.
    pub(super) fn sees_separator(&mut self, step: &Step<'_>, is_after_space: bool) -> bool {
        let may_cut = |separator: &&&str| is_after_space || !separator.starts_with(char::is_alphanumeric);
        step.follow.separators.iter().filter(may_cut).any(|separator| self.sees_whole(separator))
    }
}
