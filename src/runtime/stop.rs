//! Why a program stopped early, and how that is worded.

use std::io;

use super::Limits;
use crate::diagnostic::{Diagnostic, Span};
use crate::error::{ErrorKind, Fault, no_memory};
use crate::ints::NoMemory;
use crate::ir::{Failure, MAX_ELEMENTS, Site};

#[derive(Debug)]
pub(crate) enum Stop {
    Failed(Failure, Vec<i64>),
    OutOfTimeIn(Span),
    OverMemoryLimit,
    NoMemory,
    TooLong,
    /// The program, as it is compiled.
    TooLarge,
    Output(io::Error),
    /// The watcher has seen enough.
    Halted,
    /// The compiled program broke one of its own promises.
    Miscompiled(String),
}

impl From<NoMemory> for Stop {
    fn from(_: NoMemory) -> Self {
        Stop::NoMemory
    }
}

impl Stop {
    pub const OUT_OF_TIME: Stop = Stop::Failed(Failure::OutOfTime, Vec::new());

    /// `text` is the captured text.
    pub fn explain(self, sites: &[Site], text: &str, limits: &Limits) -> Fault {
        match self {
            Stop::Failed(Failure::OutOfTime, _) => {
                (ErrorKind::Time, Diagnostic::new("the time limit was reached").help("allow it more with `--time`"))
            }
            Stop::OutOfTimeIn(span) => {
                Stop::Failed(Failure::Site(0), Vec::new()).explain(&[Site::too_long(span)], "", limits)
            }
            Stop::Failed(Failure::Site(site), values) => {
                let site = &sites[site];
                let span = site.span.unwrap_or_else(|| Span::unpacked(values[values.len() - 1]));
                let diagnostic = Diagnostic::at(span, fill_in(&site.message, &values, text));
                (site.kind, Diagnostic { help: site.help.map(str::to_owned), ..diagnostic })
            }
            Stop::OverMemoryLimit => {
                let message = format!("the run needs more than its limit of {} of memory", in_units(limits.memory));
                (ErrorKind::Memory, Diagnostic::new(message).help("allow it more with `--memory`"))
            }
            Stop::NoMemory => no_memory(),
            Stop::TooLong => {
                let message = format!("a list, a kind of mover or a search has grown past {MAX_ELEMENTS} elements");
                (ErrorKind::Memory, Diagnostic::new(message))
            }
            Stop::TooLarge => {
                let mistake = Diagnostic::new("the program is too large once its calls are written out");
                (ErrorKind::Memory, mistake.help("call large functions from fewer places, for instance from one loop"))
            }
            Stop::Output(error) => {
                let kind =
                    if error.kind() == io::ErrorKind::BrokenPipe { ErrorKind::OutputClosed } else { ErrorKind::Io };
                (kind, Diagnostic::new(format!("cannot write the output: {error}")))
            }
            Stop::Miscompiled(what) => internal(&what),
            Stop::Halted | Stop::Failed(Failure::WrongGuess(_) | Failure::Unreachable, _) => {
                internal(&format!("{self:?}"))
            }
        }
    }
}

fn internal(what: &str) -> Fault {
    let help = "this is a fault in gridrules, not in the rule file: please report it with the file and its input";
    (ErrorKind::Run, Diagnostic::new(format!("internal error: {what}")).help(help))
}

fn in_units(bytes: usize) -> String {
    let units = [(30, "GiB"), (20, "MiB"), (10, "KiB")].into_iter();
    let exact = units.into_iter().find(|(shift, _)| bytes > 0 && bytes.trailing_zeros() >= *shift);
    exact.map_or(format!("{bytes} bytes"), |(shift, unit)| format!("{} {unit}", bytes >> shift))
}

fn fill_in(message: &str, values: &[i64], text: &str) -> String {
    let mut pieces = message.split("{}");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for (value, piece) in values.iter().zip(pieces) {
        filled += &format!("{value}{piece}");
    }
    let escaped = |ch: char| if ch.is_control() { ch.escape_default().to_string() } else { ch.to_string() };
    let mut shown: String = text.chars().take(200).map(escaped).collect();
    shown.extend(text.chars().nth(200).map(|_| '…'));
    filled.replace("{text}", &shown)
}
