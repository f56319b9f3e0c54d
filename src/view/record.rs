//! Runs a rule file and passes the frames that the user chose to a `Recording`, within bounds.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use gridrules::{Error, Frame, MoverView, Options, Rules, Want};

use super::look::kinds;
use super::recording::{Ending, Place, Recording};
use super::safe::counted;
use super::window::{Focus, MoverName};

/// The cells in all the frames that are built. It cuts the trace of a huge board after a few frames.
const MOST_WORK: usize = 60_000_000;
/// Building a mover or an event, or a frame with nothing in it, takes about as long as this many cells.
const MOVER_WORK: usize = 24;
const FRAME_WORK: usize = 200;
/// How long a run may go on after the last frame shown, in case it ends or fails.
const PATIENCE: Duration = Duration::from_secs(3);

/// The frames that the user asks for.
pub(crate) struct Selection {
    pub case: Option<usize>,
    /// Applies within each case.
    pub frames: RangeInclusive<usize>,
    /// If given, only the frames that end these turns.
    pub turns: Option<RangeInclusive<usize>>,
    /// Replaces the default bounds on frames, bytes and work.
    pub most_frames: Option<usize>,
    pub focus: Focus,
}

/// The ending, and what the selection asked for that the run does not have.
pub(crate) fn record(
    rules: &Rules,
    input: impl Read,
    options: &Options,
    selection: &Selection,
    recording: Recording<'_>,
) -> io::Result<(Ending, Option<String>)> {
    record_with(options, selection, recording, |wanted, show| {
        match selection.turns.clone() {
            Some(turns) => rules.trace_turns(turns, input, options, wanted, show)?,
            None => rules.trace(input, options, wanted, show)?,
        }
        Ok(None)
    })
}

/// Like [`record`], for the frames of any run, such as the moves of a game. `trace` may give a verdict.
pub(crate) fn record_with(
    options: &Options,
    selection: &Selection,
    recording: Recording<'_>,
    trace: impl FnOnce(&dyn Fn(usize, usize) -> Want, &dyn Fn(Frame)) -> Result<Option<String>, Error>,
) -> io::Result<(Ending, Option<String>)> {
    let recorder = RefCell::new(Recorder {
        selection,
        recording,
        ending: Ending::default(),
        patience: options.time.is_none().then_some(PATIENCE),
        idle_since: None,
        has_last_turn: false,
        work: 0,
        followed: None,
        seen: Seen::default(),
        failure: None,
    });
    let wanted = |case, number| recorder.borrow_mut().wanted(Place { case, number });
    let show = |frame| recorder.borrow_mut().show(frame);
    let outcome = trace(&wanted, &show);
    let Recorder { recording, mut ending, seen, failure, .. } = recorder.into_inner();
    if let Some(failure) = failure {
        return Err(failure);
    }
    match outcome {
        Ok(verdict) => ending.verdict = verdict,
        Err(error) => ending.error = Some(error),
    }
    let saw_all = ending.error.is_none() && ending.stopped.is_none() && selection.case.is_none();
    ending.cases = saw_all.then_some(seen.cases);
    recording.finish(&mut ending)?;
    let missing = seen.missing(selection).filter(|_| ending.error.is_none());
    Ok((ending, missing))
}

/// What it took to build, counted in cells.
pub(crate) fn work_of(frame: &Frame) -> usize {
    FRAME_WORK
        + frame.rows * frame.cols * frame.grids.len().max(1)
        + (frame.movers.len() + frame.events.len() + frame.events_cut) * MOVER_WORK
}

struct Recorder<'a, 'f> {
    selection: &'a Selection,
    recording: Recording<'f>,
    ending: Ending,
    patience: Option<Duration>,
    /// When the run passed the last frame that could be shown.
    idle_since: Option<Instant>,
    has_last_turn: bool,
    work: usize,
    /// The chosen mover, as the frame before had it.
    followed: Option<MoverView>,
    seen: Seen,
    failure: Option<io::Error>,
}

impl Recorder<'_, '_> {
    fn wanted(&mut self, place: Place) -> Want {
        let Selection { case, frames, turns, focus, .. } = self.selection;
        self.seen.cases = place.case;
        if self.failure.is_some() || case.is_some_and(|case| place.case > case) {
            return Want::Stop;
        }
        if case.is_some_and(|case| place.case < case) {
            return Want::Skip;
        }
        self.seen.last_frame = self.seen.last_frame.max(place.number);
        let shown = || focus.mover.clone().map_or(Want::Show, |MoverName { kind, id }| Want::Follow { kind, id });
        if self.ending.cut.is_none() && place.number <= *frames.end() {
            // Past the last of the chosen turns, only a later loop or case can have more.
            if place.number > 0 && self.has_last_turn {
                return self.unless_impatient(place, shown());
            }
            (self.idle_since, self.has_last_turn) = (None, false);
            if place.number < *frames.start() {
                return Want::Skip;
            }
            // Whether a frame is of a chosen turn is known only once it is shown.
            if turns.is_some() || !self.is_full() {
                return shown();
            }
            self.ending.cut = Some(place);
        }
        let shows_end = self.ending.cut.is_some_and(|cut| cut.case == place.case) && place.number <= *frames.end();
        self.unless_impatient(place, if shows_end && focus.mover.is_none() { Want::ShowIfLast } else { Want::Skip })
    }

