//! A breadth-first search whose rules do not mind the way in to a cell, so that they run once a cell and not once a step.
//!
//! Walls are closed beforehand, in a pass over the board, so it suits only a search that runs once. A step from the
//! present *wave* then only closes and lists the cell that it *tries*, without a branch, and the tries that the other
//! rules admit are the next wave. With layers, what is closed is a cell and the layer before the step: a state that is
//! entered a second time finds all its steps tried.

use super::Lowerer;
use super::board::Board;
use super::layers::Layers;
use super::list::Stack;
use super::search::{Keys, Stride};
use super::value::{ONE, Value, ZERO};
use crate::hir::{Expr, Search};
use crate::internals::Shortcut;
use crate::ir::{Buf, MAX_ELEMENTS, Val, Var};

pub(super) struct Waves<'a> {
    search: &'a Search,
    /// What each move adds to an index.
    offsets: Vec<Val>,
    keys: Keys,
    marks: Marks<'a>,
    pub wave: Stack,
    tries: Stack,
    /// The cost of the wave.
    pub steps: Var,
}

#[derive(Clone, Copy)]
enum Marks<'a> {
    /// 1 on each cell that has yet to be tried.
    Open(Buf),
    Layered(&'a Layers),
}

impl<'a> Waves<'a> {
    fn layers(&self) -> Option<&'a Layers> {
        if let Marks::Layered(layers) = self.marks { Some(layers) } else { None }
    }
}

