//! Searching a `game` for a way to win.

use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::error::{Error, ErrorKind};
use crate::game::Game;
use crate::input::Case;
use crate::ir::explore::Order;
use crate::lower::Purpose;
use crate::rules::on_large_stack;
use crate::runner::{Prepared, Runner};
use crate::runtime::{Output, Quest, Watcher};
use crate::solution::{Limit, Solution, Solved};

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
    /// That, [`Solved::shortest_solutions`] and [`Solved::stats`].
    CountShortest,
    /// Any solution, which may be found much sooner.
    Any,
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
        let mut solved = on_large_stack(|| {
            let mut runner =
                Runner::new(&rules.program, Purpose::Solve, &game.options).map_err(|it| rules.error(it))?;
            runner.moves = moves;
            if let Some((_, prepared)) = self.last.take().filter(|(last, _)| compiles_alike(last, game)) {
                runner.resume(prepared);
            }
            let solved = self.pursue(game, |quest| search(&mut runner, game, quest, &mut progress));
            self.last = Some((game.clone(), runner.into_prepared()));
            solved
        })?;
        if solved.limit == Some(Limit::Caller) && solved.states >= most_states {
            solved.limit = Some(Limit::States);
        }
        Ok(solved)
    }

    /// Makes the searches that the aim takes.
    fn pursue(&self, game: &Game, mut search: impl FnMut(Quest) -> Result<Solved, Error>) -> Result<Solved, Error> {
        let order = match (self.aim, game.rules.program.games[0].estimate.is_some()) {
            (Aim::Any, true) => Order::Greed,
            (Aim::Any, false) => Order::BothEnds,
            (_, true) => Order::Promise,
            (_, false) => Order::Breadth,
        };
        let quest = Quest { order, most_moves: self.most_moves, is_thorough: self.aim == Aim::CountShortest };
        let first = search(quest)?;
        match &first.solution {
            // Only a search by breadth meets all the shortest ways to a state before it goes on from there.
            Solution::Moves(moves) if quest.is_thorough && order != Order::Breadth => {
                let count = search(Quest { order: Order::Breadth, most_moves: Some(moves.len()), ..quest })?;
                Ok(if count.limit.is_some() { Solved { limit: count.limit, ..first } } else { count })
            }
            _ => Ok(first),
        }
    }
}

fn search(
    runner: &mut Runner,
    game: &Game,
    quest: Quest,
    progress: &mut dyn FnMut(usize, usize) -> ControlFlow<()>,
) -> Result<Solved, Error> {
    let mut watcher = Watcher::new(game.rules.source(), game.rules.program.origin);
    (watcher.quest, watcher.progress) = (quest, Some(progress));
    let ran = runner.run_case(Case::clone(&game.case), 1, &mut Output::new(&mut io::sink()), Some(&mut watcher));
    let limit = match ran {
        Ok(_) => return watcher.solved.ok_or_else(|| game.exited()),
        Err((ErrorKind::Time, _)) => Some(Limit::Time),
        Err((ErrorKind::Memory, _)) => Some(Limit::Memory),
        Err(fault) => return Err(game.rules.error(fault)),
    };
    let nothing = Solved { solution: Solution::LimitReached, states: 0, limit, shortest_solutions: None, stats: None };
    Ok(watcher.solved.map_or(nothing, |so_far| Solved { limit, ..so_far }))
}

fn compiles_alike(a: &Game, b: &Game) -> bool {
    let settings = |game: &Game| (game.options.backend, game.options.time.is_some(), game.options.memory);
    Arc::ptr_eq(&a.rules.program, &b.rules.program) && settings(a) == settings(b)
}
