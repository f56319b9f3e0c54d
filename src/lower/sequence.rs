//! Lists that take no storage: each element is worked out from its index.

use super::Lowerer;
use super::board::Board;
use super::body::TrailWalk;
use super::storage::{HomeId, Layout};
use super::value::{Cell, Dir, Value, View, ZERO};
use crate::hir::{Expr, ExprKind, Query, Source};
use crate::internals::Shortcut;
use crate::ir::{Op, Val};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sequence {
    Board,
    Border,
    /// Evenly spaced cells, by the index of the first and the gap.
    Line(Val, Val),
    /// Lines of one `length` and `gap`, whose first cells are `apart`.
    Lines {
        first: Val,
        apart: Val,
        gap: Val,
        length: Val,
    },
    /// The cells of a ray on a board that wraps, by the row and column that it starts after, and its steps.
    Orbit([Val; 2], [Val; 2]),
    Trail(TrailWalk),
}

impl Sequence {
    pub fn values_mut(&mut self) -> Vec<&mut Val> {
        match self {
            Sequence::Board | Sequence::Border => Vec::new(),
            Sequence::Line(first, gap) => vec![first, gap],
            Sequence::Lines { first, apart, gap, length } => vec![first, apart, gap, length],
            Sequence::Orbit(from, steps) => from.iter_mut().chain(steps).collect(),
            Sequence::Trail(walk) => vec![&mut walk.head],
        }
    }

    pub fn of_length(self, len: Val) -> View {
        View { items: Layout::Computed(self), start: ZERO, len, owner: None }
    }
}