    fn unless_impatient(&mut self, place: Place, want: Want) -> Want {
        if self.patience.is_some_and(|patience| self.idle_since.get_or_insert_with(Instant::now).elapsed() > patience) {
            self.ending.stopped = Some(place);
            return Want::Stop;
        }
        want
    }

    fn is_full(&self) -> bool {
        match self.selection.most_frames {
            Some(most) => self.recording.frames >= most,
            None => self.recording.is_full() || self.work >= MOST_WORK,
        }
    }

    /// Whether the frame is of a chosen turn and fits. Cuts the trace if it does not fit.
    fn takes_turn(&mut self, frame: &Frame, turns: &RangeInclusive<usize>) -> bool {
        let Some(turn) = frame.turn.filter(|turn| turns.contains(turn)) else { return false };
        (self.seen.has_turn, self.has_last_turn, self.idle_since) = (true, turn == *turns.end(), None);
        if self.is_full() && self.ending.cut.is_none() {
            (self.ending.cut, self.ending.cut_turn) =
                (Some(Place { case: frame.case, number: frame.number }), Some(turn));
        }
        self.ending.cut.is_none()
    }

    fn show(&mut self, frame: Frame) {
        if let Some(turns) = &self.selection.turns
            && frame.title != "error"
            && !self.takes_turn(&frame, turns)
        {
            return;
        }
        // Nothing was left out if the frame that did not fit is the last.
        self.ending.cut.take_if(|cut| *cut == Place { case: frame.case, number: frame.number });
        self.work += work_of(&frame);
        self.seen.add(&frame);
        if let Some(name) = &self.selection.focus.mover
            && !self.concerns(&frame, name)
        {
            return;
        }
        if self.failure.is_none() {
            self.failure = self.recording.add(&frame).err();
        }
    }

    /// Whether the frame has anything new about the followed mover.
    fn concerns(&mut self, frame: &Frame, name: &MoverName) -> bool {
        let now = name.find(frame).cloned();
        let changed = now != self.followed || (frame.number == 0 && now.is_some());
        self.followed = now;
        let concerns_it = changed || !frame.events.is_empty();
        self.seen.has_mover |= concerns_it;
        concerns_it || frame.title == "error"
    }
}

/// What the run turned out to have, to explain a selection that matches nothing.
#[derive(Default)]
struct Seen {
    cases: usize,
    last_frame: usize,
    grids: BTreeSet<String>,
    kinds: BTreeSet<String>,
    has_mover: bool,
    has_its_kind: bool,
    has_turn: bool,
}

impl Seen {
    fn add(&mut self, frame: &Frame) {
        self.grids.extend(frame.grids.iter().map(|grid| grid.name.clone()));
        self.kinds.extend(kinds(frame).map(|kind| kind[0].kind.clone()));
        self.has_its_kind |= frame.movers_hidden > 0;
    }

    fn missing(&self, selection: &Selection) -> Option<String> {
        let among = |names: &BTreeSet<String>, what: &str| match Vec::from_iter(names.iter().map(String::as_str)) {
            names if names.is_empty() => format!("these frames have no {what}"),
            names => format!("the {what} in these frames are: {}", names.join(", ")),
        };
        let (case, first, focus) = (selection.case.unwrap_or(1), *selection.frames.start(), &selection.focus);
        if case > self.cases {
            Some(format!("there is no case {case}: the input has {}", counted(self.cases, "case")))
        } else if first > self.last_frame {
            Some(format!("there is no frame {first}: the last is frame {}", self.last_frame))
        } else if let Some(turns) = selection.turns.as_ref().filter(|_| !self.has_turn) {
            Some(format!("there is no turn {}: `--turns ..` shows those that there are", turns.start()))
        } else if let Some(mover) = focus.mover.as_ref().filter(|_| !self.has_mover) {
            Some(match self.has_its_kind {
                true => format!("there is no {mover}: these frames have others of its kind, whose ids `trace` shows"),
                false => format!("there is no {mover}: {}", among(&self.kinds, "kinds of mover")),
            })
        } else {
            let grid = focus.grid.as_ref().filter(|grid| !self.grids.contains(*grid))?;
            Some(format!("there is no grid `{grid}`: {}", among(&self.grids, "grids")))
        }
    }
}
