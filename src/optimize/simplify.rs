//! Emits the program again, folding constants and reusing values that are already known.

use rustc_hash::FxHashMap;

use super::Facts;
use crate::internals::Shortcut;
use crate::ir::{self, Builder, Code, Expr, For, Op, Program, Reg, Start, Stmt, Val, fold};

/// How far back a chain of `Or`s is searched for a repeat.
const MOST_ALTERNATIVES: usize = 16;

pub(super) fn simplify(mut program: Program, facts: &Facts) -> Program {
    let functions = program.settle_functions();
    let (mut body, mut simplifier) = (std::mem::take(&mut program.body), Simplifier::default());
    let written = program.written_by(&body).bufs;
    let constant = |(index, buffer): (usize, &ir::Buffer)| match buffer.start {
        Start::Input { column, framed: false } if !written.contains(&ir::Buf(index)) => facts.range(column).single(),
        _ => None,
    };
    simplifier.constants = program.buffers.iter().enumerate().map(constant).collect();
    let builder = Builder::new(program);
    body = simplifier.whole(&builder, body);
    // Callers come first, since a function can read their registers.
    for &func in functions.iter().rev() {
        builder.edit_function(func, |body| *body = simplifier.whole(&builder, std::mem::take(body)));
    }
    Program { body, ..builder.finish() }
}

#[derive(Default)]
pub(super) struct Simplifier {
    replacements: Vec<Option<Val>>,
    definitions: Vec<Option<Expr>>,
    /// Whether each register is made of comparisons, and so is 0 or 1.
    tests: Vec<bool>,
    /// The value of each expression, while the variable or buffer that it reads has that version.
    known: FxHashMap<(Expr, usize), Val>,
    /// The keys of `known` in order, to forget those that a branch or loop added.
    learnt: Vec<(Expr, usize)>,
    /// Variables, then buffers.
    versions: Vec<usize>,
    first_buffer: usize,
    /// The slots written on the way here, with their versions before.
    writes: Vec<(usize, usize)>,
    clock: usize,
    /// The one value in each buffer of the input that is never written.
    constants: Vec<Option<i64>>,
    /// For each loop's counter, its least value if that is known, and the value that it stays below.
    counters: FxHashMap<Val, (Option<i64>, Val)>,
}

impl Simplifier {
    /// Simplifies a body about whose start nothing is known.
    pub fn whole(&mut self, builder: &Builder, body: Vec<Stmt>) -> Vec<Stmt> {
        let (regs, vars, buffers) = builder.edit(|program| (program.regs, program.vars, program.buffers.len()));
        self.replacements.resize(regs, None);
        self.definitions.resize(regs, None);
        self.tests.resize(regs, false);
        self.versions.resize(vars + buffers, 0);
        self.constants.resize(buffers, None);
        self.first_buffer = vars;
        let code = self.nested(builder, body);
        self.forget(0);
        code.stmts
    }

    fn value(&self, value: Val) -> Val {
        if let Val::Reg(reg) = value { self.replacements[reg.0].unwrap_or(value) } else { value }
    }

    fn definition(&self, value: Val) -> Option<Expr> {
        if let Val::Reg(reg) = value { self.definitions[reg.0] } else { None }
    }

    /// A value as a term and a constant that is added to it.
    fn split(&self, value: Val) -> (Val, i64) {
        match (value, self.definition(value)) {
            (Val::Const(constant), _) => (Val::Const(0), constant),
            (_, Some(Expr::Binary(Op::Add, term, Val::Const(constant)))) => (term, constant),
            _ => (value, 0),
        }
    }

    fn least(&self, value: Val) -> Option<i64> {
        let (term, constant) = self.split(value);
        if term == Val::Const(0) { Some(constant) } else { self.counters.get(&term)?.0?.checked_add(constant) }
    }

    /// Whether the bounds of the loops around keep an index inside a length.
    fn is_counted_below(&self, index: Val, length: Val) -> bool {
        let ((mut term, constant), (base, slack)) = (self.split(index), self.split(length));
        let mut excess = i128::from(constant) - i128::from(slack);
        while term != base {
            let Some(&(_, to)) = self.counters.get(&term) else { return false };
            let (next, constant) = self.split(to);
            (term, excess) = (next, excess + i128::from(constant) - 1);
        }
        excess < 0 && self.least(index).is_some_and(|least| least >= 0)
    }

