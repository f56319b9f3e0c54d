//! What the rules did, in the turn that differs, at the cells that differ.

use std::collections::BTreeSet;

use gridrules::{Error, Event, Frame, MoverView, Position, Want};

use super::picture::index_of;
use super::sides::Sides;
use super::survey::Run;
use super::verdict::{Finding, Verdict};
use crate::view::recording::Place;

/// A long turn is followed from this many frames before its end.
const MOST_FRAMES: usize = 2000;
const MOST_CELLS: usize = 8;
const MOST_LINES_OF_A_RULE: usize = 12;

/// Sentences with the lines of their rules, in the order in which they happened.
#[derive(Default)]
pub struct Causes {
    pub sentences: Vec<(usize, String)>,
}

impl Causes {
    pub fn find(run: &Run, verdict: &Verdict, finding: &Finding, stop: usize, sides: &Sides) -> Result<Self, Error> {
        let cells: Vec<_> = sides.differences.iter().take(MOST_CELLS).map(|&index| sides.position(index)).collect();
        let (stops, Place { case, number }) = (&verdict.survey.stops, verdict.survey.stops[stop].place);
        let earlier =
            finding.matching.pairs.last().map(|&(stop, _)| &stops[stop]).filter(|stop| stop.place.case == case);
        let first = earlier.map_or(0, |stop| stop.place.number).max(number.saturating_sub(MOST_FRAMES));
        let wanted = |place: Place| match (place.case, place.number) {
            now if now < (case, first) => Want::Skip,
            now if now <= (case, number) => Want::Show,
            _ => Want::Stop,
        };
        let (mut causes, mut before) = (Self::default(), None::<Frame>);
        // Past the cycles that a plain run skips, there are only the frames of whole turns.
        let turns = verdict.survey.turns.clone().filter(|_| verdict.skips_cycles);
        run.trace(turns, wanted, |frame| {
            if let Some(before) = &before {
                causes.add_step(verdict, finding, [before, &frame], &cells);
            }
            before = Some(frame);
        })?;
        Ok(causes)
    }

    fn add_step(&mut self, verdict: &Verdict, finding: &Finding, frames: [&Frame; 2], cells: &[Position]) {
        let [before, frame] = frames;
        let is_there =
            |mover: &&MoverView| cells.contains(&mover.pos) || mover.cells.iter().any(|cell| cells.contains(cell));
        let movers: BTreeSet<_> =
            frames.iter().flat_map(|it| &it.movers).filter(is_there).map(|it| (&it.kind, it.id)).collect();
        let concerns = |event: &&Event| {
            event.at.is_some_and(|at| cells.contains(&at))
                || event.movers.iter().any(|(kind, id)| movers.contains(&(kind, *id)))
        };
        self.sentences.extend(frame.events.iter().filter(concerns).map(|event| (event.line, event.text.clone())));
        let Some(line) = frame.line else { return };
        for &(kind, id) in movers.iter().take(2 * MOST_CELLS) {
            let place = |frame: &Frame| frame.movers.iter().find(|it| it.id == id && it.kind == *kind).map(|it| it.pos);
            if let [Some(from), Some(to)] = frames.map(place)
                && from != to
            {
                self.sentences
                    .push((line, format!("{kind} {id} went from {} to {}", name(before, from), name(frame, to))));
            }
        }
        let (picture, symbols) = (&verdict.survey.series[finding.series].picture, &verdict.reading.symbols);
        let drawn = frames.map(|frame| picture.draw(frame, symbols).unwrap_or_default());
        for &cell in cells {
            let value = |nth: usize| drawn[nth].get(index_of(frames[nth], cell)?).map(|&label| symbols.spelling(label));
            if let [Some(old), Some(new)] = [0, 1].map(value)
                && old != new
            {
                self.sentences.push((line, format!("{} changed from {old} to {new}", name(frame, cell))));
            }
        }
    }

    /// The statements of those lines and of `own_line`, each with the lines that are indented under it.
    pub fn rules<'s>(&self, source: &'s str, own_line: Option<usize>) -> Vec<(usize, &'s str)> {
        let lines: Vec<_> = source.lines().collect();
        let depth = |line: &str| line.len() - line.trim_start().len();
        let mut shown = BTreeSet::new();
        for first in
            self.sentences.iter().map(|(line, _)| *line).chain(own_line).filter(|line| (1..=lines.len()).contains(line))
        {
            let inner = lines[first..].iter().take_while(|line| depth(line) > depth(lines[first - 1])).count();
            let closing = usize::from(
                lines.get(first + inner).is_some_and(|line| inner > 0 && line.trim_start().starts_with('}')),
            );
            shown.extend((first..=first + inner + closing).take(MOST_LINES_OF_A_RULE));
        }
        shown.into_iter().map(|number| (number, lines[number - 1])).collect()
    }
}

/// A cell as `trace` writes it.
pub fn name(frame: &Frame, cell: Position) -> String {
    format!("({})", frame.cell(cell).iter().map(i64::to_string).collect::<Vec<_>>().join(", "))
}
