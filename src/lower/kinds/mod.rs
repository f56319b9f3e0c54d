//! How movers are stored. The movers of a kind are columns, and a handle is a slot in them, from 1.
//!
//! It may use `emit`, `board` and `values`. It runs no clause and reports no event.

mod acting;
mod bodies;
mod columns;
mod compaction;
mod fields;
mod occupancy;
mod slots;

use std::cell::RefCell;

use crate::hir::Usage;
use crate::lower::values::Storage;
pub(crate) use acting::{Acting, HeldPos};
use columns::Columns;
pub(crate) use occupancy::likely_solitary;
pub(crate) use slots::Way;

pub(crate) struct Kinds<'a> {
    storage: Storage<'a>,
    pub usage: &'a Usage<'a>,
    columns: Vec<Columns>,
    /// The movers whose clauses are being lowered, innermost last.
    acting: RefCell<Vec<Acting>>,
}

builds_on!(Kinds.storage: Storage<'a>);

impl<'a> Kinds<'a> {
    pub fn new(storage: Storage<'a>, usage: &'a Usage<'a>) -> Self {
        let kinds = Self { storage, usage, columns: Vec::new(), acting: RefCell::default() };
        Self { columns: kinds.all_kinds().map(|kind| Columns::new(&kinds, kind)).collect(), ..kinds }
    }
}
