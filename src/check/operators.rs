//! Checks unary and binary operators.

use super::Checker;
use super::types::{conversion, has_order, is_search_result, list_of, refine, unify};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Arithmetic, Comparison, Expr, ExprKind, Source, Type};
use crate::syntax::ast::{self, Operator};

pub(super) fn as_arithmetic(operator: Operator) -> Option<Arithmetic> {
    Some(match operator {
        Operator::Add => Arithmetic::Add,
        Operator::Subtract => Arithmetic::Subtract,
        Operator::Multiply => Arithmetic::Multiply,
        Operator::Divide => Arithmetic::Divide,
        Operator::Remainder => Arithmetic::Remainder,
        Operator::BitAnd => Arithmetic::And,
        Operator::BitOr => Arithmetic::Or,
        Operator::BitXor => Arithmetic::Xor,
        Operator::ShiftLeft => Arithmetic::ShiftLeft,
        Operator::ShiftRight => Arithmetic::ShiftRight,
        _ => return None,
    })
}

/// Numbers, directions and tuples of those add up part by part.
pub(super) fn is_summable(ty: &Type) -> bool {
    match ty {
        Type::Tuple(parts) => parts.iter().all(|(_, part)| is_summable(part)),
        _ => matches!(ty, Type::Int | Type::Dir | Type::Unknown),
    }
}

fn result_type(operator: Arithmetic, left: &Type, right: &Type) -> Option<Type> {
    use Arithmetic::{Add, Multiply, Subtract};
    use Type::{Cell, Char, Dir, Int, List, Text, Unknown};
    match (operator, left, right) {
        (_, Unknown, _) | (_, _, Unknown) => Some(Unknown),
        (_, Int, Int) | (Subtract, Char, Char) => Some(Int),
        (Add | Subtract, Cell | Dir, Dir) | (Add | Subtract, Char, Int) | (Add, Text, Text) => Some(left.clone()),
        (Subtract, Cell, Cell) | (Multiply, Dir, Int) | (Multiply, Int, Dir) => Some(Dir),
        (Add, List(_) | Text, List(_) | Text) => unify(left, right),
        (Add | Subtract, Type::Tuple(_), Type::Tuple(_)) => unify(left, right).filter(is_summable),
        (Arithmetic::Divide | Arithmetic::Remainder, Dir, Int) => Some(Dir),
        (Multiply | Arithmetic::Divide | Arithmetic::Remainder, tuple @ Type::Tuple(_), Int)
        | (Multiply, Int, tuple @ Type::Tuple(_)) => is_summable(tuple).then(|| tuple.clone()),
        _ => None,
    }
}

/// For a function of the prelude that lists cells, and the types that it is given, the one that tests for one of those cells.
fn test_for_area(name: &str, given: &[&Type]) -> Option<&'static str> {
    match (name, given) {
        ("box", [Type::Cell, Type::Cell]) => Some("is_in_box"),
        ("within", [Type::Cell, Type::Int]) => Some("is_within"),
        ("cells", [Type::Grid(_) | Type::List(_)]) => Some("is_cell_of"),
        _ => None,
    }
}

/// The `x ==` or `x !=` that comes last in a chain of tests.
fn last_subject(tests: &ast::Expr) -> Option<Span> {
    match &tests.kind {
        ast::ExprKind::Binary(Operator::Equal | Operator::NotEqual, subject, value) => {
            Some(Span { start: subject.span.start, end: value.span.start })
        }
        ast::ExprKind::Binary(Operator::And | Operator::Or, earlier, last) => {
            last_subject(last).or_else(|| last_subject(earlier))
        }
        _ => None,
    }
}

impl<'a> Checker<'a> {
    pub(super) fn negate(&mut self, inner: &'a ast::Expr, span: Span) -> Expr {
        let inner = self.value(inner);
        match inner.ty.clone() {
            ty @ (Type::Int | Type::Dir) => self.node(ExprKind::Negate(inner.into()), ty, span),
            ty @ Type::Tuple(_) if is_summable(&ty) => {
                let minus_one = self.int(-1, span);
                self.arithmetic(Arithmetic::Multiply, inner, minus_one, span)
            }
            _ => self.reject(&inner, "what follows `-`", "a number or a direction"),
        }
    }

