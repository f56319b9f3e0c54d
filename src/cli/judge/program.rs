//! Runs someone's program on one input, within limits on its time and its output.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use wait_timeout::ChildExt;

use super::capped::{Capped, MOST_EXCESS};
use super::children::Children;
use super::clock::{Deadline, despite_stops};
use crate::cli::failure::{Failure, reason};

/// How much of the end of standard error is kept, to show with a crash.
const KEPT_ERROR_BYTES: usize = 2000;
/// How long to wait for the pipes to close once the program has been ended.
const PIPE_GRACE: Duration = Duration::from_secs(2);
/// How often the output, the clock and the hunt are looked at.
const PAUSE: Duration = Duration::from_millis(10);

pub struct Program {
    words: Vec<OsString>,
    timeout: Duration,
    children: Children,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

#[derive(Clone)]
pub struct Finished {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

impl Finished {
    pub fn ended_well(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    pub fn has_answer(&self) -> bool {
        self.ended_well() && !self.output.trim().is_empty()
    }
}

impl Program {
    /// `words` are the program and its arguments; no shell sees them.
    pub fn new(words: Vec<OsString>, timeout: Duration) -> Self {
        Self { words, timeout, children: Children::new() }
    }

    /// Gives `None` if `cancelled` came to hold first. Either way nothing that the program started is left running.
    pub fn run(&self, input: &str, answer_length: usize, cancelled: impl Fn() -> bool) -> io::Result<Option<Finished>> {
        self.capture(input, 2 * answer_length + MOST_EXCESS, false, cancelled)
    }

    /// Like [`Program::run`], for a program that prints as it works: either stream is kept whole, up to `most_bytes`.
    pub fn watch(&self, input: &str, most_bytes: usize, cancelled: impl Fn() -> bool) -> io::Result<Option<Finished>> {
        self.capture(input, most_bytes, true, cancelled)
    }

    /// What to say when it could not be started.
    pub fn cannot_start(&self, error: &io::Error) -> Failure {
        let name = self.words[0].to_string_lossy();
        let failure = Failure::usage(format!("cannot run `{name}`: {}", reason(error)));
        if error.kind() == io::ErrorKind::NotFound && Path::new(&*name).is_file() && !name.contains('/') {
            failure.help(format!("write `./{name}`"))
        } else {
            failure.help("after `--`, give a program and its arguments as separate words: `./a.out`, `python3 main.py`")
        }
    }

    fn capture(
        &self,
        input: &str,
        most_bytes: usize,
        is_watched: bool,
        cancelled: impl Fn() -> bool,
    ) -> io::Result<Option<Finished>> {
        let (name, arguments) = self.words.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if is_watched {
            // What Python has not flushed would be lost when it hangs.
            command.env("PYTHONUNBUFFERED", "1");
        }
        let mut running = self.children.spawn(&mut command)?;
        let deadline = Deadline::after(self.timeout);

        let child = &mut running.child;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut stdin, stdout), stderr) = pipes.expect("all three streams are piped");
        let input = input.to_owned();
        // A program need not read all of its input, so a failed write is no fault.
        in_background(move || stdin.write_all(input.as_bytes()))?;
        let reading_errors = in_background(move || if is_watched { head(stderr, most_bytes) } else { tail(stderr) })?;
        let reading = in_background(move || head(stdout, most_bytes))?;

        let (mut output, mut errors): (Option<Capped>, Option<Capped>) = (None, None);
        let ending = loop {
            if let Some(status) = child.wait_timeout(PAUSE)? {
                break Ending::Exited(status);
            }
            output = output.or_else(|| reading.try_recv().ok());
            errors = errors.or_else(|| reading_errors.try_recv().ok());
            if output.iter().chain(&errors).any(|stream| stream.overflowed) {
                break Ending::Flooded;
            } else if cancelled() {
                return Ok(None);
            } else if deadline.has_passed() {
                break Ending::TimedOut;
            }
        };
        drop(running);

        let errors = errors.or_else(|| despite_stops(|| reading_errors.recv_timeout(PIPE_GRACE)).ok());
        let ending = if errors.as_ref().is_some_and(|errors| errors.overflowed) { Ending::Flooded } else { ending };
        let errors = errors.map(Capped::text).unwrap_or_default();
        Ok(Some(match output.or_else(|| despite_stops(|| reading.recv_timeout(PIPE_GRACE)).ok()) {
            Some(output) if output.overflowed => Finished { ending: Ending::Flooded, output: output.text(), errors },
            Some(output) => Finished { ending, output: output.text(), errors },
            // Something out of reach still holds the output open, so the answer never ended.
            None => Finished { ending: Ending::TimedOut, output: String::new(), errors },
        }))
    }
}

/// The thread is not joined, since a pipe that is held open would block it for good.
fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> io::Result<Receiver<T>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || _ = sender.send(work()))?;
    Ok(receiver)
}

fn head(mut stream: impl Read, most_bytes: usize) -> Capped {
    let mut kept = Capped::for_answer_of(0, most_bytes);
    let _ = io::copy(&mut stream, &mut kept);
    kept
}

fn tail(mut stream: impl Read) -> Capped {
    let (mut kept, mut block) = (Vec::new(), [0; 8192]);
    while let Ok(length @ 1..) = stream.read(&mut block) {
        kept.extend(&block[..length]);
        kept.drain(..kept.len().saturating_sub(KEPT_ERROR_BYTES));
    }
    head(kept.as_slice(), KEPT_ERROR_BYTES)
}
