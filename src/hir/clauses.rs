//! Lists the clauses of kinds and games by when they run, and the actions that their rules can take.

use super::{Action, Body, Each, Effect, Expr, ExprKind, Game, Kind, KindId, Policy, Program, Rule, Test};
use crate::diagnostic::Span;

impl Program {
    /// The clauses of every kind and game.
    pub fn clauses(&self) -> impl Iterator<Item = &Expr> {
        self.kinds.iter().flat_map(Kind::clauses).chain(self.games.iter().flat_map(Game::clauses))
    }
}

impl Kind {
    pub fn clauses(&self) -> impl Iterator<Item = &Expr> {
        let moving = self.step_clauses().chain(self.steering()).chain(&self.arrive).chain(self.collision_clauses());
        moving.chain(self.shape()).chain(&self.order).chain(&self.look)
    }

    pub fn steering(&self) -> Option<&Expr> {
        self.steer.as_ref().map(|(_, aim)| aim)
    }

    /// The clauses that run during a step.
    pub fn step_clauses(&self) -> impl Iterator<Item = &Expr> {
        self.rules.iter().flat_map(Rule::exprs).chain(&self.enter).chain(self.trail())
    }

    pub fn collision_clauses(&self) -> &[Expr] {
        match self.collide.as_ref().map(|collide| &collide.policy) {
            Some(Policy::Keep { keys, .. }) => keys,
            Some(Policy::Block { body, .. }) => std::slice::from_ref(body),
            Some(Policy::RemoveAll | Policy::Stay) | None => &[],
        }
    }

    pub fn shape(&self) -> Option<&Expr> {
        if let Body::Shape(offsets) = &self.body { Some(offsets) } else { None }
    }

    pub fn trail(&self) -> Option<&Expr> {
        if let Body::Trail(length) = &self.body { Some(length) } else { None }
    }

    pub fn has_action(&self, test: impl Fn(&Action) -> bool) -> bool {
        self.rules.iter().any(|rule| rule.acts(&test))
    }

    pub fn jumps(&self) -> bool {
        self.has_action(Action::is_jump)
    }

    /// The clause, if it is `collide: stay`.
    pub fn staying(&self) -> Option<Span> {
        self.collide.as_ref().filter(|collide| matches!(collide.policy, Policy::Stay)).map(|collide| collide.span)
    }

    /// The kinds that a rule with this sort of action meets.
    pub fn met_with(&self, test: impl Fn(&Action) -> bool) -> impl Iterator<Item = KindId> {
        self.rules.iter().filter_map(move |rule| rule.met_with(&test))
    }
}

impl Rule {
    /// Whether an action that passes the test stands anywhere in the rule.
    pub fn acts(&self, test: &impl Fn(&Action) -> bool) -> bool {
        self.action.any(&|expr| expr.does(|effect| matches!(effect, Effect::Acts(action) if test(action))))
    }

    /// The action of a rule that is not a block.
    pub fn plain_action(&self) -> Option<&Action> {
        if let ExprKind::Act(action) = &self.action.kind { Some(action) } else { None }
    }

    /// The kind that the rule meets, if it has this sort of action.
    pub fn met_with(&self, test: impl Fn(&Action) -> bool) -> Option<KindId> {
        let Test::Meets { kind, .. } = self.test else { return None };
        self.acts(&test).then_some(kind)
    }
}

impl Game {
    pub fn clauses(&self) -> impl Iterator<Item = &Expr> {
        self.turn_clauses().chain(self.look.iter().map(|(_, look)| look))
    }

    /// The clauses that a search of the game runs.
    pub fn turn_clauses(&self) -> impl Iterator<Item = &Expr> {
        let actions =
            self.actions.iter().flat_map(|action| action.each.iter().flat_map(Each::exprs).chain([&action.body]));
        actions.chain([&self.win, &self.lose, &self.hopeless, &self.estimate, &self.score].into_iter().flatten())
    }
}
