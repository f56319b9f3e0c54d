//! Reads runs of values that are one byte each, a vector at a time. A byte whose meaning is negative ends a run.
//!
//! Each function fills the start of `values`, and may write further than the count that it gives.

use fearless_simd::{i8x16, i8x32, prelude::*, u8x32};

pub(super) const LANES: usize = 32;

/// Reads up to `most` digits that each have one byte of white space after them.
#[inline(always)]
pub(super) fn spaced_digits<S: Simd>(
    simd: S,
    text: &[u8],
    meanings: &[i8; 16],
    values: &mut [i8],
    most: usize,
    ends_with_line: bool,
) -> usize {
    let meanings = i8x32::block_splat(i8x16::from_slice(simd, meanings));
    let mut count = 0;
    for (pairs, values) in text.chunks_exact(2 * LANES).zip(values.chunks_exact_mut(LANES)) {
        let (digits, gaps) =
            u8x32::from_slice(simd, &pairs[..LANES]).deinterleave(u8x32::from_slice(simd, &pairs[LANES..]));
        let meant = meanings.swizzle_dyn_within_blocks((digits - b'0').min(15));
        meant.store_slice(values);
        let breaks = gaps.simd_eq(b'\n');
        let sound = (meant.simd_ge(0) & (breaks | gaps.simd_eq(b' '))).to_bitmask();
        let stops = !sound | if ends_with_line { breaks.to_bitmask() << 1 } else { 0 };
        if stops as u32 != 0 || (ends_with_line && breaks.any_true()) {
            return most.min(count + stops.trailing_zeros() as usize);
        }
        count += LANES;
        if count >= most {
            return most;
        }
    }
    count
}

/// Reads up to `most` keys with nothing between them, as their indexes. There are at most 128.
#[inline(always)]
pub(super) fn packed_keys<S: Simd>(simd: S, text: &[u8], keys: &[u8], values: &mut [i8], most: usize) -> usize {
    let mut count = 0;
    for (bytes, values) in text.chunks_exact(LANES).zip(values.chunks_exact_mut(LANES)) {
        let (bytes, mut meant) = (u8x32::from_slice(simd, bytes), i8x32::splat(simd, -1));
        for (index, &key) in keys.iter().enumerate().rev() {
            meant = bytes.simd_eq(key).select(i8x32::splat(simd, index as i8), meant);
        }
        meant.store_slice(values);
        let stops = meant.simd_lt(0).to_bitmask();
        if stops != 0 {
            return most.min(count + stops.trailing_zeros() as usize);
        }
        count += LANES;
        if count >= most {
            return most;
        }
    }
    count
}
