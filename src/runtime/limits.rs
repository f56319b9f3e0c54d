//! The limits of one run, which its cases share.

use std::time::Instant;

use crate::options::Options;

pub(crate) struct Limits {
    /// In bytes, for each case.
    pub memory: usize,
    deadline: Option<Instant>,
    /// How many more times the program may look at the clock. Unlike time, this runs out alike on every machine.
    pub ticks: Option<u64>,
}

impl Limits {
    pub fn starting_now(options: &Options) -> Self {
        let deadline = options.time.and_then(|time| Instant::now().checked_add(time));
        Limits { memory: options.memory_limit(), deadline, ticks: None }
    }

    pub fn is_timed(&self) -> bool {
        self.deadline.is_some() || self.ticks.is_some()
    }

    pub(super) fn is_time_up(&mut self) -> bool {
        self.ticks = self.ticks.map(|ticks| ticks.saturating_sub(1));
        self.ticks == Some(0) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
