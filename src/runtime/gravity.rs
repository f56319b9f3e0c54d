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
    fn lanes(self) -> (usize, usize) {
        if self.is_vertical { (self.cols, 1) } else { (self.rows, self.stride) }
    }

    fn length(self) -> usize {
        if self.is_vertical { self.rows } else { self.cols }
    }

    /// The index of the cell that values fall toward, and the step away from it, in a lane whose cells are so far apart.
    #[inline(always)]
    fn ground(self, apart: usize) -> (usize, usize) {
        if self.is_toward_end { ((self.length() - 1) * apart, apart.wrapping_neg()) } else { (0, apart) }
    }

    pub fn spare_needed(self) -> usize {
        if self.lanes().0 < 16 { 0 } else { 2 * self.lanes().0.min(WIDEST_STRIP) * (self.length() + WIDEST_STRIP) }
    }

    /// `cells` starts at the board's first cell.
    #[inline(always)]
    pub fn apply<S: Simd>(self, simd: S, cells: &mut [T], spare: &mut [T]) {
        let (lanes, apart) = self.lanes();
        let mut done = 0;
        if !spare.is_empty() && self.length() >= 16 {
            let (strip, spare) = spare.split_at_mut(spare.len() / 2);
            done = if self.fixed == self.floor {
                self.pack_lanes(simd, cells, strip)
            } else {
                self.count_lanes(simd, cells, strip, spare)
            };
        }
        (done..lanes).for_each(|lane| self.settle_lane(&mut cells[lane * apart..]));
    }

    #[inline(never)]
    fn settle_lane(self, lane: &mut [T]) {
        let (mut at, step) = self.ground(if self.is_vertical { self.stride } else { 1 });
        let mut free = at;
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
    fn pack_lanes<S: Simd>(self, simd: S, cells: &mut [T], strip: &mut [T]) -> usize {
        let (lanes, length) = (self.lanes().0, self.length());
        let width = lanes.min(WIDEST_STRIP / size_of::<T>());
        for first in covering(lanes, width) {
            if self.is_vertical {
                transpose(simd, (&cells[first..], self.stride), (strip, length), [length, width]);
            }
            for nth in 0..width {
                let lane = if self.is_vertical {
                    &mut strip[nth * length..]
                } else {
                    &mut cells[(first + nth) * self.stride..]
                };
                if self.is_toward_end {
                    pack_to_end(simd, &mut lane[..length], self.floor)
                } else {
                    pack_to_start(simd, &mut lane[..length], self.floor)
                }
            }
            if self.is_vertical {
                transpose(simd, (strip, length), (&mut cells[first..], self.stride), [width, length]);
            }
        }
        lanes
    }

    /// Gives how many lanes it settled before it came to a strip that it cannot count.
    #[inline(always)]
    fn count_lanes<S: Simd>(self, simd: S, cells: &mut [T], strip: &mut [T], counts: &mut [T]) -> usize {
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
            let (upright, stride) =
                if self.is_vertical { (&mut cells[first..], self.stride) } else { (&mut *strip, width) };
            let Some(lowest) = self.count_stones(simd, (upright, stride), stone, counts) else { return first };
            self.stack_stones(simd, (upright, stride), stone, lowest, counts);
            if !self.is_vertical {
                transpose(simd, (strip, width), (&mut cells[first * self.stride..], self.stride), [length, width]);
            }
        }
        lanes
    }

    /// Notes for each fixed cell how many stones will rest on it, and gives how many will rest on the ground. Gives
    /// none if anything else falls, or a count does not fit.
    #[inline(always)]
    fn count_stones<S: Simd>(
        self,
        simd: S,
        (strip, stride): (&[T], usize),
        stone: T,
        counts: &mut [T],
    ) -> Option<T::Native<S>> {
        let (width, zero) = (T::Native::<S>::LEN, T::Native::<S>::splat(simd, T::truncate(0)));
        let (mut at, step) = Gravity { is_toward_end: !self.is_toward_end, ..self }.ground(stride);
        let (mut count, mut signs) = (zero, zero);
        for noted in counts[..self.length() * width].chunks_exact_mut(width).rev() {
            let values = T::Native::<S>::from_slice(simd, &strip[at..at + width]);
            let (is_stone, is_fixed) = (values.simd_eq(stone), values.simd_eq(self.fixed));
            is_fixed.select(count, zero).store_slice(noted);
            count = is_fixed.select(zero, count) - is_stone.select(!zero, zero);
            signs |= count | (is_stone | is_fixed | values.simd_eq(self.floor)).select(zero, !zero);
            at = at.wrapping_add(step);
        }
        signs.simd_ge(zero).all_true().then_some(count)
    }

    #[inline(always)]
    fn stack_stones<S: Simd>(
        self,
        simd: S,
        (strip, stride): (&mut [T], usize),
        stone: T,
        mut left: T::Native<S>,
        counts: &[T],
    ) {
        let (width, zero) = (T::Native::<S>::LEN, T::Native::<S>::splat(simd, T::truncate(0)));
        let (mut at, step) = self.ground(stride);
        for count in counts[..self.length() * width].chunks_exact(width) {
            let cells = &mut strip[at..at + width];
            let (is_stone, is_fixed) =
                (left.simd_gt(zero), T::Native::<S>::from_slice(simd, cells).simd_eq(self.fixed));
            is_stone.select(zero + stone, is_fixed.select(zero + self.fixed, zero + self.floor)).store_slice(cells);
            left += T::Native::<S>::from_slice(simd, count) + is_stone.select(!zero, zero);
            at = at.wrapping_add(step);
        }
    }
}

#[inline(always)]
fn pack_to_start<S: Simd, T: Element + SimdIntElement>(simd: S, lane: &mut [T], floor: T) {
    let (width, mut at, mut free) = (T::Native::<S>::LEN, 0, 0);
    while let Some(values) = lane.get(at..at + width) {
        let values = T::Native::<S>::from_slice(simd, values);
        let is_solid = values.simd_ne(floor);
        values.compress(is_solid).store_slice(&mut lane[free..free + width]);
        (at, free) = (at + width, free + is_solid.to_bitmask().count_ones() as usize);
    }
    for at in at..lane.len() {
        lane[free] = lane[at];
        free += usize::from(lane[at] != floor);
    }
    lane[free..].fill(floor);
}

#[inline(always)]
fn pack_to_end<S: Simd, T: Element + SimdIntElement>(simd: S, lane: &mut [T], floor: T) {
    let (width, mut end, mut filled) = (T::Native::<S>::LEN, lane.len(), lane.len());
    while let Some(at) = end.checked_sub(width) {
        let values = T::Native::<S>::from_slice(simd, &lane[at..end]).reverse();
        let is_solid = values.simd_ne(floor);
        values.compress(is_solid).reverse().store_slice(&mut lane[filled - width..filled]);
        (end, filled) = (at, filled - is_solid.to_bitmask().count_ones() as usize);
    }
    for at in (0..end).rev() {
        lane[filled - 1] = lane[at];
        filled -= usize::from(lane[at] != floor);
    }
    lane[..filled].fill(floor);
}
