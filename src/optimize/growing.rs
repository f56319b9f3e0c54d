//! Widens a range that keeps growing, so that the analysis in `ranges` comes to an end.

use super::guess::{MEDIUM, SMALL};
use super::interval::Interval;
use crate::ir::MAX_ELEMENTS;

/// Where a range that keeps growing is moved out to. They are symmetric, so that a width's least value stays free.
pub(super) const THRESHOLDS: [i64; 8] = [1, 127, SMALL, 32_767, MEDIUM, MAX_ELEMENTS, i32::MAX as i64, i64::MAX];

/// After this many runs, whatever still grows is given up on.
const PATIENCE: usize = 30;

/// A range that can only grow, and soon stops.
#[derive(Clone, Copy, Default)]
pub(super) struct Growing {
    pub range: Option<Interval>,
    times: usize,
    last_run: usize,
}

impl Growing {
    pub fn starting_at(range: Option<Interval>) -> Self {
        Growing { range, ..Growing::default() }
    }

    /// Gives whether it grew. It follows the first few changes exactly.
    pub fn take_in(&mut self, more: Interval, run: usize, thresholds: impl Fn(usize) -> &'static [i64]) -> bool {
        let Some(old) = self.range.replace(more) else { return true };
        let mut new = old.join(more);
        if new != old {
            self.times += usize::from(std::mem::replace(&mut self.last_run, run) != run);
            let thresholds = if run > PATIENCE { &[i64::MAX] } else { thresholds(self.times) };
            let beyond = |magnitude: i64| thresholds.iter().copied().find(|&threshold| threshold >= magnitude);
            if new.high > old.high && new.high > 0 {
                new.high = beyond(new.high).unwrap_or(new.high);
            }
            if !thresholds.is_empty() {
                if new.high > old.high {
                    new.high = new.high.max(0);
                }
                if new.low < old.low {
                    new.low = if new.low >= 0 {
                        0
                    } else {
                        beyond(new.low.saturating_neg()).filter(|&far| far < i64::MAX).map_or(i64::MIN, |far| -far)
                    };
                }
            }
        }
        self.range = Some(new);
        new != old
    }
}
