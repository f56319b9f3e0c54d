//! What movers do: their order, steering, steps, pushes and collisions.
//!
//! It may use the rooms up to `trace`, and the `Lowerer` for a kind's clauses.

mod closed_form;
mod coasting;
mod collisions;
mod jumps;
mod laps;
mod order;
mod phases;
mod plain_stops;
mod probe;
mod push;
mod ranking_heap;
mod remembered_slides;
mod retries;
mod returns;
mod steering;
mod step;
mod surroundings;

use std::cell::RefCell;

use ranking_heap::Ranking;
use remembered_slides::Stretches;

/// What the program remembers about movers, and has to forget when certain things are written.
#[derive(Default)]
pub(crate) struct Caches {
    stretches: RefCell<Vec<Stretches>>,
    rankings: RefCell<Vec<Ranking>>,
}
