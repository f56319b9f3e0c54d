//! A small declarative language of grid puzzles, compiled to native loops.
//!
//! Compile a rule file once with [`Rules::compile`], then run it on any number of inputs:
//!
//! ```
//! use gridrules::{Options, Rules};
//!
//! let source = "
//!     board 1 by N
//!     mover ball { edge: bounce }
//!     input { N steps }
//!     let b = spawn ball(dir: right, speed: steps) at cell(0, 0)
//!     move b
//!     print b.col
//! ";
//! let rules = Rules::compile("ball.rules", source)?;
//! let mut output = Vec::new();
//! rules.run("5 6".as_bytes(), &mut output, &Options::default())?;
//! assert_eq!(output, b"2\n");
//! # Ok::<(), gridrules::Error>(())
//! ```
//!
//! The default features are `native`, which compiles rules to machine code, and `cli`, the binary. Without them the
//! library needs neither Cranelift nor a terminal, and interprets the rules.
#![warn(missing_docs)]
// Some of what the IR and the runtime offer is there for machine code alone.
#![cfg_attr(not(feature = "native"), allow(dead_code, unused_imports))]

mod check;
mod colour;
mod diagnostic;
pub mod editor;
mod encoding;
mod error;
mod eval;
mod format;
mod frame;
mod game;
mod hir;
mod input;
#[doc(hidden)]
pub mod internals;
mod ints;
mod ir;
mod levels;
mod limits;
mod lookout;
mod lower;
mod marks;
mod moves;
#[cfg_attr(not(feature = "native"), path = "native/absent.rs")]
mod native;
mod optimize;
mod options;
mod pack;
mod profile;
mod rules;
mod run_lengths;
mod runner;
mod runtime;
mod shortcut;
mod solution;
mod solver;
mod suggest;
mod syntax;
mod valid_inputs;
mod window;

pub use colour::Colour;
pub use error::{Error, ErrorKind};
pub use format::format;
pub use frame::{Cells, Event, Frame, GridView, MoverView, Position, Want};
pub use game::{Choice, Game, GameState, Pick, Status};
pub use levels::{Batch, LevelMaker, MadeLevel, Tried};
pub use limits::Size;
pub use options::{Backend, Options};
pub use pack::Level;
pub use profile::{Activity, Profiler};
pub use rules::Rules;
pub use solution::{Limit, Solution, Solved, Stats};
pub use solver::{Aim, Solver};

/// Turns a file's bytes into plain text as gridrules reads it: from UTF-8, or UTF-16 with a byte-order mark, to `\n`
/// line ends and none of the no-break and zero-width spaces of web pages. The error names the line that cannot be read.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    encoding::decode(bytes).map_err(|diagnostic| diagnostic.message)
}
