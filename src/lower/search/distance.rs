//! `distance` on the board: breadth-first where every step costs 1, and Dijkstra's otherwise.
//!
//! A state is a cell and a *layer*, which numbers a combination of keys and carry. A *token* is a state packed into one
//! integer, or, where routes are wanted, the number of an entry that also names the state before.

use super::attempt::attempt;
use super::cost_queue::CostQueue;
use super::keys::Keys;
use super::landmarks::{Landmarks, Legs};
use super::layers::{Layers, state_of};
use super::luggage::Luggage;
use super::results::NARROW_COST;
use super::sweep::Outcome;
use super::walker::SearchStep;
use crate::diagnostic::Span;
use crate::hir::{Arithmetic, Expr, Search};
use crate::ir::{Buf, Start, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{ONE, Stack, ZERO};
use crate::lower::trace::Picture;
use crate::lower::values::{Found, HomeId, Layout, Routes, Value};

enum Frontier {
    Levels(Stack),
    Costs(CostQueue),
}

struct Walk<'a> {
    search: &'a Search,
    span: Span,
    keys: Keys,
    luggage: &'a Luggage,
    layers: Option<Layers>,
    /// Which cells have been reached, for a search with one layer.
    marks: Option<Buf>,
    costs: Buf,
    /// The cells that have a cost, for a search that runs often and whose frontier does not list them.
    visited: Option<Stack>,
    frontier: Frontier,
    queues_cells: bool,
    routes: Option<Routes>,
    goal: Var,
    goal_cost: Var,
    at_goal: Vec<Layout>,
    /// The steps, for a search that goes by landmarks.
    legs: Option<Legs>,
    picture: Picture,
}

