//! Reads the short rows of a grid or a picture, many at a time, since a run for each would cost more than its values.

use super::Bulk;
use super::layout::BATCH;
use super::tokens::number;
use crate::input::columns::Full;
use crate::input::cursor::is_space;
use crate::input::steps::Value;

/// Longer rows are read sooner as runs.
const MOST_CHARACTERS: usize = 40;
const MOST_NUMBERS: usize = 16;

#[derive(Clone, Copy)]
pub(in crate::input) struct Rows {
    pub column: usize,
    pub length: usize,
    /// The zeros that are stored after each.
    pub frame: usize,
}

impl Bulk<'_, '_> {
    /// Reads up to `most` rows, maybe none, that each end a line and have at most one space after a value. The cursor is
    /// at a value.
    pub fn short_rows(&mut self, value: &Value<'_>, rows: Rows, most: usize) -> Result<usize, Full> {
        let longest = if value.is_character() { MOST_CHARACTERS } else { MOST_NUMBERS };
        match value {
            _ if !(1..=longest).contains(&rows.length) => Ok(0),
            Value::Int => self.rows_of(rows, most, |text| number(text).filter(|&(_, length)| is_space(text[length]))),
            Value::Char => self.rows_of(rows, most, |text| character(text, |byte| byte as i8)),
            Value::Digit => self.rows_of(rows, most, |text| {
                character(text, |byte| if byte.is_ascii_digit() { (byte - b'0') as i8 } else { -1 })
            }),
            Value::Code(codes) if value.is_character() => {
                self.rows_of(rows, most, |text| character(text, |byte| codes.small[usize::from(byte)]))
            }
            Value::Code(_) | Value::Coordinate(_) => Ok(0),
        }
    }

    /// `read` gives the value that a text starts with, and its length.
    #[inline(always)]
    fn rows_of(
        &mut self,
        rows: Rows,
        most: usize,
        read: impl Fn(&[u8]) -> Option<(i64, usize)>,
    ) -> Result<usize, Full> {
        let (text, batch) = (self.cursor.ahead(1), &mut self.batches.long[..BATCH]);
        let (mut count, mut used, mut next, mut range) = (0, 0, 0, (i64::MAX, i64::MIN));
        for row in batch.chunks_exact_mut(rows.length + rows.frame).take(most) {
            let (values, frame) = row.split_at_mut(rows.length);
            let (mut at, mut end, mut wider) = (next, next, range);
            let read_all = values.iter_mut().try_for_each(|slot| {
                let (value, length) = read(text.get(at..).filter(|ahead| !ahead.is_empty())?)?;
                (*slot, end, wider) = (value, at + length, (wider.0.min(value), wider.1.max(value)));
                at = end;
                // As a branch, this does not hold up the next value.
                if text.get(end) == Some(&b' ') {
                    std::hint::cold_path();
                    at += 1;
                }
                Some(())
            });
            if read_all.is_none() || text.get(at) != Some(&b'\n') {
                break;
            }
            frame.iter_mut().for_each(|slot| *slot = 0);
            (count, used, next, range) = (count + 1, end, at + 1, wider);
        }
        if count > 0 {
            self.columns.extend(rows.column, batch[..count * (rows.length + rows.frame)].iter().copied(), range)?;
            self.cursor.advance(used);
        }
        Ok(count)
    }
}

/// A visible character whose meaning is not negative.
#[inline(always)]
fn character(text: &[u8], meaning: impl Fn(u8) -> i8) -> Option<(i64, usize)> {
    let meant = text[0].is_ascii_graphic().then(|| meaning(text[0]))?;
    (meant >= 0).then_some((meant.into(), 1))
}
