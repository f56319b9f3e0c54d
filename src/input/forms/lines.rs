//! Reads the form `line`, alone or as a grid, and decides which blank lines are values.

use super::{Scanner, unclear};
use crate::input::blank_lines::Blank;
use crate::input::columns::Full;
use crate::input::fault::{BadInput, Outcome};
use crate::input::steps::Step;
use crate::ints::{Element, with_vec};

struct Line {
    number: usize,
    /// Without and with the blanks at its end.
    length: usize,
    width: usize,
}

impl From<Blank> for Line {
    fn from(blank: Blank) -> Self {
        Line { number: blank.line, length: 0, width: blank.width }
    }
}

impl Scanner<'_> {
    /// Reads the rest of this line or, if the step opens one, the next that is not empty. Gives its length.
    pub(super) fn line(&mut self, step: &Step<'_>, column: usize) -> Outcome<usize> {
        if !step.opens_line && self.cursor.gap().line_ends > 0 {
            return Ok(0);
        }
        Ok(self.next_line(step, column)?.length)
    }

    fn next_line(&mut self, step: &Step<'_>, column: usize) -> Outcome<Line> {
        self.expect_new_line(step)?;
        if self.cursor.blanks().overflowed {
            let most = self.cursor.blanks().count();
            return Err(self.fault(step, format!("more than {most} lines in a row have only spaces")));
        }
        if let Some(blank) = self.cursor.take_spaces() {
            return Ok(blank.into());
        }
        let gap = self.cursor.gap();
        if gap.ends_input() {
            return Err(self.expected(step, "a line"));
        }
        let start = self.columns.len(column);
        let mut blanks = if gap.line_ends > 0 { gap.indent } else { 0 };
        let is_separated = !step.follow.separators.is_empty();
        while let Some(character) = self.cursor.peek_char().filter(|&character| character != '\n') {
            if character.is_control() && character != '\t' {
                return Err(self.expected(step, "text"));
            }
            if is_separated && self.sees_cut(step, blanks > 0) {
                break;
            }
            self.cursor.advance(character.len_utf8());
            if matches!(character, ' ' | '\t') {
                blanks += 1;
                continue;
            }
            (0..std::mem::take(&mut blanks)).try_for_each(|_| self.put(step, column, ' ' as i64))?;
            self.put(step, column, character as i64)?;
            if !is_separated {
                self.in_bulk(|bulk| bulk.printable(column)).map_err(|full| self.full(step, full))?;
            }
        }
        let length = self.columns.len(column) - start;
        Ok(Line { number: self.cursor.line(), length, width: length + blanks })
    }

    /// In a list with a separator, a line also ends at that, or at the text after the list.
    fn sees_cut(&mut self, step: &Step<'_>, is_after_space: bool) -> bool {
        self.sees_separator(step, is_after_space) || self.ends_word(step, 0)
    }

    /// Once a sized grid has begun every line is a row, whereas an empty line ends an unsized one.
    fn next_row(&mut self, cell: &Step<'_>, rows_read: usize) -> Outcome<Option<Line>> {
        if self.sides[0] == Some(rows_read) {
            return Ok(None);
        }
        let starts_layer = self.sides[0].is_some_and(|rows| rows_read.is_multiple_of(rows / self.layers));
        if rows_read > 0 && !starts_layer {
            match self.cursor.take_blank() {
                Some(blank) => return Ok((blank.width > 0 || self.sides[0].is_some()).then(|| blank.into())),
                None if self.sides[0].is_none() && self.cursor.gap().ends_input() => return Ok(None),
                None => {}
            }
        }
        self.next_line(cell, cell.column).map(Some).map_err(|fault| self.in_row(fault, rows_read))
    }

    /// The width may be known only at the end, so the rows are read end to end and padded afterwards.
    pub(super) fn grid_of_lines(&mut self, cell: &Step<'_>) -> Outcome {
        let (mut lengths, mut widths) = (Vec::new(), Widths::default());
        let skipped = self.cursor.skip_empty_lines();
        while let Some(row) = self.next_row(cell, lengths.len())? {
            match (self.sides, skipped) {
                ([_, Some(cols)], _) if row.length > cols => {
                    return Err(self.wrong_length(cell, row.number, row.length, cols));
                }
                ([Some(rows), _], Some(line)) if row.width == 0 && lengths.len() + 1 == rows => {
                    let message = format!("either this empty line or line {} is a row of `{}`", row.number, cell.name);
                    return Err(BadInput::new(line, message)
                        .at(cell.span)
                        .help("put a space on the one that is a row"));
                }
                _ => widths.add(&row),
            }
            if let Some(lines) = &mut self.lines {
                lines[cell.column].truncate(lengths.len());
                lines[cell.column].push(row.number);
            }
            let room = self.columns.charge(size_of::<u32>()).and(lengths.try_reserve(1).or(Err(Full::System)));
            room.map_err(|full| self.full(cell, full))?;
            lengths.push(row.length as u32);
            self.check_size([lengths.len() as i64, widths.longest.max(1) as i64], cell.span)?;
        }
        let cols = self.sides[1].map_or_else(|| widths.cols(cell), Ok)?;
        self.check_size([lengths.len() as i64, cols as i64], cell.span)?;
        if let Some(lines) = &mut self.lines {
            let rows = std::mem::take(&mut lines[cell.column]);
            if lines[cell.column].try_reserve_exact(rows.len() * cols).is_err() {
                return Err(self.full(cell, Full::System));
            }
            lines[cell.column].extend(rows.iter().flat_map(|&line| std::iter::repeat_n(line, cols)));
        }
        self.pad(cell.column, &lengths, cols).map_err(|full| self.full(cell, full))?;
        self.columns.refund(size_of_val(&lengths[..]));
        self.end_grid(cell, lengths.len(), cols)
    }

    fn pad(&mut self, column: usize, lengths: &[u32], cols: usize) -> Result<(), Full> {
        const SPACE: i64 = ' ' as i64;
        let packed = self.columns.take(column);
        let range = packed.range.unwrap_or((SPACE, SPACE));
        let mut start = 0;
        for (row, &length) in lengths.iter().enumerate() {
            let end = start + length as usize;
            with_vec!(&packed.values, all => self.columns.extend(column, all[start..end].iter().map(|it| it.widen()), range))?;
            if end - start < cols {
                self.columns.extend(column, std::iter::repeat_n(SPACE, cols - (end - start)), (SPACE, SPACE))?;
            }
            self.end_row(column, row + 1, cols)?;
            start = end;
        }
        Ok(())
    }
}

