//! Reads a grid, row by row, into one column with a frame of zeros around the board.

use super::MAX_VALUES;
use super::bulk::Run;
use super::columns::Full;
use super::fault::{Fault, Outcome};
use super::reader::{Formula, Scanner};
use super::steps::{Action, Step};
use crate::suggest::counted;

impl Scanner<'_> {
    pub(super) fn grid(&mut self, cell: &Step<'_>, formula: &mut Formula<'_>) -> Outcome {
        let Action::Value(value) = &cell.action else { return self.grid_of_lines(cell) };
        let run = Run::of(cell);
        if value.is_character() {
            self.expect_new_line(cell)?;
        }
        let (mut rows, mut cols) = (0, self.board.map(|[_, cols]| cols));
        while self.has_row(rows) {
            let row = match cols {
                Some(cols) if self.board.is_some() && !value.is_character() => self.free_row(cell, &run, cols, formula),
                _ => self.line_row(cell, &run, cols, formula),
            };
            let length = row.map_err(|fault| self.in_row(fault, rows))?;
            (rows, cols) = (rows + 1, Some(length));
            self.check_size([rows as i64, length as i64], cell.span)?;
            self.end_row(cell.column, rows, length).map_err(|full| self.full(cell, full))?;
        }
        self.end_grid(cell, rows, cols.unwrap_or(0))
    }

    fn has_row(&mut self, rows_read: usize) -> bool {
        match self.board {
            Some([rows, _]) => rows_read < rows,
            None => rows_read == 0 || self.cursor.gap().line_ends < 2,
        }
    }

    fn in_row(&self, fault: Box<Fault>, rows_read: usize) -> Box<Fault> {
        let total = self.board.map(|[rows, _]| format!(" of {rows}")).unwrap_or_default();
        fault.within(format!("in row {}{total}", rows_read + 1))
    }

    /// The frame's top waits for the first row, so that a header alone claims no memory.
    fn end_row(&mut self, column: usize, rows_read: usize, cols: usize) -> Result<(), Full> {
        if rows_read == 1 {
            self.columns.frame_before(column, cols + 3)?;
        }
        self.columns.frame(column, 2)
    }

    fn end_grid(&mut self, cell: &Step<'_>, rows: usize, cols: usize) -> Outcome {
        self.columns.frame(cell.column, cols + 1).map_err(|full| self.full(cell, full))?;
        self.set_board([rows as i64, cols as i64], cell.span)
    }

    /// Reads a row that may share lines or spread over several, as numbers do.
    fn free_row(&mut self, cell: &Step<'_>, run: &Run<'_>, cols: usize, formula: &mut Formula<'_>) -> Outcome<usize> {
        let watched = self.cursor.gap().line_ends > 0 && self.ragged.is_none();
        let mut done = 0;
        while done < cols {
            if watched && done > 0 && self.ragged.is_none() {
                let gap = self.cursor.gap();
                if gap.line_ends > 0 && !gap.ends_input() {
                    let line = self.cursor.line() - gap.line_ends;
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
        self.ragged =
            Some(format!("line {line} looks ragged: a row of `{name}` has {cols}, but it has {found}{advice}"));
    }

    /// Reads a row that is exactly one line, and gives its length.
    fn line_row(
        &mut self,
        cell: &Step<'_>,
        run: &Run<'_>,
        cols: Option<usize>,
        formula: &mut Formula<'_>,
    ) -> Outcome<usize> {
        if self.cursor.gap().ends_input() {
            return Err(self.expected(cell, "a row", ""));
        }
        let mut length = 0;
        let line_ends = loop {
            let most = cols.filter(|&cols| cols > length).map_or(MAX_VALUES, |cols| cols - length);
            length += self.some(cell, run, most, 1, formula)?;
            match self.cursor.gap() {
                gap if gap.ends_input() => break 0,
                gap if gap.line_ends > 0 => break gap.line_ends,
                _ => {}
            }
        };
        match cols {
            Some(cols) if cols != length => {
                let line = self.cursor.line() - line_ends;
                let fault = self.wrong_length(cell, line, length, cols);
                let spaces = "spaces are skipped; if they are cells, read the grid as `line`";
                Err(if length < cols && matches!(run, Run::Characters(..)) { fault.help(spaces) } else { fault })
            }
            _ => Ok(length),
        }
    }

    fn wrong_length(&self, cell: &Step<'_>, line: usize, length: usize, cols: usize) -> Box<Fault> {
        let model = if self.board.is_some() { "the board's rows have" } else { "its first row has" };
        let message = format!("this row of `{}` has {}, but {model} {cols}", cell.name, counted(length, "cell"));
        Fault::new(line, message).at(cell.span)
    }

    /// The width may be known only at the end, so the rows are read end to end and padded afterwards.
    fn grid_of_lines(&mut self, cell: &Step<'_>) -> Outcome {
        let (mut lengths, mut cols) = (Vec::new(), self.board.map_or(0, |[_, cols]| cols));
        while self.has_row(lengths.len()) {
            let length = self.line(cell, cell.column).map_err(|fault| self.in_row(fault, lengths.len()))?;
            if self.board.is_some() && length > cols {
                let line = self.cursor.line();
                return Err(self.wrong_length(cell, line, length, cols));
            }
            if let Some(lines) = &mut self.lines {
                lines[cell.column].truncate(lengths.len());
                lines[cell.column].push(self.cursor.line());
            }
            cols = cols.max(length);
            lengths.try_reserve(1).map_err(|_| self.full(cell, Full::System))?;
            lengths.push(length as u32);
            self.check_size([lengths.len() as i64, cols as i64], cell.span)?;
        }
        if let Some(lines) = &mut self.lines {
            lines[cell.column] = lines[cell.column].iter().flat_map(|&line| std::iter::repeat_n(line, cols)).collect();
        }
        self.pad(cell.column, &lengths, cols).map_err(|full| self.full(cell, full))?;
        self.end_grid(cell, lengths.len(), cols)
    }

    fn pad(&mut self, column: usize, lengths: &[u32], cols: usize) -> Result<(), Full> {
        const SPACE: i64 = ' ' as i64;
        let packed = self.columns.take(column);
        let range = packed.range.unwrap_or((SPACE, SPACE));
        let mut start = 0;
        for (row, &length) in lengths.iter().enumerate() {
            let end = start + length as usize;
            self.columns.extend(column, (start..end).map(|index| packed.values.get(index).unwrap_or(SPACE)), range)?;
            if end - start < cols {
                self.columns.extend(column, std::iter::repeat_n(SPACE, cols - (end - start)), (SPACE, SPACE))?;
            }
            self.end_row(column, row + 1, cols)?;
            start = end;
        }
        Ok(())
    }
}
