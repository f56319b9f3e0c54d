//! Follows an expression into the clauses of kinds and games that it runs.

use rustc_hash::FxHashSet;

use super::walk::{Visit, traverse};
use super::{Action, Effect, Expr, Kind, KindId, Managing, Policy, Program, Test, VarId};

/// Clauses that run as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Unit {
    Move(KindId),
    Spawn(KindId),
    Order(KindId),
    Game(usize),
}

impl Kind {
    /// What runs when movers have come to share a cell.
    fn crowding_clauses(&self) -> impl Iterator<Item = &Expr> {
        self.collision_clauses().iter().chain(&self.order)
    }

    /// What runs when a mover goes somewhere, whether it moves itself or is pushed.
    fn travel_clauses(&self) -> impl Iterator<Item = &Expr> {
        self.step_clauses().chain(&self.arrive).chain(self.crowding_clauses())
    }

    /// The variables that its clauses are given.
    fn provided(&self) -> Vec<VarId> {
        let mut provided = vec![self.this, self.next];
        for rule in &self.rules {
            provided.extend(if let Test::Meets { other, .. } = rule.test { Some(other) } else { None });
        }
        if let Some(Policy::Block { group, here, .. }) = self.collide.as_ref().map(|collide| &collide.policy) {
            provided.extend([group, here]);
        }
        provided
    }
}

impl Program {
    /// Every expression that is not inside another.
    pub fn roots(&self) -> Vec<&Expr> {
        let required = self.limits.iter().flat_map(|limits| &limits.requirements).map(|required| &required.body);
        self.prologue.iter().chain(&self.body).chain(self.clauses()).chain(required).collect()
    }

    pub fn walk<'p>(&'p self, visit: &mut dyn FnMut(&'p Expr)) {
        traverse(self.roots(), &mut |expr, _| (visit(expr), Visit::Enter).1);
    }

    /// Every kind that a move of this one can reach by a chain of such actions.
    pub fn met_in_chain(&self, first: KindId, test: impl Fn(&Action) -> bool) -> Vec<KindId> {
        let (mut reached, mut next) = (vec![first], 0);
        while let Some(&kind) = reached.get(next) {
            for met in self.kinds[kind.0].met_with(&test) {
                reached.extend((!reached[1..].contains(&met)).then_some(met));
            }
            next += 1;
        }
        reached.split_off(1)
    }

    pub fn pushed_by(&self, pusher: KindId) -> Vec<KindId> {
        self.met_in_chain(pusher, |action| matches!(action, Action::Push))
    }

    /// A kind, and then every other that its moves can push or swap.
    pub fn displaced_by(&self, kind: KindId) -> Vec<KindId> {
        let met = self.met_in_chain(kind, Action::displaces);
        [kind].into_iter().chain(met.into_iter().filter(|&other| other != kind)).collect()
    }

    pub fn clauses_of(&self, unit: Unit) -> Vec<&Expr> {
        let declared = |kind: KindId| &self.kinds[kind.0];
        match unit {
            Unit::Spawn(kind) => declared(kind).shape().or(declared(kind).trail()).into_iter().collect(),
            Unit::Order(kind) => declared(kind).order.iter().collect(),
            Unit::Move(id) => {
                let pushed = self.pushed_by(id).into_iter().filter(|&other| other != id);
                let swapped = declared(id).met_with(|action| matches!(action, Action::Swap));
                (declared(id).steering().into_iter().chain(declared(id).travel_clauses()))
                    .chain(pushed.map(declared).flat_map(Kind::travel_clauses))
                    .chain(swapped.map(declared).flat_map(Kind::crowding_clauses))
                    .collect()
            }
            Unit::Game(game) => self.games[game].turn_clauses().collect(),
        }
    }

    /// The units that this node itself runs. Comparing states goes through each kind that has changed, in its order.
    pub fn units(&self, expr: &Expr) -> Vec<Unit> {
        let mut units = named_units(expr);
        if expr.does(|effect| matches!(effect, Effect::Manages(Managing::Comparing))) {
            for kind in (0..self.kinds.len()).map(KindId).filter(|kind| !self.kinds[kind.0].order.is_empty()) {
                let changes = |inner: &Expr| inner.does(|effect| changes_kind(effect, kind));
                units.extend(self.follow(expr, named_units, &changes).map(|_| Unit::Order(kind)));
            }
        }
        units
    }

