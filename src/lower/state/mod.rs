//! What treats the world as a whole: `imagine`, `together`, loops that look for cycles, and games.
//!
//! It may use the rooms up to `movers`, and the `Lowerer` for the code that they run.

mod board_tests;
mod cycles;
mod flows;
mod game;
mod holdings;
mod imagine;
mod leaks;
mod seen_states;
mod snapshots;
mod spelling;
mod stretches;
mod together;
mod torus_frames;
mod trail;
mod whole_plane;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

pub(crate) use holdings::{Holdings, Stretch};
use stretches::Stretches;
use together::Together;

/// The writes that are put off, or that will be undone.
#[derive(Default)]
pub(crate) struct Pending {
    together: RefCell<Option<Rc<Together>>>,
    pass: RefCell<Option<Rc<torus_frames::Pass>>>,
    minds_frame_writes: OnceCell<bool>,
    stretches: Stretches,
    records: cycles::Records,
}
