//! Statements and control flow, in Cranelift's IR.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{Block, FuncRef, InstBuilder, MemFlagsData, Value, types};
use cranelift_codegen::isa::TargetIsa;
use cranelift_frontend::{FunctionBuilder, Variable};

use rustc_hash::FxHashMap;

use super::address::Addresses;
use super::layout::Layout;
use super::scalar::Held;
use super::{ANSWER, ARGUMENTS, BUFFERS, INTERRUPTED, MOST_ARGUMENTS, RETURNED, Request};
use crate::ints::Width;
use crate::ir::{self, Expr, For, Func, Host, Op, Program, Reg, Stmt, Val, Var};
use crate::profile::Gauge;

pub(super) struct Translator<'t, 'f> {
    pub program: &'t Program,
    pub isa: &'t dyn TargetIsa,
    pub builder: &'t mut FunctionBuilder<'f>,
    pub layout: &'t Layout,
    /// The number of the body, the main one being 0.
    number: usize,
    pub regs: &'t mut [Option<Held>],
    /// The last overflow test, and the result that came with it.
    pub last_checked: Option<(Expr, Value)>,
    vars: FxHashMap<Var, Variable>,
    /// Those of the body's variables that have a word in the table.
    lasting: Vec<Var>,
    /// The end of each `Block`, once something leaves for it.
    labels: FxHashMap<ir::Label, Block>,
    pub addresses: Addresses<'t>,
    /// Gives the gate, or with a function that function.
    import: Import<'t>,
    requests: &'t mut Vec<Request>,
    /// Returns, for when the runtime has stopped the program.
    stopped: Block,
    is_cold: bool,
}

type Import<'t> = &'t mut dyn FnMut(Option<Func>, &mut cranelift_codegen::ir::Function) -> FuncRef;

/// What the bodies of a program share while they are translated.
pub(super) struct Whole<'w> {
    pub program: &'w Program,
    pub layout: &'w Layout,
    pub regs: Vec<Option<Held>>,
    pub requests: Vec<Request>,
}

