//! Decides which functions and moves are written out at each use, and which share one copy of their code.
//!
//! Code that is written out runs faster, since it knows its arguments. So all of a small program is.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::hir::{Expr, ExprKind, KindId, NodeId, Program, Target, Unit};

/// By `Expr::weight`: a program that compiles in some 20 ms.
const SMALL_PROGRAM: usize = 5000;
/// What the further copies of one routine may weigh: the most that keeps the program small, or else the fewest.
const COPIES: [usize; 4] = [usize::MAX, 4000, 2000, 1000];
const FEWEST_COPIES: usize = 400;
/// A call costs about as much as this.
const SMALL_ROUTINE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Routine {
    Function(NodeId),
    Move { kind: KindId, whole_kind: bool, is_aimed: bool, slides: bool },
}

impl Routine {
    pub fn of(expr: &Expr) -> Option<Self> {
        match &expr.kind {
            ExprKind::Call(function, _) => Some(Routine::Function(function.body.id)),
            ExprKind::Move { target, toward, slide } => Some(Routine::Move {
                kind: target.kind()?,
                whole_kind: matches!(target, Target::All(_)),
                is_aimed: toward.is_some(),
                slides: *slide,
            }),
            _ => None,
        }
    }
}

pub(super) fn shared_routines(program: &Program, may_write_out: bool) -> FxHashSet<Routine> {
    let mut uses = FxHashMap::default();
    program.walk(&mut |expr| Routine::of(expr).into_iter().for_each(|routine| *uses.entry(routine).or_default() += 1));
    let plan = |copies| {
        let mut plan = Plan { program, uses: &uses, copies, weights: Default::default(), shared: Default::default() };
        (plan.weigh_all(program.roots()), plan.shared)
    };
    if !may_write_out {
        return uses.keys().copied().collect();
    }
    let mut plans = COPIES.into_iter().map(plan);
    plans.find(|(weight, _)| *weight <= SMALL_PROGRAM).unwrap_or_else(|| plan(FEWEST_COPIES)).1
}

struct Plan<'p> {
    program: &'p Program,
    uses: &'p FxHashMap<Routine, usize>,
    copies: usize,
    /// What each use adds.
    weights: FxHashMap<Routine, usize>,
    shared: FxHashSet<Routine>,
}

impl Plan<'_> {
    fn weigh_all<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr>) -> usize {
        exprs.into_iter().fold(0, |total: usize, expr| total.saturating_add(self.weigh(expr)))
    }

    fn weigh(&mut self, expr: &Expr) -> usize {
        let (mut parts, program) = (expr.children(), self.program);
        let mut inner: Vec<_> = parts.pop_if(|_| matches!(expr.kind, ExprKind::Call(..))).into_iter().collect();
        let parts = self.weigh_all(parts);
        let routine = Routine::of(expr);
        if let Some(known) = routine.and_then(|routine| self.weights.get(&routine)) {
            return parts.saturating_add(*known);
        }
        inner.extend(program.units(expr).into_iter().flat_map(|unit: Unit| program.clauses_of(unit)));
        let mut weight = self.weigh_all(inner).saturating_add(expr.own_weight());
        if let Some(routine) = routine {
            if weight > SMALL_ROUTINE && weight.saturating_mul(self.uses[&routine] - 1) > self.copies {
                self.shared.insert(routine);
                weight = SMALL_ROUTINE / 4;
            }
            self.weights.insert(routine, weight);
        }
        parts.saturating_add(weight)
    }
}
