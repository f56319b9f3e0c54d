//! Checks blocks, branches, the catching of misses, loops, and the ways to leave them.

use super::Checker;
use super::expr::{Usage, Want};
use super::types::{is_search_result, refine, unify};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Builtin, Each, Effect, Expr, ExprKind, Label, Type};
use crate::syntax::ast::{self, Condition, ExprKind as Ast};

/// What `break`, `continue` and `return` meet on their way out.
#[derive(Clone, Copy)]
pub(super) enum Enclosing {
    Loop {
        exit: Label,
        next: Label,
    },
    /// The value of a query, where `continue` skips the element.
    Element(Label),
    /// Something that cannot be left, by its name in messages.
    Sealed(&'static str),
}

/// The `return`s of the function being expanded.
pub(super) struct Returns {
    pub label: Label,
    pub miss: Option<Label>,
    /// Their type so far, and the place of the first.
    pub seen: Option<(Type, Span)>,
}

/// The label that `break` leaves for, and the body.
type LoopBody = (Label, Box<Expr>);

impl<'a> Checker<'a> {
    pub(super) fn block(&mut self, statements: &'a [ast::Expr], want: Want, span: Span) -> Expr {
        let mut checked = Vec::new();
        self.in_scope(|this| {
            for (index, statement) in statements.iter().enumerate() {
                let want = if index + 1 == statements.len() { want } else { Want::STATEMENT };
                this.statement(statement, want, &mut checked);
            }
        });
        let ty = match checked.last().map(|last| &last.ty) {
            Some(ty) if want.usage != Usage::Statement || *ty == Type::Never => ty.clone(),
            _ => Type::Nothing,
        };
        self.node(ExprKind::Block(checked), ty, span)
    }

    /// Checks a statement whose value, if any, is dropped.
    pub(super) fn body(&mut self, body: &'a ast::Expr) -> Expr {
        let body = self.expr(body, Want::STATEMENT);
        self.discard(body)
    }

    pub(super) fn discard(&mut self, value: Expr) -> Expr {
        let span = value.span;
        match value.kind {
            _ if matches!(value.ty, Type::Nothing | Type::Never) => value,
            ExprKind::Block(_) => Expr { ty: Type::Nothing, ..value },
            _ => self.node(ExprKind::Block(vec![value]), Type::Nothing, span),
        }
    }

    /// Checks something that neither `break`, `continue`, `return` nor an action may leave.
    pub(super) fn sealed<T>(&mut self, what: &'static str, check: impl FnOnce(&mut Self) -> T) -> T {
        let actions = self.frame.actions.take();
        self.frame.enclosing.push(Enclosing::Sealed(what));
        let result = check(self);
        self.frame.enclosing.pop();
        self.frame.actions = actions;
        result
    }

    pub(super) fn choice(
        &mut self,
        condition: &'a Condition,
        then: &'a ast::Expr,
        otherwise: Option<&'a ast::Expr>,
        want: Want,
        span: Span,
    ) -> Expr {
        let want = match otherwise {
            None => Want { usage: if want.usage == Usage::Statement { want.usage } else { Usage::Either }, miss: None },
            Some(_) => want,
        };
        let otherwise = |this: &mut Self| otherwise.map(|own| this.expr(own, want));
        self.branch(condition, |this| this.expr(then, want), otherwise, want, span)
    }

