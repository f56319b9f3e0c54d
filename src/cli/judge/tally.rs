//! Counts how varied the runs of a hunt were, since agreeing on few inputs or on one answer shows little.

use std::collections::{HashMap, HashSet};

use xxhash_rust::xxh3::xxh3_64;

use crate::view::safe::shortened;

/// With this many distinct inputs, repeats are no worry.
const ENOUGH_INPUTS: usize = 200;
/// Answers are as good as one if no more than one run in this many had another.
const RARE: usize = 20;
const QUOTED_CHARACTERS: usize = 40;

#[derive(Default)]
pub struct Tally {
    pub runs: usize,
    inputs: HashSet<u64>,
    /// By its hash, how often each answer came, and how it starts.
    answers: HashMap<u64, (usize, String)>,
}

impl Tally {
    pub fn add(&mut self, input: &str, answer: &str) {
        let answer = answer.trim_end();
        self.runs += 1;
        self.inputs.insert(xxh3_64(input.as_bytes()));
        let start = || (0, shortened(answer, QUOTED_CHARACTERS));
        self.answers.entry(xxh3_64(answer.as_bytes())).or_insert_with(start).0 += 1;
    }

    pub fn distinct_inputs(&self) -> usize {
        self.inputs.len()
    }

    pub fn distinct_answers(&self) -> usize {
        self.answers.len()
    }

    pub fn has_few_inputs(&self) -> bool {
        self.inputs.len() < ENOUGH_INPUTS && 2 * self.inputs.len() <= self.runs
    }

    pub fn has_only_empty_answers(&self) -> bool {
        self.runs > 0 && self.answers.values().all(|(_, start)| start.is_empty())
    }

    /// How many runs had the answer that all or nearly all of several had, and how it starts.
    pub fn dominant_answer(&self) -> Option<&(usize, String)> {
        self.answers.values().find(|(count, _)| *count > 1 && (self.runs - count) * RARE <= self.runs)
    }
}
