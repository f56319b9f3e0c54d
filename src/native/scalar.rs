//! Expressions and memory accesses, one value at a time.

use cranelift_codegen::ir::condcodes::{CondCode, IntCC};
use cranelift_codegen::ir::{InstBuilder, MemFlagsData, Type, Value, types};

use super::translate::Translator;
use crate::ints::Width;
use crate::ir::{Buf, Expr, Op, Val};

/// How a register's value is held. The lazy forms become part of the instruction that uses them.
#[derive(Clone, Copy)]
pub(super) enum Held {
    Int(Value),
    /// A byte that is 0 or 1.
    Flag(Value),
    Compare(IntCC, Val, Val),
    /// Whether a value is, or with `false` is not, between two constants.
    Between(Val, i64, i64, bool),
    /// Both of two tests hold, or with `false` not both.
    Both(Val, Val, bool),
    /// A sum with a constant: the sum itself unless it is left for later, the other term, and the constant.
    Offset(Option<Value>, Value, i64),
}

pub(super) fn condition(op: Op) -> IntCC {
    match op {
        Op::Eq => IntCC::Equal,
        Op::Ne => IntCC::NotEqual,
        Op::Lt => IntCC::SignedLessThan,
        Op::Le => IntCC::SignedLessThanOrEqual,
        _ => IntCC::UnsignedLessThan,
    }
}

impl Translator<'_, '_> {
    pub fn held(&self, value: Val) -> Option<Held> {
        if let Val::Reg(reg) = value
            && self.foreign(reg).is_none()
        {
            self.regs[reg.0]
        } else {
            None
        }
    }

    pub fn int(&mut self, value: Val) -> Value {
        match (value, self.held(value)) {
            (Val::Const(constant), _) => self.builder.ins().iconst(types::I64, constant),
            (Val::Reg(reg), None) if let Some(word) = self.foreign(reg) => self.table_word(word),
            (_, Some(Held::Int(int) | Held::Offset(Some(int), ..))) => int,
            (_, Some(Held::Offset(None, term, constant))) => self.builder.ins().iadd_imm_s(term, constant),
            _ => {
                let flag = self.flag(value);
                self.builder.ins().uextend(types::I64, flag)
            }
        }
    }

    /// A value that is only tested for being other than zero.
    pub fn flag(&mut self, value: Val) -> Value {
        match (value, self.held(value)) {
            (Val::Const(_), _) | (_, Some(Held::Offset(..))) => self.int(value),
            (_, Some(Held::Compare(condition, a, b))) => {
                let (a, b) = (self.int(a), self.int(b));
                self.builder.ins().icmp(condition, a, b)
            }
            (_, Some(Held::Between(value, low, high, is_inside))) => {
                let value = self.int(value);
                let above_low = self.builder.ins().iadd_imm_s(value, low.wrapping_neg());
                let condition = if is_inside { IntCC::UnsignedLessThanOrEqual } else { IntCC::UnsignedGreaterThan };
                self.builder.ins().icmp_imm_s(condition, above_low, high.wrapping_sub(low))
            }
            (_, Some(Held::Both(a, b, holds))) => {
                let (a, b) = (self.flag(a), self.flag(b));
                let both = self.builder.ins().band(a, b);
                if holds { both } else { self.builder.ins().bxor_imm_u(both, 1) }
            }
            (_, Some(Held::Flag(held) | Held::Int(held))) => held,
            (Val::Reg(reg), None) if self.foreign(reg).is_some() => self.int(value),
            (_, None) => unreachable!("{value} is assigned before it is used"),
        }
    }

    pub fn is_flag(&self, value: Val) -> bool {
        matches!(self.held(value), Some(Held::Flag(_) | Held::Compare(..) | Held::Between(..) | Held::Both(..)))
    }

    pub fn expr(&mut self, expr: Expr) -> Held {
        Held::Int(match expr {
            Expr::Get(var) => {
                let variable = self.variable(var);
                self.builder.use_var(variable)
            }
            Expr::Binary(op, a, b) => return self.binary(op, a, b),
            Expr::Select(test, a, b) => {
                let (a, b, test) = (self.int(a), self.int(b), self.flag(test));
                self.builder.ins().select(test, a, b)
            }
            Expr::Load(buf, index) => {
                let address = self.address(buf, index);
                self.load_at(buf, address)
            }
            Expr::Within(value, ..) => self.int(value),
        })
    }

