//! Statements and control flow, in Cranelift's IR.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{Block, FuncRef, InstBuilder, Value, types};
use cranelift_codegen::isa::TargetIsa;
use cranelift_frontend::{FunctionBuilder, Variable};

use super::address::Addresses;
use super::scalar::Held;
use super::{ANSWER, ARGUMENTS, BUFFERS, MOST_ARGUMENTS, Request};
use crate::ir::{self, Expr, For, Host, Op, Program, Stmt, Val, Var};

pub(super) struct Translator<'t, 'f> {
    pub program: &'t Program,
    pub isa: &'t dyn TargetIsa,
    pub builder: &'t mut FunctionBuilder<'f>,
    pub regs: Vec<Option<Held>>,
    /// For each register, whether a buffer is indexed by it.
    pub is_index: Vec<bool>,
    /// The last overflow test, and the result that came with it.
    pub last_checked: Option<(Expr, Value)>,
    vars: Vec<Option<Variable>>,
    /// The end of each `Block`, once something leaves for it.
    labels: Vec<Option<Block>>,
    pub addresses: Addresses<'t>,
    gate: FuncRef,
    requests: Vec<Request>,
    /// Returns, for when the runtime has stopped the program.
    stopped: Block,
    is_cold: bool,
}

pub(super) fn translate(
    program: &Program,
    addresses: Addresses,
    builder: &mut FunctionBuilder,
    gate: FuncRef,
    isa: &dyn TargetIsa,
) -> Vec<Request> {
    let (entry, stopped) = (builder.create_block(), builder.create_block());
    builder.switch_to_block(entry);
    builder.seal_block(entry);
    builder.set_cold_block(stopped);
    let mut translator = Translator {
        program,
        isa,
        is_index: indexes(program),
        regs: vec![None; program.regs],
        last_checked: None,
        vars: vec![None; program.vars],
        labels: vec![None; program.labels],
        addresses,
        gate,
        requests: Vec::new(),
        stopped,
        is_cold: false,
        builder,
    };
    if translator.body(&program.body) {
        translator.builder.ins().jump(stopped, &[]);
    }
    translator.enter(stopped);
    translator.finish(-1);
    translator.requests
}

fn indexes(program: &Program) -> Vec<bool> {
    let mut is_index = vec![false; program.regs];
    ir::walk(&program.body, &mut |stmt| {
        if let Stmt::Let(_, Expr::Load(_, Val::Reg(index))) | Stmt::Store(_, Val::Reg(index), _) = stmt {
            is_index[index.0] = true;
        }
    });
    is_index
}

fn ends_in_failure(body: &[Stmt]) -> bool {
    matches!(body.last(), Some(Stmt::Fail(..)))
}

/// Whether the body does nothing but look for a failure.
fn only_checks(body: &[Stmt]) -> bool {
    matches!(body, [tests @ .., Stmt::If(_, failure, otherwise)]
        if ends_in_failure(failure) && otherwise.is_empty() && tests.iter().all(|stmt| matches!(stmt, Stmt::Let(..))))
}

impl Translator<'_, '_> {
    fn is_zero_test(&self, test: Val) -> bool {
        matches!(self.held(test), Some(Held::Compare(IntCC::Equal, _, Val::Const(0))))
    }

    pub fn new_block(&mut self) -> Block {
        let block = self.builder.create_block();
        if self.is_cold {
            self.builder.set_cold_block(block);
        }
        block
    }

    /// Continues in a block that all of its predecessors already lead to.
    pub fn enter(&mut self, block: Block) {
        self.last_checked = None;
        self.builder.switch_to_block(block);
        self.builder.seal_block(block);
    }

    fn finish(&mut self, outcome: i64) {
        let outcome = self.builder.ins().iconst(types::I64, outcome);
        self.builder.ins().return_(&[outcome]);
    }

    pub fn variable(&mut self, var: Var) -> Variable {
        *self.vars[var.0].get_or_insert_with(|| self.builder.declare_var(types::I64))
    }

    /// Stores a request's arguments and gives its number.
    fn request(&mut self, request: Request, arguments: &[Val]) -> i64 {
        assert!(arguments.len() <= MOST_ARGUMENTS);
        for (index, &argument) in arguments.iter().enumerate() {
            let value = self.int(argument);
            self.set_table_word(ARGUMENTS + index, value);
        }
        self.requests.push(request);
        self.requests.len() as i64 - 1
    }

    fn call(&mut self, request: Request, arguments: &[Val]) -> Value {
        let is_frequent = matches!(request, Request::Host(Host::Write(..), _));
        let number = self.request(request, arguments);
        let arguments = [self.table(), self.builder.ins().iconst(types::I64, number)];
        if is_frequent {
            super::call_serve(self.builder, self.builder.func.signature.call_conv, &arguments);
        } else {
            self.builder.ins().call(self.gate, &arguments);
        }
        let (answer, onward) = (self.table_word(ANSWER), self.new_block());
        let has_stopped = self.builder.ins().icmp_imm_s(IntCC::Equal, answer, super::STOPPED);
        self.builder.ins().brif(has_stopped, self.stopped, &[], onward, &[]);
        self.enter(onward);
        answer
    }

