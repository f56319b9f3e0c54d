//! A game in progress: its moves, its hint and its latest error. Nothing here touches the terminal.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use gridrules::{Error, Game, GameState, Solution, Solved, Status};

use super::keys::{self, Command, PAGE_LENGTH};
use super::pointer::{Gesture, Pointer};
use super::{Heading, Levels, Loaded, Start};
use crate::cli::failure::Failure;
use crate::cli::terminal::counted;
use crate::view::picker::Picker;

/// The pace of a replay. A long one goes faster.
const MOVE_TIME: Duration = Duration::from_millis(250);
const LONGEST_REPLAY: Duration = Duration::from_secs(15);

pub(super) struct Session<'a> {
    pub levels: &'a dyn Levels,
    pub level: usize,
    pub count: usize,
    pub heading: Heading,
    game: Game,
    pub moves: Vec<usize>,
    /// The name of each move, which outlives a reload that renumbers the actions.
    names: Vec<String>,
    pub state: GameState,
    /// Which of the numbered actions are on the keys.
    pub page: usize,
    pub pointer: Pointer,
    hint: Hint,
    script: Script,
    news: Option<String>,
    pub problem: Option<Problem>,
}

/// An error that is shown in place of the board.
pub(super) struct Problem {
    pub text: String,
    /// Whether the files are at fault, so that there is no game to go back to.
    pub awaits_save: bool,
}

/// Moves that were given to be replayed.
#[derive(Default)]
struct Script {
    moves: Vec<usize>,
    names: Vec<String>,
    /// When they began to play by themselves, if they still do.
    started: Option<Instant>,
}

impl Script {
    /// How many of the moves should have been played by now.
    fn due(&self) -> Option<usize> {
        let (elapsed, length) = (self.started?.elapsed(), self.moves.len());
        let due = elapsed.div_duration_f64(MOVE_TIME).max(elapsed.div_duration_f64(LONGEST_REPLAY) * length as f64);
        Some(length.min(due as usize))
    }
}

enum Hint {
    None,
    /// The search stops when the session drops its share of the count of states.
    Thinking(JoinHandle<Result<Solved, Error>>, Arc<AtomicUsize>),
    Known(Solution),
}

impl<'a> Session<'a> {
    pub fn new(levels: &'a dyn Levels, start: Start) -> Result<Self, Failure> {
        let Start { level, count, heading, game, script } = start;
        let state = game.state(&[])?;
        let script = Script {
            names: game.replay(&script, None)?,
            started: (!script.is_empty()).then(Instant::now),
            moves: script,
        };
        Ok(Self {
            levels,
            level,
            count,
            heading,
            game,
            moves: Vec::new(),
            names: Vec::new(),
            pointer: Pointer::new(&state),
            state,
            page: 0,
            hint: Hint::None,
            script,
            news: None,
            problem: None,
        })
    }

    pub fn obey(&mut self, command: Command) {
        (self.news, self.script.started) = (None, None);
        let count = self.count;
        match command {
            Command::NextLevel | Command::PreviousLevel if count > 1 => {
                self.level = (self.level + if matches!(command, Command::NextLevel) { 1 } else { count - 1 }) % count;
                self.names.clear();
                self.reload();
                (self.news, self.pointer) = (None, Pointer::new(&self.state));
            }
            // The end of the click that led to a problem is not an answer to it.
            Command::Point(Gesture::Drag(_) | Gesture::Release(_)) if self.problem.is_some() => {}
            _ if self.problem.is_some() => self.problem = self.problem.take().filter(|problem| problem.awaits_save),
            Command::Act(action) => self.act(action),
            Command::Point(gesture) if self.state.status == Status::Playing => {
                self.page = 0;
                self.pointer.obey(gesture, &self.state).into_iter().for_each(|action| self.act(action));
            }
            Command::Undo => self.go_back_to(self.moves.len().saturating_sub(1)),
            Command::Restart => self.go_back_to(0),
            Command::Hint if self.state.status == Status::Playing && matches!(self.hint, Hint::None) => self.think(),
            Command::NextPage => self.page = (self.page + 1) % keys::numbered(self).len().div_ceil(PAGE_LENGTH).max(1),
            _ => {}
        }
    }

    /// The next move of the hint, or else of the given moves if the game has kept to them.
    pub fn suggestion(&self) -> Option<usize> {
        match &self.hint {
            Hint::Known(Solution::Moves(plan)) => plan.first().copied(),
            Hint::None => self.script.moves.strip_prefix(&self.moves[..])?.first().copied(),
            _ => None,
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
        self.pointer.picker = Picker::default();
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
        self.pointer.settle(&self.state);
        self.problem.is_none()
    }

    fn fail(&mut self, failure: Failure, awaits_save: bool) {
        self.problem = Some(Problem { text: failure.render(false), awaits_save });
    }

    /// Reads the files again, and replays the moves for as long as the new game has them.
    pub fn reload(&mut self) {
        (self.problem, self.hint, self.script) = (None, Hint::None, Script::default());
        if let Err(failure) = self.load() {
            return self.fail(failure, true);
        }
        let names = std::mem::take(&mut self.names);
        if self.go_to(self.game.retrace(&names)) {
            self.names = names[..self.moves.len()].to_vec();
            // If the next move is still on offer then it fails, and the player should see how.
            let next = names.get(self.moves.len()).and_then(|name| self.state.actions.iter().position(|it| it == name));
            next.into_iter().for_each(|action| self.act(action));
        }
        self.news = Some(format!("Reloaded, and replayed {}.", counted(self.moves.len(), "move")));
    }

    fn load(&mut self) -> Result<(), Failure> {
        let Loaded { count, heading, game } = self.levels.load(self.level)?;
        (self.count, self.level, self.heading) = (count, self.level.min(count - 1), heading);
        let game = game?;
        (self.state, self.game, self.moves) = (game.state(&[])?, game, Vec::new());
        self.pointer.picker = Picker::default();
        Ok(())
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

    /// Whether the screen may change with no key being pressed.
    pub fn is_busy(&self) -> bool {
        matches!(self.hint, Hint::Thinking(..)) || self.script.started.is_some()
    }

    /// Plays the given moves that are due, and takes the solver's answer if it has one.
    pub fn tick(&mut self) {
        if let Some(due) = self.script.due().filter(|&due| due > self.moves.len()) {
            let went = self.go_to(self.script.moves[..due].to_vec());
            self.names = self.script.names[..self.moves.len()].to_vec();
            self.script.started.take_if(|_| !went || due == self.script.moves.len());
        }
        self.hear_solver();
    }

    fn hear_solver(&mut self) {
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
            (Status::Won, _) if self.level + 1 < self.count => {
                format!("You won in {moves}! Press n for the next level.")
            }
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
            _ if let Some(next) = self.suggestion() => {
                let (number, length) = (self.moves.len() + 1, self.script.moves.len());
                let keys = if self.script.started.is_some() { "Enter or u pauses" } else { "Enter plays it" };
                format!("Move {number} of {length}: {}. {keys}.", self.state.actions[next])
            }
            _ if self.state.actions.is_empty() => "No action is open. Undo or restart.".into(),
            _ => String::new(),
        };
        self.news.iter().chain([&status]).map(String::as_str).collect::<Vec<_>>().join(" ")
    }
}
