//! Looks for an input on which a program and a rule file differ, and shrinks it.

use std::collections::{HashMap, HashSet};
use std::io;
use std::mem::discriminant;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use gridrules::{Backend, ErrorKind, Options, Rules, Size};
use xxhash_rust::xxh3::xxh3_64;

use super::compare::Comparison;
use super::program::{Ending, Finished, Program};

/// Interpreting a short input for this long costs less than a few compilations would.
const INTERPRETER_TRIAL: Duration = Duration::from_millis(10);
const SHORT_INPUT_BYTES: usize = 1000;
/// The rule file's own limit on one input.
const RULES_TIME_LIMIT: Duration = Duration::from_secs(30);
const SHRINK_TIME_LIMIT: Duration = Duration::from_secs(30);

pub struct Hunt<'a> {
    pub rules: &'a Rules,
    pub program: &'a Program,
    pub comparison: Comparison,
    pub seed: u64,
    pub runs: u64,
    pub jobs: usize,
    pub deadline: Option<Instant>,
    pub interrupted: &'a AtomicBool,
}

/// An input on which something went wrong.
pub struct Finding {
    pub input: String,
    pub fault: Fault,
}

pub enum Fault {
    /// The program did not end well with the `expected` answer.
    Program { expected: String, run: Finished },
    /// The rule file has no answer to an input that its own limits allow.
    Rules(gridrules::Error),
}

/// What keeps the hunt itself from going on.
pub enum Obstacle {
    Generating(gridrules::Error),
    Starting(io::Error),
}

#[derive(Default)]
pub struct Searched {
    /// How many runs agreed.
    pub agreed: u64,
    /// The hashes of their answers.
    pub answers: HashSet<u64>,
    /// The earliest run that went wrong, with its number from 0.
    pub found: Option<(u64, Finding)>,
}

enum Trial {
    Agreed(String),
    Failed(Fault),
    Cancelled,
}

impl Hunt<'_> {
    /// Calls `progress` after each run that agrees. The finding does not depend on the number of jobs.
    pub fn search(&self, progress: impl Fn() + Sync) -> Result<Searched, Obstacle> {
        let (next, end) = (AtomicU64::new(0), AtomicU64::new(self.runs));
        let work = || self.work(&next, &end, &progress).inspect_err(|_| end.store(0, Relaxed));
        let shares: Vec<_> = thread::scope(|scope| {
            // With no room for more threads, the hunt goes on with those that it has.
            let others: Vec<_> =
                (1..self.jobs).map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
            let own = work();
            others.into_iter().map(|other| other.join().expect("a job does not panic")).chain([own]).collect()
        });
        let mut all = Searched::default();
        for share in shares {
            let share = share?;
            all.agreed += share.agreed;
            all.answers.extend(share.answers);
            all.found = all.found.into_iter().chain(share.found).min_by_key(|(number, _)| *number);
        }
        Ok(all)
    }

    /// Takes run numbers from `next` until `end`, which a finding brings forward.
    fn work(&self, next: &AtomicU64, end: &AtomicU64, progress: impl Fn()) -> Result<Searched, Obstacle> {
        let mut share = Searched::default();
        loop {
            let number = next.fetch_add(1, Relaxed);
            let cancelled = || number >= end.load(Relaxed) || self.is_over();
            if cancelled() {
                return Ok(share);
            }
            let seed = self.seed.rotate_left(32).wrapping_add(number);
            let input = self.rules.generate(seed, size_of_run(number)).map_err(Obstacle::Generating)?;
            match self.trial(&input, cancelled).map_err(Obstacle::Starting)? {
                Trial::Agreed(answer) => {
                    share.answers.insert(xxh3_64(answer.as_bytes()));
                    share.agreed += 1;
                    progress();
                }
                Trial::Failed(fault) => {
                    end.fetch_min(number, Relaxed);
                    share.found = Some((number, Finding { input, fault }));
                }
                Trial::Cancelled => {}
            }
        }
    }

    /// The smallest input found that fails in the same way, and whether shrinking ran to its end.
    /// Calls `progress` with each smaller input.
    pub fn shrink(&self, finding: Finding, progress: impl Fn(&str)) -> (Finding, bool) {
        let deadline = Instant::now() + SHRINK_TIME_LIMIT;
        let cancelled = || Instant::now() >= deadline || self.is_over();
        let mut faults = HashMap::new();
        let mut complete = true;
        let smallest = self.rules.shrink(&finding.input, |input| match self.trial(input, cancelled) {
            Ok(Trial::Failed(fault)) if fault.is_like(&finding.fault) => {
                progress(input);
                faults.insert(input.to_owned(), fault);
                ControlFlow::Continue(true)
            }
            Ok(Trial::Failed(_) | Trial::Agreed(_)) => ControlFlow::Continue(false),
            Ok(Trial::Cancelled) | Err(_) => {
                complete = false;
                ControlFlow::Break(())
            }
        });
        (faults.remove_entry(&smallest).map_or(finding, |(input, fault)| Finding { input, fault }), complete)
    }

    fn is_over(&self) -> bool {
        self.interrupted.load(Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    fn trial(&self, input: &str, cancelled: impl Fn() -> bool) -> io::Result<Trial> {
        let answer = self.answer(input);
        if cancelled() {
            return Ok(Trial::Cancelled);
        }
        let expected = match answer {
            Ok(expected) => expected,
            Err(error) => return Ok(Trial::Failed(Fault::Rules(error))),
        };
        let Some(run) = self.program.run(input, expected.len(), cancelled)? else { return Ok(Trial::Cancelled) };
        let is_right = matches!(run.ending, Ending::Exited(status) if status.success())
            && self.comparison.agree(&expected, &run.output);
        Ok(if is_right { Trial::Agreed(expected) } else { Trial::Failed(Fault::Program { expected, run }) })
    }

    fn answer(&self, input: &str) -> Result<String, gridrules::Error> {
        let run = |backend, time| {
            let (mut options, mut output) = (Options::default(), Vec::new());
            (options.backend, options.time) = (backend, Some(time));
            self.rules.run(input.as_bytes(), &mut output, &options)?;
            Ok::<_, gridrules::Error>(String::from_utf8_lossy(&output).into_owned())
        };
        if input.len() <= SHORT_INPUT_BYTES {
            match run(Backend::Portable, INTERPRETER_TRIAL) {
                Err(error) if error.kind() == ErrorKind::Time => {}
                settled => return settled,
            }
        }
        let left = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        run(Backend::Native, RULES_TIME_LIMIT.min(left.unwrap_or(Duration::MAX)))
    }
}

impl Fault {
    /// Shrinking keeps to one kind of fault, so that a wrong answer does not turn into some other crash.
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Program { run: one, .. }, Self::Program { run: other, .. }) => match (one.ending, other.ending) {
                (Ending::Exited(one), Ending::Exited(other)) => one.success() == other.success(),
                (one, other) => discriminant(&one) == discriminant(&other),
            },
            (Self::Rules(one), Self::Rules(other)) => one.kind() == other.kind() && one.line() == other.line(),
            _ => false,
        }
    }
}

/// Sizes grow slowly through the first 200 runs. After that most are small, and each tenth climbs to the largest.
fn size_of_run(number: u64) -> Size {
    let level = match number {
        0..200 => number / 5,
        _ if number.is_multiple_of(10) => 46 + 6 * (number / 10 % 10),
        _ => number % 41,
    };
    Size::Level(level as u8)
}
