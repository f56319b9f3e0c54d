//! Looks for an input on which a program and a rule file differ, and shrinks it.

use std::collections::{HashMap, HashSet};
use std::io;
use std::mem::discriminant;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use gridrules::{Backend, ErrorKind, Options, Rules, Size};

use super::clock::{Deadline, despite_stops};
use super::compare::Comparison;
use super::program::{Ending, Finished, Program};
use super::tally::Tally;

/// Interpreting a short input for this long costs less than a few compilations would.
const INTERPRETER_TRIAL: Duration = Duration::from_millis(10);
const SHORT_INPUT_BYTES: usize = 1000;
/// The rule file's own limit on one input.
const RULES_TIME_LIMIT: Duration = Duration::from_secs(30);
const SHRINK_TIME_LIMIT: Duration = Duration::from_secs(30);
/// How many inputs must go wrong for that to be a habit, and how many will do if each has to be waited for.
const HABIT_INPUTS: u64 = 20;
const HABIT_TIME_OUTS: usize = 4;

pub struct Hunt<'a> {
    pub rules: &'a Rules,
    pub program: &'a Program,
    pub comparison: Comparison,
    pub seed: u64,
    pub runs: u64,
    pub jobs: usize,
    pub deadline: Option<Deadline>,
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

/// What goes wrong whatever the input is.
#[derive(Clone, Copy, PartialEq)]
pub enum Habit {
    /// The program does not end well, or prints nothing.
    NoAnswer,
    SilentRules,
    WrongAnswer,
}

pub struct Searched {
    /// The runs that agreed.
    pub agreed: Tally,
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
        let agreed = Mutex::new(Tally::default());
        let agree = |input: &str, answer: &str| {
            agreed.lock().unwrap_or_else(PoisonError::into_inner).add(input, answer);
            progress();
        };
        let work = || self.work(&next, &end, agree).inspect_err(|_| end.store(0, Relaxed));
        let shares: Vec<_> = thread::scope(|scope| {
            // With no room for more threads, the hunt goes on with those that it has.
            let others: Vec<_> =
                (1..self.jobs).map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
            let own = work();
            others.into_iter().map(|other| other.join().expect("a job does not panic")).chain([own]).collect()
        });
        let findings = shares.into_iter().collect::<Result<Vec<_>, _>>()?;
        let found = findings.into_iter().flatten().min_by_key(|(number, _)| *number);
        Ok(Searched { agreed: agreed.into_inner().unwrap_or_else(PoisonError::into_inner), found })
    }

    /// Takes run numbers from `next` until `end`, which a finding brings forward.
    fn work(
        &self,
        next: &AtomicU64,
        end: &AtomicU64,
        agree: impl Fn(&str, &str),
    ) -> Result<Option<(u64, Finding)>, Obstacle> {
        loop {
            let number = next.fetch_add(1, Relaxed);
            let cancelled = || number >= end.load(Relaxed) || self.is_over();
            if cancelled() {
                return Ok(None);
            }
            let input = self.input(number, size_of_run(number)).map_err(Obstacle::Generating)?;
            match self.trial(&input, cancelled).map_err(Obstacle::Starting)? {
                Trial::Agreed(answer) => agree(&input, &answer),
                Trial::Failed(fault) => {
                    end.fetch_min(number, Relaxed);
                    return Ok(Some((number, Finding { input, fault })));
                }
                Trial::Cancelled => {}
            }
        }
    }

    fn input(&self, number: u64, size: Size) -> Result<String, gridrules::Error> {
        despite_stops(|| self.rules.generate(self.seed.rotate_left(32).wrapping_add(number), size))
    }

    /// Tries inputs of other sizes after a `first` run that went wrong. If none agrees, gives how many there were.
    pub fn habit(&self, first: &Finding) -> Option<(Habit, usize)> {
        let Fault::Program { expected, run } = &first.fault else { return None };
        let (mut tried, mut time_outs, mut program_answers, mut rules_answer) = (0, 0, false, false);
        let mut note = |expected: &str, run: &Finished| {
            tried += 1;
            time_outs += usize::from(matches!(run.ending, Ending::TimedOut));
            program_answers |= run.has_answer();
            rules_answer |= !expected.trim().is_empty();
            time_outs
        };
        note(expected, run);
        let mut seen = HashSet::from([first.input.clone()]);
        let inputs = (1..HABIT_INPUTS).flat_map(|number| self.input(number, Size::Level((number * 13 % 41) as u8)));
        for input in inputs.filter(|input| seen.insert(input.clone())) {
            match self.trial(&input, || self.is_over()) {
                Ok(Trial::Agreed(_)) => return None,
                Ok(Trial::Failed(Fault::Program { expected, run })) => {
                    if note(&expected, &run) == HABIT_TIME_OUTS {
                        break;
                    }
                }
                Ok(Trial::Failed(Fault::Rules(_))) => {}
                Ok(Trial::Cancelled) | Err(_) => break,
            }
        }
        match (program_answers, rules_answer) {
            (false, _) => Some((Habit::NoAnswer, tried)),
            (true, false) => Some((Habit::SilentRules, tried)),
            (true, true) => (tried > 1).then_some((Habit::WrongAnswer, tried)),
        }
    }

    /// The smallest input found that fails in the same way, and whether shrinking ran to its end.
    /// Calls `progress` with each smaller input.
    pub fn shrink(&self, finding: Finding, progress: impl Fn(&str)) -> (Finding, bool) {
        let deadline = Deadline::after(SHRINK_TIME_LIMIT);
        let cancelled = || deadline.has_passed() || self.is_over();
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
        self.interrupted.load(Relaxed) || self.deadline.is_some_and(Deadline::has_passed)
    }

    fn trial(&self, input: &str, cancelled: impl Fn() -> bool) -> io::Result<Trial> {
        let time = self.deadline.map_or(RULES_TIME_LIMIT, |deadline| deadline.left().min(RULES_TIME_LIMIT));
        let answer = despite_stops(|| self.answer(input, time));
        if cancelled() {
            return Ok(Trial::Cancelled);
        }
        let expected = match answer {
            Ok(expected) => expected,
            // What ran out is the hunt's time, and not the rule file's.
            Err(error) if error.kind() == ErrorKind::Time && time < RULES_TIME_LIMIT => return Ok(Trial::Cancelled),
            Err(error) => return Ok(Trial::Failed(Fault::Rules(error))),
        };
        let Some(run) = self.program.run(input, expected.len(), cancelled)? else { return Ok(Trial::Cancelled) };
        let is_right = run.ended_well() && self.comparison.agree(&expected, &run.output);
        Ok(if is_right { Trial::Agreed(expected) } else { Trial::Failed(Fault::Program { expected, run }) })
    }

    fn answer(&self, input: &str, time: Duration) -> Result<String, gridrules::Error> {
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
        run(Backend::Native, time)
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
