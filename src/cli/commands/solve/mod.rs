//! `gridrules solve`: finds a shortest solution of a game, and can write it as a replay.

mod pack;
mod stats;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Instant;

use gridrules::{Aim, Frame, Game, Level, Solution, Solved, Solver};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use serde::Serialize;

use self::stats::Stats;
use crate::cli::failure::{Exit, Failure, Outcome};
use crate::cli::flags::RunFlags;
use crate::cli::replay::ReplayArgs;
use crate::cli::rule_file::RulesAndInput;
use crate::cli::terminal::{self, counted, harmless_char};
use crate::view::recording::{Ending, solved_in};
use crate::view::safe::write_inert;
use crate::view::window::Focus;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: RulesAndInput,
    /// Find any solution, which may be much quicker than finding a shortest one
    #[arg(long, conflicts_with = "stats")]
    any: bool,
    /// Also report the states, the branching, the dead ends and the number of shortest solutions
    #[arg(long)]
    stats: bool,
    /// Give up after seeing about this many states
    #[arg(long, value_name = "N")]
    max_states: Option<NonZeroUsize>,
    /// Print the result as JSON, with the states seen and the seconds taken
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    replay: ReplayArgs,
    #[command(flatten)]
    flags: RunFlags,
}

impl Args {
    fn solver(&self) -> Solver {
        let mut solver = Solver::default();
        solver.aim = match self {
            Args { any: true, .. } => Aim::Any,
            Args { stats: true, .. } => Aim::CountShortest,
            _ => Aim::Shortest,
        };
        solver.most_states = self.max_states.map(usize::from);
        solver
    }
}

#[derive(Serialize)]
struct Report {
    /// The number and the title of a level of a pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    /// `solved`, `no solution`, `limit reached`, or in a pack `error`.
    result: &'static str,
    moves: Option<Vec<String>>,
    states: usize,
    seconds: f64,
    #[serde(flatten)]
    stats: Option<Stats>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn run(args: &Args) -> Outcome {
    let replays_to_stdout = args.replay.is_given() && args.replay.path().is_none();
    if args.json && replays_to_stdout {
        return Err(Failure::usage("the report and the replay cannot both go to standard output").help("add `-o FILE`"));
    }
    let watchdog = args.flags.watchdog();
    let rules = args.target.load()?;
    let mut file = args.replay.file(&args.target)?;
    let levels = args.target.levels(&rules, args.flags.memory())?;
    let [level] = &levels[..] else {
        drop(watchdog);
        return pack::solve_all(args, &rules, &levels);
    };
    let (replay, out) = (&args.replay, file.as_mut());
    let mut recording =
        replay.is_given().then(|| replay.open(out, &args.target, &rules, Focus::default())).transpose()?;
    let game = rules.game_on(level, &args.flags.options())?;
    let (mut report, moves) = solve(&mut args.solver(), &game)?;
    if args.target.level.is_some() {
        report = report.about(level);
    }
    if let Some(recording) = recording.as_mut().filter(|_| report.moves.is_some()) {
        let mut written = Ok(());
        let mut record = |frame: Frame| {
            if written.is_ok() {
                written = recording.add(&frame);
            }
        };
        game.replay(&moves, Some(&mut record))?;
        written.map_err(|error| args.replay.failure(error))?;
    }
    let mut ending = Ending { verdict: Some(solved_in(moves.len())), ..Ending::default() };
    recording.map_or(Ok(()), |it| it.finish(&mut ending)).map_err(|error| args.replay.failure(error))?;
    drop(watchdog);
    file.map_or(Ok(()), |file| file.finish()).map_err(|error| args.replay.failure(error))?;
    if args.json {
        report.print_json()?;
    } else if replays_to_stdout {
        terminal::note(&report.text());
    } else {
        writeln!(io::stdout(), "{}", report.text())?;
    }
    Ok(if report.moves.is_some() { Exit::Success } else { Exit::Failed })
}

/// Solves one level. The moves are those of the solution, if there is one.
fn solve(solver: &mut Solver, game: &Game) -> Result<(Report, Vec<usize>), gridrules::Error> {
    let started = Instant::now();
    let solved = search(solver, game)?;
    let stats = (solver.aim == Aim::CountShortest).then(|| Stats::of(&solved));
    let report =
        Report { states: solved.states, seconds: started.elapsed().as_secs_f64(), stats, ..Report::of("solved") };
    Ok(match solved.solution {
        Solution::Moves(moves) => (Report { moves: Some(game.replay(&moves, None)?), ..report }, moves),
        Solution::Impossible => (Report { result: "no solution", ..report }, Vec::new()),
        _ => (Report { result: "limit reached", ..report }, Vec::new()),
    })
}

/// Shows its progress if standard error is a terminal.
fn search(solver: &mut Solver, game: &Game) -> Result<Solved, gridrules::Error> {
    let progress = ProgressBar::no_length();
    progress.set_style(ProgressStyle::with_template("{elapsed} {wide_msg}").expect("the template is valid"));
    let solved = solver.solve(game, &[], |states, depth| {
        progress.set_message(format!("{} states seen, at depth {depth}", HumanCount(states as u64)));
        ControlFlow::Continue(())
    });
    progress.finish_and_clear();
    solved
}

impl Report {
    fn of(result: &'static str) -> Self {
        Self { level: None, title: None, result, moves: None, states: 0, seconds: 0.0, stats: None, error: None }
    }

    fn about(self, level: &Level) -> Self {
        Self { level: Some(level.number), title: Some(level.title.clone()), ..self }
    }

    fn print_json(&self) -> io::Result<()> {
        write_inert(self, &mut io::stdout())?;
        writeln!(io::stdout())
    }

    fn text(&self) -> String {
        let Some(stats) = &self.stats else { return self.answer() };
        let states = ("states", HumanCount(self.states as u64).to_string());
        let lines = [states].into_iter().chain(stats::HEADINGS.into_iter().zip(stats.values()));
        lines.fold(self.answer(), |text, (heading, value)| format!("{text}\n{heading}: {value}"))
    }

    fn answer(&self) -> String {
        let Some(moves) = &self.moves else { return self.result.into() };
        let separator = if moves.iter().any(|name| name.contains(' ')) { ", " } else { " " };
        let names: String = moves.join(separator).chars().map(harmless_char).collect();
        format!("{}\n{names}", counted(moves.len(), "move")).trim_end().into()
    }
}
