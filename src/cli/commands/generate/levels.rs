//! `gridrules gen --moves`: makes levels for a game, and writes them as a pack from easy to hard.

use std::num::NonZeroUsize;
use std::ops::{ControlFlow, RangeInclusive};
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use gridrules::{Batch, Level, LevelMaker, Options, Rules, Solution, Solver};
use indicatif::HumanCount;

use super::summary::{self, shown_range};
use crate::cli::failure::{Exit, Failure, Outcome, reason};
use crate::cli::flags::{DEFAULT_MEMORY, duration, size};
use crate::cli::rule_file::RulesAndInput;
use crate::cli::stopping::{Watchdog, catch_interruptions};
use crate::cli::terminal::{self, counted, progress_line, shell_word};

const MOST_LEVELS: i64 = 10_000;
const MOST_JOBS: i64 = 1024;

#[derive(clap::Args)]
#[group(skip)]
#[command(group = clap::ArgGroup::new("pack").multiple(true))]
pub struct Args {
    /// Make a pack of levels whose shortest solutions have this many moves, as in 10..30, 15 or 20..
    #[arg(long, value_name = "RANGE", value_parser = range, group = "pack")]
    moves: Option<RangeInclusive<usize>>,
    /// Vary this level, or each of this pack's in turn; --moves is then by default from its own to twice that
    #[arg(long, value_name = "LEVEL", value_hint = clap::ValueHint::FilePath, group = "pack")]
    pub from: Option<PathBuf>,
    /// Vary only this level of the pack, from 1
    #[arg(long, value_name = "N", requires = "from")]
    level: Option<NonZeroUsize>,
    /// How many levels to make
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=MOST_LEVELS), requires = "pack")]
    count: u16,
    /// Keep only levels with one shortest solution
    #[arg(long, requires = "pack")]
    unique: bool,
    /// Pass over a level that needs more states than this to solve [default: 1000000]
    #[arg(long, value_name = "N", requires = "pack")]
    max_states: Option<NonZeroUsize>,
    /// Go on this many times as long before settling for less, as in 10 or 0.5 [default: 1]
    #[arg(long, value_name = "TIMES", value_parser = effort, requires = "pack")]
    effort: Option<f64>,
    /// How many threads to use, which does not change the levels [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_JOBS), requires = "pack")]
    jobs: Option<u16>,
    /// Stop after this long and keep the levels so far, as in 30 or 5m
    #[arg(long, value_name = "SECONDS", value_parser = duration, requires = "pack")]
    time: Option<Duration>,
    /// The memory that the solves may take between them, as in 256M or 2G [default: 4G]
    #[arg(long, value_name = "SIZE", value_parser = size, requires = "pack")]
    memory: Option<usize>,
}

impl Args {
    pub fn is_given(&self) -> bool {
        self.moves.is_some() || self.from.is_some()
    }
}

