//! Moves of many steps without taking each: closed forms for the edge, and noticing that a mover goes round in laps.

use super::Lowerer;
use super::moves::Move;
use super::probe::Obstacle;
use super::state::State;
use super::value::{Dir, ZERO};
use crate::diagnostic::Span;
use crate::hir::{Action, Body, Expr, ExprKind, KindId, MoverField, Rule, SPEED, Test};
use crate::internals::Shortcut;
use crate::ir::{Host, Label, Op, Val, Var};

/// Brent's way to find a cycle: compare each step with one that was saved, and save anew at doubling intervals.
pub(super) struct LapWatch {
    saved: [Var; 3],
    since_saved: Var,
    interval: Var,
    states: usize,
    seen: Var,
}

/// A position on one axis of the board, the offset of each step, and the axis's length.
#[derive(Clone, Copy)]
struct Axis {
    at: Val,
    offset: Val,
    length: Val,
}

impl Lowerer<'_> {
    /// What a kind does at the edge, and the rule that says so, if that is all there is to its steps.
    pub fn edge_action(&self, kind: KindId) -> Option<(&Action, Option<Span>)> {
        let declared = &self.program.kinds[kind.0];
        let (action, span) = match &declared.rules[..] {
            [] if self.program.wraps => (&Action::Wrap, None),
            [] => (&Action::Stop, None),
            [Rule { test: Test::Edge, action: Expr { kind: ExprKind::Act(action), .. }, span }] => {
                (action, Some(*span))
            }
            _ => return None,
        };
        let is_plain =
            declared.enter.is_none() && matches!(declared.body, Body::Point) && !matches!(action, Action::Turn(_));
        is_plain.then_some((action, span))
    }

    pub fn bounces_steadily(&self, kind: KindId) -> bool {
        matches!(self.edge_action(kind), Some((Action::Bounce, _)))
            && self.may_take(Shortcut::SteadyBounce)
            && !self.effects.assigned_fields.contains(&(kind, MoverField::Own(SPEED)))
    }

    /// Divides once for a mover's whole life. It serves for steps of one cell.
    pub fn store_remainders(&self, kind: KindId, slot: Val, speed: Val) {
        let remainders = self.columns(kind).remainders.into_iter().flatten();
        for (column, length) in remainders.zip([self.board.rows, self.board.cols]) {
            self.took(Shortcut::SteadyBounce);
            let period = self.mul(self.max(self.sub(length, 1), 1), 2);
            self.store(column, slot, self.modulo(self.sub(self.max(speed, 1), 1), period));
        }
    }

    /// Makes a whole move at once, if the edge is all that can get in the way. A slide has no speed.
    pub fn leap(&self, movement: &Move, slot: Val, speed: Option<Val>, ends_move: Label) -> bool {
        let kind = movement.kind;
        let Some((action, span)) = self.edge_action(kind) else { return false };
        let span = span.unwrap_or(movement.span);
        if speed.is_none() && matches!(action, Action::Wrap | Action::Bounce) || !self.takes(Shortcut::ClosedFormMove) {
            return false;
        }
        let speed = speed.unwrap_or(Val::Const(i64::MAX));
        self.leave_if(self.eq(speed, 0), ends_move);
        let probe = self.probe_for(kind, slot, self.heading(kind, slot));
        let axes = self.axes(probe.from, probe.dir);
        let report = |deed| self.step_event(probe, span, deed, Obstacle::Edge(ends_move));
        let land = |[row, col]: [Val; 2]| {
            self.set(movement.spent, 1);
            self.arrive_at(kind, slot, self.index_at(row, col));
        };
        let room = || self.min(self.room(axes[0]), self.room(axes[1]));
        let report_if_reached = |deed| {
            if self.shows_events() {
                self.when(self.lt(room(), speed), || report(deed));
            }
        };
        match action {
            Action::Wrap => {
                if !self.program.wraps {
                    report_if_reached(" wrapped around");
                }
                land(axes.map(|axis| self.wrapped_far(axis, speed)));
            }
            Action::Bounce => {
                report_if_reached(" bounced");
                self.reverse_if_wedged(kind, slot, axes, span, ends_move);
                let remainder = |nth: usize| self.columns(kind).remainders.map(|columns| self.load(columns[nth], slot));
                let [down, across] = [0, 1].map(|nth| self.bounced_far(axes[nth], speed, remainder(nth)));
                self.set_heading(kind, slot, Dir(down.1, across.1));
                land([down.0, across.0]);
            }
            _ => {
                let steps = self.min(room(), speed);
                self.when(self.lt(0, steps), || land(axes.map(|axis| self.add(axis.at, self.mul(axis.offset, steps)))));
                self.when(self.lt(steps, speed), || {
                    if let Action::Remove = action {
                        report(" was removed");
                        self.discard(kind, slot);
                    } else {
                        report(" stopped");
                    }
                });
            }
        }
        true
    }

    pub fn steps_to_edge(&self, index: Val, dir: Dir) -> Val {
        let [down, across] = self.axes(index, dir).map(|axis| self.room(axis));
        self.within(self.min(down, across), 0, self.board.size)
    }

    fn axes(&self, index: Val, dir: Dir) -> [Axis; 2] {
        let (row, col) = self.coordinates(index);
        [
            Axis { at: row, offset: dir.0, length: self.board.rows },
            Axis { at: col, offset: dir.1, length: self.board.cols },
        ]
    }

    /// How many steps fit before the edge.
    fn room(&self, Axis { at, offset, length }: Axis) -> Val {
        let cells = self.select(self.lt(0, offset), self.sub(self.sub(length, 1), at), at);
        self.choose(self.eq(offset, 0), || Val::Const(i64::MAX), || self.div(cells, self.stride_of(offset, length)))
    }

    /// The length of a step that is not 0. One longer than the axis is as good as the axis's length.
    fn stride_of(&self, offset: Val, length: Val) -> Val {
        let clamped = self.max(self.min(offset, length), self.sub(0, length));
        self.max(self.max(clamped, self.sub(0, clamped)), 1)
    }

    fn wrapped_far(&self, Axis { at, offset, length }: Axis, speed: Val) -> Val {
        let short = self.between(offset, self.sub(0, length), length);
        let offset = self.choose(short, || offset, || self.modulo(offset, length));
        let offset = self.within(offset, self.sub(0, length), length);
        self.wrap_axis(at, self.mul(offset, self.modulo(speed, length)), length)
    }

    /// A mover with no room either way on an axis fails its first step twice, and stays put, reversed once.
    fn reverse_if_wedged(&self, kind: KindId, slot: Val, axes: [Axis; 2], span: Span, ends_move: Label) {
        let is_wedged = |axis: Axis| {
            let stride = self.stride_of(axis.offset, axis.length);
            // The last test is implied by the others, but unlike them it can be settled before the program runs.
            let tight = self.and(self.lt(axis.at, stride), self.le(axis.length, self.add(axis.at, stride)));
            self.and(self.and(self.ne(axis.offset, 0), tight), self.lt(axis.length, self.mul(stride, 2)))
        };
        self.when(self.or(is_wedged(axes[0]), is_wedged(axes[1])), || {
            let [row, col] =
                axes.map(|axis| self.select(self.eq(self.room(axis), 0), self.negated(axis.offset, span), axis.offset));
            self.set_heading(kind, slot, Dir(row, col));
            self.leave(ends_move);
        });
    }

    /// The position and offset after bouncing along an axis for at least one step.
    fn bounced_far(&self, Axis { at, offset, length }: Axis, speed: Val, remainder: Option<Val>) -> (Val, Val) {
        let (end, heading) = (self.var(at), self.var(ZERO));
        self.when(self.ne(offset, 0), || {
            // The mover keeps to the cells a whole number of strides away, and is a point on a cycle through them.
            let stride = self.stride_of(offset, length);
            let (nth, first) = (self.div(at, stride), self.modulo(at, stride));
            let last = self.max(self.div(self.sub(self.sub(length, 1), first), stride), 1);
            let period = self.mul(last, 2);
            let start = self.select(self.lt(0, offset), nth, self.sub(period, nth));
            // A whole period ends facing the wall that it has reached, which a phase of 0 would not.
            let divide = || self.binary(Op::UnsignedMod, self.sub(speed, 1), period);
            let steps = remainder.map_or_else(divide, |known| self.choose(self.eq(stride, 1), || known, divide));
            let phase = self.add(self.add(start, 1), steps);
            let phase = self.select(self.lt(period, phase), self.sub(phase, period), phase);
            let outward = self.le(phase, last);
            let reached = self.add(first, self.mul(self.select(outward, phase, self.sub(period, phase)), stride));
            self.set(end, self.within(reached, 0, self.sub(length, 1)));
            self.set(heading, self.select(outward, stride, self.sub(0, stride)));
        });
        (self.get(end), self.get(heading))
    }

    pub fn new_lap_watch(&self) -> LapWatch {
        let saved = [self.var(0), self.var(0), self.var(0)];
        LapWatch {
            saved,
            since_saved: self.var(0),
            interval: self.var(0),
            states: self.new_collection(),
            seen: self.var(0),
        }
    }

    /// Before a step: calls `returned` with a number of steps after which the mover has the same cell and heading again.
    pub fn watch_laps(&self, watch: &LapWatch, kind: KindId, slot: Val, returned: impl FnOnce(Val)) {
        let dir = self.heading(kind, slot);
        let now = [self.position(kind, slot), dir.0, dir.1];
        self.when(self.eq(watch.saved[0], now[0]), || {
            let same = self.and(self.eq(watch.saved[1], now[1]), self.eq(watch.saved[2], now[2]));
            self.when(same, || returned(self.max(watch.since_saved, 1)));
        });
        self.when(self.le(watch.interval, watch.since_saved), || {
            watch.saved.iter().zip(now).for_each(|(&saved, value)| self.set(saved, value));
            self.set(watch.interval, self.add(self.mul(watch.interval, 2), 1));
            self.set(watch.since_saved, 0);
            self.set(watch.seen, 0);
        });
        self.set(watch.since_saved, self.add(watch.since_saved, 1));
    }

    /// Whether the rest of the state, too, is as it was on the first return since the mover was saved.
    pub fn lap_repeats(&self, watch: &LapWatch, state: &State) -> Val {
        self.when(self.eq(watch.seen, 0), || self.call(Host::ClearSet(watch.states), &[]));
        self.set(watch.seen, 1);
        let key = self.new_stack();
        self.spell_state(state, key);
        self.ne(self.ask(Host::Recall { set: watch.states, key: key.items }, &[self.get(key.len)]), 0)
    }
}
