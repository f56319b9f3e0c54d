//! Arithmetic with its checks, and comparison.

use super::Lowerer;
use super::storage::HomeId;
use super::value::{Cell, Dir, ONE, Value, ZERO};
use crate::diagnostic::Span;
use crate::hir::{Arithmetic, Comparison, Expr, Type};
use crate::internals::Shortcut;
use crate::ir::{Op, Val};

impl Lowerer<'_> {
    pub fn checked(&self, operator: Arithmetic, a: Val, b: Val, span: Span) -> Val {
        let (op, overflows, sign) = match operator {
            Arithmetic::Add => (Op::Add, Op::AddOverflows, '+'),
            Arithmetic::Subtract => (Op::Sub, Op::SubOverflows, '-'),
            Arithmetic::Multiply => (Op::Mul, Op::MulOverflows, '*'),
            Arithmetic::Divide => {
                self.fail_if(self.eq(b, 0), span, "{} / 0 divides by zero", &[a]);
                let overflows = self.and(self.eq(a, i64::MIN), self.eq(b, -1));
                self.fail_if(overflows, span, "{} / {} overflows a 64-bit int", &[a, b]);
                return self.div(a, b);
            }
            Arithmetic::Remainder => {
                self.fail_if(self.eq(b, 0), span, "{} % 0 divides by zero", &[a]);
                // The processor's remainder traps on the least int over -1; over 1 it is the same 0.
                return self.modulo(a, self.select(self.eq(b, -1), 1, b));
            }
        };
        self.when(self.binary(overflows, a, b), || {
            self.fail(span, &format!("{{}} {sign} {{}} overflows a 64-bit int"), &[a, b]);
        });
        self.binary(op, a, b)
    }

    pub fn negated(&self, value: Val, span: Span) -> Val {
        self.fail_if(self.eq(value, i64::MIN), span, "-({}) overflows a 64-bit int", &[value]);
        self.sub(0, value)
    }

    pub fn reversed(&self, dir: Dir, span: Span) -> Dir {
        Dir(self.negated(dir.0, span), self.negated(dir.1, span))
    }

    pub fn arithmetic(&self, expr: &Expr, operator: Arithmetic, a: (&Value, &Type), b: (&Value, &Type)) -> Value {
        let apply = |x, y| self.checked(operator, x, y, expr.span);
        let scale = |dir: Dir, by| Dir(apply(dir.0, by), apply(dir.1, by)).into();
        match (a.1, b.1) {
            (Type::Cell, Type::Cell) => {
                let (from, to) = (self.row_col(b.0.cell()), self.row_col(a.0.cell()));
                Dir(apply(to.0, from.0), apply(to.1, from.1)).into()
            }
            (Type::Cell, _) if operator == Arithmetic::Subtract => {
                Value::Cell(self.offset(a.0.cell(), self.reversed(b.0.dir(), expr.span), expr.span))
            }
            (Type::Cell, _) => Value::Cell(self.offset(a.0.cell(), b.0.dir(), expr.span)),
            (Type::Dir, Type::Cell) => Value::Cell(self.offset(b.0.cell(), a.0.dir(), expr.span)),
            (Type::Dir, Type::Dir) => Dir(apply(a.0.dir().0, b.0.dir().0), apply(a.0.dir().1, b.0.dir().1)).into(),
            (Type::Dir, _) => scale(a.0.dir(), b.0.scalar()),
            (_, Type::Dir) => scale(b.0.dir(), a.0.scalar()),
            (Type::Char, Type::Int) | (Type::Int, Type::Char) => {
                self.to_char(apply(a.0.scalar(), b.0.scalar()), expr.span).into()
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

    pub fn to_char(&self, code: Val, span: Span) -> Val {
        let message = "no character has the code {}";
        self.fail_if(self.not(self.below(code, char::MAX as i64 + 1)), span, message, &[code]);
        self.fail_if(self.between(code, 0xD800, 0xDFFF), span, message, &[code]);
        code
    }

    pub fn offset(&self, cell: Cell, dir: Dir, span: Span) -> Cell {
        if let Some(index) = self.on_board(cell) {
            // A step is added up only when it is used, so an overflow has to be ruled out now.
            if !self.program.wraps {
                let huge = |part| self.lt(i64::MAX / 2, part);
                self.when(self.or(huge(dir.0), huge(dir.1)), || _ = self.loose_offset(cell, dir, span));
            }
            return Cell::Step(index, dir);
        }
        self.loose_offset(cell, dir, span)
    }

    fn loose_offset(&self, cell: Cell, dir: Dir, span: Span) -> Cell {
        let (row, col) = self.row_col(cell);
        Cell::Loose(self.checked(Arithmetic::Add, row, dir.0, span), self.checked(Arithmetic::Add, col, dir.1, span))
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

    /// One heading is often compared with several constants, and a short one is then worth making one number.
    fn same_dir(&self, a: Dir, b: Dir) -> Val {
        let by_parts = self.and(self.eq(a.0, b.0), self.eq(a.1, b.1));
        if [a, b].iter().all(|&dir| self.is_short(dir) != ONE) || !self.takes(Shortcut::ShortHeadings) {
            return by_parts;
        }
        let code = |dir: Dir| self.add(self.mul(dir.0, 4), dir.1);
        self.select(self.and(self.is_surely_short(a), self.is_surely_short(b)), self.eq(code(a), code(b)), by_parts)
    }

    fn always_on_board(&self, expr: &Expr) -> bool {
        matches!(expr.kind, crate::hir::ExprKind::Field(_, crate::hir::MoverField::Pos))
    }

    /// Whether `a` comes before `b`; `tie` if they are equal.
    pub fn precedes(&self, a: &[Val], b: &[Val], tie: Val) -> Val {
        a.iter().zip(b).rfold(tie, |later, (&a, &b)| match later {
            ZERO => self.lt(a, b),
            ONE => self.le(a, b),
            _ => self.or(self.lt(a, b), self.and(self.eq(a, b), later)),
        })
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
        let Some(element) = ty.element() else {
            return self.precedes(&self.sort_keys(a, ty), &self.sort_keys(b, ty), tie);
        };
        let result = self.var(self.precedes(&[a.len()], &[b.len()], tie));
        self.first_difference(a, b, &element, id, |a, b| {
            self.set(result, self.compare(Comparison::Less, a, b, &element, id));
        });
        self.get(result)
    }

    fn first_difference(&self, a: &Value, b: &Value, element: &Type, id: HomeId, found: impl FnOnce(&Value, &Value)) {
        let (a, b) = (self.in_buffers(a, element, id), self.in_buffers(b, element, id));
        self.block(|done| {
            self.count_up(0, self.min(a.len, b.len), |index| {
                let (a, b) = (self.item(&a, index), self.item(&b, index));
                self.when(self.not(self.equal(&a, &b, element, id)), || {
                    found(&a, &b);
                    self.leave(done);
                });
            });
        });
    }

    pub fn equal(&self, a: &Value, b: &Value, ty: &Type, id: HomeId) -> Val {
        let all = |tests: &mut dyn Iterator<Item = Val>| tests.reduce(|all, test| self.and(all, test)).unwrap_or(ONE);
        match (ty, a, b) {
            (Type::Cell, ..) => match (a.cell(), b.cell()) {
                (a, b) if self.program.wraps => self.eq(self.locate(a, || {}), self.locate(b, || {})),
                (Cell::On(index, _), other) | (other, Cell::On(index, _)) => {
                    let (off, other) = self.probe(other);
                    self.and(self.not(off), self.eq(index, other))
                }
                _ => all(&mut self.sort_keys(a, ty).into_iter().zip(self.sort_keys(b, ty)).map(|(a, b)| self.eq(a, b))),
            },
            (Type::Dir, ..) => self.same_dir(a.dir(), b.dir()),
            (Type::Tuple(parts), ..) => all(&mut parts
                .iter()
                .enumerate()
                .map(|(index, (_, ty))| self.equal(&a.part(index), &b.part(index), ty, id))),
            (Type::Grid(element), Value::Grid(a, _), Value::Grid(b, _)) => {
                let same = self.var(1);
                self.block(|done| {
                    self.each_cell(|index, _| {
                        self.set(same, self.equal(&self.read(a, index, None), &self.read(b, index, None), element, id));
                        self.leave_if(self.not(same), done);
                    });
                });
                self.get(same)
            }
            (Type::List(_) | Type::Text, ..) => {
                let same = self.var(self.eq(a.len(), b.len()));
                let element = ty.element().unwrap_or(Type::Int);
                self.when(same, || self.first_difference(a, b, &element, id, |_, _| self.set(same, 0)));
                self.get(same)
            }
            _ => self.eq(a.scalar(), b.scalar()),
        }
    }
}
