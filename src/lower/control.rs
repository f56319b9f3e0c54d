//! Blocks, branches and loops.

use std::rc::Rc;

use super::Lowerer;
use super::emit::{Stack, ZERO};
use super::values::{Carried, HomeId, Layout, Value};
use crate::diagnostic::Span;
use crate::hir::{self, Action, Effect, Expr, ExprKind, Type};
use crate::internals::Shortcut;
use crate::ir::{Code, Val};

/// Whether a list or a table would be empty with 0 in each of its registers.
fn is_empty_at_zero(value: &Value) -> bool {
    let is_free = |bound: Val| matches!(bound, Val::Reg(_) | ZERO);
    match value {
        Value::List(view) => is_free(view.len) && !matches!(view.items, Layout::Computed(_)),
        Value::Tuple(parts) => parts.iter().all(is_empty_at_zero),
        Value::Scalar(number) => is_free(*number),
        _ => false,
    }
}

impl Lowerer<'_> {
    /// Lowers an expression, noting whether the time limit can blame it.
    pub fn timing<T>(&self, expr: &Expr, lower: impl FnOnce() -> T) -> T {
        let mut loops = None;
        expr.effects(&mut |effect| loops = if let Effect::Loops(endless) = effect { Some(endless) } else { loops });
        match loops {
            Some(is_endless) => self.blaming(expr.span, is_endless, lower),
            None => lower(),
        }
    }

    pub fn labeled(&self, expr: &Expr, label: hir::Label, body: &Expr) -> Value {
        let result = self.home(&expr.ty, HomeId::of(expr));
        self.block(|target| {
            self.set_exit(label, target, Some(result.clone()));
            self.put_built(&result, body);
        });
        self.fetch(&result)
    }

    pub fn scope_of(&self, exprs: &[&Expr]) -> Value {
        self.scoped(|| self.statements(exprs, exprs.len()))
    }

    /// Lowers the first so many of a scope's expressions, and gives the value of the last of those.
    pub fn statements(&self, exprs: &[&Expr], count: usize) -> Value {
        (0..count).fold(Value::Nothing, |_, index| match &exprs[index].kind {
            ExprKind::Let(var, value) => {
                self.declare(*var, value, &exprs[index + 1..]);
                Value::Nothing
            }
            _ => self.expr(exprs[index]),
        })
    }

    /// Runs a body if all the tests hold. Each side of an `and` gets its own branch, so that ranges learn from both.
    pub fn provided<'e>(&self, tests: impl IntoIterator<Item = &'e Expr>, body: impl FnOnce()) {
        let mut pending: Vec<_> = tests.into_iter().collect();
        pending.reverse();
        self.provided_all(pending, Box::new(body));
    }

    fn provided_all(&self, mut pending: Vec<&Expr>, body: Box<dyn FnOnce() + '_>) {
        let Some(test) = pending.pop() else { return body() };
        if let ExprKind::And(first, second) = &test.kind {
            pending.extend([&**second, first]);
            return self.provided_all(pending, body);
        }
        self.when(self.scalar(test), || self.provided_all(pending, body));
    }

    pub fn conditional(&self, expr: &Expr, test: &Expr, then: &Expr, otherwise: Option<&Expr>) -> Value {
        if let Some(list) = otherwise.and_then(|otherwise| self.built_by_arms(expr, test, [then, otherwise])) {
            return list;
        }
        let result = self.home(&expr.ty, HomeId::of(expr));
        let arm = |arm: &Expr| self.put_built(&result, arm);
        match otherwise {
            Some(otherwise) if otherwise.ty == Type::Never => self.block(|done| {
                self.provided([test], || {
                    arm(then);
                    self.leave(done);
                });
                arm(otherwise);
            }),
            Some(otherwise) => self.branch(self.scalar(test), || arm(then), || arm(otherwise)),
            None => self.provided([test], || arm(then)),
        }
        self.fetch(&result)
    }

    pub fn catch(&self, expr: &Expr) -> Value {
        let ExprKind::Catch { label, attempt, then, otherwise } = &expr.kind else { return Value::Nothing };
        if then.is_none()
            && otherwise.as_ref().is_some_and(|otherwise| otherwise.is_empty_literal())
            && self.may_take(Shortcut::ListInPlace)
        {
            return self.or_else_empty(expr, *label, attempt);
        }
        // With a fallback that never finishes, the attempt's value is the only one, and needs no home.
        let joins = otherwise.as_ref().is_some_and(|otherwise| otherwise.ty != Type::Never);
        let result = joins.then(|| self.home(&expr.ty, HomeId::of(expr)));
        let keep = |value: &Value| result.iter().for_each(|result| self.put(result, value));
        let value = self.block(|done| {
            let value = self.block(|missed| {
                let value = self.with_exit(*label, missed, || match then {
                    Some((var, then)) => self.scoped(|| {
                        self.declare(*var, attempt, &[then]);
                        self.expr(then)
                    }),
                    None => self.expr(attempt),
                });
                keep(&value);
                self.leave(done);
                value
            });
            otherwise.iter().for_each(|otherwise| keep(&self.expr(otherwise)));
            value
        });
        result.map_or(value, |result| self.fetch(&result))
    }

    /// A list or a table is empty if its bounds are all 0, so one that is stored can stay where it is.
    fn or_else_empty(&self, expr: &Expr, label: hir::Label, attempt: &Expr) -> Value {
        let (code, found) = self.capture(|| {
            self.block(|missed| {
                let mut found = self.with_exit(label, missed, || self.expr(attempt));
                if is_empty_at_zero(&found) {
                    self.took(Shortcut::ListInPlace);
                } else {
                    let home = self.home(&expr.ty, HomeId::of(expr));
                    self.put(&home, &found);
                    found = self.fetch(&home);
                }
                Carried::new(self, found)
            })
        });
        found.clear(self);
        self.splice(code);
        found.again(self)
    }

    pub fn repetitions(&self, count: &Expr) -> Val {
        self.at_least(0, count, "cannot repeat {} times")
    }

    /// The value of an int. One that is too small fails with a message that takes it.
    pub fn at_least(&self, least: i64, number: &Expr, message: &str) -> Val {
        let value = self.scalar(number);
        self.fail_if(self.lt(value, least), number.span, message, &[value]);
        value
    }

    /// Gives what pushes the numbers that stand for all that some code writes.
    pub fn speller_of_state(&self, code: &Code) -> Box<dyn Fn(Stack) + '_> {
        let state = self.state_written_by(code, true);
        Box::new(move |key| _ = self.spell_state(&state, key))
    }

    /// Lowers a rule's action or block. `act` lowers each action in it.
    pub fn deciding(&self, action: &Expr, act: impl Fn(&Lowerer, &Action, Span) + 'static) {
        let outer = self.act.replace(Some(Rc::new(act)));
        self.run(action);
        self.act.replace(outer);
    }
}
