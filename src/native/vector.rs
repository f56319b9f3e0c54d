//! Expressions and memory accesses, in vector lanes.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{Endianness, InstBuilder, MemFlagsData, Type, Value, types};
use rustc_hash::FxHashMap;

use super::scalar::condition;
use super::translate::Translator;
use crate::ints::Width;
use crate::ir::{self, Buf, Expr, For, Op, Spread, Stmt, Val};

#[derive(Clone, Copy)]
enum Lanes {
    Ints(Value),
    /// All ones in a lane that holds 1, and zeros in one that holds 0.
    Mask(Value),
    /// The same with the meaning reversed, which saves inverting it.
    InverseMask(Value),
}

pub(super) struct VectorBody {
    width: Width,
    ty: Type,
    spreads: FxHashMap<Val, Spread>,
    /// All but what rises with the counter, which is mostly wanted as an index.
    values: FxHashMap<Val, Lanes>,
}

impl VectorBody {
    fn spread(&self, value: Val) -> Spread {
        self.spreads.get(&value).copied().unwrap_or(Spread::Fixed)
    }
}

pub(super) fn vector_type(width: Width) -> Type {
    match width {
        Width::One => types::I8X16,
        Width::Two => types::I16X8,
        Width::Four => types::I32X4,
        Width::Eight => types::I64X2,
    }
}

pub(super) fn unaligned() -> MemFlagsData {
    MemFlagsData::new().with_notrap()
}

impl Translator<'_, '_> {
    pub fn work_out_fixed(&mut self, each: &For, plan: &ir::Lanes) -> VectorBody {
        let mut body = VectorBody {
            width: plan.width,
            ty: vector_type(plan.width),
            spreads: FxHashMap::from_iter([(Val::Reg(each.counter), Spread::Rising)]),
            values: FxHashMap::default(),
        };
        let mut operands = vec![Val::Const(0), Val::Const(1), plan.gate, plan.doubt];
        operands.extend(plan.stores.iter().map(|store| store.2).chain(plan.tallies.iter().map(|tally| tally.1)));
        for &(reg, expr) in &plan.steps {
            let spread = Spread::of(expr, |value| body.spread(value));
            body.spreads.insert(Val::Reg(reg), spread);
            match spread {
                Spread::Fixed => self.regs[reg.0] = Some(self.expr(expr)),
                Spread::Rising => {}
                Spread::Any => Stmt::Let(reg, expr).operands(|operand| operands.push(operand)),
            }
            if let Expr::Select(_, Val::Const(a), Val::Const(b)) = expr {
                operands.push(Val::Const(a ^ b));
            }
        }
        for operand in operands {
            if body.spread(operand) == Spread::Fixed && !body.values.contains_key(&operand) {
                let lanes = self.splat(operand, &body);
                let lanes = if self.is_flag(operand) {
                    Lanes::Mask(self.builder.ins().ineg(lanes))
                } else {
                    Lanes::Ints(lanes)
                };
                body.values.insert(operand, lanes);
            }
        }
        body
    }

    fn vector_constant(&mut self, body: &VectorBody, in_lane: impl Fn(usize) -> i64) -> Value {
        let lanes = 0..ir::Lanes::count(body.width) as usize;
        let bytes: Vec<_> =
            lanes.flat_map(|lane| in_lane(lane).to_le_bytes().into_iter().take(body.width.bytes())).collect();
        let constant = self.builder.func.dfg.constants.insert(bytes.into());
        self.builder.ins().vconst(body.ty, constant)
    }

    fn splat(&mut self, value: Val, body: &VectorBody) -> Value {
        if let Val::Const(constant) = value {
            return self.vector_constant(body, |_| constant);
        }
        let wide = self.int(value);
        let lane = self.builder.ins().ireduce(body.ty.lane_type(), wide);
        self.builder.ins().splat(body.ty, lane)
    }

