//! A small declarative language of grid puzzles, compiled to native loops.
#![allow(dead_code, unused_imports)]

mod diagnostic;
mod error;
mod frame;
mod hir;
mod input;
mod ints;

pub use error::{Error, ErrorKind};
pub use frame::{Cells, Event, Frame, GridView, MoverView, Position};
