//! What `--stats` adds to the report on a level.

use gridrules::Solved;
use indicatif::HumanCount;
use serde::Serialize;

pub(super) const HEADINGS: [&str; 3] = ["branching", "dead ends", "shortest solutions"];

#[derive(Serialize)]
pub(super) struct Stats {
    branching: f64,
    dead_ends: u64,
    /// None if a limit was reached before they were counted.
    shortest_solutions: Option<u64>,
    /// Whether there are too many to count, so that the number is only a lower bound.
    is_count_capped: bool,
}

impl Stats {
    pub fn of(solved: &Solved) -> Self {
        let (stats, shortest_solutions) = (solved.stats.unwrap_or_default(), solved.shortest_solutions);
        let is_count_capped = shortest_solutions == Some(u64::MAX);
        Stats { branching: stats.branching(), dead_ends: stats.dead_ends, shortest_solutions, is_count_capped }
    }

    /// What goes with each of the `HEADINGS`.
    pub fn values(&self) -> [String; 3] {
        let solutions = match self.shortest_solutions {
            None => "unknown".to_owned(),
            Some(_) if self.is_count_capped => "over 10^19".to_owned(),
            Some(count) => HumanCount(count).to_string(),
        };
        [format!("{:.2}", self.branching), HumanCount(self.dead_ends).to_string(), solutions]
    }
}