impl Lowerer<'_> {
    pub(super) fn distance(&self, expr: &Expr, search: &Search, picture: Picture) -> Found {
        let (id, luggage) = (HomeId::of(expr), &self.new_luggage(search));
        let (routes, ways) = (self.needs.borrow().routes.contains(&id), self.needs.borrow().ways.contains(&id));
        let is_flat = search.carry.iter().all(|(var, _)| self.program.variables[var.0].ty.is_flat());
        let keeps_steps = ways || routes && search.has_costs();
        if !search.is_on_board || !is_flat || keeps_steps {
            return self.distance_in_graph(expr, (search, luggage), keeps_steps, picture);
        }
        let layers = (!luggage.is_empty()).then(|| self.new_layers(luggage, expr.span));
        if !routes && self.goes_in_waves(search, layers.is_some()) {
            return self.in_waves(expr, (search, luggage), layers.as_ref(), picture);
        }
        self.step_by_step(expr, (search, luggage, layers), routes, None, picture)
    }

    fn step_by_step(
        &self,
        expr: &Expr,
        (search, luggage, layers): (&Search, &Luggage, Option<Layers>),
        has_routes: bool,
        legs: Option<Legs>,
        picture: Picture,
    ) -> Found {
        let routes = has_routes.then(|| Routes {
            states: Stack::new(self),
            parents: self.column(),
            entries: self.zero_grid(),
            goal: self.var(0),
        });
        let cells = self.cell_queue();
        let (costs, marks) = (self.zero_grid(), layers.is_none().then(|| self.zero_grid()));
        let queues_cells = !search.has_costs() && layers.is_none() && routes.is_none();
        let listed = (self.may_repeat() && (queues_cells || !self.runs_seldom())).then_some(cells);
        let marked = [marks.as_slice(), &[costs]].concat();
        match listed {
            None if self.may_repeat() => marked.iter().for_each(|&grid| self.fill(grid, 0, self.grid_size(), 0)),
            _ => self.unmark(&marked, cells),
        }
        let frontier = match search.has_costs() || legs.is_some() {
            true => Frontier::Costs(CostQueue::new(self)),
            false => Frontier::Levels(if queues_cells { cells } else { Stack::new(self) }),
        };
        let visited = listed.filter(|_| !queues_cells);
        let (goal, goal_cost) = (self.var(self.grid_size()), self.var(-1));
        let walk = Walk {
            search,
            span: expr.span,
            keys: luggage.keys(),
            legs,
            luggage,
            layers,
            marks,
            costs,
            visited,
            frontier,
            queues_cells,
            routes,
            goal,
            goal_cost,
            at_goal: self.spare_homes(luggage),
            picture,
        };

        let (none, first) = (Val::Const(-1), walk.layers.as_ref().map_or(ZERO, |layers| layers.first));
        let start =
            |index| self.when(self.is_new(&walk, index, first), || self.offer(&walk, index, first, ZERO, ZERO, none));
        match (legs, &search.from) {
            (Some(legs), _) => legs.starts.each(self, |index| start(self.inside(index))),
            (None, Some(from)) => self.each_start(from, &start),
            (None, None) => self
                .each_way_in(|next, dir| self.step_to(&walk, &self.step_onto(next, dir, expr.span), first, ZERO, none)),
        }
        match walk.frontier {
            Frontier::Levels(queue) => self.search_by_levels(&walk, queue),
            Frontier::Costs(queue) => self.search_by_costs(&walk, queue),
        }
        let (goal, goal_cost) = (self.get(goal), self.get(goal_cost));
        let (at_goal, has_costs) = (self.with_keys_listed(search, luggage, walk.at_goal), search.has_costs());
        Found { goal, goal_cost, routes, at_goal, has_costs, flags: marks, ..Found::new(self, expr, costs, listed) }
    }

    fn in_waves(
        &self,
        expr: &Expr,
        (search, luggage): (&Search, &Luggage),
        layers: Option<&Layers>,
        picture: Picture,
    ) -> Found {
        let (costs, large_costs) = (self.zero_grid(), self.buffer(Start::Boards(1), false));
        let (goal, goal_cost, at_goal) = (self.var(self.grid_size()), self.var(-1), self.spare_homes(luggage));
        let outcome = &Outcome { costs, goal, goal_cost, at_goal: &at_goal };
        self.block(|done| {
            let (sweeps, has_landmarks) = (self.may_sweep(search), self.may_go_by_landmarks(expr, search));
            let starts = search.from.as_ref().filter(|_| sweeps || has_landmarks).map(|from| {
                let starts = Stack::new(self);
                self.each_start(from, &|index| starts.push(self, index));
                starts
            });
            starts
                .into_iter()
                .filter(|_| sweeps)
                .for_each(|starts| self.try_sweeping((search, luggage), starts, outcome, done));
            let landmarks = starts.filter(|_| has_landmarks).map(|starts| Landmarks::new(self, starts));
            let states = self.var(0);
            self.search_by_waves((search, luggage, layers), starts, (outcome, large_costs), picture, |more| {
                let Some((landmarks, layers)) = landmarks.zip(layers) else { return };
                self.when(self.and(layers.may_be_many(self), self.le(0, states)), || {
                    self.increase(states, more, i64::MAX / 2);
                    self.when(landmarks.would_pay(self, search, self.get(states)), || {
                        self.set(states, -1);
                        attempt(self, done, |_| {
                            self.running(true, || self.by_landmarks(expr, search, landmarks, outcome))
                        });
                    });
                });
            });
        });
        let (goal, goal_cost) = (self.get(goal), self.get(goal_cost));
        let at_goal = self.with_keys_listed(search, luggage, at_goal);
        Found { large_marks: Some(large_costs), goal, goal_cost, at_goal, ..Found::new(self, expr, costs, None) }
    }

    /// Starts afresh, and finds only the goal and its cost.
    fn by_landmarks(&self, expr: &Expr, search: &Search, landmarks: Landmarks, outcome: &Outcome) {
        let (legs, luggage) = (self.measure_legs(search, landmarks), &self.new_luggage(search));
        let layers = self.new_layers(luggage, expr.span);
        let found = self.step_by_step(expr, (search, luggage, Some(layers)), false, Some(legs), None);
        self.set(outcome.goal, found.goal);
        self.set(outcome.goal_cost, found.goal_cost);
    }

    /// `starts` has the cells of `from`, if they have been listed. `note` is given the size of each wave with no goal.
    fn search_by_waves(
        &self,
        (search, luggage, layers): (&Search, &Luggage, Option<&Layers>),
        starts: Option<Stack>,
        (&Outcome { costs, goal, goal_cost, at_goal }, large_costs): (&Outcome, Buf),
        picture: Picture,
        note: impl FnOnce(Val),
    ) {
        let waves = self.new_waves(search, luggage.keys(), layers.zip(Some(luggage)));
        let noting = |cost| {
            let mark = self.add(cost, 1);
            let narrow = self.min(mark, NARROW_COST);
            move |index| {
                self.when(layers.map_or(ONE, |_| self.eq(self.load(costs, index), 0)), || {
                    self.store(costs, index, narrow);
                    self.when(self.eq(narrow, NARROW_COST), || self.store(large_costs, index, mark));
                    self.note_reached(picture, index, cost);
                });
            }
        };
        let start = |index| {
            noting(ZERO)(index);
            waves.start(self, index);
        };
        match (starts, &search.from) {
            (Some(starts), _) => starts.each(self, |index| start(self.inside(index))),
            (None, Some(from)) => self.each_start(from, &start),
            (None, None) => self.try_ways_in(&waves),
        }
        self.looping(|done| {
            let cost = self.get(waves.steps);
            if let Some(test) = &search.goal {
                self.block(|none| {
                    self.block(|some| {
                        self.each_goal_in_wave(&waves, test, |_, _| self.leave(some));
                        self.leave(none);
                    });
                    self.each_goal_in_wave(&waves, test, |index, layer| {
                        self.when(self.lt(index, goal), || {
                            self.set(goal, index);
                            layers.into_iter().for_each(|layers| drop(layers.load(self, layer)));
                            self.put_all(at_goal, &luggage.values(self));
                        });
                    });
                    self.set(goal_cost, cost);
                    self.leave(done);
                });
            }
            self.leave_if(waves.is_calm(self), done);
            note(self.get(waves.wave.len));
            self.next_wave(&waves, noting(self.add(cost, 1)));
        });
    }

    fn search_by_levels(&self, walk: &Walk, queue: Stack) {
        let lists_visited = walk.queues_cells && self.may_repeat();
        let (expanded, cost) = (self.var(0), self.var(i64::from(walk.search.from.is_none())));
        self.looping(|done| {
            if !lists_visited {
                queue.drop_spent(self, expanded);
            }
            let end = self.get(queue.len);
            self.leave_if(self.or(self.le(end, expanded), self.le(0, walk.goal_cost)), done);
            self.count_up(expanded, end, |at| self.expand(walk, self.load(queue.items, at), self.get(cost)));
            self.set(expanded, end);
            self.advance(cost);
        });
    }

    fn search_by_costs(&self, walk: &Walk, queue: CostQueue) {
        self.looping(|done| {
            let (token, cost) = queue.take_cheapest(self, done);
            self.leave_if(self.and(self.le(0, walk.goal_cost), self.lt(walk.goal_cost, cost)), done);
            let (index, layer) = self.unpack(walk, token);
            self.when(self.is_new(walk, index, layer), || {
                walk.layers.iter().for_each(|layers| drop(layers.load(self, layer)));
                self.reach_state(walk, index, layer, cost, token, || self.expand(walk, token, cost));
            });
        });
    }

    fn unpack(&self, walk: &Walk, token: Val) -> (Val, Val) {
        let state = walk.routes.map_or(token, |routes| self.load(routes.states.items, token));
        let (index, layer) = walk.layers.as_ref().map_or((state, ZERO), |layers| layers.parts_of_state(self, state));
        (self.inside(index), layer)
    }

    fn expand(&self, walk: &Walk, token: Val, cost: Val) {
        let (here, layer) = self.unpack(walk, token);
        if let Some(legs) = walk.legs {
            return legs.each_from(self, here, |step| self.step_to(walk, step, layer, cost, token));
        }
        walk.layers.iter().for_each(|layers| drop(layers.load(self, layer)));
        self.seeing_walker(walk, cost, walk.search.successors(), || {
            self.each_move(walk.search, here, &|step| self.step_to(walk, step, layer, cost, token))
        });
    }

    fn step_to(&self, walk: &Walk, step: &SearchStep, layer: Val, cost: Val, parent: Val) {
        let (search, next) = (walk.search, step.next);
        let is_wanted = if walk.marks.is_some() { self.is_new(walk, next, ZERO) } else { ONE };
        let before = walk.layers.as_ref().map(|layers| (layers, layers.load(self, layer)));
        self.seeing_walker(walk, cost, search.step_clauses().chain(&search.cost), || {
            self.try_step(search, step, is_wanted, &walk.keys, || {
                let length = step.price.filter(|_| walk.legs.is_some());
                let price = length.unwrap_or_else(|| self.price_of_step(search, step.price));
                self.run_enter(search, walk.luggage);
                let Some((layers, before)) = before else { return self.offer(walk, next, ZERO, cost, price, parent) };
                let layer = layers.after(self, layer, &before);
                self.when(self.is_new(walk, next, layer), || self.offer(walk, next, layer, cost, price, parent));
            });
        });
    }

    /// Lowers clauses that see the luggage as it is now.
    fn seeing_walker<'e, T>(
        &self,
        walk: &Walk,
        cost: Val,
        clauses: impl IntoIterator<Item = &'e Expr>,
        body: impl FnOnce() -> T,
    ) -> T {
        self.seeing((walk.search, walk.luggage), (cost, &walk.luggage.values(self)), clauses, body)
    }

    /// Whether a state may not have been reached yet.
    fn is_new(&self, walk: &Walk, index: Val, layer: Val) -> Val {
        match (&walk.layers, walk.marks) {
            (Some(layers), _) => layers.may_be_unmarked(self, index, layer),
            (None, marks) => marks.map_or(ONE, |marks| self.eq(self.load(marks, index), 0)),
        }
    }

    /// Puts a state on the frontier. The layers' variables hold its keys and carry.
    fn offer(&self, walk: &Walk, index: Val, layer: Val, cost: Val, price: Val, parent: Val) {
        let token = || {
            let state = state_of(self, index, layer);
            let Some(routes) = walk.routes else { return state };
            let entry = self.grow(&[routes.states.items, routes.parents], routes.states.len, 1);
            self.store(routes.states.items, entry, state);
            self.store(routes.parents, entry, parent);
            entry
        };
        match walk.frontier {
            Frontier::Costs(queue) => {
                // One more is stored with each cost, so that has to fit too.
                self.checked(Arithmetic::Add, self.checked(Arithmetic::Add, cost, price, walk.span), ONE, walk.span);
                queue.add(self, price, token());
            }
            Frontier::Levels(queue) => {
                let token = token();
                self.reach_state(walk, index, layer, self.add(cost, price), token, || {
                    if walk.queues_cells { self.enqueue_cell(queue, token) } else { queue.push(self, token) }
                });
            }
        }
    }

    /// Gives a cell its cost, unless a cheaper state has.
    fn note_cost(&self, walk: &Walk, index: Val, cost: Val, token: Val) {
        self.when(if walk.layers.is_some() { self.eq(self.load(walk.costs, index), 0) } else { ONE }, || {
            self.store(walk.costs, index, self.add(cost, 1));
            walk.routes.into_iter().for_each(|routes| self.store(routes.entries, index, token));
            self.note_reached(walk.picture, index, cost);
            walk.visited.into_iter().for_each(|visited| self.enqueue_cell(visited, index));
        });
    }

    /// Marks a state as reached at its least cost and, if it was not marked before, goes on.
    fn reach_state(&self, walk: &Walk, index: Val, layer: Val, cost: Val, token: Val, go_on: impl FnOnce()) {
        walk.marks.into_iter().for_each(|marks| self.store(marks, index, 1));
        self.when(walk.layers.as_ref().map_or(ONE, |layers| layers.mark(self, index, layer)), || {
            self.note_cost(walk, index, cost, token);
            if let Some(goal) = &walk.search.goal {
                let is_goal = self.seeing_walker(walk, cost, [goal], || {
                    self.with(&[(walk.search.here, Value::at(index))], || self.scalar(goal))
                });
                self.when(is_goal, || {
                    self.when(self.lt(index, walk.goal), || {
                        self.set(walk.goal, index);
                        self.set(walk.goal_cost, cost);
                        walk.routes.into_iter().for_each(|routes| self.set(routes.goal, token));
                        self.put_all(&walk.at_goal, &walk.luggage.values(self));
                    });
                });
            }
            go_on();
        });
    }
}
