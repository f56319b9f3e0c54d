//! Gives each call of a recursive function its own part of the buffers of its local lists, so that none is restored.
//!
//! The parts lie one after another, as on a stack, and start at the same index in all of the buffers.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::internals::Shortcut;
use crate::ir::{self, Buf, Code, Expr, Host, Label, MAX_ELEMENTS, Start, Stmt, Val, Var};
use crate::lower::Lowerer;

/// The part that belongs to the running call.
struct Window<'w> {
    bufs: &'w FxHashSet<Buf>,
    base: Val,
    /// Past all the room that has been asked for.
    end: Var,
}

fn buffers_used(stmt: &Stmt) -> Vec<Buf> {
    match stmt {
        Stmt::Let(_, Expr::Load(buf, _)) | Stmt::Store(buf, ..) | Stmt::Reserve(buf, _) => vec![*buf],
        Stmt::Call(_, host, _) => host.signature().uses().collect(),
        _ => Vec::new(),
    }
}

/// The buffers that only ever grow with a length which the body has set itself, so that it reads nothing older.
fn built_anew(body: &[Stmt]) -> FxHashSet<Buf> {
    let (early, mut lengths) = (ir::early_reads(body), FxHashSet::default());
    let (mut built, mut others) = (FxHashSet::default(), FxHashSet::default());
    ir::walk(body, &mut |stmt| match stmt {
        Stmt::Let(reg, Expr::Get(var)) if !early.contains(var) => _ = lengths.insert(Val::Reg(*reg)),
        Stmt::Let(reg, Expr::Binary(ir::Op::Add, length, _)) if lengths.contains(length) => {
            lengths.insert(Val::Reg(*reg));
        }
        Stmt::Reserve(buf, length) if lengths.contains(length) => _ = built.insert(*buf),
        Stmt::Call(_, Host::Sort { order, .. }, _) => _ = built.insert(*order),
        Stmt::Call(_, Host::Copy { .. } | Host::Fill(_) | Host::WriteRun(..), _) => {}
        Stmt::Reserve(..) | Stmt::Call(..) => others.extend(buffers_used(stmt)),
        _ => {}
    });
    &built - &others
}

impl Lowerer<'_> {
    /// Changes the body of a function, in which these are the stretches of the recursive calls. With `may_lend`,
    /// the functions that it calls may read and write the elements.
    pub(super) fn open_windows(&self, code: &mut Code, calls: &[Label], may_lend: bool) {
        let bufs = self.local_lists(&code.stmts, calls, may_lend);
        if bufs.is_empty() || !self.may_take(Shortcut::ListInPlace) {
            return;
        }
        calls.iter().for_each(|&call| self.edit_stretch(call, |stretch| stretch.untouched.clone_from(&bufs)));
        let (end, mut body) = (self.new_var(), std::mem::take(code));
        let is_lent = |stmt: &Stmt| buffers_used(stmt).iter().any(|buf| bufs.contains(buf));
        let mut borrowers = self.edit(|program| program.reached_from(&body.stmts));
        self.edit(|program| borrowers.retain(|func| ir::any(&program.functions[func.0].body, &is_lent)));
        let shown_base = (!borrowers.is_empty()).then(|| self.new_var());
        for (func, base) in borrowers.into_iter().filter_map(|func| Some((func, shown_base?))) {
            self.edit_function(func, |body| {
                let (opening, base) = self.capture(|| self.get(base));
                Window { bufs: &bufs, base, end }.shift(self, body);
                body.splice(0..0, opening.stmts);
            });
        }
        (*code, ()) = self.capture(|| {
            let window = Window { bufs: &bufs, base: self.get(end), end };
            let outer = shown_base.map(|shown| (shown, self.get(shown)));
            shown_base.into_iter().for_each(|shown| self.set(shown, window.base));
            window.shift(self, &mut body.stmts);
            self.splice(body);
            self.set(end, window.base);
            outer.into_iter().for_each(|(shown, outer)| self.set(shown, outer));
        });
    }

    fn local_lists(&self, body: &[Stmt], calls: &[Label], may_lend: bool) -> FxHashSet<Buf> {
        let mut owned = FxHashSet::default();
        calls.iter().for_each(|&call| self.edit_stretch(call, |stretch| owned.extend(&stretch.owned)));
        let mut bufs = &built_anew(body) & &owned;
        bufs.retain(|&buf| !self.has_trail(buf));
        self.edit(|program| {
            // Such a buffer may say what an earlier call has left in the others.
            let lasts = |buf: &Buf| {
                let buffer = &program.buffers[buf.0];
                buffer.reads_zeros || !matches!(buffer.start, Start::Empty | Start::Data(_))
            };
            if owned.iter().any(lasts) {
                bufs.clear();
            }
            let mut rule_out = |stmt: &Stmt| buffers_used(stmt).iter().for_each(|buf| _ = bufs.remove(buf));
            ir::walk(&self.preparations.borrow(), &mut rule_out);
            for func in program.reached_from(body) {
                ir::walk(&program.functions[func.0].body, &mut |stmt| match stmt {
                    Stmt::Let(..) | Stmt::Store(..) if may_lend => {}
                    _ => rule_out(stmt),
                });
            }
        });
        bufs
    }
}

