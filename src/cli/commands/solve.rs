//! `gridrules solve`: finds a shortest solution of a game, and can write it as a replay.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Instant;

use gridrules::{Frame, Game, Solution, Solved};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::cli::failure::{Exit, Failure, Outcome};
use crate::cli::flags::RunFlags;
use crate::cli::replay::ReplayArgs;
use crate::cli::rule_file::RulesAndInput;
use crate::cli::terminal::{self, counted, harmless_char};
use crate::view::recording::Ending;
use crate::view::safe::write_inert;
use crate::view::window::Focus;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: RulesAndInput,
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

#[derive(Serialize)]
struct Report {
    /// `solved`, `no solution` or `limit reached`.
    result: &'static str,
    moves: Option<Vec<String>>,
    states: usize,
    seconds: f64,
}

pub fn run(args: &Args) -> Outcome {
    let replays_to_stdout = args.replay.is_given() && args.replay.path().is_none();
    if args.json && replays_to_stdout {
        return Err(Failure::usage("the report and the replay cannot both go to standard output").help("add `-o FILE`"));
    }
    let watchdog = args.flags.watchdog();
    let rules = args.target.rules.load()?;
    let mut file = args.replay.file(&args.target)?;
    let (replay, out) = (&args.replay, file.as_mut());
    let mut recording =
        replay.is_given().then(|| replay.open(out, &args.target, &rules, Focus::default())).transpose()?;
    let game = rules.game(&args.target.read_input(&rules, args.flags.memory())?, &args.flags.options())?;
    let started = Instant::now();
    let solved = search(&game, args.max_states.map_or(usize::MAX, usize::from))?;
    let mut report =
        Report { result: "solved", moves: None, states: solved.states, seconds: started.elapsed().as_secs_f64() };
    match solved.solution {
        Solution::Moves(moves) => {
            let names = game.replay(&moves, None)?;
            if let Some(recording) = &mut recording {
                let (mut titles, mut written) = (["start".to_owned()].into_iter().chain(names.clone()), Ok(()));
                let mut record = |mut frame: Frame| {
                    frame.title = titles.next().unwrap_or_default();
                    if written.is_ok() {
                        written = recording.add(&frame);
                    }
                };
                game.replay(&moves, Some(&mut record))?;
                written.map_err(|error| args.replay.failure(error))?;
            }
            report.moves = Some(names);
        }
        Solution::Impossible => report.result = "no solution",
        _ => report.result = "limit reached",
    }
    recording.map_or(Ok(()), |it| it.finish(&mut Ending::default())).map_err(|error| args.replay.failure(error))?;
    drop(watchdog);
    file.map_or(Ok(()), |file| file.finish()).map_err(|error| args.replay.failure(error))?;
    if args.json {
        write_inert(&report, &mut io::stdout())?;
        writeln!(io::stdout())?;
    } else if replays_to_stdout {
        terminal::note(&report.text());
    } else {
        writeln!(io::stdout(), "{}", report.text())?;
    }
    Ok(if report.moves.is_some() { Exit::Success } else { Exit::Failed })
}

/// Shows its progress if standard error is a terminal.
fn search(game: &Game, most_states: usize) -> Result<Solved, gridrules::Error> {
    let progress = ProgressBar::no_length();
    progress.set_style(ProgressStyle::with_template("{elapsed} {wide_msg}").expect("the template is valid"));
    let solved = game.solve(&[], |states, depth| {
        progress.set_message(format!("{} states seen, at depth {depth}", HumanCount(states as u64)));
        if states < most_states { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    progress.finish_and_clear();
    solved
}

impl Report {
    fn text(&self) -> String {
        let Some(moves) = &self.moves else { return self.result.into() };
        let separator = if moves.iter().any(|name| name.contains(' ')) { ", " } else { " " };
        let names: String = moves.join(separator).chars().map(harmless_char).collect();
        format!("{}\n{names}", counted(moves.len(), "move")).trim_end().into()
    }
}
