//! Serves the requests that permute the values of a grid, with the widest vectors that the processor has.

use fearless_simd::{Level, SimdIntElement, dispatch};

use super::gravity::Gravity;
use super::spare::Spare;
use super::transpose::rotate;
use super::{Budget, Machine, Stop};
use crate::input::Framed;
use crate::ints::{Element, with_vec};
use crate::ir::Buf;

impl Machine<'_, '_, '_> {
    pub(super) fn fall(&mut self, grid: Buf, toward: [i64; 2], floor: i64, fixed: i64) -> Result<(), Stop> {
        let size = [self.rows, self.cols];
        with_vec!(&mut self.buffers[grid.0], cells => fall(Level::new(), cells, size, toward, [floor, fixed], (&mut self.spare, &mut self.budget)))
    }

    pub(super) fn rotate(&mut self, grid: Buf, corner: usize, side: usize) -> Result<(), Stop> {
        let stride = Framed(self.rows, self.cols).stride();
        with_vec!(&mut self.buffers[grid.0], cells => {
            let spare = self.spare.room(side * side, &mut self.budget)?;
            dispatch!(Level::new(), simd => rotate(simd, (&mut cells[corner..], stride), side, spare));
        });
        Ok(())
    }
}

fn fall<T: Element + SimdIntElement>(
    level: Level,
    framed: &mut [T],
    [rows, cols]: [usize; 2],
    [down, right]: [i64; 2],
    [floor, fixed]: [i64; 2],
    (spare, budget): (&mut Spare, &mut Budget),
) -> Result<(), Stop> {
    // No cell holds a value that is too wide for the grid.
    let narrowed = |value: i64| Some(T::truncate(value)).filter(|narrow| narrow.widen() == value);
    let Some(floor) = narrowed(floor) else { return Ok(()) };
    let (fixed, stride) = (narrowed(fixed).unwrap_or(floor), Framed(rows, cols).stride());
    let gravity = Gravity { rows, cols, stride, is_vertical: down != 0, is_toward_end: down + right > 0, floor, fixed };
    let spare = spare.room(gravity.spare_needed(), budget)?;
    dispatch!(level, simd => gravity.apply(simd, &mut framed[Framed(rows, cols).index(0, 0)..], spare));
    Ok(())
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::*;

    const FLOOR: i64 = 3;
    const FIXED: i64 = -2;

    /// Moves each value one cell at a time.
    fn model(cells: &mut [i64], [rows, cols]: [usize; 2], [down, right]: [i64; 2], fixed: i64) {
        let index = |row: i64, col: i64| (row as usize + 1) * (cols + 2) + col as usize + 1;
        let mut places: Vec<_> = (0..rows as i64).flat_map(|row| (0..cols as i64).map(move |col| (row, col))).collect();
        if down + right > 0 {
            places.reverse();
        }
        for (mut row, mut col) in places {
            while ![FLOOR, fixed].contains(&cells[index(row, col)])
                && (0..rows as i64).contains(&(row + down))
                && (0..cols as i64).contains(&(col + right))
                && cells[index(row + down, col + right)] == FLOOR
            {
                cells.swap(index(row, col), index(row + down, col + right));
                (row, col) = (row + down, col + right);
            }
        }
    }

    fn falls_like_the_model<T: Element + SimdIntElement>() {
        let mut random = ChaCha8Rng::seed_from_u64(size_of::<T>() as u64);
        let mut pick = |choices: &[i64]| choices[random.next_u32() as usize % choices.len()];
        for _ in 0..120 {
            let size = [pick(&[1, 5, 16, 17, 33, 70, 170]) as usize, pick(&[1, 5, 16, 19, 32, 67, 150]) as usize];
            let palettes: [&[i64]; 4] =
                [&[FLOOR, FLOOR, FIXED, 7], &[FLOOR, 7, 7, 7, 7, 7, 7, 7], &[FLOOR, FIXED, 0, 1, 7], &[FLOOR, FIXED]];
            let palette = palettes[pick(&[0, 0, 1, 2, 3]) as usize];
            let mut expected: Vec<_> = (0..(size[0] + 2) * (size[1] + 2)).map(|_| pick(palette)).collect();
            // Whole rows that are full or empty, at both ends.
            let (cells, band) = (expected.len(), expected.len() / pick(&[3, 10, 1000]) as usize);
            expected[..band].fill(pick(&[FLOOR, 7]));
            expected[cells - band..].fill(pick(&[FLOOR, 7]));
            // A value of another kind, which is met only in a late strip.
            expected[(size[0] + 1) * (size[1] + 2) - 2] = pick(&[FLOOR, FLOOR, 9]);
            let before: Vec<T> = expected.iter().map(|&value| T::truncate(value)).collect();
            let toward = [[-1, 0], [1, 0], [0, -1], [0, 1]][pick(&[0, 1, 2, 3]) as usize];
            let fixed = pick(&[FIXED, FIXED, FLOOR, 7 + (1 << 32)]);
            model(&mut expected, size, toward, fixed);
            for level in [Level::baseline(), Level::new()] {
                let mut cells = before.clone();
                let room = (&mut Spare::default(), &mut Budget { left: usize::MAX });
                fall(level, &mut cells, size, toward, [FLOOR, fixed], room).unwrap();
                let cells: Vec<_> = cells.into_iter().map(Element::widen).collect();
                assert!(cells == expected, "{size:?} {toward:?} {fixed}");
            }
        }
    }

    #[test]
    fn values_of_every_width_fall_as_far_as_they_can() {
        falls_like_the_model::<i8>();
        falls_like_the_model::<i16>();
        falls_like_the_model::<i32>();
        falls_like_the_model::<i64>();
    }

    fn rotates_clockwise<T: Element + SimdIntElement>() {
        const STRIDE: usize = 41;
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for side in 1..STRIDE {
            let before: Vec<T> = (0..STRIDE * STRIDE).map(|_| T::truncate(random.next_u64() as i64)).collect();
            let mut cells = before.clone();
            dispatch!(Level::new(), simd => rotate(simd, (&mut cells, STRIDE), side, &mut before.clone()));
            for (index, &cell) in cells.iter().enumerate() {
                let (row, col) = (index / STRIDE, index % STRIDE);
                assert!(cell == before[if row.max(col) < side { (side - 1 - col) * STRIDE + row } else { index }]);
            }
        }
    }

    #[test]
    fn squares_of_every_width_turn_and_leave_the_rest() {
        rotates_clockwise::<i8>();
        rotates_clockwise::<i16>();
        rotates_clockwise::<i32>();
        rotates_clockwise::<i64>();
    }
}