    /// Gives whether control can reach the end.
    pub fn body(&mut self, body: &[Stmt]) -> bool {
        body.iter().all(|stmt| self.stmt(stmt))
    }

    fn stmt(&mut self, stmt: &Stmt) -> bool {
        match stmt {
            Stmt::Let(reg, Expr::Binary(Op::Add, term, Val::Const(constant))) if self.is_index[reg.0] => {
                self.regs[reg.0] = Some(Held::Offset(None, self.int(*term), *constant));
            }
            Stmt::Let(reg, expr) => self.regs[reg.0] = Some(self.expr(*expr)),
            Stmt::Set(var, value) => {
                let (variable, value) = (self.variable(*var), self.int(*value));
                self.builder.def_var(variable, value);
            }
            Stmt::Store(buf, index, value) => self.store(*buf, *index, *value),
            Stmt::Reserve(buf, length) => {
                let (wanted, room) = (self.int(*length), self.table_word(BUFFERS + 2 * buf.0 + 1));
                let is_short = self.builder.ins().icmp(IntCC::SignedGreaterThan, wanted, room);
                self.rarely(is_short, |this| {
                    this.call(Request::Grow(*buf), &[*length]);
                    true
                });
            }
            Stmt::Call(Some(reg), Host::Clock(level), _) => {
                let lateness = self.lateness();
                let is_late = self.builder.ins().icmp_imm_u(IntCC::UnsignedGreaterThanOrEqual, lateness, *level as i64);
                self.regs[reg.0] = Some(Held::Flag(is_late));
            }
            Stmt::Call(result, host, arguments) => {
                let answer = self.call(Request::Host(host.clone(), arguments.len()), arguments);
                result.iter().for_each(|reg| self.regs[reg.0] = Some(Held::Int(answer)));
            }
            Stmt::If(test, then, otherwise) => return self.branch(*test, [then, otherwise]),
            Stmt::Block(label, body) => {
                let falls = self.body(body);
                let Some(end) = self.labels[label.0].take() else { return falls };
                if falls {
                    self.builder.ins().jump(end, &[]);
                }
                self.enter(end);
            }
            Stmt::Break(label) => {
                let end = self.label(*label);
                self.builder.ins().jump(end, &[]);
                return false;
            }
            Stmt::Loop(body) => {
                self.hoisting(body, |this| {
                    let head = this.new_block();
                    this.builder.ins().jump(head, &[]);
                    this.builder.switch_to_block(head);
                    if this.body(body) {
                        this.builder.ins().jump(head, &[]);
                    }
                    this.builder.seal_block(head);
                });
                return false;
            }
            Stmt::For(each) => self.hoisting(&each.body, |this| this.for_loop(each)),
            Stmt::Fail(failure, values) => {
                let number = self.request(Request::Fail(*failure, values.len()), values);
                self.finish(number);
                return false;
            }
        }
        true
    }

    fn label(&mut self, label: ir::Label) -> Block {
        *self.labels[label.0].get_or_insert_with(|| self.builder.create_block())
    }

    /// Runs a body, out of line, if the flag is set. The body gives whether it comes back.
    pub fn rarely(&mut self, flag: Value, body: impl FnOnce(&mut Self) -> bool) {
        self.out_of_line(|this, rare, onward| _ = this.builder.ins().brif(flag, rare, &[], onward, &[]), body);
    }

    fn unless_all(&mut self, [first, second]: &[Val; 2], body: impl FnOnce(&mut Self) -> bool) {
        let test = |this: &mut Self, rare, onward| {
            let (between, flag) = (this.new_block(), this.flag(*first));
            this.builder.ins().brif(flag, between, &[], rare, &[]);
            this.enter(between);
            let flag = this.flag(*second);
            this.builder.ins().brif(flag, onward, &[], rare, &[]);
        };
        self.out_of_line(test, body);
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

    fn branch(&mut self, test: Val, arms: [&[Stmt]; 2]) -> bool {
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
        let flag = self.flag(test);
        if arms[1].is_empty() && self.is_zero_test(test) && only_checks(arms[0]) {
            self.rarely(flag, |this| this.body(arms[0]));
            return true;
        }
        let end = self.new_block();
        let targets = arms.map(|arm| match arm {
            [] => end,
            [Stmt::Break(label)] => self.label(*label),
            _ => self.new_block(),
        });
        self.builder.ins().brif(flag, targets[0], &[], targets[1], &[]);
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

    fn for_loop(&mut self, each: &For) {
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
        self.regs[each.counter.0] = Some(Held::Int(counter));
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
