//! Says when a hunt's result shows less than it seems to.

use crate::cli::failure::{Failure, warn};
use crate::cli::judge::hunt::Habit;
use crate::cli::judge::program::Ending;
use crate::cli::judge::tally::Tally;
use crate::cli::terminal::counted;

pub fn about_agreement(tally: &Tally) {
    if tally.has_only_empty_answers() {
        rules_print_nothing();
    } else if let Some((count, answer)) = tally.dominant_answer() {
        let runs =
            if *count == tally.runs { "every run".to_owned() } else { format!("{count} of {} runs", tally.runs) };
        let help =
            "a program that only printed that would do as well: change the `limits` so that other answers come up";
        warn(&format!("{runs} had the same answer, `{answer}`"), help);
    }
    if tally.has_few_inputs() {
        let message = format!("{} runs had only {}", tally.runs, counted(tally.distinct_inputs(), "distinct input"));
        warn(&message, "widen the `limits`, or give more `--runs` so that the inputs grow");
    }
}

pub fn about_habit(habit: Habit, tried: usize) {
    match habit {
        Habit::SilentRules => rules_print_nothing(),
        Habit::WrongAnswer => warn(
            &format!("the command was wrong on every input ({tried} tried)"),
            "check the form of its output, and that it prints nothing else there; `--compare` can overlook blanks and case",
        ),
        Habit::NoAnswer => {}
    }
}

/// For a command with the habit of giving no answer.
pub fn bad_setup(ending: Ending, tried: usize) -> Failure {
    let (how, help) = match ending {
        Ending::Exited(status) if status.success() => {
            ("printed nothing", "it must read standard input and write standard output, not files")
        }
        Ending::Exited(_) => ("failed", "run it by hand on the input above: it must exit with 0"),
        Ending::TimedOut => ("timed out", "check that it stops at the end of its input, or give a longer `--timeout`"),
        Ending::Flooded => ("printed without end", "check that it stops at the end of its input"),
    };
    let message = format!("the command {how} on every input ({tried} tried), which is a mistake in setting it up");
    Failure::usage(format!("{message}; no sample was saved")).help(help)
}

fn rules_print_nothing() {
    warn("the rules printed nothing on any input", "give the answer with `print`");
}