pub fn run(args: &super::Args) -> Outcome {
    let (started, own) = (Instant::now(), &args.levels);
    // The search looks at the clock itself, and has levels to keep. What comes before it may wait on a pipe.
    let watchdog = own.time.map(Watchdog::after);
    let target = RulesAndInput { rules: args.rules.clone(), input: own.from.clone(), level: own.level };
    let (rules, destination) = (target.load()?, args.destination()?);
    let mut options = Options::default();
    options.memory = own.memory;
    let maker = maker(args, &target, &rules, &options)?;
    drop(watchdog);

    let interrupted = catch_interruptions()
        .map_err(|error| Failure::failed(format!("cannot watch for Ctrl-C: {}", reason(&error))))?;
    let progress = progress_line("{pos} of {len} levels made, {msg} tried");
    progress.set_length(maker.count as u64);
    let mut stopped = None;
    let batch = maker.make(&rules, &options, |made, tried| {
        progress.set_position(made as u64);
        progress.set_message(HumanCount(tried as u64).to_string());
        let is_late = own.time.is_some_and(|time| started.elapsed() >= time);
        stopped = interrupted.load(Ordering::Relaxed).then_some(Exit::Interrupted).or(is_late.then_some(Exit::Failed));
        if stopped.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    progress.finish_and_clear();
    let batch = batch?;

    let path = destination.0.as_ref().map(|(path, _)| *path);
    if !batch.levels.is_empty() {
        destination.write(&rules.write_pack(&command(args, &maker), &titled(&batch))?)?;
        terminal::note(&summary::made(&batch, path));
    }
    if batch.levels.len() < maker.count {
        return Ok(summary::report_shortfall(&maker, batch, stopped));
    }
    if let Some(path) = path {
        terminal::note(&format!("Next: gridrules play {} {}", shell_word(&args.rules.file), shell_word(path)));
    }
    Ok(Exit::Success)
}

fn maker(args: &super::Args, target: &RulesAndInput, rules: &Rules, options: &Options) -> Result<LevelMaker, Failure> {
    let (own, mut maker) = (&args.levels, LevelMaker::default());
    let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    (maker.seed, maker.count, maker.unique) = (args.seed, own.count.into(), own.unique);
    maker.jobs = own.jobs.map_or_else(cores, usize::from);
    maker.most_states = own.max_states.map_or(maker.most_states, NonZeroUsize::get);
    maker.effort = own.effort.unwrap_or(maker.effort);
    if own.from.is_some() {
        maker.from = target.levels(rules, own.memory.unwrap_or(DEFAULT_MEMORY))?;
    }
    maker.moves = own.moves.clone().map_or_else(|| own_moves_and_more(&maker, rules, options), Ok)?;
    Ok(maker)
}

/// From the length of the first level to be varied, up to twice that.
fn own_moves_and_more(maker: &LevelMaker, rules: &Rules, options: &Options) -> Result<RangeInclusive<usize>, Failure> {
    let mut solver = Solver::default();
    solver.most_states = Some(maker.most_states);
    let solved = solver.solve(&rules.game_on(&maker.from[0], options)?, &[], |_, _| ControlFlow::Continue(()))?;
    let reason = match solved.solution {
        Solution::Moves(moves) if !moves.is_empty() => return Ok(moves.len()..=2 * moves.len()),
        Solution::Moves(_) => "is won already",
        Solution::Impossible => "has no solution",
        Solution::LimitReached => "is too much for the solver",
    };
    Err(Failure::usage(format!("the level to vary {reason}, so it does not say how long the others should be"))
        .help("add `--moves 10..30`"))
}

/// A line that makes the same pack again.
fn command(args: &super::Args, maker: &LevelMaker) -> String {
    let own = &args.levels;
    let constants = args
        .rules
        .constants
        .pairs
        .iter()
        .map(|(name, value)| format!("--set {}", shell_word(format!("{name}={value}"))));
    let flags = [
        own.from.as_ref().map(|path| format!("--from {}", shell_word(path))),
        own.level.map(|number| format!("--level {number}")),
        Some(format!("--moves {} --count {} --seed {}", shown_range(&maker.moves), maker.count, maker.seed)),
        own.unique.then(|| "--unique".into()),
        own.max_states.map(|states| format!("--max-states {states}")),
        own.effort.map(|effort| format!("--effort {effort}")),
    ];
    let flags: Vec<_> = constants.chain(flags.into_iter().flatten()).collect();
    format!("gridrules gen {} {}", shell_word(&args.rules.file), flags.join(" "))
}

fn titled(batch: &Batch) -> Vec<Level> {
    let levels = batch.levels.iter().map(|level| {
        let comment =
            format!("Shortest: {} ({})", counted(level.solution.len(), "move"), counted(level.states, "state"));
        Level::new("", &comment, &level.text)
    });
    levels.collect()
}

fn range(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let end = |end: &str, open| if end.trim().is_empty() { Ok(open) } else { end.trim().parse() };
    match (end(low, 1), end(high, usize::MAX)) {
        (Ok(low), Ok(high)) if low > high => {
            Err("the range is empty: write the fewest moves first, as in 10..30".into())
        }
        (Ok(low), Ok(high)) if text.contains(|it: char| it.is_ascii_digit()) => Ok(low..=high),
        _ => Err("write a number of moves or a range, as in 15, 10..30 or 20..".into()),
    }
}

fn effort(text: &str) -> Result<f64, String> {
    let times = text.trim().parse().ok().filter(|times| (0.01..=1e6).contains(times));
    times.ok_or_else(|| "write a number from 0.01 to 1000000".into())
}

#[test]
fn a_range_of_moves_may_lack_an_end() {
    let ranges = [("10..30", 10..=30), ("15", 15..=15), ("20..", 20..=usize::MAX), ("..8", 1..=8), (" 0 .. 2", 0..=2)];
    assert_eq!(ranges.clone().map(|(text, _)| range(text)), ranges.map(|(_, moves)| Ok(moves)));
    for text in ["", "..", "30..10", "10-30", "1..=3", "-1..4", "1...4", "ten"] {
        assert!(range(text).is_err(), "{text}");
    }
}
