//! Lowers a checked program to plain loops. Each construct of the language is implemented here, once.
//!
//! Names and types are settled by `check`, so none are looked up here. Nothing here knows the input or the back ends:
//! `optimize` specialises the result to the input, and both back ends read the same `ir::Program`.

mod acting;
mod bitboard;
mod board;
mod body;
mod builtin;
mod calls;
mod checkpoints;
mod collide;
mod control;
mod cost_queue;
mod distance;
mod doors;
mod expr;
mod failure;
mod foremost;
mod game;
mod glide;
mod input;
mod kind;
mod layers;
mod leap;
mod links;
mod list;
mod moves;
mod occupancy;
mod operators;
mod order;
mod pick;
mod place;
mod print;
mod probe;
mod purse;
mod push;
mod query;
mod reach;
mod reached;
mod rearrange;
mod recur;
mod regions;
mod replace;
mod scene;
mod search;
mod seen;
mod sequence;
mod sharing;
mod slots;
mod snapshot;
mod source;
mod state;
mod steer;
mod step;
mod storage;
mod tidy;
mod together;
mod trace;
mod value;
mod walls;
mod wanted;
mod waves;

use std::cell::{Cell, OnceCell, RefCell};
use std::ops::Deref;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::hir::{self, ExprKind, KindId, VarId};
use crate::internals::{Shortcut, Trial};
use crate::ir::{self, Builder, Host, Note, Val, Var};
pub(crate) use occupancy::likely_solitary;
use storage::HomeId;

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
    /// Whether the limits allow a program of this size. Once they do not, what `lower` gives is of no use.
    pub allows: &'a dyn Fn(usize) -> bool,
}

pub(crate) fn lower(program: &hir::Program, settings: Settings) -> ir::Program {
    let effects = hir::Usage::of(program);
    let mut needs = Needs::default();
    for attempt in 1.. {
        let lowerer = Lowerer::new(program, &effects, settings, needs.clone());
        lowerer.lower_program();
        let found = lowerer.needs.take();
        if found == needs || !lowerer.may_go_on() {
            let mut program = lowerer.builder.finish();
            program.settle_functions();
            return program;
        }
        needs = found;
        // Each attempt can uncover one more link of a chain of copies, so a long chain is given up on.
        needs.all_cells_loose |= attempt >= 8;
    }
    unreachable!("the attempts do not end")
}

/// Lowering assumes that none of these is needed. On finding that one is, it notes that and is run again.
#[derive(Clone, Debug, Default, PartialEq)]
struct Needs {
    /// Homes that may hold a cell off the board.
    loose_cells: FxHashSet<HomeId>,
    all_cells_loose: bool,
    /// Kinds that are looked up by cell.
    occupancy: FxHashSet<KindId>,
    /// Kinds that keep that index only to test `c in m.cells`, so that the order of arrival tells no states apart.
    covered: FxHashSet<KindId>,
    /// Kinds with bodies that are looked up by `pos`.
    anchors: FxHashSet<KindId>,
    /// Kinds whose loops jump over removed movers.
    gaps: FxHashSet<KindId>,
    /// Fields that are read through `KIND[c]`.
    mirrors: FxHashSet<(KindId, usize)>,
    /// Searches whose routes are asked for.
    routes: FxHashSet<HomeId>,
}

struct Lowerer<'a> {
    builder: Builder,
    program: &'a hir::Program,
    effects: &'a hir::Usage<'a>,
    purpose: Purpose,
    solitary: &'a [KindId],
    trial: &'a Trial,
    needs: RefCell<Needs>,
    board: board::Board,
    kinds: OnceCell<Vec<kind::Columns>>,
    bindings: RefCell<Vec<Option<place::Binding>>>,
    /// The variables in scope, innermost last, each with the binding that it hides.
    scope: RefCell<Vec<(VarId, Option<place::Binding>)>>,
    exits: RefCell<FxHashMap<hir::Label, control::Exit>>,
    end_of_case: ir::Label,
    /// Kinds whose handles are held outside any variable, so that their slots must not be renumbered.
    pinned: RefCell<Vec<KindId>>,
    /// The movers whose clauses are being lowered, innermost last.
    acting: RefCell<Vec<acting::Acting>>,
    /// What an action does in the rule being lowered.
    rules: RefCell<Vec<step::Deciding>>,
    together: RefCell<Option<std::rc::Rc<together::Together>>>,
    glides: RefCell<Vec<glide::Glides>>,
    rankings: RefCell<Vec<foremost::Ranking>>,
    preparations: RefCell<Vec<ir::Stmt>>,
    routines: calls::Routines,
    undo_logs: RefCell<Vec<snapshot::UndoLog>>,
    /// How many expressions have been lowered.
    lowered: Cell<usize>,
    allows: &'a dyn Fn(usize) -> bool,
    loops: control::Loops,
    tracer: trace::Tracer,
    random: Var,
    /// The number of sets and queues that the runtime keeps for the program.
    collections: Cell<usize>,
}

