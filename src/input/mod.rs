//! Reads input by a plan, one case at a time. Nothing here knows about expressions or compiled code.
//!
//! `reader` takes the cases in turn. `forms` reads any value and words every error, and hands runs of plain values to
//! `bulk`, which is much faster and leaves whatever is unusual. Both follow `steps` from a `cursor` into `columns`.

mod blank_lines;
mod bulk;
mod case;
mod columns;
mod cursor;
mod fault;
mod forms;
mod nodes;
mod plan;
mod reader;
mod steps;

pub(crate) use case::{Case, Column, Framed};
pub(crate) use fault::{place, quoted};
pub(crate) use nodes::*;
pub(crate) use plan::*;
pub(crate) use reader::Reader;

/// The most cells that a board may have, its frame included.
pub(crate) const MAX_CELLS: usize = 1 << 28;

/// A column has fewer values than this.
pub(crate) const MAX_VALUES: usize = 1 << 30;
