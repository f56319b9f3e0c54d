//! Turns pointing at cells into a game's actions, for any front end.
//!
//! An action is chosen part by part: each of its cells and movers, and then its direction. What is pointed at narrows
//! the actions down, until one is left.

use gridrules::{Choice, Frame, GameState, Pick, Position};
use rustc_hash::{FxHashMap, FxHashSet};

/// What has been chosen so far. It holds for one position of the game: call [`Picker::carry_over`] after a move.
#[derive(Clone, Default)]
pub(crate) struct Picker {
    picks: Vec<Pick>,
    /// Set only where several actions have the same picks and direction.
    dir: Option<Position>,
}

/// The cells of each pick that is on the board.
struct Places<'a> {
    frame: &'a Frame,
    movers: FxHashMap<(&'a str, i64), &'a [Position]>,
}

impl<'a> Places<'a> {
    fn new(frame: &'a Frame) -> Self {
        let movers = frame.movers.iter().map(|mover| {
            let cells = if mover.cells.is_empty() { std::slice::from_ref(&mover.pos) } else { &mover.cells[..] };
            ((mover.kind.as_str(), mover.id), cells)
        });
        Self { frame, movers: movers.collect() }
    }

    fn of(&self, pick: &'a Pick) -> &'a [Position] {
        match pick {
            Pick::Cell(cell) if is_shown(self.frame, *cell) => std::slice::from_ref(cell),
            Pick::Cell(_) => &[],
            Pick::Mover(kind, id) => self.movers.get(&(kind.as_str(), *id)).copied().unwrap_or_default(),
        }
    }

    fn can_point_at(&self, choice: &'a Choice) -> bool {
        !choice.picks.is_empty() && choice.picks.iter().all(|pick| !self.of(pick).is_empty())
    }
}

pub(crate) fn is_shown(frame: &Frame, (row, col): Position) -> bool {
    let (top, left) = frame.corner;
    (top..top + frame.rows as i64).contains(&row) && (left..left + frame.cols as i64).contains(&col)
}

/// The actions that no pointing can choose, which need a key or a button.
pub(crate) fn unplaced(state: &GameState) -> Vec<usize> {
    let places = Places::new(&state.frame);
    (0..state.choices.len()).filter(|&action| !places.can_point_at(&state.choices[action])).collect()
}

/// The cells that an action is chosen by.
pub(crate) fn cells_of(state: &GameState, action: usize) -> Vec<Position> {
    let places = Places::new(&state.frame);
    state.choices[action].picks.iter().flat_map(|pick| places.of(pick)).copied().collect()
}

/// How many steps along `dir` lead from one cell to another, if any do.
fn steps(from: Position, dir: Position, to: Position) -> Option<i64> {
    let offset = (to.0 - from.0, to.1 - from.1);
    let count = offset.0.checked_div(dir.0).or(offset.1.checked_div(dir.1))?;
    (count > 0 && (dir.0.checked_mul(count)?, dir.1.checked_mul(count)?) == offset).then_some(count)
}

impl Picker {
    pub fn is_idle(&self) -> bool {
        self.picks.is_empty()
    }

    /// The actions that agree with what has been chosen.
    fn open<'a>(&self, state: &'a GameState, places: &Places<'a>) -> Vec<(usize, &'a Choice)> {
        let agrees =
            |choice: &Choice| choice.picks.starts_with(&self.picks) && (self.dir.is_none() || self.dir == choice.dir);
        state.choices.iter().enumerate().filter(|(_, choice)| agrees(choice) && places.can_point_at(choice)).collect()
    }

    /// The cells of what has been chosen.
    pub fn chosen(&self, state: &GameState) -> Vec<Position> {
        let places = Places::new(&state.frame);
        self.picks.iter().flat_map(|pick| places.of(pick)).copied().collect()
    }

    /// The cells that can be chosen next: those of the next picks, or one step on in each direction, where no other
    /// piece would be taken instead.
    pub fn targets(&self, state: &GameState) -> FxHashSet<Position> {
        let (places, mut targets) = (Places::new(&state.frame), FxHashSet::default());
        let held: FxHashSet<_> = self.picks.last().into_iter().flat_map(|pick| places.of(pick)).collect();
        let movers = state.choices.iter().filter_map(|it| it.picks.first()).filter(|it| matches!(it, Pick::Mover(..)));
        let taken: FxHashSet<_> = movers.flat_map(|pick| places.of(pick)).collect();
        for (_, choice) in self.open(state, &places) {
            match (choice.picks.get(self.picks.len()), choice.dir.filter(|_| self.dir.is_none())) {
                (Some(next), _) => targets.extend(places.of(next)),
                (None, Some((rows, cols))) => {
                    let ahead = held.iter().map(|(row, col)| (row.saturating_add(rows), col.saturating_add(cols)));
                    targets.extend(ahead.filter(|cell| !held.contains(cell) && !taken.contains(cell)));
                }
                (None, None) => {}
            }
        }
        targets
    }