    fn key(&self, expr: Expr) -> (Expr, usize) {
        match expr {
            Expr::Get(var) => (expr, self.versions[var.0]),
            Expr::Load(buf, _) => (expr, self.versions[self.first_buffer + buf.0]),
            _ => (expr, 0),
        }
    }

    fn learn(&mut self, expr: Expr, value: Val) {
        let key = self.key(expr);
        self.known.insert(key, value);
        self.learnt.push(key);
    }

    fn forget(&mut self, mark: usize) {
        for key in self.learnt.drain(mark..) {
            self.known.remove(&key);
        }
    }

    fn write(&mut self, slot: usize) {
        self.clock += 1;
        self.writes.push((slot, std::mem::replace(&mut self.versions[slot], self.clock)));
    }

    fn outdate(&mut self, builder: &Builder, body: &[Stmt]) {
        let written = builder.edit(|program| program.written_by(body));
        written.vars.into_iter().for_each(|var| self.write(var.0));
        written.bufs.into_iter().for_each(|buf| self.write(self.first_buffer + buf.0));
    }

    fn body(&mut self, builder: &Builder, body: &mut Vec<Stmt>) {
        for stmt in body.drain(..) {
            if builder.reachable() {
                self.stmt(builder, stmt);
            }
        }
    }

    fn nested(&mut self, builder: &Builder, mut body: Vec<Stmt>) -> Code {
        builder.capture(|| self.body(builder, &mut body)).0
    }

    fn stmt(&mut self, builder: &Builder, stmt: Stmt) {
        match stmt {
            Stmt::Let(reg, expr) => self.define(builder, reg, expr.map(|operand| self.value(operand))),
            Stmt::Set(var, value) => self.assign(builder, Expr::Get(var), var.0, self.value(value)),
            Stmt::Store(buf, index, value) => {
                self.assign(builder, Expr::Load(buf, self.value(index)), self.first_buffer + buf.0, self.value(value));
            }
            Stmt::Reserve(buf, length) => builder.reserve(buf, self.value(length)),
            Stmt::Call(result, host, arguments) => {
                host.signature().writes().for_each(|buf| self.write(self.first_buffer + buf.0));
                builder.push(Stmt::Call(
                    result,
                    host,
                    arguments.into_iter().map(|argument| self.value(argument)).collect(),
                ));
            }
            Stmt::Invoke(_) => {
                self.outdate(builder, std::slice::from_ref(&stmt));
                builder.push(stmt);
            }
            Stmt::If(test, then, otherwise) => self.branch(builder, self.value(test), then, otherwise),
            Stmt::Block(label, mut body) => {
                let mark = self.learnt.len();
                leave_by_falling(&mut body, label);
                let code = self.nested(builder, body);
                if builder.is_left_for(label) {
                    self.forget(mark);
                    self.outdate(builder, &code.stmts);
                }
                builder.close_block(label, code);
            }
            Stmt::Break(label) => builder.leave(label),
            Stmt::Loop(body) => builder.close_loop(self.loop_body(builder, body)),
            Stmt::For(each) => {
                let (from, to) = (self.value(each.from), self.value(each.to));
                if fold(Expr::Binary(Op::Lt, from, to)) != Some(Val::Const(0)) {
                    self.counters.insert(Val::Reg(each.counter), (self.least(from), to));
                    builder.close_for(For { from, to, body: self.loop_body(builder, each.body).stmts, ..*each });
                }
            }
            Stmt::Fail(failure, values) => {
                builder.push(Stmt::Fail(failure, values.into_iter().map(|value| self.value(value)).collect()))
            }
        }
    }

    fn assign(&mut self, builder: &Builder, place: Expr, slot: usize, value: Val) {
        if self.known.get(&self.key(place)) == Some(&value) {
            return builder.edit(|program| program.count(Shortcut::DroppedStore));
        }
        self.write(slot);
        self.learn(place, value);
        match place {
            Expr::Load(buf, index) => builder.store(buf, index, value),
            Expr::Get(var) => builder.set(var, value),
            _ => {}
        }
    }

    fn loop_body(&mut self, builder: &Builder, body: Vec<Stmt>) -> Code {
        self.outdate(builder, &body);
        let mark = self.learnt.len();
        let code = self.nested(builder, body);
        self.forget(mark);
        code
    }

