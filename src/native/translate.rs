//! Bodies and their statements, in Cranelift's IR.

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
use crate::ir::{self, Expr, Func, Host, Op, Program, Reg, Stmt, Val, Var};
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
    pub is_cold: bool,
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

impl Translator<'_, '_> {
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

    pub fn assign(&mut self, reg: Reg, held: Held) {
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

    pub fn label(&mut self, label: ir::Label) -> Block {
        *self.labels.entry(label).or_insert_with(|| self.builder.create_block())
    }
}
