//! Loops that `optimize` has marked for vector lanes. See `optimize::vectorize` for what their bodies can hold.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{Endianness, InstBuilder, MemFlagsData, Type, Value, types};
use rustc_hash::FxHashMap;

use super::scalar::{Held, condition};
use super::translate::Translator;
use crate::ints::Width;
use crate::ir::{Buf, Expr, For, Op, Reg, Stmt, Val};

const VECTOR_BYTES: usize = 16;

#[derive(Clone, Copy)]
enum Lanes {
    Ints(Value),
    /// All ones in a lane that holds 1, and zeros in one that holds 0.
    Mask(Value),
    /// The same with the meaning reversed, which saves inverting it.
    InverseMask(Value),
}

struct VectorBody {
    width: Width,
    ty: Type,
    values: FxHashMap<Val, Lanes>,
}

fn vector_type(width: Width) -> Type {
    match width {
        Width::One => types::I8X16,
        Width::Two => types::I16X8,
        Width::Four => types::I32X4,
        Width::Eight => types::I64X2,
    }
}

fn unaligned() -> MemFlagsData {
    MemFlagsData::new().with_notrap()
}

impl Translator<'_, '_> {
    pub fn vector_loop(&mut self, each: &For, width: Width, from: Value, to: Value) {
        let (stmts, filter) = match each.body.split_last() {
            Some((Stmt::If(test, ..), before)) => (before, Some(*test)),
            _ => (&each.body[..], None),
        };
        let mut body = VectorBody { width, ty: vector_type(width), values: FxHashMap::default() };
        self.splat_invariants(each.counter, stmts, filter, &mut body);
        let count = (VECTOR_BYTES / width.bytes()) as i64;
        let whole_end = self.builder.ins().iadd_imm_s(to, 1 - count);
        let (again, rest, done) = (self.new_block(), self.new_block(), self.new_block());
        let start = self.builder.declare_var(types::I64);
        self.builder.def_var(start, from);
        self.builder.ins().jump(again, &[]);

        self.builder.switch_to_block(again);
        let first = self.builder.use_var(start);
        let counter = self.counted(first, whole_end, count, |this, counter| {
            this.regs[each.counter.0] = Some(Held::Int(counter));
            stmts.iter().for_each(|stmt| this.vector_stmt(stmt, Val::Reg(each.counter), &mut body));
            if let Some(test) = filter {
                let (mask, onward) = (this.mask(test, &body), this.new_block());
                let any = this.builder.ins().vany_true(mask);
                this.builder.def_var(start, counter);
                this.builder.ins().brif(any, rest, &[], onward, &[]);
                this.enter(onward);
            }
            true
        });
        let reached = self.builder.use_var(counter);
        self.builder.def_var(start, reached);
        let is_loaded =
            |stored: &Buf| stmts.iter().any(|stmt| matches!(stmt, Stmt::Let(_, Expr::Load(buf, _)) if buf == stored));
        let accumulates =
            |stmt: &Stmt| matches!(stmt, Stmt::Set(..)) || matches!(stmt, Stmt::Store(buf, ..) if is_loaded(buf));
        if filter.is_none() && !stmts.iter().any(accumulates) {
            // Working a cell out twice does no harm here, so a last vector overlaps the one before.
            let (overlap, last) = (self.new_block(), self.builder.ins().iadd_imm_s(to, -count));
            let [has_begun, has_rest] =
                [(from, reached), (reached, to)].map(|(a, b)| self.builder.ins().icmp(IntCC::SignedLessThan, a, b));
            let overlaps = self.builder.ins().band(has_begun, has_rest);
            self.builder.ins().brif(overlaps, overlap, &[], rest, &[]);
            self.enter(overlap);
            self.builder.def_var(start, last);
            self.builder.ins().jump(again, &[]);
        } else {
            self.builder.ins().jump(rest, &[]);
        }

        // One at a time: what is left, or for a filter a stretch in which something passed.
        self.enter(rest);
        let first = self.builder.use_var(start);
        let stretch = self.builder.ins().iadd_imm_s(first, count);
        let end = self.builder.ins().smin(stretch, to);
        self.scalar_loop(each, first, end);
        if filter.is_some() {
            let has_more = self.builder.ins().icmp(IntCC::SignedLessThan, end, to);
            self.builder.def_var(start, end);
            self.builder.ins().brif(has_more, again, &[], done, &[]);
        } else {
            self.builder.ins().jump(done, &[]);
        }
        self.builder.seal_block(again);
        self.enter(done);
    }

    fn splat_invariants(&mut self, counter: Reg, stmts: &[Stmt], filter: Option<Val>, body: &mut VectorBody) {
        let mut defined = vec![Val::Reg(counter)];
        let mut invariants = vec![Val::Const(0), Val::Const(1)];
        for stmt in stmts {
            if !matches!(stmt, Stmt::Let(_, Expr::Binary(_, first, _)) if *first == defined[0]) {
                stmt.operands(|operand| invariants.extend(Some(operand).filter(|operand| !defined.contains(operand))));
            }
            if let Stmt::Let(reg, _) = stmt {
                defined.push(Val::Reg(*reg));
            }
        }
        invariants.extend(filter.filter(|test| !defined.contains(test)));
        for invariant in invariants {
            body.values.entry(invariant).or_insert_with(|| {
                let lanes = match invariant {
                    Val::Const(constant) => {
                        let bytes =
                            constant.to_le_bytes()[..body.width.bytes()].repeat(VECTOR_BYTES / body.width.bytes());
                        let constant = self.builder.func.dfg.constants.insert(bytes.into());
                        self.builder.ins().vconst(body.ty, constant)
                    }
                    Val::Reg(_) => {
                        let wide = self.int(invariant);
                        let lane = self.builder.ins().ireduce(body.ty.lane_type(), wide);
                        self.builder.ins().splat(body.ty, lane)
                    }
                };
                Lanes::Ints(lanes)
            });
        }
    }

