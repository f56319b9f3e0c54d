//! Builds frames from a program's notes, and passes them and a solver's progress to the caller.

use std::borrow::Cow;
use std::ops::ControlFlow;

use super::offer::{Chooser, Offer};
use super::output::to_char;
use super::turns::Turns;
use super::{Budget, Output, Quest, Stop};
use crate::colour;
use crate::frame::{Cells, Event, Frame, GridView, MoverView, Position, Want};
use crate::input::Framed;
use crate::ints::Ints;
use crate::ir::{Note, Style, Turning};
use crate::solution::Solved;

const EVENTS_PER_FRAME: usize = 20_000;
/// A line keeps this many even in a full frame, so that a flood from one rule does not hide the others.
const EVENTS_PER_LINE: usize = 100;

#[derive(Default)]
pub(crate) struct Watcher<'w> {
    pub wanted: Option<&'w mut dyn FnMut(usize, usize) -> Want>,
    pub show: Option<&'w mut dyn FnMut(Frame)>,
    pub progress: Option<&'w mut dyn FnMut(usize, usize) -> ControlFlow<()>>,
    pub choose: Option<&'w mut Chooser<'w>>,
    /// What the notes about a game's position have said.
    pub offer: Offer,
    /// The search that is asked for, and what it has found so far.
    pub quest: Quest,
    pub solved: Option<Solved>,
    pub turns: Turns,
    pub has_stopped: bool,
    pub(super) has_failed: bool,
    has_shown_error: bool,
    /// Until someone has been asked, frames are shown.
    want: Option<Want>,
    line_starts: Vec<usize>,
    /// The size of the board as it is stored, and the position of its first cell.
    stored: [usize; 2],
    first: [i64; 2],
    /// The frames that an earlier run of this case has ended, and the answer for the next if it was asked about.
    ended: usize,
    remembered: Option<Want>,
    /// The frame that `want` is for.
    asked: Option<usize>,
    frame: Frame,
    /// Roughly what the frame takes so far.
    frame_bytes: usize,
}

