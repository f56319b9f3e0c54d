//! Makes each cycle of functions one function that jumps, with a stack of its own in a buffer.
//!
//! So the depth of recursion costs counted memory and no native stack. It comes last, since the other passes do better
//! with loops and calls than with jumps. A call saves only the registers that are used after it.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{self, Buf, Builder, Expr, For, Func, Function, Label, Program, Reg, Start, Stmt, Val, Var};

pub(super) fn flatten_cycles(mut program: Program) -> Program {
    for cycle in program.cycles(&program.reached_from(&program.body)) {
        program = flatten(program, &cycle);
    }
    program
}

fn flatten(mut program: Program, cycle: &[Func]) -> Program {
    let members: Vec<_> = cycle.iter().map(|func| std::mem::take(&mut program.functions[func.0])).collect();
    let early_reads = members.iter().flat_map(Function::early_reads).collect();
    let mut entered = FxHashSet::default();
    program.walk(|stmt| entered.extend(if let Stmt::Invoke(func) = stmt { Some(*func) } else { None }));
    let entries: Vec<_> = cycle.iter().copied().filter(|func| entered.contains(func)).collect();

    let builder = Builder::new(program);
    let (whole, chosen, end) = (builder.declare(), builder.new_var(), builder.new_label());
    let starts = cycle.iter().map(|&func| (func, builder.new_label())).collect();
    let (stack, top) = (builder.buffer(Start::Empty, false), builder.new_var());
    let mut cutter =
        Cutter { builder: &builder, starts, pieces: vec![Piece::default()], calls: Vec::new(), stack, top };
    cutter.emit(|| builder.set(top, 0));
    let ways_in: Vec<_> = entries.iter().map(|func| cutter.starts[func]).collect();
    cutter.emit(|| go_to_nth(&builder, || builder.get(chosen), &ways_in));
    let mut returns = Vec::new();
    for (&func, member) in cycle.iter().zip(members) {
        cutter.cut(cutter.starts[&func]);
        cutter.body(member.body);
        returns.push((func, cutter.pieces.len() - 1));
        // What a return jumps to is not known yet, and needs no registers.
        cutter.open().is_closed = true;
    }
    cutter.cut(end);
    cutter.pass_registers();
    returns.into_iter().for_each(|(func, piece)| cutter.give_back(func, piece, end));

    let blocks = cutter.pieces.into_iter().filter_map(|piece| Some(Stmt::Block(piece.end?, piece.stmts))).collect();
    let mut program = builder.finish();
    program.functions[whole.0] = Function::of_pieces(blocks, early_reads, chosen);
    program.rewrite(|_, stmt, out| match stmt {
        Stmt::Invoke(func) if let Some(nth) = entries.iter().position(|&entry| entry == func) => {
            out.extend((entries.len() > 1).then_some(Stmt::Set(chosen, Val::Const(nth as i64))));
            out.push(Stmt::Invoke(whole));
        }
        other => out.push(other),
    });
    program
}

fn go_to_nth(builder: &Builder, nth: impl FnOnce() -> Val, labels: &[Label]) {
    fn among(builder: &Builder, nth: Val, first: usize, labels: &[Label]) {
        if let [only] = labels {
            return builder.leave(*only);
        }
        let (low, high) = labels.split_at(labels.len() / 2);
        builder.when(builder.lt(nth, (first + low.len()) as i64), || among(builder, nth, first, low));
        among(builder, nth, first + low.len(), high);
    }
    among(builder, if labels.len() > 1 { nth() } else { Val::Const(0) }, 0, labels);
}

#[derive(Default)]
struct Piece {
    stmts: Vec<Stmt>,
    /// What leads to the next piece. The last has none, and stays empty.
    end: Option<Label>,
    /// Whether no register goes from its end to the next piece.
    is_closed: bool,
}

struct Call {
    callee: Func,
    /// The piece that ends with it.
    piece: usize,
}

struct Cutter<'b> {
    builder: &'b Builder,
    starts: FxHashMap<Func, Label>,
    pieces: Vec<Piece>,
    calls: Vec<Call>,
    stack: Buf,
    top: Var,
}

