//! `gridrules stress`: finds a small input on which a program is wrong, shows it, and saves it as a sample.

mod doubts;
mod evidence;

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::Duration;

use self::evidence::describe;
use crate::cli::failure::{Exit, Failure, Outcome, reason};
use crate::cli::flags::{CompareFlag, duration};
use crate::cli::judge::clock::Deadline;
use crate::cli::judge::hunt::{Fault, Finding, Habit, Hunt, Obstacle};
use crate::cli::judge::program::{Ending, Program};
use crate::cli::judge::samples::{self, Saved};
use crate::cli::judge::tally::Tally;
use crate::cli::rule_file::{RuleArgs, RuleFile};
use crate::cli::stopping::catch_interruptions;
use crate::cli::terminal::{self, counted, progress_line, shell_word};

const DEFAULT_RUNS: u64 = 1000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RuleArgs,
    /// How many inputs to try [default: 1000, or no limit with --time]
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroU64>,
    /// Chooses the series of inputs
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop the whole hunt after this long, as in 30 or 5m
    #[arg(long, value_name = "SECONDS", value_parser = duration)]
    time: Option<Duration>,
    /// How long the command may take on one input
    #[arg(long, value_name = "SECONDS", value_parser = duration, default_value = "2")]
    timeout: Duration,
    /// How many inputs to try at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Save the failing input here [default: with the rule file's other samples]
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    samples: Option<PathBuf>,
    #[command(flatten)]
    compare: CompareFlag,
    /// The program to test and its arguments, run without a shell
    #[arg(last = true, required = true, value_hint = clap::ValueHint::CommandName)]
    command: Vec<OsString>,
}

pub fn run(args: &Args) -> Outcome {
    let file = RuleFile::find(&args.rules.file)?;
    let rules = file.compile(&args.rules.constants.pairs)?;
    // The commands run outside the terminal's process group, so a signal must leave time to end them.
    let interrupted = catch_interruptions()
        .map_err(|error| Failure::failed(format!("cannot watch for Ctrl-C: {}", reason(&error))))?;
    let runs = args.runs.map(NonZeroU64::get).or(args.time.is_none().then_some(DEFAULT_RUNS));
    let hunt = Hunt {
        rules: &rules,
        program: &Program::new(args.command.clone(), args.timeout),
        comparison: args.compare.comparison(),
        seed: args.seed,
        runs: runs.unwrap_or(u64::MAX),
        jobs: args.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get),
        deadline: args.time.map(Deadline::after),
        interrupted: &interrupted,
    };

    let progress = progress_line(if runs.is_some() { "{pos} of {len} runs agree" } else { "{pos} runs agree" });
    progress.set_length(hunt.runs);
    let searched = hunt.search(|| progress.inc(1));
    progress.finish_and_clear();
    let searched = searched.map_err(|obstacle| args.explain(obstacle))?;
    let Some((number, finding)) = searched.found else {
        return report_agreement(&searched.agreed, interrupted.load(Ordering::Relaxed));
    };

    let progress = progress_line("the first input went wrong: trying others");
    let habit = if number == 0 { hunt.habit(&finding) } else { None };
    progress.finish_and_clear();
    if let (Some((Habit::NoAnswer, tried)), Fault::Program { run, .. }) = (habit, &finding.fault) {
        let headline = format!("{} on run 1.", args.name_fault(&finding.fault));
        let _ = writeln!(io::stdout(), "{headline}\n\n{}", describe(&finding, hunt.comparison));
        return Err(doubts::bad_setup(run.ending, tried));
    }

    let first_length = finding.input.len();
    let progress = progress_line("shrinking a failing input: {pos} bytes");
    progress.set_position(first_length as u64);
    let (finding, complete) = hunt.shrink(finding, |input| progress.set_position(input.len() as u64));
    progress.finish_and_clear();

    let cut_short = if complete { "" } else { " before shrinking was cut short" };
    let shrunk = format!("shrunk from {first_length} to {}{cut_short}", counted(finding.input.len(), "byte"));
    let headline = format!("{} on run {}, {shrunk}.", args.name_fault(&finding.fault), number + 1);
    let saved = match habit {
        Some((Habit::SilentRules, _)) => Ok("No sample was saved.".to_owned()),
        _ => args.save(&file, &finding),
    };
    // The exit status is the result, so it stands even if nobody reads this.
    let _ = writeln!(io::stdout(), "{headline}\n\n{}", describe(&finding, hunt.comparison));
    let _ = writeln!(io::stdout(), "{}", saved?);
    habit.inspect(|&(habit, tried)| doubts::about_habit(habit, tried));
    Ok(Exit::Failed)
}

