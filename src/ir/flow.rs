//! Finds the variables whose values outlast a piece of code, or come into it from before.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Expr, Func, Function, Label, Program, Stmt, Var, any, walk};

impl Program {
    /// For each variable, whether more than one body uses it.
    pub fn shared_vars(&self) -> Vec<bool> {
        let (mut users, mut shared) = (vec![None; self.vars], vec![false; self.vars]);
        for (number, body) in self.bodies().enumerate() {
            mentioned(body, |var| shared[var.0] |= *users[var.0].get_or_insert(number) != number);
        }
        shared
    }

    /// For each variable, whether its value crosses the start or the end of a function.
    pub fn lasting_vars(&self) -> Vec<bool> {
        let mut lasting = self.shared_vars();
        self.functions.iter().flat_map(Function::early_reads).for_each(|var| lasting[var.0] = true);
        lasting
    }

    /// The variables that may be read before they are set: from the start of a body, and from the end of each of the
    /// chosen blocks. The functions that those blocks call are taken to read nothing.
    pub fn live_variables(&self, body: &[Stmt], is_chosen: &dyn Fn(Label) -> bool) -> (Live, FxHashMap<Label, Live>) {
        let mut liveness = Liveness { program: self, is_chosen, after: Default::default(), reads: Default::default() };
        let at_start = liveness.body(body, Live::default(), Pass { is_final: true, is_in_chosen: false });
        (at_start, liveness.after)
    }
}

type Live = FxHashSet<Var>;

struct Liveness<'l> {
    program: &'l Program,
    is_chosen: &'l dyn Fn(Label) -> bool,
    after: FxHashMap<Label, Live>,
    /// What each function that has been met reads, its callees included.
    reads: FxHashMap<Func, Live>,
}

#[derive(Clone, Copy)]
struct Pass {
    /// Whether what is live at the heads of the loops around is known.
    is_final: bool,
    is_in_chosen: bool,
}

impl Liveness<'_> {
    fn body(&mut self, body: &[Stmt], mut live: Live, pass: Pass) -> Live {
        for stmt in body.iter().rev() {
            match stmt {
                Stmt::Let(_, Expr::Get(var)) => _ = live.insert(*var),
                Stmt::Set(var, _) => _ = live.remove(var),
                Stmt::Invoke(func) if !pass.is_in_chosen => live.extend(self.read_by(*func)),
                Stmt::If(_, then, otherwise) => {
                    let other = self.body(otherwise, live.clone(), pass);
                    live = self.body(then, live, pass);
                    live.extend(other);
                }
                Stmt::Block(label, inner) => {
                    self.after.insert(*label, live.clone());
                    let is_in_chosen = pass.is_in_chosen || (self.is_chosen)(*label);
                    live = self.body(inner, live, Pass { is_in_chosen, ..pass });
                }
                Stmt::Break(label) => live = self.after.get(label).cloned().unwrap_or_default(),
                Stmt::Loop(inner) => live = self.repeated(inner, Live::default(), pass),
                Stmt::For(each) => live = self.repeated(&each.body, live, pass),
                Stmt::Fail(..) => live.clear(),
                _ => {}
            }
        }
        live
    }

    /// Going round once more finds nothing new at the head.
    fn repeated(&mut self, body: &[Stmt], mut live: Live, pass: Pass) -> Live {
        live.extend(self.body(body, Live::default(), Pass { is_final: false, ..pass }));
        if pass.is_final {
            self.body(body, live.clone(), pass);
        }
        live
    }

    fn read_by(&mut self, func: Func) -> &Live {
        self.reads.entry(func).or_insert_with(|| {
            let mut read = Live::default();
            self.program.walk_from(&[Stmt::Invoke(func)], |stmt| {
                read.extend(if let Stmt::Let(_, Expr::Get(var)) = stmt { Some(*var) } else { None });
            });
            read
        })
    }
}

/// Whether control can reach the end.
pub(crate) fn falls_through(body: &[Stmt]) -> bool {
    body.iter().all(|stmt| match stmt {
        Stmt::Break(_) | Stmt::Fail(..) | Stmt::Loop(_) => false,
        Stmt::If(_, then, otherwise) => falls_through(then) || falls_through(otherwise),
        Stmt::Block(label, body) => {
            any(body, &|stmt| matches!(stmt, Stmt::Break(own) if own == label)) || falls_through(body)
        }
        _ => true,
    })
}

pub(crate) fn ends_in_failure(body: &[Stmt]) -> bool {
    matches!(body.last(), Some(Stmt::Fail(..)))
}

/// Whether it calls a function.
pub(crate) fn invokes(body: &[Stmt]) -> bool {
    any(body, &|stmt| matches!(stmt, Stmt::Invoke(_)))
}