impl Lowerer<'_> {
    pub fn nth(&self, sequence: Sequence, nth: Val) -> Value {
        let Board { rows, cols, size, .. } = self.board;
        let cell = |row, col| Value::at(self.index_at(row, col));
        let divide =
            |nth, by| [Op::UnsignedDiv, Op::UnsignedMod].map(|op| self.binary(op, self.within(nth, 0, size), by));
        match sequence {
            Sequence::Board => {
                let [row, col] = divide(nth, cols);
                cell(row, col)
            }
            Sequence::Border => {
                let bottom = self.sub(self.border_length(), cols);
                let [row, side] = divide(self.max(self.sub(nth, cols), 0), self.min(cols, 2));
                let pick = |top, middle, last| {
                    self.select(self.lt(nth, cols), top, self.select(self.lt(nth, bottom), middle, last))
                };
                let col = pick(nth, self.mul(side, self.sub(cols, 1)), self.sub(nth, bottom));
                cell(pick(ZERO, self.add(row, 1), self.sub(rows, 1)), col)
            }
            Sequence::Line(first, gap) => Value::at(self.inside(self.add(first, self.mul(nth, gap)))),
            Sequence::Lines { first, apart, gap, length } => {
                Value::List(Sequence::Line(self.add(first, self.mul(nth, apart)), gap).of_length(length))
            }
            Sequence::Orbit(from, steps) => {
                let along =
                    |axis: usize, length| self.wrap_axis(from[axis], self.mul(self.add(nth, 1), steps[axis]), length);
                cell(along(0, rows), along(1, cols))
            }
            Sequence::Trail(walk) => Value::at(self.trail_cell(walk, nth)),
        }
    }

    fn border_length(&self) -> Val {
        let (rows, cols, inner) = (self.board.rows, self.board.cols, |side| self.max(self.sub(side, 2), 0));
        self.within(self.sub(self.mul(rows, cols), self.mul(inner(rows), inner(cols))), 0, self.board.size)
    }

    /// Whether a source has a length and an element at each index without being looped over.
    pub fn is_indexed(&self, source: &Expr) -> bool {
        match source.kind {
            ExprKind::Source(form, _) => matches!(form, Source::Board | Source::Border | Source::Ray),
            _ => true,
        }
    }

    /// The form is one that `is_indexed`.
    pub fn sequence_of(&self, source: &Expr, form: Source, arguments: &[Expr]) -> View {
        match form {
            Source::Board => Sequence::Board.of_length(self.mul(self.board.rows, self.board.cols)),
            Source::Border => Sequence::Border.of_length(self.border_length()),
            _ => {
                let (from, dir) = self.ray_start(source, arguments);
                if self.program.wraps {
                    return self.orbit(self.locate(from, || {}), dir);
                }
                let (off, first) = self.probe(self.offset(from, dir, source.span));
                let len = self.choose(off, || ZERO, || self.add(self.steps_to_edge(self.inside(first), dir), 1));
                Sequence::Line(first, self.choose(self.lt(1, len), || self.delta(dir), || ZERO)).of_length(len)
            }
        }
    }

    fn orbit(&self, from: Val, dir: Dir) -> View {
        let Board { rows, cols, size, .. } = self.board;
        let steps = [self.modulo(dir.0, rows), self.modulo(dir.1, cols)];
        let period = |length, step| self.div(length, self.greatest_divisor(length, step));
        let (down, across) = (period(rows, steps[0]), period(cols, steps[1]));
        let len = self.sub(self.mul(down, period(across, down)), 1);
        Sequence::Orbit(self.coordinates(from).into(), steps).of_length(self.within(len, 0, size))
    }

    /// Of a positive number and one that is not negative.
    fn greatest_divisor(&self, a: Val, b: Val) -> Val {
        let (a, b) = (self.var(a), self.var(b));
        self.forever(|done| {
            self.leave_if(self.eq(b, 0), done);
            let rest = self.modulo(a, b);
            self.set(a, b);
            self.set(b, rest);
        });
        self.within(a, 1, self.board.size)
    }

    pub fn ray_start(&self, ray: &Expr, arguments: &[Expr]) -> (Cell, Dir) {
        let (from, dir) = (self.expr(&arguments[0]).cell(), self.expr(&arguments[1]).dir());
        self.fail_if(self.is_still(dir), ray.span, "a ray needs a direction, but this one is `still`", &[]);
        (from, dir)
    }

    /// The rows or columns, each from the side that `toward` points at.
    pub fn lanes(&self, toward: Dir) -> Value {
        let Board { rows, cols, stride, .. } = self.board;
        let is_row = self.eq(toward.0, 0);
        let far_end = |part, length| self.select(self.lt(0, part), self.sub(length, 1), 0);
        let first = self.index_at(far_end(toward.0, rows), far_end(toward.1, cols));
        let step = self.select(is_row, 1, stride);
        let gap = self.select(self.lt(0, self.select(is_row, toward.1, toward.0)), self.sub(0, step), step);
        let (apart, length) = (self.select(is_row, stride, 1), self.select(is_row, cols, rows));
        Value::List(Sequence::Lines { first, apart, gap, length }.of_length(self.select(is_row, rows, cols)))
    }

    /// `list(i in a..b: xs[i])` is a part of `xs`, and needs no copy.
    pub fn slice(&self, query: &Query) -> Option<Value> {
        let (each, value) = (&query.each, query.value.as_ref()?);
        let (ExprKind::Source(Source::Range, ends), ExprKind::Index(list, index)) = (&each.source.kind, &value.kind)
        else {
            return None;
        };
        let is_plain = each.filter.is_none() && each.keys.is_empty() && list.ty.element().is_some();
        if !is_plain
            || !matches!((&list.kind, &index.kind), (ExprKind::Var(_), ExprKind::Var(var)) if *var == each.binder)
        {
            return None;
        }
        self.takes(Shortcut::SlicedList).then_some(())?;
        let (low, high) = (self.scalar(&ends[0]), self.scalar(&ends[1]));
        let (whole, has_any) = (self.in_buffers(&self.expr(list), &value.ty, HomeId::of(value)), self.le(low, high));
        self.when(has_any, || {
            [low, self.min(high, whole.len)].into_iter().for_each(|end| self.check_index(value, end, whole.len))
        });
        let [from, to] =
            [(low, 0), (high, -1)].map(|(end, none)| self.within(self.select(has_any, end, none), none, whole.len));
        let len = self.within(self.add(self.sub(to, from), 1), 0, whole.len);
        Some(Value::List(View { start: self.add(whole.start, from), len, ..whole }))
    }
}