fn report_agreement(agreed: &Tally, interrupted: bool) -> Outcome {
    if agreed.runs == 0 && !interrupted {
        return Err(Failure::failed("the time ran out before any run had finished").help("give a longer `--time`"));
    }
    let (runs, answers) = (counted(agreed.runs, "run"), counted(agreed.distinct_answers(), "distinct answer"));
    if interrupted {
        terminal::note(&format!("Interrupted after {runs} with no difference."));
        return Ok(Exit::Interrupted);
    }
    writeln!(io::stdout(), "No difference in {runs}, with {answers}.")?;
    doubts::about_agreement(agreed);
    Ok(Exit::Success)
}

impl Args {
    fn explain(&self, obstacle: Obstacle) -> Failure {
        match obstacle {
            Obstacle::Generating(error) => error.into(),
            Obstacle::Starting(error) => Program::new(self.command.clone(), self.timeout).cannot_start(&error),
        }
    }

    fn name_fault(&self, fault: &Fault) -> String {
        let Fault::Program { run, .. } = fault else { return "The rule file itself fails".to_owned() };
        match run.ending {
            Ending::Exited(status) if status.success() => "Wrong answer".to_owned(),
            Ending::Exited(status) => format!("Crash ({status})"),
            Ending::TimedOut => format!("Time-out after {:?}", self.timeout),
            Ending::Flooded => "Too much output".to_owned(),
        }
    }

    /// Gives the words that say where the sample is and how to trace it.
    fn save(&self, file: &RuleFile, finding: &Finding) -> Result<String, Failure> {
        let folder = self.samples.clone().unwrap_or_else(|| match file {
            RuleFile::OnDisk(path) => samples::place_for(path).unwrap_or_else(|| path.with_extension("")),
            RuleFile::Bundled(bundled) => PathBuf::from(bundled.name),
        });
        let answer = match &finding.fault {
            Fault::Program { expected, .. } => Some(expected.as_str()),
            Fault::Rules(_) => None,
        };
        let saved = samples::save(&folder, "stress", &finding.input, answer).map_err(|error| {
            let message = format!("cannot save the sample in `{}`: {}", folder.display(), reason(&error));
            Failure::failed(message).help("name another folder with `--samples`")
        })?;
        let has_other_answer =
            |old: &str| answer.is_some_and(|new| !self.compare.comparison().matches_answer_file(old, new));
        let (verb, path, remark) = match saved {
            Saved::Now(path) => ("Saved", path, ""),
            Saved::Before(path, Some(old)) if has_other_answer(&old) => {
                ("Already saved", path, ", with an answer that is not the rule file's")
            }
            Saved::Before(path, None) if answer.is_some() => ("Already saved", path, ", with no answer"),
            Saved::Before(path, _) => ("Already saved", path, ""),
        };
        let pairs = self.rules.constants.pairs.iter();
        let sets: String =
            pairs.map(|(name, value)| format!(" --set {}={}", shell_word(name), shell_word(value))).collect();
        let (rules, path) = (shell_word(file.name()), shell_word(path));
        let mut text = format!(
            "{verb} as {path}{remark}. To see what the rules do with it:\n  gridrules trace {rules} {path}{sets}"
        );
        if answer.is_some() {
            let command = Vec::from_iter(self.command.iter().map(shell_word)).join(" ");
            text += "\nTo find the turn that goes wrong, make the program print its board after each, and run:";
            text += &format!("\n  gridrules diff {rules} {path}{sets}{} -- {command}", self.compare.as_typed());
        }
        Ok(text)
    }
}
