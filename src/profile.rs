//! Finds where a run's time goes. The run keeps what it is doing in one cell of memory, and a thread samples that.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use crate::diagnostic::Span;

const BETWEEN_SAMPLES: Duration = Duration::from_micros(500);

/// What a run spends time on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Activity {
    /// Checking the rule file and making code of it.
    Compiling,
    /// Reading the input, or waiting for it.
    Reading,
    /// Setting up each case's memory, and writing the last of the output.
    Other,
    /// The line of the rule file with this number, from 1, and what it calls in the prelude.
    Line(usize),
}

impl Activity {
    const LINELESS: [Activity; 3] = [Activity::Compiling, Activity::Reading, Activity::Other];

    /// What stands for it in a `Gauge`.
    pub(crate) fn code(self) -> u32 {
        match self {
            Activity::Compiling => 0,
            Activity::Reading => 1,
            Activity::Other => 2,
            Activity::Line(number) => number as u32 + 2,
        }
    }

    fn of_code(code: u32) -> Self {
        Self::LINELESS.get(code as usize).copied().unwrap_or_else(|| Activity::Line(code as usize - 2))
    }
}

/// Holds the code of the present activity.
pub(crate) type Gauge = Arc<AtomicU32>;

/// Samples one call of [`Rules::profile`](crate::Rules::profile). Its clones share the samples.
#[derive(Clone, Debug)]
pub struct Profiler {
    gauge: Gauge,
    times: Arc<Mutex<BTreeMap<Activity, Duration>>>,
}

impl Profiler {
    /// Starts a thread, which samples until the last clone is dropped. The time before the run counts as compiling.
    pub fn start() -> io::Result<Self> {
        let profiler = Profiler { gauge: Arc::new(Activity::Compiling.code().into()), times: Arc::default() };
        let (gauge, times, mut last) = (Arc::clone(&profiler.gauge), Arc::downgrade(&profiler.times), Instant::now());
        thread::Builder::new().stack_size(1 << 16).spawn(move || {
            loop {
                thread::sleep(BETWEEN_SAMPLES);
                let (Some(times), now) = (times.upgrade(), Instant::now()) else { return };
                let activity = Activity::of_code(gauge.load(Relaxed));
                *times.lock().unwrap_or_else(PoisonError::into_inner).entry(activity).or_default() += now - last;
                last = now;
            }
        })?;
        Ok(profiler)
    }

    /// The time so far of each activity that has been sampled, longest first. It may be asked during the run.
    pub fn times(&self) -> Vec<(Activity, Duration)> {
        let mut times = Vec::from_iter(self.times.lock().unwrap_or_else(PoisonError::into_inner).clone());
        times.sort_by_key(|&(_, time)| std::cmp::Reverse(time));
        times
    }
}

/// A profiler as the run of one rule file sees it.
pub(crate) struct Probe {
    pub gauge: Gauge,
    line_starts: Vec<usize>,
}

impl Probe {
    pub fn new(profiler: &Profiler, source: &str) -> Self {
        let line_starts = [0].into_iter().chain(source.match_indices('\n').map(|(end, _)| end + 1)).collect();
        Probe { gauge: Arc::clone(&profiler.gauge), line_starts }
    }

    pub fn note(&self, activity: Activity) {
        self.gauge.store(activity.code(), Relaxed);
    }

    /// None for code that stands nowhere in the file.
    pub fn line_of(&self, span: Span) -> Option<usize> {
        (span != Span::default()).then(|| self.line_starts.partition_point(|&start| start <= span.start))
    }
}
