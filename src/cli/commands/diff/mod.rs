//! `gridrules diff`: finds the first frame at which the boards that a program prints differ from the rules'.
//!
//! `survey` takes the frames in every `picture` that a program might draw, `rows` and `boards` find what it did draw,
//! and `matching` pairs the two by its `habits`. `verdict` chooses among the results, and `guess` tries other readings.

mod answer;
mod boards;
mod causes;
mod guess;
mod habits;
mod matching;
mod notes;
mod picture;
mod replay;
mod report;
mod rows;
mod sides;
mod survey;
mod symbols;
mod verdict;

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use gridrules::Rules;

use self::causes::Causes;
use self::notes::UNFLUSHED;
use self::picture::Choice;
use self::report::Report;
use self::rows::{Margin, margin};
use self::survey::Run;
use self::symbols::{Pairs, Symbols};
use self::verdict::{Reading, Trial, Verdict};
use crate::cli::failure::{Exit, Failure, Outcome, reason};
use crate::cli::flags::{CompareFlag, RunFlags, duration, range};
use crate::cli::judge::capped::Capped;
use crate::cli::judge::program::{Ending, Finished, Program};
use crate::cli::output_file::{OutputFile, is_among};
use crate::cli::replay::ReplayArgs;
use crate::cli::rule_file::RulesAndInput;
use crate::cli::stopping::catch_interruptions;
use crate::cli::terminal::{self, clipped};
use crate::view::window::Focus;

/// Of each of the command's streams, and of the rules' answer.
const MOST_BYTES: usize = 32 << 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: RulesAndInput,
    #[command(flatten)]
    choice: Choice,
    /// The cells that it prints around the board, as in 1, or TOP,LEFT,BOTTOM,RIGHT as in 1,1,0,0
    #[arg(long, value_name = "N", value_parser = margin)]
    margin: Option<Margin>,
    /// What it prints for a value or a kind of mover, as in '#=1,.=0' or robot=@ (may be repeated)
    #[arg(long, value_name = "RULES=YOURS", allow_hyphen_values = true)]
    symbols: Vec<Pairs>,
    /// It prints only these turns, as in ..20 or 500.., or with 0 only the start and the end
    #[arg(long, value_name = "RANGE", value_parser = range)]
    turns: Option<RangeInclusive<usize>>,
    /// How long the command may take
    #[arg(long, value_name = "SECONDS", value_parser = duration, default_value = "5")]
    timeout: Duration,
    #[command(flatten)]
    compare: CompareFlag,
    #[command(flatten)]
    replay: ReplayArgs,
    #[command(flatten)]
    flags: RunFlags,
    /// The program and its arguments, run without a shell
    #[arg(last = true, required = true, value_hint = clap::ValueHint::CommandName)]
    command: Vec<OsString>,
}

pub fn run(args: &Args) -> Outcome {
    let (_watchdog, options) = (args.flags.watchdog(), args.flags.options());
    let deadline = options.time.map(|time| Instant::now() + time);
    let rules = args.target.load()?;
    let file = args.replay_file()?;
    let input = args.input(&rules)?;
    let most_bytes = MOST_BYTES.min(args.flags.memory() / 8).max(1 << 16);
    let mut answer = Capped::for_answer_of(0, most_bytes);
    rules.run(input.as_bytes(), &mut answer, &options)?;

    // The command runs outside the terminal's process group, so a signal must leave time to end it.
    let interrupted = catch_interruptions()
        .map_err(|error| Failure::failed(format!("cannot watch for Ctrl-C: {}", reason(&error))))?;
    let is_interrupted = || interrupted.load(Ordering::Relaxed);
    // Half of what `--time` leaves is kept for comparing.
    let timeout =
        deadline.map_or(args.timeout, |end| args.timeout.min(end.saturating_duration_since(Instant::now()) / 2));
    let program = Program::new(args.command.clone(), timeout);
    let watched = program.watch(&input, most_bytes, is_interrupted).map_err(|error| program.cannot_start(&error))?;
    let Some(finished) = watched else { return Ok(Exit::Interrupted) };

    let (mishap, comparison) = (mishap(&finished, timeout, most_bytes), args.compare.comparison());
    let streams = [&finished.output, &finished.errors].map(|text| plain(text));
    let trial = Trial {
        run: Run { rules: &rules, input: &input, options, deadline, interrupted: &interrupted },
        choice: &args.choice,
        turns: args.turns.clone(),
        comparison,
        answer: &answer.text(),
        streams: [&streams[0], &streams[1]],
        has_ended: mishap.is_none(),
    };
    let pairs = Pairs(args.symbols.iter().flat_map(|pairs| pairs.0.clone()).collect());
    let given =
        Reading { margin: args.margin.unwrap_or_default(), symbols: Symbols::new(pairs, comparison.ignore_case) };
    let verdict = match finished.ending {
        Ending::Exited(_) => guess::judge(&trial, &given)?,
        Ending::TimedOut | Ending::Flooded => guess::judge_runaway(&trial, &given)?,
    };
    if is_interrupted() {
        return Ok(Exit::Interrupted);
    }
    if let Some(first) = args.turns.as_ref().map(|turns| *turns.start())
        && first > 0
        && verdict.survey.turn_count() == 0
    {
        return Err(Failure::usage(format!("there is no turn {first}")));
    }
    let Some(finding) = &verdict.finding else { return Err(args.no_boards(&trial, &verdict, mishap)) };
    if finding.matching.outcome == matching::Outcome::Outlasts {
        let failure = Failure::usage(format!(
            "the first {} boards agree, but the run is too long to compare whole",
            finding.matching.pairs.len()
        ));
        return Err(failure.help("use a smaller input, or print some of the turns and name them with `--turns`"));
    }
    args.report(&Report { trial: &trial, verdict: &verdict, finding, given: &given, mishap }, file)
}

