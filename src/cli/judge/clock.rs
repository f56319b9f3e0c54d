//! A clock that stands still while this process does, as between Ctrl-Z and `fg`.
//!
//! A thread looks at it often, so a long gap between two looks was a stop. Unlike a handler of `SIGCONT`, that cannot
//! come too late for a thread that wakes first.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const BEAT: Duration = Duration::from_millis(20);
/// No more than this of a gap is counted.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// A shorter loss of time is put down to a busy machine.
const SHORTEST_STOP: Duration = Duration::from_secs(1);

/// The last look, and the time counted until then.
static CLOCK: LazyLock<Mutex<(Instant, Duration)>> = LazyLock::new(|| {
    // With no room for the thread the clock may run slow, which blames nobody.
    let _ = thread::Builder::new().stack_size(1 << 16).spawn(|| {
        loop {
            thread::sleep(BEAT);
            now();
        }
    });
    Mutex::new((Instant::now(), Duration::ZERO))
});

fn now() -> Duration {
    let mut clock = CLOCK.lock().unwrap_or_else(PoisonError::into_inner);
    let ((last_look, counted), look) = (*clock, Instant::now());
    *clock = (look, counted + (look - last_look).min(LONGEST_GAP));
    clock.1
}

#[derive(Clone, Copy)]
pub struct Deadline(Duration);

impl Deadline {
    pub fn after(time: Duration) -> Self {
        Self(now().saturating_add(time))
    }

    pub fn left(self) -> Duration {
        self.0.saturating_sub(now())
    }

    pub fn has_passed(self) -> bool {
        self.left().is_zero()
    }
}

/// For work that has time limits by the wall clock: if it failed across a stop, it is done once more.
pub fn despite_stops<T, E>(work: impl Fn() -> Result<T, E>) -> Result<T, E> {
    let (counted, start) = (now(), Instant::now());
    work().or_else(|error| if start.elapsed() < now() - counted + SHORTEST_STOP { Err(error) } else { work() })
}
