//! Headings: what they add to an index, turning them, and comparing them.

use super::{Cell, Dir, Geometry};
use crate::diagnostic::Span;
use crate::internals::Shortcut;
use crate::ir::{Op, Val};
use crate::lower::emit::ONE;

impl Dir {
    /// Whether it is known now to lead to an earlier cell.
    pub fn leads_back(self) -> bool {
        matches!(self, Dir(Val::Const(down), Val::Const(across)) if (down, across) < (0, 0))
    }
}

impl Geometry<'_> {
    pub fn is_still(&self, dir: Dir) -> Val {
        self.eq(self.or(dir.0, dir.1), 0)
    }

    pub fn delta(&self, dir: Dir) -> Val {
        let [layers, rows, cols] = self.parts((dir.0, dir.1));
        self.add(self.mul(self.add(self.mul(layers, self.height), rows), self.stride), cols)
    }

    /// Whether neither part is longer than 1.
    pub fn is_short(&self, dir: Dir) -> Val {
        self.and(self.between(dir.0, -1, 1), self.between(dir.1, -1, 1))
    }

    pub fn is_surely_short(&self, dir: Dir) -> Val {
        self.binary(Op::Surely, self.is_short(dir), 0)
    }

    /// A heading after a turn, which is a compass dir as seen when facing up. It keeps its part across the layers.
    pub fn turned(&self, dir: Dir, turn: Dir, span: Span) -> Dir {
        let [across, row, col] = self.parts((dir.0, dir.1));
        self.fail_if(self.ne(self.parts((turn.0, turn.1))[0], 0), span, "a turn cannot lead to another layer", &[]);
        let turned = self.turned_in_layer(Dir(row, col), turn, span);
        Dir(if self.shape.is_layered { self.stacked(across, turned.0, span) } else { turned.0 }, turned.1)
    }

    fn turned_in_layer(&self, dir: Dir, turn: Dir, span: Span) -> Dir {
        let valid = self.and(self.is_short(turn), self.ne(self.or(turn.0, turn.1), 0));
        let message = "dir({}, {}) is not a turn: a turn is one of the eight compass dirs";
        self.fail_if(self.not(valid), span, message, &[turn.0, turn.1]);
        let (forward, right) = (self.within(self.sub(0, turn.0), -1, 1), self.within(turn.1, -1, 1));
        let (row, col) = (self.new_var(), self.new_var());
        let eighth = || {
            let message = "dir({}, {}) cannot make an eighth of a turn: it is not one of the compass dirs";
            self.fail_if(self.not(self.is_short(dir)), span, message, &[dir.0, dir.1]);
            let sign = |value| self.max(self.min(value, 1), -1);
            self.set(row, sign(self.add(self.mul(dir.0, forward), self.mul(dir.1, right))));
            self.set(col, sign(self.sub(self.mul(dir.1, forward), self.mul(dir.0, right))));
        };
        let quarters = || {
            let back = self.reversed(dir, span);
            let part = |ahead, behind, rightward, leftward| {
                let sideways = self.select(self.lt(0, right), rightward, leftward);
                self.select(self.eq(forward, 0), sideways, self.select(self.lt(0, forward), ahead, behind))
            };
            self.set(row, part(dir.0, back.0, dir.1, back.1));
            self.set(col, part(dir.1, back.1, back.0, dir.0));
        };
        self.branch(self.and(self.ne(forward, 0), self.ne(right, 0)), eighth, quarters);
        Dir(self.get(row), self.get(col))
    }

    pub fn opposite(&self, dir: Dir) -> Dir {
        Dir(self.sub(0, dir.0), self.sub(0, dir.1))
    }

    pub fn reversed(&self, dir: Dir, span: Span) -> Dir {
        Dir(self.negated(dir.0, span), self.negated(dir.1, span))
    }

    /// One heading is often compared with several constants, and a short one is then worth making one number.
    pub fn same_dir(&self, a: Dir, b: Dir) -> Val {
        let by_parts = self.and(self.eq(a.0, b.0), self.eq(a.1, b.1));
        if [a, b].iter().all(|&dir| self.is_short(dir) != ONE) || !self.takes(Shortcut::ShortHeadings) {
            return by_parts;
        }
        let code = |dir: Dir| self.add(self.mul(dir.0, 4), dir.1);
        self.select(self.and(self.is_surely_short(a), self.is_surely_short(b)), self.eq(code(a), code(b)), by_parts)
    }

    pub fn toward_neighbour(&self, pos: Val, neighbour: Val) -> Dir {
        let delta = self.sub(neighbour, pos);
        let rows = self.sub(self.lt(1, delta), self.lt(delta, -1));
        Dir(rows, self.within(self.sub(delta, self.mul(rows, self.stride)), -1, 1))
    }

    /// The heading from one cell to a neighbour.
    pub fn facing(&self, pos: Val, cell: Cell, span: Span) -> Dir {
        let (dir, is_next) = self.heading_between(Cell::On(pos, None), cell);
        self.when(self.not(is_next), || {
            let (chosen, to) = self.about_cell("`steer` chose {cell}", cell);
            let (own, from) = self.about_cell(", which is not next to {cell}", Cell::On(pos, None));
            self.fail(span, &(chosen + &own), &[to, from].concat());
        });
        dir
    }
}
