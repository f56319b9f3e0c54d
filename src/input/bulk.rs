//! Reads runs of plain numbers and ASCII characters straight from the cursor's window.
//!
//! Nothing here reports bad input: a run just ends before it, and `values` reads on from there.

use super::columns::Full;
use super::numbers::{self, Piece};
use super::reader::Scanner;
use super::steps::{Action, Step, Value};

/// How many values are parsed before they are sorted into columns. They stay in the first-level cache.
pub(super) const BATCH: usize = 1024;

/// How the elements of a list or grid can be read in runs.
pub(super) enum Run<'s> {
    Numbers(Layout<'s>),
    Characters(&'s Value<'s>, usize),
    Singly,
}

/// An element made of numbers and literals.
#[derive(Default)]
pub(super) struct Layout<'s> {
    /// The numbers, with their columns.
    fields: Vec<(&'s Value<'s>, usize)>,
    pieces: Vec<Piece>,
}

impl<'s> Run<'s> {
    pub fn of(element: &'s Step<'s>) -> Self {
        let mut layout = Layout::default();
        match &element.action {
            Action::Value(value) if value.is_character() => Run::Characters(value, element.column),
            _ if layout.gather(element).is_some() && !layout.fields.is_empty() => Run::Numbers(layout),
            _ => Run::Singly,
        }
    }
}

impl<'s> Layout<'s> {
    fn gather(&mut self, step: &'s Step<'s>) -> Option<()> {
        match &step.action {
            Action::Value(value) if value.is_number() => {
                self.fields.push((value, step.column));
                self.pieces.push(Piece::Number);
                Some(())
            }
            Action::Skip(parts) => {
                parts.iter().try_for_each(|part| Piece::literal(part).map(|it| self.pieces.push(it)))
            }
            Action::Record(steps) => steps.iter().try_for_each(|step| self.gather(step)),
            _ => None,
        }
    }

    /// Parses whole elements, and gives how many numbers and how many bytes they have.
    fn parse(&self, text: &[u8], batch: &mut [i64], line_ends: usize) -> (usize, usize) {
        if self.pieces.len() > self.fields.len() {
            return numbers::parse_records(text, &self.pieces, batch, line_ends);
        }
        let (count, used) = numbers::parse(text, batch, line_ends);
        match count % self.fields.len() {
            0 => (count, used),
            extra => numbers::parse(text, &mut batch[..count - extra], line_ends),
        }
    }
}

fn bounds<T: Ord + Copy + Into<i64>>(values: impl Iterator<Item = T>, first: T) -> (i64, i64) {
    let (low, high) = values.fold((first, first), |(low, high), value| (low.min(value), high.max(value)));
    (low.into(), high.into())
}

/// A column's range with these values added. Most runs stay inside it, which is quicker to see than their bounds are.
fn widened((low, high): (i64, i64), values: impl Iterator<Item = i64> + Clone) -> (i64, i64) {
    if values.clone().fold(0, |signs, value| signs | value.wrapping_sub(low) | high.wrapping_sub(value)) >= 0 {
        return (low, high);
    }
    values.fold((low, high), |(low, high), value| (low.min(value), high.max(value)))
}

