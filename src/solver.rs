//! Searching a `game` for a way to win.

use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::error::{Error, ErrorKind};
use crate::game::Game;
use crate::input::Case;
use crate::lower::Purpose;
use crate::rules::on_large_stack;
use crate::runner::{Prepared, Runner};
use crate::runtime::{Output, Watcher};

/// Solves games, one after another. Start from the default and assign the settings that should differ.
///
/// It keeps the code that it compiles, so the levels of one rule file are best given to one solver on each thread.
#[derive(Default)]
pub struct Solver {
    /// What to look for.
    pub aim: Aim,
    /// Solutions with more moves than this are not looked for.
    pub most_moves: Option<usize>,
    /// It gives up after seeing about this many states. Where it does so depends on the game alone.
    pub most_states: Option<usize>,
    /// The last game, and the code for it.
    last: Option<(Game, Prepared)>,
}

/// What a [`Solver`] looks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// A solution with the fewest moves.
    #[default]
    Shortest,
    /// That, and [`Solved::shortest_solutions`].
    CountShortest,
    /// Any solution, which may be found much sooner.
    Any,
}

/// What a search found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solved {
    /// The answer.
    pub solution: Solution,
    /// How many different states it saw.
    pub states: usize,
    /// What stopped it, for [`Solution::LimitReached`].
    pub limit: Option<Limit>,
    /// With [`Aim::CountShortest`], how many lists of moves win as soon as the solution does. `u64::MAX` stands for
    /// that many or more.
    pub shortest_solutions: Option<u64>,
}

/// Whether and how a game can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// A list of moves that wins: a shortest one, unless the aim was [`Aim::Any`].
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
    /// No solution is within [`Solver::most_moves`], though there may be a longer one.
    Moves,
    /// [`Solver::most_states`].
    States,
    /// The options' limit on time.
    Time,
    /// The options' limit on memory.
    Memory,
    /// A `Break` from the caller.
    Caller,
}

impl Solver {
    /// Searches for further moves that win the game, after those given. The game's limits on time and memory apply
    /// afresh to each call.
    ///
    /// `progress` is told the states seen and the depth every few thousand states, and may stop the search.
    pub fn solve(
        &mut self,
        game: &Game,
        moves: &[usize],
        mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Solved, Error> {
        let rules = &game.rules;
        if rules.program.games.iter().take(1).any(|game| game.win.is_none()) {
            let mistake = Diagnostic::new("the game has no `win`, so there is nothing to solve")
                .help("add a clause such as `win: count(coin) == 0`");
            return Err(rules.error((ErrorKind::Rules, mistake)));
        }
        let most_states = self.most_states.unwrap_or(usize::MAX);
        let mut progress =
            |states, depth| if states < most_states { progress(states, depth) } else { ControlFlow::Break(()) };
        let mut watcher = Watcher::new(rules.source(), rules.program.origin);
        watcher.progress = Some(&mut progress);
        let counts = self.aim == Aim::CountShortest;
        watcher.bounds = [self.most_moves.and_then(|most| most.try_into().ok()).unwrap_or(i64::MAX), counts.into()];
        let stopped = |limit, states| Solved {
            solution: Solution::LimitReached,
            states,
            limit: Some(limit),
            shortest_solutions: None,
        };
        let results = match self.run(game, moves, &mut watcher) {
            Err(error) if error.kind() == ErrorKind::Time => return Ok(stopped(Limit::Time, watcher.states_seen)),
            Err(error) if error.kind() == ErrorKind::Memory => return Ok(stopped(Limit::Memory, watcher.states_seen)),
            results => results?,
        };
        let [states, gave_up, is_cut, wins, turns, backward @ ..] = &results[..] else { return Err(game.exited()) };
        let states = *states as usize;
        let solution = match (gave_up, turns) {
            (0, 0..) => Solution::Moves(backward.iter().rev().map(|&action| action as usize).collect()),
            (0, _) if *is_cut == 0 => Solution::Impossible,
            (0, _) => return Ok(stopped(Limit::Moves, states)),
            _ => return Ok(stopped(if states < most_states { Limit::Caller } else { Limit::States }, states)),
        };
        let wins = if *wins >= 1 << 61 { u64::MAX } else { *wins as u64 };
        Ok(Solved { solution, states, limit: None, shortest_solutions: counts.then_some(wins) })
    }

    fn run(&mut self, game: &Game, moves: &[usize], watcher: &mut Watcher) -> Result<Vec<i64>, Error> {
        on_large_stack(|| {
            let mut runner = Runner::new(&game.rules.program, Purpose::Solve, &game.options)?;
            runner.moves = moves;
            if let Some((_, prepared)) = self.last.take().filter(|(last, _)| compiles_alike(last, game)) {
                runner.resume(prepared);
            }
            let results = runner.run_case(Case::clone(&game.case), 1, &mut Output::new(&mut io::sink()), Some(watcher));
            self.last = Some((game.clone(), runner.into_prepared()));
            results
        })
        .map_err(|fault| game.rules.error(fault))
    }
}

fn compiles_alike(a: &Game, b: &Game) -> bool {
    let settings = |game: &Game| (game.options.backend, game.options.time.is_some(), game.options.memory);
    Arc::ptr_eq(&a.rules.program, &b.rules.program) && settings(a) == settings(b)
}
