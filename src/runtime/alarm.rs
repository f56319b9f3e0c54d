//! Raises a run's lateness from a thread that sleeps until the time is up.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use crate::error::{Fault, no_memory};
use crate::ir::Lateness;
use crate::options::Options;

/// The thread ends once the last clone is dropped.
#[derive(Clone)]
pub(super) struct Alarm {
    _keeps_thread: Sender<()>,
}

impl Alarm {
    /// Each stage's wait starts when that of the one before ends.
    pub fn set(stages: [(Duration, Lateness); 2], lateness: &Arc<AtomicU8>, _: &Options) -> Result<Self, Fault> {
        let (lateness, (sender, dropped)) = (Arc::clone(lateness), mpsc::channel());
        let sleeper = move || {
            for (wait, level) in stages {
                if dropped.recv_timeout(wait) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
                lateness.store(level as u8, Relaxed);
            }
        };
        std::thread::Builder::new().stack_size(1 << 16).spawn(sleeper).map_err(|_| no_memory())?;
        Ok(Alarm { _keeps_thread: sender })
    }
}