    /// The right side of an `and` or an `or`, which may be a bare value, as in `c == 'a' or 'b'`.
    fn further_test(&mut self, before: &ast::Expr, test: &'a ast::Expr) -> Expr {
        let value = self.value(test);
        let is_bare = matches!(value.kind, ExprKind::Literal(_) | ExprKind::Text(_)) || value.ty == Type::Dir;
        match last_subject(before).filter(|_| is_bare && !matches!(value.ty, Type::Bool | Type::Unknown)) {
            Some(subject) => {
                let help = format!(
                    "compare it too: `{} {}`",
                    subject.text(self.source).trim_end(),
                    test.span.text(self.source)
                );
                self.fail(self.mismatch(&value, "a test", "a truth value").help(help).fix_as_helped(test.span))
            }
            None => self.fit(value, &Type::Bool, "a test"),
        }
    }

    pub(super) fn binary(&mut self, operator: Operator, left: &'a ast::Expr, right: &'a ast::Expr, span: Span) -> Expr {
        let comparison = match operator {
            Operator::And | Operator::Or => {
                let (left, right) = (self.test(left).into(), self.further_test(left, right).into());
                let kind =
                    if operator == Operator::And { ExprKind::And(left, right) } else { ExprKind::Or(left, right) };
                return self.node(kind, Type::Bool, span);
            }
            Operator::In => return self.membership(left, right, span),
            Operator::NotIn => {
                let membership = self.membership(left, right, span);
                return self.node(ExprKind::Not(membership.into()), Type::Bool, span);
            }
            Operator::Range => return self.range(left, right, span),
            Operator::At => return self.kind_at(left, right, span),
            Operator::Equal => Comparison::Equal,
            Operator::NotEqual => Comparison::NotEqual,
            Operator::Less => Comparison::Less,
            Operator::LessOrEqual => Comparison::LessOrEqual,
            Operator::Greater => Comparison::Greater,
            Operator::GreaterOrEqual => Comparison::GreaterOrEqual,
            _ => {
                let (left, right) = (self.value(left), self.value(right));
                return self.arithmetic(
                    as_arithmetic(operator).expect("the other operators are above"),
                    left,
                    right,
                    span,
                );
            }
        };
        let (left, right) = (self.value(left), self.value(right));
        self.compare(comparison, left, right, span)
    }

    pub(super) fn arithmetic(&mut self, operator: Arithmetic, mut left: Expr, mut right: Expr, span: Span) -> Expr {
        if let Some(name) = self.set_operator(operator, [&mut left, &mut right]) {
            return self.call_prelude(name, vec![left, right], None, span);
        }
        if operator == Arithmetic::Add {
            match (&left.ty, &right.ty) {
                (Type::Text, Type::Char) => right = self.format(vec![right], span),
                (Type::Char, Type::Text) => left = self.format(vec![left], span),
                _ => {}
            }
        }
        let ty = self.arithmetic_type(operator, &left, &right);
        if let Type::List(_) = ty {
            refine(&mut left, &ty);
            refine(&mut right, &ty);
        }
        self.node(ExprKind::Arithmetic(operator, left.into(), right.into()), ty, span)
    }

