//! Finds the variables whose values outlast one pass of a loop.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{self, Expr, Label, Stmt, Var};

/// How many statements read each variable.
pub(super) struct Reads(FxHashMap<Var, usize>);

/// The variables that are set on every way to some point; none if there is no way.
type Assigned = Option<FxHashSet<Var>>;

impl Reads {
    pub fn of(body: &[Stmt]) -> Self {
        let mut counts = FxHashMap::default();
        ir::walk(body, &mut |stmt| {
            if let Stmt::Let(_, Expr::Get(var)) = stmt {
                *counts.entry(*var).or_default() += 1;
            }
        });
        Reads(counts)
    }

    /// The variables that are read outside a part of the program, or inside it before they are surely set.
    pub fn carried_out_of(&self, part: &[Stmt]) -> FxHashSet<Var> {
        let inside = Reads::of(part);
        let is_read_outside = |(var, count): &(&Var, &usize)| inside.0.get(var) != Some(count);
        let mut carried = self.0.iter().filter(is_read_outside).map(|(var, _)| *var).collect();
        note_early_reads(part, FxHashSet::default(), &mut FxHashMap::default(), &mut carried);
        carried
    }
}

fn both(a: Assigned, b: Assigned) -> Assigned {
    match (a, b) {
        (Some(a), Some(b)) => Some(&a & &b),
        (a, b) => a.or(b),
    }
}

fn note_early_reads(
    body: &[Stmt],
    mut assigned: FxHashSet<Var>,
    leaving: &mut FxHashMap<Label, Assigned>,
    early: &mut FxHashSet<Var>,
) -> Assigned {
    for stmt in body {
        let mut inner = |body| note_early_reads(body, assigned.clone(), leaving, early);
        match stmt {
            Stmt::Let(_, Expr::Get(var)) if !assigned.contains(var) => _ = early.insert(*var),
            Stmt::Set(var, _) => _ = assigned.insert(*var),
            Stmt::If(_, then, otherwise) => assigned = both(inner(then), inner(otherwise))?,
            Stmt::Block(label, body) => assigned = both(inner(body), leaving.remove(label).flatten())?,
            Stmt::Break(label) => {
                let earlier = leaving.remove(label).flatten();
                leaving.insert(*label, both(earlier, Some(assigned)));
                return None;
            }
            Stmt::Loop(body) => return inner(body).and(None),
            Stmt::For(each) => _ = inner(&each.body),
            Stmt::Fail(..) => return None,
            _ => {}
        }
    }
    Some(assigned)
}