    pub fn vector_steps(&mut self, steps: &[(ir::Reg, Expr)], body: &mut VectorBody) {
        for &(reg, expr) in steps {
            match body.spread(Val::Reg(reg)) {
                Spread::Fixed => {}
                Spread::Rising => self.regs[reg.0] = Some(self.expr(expr)),
                Spread::Any => {
                    let lanes = self.vector_expr(expr, body);
                    body.values.insert(Val::Reg(reg), lanes);
                }
            }
        }
    }

    fn lanes(&mut self, value: Val, body: &VectorBody) -> Lanes {
        body.values.get(&value).copied().unwrap_or_else(|| {
            let (first, rise) = (self.splat(value, body), self.vector_constant(body, |lane| lane as i64));
            Lanes::Ints(self.builder.ins().iadd(first, rise))
        })
    }

    fn ints(&mut self, value: Val, body: &VectorBody) -> Value {
        match self.lanes(value, body) {
            Lanes::Ints(ints) => ints,
            Lanes::Mask(mask) => self.builder.ins().ineg(mask),
            Lanes::InverseMask(mask) => {
                let ones = self.ints(Val::Const(1), body);
                self.builder.ins().iadd(mask, ones)
            }
        }
    }

    pub fn mask(&mut self, value: Val, body: &VectorBody) -> Value {
        match self.lanes(value, body) {
            Lanes::Mask(mask) => mask,
            Lanes::InverseMask(mask) => self.builder.ins().bnot(mask),
            Lanes::Ints(ints) => {
                let ones = self.ints(Val::Const(1), body);
                self.builder.ins().icmp(IntCC::Equal, ints, ones)
            }
        }
    }

    pub fn four_taken(&mut self, buf: Buf, first: Val) -> Value {
        let (spreads, values) = Default::default();
        let (body, address) =
            (VectorBody { width: Width::Four, ty: types::I32X4, spreads, values }, self.address(buf, first));
        let (held, zeros) = (self.vector_load(buf, address, &body), self.vector_constant(&body, |_| 0));
        let free = self.builder.ins().icmp(IntCC::Equal, held, zeros);
        let bits = self.builder.ins().vhigh_bits(types::I32, free);
        let bits = self.builder.ins().uextend(types::I64, bits);
        self.builder.ins().bxor_imm_u(bits, 15)
    }

    /// The sum of all the lanes.
    pub fn total(&mut self, value: Val, body: &VectorBody) -> Value {
        let Lanes::Ints(mut sums) = self.lanes(value, body) else {
            let mask = self.mask(value, body);
            let bits = self.builder.ins().vhigh_bits(types::I32, mask);
            let ones = self.builder.ins().popcnt(bits);
            return self.builder.ins().uextend(types::I64, ones);
        };
        while self.builder.func.dfg.value_type(sums) != types::I64X2 {
            let (low, high) = (self.builder.ins().swiden_low(sums), self.builder.ins().swiden_high(sums));
            sums = self.builder.ins().iadd(low, high);
        }
        let [first, second] = [0, 1].map(|lane| self.builder.ins().extractlane(sums, lane));
        self.builder.ins().iadd(first, second)
    }

    fn vector_expr(&mut self, expr: Expr, body: &VectorBody) -> Lanes {
        Lanes::Ints(match expr {
            Expr::Load(buf, index) if body.spread(index) != Spread::Rising => self.gather(buf, index, body),
            Expr::Load(buf, index) => {
                let address = self.address(buf, index);
                self.vector_load(buf, address, body)
            }
            Expr::Select(test, a, b) => {
                let (mask, a, b) = match self.lanes(test, body) {
                    Lanes::InverseMask(mask) => (mask, b, a),
                    _ => (self.mask(test, body), a, b),
                };
                let (x, y) = (self.ints(a, body), self.ints(b, body));
                match (a, b) {
                    (_, Val::Const(0)) => self.builder.ins().band(x, mask),
                    (Val::Const(0), _) => self.builder.ins().band_not(y, mask),
                    (Val::Const(a), Val::Const(b)) => {
                        let difference = self.ints(Val::Const(a ^ b), body);
                        let flipped = self.builder.ins().band(difference, mask);
                        self.builder.ins().bxor(flipped, y)
                    }
                    _ if self.isa.has_blendv_lowering(types::I8X16) => {
                        let [mask, x, y] = [mask, x, y].map(|vector| self.recast(types::I8X16, vector));
                        let blend = self.builder.ins().blendv(mask, x, y);
                        self.recast(body.ty, blend)
                    }
                    _ => self.builder.ins().bitselect(mask, x, y),
                }
            }
            Expr::Binary(op, a, b) => return self.vector_binary(op, a, b, body),
            Expr::Get(_) | Expr::Within(..) => unreachable!("{expr:?} is not put in lanes"),
        })
    }