    pub(super) fn arithmetic_type(&mut self, operator: Arithmetic, left: &Expr, right: &Expr) -> Type {
        if let Some(ty) = result_type(operator, &left.ty, &right.ty) {
            return ty;
        }
        let sign = match operator {
            Arithmetic::Add => "+",
            Arithmetic::Subtract => "-",
            Arithmetic::Multiply => "*",
            Arithmetic::Divide => "/",
            Arithmetic::Remainder => "%",
            Arithmetic::And => "&",
            Arithmetic::Or => "|",
            Arithmetic::Xor => "^",
            Arithmetic::ShiftLeft => "<<",
            Arithmetic::ShiftRight => ">>",
        };
        let message = format!("`{sign}` does not work on {} and {}", self.describe(&left.ty), self.describe(&right.ty));
        let mut mistake = self.between(message, left, right);
        mistake.help = match (&left.ty, &right.ty) {
            (Type::Bool, Type::Bool) if sign == "&" => {
                Some("write `and`; if both sides must run, `all([A, B])`".into())
            }
            (Type::Bool, Type::Bool) if sign == "|" => Some("write `or`; if both sides must run, `any([A, B])`".into()),
            (Type::Bool, Type::Bool) if sign == "^" => Some("write `!=`".into()),
            (Type::Table(..), other) if other.is_set() => Some("sets of one type have `|`, `&`, `-` and `^`".into()),
            (set, _) if set.is_set() => Some("write the other side as a set, `{x}`, or use `append(s, x)`".into()),
            (Type::Tuple(_), Type::Tuple(_)) => Some("tuples of as many numbers add and subtract".into()),
            (Type::Dir, Type::Cell) if sign == "+" => Some("put the cell first".into()),
            (Type::Cell, Type::Cell | Type::Int | Type::Tuple(_)) if matches!(sign, "+" | "-") => {
                Some("a cell moves by a direction, such as `c + dir(1, 2)`".into())
            }
            (Type::Cell | Type::Dir, Type::Int) => Some("work on its `.row` and `.col`".into()),
            (Type::Mover(_), Type::Dir) => conversion(left, &Type::Cell),
            (Type::List(_), Type::Int) if sign == "*" => Some("write `repeated(value, n)`".into()),
            (Type::Text | Type::Char, Type::Int) if sign == "*" => Some("write `text(repeated(ch, n))`".into()),
            (Type::Text, _) | (_, Type::Text) | (Type::Char, Type::Char) if sign == "+" => {
                Some("put values in a text with braces: `\"total {n}\"`".into())
            }
            (Type::List(element), _) if sign == "+" && unify(element, &right.ty).is_some() => {
                Some("to add one element, write `append(xs, value)`".into())
            }
            (Type::List(_), Type::List(_)) if sign == "+" => Some("a list's elements must have one type".into()),
            (Type::List(_), _) => Some("work on the elements with `list(x in xs where TEST: VALUE)`".into()),
            (Type::Grid(_), _) => Some("work on one cell at a time: `for c in board { g[c] = ... }`".into()),
            (Type::Int, _) => conversion(right, &Type::Int),
            _ => conversion(left, &Type::Int),
        };
        self.report(mistake);
        Type::Unknown
    }

    fn between(&self, message: String, left: &Expr, right: &Expr) -> Diagnostic {
        Diagnostic::new(message).label(left.span, self.describe(&left.ty)).label(right.span, self.describe(&right.ty))
    }

    fn compare(&mut self, comparison: Comparison, mut left: Expr, mut right: Expr, span: Span) -> Expr {
        match (&left.ty, &right.ty) {
            (Type::Grid(_), Type::List(_)) if right.ty.pixel().is_some() => left = self.as_picture(left),
            (Type::List(_), Type::Grid(_)) if left.ty.pixel().is_some() => right = self.as_picture(right),
            (Type::Reached, Type::Reached | Type::Table(..)) | (Type::Table(..), Type::Reached) => {
                (left, right) = (self.apart_from_search(left), self.apart_from_search(right));
            }
            _ => {}
        }
        let Some(ty) = unify(&left.ty, &right.ty) else {
            let message = format!("{} is compared with {}", self.describe(&left.ty), self.describe(&right.ty));
            let (one, other) =
                if left.ty.is_flat() || left.ty == Type::Text { (&right, &left) } else { (&left, &right) };
            let help = conversion(one, &other.ty).or_else(|| conversion(other, &one.ty));
            let mistake = Diagnostic { help, ..self.between(message, &left, &right) };
            return self.fail(self.with_conversion(self.with_conversion(mistake, one, &other.ty), other, &one.ty));
        };
        if is_search_result(&ty) {
            return self.fail(Diagnostic::at(span, format!("{} cannot be compared", self.plural(&ty))));
        }
        if !matches!(comparison, Comparison::Equal | Comparison::NotEqual) && !has_order(&ty) {
            let mistake = Diagnostic::at(span, format!("{} have no order", self.plural(&ty)));
            return self.fail(mistake.help("they can be compared only with `==` and `!=`"));
        }
        refine(&mut left, &ty);
        refine(&mut right, &ty);
        self.node(ExprKind::Compare(comparison, left.into(), right.into()), Type::Bool, span)
    }

