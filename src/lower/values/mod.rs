//! The rule file's values: their forms, their homes, the variables that name them, and comparing and writing them.
//!
//! It may use `emit` and `board`. A mover is only a number here.

mod carried;
mod constants;
mod equality;
mod exits;
mod found;
mod guarded;
mod hash;
mod homes;
mod layout;
mod list;
mod reached;
mod roomy;
mod scope;
mod sequence;
mod table;
mod table_box;
mod table_index;
mod table_parts;
mod text;
mod value;

use std::cell::{Cell, RefCell};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::hir::{self, Kind, KindId, Program, VarId};
use crate::ir::{Buf, Callee, Val, Var};
use crate::lower::board::Geometry;
pub(crate) use carried::Carried;
pub(crate) use equality::FEW_ITEMS;
use exits::Exit;
pub(crate) use found::*;
pub(crate) use guarded::Addition;
pub(crate) use hash::FACTORS;
pub(crate) use layout::{BackLinks, Extent, HomeId, Layout, Leaf, ListHome, Sequence, TrailWalk};
pub(crate) use list::{UNROLL_BUDGET, Visit, element_type};
pub(crate) use scope::{Binding, Place};
use table_parts::are_tables_few;
pub(crate) use table_parts::{Spare, is_written_out, no_values};
pub(crate) use text::style_of;
pub(crate) use value::{Value, View};

/// Lowering assumes that none of these is needed. On finding that one is, it notes that and is run again.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Needs {
    /// Homes that may hold a cell off the board.
    pub loose_cells: FxHashSet<HomeId>,
    pub all_cells_loose: bool,
    /// Variables with lists inside them that are replaced or resized.
    pub roomy: FxHashSet<VarId>,
    /// Parameters of which a recursive call is given all or a part.
    pub passed_on: FxHashSet<VarId>,
    /// Kinds that are looked up by cell.
    pub occupancy: FxHashSet<KindId>,
    /// Kinds that keep that index only to test `c in m.cells`, so that the order of arrival tells no states apart.
    pub covered: FxHashSet<KindId>,
    /// Kinds whose movers on a cell are counted.
    pub counted: FxHashSet<KindId>,
    /// Kinds with bodies that are looked up by `pos`.
    pub anchors: FxHashSet<KindId>,
    /// Kinds whose loops jump over removed movers.
    pub gaps: FxHashSet<KindId>,
    /// Fields that are read through `KIND[c]`.
    pub mirrors: FxHashSet<(KindId, usize)>,
    /// Searches off the board that are asked for the cost of any place but the goal.
    pub costs: FxHashSet<HomeId>,
    /// Searches whose routes are asked for.
    pub routes: FxHashSet<HomeId>,
    /// Searches of which every cheapest way is asked for.
    pub ways: FxHashSet<HomeId>,
}

pub(crate) struct Storage<'a> {
    geometry: Geometry<'a>,
    pub program: &'a Program,
    pub needs: RefCell<Needs>,
    /// For each kind, its movers' ids by slot, which is all that it takes to write one.
    pub ids: Vec<Buf>,
    bindings: RefCell<Vec<Option<Binding>>>,
    /// The variables in scope, innermost last, each with the binding that it hides.
    scope: RefCell<Vec<(VarId, Option<Binding>)>>,
    /// Kinds whose handles are held outside any variable, so that their slots must not be renumbered.
    pinned: RefCell<Vec<KindId>>,
    exits: RefCell<FxHashMap<hir::Label, Exit>>,
    /// Whether no table is ever one of many, each of which might carry an index that is too large for it.
    pub are_tables_few: bool,
    shrinking_tables: Vec<table_parts::Family>,
    /// Inside a recursive function, the number of its first variable.
    pub first_local: Cell<Option<usize>>,
    /// The tables that keep their index when they are emptied, by the variables of their counts.
    kept_indexes: RefCell<Vec<Var>>,
    /// How many entries each of those had when it was last emptied, likewise.
    last_counts: RefCell<FxHashMap<Var, Var>>,
    /// The functions that make the indexes of tables anew, likewise.
    rebuilders: RefCell<FxHashMap<(Var, Spare), Callee>>,
    /// These two are by the register of their length.
    guarded: RefCell<FxHashMap<Val, (View, Vec<guarded::Candidate>)>>,
    written_rows: RefCell<FxHashMap<Val, constants::WrittenRow>>,
}

builds_on!(Storage.geometry: Geometry<'a>);

impl<'a> Storage<'a> {
    pub fn new(geometry: Geometry<'a>, program: &'a Program, needs: Needs) -> Self {
        let ids = program.kinds.iter().map(|_| geometry.column()).collect();
        let bindings = vec![None; program.variables.len()].into();
        let ((scope, pinned, exits, kept_indexes), are_tables_few) = (Default::default(), are_tables_few(program));
        Self {
            geometry,
            program,
            needs: needs.into(),
            ids,
            bindings,
            scope,
            pinned,
            exits,
            are_tables_few,
            shrinking_tables: table_parts::shrinking_families(program),
            first_local: Cell::default(),
            kept_indexes,
            last_counts: RefCell::default(),
            rebuilders: RefCell::default(),
            guarded: RefCell::default(),
            written_rows: RefCell::default(),
        }
    }

    pub fn kind(&self, kind: KindId) -> &'a Kind {
        &self.program.kinds[kind.0]
    }

    pub fn all_kinds(&self) -> impl Iterator<Item = KindId> + use<> {
        (0..self.program.kinds.len()).map(KindId)
    }
}
