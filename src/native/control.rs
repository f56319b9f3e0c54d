//! Branches and counting loops, with what is rare moved out of line.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{Block, InstBuilder, Value, types};

use super::scalar::Held;
use super::translate::Translator;
use crate::ir::{For, Stmt, Val, ends_in_failure};

/// Whether the body does nothing but look for a failure.
fn only_checks(body: &[Stmt]) -> bool {
    matches!(body, [tests @ .., Stmt::If(_, failure, otherwise)]
        if ends_in_failure(failure) && otherwise.is_empty() && tests.iter().all(|stmt| matches!(stmt, Stmt::Let(..))))
}

impl Translator<'_, '_> {
    fn is_zero_test(&self, test: Val) -> bool {
        matches!(self.held(test), Some(Held::Compare(IntCC::Equal, _, Val::Const(0))))
    }

    /// Runs a body, out of line, if the flag is set. The body gives whether it comes back.
    pub fn rarely(&mut self, flag: Value, body: impl FnOnce(&mut Self) -> bool) {
        self.out_of_line(|this, rare, onward| _ = this.builder.ins().brif(flag, rare, &[], onward, &[]), body);
    }

    fn unless_all(&mut self, tests: &[Val; 2], body: impl FnOnce(&mut Self) -> bool) {
        self.out_of_line(|this, rare, onward| this.jump_if_both(*tests, [onward, rare]), body);
    }

    fn jump_if_both(&mut self, [first, second]: [Val; 2], [then, otherwise]: [Block; 2]) {
        let (between, flag) = (self.new_block(), self.flag(first));
        self.builder.ins().brif(flag, between, &[], otherwise, &[]);
        self.enter(between);
        let flag = self.flag(second);
        self.builder.ins().brif(flag, then, &[], otherwise, &[]);
    }

    /// Tests of bounds nearly always hold, so two jumps beat combining them.
    fn jump_by(&mut self, test: Val, [then, otherwise]: [Block; 2]) {
        let is_bound = |test| matches!(self.held(test), Some(Held::Compare(IntCC::UnsignedLessThan, ..)));
        match self.held(test) {
            Some(Held::Both(a, b, holds)) if is_bound(a) && is_bound(b) => {
                self.jump_if_both([a, b], if holds { [then, otherwise] } else { [otherwise, then] });
            }
            _ => {
                let flag = self.flag(test);
                self.builder.ins().brif(flag, then, &[], otherwise, &[]);
            }
        }
    }

    /// `test` ends the present block with a jump to the rare block or to the one after.
    fn out_of_line(&mut self, test: impl FnOnce(&mut Self, Block, Block), body: impl FnOnce(&mut Self) -> bool) {
        let (rare, onward, checked) = (self.builder.create_block(), self.new_block(), self.last_checked);
        self.builder.set_cold_block(rare);
        test(self, rare, onward);
        let was_cold = std::mem::replace(&mut self.is_cold, true);
        self.enter(rare);
        if body(self) {
            self.builder.ins().jump(onward, &[]);
        }
        self.is_cold = was_cold;
        self.enter(onward);
        self.last_checked = checked;
    }

    pub fn branch(&mut self, test: Val, arms: [&[Stmt]; 2]) -> bool {
        if ends_in_failure(arms[0]) {
            match self.held(test) {
                // Neither half is ever a guess for the processor, so two jumps beat combining them.
                Some(Held::Both(a, b, false)) => self.unless_all(&[a, b], |this| this.body(arms[0])),
                _ => {
                    let flag = self.flag(test);
                    self.rarely(flag, |this| this.body(arms[0]));
                }
            }
            return self.body(arms[1]);
        }
        if arms[1].is_empty() && self.is_zero_test(test) && only_checks(arms[0]) {
            let flag = self.flag(test);
            self.rarely(flag, |this| this.body(arms[0]));
            return true;
        }
        let end = self.new_block();
        let targets = arms.map(|arm| match arm {
            [] => end,
            [Stmt::Break(label)] => self.label(*label),
            _ => self.new_block(),
        });
        self.jump_by(test, targets);
        let mut reaches_end = false;
        for (arm, block) in arms.into_iter().zip(targets) {
            if let [] | [Stmt::Break(_)] = arm {
                reaches_end |= arm.is_empty();
                continue;
            }
            self.enter(block);
            if self.body(arm) {
                self.builder.ins().jump(end, &[]);
                reaches_end = true;
            }
        }
        if reaches_end {
            self.enter(end);
        }
        reaches_end
    }

    pub fn for_loop(&mut self, each: &For) {
        let (from, to) = (self.int(each.from), self.int(each.to));
        match &each.lanes {
            Some(lanes) => self.vector_loop(each, lanes, from, to),
            None => self.scalar_loop(each, from, to),
        }
    }

    /// Tests at the bottom, and at the top only if the loop may have no pass.
    pub fn scalar_loop(&mut self, each: &For, from: Value, to: Value) {
        let (head, end, variable) = (self.new_block(), self.new_block(), self.builder.declare_var(types::I64));
        self.builder.def_var(variable, from);
        match (each.from, each.to, &each.lanes) {
            (Val::Const(from), Val::Const(to), None) if from < to => _ = self.builder.ins().jump(head, &[]),
            _ => self.jump_if_below(from, to, head, end),
        }
        self.builder.switch_to_block(head);
        let counter = self.builder.use_var(variable);
        self.assign(each.counter, Held::Int(counter));
        if self.body(&each.body) {
            let next = self.builder.ins().iadd_imm_s(counter, 1);
            self.builder.def_var(variable, next);
            self.jump_if_below(next, to, head, end);
        }
        self.builder.seal_block(head);
        self.enter(end);
    }

    pub fn jump_if_below(&mut self, value: Value, bound: Value, then: Block, otherwise: Block) {
        let is_below = self.builder.ins().icmp(IntCC::SignedLessThan, value, bound);
        self.builder.ins().brif(is_below, then, &[], otherwise, &[]);
    }
}
