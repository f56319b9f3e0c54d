//! What a whole program does with its variables and movers, and what follows from that for one expression.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Action, Collide, Effect, Expr, ExprKind, KindId, MoverField, Policy, Program, SPEED, Subject, Target, VarId, Visit,
};

/// What a place is a part of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Root {
    Variable(VarId),
    Field(KindId, MoverField),
}

impl Root {
    pub fn subject(self) -> Subject {
        match self {
            Root::Variable(var) => Subject::Variable(var),
            Root::Field(kind, _) => Subject::Kind(kind),
        }
    }
}

pub(crate) struct Usage<'p> {
    pub(super) program: &'p Program,
    /// The place behind each `var` parameter.
    lent: FxHashMap<VarId, &'p Expr>,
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

impl<'p> Usage<'p> {
    pub fn of(program: &'p Program) -> Self {
        let [paced, coasting, moved_together, mortal] = Default::default();
        let (lent, assigned, assigned_fields, mentioned_fields) = Default::default();
        let mut usage = Usage {
            program,
            lent,
            assigned,
            assigned_fields,
            mentioned_fields,
            paced,
            coasting,
            moved_together,
            mortal,
        };
        program.walk(&mut |expr| expr.effects(&mut |effect| usage.note(expr, effect)));
        for (id, kind) in (0..).map(KindId).zip(&program.kinds) {
            let removes = kind
                .collide
                .as_ref()
                .is_some_and(|collide| matches!(collide.policy, Policy::Keep { .. } | Policy::RemoveAll));
            usage.mortal.extend((removes || kind.has_action(|action| matches!(action, Action::Remove))).then_some(id));
            if let Some(Collide { policy: Policy::Keep { summing, .. }, .. }) = &kind.collide {
                usage.assigned_fields.extend(summing.iter().map(|&field| (id, MoverField::Own(field))));
            }
            usage.paced.extend(usage.assigned_fields.contains(&(id, MoverField::Own(SPEED))).then_some(id));
        }
        usage
    }

    fn note(&mut self, expr: &Expr, effect: Effect<'p>) {
        match (effect, &expr.kind) {
            (Effect::Lends(var, place), _) => _ = self.lent.insert(var, place),
            (Effect::Writes(place), _) => match self.root(place) {
                Some(Root::Variable(var)) => _ = self.assigned.insert(var),
                Some(Root::Field(kind, field)) => _ = self.assigned_fields.insert((kind, field)),
                None => {}
            },
            (Effect::ReadsField(mover, field), _) => self.mentioned_fields.extend(mover.mover_kind().zip(Some(field))),
            (Effect::Removes(movers), _) => {
                self.mortal.extend((0..self.program.kinds.len()).map(KindId).filter(|&kind| movers.ty.holds(kind)))
            }
            (Effect::Spawns(kind), ExprKind::Spawn { fields, .. }) => {
                self.paced.extend((!matches!(fields[SPEED].kind, ExprKind::Literal(1))).then_some(kind))
            }
            (Effect::Moves(kind), ExprKind::Move { target, toward, .. }) => {
                self.moved_together.extend(matches!(target, Target::All(_)).then_some(kind));
                self.coasting.extend(toward.is_none().then_some(kind));
            }
            _ => {}
        }
    }

    /// The place itself, or the one that it stands for if it is a `var` parameter.
    pub fn actual<'e>(&'e self, place: &'e Expr) -> &'e Expr {
        match place.kind {
            ExprKind::Var(variable) => self.lent.get(&variable).map_or(place, |lent| self.actual(lent)),
            _ => place,
        }
    }

    pub fn root(&self, place: &Expr) -> Option<Root> {
        match &self.actual(place).kind {
            ExprKind::Var(variable) => Some(Root::Variable(*variable)),
            ExprKind::Field(mover, field) => mover.mover_kind().map(|kind| Root::Field(kind, *field)),
            ExprKind::Index(base, _) | ExprKind::Part(base, _) => self.root(base),
            _ => None,
        }
    }

    /// The variable that a place is a part of.
    pub fn owner(&self, place: &Expr) -> Option<VarId> {
        if let Root::Variable(var) = self.root(place)? { Some(var) } else { None }
    }

    /// The variable that a `var` parameter is a part of.
    pub fn lender(&self, parameter: VarId) -> Option<VarId> {
        self.owner(self.lent.get(&parameter)?)
    }

    pub fn is_outer(&self, place: &Expr, locals: &FxHashSet<VarId>) -> bool {
        self.owner(place).is_none_or(|owner| !locals.contains(&owner))
    }

    pub fn writes(&self, expr: &Expr, var: VarId) -> bool {
        let writes_it = |effect| matches!(effect, Effect::Writes(place) if self.owner(place) == Some(var));
        self.assigned.contains(&var) && self.program.find_effect(expr, writes_it).is_some()
    }

    /// Whether the expression changes anything but the variables that it declares.
    pub fn changes_anything(&self, expr: &Expr) -> bool {
        self.changes_more_than(expr, None)
    }

    /// Whether it changes anything but those variables and the mover in `this`.
    pub fn changes_more_than(&self, expr: &Expr, this: Option<VarId>) -> bool {
        let (locals, is_this) = (expr.locals(), |mover: &Expr| this.is_some_and(|this| mover.is_var(this)));
        let changes = |effect| match effect {
            Effect::Removes(mover) => !is_this(mover),
            Effect::Writes(place) if let ExprKind::Field(mover, _) = &place.whole().kind => !is_this(mover),
            Effect::Writes(place) => self.is_outer(place, &locals),
            _ => effect.is_change(),
        };
        expr.any(&|inner| inner.does(changes))
    }

    /// Whether the expression does nothing but give a value, which stays the same for as long as the `given` parts do.
    pub fn is_steady<'e>(&self, expr: &'e Expr, mut given: impl FnMut(&'e Expr, &FxHashSet<VarId>) -> bool) -> bool {
        let locals = expr.locals();
        let varies = |effect| match effect {
            Effect::Reads(var) => !locals.contains(&var) && self.assigned.contains(&var),
            Effect::Writes(place) => self.is_outer(place, &locals),
            Effect::Binds(_) | Effect::Lends(..) | Effect::Acts(_) => false,
            Effect::Fails | Effect::Misses | Effect::Loops(_) => false,
            Effect::ReadsField(..) | Effect::Surveys(_) | Effect::Runs(_) | Effect::Manages(_) => true,
            Effect::Spawns(_) | Effect::Removes(_) | Effect::Moves(_) => true,
            Effect::Prints | Effect::Shows | Effect::Exits | Effect::Draws => true,
        };
        let found = expr.find(&mut |part| match given(part, &locals) {
            true => Visit::Skip,
            // What a clause is given, such as `next`, is never assigned but is not steady either.
            false if part.does(varies) || self.is_provided(part) => Visit::Found,
            false => Visit::Enter,
        });
        found.is_none()
    }

    fn is_provided(&self, expr: &Expr) -> bool {
        self.program.kinds.iter().any(|kind| expr.is_var(kind.this) || expr.is_var(kind.next))
    }

    /// Whether an expression has one value for the whole life of a mover.
    pub fn is_settled(&self, kind: KindId, key: &Expr) -> bool {
        self.is_steady(key, |part, _| match &part.kind {
            ExprKind::Field(mover, field @ MoverField::Own(_)) => {
                mover.is_var(self.program.kinds[kind.0].this) && !self.assigned_fields.contains(&(kind, *field))
            }
            _ => false,
        })
    }
}
