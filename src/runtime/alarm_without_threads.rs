//! Stands for `alarm.rs` in WebAssembly, where the run itself has to read the caller's clock now and then.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::time::Duration;

use crate::diagnostic::Diagnostic;
use crate::error::{ErrorKind, Fault};
use crate::ir::Lateness;
use crate::options::Options;

/// Reading the clock is a call out of WebAssembly, which costs more than a turn of a small loop.
const POLLS_PER_READING: u8 = 32;

#[derive(Clone)]
pub(super) struct Alarm {
    clock: fn() -> Duration,
    /// The stage that is awaited, if any is left, and when its wait began.
    stage: Cell<(usize, Duration)>,
    stages: [(Duration, Lateness); 2],
    lateness: Arc<AtomicU8>,
    polls: Cell<u8>,
}

impl Alarm {
    /// Each stage's wait starts when the end of the one before is noticed.
    pub fn set(stages: [(Duration, Lateness); 2], lateness: &Arc<AtomicU8>, options: &Options) -> Result<Self, Fault> {
        let unmeasurable = || (ErrorKind::Io, Diagnostic::new("in WebAssembly, a time limit needs `Options::clock`"));
        let clock = options.clock.ok_or_else(unmeasurable)?;
        Ok(Alarm { clock, stage: Cell::new((0, clock())), stages, lateness: Arc::clone(lateness), polls: Cell::new(0) })
    }

    #[inline]
    pub fn poll(&self) {
        self.polls.update(|polls| (polls + 1) % POLLS_PER_READING);
        if self.polls.get() == 0 {
            self.read_clock();
        }
    }

    fn read_clock(&self) {
        let ((stage, began), now) = (self.stage.get(), (self.clock)());
        if let Some(&(_, level)) = self.stages.get(stage).filter(|(wait, _)| now.saturating_sub(began) >= *wait) {
            self.lateness.fetch_max(level as u8, Relaxed);
            self.stage.set((stage + 1, now));
        }
    }
}
