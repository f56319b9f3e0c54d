//! Works out how the elements of a list or grid can be read many at a time.

use super::long_numbers::{self, Piece};
use crate::input::columns::Columns;
use crate::input::steps::{Action, Length, Step, Value};

/// How many numbers, or values of one byte, are parsed before they are sorted into columns. They stay in the first-level
/// cache.
pub(super) const BATCH: usize = 1024;
pub(super) const BYTE_BATCH: usize = 4096;

/// How the elements of a list or grid can be read in runs.
pub(in crate::input) enum Run<'s> {
    Numbers(Layout<'s>),
    Characters(&'s Value<'s>, usize),
    Singly,
}

/// An element made of numbers and literals: a record, or lists of them whose lengths are known.
#[derive(Default)]
pub(in crate::input) struct Layout<'s> {
    /// The column and the length of each level of lists, from the outside in.
    pub lists: Vec<(usize, usize)>,
    /// The record's numbers, with their columns.
    pub fields: Vec<(&'s Value<'s>, usize)>,
    pieces: Vec<Piece>,
    /// Whether a literal has a digit or a minus.
    pub has_numeric_literal: bool,
}

impl Length {
    /// The length of every such list in a run, if that takes no working out.
    pub(in crate::input) fn known(&self, columns: &Columns) -> Option<usize> {
        match *self {
            Length::Fixed(length) => length.try_into().ok(),
            Length::Column(column) => columns.last(column).try_into().ok(),
            Length::Formula(_) | Length::Combined(..) | Length::Until(_) => None,
        }
    }
}

impl<'s> Run<'s> {
    pub fn of(element: &'s Step<'s>, columns: &Columns) -> Self {
        if let Action::Value(value) = &element.action
            && value.is_character()
        {
            return Run::Characters(value, element.column);
        }
        Layout::of(element, columns).map_or(Run::Singly, Run::Numbers)
    }
}

impl<'s> Layout<'s> {
    fn of(mut element: &'s Step<'s>, columns: &Columns) -> Option<Self> {
        let mut layout = Layout::default();
        while let Action::Repeat(length, inner) = &element.action {
            layout.lists.push((element.column, length.known(columns)?));
            element = inner;
        }
        layout.gather(element)?;
        let is_nested_record = !layout.lists.is_empty() && layout.has_literals();
        ((1..=BATCH).contains(&layout.numbers()) && !is_nested_record).then_some(layout)
    }

    fn gather(&mut self, step: &'s Step<'s>) -> Option<()> {
        match &step.action {
            Action::Value(value) if value.is_number() => {
                self.fields.push((value, step.column));
                self.pieces.push(Piece::Number);
                Some(())
            }
            Action::Skip(parts) => parts.iter().try_for_each(|part| {
                self.has_numeric_literal |= part.bytes().any(|byte| byte == b'-' || byte.is_ascii_digit());
                Piece::literal(part).map(|it| self.pieces.push(it))
            }),
            Action::Record(steps) => steps.iter().try_for_each(|step| self.gather(step)),
            _ => None,
        }
    }

    pub fn has_literals(&self) -> bool {
        self.pieces.len() > self.fields.len()
    }

    /// How many numbers an element has.
    pub fn numbers(&self) -> usize {
        self.lists.iter().fold(self.fields.len(), |count, &(_, length)| count.saturating_mul(length))
    }

    /// What each digit means, if the numbers all go to one column and need no other check.
    pub fn digit_meanings(&self) -> Option<[i8; 16]> {
        let mut meanings = [-1; 16];
        match (&self.fields[..], self.has_literals()) {
            ([(Value::Int, _)], false) => meanings[..10].copy_from_slice(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]),
            ([(Value::Code(codes), _)], false) => meanings[..10].copy_from_slice(&codes.small[..10]),
            _ => return None,
        }
        Some(meanings)
    }

    /// Parses whole elements, and gives how many numbers and how many bytes they have.
    pub fn parse_long(&self, text: &[u8], batch: &mut [i64], line_ends: usize) -> (usize, usize) {
        if self.has_literals() {
            return long_numbers::parse_records(text, &self.pieces, batch, line_ends);
        }
        let (count, used) = long_numbers::parse(text, batch, line_ends);
        match count % self.numbers() {
            0 => (count, used),
            extra => long_numbers::parse(text, &mut batch[..count - extra], line_ends),
        }
    }
}
