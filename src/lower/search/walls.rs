//! Sorts the rules of a search by how freely their tests can be worked out.

use crate::hir::{self, Action, Expr, ExprKind, Rule, Search, Test, Type, VarId};

const SMALL_FUNCTION: usize = 200;

impl Search {
    /// How many rules at the start are walls: a `stop` whose test is plain.
    pub(super) fn walls(&self) -> usize {
        let is_wall = |rule: &&Rule| matches!((&rule.test, &rule.action.kind), (Test::When(test), ExprKind::Act(Action::Stop)) if self.is_plain(test));
        self.rules.iter().take_while(is_wall).count()
    }

    /// How many of the walls, from the start, have fixed tests.
    pub(super) fn fixed_walls(&self) -> usize {
        self.rules[..self.walls()].iter().take_while(|rule| self.has_fixed_test(rule)).count()
    }

    /// Whether a rule's test is plain, is the same for every step onto a cell, and cannot even overflow.
    pub(super) fn has_fixed_test(&self, rule: &Rule) -> bool {
        matches!(&rule.test, Test::When(test) if self.is_fixed(test, self.next))
    }

    /// The same for a test about the cell in a variable.
    pub(super) fn is_fixed(&self, test: &Expr, cell: VarId) -> bool {
        let varies = |part: &Expr| match part.kind {
            ExprKind::Var(var) if var != cell => {
                [self.here, self.dir, self.steps].contains(&var) || self.carry.iter().any(|(own, _)| *own == var)
            }
            ExprKind::Arithmetic(..) => true,
            _ => false,
        };
        self.is_plain(test) && !test.any(&varies)
    }

    /// Whether an expression is cheap, and safe to try on any cell of the board.
    fn is_plain(&self, expr: &Expr) -> bool {
        use ExprKind::*;
        match &expr.kind {
            Index(grid, cell) => {
                matches!((&grid.kind, &grid.ty, &cell.kind), (Var(_), Type::Grid(_), Var(var)) if [self.here, self.next].contains(var))
            }
            Arithmetic(operator, ..) if !matches!(operator, hir::Arithmetic::Add | hir::Arithmetic::Subtract) => false,
            Contains { item, source } if matches!(source.kind, Source(hir::Source::Range, _) | List(_) | Text(_)) => {
                self.is_plain(item) && source.children().into_iter().all(|part| self.is_plain(part))
            }
            Call(function, _) if function.weight < SMALL_FUNCTION => {
                expr.children().into_iter().all(|part| self.is_plain(part))
            }
            Arithmetic(..) if expr.ty != Type::Int => false,
            Literal(_)
            | Var(_)
            | Not(_)
            | And(..)
            | Or(..)
            | Compare(..)
            | Arithmetic(..)
            | Block(_)
            | Let(..)
            | Builtin(hir::Builtin::Pick(_), _) => {
                (expr.ty.is_flat() || expr.ty == Type::Nothing)
                    && expr.children().into_iter().all(|part| self.is_plain(part))
            }
            _ => false,
        }
    }
}