    pub fn load_at(&mut self, buf: Buf, (address, offset): (Value, i32)) -> Value {
        let (ins, flags) = (self.builder.ins(), MemFlagsData::trusted());
        match self.program.buffers[buf.0].width {
            Width::One => ins.sload8(types::I64, flags, address, offset),
            Width::Two => ins.sload16(types::I64, flags, address, offset),
            Width::Four => ins.sload32(flags, address, offset),
            Width::Eight => ins.load(types::I64, flags, address, offset),
        }
    }

    pub fn store(&mut self, buf: Buf, index: Val, value: Val) {
        let width = self.program.buffers[buf.0].width;
        if let (Val::Const(constant), Some(ty)) = (value, Type::int_with_byte_size(width.bytes() as u16)) {
            // At the element's own width, the constant becomes a part of the instruction.
            let bits = constant & (u64::MAX >> (64 - ty.bits())) as i64;
            let (value, (address, offset)) = (self.builder.ins().iconst(ty, bits), self.address(buf, index));
            self.builder.ins().store(MemFlagsData::trusted(), value, address, offset);
            return;
        }
        let (value, (address, offset)) = (self.int(value), self.address(buf, index));
        let (ins, flags) = (self.builder.ins(), MemFlagsData::trusted());
        match self.program.buffers[buf.0].width {
            Width::One => ins.istore8(flags, value, address, offset),
            Width::Two => ins.istore16(flags, value, address, offset),
            Width::Four => ins.istore32(flags, value, address, offset),
            Width::Eight => ins.store(flags, value, address, offset),
        };
    }

    fn binary(&mut self, op: Op, a: Val, b: Val) -> Held {
        use IntCC::SignedLessThanOrEqual as AtMost;
        if let (Op::Add, Some(held), Val::Const(0)) = (op, self.held(a), b) {
            return held;
        }
        let is_negation = op == Op::Eq && b == Val::Const(0);
        match (self.held(a), self.held(b)) {
            (Some(Held::Between(value, low, high, is_inside)), _) if is_negation => {
                return Held::Between(value, low, high, !is_inside);
            }
            (Some(Held::Both(first, second, holds)), _) if is_negation => return Held::Both(first, second, !holds),
            (Some(Held::Compare(condition, x, y)), _) if is_negation => {
                return Held::Compare(condition.complement(), x, y);
            }
            _ if op.compares() => return Held::Compare(condition(op), a, b),
            (
                Some(Held::Compare(AtMost, Val::Const(low), value)),
                Some(Held::Compare(AtMost, same, Val::Const(high))),
            ) if op == Op::And && value == same && low <= high => {
                return Held::Between(value, low, high, true);
            }
            // Only comparisons are left for later, so that no use has much to work out again.
            (Some(Held::Compare(..)), Some(Held::Compare(..))) if op == Op::And => return Held::Both(a, b, true),
            _ => {}
        }
        if matches!(op, Op::And | Op::Or) && self.is_flag(a) && self.is_flag(b) {
            let (a, b) = (self.flag(a), self.flag(b));
            return Held::Flag(if op == Op::And {
                self.builder.ins().band(a, b)
            } else {
                self.builder.ins().bor(a, b)
            });
        }
        if let Some((_, result)) = self.last_checked.take().filter(|(checked, _)| *checked == Expr::Binary(op, a, b)) {
            return Held::Int(result);
        }
        let (x, y) = (self.int(a), self.int(b));
        let ins = self.builder.ins();
        Held::Int(match (op, b) {
            (Op::Add, Val::Const(constant)) => return Held::Offset(Some(ins.iadd(x, y)), x, constant),
            (Op::Add | Op::WrappingAdd, _) => ins.iadd(x, y),
            (Op::Sub, _) => ins.isub(x, y),
            (Op::Mul | Op::WrappingMul, Val::Const(factor)) if factor > 0 && factor.count_ones() == 1 => {
                ins.ishl_imm_u(x, i64::from(factor.ilog2()))
            }
            // One instruction shifts and adds.
            (Op::Mul | Op::WrappingMul, Val::Const(factor @ (3 | 5 | 9))) => {
                let shifted = ins.ishl_imm_u(x, i64::from(factor.ilog2()));
                self.builder.ins().iadd(x, shifted)
            }
            (Op::Mul | Op::WrappingMul, _) => ins.imul(x, y),
            (Op::MulFraction, _) => {
                let product = ins.imul(x, y);
                let rounded = self.builder.ins().iadd_imm_s(product, 1 << 14);
                self.builder.ins().sshr_imm_u(rounded, 15)
            }
            (Op::AddOverflows | Op::SubOverflows | Op::MulOverflows, _) => {
                let (plain, (result, flag)) = match op {
                    Op::AddOverflows => (Op::Add, ins.sadd_overflow(x, y)),
                    Op::SubOverflows => (Op::Sub, ins.ssub_overflow(x, y)),
                    _ => (Op::Mul, ins.smul_overflow(x, y)),
                };
                self.last_checked = Some((Expr::Binary(plain, a, b), result));
                return Held::Flag(flag);
            }
            (Op::Surely | Op::Provably, _) => ins.iconst(types::I64, 0),
            (_, Val::Const(divisor @ 3..)) if op.divides() && divisor.count_ones() > 1 => {
                self.divided_by_product(op, x, divisor)
            }
            (Op::UnsignedDiv, _) => ins.udiv(x, y),
            (Op::UnsignedMod, _) => ins.urem(x, y),
            (Op::Div | Op::Mod, _) => self.floored(op, x, y),
            (Op::And, _) => ins.band(x, y),
            (Op::Or, _) => ins.bor(x, y),
            (Op::Xor, _) => ins.bxor(x, y),
            (Op::Shl, _) => ins.ishl(x, y),
            (Op::Shr, _) => ins.sshr(x, y),
            (Op::Min, _) => ins.smin(x, y),
            (Op::Max, _) => ins.smax(x, y),
            (Op::Eq | Op::Ne | Op::Lt | Op::Le | Op::Below, _) => unreachable!("comparisons are held lazily"),
        })
    }

