//! Tries every picture on both of a program's streams, and settles on what happened.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::rc::Rc;

use gridrules::{Error, Frame};
use rustc_hash::FxHashMap;

use super::answer::{self, Answer};
use super::boards::{Board, Finder, without_strangers};
use super::matching::{Matcher, Matching, Outcome, Pair};
use super::picture::Choice;
use super::rows::{Margin, RowReader};
use super::sides::Sides;
use super::survey::{Bounds, Run, Survey};
use super::symbols::Symbols;
use crate::cli::judge::compare::Comparison;

pub const STREAMS: [&str; 2] = ["standard output", "standard error"];
/// Of the frames and boards that could be the first to differ, this many are looked at.
const MOST_CANDIDATES: usize = 64;

/// The rules, and what the program has done.
#[derive(Clone)]
pub struct Trial<'a> {
    pub run: Run<'a>,
    pub choice: &'a Choice,
    pub turns: Option<RangeInclusive<usize>>,
    pub comparison: Comparison,
    pub answer: &'a str,
    /// As in `STREAMS`.
    pub streams: [&'a str; 2],
    /// False after a crash, a time-out or a flood.
    pub has_ended: bool,
}

/// How a program's boards are read.
#[derive(Clone)]
pub struct Reading {
    pub margin: Margin,
    pub symbols: Symbols,
}

/// The boards of one stream as one picture.
#[derive(Clone)]
pub struct Finding<'a> {
    pub stream: usize,
    pub series: usize,
    pub boards: Rc<[Board<'a>]>,
    pub matching: Matching,
}

pub struct Verdict<'a> {
    pub reading: Reading,
    pub survey: Rc<Survey>,
    /// None if there are no boards.
    pub finding: Option<Finding<'a>>,
    pub difference: Option<(Pair, Sides)>,
    pub answer: Answer,
    /// Whether the rules skip cycles, and so have turns that no program could print.
    pub skips_cycles: bool,
}

impl Verdict<'_> {
    pub fn reader<'v>(&'v self, series: usize) -> RowReader<'v> {
        RowReader::new(&self.survey, &self.survey.series[series], &self.reading.symbols, self.reading.margin)
    }

    pub fn evidence(&self) -> usize {
        self.finding.as_ref().map_or(0, |finding| finding.matching.evidence)
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.finding.as_ref().map(|finding| &finding.matching.outcome)
    }

    /// How many boards agree.
    pub fn agreed(&self) -> usize {
        self.finding.as_ref().map_or(0, |finding| finding.matching.pairs.len())
    }

    /// Whether every turn has its board, and every board its turn.
    fn is_clean(&self) -> bool {
        self.finding.as_ref().is_some_and(|Finding { matching, .. }| {
            matching.outcome == Outcome::Agrees
                && matching.unchecked == 0
                && matching.habit.sites == self.survey.turn_sites()
                && matching.habit.sites != 0
        })
    }
}

impl<'a> Trial<'a> {
    /// As if the program had been stopped after this much of each stream.
    pub fn cut_at(&self, bytes: usize) -> Self {
        let streams = self.streams.map(|text| &text[..text.floor_char_boundary(bytes)]);
        Self { streams, has_ended: self.has_ended && streams == self.streams, ..self.clone() }
    }

    fn check_answer(&self, boards: &[Board]) -> Answer {
        if self.has_ended {
            answer::check(self.answer, self.streams[0], boards, self.comparison)
        } else {
            Answer::Unseen
        }
    }

