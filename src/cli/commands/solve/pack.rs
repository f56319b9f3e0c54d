//! Solves every level of a pack, each within the limits, and prints a line for each as soon as it is known.

use std::io::{self, Write};

use gridrules::{ErrorKind, Level, Rules, Solver};
use indicatif::HumanCount;

use super::stats::HEADINGS;
use super::{Args, Report, solve};
use crate::cli::failure::{Exit, Failure, Outcome};
use crate::cli::terminal::{clipped, counted, harmless_char};

const LONGEST_TITLE: usize = 60;

pub(super) fn solve_all(args: &Args, rules: &Rules, levels: &[Level]) -> Outcome {
    if args.replay.is_given() {
        let message = format!("a replay is of one level, but the input has {}", levels.len());
        return Err(Failure::usage(message).help("choose one, as in `--level 2`"));
    }
    let (mut solver, mut solved) = (args.solver(), 0);
    for level in levels {
        let report = report(args, &mut solver, rules, level)?.about(level);
        solved += usize::from(report.moves.is_some());
        // The search keeps to the time by itself, but a reader that takes nothing does not.
        let _watchdog = args.flags.watchdog();
        if args.json {
            report.print_json()?;
            continue;
        }
        if level.number == 1 {
            print_row(
                ["level", "result", "states", "seconds", "title"].map(String::from),
                args.stats.then(|| HEADINGS.map(String::from)),
            )?;
        }
        let row = [
            level.number.to_string(),
            report.moves.map_or(report.result.into(), |moves| counted(moves.len(), "move")),
            HumanCount(report.states as u64).to_string(),
            format!("{:.2}", report.seconds),
            clipped(&level.title, LONGEST_TITLE).chars().map(harmless_char).collect(),
        ];
        print_row(row, args.stats.then(|| report.stats.map(|stats| stats.values()).unwrap_or_default()))?;
    }
    if !args.json {
        writeln!(io::stdout(), "{solved} of {} solved", counted(levels.len(), "level"))?;
    }
    Ok(if solved == levels.len() { Exit::Success } else { Exit::Failed })
}

/// Fails only if the rule file is at fault, since every other level would then fail too.
fn report(args: &Args, solver: &mut Solver, rules: &Rules, level: &Level) -> Result<Report, Failure> {
    match rules.game_on(level, &args.flags.options()).and_then(|game| solve(solver, &game)) {
        Ok((report, _)) => Ok(report),
        Err(error) if error.kind() == ErrorKind::Rules => Err(error.into()),
        Err(error) if matches!(error.kind(), ErrorKind::Time | ErrorKind::Memory) => Ok(Report::of("limit reached")),
        Err(error) => {
            let report = Report { error: Some(error.to_string()), ..Report::of("error") };
            Failure::from(error).report();
            Ok(report)
        }
    }
}

fn print_row([level, result, states, seconds, title]: [String; 5], stats: Option<[String; 3]>) -> io::Result<()> {
    let column = |(value, heading): (&String, &str)| format!("  {value:>0$}", heading.len().max(11));
    let stats: String = stats.iter().flatten().zip(HEADINGS).map(column).collect();
    let row = format!("{level:>5}  {result:<13}  {states:>11}{stats}  {seconds:>7}  {title}");
    writeln!(io::stdout(), "{}", row.trim_end())
}
