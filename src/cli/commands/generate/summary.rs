//! Words what a search for levels came to, and what to change if it fell short.

use std::ops::RangeInclusive;
use std::path::Path;

use gridrules::{Batch, Error, LevelMaker, Tried};

use crate::cli::failure::{Exit, Failure};
use crate::cli::terminal::{self, clipped, counted, harmless, indented};

/// The most characters that are shown of a level.
const SHOWN: usize = 2000;

pub fn shown_range(moves: &RangeInclusive<usize>) -> String {
    match (*moves.start(), *moves.end()) {
        (low, usize::MAX) => format!("{low}.."),
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low}..{high}"),
    }
}

/// For a batch with at least one level.
pub fn made(batch: &Batch, path: Option<&Path>) -> String {
    let [fewest, most] = [batch.levels.first(), batch.levels.last()].map(|it| it.map_or(0, |it| it.solution.len()));
    let moves = if fewest == most { counted(most, "move") } else { format!("{fewest} to {most} moves") };
    let place = path.map_or(String::new(), |path| format!(" in {}", path.display()));
    let mut text = format!("Made {} of {moves}{place}.\n{}", counted(batch.levels.len(), "level"), tried(&batch.tried));
    if let Some((error, _)) = &batch.tried.failure {
        let line = error.line().map_or(String::new(), |line| format!(", on line {line}"));
        text += &format!("\nThe first failure of the rules{line}: {error}");
    }
    harmless(&text)
}

fn tried(tried: &Tried) -> String {
    let passed_over = [
        (tried.unsolvable, "with no solution"),
        (tried.too_large, "with too many states"),
        (tried.ambiguous, "with several shortest solutions"),
        (tried.repeats, "too like another"),
        (tried.failed, "on which the rules failed"),
    ];
    let parts: Vec<_> = passed_over.iter().filter(|it| it.0 > 0).map(|(count, why)| format!("{count} {why}")).collect();
    let skipped = if parts.is_empty() { String::new() } else { format!(", and skipped {}", parts.join(", ")) };
    format!("Tried {}{skipped}.", counted(tried.levels, "level"))
}

/// `stopped` is the exit status, if Ctrl-C or the time limit ended the search.
pub fn report_shortfall(maker: &LevelMaker, batch: Batch, stopped: Option<Exit>) -> Exit {
    if batch.levels.is_empty() {
        terminal::note(&tried(&batch.tried));
    }
    let count = match (batch.levels.len(), maker.count) {
        (0, 1) => "no level".into(),
        (0, wanted) => format!("none of the {wanted} levels"),
        (made, wanted) => format!("{made} of the {wanted} levels"),
    };
    let found = format!("{count} of {} moves", shown_range(&maker.moves));
    match (stopped, &batch.fault) {
        (Some(Exit::Interrupted), _) => {
            terminal::note(&format!("Interrupted with {found}."));
            Exit::Interrupted
        }
        (_, Some(fault)) => report_on_level(fault),
        (Some(_), _) => {
            Failure::failed(format!("the time limit was reached with {found}")).help("give a longer `--time`").report()
        }
        (None, None) => {
            let exit = Failure::failed(format!("found {found}")).help(advice(maker, &batch.tried).join("\n")).report();
            if let Some(failure) = batch.tried.failure.as_ref().filter(|_| batch.tried.failed * 2 > batch.tried.levels)
            {
                report_on_level(failure);
            }
            exit
        }
    }
}

fn report_on_level((error, level): &(Error, String)) -> Exit {
    if !level.is_empty() {
        terminal::note(&format!("On this level:\n{}", indented(&clipped(level, SHOWN), 2)));
    }
    Failure::from(error.clone()).report()
}

fn advice(maker: &LevelMaker, tried: &Tried) -> Vec<String> {
    let (mut advice, low) = (Vec::new(), *maker.moves.start());
    let is_often = |count: usize| count * 10 > tried.levels;
    match tried.moves {
        None if tried.failed * 2 > tried.levels => {
            return vec!["the rules fail on most levels: mend them, or narrow the `limits` to what they take".into()];
        }
        None if tried.too_large * 2 > tried.levels => {}
        None => advice.push(
            "no level could be won: check `win:` and that the `limits` put in all that it needs, or start `--from` a level \
             that can be won, or is won already"
                .into(),
        ),
        Some((_, most)) if most < low => advice.push(format!(
            "the longest solution had {}: ask for fewer, or let the `limits` allow larger or fuller levels",
            counted(most, "move")
        )),
        Some((fewest, _)) if fewest > *maker.moves.end() => advice.push(format!(
            "the shortest solution had {}: ask for more, or let the `limits` allow smaller or emptier levels",
            counted(fewest, "move")
        )),
        Some(_) if tried.repeats > 0 => {
            advice.push("the others were too like these: widen `--moves` or the `limits`, or lower `--count`".into());
        }
        Some(_) if tried.ambiguous > 0 => advice.push(
            "the others had several shortest solutions, as they do wherever two moves can be made in either order: leave \
             out `--unique`"
                .into(),
        ),
        Some((fewest, most)) => advice.push(format!("solutions had {fewest} to {most} moves, but few were of use: widen `--moves`")),
    }
    if is_often(tried.too_large) {
        advice.push("many levels had too many states: narrow the `limits`, give the game an `estimate:`, or raise `--max-states`".into());
    }
    advice.push(format!("`--effort {}` searches for longer", maker.effort * 10.0));
    advice
}
