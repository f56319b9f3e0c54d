//! A breadth-first search whose rules do not mind the way in to a cell, so that they run once a cell and not once a step.
//!
//! Walls are closed beforehand, in a pass over the board, so it suits only a search that runs once. A step from the
//! present *wave* then only closes and lists the cell that it *tries*, without a branch, and the tries that the other
//! rules admit are the next wave. With layers, what is closed is a cell and the layer before the step: a state that is
//! entered a second time finds all its steps tried.

use super::keys::Keys;
use super::layers::{Layers, state_of};
use super::luggage::Luggage;
use super::walker::SearchStep;
use crate::hir::{Expr, Search, Type};
use crate::internals::Shortcut;
use crate::ir::{Buf, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::{Cell, Dir, Geometry};
use crate::lower::emit::{ONE, Stack, ZERO};
use crate::lower::values::{HomeId, Value};

pub(crate) struct Waves<'a> {
    search: &'a Search,
    moves: Vec<Dir>,
    /// What each move adds to an index, if none leads past the frame.
    offsets: Option<Vec<Val>>,
    /// 1 on each cell that is no wall and, without layers, has yet to be tried.
    open: Buf,
    keys: Keys,
    layered: Option<(&'a Layers, &'a Luggage)>,
    pub(super) wave: Stack,
    tries: Stack,
    /// The cost of the wave.
    pub(super) steps: Var,
}

impl<'a> Waves<'a> {
    fn layers(&self) -> Option<&'a Layers> {
        self.layered.map(|(layers, _)| layers)
    }

    fn luggage(&self) -> Option<&'a Luggage> {
        self.layered.map(|(_, luggage)| luggage)
    }

    /// Puts a start in the first wave. Where there are keys or a carry, a step that comes back to it still tries it.
    pub fn start(&self, e: &Geometry, index: Val) {
        if let (None, Keys::None) = (self.layered, &self.keys) {
            e.store(self.open, index, 0);
        }
        self.wave.push(e, state_of(e, index, first_layer(self)));
    }

    /// Tries a cell that was turned away for want of a key.
    pub(super) fn try_again(&self, e: &Geometry, index: Val) {
        self.tries.push(e, index);
    }

    /// Whether there is neither a wave nor a try left.
    pub(super) fn is_calm(&self, e: &Geometry) -> Val {
        e.eq(e.or(self.wave.len, self.tries.len), 0)
    }

    fn cell_and_layer(&self, e: &Geometry, state: Val) -> (Val, Val) {
        let (index, layer) = self.layers().map_or((state, ZERO), |layers| layers.parts_of_state(e, state));
        (e.inside(index), layer)
    }
}

