//! Emits the IR that is more than one statement: loops, failures, checked arithmetic and stacks.
//!
//! It uses no other room, and knows neither the board nor the rule file's values.

mod arithmetic;
mod failure;
mod loops;
mod origins;
mod stack;

use std::cell::RefCell;

use crate::diagnostic::Span;
use crate::hir::KindId;
use crate::internals::{Shortcut, Trial};
use crate::ir::{self, Buf, Builder, Host, InputColumn, Label, Note, Operand, Start, Stmt, Val};
use crate::marks::Origins;
use crate::profile::Probe;
pub(crate) use loops::SELDOM;
pub(crate) use stack::{Sorter, Stack};

pub(crate) const ZERO: Val = Val::Const(0);
pub(crate) const ONE: Val = Val::Const(1);
/// 2^64 over the golden ratio. A product with it has well mixed high bits.
pub(crate) const GOLDEN: i64 = 0x9E37_79B9_7F4A_7C15_u64 as i64;

/// What the program is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Run,
    Trace,
    /// Replays the moves of the first game and describes the states that are wanted.
    Play,
    /// Replays them and searches for a shortest way to win.
    Solve,
    /// Gives the value of one of `hir::Program::formulas`.
    Formula(usize),
    /// Gives the sides of `hir::Program::sizing`.
    Size,
}

/// What decides the code, besides the rule file.
#[derive(Clone, Copy)]
pub(crate) struct Settings<'a> {
    pub purpose: Purpose,
    /// Whether loops that may never end look at the clock.
    pub is_timed: bool,
    /// The kinds of which no two are expected to share a cell.
    pub solitary: &'a [KindId],
    pub trial: &'a Trial,
    /// In a profile, where to note the origins of the registers.
    pub profile: Option<(&'a Probe, &'a RefCell<Origins>)>,
    /// Whether the limits allow a program of this size. Once they do not, what `lower` gives is of no use.
    pub allows: &'a dyn Fn(usize) -> bool,
}

/// A builder that knows what the program is for, and what surrounds the code being emitted.
pub(crate) struct Emitter<'a> {
    builder: Builder,
    pub settings: Settings<'a>,
    /// The fast paths that do not suit the program.
    unfit: &'a [Shortcut],
    /// The place of the innermost expression that is being lowered.
    pub place: std::cell::Cell<Span>,
    /// How many expressions have been lowered.
    lowered: std::cell::Cell<usize>,
    /// The constructs being lowered that loop, and whether each might never end.
    open_loops: RefCell<Vec<(Span, bool)>>,
    /// The most times that the code being emitted can run.
    most_runs: std::cell::Cell<usize>,
    /// The mover that errors name: its kind's name, the ids by slot, and its slot.
    pub culprit: RefCell<Option<(String, Buf, Val)>>,
    /// Inside a shared move: the place of the first that was lowered, and the packed place of the one that is running.
    pub passed_span: std::cell::Cell<Option<(Span, Val)>>,
    /// Where a failure goes to have its frame shown.
    pub last_frame: std::cell::Cell<Option<Label>>,
    pub preparations: RefCell<Vec<Stmt>>,
    /// The number of sets and queues that the runtime keeps for the program.
    collections: std::cell::Cell<usize>,
}

builds_on!(Emitter.builder: Builder);

impl<'a> Emitter<'a> {
    pub fn new(settings: Settings<'a>, unfit: &'a [Shortcut]) -> Self {
        // An earlier attempt has left its own.
        settings.profile.iter().for_each(|(_, origins)| drop(origins.take()));
        Self {
            builder: Builder::new(ir::Program { tally: settings.trial.tally.clone(), ..Default::default() }),
            settings,
            unfit,
            place: Default::default(),
            lowered: 0.into(),
            open_loops: RefCell::default(),
            most_runs: usize::MAX.into(),
            culprit: None.into(),
            passed_span: None.into(),
            last_frame: None.into(),
            preparations: RefCell::default(),
            collections: 0.into(),
        }
    }

    pub fn column(&self) -> Buf {
        self.buffer(Start::Empty, false)
    }

    /// A column whose numbers are seldom huge.
    pub fn modest_column(&self) -> Buf {
        let column = self.column();
        self.edit(|program| program.modest.push(column));
        column
    }

    pub fn copy(&self, to: Buf, to_start: impl Operand, from: Buf, from_start: impl Operand, length: impl Operand) {
        self.call(Host::Copy { to, from }, &[self.get(to_start), self.get(from_start), self.get(length)]);
    }

    pub fn fill(&self, buf: Buf, start: impl Operand, length: impl Operand, value: impl Operand) {
        self.call(Host::Fill(buf), &[self.get(start), self.get(length), self.get(value)]);
    }

    /// Lowers code that depends on the board's size alone, to run once before the rest.
    pub fn at_start(&self, emit: impl FnOnce()) {
        let (code, ()) = self.capture(emit);
        self.preparations.borrow_mut().extend(code.stmts);
    }

    pub fn may_go_on(&self) -> bool {
        self.lowered.set(self.lowered.get() + 1);
        (self.settings.allows)(self.lowered.get() / 4 + self.edit(|program| program.regs))
    }

    pub fn may_take(&self, path: Shortcut) -> bool {
        self.settings.trial.allows(path) && !self.unfit.contains(&path)
    }

    /// For a fast path that is decided now, and taken here.
    pub fn takes(&self, path: Shortcut) -> bool {
        self.may_take(path).then(|| self.took(path)).is_some()
    }

    pub fn note(&self, note: Note, values: &[Val]) {
        self.call(Host::Note(note), values);
    }

    pub fn asks(&self, question: Note, values: &[Val]) -> Val {
        self.ne(self.ask(Host::Note(question), values), 0)
    }

    pub fn new_collection(&self) -> usize {
        self.collections.replace(self.collections.get() + 1)
    }

    pub fn into_program(self) -> ir::Program {
        let mut program = self.builder.finish();
        program.settle_functions();
        program
    }
}

/// A value that the program is given.
pub(crate) fn given(builder: &Builder, column: InputColumn) -> Val {
    builder.load(builder.buffer(Start::Input { column, framed: false }, false), 0)
}
