//! The limits of one run, which its cases share.
//!
//! An alarm raises a flag when the time is up, so that looking at the clock costs one load.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::time::Duration;

use super::Stop;
use super::alarm::Alarm;
use crate::error::Fault;
use crate::ir::Lateness;
use crate::options::Options;

const MOST_OPERATIONS: usize = 1 << 21;
/// About what the compiler needs at its peak.
const BYTES_PER_OPERATION: usize = 400;
/// A limit on data that is lower than this does not keep an ordinary file from being compiled.
const LEAST_TO_COMPILE: usize = 16 << 20;

#[derive(Clone)]
pub(crate) struct Limits {
    /// In bytes, for each case.
    pub memory: usize,
    /// 0, or a `Lateness`.
    lateness: Arc<AtomicU8>,
    alarm: Option<Alarm>,
}

impl Limits {
    pub fn starting_now(options: &Options) -> Result<Self, Fault> {
        let lateness = Arc::default();
        let alarm = options.time.map(|time| {
            let grace = (time / 16).min(Duration::from_millis(50));
            Alarm::set([(time, Lateness::Due), (grace, Lateness::Overdue)], &lateness, options)
        });
        Ok(Limits { memory: options.memory_limit(), lateness, alarm: alarm.transpose()? })
    }

    pub fn is_timed(&self) -> bool {
        self.alarm.is_some()
    }

    /// For machine code to read.
    pub fn lateness(&self) -> &AtomicU8 {
        &self.lateness
    }

    #[inline]
    pub fn is(&self, level: Lateness) -> bool {
        #[cfg(target_family = "wasm")]
        self.alarm.iter().for_each(Alarm::poll);
        self.lateness.load(Relaxed) >= level as u8
    }

    /// Whether compiling may go on with a program of so many operations.
    pub fn check_size(&self, size: usize) -> Result<(), Stop> {
        match size {
            MOST_OPERATIONS.. => Err(Stop::TooLarge),
            _ if size * BYTES_PER_OPERATION > self.memory.max(LEAST_TO_COMPILE) => Err(Stop::OverMemoryLimit),
            _ => self.check_time(),
        }
    }

    #[inline]
    pub fn check_time(&self) -> Result<(), Stop> {
        if self.is(Lateness::Overdue) { Err(Stop::OUT_OF_TIME) } else { Ok(()) }
    }
}

/// The bytes that a case may still take. They are charged before they are allocated.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub left: usize,
}

impl Budget {
    pub fn charge(&mut self, bytes: usize) -> Result<(), Stop> {
        self.left = self.left.checked_sub(bytes).ok_or(Stop::OverMemoryLimit)?;
        Ok(())
    }

    /// Gives a vector that will go on growing room for so many elements, and for more while the budget allows.
    pub fn make_room_to_grow<T>(&mut self, vec: &mut Vec<T>, length: usize) -> Result<(), Stop> {
        let spare = (vec.capacity() / 2 + 16).min(self.left / 8 / size_of::<T>());
        if length > vec.capacity() { self.make_room(vec, length.max(vec.capacity() + spare)) } else { Ok(()) }
    }

    #[inline]
    pub fn push<T>(&mut self, vec: &mut Vec<T>, value: T) -> Result<(), Stop> {
        if vec.len() == vec.capacity() {
            self.make_room_to_grow(vec, vec.len() + 1)?;
        }
        vec.push(value);
        Ok(())
    }

    /// Gives a vector room for so many elements in all.
    pub fn make_room<T>(&mut self, vec: &mut Vec<T>, length: usize) -> Result<(), Stop> {
        self.charge(length.saturating_sub(vec.capacity()).saturating_mul(size_of::<T>()))?;
        vec.try_reserve_exact(length.saturating_sub(vec.len())).map_err(|_| Stop::NoMemory)
    }
}
