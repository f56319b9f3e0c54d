//! What the search of a game finds.

/// What a search found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solved {
    /// The answer.
    pub solution: Solution,
    /// How many different states it saw, other than those that are won, lost or `hopeless`.
    pub states: usize,
    /// What stopped it, for [`Solution::LimitReached`]; or what stopped the count after a solution was found.
    pub limit: Option<Limit>,
    /// With [`Aim::CountShortest`](crate::Aim::CountShortest), how many lists of moves win as soon as the solution
    /// does. `u64::MAX` stands for that many or more.
    pub shortest_solutions: Option<u64>,
    /// With that aim, what the states were like.
    pub stats: Option<Stats>,
}

/// Whether and how a game can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// A list of moves that wins: a shortest one, unless the aim was [`Aim::Any`](crate::Aim::Any).
    Moves(Vec<usize>),
    /// Every state was tried, and none wins.
    Impossible,
    /// The search was stopped before it could tell.
    LimitReached,
}

/// What stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// No solution is within [`Solver::most_moves`](crate::Solver::most_moves), though there may be a longer one.
    Moves,
    /// [`Solver::most_states`](crate::Solver::most_states).
    States,
    /// The options' limit on time.
    Time,
    /// The options' limit on memory.
    Memory,
    /// A `Break` from the caller.
    Caller,
}

/// What the states of a search were like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The states whose actions were tried.
    pub expanded: u64,
    /// How many of those actions changed the state.
    pub moves: u64,
    /// The states that are lost or `hopeless`, or that no action changes.
    pub dead_ends: u64,
}

impl Stats {
    /// The average number of actions that change a state.
    pub fn branching(&self) -> f64 {
        self.moves as f64 / self.expanded.max(1) as f64
    }
}
