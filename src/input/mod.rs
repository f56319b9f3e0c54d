//! Reads input by a plan, one case at a time. Nothing here knows about expressions or compiled code.

mod case;
mod plan;

pub(crate) use case::{Case, Column};
pub(crate) use plan::*;
