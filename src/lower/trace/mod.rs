//! Events and frames. A plain run has none of this code.
//!
//! It may use the rooms up to `kinds`, and the `Lowerer` for the expressions that a frame shows.

mod events;
mod frames;
mod scene;

use std::cell::RefCell;

use crate::diagnostic::Span;
use crate::hir::{NodeId, VarId};
use crate::ir::{Buf, Func, Val, Var};
use crate::lower::emit::Purpose;
use crate::lower::kinds::Kinds;
pub(crate) use events::Word;
pub(crate) use frames::setup_length;

/// A grid for the step at which a search reaches each cell, if there will be a frame.
pub(crate) type Picture = Option<Buf>;

pub(crate) struct Tracer<'a> {
    kinds: Kinds<'a>,
    /// Whether the next frame is wanted, and so its events.
    wanted: Var,
    /// How many constructs that are undone or put off enclose the code being lowered.
    muted: std::cell::Cell<usize>,
    /// The body of a top-level loop that gets a frame after each pass, with the loop's keyword and place.
    framed_loop: std::cell::Cell<Option<(NodeId, &'static str, Span)>>,
    /// The top-level variables that frames can use, and how many of them have their values.
    shown: RefCell<Vec<VarId>>,
    declared: Var,
    /// Describes the world for a frame. It is lowered last, when every variable is known.
    scene: Func,
}

builds_on!(Tracer.kinds: Kinds<'a>);

impl<'a> Tracer<'a> {
    pub fn new(kinds: Kinds<'a>) -> Self {
        let (wanted, declared, scene) = (kinds.new_var(), kinds.new_var(), kinds.declare());
        Self { kinds, wanted, muted: 0.into(), framed_loop: None.into(), shown: RefCell::default(), declared, scene }
    }

    fn is_watched(&self) -> bool {
        matches!(self.settings.purpose, Purpose::Trace | Purpose::Play)
    }

    pub fn shows_events(&self) -> bool {
        self.is_watched() && self.muted.get() == 0
    }

    pub fn shows_frames(&self) -> bool {
        self.shows_events() && self.settings.purpose == Purpose::Trace
    }

    /// All that decides the code of events and frames here.
    pub fn watching(&self) -> (bool, bool) {
        (self.shows_events(), self.last_frame.get().is_some())
    }

    pub fn muted<T>(&self, body: impl FnOnce() -> T) -> T {
        self.muted.set(self.muted.get() + 1);
        let result = body();
        self.muted.set(self.muted.get() - 1);
        result
    }

    pub fn want_events(&self, wanted: Val) {
        self.set(self.wanted, wanted);
    }

    pub fn new_search_picture(&self) -> Picture {
        self.shows_frames().then(|| self.blank_grid())
    }

    /// A grid that is all zeros if the next frame is wanted.
    pub fn blank_grid(&self) -> Buf {
        let grid = self.zero_grid();
        self.when(self.wanted, || self.fill(grid, 0, self.grid_size(), 0));
        grid
    }

    pub fn note_reached(&self, picture: Picture, index: Val, step: Val) {
        picture.into_iter().for_each(|steps| self.store(steps, index, self.add(step, 1)));
    }
}
