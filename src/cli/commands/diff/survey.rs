//! Runs the rules, and keeps a fingerprint of each frame in each picture. Frames that are to be shown are fetched again.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use gridrules::{Error, Frame, Options, Rules, Want};
use rustc_hash::FxHashMap;

use super::picture::{Choice, Picture, fingerprint};
use super::symbols::{Code, Symbols};
use crate::view::record::work_of;
use crate::view::recording::Place;

/// This many of the first frames are kept whole.
const OPENING: usize = 3;
/// Later places in the rule file count as the last of these.
const MOST_SITES: usize = 16;

/// The rules with their input, to be run as often as needed.
#[derive(Clone)]
pub struct Run<'a> {
    pub rules: &'a Rules,
    pub input: &'a str,
    pub options: Options,
    pub deadline: Option<Instant>,
    pub interrupted: &'a AtomicBool,
}

impl Run<'_> {
    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// With `turns`, only the frames that end those.
    pub fn trace(
        &self,
        turns: Option<RangeInclusive<usize>>,
        mut wanted: impl FnMut(Place) -> Want,
        show: impl FnMut(Frame),
    ) -> Result<(), Error> {
        let mut options = self.options.clone();
        options.time = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let wanted = |case, number| match self.is_interrupted() {
            true => Want::Stop,
            false => wanted(Place { case, number }),
        };
        match turns {
            Some(turns) => self.rules.trace_turns(turns, self.input.as_bytes(), &options, wanted, show),
            None => self.rules.trace(self.input.as_bytes(), &options, wanted, show),
        }
    }
}

/// What a program's print statement could stand for.
#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    /// The end of a turn of a case's first loop, its second and so on.
    Turn(usize),
    /// A frame within a turn or between loops, by its line.
    Step(usize),
}

/// A frame, less its contents.
pub struct Stop {
    pub place: Place,
    pub turn: Option<usize>,
    /// An index into the survey's sites. The start has none, nor the end unless it ends a turn.
    pub site: Option<usize>,
    pub is_end: bool,
    /// Whether it ends a turn that was cut short.
    pub is_broken_off: bool,
}

/// The frames in one picture.
#[derive(Clone)]
pub struct Series {
    pub picture: Picture,
    /// By stop; none where the frame lacks the grid.
    pub fingerprints: Vec<Option<u64>>,
    /// What its cells hold, each with the first stop that has it.
    pub alphabet: FxHashMap<Code, usize>,
}

#[derive(Default)]
pub struct Survey {
    /// As for [`Run::trace`].
    pub turns: Option<RangeInclusive<usize>>,
    pub stops: Vec<Stop>,
    pub sites: Vec<Site>,
    pub series: Vec<Series>,
    /// The rows and columns of each case's board.
    pub sizes: BTreeSet<(usize, usize)>,
    pub opening: Vec<Frame>,
    /// False if the run was stopped since it has far more frames than the command has boards.
    pub is_complete: bool,
    loops: usize,
}

/// How much of a run is worth looking at.
#[derive(Clone, Copy)]
pub struct Bounds {
    frames: usize,
    work: usize,
}

impl Bounds {
    pub fn for_output(streams: [&str; 2]) -> Self {
        let lines: usize = streams.iter().map(|text| text.lines().count()).sum();
        let bytes: usize = streams.iter().map(|text| text.len()).sum();
        Self { frames: (20_000 + 8 * lines).min(1_000_000), work: 30_000_000 + 100 * bytes }
    }
}

impl Survey {
    pub fn take(
        run: &Run,
        turns: Option<RangeInclusive<usize>>,
        (choice, symbols): (&Choice, &Symbols),
        bounds: Bounds,
    ) -> Result<Self, Error> {
        let survey = RefCell::new(Self { turns: turns.clone(), is_complete: true, ..Self::default() });
        let work = Cell::new(0);
        let wanted = |_| {
            let mut survey = survey.borrow_mut();
            survey.is_complete = survey.stops.len() < bounds.frames && work.get() < bounds.work;
            if survey.is_complete { Want::Show } else { Want::Stop }
        };
        run.trace(turns, wanted, |frame| {
            work.set(work.get() + work_of(&frame));
            survey.borrow_mut().add(frame, choice, symbols);
        })?;
        let mut survey = survey.into_inner();
        survey.keep_telling_series(choice);
        Ok(survey)
    }