/// Visits each use of a variable, leaving out those in the functions that are called.
pub(crate) fn mentioned(body: &[Stmt], mut visit: impl FnMut(Var)) {
    walk(body, &mut |stmt| {
        if let Stmt::Let(_, Expr::Get(var)) | Stmt::Set(var, _) = stmt {
            visit(*var);
        }
    });
}

/// Whether it may jump to a label outside itself.
pub(crate) fn leaves(body: &[Stmt]) -> bool {
    let (mut inner, mut leaves) = (FxHashSet::default(), false);
    walk(body, &mut |stmt| match stmt {
        Stmt::Block(label, _) => _ = inner.insert(*label),
        Stmt::Break(label) => leaves |= !inner.contains(label),
        _ => {}
    });
    leaves
}

/// How many statements read each variable.
pub(crate) fn reads_in<'b>(bodies: impl Iterator<Item = &'b Vec<Stmt>>) -> FxHashMap<Var, usize> {
    let mut counts = FxHashMap::default();
    let mut count = |stmt: &Stmt| {
        if let Stmt::Let(_, Expr::Get(var)) = stmt {
            *counts.entry(*var).or_default() += 1;
        }
    };
    bodies.for_each(|body| walk(body, &mut count));
    counts
}

/// The variables of a loop's body whose values outlast one pass.
pub(crate) fn carried(body: &Vec<Stmt>, all_reads: &FxHashMap<Var, usize>) -> FxHashSet<Var> {
    let (mut carried, own_reads) = (early_reads(body), reads_in([body].into_iter()));
    mentioned(body, |var| carried.extend((own_reads.get(&var) != all_reads.get(&var)).then_some(var)));
    carried
}

/// The variables that may be read before the body has set them.
pub(crate) fn early_reads(body: &[Stmt]) -> FxHashSet<Var> {
    let mut flow = Flow::default();
    flow.body(body);
    flow.early
}

/// The variables that every way to some point has newly set; none if there is no way.
type Sure = Option<Vec<Var>>;

#[derive(Default)]
struct Flow {
    assigned: FxHashSet<Var>,
    /// The same variables, in the order that they were first set.
    trail: Vec<Var>,
    leaving: FxHashMap<Label, (usize, Sure)>,
    early: FxHashSet<Var>,
}

impl Flow {
    /// Gives whether control can reach the end.
    fn body(&mut self, body: &[Stmt]) -> bool {
        body.iter().all(|stmt| {
            let mark = self.trail.len();
            match stmt {
                Stmt::Let(_, Expr::Get(var)) if !self.assigned.contains(var) => _ = self.early.insert(*var),
                Stmt::Set(var, _) => self.assign(*var),
                Stmt::If(_, then, otherwise) => {
                    let sure = [then, otherwise].into_iter().fold(None, |sure, arm| self.way(arm, mark, sure));
                    return self.resume(sure);
                }
                Stmt::Block(label, body) => {
                    self.leaving.insert(*label, (mark, None));
                    let falls = self.body(body);
                    let sure = self.leaving.remove(label).and_then(|(_, sure)| sure);
                    let sure = if falls { self.arrive(mark, sure) } else { sure };
                    self.undo(mark);
                    return self.resume(sure);
                }
                Stmt::Break(label) => {
                    if let Some((mark, sure)) = self.leaving.remove(label) {
                        self.leaving.insert(*label, (mark, self.arrive(mark, sure)));
                    }
                    return false;
                }
                Stmt::Loop(body) => return self.way(body, mark, None).and(None::<()>).is_some(),
                Stmt::For(each) => _ = self.way(&each.body, mark, None),
                Stmt::Fail(..) => return false,
                _ => {}
            }
            true
        })
    }

    fn way(&mut self, body: &[Stmt], mark: usize, sure: Sure) -> Sure {
        let sure = if self.body(body) { self.arrive(mark, sure) } else { sure };
        self.undo(mark);
        sure
    }

    fn arrive(&self, mark: usize, sure: Sure) -> Sure {
        let mut sure = sure.unwrap_or_else(|| self.trail[mark..].to_vec());
        sure.retain(|var| self.assigned.contains(var));
        Some(sure)
    }

    fn assign(&mut self, var: Var) {
        self.trail.extend(self.assigned.insert(var).then_some(var));
    }

    fn undo(&mut self, mark: usize) {
        self.trail.drain(mark..).for_each(|var| _ = self.assigned.remove(&var));
    }

    fn resume(&mut self, sure: Sure) -> bool {
        sure.map(|sure| sure.into_iter().for_each(|var| self.assign(var))).is_some()
    }
}
