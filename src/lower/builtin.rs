//! The calls that cannot be written in the language itself.

use super::Lowerer;
use super::emit::ZERO;
use super::values::{HomeId, Layout, Place, Value};
use crate::hir::{Builtin, Expr, ExprKind, Extreme, Source, Type};
use crate::ir::{MAX_ELEMENTS, Op, Val};

impl Lowerer<'_> {
    pub fn builtin(&self, expr: &Expr, builtin: Builtin, arguments: &[Expr]) -> Value {
        let values = || self.operands(arguments);
        match builtin {
            Builtin::Pick(extreme) => {
                let values = values();
                let winner = self.min_or_max(expr, extreme, values.clone());
                self.note_lags(expr, &winner, &values);
                winner
            }
            Builtin::ToInt => self.to_int(expr, &values()[0], &arguments[0].ty).into(),
            Builtin::Code => values().swap_remove(0),
            Builtin::Retype if arguments[0].ty == Type::Reached => self.collect(&arguments[0]),
            Builtin::Retype => values().swap_remove(0),
            Builtin::ToChar => self.to_char(values()[0].scalar(), expr.span).into(),
            Builtin::Turned => {
                let values = values();
                self.turned(values[0].dir(), values[1].dir(), expr.span).into()
            }
            Builtin::Append => {
                let value = self.apart_from(&arguments[0], &arguments[1]);
                match &self.place_to_add_to(&arguments[0]) {
                    set if arguments[0].ty.is_set() => self.add_to_set(set, &value),
                    list @ Place::Stored { layout: layout @ (Layout::List(_) | Layout::Roomy(_)), at, .. }
                        if self.has_room(list) =>
                    {
                        self.append_at(layout, *at, &value)
                    }
                    _ => {}
                }
                Value::Nothing
            }
            Builtin::Extend => (self.join_on(&arguments[0], &arguments[1]), Value::Nothing).1,
            Builtin::Discard => (self.remove_key(&arguments[0], &arguments[1]), Value::Nothing).1,
            Builtin::Board(call) => self.board_call(expr, call, arguments),
            Builtin::Lanes if self.shape().is_layered => self.lanes_of_layers(expr, values()[0].dir()),
            Builtin::Lanes => self.lanes(values()[0].dir()),
            Builtin::TileCorners => self.tile_corners(expr, values()[0].scalar()),
            Builtin::TryGravity => self.try_gravity(&values()).into(),
            Builtin::TryRotate => self.try_rotate(&values()).into(),
            Builtin::Pop => self.pop(expr, &arguments[0]),
            Builtin::Random => {
                if let ExprKind::Source(Source::Range, ends) = &arguments[0].kind {
                    return self.random_between(expr, self.scalar(&ends[0]), self.scalar(&ends[1])).into();
                }
                let list = self.collect(&arguments[0]);
                self.miss_if(self.eq(list.len(), 0), expr, "there is nothing to pick at random", &[]);
                self.element(&list, self.random_below(list.len()), &expr.ty, HomeId::of(expr))
            }
            Builtin::OfSearch(call) => self.search_call(expr, call, &values()),
        }
    }

    fn min_or_max(&self, expr: &Expr, extreme: Extreme, values: Vec<Value>) -> Value {
        let better = |best: Value, value: Value| {
            if let Type::Int | Type::Char | Type::Bool = expr.ty {
                let op = if extreme == Extreme::Min { Op::Min } else { Op::Max };
                return self.binary(op, best.scalar(), value.scalar()).into();
            }
            let home = self.home(&expr.ty, HomeId::of(expr));
            let (low, high) = if extreme == Extreme::Min { (&value, &best) } else { (&best, &value) };
            let beats = self.comes_before(low, high, &expr.ty, ZERO, HomeId::of(expr));
            self.branch(beats, || self.put(&home, &value), || self.put(&home, &best));
            self.fetch(&home)
        };
        values.into_iter().reduce(better).unwrap_or(Value::Nothing)
    }

    fn to_int(&self, expr: &Expr, value: &Value, ty: &Type) -> Val {
        let miss = |problem: &str| {
            self.miss(expr, || {
                self.capture_text(value, ty);
                (format!("`{{text}}` {problem}"), Vec::new())
            });
        };
        let not_a_number = || miss("is not a number");
        let digit = |ch: Val| {
            let digit = self.sub(ch, '0' as i64);
            self.when(self.not(self.below(digit, 10)), not_a_number);
            digit
        };
        match ty {
            Type::Char => digit(value.scalar()),
            Type::Text => {
                let text = self.in_buffers(value, &Type::Char, HomeId::of(expr));
                self.when(self.eq(text.len, 0), not_a_number);
                let first = self.item(&text, 0).scalar();
                let negative = self.eq(first, '-' as i64);
                let signed = self.or(negative, self.eq(first, '+' as i64));
                self.when(self.eq(text.len, signed), not_a_number);
                let total = self.var(0);
                self.count_up(signed, text.len, |index| {
                    let digit = self.mul(digit(self.item(&text, index).scalar()), self.select(negative, -1, 1));
                    let tens = self.binary(Op::WrappingMul, self.get(total), 10);
                    let product = self.binary(Op::MulOverflows, total, 10);
                    let sum = self.binary(Op::AddOverflows, tens, digit);
                    self.when(self.or(product, sum), || miss("does not fit a 64-bit int"));
                    self.set(total, self.binary(Op::WrappingAdd, tens, digit));
                });
                self.get(total)
            }
            _ => value.scalar(),
        }
    }

    pub fn pop(&self, expr: &Expr, place: &Expr) -> Value {
        let place = self.place(place);
        let (Place::Stored { layout, at, .. }, Value::List(view), true) =
            (&place, self.read_place(&place), self.has_room(&place))
        else {
            return Value::Nothing;
        };
        self.miss_if(self.eq(view.len, 0), expr, "there is nothing to pop: the list is empty", &[]);
        let Layout::List(list) = layout else {
            let rest = self.resize(layout, *at, self.sub(view.len, 1));
            return self.detach(self.item(&view, rest.len), &expr.ty, HomeId::of(expr));
        };
        let last = self.within(self.sub(list.used, 1), 0, MAX_ELEMENTS);
        self.set(list.used, last);
        let value = self.detach(self.read(&list.items, last, view.owner), &expr.ty, HomeId::of(expr));
        self.release_inner_lists(&list.items, last);
        value
    }
}