impl Window<'_> {
    fn shift(&self, e: &Lowerer, body: &mut Vec<Stmt>) {
        ir::rewrite(body, &mut |stmt, out| out.extend(e.capture(|| self.emit(e, stmt)).0.stmts));
    }

    fn index(&self, e: &Lowerer, buf: Buf, index: Val) -> Val {
        if self.bufs.contains(&buf) { e.add(index, self.base) } else { index }
    }

    fn reserve(&self, e: &Lowerer, buf: Buf, length: Val) {
        let end = self.index(e, buf, length);
        e.reserve(buf, end);
        if self.bufs.contains(&buf) {
            e.set(self.end, e.max(self.end, e.within(end, 0, MAX_ELEMENTS)));
        }
    }

    fn emit(&self, e: &Lowerer, stmt: Stmt) {
        match stmt {
            _ if !buffers_used(&stmt).iter().any(|buf| self.bufs.contains(buf)) => e.push(stmt),
            Stmt::Let(reg, Expr::Load(buf, at)) => e.push(Stmt::Let(reg, Expr::Load(buf, self.index(e, buf, at)))),
            Stmt::Store(buf, at, value) => e.store(buf, self.index(e, buf, at), value),
            Stmt::Reserve(buf, length) => self.reserve(e, buf, length),
            Stmt::Call(_, Host::Fill(buf), run) => e.fill(buf, self.index(e, buf, run[0]), run[1], run[2]),
            Stmt::Call(_, Host::Copy { to, from }, run) => {
                e.copy(to, self.index(e, to, run[0]), from, self.index(e, from, run[1]), run[2]);
            }
            Stmt::Call(_, host @ Host::WriteRun(_, buf), run) => e.call(host, &[self.index(e, buf, run[0]), run[1]]),
            Stmt::Call(_, Host::Sort { order, keys }, arguments) => self.sort(e, order, &keys, arguments[0]),
            _ => unreachable!("no other request is given a local list"),
        }
    }

    /// The runtime sorts whole buffers, so it is given copies.
    fn sort(&self, e: &Lowerer, order: Buf, keys: &[Buf], length: Val) {
        let copies: FxHashMap<_, _> = keys.iter().chain([&order]).map(|&buf| (buf, e.column())).collect();
        for &key in keys {
            e.reserve(copies[&key], length);
            e.count_up(0, length, |at| e.store(copies[&key], at, e.load(key, self.index(e, key, at))));
        }
        e.call(Host::Sort { order: copies[&order], keys: keys.iter().map(|key| copies[key]).collect() }, &[length]);
        self.reserve(e, order, length);
        e.count_up(0, length, |at| e.store(order, self.index(e, order, at), e.load(copies[&order], at)));
    }
}