    fn branch(
        &mut self,
        condition: &'a Condition,
        then: impl FnOnce(&mut Self) -> Expr,
        otherwise: impl FnOnce(&mut Self) -> Option<Expr>,
        want: Want,
        span: Span,
    ) -> Expr {
        let help = "write a plain `let`, and test the value with `if`";
        let (label, head) = match condition.pattern {
            Some(_) => {
                let (label, attempt) = self.caught(&condition.value, help);
                (Some(label), attempt)
            }
            None => (None, self.test(&condition.value)),
        };
        let (binder, then) = self.in_scope(|this| {
            (condition.pattern.as_ref().map(|own| this.bind_pattern(own, head.ty.clone())), then(this))
        });
        let (ty, then, otherwise) = match otherwise(self) {
            None => (Type::Nothing, self.discard(then), None),
            Some(otherwise) => {
                let (ty, then, otherwise) = self.join(then, otherwise, want.usage, "the branches of an `if`");
                self.forbid_search_result(&ty, "an `if`", span);
                (ty, then, Some(otherwise.into()))
            }
        };
        let kind = match label.zip(binder) {
            Some((label, binder)) => {
                ExprKind::Catch { label, attempt: head.into(), then: Some((binder, then.into())), otherwise }
            }
            None => ExprKind::If { test: head.into(), then: then.into(), otherwise },
        };
        self.node(kind, ty, span)
    }

    /// The type of whichever of two branches runs.
    fn join(&mut self, mut first: Expr, mut second: Expr, usage: Usage, what: &str) -> (Type, Expr, Expr) {
        let has_statement = first.ty == Type::Nothing || second.ty == Type::Nothing;
        if usage == Usage::Statement || has_statement {
            let ty = if first.ty == Type::Never && second.ty == Type::Never { Type::Never } else { Type::Nothing };
            return (ty, self.discard(first), self.discard(second));
        }
        let differ = unify(&first.ty, &second.ty).is_none();
        if usage == Usage::Either && differ && (is_command(&first) || is_command(&second)) {
            return (Type::Nothing, self.discard(first), self.discard(second));
        }
        let fits_a_line = |value: &Expr| value.ty.is_flat() || value.ty == Type::Text;
        if usage == Usage::Shown && differ && fits_a_line(&first) && fits_a_line(&second) {
            let [first, second] = [first, second].map(|value| {
                let span = value.span;
                if value.ty == Type::Text { value } else { self.format(vec![value], span) }
            });
            return (Type::Text, first, second);
        }
        let ty = self.common((&first.ty, last(&first).span), last(&second), what);
        refine(&mut first, &ty);
        refine(&mut second, &ty);
        (ty, first, second)
    }

    pub(super) fn forbid_search_result(&mut self, ty: &Type, what: &str, span: Span) {
        if is_search_result(ty) {
            let mistake = Diagnostic::at(span, format!("{} cannot be the value of {what}", self.describe(ty)));
            self.report(mistake.help(match what {
                "a fallback" => "write `distance { ... }.cost else -1`, or `if let d = distance { ... } { ... }`",
                _ => "bind it with `let` or `if let`, and pass on what you need from it",
            }));
        }
    }

    /// Checks a value whose miss is caught. `help` says what to write if it has none.
    fn caught(&mut self, attempt: &'a ast::Expr, help: &str) -> (Label, Expr) {
        let label = self.label();
        let value = self.attempt(attempt, Some(label));
        if !self.labels[label.0] && value.ty != Type::Unknown {
            let mistake = Diagnostic::at(attempt.span, super::misses::NEVER_MISSES);
            let is_uncaught = |part: &Expr| part.on_miss.is_none() && part.does(|it| matches!(it, Effect::Misses));
            self.report(mistake.help(match attempt.kind {
                _ if is_about_goal(&value) => {
                    "it is the search that misses, when no goal can be reached: \
                     write `if let d = distance { ... } { ... }` or `distance { ... }.cost else -1`"
                }
                Ast::Binary(..)
                | Ast::Not(_)
                | Ast::Negate(_)
                | Ast::Call(..)
                | Ast::Imagine(_)
                | Ast::Query(..)
                | Ast::Tuple(_)
                | Ast::List(_)
                | Ast::Format(_)
                    if value.any(&is_uncaught) =>
                {
                    "the miss of an operand or argument needs its own fallback, as in `1 + (xs[i] else 0)`, or an `if let`"
                }
                Ast::Name(_) => "a variable always has a value; catch the miss where it is given one",
                _ => help,
            }));
        }
        (label, value)
    }

