//! Reads input by a plan, one case at a time. Nothing here knows about expressions or compiled code.
//!
//! `values` and `grid` read every form one value at a time and word every error. `bulk` reads runs of plain values
//! much faster, and leaves whatever is unusual to them.

mod batches;
mod blanks;
mod bulk;
mod case;
mod columns;
mod cursor;
mod fault;
mod format;
mod grid;
mod letters;
mod lines;
mod numbers;
mod plan;
mod reader;
mod run;
mod short;
mod steps;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use case::{Case, Column};
pub(crate) use fault::{place, quoted};
pub(crate) use format::*;
pub(crate) use plan::*;
pub(crate) use reader::Reader;

/// The most cells that a board may have, its frame included.
pub(crate) const MAX_CELLS: usize = 1 << 28;

/// A column has fewer values than this.
pub(crate) const MAX_VALUES: usize = 1 << 30;