    /// Takes the high half of a product with the divisor's reciprocal, which is exact for 63 bits. The floor of a
    /// negative quotient is the complement of that of the dividend's complement.
    fn divided_by_product(&mut self, op: Op, dividend: Value, divisor: i64) -> Value {
        let shift = divisor.ilog2();
        let reciprocal = (1_u128 << (64 + shift)).div_ceil(divisor as u128) as i64;
        let sign = matches!(op, Op::Div | Op::Mod).then(|| self.builder.ins().sshr_imm_u(dividend, 63));
        let flipped = |this: &mut Self, value| sign.map_or(value, |sign| this.builder.ins().bxor(value, sign));
        let (magnitude, reciprocal) = (flipped(self, dividend), self.int(Val::Const(reciprocal)));
        let high = self.builder.ins().umulhi(magnitude, reciprocal);
        let quotient = self.builder.ins().ushr_imm_u(high, i64::from(shift));
        let quotient = flipped(self, quotient);
        if matches!(op, Op::Div | Op::UnsignedDiv) {
            return quotient;
        }
        let divisor = self.int(Val::Const(divisor));
        let product = self.builder.ins().imul(quotient, divisor);
        self.builder.ins().isub(dividend, product)
    }

    fn floored(&mut self, op: Op, dividend: Value, divisor: Value) -> Value {
        let quotient = self.builder.ins().sdiv(dividend, divisor);
        let product = self.builder.ins().imul(quotient, divisor);
        let remainder = self.builder.ins().isub(dividend, product);
        // All ones if the quotient was rounded up, which it was if the remainder and the divisor differ in sign.
        let signs = self.builder.ins().bxor(remainder, divisor);
        let differs = self.builder.ins().sshr_imm_u(signs, 63);
        let rounded_up = self.builder.ins().select(remainder, differs, remainder);
        if op == Op::Div {
            return self.builder.ins().iadd(quotient, rounded_up);
        }
        let correction = self.builder.ins().band(divisor, rounded_up);
        self.builder.ins().iadd(remainder, correction)
    }
}