/// What the rows of a grid say about its width.
#[derive(Default)]
struct Widths {
    /// The greatest length and the least width of the rows that are not blank.
    longest: usize,
    narrowest: Option<usize>,
    /// The first blank row, and the first of another width.
    blanks: [Option<Blank>; 2],
}

impl Widths {
    fn add(&mut self, row: &Line) {
        if row.length > 0 {
            self.longest = self.longest.max(row.length);
            self.narrowest = Some(self.narrowest.map_or(row.width, |width| width.min(row.width)));
        } else {
            let differs = self.blanks[0].is_some_and(|first| first.width != row.width);
            self.blanks[usize::from(differs)].get_or_insert(Blank { line: row.number, width: row.width });
        }
    }

    /// Spaces at the ends of the rows make a column only if every row has them.
    fn cols(&self, cell: &Step<'_>) -> Outcome<usize> {
        let cols = self.longest.max(self.narrowest.unwrap_or(0));
        let Some(blank) = self.blanks.into_iter().flatten().find(|blank| blank.width != cols) else { return Ok(cols) };
        let widen = if cols > 0 { format!("make it {cols} wide or ") } else { String::new() };
        let help = format!("for a row, {widen}give `board` a size; for a blank line, delete the spaces");
        Err(unclear(cell, blank, "a row").help(help))
    }
}
