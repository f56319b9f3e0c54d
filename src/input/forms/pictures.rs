//! Reads the rows of a list such as `h of w of char`, which may break its lines anywhere but seldom means to.

use super::{Formula, Scanner};
use crate::diagnostic::{Diagnostic, counted};
use crate::input::bulk::Rows;
use crate::input::fault::Outcome;
use crate::input::place;
use crate::input::steps::{Action, Length, Step};

impl Step<'_> {
    /// Whether it is a counted list of single characters.
    pub(super) fn is_row(&self) -> bool {
        matches!(&self.action, Action::Repeat(length, cell)
            if !matches!(length, Length::Until(_)) && matches!(&cell.action, Action::Value(value) if value.is_character()))
    }
}

impl Scanner<'_> {
    /// Reads from one to `most` rows, and gives their number. The cursor is at a value.
    pub(super) fn picture_rows(&mut self, row: &Step<'_>, most: usize, formula: &mut Formula<'_>) -> Outcome<usize> {
        if let count @ 1.. = self.plain_rows(row, most)? {
            return Ok(count);
        }
        let (opens_line, first) = (self.cursor.gap().line_ends > 0, self.cursor.line());
        self.read(row, formula)?;
        let length = self.columns.last(row.column) as usize;
        let (ends_line, last) = (self.cursor.gap().line_ends > 0, self.cursor.line_before_gap());
        // Several rows to a line, or several lines to a row, are both in use. A mix is most likely a slip.
        if last > first && !(opens_line && ends_line) && !self.has_doubted {
            let (name, length) = (row.name, counted(length, "character"));
            let problem = format!("a row of `{name}` has {length}, so the one that starts there ends on line {last}");
            let message = format!("{}: this line looks ragged: {problem}", place(first, None));
            let help = "a line may be too long or too short; rows are read across line ends";
            (self.doubt, self.has_doubted) = (Some(Diagnostic::at(row.span, message).help(help).into()), true);
            self.ragged.get_or_insert((first, problem));
        }
        Ok(1)
    }

    fn plain_rows(&mut self, row: &Step<'_>, most: usize) -> Outcome<usize> {
        let Action::Repeat(length, cell) = &row.action else { return Ok(0) };
        let (Some(length), Action::Value(value)) = (length.known(&self.columns), &cell.action) else { return Ok(0) };
        let read = self.in_bulk(|bulk| {
            let count = bulk.short_rows(value, Rows { column: cell.column, length, frame: 0 }, most)?;
            if count > 0 {
                let length = length as i64;
                bulk.columns.extend(row.column, std::iter::repeat_n(length, count), (length, length))?;
            }
            Ok(count)
        });
        read.map_err(|full| self.full(row, full))
    }
}