    pub(super) fn fallback(
        &mut self,
        attempt: &'a ast::Expr,
        otherwise: &'a ast::Expr,
        want: Want,
        span: Span,
    ) -> Expr {
        let (label, attempt) = self.caught(attempt, "remove the `else` and its fallback");
        let usage = if want.usage == Usage::Statement { Usage::Either } else { want.usage };
        let wants_table = want.usage != Usage::Statement && matches!(attempt.ty, Type::Table(..));
        let otherwise = match &otherwise.kind {
            Ast::Block(none) if none.is_empty() && (wants_table || matches!(usage, Usage::Value | Usage::Shown)) => {
                self.table(&[], otherwise.span)
            }
            Ast::Block(only)
                if let [only] = &only[..]
                    && wants_table
                    && attempt.ty.is_set() =>
            {
                self.set_or_block(otherwise, only, Want { usage, ..want })
            }
            _ => self.expr(otherwise, Want { usage, ..want }),
        };
        if otherwise.ty != Type::Never {
            self.forbid_search_result(&attempt.ty, "a fallback", span);
        }
        let (ty, attempt, then, otherwise) = if want.usage == Usage::Statement || otherwise.ty == Type::Nothing {
            let unused = self.variable("_", span, attempt.ty.clone(), false);
            let nothing = self.node(ExprKind::Block(Vec::new()), Type::Nothing, span);
            (Type::Nothing, attempt, Some((unused, nothing.into())), self.discard(otherwise))
        } else {
            let (ty, attempt, otherwise) = self.join(attempt, otherwise, usage, "a value and its fallback");
            (ty, attempt, None, otherwise)
        };
        self.node(ExprKind::Catch { label, attempt: attempt.into(), then, otherwise: Some(otherwise.into()) }, ty, span)
    }

    /// Braces around one statement, where a set is wanted. They hold its members, unless they give a set or nothing.
    fn set_or_block(&mut self, braces: &'a ast::Expr, only: &'a ast::Expr, want: Want) -> Expr {
        let block = self.expr(braces, want);
        match &only.kind {
            _ if matches!(block.ty, Type::Table(..) | Type::Nothing | Type::Never | Type::Unknown) => block,
            _ if is_command(&block) => block,
            Ast::Tuple(members) if members[0].span.start == only.span.start => self.set(members, braces.span),
            _ => self.set(std::slice::from_ref(only), braces.span),
        }
    }

    pub(super) fn imagine(&mut self, body: &'a ast::Expr, want: Want, span: Span) -> Expr {
        let label = self.label();
        let in_together = std::mem::take(&mut self.in_together);
        let body = self.sealed("`imagine`", |this| this.expr(body, Want { miss: want.miss.map(|_| label), ..want }));
        self.in_together = in_together;
        self.forbid_search_result(&body.ty, "`imagine`", span);
        let ty = body.ty.clone();
        let node = self.node(ExprKind::Imagine { label, body: body.into() }, ty, span);
        self.missing(node, want.miss.filter(|_| self.labels[label.0]))
    }

    pub(super) fn loop_body(&mut self, check: impl FnOnce(&mut Self) -> Expr) -> LoopBody {
        let (exit, next) = (self.label(), self.label());
        self.frame.enclosing.push(Enclosing::Loop { exit, next });
        let body = check(self);
        self.frame.enclosing.pop();
        (exit, self.labeled(next, body, Type::Nothing).into())
    }

    /// Wraps `inner` only if something leaves for the label.
    pub(super) fn labeled(&mut self, label: Label, inner: Expr, ty: Type) -> Expr {
        let span = inner.span;
        if self.labels[label.0] { self.node(ExprKind::Labeled(label, inner.into()), ty, span) } else { inner }
    }

