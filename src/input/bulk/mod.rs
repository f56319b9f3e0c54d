//! Reads runs of plain numbers, ASCII characters and words straight from the cursor's window.
//!
//! Nothing here reports bad input: a run just ends before it, and `forms` reads on from there.

mod batches;
mod layout;
mod long_numbers;
mod short_numbers;
mod short_rows;
mod single_bytes;
mod tokens;

use fearless_simd::{Level, Simd, dispatch};

pub(super) use self::batches::Batches;
use self::batches::{Destination, bounds};
pub(super) use self::layout::Run;
use self::layout::{BATCH, BYTE_BATCH, Layout};
pub(super) use self::short_rows::Rows;
pub(super) use self::tokens::Tokens;
use super::columns::{Columns, Full};
use super::cursor::Cursor;
use super::steps::Value;

/// A shorter run of single digits is likely to be part of a longer run of numbers.
const FEW_DIGITS: usize = 16;

/// With more keys than this, looking each character up beats comparing it with them all.
const FEW_KEYS: usize = 24;

/// How many rows, columns and layers there are, where that limits a coordinate.
pub(super) type Bounds = [Option<usize>; 3];

/// Where a run comes from and goes to, and the board that its coordinates must be on.
pub(super) struct Bulk<'b, 'a> {
    pub cursor: &'b mut Cursor<'a>,
    pub columns: &'b mut Columns,
    pub batches: &'b mut Batches,
    pub bounds: Option<Bounds>,
    pub origin: i64,
}

impl Bulk<'_, '_> {
    /// Reads up to `most` elements, maybe none, without passing a gap of `line_ends` line ends. The cursor is at a value.
    #[inline]
    pub fn run(&mut self, run: &Run<'_>, most: usize, line_ends: usize) -> Result<usize, Full> {
        match run {
            Run::Numbers(layout) => dispatch!(Level::new(), simd => self.numbers(simd, layout, most, line_ends)),
            Run::Characters(value, column) => {
                dispatch!(Level::new(), simd => self.characters(simd, value, *column, most))
            }
            Run::Singly => Ok(0),
        }
    }

    #[inline(always)]
    fn numbers<S: Simd>(&mut self, simd: S, layout: &Layout<'_>, most: usize, line_ends: usize) -> Result<usize, Full> {
        if self.bounds.is_none() && layout.fields.iter().any(|(value, _)| matches!(value, Value::Coordinate(_))) {
            return Ok(0);
        }
        let group = layout.numbers();
        let count = match self.single_digits(simd, layout, most.min(BYTE_BATCH / group) * group, line_ends)? {
            0 => self.any_numbers(simd, layout, most.min(BATCH / group) * group, line_ends)?,
            count => count,
        };
        let mut lists = count / group;
        for &(column, length) in layout.lists.iter().filter(|_| count > 0) {
            self.columns.extend(column, std::iter::repeat_n(length as i64, lists), (length as i64, length as i64))?;
            lists *= length;
        }
        Ok(count / group)
    }

    /// Reads whole elements with up to `most` numbers in all, and gives how many numbers.
    #[inline(always)]
    fn single_digits<S: Simd>(
        &mut self,
        simd: S,
        layout: &Layout<'_>,
        most: usize,
        line_ends: usize,
    ) -> Result<usize, Full> {
        let Some(meanings) = layout.digit_meanings() else { return Ok(0) };
        let (text, batch) = (self.cursor.ahead(long_numbers::REACH), &mut self.batches.bytes);
        let count = single_bytes::spaced_digits(simd, text, &meanings, batch, most, line_ends == 1);
        let count = count - count % layout.numbers();
        if count < most.min(FEW_DIGITS) {
            return Ok(0);
        }
        self.take_bytes(layout.fields[0].1, count, 2 * count - 1)
    }

