//! A game's levels, positions and hints.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::time::Duration;

use gridrules::{Aim, Error, Game, GameState, Options, Solution, Solver, Status};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::controls::{Controls, Gesture, Offer};
use crate::host::{self, Notice};
use crate::run::compile;
use crate::view::page::Encoder;
use crate::view::safe::shortened;
use crate::view::window::Focus;

const LONGEST_TITLE: usize = 100;
const BETWEEN_PROGRESS: Duration = Duration::from_millis(100);

#[derive(Serialize)]
pub struct Heading {
    title: String,
    comment: String,
}

#[derive(Deserialize)]
pub struct Place {
    #[serde(flatten)]
    pub level: LevelKey,
    moves: Vec<Move>,
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct LevelKey {
    pub rules: String,
    input: String,
    index: usize,
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
struct Move {
    index: usize,
    name: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Position {
    moves: Vec<Move>,
    status: &'static str,
    /// JavaScript would round a large number.
    score: Option<String>,
    is_stuck: bool,
    offer: Offer,
    /// None if a gesture has left the board as it was.
    frame: Option<Box<RawValue>>,
    starts_reel: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Hint {
    Impossible,
    Unknown,
    #[serde(untagged, rename_all = "camelCase")]
    Found {
        moves: Vec<String>,
        is_shortest: bool,
    },
}

/// The level that was shown last. Its encoder keeps the colours the same from move to move.
struct Table {
    level: LevelKey,
    time: Option<Duration>,
    game: Game,
    encoder: Encoder,
    has_shown: bool,
    moves: Vec<Move>,
    state: GameState,
    controls: Controls,
}

thread_local!(static TABLE: RefCell<Option<Table>> = const { RefCell::new(None) });

pub fn levels(source: &str, inputs: &[String], chosen: usize, options: &Options) -> Result<Vec<Vec<Heading>>, Error> {
    let rules = compile(source)?;
    if !rules.has_game() {
        rules.game(&[], options)?;
    }
    let headings = inputs.iter().enumerate().map(|(index, input)| {
        let levels =
            rules.levels(input.as_bytes()).or_else(|error| if index == chosen { Err(error) } else { Ok(vec![]) })?;
        Ok(levels
            .into_iter()
            .map(|it| Heading { title: shortened(&it.title, LONGEST_TITLE), comment: it.comment })
            .collect())
    });
    headings.collect()
}

impl LevelKey {
    fn game(&self, options: &Options) -> Result<Game, Error> {
        let rules = compile(&self.rules)?;
        rules.game_on(&rules.levels(self.input.as_bytes())?[self.index], options)
    }
}

impl Table {
    fn new(Place { level, moves }: &Place, options: &Options) -> Result<Self, Error> {
        let (game, encoder) = (level.game(options)?, Encoder::new(Focus::default()));
        let (moves, state) = resume(&game, moves)?;
        Ok(Table {
            level: level.clone(),
            time: options.time,
            game,
            encoder,
            has_shown: false,
            moves,
            state,
            controls: Controls::default(),
        })
    }

    fn go_to(&mut self, moves: Vec<Move>) -> Result<(), Error> {
        self.state = self.game.state(&indexes(&moves)).inspect_err(|_| _ = self.controls.let_go())?;
        self.moves = moves;
        self.controls.carry_over(&self.state);
        Ok(())
    }

    fn obey(&mut self, gesture: &Gesture) -> Result<(), Error> {
        let is_playing = self.state.status == Status::Playing;
        let Some(index) = is_playing.then(|| self.controls.obey(&self.state, gesture)).flatten() else { return Ok(()) };
        self.go_to([&self.moves[..], &[Move { index, name: self.state.actions[index].clone() }]].concat())
    }
}

impl Place {
    /// The position here, or after the action that `gesture` completes.
    pub fn position(&self, gesture: Option<&Gesture>, options: &Options) -> Result<Position, Error> {
        TABLE.with_borrow_mut(|kept| {
            let table = match kept {
                Some(table) if table.level == self.level && table.time == options.time => table,
                _ => kept.insert(Table::new(self, options)?),
            };
            let starts_reel = !table.has_shown;
            if !starts_reel && table.moves != self.moves {
                table.go_to(self.moves.clone())?;
            }
            gesture.map(|gesture| table.obey(gesture)).transpose()?;
            table.has_shown = true;
            let Table { state, moves, encoder, controls, .. } = table;
            let is_new = starts_reel || gesture.is_none() || *moves != self.moves;
            Ok(Position {
                moves: moves.clone(),
                status: match state.status {
                    Status::Playing => "playing",
                    Status::Won => "won",
                    Status::Lost => "lost",
                },
                score: state.score.map(|score| score.to_string()),
                is_stuck: state.actions.is_empty(),
                offer: controls.offer(state),
                frame: is_new
                    .then(|| to_raw_value(&encoder.frame(&state.frame)).expect("a frame has only text for keys")),
                starts_reel,
            })
        })
    }

    /// Half of the time goes to a shortest solution, and the rest to any.
    pub fn hint(&self, options: &Options) -> Result<Hint, Error> {
        let mut options = options.clone();
        options.time = options.time.map(|time| time / 2);
        let (game, mut solver) = (self.level.game(&options)?, Solver::default());
        let (mut told, mut earlier) = (host::clock(), 0);
        for aim in [Aim::Shortest, Aim::Any] {
            solver.aim = aim;
            let solved = solver.solve(&game, &indexes(&self.moves), |states, _| {
                if host::clock() - told >= BETWEEN_PROGRESS {
                    told = host::clock();
                    host::tell(&Notice::Progress(earlier + states));
                }
                ControlFlow::Continue(())
            })?;
            match solved.solution {
                Solution::Moves(further) => {
                    let mut names = game.replay(&[indexes(&self.moves), further].concat(), None)?;
                    return Ok(Hint::Found {
                        moves: names.split_off(self.moves.len()),
                        is_shortest: aim == Aim::Shortest,
                    });
                }
                Solution::Impossible => return Ok(Hint::Impossible),
                Solution::LimitReached => earlier += solved.states,
            }
        }
        Ok(Hint::Unknown)
    }
}

fn indexes(moves: &[Move]) -> Vec<usize> {
    moves.iter().map(|it| it.index).collect()
}

/// Plays moves that were made under other rules, by their names, for as long as these rules have them.
fn resume(game: &Game, earlier: &[Move]) -> Result<(Vec<Move>, GameState), Error> {
    let are_same = |names: Vec<String>| names.iter().eq(earlier.iter().map(|it| &it.name));
    if !earlier.is_empty() && game.replay(&indexes(earlier), None).is_ok_and(are_same) {
        return Ok((earlier.to_vec(), game.state(&indexes(earlier))?));
    }
    let (mut moves, mut state) = (Vec::new(), game.state(&[])?);
    for Move { name, .. } in earlier {
        let index = state.actions.iter().position(|action| action == name).filter(|_| state.status == Status::Playing);
        let Some(index) = index else { break };
        let Ok(next) = game.state(&[indexes(&moves), vec![index]].concat()) else { break };
        state = next;
        moves.push(Move { index, name: name.clone() });
    }
    Ok((moves, state))
}
