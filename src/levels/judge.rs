//! Solves and plays one level after another, within bounds that do not depend on the machine.

use std::ops::ControlFlow;
use std::sync::PoisonError;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::Brief;
use crate::diagnostic::Diagnostic;
use crate::error::{Error, ErrorKind};
use crate::frame::Frame;
use crate::game::Game;
use crate::limits::Dice;
use crate::options::Options;
use crate::pack::Level;
use crate::solution::{Limit, Solution, Solved};
use crate::solver::{Aim, Solver};

/// A solve that takes this long, and a second more for each `STATES_A_SECOND`, is taken to be in a loop. That ends the
/// search and never just the level, so a slow machine cannot make other levels.
const ENDLESS: Duration = Duration::from_secs(10);
const STATES_A_SECOND: usize = 5000;

pub(super) struct Judge<'a> {
    brief: &'a Brief,
    stop: &'a AtomicBool,
    solver: Solver,
}

impl<'a> Judge<'a> {
    pub fn new(brief: &'a Brief, stop: &'a AtomicBool) -> Self {
        let mut solver = Solver::default();
        solver.aim = if brief.maker.unique { Aim::CountShortest } else { Aim::Shortest };
        Self { brief, stop, solver }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// Running out of time or memory is an error here.
    pub fn solve(&mut self, level: &str, most_moves: Option<usize>, most_states: usize) -> Result<Solved, Error> {
        (self.solver.most_moves, self.solver.most_states) = (most_moves, Some(most_states));
        let time = ENDLESS + Duration::from_secs((most_states / STATES_A_SECOND).min(1 << 20) as u64);
        let (brief, stop, solver) = (self.brief, self.stop, &mut self.solver);
        let watch = |_, _| if stop.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let mut solve = |options: &Options| solver.solve(&game(brief, level, options, time)?, &[], watch);
        let mut solved = solve(&brief.options)?;
        // A thread's share of the memory may be too little, and the process may only have been suspended.
        if matches!(solved.limit, Some(Limit::Memory | Limit::Time)) {
            solved = solve(&brief.reserve.lock().unwrap_or_else(PoisonError::into_inner))?;
        }
        let (kind, message, help) = match solved.limit {
            Some(Limit::Time) => (
                ErrorKind::Time,
                "solving a level does not come to an end",
                "look for a loop in the rules that this level never leaves",
            ),
            Some(Limit::Memory) => (
                ErrorKind::Memory,
                "solving a level takes more than half of the memory limit",
                "allow more with `--memory`, or lower `--max-states`",
            ),
            // A solution is of no use if the count of those like it was cut short.
            Some(_) => return Ok(Solved { solution: Solution::LimitReached, ..solved }),
            None => return Ok(solved),
        };
        Err(self.brief.rules.error((kind, Diagnostic::new(message).help(help))))
    }

    /// The board after a few moves at random, if the game lets them be made.
    pub fn play(&self, level: &str, dice: &mut Dice) -> Result<Option<Frame>, Error> {
        let mut play = || {
            let game = game(self.brief, level, &self.brief.options, ENDLESS)?;
            let actions = game.state(&[])?.actions.len();
            let moves: Vec<_> = (0..dice.pick(&[1, 1, 2, 3, 5])).map(|_| dice.index(actions.max(1))).collect();
            game.state(&moves).map(|state| state.frame)
        };
        match play() {
            Err(error) if is_of_one_level(&error) => Ok(None),
            played => played.map(Some),
        }
    }
}

fn game(brief: &Brief, level: &str, options: &Options, time: Duration) -> Result<Game, Error> {
    brief.rules.game_on(&Level::new("", "", level), &Options { time: Some(time), ..options.clone() })
}

/// Whether the search can go on with other levels after this.
pub(super) fn is_of_one_level(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::Input | ErrorKind::Run)
}