    pub(super) fn finish_loop(&mut self, exit: Label, kind: ExprKind, span: Span) -> Expr {
        let ty = if matches!(kind, ExprKind::Loop(_)) { Type::Never } else { Type::Nothing };
        let whole = self.node(kind, ty, span);
        self.labeled(exit, whole, Type::Nothing)
    }

    pub(super) fn endless_loop(&mut self, body: &'a ast::Expr, span: Span) -> Expr {
        let (exit, body) = self.loop_body(|this| this.body(body));
        self.finish_loop(exit, ExprKind::Loop(body), span)
    }

    pub(super) fn while_loop(&mut self, condition: &'a Condition, body: &'a ast::Expr, span: Span) -> Expr {
        if let (None, Ast::Bool(true)) = (&condition.pattern, &condition.value.kind) {
            return self.endless_loop(body, span);
        }
        let leave = |this: &mut Self| Some(this.leave_loop(true, span));
        let (exit, body) =
            self.loop_body(|this| this.branch(condition, |this| this.body(body), leave, Want::STATEMENT, span));
        self.finish_loop(exit, ExprKind::Loop(body), span)
    }

    pub(super) fn for_loop(&mut self, each: &'a ast::Each, body: &'a ast::Expr, span: Span) -> Expr {
        let inside = |this: &mut Self| this.loop_body(|this| this.body(body));
        let (each, (exit, body)) =
            if each.keys.is_empty() { self.nested(each, inside, span) } else { self.each(each, inside) };
        self.finish_loop(exit, ExprKind::For(each.into(), body), span)
    }

    /// Like `each`, but the sources after the first become loops around the body.
    fn nested(
        &mut self,
        each: &'a ast::Each,
        inside: impl FnOnce(&mut Self) -> LoopBody,
        span: Span,
    ) -> (Each, LoopBody) {
        let (mut levels, (exit, mut body)) = self.levels(each, inside);
        for inner in levels.drain(1..).rev() {
            body = self.node(ExprKind::For(inner.into(), body), Type::Nothing, span).into();
        }
        (levels.remove(0), (exit, body))
    }

    /// Whether there are later sources, and they only read. The head of a `together` may do what its body may not.
    fn has_plain_inner_sources(&mut self, each: &'a ast::Each) -> bool {
        let mistakes = self.mistakes.len();
        let levels = each.inner.as_ref().map(|_| self.levels(each, |_| ()).0);
        self.mistakes.truncate(mistakes);
        let does_more =
            |part: &Expr| part.does(|it| it.is_change() || matches!(it, Effect::Manages(_) | Effect::Runs(_)));
        levels.is_some_and(|levels| {
            !levels[1..].iter().flat_map(|own| own.filter.iter().chain([&own.source])).any(|own| own.any(&does_more))
        })
    }

    pub(super) fn together(&mut self, each: &'a ast::Each, body: &'a ast::Expr, span: Span) -> Expr {
        self.forbid_keys(each, "`together`");
        let outer = std::mem::replace(&mut self.in_together, true);
        let inside = |this: &mut Self| this.sealed("`together`", |this| this.loop_body(|this| this.body(body)));
        // Over the board alone, it can go in vector lanes and cover an endless one.
        let (each, (exit, body)) =
            if self.has_plain_inner_sources(each) { self.nested(each, inside, span) } else { self.each(each, inside) };
        self.in_together = outer;
        body.walk(&mut |inner| {
            if matches!(inner.kind, ExprKind::Leave(label, _) if label == exit) {
                let mistake = Diagnostic::at(inner.span, "`break` cannot leave `together`");
                self.report(mistake.help("all elements act at once; `continue` skips the rest for one of them"));
            }
        });
        self.node(ExprKind::Together(each.into(), body), Type::Nothing, span)
    }

    fn leave(&mut self, label: Label, value: Option<Expr>, span: Span) -> Expr {
        self.labels[label.0] = true;
        self.node(ExprKind::Leave(label, value.map(Box::new)), Type::Never, span)
    }