    fn branch(&mut self, builder: &Builder, test: Val, mut then: Vec<Stmt>, mut otherwise: Vec<Stmt>) {
        if let Val::Const(truth) = test {
            return self.body(builder, if truth == 0 { &mut otherwise } else { &mut then });
        }
        if let Some(truth) = self.outcome(test) {
            builder.edit(|program| program.count(Shortcut::KnownTest));
            return self.body(builder, if truth { &mut then } else { &mut otherwise });
        }
        let (learnt, written) = (self.learnt.len(), self.writes.len());
        self.assume(test, true);
        let then = self.nested(builder, then);
        self.forget(learnt);
        let undone: Vec<_> = self.writes.drain(written..).rev().collect();
        undone.iter().for_each(|&(slot, version)| self.versions[slot] = version);
        self.assume(test, false);
        if then.diverges {
            builder.join(test, then, Code::default());
            return self.body(builder, &mut otherwise);
        }
        let otherwise = self.nested(builder, otherwise);
        self.forget(learnt);
        undone.into_iter().for_each(|(slot, _)| self.write(slot));
        builder.join(test, then, otherwise);
    }

    /// Notes a test's outcome, and what follows from it, as the value of a promise that no program makes.
    fn assume(&mut self, test: Val, truth: bool) {
        self.learn(Expr::Within(test, test, test), Val::Const(truth.into()));
        match (self.definition(test), truth) {
            (Some(Expr::Binary(Op::Eq, inner, Val::Const(0))), _) if self.is_test(inner) => self.assume(inner, !truth),
            (Some(Expr::Binary(Op::And, a, b)), true) | (Some(Expr::Binary(Op::Or, a, b)), false)
                if self.is_test(test) =>
            {
                for part in [a, b] {
                    if self.outcome(part).is_none() {
                        self.assume(part, truth);
                    }
                }
            }
            _ => {}
        }
    }

    fn outcome(&self, test: Val) -> Option<bool> {
        let noted = |test: Val| Some(*self.known.get(&(Expr::Within(test, test, test), 0))? != Val::Const(0));
        let opposite = || self.known.get(&(self.canonical(Expr::Binary(Op::Eq, test, Val::Const(0))), 0)).copied();
        noted(test).or_else(|| Some(!noted(opposite()?)?))
    }

    fn define(&mut self, builder: &Builder, reg: Reg, expr: Expr) {
        let expr = self.without_select(builder, self.canonical(expr));
        let constant = if let Expr::Load(buf, _) = expr { self.constants[buf.0].map(Val::Const) } else { None };
        self.replacements[reg.0] = fold(expr).or(constant).or_else(|| {
            self.known
                .get(&self.key(expr))
                .copied()
                .inspect(|_| builder.edit(|program| program.count(Shortcut::ReusedValue)))
        });
        if self.replacements[reg.0].is_none() {
            self.definitions[reg.0] = Some(expr);
            self.tests[reg.0] = match expr {
                Expr::Binary(Op::And | Op::Or, a, b) => self.is_test(a) && self.is_test(b),
                Expr::Binary(op, ..) => op.compares(),
                _ => false,
            };
            self.learn(expr, Val::Reg(reg));
            builder.push(Stmt::Let(reg, expr));
        }
    }

    /// A value for an expression that the program did not have.
    fn extra(&mut self, builder: &Builder, expr: Expr) -> Val {
        let reg = builder.new_reg();
        self.replacements.push(None);
        self.definitions.push(None);
        self.tests.push(false);
        self.define(builder, reg, expr);
        self.value(Val::Reg(reg))
    }

    /// Choosing whether to add is adding a choice, and choosing between tests is logic. Both are cheaper in vectors.
    fn without_select(&mut self, builder: &Builder, expr: Expr) -> Expr {
        let Expr::Select(test @ Val::Reg(_), a, b) = expr else { return expr };
        match (self.definition(a), a, b) {
            (Some(Expr::Binary(Op::Add, total, more)), ..) if total == b => {
                Expr::Binary(Op::Add, total, self.extra(builder, Expr::Select(test, more, Val::Const(0))))
            }
            (_, _, Val::Const(0)) if self.is_test(a) => Expr::Binary(Op::And, test, a),
            (_, Val::Const(1), _) if self.is_test(b) => Expr::Binary(Op::Or, test, b),
            (Some(Expr::Select(inner, chosen, other)), ..) if other == b => {
                Expr::Select(self.extra(builder, Expr::Binary(Op::And, test, inner)), chosen, b)
            }
            _ => match self.definition(b) {
                Some(Expr::Select(inner, same, chosen)) if same == a => {
                    Expr::Select(self.extra(builder, Expr::Binary(Op::Or, test, inner)), a, chosen)
                }
                _ => expr,
            },
        }
    }

