//! `gridrules trace`: shows the board after each turn, move, `together`, search and `show`.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use gridrules::{ErrorKind, Position, Status};

use crate::cli::failure::{Exit, Failure, Outcome};
use crate::cli::flags::{RunFlags, range};
use crate::cli::moves::MovesArg;
use crate::cli::replay::ReplayArgs;
use crate::cli::rule_file::RulesAndInput;
use crate::cli::terminal;
use crate::cli::view::Format;
use crate::view::record::{Selection, record, record_with};
use crate::view::recording::solved_in;
use crate::view::window::{Focus, MoverName};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: RulesAndInput,
    #[command(flatten)]
    replay: ReplayArgs,
    /// Show only this case, from 1
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    /// Show only these frames of a case, as in 7, 10..20, 500.. or ..5
    #[arg(long, value_name = "RANGE", value_parser = range)]
    frames: Option<RangeInclusive<usize>>,
    /// Show only the board after these turns of a loop, each with all its events; 0 is the start
    #[arg(long, alias = "turn", value_name = "RANGE", value_parser = range, conflicts_with = "frames")]
    turns: Option<RangeInclusive<usize>>,
    /// Follow one mover, as in ball:3, and show only the frames that concern it
    #[arg(long, value_name = "KIND:ID")]
    mover: Option<MoverName>,
    /// Draw this grid under the movers [default: the first]
    #[arg(long, value_name = "NAME")]
    grid: Option<String>,
    /// On a board too large to draw whole, show the part around this cell; with layers, LAYER,ROW,COL
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    around: Option<(Option<i64>, Position)>,
    /// Cut the trace after this many frames, however large they are [default: 200 for text and GIF, else 2000]
    #[arg(long, value_name = "N")]
    max_frames: Option<NonZeroUsize>,
    #[command(flatten)]
    moves: MovesArg,
    #[command(flatten)]
    flags: RunFlags,
}

pub fn run(args: &Args) -> Outcome {
    let watchdog = args.flags.watchdog();
    let rules = args.target.load()?;
    let mut selection = Selection {
        case: args.case.map(usize::from),
        frames: args.frames.clone().unwrap_or(0..=usize::MAX),
        turns: args.turns.clone(),
        most_frames: args.max_frames.map(usize::from),
        focus: Focus {
            grid: args.grid.clone(),
            cell: args.around.map(|(_, cell)| cell),
            layer: args.around.and_then(|(layer, _)| layer),
            mover: args.mover.clone(),
        },
    };
    args.moves.file().map_or(Ok(()), |file| args.replay.spare(&[Some(file)]))?;
    let mut file = args.replay.file(&args.target)?;
    let recording = args.replay.open(file.as_mut(), &args.target, &rules, selection.focus.clone())?;
    let (options, memory) = (args.flags.options(), args.flags.memory());
    let recorded = if args.moves.is_given() {
        let game = rules.game(&args.target.read_input(&rules, memory)?, &options)?;
        let moves = args.moves.read(&game, args.target.level.map_or(1, usize::from), memory)?;
        // In a game, each frame is a turn.
        selection.frames = selection.turns.take().unwrap_or(selection.frames);
        record_with(&options, &selection, recording, |wanted, show| {
            let shows_end =
                game.trace(&moves, wanted, show)?.len() == moves.len() && selection.frames.contains(&moves.len());
            let has_won = shows_end && game.state(&moves).is_ok_and(|state| state.status == Status::Won);
            Ok(has_won.then(|| solved_in(moves.len())))
        })
    } else {
        super::play::suggest_for(&rules);
        record(&rules, args.target.open_input(&rules)?, &options, &selection, recording)
    };
    let (ending, missing) = recorded.map_err(|error| args.replay.failure(error))?;
    drop(watchdog);
    // A trace is there to show how the rules fail. One that anything else cut short is worth less than an earlier one.
    let is_whole = missing.is_none() && ending.error.as_ref().is_none_or(|error| error.kind() == ErrorKind::Run);
    match file {
        Some(file) if is_whole || !file.replaces() => file.finish().map_err(|error| args.replay.failure(error))?,
        Some(_) => terminal::note("the trace is not complete, so the earlier file is left as it was"),
        None => {}
    }
    // Text on standard output has just said so itself.
    if args.replay.path().is_some() || args.replay.format() != Format::Text || ending.frames == 0 {
        ending.notes().iter().for_each(|note| terminal::note(note));
    }
    match (ending.error, missing) {
        (Some(error), _) => Err(error.into()),
        (_, Some(missing)) => Err(Failure::usage(missing)),
        _ => Ok(Exit::Success),
    }
}

/// The layer, if one is given, and the row and column.
fn cell(text: &str) -> Result<(Option<i64>, Position), &'static str> {
    match text.split(',').map(|number| number.trim().parse().ok()).collect::<Vec<_>>()[..] {
        [Some(row), Some(col)] => Ok((None, (row, col))),
        [layer @ Some(_), Some(row), Some(col)] => Ok((layer, (row, col))),
        _ => Err("write a row and a column, as in 500,20"),
    }
}
