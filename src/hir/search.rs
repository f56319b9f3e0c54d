//! `reach`, `distance` and `regions`, and what is asked of their results.

use super::{Effect, Expr, KindId, Rule, Type, VarId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchKind {
    Reach,
    /// Can miss if it has a goal.
    Distance,
    /// A list of lists of cells. It has no keys and does not start `outside`.
    Regions,
}

#[derive(Clone, Debug)]
pub(crate) struct Search {
    pub kind: SearchKind,
    /// A cell or a source of cells; none for `outside`.
    pub from: Option<Expr>,
    /// A source of dirs, which may use `here`, `steps` and the carry.
    pub moves: Expr,
    /// Every test is `Test::When`. The first that applies decides.
    pub rules: Vec<Rule>,
    /// A source of keys.
    pub holding: Option<Expr>,
    /// Variables of flat types and their first values. Only `enter` assigns them.
    pub carry: Vec<(VarId, Expr)>,
    /// Sees `here`, `next`, `dir` and `steps` as the rules do.
    pub enter: Option<Expr>,
    pub cost: Option<Expr>,
    /// Sees `here`, `steps` and the carry of the state that it tests.
    pub goal: Option<Expr>,
    pub here: VarId,
    pub next: VarId,
    pub dir: VarId,
    pub steps: VarId,
}

/// What the type of a `distance` says of its walker.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Walker {
    /// The type of `here`.
    pub place: Type,
}

impl Walker {
    pub(super) fn holds(&self, kind: KindId) -> bool {
        self.place.holds(kind)
    }
}

/// The first argument of each is what `distance` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchCall {
    /// `route(distances, cell)`: the cells from a start to this one. Can miss.
    Route,
    Goal,
    GoalCost,
}

impl SearchCall {
    pub fn is_about_goal(self) -> bool {
        matches!(self, SearchCall::Goal | SearchCall::GoalCost)
    }

    pub(super) fn effects<'e>(self, note: &mut dyn FnMut(Effect<'e>)) {
        match self {
            SearchCall::Route => note(Effect::Misses),
            SearchCall::Goal | SearchCall::GoalCost => {}
        }
    }
}

impl Search {
    pub fn exprs(&self) -> Vec<&Expr> {
        let Search {
            from,
            holding,
            carry,
            moves,
            rules,
            enter,
            cost,
            goal,
            kind: _,
            here: _,
            next: _,
            dir: _,
            steps: _,
        } = self;
        let starts = from.iter().chain(holding).chain(carry.iter().map(|(_, first)| first));
        let steps = [moves].into_iter().chain(rules.iter().flat_map(Rule::exprs));
        starts.chain(steps).chain(enter).chain(cost).chain(goal).collect()
    }

    /// The clauses that run at each step and may change nothing.
    pub fn pure_clauses(&self) -> impl Iterator<Item = &Expr> {
        self.rules.iter().flat_map(Rule::exprs).chain([&self.moves]).chain(&self.cost).chain(&self.goal)
    }

    pub(super) fn effects<'e>(&self, note: &mut dyn FnMut(Effect<'e>)) {
        [self.here, self.next, self.dir, self.steps].into_iter().for_each(|var| note(Effect::Binds(var)));
        note(Effect::Fails);
        note(Effect::Loops(false));
        self.carry.iter().for_each(|&(var, _)| note(Effect::Binds(var)));
        self.goal.iter().filter(|_| self.kind == SearchKind::Distance).for_each(|_| note(Effect::Misses));
    }
}