    fn add(&mut self, frame: Frame, choice: &Choice, symbols: &Symbols) {
        for picture in choice.pictures(&frame) {
            if self.series.iter().all(|series| series.picture != picture) {
                // Until now there were no such movers, so it looked like its bare grid.
                let bare = self.series.iter().find(|it| it.picture.grid == picture.grid && it.picture.top.is_none());
                let (fingerprints, alphabet) = match bare {
                    Some(bare) => (bare.fingerprints.clone(), bare.alphabet.clone()),
                    None => (vec![None; self.stops.len()], FxHashMap::default()),
                };
                self.series.push(Series { picture, fingerprints, alphabet });
            }
        }
        for series in &mut self.series {
            series.fingerprints.push(series.picture.draw(&frame, symbols).map(|labels| {
                let codes: Vec<_> = labels.into_iter().map(|label| symbols.expected(label)).collect();
                codes.chunk_by(Code::eq).for_each(|run| _ = series.alphabet.entry(run[0]).or_insert(self.stops.len()));
                fingerprint(&codes.chunks(frame.cols.max(1)).collect::<Vec<_>>(), frame.is_endless, symbols)
            }));
        }
        let stop = self.stop_for(&frame);
        self.stops.push(stop);
        if !frame.is_endless {
            self.sizes.insert((frame.rows, frame.cols));
        }
        if self.opening.len() < OPENING {
            self.opening.push(frame);
        }
    }

    fn stop_for(&mut self, frame: &Frame) -> Stop {
        let first_turn = self.turns.as_ref().map_or(1, |turns| 1.max(*turns.start()));
        self.loops = if frame.number == 0 { 0 } else { self.loops + usize::from(frame.turn == Some(first_turn)) };
        let site = match frame.turn {
            Some(0) => None,
            Some(_) => Some(Site::Turn(self.loops)),
            None => frame.line.map(Site::Step),
        };
        let site = site.map(|site| {
            self.sites.extend((!self.sites.contains(&site) && self.sites.len() < MOST_SITES).then_some(site));
            self.sites.iter().position(|&known| known == site).unwrap_or(MOST_SITES - 1)
        });
        let is_end = frame.line.is_none() && frame.number > 0;
        let is_broken_off = frame.turn.is_some() && (is_end || frame.title == "break");
        Stop { place: Place { case: frame.case, number: frame.number }, turn: frame.turn, site, is_end, is_broken_off }
    }

    /// A bare grid that no turn changes would agree with a program that does nothing, so it has to be asked for.
    fn keep_telling_series(&mut self, choice: &Choice) {
        let changes = |series: &Series| {
            let is_step = |index: &usize| self.stops[*index].site.is_some();
            (1..self.stops.len())
                .filter(is_step)
                .any(|index| series.fingerprints[index] != series.fingerprints[index - 1])
        };
        let mut all = std::mem::take(&mut self.series);
        all.retain(|series| choice.allows(&series.picture));
        let any_changes = all.iter().any(changes);
        all.retain(|series| !any_changes || series.picture.top.is_some() || choice.names_grid() || changes(series));
        // Of pictures that are equally likely the first is taken.
        all.sort_by_cached_key(|series| !changes(series));
        for series in all {
            if self.series.iter().all(|kept| kept.fingerprints != series.fingerprints) {
                self.series.push(series);
            }
        }
    }

    pub fn is_endless(&self) -> bool {
        self.opening.first().is_some_and(|frame| frame.is_endless)
    }

    /// Enough printed text to hold the first few boards, among other lines.
    pub fn ample_bytes(&self) -> usize {
        let cells = self.opening.iter().map(|frame| frame.rows * frame.cols).max().unwrap_or(0);
        (128 << 10) + 64 * cells
    }

    pub fn turn_count(&self) -> usize {
        self.stops.iter().filter(|stop| stop.turn > Some(0)).count()
    }

    /// Shows the frames of these stops again, in order.
    pub fn fetch(&self, run: &Run, stops: &BTreeSet<usize>, mut show: impl FnMut(usize, Frame)) -> Result<(), Error> {
        let order = |place: Place| (place.case, place.number);
        // The events of a turn gather from its beginning, which is just after the stop before.
        let wanted = |place: Place| {
            let next = self.stops.partition_point(|stop| order(stop.place) < order(place));
            match stops.range(next..).next() {
                None => Want::Stop,
                Some(&stop) if stop == next => Want::Show,
                Some(_) => Want::Skip,
            }
        };
        run.trace(self.turns.clone(), wanted, |frame| {
            let found = self.stops.binary_search_by_key(&(frame.case, frame.number), |stop| order(stop.place));
            found.into_iter().filter(|stop| stops.contains(stop)).for_each(|stop| show(stop, frame.clone()));
        })
    }
}