impl Watcher<'_> {
    pub fn new(source: &str, origin: i64) -> Self {
        let line_starts = source.match_indices('\n').map(|(at, _)| at + 1).collect();
        Watcher { line_starts, frame: Frame { origin, ..Frame::default() }, ..Watcher::default() }
    }

    /// `size` is that of the stored board, and `first` the position of its first cell.
    pub fn start_case(&mut self, case: usize, size: [usize; 2], layers: Option<usize>, first: [i64; 2]) {
        let ([rows, cols], origin) = (size, self.frame.origin);
        self.frame = Frame { case, rows, cols, origin, corner: first.into(), layers, ..Frame::default() };
        (self.stored, self.first, self.ended, self.remembered, self.asked) = (size, first, 0, None, None);
        self.turns.start_case();
    }

    /// The case runs again on a larger board. The caller is not asked about a frame twice, nor shown one twice.
    pub fn restart_case(&mut self, size: [usize; 2], first: [i64; 2]) {
        if self.frame.number >= self.ended && self.asked == Some(self.frame.number) {
            self.remembered = self.want.clone();
        }
        self.ended = self.ended.max(self.frame.number);
        self.frame = Frame { corner: first.into(), rows: 0, cols: 0, ..self.blank_frame(0) };
        (self.stored, self.first, self.asked, self.frame_bytes, self.has_failed) = (size, first, None, 0, false);
        self.turns.start_case();
        self.offer = Offer::default();
    }

    fn blank_frame(&self, number: usize) -> Frame {
        let Frame { case, rows, cols, origin, corner, is_endless, layers, .. } = self.frame;
        Frame { case, number, rows, cols, origin, corner, is_endless, layers, ..Frame::default() }
    }

    fn ask(&mut self) {
        let Frame { case, number, .. } = self.frame;
        self.asked = Some(number);
        self.want = match &mut self.wanted {
            None => None,
            Some(_) if number < self.ended => Some(Want::Skip),
            Some(wanted) => self.remembered.take().or_else(|| Some(wanted(case, number))),
        };
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) + 1
    }

    fn position(&self, index: i64) -> Position {
        let stride = Framed(self.stored[0], self.stored[1]).stride() as i64;
        (index / stride + self.first[0] - 1, index % stride + self.first[1] - 1)
    }

    fn cells<T>(&self, grid: &Ints, convert: impl Fn(i64) -> T) -> Vec<T> {
        let (Frame { rows, cols, corner, .. }, stored) = (&self.frame, Framed(self.stored[0], self.stored[1]));
        let (top, left) = ((corner.0 - self.first[0]) as usize, (corner.1 - self.first[1]) as usize);
        let indexes = (0..*rows).flat_map(|row| (0..*cols).map(move |col| stored.index(top + row, left + col)));
        indexes.map(|index| convert(grid.get(index).unwrap_or_default())).collect()
    }

    pub(super) fn note(
        &mut self,
        note: &Note,
        values: &[i64],
        buffers: &[Ints],
        output: &mut Output,
        mut budget: Budget,
    ) -> Result<i64, Stop> {
        let is_dropped = matches!(note, Note::Event { offset, .. } if !self.has_room_for_event(*offset));
        self.frame_bytes += self.bytes_for(note) + if is_dropped { 0 } else { output.captured_bytes() };
        budget.charge(self.frame_bytes)?;
        match note {
            Note::Wanted => {
                self.ask();
                self.has_stopped = self.want == Some(Want::Stop);
                return if self.has_stopped { Err(Stop::Halted) } else { Ok(self.wants_events().into()) };
            }
            Note::WantedScene => return Ok(self.turns.wants_frame().into()),
            Note::Turn(turning) => {
                let answer = self.turns.note(*turning);
                return Ok(match turning {
                    Turning::LoopStarts => self.wants_events(),
                    Turning::IsAwaited => answer && self.is_wanted(),
                    _ => answer,
                }
                .into());
            }
            Note::Title => self.frame.title = output.take_captured(),
            Note::View => {
                self.first = [values[4], values[5]];
                self.frame.corner = (self.first[0] + values[0], self.first[1] + values[1]);
                (self.frame.rows, self.frame.cols, self.frame.is_endless) =
                    (values[2] as usize, values[3] as usize, true);
            }
            Note::WantedLast => {
                self.turns.is_last = true;
                if self.want == Some(Want::ShowIfLast) {
                    self.want = Some(Want::Show);
                }
                return Ok((self.is_wanted() || self.has_failed).into());
            }
            Note::Frame(..) if !self.turns.wants_frame() => self.pass_over_frame(output),
            Note::Frame(title, offset) => {
                let title = values.first().map_or(Cow::from(title), |id| format!("{title} {id}").into());
                self.end_frame(&title, offset.map(|offset| self.line_at(offset)), output.take_held())
            }
            Note::Grid(name, Style::Char, buf) => {
                self.add_grid(name, Cells::Chars(self.cells(&buffers[buf.0], to_char)))
            }
            Note::Grid(name, _, buf) => self.add_grid(name, Cells::Numbers(self.cells(&buffers[buf.0], |value| value))),
            Note::SearchGrid(name, buf) => {
                self.add_grid(name, Cells::Search(self.cells(&buffers[buf.0], |step| (step > 0).then_some(step - 1))));
            }
            Note::TextGrid(name) => self.add_grid(name, Cells::Texts(Vec::new())),
            Note::CellText => {
                if let Some(GridView { cells: Cells::Texts(texts), .. }) = self.frame.grids.last_mut() {
                    texts.push(output.take_captured());
                }
            }
            Note::Mover(kind) => {
                // With layers, a heading's rows are in the lower half, and its layers in the upper.
                let rows = if self.frame.layers.is_some() { i64::from(values[2] as i32) } else { values[2] };
                let (id, pos, dir) = (values[0], self.position(values[1]), (rows, values[3]));
                let climb = values[2].wrapping_sub(rows) >> 32;
                let (kind, cells, fields) = (kind.clone(), Vec::new(), Vec::new());
                self.frame.movers.push(MoverView {
                    kind,
                    id,
                    pos,
                    dir,
                    climb,
                    cells,
                    has_trail: false,
                    look: None,
                    colour: None,
                    fields,
                    main_field: None,
                });
            }
            Note::BodyCell => {
                let cell = self.position(values[0]);
                self.last_mover(|mover| {
                    mover.cells.push(cell);
                    mover.has_trail = values[1] != 0;
                });
            }
            Note::Look => self.last_mover(|mover| mover.look = Some(output.take_captured())),
            Note::Colour => {
                let Ok(colour) = colour::parse(&output.take_captured()) else { return Ok(0) };
                match (self.frame.movers.last_mut(), self.frame.grids.last_mut()) {
                    (Some(mover), _) => mover.colour = colour,
                    (None, grid) => grid.into_iter().for_each(|grid| grid.colours.push(colour)),
                }
                return Ok(1);
            }
            Note::Field { name, may_be_main } => self.last_mover(|mover| {
                mover.main_field = mover.main_field.or(may_be_main.then_some(mover.fields.len()));
                mover.fields.push((name.clone(), output.take_captured()));
            }),
            Note::Variable(name) => self.frame.variables.push((name.clone(), output.take_captured())),
            Note::Event { offset, kinds } => {
                let (text, at) = (output.take_captured(), (values[0] > 0).then(|| self.position(values[0])));
                let movers = kinds.iter().zip(&values[1..]);
                if let Some(Want::Follow { kind, id }) = &self.want
                    && !movers.clone().any(|mover| mover == (kind, id))
                {
                    return Ok(0);
                }
                let line = self.line_at(*offset);
                *self.frame.events_by_line.entry(line).or_default() += 1;
                if !is_dropped {
                    let movers = movers.map(|(kind, id)| (kind.clone(), *id)).collect();
                    self.frame.events.push(Event { text, line, movers, at });
                } else {
                    self.frame.events_cut += 1;
                }
            }
            Note::Status => self.offer = Offer::in_position(values),
            Note::Action => self.offer.add(output.take_captured()),
            Note::ActionCell => self.offer.add_cell(values, &self.frame),
            Note::ActionMover(kind) => self.offer.add_mover(kind, values[0]),
            Note::ActionDir => self.offer.add_dir(values),
            Note::Choosing => return Ok(self.choose.is_some().into()),
            Note::Chosen => {
                let action = self.choose.as_mut().and_then(|choose| choose(values[0] as usize, &self.offer));
                return action.map(|action| action.try_into().unwrap_or(i64::MAX)).ok_or(Stop::Halted);
            }
            Note::Failed(_) | Note::Result => {}
        }
        Ok(0)
    }

    fn has_room_for_event(&self, offset: usize) -> bool {
        self.frame.events.len() < EVENTS_PER_FRAME
            || self.frame.events_by_line.get(&self.line_at(offset)).is_none_or(|&count| count < EVENTS_PER_LINE)
    }

    fn bytes_for(&self, note: &Note) -> usize {
        const LEAST_ALLOCATION: usize = 32;
        let cells = self.frame.rows * self.frame.cols;
        match note {
            Note::Grid(_, Style::Char, _) => cells * size_of::<char>(),
            Note::Grid(..) => cells * size_of::<i64>(),
            Note::SearchGrid(..) => cells * size_of::<Option<i64>>(),
            Note::Mover(_) => size_of::<MoverView>() + LEAST_ALLOCATION,
            Note::BodyCell => size_of::<Position>(),
            Note::CellText | Note::Look => size_of::<String>() + LEAST_ALLOCATION,
            Note::Action => Offer::BYTES_PER_ACTION,
            Note::Field { .. } => 4 * size_of::<String>() + 2 * LEAST_ALLOCATION,
            _ => 0,
        }
    }

    fn is_wanted(&self) -> bool {
        matches!(self.want, None | Some(Want::Show | Want::Follow { .. }))
    }

    fn wants_events(&self) -> bool {
        self.is_wanted() && self.turns.wants_events()
    }

    /// The events and output of a frame within a turn go to the frame that ends the turn.
    fn pass_over_frame(&mut self, output: &mut Output) {
        if self.turns.end_frame().is_some() || !self.wants_events() {
            self.frame = self.blank_frame(self.frame.number);
            output.take_held();
        }
        (self.frame.number, self.frame_bytes) = (self.frame.number + 1, 0);
    }

    fn add_grid(&mut self, name: &str, cells: Cells) {
        self.frame.grids.push(GridView { name: name.to_owned(), cells, colours: Vec::new() });
    }

    fn last_mover(&mut self, change: impl FnOnce(&mut MoverView)) {
        self.frame.movers.last_mut().map(change);
    }

    fn end_frame(&mut self, title: &str, line: Option<usize>, output: String) {
        let next = self.blank_frame(self.frame.number + 1);
        let mut frame = std::mem::replace(&mut self.frame, next);
        frame.turn = self.turns.end_frame().filter(|_| !self.has_failed);
        let title = if frame.title.is_empty() { title } else { &frame.title };
        (self.has_shown_error, self.frame_bytes) = (self.has_failed, 0);
        if let Some(Want::Follow { kind, id }) = &self.want {
            frame.movers_hidden = frame.movers.extract_if(.., |mover| mover.id != *id && mover.kind == *kind).count();
        }
        if (self.is_wanted() && frame.number >= self.ended || self.has_failed)
            && let Some(show) = &mut self.show
        {
            show(Frame { title: if self.has_failed { "error" } else { title }.to_owned(), line, output, ..frame });
        }
    }

    /// Ends a case that has failed, even before it could start. Where nothing came before, there is nothing to show.
    pub fn fail_case(&mut self, case: usize) {
        if self.frame.case != case {
            self.start_case(case, [0, 0], None, [self.frame.origin; 2]);
        }
        if (case, self.frame.number) != (1, 0) {
            self.show_unexpected_end(String::new());
        }
    }

    /// A failure that the program could not show itself, such as one in a `look`, gets a frame without the board.
    pub(super) fn show_unexpected_end(&mut self, output: String) {
        if !self.has_shown_error {
            self.has_failed = true;
            self.frame.grids.clear();
            self.frame.movers.clear();
            self.end_frame("error", None, output);
        }
    }
}
