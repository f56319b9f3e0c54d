//! Reads a printed line as a row of cells, if it looks like one.

use super::survey::{Series, Survey};
use super::symbols::{Code, Symbols, is_number};
use crate::view::look::Label;

/// What may stand between and around cells, unless the board itself has it.
const PUNCTUATION: &str = ",;|[](){}'\"│";

/// The rows and columns that a program prints around the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Margin {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

impl From<[usize; 4]> for Margin {
    fn from([top, left, bottom, right]: [usize; 4]) -> Self {
        Self { top, left, bottom, right }
    }
}

pub fn margin(text: &str) -> Result<Margin, &'static str> {
    match text
        .split(',')
        .map(|side| side.trim().parse::<u16>().ok().map(usize::from))
        .collect::<Option<Vec<_>>>()
        .as_deref()
    {
        Some(&[all]) => Ok([all; 4].into()),
        Some(&[top, left, bottom, right]) => Ok([top, left, bottom, right].into()),
        _ => Err("write one width for all sides, or TOP,LEFT,BOTTOM,RIGHT as in 1,1,0,0"),
    }
}

/// Reads lines for one picture.
pub struct RowReader<'a> {
    pub survey: &'a Survey,
    pub series: &'a Series,
    pub symbols: &'a Symbols,
    pub margin: Margin,
    /// Whether any symbols will do for a row.
    is_blind: bool,
    separators: Vec<char>,
    /// Whether a row can be written without gaps.
    is_narrow: bool,
    is_numeric: bool,
    has_blanks: bool,
}

impl<'a> RowReader<'a> {
    pub fn new(survey: &'a Survey, series: &'a Series, symbols: &'a Symbols, margin: Margin) -> Self {
        let has = |symbol: char| series.alphabet.contains_key(&symbols.printed(symbol.encode_utf8(&mut [0; 4])));
        let numbers = || series.alphabet.keys().filter(|&&code| is_number(code));
        let separators = PUNCTUATION.chars().filter(|&mark| !has(mark)).collect();
        let (is_narrow, is_numeric) = (numbers().all(|code| (0..10).contains(code)), numbers().next().is_some());
        Self {
            survey,
            series,
            symbols,
            margin,
            is_blind: false,
            separators,
            is_narrow,
            is_numeric,
            has_blanks: has(' '),
        }
    }

    pub fn blind(self) -> Self {
        Self { is_blind: true, ..self }
    }

    fn is_known(&self, code: Code) -> bool {
        self.series.alphabet.contains_key(&code)
    }

    /// Among numbers, `.` is 0 and `#` is 1.
    pub fn code(&self, cell: &str) -> Code {
        match (self.symbols.printed(cell), cell) {
            (code, "." | "#") if !self.is_known(code) && self.is_known(Code::from(cell == "#")) => {
                Code::from(cell == "#")
            }
            (code, _) => code,
        }
    }

    /// The label before the row, and the cells within the margin.
    pub fn cells<'t>(&self, line: &'t str) -> (&'t str, Vec<&'t str>) {
        let (label, mut cells) = if self.has_blanks { ("", self.padded(line)) } else { self.split(line) };
        cells.truncate(cells.len().saturating_sub(self.margin.right));
        cells.drain(..self.margin.left.min(cells.len()));
        (label, cells)
    }

    /// The codes of a row's cells, if most of them could be of the board and none is a word.
    pub fn codes(&self, cells: &[&str]) -> Option<Vec<Code>> {
        let (mut codes, mut likely) = (Vec::with_capacity(cells.len()), 0);
        for &cell in cells {
            let code = self.code(cell);
            if self.is_blind || self.is_known(code) || self.is_numeric && is_number(code) || matches!(cell, "." | "#") {
                likely += 1;
            } else if cell.chars().filter(|letter| letter.is_alphabetic()).count() > 1 {
                return None;
            }
            codes.push(code);
        }
        (2 * likely > cells.len()).then_some(codes)
    }

    fn widths(&self) -> impl Iterator<Item = usize> {
        self.survey.sizes.iter().map(|(_, cols)| self.margin.left + cols + self.margin.right)
    }

    /// Where blanks are cells, those at the end of a row may have been left off.
    fn padded<'t>(&self, line: &'t str) -> Vec<&'t str> {
        let mut cells = characters(line.trim_end());
        let width = self.widths().filter(|&width| width >= cells.len() && !line.is_empty()).min();
        cells.resize(width.unwrap_or(cells.len()), " ");
        cells
    }

    fn split<'t>(&self, line: &'t str) -> (&'t str, Vec<&'t str>) {
        let is_free = |mark: char| !self.is_known(self.symbols.expected(Label::Char(mark)));
        let label_end = line.rfind(':').filter(|_| is_free(':'));
        let label_end =
            label_end.or_else(|| line.find('|').filter(|_| is_free('|') && is_row_number(line.split('|').next())));
        let is_separator = |mark: char| mark.is_whitespace() || self.separators.contains(&mark);
        let words = |text: &'t str| text.split(is_separator).filter(|word| !word.is_empty()).collect::<Vec<_>>();
        let is_width = |count: usize| self.widths().any(|width| width == count);
        let (label, cells) = match label_end {
            // `0 | 1 2 | 3 4` has a label, and `0|1|2|3` has none.
            Some(end) if line[end..].starts_with(':') || !is_width(words(line).len()) => {
                (&line[..end], words(&line[end + 1..]))
            }
            _ => ("", words(line)),
        };
        match cells[..] {
            [packed] if self.is_narrow => (label, characters(packed)),
            [number, packed]
                if self.is_narrow
                    && is_row_number(Some(number))
                    && !is_width(2)
                    && is_width(packed.chars().count()) =>
            {
                (label, characters(packed))
            }
            _ => (label, cells),
        }
    }
}

fn is_row_number(text: Option<&str>) -> bool {
    text.is_some_and(|text| text.trim().parse::<i64>().is_ok())
}

fn characters(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).collect()
}
