//! Turns frames into pictures: `record` picks the frames, `look` decides how cells and movers appear, and `page` writes
//! the replay page.
//!
//! Both the binary and the playground compile this module, so it knows nothing of terminals, files or `cli`, and uses
//! the library through its public API alone.

pub(crate) mod colour;
pub(crate) mod events;
pub(crate) mod look;
pub(crate) mod page;
pub(crate) mod picker;
pub(crate) mod record;
pub(crate) mod recording;
pub(crate) mod safe;
pub(crate) mod sheet;
pub(crate) mod window;
