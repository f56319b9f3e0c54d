//! What ends a command from outside: a signal, or a time limit that the run itself cannot look at.

use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use signal_hook::{consts, flag};

use super::failure::{Exit, Failure};

/// Gives a flag that is raised where a signal would have ended the process. A second Ctrl-C still does.
pub fn catch_interruptions() -> io::Result<Arc<AtomicBool>> {
    let interrupted = Arc::new(AtomicBool::new(false));
    flag::register_conditional_shutdown(consts::SIGINT, Exit::Interrupted as i32, Arc::clone(&interrupted))?;
    #[cfg(unix)]
    if !ignores_hang_ups() {
        flag::register(consts::SIGHUP, Arc::clone(&interrupted))?;
    }
    for &signal in consts::TERM_SIGNALS {
        flag::register(signal, Arc::clone(&interrupted))?;
    }
    Ok(interrupted)
}

/// As under `nohup`.
#[cfg(unix)]
#[allow(unsafe_code)]
fn ignores_hang_ups() -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only writes the old one there.
    unsafe {
        let mut old: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &raw mut old) == 0 && old.sa_sigaction == libc::SIG_IGN
    }
}

/// Ends the process if it is still held well past the time limit, as when a pipe neither gives nor takes anything.
pub struct Watchdog {
    _held: Sender<()>,
    last_words: Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>,
}

impl Watchdog {
    /// It leaves a run long enough to stop by itself, and so to say where it was.
    pub fn after(time: Duration) -> Self {
        let (_held, dropped) = mpsc::channel();
        let watchdog = Self { _held, last_words: Arc::default() };
        let last_words = Arc::clone(&watchdog.last_words);
        // With no room for a thread, the run's own clock is all there is.
        let _ = std::thread::Builder::new().stack_size(1 << 18).spawn(move || {
            if dropped.recv_timeout(time + time / 2 + Duration::from_millis(250)) == Err(RecvTimeoutError::Timeout) {
                let help = "check that the input ends and the output is read, or allow it more with `--time`";
                let exit = Failure::failed("the time limit was reached").help(help).report();
                last_words.get().inspect(|say| say());
                std::process::exit(exit as i32);
            }
        });
        watchdog
    }

    /// Gives it something to do between its message and the end.
    pub fn before_ending(&self, say: impl Fn() + Send + Sync + 'static) {
        let _ = self.last_words.set(Box::new(say));
    }
}
