//! What an expression can change or look at, the clauses of the movers and games that it runs included.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::hir::*;

/// Facts about the whole program.
#[derive(Default)]
pub(super) struct Effects {
    /// The variable that each `var` parameter is a part of.
    roots: FxHashMap<VarId, VarId>,
    pub assigned: FxHashSet<VarId>,
    pub assigned_fields: FxHashSet<(KindId, MoverField)>,
    pub mentioned_fields: FxHashSet<(KindId, MoverField)>,
    /// Kinds that may have a speed other than 1.
    pub paced: FxHashSet<KindId>,
    /// Kinds with a move that follows the heading left by an earlier one.
    pub coasting: FxHashSet<KindId>,
    pub moved_together: FxHashSet<KindId>,
    /// Kinds whose movers may be removed.
    pub mortal: FxHashSet<KindId>,
}

impl Program {
    /// A kind, and every kind that its moves can push or swap.
    pub(super) fn displaced_by(&self, kind: KindId) -> Vec<KindId> {
        let mut kinds = vec![kind];
        let mut next = 0;
        while let Some(&pusher) = kinds.get(next) {
            for met in self.kinds[pusher.0].met_with(|action| matches!(action, Action::Push | Action::Swap)) {
                if !kinds.contains(&met) {
                    kinds.push(met);
                }
            }
            next += 1;
        }
        kinds
    }

    /// Whether running the expression can run a node that passes the test.
    pub(super) fn runs(&self, expr: &Expr, test: &dyn Fn(&Expr) -> bool) -> bool {
        let (mut pending, mut kinds, mut games) = (vec![expr], FxHashSet::default(), FxHashSet::default());
        while let Some(expr) = pending.pop() {
            if test(expr) {
                return true;
            }
            pending.extend(expr.children());
            let moved = match &expr.kind {
                ExprKind::Move { target, .. } => target.kind(),
                ExprKind::Fewest(game, _) | ExprKind::Best(game, _) if games.insert(*game) => {
                    pending.extend(self.games[*game].clauses());
                    None
                }
                _ => None,
            };
            for kind in moved.into_iter().flat_map(|kind| self.displaced_by(kind)).filter(|kind| kinds.insert(*kind)) {
                pending.extend(self.kinds[kind.0].clauses());
            }
        }
        false
    }

    /// Whether another kind's `order` or `shape`, which any clause may set off, can see this kind.
    pub(super) fn has_onlookers(&self, kind: KindId) -> bool {
        self.kinds
            .iter()
            .enumerate()
            .filter(|(other, _)| *other != kind.0)
            .any(|(_, other)| other.order.iter().chain(other.shape()).any(|clause| self.looks_at_kind(clause, kind)))
    }

    /// Whether the expression can see or change a mover of this kind other than through a field of `this`.
    pub(super) fn looks_at_kind(&self, expr: &Expr, kind: KindId) -> bool {
        let this = self.kinds[kind.0].this;
        let is_this = |expr: &Expr| matches!(expr.kind, ExprKind::Var(var) if var == this);
        match &expr.kind {
            ExprKind::Field(mover, _) | ExprKind::Remove(mover) if is_this(mover) => false,
            ExprKind::Move { .. } | ExprKind::Fewest(..) | ExprKind::Best(..) => true,
            ExprKind::Imagine { .. } | ExprKind::Recur { .. } | ExprKind::Together(..) => true,
            ExprKind::Spawn { kind: spawned, .. } if *spawned == kind => true,
            _ => expr.ty.holds(kind) || expr.children().into_iter().any(|child| self.looks_at_kind(child, kind)),
        }
    }
}

impl Effects {
    pub fn of(program: &Program) -> Self {
        let mut effects = Effects::default();
        for expr in program.prologue.iter().chain(&program.body).chain(program.clauses()) {
            expr.walk(&mut |expr| effects.note(program, expr));
        }
        for (id, kind) in (0..).map(KindId).zip(&program.kinds) {
            if effects.assigned_fields.contains(&(id, MoverField::Own(SPEED))) {
                effects.paced.insert(id);
            }
            let removes = kind.collide.as_ref().is_some_and(|collide| !matches!(collide.policy, Policy::Block { .. }));
            if removes || kind.has_action(|action| matches!(action, Action::Remove)) {
                effects.mortal.insert(id);
            }
            if let Some(Collide { policy: Policy::Keep { summing, .. }, .. }) = &kind.collide {
                effects.assigned_fields.extend(summing.iter().map(|&field| (id, MoverField::Own(field))));
                effects.paced.extend(summing.contains(&SPEED).then_some(id));
            }
        }
        effects
    }