impl Lowerer<'_> {
    pub(super) fn goes_in_waves(&self, search: &Search, has_layers: bool) -> bool {
        // Every field is named, so that a new clause is not passed over.
        let Search {
            kind: _,
            from: _,
            is_on_board: _,
            moves: _,
            to: _,
            has_prices: _,
            held: _,
            rules: _,
            holding: _,
            carry: _,
            enter: _,
            next: _,
            cost,
            goal,
            here,
            dir,
            steps,
        } = search;
        let clauses = || search.step_clauses().chain(goal);
        let minds_way_in = |clause: &Expr| clause.mentions(*here) || clause.mentions(*dir);
        !(self.may_repeat()
            || !self.may_take(Shortcut::Waves)
            || self.shape().is_endless()
            || self.known_moves(search).is_none()
            || cost.is_some()
            || search.step_clauses().any(minds_way_in)
            || self.is_left_to_chance(search)
            || has_layers && clauses().any(|clause| clause.mentions(*steps)))
    }

    pub(super) fn new_waves<'a>(
        &self,
        search: &'a Search,
        keys: Keys,
        layered: Option<(&'a Layers, &'a Luggage)>,
    ) -> Waves<'a> {
        self.took(Shortcut::Waves);
        let (open, moves) = (self.open_cells(search), self.known_moves(search).unwrap_or_default());
        let offsets = self.neighbour_moves(search).map(|moves| moves.into_iter().map(|dir| self.delta(dir)).collect());
        let waves = Waves {
            search,
            moves,
            offsets,
            open,
            keys,
            layered,
            wave: Stack::new(self),
            tries: Stack::new(self),
            steps: self.var(0),
        };
        self.close_walls_of_new_layers(&waves);
        waves
    }

    fn open_cells(&self, search: &Search) -> Buf {
        let open = self.zero_grid();
        if search.fixed_walls() == 0 {
            self.each_row(|_, start| self.fill(open, start, self.cols(), 1));
        } else {
            self.each_cell(|index, _| self.store(open, index, self.not(self.is_fixed_wall(search, index))));
        }
        open
    }

    pub(super) fn is_fixed_wall(&self, search: &Search, index: Val) -> Val {
        self.hits_wall(search, 0..search.fixed_walls(), &SearchStep::onto(index, 0))
    }

    fn close_walls_of_new_layers(&self, waves: &Waves) {
        let Some(layers) = waves.layers() else { return };
        layers.each_new_plane(self, |close| {
            if waves.search.fixed_walls() > 0 {
                self.each_cell(|index, _| close(index, self.is_fixed_wall(waves.search, index)));
            }
            self.each_in_frame(|index| close(index, ONE));
        });
    }

    pub(super) fn try_ways_in(&self, waves: &Waves) {
        self.each_border_cell(|cell| {
            self.reserve(waves.tries.items, self.add(waves.tries.len, 1));
            self.try_around(waves, state_of(self, self.try_locate(cell).1, first_layer(waves)), &[ZERO]);
        });
    }

    fn try_moves(&self, waves: &Waves, state: Val) {
        if let Some(offsets) = &waves.offsets {
            return self.try_around(waves, state, offsets);
        }
        let (here, layer) = waves.cell_and_layer(self, state);
        let moves = Value::Items(waves.moves.iter().map(|&dir| dir.into()).collect());
        let weight = if waves.layered.is_some() { 30 } else { 8 };
        self.each_of(&moves, &Type::Dir, weight, HomeId::of(&waves.search.moves), &|dir| {
            self.block(|off| {
                let next = self.locate(Cell::Step(here, dir.dir()), || self.leave(off));
                self.try_around(waves, state_of(self, next, layer), &[ZERO]);
            });
        });
    }

    /// Closes the cells at these different offsets from a state, and lists those that were open. There is room for all.
    fn try_around(&self, waves: &Waves, state: Val, offsets: &[Val]) {
        let open = waves.open;
        let (here, layer) = waves.cell_and_layer(self, state);
        let cells: Vec<_> = offsets.iter().map(|&offset| self.add(here, offset)).collect();
        let last_state = state_of(self, self.grid_size(), waves.layers().map_or(ZERO, |layers| self.get(layers.last)));
        let list = |were_open: Vec<Val>| {
            for (&offset, was_open) in offsets.iter().zip(were_open) {
                waves.tries.push_if(self, self.within(self.add(state, offset), 0, last_state), was_open);
            }
        };
        match waves.layers() {
            None => {
                // With every load before any store, the processor waits for them all at once.
                let were_open = cells.iter().map(|&index| self.load(open, index)).collect();
                cells.iter().for_each(|&index| self.store(open, index, 0));
                list(were_open);
            }
            Some(layers) => layers.mark_cells(self, layer, &cells, open, &list),
        }
    }

    /// Visits the cell and the layer of each state in the wave that meets a goal.
    pub(super) fn each_goal_in_wave(&self, waves: &Waves, goal: &Expr, visit: impl FnOnce(Val, Val)) {
        let (search, none) = (waves.search, Luggage::default());
        let is_read = goal.mentions(search.held) || search.carry.iter().any(|(var, _)| goal.mentions(*var));
        let (layers, luggage) =
            (waves.layers().filter(|_| is_read), waves.luggage().filter(|_| is_read).unwrap_or(&none));
        waves.wave.each(self, |state| {
            let (index, layer) = waves.cell_and_layer(self, state);
            layers.into_iter().for_each(|layers| drop(layers.load(self, layer)));
            let is_goal =
                self.seeing((search, luggage), (self.get(waves.steps), &luggage.values(self)), [goal], || {
                    self.with(&[(search.here, Value::at(index))], || self.scalar(goal))
                });
            self.when(is_goal, || visit(index, layer));
        });
    }

    /// `enter` is given the cell of each state of the new wave.
    pub(super) fn next_wave(&self, waves: &Waves, enter: impl FnOnce(Val)) {
        let Waves { wave, tries, moves, .. } = waves;
        // Without layers no cell is tried twice, and the frame leaves room for a last one that is not wanted.
        let most = if waves.layers().is_some() { Val::Const(i64::MAX) } else { self.grid_size() };
        self.reserve(tries.items, self.add(tries.len, self.min(self.mul(wave.len, moves.len() as i64), most)));
        wave.each(self, |state| self.try_moves(waves, state));
        self.set(wave.len, 0);
        self.reserve(wave.items, tries.len);
        tries.each(self, |state| self.admit(waves, state, enter));
        self.set(tries.len, 0);
        self.close_walls_of_new_layers(waves);
        self.advance(waves.steps);
    }

    /// Adds a try to the wave if the remaining rules let it in.
    fn admit(&self, waves: &Waves, state: Val, enter: impl FnOnce(Val)) {
        let (search, layers, (index, layer)) = (waves.search, waves.layers(), waves.cell_and_layer(self, state));
        let before = layers.map(|layers| (layers, layers.load(self, layer)));
        let (enters, after) = (self.var(0), self.var(layer));
        let none = Luggage::default();
        let luggage = waves.luggage().unwrap_or(&none);
        self.seeing((search, luggage), (self.get(waves.steps), &luggage.values(self)), search.step_clauses(), || {
            self.try_step(search, &SearchStep::onto(index, search.fixed_walls()), ONE, &waves.keys, || {
                self.run_enter(search, luggage);
                before.into_iter().for_each(|(layers, before)| self.set(after, layers.after(self, layer, &before)));
                self.set(enters, 1);
                enter(index);
            });
        });
        // A rule that reads the time may let a later step in.
        if layers.is_none() && search.step_clauses().any(|clause| clause.mentions(search.steps)) {
            self.when(self.not(enters), || self.store(waves.open, index, 1));
        }
        waves.wave.push_if(self, state_of(self, index, self.get(after)), self.get(enters));
    }
}

fn first_layer(waves: &Waves) -> Val {
    waves.layers().map_or(ZERO, |layers| layers.first)
}
