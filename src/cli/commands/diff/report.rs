//! Words the verdict.

use std::io::{self, Write};

use gridrules::Frame;

use super::answer::Answer;
use super::causes::{Causes, name};
use super::matching::Outcome;
use super::sides::{NOTHING, Sides};
use super::survey::Stop;
use super::verdict::{Finding, Reading, STREAMS, Trial, Verdict};
use crate::cli::terminal::{clipped, counted, indented};
use crate::cli::view::{Depth, Format};
use crate::view::recording::Setup;
use crate::view::window::Focus;

const MOST_CELLS: usize = 10;
const MOST_SENTENCES: usize = 30;
pub const LONGEST_LINE: usize = 200;

pub struct Report<'r> {
    pub trial: &'r Trial<'r>,
    pub verdict: &'r Verdict<'r>,
    pub finding: &'r Finding<'r>,
    /// What the flags said.
    pub given: &'r Reading,
    /// What became of a command that did not end well, as in "crashed (signal 11)".
    pub mishap: Option<String>,
}

impl Report<'_> {
    pub fn stop(&self, index: usize) -> &Stop {
        &self.verdict.survey.stops[index]
    }

    /// "frame 3 (turn 3)", with the case if there are several.
    pub fn frame(&self, index: usize) -> String {
        let (stop, stops) = (self.stop(index), &self.verdict.survey.stops);
        let has_cases = stops.last().is_some_and(|last| last.place.case > 1);
        let case = if has_cases { format!("case {}, ", stop.place.case) } else { String::new() };
        let later = stops[index..].iter().take_while(|later| later.place.case == stop.place.case);
        let when = match (stop.turn, later.filter_map(|later| later.turn).next()) {
            (Some(0), _) => " (the start)".to_owned(),
            (Some(turn), _) => format!(" (after turn {turn})"),
            _ if stop.is_end => " (the end)".to_owned(),
            (None, Some(turn)) => format!(" (in turn {turn})"),
            (None, None) => String::new(),
        };
        format!("{case}frame {}{when}", stop.place.number)
    }

    pub fn fingerprints(&self) -> &[Option<u64>] {
        &self.verdict.survey.series[self.finding.series].fingerprints
    }

    /// The first stop that has no board and needs one.
    pub fn lacking(&self) -> Option<usize> {
        let (matching, fingerprints) = (&self.finding.matching, self.fingerprints());
        match matching.outcome {
            // Where the rules skip cycles, the program must have done so too.
            Outcome::Lacks(stop) => {
                let has_recurred = fingerprints[..stop].contains(&fingerprints[stop]);
                (!(self.verdict.skips_cycles && has_recurred && self.verdict.answer == Answer::Agrees)).then_some(stop)
            }
            // A right last board, which may be just the answer, says nothing of the turns.
            _ if matching.habit.sites == 0 => (1..fingerprints.len())
                .find(|&stop| self.stop(stop).turn > Some(0) && fingerprints[stop] != fingerprints[stop - 1]),
            _ => None,
        }
    }

    fn has_wrong_answer(&self) -> bool {
        self.mishap.is_none() && matches!(self.verdict.answer, Answer::Differs(_))
    }

    pub fn passes(&self) -> bool {
        self.verdict.difference.is_none()
            && self.lacking().is_none()
            && self.mishap.is_none()
            && !self.has_wrong_answer()
    }

    pub fn headline(&self) -> String {
        let boards = counted(self.finding.matching.pairs.len(), "board");
        let last = self.finding.matching.pairs.last().map(|&(stop, _)| self.frame(stop)).unwrap_or_default();
        match (&self.verdict.difference, self.lacking(), &self.mishap) {
            (Some(((stop, _), sides)), ..) if self.finding.matching.runs_on => format!(
                "The command prints a board after the rules' last. It differs from {} in {}.",
                self.frame(*stop),
                counted(sides.differences.len(), "cell")
            ),
            (Some(((stop, _), sides)), ..) => {
                format!(
                    "The first difference is at {}, in {}.",
                    self.frame(*stop),
                    counted(sides.differences.len(), "cell")
                )
            }
            (_, Some(stop), Some(mishap)) => format!("The command {mishap} before it printed {}.", self.frame(stop)),
            (_, Some(stop), None) => format!("The command printed no board for {}.", self.frame(stop)),
            (_, None, Some(mishap)) => format!("The command {mishap} after it printed {last}."),
            _ if self.has_wrong_answer() => format!("No difference in {boards}, but the answer differs."),
            _ => format!("No difference in {boards}, up to {last}."),
        }
    }

    pub fn write(&self, causes: &Causes, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.headline())?;
        if let Some(((_, board), sides)) = &self.verdict.difference {
            self.write_cells(sides, out)?;
            let (board, stream) = (&self.finding.boards[*board], STREAMS[self.finding.stream]);
            let heading = if board.heading.is_empty() {
                String::new()
            } else {
                format!(", under `{}`", clipped(board.heading, 60))
            };
            writeln!(out, "The command's board is at line {} of its {stream}{heading}.\n", board.lines.start + 1)?;
            write_boards(sides, out)?;
            self.write_causes(causes, &sides.frame, out)?;
        } else if let (Answer::Differs(printed), None) = (&self.verdict.answer, &self.mishap) {
            let lead = if self.lacking().is_some() { "Its answer differs too:\n" } else { "" };
            writeln!(out, "{lead}{}", indented(&self.trial.comparison.diff(self.trial.answer, printed), 2))?;
        }
        self.notes().iter().try_for_each(|note| writeln!(out, "{note}"))
    }

    fn write_cells(&self, sides: &Sides, out: &mut dyn Write) -> io::Result<()> {
        for &index in sides.differences.iter().take(MOST_CELLS) {
            let [own, printed] = [&sides.expected, &sides.printed].map(|texts| match texts[index].as_str() {
                NOTHING => "no such cell".to_owned(),
                " " => "a blank".to_owned(),
                text => clipped(text, 40),
            });
            writeln!(
                out,
                "  {}: the rules have {own}, the command has {printed}",
                name(&sides.frame, sides.position(index))
            )?;
        }
        match sides.differences.len().saturating_sub(MOST_CELLS) {
            0 => Ok(()),
            more => writeln!(out, "  and {more} more"),
        }
    }

    fn write_causes(&self, causes: &Causes, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
        if frame.number > 0 {
            writeln!(
                out,
                "What the rules did at those cells:{}",
                if causes.sentences.is_empty() { " nothing." } else { "" }
            )?;
        }
        for (line, sentence) in causes.sentences.iter().take(MOST_SENTENCES) {
            writeln!(out, "  line {line}: {}", clipped(sentence, LONGEST_LINE))?;
        }
        if causes.sentences.len() > MOST_SENTENCES {
            writeln!(out, "  and {} more", causes.sentences.len() - MOST_SENTENCES)?;
        }
        let rules = causes.rules(self.trial.run.rules.source(), frame.line);
        if !rules.is_empty() {
            writeln!(out, "The rules:")?;
            rules
                .iter()
                .try_for_each(|(number, line)| writeln!(out, "{number:>5} │ {}", clipped(line, LONGEST_LINE)))?;
            writeln!(out)?;
        }
        Ok(())
    }
}

/// As a text replay shows them, without the events and the output, which are of the whole board.
fn write_boards(sides: &Sides, out: &mut dyn Write) -> io::Result<()> {
    let mut frame = sides.frame.clone();
    (frame.events, frame.events_cut, frame.output) = Default::default();
    let setup = Setup { name: String::new(), source: String::new(), focus: Focus::default() };
    Format::Text.recording(setup, Depth::of_stdout(), Box::new(out)).add_compared(&frame, &sides.compared())
}
