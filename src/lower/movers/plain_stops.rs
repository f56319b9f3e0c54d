//! A shape whose rules can only stop it needs one look at each of its cells, since it is all one which rule applies.

use super::probe::Probe;
use crate::hir::{Action, Effect, Expr, ExprKind, KindId, Test, Type, Visit};
use crate::internals::Shortcut;
use crate::ir::Label;
use crate::lower::Lowerer;
use crate::lower::board::Cell;
use crate::lower::values::Value;

impl Lowerer<'_> {
    pub(super) fn only_stops(&self, kind: KindId) -> bool {
        let declared = self.kind(kind);
        let mut may_show = |part: &Expr| match &part.kind {
            ExprKind::Index(grid, cell)
                if matches!((&grid.kind, &grid.ty), (ExprKind::Var(_), Type::Grid(_)))
                    && cell.is_var(declared.next) =>
            {
                Visit::Skip
            }
            _ if part.does(|it| it.is_change() || matches!(it, Effect::Fails | Effect::Misses | Effect::Runs(_))) => {
                Visit::Found
            }
            _ if part.does(|it| matches!(it, Effect::Loops(true))) => Visit::Found,
            _ => Visit::Enter,
        };
        self.is_shape(kind)
            && !self.wraps()
            && !self.shows_events()
            && declared.rules.iter().all(|rule| {
                matches!(rule.action.kind, ExprKind::Act(Action::Stop))
                    && !matches!(&rule.test, Test::When(test) if test.find(&mut may_show).is_some())
            })
            && self.takes(Shortcut::PlainStops)
    }

    pub(super) fn leave_if_blocked(&self, probe: Probe, blocked: Label) {
        let declared = self.kind(probe.kind);
        let ahead = |index| self.locate(Cell::Step(index, probe.offset), || self.leave(blocked));
        self.each_node(probe.kind, probe.slot, |_, index| {
            let next = ahead(index);
            for rule in &declared.rules {
                self.with(&[(declared.next, Value::at(next))], || match &rule.test {
                    Test::Edge => {}
                    Test::When(test) => self.provided([test], || self.leave(blocked)),
                    Test::Meets { kind, .. } => self.meeting(probe, *kind, next, |_| self.leave(blocked)),
                });
            }
        });
        self.set(probe.next, ahead(probe.from));
    }
}