    /// The actions on what has been chosen that pointing cannot tell apart, such as the digits to write in a cell.
    pub fn undecided(&self, state: &GameState) -> Vec<usize> {
        let mut open = self.open(state, &Places::new(&state.frame));
        open.retain(|(_, choice)| choice.picks.len() == self.picks.len());
        let leads_away = |choice: &Choice| choice.dir.is_some_and(|dir| dir != (0, 0)) && self.dir.is_none();
        open.into_iter().filter(|(_, choice)| !leads_away(choice)).map(|(action, _)| action).collect()
    }

    /// Whether all that is left to choose is one of the four sides, so that arrows can choose it.
    pub fn awaits_side(&self, state: &GameState) -> bool {
        let is_sideways = |choice: &Choice| {
            choice.picks.len() == self.picks.len() && matches!(choice.dir, Some((0, -1..=1) | (-1..=1, 0)))
        };
        let open = self.open(state, &Places::new(&state.frame));
        self.dir.is_none() && !open.is_empty() && open.iter().all(|(_, choice)| is_sideways(choice))
    }

    /// Chooses a cell, the mover on it, or the direction in which it lies. Gives the action once there is only one.
    ///
    /// Pointing again at what is held lets go, or plays a cell's only action. Any other cell starts afresh.
    pub fn point(&mut self, state: &GameState, cell: Position) -> Option<usize> {
        let places = Places::new(&state.frame);
        let open = self.open(state, &places);
        let mut next_picks = open.iter().filter_map(|(_, choice)| choice.picks.get(self.picks.len()));
        if let Some(pick) = next_picks.find(|pick| places.of(pick).contains(&cell)) {
            self.picks.push(pick.clone());
            return match self.open(state, &places)[..] {
                [(action, choice)] if choice.picks.len() == self.picks.len() && choice.dir.is_none() => Some(action),
                _ => None,
            };
        }
        let held = places.of(self.picks.last()?);
        if held.contains(&cell) {
            let was_cell = matches!(std::mem::take(self).picks[..], [.., Pick::Cell(_)]);
            return (was_cell && open.len() == 1).then(|| open[0].0);
        }
        let mut afresh = Self::default();
        let other = afresh.point(state, cell);
        let complete = open.iter().filter(|(_, choice)| choice.picks.len() == self.picks.len() && self.dir.is_none());
        let distance = |dir| held.iter().filter_map(|&from| steps(from, dir, cell)).min();
        let nearest = complete.filter_map(|(_, choice)| Some((distance(choice.dir?)?, choice.dir?))).min();
        // Another piece in that direction is more likely meant for itself, unless it is a cell next to this one.
        let is_other_meant = |count| !afresh.is_idle() && (count > 1 || matches!(afresh.picks[0], Pick::Mover(..)));
        match nearest {
            Some((count, dir)) if !is_other_meant(count) => self.lead(state, dir),
            _ => {
                *self = afresh;
                other
            }
        }
    }

    /// Like [`Picker::point`], for a pointer that is dragged: it never takes hold of anything else.
    pub fn drag(&mut self, state: &GameState, cell: Position) -> Option<usize> {
        let mut dragged = self.clone();
        let action = dragged.point(state, cell);
        if self.is_idle() || !dragged.picks.starts_with(&self.picks) {
            return None;
        }
        *self = dragged;
        action
    }

    /// Chooses a direction for what is held. Gives the action if there is only one.
    pub fn lead(&mut self, state: &GameState, dir: Position) -> Option<usize> {
        let led = Self { dir: Some(dir), ..self.clone() };
        match led.open(state, &Places::new(&state.frame))[..] {
            [] => {}
            [(action, _)] => return Some(action),
            _ => *self = led,
        }
        None
    }

    /// After a move, keeps hold of a mover that can be led on, and lets go of anything else.
    pub fn carry_over(&mut self, state: &GameState) {
        self.dir = None;
        if !matches!(self.picks[..], [Pick::Mover(..)]) || !self.awaits_side(state) {
            self.picks.clear();
        }
    }
}
