//! Arithmetic and order, by the types of the operands.

use super::Lowerer;
use super::board::{Cell, Dir};
use super::emit::{ONE, ZERO};
use super::values::{HomeId, Value};
use crate::hir::{Arithmetic, Comparison, Expr, ExprKind, MoverField, Type};
use crate::ir::Val;

/// Lists up to this length are joined while lowering, so that a loop over them can be unrolled.
const FEW_ITEMS: usize = 32;

impl Lowerer<'_> {
    pub fn arithmetic(&self, expr: &Expr, operator: Arithmetic, a: (&Value, &Type), b: (&Value, &Type)) -> Value {
        let apply = |x, y| self.checked(operator, x, y, expr.span);
        let scale = |dir: Dir, by| self.scaled(operator, dir, by, expr.span).into();
        let rows = |x, y| self.combined_rows(operator, x, y, expr.span);
        fn part<'t>((value, ty): (&Value, &'t Type), nth: usize) -> (Value, &'t Type) {
            if let Type::Tuple(parts) = ty { (value.part(nth), &parts[nth].1) } else { (value.clone(), ty) }
        }
        match (a.1, b.1) {
            (Type::Tuple(parts), _) | (_, Type::Tuple(parts)) => {
                let pairs = (0..parts.len()).map(|nth| (part(a, nth), part(b, nth)));
                Value::Tuple(pairs.map(|(a, b)| self.arithmetic(expr, operator, (&a.0, a.1), (&b.0, b.1))).collect())
            }
            (Type::Cell, Type::Cell) if let Some(offset) = self.fixed_offset(b.0.cell(), a.0.cell()) => offset.into(),
            (Type::Cell, Type::Cell) => {
                let (from, to) = (self.row_col(b.0.cell()), self.row_col(a.0.cell()));
                Dir(rows(to.0, from.0), apply(to.1, from.1)).into()
            }
            (Type::Cell, _) if operator == Arithmetic::Subtract => {
                Value::Cell(self.offset(a.0.cell(), self.reversed(b.0.dir(), expr.span), expr.span))
            }
            (Type::Cell, _) => Value::Cell(self.offset(a.0.cell(), b.0.dir(), expr.span)),
            (Type::Dir, Type::Cell) => Value::Cell(self.offset(b.0.cell(), a.0.dir(), expr.span)),
            (Type::Dir, Type::Dir) => Dir(rows(a.0.dir().0, b.0.dir().0), apply(a.0.dir().1, b.0.dir().1)).into(),
            (Type::Dir, _) => scale(a.0.dir(), b.0.scalar()),
            (_, Type::Dir) => scale(b.0.dir(), a.0.scalar()),
            (Type::Char, Type::Int) | (Type::Int, Type::Char) => {
                self.to_char(apply(a.0.scalar(), b.0.scalar()), expr.span).into()
            }
            _ if let (Value::Items(a), Value::Items(b)) = (a.0, b.0)
                && a.len() + b.len() <= FEW_ITEMS =>
            {
                Value::Items([&a[..], b].concat())
            }
            (Type::List(_) | Type::Text, _) => {
                let list = self.new_list(&expr.ty.element().unwrap_or(Type::Int), HomeId::of(expr));
                self.extend(&list, a.0);
                self.extend(&list, b.0);
                self.view(&list)
            }
            _ => apply(a.0.scalar(), b.0.scalar()).into(),
        }
    }

    /// The integers of a flat value, in a form that is the same for all values of its type and sorts as they do.
    pub fn sort_keys(&self, value: &Value, ty: &Type) -> Vec<Val> {
        match ty {
            Type::Cell => <[Val; 2]>::from(self.row_col(value.cell())).to_vec(),
            Type::Dir => vec![value.dir().0, value.dir().1],
            Type::Mover(kind) => self.rank(*kind, value.scalar()),
            Type::Tuple(parts) => {
                parts.iter().enumerate().flat_map(|(index, (_, ty))| self.sort_keys(&value.part(index), ty)).collect()
            }
            _ => vec![value.scalar()],
        }
    }

    /// Like `sort_keys` of each expression, but only for comparing with the same expressions lowered here.
    pub fn keys_of(&self, exprs: &[Expr]) -> Vec<Val> {
        let keys = |expr: &Expr| match self.expr(expr) {
            Value::Cell(Cell::On(index, _)) if self.always_on_board(expr) => vec![index],
            value => self.sort_keys(&value, &expr.ty),
        };
        exprs.iter().flat_map(keys).collect()
    }

    fn always_on_board(&self, expr: &Expr) -> bool {
        matches!(expr.kind, ExprKind::Field(_, MoverField::Pos))
    }

    pub fn compare(&self, comparison: Comparison, a: &Value, b: &Value, ty: &Type, id: HomeId) -> Val {
        let (a, b, tie) = match comparison {
            Comparison::Equal => return self.equal(a, b, ty, id),
            Comparison::NotEqual => return self.not(self.equal(a, b, ty, id)),
            Comparison::Less => (a, b, ZERO),
            Comparison::LessOrEqual => (a, b, ONE),
            Comparison::Greater => (b, a, ZERO),
            Comparison::GreaterOrEqual => (b, a, ONE),
        };
        self.comes_before(a, b, ty, tie, id)
    }
}
