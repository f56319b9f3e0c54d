//! The notes under a verdict: how the boards were read, and all that was not compared.

use std::collections::BTreeSet;

use super::answer::Answer;
use super::matching::Pair;
use super::report::{LONGEST_LINE, Report};
use super::rows::Margin;
use super::survey::Site;
use super::verdict::{STREAMS, Verdict};
use crate::cli::terminal::{clipped, counted, shell_word};

const LAST_ERROR_LINES: usize = 3;
pub const UNFLUSHED: &str =
    "output that was not flushed is lost: flush it, print on standard error, or put `stdbuf -oL` before the command";

impl Report<'_> {
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.on_reading();
        match (&self.verdict.difference, self.lacking()) {
            (Some((pair, _)), _) => notes.extend(self.on_difference(*pair)),
            (None, Some(stop)) => notes.extend(self.on_lack(stop).into_iter().chain(self.last_errors())),
            (None, None) => notes.extend(self.on_agreement().into_iter().chain(self.last_errors())),
        }
        notes
    }

    fn on_reading(&self) -> Vec<String> {
        let (Verdict { survey, reading, .. }, finding) = (self.verdict, self.finding);
        let (stream, picture) = (STREAMS[finding.stream], &survey.series[finding.series].picture);
        let mut notes = vec![format!("The boards on {stream} were taken for {picture}, {}.", self.moments())];
        if reading.margin != self.given.margin {
            let Margin { top, left, bottom, right } = reading.margin;
            notes.push(format!("They were read as with `--margin {top},{left},{bottom},{right}`."));
        }
        if reading.symbols.pairs != self.given.symbols.pairs {
            let symbols = shell_word(reading.symbols.pairs.to_string());
            notes.push(format!("They were read as with `--symbols {symbols}`."));
        }
        if survey.is_endless() {
            notes.push("The board is endless, so what is on it was compared, but not where it lies.".into());
        }
        if finding.matching.unchecked > 0 {
            let others = counted(finding.matching.unchecked, "other board");
            notes.push(format!("Not compared: {others} of the command. A `show` in the rules gives a step its frame."));
        }
        notes
    }

    fn on_difference(&self, (stop, board): Pair) -> Vec<String> {
        let (printed, fingerprints) = (self.finding.boards[board].fingerprint, self.fingerprints());
        let twins = (0..fingerprints.len()).filter(|&other| printed.is_some() && fingerprints[other] == printed);
        let twin = twins.min_by_key(|other| other.abs_diff(stop));
        let mut notes =
            Vec::from_iter(twin.map(|twin| format!("The command's board is that of {}.", self.frame(twin))));
        if self.finding.matching.evidence == 0 {
            notes.push(
                "If they show something else, say what with `--grid`, `--field`, `--symbols` or `--margin`.".into(),
            );
        }
        notes.extend(self.mishap.iter().map(|mishap| format!("Later the command {mishap}.")));
        notes
    }

    fn on_lack(&self, stop: usize) -> Vec<String> {
        let matching = &self.finding.matching;
        if matching.habit.sites == 0 && self.mishap.is_none() {
            return vec!["Print the board after each turn, or add `--turns 0` to compare no turns.".into()];
        }
        let mut notes = vec![format!("Up to there it agrees, in {}.", counted(matching.pairs.len(), "board"))];
        match (&self.mishap, self.stop(stop).turn) {
            (None, Some(turn @ 2..)) => {
                notes.push(format!("If it is meant to print no more, add `--turns ..{}`.", turn - 1))
            }
            (Some(_), _) if self.finding.stream == 0 => {
                notes.push(format!("It may have come further, since {UNFLUSHED}."))
            }
            _ => {}
        }
        notes
    }

    fn on_agreement(&self) -> Vec<String> {
        let (stops, matching) = (&self.verdict.survey.stops, &self.finding.matching);
        let paired: BTreeSet<_> = matching.pairs.iter().map(|&(stop, _)| stop).collect();
        let mut notes = Vec::new();
        let mut unprinted = (0..stops.len()).filter(|stop| stops[*stop].turn > Some(0) && !paired.contains(stop));
        if let Some(first) = unprinted.next() {
            let later = match unprinted.count() {
                0 => String::new(),
                _ if !self.verdict.survey.is_complete => " and later turns".to_owned(),
                more => format!(" and {}", counted(more, "later turn")),
            };
            notes.push(format!("Not compared: {}{later}, which the command does not print.", self.frame(first)));
        }
        let compared_cases = BTreeSet::from_iter(paired.iter().map(|&stop| stops[stop].place.case)).len();
        let cases = stops.last().map_or(1, |last| last.place.case);
        if compared_cases < cases {
            notes.push(format!("Not compared: {} of the {cases} cases.", cases - compared_cases));
        }
        if matching.repeats > 0 {
            let times = counted(matching.repeats, "more time");
            notes.push(format!("After the last turn, the command prints its board {times}."));
        }
        match self.verdict.answer {
            Answer::Agrees => notes.push("The answer agrees too.".into()),
            Answer::Unseen if self.mishap.is_none() && !self.trial.answer.trim().is_empty() => {
                notes.push("Not compared: the answer, which is not on standard output.".into());
            }
            _ => {}
        }
        notes
    }

    /// The frames that the command is taken to print.
    fn moments(&self) -> String {
        let (habit, survey) = (self.finding.matching.habit, &self.verdict.survey);
        let printed = || (0..).zip(&survey.sites).filter(|(bit, _)| habit.sites >> bit & 1 == 1).map(|(_, site)| site);
        let mut moments: Vec<_> = habit.opens.then(|| "at the start".to_owned()).into_iter().collect();
        moments.extend(
            printed().filter_map(
                |site| {
                    if let Site::Step(line) = site { Some(format!("after line {line}")) } else { None }
                },
            ),
        );
        moments.extend(match habit.sites & survey.turn_sites() {
            _ if habit.sites == 0 => Some("at the end alone".to_owned()),
            0 => None,
            _ if habit.every > 0 => Some(format!("after every {} turns", habit.every)),
            _ if habit.is_terse => Some("after each turn that changes it".to_owned()),
            turns if turns == survey.turn_sites() => Some("after each turn".to_owned()),
            _ => Some("after each turn of some of the loops".to_owned()),
        });
        moments.join(" and ")
    }

    /// What a command that crashed wrote after its last board.
    fn last_errors(&self) -> Option<String> {
        self.mishap.as_ref()?;
        let boards_end =
            self.finding.boards.last().filter(|_| self.finding.stream == 1).map_or(0, |last| last.lines.end);
        let errors = self.trial.streams[1].trim_end();
        let count = errors.lines().count().saturating_sub(boards_end).min(LAST_ERROR_LINES);
        let lines: Vec<_> =
            errors.lines().rev().take(count).map(|line| format!("\n  {}", clipped(line, LONGEST_LINE))).collect();
        (count > 0).then(|| format!("The end of its standard error:{}", lines.into_iter().rev().collect::<String>()))
    }
}