impl Scanner<'_> {
    /// Reads up to `most` elements, maybe none, without passing a gap of `line_ends` line ends. The cursor is at a value.
    #[inline]
    pub(super) fn run(&mut self, run: &Run<'_>, most: usize, line_ends: usize) -> Result<usize, Full> {
        match run {
            _ if self.lines.is_some() => Ok(0),
            Run::Numbers(layout) => self.numbers(layout, most, line_ends),
            Run::Characters(value, column) => self.characters(value, *column, most),
            Run::Singly => Ok(0),
        }
    }

    fn numbers(&mut self, layout: &Layout<'_>, most: usize, line_ends: usize) -> Result<usize, Full> {
        let (fields, stride) = (&layout.fields, layout.fields.len());
        if self.board.is_none() && fields.iter().any(|(value, _)| matches!(value, Value::Coordinate(_))) {
            return Ok(0);
        }
        let text = self.cursor.ahead(numbers::REACH);
        let (count, used) = layout.parse(text, &mut self.batch[..most.min(BATCH / stride) * stride], line_ends);
        if count == 0 {
            return Ok(0);
        }
        let batch = &mut self.batch[..count];
        self.ranges.clear();
        for (field, (value, column)) in fields.iter().enumerate() {
            if let Value::Code(codes) = value {
                batch.chunks_exact_mut(stride).for_each(|row| row[field] = codes.index(row[field]).unwrap_or(-1));
            }
            let (low, high) = match stride {
                1 => widened(self.columns.range(*column), batch.iter().copied()),
                _ => widened(self.columns.range(*column), batch.chunks_exact(stride).map(|row| row[field])),
            };
            match (value, self.board) {
                (Value::Code(_), _) if low < 0 => return Ok(0),
                (Value::Coordinate(axis), Some(board))
                    if low < self.origin || high - self.origin >= board[*axis] as i64 =>
                {
                    return Ok(0);
                }
                _ => self.ranges.push((low, high)),
            }
        }
        for (field, (&(_, column), &range)) in fields.iter().zip(&self.ranges).enumerate() {
            match stride {
                1 => self.columns.extend(column, batch.iter().copied(), range)?,
                _ => self.columns.extend(column, batch.chunks_exact(stride).map(|row| row[field]), range)?,
            }
        }
        self.cursor.advance(used);
        Ok(count / stride)
    }

    /// Stays on the current line.
    fn characters(&mut self, value: &Value<'_>, column: usize, most: usize) -> Result<usize, Full> {
        let (first, last, zero) = if matches!(value, Value::Digit) { (b'0', b'9', b'0') } else { (b'!', b'~', 0) };
        let text = self.cursor.ahead(1);
        if !text.first().is_some_and(|byte| (first..=last).contains(byte)) {
            return Ok(0);
        }
        if !matches!(value, Value::Code(_)) && text.get(1) != Some(&b' ') {
            let packed = &text[..text.len().min(most).min(4 * BATCH)];
            let packed = &packed[..memchr::memchr(b'\n', packed).unwrap_or(packed.len())];
            let (low, high) = bounds(packed.iter().copied(), text[0]);
            if low >= first.into() && high <= last.into() {
                let (count, range) = (packed.len(), (low - i64::from(zero), high - i64::from(zero)));
                self.columns.extend(column, packed.iter().map(|&byte| byte.wrapping_sub(zero).into()), range)?;
                self.cursor.advance(count);
                return Ok(count);
            }
        }
        let values = &mut self.small_batch[..most.min(BATCH)];
        let (count, used) = match value {
            Value::Code(codes) => spaced(text, values, |byte| codes.small.get(usize::from(byte)).map_or(-1, |&at| at)),
            _ => spaced(text, values, |byte| if (first..=last).contains(&byte) { (byte - zero) as i8 } else { -1 }),
        };
        if let values @ [first, ..] = &values[..count] {
            let range = bounds(values.iter().copied(), *first);
            self.columns.extend(column, values.iter().map(|&value| value.into()), range)?;
        }
        self.cursor.advance(used);
        Ok(count)
    }

    /// Adds the visible ASCII characters ahead to a word or line, and gives their number.
    pub(super) fn visible(&mut self, column: usize) -> Result<usize, Full> {
        let text = self.cursor.ahead(1);
        let count = text.iter().position(|byte| !byte.is_ascii_graphic()).unwrap_or(text.len());
        if count == 0 || self.lines.is_some() {
            return Ok(0);
        }
        let bytes = text[..count].iter().copied();
        self.columns.extend(column, bytes.clone().map(i64::from), bounds(bytes, text[0]))?;
        self.cursor.advance(count);
        Ok(count)
    }
}

/// Fills the start of `values` with the meaning of each byte but blanks, up to one whose meaning is negative. Gives how
/// many values and how many bytes that took.
#[inline(always)]
fn spaced(text: &[u8], values: &mut [i8], meaning: impl Fn(u8) -> i8) -> (usize, usize) {
    let mut count = 0;
    for (used, &byte) in text.iter().enumerate() {
        let (value, blank) = (meaning(byte), byte == b' ' || byte == b'\t');
        match values.get_mut(count) {
            Some(slot) if (value >= 0) | blank => *slot = value,
            _ => return (count, used),
        }
        count += usize::from(!blank);
    }
    (count, text.len())
}
