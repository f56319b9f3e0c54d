//! Reads a grid, row by row, into one column with a frame of zeros around the board.

use super::{Formula, Scanner};
use crate::diagnostic::counted;
use crate::input::MAX_VALUES;
use crate::input::bulk::{Rows, Run};
use crate::input::columns::Full;
use crate::input::fault::{BadInput, Outcome};
use crate::input::steps::{Action, Step, Value};

impl Scanner<'_> {
    pub(super) fn grid(&mut self, cell: &Step<'_>, separator: &[&str], formula: &mut Formula<'_>) -> Outcome {
        let Action::Value(value) = &cell.action else { return self.grid_of_lines(cell) };
        let run = if separator.is_empty() { Run::of(cell, &self.columns) } else { Run::Singly };
        if value.is_character() {
            self.expect_new_line(cell)?;
        }
        let (mut rows, mut cols) = (0, self.sides[1]);
        let earlier = self.ragged.take();
        let first_line = (self.cursor.gap().line_ends > 0).then(|| self.cursor.line());
        while self.has_row(rows) {
            if let Some(length) = cols.filter(|_| separator.is_empty())
                && let more @ 1.. = self.short_rows(cell, value, rows, length)?
            {
                rows += more;
                self.check_size([rows as i64, length as i64], cell.span)?;
                continue;
            }
            let row = match cols {
                Some(cols)
                    if self.sides.iter().all(Option::is_some) && !value.is_character() && separator.is_empty() =>
                {
                    self.free_row(cell, &run, cols, formula)
                }
                _ => self.line_row(cell, &run, cols, separator, formula),
            };
            let length = row.map_err(|fault| self.in_row(fault, rows))?;
            (rows, cols) = (rows + 1, Some(length));
            self.check_size([rows as i64, length as i64], cell.span)?;
            self.end_row(cell.column, rows, length).map_err(|full| self.full(cell, full))?;
        }
        self.refuse_ragged(cell, first_line, rows)?;
        self.ragged = earlier.or(self.ragged.take());
        if self.sides[0].is_none() {
            self.cursor.take_blank();
        }
        self.end_grid(cell, rows, cols.unwrap_or(0))
    }

    /// Reads as many further rows as are short and plainly written, maybe none, and gives their number.
    fn short_rows(&mut self, cell: &Step<'_>, value: &Value<'_>, rows_read: usize, length: usize) -> Outcome<usize> {
        let most = self.sides[0].map_or(usize::MAX, |rows| rows - rows_read);
        self.cursor.gap();
        let read = self.in_bulk(|bulk| {
            let count = bulk.short_rows(value, Rows { column: cell.column, length, frame: 2 }, most)?;
            if rows_read == 0 && count > 0 {
                bulk.columns.frame_before(cell.column, length + 3)?;
            }
            Ok(count)
        });
        read.map_err(|full| self.full(cell, full))
    }

    /// A grid that fills as many lines as it has rows is meant to have a row on each.
    fn refuse_ragged(&mut self, cell: &Step<'_>, first_line: Option<usize>, rows: usize) -> Outcome {
        let (gap, last_line) = (self.cursor.gap(), self.cursor.line_before_gap());
        let fills = |first: usize| [0, self.layers - 1].iter().any(|blanks| first + rows + blanks == last_line + 1);
        let has_line_each = gap.line_ends > 0 && first_line.is_some_and(fills);
        match self.ragged.take_if(|_| has_line_each) {
            Some((line, problem)) => Err(BadInput::new(line, format!("this line is ragged: {problem}")).at(cell.span)),
            None => Ok(()),
        }
    }

    fn has_row(&mut self, rows_read: usize) -> bool {
        match self.sides[0] {
            Some(rows) => rows_read < rows,
            None => rows_read == 0 || self.cursor.gap().line_ends < 2,
        }
    }

    pub(super) fn in_row(&self, fault: Box<BadInput>, rows_read: usize) -> Box<BadInput> {
        let total = self.sides[0].map(|rows| format!(" of {rows}")).unwrap_or_default();
        fault.within(format!("in row {}{total}", rows_read + 1))
    }

    /// The frame's top waits for the first row, so that a header alone claims no memory.
    pub(super) fn end_row(&mut self, column: usize, rows_read: usize, cols: usize) -> Result<(), Full> {
        if rows_read == 1 {
            self.columns.frame_before(column, cols + 3)?;
        }
        self.columns.frame(column, 2)
    }

    pub(super) fn end_grid(&mut self, cell: &Step<'_>, rows: usize, cols: usize) -> Outcome {
        self.columns.frame(cell.column, cols + 1).map_err(|full| self.full(cell, full))?;
        self.measure_board([rows, cols], cell.span)
    }

    /// Reads a row that may share lines or spread over several, as numbers do.
    fn free_row(&mut self, cell: &Step<'_>, run: &Run<'_>, cols: usize, formula: &mut Formula<'_>) -> Outcome<usize> {
        let watched = self.cursor.gap().line_ends > 0 && self.ragged.is_none();
        let mut done = 0;
        while done < cols {
            if watched && done > 0 && self.ragged.is_none() {
                let gap = self.cursor.gap();
                if gap.line_ends > 0 && !gap.ends_input() {
                    let line = self.cursor.line_before_gap();
                    self.note_ragged(cell, line, &counted(done, "value"), cols);
                }
            }
            let line_ends = if self.ragged.is_none() { 1 } else { usize::MAX };
            done += self.some(cell, run, cols - done, line_ends, formula)?;
        }
        if watched && self.ragged.is_none() && self.cursor.gap().line_ends == 0 {
            let line = self.cursor.line();
            self.note_ragged(cell, line, "more values", cols);
        }
        Ok(cols)
    }

    fn note_ragged(&mut self, cell: &Step<'_>, line: usize, found: &str, cols: usize) {
        let advice = if found == "1 value" { "; digits without spaces are read with `digit`" } else { "" };
        let name = cell.name;
        self.ragged = Some((line, format!("a row of `{name}` has {cols}, but it has {found}{advice}")));
    }

    /// Reads a row that is exactly one line, and gives its length.
    fn line_row(
        &mut self,
        cell: &Step<'_>,
        run: &Run<'_>,
        cols: Option<usize>,
        separator: &[&str],
        formula: &mut Formula<'_>,
    ) -> Outcome<usize> {
        if self.cursor.gap().ends_input() {
            return Err(self.expected(cell, "a row"));
        }
        let mut length = 0;
        loop {
            let most = cols.filter(|&cols| cols > length).map_or(MAX_VALUES, |cols| cols - length);
            length += self.some(cell, run, most, 1, formula)?;
            if self.cursor.gap().line_ends > 0 {
                break;
            } else if !separator.is_empty() {
                self.separator(cell, separator, 1)?;
            }
        }
        let Some(cols) = cols.filter(|&cols| cols != length) else { return Ok(length) };
        let line = self.cursor.line_before_gap();
        let fault = self.wrong_length(cell, line, length, cols);
        let may_be_spaces = length < cols && fault.diagnostic.help.is_none() && matches!(run, Run::Characters(..));
        let spaces = "spaces are skipped; if they are cells, read the grid as `line`";
        Err(if may_be_spaces { fault.help(spaces) } else { fault })
    }

    pub(super) fn wrong_length(&self, cell: &Step<'_>, line: usize, length: usize, cols: usize) -> Box<BadInput> {
        let model = if self.sides[1].is_some() { "the board's rows have" } else { "its first row has" };
        let message = format!("this row of `{}` has {}, but {model} {cols}", cell.name, counted(length, "cell"));
        let fault = BadInput::new(line, message).at(cell.span);
        let turned = "`board ROWS by COLS` has the rows first: if the input gives the width first, swap the two";
        if self.sides[0] == Some(length * self.layers) { fault.help(turned) } else { fault }
    }
}
