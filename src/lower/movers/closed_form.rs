//! Moves of many steps without taking each, where the edge is all that can get in the way.

use super::phases::Move;
use super::probe::{Obstacle, Probe};
use crate::diagnostic::Span;
use crate::hir::{Action, KindId, Rule, Test};
use crate::internals::Shortcut;
use crate::ir::{Label, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::{Axis, Dir};

/// So many steps cost less than working out how far the edge is.
const FEW_STEPS: i64 = 4;

impl Lowerer<'_> {
    /// Makes a whole move at once, if the edge is all that can get in the way. A slide has no speed.
    pub(super) fn move_at_once(&self, movement: &Move, slot: Val, speed: Option<Val>, ends_move: Label) -> bool {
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
        let land = |place| self.land_far(movement, slot, place);
        let report_if_reached = |deed| {
            if self.shows_events() {
                let room = self.least_room(axes);
                self.when(self.lt(room, speed), || {
                    let [row, col] = self.after_steps(axes, room);
                    let at_edge = Probe { from: self.index_at(row, col), ..probe };
                    self.step_event(at_edge, span, deed, Obstacle::Edge(ends_move));
                });
            }
        };
        match action {
            Action::Wrap => {
                if !self.wraps() {
                    report_if_reached(" wrapped around");
                }
                land(axes.map(|axis| self.wrapped_far(axis, speed)));
            }
            Action::Bounce => {
                report_if_reached(" bounced");
                self.reverse_if_wedged(kind, slot, axes, span, ends_move);
                let [down, across] = axes.map(|axis| self.bounced_far(axis, speed));
                self.set_heading(kind, slot, Dir(down.1, across.1));
                land([down.0, across.0]);
            }
            _ => {
                let steps = self.min(self.least_room(axes), speed);
                self.when(self.lt(0, steps), || land(self.after_steps(axes, steps)));
                self.when(self.lt(steps, speed), || {
                    if let Action::Remove = action {
                        report_if_reached(" was removed");
                        self.discard(kind, slot);
                    } else {
                        report_if_reached(" stopped");
                    }
                });
            }
        }
        true
    }

    /// Where only the edge has a rule, takes at once the steps before it, but for the last of those that are `left`.
    pub(super) fn skip_toward_edge(&self, movement: &Move, slot: Val, left: Var) {
        let (kind, declared) = (movement.kind, self.kind(movement.kind));
        let is_free = matches!(&declared.rules[..], [Rule { test: Test::Edge, .. }]) && declared.is_plain_point();
        if !is_free || self.wraps() || self.shows_events() || !self.takes(Shortcut::ClosedFormMove) {
            return;
        }
        self.when(self.lt(FEW_STEPS, left), || {
            let probe = self.probe_for(kind, slot, self.heading(kind, slot));
            let axes = self.axes(probe.from, probe.dir);
            let steps = self.min(self.least_room(axes), self.sub(left, 1));
            self.when(self.lt(0, steps), || {
                self.land_far(movement, slot, self.after_steps(axes, steps));
                self.set(left, self.sub(left, steps));
            });
        });
    }

    fn after_steps(&self, axes: [Axis; 2], steps: Val) -> [Val; 2] {
        axes.map(|axis| self.add(axis.at, self.mul(axis.offset, steps)))
    }

    fn land_far(&self, movement: &Move, slot: Val, [row, col]: [Val; 2]) {
        self.set(movement.spent, 1);
        self.arrive_at(movement.kind, slot, self.index_at(row, col));
    }

    /// A mover with no room either way on an axis fails its first step twice, and stays put, reversed once.
    fn reverse_if_wedged(&self, kind: KindId, slot: Val, axes: [Axis; 2], span: Span, ends_move: Label) {
        let is_wedged = |axis: Axis| {
            let pace = self.step_length(axis.offset, axis.length);
            // The last test is implied by the others, but unlike them it can be settled before the program runs.
            let tight = self.and(self.lt(axis.at, pace), self.le(axis.length, self.add(axis.at, pace)));
            self.and(self.and(self.ne(axis.offset, 0), tight), self.lt(axis.length, self.mul(pace, 2)))
        };
        self.when(self.or(is_wedged(axes[0]), is_wedged(axes[1])), || {
            let [row, col] =
                axes.map(|axis| self.select(self.eq(self.room(axis), 0), self.negated(axis.offset, span), axis.offset));
            self.set_heading(kind, slot, Dir(row, col));
            self.leave(ends_move);
        });
    }
}
