//! Pictures: lists of equal rows, and what makes one of a grid.

use super::Checker;
use super::types::list_of;
use crate::diagnostic::Span;
use crate::hir::{Expr, ExprKind, Type};
use crate::syntax::ast::{self, Condition, ExprKind as Ast};

impl<'a> Checker<'a> {
    pub(super) fn as_picture(&mut self, grid: Expr) -> Expr {
        let span = grid.span;
        self.call_prelude(
            if self.shape().is_layered { "pictures_of_layers" } else { "picture" },
            vec![grid],
            None,
            span,
        )
    }

    /// A value to keep in a list, a tuple or a table. A picture that is drawn there has a size of its own.
    pub(super) fn kept(&mut self, value: &'a ast::Expr) -> Expr {
        match &value.kind {
            Ast::Picture(rows) => self.drawn_rows(rows, value.span),
            _ => {
                let value = self.value(value);
                self.storable(value)
            }
        }
    }

    pub(super) fn drawn_rows(&mut self, rows: &[Vec<char>], span: Span) -> Expr {
        let rows = rows.iter().map(|row| self.node(ExprKind::Text(row.iter().collect()), Type::Text, span)).collect();
        self.node(ExprKind::List(rows), list_of(Type::Text), span)
    }

    /// For `if is_grid(x)` and its like in the prelude, which branch is checked; or none, if the type is not yet known.
    pub(super) fn test_of_type(&mut self, condition: &'a Condition) -> Option<Option<bool>> {
        let Ast::Call(name, arguments) = &condition.value.kind else { return None };
        let test: fn(&Type) -> bool = match name.text.as_str() {
            _ if !self.frame.in_prelude => return None,
            "wraps" => return Some(Some(self.shape().may_wrap())),
            "is_endless" => return Some(Some(self.shape().is_endless())),
            "is_grid" => |ty| matches!(ty, Type::Grid(_)),
            "is_picture" => |ty| ty.pixel().is_some(),
            "is_table" => |ty| matches!(ty, Type::Table(..)) && !ty.is_set(),
            "is_cell" => |ty| *ty == Type::Cell,
            "is_number" => |ty| *ty == Type::Int,
            "is_point" => {
                |ty| matches!(ty, Type::Tuple(parts) if parts.iter().all(|(name, _)| name.as_deref() != Some("row")))
            }
            _ => return None,
        };
        let ty = self.value(&arguments[0]).ty;
        Some((ty != Type::Unknown && ty != list_of(Type::Unknown)).then(|| test(&ty)))
    }
}
