//! Shows frames: as a trace in four formats, and as a game in the terminal.
//!
//! `record` picks the frames, `look` decides how cells and movers appear, and each format only draws.

mod board;
mod colour;
mod gif;
mod json;
mod look;
mod page;
pub(crate) mod play;
mod record;
mod recording;
mod safe;
mod sheet;
mod text;
mod window;

pub(crate) use colour::Depth;
pub(crate) use json::write_inert;
pub(crate) use record::{Selection, record};
pub(crate) use recording::{Ending, Format, Recording, Setup};
pub(crate) use window::{Focus, MoverName};