    fn is_test(&self, value: Val) -> bool {
        match value {
            Val::Reg(reg) => self.tests[reg.0],
            Val::Const(_) => false,
        }
    }

    /// What has been joined on by `Or`, latest first.
    fn alternatives(&self, value: Val) -> impl Iterator<Item = Val> {
        let parts =
            |value| if let Some(Expr::Binary(Op::Or, a, b)) = self.definition(value) { Some((a, b)) } else { None };
        std::iter::successors(parts(value), move |&(earlier, _)| parts(earlier)).map(|(_, last)| last)
    }

    fn canonical(&self, expr: Expr) -> Expr {
        use Val::Const;
        let Expr::Binary(op, a, b) = expr else { return expr };
        let simpler = match (op, self.definition(a), b) {
            (Op::Below, ..) if self.is_counted_below(a, b) => return super::copy_of(Const(1)),
            (Op::Provably, ..) if matches!(a, Const(_)) => super::copy_of(a),
            (_, _, Val::Reg(_)) if op.commutes() && matches!(a, Const(_)) => Expr::Binary(op, b, a),
            (Op::Min | Op::Max | Op::Eq | Op::Ne, _, Val::Reg(y)) if matches!(a, Val::Reg(x) if x.0 > y.0) => {
                Expr::Binary(op, b, a)
            }
            (Op::Sub, ..) if let (Const(0), Some(Expr::Binary(Op::Sub, x, y))) = (a, self.definition(b)) => {
                Expr::Binary(Op::Sub, y, x)
            }
            (Op::Sub, _, Const(constant)) if constant != i64::MIN => Expr::Binary(Op::Add, a, Const(-constant)),
            (Op::Add, Some(Expr::Binary(Op::Add, term, Const(first))), Const(second))
                if let Some(both) = first.checked_add(second) =>
            {
                Expr::Binary(Op::Add, term, Const(both))
            }
            (Op::Or, ..) if self.alternatives(a).take(MOST_ALTERNATIVES).any(|other| other == b) => super::copy_of(a),
            (Op::Ne, _, Const(0)) | (Op::And, _, Const(1)) if self.is_test(a) => super::copy_of(a),
            (Op::Eq, Some(Expr::Binary(test, x, y)), Const(0)) => match test {
                Op::Eq => Expr::Binary(Op::Ne, x, y),
                Op::Ne => Expr::Binary(Op::Eq, x, y),
                Op::Lt => Expr::Binary(Op::Le, y, x),
                Op::Le => Expr::Binary(Op::Lt, y, x),
                _ => return expr,
            },
            _ => return expr,
        };
        self.canonical(simpler)
    }
}

/// Removes the jumps to the end of a block that control would reach anyway, or could with the rest in an `else`.
fn leave_by_falling(body: &mut Vec<Stmt>, label: ir::Label) {
    let leaves = |arm: &[Stmt]| matches!(arm.last(), Some(Stmt::Break(target)) if *target == label);
    let mut jumps = 0;
    ir::walk(body, &mut |stmt| jumps += usize::from(matches!(stmt, Stmt::Break(target) if *target == label)));
    if jumps == 1
        && body.len() < 12
        && let Some(at) = body
            .iter()
            .position(|stmt| matches!(stmt, Stmt::If(_, then, otherwise) if leaves(then) && otherwise.is_empty()))
        && body[at + 1..].iter().all(|stmt| matches!(stmt, Stmt::Let(..) | Stmt::Set(..)))
    {
        let rest = body.split_off(at + 1);
        if let Some(Stmt::If(_, _, otherwise)) = body.last_mut() {
            *otherwise = rest;
        }
    }
    match body.last_mut() {
        Some(Stmt::Break(target)) if *target == label => drop(body.pop()),
        Some(last @ (Stmt::If(..) | Stmt::Block(..))) => {
            last.bodies_mut().for_each(|inner| leave_by_falling(inner, label))
        }
        _ => {}
    }
}
