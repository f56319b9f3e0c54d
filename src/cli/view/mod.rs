//! Shows frames as text, JSON and GIF, and as a game in the terminal. Each only draws what `crate::view` has settled.

mod board;
mod depth;
mod format;
mod gif;
mod json;
pub(crate) mod play;
mod text;

pub(crate) use depth::Depth;
pub(crate) use format::Format;
