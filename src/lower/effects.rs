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

pub(super) fn kind_of(mover: &Expr) -> Option<KindId> {
    if let Type::Mover(kind) = mover.ty { Some(kind) } else { None }
}

/// The places that the node itself writes.
pub(super) fn places(expr: &Expr) -> &[Expr] {
    match &expr.kind {
        ExprKind::Assign { places, .. } => places,
        ExprKind::Builtin(Builtin::Append | Builtin::Pop, arguments) => &arguments[..1],
        _ => &[],
    }
}

/// The variable or field that a place is a part of.
pub(super) fn whole(place: &Expr) -> &Expr {
    match &place.kind {
        ExprKind::Index(outer, _) | ExprKind::Part(outer, _) => whole(outer),
        _ => place,
    }
}

impl Kind {
    /// The clauses that run during a step.
    pub(super) fn step_clauses(&self) -> impl Iterator<Item = &Expr> {
        let trail = if let Body::Trail(length) = &self.body { Some(length) } else { None };
        self.rules.iter().flat_map(Rule::exprs).chain(&self.enter).chain(trail)
    }

    fn clauses(&self) -> impl Iterator<Item = &Expr> {
        let collide = match self.collide.as_ref().map(|collide| &collide.policy) {
            Some(Policy::Keep { keys, .. }) => &keys[..],
            Some(Policy::Block { body, .. }) => std::slice::from_ref(body),
            _ => &[],
        };
        let shape = if let Body::Shape(offsets) = &self.body { Some(offsets) } else { None };
        let steer = self.steer.iter().map(|(_, steer)| steer);
        self.step_clauses()
            .chain(steer)
            .chain(&self.arrive)
            .chain(collide)
            .chain(shape)
            .chain(&self.order)
            .chain(&self.look)
    }

    pub(super) fn has_action(&self, test: impl Fn(&Action) -> bool) -> bool {
        self.rules.iter().any(|rule| rule.acts(&test))
    }

    /// The kinds that a rule with this sort of action meets.
    pub(super) fn met_with(&self, test: impl Fn(&Action) -> bool) -> Vec<KindId> {
        let met = |rule: &Rule| if let Test::Meets { kind, .. } = rule.test { Some(kind) } else { None };
        self.rules.iter().filter(|rule| rule.acts(&test)).filter_map(met).collect()
    }
}

impl Rule {
    pub(super) fn acts(&self, test: &impl Fn(&Action) -> bool) -> bool {
        self.action.any(&|expr| matches!(&expr.kind, ExprKind::Act(action) if test(action)))
    }
}

impl Game {
    fn clauses(&self) -> impl Iterator<Item = &Expr> {
        let actions =
            self.actions.iter().flat_map(|action| action.each.iter().flat_map(Each::exprs).chain([&action.body]));
        actions.chain(&self.win).chain(&self.lose).chain(&self.score).chain(self.look.iter().map(|(_, look)| look))
    }
}

impl Program {
    /// The clauses of every kind and game.
    pub(crate) fn clauses(&self) -> impl Iterator<Item = &Expr> {
        self.kinds.iter().flat_map(Kind::clauses).chain(self.games.iter().flat_map(Game::clauses))
    }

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
                ExprKind::Move { target: Target::All(kind), .. } => Some(*kind),
                ExprKind::Move { target: Target::One(mover), .. } => kind_of(mover),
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
        self.kinds.iter().enumerate().filter(|(other, _)| *other != kind.0).any(|(_, other)| {
            let shape = if let Body::Shape(offsets) = &other.body { Some(offsets) } else { None };
            other.order.iter().chain(shape).any(|clause| self.looks_at_kind(clause, kind))
        })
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
        for place in places(expr) {
            self.assigned.extend(self.root(place));
            self.note_field_written(place);
        }
        match &expr.kind {
            ExprKind::Borrow(var, place) => {
                // A parameter that borrows a mover's field has no root, and stands for itself.
                self.roots.extend(self.root(place).map(|root| (*var, root)));
                self.note_field_written(place);
            }
            ExprKind::Field(mover, field) => self.mentioned_fields.extend(kind_of(mover).map(|kind| (kind, *field))),
            ExprKind::Spawn { kind, fields, .. } if !matches!(fields[SPEED].kind, ExprKind::Literal(1)) => {
                self.paced.insert(*kind);
            }
            ExprKind::Move { target: Target::All(kind), toward, .. } => {
                self.moved_together.insert(*kind);
                self.coasting.extend(toward.is_none().then_some(*kind));
            }
            ExprKind::Move { target: Target::One(mover), toward: None, .. } => self.coasting.extend(kind_of(mover)),
            ExprKind::Remove(movers) => {
                self.mortal.extend((0..program.kinds.len()).map(KindId).filter(|&kind| movers.ty.holds(kind)))
            }
            _ => {}
        }
    }

    fn note_field_written(&mut self, place: &Expr) {
        if let ExprKind::Field(mover, field) = &whole(place).kind {
            self.assigned_fields.extend(kind_of(mover).map(|kind| (kind, *field)));
        }
    }

    /// The variable that a place is a part of, seen through `var` parameters.
    pub fn root(&self, place: &Expr) -> Option<VarId> {
        let ExprKind::Var(var) = whole(place).kind else { return None };
        Some(self.roots.get(&var).copied().unwrap_or(var))
    }

    pub fn writes(&self, program: &Program, expr: &Expr, var: VarId) -> bool {
        program.runs(expr, &|expr| places(expr).iter().any(|place| self.root(place) == Some(var)))
    }

    /// Whether the expression changes anything but the variables that it declares.
    pub fn changes_anything(&self, expr: &Expr) -> bool {
        self.changes_more_than(expr, None)
    }

    /// Whether it changes anything but those variables and the mover in `this`.
    pub fn changes_more_than(&self, expr: &Expr, this: Option<VarId>) -> bool {
        let declared = declared_in(expr);
        let is_this = |mover: &Expr| matches!(mover.kind, ExprKind::Var(var) if Some(var) == this);
        let is_outer = |place: &Expr| match &whole(place).kind {
            ExprKind::Field(mover, _) => !is_this(mover),
            _ => self.root(place).is_none_or(|root| !declared.contains(&root)),
        };
        expr.any(&|expr| match &expr.kind {
            ExprKind::Remove(mover) => !is_this(mover),
            ExprKind::Spawn { .. } | ExprKind::Move { .. } | ExprKind::Print(_) | ExprKind::Exit => true,
            ExprKind::Builtin(Builtin::Random, _) => true,
            _ => places(expr).iter().any(is_outer),
        })
    }
}

pub(super) fn declared_in(expr: &Expr) -> FxHashSet<VarId> {
    let mut declared = FxHashSet::default();
    expr.walk(&mut |expr| match &expr.kind {
        ExprKind::Borrow(_, place) if matches!(whole(place).kind, ExprKind::Field(..)) => {}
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

pub(super) fn mentions(expr: &Expr, var: VarId) -> bool {
    expr.any(&|expr| matches!(expr.kind, ExprKind::Var(own) if own == var))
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