    /// As [`Self::single_digits`].
    #[inline(always)]
    fn any_numbers<S: Simd>(
        &mut self,
        simd: S,
        layout: &Layout<'_>,
        most: usize,
        line_ends: usize,
    ) -> Result<usize, Full> {
        let text = self.cursor.ahead(long_numbers::REACH);
        let short = self.batches.parse_short(simd, text, layout, most, line_ends);
        let Batches { short: shorts, long: longs, by_field, ranges, .. } = &mut *self.batches;
        let (count, used) = if short.0 > 0 { short } else { layout.parse_long(text, &mut longs[..most], line_ends) };
        let to = Destination { columns: self.columns, board: self.bounds, origin: self.origin, by_field, ranges };
        let is_taken = match (count, short.0) {
            (0, _) => false,
            (_, 0) => to.take(layout, &mut longs[..count])?,
            _ => to.take(layout, &mut shorts[..count])?,
        };
        if !is_taken {
            return Ok(0);
        }
        self.cursor.advance(used);
        Ok(count)
    }

    /// Moves `count` values from the batch of bytes to a column, and passes the text that they came from.
    #[inline(always)]
    fn take_bytes(&mut self, column: usize, count: usize, used: usize) -> Result<usize, Full> {
        if let values @ [_, ..] = &self.batches.bytes[..count] {
            self.columns.extend(column, values.iter().map(|&value| value.into()), bounds(values))?;
        }
        self.cursor.advance(used);
        Ok(count)
    }

    /// Stays on the current line.
    #[inline(always)]
    fn characters<S: Simd>(&mut self, simd: S, value: &Value<'_>, column: usize, most: usize) -> Result<usize, Full> {
        let (first, last, zero) = if matches!(value, Value::Digit) { (b'0', b'9', b'0') } else { (b'!', b'~', 0) };
        let text = self.cursor.ahead(1);
        if !text.first().is_some_and(|byte| (first..=last).contains(byte)) {
            return Ok(0);
        }
        if !matches!(value, Value::Code(_)) && text.get(1) != Some(&b' ') {
            let packed = &text[..text.len().min(most).min(BYTE_BATCH)];
            let packed = &packed[..memchr::memchr(b'\n', packed).unwrap_or(packed.len())];
            let (low, high) = bounds(packed);
            if low >= first.into() && high <= last.into() {
                let (count, range) = (packed.len(), (low - i64::from(zero), high - i64::from(zero)));
                self.columns.extend(column, packed.iter().map(|&byte| byte.wrapping_sub(zero).into()), range)?;
                self.cursor.advance(count);
                return Ok(count);
            }
        }
        let (values, most) = (&mut self.batches.bytes, most.min(BYTE_BATCH));
        if let Value::Code(codes) = value
            && (1..=FEW_KEYS).contains(&codes.letters.len())
            && let count @ single_bytes::LANES.. = single_bytes::packed_keys(simd, text, &codes.letters, values, most)
        {
            return self.take_bytes(column, count, count);
        }
        let values = &mut values[..most];
        let (count, used) = match value {
            Value::Code(codes) => spaced(text, values, |byte| codes.small.get(usize::from(byte)).map_or(-1, |&at| at)),
            _ => spaced(text, values, |byte| if (first..=last).contains(&byte) { (byte - zero) as i8 } else { -1 }),
        };
        self.take_bytes(column, count, used)
    }

    /// Adds the visible ASCII characters ahead to a word, and gives their number.
    pub fn visible(&mut self, column: usize) -> Result<usize, Full> {
        let text = self.cursor.ahead(1);
        let count = text.iter().position(|byte| !byte.is_ascii_graphic()).unwrap_or(text.len());
        self.take_text(column, count)
    }

    /// The same for a line, with the spaces between them.
    pub fn printable(&mut self, column: usize) -> Result<usize, Full> {
        const CHUNK: usize = 32;
        let (text, is_printable) = (self.cursor.ahead(1), |byte: &u8| (b' '..=b'~').contains(byte));
        // Without an early exit, the test of a chunk compiles to vector code.
        let is_plain = |chunk: &&[u8]| chunk.iter().fold(true, |all, byte| all & is_printable(byte));
        let plain = CHUNK * text.chunks_exact(CHUNK).take_while(is_plain).count();
        let end = plain + text[plain..].iter().take_while(|byte| is_printable(byte)).count();
        let count = text[..end].trim_ascii_end().len();
        self.take_text(column, count)
    }

    fn take_text(&mut self, column: usize, count: usize) -> Result<usize, Full> {
        let text = self.cursor.ahead(1);
        if count == 0 {
            return Ok(0);
        }
        let bytes = &text[..count];
        self.columns.extend(column, bytes.iter().map(|&byte| byte.into()), bounds(bytes))?;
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
