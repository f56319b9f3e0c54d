//! The cursor and the mouse: moves the one, follows the other, and hands the cells that they choose to a `Picker`.

use gridrules::{GameState, Position};

use crate::view::picker::{Picker, is_shown};

#[derive(Clone, Copy)]
pub(super) enum Gesture {
    Arrow(Position),
    /// Takes the cell under the cursor.
    Choose,
    NextTarget,
    LetGo,
    Press(Position),
    Drag(Position),
    Release(Position),
}

#[derive(Default)]
pub(super) struct Pointer {
    pub picker: Picker,
    /// None until the game offers something to point at.
    pub cursor: Option<Position>,
    /// Where the keys last put the cursor. A board that scrolls does not move under the mouse.
    pub centre: Option<Position>,
    button: Button,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Button {
    /// Or down, but with its work done.
    #[default]
    Up,
    /// Down on what was held already, so that it may yet be a click or a drag.
    Undecided(Position),
    Holding,
}

impl Pointer {
    pub fn new(state: &GameState) -> Self {
        let mut pointer = Self::default();
        pointer.settle(state);
        pointer
    }

    /// Fits itself to a new position of the game.
    pub fn settle(&mut self, state: &GameState) {
        self.picker.carry_over(state);
        let held = self.picker.chosen(state);
        let is_apt = |cell: &Position| is_shown(&state.frame, *cell) && (held.is_empty() || held.contains(cell));
        let first_target = || self.picker.targets(state).into_iter().min();
        self.cursor = self.cursor.filter(is_apt).or(held.first().copied()).or_else(first_target);
        self.centre = self.centre.or(self.cursor);
    }

    /// Gives the action that the gesture completes, if any.
    pub fn obey(&mut self, gesture: Gesture, state: &GameState) -> Option<usize> {
        let cursor = self.cursor?;
        let is_held = |cell| self.picker.chosen(state).contains(&cell);
        match gesture {
            Gesture::Arrow(dir) if self.picker.awaits_side(state) => return self.picker.lead(state, dir),
            Gesture::Arrow((rows, cols)) => {
                self.go_to(Some((cursor.0 + rows, cursor.1 + cols)).filter(|&cell| is_shown(&state.frame, cell)));
            }
            Gesture::Choose => return self.picker.point(state, cursor),
            Gesture::NextTarget => self.next_target(cursor, state),
            Gesture::LetGo => self.picker = Picker::default(),
            Gesture::Press(cell) if is_held(cell) => (self.cursor, self.button) = (Some(cell), Button::Undecided(cell)),
            Gesture::Press(cell) => {
                let action = self.picker.point(state, cell);
                (self.cursor, self.button) = (Some(cell), if action.is_some() { Button::Up } else { Button::Holding });
                return action;
            }
            // A piece follows the mouse step by step, but a cell that is only passed over is not chosen.
            Gesture::Drag(cell) if self.button != Button::Up && !is_held(cell) && self.picker.awaits_side(state) => {
                self.button = Button::Holding;
                return self.picker.drag(state, cell);
            }
            Gesture::Drag(_) => {}
            Gesture::Release(cell) => match std::mem::take(&mut self.button) {
                Button::Undecided(pressed) if pressed == cell => return self.picker.point(state, cell),
                Button::Up => {}
                _ => return self.picker.drag(state, cell),
            },
        }
        None
    }

    fn go_to(&mut self, cell: Option<Position>) {
        self.cursor = cell.or(self.cursor);
        self.centre = self.cursor;
    }

    /// Goes on in reading order, passing over the other cells of a piece.
    fn next_target(&mut self, cursor: Position, state: &GameState) {
        if self.picker.awaits_side(state) {
            self.picker = Picker::default();
        }
        let mut targets = self.picker.targets(state);
        for mover in &state.frame.movers {
            let first = mover.cells.iter().min();
            if mover.cells.iter().all(|cell| targets.contains(cell)) {
                mover.cells.iter().filter(|&cell| Some(cell) != first).for_each(|cell| _ = targets.remove(cell));
            }
        }
        self.go_to(
            targets.into_iter().filter(|&cell| is_shown(&state.frame, cell)).min_by_key(|&cell| (cell <= cursor, cell)),
        );
    }
}
