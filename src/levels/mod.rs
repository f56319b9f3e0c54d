//! Makes levels for a game: valid inputs whose shortest solutions have a wanted length.
//!
//! Each level comes from a *climb* of its own, which starts from a fresh draw and edits it toward one length. A climb
//! depends on the seed and its number alone, and counts its work in states, never in time. Threads take climbs in any
//! order, but their results are weighed by number, so the levels are the same on every machine.

mod climb;
mod design;
mod gather;
mod judge;
mod steps;

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::{Arc, Mutex};

use crate::diagnostic::Diagnostic;
use crate::error::{Error, ErrorKind};
use crate::limits::{Likeness, Size};
use crate::options::Options;
use crate::pack::Level;
use crate::rules::Rules;
use design::Design;

/// Makes levels within a rule file's `limits`. Start from the default and assign the settings that should differ.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LevelMaker {
    /// The lengths that a shortest solution may have. The levels are spread over them; with `usize::MAX` as the end,
    /// over those up to three times the start.
    pub moves: RangeInclusive<usize>,
    /// How many levels to make.
    pub count: usize,
    /// Whether each must have only one shortest solution.
    pub unique: bool,
    /// Levels to vary in turn, in place of drawing new ones.
    pub from: Vec<Level>,
    /// With the settings above and `most_states` and `effort`, it decides the levels.
    pub seed: u64,
    /// A level that needs more states than this to solve is passed over.
    pub most_states: usize,
    /// How long it goes on without getting nearer, as a multiple of the usual.
    pub effort: f64,
    /// How many threads to use.
    pub jobs: usize,
}

impl Default for LevelMaker {
    fn default() -> Self {
        let (moves, from) = (10..=30, Vec::new());
        Self { moves, count: 10, unique: false, from, seed: 0, most_states: 1_000_000, effort: 1.0, jobs: 1 }
    }
}

/// What a [`LevelMaker`] has made.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Batch {
    /// From easy to hard: by moves, and then by states. There are too few if it gave up, was stopped or met a `fault`.
    pub levels: Vec<MadeLevel>,
    /// What became of the levels that it tried.
    pub tried: Tried,
    /// What ended the search early: a solve that ran out of memory or would not end, and the level if there was one.
    pub fault: Option<(Error, String)>,
}

/// One level of a [`Batch`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MadeLevel {
    /// The input, as the rule file describes it.
    pub text: String,
    /// A shortest solution, as [`Solution::Moves`](crate::Solution::Moves) gives it.
    pub solution: Vec<usize>,
    /// How many states the solver saw.
    pub states: usize,
    likeness: Likeness,
}

impl MadeLevel {
    /// Whether a player would take it for the other: it is a mirror image, or differs a little and plays the same.
    fn repeats(&self, other: &MadeLevel) -> bool {
        let is_close = || self.likeness.distance(&other.likeness) * 4 <= self.likeness.size();
        self.solution.len() == other.solution.len()
            && (self.likeness.mirrors(&other.likeness) || self.solution == other.solution && is_close())
    }
}

/// Counts of the levels that were given to the solver.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Tried {
    /// All of them.
    pub levels: usize,
    /// Those that cannot be won.
    pub unsolvable: usize,
    /// Those on which the solver gave up, for the states that they need.
    pub too_large: usize,
    /// Those of a wanted length that have several shortest solutions, where only one is wanted.
    pub ambiguous: usize,
    /// Those that were made, but were too like an earlier one.
    pub repeats: usize,
    /// Those on which the rules failed.
    pub failed: usize,
    /// The first such failure, and its level.
    pub failure: Option<(Error, String)>,
    /// The fewest and the most moves of those that were solved.
    pub moves: Option<(usize, usize)>,
}

impl Tried {
    fn add(&mut self, other: &Tried) {
        self.levels += other.levels;
        self.unsolvable += other.unsolvable;
        self.too_large += other.too_large;
        self.ambiguous += other.ambiguous;
        self.repeats += other.repeats;
        self.failed += other.failed;
        self.failure = self.failure.take().or_else(|| other.failure.clone());
        other.moves.into_iter().flat_map(<[usize; 2]>::from).for_each(|moves| self.note_moves(moves));
    }

    fn note_moves(&mut self, moves: usize) {
        self.moves = Some(self.moves.map_or((moves, moves), |(fewest, most)| (fewest.min(moves), most.max(moves))));
    }
}

/// What the threads share.
struct Brief {
    maker: LevelMaker,
    rules: Rules,
    /// With one thread's share of half the memory.
    options: Options,
    /// With the other half, for one solve at a time. So what can be solved does not depend on the number of threads.
    reserve: Mutex<Options>,
    designs: Vec<Design>,
}

impl LevelMaker {
    /// Searches until it has the levels, or has long found no more. One solve may take half of the options' limit on
    /// memory, and their limit on time is not used.
    ///
    /// `progress` is told how many levels are made and how many were tried, several times a second. After a `Break` from
    /// it, the batch has what was found so far.
    pub fn make(
        &self,
        rules: &Rules,
        options: &Options,
        mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Batch, Error> {
        if self.from.is_empty() && rules.program.limits.is_none() {
            let help = "say what a level may hold, as in `limits { rows, cols in 5..7; map in '.': 4, '#'; 1 of '@' in map }`, \
                        or vary a level of your own with `--from`";
            return Err(rules.error((ErrorKind::Rules, Diagnostic::new("the rule file has no `limits`").help(help))));
        }
        let designs = self.from.iter().map(|level| Design::of(rules, level)).collect::<Result<_, _>>()?;
        let share = |threads: usize| Options { memory: Some(options.memory_limit() / 2 / threads), ..options.clone() };
        let (options, reserve) = (share(self.jobs.max(1)), Mutex::new(share(1)));
        // A warning about a level that nobody will see is of no use.
        let rules = Rules { lookout: None, ..rules.clone() };
        let brief = Arc::new(Brief { maker: self.clone(), rules, options, reserve, designs });
        let mut last_word = ControlFlow::Continue(());
        let batch = gather::gather(&brief, |made, tried| {
            last_word = progress(made, tried);
            last_word
        })?;
        if batch.tried.levels == 0 && batch.fault.is_none() && self.from.is_empty() && last_word.is_continue() {
            // This says which limit is in the way.
            brief.rules.generate(self.seed, Size::Small)?;
        }
        Ok(batch)
    }

    fn scaled(&self, work: usize) -> usize {
        (work as f64 * self.effort) as usize
    }
}
