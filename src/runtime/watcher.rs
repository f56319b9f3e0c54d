//! Builds frames from a program's notes, and passes them and a solver's progress to the caller.

use std::borrow::Cow;
use std::ops::ControlFlow;

use super::output::to_char;
use super::{Budget, Output, Stop};
use crate::frame::{Cells, Event, Frame, GridView, MoverView, Position, Want};
use crate::input::Framed;
use crate::ints::Ints;
use crate::ir::{Note, Style};

const EVENTS_PER_FRAME: usize = 20_000;

#[derive(Default)]
pub(crate) struct Watcher<'w> {
    pub wanted: Option<&'w mut dyn FnMut(usize, usize) -> Want>,
    pub show: Option<&'w mut dyn FnMut(Frame)>,
    pub progress: Option<&'w mut dyn FnMut(usize, usize) -> ControlFlow<()>>,
    /// What `Note::Status`, `Note::Action`, `Note::Played` and `Note::Progress` have said.
    pub status: Vec<i64>,
    pub actions: Vec<String>,
    pub played: Vec<String>,
    pub states_seen: usize,
    pub has_stopped: bool,
    pub(super) has_failed: bool,
    has_shown_error: bool,
    /// Until someone has been asked, frames are shown.
    want: Option<Want>,
    line_starts: Vec<usize>,
    frame: Frame,
    /// Roughly what the frame takes so far.
    frame_bytes: usize,
}

impl Watcher<'_> {
    pub fn new(source: &str, origin: i64) -> Self {
        let line_starts = source.match_indices('\n').map(|(at, _)| at + 1).collect();
        Watcher { line_starts, frame: Frame { origin, ..Frame::default() }, ..Watcher::default() }
    }

    pub fn start_case(&mut self, case: usize, rows: usize, cols: usize) {
        self.frame = Frame { case, rows, cols, origin: self.frame.origin, ..Frame::default() };
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) + 1
    }

    fn position(&self, index: i64) -> Position {
        let (stride, shift) = (Framed(self.frame.rows, self.frame.cols).stride() as i64, self.frame.origin - 1);
        (index / stride + shift, index % stride + shift)
    }

    fn cells<T>(&self, grid: &Ints, convert: impl Fn(i64) -> T) -> Vec<T> {
        let indexes = Framed(self.frame.rows, self.frame.cols).indexes();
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
        let is_dropped = matches!(note, Note::Event { .. }) && self.frame.events.len() == EVENTS_PER_FRAME;
        self.frame_bytes += self.bytes_for(note) + if is_dropped { 0 } else { output.captured_bytes() };
        budget.charge(self.frame_bytes)?;
        match note {
            Note::Wanted => {
                self.want = self.wanted.as_mut().map(|wanted| wanted(self.frame.case, self.frame.number));
                self.has_stopped = self.want == Some(Want::Stop);
                return if self.has_stopped { Err(Stop::Halted) } else { Ok(self.is_wanted().into()) };
            }
            Note::WantedLast => {
                if self.want == Some(Want::ShowIfLast) {
                    self.want = Some(Want::Show);
                }
                return Ok((self.is_wanted() || self.has_failed).into());
            }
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
                let (id, pos, dir) = (values[0], self.position(values[1]), (values[2], values[3]));
                let (kind, cells, fields) = (kind.clone(), Vec::new(), Vec::new());
                self.frame.movers.push(MoverView { kind, id, pos, dir, cells, look: None, fields, main_field: None });
            }
            Note::BodyCell => {
                let cell = self.position(values[0]);
                self.last_mover(|mover| mover.cells.push(cell));
            }
            Note::Look => self.last_mover(|mover| mover.look = Some(output.take_captured())),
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
                if !is_dropped {
                    let movers = movers.map(|(kind, id)| (kind.clone(), *id)).collect();
                    self.frame.events.push(Event { text, line: self.line_at(*offset), movers, at });
                } else {
                    self.frame.events_cut += 1;
                }
            }
            Note::Action => self.actions.push(output.take_captured()),
            Note::Played => self.played.push(output.take_captured()),
            Note::Status => (self.status, self.actions) = (values.to_vec(), Vec::new()),
            Note::Progress => {
                self.states_seen = values[0] as usize;
                let verdict = self.progress.as_mut().map(|progress| progress(self.states_seen, values[1] as usize));
                return Ok(verdict.is_some_and(|verdict| verdict.is_break()).into());
            }
            Note::Failed(_) | Note::Result => {}
        }
        Ok(0)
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
            Note::CellText | Note::Look | Note::Action => size_of::<String>() + LEAST_ALLOCATION,
            Note::Field { .. } => 4 * size_of::<String>() + 2 * LEAST_ALLOCATION,
            _ => 0,
        }
    }

    fn is_wanted(&self) -> bool {
        matches!(self.want, None | Some(Want::Show | Want::Follow { .. }))
    }

    fn add_grid(&mut self, name: &str, cells: Cells) {
        self.frame.grids.push(GridView { name: name.to_owned(), cells });
    }

    fn last_mover(&mut self, change: impl FnOnce(&mut MoverView)) {
        self.frame.movers.last_mut().map(change);
    }

    fn end_frame(&mut self, title: &str, line: Option<usize>, output: String) {
        let Frame { case, number, rows, cols, origin, .. } = self.frame;
        let next = Frame { case, number: number + 1, rows, cols, origin, ..Frame::default() };
        let mut frame = std::mem::replace(&mut self.frame, next);
        (self.has_shown_error, self.frame_bytes) = (self.has_failed, 0);
        if let Some(Want::Follow { kind, id }) = &self.want {
            frame.movers.retain(|mover| mover.id == *id || mover.kind != *kind);
        }
        if (self.is_wanted() || self.has_failed)
            && let Some(show) = &mut self.show
        {
            show(Frame { title: if self.has_failed { "error" } else { title }.to_owned(), line, output, ..frame });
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