pub(super) fn translate<'t>(
    whole: &'t mut Whole,
    (number, body): (usize, &[Stmt]),
    addresses: Addresses<'t>,
    builder: &'t mut FunctionBuilder,
    import: Import<'t>,
    isa: &'t dyn TargetIsa,
) {
    let (entry, stopped) = (builder.create_block(), builder.create_block());
    builder.switch_to_block(entry);
    builder.seal_block(entry);
    builder.set_cold_block(stopped);
    let mut lasting = Vec::new();
    ir::mentioned(body, |var| lasting.extend(whole.layout.vars[var.0].map(|_| var)));
    lasting.sort_unstable();
    lasting.dedup();
    let mut translator = Translator {
        program: whole.program,
        isa,
        layout: whole.layout,
        number,
        regs: &mut whole.regs,
        last_checked: None,
        vars: FxHashMap::default(),
        lasting,
        labels: FxHashMap::default(),
        addresses,
        import,
        requests: &mut whole.requests,
        stopped,
        is_cold: false,
        builder,
    };
    let function = number.checked_sub(1).map(|func| &translator.program.functions[func]);
    let early = function.map(ir::Function::early_reads).unwrap_or_default();
    translator.load_vars(|var| early.contains(&var));
    if function.is_some_and(|function| function.pieces.is_some()) {
        translator.hold_table();
        translator.pieces(body);
        translator.finish(RETURNED);
    } else if translator.body(body) {
        translator.finish(RETURNED);
    }
    translator.enter(stopped);
    translator.finish(INTERRUPTED);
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
        *self.vars.entry(var).or_insert_with(|| self.builder.declare_var(types::I64))
    }

    pub fn set_var(&mut self, var: Var, value: Value) {
        let variable = self.variable(var);
        self.builder.def_var(variable, value);
        self.layout.vars[var.0].into_iter().for_each(|word| self.set_table_word(word, value));
    }

    fn load_vars(&mut self, is_stale: impl Fn(Var) -> bool) {
        for var in self.lasting.clone().into_iter().filter(|&var| is_stale(var)) {
            let (variable, value) = (self.variable(var), self.table_word(self.layout.vars[var.0].unwrap_or_default()));
            self.builder.def_var(variable, value);
        }
    }

    /// The word of a register that another function assigns.
    pub fn foreign(&self, reg: Reg) -> Option<usize> {
        self.layout.regs.get(&reg).filter(|(_, owner)| *owner != self.number).map(|(word, _)| *word)
    }

    fn assign(&mut self, reg: Reg, held: Held) {
        self.regs[reg.0] = Some(held);
        if let Some(&(word, _)) = self.layout.regs.get(&reg) {
            let value = self.int(Val::Reg(reg));
            self.set_table_word(word, value);
        }
    }

    fn invoke(&mut self, func: Func) {
        let callee = (self.import)(Some(func), self.builder.func);
        let call = self.builder.ins().call(callee, &[]);
        let outcome = self.builder.inst_results(call)[0];
        let has_ended = self.builder.ins().icmp_imm_s(IntCC::NotEqual, outcome, RETURNED);
        self.rarely(has_ended, |this| {
            this.builder.ins().return_(&[outcome]);
            false
        });
        let written = &self.program.functions[func.0].written;
        self.load_vars(|var| written.vars.contains(&var));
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

    /// The gauge is kept among the requests, so that it lasts as long as the code.
    fn address_of(&mut self, gauge: &Gauge) -> Value {
        self.requests.push(Request::Host(Host::Marked(gauge.clone()), 0));
        self.builder.ins().iconst(types::I64, gauge.as_ptr().expose_provenance() as i64)
    }

    fn call(&mut self, request: Request, arguments: &[Val]) -> Value {
        let is_frequent = matches!(request, Request::Host(Host::Write(..), _));
        let number = self.request(request, arguments);
        let arguments = [self.table(), self.builder.ins().iconst(types::I64, number)];
        if is_frequent {
            super::define::call_serve(self.builder, self.builder.func.signature.call_conv, &arguments);
        } else {
            let gate = (self.import)(None, self.builder.func);
            self.builder.ins().call(gate, &arguments);
        }
        let (answer, onward) = (self.table_word(ANSWER), self.new_block());
        let has_stopped = self.builder.ins().icmp_imm_s(IntCC::Equal, answer, super::STOPPED);
        self.builder.ins().brif(has_stopped, self.stopped, &[], onward, &[]);
        self.enter(onward);
        answer
    }

    /// Gives whether control can reach the end.
    pub fn body(&mut self, body: &[Stmt]) -> bool {
        let twins = &self.layout.twins;
        let grow_alike = |a: &Stmt, b: &Stmt| match (a, b) {
            (Stmt::Reserve(a, room), Stmt::Reserve(b, same)) => room == same && twins[a.0] == twins[b.0],
            _ => false,
        };
        body.chunk_by(grow_alike).all(|stmts| match stmts {
            [stmt] => self.stmt(stmt),
            reserves => (self.reserve(reserves), true).1,
        })
    }

    /// The buffers have one length, and are asked for the same room.
    fn reserve(&mut self, reserves: &[Stmt]) {
        let Stmt::Reserve(first, length) = reserves[0] else { return };
        let (wanted, room) = (self.int(length), self.table_word(BUFFERS + 2 * first.0 + 1));
        let is_short = self.builder.ins().icmp(IntCC::SignedGreaterThan, wanted, room);
        self.rarely(is_short, |this| {
            for stmt in reserves {
                if let Stmt::Reserve(buf, _) = stmt {
                    this.call(Request::Grow(*buf), &[length]);
                }
            }
            true
        });
    }

    /// The ways into a piece are not all known until the last has been translated.
    fn pieces(&mut self, body: &[Stmt]) {
        let mut ends = Vec::new();
        for piece in body {
            let Stmt::Block(label, stmts) = piece else { unreachable!("each piece is a block") };
            let end = self.label(*label);
            if self.body(stmts) {
                self.builder.ins().jump(end, &[]);
            }
            self.last_checked = None;
            self.builder.switch_to_block(end);
            ends.push(end);
        }
        ends.into_iter().for_each(|end| self.builder.seal_block(end));
    }

    fn stmt(&mut self, stmt: &Stmt) -> bool {
        match stmt {
            Stmt::Let(reg, Expr::Binary(Op::Add, term, Val::Const(constant))) if self.layout.is_index[reg.0] => {
                let held = Held::Offset(None, self.int(*term), *constant);
                self.assign(*reg, held);
            }
            Stmt::Let(reg, expr) => {
                let held = self.expr(*expr);
                self.assign(*reg, held);
            }
            Stmt::Set(var, value) => {
                let value = self.int(*value);
                self.set_var(*var, value);
            }
            Stmt::Invoke(func) => self.invoke(*func),
            Stmt::Store(buf, index, value) => self.store(*buf, *index, *value),
            Stmt::Reserve(..) => self.reserve(std::slice::from_ref(stmt)),
            Stmt::Call(Some(reg), Host::Clock(level), _) => {
                let lateness = self.lateness();
                let is_late = self.builder.ins().icmp_imm_u(IntCC::UnsignedGreaterThanOrEqual, lateness, *level as i64);
                self.assign(*reg, Held::Flag(is_late));
            }
            Stmt::Call(_, Host::Mark(gauge), code) => {
                let (code, address) = (self.int(code[0]), self.address_of(gauge));
                self.builder.ins().istore32(MemFlagsData::trusted(), code, address, 0);
            }
            Stmt::Call(Some(reg), Host::Marked(gauge), _) => {
                let address = self.address_of(gauge);
                let code = self.builder.ins().uload32(MemFlagsData::trusted(), address, 0);
                self.assign(*reg, Held::Int(code));
            }
            Stmt::Call(Some(reg), Host::FourTaken(buf), first) if self.program.buffers[buf.0].width <= Width::Four => {
                let bits = self.four_taken(*buf, first[0]);
                self.assign(*reg, Held::Int(bits));
            }
            Stmt::Call(_, Host::Copy { to, from }, arguments) if self.copy_in_line([*to, *from], arguments) => {}
            Stmt::Call(_, Host::Fill(buf), arguments) if self.fill_in_line(*buf, arguments) => {}
            Stmt::Call(result, host, arguments) => {
                let answer = self.call(Request::Host(host.clone(), arguments.len()), arguments);
                result.iter().for_each(|reg| self.assign(*reg, Held::Int(answer)));
            }
            Stmt::If(test, then, otherwise) => return self.branch(*test, [then, otherwise]),
            Stmt::Block(label, body) => {
                let falls = self.body(body);
                let Some(end) = self.labels.remove(label) else { return falls };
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
        *self.labels.entry(label).or_insert_with(|| self.builder.create_block())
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
