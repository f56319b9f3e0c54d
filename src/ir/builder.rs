//! Emits statements, folding constants and dropping what cannot be reached.
//!
//! Its methods take `&self`, so that calls nest the way the expressions they build do. Those with many
//! callers are kept out of line, which makes the binary smaller.

use std::cell::RefCell;

use super::{Buf, Buffer, Expr, Failure, For, Host, Label, Op, Program, Reg, Site, Start, Stmt, Val, Var};
use crate::internals::Shortcut;
use crate::ints::Width;

/// Statements that are not yet part of the program.
#[derive(Debug, Default)]
pub(crate) struct Code {
    pub stmts: Vec<Stmt>,
    /// Whether control never reaches their end.
    pub diverges: bool,
}

pub(crate) struct Builder {
    program: RefCell<Program>,
    open: RefCell<Vec<Code>>,
    broken_to: RefCell<Vec<bool>>,
}

/// What can stand for a value: a variable is read where it is passed.
pub(crate) trait Operand: Copy {
    fn value(self, builder: &Builder) -> Val;
}

impl Operand for Val {
    fn value(self, _: &Builder) -> Val {
        self
    }
}

impl Operand for i64 {
    fn value(self, _: &Builder) -> Val {
        Val::Const(self)
    }
}

impl Operand for Var {
    fn value(self, builder: &Builder) -> Val {
        builder.bind(Expr::Get(self))
    }
}

macro_rules! binary_methods {
    ($($name:ident $op:ident),*) => {$(
        pub fn $name(&self, a: impl Operand, b: impl Operand) -> Val {
            self.binary(Op::$op, a, b)
        }
    )*};
}

impl Builder {
    /// Continues the numbering of `program`, and adds to its main body.
    pub fn new(program: Program) -> Self {
        let broken_to = RefCell::new(vec![false; program.labels]);
        Self { program: RefCell::new(program), open: RefCell::new(vec![Code::default()]), broken_to }
    }

    pub fn finish(self) -> Program {
        let mut program = self.program.into_inner();
        program.body.extend(self.open.into_inner().swap_remove(0).stmts);
        program
    }

    pub fn edit<T>(&self, change: impl FnOnce(&mut Program) -> T) -> T {
        change(&mut self.program.borrow_mut())
    }

    #[inline(never)]
    pub fn new_reg(&self) -> Reg {
        self.edit(Program::new_reg)
    }

    #[inline(never)]
    pub fn new_var(&self) -> Var {
        self.edit(Program::new_var)
    }

    pub fn var(&self, first: impl Operand) -> Var {
        let var = self.new_var();
        self.set(var, first);
        var
    }

    #[inline(never)]
    pub fn new_label(&self) -> Label {
        self.broken_to.borrow_mut().push(false);
        self.edit(Program::new_label)
    }

    #[inline(never)]
    pub fn buffer(&self, start: Start, reads_zeros: bool) -> Buf {
        self.edit(|program| {
            program.buffers.push(Buffer { start, reads_zeros, width: Width::Eight });
            Buf(program.buffers.len() - 1)
        })
    }

    #[inline(never)]
    pub fn site(&self, site: Site) -> Failure {
        self.edit(|program| {
            program.sites.push(site);
            Failure::Site(program.sites.len() - 1)
        })
    }

    pub fn reachable(&self) -> bool {
        self.open.borrow().last().is_some_and(|code| !code.diverges)
    }

    fn append(&self, stmts: impl IntoIterator<Item = Stmt>, diverges: bool) {
        if let Some(code) = self.open.borrow_mut().last_mut().filter(|code| !code.diverges) {
            code.stmts.extend(stmts);
            code.diverges = diverges;
        }
    }

    /// Adds a statement that holds no others.
    #[inline(never)]
    pub fn push(&self, stmt: Stmt) {
        if let (Stmt::Break(label), true) = (&stmt, self.reachable()) {
            self.broken_to.borrow_mut()[label.0] = true;
        }
        let diverges = matches!(stmt, Stmt::Break(_) | Stmt::Fail(..));
        self.append([stmt], diverges);
    }

    pub fn capture<T>(&self, emit: impl FnOnce() -> T) -> (Code, T) {
        self.begin_code();
        let result = emit();
        (self.end_code(), result)
    }

    #[inline(never)]
    fn begin_code(&self) {
        let diverges = !self.reachable();
        self.open.borrow_mut().push(Code { stmts: Vec::new(), diverges });
    }

    #[inline(never)]
    fn end_code(&self) -> Code {
        self.open.borrow_mut().pop().unwrap_or_default()
    }

    #[inline(never)]
    pub fn splice(&self, code: Code) {
        self.append(code.stmts, code.diverges);
    }

    #[inline(never)]
    pub fn bind(&self, expr: Expr) -> Val {
        fold(expr).unwrap_or_else(|| {
            let reg = self.new_reg();
            self.push(Stmt::Let(reg, expr));
            Val::Reg(reg)
        })
    }

    pub fn get(&self, operand: impl Operand) -> Val {
        operand.value(self)
    }

    pub fn set(&self, var: Var, value: impl Operand) {
        self.push(Stmt::Set(var, self.get(value)));
    }

    pub fn binary(&self, op: Op, a: impl Operand, b: impl Operand) -> Val {
        self.bind(Expr::Binary(op, self.get(a), self.get(b)))
    }

    binary_methods!(add Add, sub Sub, mul Mul, div Div, modulo Mod, and And, or Or, shl Shl, shr Shr, min Min, max Max);
    binary_methods!(eq Eq, ne Ne, lt Lt, le Le, below Below);

    pub fn not(&self, test: impl Operand) -> Val {
        self.eq(test, 0)
    }

