//! `reach`, `distance` and `regions`, and what is asked of their results.

use super::{Effect, Expr, KindId, Rule, Type, VarId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchKind {
    Reach,
    /// Can miss if it has a goal.
    Distance,
    /// A list of lists of places. It has no keys and does not start `outside`.
    Regions,
}

#[derive(Clone, Debug)]
pub(crate) struct Search {
    pub kind: SearchKind,
    /// Whether its *places*, the values of `here`, are cells of the board. Otherwise they are any values with `==`.
    pub is_on_board: bool,
    /// A cell or a source of places; none for `outside`.
    pub from: Option<Expr>,
    /// A source of dirs, which may use `here`, `steps` and the carry.
    pub moves: Expr,
    /// A source of places, tried after the moves and seeing what they do.
    pub to: Option<Expr>,
    /// Whether `to` gives pairs of a place and the cost of the step.
    pub has_prices: bool,
    /// Every test is `Test::When`. The first that applies decides.
    pub rules: Vec<Rule>,
    /// A source of keys.
    pub holding: Option<Expr>,
    /// Variables and their first values. Only `enter` assigns them.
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
    /// `holding`, the list of the keys held, which is in sight wherever `steps` is.
    pub held: VarId,
}

/// What the type of a `distance` says of its walker.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Walker {
    /// The type of `here`.
    pub place: Type,
    /// What it carries, and then `holding` if it has keys.
    pub luggage: Vec<(String, Type)>,
    pub is_on_board: bool,
}

impl Walker {
    pub(super) fn holds(&self, kind: KindId) -> bool {
        self.place.holds(kind) || self.luggage.iter().any(|(_, ty)| ty.holds(kind))
    }
}

/// The first argument of each is what `distance` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchCall {
    /// `route(distances, place)`: the places from a start to this one. Can miss.
    Route,
    Goal,
    GoalCost,
    /// A part of `Walker::luggage`, as it is at the goal.
    AtGoal(usize),
    /// For a search off the board, a table from the places to their costs.
    Costs,
    /// The set of the places on any cheapest way to a goal.
    WaysToGoal,
    /// The same for the ways to one place. Can miss.
    WaysTo,
}

impl SearchCall {
    pub fn is_about_goal(self) -> bool {
        matches!(self, SearchCall::Goal | SearchCall::GoalCost | SearchCall::AtGoal(_) | SearchCall::WaysToGoal)
    }

    pub(super) fn effects<'e>(self, note: &mut dyn FnMut(Effect<'e>)) {
        match self {
            SearchCall::Route | SearchCall::WaysTo => note(Effect::Misses),
            SearchCall::Goal
            | SearchCall::GoalCost
            | SearchCall::AtGoal(_)
            | SearchCall::Costs
            | SearchCall::WaysToGoal => {}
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
            to,
            rules,
            enter,
            cost,
            goal,
            kind: _,
            here: _,
            next: _,
            dir: _,
            steps: _,
            held: _,
            is_on_board: _,
            has_prices: _,
        } = self;
        let starts = from.iter().chain(holding).chain(carry.iter().map(|(_, first)| first));
        let steps = [moves].into_iter().chain(to).chain(rules.iter().flat_map(Rule::exprs));
        starts.chain(steps).chain(enter).chain(cost).chain(goal).collect()
    }

    /// The clauses that say where the walker can go.
    pub fn successors(&self) -> impl Iterator<Item = &Expr> {
        [&self.moves].into_iter().chain(&self.to)
    }

    /// The clauses that run at each step and may change nothing.
    pub fn pure_clauses(&self) -> impl Iterator<Item = &Expr> {
        self.rules.iter().flat_map(Rule::exprs).chain(self.successors()).chain(&self.cost).chain(&self.goal)
    }

    pub(super) fn effects<'e>(&self, note: &mut dyn FnMut(Effect<'e>)) {
        [self.here, self.next, self.dir, self.steps, self.held].into_iter().for_each(|var| note(Effect::Binds(var)));
        note(Effect::Fails);
        note(Effect::Loops(!self.is_on_board));
        self.carry.iter().for_each(|&(var, _)| note(Effect::Binds(var)));
        self.goal.iter().filter(|_| self.kind == SearchKind::Distance).for_each(|_| note(Effect::Misses));
    }
}