    fn vector_binary(&mut self, op: Op, a: Val, b: Val, body: &VectorBody) -> Lanes {
        use Lanes::{Ints, InverseMask, Mask};
        match (op, self.lanes(a, body), self.lanes(b, body)) {
            (Op::And, Mask(x), Mask(y)) => return Mask(self.builder.ins().band(x, y)),
            (Op::Or, Mask(x), Mask(y)) => return Mask(self.builder.ins().bor(x, y)),
            (Op::And, InverseMask(x), InverseMask(y)) => return InverseMask(self.builder.ins().bor(x, y)),
            (Op::Or, InverseMask(x), InverseMask(y)) => return InverseMask(self.builder.ins().band(x, y)),
            (Op::And, Mask(x), InverseMask(y)) | (Op::And, InverseMask(y), Mask(x)) => {
                return Mask(self.builder.ins().band_not(x, y));
            }
            (Op::Or, Mask(x), InverseMask(y)) | (Op::Or, InverseMask(y), Mask(x)) => {
                return InverseMask(self.builder.ins().band_not(y, x));
            }
            (Op::Eq, Mask(x), _) if b == Val::Const(0) => return InverseMask(x),
            (Op::Eq, InverseMask(x), _) if b == Val::Const(0) => return Mask(x),
            (Op::Add | Op::Sub, _, Mask(mask)) => {
                let x = self.ints(a, body);
                return Ints(if op == Op::Add {
                    self.builder.ins().isub(x, mask)
                } else {
                    self.builder.ins().iadd(x, mask)
                });
            }
            (Op::Add, Mask(_), _) => return self.vector_binary(op, b, a, body),
            _ => {}
        }
        let (x, y) = (self.ints(a, body), self.ints(b, body));
        let ins = self.builder.ins();
        Ints(match (op, b) {
            (Op::Ne, _) => return InverseMask(ins.icmp(IntCC::Equal, x, y)),
            (Op::Le, _) => return InverseMask(ins.icmp(IntCC::SignedGreaterThan, x, y)),
            (Op::Eq | Op::Lt | Op::Below, _) => return Mask(ins.icmp(condition(op), x, y)),
            (Op::Add | Op::WrappingAdd, _) => ins.iadd(x, y),
            (Op::Sub, _) => ins.isub(x, y),
            (Op::Mul, Val::Const(factor))
                if factor > 0 && factor.count_ones() == 1 && factor <= body.width.greatest() =>
            {
                ins.ishl_imm_u(x, i64::from(factor.ilog2()))
            }
            (Op::Div, _) => self.floored_in_floats(x, y, body),
            (Op::Mul, _) => ins.imul(x, y),
            (Op::MulFraction, _) if self.isa.has_x86_pmulhrsw_lowering() => ins.x86_pmulhrsw(x, y),
            (Op::MulFraction, _) => ins.sqmul_round_sat(x, y),
            (Op::And, _) => ins.band(x, y),
            (Op::Or, _) => ins.bor(x, y),
            (Op::Xor, _) => ins.bxor(x, y),
            (Op::Min, _) => ins.smin(x, y),
            (Op::Max, _) => ins.smax(x, y),
            (Op::Shr, Val::Const(bits)) => ins.sshr_imm_u(x, bits),
            _ => unreachable!("{op:?} is not put in lanes"),
        })
    }

