//! Lets the values of a grid fall toward one side. A *lane* is a row or column along which they fall.
//!
//! Vectors help in two ways. Where every value that falls is the same, only their number between fixed cells matters,
//! and many lanes are counted side by side. Where nothing is fixed, each lane is packed a vector at a time. A strip of
//! lanes that lies the wrong way for either is transposed and back.

use fearless_simd::prelude::*;

use super::transpose::{covering, transpose};
use crate::ints::Element;

/// The most lanes in a strip, which is as many as the widest vector has elements.
const WIDEST_STRIP: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Gravity<T> {
    pub rows: usize,
    pub cols: usize,
    pub stride: usize,
    pub is_vertical: bool,
    /// Whether values fall toward the last row or column.
    pub is_toward_end: bool,
    pub floor: T,
    /// The same as `floor` if nothing is fixed.
    pub fixed: T,
}

impl<T: Element + SimdIntElement> Gravity<T> {
    /// The number of lanes, and the distance between their starts.
    fn lanes(&self) -> (usize, usize) {
        if self.is_vertical { (self.cols, 1) } else { (self.rows, self.stride) }
    }

    fn length(&self) -> usize {
        if self.is_vertical { self.rows } else { self.cols }
    }

    /// The place in a lane that is so far from the side that values fall toward.
    #[inline(always)]
    fn place(&self, height: usize) -> usize {
        if self.is_toward_end { self.length() - 1 - height } else { height }
    }

    pub fn spare_needed(&self) -> usize {
        if self.lanes().0 < 16 { 0 } else { 2 * self.lanes().0.min(WIDEST_STRIP) * (self.length() + WIDEST_STRIP) }
    }

