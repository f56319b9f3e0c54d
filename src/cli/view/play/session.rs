//! A game in progress: its moves, its hint and its latest error. Nothing here touches the terminal.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, JoinHandle};

use gridrules::{Error, Game, GameState, Solution, Solved, Status};

use super::Levels;
use super::keys::{self, Command, PAGE_LENGTH};
use crate::cli::failure::Failure;
use crate::cli::terminal::counted;

pub(super) struct Session<'a> {
    pub levels: &'a dyn Levels,
    pub level: usize,
    game: Game,
    pub moves: Vec<usize>,
    /// The name of each move, which outlives a reload that renumbers the actions.
    names: Vec<String>,
    pub state: GameState,
    /// Which of the numbered actions are on the keys.
    pub page: usize,
    hint: Hint,
    news: Option<String>,
    pub problem: Option<Problem>,
}

/// An error that is shown in place of the board.
pub(super) struct Problem {
    pub text: String,
    /// Whether the files are at fault, so that there is no game to go back to.
    pub awaits_save: bool,
}

enum Hint {
    None,
    /// The search stops when the session drops its share of the count of states.
    Thinking(JoinHandle<Result<Solved, Error>>, Arc<AtomicUsize>),
    Known(Solution),
}

impl<'a> Session<'a> {
    pub fn new(levels: &'a dyn Levels) -> Result<Self, Failure> {
        let game = levels.load(0)?;
        let state = game.state(&[])?;
        let (moves, names) = (Vec::new(), Vec::new());
        Ok(Self { levels, level: 0, game, moves, names, state, page: 0, hint: Hint::None, news: None, problem: None })
    }

    pub fn obey(&mut self, command: Command) {
        self.news = None;
        let count = self.levels.count();
        match command {
            Command::NextLevel | Command::PreviousLevel if count > 1 => {
                self.level = (self.level + if matches!(command, Command::NextLevel) { 1 } else { count - 1 }) % count;
                self.names.clear();
                self.reload();
                self.news = None;
            }
            _ if self.problem.is_some() => self.problem = self.problem.take().filter(|problem| problem.awaits_save),
            Command::Act(action) => self.act(action),
            Command::Undo => self.go_back_to(self.moves.len().saturating_sub(1)),
            Command::Restart => self.go_back_to(0),
            Command::Hint if self.state.status == Status::Playing && matches!(self.hint, Hint::None) => self.think(),
            Command::TakeHint => {
                if let Hint::Known(Solution::Moves(plan)) = &self.hint
                    && let Some(&action) = plan.first()
                {
                    self.act(action);
                }
            }
            Command::NextPage => {
                self.page = (self.page + 1) % keys::numbered(&self.state.actions).len().div_ceil(PAGE_LENGTH).max(1);
            }
            _ => {}
        }
    }

    fn act(&mut self, action: usize) {
        if self.state.status != Status::Playing {
            return;
        }
        let name = self.state.actions[action].clone();
        let hint = std::mem::replace(&mut self.hint, Hint::None);
        if self.go_to([&self.moves[..], &[action]].concat()) {
            self.names.push(name);
            // The rest of a shortest solution is still one.
            if let Hint::Known(Solution::Moves(plan)) = hint
                && plan.first() == Some(&action)
            {
                self.hint = Hint::Known(Solution::Moves(plan[1..].to_vec()));
            }
        }
    }

    fn go_back_to(&mut self, length: usize) {
        if self.go_to(self.moves[..length].to_vec()) {
            self.names.truncate(length);
        }
    }

    /// False if the rules failed on the way, which leaves the position as it was.
    fn go_to(&mut self, moves: Vec<usize>) -> bool {
        match self.game.state(&moves) {
            Ok(state) => (self.state, self.moves, self.page, self.hint) = (state, moves, 0, Hint::None),
            Err(error) => self.fail(error.into(), false),
        }
        self.problem.is_none()
    }

    fn fail(&mut self, failure: Failure, awaits_save: bool) {
        self.problem = Some(Problem { text: failure.render(false), awaits_save });
    }

    /// Reads the files again, and replays the moves for as long as the new game has them.
    pub fn reload(&mut self) {
        (self.problem, self.hint) = (None, Hint::None);
        match self.levels.load(self.level).and_then(|game| Ok((game.state(&[])?, game))) {
            Ok((state, game)) => (self.state, self.game, self.moves, self.page) = (state, game, Vec::new(), 0),
            Err(failure) => return self.fail(failure, true),
        }
        for name in std::mem::take(&mut self.names) {
            match self.state.actions.iter().position(|action| *action == name) {
                Some(action) if self.problem.is_none() => self.act(action),
                _ => break,
            }
        }
        self.news = Some(format!("Reloaded, and replayed {}.", counted(self.moves.len(), "move")));
    }

    fn think(&mut self) {
        let (game, moves, seen) = (self.game.clone(), self.moves.clone(), Arc::new(AtomicUsize::new(0)));
        let shared = Arc::downgrade(&seen);
        let solver = thread::spawn(move || {
            game.solve(&moves, |states, _| {
                let Some(seen) = shared.upgrade() else { return ControlFlow::Break(()) };
                seen.store(states, Ordering::Relaxed);
                ControlFlow::Continue(())
            })
        });
        self.hint = Hint::Thinking(solver, seen);
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.hint, Hint::Thinking(..))
    }

    /// Takes the solver's answer if it has one.
    pub fn hear_solver(&mut self) {
        match std::mem::replace(&mut self.hint, Hint::None) {
            Hint::Thinking(solver, _) if solver.is_finished() => match solver.join() {
                Ok(Ok(solved)) => self.hint = Hint::Known(solved.solution),
                Ok(Err(error)) => self.fail(error.into(), false),
                Err(panic) => std::panic::resume_unwind(panic),
            },
            hint => self.hint = hint,
        }
    }

    /// The line under the board.
    pub fn message(&self) -> String {
        let moves = counted(self.moves.len(), "move");
        let status = match (&self.state.status, &self.hint) {
            (Status::Won, _) => format!("You won in {moves}!"),
            (Status::Lost, _) => format!("You lost after {moves}. Undo or restart."),
            (_, Hint::Thinking(_, seen)) => {
                format!("Thinking: {} seen", counted(seen.load(Ordering::Relaxed), "state"))
            }
            (_, Hint::Known(Solution::Moves(plan))) if !plan.is_empty() => {
                let (first, length) = (&self.state.actions[plan[0]], counted(plan.len(), "move"));
                format!("Hint: {first} ({length} to win). Enter plays it.")
            }
            (_, Hint::Known(Solution::Impossible)) => "No solution from here. Undo or restart.".into(),
            (_, Hint::Known(_)) => "No hint: limit reached. There may still be a solution.".into(),
            _ if self.state.actions.is_empty() => "No action is open. Undo or restart.".into(),
            _ => String::new(),
        };
        self.news.iter().chain([&status]).map(String::as_str).collect::<Vec<_>>().join(" ")
    }
}
