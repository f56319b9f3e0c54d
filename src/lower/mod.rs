//! Lowers a checked program to plain loops. Each construct of the language is implemented here, once.
//!
//! Names and types are settled by `check`, so none are looked up here. Nothing here knows the input or the back ends:
//! `optimize` specialises the result to the input, and both back ends read the same `ir::Program`.
//!
//! The files beside this one lower expressions, control, queries and calls. Each folder is a *room*, which uses only
//! those before it: `emit`, `board`, `values`, `kinds`, `trace`, `movers`, `search`, `state`. Each of the first five
//! has a type that owns its data and derefs to that of the room before, so a function can reach no room after the one
//! whose type it takes.

/// Lets a room's type be used as that of the room before.
macro_rules! builds_on {
    ($outer:ident.$field:ident: $inner:ty) => {
        impl<'a> std::ops::Deref for $outer<'a> {
            type Target = $inner;

            fn deref(&self) -> &$inner {
                &self.$field
            }
        }
    };
}

mod arrangements;
mod assign;
mod best_neighbour;
mod board;
mod builtin;
mod bulk_grids;
mod calls;
mod control;
mod destinations;
mod emit;
mod expr;
mod for_each;
mod grids;
mod indexed_lists;
mod input;
mod invariants;
mod kinds;
mod marked_lists;
mod mover_exprs;
mod movers;
mod operators;
mod order;
mod print;
mod query;
mod random;
mod runs_of_cells;
mod search;
mod sharing;
mod sources;
mod state;
mod tables;
mod trace;
mod values;
mod variables;

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::diagnostic::Span;
use crate::hir::{self, Action, ExprKind, NodeId, Type, Usage};
use crate::internals::Shortcut;
use crate::ir::{self, InputColumn, Label, Note, Stmt, Var};
use board::{Geometry, unfit_paths};
use calls::Routines;
use emit::{Emitter, given};
pub(crate) use emit::{Purpose, SELDOM, Settings};
use kinds::Kinds;
pub(crate) use kinds::likely_solitary;
use movers::Caches;
use state::Pending;
use trace::{Sight, Tracer};
use values::{Needs, Storage};

pub(crate) fn lower(program: &hir::Program, settings: Settings) -> ir::Program {
    let alone = program.sizing.as_ref().filter(|_| settings.purpose == Purpose::Size).map(|it| it.on_its_own(program));
    let program = alone.as_ref().unwrap_or(program);
    let (usage, mut needs) = (Usage::of(program), Needs::default());
    // A background can be a cell beyond the window, and the grids of one type must be alike to be copied whole.
    let holds_cells = |variable: &hir::Variable| matches!(&variable.ty, Type::Grid(held) if held.holds_cell());
    needs.all_cells_loose = program.shape.is_endless() && program.variables.iter().any(holds_cells);
    for attempt in 1.. {
        let emitter = Emitter::new(settings, unfit_paths(program.shape));
        let storage = Storage::new(Geometry::new(&emitter, program), program, needs.clone());
        let found = Lowerer::new(Tracer::new(Kinds::new(storage, &usage))).lower_program();

        if found == needs || !emitter.may_go_on() {
            return emitter.into_program();
        }
        needs = found;
        // Each attempt can uncover one more link of a chain of copies, so a long chain is given up on.
        needs.all_cells_loose |= attempt >= 8;
    }
    unreachable!("the attempts do not end")
}

/// Lowers one action, for whoever takes it.
type Act = Rc<dyn Fn(&Lowerer, &Action, Span)>;

/// Only code that lowers expressions needs it.
pub(crate) struct Lowerer<'a> {
    tracer: Tracer<'a>,
    caches: Caches,
    pending: Pending,
    routines: Routines,
    invariants: invariants::Invariants,
    destination: destinations::Destination,
    marked_lists: marked_lists::MarkedLists,
    /// What an action does in the rule being lowered.
    act: RefCell<Option<Act>>,
    end_of_case: Label,
    random: Var,
    /// The nodes that a `together` over an endless board must not come to on its far cell.
    tied: FxHashSet<NodeId>,
}

builds_on!(Lowerer.tracer: Tracer<'a>);

impl<'a> Lowerer<'a> {
    fn new(tracer: Tracer<'a>) -> Self {
        let routines = Routines::new(tracer.program, tracer.may_take(Shortcut::WrittenOutCall));
        let (end_of_case, random) = (tracer.new_label(), tracer.var(given(&tracer, InputColumn::Seed)));
        let (caches, pending, invariants, destination, act) = Default::default();
        let (tied, marked_lists) = (tracer.program.tied_to_places(), marked_lists::MarkedLists::new(tracer.program));
        Self {
            tied,
            tracer,
            caches,
            pending,
            routines,
            invariants,
            destination,
            marked_lists,
            act,
            end_of_case,
            random,
        }
    }

    fn lower_program(self) -> Needs {
        match self.settings.purpose {
            Purpose::Formula(index) => self.note(Note::Result, &[self.scalar(&self.program.formulas[index])]),
            Purpose::Size => self.report_size(),
            _ => {
                // The scene of a trace, which is lowered last, may be all that asks for an extent.
                let (mut code, ()) = self.capture(|| self.lower_case());
                self.watch_extents(&mut code.stmts);
                for func in self.edit(|program| program.reached_from(&code.stmts)) {
                    self.edit_function(func, |body| self.watch_extents(body));
                }
                self.splice(code);
            }
        }
        self.needs.take()
    }

    fn lower_case(&self) {
        self.mark_frame();
        self.find_records();
        self.showing_failures(|| {
            let plays = matches!(self.settings.purpose, Purpose::Play | Purpose::Solve);
            let body = self.program.body.iter().filter(|stmt| !(plays && matches!(stmt.kind, ExprKind::Print(_))));
            let all: Vec<_> = self.program.prologue.iter().chain(body).collect();
            let start = self.program.prologue.len() + self.setup_length();
            let (mut code, ()) = self.capture(|| {
                for index in 0..=all.len() {
                    if index == start {
                        self.start_tracing();
                    }
                    if let Some(stmt) = all.get(index) {
                        let sight = if index < start { Sight::Change } else { Sight::Whole };
                        self.seeing(sight, || self.running(true, || self.top_level(stmt, &all[index + 1..])));
                    }
                }
                if plays {
                    self.play();
                }
            });
            code.stmts.splice(0..0, self.preparations.take());
            let watch = |body: &mut Vec<Stmt>| {
                self.watch_terrain(body);
                self.watch_keys(body);
                self.watch_cached(body);
            };
            watch(&mut code.stmts);
            for func in self.edit(|program| program.reached_from(&code.stmts)) {
                self.edit_function(func, watch);
            }
            self.close_block(self.end_of_case, code);
        });
    }
}
