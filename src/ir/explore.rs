//! What compiled code and the runtime say to each other in the search of a game.
//!
//! The code holds one state at a time and tries its actions. It lists how each outcome differs from that state, and the
//! runtime, which remembers the states, picks the next and puts it in the code's place.

use super::Buf;

/// The buffers of one search.
#[derive(Clone, Debug)]
pub(crate) struct Exchange {
    pub columns: Vec<StateColumn>,
    /// Pairs of numbers. An outcome has one for each element that differs: its index above `COLUMN_BITS` and its column
    /// below, and the bits that differ. It ends with -1 minus the action, and `WON`, `DEAD` or an estimate from 1.
    /// The first outcome of all is the start.
    pub changes: Buf,
    /// Has an element for each `Report`.
    pub report: Buf,
}

/// Some of the numbers that a state consists of.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StateColumn {
    /// Their values in the state whose actions are being tried.
    pub held: Buf,
    /// Each new value is stored in its one element, so that the range of `held` is known.
    pub changed: Buf,
    /// Whether they tell states apart, and are not only needed to bring one back.
    pub is_key: bool,
    /// Its bit in `Report::Parts`.
    pub part: u32,
}

pub(crate) const COLUMN_BITS: u32 = 24;
pub(crate) const WON: i64 = -1;
/// Not to be played on.
pub(crate) const DEAD: i64 = 0;

#[derive(Clone, Copy)]
pub(crate) enum Report {
    /// Of the state to try next: the moves that lead to it, its estimate, and the parts in which it differs from the last.
    Depth,
    Estimate,
    Parts,
    /// At the end: the states seen, and one more than the moves of the solution, or 0.
    States,
    Length,
    /// An estimate on the way that is too high, or 0, and the moves that lead to its state.
    Overestimate,
    OverestimatedAt,
}

impl Report {
    pub const COUNT: usize = Report::OverestimatedAt as usize + 1;
}

/// The order in which states are tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Order {
    /// By the moves so far.
    #[default]
    Breadth,
    /// A*: by those and the estimate together. Of states that tie the latest is first, being likely the nearest to a win.
    Promise,
    /// Mostly by the estimate.
    Greed,
    /// The shallowest and the deepest in turn, so that neither a near win nor a plain long way is missed for long.
    BothEnds,
}

impl Order {
    /// Whether the first win that it comes to is a shortest one.
    pub fn finds_shortest(self) -> bool {
        matches!(self, Order::Breadth | Order::Promise)
    }
}