    pub fn select(&self, test: impl Operand, a: impl Operand, b: impl Operand) -> Val {
        self.bind(Expr::Select(self.get(test), self.get(a), self.get(b)))
    }

    pub fn within(&self, value: impl Operand, low: impl Operand, high: impl Operand) -> Val {
        self.bind(Expr::Within(self.get(value), self.get(low), self.get(high)))
    }

    pub fn load(&self, buf: Buf, index: impl Operand) -> Val {
        self.bind(Expr::Load(buf, self.get(index)))
    }

    pub fn store(&self, buf: Buf, index: impl Operand, value: impl Operand) {
        self.push(Stmt::Store(buf, self.get(index), self.get(value)));
    }

    pub fn reserve(&self, buf: Buf, length: impl Operand) {
        self.push(Stmt::Reserve(buf, self.get(length)));
    }

    #[inline(never)]
    pub fn call(&self, host: Host, arguments: &[Val]) {
        self.push(Stmt::Call(None, host, arguments.to_vec()));
    }

    #[inline(never)]
    pub fn ask(&self, host: Host, arguments: &[Val]) -> Val {
        let reg = self.new_reg();
        self.push(Stmt::Call(Some(reg), host, arguments.to_vec()));
        Val::Reg(reg)
    }

    /// Notes, if anyone is counting, that a run has come to a fast path.
    #[inline(never)]
    pub fn took(&self, path: Shortcut) {
        if let Some(tally) = self.edit(|program| program.tally.clone()) {
            self.call(Host::Count(tally, path), &[]);
        }
    }

    #[inline(never)]
    pub fn leave(&self, label: Label) {
        self.push(Stmt::Break(label));
    }

    pub fn leave_if(&self, test: impl Operand, label: Label) {
        self.when(test, || self.leave(label));
    }

    pub fn when(&self, test: impl Operand, then: impl FnOnce()) {
        self.branch(test, then, || {});
    }

    pub fn branch(&self, test: impl Operand, then: impl FnOnce(), otherwise: impl FnOnce()) {
        match self.get(test) {
            Val::Const(0) => otherwise(),
            Val::Const(_) => then(),
            test => self.join(test, self.capture(then).0, self.capture(otherwise).0),
        }
    }

    #[inline(never)]
    pub fn join(&self, test: Val, then: Code, otherwise: Code) {
        if !then.stmts.is_empty() || !otherwise.stmts.is_empty() {
            self.append([Stmt::If(test, then.stmts, otherwise.stmts)], then.diverges && otherwise.diverges);
        }
    }

    /// One of two values, each computed only if it is chosen.
    pub fn choose(&self, test: Val, then: impl FnOnce() -> Val, otherwise: impl FnOnce() -> Val) -> Val {
        match test {
            Val::Const(0) => otherwise(),
            Val::Const(_) => then(),
            _ => {
                let result = self.new_var();
                self.branch(test, || self.set(result, then()), || self.set(result, otherwise()));
                self.get(result)
            }
        }
    }

    pub fn block<T>(&self, emit: impl FnOnce(Label) -> T) -> T {
        let label = self.new_label();
        let (code, result) = self.capture(|| emit(label));
        self.close_block(label, code);
        result
    }

    pub fn is_left_for(&self, label: Label) -> bool {
        self.broken_to.borrow()[label.0]
    }

    #[inline(never)]
    pub fn close_block(&self, label: Label, code: Code) {
        if self.is_left_for(label) {
            self.append([Stmt::Block(label, code.stmts)], false);
        } else {
            self.splice(code);
        }
    }

    #[inline(never)]
    pub fn close_loop(&self, code: Code) {
        if code.diverges {
            self.splice(code);
        } else {
            self.append([Stmt::Loop(code.stmts)], true);
        }
    }

    #[inline(never)]
    pub fn close_for(&self, each: For) {
        let never_runs = matches!((each.from, each.to), (Val::Const(from), Val::Const(to)) if from >= to);
        if !each.body.is_empty() && !never_runs {
            self.append([Stmt::For(Box::new(each))], false);
        }
    }
}

/// The value of an expression that needs no instruction.
pub(crate) fn fold(expr: Expr) -> Option<Val> {
    use Val::Const;
    Some(match expr {
        Expr::Binary(op, Const(a), Const(b)) => Const(op.apply(a, b)),
        Expr::Binary(op, a @ Const(_), b) if op.commutes() => return fold(Expr::Binary(op, b, a)),
        Expr::Binary(Op::Add | Op::Sub | Op::WrappingAdd | Op::Or | Op::Xor | Op::Shl | Op::Shr, a, Const(0)) => a,
        Expr::Binary(Op::Mul | Op::WrappingMul | Op::Div | Op::UnsignedDiv, a, Const(1)) => a,
        Expr::Binary(Op::Mul | Op::WrappingMul | Op::And, _, Const(0)) => Const(0),
        Expr::Binary(op, _, Const(0)) if op.tests_overflow() => Const(0),
        Expr::Binary(Op::MulOverflows | Op::UnsignedMod, _, Const(1)) | Expr::Binary(Op::Mod, _, Const(1 | -1)) => {
            Const(0)
        }
        Expr::Binary(Op::Eq | Op::Le, a, b) if a == b => Const(1),
        Expr::Binary(Op::Ne | Op::Lt | Op::Sub | Op::SubOverflows | Op::Xor, a, b) if a == b => Const(0),
        Expr::Binary(Op::And | Op::Or | Op::Min | Op::Max, a, b) if a == b => a,
        Expr::Select(Const(0), _, b) => b,
        Expr::Select(Const(_), a, _) => a,
        Expr::Select(test, Const(1), Const(0)) => test,
        Expr::Select(_, a, b) if a == b => a,
        Expr::Within(value @ Const(_), ..) => value,
        _ => return None,
    })
}