impl Deref for Lowerer<'_> {
    type Target = Builder;

    fn deref(&self) -> &Builder {
        &self.builder
    }
}

impl<'a> Lowerer<'a> {
    fn new(
        program: &'a hir::Program,
        effects: &'a hir::Usage<'a>,
        Settings { purpose, is_timed, solitary, trial, allows }: Settings<'a>,
        needs: Needs,
    ) -> Self {
        let builder = Builder::new(ir::Program { tally: trial.tally.clone(), ..Default::default() });
        Self {
            program,
            effects,
            purpose,
            solitary,
            trial,
            needs: RefCell::new(needs),
            board: board::Board::new(&builder),
            kinds: OnceCell::new(),
            bindings: RefCell::new(vec![None; program.variables.len()]),
            scope: RefCell::default(),
            exits: RefCell::default(),
            end_of_case: builder.new_label(),
            pinned: RefCell::default(),
            acting: RefCell::default(),
            rules: RefCell::default(),
            together: RefCell::default(),
            glides: RefCell::default(),
            rankings: RefCell::default(),
            preparations: RefCell::default(),
            routines: calls::Routines::sharing(sharing::shared_routines(
                program,
                trial.allows(Shortcut::WrittenOutCall),
            )),
            undo_logs: RefCell::default(),
            lowered: Cell::new(0),
            allows,
            loops: control::Loops::new(is_timed),
            tracer: trace::Tracer::new(&builder, purpose),
            random: builder.var(input::given(&builder, ir::InputColumn::Seed)),
            collections: Cell::new(0),
            builder,
        }
    }

    fn lower_program(&self) {
        self.kinds.get_or_init(|| (0..self.program.kinds.len()).map(|kind| self.new_columns(KindId(kind))).collect());
        if let Purpose::Formula(index) = self.purpose {
            return self.report(self.scalar(&self.program.formulas[index]));
        }
        self.mark_frame();
        self.showing_failures(|| {
            let plays = matches!(self.purpose, Purpose::Play | Purpose::Solve);
            let body = self.program.body.iter().filter(|stmt| !(plays && matches!(stmt.kind, ExprKind::Print(_))));
            let all: Vec<_> = self.program.prologue.iter().chain(body).collect();
            let start = self.program.prologue.len() + trace::setup_length(&self.program.body);
            let (mut code, ()) = self.capture(|| {
                for index in 0..=all.len() {
                    if index == start {
                        self.start_tracing();
                    }
                    if let Some(stmt) = all.get(index) {
                        self.top_level(stmt, &all[index + 1..]);
                    }
                }
                if plays {
                    self.play();
                }
            });
            code.stmts.splice(0..0, self.preparations.take());
            let watch = |body: &mut Vec<ir::Stmt>| (self.watch_terrain(body), self.watch_keys(body)).1;
            watch(&mut code.stmts);
            for func in self.edit(|program| program.reached_from(&code.stmts)) {
                self.edit_function(func, watch);
            }
            self.close_block(self.end_of_case, code);
        });
    }

    /// Lowers code that depends on the board's size alone, to run once before the rest.
    fn at_start(&self, emit: impl FnOnce()) {
        let (code, ()) = self.capture(emit);
        self.preparations.borrow_mut().extend(code.stmts);
    }

    fn may_go_on(&self) -> bool {
        self.lowered.set(self.lowered.get() + 1);
        (self.allows)(self.lowered.get() / 4 + self.edit(|program| program.regs))
    }

    fn may_take(&self, path: Shortcut) -> bool {
        self.trial.allows(path)
    }

    /// For a fast path that is decided now, and taken here.
    fn takes(&self, path: Shortcut) -> bool {
        self.may_take(path).then(|| self.took(path)).is_some()
    }

    fn report(&self, value: Val) {
        self.call(Host::Note(Note::Result), &[value]);
    }

    fn new_collection(&self) -> usize {
        self.collections.replace(self.collections.get() + 1)
    }
}