    fn membership(&mut self, item: &'a ast::Expr, source: &'a ast::Expr, span: Span) -> Expr {
        let written = &source.kind;
        let (mut item, mut source) = (self.value(item), self.value(source));
        if let (Type::Cell, ast::ExprKind::Call(name, given)) = (&item.ty, written)
            && let Some(arguments) = self.arguments_of_area(&name.text, &source, given.len())
            && let Some(test) = test_for_area(&name.text, &Vec::from_iter(arguments.iter().map(|own| &own.ty)))
        {
            return self.call_prelude(test, [&item].into_iter().chain(arguments).cloned().collect(), None, span);
        }
        if let Type::Table(..) = source.ty {
            item = self.key_for(&mut source, item);
        } else if let Type::Grid(_) = item.ty {
            item = self.as_picture(item);
        }
        if let Type::Distances { walker, .. } = source.ty.clone() {
            return self.was_reached(item, source, &walker, span);
        }
        if let Some(ty) = unify(&source.ty, &list_of(item.ty.clone())) {
            refine(&mut source, &ty);
        }
        let (source, element) = self.as_source(source);
        if unify(&item.ty, &element).is_none() {
            let message = format!("{} is looked for among {}", self.describe(&item.ty), self.plural(&element));
            return self
                .fail(Diagnostic { help: conversion(&item, &element), ..self.between(message, &item, &source) });
        }
        self.node(ExprKind::Contains { item: item.into(), source: source.into() }, Type::Bool, span)
    }

    /// The arguments of a call of the prelude, on a board where `test_for_area` holds.
    fn arguments_of_area<'e>(&self, name: &str, call: &'e Expr, count: usize) -> Option<Vec<&'e Expr>> {
        let ExprKind::Block(parts) = &call.kind else { return None };
        let argument = |part: &'e Expr| if let ExprKind::Let(_, value) = &part.kind { Some(&**value) } else { None };
        let is_own = !self.is_users_function(name) && !self.is_users_name(name);
        let is_flat = !self.shape().may_wrap() && !self.shape().is_endless();
        parts.get(..count).filter(|_| is_own && is_flat)?.iter().map(argument).collect()
    }

    fn range(&mut self, low: &'a ast::Expr, high: &'a ast::Expr, span: Span) -> Expr {
        if let (&ast::ExprKind::Int(low), &ast::ExprKind::Int(high)) = (&low.kind, &high.kind)
            && low - 1 > high
        {
            let mistake = Diagnostic::at(span, "this range is empty, because ranges only count up");
            self.report(mistake.help(format!("write `reversed({high}..{low})`")));
        }
        let (low, high) = (self.value(low), self.value(high));
        match self.common((&low.ty, low.span), &high, "the ends of a range") {
            Type::Unknown => self.unknown(span),
            ty @ (Type::Int | Type::Char) => {
                self.node(ExprKind::Source(Source::Range, vec![low, high]), list_of(ty), span)
            }
            _ => self.reject(&low, "the end of a range", "a number or a character"),
        }
    }

    fn kind_at(&mut self, kind: &'a ast::Expr, cell: &'a ast::Expr, span: Span) -> Expr {
        let cell = self.typed(cell, &Type::Cell, "what follows `at`");
        match self.as_kind(kind) {
            Some(kind) => {
                self.node(ExprKind::Source(Source::KindAt(kind), vec![cell]), list_of(Type::Mover(kind)), span)
            }
            None => {
                let value = self.value(kind);
                self.reject(&value, "what precedes `at`", "the name of a kind of mover")
            }
        }
    }
}
