//! Runs someone's program on one input, within limits on its time and its output.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use wait_timeout::ChildExt;

use super::capped::{Capped, MOST_EXCESS};
use super::children::Children;
use super::clock::{Deadline, despite_stops};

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
        let (name, arguments) = self.words.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut running = self.children.spawn(&mut command)?;
        let deadline = Deadline::after(self.timeout);

        let child = &mut running.child;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut stdin, mut stdout), stderr) = pipes.expect("all three streams are piped");
        let input = input.to_owned();
        // A program need not read all of its input, so a failed write is no fault.
        in_background(move || stdin.write_all(input.as_bytes()))?;
        let errors = in_background(move || tail(stderr))?;
        let reading = in_background(move || {
            let mut output = Capped::for_answer_of(answer_length, MOST_EXCESS);
            let _ = io::copy(&mut stdout, &mut output);
            output
        })?;

        let mut output: Option<Capped> = None;
        let ending = loop {
            if let Some(status) = child.wait_timeout(PAUSE)? {
                break Ending::Exited(status);
            }
            output = output.or_else(|| reading.try_recv().ok());
            if output.as_ref().is_some_and(|output| output.overflowed) {
                break Ending::Flooded;
            } else if cancelled() {
                return Ok(None);
            } else if deadline.has_passed() {
                break Ending::TimedOut;
            }
        };
        drop(running);

        let errors = errors.recv_timeout(PIPE_GRACE).unwrap_or_default();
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

fn tail(mut stream: impl Read) -> String {
    let (mut kept, mut block) = (Vec::new(), [0; 8192]);
    while let Ok(length @ 1..) = stream.read(&mut block) {
        kept.extend(&block[..length]);
        kept.drain(..kept.len().saturating_sub(KEPT_ERROR_BYTES));
    }
    String::from_utf8_lossy(&kept).into_owned()
}