    fn cannot_leave(&mut self, message: String, help: &str, span: Span) -> Expr {
        self.report(Diagnostic::at(span, message).help(help));
        self.node(ExprKind::Exit, Type::Never, span)
    }

    pub(super) fn leave_loop(&mut self, breaks: bool, span: Span) -> Expr {
        let word = if breaks { "break" } else { "continue" };
        let (message, help) = match self.frame.enclosing.last().copied() {
            Some(Enclosing::Loop { exit, next }) => return self.leave(if breaks { exit } else { next }, None, span),
            Some(Enclosing::Element(skipped)) if !breaks => {
                let none = self.node(ExprKind::List(Vec::new()), Type::List(Type::Unknown.into()), span);
                return self.leave(skipped, Some(none), span);
            }
            Some(Enclosing::Element(_)) => {
                ("`break` cannot leave a query".into(), "end its source with a test: `x in xs while TEST`")
            }
            Some(Enclosing::Sealed(what)) => {
                (format!("`{word}` cannot leave {what}"), "give a value instead, and test it outside")
            }
            None => (
                format!("`{word}` is not inside a loop"),
                "`return` leaves a function, `stop` ends a move, and `exit` ends the case",
            ),
        };
        self.cannot_leave(message, help, span)
    }

    pub(super) fn leave_function(&mut self, value: Option<&'a ast::Expr>, span: Span) -> Expr {
        let Some(Returns { label, miss, .. }) = self.frame.returns else {
            let help = "`break` leaves a loop, `stop` ends a move, and `exit` ends the case";
            return self.cannot_leave("`return` is not inside a function".into(), help, span);
        };
        let sealed = self.frame.enclosing.iter().rfind(|own| matches!(own, Enclosing::Sealed(_)));
        if let Some(&Enclosing::Sealed(what)) = sealed {
            let help = "keep the result, and return it afterwards";
            return self.cannot_leave(format!("`return` cannot leave {what}"), help, span);
        }
        let value = value.map(|value| self.attempt(value, miss));
        let statement = self.node(ExprKind::Exit, Type::Nothing, span);
        let given = value.as_ref().unwrap_or(&statement);
        self.forbid_search_result(&given.ty, "a `return`", span);
        let seen = match self.frame.returns.as_mut().and_then(|returns| returns.seen.take()) {
            Some((ty, first)) => (self.common((&ty, first), given, "a function's results"), first),
            None => (given.ty.clone(), given.span),
        };
        self.frame.returns = Some(Returns { label, miss, seen: Some(seen) });
        self.leave(label, value, span)
    }
}

/// The expression that gives a block its value.
pub(super) fn last(expr: &Expr) -> &Expr {
    match &expr.kind {
        ExprKind::Call(function, _)
            if function.body.ty == expr.ty && !matches!(function.body.kind, ExprKind::Labeled(..)) =>
        {
            last(&function.body)
        }
        ExprKind::Block(statements) => statements.last().filter(|own| own.ty == expr.ty).map_or(expr, last),
        _ => expr,
    }
}

/// Whether it ends with something that is usually written for its effect, though it has a value.
pub(super) fn is_command(expr: &Expr) -> bool {
    use crate::hir::Builtin::Pop;
    match &last(expr).kind {
        ExprKind::Move { .. } | ExprKind::Spawn { .. } | ExprKind::Recur { .. } | ExprKind::Builtin(Pop, _) => true,
        ExprKind::If { then, .. } => is_command(then),
        _ => false,
    }
}

/// Whether this is the result of a search with a goal, or its `.goal` or `.cost`.
fn is_about_goal(value: &Expr) -> bool {
    match &value.kind {
        ExprKind::Builtin(Builtin::OfSearch(call), _) => call.is_about_goal(),
        ExprKind::Part(whole, _) => is_about_goal(whole),
        _ => matches!(value.ty, Type::Distances { has_goal: true, .. }),
    }
}
