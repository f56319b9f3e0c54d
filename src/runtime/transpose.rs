//! Exchanges the rows and columns of a rectangle, a square of vectors at a time.

use fearless_simd::prelude::*;

use crate::ints::Element;

/// A vector of 16 bytes. Wider ones cost more to interleave than they gain.
type Block<S, T> = <<T as SimdIntElement>::Native<S> as SimdBase<S>>::Block;

/// Where runs of `width` start so as to cover `length`, which is no less. The last may overlap the one before.
#[inline(always)]
pub(super) fn covering(length: usize, width: usize) -> impl Iterator<Item = usize> {
    (0..length.div_ceil(width)).map(move |nth| (nth * width).min(length - width))
}

/// Each slice starts at its rectangle's corner, and comes with the distance between its rows. The size is that of `from`.
#[inline(always)]
pub(super) fn transpose<S: Simd, T: Element + SimdIntElement>(
    simd: S,
    (from, from_stride): (&[T], usize),
    (to, to_stride): (&mut [T], usize),
    [rows, cols]: [usize; 2],
) {
    let side = Block::<S, T>::LEN;
    if rows.min(cols) < side {
        for col in 0..cols {
            for (row, cell) in to[col * to_stride..][..rows].iter_mut().enumerate() {
                *cell = from[row * from_stride + col];
            }
        }
        return;
    }
    for row in covering(rows, side) {
        for col in covering(cols, side) {
            let (from, to) = (&from[row * from_stride + col..], &mut to[col * to_stride + row..]);
            transpose_square(simd, (from, from_stride), (to, to_stride));
        }
    }
}

#[inline(always)]
fn transpose_square<S: Simd, T: Element + SimdIntElement>(
    simd: S,
    (from, from_stride): (&[T], usize),
    (to, to_stride): (&mut [T], usize),
) {
    let side = Block::<S, T>::LEN;
    let mut lines = [Block::<S, T>::splat(simd, T::truncate(0)); 16];
    for (row, line) in lines[..side].iter_mut().enumerate() {
        *line = SimdBase::from_slice(simd, &from[row * from_stride..][..side]);
    }
    // Each round moves one bit of an element's row into its column, and one of its column into its row.
    for _ in 0..side.ilog2() {
        let before = lines;
        for row in 0..side / 2 {
            (lines[2 * row], lines[2 * row + 1]) = before[row].interleave(before[row + side / 2]);
        }
    }
    for (row, line) in lines[..side].iter().enumerate() {
        line.store_slice(&mut to[row * to_stride..][..side]);
    }
}

/// Turns the square at the start of `cells` a quarter clockwise. `spare` has room for it.
#[inline(always)]
pub(super) fn rotate<S: Simd, T: Element + SimdIntElement>(
    simd: S,
    (cells, stride): (&mut [T], usize),
    side: usize,
    spare: &mut [T],
) {
    for (row, copy) in spare.chunks_exact_mut(side).take(side).enumerate() {
        copy.copy_from_slice(&cells[(side - 1 - row) * stride..][..side]);
    }
    transpose(simd, (spare, side), (cells, stride), [side, side]);
}
