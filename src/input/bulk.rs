//! Reads runs of plain numbers and ASCII characters straight from the cursor's window.
//!
//! Nothing here reports bad input: a run just ends before it, and `values` reads on from there.

use super::columns::Full;
use super::numbers;
use super::reader::Scanner;
use super::steps::{Action, Step, Value};

/// How many values are parsed before they are sorted into columns. They stay in the first-level cache.
pub(super) const BATCH: usize = 1024;

/// How the elements of a list or grid can be read in runs.
pub(super) enum Run<'s> {
    /// Each element is these numbers, with their columns.
    Numbers(Vec<(&'s Value<'s>, usize)>),
    Characters(&'s Value<'s>, usize),
    Singly,
}

impl<'s> Run<'s> {
    pub fn of(element: &'s Step<'s>) -> Self {
        fn gather<'s>(step: &'s Step<'s>, numbers: &mut Vec<(&'s Value<'s>, usize)>) -> bool {
            match &step.action {
                Action::Value(value) if value.is_number() => {
                    numbers.push((value, step.column));
                    true
                }
                Action::Record(steps) => steps.iter().all(|step| gather(step, numbers)),
                _ => false,
            }
        }
        let mut numbers = Vec::new();
        match &element.action {
            Action::Value(value) if value.is_character() => Run::Characters(value, element.column),
            _ if gather(element, &mut numbers) && !numbers.is_empty() => Run::Numbers(numbers),
            _ => Run::Singly,
        }
    }
}

fn bounds<T: Ord + Copy + Into<i64>>(values: impl Iterator<Item = T>, first: T) -> (i64, i64) {
    let (low, high) = values.fold((first, first), |(low, high), value| (low.min(value), high.max(value)));
    (low.into(), high.into())
}

impl Scanner<'_> {
    /// Reads up to `most` elements, maybe none, without passing a gap of `line_ends` line ends. The cursor is at a value.
    #[inline]
    pub(super) fn run(&mut self, run: &Run<'_>, most: usize, line_ends: usize) -> Result<usize, Full> {
        match run {
            _ if self.lines.is_some() => Ok(0),
            Run::Numbers(fields) => self.numbers(fields, most, line_ends),
            Run::Characters(value, column) => self.characters(value, *column, most),
            Run::Singly => Ok(0),
        }
    }

    fn numbers(&mut self, fields: &[(&Value<'_>, usize)], most: usize, line_ends: usize) -> Result<usize, Full> {
        let stride = fields.len();
        if self.board.is_none() && fields.iter().any(|(value, _)| matches!(value, Value::Coordinate(_))) {
            return Ok(0);
        }
        let text = self.cursor.ahead(numbers::REACH);
        let (mut count, mut used) =
            numbers::parse(text, &mut self.batch[..most.min(BATCH / stride) * stride], line_ends);
        if count % stride != 0 {
            (count, used) = numbers::parse(text, &mut self.batch[..count - count % stride], line_ends);
        }
        if count == 0 {
            return Ok(0);
        }
        let batch = &mut self.batch[..count];
        self.ranges.clear();
        for (field, (value, _)) in fields.iter().enumerate() {
            if let Value::Code(codes) = value {
                batch.chunks_exact_mut(stride).for_each(|row| row[field] = codes.index(row[field]).unwrap_or(-1));
            }
            let (low, high) = match stride {
                1 => bounds(batch.iter().copied(), batch[0]),
                _ => bounds(batch.chunks_exact(stride).map(|row| row[field]), batch[field]),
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
