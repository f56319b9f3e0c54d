//! Loops that run in vector lanes, and fall back on single passes.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{Block, InstBuilder, Value, types};

use super::scalar::Held;
use super::translate::Translator;
use super::vector::VectorBody;
use crate::ir::{self, For, MAX_ELEMENTS, Val};

impl Translator<'_, '_> {
    pub fn vector_loop(&mut self, each: &For, plan: &ir::Lanes, from: Value, to: Value) {
        let count = ir::Lanes::count(plan.width);
        // The counter is small, but the ends of a loop with no pass may be so far out that adding to them would wrap.
        let least = self.builder.ins().iconst(types::I64, -MAX_ELEMENTS);
        let to = if let Val::Const(0..) = each.to { to } else { self.builder.ins().smax(to, least) };
        let from = if let Val::Const(..=MAX_ELEMENTS) = each.from { from } else { self.builder.ins().smin(from, to) };
        if plan.is_sieve {
            let mut body = self.work_out_fixed(each, plan);
            return self.sieve(each, plan, &mut body, (from, to), count);
        }
        let whole_end = self.builder.ins().iadd_imm_s(to, 1 - count);
        let [again, vectors, pass, ended, rest] = [(); 5].map(|()| self.new_block());
        let [start, stretch] = [(); 2].map(|()| self.builder.declare_var(types::I64));
        let one_vector = self.builder.ins().iconst(types::I64, count);
        self.builder.def_var(start, from);
        self.builder.def_var(stretch, one_vector);
        self.builder.ins().jump(again, &[]);

        // A short loop pays for nothing but this test.
        self.builder.switch_to_block(again);
        let began = self.builder.use_var(start);
        self.jump_if_below(began, whole_end, vectors, rest);
        self.enter(vectors);
        let mut body = self.work_out_fixed(each, plan);
        self.builder.ins().jump(pass, &[]);

        self.builder.switch_to_block(pass);
        let counter = self.builder.use_var(start);
        self.regs[each.counter.0] = Some(Held::Int(counter));
        self.vector_pass(plan, &mut body, rest);
        let next = self.builder.ins().iadd_imm_s(counter, count);
        self.builder.def_var(start, next);
        self.jump_if_below(next, whole_end, pass, ended);

        self.enter(ended);
        if plan.is_repeatable {
            // A last vector overlaps the one before.
            let overlap = self.new_block();
            self.jump_if_below(next, to, overlap, rest);
            self.enter(overlap);
            let last = self.builder.ins().iadd_imm_s(to, -count);
            self.builder.def_var(start, last);
            self.builder.ins().jump(pass, &[]);
        } else {
            self.builder.ins().jump(rest, &[]);
        }
        self.builder.seal_block(pass);

        self.enter(rest);
        let first = self.builder.use_var(start);
        if plan.doubt == Val::Const(0) {
            self.builder.seal_block(again);
            return self.scalar_loop(each, first, to);
        }
        // A stretch in doubt runs one pass at a time, and doubles for as long as vectors get nowhere.
        let (is_stuck, last_stretch) =
            (self.builder.ins().icmp(IntCC::Equal, first, began), self.builder.use_var(stretch));
        let doubled = self.builder.ins().iadd(last_stretch, last_stretch);
        let length = self.builder.ins().select(is_stuck, doubled, one_vector);
        self.builder.def_var(stretch, length);
        let end = self.builder.ins().iadd(first, length);
        let (end, done) = (self.builder.ins().smin(end, to), self.new_block());
        self.scalar_loop(each, first, end);
        self.builder.def_var(start, end);
        self.jump_if_below(end, to, again, done);
        self.builder.seal_block(again);
        self.enter(done);
    }