    /// Adding a constant leaves a whole number in the low bits of a float, which is quicker than a checked conversion.
    fn floored_in_floats(&mut self, dividend: Value, divisor: Value, body: &VectorBody) -> Value {
        let [dividend, divisor] = [dividend, divisor].map(|ints| self.builder.ins().fcvt_from_sint(types::F32X4, ints));
        let quotient = self.builder.ins().fdiv(dividend, divisor);
        let floor = self.builder.ins().floor(quotient);
        let bias = self.vector_constant(body, |_| ((3 << 22) as f32).to_bits().into());
        let float_bias = self.recast(types::F32X4, bias);
        let biased = self.builder.ins().fadd(floor, float_bias);
        let bits = self.recast(body.ty, biased);
        self.builder.ins().isub(bits, bias)
    }

    fn gather(&mut self, buf: Buf, index: Val, body: &VectorBody) -> Value {
        let (indexes, mut gathered) = (self.ints(index, body), self.ints(Val::Const(0), body));
        for lane in 0..body.ty.lane_count() as u8 {
            let index = self.builder.ins().extractlane(indexes, lane);
            let index = self.builder.ins().uextend(types::I64, index);
            let (base, distance) = self.base(buf);
            let address = self.indexed(buf, base, index);
            let element = self.load_at(buf, (address, distance));
            let element = self.builder.ins().ireduce(body.ty.lane_type(), element);
            gathered = self.builder.ins().insertlane(gathered, element, lane);
        }
        gathered
    }

    /// The scalar type that covers one vector's worth of a narrower buffer.
    fn packed_type(&self, buf: Buf, body: &VectorBody) -> Option<Type> {
        Type::int_with_byte_size(
            (ir::Lanes::count(body.width) as usize * self.program.buffers[buf.0].width.bytes()) as u16,
        )
        .filter(|ty| *ty != types::I128)
    }

    fn recast(&mut self, ty: Type, vector: Value) -> Value {
        if self.builder.func.dfg.value_type(vector) == ty {
            return vector;
        }
        self.builder.ins().bitcast(ty, MemFlagsData::new().with_endianness(Endianness::Little), vector)
    }

    fn vector_load(&mut self, buf: Buf, (address, offset): (Value, i32), body: &VectorBody) -> Value {
        let Some(packed) = self.packed_type(buf, body) else {
            return self.builder.ins().load(body.ty, unaligned(), address, offset);
        };
        match (self.program.buffers[buf.0].width, body.width) {
            (Width::One, Width::Two) => return self.builder.ins().sload8x8(unaligned(), address, offset),
            (Width::Two, _) => return self.builder.ins().sload16x4(unaligned(), address, offset),
            _ => {}
        }
        let scalar = self.builder.ins().load(packed, unaligned(), address, offset);
        let vector = self.builder.ins().scalar_to_vector(types::I32X4, scalar);
        let mut vector = self.recast(vector_type(self.program.buffers[buf.0].width), vector);
        while self.builder.func.dfg.value_type(vector) != body.ty {
            vector = self.builder.ins().swiden_low(vector);
        }
        vector
    }

    pub fn vector_store(&mut self, buf: Buf, index: Val, value: Val, body: &VectorBody) {
        let (mut value, (address, offset)) = (self.ints(value, body), self.address(buf, index));
        if let Some(packed) = self.packed_type(buf, body) {
            while self.builder.func.dfg.value_type(value) != vector_type(self.program.buffers[buf.0].width) {
                value = self.builder.ins().snarrow(value, value);
            }
            let vector = self.recast(if packed == types::I64 { types::I64X2 } else { types::I32X4 }, value);
            value = self.builder.ins().extractlane(vector, 0);
        }
        self.builder.ins().store(unaligned(), value, address, offset);
    }
}