impl Cutter<'_> {
    fn open(&mut self) -> &mut Piece {
        self.pieces.last_mut().expect("one piece is always open")
    }

    fn code(&self, emit: impl FnOnce()) -> Vec<Stmt> {
        self.builder.capture(emit).0.stmts
    }

    fn emit(&mut self, emit: impl FnOnce()) {
        let stmts = self.code(emit);
        self.open().stmts.extend(stmts);
    }

    /// Starts a piece that the label leads to.
    fn cut(&mut self, label: Label) {
        self.open().end = Some(label);
        self.pieces.push(Piece::default());
    }

    fn recurses(&self, body: &[Stmt]) -> bool {
        ir::any(body, &|stmt| matches!(stmt, Stmt::Invoke(func) if self.starts.contains_key(func)))
    }

    fn body(&mut self, body: Vec<Stmt>) {
        let builder = self.builder;
        for stmt in body {
            match stmt {
                _ if !self.recurses(std::slice::from_ref(&stmt)) => self.open().stmts.push(stmt),
                Stmt::Invoke(callee) => {
                    self.calls.push(Call { callee, piece: self.pieces.len() - 1 });
                    self.cut(builder.new_label());
                }
                Stmt::If(test, then, otherwise) => {
                    let (skipped, end) = (builder.new_label(), builder.new_label());
                    self.open().stmts.push(Stmt::If(test, Vec::new(), vec![Stmt::Break(skipped)]));
                    self.body(then);
                    self.open().stmts.extend((!otherwise.is_empty()).then_some(Stmt::Break(end)));
                    self.cut(skipped);
                    if !otherwise.is_empty() {
                        self.body(otherwise);
                        self.cut(end);
                    }
                }
                Stmt::Block(label, body) => {
                    self.body(body);
                    self.cut(label);
                }
                Stmt::Loop(body) => {
                    let head = builder.new_label();
                    self.cut(head);
                    self.body(body);
                    self.emit(|| builder.leave(head));
                }
                Stmt::For(each) => self.count(*each),
                _ => unreachable!("no other statement holds a call"),
            }
        }
    }

    fn count(&mut self, For { counter, from, to, body, .. }: For) {
        let builder = self.builder;
        let (head, end, next) = (builder.new_label(), builder.new_label(), builder.new_var());
        self.emit(|| {
            builder.set(next, from);
            builder.leave_if(builder.le(to, from), end);
        });
        self.cut(head);
        self.open().stmts.push(Stmt::Let(counter, Expr::Get(next)));
        self.body(body);
        self.emit(|| {
            let following = builder.add(Val::Reg(counter), 1);
            builder.set(next, following);
            builder.leave_if(builder.lt(following, to), head);
        });
        self.cut(end);
    }

    /// For each piece, the registers of other pieces that it reads; and those that it or a later one does.
    fn registers_needed(&self) -> [Vec<BTreeSet<usize>>; 2] {
        let mut owners = FxHashMap::default();
        for (number, piece) in self.pieces.iter().enumerate() {
            ir::walk(&piece.stmts, &mut |stmt| owners.extend(stmt.assigned().map(|reg| (reg.0, number))));
        }
        let after: FxHashMap<_, _> = (1..).zip(&self.pieces).filter_map(|(next, own)| Some((own.end?, next))).collect();
        let (mut read, mut successors) = (Vec::new(), Vec::new());
        for (number, piece) in self.pieces.iter().enumerate() {
            let (mut own, mut next) = (BTreeSet::new(), Vec::new());
            let note = |stmt: &Stmt| {
                stmt.operands(|value| own.extend(if let Val::Reg(reg) = value { Some(reg.0) } else { None }));
                next.extend(if let Stmt::Break(label) = stmt { after.get(label).copied() } else { None });
            };
            self.builder.edit(|program| program.walk_from(&piece.stmts, note));
            own.retain(|reg| owners.get(reg).is_some_and(|&owner| owner != number));
            let jumps = matches!(piece.stmts.last(), Some(Stmt::Break(_) | Stmt::Fail(..)));
            next.extend((piece.end.is_some() && !piece.is_closed && !jumps).then_some(number + 1));
            read.push(own);
            successors.push(next);
        }
        let (mut live, mut has_grown) = (read.clone(), true);
        while std::mem::take(&mut has_grown) {
            for (number, next) in successors.iter().enumerate().rev() {
                let later: Vec<_> = next.iter().flat_map(|&next: &usize| &live[next]).copied().collect();
                for reg in later.into_iter().filter(|reg| owners[reg] != number) {
                    has_grown |= live[number].insert(reg);
                }
            }
        }
        [read, live]
    }

    /// Takes registers from piece to piece in variables, and across calls on the stack.
    fn pass_registers(&mut self) {
        let ([read, live], builder) = (self.registers_needed(), self.builder);
        let carriers: FxHashMap<_, _> = read.iter().flatten().map(|&reg| (reg, builder.new_var())).collect();
        for (piece, read) in self.pieces.iter_mut().zip(read) {
            ir::rewrite(&mut piece.stmts, &mut |stmt, out| {
                let carried = stmt.assigned().and_then(|reg| Some(Stmt::Set(*carriers.get(&reg.0)?, Val::Reg(reg))));
                out.extend([stmt].into_iter().chain(carried));
            });
            piece.stmts.splice(0..0, read.iter().map(|reg| Stmt::Let(Reg(*reg), Expr::Get(carriers[reg]))));
        }
        let (stack, top) = (self.stack, self.top);
        for (number, &Call { callee, piece }) in self.calls.iter().enumerate() {
            let saved: Vec<_> = live[piece + 1].iter().map(|reg| carriers[reg]).collect();
            let rivals = |calls: &[Call]| calls.iter().filter(|call| call.callee == callee).count() as i64;
            let tag = (rivals(&self.calls) > 1 || saved.is_empty()).then(|| rivals(&self.calls[..number]));
            let size = (saved.len() + usize::from(tag.is_some())) as i64;
            let push = self.code(|| {
                let base = builder.get(top);
                let end = builder.add(base, size);
                builder.reserve(stack, end);
                let values = saved.iter().map(|&var| builder.get(var)).chain(tag.map(Val::Const));
                (0_i64..).zip(values).for_each(|(nth, value)| builder.store(stack, builder.add(base, nth), value));
                builder.set(top, end);
                builder.leave(self.starts[&callee]);
            });
            let pop = self.code(|| {
                let base = builder.sub(top, size);
                builder.set(top, base);
                (0_i64..)
                    .zip(&saved)
                    .for_each(|(nth, &var)| builder.set(var, builder.load(stack, builder.add(base, nth))));
            });
            self.pieces[piece].stmts.extend(push);
            self.pieces[piece + 1].stmts.splice(0..0, pop);
        }
    }

    /// Ends a function's last piece with the way back to whichever call is waiting.
    fn give_back(&mut self, func: Func, piece: usize, end: Label) {
        let (builder, calls) = (self.builder, self.calls.iter().filter(|call| call.callee == func));
        let resumes: Vec<_> = calls.filter_map(|call| self.pieces[call.piece].end).collect();
        let stmts = self.code(|| {
            builder.leave_if(builder.eq(self.top, 0), end);
            go_to_nth(builder, || builder.load(self.stack, builder.add(self.top, -1)), &resumes);
        });
        self.pieces[piece].stmts.extend(stmts);
    }
}
