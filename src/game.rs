//! Playing a rule file's `game`.

use std::cell::RefCell;
use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::error::{Error, ErrorKind};
use crate::frame::{Frame, Position, Want};
use crate::input::Case;
use crate::lower::Purpose;
use crate::options::Options;
use crate::pack::Level;
use crate::rules::{Rules, on_large_stack};
use crate::runner::{self, Runner};
use crate::runtime::{Offer, Output, Watcher};
use crate::solution::Solved;
use crate::solver::Solver;

/// A game on one input. It keeps no position: a position is the list of moves that leads to it, each an index into the
/// [`GameState::actions`] of the state before.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) case: Arc<Case>,
    pub(crate) options: Options,
}

/// A position in a [`Game`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameState {
    /// The board, with the events of the last move.
    pub frame: Frame,
    /// Whether the game is over.
    pub status: Status,
    /// The game's `score`, if it has one.
    pub score: Option<i64>,
    /// The names of the actions on offer, no two alike: an action's name, or its element as printed, with `up`, `down`,
    /// `left` and `right` for those directions.
    pub actions: Vec<String>,
    /// What a player would point at for each of the `actions`.
    pub choices: Vec<Choice>,
}

/// The parts of an action's element that are on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// Its cells and movers, in their order.
    pub picks: Vec<Pick>,
    /// Its first direction, if that stays within a layer.
    pub dir: Option<Position>,
}

/// Something to point at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    /// A cell, which may be off the board.
    Cell(Position),
    /// A mover, by its kind and id.
    Mover(String, i64),
}

/// Whether a game is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// Neither won nor lost.
    #[default]
    Playing,
    /// `win` holds and `lose` does not.
    Won,
    /// `lose` holds.
    Lost,
}

impl Rules {
    /// The file's first `game`, from the state that the top-level statements leave on the input's first case.
    /// Top-level `print` statements are skipped.
    ///
    /// An input of several levels is an error: see [`Rules::levels`].
    pub fn game(&self, input: &[u8], options: &Options) -> Result<Game, Error> {
        self.game_on(&self.sole_level(input)?, options)
    }

    /// Like [`Rules::game`], on one level of a pack.
    pub fn game_on(&self, level: &Level, options: &Options) -> Result<Game, Error> {
        if self.program.games.is_empty() {
            let help = "declare one, as in `game maze { action d in sides { move hero toward d }; win: ... }`";
            return Err(self.error((ErrorKind::Rules, Diagnostic::new("the rule file has no `game`").help(help))));
        }
        let (rules, mut input) = (self.about(level), self.level_text(level)?.as_bytes());
        let case = on_large_stack(|| runner::first_case(&rules.program, &mut input, level.line, options));
        let (case, has_more) = case.map_err(|fault| rules.error(fault))?;
        if has_more {
            let help = "`run` takes every case; to play or solve several, make each a level of a pack";
            rules.warn(Diagnostic::new("only the first case of the input is played").help(help));
        }
        rules.inspector().see(&case);
        Ok(Game { rules, case: Arc::new(case), options: options.clone() })
    }
}

impl Game {
    /// The position after these moves.
    pub fn state(&self, moves: &[usize]) -> Result<GameState, Error> {
        let mut frame = None;
        let mut keep = |shown| frame = Some(Frame { number: 0, ..shown });
        let mut wanted = |_, played| if played == moves.len() { Want::Show } else { Want::Skip };
        let mut watcher = Watcher::new(self.rules.source(), self.rules.program.origin);
        watcher.wanted = Some(&mut wanted);
        watcher.show = Some(&mut keep);
        self.run(Purpose::Play, moves, &mut watcher)?;
        let Offer { status, score, names: actions, choices, .. } = watcher.offer;
        let Some(frame) = frame else { return Err(self.exited()) };
        Ok(GameState { frame, status, score, actions, choices })
    }

    /// Plays these moves once through, and gives their names. `show` gets the frame of the start, and of each move.
    pub fn replay(&self, moves: &[usize], mut show: Option<&mut dyn FnMut(Frame)>) -> Result<Vec<String>, Error> {
        let want = if show.is_some() { Want::Show } else { Want::Skip };
        let names =
            self.trace(moves, |_, _| want.clone(), |frame| show.iter_mut().for_each(|show| show(frame.clone())))?;
        if names.len() < moves.len() { Err(self.exited()) } else { Ok(names) }
    }

    /// Like [`Rules::trace`], for these moves. There is a `start` frame, and one titled by each move. It gives the names
    /// of the moves that were made before any [`Want::Stop`].
    pub fn trace(
        &self,
        moves: &[usize],
        mut wanted: impl FnMut(usize, usize) -> Want,
        mut show: impl FnMut(Frame),
    ) -> Result<Vec<String>, Error> {
        let names = RefCell::new(vec!["start".to_owned()]);
        let mut choose = |turn: usize, offer: &Offer| {
            let (action, mut names) = (moves[turn - 1], names.borrow_mut());
            names.truncate(turn);
            names.extend(offer.names.get(action).cloned());
            Some(action)
        };
        let mut show = |mut frame: Frame| {
            if let Some(name) = names.borrow().get(frame.number).filter(|_| frame.title != "error") {
                frame.title.clone_from(name);
            }
            show(frame);
        };
        let mut watcher = Watcher::new(self.rules.source(), self.rules.program.origin);
        watcher.wanted = Some(&mut wanted);
        watcher.show = Some(&mut show);
        watcher.choose = Some(&mut choose);
        self.run(Purpose::Play, moves, &mut watcher)?;
        Ok(names.into_inner().split_off(1))
    }

    /// Searches for the fewest further moves that win.
    ///
    /// `progress` is told the states seen and the depth every few thousand states. A `Break` from it, like the options'
    /// limits on time and memory, gives [`Solution::LimitReached`](crate::Solution::LimitReached). A [`Solver`] has more
    /// settings.
    pub fn solve(
        &self,
        moves: &[usize],
        progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Solved, Error> {
        Solver::default().solve(self, moves, progress)
    }

    pub(crate) fn run(&self, purpose: Purpose, moves: &[usize], watcher: &mut Watcher) -> Result<Vec<i64>, Error> {
        on_large_stack(|| {
            let mut runner = Runner::new(&self.rules.program, purpose, &self.options)?;
            runner.moves = moves;
            runner.run_case(Case::clone(&self.case), 1, &mut Output::new(&mut io::sink()), Some(watcher))
        })
        .map_err(|fault| self.rules.error(fault))
    }

    pub(crate) fn exited(&self) -> Error {
        self.rules.error((ErrorKind::Run, Diagnostic::new("the rules ran `exit` before the game could begin")))
    }
}
