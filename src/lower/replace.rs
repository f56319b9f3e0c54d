//! Assigns a list or a text in place, so that `xs = xs + [x]` and `xs = slice(xs, 1, n)` cost what they add.

use std::rc::Rc;

use super::Lowerer;
use super::storage::{HomeId, Layout, ListHome};
use super::value::{Value, View};
use crate::hir::{Builtin, Expr, ExprKind, Type, VarId};
use crate::internals::Shortcut;
use crate::ir::MAX_ELEMENTS;

impl Lowerer<'_> {
    /// `list` is the home of the variable `owner`.
    pub fn replace_list(&self, list: &Rc<ListHome>, owner: VarId, value: &Expr) {
        let replace = |value: &Expr| self.replace_list(list, owner, value);
        match &value.kind {
            ExprKind::Block(exprs) if let [before @ .., last] = &exprs[..] => {
                return self.scoped(|| {
                    self.statements(&value.children(), before.len());
                    replace(last);
                });
            }
            ExprKind::Call(function, _) if !self.shares(value) => {
                return self.inside_call(value, function, || replace(&function.body));
            }
            ExprKind::If { test, then, otherwise: Some(otherwise) } => {
                return self.branch(self.scalar(test), || replace(then), || replace(otherwise));
            }
            ExprKind::Builtin(Builtin::Retype, inner) if inner[0].ty != Type::Reached => return replace(&inner[0]),
            _ => {}
        }
        let apart = |piece: Value| match piece.owners().contains(&owner) {
            true => self.detach(piece, &value.ty, HomeId::of(value)),
            false => piece,
        };
        let mut pieces = self.pieces(value, &[]);
        let rest: Vec<_> = pieces.drain(1..).map(apart).collect();
        let copy = || self.put(&Layout::List(Rc::clone(list)), &apart(pieces[0].clone()));
        match &pieces[0] {
            // Once more has been dropped from the front than is left, that pays for a copy.
            Value::List(part)
                if part.owner == Some(owner)
                    && part.items.leaves() == list.items.leaves()
                    && self.takes(Shortcut::ListInPlace) =>
            {
                self.branch(self.le(part.start, part.len), || self.keep_only(list, part), copy);
            }
            _ => copy(),
        }
        rest.iter().for_each(|piece| self.extend(list, piece));
    }

    /// The lists that an expression joins, each as it was when its turn came.
    fn pieces(&self, expr: &Expr, later: &[&Expr]) -> Vec<Value> {
        let (mut pieces, last) = match &expr.kind {
            ExprKind::Arithmetic(_, a, b) => (self.pieces(a, &[later, &[b]].concat()), self.lasting(b, later)),
            ExprKind::Format(parts) if let [head @ Expr { ty: Type::Text, .. }, rest @ ..] = &parts[..] => {
                (self.pieces(head, &[later, &[expr]].concat()), self.format(rest))
            }
            _ => (Vec::new(), self.lasting(expr, later)),
        };
        pieces.push(last);
        pieces
    }

    fn keep_only(&self, list: &ListHome, part: &View) {
        let end = self.within(self.add(part.start, part.len), 0, MAX_ELEMENTS);
        self.when(self.lt(end, list.used), || self.release_inner_lists(&list.items, end));
        self.set(list.first, self.within(part.start, 0, MAX_ELEMENTS));
        self.set(list.used, end);
    }
}
