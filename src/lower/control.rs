//! Blocks, branches and loops, and the time limit that loops pay for.

use std::cell::RefCell;

use super::Lowerer;
use super::storage::{HomeId, Layout};
use super::value::Value;
use crate::diagnostic::Span;
use crate::hir::{self, Effect, Expr, ExprKind, Type, VarId};
use crate::ir::{For, Host, Label, Lateness, Operand, Val};

/// Where a `Leave` or a miss goes, and where its value is put.
#[derive(Clone)]
pub(super) struct Exit {
    label: Label,
    result: Option<Layout>,
}

pub(super) struct Loops {
    is_timed: bool,
    /// The constructs being lowered that loop, and whether each might never end.
    open: RefCell<Vec<(Span, bool)>>,
    depth: std::cell::Cell<usize>,
}

impl Loops {
    pub fn new(is_timed: bool) -> Self {
        Self { is_timed, open: RefCell::default(), depth: Default::default() }
    }
}

impl Lowerer<'_> {
    pub fn count_up(&self, from: impl Operand, to: impl Operand, body: impl FnOnce(Val)) {
        let (counter, from, to) = (self.new_reg(), self.get(from), self.get(to));
        let (code, ()) = self.capture(|| self.repeatedly(|| body(Val::Reg(counter))));
        self.close_for(For { counter, from, to, body: code.stmts, lanes: None });
    }

    /// Repeats the body until it leaves for the label that it is given.
    pub fn forever(&self, body: impl FnOnce(Label)) {
        self.block(|done| self.close_loop(self.capture(|| self.repeatedly(|| body(done))).0));
    }

    /// Like `forever`, for a loop that the rule file may keep from ending. `optimize` has the others watch the time.
    pub fn endlessly(&self, body: impl FnOnce(Label)) {
        self.forever(|done| {
            self.look_at_clock();
            body(done);
        });
    }

    /// Lowers code that may run more than once.
    pub fn repeatedly<T>(&self, body: impl FnOnce() -> T) -> T {
        self.loops.depth.set(self.loops.depth.get() + 1);
        let result = body();
        self.loops.depth.set(self.loops.depth.get() - 1);
        result
    }

    /// Lowers a shared routine, which may run any number of times and inside any loop.
    pub fn called_from<T>(&self, span: Span, body: impl FnOnce() -> T) -> T {
        let open = self.loops.open.replace(vec![(span, false)]);
        let result = self.repeatedly(body);
        self.loops.open.replace(open);
        result
    }

    pub fn may_repeat(&self) -> bool {
        self.loops.depth.get() > 0
    }

    pub fn look_at_clock(&self) {
        // The loop that happens to be running is seldom the one to blame.
        let open = self.loops.open.borrow().clone();
        let blamed = open.iter().rfind(|(_, endless)| *endless).or(open.first());
        if let Some(&(span, _)) = blamed.filter(|_| self.loops.is_timed) {
            self.when(self.ask(Host::Clock(Lateness::Due), &[]), || self.fail_for_time(span));
        }
    }

    /// Lowers an expression, noting whether the time limit can blame it.
    pub fn timing<T>(&self, expr: &Expr, lower: impl FnOnce() -> T) -> T {
        let mut is_endless = None;
        expr.effects(&mut |effect| {
            is_endless = if let Effect::Loops(endless) = effect { Some(endless) } else { is_endless }
        });
        match is_endless {
            Some(is_endless) => self.blaming(expr.span, is_endless, lower),
            None => lower(),
        }
    }

    pub fn blaming<T>(&self, span: Span, endless: bool, lower: impl FnOnce() -> T) -> T {
        let is_outermost = self.loops.is_timed && self.loops.open.borrow().is_empty();
        let blame = |span| self.when(i64::from(is_outermost), || self.call(Host::Blame(span), &[]));
        blame(Some(span));
        self.loops.open.borrow_mut().push((span, endless));
        let result = lower();
        self.loops.open.borrow_mut().pop();
        blame(None);
        result
    }

    /// Lowers a body inside which `label` leads to `target`.
    pub fn with_exit<T>(&self, label: hir::Label, target: Label, body: impl FnOnce() -> T) -> T {
        self.exits.borrow_mut().insert(label, Exit { label: target, result: None });
        body()
    }

    pub fn leave_for(&self, label: hir::Label, value: &Value) {
        let exit = self.exits.borrow()[&label].clone();
        if let Some(result) = &exit.result {
            self.put(result, value);
        }
        self.leave(exit.label);
    }

    pub fn labeled(&self, expr: &Expr, label: hir::Label, body: &Expr) -> Value {
        let result = self.home(&expr.ty, HomeId::of(expr));
        self.block(|target| {
            self.exits.borrow_mut().insert(label, Exit { label: target, result: Some(result.clone()) });
            self.put(&result, &self.expr(body));
        });
        self.fetch(&result)
    }

    pub fn sequence(&self, exprs: &[&Expr]) -> Value {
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

    pub fn same_exit(&self, label: hir::Label, known: hir::Label) {
        let exit = self.exits.borrow()[&known].clone();
        self.exits.borrow_mut().insert(label, exit);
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
        let result = self.home(&expr.ty, HomeId::of(expr));
        let arm = |arm: &Expr| self.put(&result, &self.expr(arm));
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

    pub fn catch(
        &self,
        expr: &Expr,
        label: hir::Label,
        attempt: &Expr,
        then: Option<(VarId, &Expr)>,
        otherwise: Option<&Expr>,
    ) -> Value {
        // With a fallback that never finishes, the attempt's value is the only one, and needs no home.
        let joins = otherwise.is_some_and(|otherwise| otherwise.ty != Type::Never);
        let result = joins.then(|| self.home(&expr.ty, HomeId::of(expr)));
        let keep = |value: &Value| result.iter().for_each(|result| self.put(result, value));
        let value = self.block(|done| {
            let value = self.block(|missed| {
                let value = self.with_exit(label, missed, || match then {
                    Some((var, then)) => self.scoped(|| {
                        self.declare(var, attempt, &[then]);
                        self.expr(then)
                    }),
                    None => self.expr(attempt),
                });
                keep(&value);
                self.leave(done);
                value
            });
            otherwise.into_iter().for_each(|otherwise| keep(&self.expr(otherwise)));
            value
        });
        result.map_or(value, |result| self.fetch(&result))
    }

    pub fn repeat(&self, count: &Expr, body: &Expr) {
        let times = self.repetitions(count);
        self.count_up(0, times, |_| self.run(body));
    }

    pub fn repetitions(&self, count: &Expr) -> Val {
        let times = self.scalar(count);
        self.fail_if(self.lt(times, 0), count.span, "cannot repeat {} times", &[times]);
        times
    }
}
