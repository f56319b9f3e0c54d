//! What a stretch of code writes, and how often, which decides how it is undone.

use rustc_hash::FxHashMap;

use super::holdings::{Holdings, Stretch};
use crate::ir::{self, Buf, Func, Host, Label, Stmt};

/// Works out what code changes for good, that is, other than inside a stretch that restores it.
pub(super) struct Leaks<'s> {
    pub stretches: &'s FxHashMap<Label, Stretch>,
    pub functions: FxHashMap<Func, Holdings>,
}

impl Leaks<'_> {
    pub fn of(&self, body: &[Stmt]) -> Holdings {
        let mut leaked = Holdings::default();
        self.add(body, &mut leaked);
        leaked
    }

    fn add(&self, body: &[Stmt], leaked: &mut Holdings) {
        for stmt in body {
            match stmt {
                Stmt::Set(var, _) => _ = leaked.vars.insert(*var),
                Stmt::Store(buf, ..) => _ = leaked.bufs.insert(*buf),
                Stmt::Call(_, host, _) => leaked.bufs.extend(host.signature().writes()),
                Stmt::Invoke(func) if let Some(callee) = self.functions.get(func) => {
                    leaked.vars.extend(&callee.vars);
                    leaked.bufs.extend(&callee.bufs);
                }
                Stmt::Block(label, inner) if let Some(Stretch { restored, .. }) = self.stretches.get(label) => {
                    let inner = self.of(inner);
                    leaked.vars.extend(inner.vars.difference(&restored.vars));
                    leaked.bufs.extend(inner.bufs.difference(&restored.bufs));
                }
                _ => stmt.bodies().for_each(|inner| self.add(inner, leaked)),
            }
        }
    }

    /// The number of stores that change a buffer for good, if those are all and each runs at most once.
    pub fn single_stores(&self, body: &[Stmt], buf: Buf) -> Option<usize> {
        let count = |stmt: &Stmt| match stmt {
            Stmt::Store(own, ..) => Some(usize::from(*own == buf)),
            Stmt::If(..) => stmt.bodies().map(|inner| self.single_stores(inner, buf)).sum(),
            Stmt::Block(label, inner) if !self.stretches.contains_key(label) => self.single_stores(inner, buf),
            _ => (!self.of(std::slice::from_ref(stmt)).bufs.contains(&buf)).then_some(0),
        };
        body.iter().map(count).sum()
    }

    /// The most loops around a write that changes a buffer for good. A call counts as one.
    pub fn depth_of_writes(&self, body: &[Stmt], buf: Buf) -> usize {
        let depth = |stmt: &Stmt| {
            let repeats = matches!(stmt, Stmt::For(_) | Stmt::Loop(_) | Stmt::Call(..) | Stmt::Invoke(_));
            usize::from(repeats) + stmt.bodies().map(|inner| self.depth_of_writes(inner, buf)).max().unwrap_or(0)
        };
        let writes = body.iter().filter(|stmt| self.of(std::slice::from_ref(stmt)).bufs.contains(&buf));
        writes.map(depth).max().unwrap_or(0)
    }
}

/// The grids that some code, or what it calls, has the runtime go over from end to end.
pub(super) fn rewritten_by(program: &ir::Program, body: &[Stmt]) -> Vec<Buf> {
    let mut grids = Vec::new();
    program.walk_from(body, |stmt| {
        if let Stmt::Call(_, host @ (Host::Fall(_) | Host::Swap(..)), _) = stmt {
            grids.extend(host.signature().writes());
        }
    });
    grids
}
