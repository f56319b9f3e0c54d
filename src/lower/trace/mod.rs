//! Events and frames. A plain run has none of this code.
//!
//! It may use the rooms up to `kinds`, and the `Lowerer` for the expressions that a frame shows.

mod events;
mod frames;
mod loops;
mod scene;
mod turns;

use std::cell::RefCell;
use std::rc::Rc;

use crate::hir::{Expr, NodeId, VarId};
use crate::ir::{Buf, Func, Note, Turning, Val, Var};
use crate::lower::emit::Purpose;
use crate::lower::kinds::Kinds;
pub(crate) use events::Word;
use loops::{Loops, TurnLoop};

/// A grid for the step at which a search reaches each cell, if there will be a frame.
pub(crate) type Picture = Option<Buf>;

/// How much is seen of the code being lowered. Each shows less than the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sight {
    /// Outside every loop, where one has turns.
    #[default]
    Whole,
    /// In the outermost loop, where a `repeat` or `while` has a frame after each pass.
    Turn,
    /// In a single change, where loops have no frames.
    Change,
    /// In a loop over many things, where searches have none either.
    Sweep,
    /// In what will be undone, where only `show` has.
    Trial,
    Blind,
}

/// All that decides the code of events and frames at some place.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Watching {
    sight: Sight,
    turns: Option<Rc<TurnLoop>>,
    /// The body of a loop within a turn, and the count of its passes.
    passes: Option<(NodeId, Var)>,
    /// The source of the innermost loop, which runs only once, and so is seen as what is around the loop.
    source: Option<(NodeId, Sight)>,
    shows_failures: bool,
}

pub(crate) struct Tracer<'a> {
    kinds: Kinds<'a>,
    /// Whether the next frame is wanted, and so its events.
    wanted: Var,
    watching: RefCell<Watching>,
    loops: Loops<'a>,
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
        let (watching, shown) = Default::default();
        let loops = Loops::new(kinds.program, kinds.usage);
        Self { kinds, wanted, watching, loops, shown, declared, scene }
    }

    fn is_watched(&self) -> bool {
        matches!(self.settings.purpose, Purpose::Trace | Purpose::Play)
    }

    pub fn shows_events(&self) -> bool {
        self.is_watched() && self.watching.borrow().sight < Sight::Trial
    }

    pub fn shows_frames(&self) -> bool {
        self.shows_events() && self.settings.purpose == Purpose::Trace
    }

    pub fn shows_searches(&self) -> bool {
        self.shows_frames() && self.watching.borrow().sight < Sight::Sweep
    }

    pub fn watching(&self) -> Watching {
        Watching { shows_failures: self.last_frame.get().is_some(), ..self.watching.borrow().clone() }
    }

    pub fn watched_as<T>(&self, watching: Watching, body: impl FnOnce() -> T) -> T {
        let outer = self.watching.replace(watching);
        (body(), self.watching.replace(outer)).0
    }

    /// Lowers code of which no more than this is seen. Where nobody watches, it stays alike everywhere, to be shared.
    pub fn seeing<T>(&self, sight: Sight, body: impl FnOnce() -> T) -> T {
        let outer = self.watching();
        match sight.max(outer.sight) {
            _ if !self.is_watched() => body(),
            sight @ (Sight::Trial | Sight::Blind) => self.watched_as(Watching { sight, ..Watching::default() }, body),
            sight => self.watched_as(Watching { sight, ..outer }, body),
        }
    }

    pub fn muted<T>(&self, body: impl FnOnce() -> T) -> T {
        self.seeing(Sight::Blind, body)
    }

    /// Whether a loop must run its passes although it could skip them, since their turns have been asked for.
    pub fn awaits_turns(&self, body: &Expr) -> Val {
        match self.watching().turns {
            Some(turns) if turns.body == Some(body.id) => self.asks(Note::Turn(Turning::IsAwaited), &[]),
            _ => Val::Const(0),
        }
    }

    pub fn want_events(&self, wanted: Val) {
        self.set(self.wanted, wanted);
    }

    pub fn new_search_picture(&self) -> Picture {
        self.shows_searches().then(|| self.blank_grid())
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