impl Lowerer<'_> {
    pub fn goes_in_waves(&self, search: &Search, has_layers: bool) -> bool {
        let clauses = || search.step_clauses().chain(&search.goal);
        let minds_way_in = |clause: &Expr| clause.mentions(search.here) || clause.mentions(search.dir);
        !(self.may_repeat()
            || !self.may_take(Shortcut::Waves)
            || self.neighbour_moves(search).is_none()
            || search.cost.is_some()
            || search.step_clauses().any(minds_way_in)
            || self.is_left_to_chance(search)
            || has_layers && clauses().any(|clause| clause.mentions(search.steps)))
    }

    pub fn new_waves<'a>(&self, search: &'a Search, keys: Keys, layers: Option<&'a Layers>) -> Waves<'a> {
        self.took(Shortcut::Waves);
        let marks = layers.map_or_else(|| Marks::Open(self.open_cells(search)), Marks::Layered);
        let offsets = self.neighbour_moves(search).into_iter().flatten().map(|dir| self.delta(dir)).collect();
        let waves =
            Waves { search, offsets, keys, marks, wave: self.new_stack(), tries: self.new_stack(), steps: self.var(0) };
        self.close_walls_of_new_layers(&waves);
        waves
    }

    fn open_cells(&self, search: &Search) -> Buf {
        let open = self.zero_grid();
        if search.fixed_walls() == 0 {
            self.each_row(|_, start| self.fill(open, start, self.board.cols, 1));
        } else {
            self.each_cell(|index, _| self.store(open, index, self.not(self.is_fixed_wall(search, index))));
        }
        open
    }

    pub fn is_fixed_wall(&self, search: &Search, index: Val) -> Val {
        self.hits_wall(search, 0..search.fixed_walls(), &Stride::onto(index))
    }

    fn close_walls_of_new_layers(&self, waves: &Waves) {
        let Some(layers) = waves.layers() else { return };
        self.each_new_plane(layers, |close| {
            if waves.search.fixed_walls() > 0 {
                self.each_cell(|index, _| close(index, self.is_fixed_wall(waves.search, index)));
            }
            let Board { stride, size, rows, .. } = self.board;
            self.count_up(0, stride, |col| {
                [col, self.add(self.sub(size, stride), col)].into_iter().for_each(|index| close(index, ONE))
            });
            self.count_up(1, self.add(rows, 2), |row| {
                let start = self.mul(row, stride);
                [self.sub(start, 1), start].into_iter().for_each(|index| close(index, ONE));
            });
        });
    }

    /// Puts a start in the first wave. Where there are keys or a carry, a step that comes back to it still tries it.
    pub fn start_wave(&self, waves: &Waves, index: Val) {
        if let (Marks::Open(open), Keys::None) = (waves.marks, &waves.keys) {
            self.store(open, index, 0);
        }
        self.stack_push(waves.wave, self.state_of(index, first_layer(waves)));
    }

    pub fn try_ways_in(&self, waves: &Waves) {
        self.each_border_cell(|cell| {
            self.reserve(waves.tries.items, self.add(waves.tries.len, 1));
            self.try_around(waves, self.state_of(self.probe(cell.cell()).1, first_layer(waves)), &[ZERO]);
        });
    }

    /// Tries a cell that was turned away for want of a key.
    pub fn try_again(&self, waves: &Waves, index: Val) {
        self.stack_push(waves.tries, index);
    }

    /// Closes the cells at these different offsets from a state, and lists those that were open. There is room for all.
    fn try_around(&self, waves: &Waves, state: Val, offsets: &[Val]) {
        let (here, layer) = self.cell_and_layer(waves, state);
        let cells: Vec<_> = offsets.iter().map(|&offset| self.add(here, offset)).collect();
        let last_state = self.state_of(self.board.size, waves.layers().map_or(ZERO, |layers| self.get(layers.last)));
        let list = |were_open: Vec<Val>| {
            for (&offset, was_open) in offsets.iter().zip(were_open) {
                self.push_if(waves.tries, self.within(self.add(state, offset), 0, last_state), was_open);
            }
        };
        match waves.marks {
            Marks::Open(open) => {
                // With every load before any store, the processor waits for them all at once.
                let were_open = cells.iter().map(|&index| self.load(open, index)).collect();
                cells.iter().for_each(|&index| self.store(open, index, 0));
                list(were_open);
            }
            Marks::Layered(layers) => {
                let is_wall = |index| {
                    self.choose(self.in_frame(index), || ONE, || self.is_fixed_wall(waves.search, self.inside(index)))
                };
                self.mark_cells(layers, layer, &cells, &is_wall, &list);
            }
        }
    }

    /// Whether there is neither a wave nor a try left.
    pub fn is_calm(&self, waves: &Waves) -> Val {
        self.eq(self.or(waves.wave.len, waves.tries.len), 0)
    }

    /// Visits the cell of each state in the wave that meets a goal.
    pub fn each_goal_in_wave(&self, waves: &Waves, goal: &Expr, visit: impl FnOnce(Val)) {
        let search = waves.search;
        let layers = waves.layers().filter(|_| search.carry.iter().any(|(var, _)| goal.mentions(*var)));
        self.each_in_stack(waves.wave, |state| {
            let (index, layer) = self.cell_and_layer(waves, state);
            layers.into_iter().for_each(|layers| drop(self.load_layer(layers, layer)));
            let is_goal = self.seeing_state(search, layers, self.get(waves.steps), || {
                self.with(&[(search.here, Value::at(index))], || self.scalar(goal))
            });
            self.when(is_goal, || visit(index));
        });
    }

    fn cell_and_layer(&self, waves: &Waves, state: Val) -> (Val, Val) {
        let (index, layer) = waves.layers().map_or((state, ZERO), |layers| self.parts_of_state(layers, state));
        (self.inside(index), layer)
    }

    /// `enter` is given the cell of each state of the new wave.
    pub fn next_wave(&self, waves: &Waves, enter: impl FnOnce(Val)) {
        let Waves { wave, tries, offsets, .. } = waves;
        // Without layers no cell is tried twice, and the frame leaves room for a last one that is not wanted.
        let most = if waves.layers().is_some() { Val::Const(i64::MAX) } else { self.board.size };
        self.reserve(tries.items, self.add(tries.len, self.min(self.mul(wave.len, offsets.len() as i64), most)));
        self.each_in_stack(*wave, |state| self.try_around(waves, state, offsets));
        self.set(wave.len, 0);
        self.reserve(wave.items, tries.len);
        self.each_in_stack(*tries, |state| self.admit(waves, state, enter));
        self.set(tries.len, 0);
        self.close_walls_of_new_layers(waves);
        self.advance(waves.steps);
    }

    /// Adds a try to the wave if the remaining rules let it in.
    fn admit(&self, waves: &Waves, state: Val, enter: impl FnOnce(Val)) {
        let (search, layers, (index, layer)) = (waves.search, waves.layers(), self.cell_and_layer(waves, state));
        let before = layers.map(|layers| (layers, self.load_layer(layers, layer)));
        let (enters, after) = (self.var(0), self.var(layer));
        self.seeing_state(search, layers, self.get(waves.steps), || {
            self.apply_rules(search, search.fixed_walls(), &Stride::onto(index), ONE, &waves.keys, || {
                self.run_enter(search, layers);
                before
                    .into_iter()
                    .for_each(|(layers, before)| self.set(after, self.layer_after(layers, layer, &before)));
                self.set(enters, 1);
                enter(index);
            });
        });
        // A rule that reads the time may let a later step in.
        if let Marks::Open(open) = waves.marks
            && search.step_clauses().any(|clause| clause.mentions(search.steps))
        {
            self.when(self.not(enters), || self.store(open, index, 1));
        }
        self.push_if(waves.wave, self.state_of(index, self.get(after)), self.get(enters));
    }

    /// There is room for the value, which is written even if it is not wanted.
    fn push_if(&self, stack: Stack, value: Val, is_wanted: Val) {
        self.store(stack.items, stack.len, value);
        self.set(stack.len, self.within(self.add(stack.len, is_wanted), 0, MAX_ELEMENTS));
    }
}

fn first_layer(waves: &Waves) -> Val {
    waves.layers().map_or(ZERO, |layers| layers.first)
}
