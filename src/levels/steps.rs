//! The ways to get the next level to try, and which to take. What helps in one game is wasted in another, so each
//! gets work in proportion to what it has gained.

use crate::limits::Edit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Draw,
    /// Draws an extreme level, which may be won already.
    DrawUnusual,
    Edit(Edit),
    /// Makes a few moves. Where any edit would take a level far away, as with sliding tiles, this takes it next door.
    Play,
}

struct Account {
    step: Step,
    spent: usize,
    gains: usize,
}

pub(super) struct Steps(Vec<Account>);

impl Steps {
    pub fn new(steps: impl IntoIterator<Item = Step>) -> Self {
        Self(steps.into_iter().map(|step| Account { step, spent: 0, gains: 0 }).collect())
    }

    /// The step that has spent the least for each gain.
    pub fn next(&self) -> Step {
        self.0.iter().min_by_key(|it| it.spent / (it.gains + 2)).expect("there is a step").step
    }

    pub fn record(&mut self, step: Step, work: usize, has_gained: bool) {
        for account in self.0.iter_mut().filter(|it| it.step == step) {
            account.spent += work;
            account.gains += usize::from(has_gained);
        }
    }
}