    fn vector_stmt(&mut self, stmt: &Stmt, counter: Val, body: &mut VectorBody) {
        match stmt {
            Stmt::Let(reg, expr @ Expr::Get(_)) => self.regs[reg.0] = Some(self.expr(*expr)),
            Stmt::Let(reg, expr @ Expr::Binary(_, first, _)) if *first == counter => {
                self.regs[reg.0] = Some(self.expr(*expr))
            }
            // What is neither in lanes nor an index is a tally, and what is added to it is 0 or 1.
            Stmt::Let(reg, Expr::Binary(Op::Add, a, b))
                if !body.values.contains_key(a) || !body.values.contains_key(b) =>
            {
                let (tally, test) = if body.values.contains_key(a) { (*b, *a) } else { (*a, *b) };
                let mask = self.mask(test, body);
                let bits = self.builder.ins().vhigh_bits(types::I32, mask);
                let ones = self.builder.ins().popcnt(bits);
                let (tally, ones) = (self.int(tally), self.builder.ins().uextend(types::I64, ones));
                self.regs[reg.0] = Some(Held::Int(self.builder.ins().iadd(tally, ones)));
            }
            Stmt::Let(reg, expr) => {
                let lanes = self.vector_expr(*expr, body);
                body.values.insert(Val::Reg(*reg), lanes);
            }
            Stmt::Store(buf, index, value) => self.vector_store(*buf, *index, *value, body),
            Stmt::If(test, failure, _) => {
                let mask = self.mask(*test, body);
                let any = self.builder.ins().vany_true(mask);
                self.rarely(any, |this| this.body(failure));
            }
            _ => drop(self.body(std::slice::from_ref(stmt))),
        }
    }

    fn ints(&mut self, value: Val, body: &VectorBody) -> Value {
        match body.values[&value] {
            Lanes::Ints(ints) => ints,
            Lanes::Mask(mask) => self.builder.ins().ineg(mask),
            Lanes::InverseMask(mask) => {
                let ones = self.ints(Val::Const(1), body);
                self.builder.ins().iadd(mask, ones)
            }
        }
    }

    fn mask(&mut self, value: Val, body: &VectorBody) -> Value {
        match body.values[&value] {
            Lanes::Mask(mask) => mask,
            Lanes::InverseMask(mask) => self.builder.ins().bnot(mask),
            Lanes::Ints(ints) => {
                let ones = self.ints(Val::Const(1), body);
                self.builder.ins().icmp(IntCC::Equal, ints, ones)
            }
        }
    }

    fn vector_expr(&mut self, expr: Expr, body: &VectorBody) -> Lanes {
        Lanes::Ints(match expr {
            Expr::Load(buf, index) => self.vector_load(buf, index, body),
            Expr::Select(test, a, b) => {
                let (mask, a, b) = match body.values[&test] {
                    Lanes::InverseMask(mask) => (mask, b, a),
                    _ => (self.mask(test, body), a, b),
                };
                let (x, y) = (self.ints(a, body), self.ints(b, body));
                match (a, b) {
                    (_, Val::Const(0)) => self.builder.ins().band(x, mask),
                    (Val::Const(0), _) => self.builder.ins().band_not(y, mask),
                    _ => self.builder.ins().bitselect(mask, x, y),
                }
            }
            Expr::Binary(op, a, b) => return self.vector_binary(op, a, b, body),
            Expr::Get(_) | Expr::Within(..) => unreachable!("{expr:?} is not put in lanes"),
        })
    }

    fn vector_binary(&mut self, op: Op, a: Val, b: Val, body: &VectorBody) -> Lanes {
        use Lanes::{Ints, InverseMask, Mask};
        match (op, body.values[&a], body.values[&b]) {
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
            (Op::Mul, _) => ins.imul(x, y),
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

    /// The scalar type that covers one vector's worth of a narrower buffer.
    fn packed_type(&self, buf: Buf, body: &VectorBody) -> Option<Type> {
        Type::int_with_byte_size((VECTOR_BYTES / body.width.bytes() * self.program.buffers[buf.0].width.bytes()) as u16)
            .filter(|ty| *ty != types::I128)
    }

    fn recast(&mut self, ty: Type, vector: Value) -> Value {
        self.builder.ins().bitcast(ty, MemFlagsData::new().with_endianness(Endianness::Little), vector)
    }

    fn vector_load(&mut self, buf: Buf, index: Val, body: &VectorBody) -> Value {
        let (address, offset) = self.address(buf, index);
        let Some(packed) = self.packed_type(buf, body) else {
            return self.builder.ins().load(body.ty, unaligned(), address, offset);
        };
        let scalar = self.builder.ins().load(packed, unaligned(), address, offset);
        let vector =
            self.builder.ins().scalar_to_vector(if packed == types::I64 { types::I64X2 } else { types::I32X4 }, scalar);
        let mut vector = self.recast(vector_type(self.program.buffers[buf.0].width), vector);
        while self.builder.func.dfg.value_type(vector) != body.ty {
            vector = self.builder.ins().swiden_low(vector);
        }
        vector
    }

    fn vector_store(&mut self, buf: Buf, index: Val, value: Val, body: &VectorBody) {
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
