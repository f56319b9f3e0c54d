//! Holds the values of a run between their text and their columns, and checks them there.

use fearless_simd::Simd;

use super::layout::{BATCH, BYTE_BATCH, Layout};
use super::short_numbers::ShortNumbers;
use crate::input::columns::{Columns, Full};
use crate::input::steps::Value;
use crate::ints::{Element, extremes};

/// Where values wait on their way to the columns.
pub(in crate::input) struct Batches {
    pub(super) bytes: Vec<i8>,
    parser: ShortNumbers,
    pub short: Vec<i32>,
    pub long: Vec<i64>,
    /// The numbers of some records, field by field, and the range of each field.
    pub by_field: Vec<i64>,
    pub ranges: Vec<(i64, i64)>,
    /// Those of some words, end to end.
    pub letters: Vec<u8>,
}

impl Default for Batches {
    fn default() -> Self {
        Batches {
            bytes: vec![0; BYTE_BATCH],
            parser: ShortNumbers::new(BATCH),
            short: vec![0; BATCH],
            long: vec![0; BATCH],
            by_field: vec![0; BATCH],
            ranges: Vec::new(),
            letters: Vec::new(),
        }
    }
}

impl Batches {
    /// As [`Layout::parse_long`], for up to `most` short numbers.
    #[inline(always)]
    pub(super) fn parse_short<S: Simd>(
        &mut self,
        simd: S,
        text: &[u8],
        layout: &Layout<'_>,
        most: usize,
        line_ends: usize,
    ) -> (usize, usize) {
        let (batch, group) = (&mut self.short[..most], layout.numbers());
        if !layout.has_literals() {
            return self.parser.parse(simd, text, batch, group, line_ends);
        }
        let (count, end) = layout.parse_long(text, &mut self.long[..group], line_ends);
        if count == 0 || layout.has_numeric_literal || (line_ends == 1 && text[end] == b'\n') {
            return (0, 0);
        }
        // Where the records are laid out in several ways, each would be a run of its own.
        match self.parser.parse_records(simd, text, batch, group, end + 1) {
            (count, _) if count < most.min(8 * group) => (0, 0),
            parsed => parsed,
        }
    }
}

#[inline(always)]
pub(super) fn bounds<T: Ord + Copy + Into<i64>>(values: &[T]) -> (i64, i64) {
    let (low, high) = extremes(values);
    (low.into(), high.into())
}

/// Where numbers go, and what they must keep to.
pub(super) struct Destination<'d> {
    pub columns: &'d mut Columns,
    pub board: Option<super::Bounds>,
    pub origin: i64,
    pub by_field: &'d mut [i64],
    pub ranges: &'d mut Vec<(i64, i64)>,
}

impl Destination<'_> {
    /// Adds all the numbers, or else none because one is not allowed.
    #[inline(always)]
    pub fn take<T: Element + Into<i64>>(self, layout: &Layout<'_>, batch: &mut [T]) -> Result<bool, Full> {
        let (stride, records) = (layout.fields.len(), batch.len() / layout.fields.len());
        let by_field = if stride == 1 {
            batch
        } else {
            let by_field = &mut bytemuck::cast_slice_mut(self.by_field)[..batch.len()];
            for (field, values) in by_field.chunks_exact_mut(records).enumerate() {
                values.iter_mut().zip(batch.chunks_exact(stride)).for_each(|(value, record)| *value = record[field]);
            }
            by_field
        };
        self.ranges.clear();
        for ((value, _), values) in layout.fields.iter().zip(by_field.chunks_exact_mut(records)) {
            if let Value::Code(codes) = value {
                values.iter_mut().for_each(|value| *value = T::truncate(codes.index(value.widen()).unwrap_or(-1)));
            }
            let (low, high) = bounds(values);
            let is_allowed = match (value, self.board) {
                (Value::Code(_), _) => low >= 0,
                (Value::Coordinate(axis), Some(board)) => {
                    board[*axis].is_none_or(|length| low >= self.origin && high - self.origin < length as i64)
                }
                _ => true,
            };
            if !is_allowed {
                return Ok(false);
            }
            self.ranges.push((low, high));
        }
        for ((&(_, column), values), &range) in
            layout.fields.iter().zip(by_field.chunks_exact(records)).zip(&*self.ranges)
        {
            self.columns.extend(column, values.iter().map(|value| value.widen()), range)?;
        }
        Ok(true)
    }
}