    fn vector_pass(&mut self, plan: &ir::Lanes, body: &mut VectorBody, in_doubt: Block) {
        let gated_from = plan.steps.iter().position(|&(reg, _)| Val::Reg(reg) == plan.gate).map(|at| at + 1);
        let (leading, gated) = plan.steps.split_at(gated_from.unwrap_or(0));
        self.vector_steps(leading, body);
        let end = gated_from.map(|_| {
            let (mask, onward, end) = (self.mask(plan.gate, body), self.new_block(), self.new_block());
            let any = self.builder.ins().vany_true(mask);
            self.builder.ins().brif(any, onward, &[], end, &[]);
            self.enter(onward);
            end
        });
        self.vector_steps(gated, body);
        if plan.doubt != Val::Const(0) {
            let (mask, onward) = (self.mask(plan.doubt, body), self.new_block());
            let any = self.builder.ins().vany_true(mask);
            self.builder.ins().brif(any, in_doubt, &[], onward, &[]);
            self.enter(onward);
        }
        for &(buf, index, value) in &plan.stores {
            self.vector_store(buf, index, value, body);
        }
        for &(var, added) in &plan.tallies {
            let (variable, total) = (self.variable(var), self.total(added, body));
            let tally = self.builder.use_var(variable);
            let tally = self.builder.ins().iadd(tally, total);
            self.set_var(var, tally);
        }
        if let Some(end) = end {
            self.builder.ins().jump(end, &[]);
            self.enter(end);
        }
    }

    /// Runs the body for just the lanes in doubt. In a last vector that is not whole, those are all of them.
    fn sieve(&mut self, each: &For, plan: &ir::Lanes, body: &mut VectorBody, (from, to): (Value, Value), count: i64) {
        let whole_end = self.builder.ins().iadd_imm_s(to, 1 - count);
        let [head, whole, sifted, skip, tail, part, pass, end] = [(); 8].map(|()| self.new_block());
        let [next, pending] = [(); 2].map(|()| self.builder.declare_var(types::I64));
        self.builder.def_var(next, from);
        self.builder.ins().jump(head, &[]);

        self.builder.switch_to_block(head);
        let (first, none) = (self.builder.use_var(next), self.builder.ins().iconst(types::I64, 0));
        self.builder.def_var(pending, none);
        // The end of the lanes in doubt is a branch that is often guessed wrong, so it pays to gather a whole word of them.
        let span = if ir::leaves(&each.body) { count } else { i64::BITS.into() };
        let word_end = self.builder.ins().iadd_imm_s(first, span);
        let word_end = self.builder.ins().smin(word_end, whole_end);
        self.jump_if_below(first, whole_end, whole, tail);

        self.builder.switch_to_block(whole);
        let counter = self.builder.use_var(next);
        self.regs[each.counter.0] = Some(Held::Int(counter));
        self.vector_steps(&plan.steps, body);
        let mask = self.mask(plan.doubt, body);
        let bits = self.builder.ins().vhigh_bits(types::I32, mask);
        let mut bits = self.builder.ins().uextend(types::I64, bits);
        let following = self.builder.ins().iadd_imm_s(counter, count);
        self.builder.def_var(next, following);
        if span > count {
            let (place, earlier) = (self.builder.ins().isub(counter, first), self.builder.use_var(pending));
            let placed = self.builder.ins().ishl(bits, place);
            bits = self.builder.ins().bor(earlier, placed);
            self.builder.def_var(pending, bits);
            self.jump_if_below(following, word_end, whole, sifted);
        } else {
            self.builder.def_var(pending, bits);
            self.builder.ins().jump(sifted, &[]);
        }
        self.builder.seal_block(whole);
        self.enter(sifted);
        self.builder.ins().brif(bits, pass, &[], skip, &[]);

        self.enter(tail);
        self.jump_if_below(first, to, part, end);
        self.enter(part);
        let (rest, ones) = (self.builder.ins().isub(to, first), self.builder.ins().iconst(types::I64, -1));
        let beyond = self.builder.ins().ishl(ones, rest);
        let bits = self.builder.ins().bnot(beyond);
        self.builder.def_var(pending, bits);
        self.builder.def_var(next, to);
        self.builder.ins().jump(pass, &[]);

        self.builder.switch_to_block(pass);
        let bits = self.builder.use_var(pending);
        let lane = self.builder.ins().ctz(bits);
        self.regs[each.counter.0] = Some(Held::Int(self.builder.ins().iadd(first, lane)));
        if self.body(&each.body) {
            let below = self.builder.ins().iadd_imm_s(bits, -1);
            let others = self.builder.ins().band(bits, below);
            self.builder.def_var(pending, others);
            self.builder.ins().brif(others, pass, &[], skip, &[]);
        }
        self.builder.seal_block(pass);

        self.enter(skip);
        self.builder.ins().jump(head, &[]);
        self.builder.seal_block(head);
        self.enter(end);
    }
}
