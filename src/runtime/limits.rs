//! The limits of one run, which its cases share.

use std::time::Instant;

use crate::options::Options;

pub(crate) struct Limits {
    /// In bytes, for each case.
    pub memory: usize,
    deadline: Option<Instant>,
}

impl Limits {
    pub fn starting_now(options: &Options) -> Self {
        let deadline = options.time.and_then(|time| Instant::now().checked_add(time));
        Limits { memory: options.memory_limit(), deadline }
    }

    pub fn is_timed(&self) -> bool {
        self.deadline.is_some()
    }

    pub(super) fn is_time_up(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