    /// The ends of turns are tried first, since a run may have far more frames within them.
    pub fn judge(&self, reading: &Reading) -> Result<Verdict<'a>, Error> {
        let bounds = Bounds::for_output(self.streams);
        let survey = |turns| Survey::take(&self.run, turns, (self.choice, &reading.symbols), bounds).map(Rc::new);
        let by_turns = self.judge_on(survey(Some(self.turns.clone().unwrap_or(0..=usize::MAX)))?, reading)?;
        if by_turns.is_clean() || self.turns.is_some() {
            return Ok(by_turns);
        }
        let by_frames = self.judge_on(survey(None)?, reading)?;
        let has_all_turns = by_frames.survey.turn_count() == by_turns.survey.turn_count();
        let skips_cycles = by_frames.survey.is_complete && !has_all_turns;
        let is_better = has_all_turns && by_frames.survey.is_complete || by_frames.evidence() > by_turns.evidence();
        Ok(Verdict {
            skips_cycles,
            ..if is_better || by_turns.survey.series.is_empty() { by_frames } else { by_turns }
        })
    }

    fn judge_on(&self, survey: Rc<Survey>, reading: &Reading) -> Result<Verdict<'a>, Error> {
        let answer = Answer::Unseen;
        let mut verdict =
            Verdict { reading: reading.clone(), survey, finding: None, difference: None, answer, skips_cycles: false };
        let (mut findings, mut answers) = (Vec::new(), Vec::new());
        for (index, series) in verdict.survey.series.iter().enumerate().take_while(|_| !self.run.is_interrupted()) {
            let finder = Finder::new(verdict.reader(index), self.run.input, self.answer);
            let streams = self.streams.map(|text| Rc::<[Board]>::from(finder.find(text, !self.has_ended)));
            let has_boards = streams.iter().any(|boards| !boards.is_empty());
            answers.push(if has_boards { self.check_answer(&streams[0]) } else { Answer::Unseen });
            let answer_agrees = answers[index] == Answer::Agrees;
            let matcher = Matcher { survey: &verdict.survey, series, has_ended: self.has_ended, answer_agrees };
            for (stream, all) in streams.into_iter().enumerate().filter(|(_, boards)| !boards.is_empty()) {
                let fewer = without_strangers(&all).map(Rc::<[Board]>::from);
                for (matching, has_fewer) in matcher.best(&all, fewer.as_deref()) {
                    let boards = Rc::clone(fewer.as_ref().filter(|_| has_fewer).unwrap_or(&all));
                    let has_compared = !matching.pairs.is_empty() || matches!(matching.outcome, Outcome::Differs(_));
                    findings.extend(has_compared.then_some(Finding { stream, series: index, boards, matching }));
                }
            }
        }
        let finalists = finalists(&verdict.survey, findings);
        (verdict.finding, verdict.difference) = match self.most_alike(&verdict, &finalists)? {
            Some((nth, pair, sides)) => (Some(finalists[nth].clone()), Some((pair, sides))),
            None => (finalists.into_iter().next(), None),
        };
        if let Some(finding) = &verdict.finding {
            verdict.answer = answers.swap_remove(finding.series);
        }
        Ok(verdict)
    }

    /// The finding, frame and board with the fewest cells that differ, weighed by their doubt.
    fn most_alike(&self, verdict: &Verdict, findings: &[Finding]) -> Result<Option<(usize, Pair, Sides)>, Error> {
        let pairs_of = |finding: &Finding| match &finding.matching.outcome {
            Outcome::Differs(pairs) => pairs.clone(),
            _ => Vec::new(),
        };
        let candidates = findings
            .iter()
            .enumerate()
            .flat_map(|(nth, finding)| pairs_of(finding).into_iter().map(move |pair| (nth, pair)));
        let doubt = |nth: usize, (stop, _): Pair| findings[nth].matching.doubt(&verdict.survey, stop);
        let mut candidates: Vec<_> = candidates.collect();
        candidates.sort_by_key(|&(nth, pair)| doubt(nth, pair));
        candidates.truncate(MOST_CANDIDATES);
        let stops: BTreeSet<_> = candidates.iter().map(|(_, (stop, _))| *stop).collect();
        let mut frames = FxHashMap::<usize, Frame>::default();
        if !stops.is_empty() {
            verdict.survey.fetch(&self.run, &stops, |stop, frame| _ = frames.insert(stop, frame))?;
        }
        let compared = candidates.into_iter().filter_map(|(nth, pair @ (stop, board))| {
            let Finding { series, boards, .. } = &findings[nth];
            Some((nth, pair, Sides::new(&verdict.reader(*series), frames.get(&stop)?, &boards[board])))
        });
        Ok(compared.min_by_key(|(nth, pair, sides)| sides.differences.len() * doubt(*nth, *pair)))
    }
}

/// The best findings of the stream that has the turns. But a program may print more than one series of boards, as two
/// grids or on two streams, and then it is the one that goes wrong first that counts.
fn finalists<'a>(survey: &Survey, findings: Vec<Finding<'a>>) -> Vec<Finding<'a>> {
    let best_of = |test: &dyn Fn(&Finding) -> bool| {
        let best = findings.iter().filter(|it| test(it)).map(|it| it.matching.rank()).max();
        findings.iter().filter(|it| test(it) && Some(it.matching.rank()) == best).cloned().collect::<Vec<_>>()
    };
    let [output, errors] = [0, 1].map(|stream| best_of(&|it| it.stream == stream));
    let weight = |best: &[Finding]| {
        let Finding { matching, boards, .. } = best.first()?;
        let own = boards.iter().filter(|board| board.fingerprint.is_some() && !board.is_answer).count();
        Some((matching.evidence > 1, own, matching.evidence))
    };
    let (main, other) = if weight(&output) > weight(&errors) { (output, errors) } else { (errors, output) };
    let Some(first) = main.first() else { return main };
    let lines_of = |it: &Finding| {
        it.matching.pairs.iter().map(|&(_, board)| it.boards[board].lines.start).collect::<BTreeSet<_>>()
    };
    let taken = lines_of(first);
    let mut rivals = vec![other];
    rivals.retain(|best| best.first().is_some_and(|it| it.matching.evidence > 0 || it.matching.fits));
    for series in (0..survey.series.len()).filter(|_| first.matching.unchecked > 0) {
        let best = best_of(&|it| it.stream == first.stream && it.series == series);
        if best.first().is_some_and(|it| it.matching.evidence > 1 && lines_of(it).is_disjoint(&taken)) {
            rivals.push(best);
        }
    }
    let fault = |best: &[Finding]| match &best[0].matching.outcome {
        Outcome::Differs(pairs) => pairs[0].0,
        Outcome::Lacks(stop) => *stop,
        Outcome::Agrees | Outcome::Outlasts => usize::MAX,
    };
    rivals.retain(|best| matches!(best[0].matching.outcome, Outcome::Differs(_)));
    [main].into_iter().chain(rivals).min_by_key(|best| fault(best)).unwrap_or_default()
}