impl Args {
    fn replay_file(&self) -> Result<Option<OutputFile>, Failure> {
        let words: Vec<_> = self.command.iter().map(|word| Some(Path::new(word))).collect();
        match self.replay.path().filter(|path| is_among(path, &words)) {
            Some(path) => Err(Failure::usage(format!(
                "`{}` is a part of the command, so it cannot be the output",
                path.display()
            ))),
            None => self.replay.file(&self.target),
        }
    }

    /// As plain text, which is what a judge would give the program.
    fn input(&self, rules: &Rules) -> Result<String, Failure> {
        let mut text =
            gridrules::decode(&self.target.read_input(rules, self.flags.memory())?).map_err(Failure::failed)?;
        text.extend((!text.is_empty() && !text.ends_with('\n')).then_some('\n'));
        Ok(text)
    }

    fn report(&self, report: &Report, mut file: Option<OutputFile>) -> Outcome {
        let Report { trial: Trial { run, .. }, verdict, finding, .. } = report;
        let causes =
            verdict.difference.as_ref().map(|((stop, _), sides)| Causes::find(run, verdict, finding, *stop, sides));
        let causes = causes.transpose()?.unwrap_or_default();
        // The exit status is the result, so it stands even if nobody reads this.
        if self.replay.is_given() && file.is_none() {
            terminal::note(&report.headline());
        } else {
            let mut out = io::stdout().lock();
            let _ = report.write(&causes, &mut out).and_then(|()| out.flush());
        }
        if self.replay.is_given() {
            let recording = self.replay.open(file.as_mut(), &self.target, run.rules, Focus::default())?;
            let written = replay::write(run, verdict, finding, report.headline(), recording)?;
            if run.is_interrupted() {
                return Ok(Exit::Interrupted);
            }
            match written.and_then(|()| file.map_or(Ok(()), OutputFile::finish)) {
                Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(self.replay.failure(error)),
                _ => {}
            }
        }
        Ok(if report.passes() { Exit::Success } else { Exit::Failed })
    }

    fn no_boards(&self, trial: &Trial, verdict: &Verdict, mishap: Option<String>) -> Failure {
        let survey = &verdict.survey;
        if survey.series.is_empty() {
            return self.choice.lack(&survey.opening);
        }
        let size = survey.opening.first().filter(|frame| !frame.is_endless);
        let size = size.map(|frame| format!(" of {} by {}", frame.rows, frame.cols)).unwrap_or_default();
        let Some(mishap) = mishap else {
            let help = "print the board after each turn, a row on each line, on either stream; if it does, \
                 say how with `--margin`, `--symbols`, `--grid` or `--field`";
            return Failure::usage(format!("no boards{size} were found in what the command printed")).help(help);
        };
        let last_error = trial.streams[1].trim_end().lines().next_back();
        let last_error =
            last_error.map(|line| format!("; its last words were `{}`", clipped(line, 200))).unwrap_or_default();
        Failure::failed(format!("the command {mishap}, and no boards{size} were found in what it printed{last_error}"))
            .help(UNFLUSHED)
    }
}

fn mishap(finished: &Finished, timeout: Duration, most_bytes: usize) -> Option<String> {
    Some(match finished.ending {
        Ending::Exited(status) if status.success() => return None,
        Ending::Exited(status) => format!("crashed ({status})"),
        Ending::TimedOut => format!("timed out ({timeout:.1?})"),
        Ending::Flooded => format!("was stopped for too much output ({} KiB)", most_bytes >> 10),
    })
}

/// Without a byte-order mark and colours.
fn plain(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\x1b') { anstream::adapter::strip_str(text).collect::<String>().into() } else { text.into() }
}
