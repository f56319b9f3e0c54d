//! A small declarative language of grid puzzles, compiled to native loops.
#![allow(dead_code, unused_imports)]

mod check;
mod diagnostic;
mod encoding;
mod error;
mod frame;
mod hir;
mod input;
mod ints;
mod limits;
mod suggest;
mod syntax;

pub use error::{Error, ErrorKind};
pub use frame::{Cells, Event, Frame, GridView, MoverView, Position};
pub use limits::Size;

/// Turns a file's bytes into plain text as gridrules reads it: from UTF-8 or UTF-16, with `\n` line ends, and without a
/// byte-order mark or the no-break and zero-width spaces of web pages. The error names the line that cannot be read.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    encoding::decode(bytes).map_err(|diagnostic| diagnostic.message)
}
