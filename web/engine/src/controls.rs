//! Turns a player's taps, swipes and keys into actions, by the picker that `gridrules play` has.

use gridrules::{Frame, GameState, Position};
use serde::{Deserialize, Serialize};

use crate::view::picker::{Picker, cells_of, unplaced};

const ARROWS: [(&str, Position); 4] = [("up", (-1, 0)), ("left", (0, -1)), ("down", (1, 0)), ("right", (0, 1))];
/// A game with more actions that cannot be pointed at is not one for buttons.
const MOST_BUTTONS: usize = 500;

/// As the rule file numbers it.
type Cell = Vec<i64>;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gesture {
    Named(String),
    /// One of the buttons, from 0.
    Button(usize),
    Tap(Option<Cell>),
    Swipe(Position, Option<Cell>),
    Arrow(Position),
    Space,
    /// Plays nothing, but has the cells of this action marked.
    Advise(String),
    Cancel,
}

#[derive(Default)]
pub struct Controls {
    picker: Picker,
    /// Where the keys point, once they have been used.
    cursor: Option<Position>,
    advised: Option<usize>,
}

/// What the page shows of the controls.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    takes_cells: bool,
    cursor: Vec<Cell>,
    chosen: Vec<Cell>,
    targets: Vec<Cell>,
    advised: Vec<Cell>,
    /// The action of each arrow that has one, both by name.
    arrows: Vec<(&'static str, String)>,
    buttons: Vec<String>,
}

impl Controls {
    /// Gives the action that the gesture completes, if it does.
    pub fn obey(&mut self, state: &GameState, gesture: &Gesture) -> Option<usize> {
        let position = |cell: &Option<Cell>| position_of(&state.frame, cell.as_ref()?);
        if matches!(gesture, Gesture::Tap(_) | Gesture::Swipe(..)) {
            self.cursor = None;
        }
        match gesture {
            Gesture::Named(name) => named(state, name),
            Gesture::Advise(name) => {
                self.advised = named(state, name);
                None
            }
            Gesture::Button(place) => self.buttons(state).get(*place).copied(),
            Gesture::Tap(cell) if let Some(cell) = position(cell) => self.picker.point(state, cell),
            Gesture::Swipe(dir, start) => self.swipe(state, *dir, position(start)),
            Gesture::Arrow(dir) if self.picker.awaits_side(state) && !self.picker.is_idle() => {
                self.picker.lead(state, *dir)
            }
            Gesture::Arrow(dir) => arrow_action(state, *dir).or_else(|| self.move_cursor(state, *dir)),
            Gesture::Space if let Some(cursor) = self.cursor => self.picker.point(state, cursor),
            Gesture::Space => self.buttons(state).first().copied(),
            Gesture::Tap(_) | Gesture::Cancel => self.let_go(),
        }
    }

    pub fn let_go(&mut self) -> Option<usize> {
        self.picker = Picker::default();
        None
    }

    /// After a move. The cursor goes with a piece that is still held.
    pub fn carry_over(&mut self, state: &GameState) {
        self.advised = None;
        self.picker.carry_over(state);
        self.cursor = self.cursor.map(|cursor| self.picker.chosen(state).first().copied().unwrap_or(cursor));
    }

    pub fn offer(&self, state: &GameState) -> Offer {
        let cells = |positions: Vec<Position>| positions.into_iter().map(|at| state.frame.cell(at)).collect();
        let arrow = |&(name, dir): &(_, _)| Some((name, state.actions[arrow_action(state, dir)?].clone()));
        Offer {
            takes_cells: unplaced(state).len() < state.actions.len(),
            cursor: cells(Vec::from_iter(self.cursor)),
            chosen: cells(self.picker.chosen(state)),
            targets: cells(if self.picker.is_idle() { Vec::new() } else { Vec::from_iter(self.picker.targets(state)) }),
            advised: cells(self.advised.map(|action| cells_of(state, action)).unwrap_or_default()),
            arrows: ARROWS.iter().filter_map(arrow).collect(),
            buttons: self.buttons(state).into_iter().map(|action| state.actions[action].clone()).collect(),
        }
    }

    fn buttons(&self, state: &GameState) -> Vec<usize> {
        let arrows = ARROWS.map(|(_, dir)| arrow_action(state, dir));
        let actions = if self.picker.is_idle() { unplaced(state) } else { self.picker.undecided(state) };
        actions.into_iter().filter(|&action| !arrows.contains(&Some(action))).take(MOST_BUTTONS).collect()
    }

    /// From a piece, a swipe leads that piece or takes it to the next cell in line that it can go to.
    fn swipe(&mut self, state: &GameState, dir: Position, start: Option<Position>) -> Option<usize> {
        let mut picker = Picker::default();
        if let Some(start) = start {
            picker.point(state, start);
        }
        let Some(start) = start.filter(|_| !picker.is_idle()) else { return arrow_action(state, dir) };
        self.picker = picker;
        if self.picker.awaits_side(state) {
            return self.picker.lead(state, dir);
        }
        let in_line =
            self.picker.targets(state).into_iter().filter(|&cell| matches!(bearing(start, dir, cell), (1.., 0)));
        self.picker.point(state, in_line.min_by_key(|&cell| bearing(start, dir, cell))?)
    }

    /// Goes to the nearest cell that way which can be chosen.
    fn move_cursor(&mut self, state: &GameState, dir: Position) -> Option<usize> {
        let targets = self.picker.targets(state).into_iter();
        self.cursor = match self.cursor {
            None => targets.min(),
            Some(cursor) => {
                let ahead = targets.map(|cell| (bearing(cursor, dir, cell), cell)).filter(|((ahead, _), _)| *ahead > 0);
                ahead
                    .map(|((ahead, aside), cell)| (ahead + 2 * aside, cell))
                    .min()
                    .map(|(_, cell)| cell)
                    .or(self.cursor)
            }
        };
        None
    }
}

fn named(state: &GameState, name: &str) -> Option<usize> {
    state.actions.iter().position(|action| action == name)
}

/// The action that is only this direction, or has its name.
fn arrow_action(state: &GameState, dir: Position) -> Option<usize> {
    let (name, _) = ARROWS.iter().find(|arrow| arrow.1 == dir)?;
    let is_only_dir = |choice: &gridrules::Choice| choice.picks.is_empty() && choice.dir == Some(dir);
    named(state, name).or_else(|| state.choices.iter().position(is_only_dir))
}

/// How far `to` is along `dir`, and how far aside.
fn bearing(from: Position, dir: Position, to: Position) -> (i64, i64) {
    let (down, across) = (to.0 - from.0, to.1 - from.1);
    (down * dir.0 + across * dir.1, (down * dir.1 - across * dir.0).abs())
}

/// The inverse of [`Frame::cell`].
fn position_of(frame: &Frame, cell: &[i64]) -> Option<Position> {
    match *cell {
        [row, col] => Some((row, col)),
        [layer, row, col] => Some(((layer - frame.origin) * (frame.rows / frame.layers?) as i64 + row, col)),
        _ => None,
    }
}