    fn note(&mut self, program: &Program, expr: &Expr) {
        for place in expr.written() {
            self.assigned.extend(self.root(place));
            self.note_field_written(place);
        }
        match &expr.kind {
            ExprKind::Borrow(var, place) => {
                // A parameter that borrows a mover's field has no root, and stands for itself.
                self.roots.extend(self.root(place).map(|root| (*var, root)));
                self.note_field_written(place);
            }
            ExprKind::Field(mover, field) => {
                self.mentioned_fields.extend(mover.mover_kind().map(|kind| (kind, *field)))
            }
            ExprKind::Spawn { kind, fields, .. } if !matches!(fields[SPEED].kind, ExprKind::Literal(1)) => {
                self.paced.insert(*kind);
            }
            ExprKind::Move { target: Target::All(kind), toward, .. } => {
                self.moved_together.insert(*kind);
                self.coasting.extend(toward.is_none().then_some(*kind));
            }
            ExprKind::Move { target: Target::One(mover), toward: None, .. } => self.coasting.extend(mover.mover_kind()),
            ExprKind::Remove(movers) => {
                self.mortal.extend((0..program.kinds.len()).map(KindId).filter(|&kind| movers.ty.holds(kind)))
            }
            _ => {}
        }
    }

    fn note_field_written(&mut self, place: &Expr) {
        if let ExprKind::Field(mover, field) = &place.whole().kind {
            self.assigned_fields.extend(mover.mover_kind().map(|kind| (kind, *field)));
        }
    }

    /// The variable that a place is a part of, seen through `var` parameters.
    pub fn root(&self, place: &Expr) -> Option<VarId> {
        let ExprKind::Var(var) = place.whole().kind else { return None };
        Some(self.roots.get(&var).copied().unwrap_or(var))
    }

    pub fn writes(&self, program: &Program, expr: &Expr, var: VarId) -> bool {
        program.runs(expr, &|expr| expr.written().iter().any(|place| self.root(place) == Some(var)))
    }

    /// Whether the expression changes anything but the variables that it declares.
    pub fn changes_anything(&self, expr: &Expr) -> bool {
        self.changes_more_than(expr, None)
    }

    /// Whether it changes anything but those variables and the mover in `this`.
    pub fn changes_more_than(&self, expr: &Expr, this: Option<VarId>) -> bool {
        let declared = declared_in(expr);
        let is_this = |mover: &Expr| matches!(mover.kind, ExprKind::Var(var) if Some(var) == this);
        let is_outer = |place: &Expr| match &place.whole().kind {
            ExprKind::Field(mover, _) => !is_this(mover),
            _ => self.root(place).is_none_or(|root| !declared.contains(&root)),
        };
        expr.any(&|expr| match &expr.kind {
            ExprKind::Remove(mover) => !is_this(mover),
            ExprKind::Spawn { .. } | ExprKind::Move { .. } | ExprKind::Print(_) | ExprKind::Exit => true,
            ExprKind::Builtin(Builtin::Random, _) => true,
            _ => expr.written().iter().any(is_outer),
        })
    }
}

pub(super) fn declared_in(expr: &Expr) -> FxHashSet<VarId> {
    let mut declared = FxHashSet::default();
    expr.walk(&mut |expr| match &expr.kind {
        ExprKind::Borrow(_, place) if matches!(place.whole().kind, ExprKind::Field(..)) => {}
        ExprKind::Let(var, _) | ExprKind::Borrow(var, _) | ExprKind::Catch { then: Some((var, _)), .. } => {
            declared.insert(*var);
        }
        ExprKind::For(each, _) | ExprKind::Together(each, _) => drop(declared.insert(each.binder)),
        ExprKind::Query(query) => drop(declared.insert(query.each.binder)),
        ExprKind::Search(search) => {
            declared.extend([search.here, search.next, search.dir, search.steps]);
            declared.extend(search.carry.iter().map(|(var, _)| var));
        }
        _ => {}
    });
    declared
}

/// The variables that an expression uses but does not declare.
pub(super) fn free_variables(expr: &Expr) -> Vec<VarId> {
    let (declared, mut free) = (declared_in(expr), Vec::new());
    expr.walk(&mut |expr| match expr.kind {
        ExprKind::Var(var) if !declared.contains(&var) => free.push(var),
        _ => {}
    });
    free
}

pub(super) fn size(expr: &Expr) -> usize {
    let mut nodes = 0;
    expr.walk(&mut |expr| {
        use ExprKind::*;
        nodes += match expr.kind {
            Move { .. } | Search(_) | Fewest(..) | Best(..) | Imagine { .. } | Recur { .. } | Together(..) => 200,
            Query(_) | For(..) | Loop(_) | Repeat(..) | Spawn { .. } | Remove(_) | Print(_) => 30,
            Act(Action::Take(_) | Action::Need(_)) => 8,
            _ => 1,
        };
    });
    nodes
}
