//! Follows the loops around the code being lowered, and ends a frame after each turn.

use std::rc::Rc;

use super::loops::{TurnLoop, has_frame, is_from_prelude};
use super::{Sight, Watching};
use crate::hir::{Each, Effect, Expr, ExprKind, Type};
use crate::ir::{Note, Turning};
use crate::lower::Lowerer;
use crate::lower::values::{Value, element_type};

impl Lowerer<'_> {
    /// Lowers any expression, with what it means for the turns of a trace.
    pub fn taking_turns(&self, expr: &Expr, lower: impl FnOnce() -> Value) -> Value {
        if !self.shows_frames() {
            return lower();
        }
        let Watching { turns, passes, .. } = self.watching();
        if turns.as_ref().is_some_and(|turns| turns.exits.contains(&expr.id)) {
            self.end_turn(Turning::HasChanged, "break", expr.span);
        }
        let turns = turns.filter(|turns| turns.body == Some(expr.id));
        turns.iter().for_each(|_| self.note(Note::Turn(Turning::Begins), &[]));
        let value = self.entering(expr, lower);
        turns.iter().for_each(|turns| self.end_turn(Turning::IsOpen, &turns.title, turns.span));
        if let Some((_, count)) = passes.filter(|&(body, _)| body == expr.id) {
            self.advance(count);
            self.numbered_frame("pass", self.get(count), expr.span);
        }
        value
    }

    fn entering(&self, expr: &Expr, lower: impl FnOnce() -> Value) -> Value {
        let outer = self.watching();
        if let Some((_, sight)) = outer.source.filter(|&(source, _)| source == expr.id) {
            return self.watched_as(Watching { sight, source: None, ..outer }, || self.entering(expr, lower));
        }
        if outer.sight == Sight::Whole
            && let Some(turns) = self.loops.turns_of(expr)
        {
            return self.turn_loop(turns, lower);
        }
        if let Some(turns) = outer.turns.as_ref().filter(|turns| expr.is_recursive_call() && turns.body.is_none()) {
            self.between_calls(turns);
            return (lower(), self.between_calls(turns)).0;
        }
        let sight = self.sight_inside(expr, outer.sight).max(outer.sight);
        let source = each_of(expr).map(|each| (each.source.id, outer.sight)).or(outer.source);
        if outer.sight != Sight::Turn || outer.turns.is_none() {
            return self.watched_as(Watching { sight, source, ..outer }, lower);
        }
        if self.loops.is_change(expr) || sight > Sight::Turn && self.loops.changes_board(expr) {
            self.note(Note::Turn(Turning::Changes), &[]);
        }
        let passes = match &expr.kind {
            ExprKind::Repeat(_, body) | ExprKind::Loop(body) | ExprKind::Recur { body, .. }
                if !is_from_prelude(expr) && !body.any(&has_frame) && self.loops.changes_board(body) =>
            {
                Some((body.id, self.var(0)))
            }
            _ => None,
        };
        self.watched_as(Watching { sight, passes, source, ..outer }, lower)
    }

    fn turn_loop(&self, turns: TurnLoop, lower: impl FnOnce() -> Value) -> Value {
        let turns = Rc::new(turns);
        self.want_events(self.asks(Note::Turn(Turning::LoopStarts), &[]));
        self.watched_as(Watching { sight: Sight::Turn, turns: Some(Rc::clone(&turns)), ..self.watching() }, || {
            if turns.body.is_some() {
                return lower();
            }
            self.between_calls(&turns);
            (lower(), self.end_turn(Turning::HasChanged, &turns.title, turns.span)).0
        })
    }

    /// A recursive function's turn is what it changes between two calls or returns.
    fn between_calls(&self, turns: &TurnLoop) {
        self.end_turn(Turning::HasChanged, &turns.title, turns.span);
        self.note(Note::Turn(Turning::Begins), &[]);
    }

    /// How much a trace shows of the parts of a node that has no turns.
    fn sight_inside(&self, expr: &Expr, outer: Sight) -> Sight {
        let each = match &expr.kind {
            _ if let Some(each) = each_of(expr) => each,
            ExprKind::Call(function, _) if function.must_be_called() => return Sight::Change,
            ExprKind::Repeat(..) | ExprKind::Loop(_) | ExprKind::Recur { .. } if outer == Sight::Whole => {
                return Sight::Turn;
            }
            _ if expr.does(|effect| matches!(effect, Effect::Loops(_) | Effect::Runs(_))) => return Sight::Change,
            _ => return outer,
        };
        let is_short = matches!(each.source.kind, ExprKind::List(_));
        match outer {
            _ if matches!(element_type(&each.source), Type::Mover(_)) => Sight::Change,
            Sight::Whole if !self.loops.is_sweep(each) => Sight::Turn,
            _ if is_short => Sight::Change,
            _ => Sight::Sweep,
        }
    }
}

fn each_of(expr: &Expr) -> Option<&Each> {
    match &expr.kind {
        ExprKind::For(each, _) => Some(each),
        ExprKind::Query(query) => Some(&query.each),
        _ => None,
    }
}