    /// `cells` starts at the board's first cell.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, cells: &mut [T], spare: &mut [T]) {
        let (lanes, apart) = self.lanes();
        let mut done = 0;
        if !spare.is_empty() && self.length() >= 16 {
            let (strip, spare) = spare.split_at_mut(spare.len() / 2);
            done = if self.fixed == self.floor {
                self.pack_lanes(simd, cells, strip, spare)
            } else {
                self.count_lanes(simd, cells, strip, spare)
            };
        }
        (done..lanes).for_each(|lane| self.settle_lane(&mut cells[lane * apart..]));
    }

    #[inline(never)]
    fn settle_lane(&self, lane: &mut [T]) {
        let step = if self.is_vertical { self.stride } else { 1 };
        let mut at = self.place(0) * step;
        let (mut free, step) = (at, if self.is_toward_end { step.wrapping_neg() } else { step });
        for _ in 0..self.length() {
            let value = std::mem::replace(&mut lane[at], self.floor);
            let is_solid = value != self.floor;
            free = std::hint::select_unpredictable(is_solid & (value == self.fixed), at, free);
            lane[free] = value;
            free = free.wrapping_add(std::hint::select_unpredictable(is_solid, step, 0));
            at = at.wrapping_add(step);
        }
    }

    /// Gives how many lanes it settled.
    #[inline(always)]
    fn pack_lanes<S: Simd>(&self, simd: S, cells: &mut [T], strip: &mut [T], spare: &mut [T]) -> usize {
        let (lanes, length) = (self.lanes().0, self.length());
        let width = lanes.min(WIDEST_STRIP / size_of::<T>());
        for first in covering(lanes, width) {
            if self.is_vertical {
                transpose(simd, (&cells[first..], self.stride), (strip, length), [length, width]);
            }
            for nth in 0..width {
                let lane = if self.is_vertical { &mut strip[nth * length..] } else { &mut cells[(first + nth) * self.stride..] };
                self.pack(simd, &mut lane[..length], spare);
            }
            if self.is_vertical {
                transpose(simd, (strip, length), (&mut cells[first..], self.stride), [width, length]);
            }
        }
        lanes
    }

    #[inline(always)]
    fn pack<S: Simd>(&self, simd: S, lane: &mut [T], packed: &mut [T]) {
        let width = T::Native::<S>::LEN;
        let (mut chunks, mut count) = (lane.chunks_exact(width), 0);
        for chunk in &mut chunks {
            let values = T::Native::<S>::from_slice(simd, chunk);
            let is_solid = values.simd_ne(self.floor);
            values.compress(is_solid).store_slice(&mut packed[count..][..width]);
            count += is_solid.to_bitmask().count_ones() as usize;
        }
        for &value in chunks.remainder() {
            packed[count] = value;
            count += usize::from(value != self.floor);
        }
        let (solid, empty) = if self.is_toward_end {
            let (empty, solid) = lane.split_at_mut(lane.len() - count);
            (solid, empty)
        } else {
            lane.split_at_mut(count)
        };
        solid.copy_from_slice(&packed[..count]);
        empty.fill(self.floor);
    }

    /// Gives how many lanes it settled before it came to a strip that it cannot count.
    #[inline(always)]
    fn count_lanes<S: Simd>(&self, simd: S, cells: &mut [T], strip: &mut [T], counts: &mut [T]) -> usize {
        let (lanes, length, width) = (self.lanes().0, self.length(), T::Native::<S>::LEN);
        if lanes < width {
            return 0;
        }
        let mut values = cells.chunks(self.stride).take(self.rows).flat_map(|row| &row[..self.cols]);
        let Some(&stone) = values.find(|&&value| value != self.floor && value != self.fixed) else { return lanes };
        for first in covering(lanes, width) {
            if !self.is_vertical {
                transpose(simd, (&cells[first * self.stride..], self.stride), (strip, width), [width, length]);
            }
            let (upright, stride) = if self.is_vertical { (&mut cells[first..], self.stride) } else { (&mut *strip, width) };
            if !self.count_stones(simd, (upright, stride), stone, counts) {
                return first;
            }
            self.stack_stones(simd, (upright, stride), stone, counts);
            if !self.is_vertical {
                transpose(simd, (strip, width), (&mut cells[first * self.stride..], self.stride), [length, width]);
            }
        }
        lanes
    }

    /// Notes for each cell how many stones there are from it up to the next fixed cell. Gives false if anything else
    /// falls, or a count does not fit.
    #[inline(always)]
    fn count_stones<S: Simd>(&self, simd: S, (strip, stride): (&[T], usize), stone: T, counts: &mut [T]) -> bool {
        let (width, zero) = (T::Native::<S>::LEN, T::Native::<S>::splat(simd, T::truncate(0)));
        let (mut count, mut signs) = (zero, zero);
        for (height, noted) in counts.chunks_exact_mut(width).take(self.length()).enumerate().rev() {
            let values = T::Native::<S>::from_slice(simd, &strip[self.place(height) * stride..][..width]);
            let (is_stone, is_fixed) = (values.simd_eq(stone), values.simd_eq(self.fixed));
            count = is_fixed.select(zero, count + is_stone.select(zero + T::truncate(1), zero));
            signs |= count | (is_stone | is_fixed | values.simd_eq(self.floor)).select(zero, !zero);
            count.store_slice(noted);
        }
        signs.simd_ge(zero).all_true()
    }

    #[inline(always)]
    fn stack_stones<S: Simd>(&self, simd: S, (strip, stride): (&mut [T], usize), stone: T, counts: &[T]) {
        let (width, zero) = (T::Native::<S>::LEN, T::Native::<S>::splat(simd, T::truncate(0)));
        let (mut left, mut is_grounded) = (zero, zero.simd_eq(zero));
        for (height, count) in counts.chunks_exact(width).take(self.length()).enumerate() {
            let cells = &mut strip[self.place(height) * stride..][..width];
            let is_fixed = T::Native::<S>::from_slice(simd, cells).simd_eq(self.fixed);
            // No stones are left over when a fixed cell comes.
            left += is_grounded.select(T::Native::<S>::from_slice(simd, count), zero);
            let is_stone = left.simd_gt(zero);
            left -= is_stone.select(zero + T::truncate(1), zero);
            is_stone.select(zero + stone, is_fixed.select(zero + self.fixed, zero + self.floor)).store_slice(cells);
            is_grounded = is_fixed;
        }
    }
}
