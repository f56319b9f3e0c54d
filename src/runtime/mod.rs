//! What a running program has around it: its buffers, its output, its limits and whoever watches it.
//!
//! Both back ends call the same safe code here, and it never calls back into them.

#[cfg_attr(target_family = "wasm", path = "alarm_without_threads.rs")]
mod alarm;
mod buffers;
mod decimal;
mod explorer;
mod frontier;
mod given;
mod gravity;
mod host;
mod interner;
mod limits;
mod offer;
mod output;
mod rearrange;
mod sort;
mod spare;
mod stop;
mod transpose;
mod turns;
mod watcher;

pub(crate) use buffers::{MAPPED_BYTES, ROOM_FOR_LATER_CASES, Setup, is_address_space_free};
pub(crate) use explorer::Quest;
pub(crate) use given::Given;
use limits::Budget;
pub(crate) use limits::Limits;
pub(crate) use offer::Offer;
pub(crate) use output::Output;
pub(crate) use stop::Stop;
pub(crate) use watcher::Watcher;

use crate::diagnostic::Span;
use crate::ints::Ints;
use crate::ir::{Buf, Failure};

/// Asks for huge pages for the room of a buffer, if that can be done.
pub(crate) type Advice = Option<fn(&mut Ints)>;

/// The memory and surroundings of one case.
pub(crate) struct Machine<'m, 'o, 'w> {
    pub buffers: Vec<Ints>,
    rows: usize,
    cols: usize,
    budget: Budget,
    share: Option<usize>,
    pub limits: &'m Limits,
    /// The outermost loop that is running.
    blamed: Option<Span>,
    /// See `Host::BlameMemory`.
    memory_blame: Option<Buf>,
    output: &'m mut Output<'o>,
    watcher: Option<&'m mut Watcher<'w>>,
    interner: interner::Interner,
    frontiers: Vec<frontier::Frontier>,
    /// The searches of games that are under way.
    explorers: Vec<Option<Box<explorer::Explorer>>>,
    pub advice: Advice,
    spare: spare::Spare,
    results: Vec<i64>,
    /// A failure that a trace has yet to show, with its captured text.
    pending: Option<(Stop, String)>,
}

impl<'m, 'o, 'w> Machine<'m, 'o, 'w> {
    pub fn new(limits: &'m Limits, output: &'m mut Output<'o>, watcher: Option<&'m mut Watcher<'w>>) -> Self {
        if watcher.is_some() {
            output.hold_back();
        }
        Machine {
            buffers: Vec::new(),
            rows: 0,
            cols: 0,
            budget: Budget { left: limits.memory },
            share: None,
            limits,
            blamed: None,
            memory_blame: None,
            output,
            watcher,
            interner: Default::default(),
            frontiers: Vec::new(),
            explorers: Vec::new(),
            advice: None,
            spare: Default::default(),
            results: Vec::new(),
            pending: None,
        }
    }

    /// The buffers, for the next case to take over, unless they would count for much beside its own.
    fn take_buffers(&mut self) -> Vec<Ints> {
        let buffers = std::mem::take(&mut self.buffers);
        if self.budget.left >= self.limits.memory / 4 * 3 { buffers } else { Vec::new() }
    }

    /// How the case ended, the results that it reported, and its spare buffers.
    pub fn finish(mut self, outcome: Result<(), Stop>) -> (Result<(), Stop>, Vec<i64>, Vec<Ints>) {
        let site = self.memory_blame.and_then(|buf| self.buffers.get(buf.0)?.get(0)).filter(|&site| site > 0);
        let spare = self.take_buffers();
        let outcome = match self.pending.take() {
            Some((stop, text)) => {
                self.output.capture();
                self.output.write_text(&text);
                Err(stop)
            }
            None => outcome.map_err(|stop| match (stop, self.blamed) {
                (Stop::Failed(Failure::OutOfTime, _), Some(span)) => Stop::OutOfTimeIn(span),
                (Stop::OverMemoryLimit | Stop::TooLong, _) if let Some(site) = site => {
                    Stop::Failed(Failure::Site(site as usize - 1), Vec::new())
                }
                (stop, _) => stop,
            }),
        };
        if let (Err(stop), Some(watcher)) = (&outcome, self.watcher)
            && !matches!(stop, Stop::Halted | Stop::Failed(Failure::WrongGuess(_), _))
        {
            watcher.show_unexpected_end(self.output.take_held());
        }
        (outcome, self.results, spare)
    }
}
