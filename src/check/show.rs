//! Checks `show`. It is no reserved word, so a variable or function of the file's own comes first.

use super::Checker;
use super::expr::{Usage, Want};
use crate::diagnostic::Span;
use crate::hir::{Expr, ExprKind, Type};
use crate::syntax::ast::{self, ExprKind as Ast};

impl<'a> Checker<'a> {
    /// The parts of the title, if this is the statement in one of its forms.
    pub(super) fn as_show(&self, expr: &'a ast::Expr, want: Want) -> Option<&'a [ast::Expr]> {
        let is_free = |name: &str| {
            name == "show"
                && matches!(want.usage, Usage::Statement | Usage::Either)
                && !self.is_users_name(name)
                && !self.is_users_function(name)
        };
        match &expr.kind {
            Ast::Show(title) => Some(title),
            Ast::Name(name) if is_free(name) => Some(&[]),
            Ast::Call(name, title) if is_free(&name.text) => Some(title),
            _ => None,
        }
    }

    pub(super) fn show(&mut self, title: &'a [ast::Expr], span: Span) -> Expr {
        if self.drops_shows {
            return self.node(ExprKind::Block(Vec::new()), Type::Nothing, span);
        }
        let mut parts = Vec::new();
        for value in self.shown(title) {
            if !parts.is_empty() {
                parts.push(self.node(ExprKind::Text(" ".into()), Type::Text, span));
            }
            parts.push(value);
        }
        let title = self.format(parts, span);
        self.node(ExprKind::Show(title.into()), Type::Nothing, span)
    }
}