    /// The first node that passes the test, in the expression or in a clause that it runs.
    pub fn find_run<'p>(&'p self, expr: &'p Expr, test: &dyn Fn(&'p Expr) -> bool) -> Option<&'p Expr> {
        self.follow(expr, |expr| self.units(expr), test)
    }

    /// The first node with such an effect, in the expression or in a clause that it runs.
    pub fn find_effect<'p>(&'p self, expr: &'p Expr, test: impl Fn(Effect<'p>) -> bool) -> Option<&'p Expr> {
        self.find_run(expr, &|inner| inner.does(&test))
    }

    /// The variables that an expression and the clauses that it runs use, but do not bind.
    pub fn free_variables(&self, expr: &Expr) -> Vec<VarId> {
        let (mut read, mut bound) = (Vec::new(), FxHashSet::default());
        let noted = std::cell::RefCell::new((&mut read, &mut bound));
        self.find_effect(expr, |effect| {
            let (read, bound) = &mut *noted.borrow_mut();
            match effect {
                Effect::Reads(var) => read.push(var),
                Effect::Binds(var) | Effect::Lends(var, _) => _ = bound.insert(var),
                Effect::Runs(_) | Effect::Manages(Managing::Comparing) => {
                    let actions = self.games.iter().flat_map(|game| &game.actions);
                    bound.extend(actions.filter_map(|action| Some(action.each.as_ref()?.binder)));
                    bound.extend(self.kinds.iter().flat_map(Kind::provided));
                }
                _ => {}
            }
            false
        });
        read.retain(|var| !bound.contains(var));
        read
    }

    fn follow<'p>(
        &'p self,
        expr: &'p Expr,
        units: impl Fn(&Expr) -> Vec<Unit>,
        test: &dyn Fn(&'p Expr) -> bool,
    ) -> Option<&'p Expr> {
        let mut seen = FxHashSet::default();
        traverse(vec![expr], &mut |expr, waiting| {
            waiting.extend(
                units(expr).into_iter().filter(|&unit| seen.insert(unit)).flat_map(|unit| self.clauses_of(unit)),
            );
            if test(expr) { Visit::Found } else { Visit::Enter }
        })
    }

    /// Whether another kind's `order` or `shape`, which any clause may set off, can see this kind.
    pub fn has_onlookers(&self, kind: KindId) -> bool {
        let mut others = self.kinds.iter().enumerate().filter(|(other, _)| *other != kind.0);
        others.any(|(_, other)| other.order.iter().chain(other.shape()).any(|clause| self.looks_at_kind(clause, kind)))
    }

    /// Whether the expression can see or change a mover of this kind other than through a field of `self`.
    pub fn looks_at_kind(&self, expr: &Expr, kind: KindId) -> bool {
        let this = self.kinds[kind.0].this;
        let is_own =
            |effect| matches!(effect, Effect::ReadsField(mover, _) | Effect::Removes(mover) if mover.is_var(this));
        let may_see = |effect| match effect {
            Effect::Surveys(seen) | Effect::Spawns(seen) => seen == kind,
            _ => matches!(effect, Effect::Moves(_) | Effect::Manages(_)),
        };
        let found = expr.find(&mut |expr| match expr.does(is_own) {
            true => Visit::Skip,
            false if expr.ty.holds(kind) || expr.does(may_see) => Visit::Found,
            false => Visit::Enter,
        });
        found.is_some()
    }
}

fn named_units(expr: &Expr) -> Vec<Unit> {
    let mut units = Vec::new();
    expr.effects(&mut |effect| units.extend(if let Effect::Runs(unit) = effect { Some(unit) } else { None }));
    units
}

fn changes_kind(effect: Effect, kind: KindId) -> bool {
    match effect {
        Effect::Spawns(own) | Effect::Moves(own) => own == kind,
        Effect::Removes(movers) => movers.ty.holds(kind),
        Effect::Writes(place) | Effect::Lends(_, place) => {
            place.whole().does(|effect| matches!(effect, Effect::ReadsField(mover, _) if mover.ty.holds(kind)))
        }
        _ => false,
    }
}
