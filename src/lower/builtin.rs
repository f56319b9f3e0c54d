//! The calls that cannot be written in the language itself.

use super::Lowerer;
use super::place::Place;
use super::storage::{HomeId, Layout};
use super::value::{Dir, Value, ZERO};
use crate::diagnostic::Span;
use crate::hir::{Arithmetic, Builtin, Expr, ExprKind, Extreme, Source, Type};
use crate::ir::{MAX_ELEMENTS, Op, Val};

impl Lowerer<'_> {
    pub fn builtin(&self, expr: &Expr, builtin: Builtin, arguments: &[Expr]) -> Value {
        let values = || self.operands(&arguments.iter().collect::<Vec<_>>());
        match builtin {
            Builtin::Pick(extreme) => self.pick(expr, extreme, values()),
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
                let value = self.detach(self.expr(&arguments[1]), &arguments[1].ty, HomeId::of(&arguments[1]));
                if let Place::Stored { layout: Layout::List(list), .. } = self.place(&arguments[0]) {
                    self.append(&list, &value);
                }
                Value::Nothing
            }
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
            Builtin::Route | Builtin::Goal | Builtin::GoalCost => match &values()[..] {
                [Value::Found(found), cell] => self.route(expr, found, cell.cell()),
                [Value::Found(found)] if builtin == Builtin::Goal => Value::at(found.goal),
                [Value::Found(found)] => found.goal_cost.into(),
                _ => Value::Nothing,
            },
        }
    }

    fn pick(&self, expr: &Expr, extreme: Extreme, values: Vec<Value>) -> Value {
        let better = |best: Value, value: Value| {
            if let Type::Int | Type::Char | Type::Bool = expr.ty {
                let op = if extreme == Extreme::Min { Op::Min } else { Op::Max };
                return self.binary(op, best.scalar(), value.scalar()).into();
            }
            let home = self.home(&expr.ty, HomeId::of(expr));
            let beats = self.beats(extreme, &self.sort_keys(&value, &expr.ty), &self.sort_keys(&best, &expr.ty), ZERO);
            self.branch(beats, || self.put(&home, &value), || self.put(&home, &best));
            self.fetch(&home)
        };
        values.into_iter().reduce(better).unwrap_or(Value::Nothing)
    }

    pub fn beats(&self, extreme: Extreme, keys: &[Val], best: &[Val], tie: Val) -> Val {
        if extreme == Extreme::Min { self.precedes(keys, best, tie) } else { self.precedes(best, keys, tie) }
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
                    let overflows =
                        [(Op::MulOverflows, self.get(total), Val::Const(10)), (Op::AddOverflows, tens, digit)];
                    let [product, sum] = overflows.map(|(op, a, b)| self.binary(op, a, b));
                    self.when(self.or(product, sum), || miss("does not fit a 64-bit int"));
                    self.set(total, self.binary(Op::WrappingAdd, tens, digit));
                });
                self.get(total)
            }
            _ => value.scalar(),
        }
    }

    /// A heading after a turn, which is a compass dir as seen when facing up.
    pub fn turned(&self, dir: Dir, turn: Dir, span: Span) -> Dir {
        let valid = self.and(self.is_short(turn), self.ne(self.or(turn.0, turn.1), 0));
        let message = "dir({}, {}) is not a turn: a turn is one of the eight compass dirs";
        self.fail_if(self.not(valid), span, message, &[turn.0, turn.1]);
        let (forward, right) = (self.within(self.sub(0, turn.0), -1, 1), self.within(turn.1, -1, 1));
        let (row, col) = (self.new_var(), self.new_var());
        let eighth = || {
            let message = "dir({}, {}) cannot make an eighth of a turn: it is not one of the compass dirs";
            self.fail_if(self.not(self.is_short(dir)), span, message, &[dir.0, dir.1]);
            let sign = |value| self.max(self.min(value, 1), -1);
            self.set(row, sign(self.add(self.mul(dir.0, forward), self.mul(dir.1, right))));
            self.set(col, sign(self.sub(self.mul(dir.1, forward), self.mul(dir.0, right))));
        };
        let quarters = || {
            let back = self.reversed(dir, span);
            let pick = |ahead, behind, rightward, leftward| {
                let sideways = self.select(self.lt(0, right), rightward, leftward);
                self.select(self.eq(forward, 0), sideways, self.select(self.lt(0, forward), ahead, behind))
            };
            self.set(row, pick(dir.0, back.0, dir.1, back.1));
            self.set(col, pick(dir.1, back.1, back.0, dir.0));
        };
        self.branch(self.and(self.ne(forward, 0), self.ne(right, 0)), eighth, quarters);
        Dir(self.get(row), self.get(col))
    }

    fn pop(&self, expr: &Expr, place: &Expr) -> Value {
        let Place::Stored { layout: Layout::List(list), owner, .. } = self.place(place) else { return Value::Nothing };
        self.miss_if(self.eq(list.used, list.first), expr, "there is nothing to pop: the list is empty", &[]);
        let last = self.within(self.sub(list.used, 1), 0, MAX_ELEMENTS);
        self.set(list.used, last);
        let value = self.detach(self.read(&list.items, last, owner), &expr.ty, HomeId::of(expr));
        self.release_inner_lists(&list.items, last);
        value
    }

    /// Gives back the room of the lists inside the elements from `last` on, so that a stack of lists does not grow for ever.
    pub fn release_inner_lists(&self, items: &Layout, last: Val) {
        for inner in items.lists() {
            let Some((starts, _)) = inner.runs else { continue };
            let start = self.load(starts, last);
            self.when(self.lt(start, inner.used), || self.release_inner_lists(&inner.items, start));
            self.set(inner.used, start);
        }
    }

    /// SplitMix64. The sequence for a seed is part of what a rule file means, so it must never change.
    fn random_bits(&self) -> Val {
        let spread = |value, by| self.binary(Op::Xor, value, self.unsigned_shift(value, by));
        let state = self.binary(Op::WrappingAdd, self.random, 0x9E37_79B9_7F4A_7C15_u64 as i64);
        self.set(self.random, state);
        let mixed = self.binary(Op::WrappingMul, spread(state, 30), 0xBF58_476D_1CE4_E5B9_u64 as i64);
        let mixed = self.binary(Op::WrappingMul, spread(mixed, 27), 0x94D0_49BB_1331_11EB_u64 as i64);
        spread(mixed, 31)
    }

    fn unsigned_shift(&self, value: Val, by: i64) -> Val {
        self.and(self.shr(value, by), (u64::MAX >> by) as i64)
    }

    fn random_below(&self, bound: Val) -> Val {
        self.binary(Op::UnsignedMod, self.unsigned_shift(self.random_bits(), 1), bound)
    }

    /// `random(a..b)`, without a list of the range.
    pub fn random_between(&self, expr: &Expr, low: Val, high: Val) -> Val {
        self.miss_if(self.lt(high, low), expr, "there is nothing to pick at random", &[]);
        let span = self.binary(Op::WrappingAdd, high, self.binary(Op::WrappingMul, low, -1));
        // Half of all numbers or more are in a range too long to count, so drawing until one is soon ends.
        let by_trying = || {
            let drawn = self.new_var();
            self.forever(|done| {
                self.set(drawn, self.random_bits());
                self.leave_if(self.between(self.get(drawn), low, high), done);
            });
            self.get(drawn)
        };
        let by_counting = || self.add(low, self.random_below(self.within(self.add(span, 1), 1, i64::MAX)));
        self.within(self.choose(self.below(span, i64::MAX), by_counting, by_trying), low, high)
    }

    pub fn range_length(&self, low: Val, high: Val, span: Span) -> Val {
        self.checked(Arithmetic::Add, self.checked(Arithmetic::Subtract, high, low, span), Val::Const(1), span)
    }
}
