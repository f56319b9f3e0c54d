//! `distance` in its most general form: each state, a place and its luggage, is a numbered *node*.
//!
//! It serves places that are not cells of the board, a carry that is not flat, and questions that need all the cheapest
//! steps into a state. A place is known by the index of its cell, or else by its number in the table of costs.

use super::cost_queue::CostQueue;
use super::luggage::Luggage;
use super::numbered::{Numbered, stop_if_endless};
use super::walker::SearchStep;
use super::ways::Steps;
use crate::hir::{Arithmetic, Comparison, Expr, Search, Type};
use crate::internals::Shortcut;
use crate::ir::{Buf, MAX_ELEMENTS, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{ONE, Stack, ZERO};
use crate::lower::trace::Picture;
use crate::lower::values::{Found, HomeId, Routes, Value, no_values};

const NONE: Val = Val::Const(-1);

enum Nodes {
    /// For cells with no luggage. By cell: its node plus one. By node: its cell.
    Cells(Buf, Stack),
    /// For places with no luggage and steps that cost 1, which enter the table of costs as soon as they are met.
    Places(Numbered),
    /// Tuples of the luggage and the place, or the index of the cell.
    States(Numbered),
}

enum Places {
    /// By cell: its cost plus one. Then the cells that have one.
    Cells(Buf, Stack),
    Table(Numbered),
    /// None but the goal is asked about, so the table stays empty.
    Unasked(Numbered),
}

struct Graph<'a> {
    expr: &'a Expr,
    search: &'a Search,
    luggage: &'a Luggage,
    nodes: Nodes,
    places: Places,
    /// By node: the least cost so far, and whether it meets the goal.
    costs: Buf,
    is_goal: Buf,
    /// Its entries are the nodes, and its states their places: -1 until the cost is final.
    routes: Routes,
    steps: Option<Steps>,
    /// None if every step costs 1, when the nodes are expanded in the order of their numbers.
    queue: Option<CostQueue>,
    /// Whether routes are wanted, and the nodes reach their final costs in another order than that of their routes.
    routes_later: bool,
    goal_cost: Var,
    picture: Picture,
}

/// A node that is being expanded.
struct Origin {
    node: Val,
    cost: Val,
    luggage: Vec<Value>,
}

impl Lowerer<'_> {
    pub(super) fn distance_in_graph(
        &self,
        expr: &Expr,
        walker: (&Search, &Luggage),
        keeps_steps: bool,
        picture: Picture,
    ) -> Found {
        let ((search, luggage), graph) = (walker, &self.new_graph(expr, walker, keeps_steps, picture));
        let first = self.spare_homes(luggage);
        self.put_all(&first, &luggage.values(self));
        let origin = Origin { node: NONE, cost: ZERO, luggage: first.iter().map(|home| self.fetch(home)).collect() };
        let start = |place: Value| self.offer_node(graph, &origin, &place, ZERO);
        match &search.from {
            Some(from) if search.is_on_board => self.each_start(from, &|index| start(Value::at(index))),
            Some(from) => self.each(from, &[from, from], &start),
            None => {
                self.each_way_in(|next, dir| self.step_on_board(graph, &origin, &self.step_onto(next, dir, expr.span)))
            }
        }
        let (Graph { routes, goal_cost, .. }, expanded) = (graph, self.var(0));
        self.endlessly(|done| match graph.queue {
            Some(queue) => {
                let (node, cost) = queue.take_cheapest(self, done);
                let node = self.within(node, 0, MAX_ELEMENTS);
                self.leave_if(self.and(self.le(0, *goal_cost), self.lt(*goal_cost, cost)), done);
                self.when(self.lt(self.load(routes.states.items, node), 0), || {
                    self.settle_node(graph, node, cost);
                    self.expand_node(graph, node, cost);
                });
            }
            None => {
                self.leave_if(self.eq(expanded, routes.states.len), done);
                let node = self.advance(expanded);
                let cost = self.load(graph.costs, node);
                self.leave_if(self.and(self.le(0, *goal_cost), self.le(*goal_cost, cost)), done);
                self.expand_node(graph, node, cost);
            }
        });
        if let Some(steps) = graph.steps.filter(|_| graph.routes_later) {
            steps.choose_routes(self, *routes, graph.costs, |node| self.consider_as_goal(graph, node));
        }
        self.result_of_graph(graph)
    }

    fn new_graph<'a>(
        &self,
        expr: &'a Expr,
        (search, luggage): (&'a Search, &'a Luggage),
        keeps_steps: bool,
        picture: Picture,
    ) -> Graph<'a> {
        let (id, place) = (HomeId::of(expr), self.place_type(search));
        let blank_cells = || {
            let (grid, cells) = (self.zero_grid(), self.cell_queue());
            self.unmark(&[grid], cells);
            (grid, cells)
        };
        let is_only_goal_wanted = !keeps_steps
            && search.goal.is_some()
            && !self.needs.borrow().costs.contains(&id)
            && !search.is_on_board
            && self.takes(Shortcut::GoalAlone);
        let table = |values| Numbered::new(self, place, values, id);
        let places = match search.is_on_board.then(blank_cells) {
            Some((costs, cells)) => Places::Cells(costs, cells),
            None if is_only_goal_wanted => Places::Unasked(table(Type::Int)),
            None => Places::Table(table(Type::Int)),
        };
        let are_places_nodes = luggage.is_empty() && !search.has_costs();
        let nodes = match &places {
            Places::Cells(..) if luggage.is_empty() => {
                let (numbers, cells) = blank_cells();
                Nodes::Cells(numbers, cells)
            }
            Places::Table(table) if are_places_nodes => Nodes::Places(table.clone()),
            Places::Unasked(_) if are_places_nodes => Nodes::Places(table(Type::Nothing)),
            _ => {
                let carry = luggage.carry.iter().map(|(var, _)| self.program.variables[var.0].ty.clone());
                let parts = carry.chain(luggage.keys.iter().map(|_| Type::Int));
                let parts = parts.chain([if search.is_on_board { Type::Int } else { place.clone() }]);
                let values = if keeps_steps || search.has_costs() { no_values() } else { Type::Nothing };
                Nodes::States(Numbered::new(self, &Type::Tuple(parts.map(|ty| (None, ty)).collect()), values, id))
            }
        };
        let by_place = || if search.is_on_board { self.zero_grid() } else { self.column() };
        Graph {
            expr,
            search,
            luggage,
            nodes,
            places,
            costs: self.modest_column(),
            is_goal: self.column(),
            routes: Routes {
                states: Stack::new(self),
                parents: self.column(),
                entries: by_place(),
                goal: self.var(-1),
            },
            steps: keeps_steps.then(|| Steps::new(self, by_place())),
            queue: search.has_costs().then(|| CostQueue::new(self)),
            routes_later: search.has_costs() && self.needs.borrow().routes.contains(&id),
            goal_cost: self.var(-1),
            picture,
        }
    }

    fn result_of_graph(&self, graph: &Graph) -> Found {
        let Graph { expr, search, luggage, routes, .. } = *graph;
        let (goal, at_goal) = (self.var(-1), self.spare_homes(luggage));
        let goal_home =
            matches!(graph.places, Places::Unasked(_)).then(|| self.home(self.place_type(search), HomeId::of(expr)));
        self.when(self.le(0, routes.goal), || {
            let (place, luggage) = self.state_of_node(graph, self.get(routes.goal), None);
            self.set(goal, self.load(routes.states.items, routes.goal));
            self.put_all(&at_goal, &luggage);
            goal_home.iter().for_each(|home| self.put(home, &place));
        });
        let found = match &graph.places {
            Places::Cells(costs, cells) => Found::new(self, expr, *costs, Some(*cells)),
            Places::Table(table) | Places::Unasked(table) => {
                Found { table: Some(table.home.clone()), ..Found::new(self, expr, self.column(), None) }
            }
        };
        Found {
            goal: self.get(goal),
            goal_home,
            goal_cost: self.get(graph.goal_cost),
            routes: Some(routes),
            ways: graph.steps.map(|steps| steps.ways),
            has_costs: search.has_costs(),
            at_goal: self.with_keys_listed(search, luggage, at_goal),
            ..found
        }
    }

    /// The place and the luggage, copied if they are given a home.
    fn state_of_node(&self, graph: &Graph, node: Val, home: Option<HomeId>) -> (Value, Vec<Value>) {
        let key = |table: &Numbered| home.map_or_else(|| table.key(self, node), |id| table.copy_of_key(self, node, id));
        match &graph.nodes {
            Nodes::Cells(_, cells) => (Value::at(self.inside(self.load(cells.items, node))), Vec::new()),
            Nodes::Places(table) => (key(table), Vec::new()),
            Nodes::States(table) => {
                let (state, parts) = (key(table), graph.luggage.homes().count());
                let place = state.part(parts);
                let place = if graph.search.is_on_board { Value::at(self.inside(place.scalar())) } else { place };
                (place, (0..parts).map(|nth| state.part(nth)).collect())
            }
        }
    }

    /// The node of a place and the luggage as it is now, and whether it is new.
    fn node_of_state(&self, graph: &Graph, place: &Value, cost: Val) -> (Val, Val) {
        let index = || self.locate(place.cell(), || {});
        match &graph.nodes {
            &Nodes::Cells(numbers, cells) => {
                let is_new = self.eq(self.load(numbers, index()), 0);
                self.when(is_new, || {
                    self.enqueue_cell(cells, index());
                    self.store(numbers, index(), cells.len);
                });
                (self.within(self.sub(self.load(numbers, index()), 1), 0, self.grid_size()), is_new)
            }
            Nodes::Places(table) => table.add(self, place, cost.into()),
            Nodes::States(table) => {
                let place = if graph.search.is_on_board { index().into() } else { place.clone() };
                table.add(self, &Value::Tuple([graph.luggage.values(self), vec![place]].concat()), Value::Nothing)
            }
        }
    }

    fn expand_node(&self, graph: &Graph, node: Val, cost: Val) {
        let (search, walker) = (graph.search, (graph.search, graph.luggage));
        let (here, luggage) = self.state_of_node(graph, node, Some(HomeId::Var(search.here)));
        let origin = &Origin { node, cost, luggage };
        graph.steps.iter().for_each(|steps| steps.leave(self, node));
        self.seeing(walker, (cost, &origin.luggage), search.successors(), || {
            if search.is_on_board {
                let here = self.locate(here.cell(), || {});
                return self.each_move(search, here, &|step| self.step_on_board(graph, origin, step));
            }
            self.each_successor(search, &here, &|next, price| {
                let is_wanted = match &graph.nodes {
                    Nodes::Places(table) if graph.steps.is_none() => self.is_worth_trying(search, table, &next),
                    _ => ONE,
                };
                self.when(is_wanted, || {
                    self.setting_out(graph, origin, || {
                        self.try_step_between(search, [&here, &next], (&graph.luggage.keys(), ZERO), || {
                            self.arrive_in_graph(graph, origin, &next, price);
                        });
                    });
                });
            });
        });
    }

    fn step_on_board(&self, graph: &Graph, origin: &Origin, step: &SearchStep) {
        let is_wanted = match (&graph.nodes, &graph.places) {
            // No step into a cell that costs less than its origin is on a cheapest way.
            (Nodes::Cells(..), Places::Cells(costs, _)) => {
                let mark = self.load(*costs, step.next);
                self.or(self.eq(mark, 0), self.lt(origin.cost, mark))
            }
            _ => ONE,
        };
        self.setting_out(graph, origin, || {
            self.try_step(graph.search, step, is_wanted, &graph.luggage.keys(), || {
                self.arrive_in_graph(graph, origin, &Value::at(step.next), step.price);
            });
        });
    }

    /// Lowers a step, with the luggage as it is at the origin.
    fn setting_out(&self, graph: &Graph, origin: &Origin, step: impl FnOnce()) {
        let Graph { search, luggage, .. } = *graph;
        self.put_all(&luggage.homes().collect::<Vec<_>>(), &origin.luggage);
        self.seeing((search, luggage), (origin.cost, &origin.luggage), search.step_clauses().chain(&search.cost), step);
    }

    fn arrive_in_graph(&self, graph: &Graph, origin: &Origin, next: &Value, price: Option<Val>) {
        let price = self.price_of_step(graph.search, price);
        self.run_enter(graph.search, graph.luggage);
        self.offer_node(graph, origin, next, price);
    }

    fn offer_node(&self, graph: &Graph, origin: &Origin, place: &Value, price: Val) {
        let Graph { costs, is_goal, routes, expr, .. } = *graph;
        let cost = self.checked(Arithmetic::Add, origin.cost, price, expr.span);
        // One more is stored with each cost, so that has to fit too.
        self.checked(Arithmetic::Add, cost, ONE, expr.span);
        let (node, is_new) = self.node_of_state(graph, place, cost);
        self.when(is_new, || {
            if !matches!(graph.nodes, Nodes::Cells(..)) {
                stop_if_endless(self, node, expr.span);
            }
            self.grow(&[routes.states.items, routes.parents, costs, is_goal], routes.states.len, 1);
            self.store(routes.states.items, node, -1);
            graph.steps.iter().for_each(|steps| steps.add_node(self, node));
        });
        let is_cheaper = || if graph.queue.is_some() { self.lt(cost, self.load(costs, node)) } else { ZERO };
        self.when(self.choose(is_new, || ONE, is_cheaper), || {
            self.store(costs, node, cost);
            self.store(routes.parents, node, origin.node);
            graph.steps.iter().for_each(|steps| self.store(steps.ways.last_into, node, 0));
            match graph.queue {
                Some(queue) => queue.add(self, price, node),
                None => self.settle_node(graph, node, cost),
            }
        });
        if let Some(steps) = graph.steps {
            self.when(self.eq(cost, self.load(costs, node)), || steps.add(self, origin.node, node, cost));
        }
    }

    /// A node has its final cost.
    fn settle_node(&self, graph: &Graph, node: Val, cost: Val) {
        let Graph { search, routes, .. } = *graph;
        let (here, luggage) = self.state_of_node(graph, node, None);
        let (place, is_first) = match (&graph.places, &graph.nodes) {
            (&Places::Cells(costs, cells), _) => {
                let index = self.locate(here.cell(), || {});
                let is_first = self.eq(self.load(costs, index), 0);
                self.when(is_first, || {
                    self.store(costs, index, self.add(cost, 1));
                    self.enqueue_cell(cells, index);
                    self.note_reached(graph.picture, index, cost);
                });
                (index, is_first)
            }
            (Places::Unasked(_), _) => (ZERO, ZERO),
            (_, Nodes::Places(_)) => (node, ONE),
            (Places::Table(table), _) => table.add(self, &here, cost.into()),
        };
        self.store(routes.states.items, node, place);
        self.when(is_first, || {
            let last_at = graph.steps.map(|steps| steps.ways.last_at);
            if !search.is_on_board {
                last_at.into_iter().chain([routes.entries]).for_each(|column| self.reserve(column, self.add(place, 1)));
            }
            self.store(routes.entries, place, node);
            last_at.into_iter().for_each(|last_at| self.store(last_at, place, 0));
        });
        if let Some(Steps { ways, .. }) = graph.steps {
            self.when(self.eq(cost, self.load(graph.costs, self.load(routes.entries, place))), || {
                self.store(ways.beside, node, self.load(ways.last_at, place));
                self.store(ways.last_at, place, self.add(node, 1));
            });
        }
        let Some(goal) = &search.goal else { return };
        let test = || self.with(&[(search.here, here)], || self.scalar(goal));
        let is_goal = self.seeing((search, graph.luggage), (cost, &luggage), [goal], test);
        self.store(graph.is_goal, node, is_goal);
        self.when(is_goal, || {
            self.set(graph.goal_cost, cost);
            graph.steps.iter().for_each(|steps| steps.ways.goals.push(self, node));
            if !graph.routes_later {
                self.consider_as_goal(graph, node);
            }
        });
    }

    /// Of the nodes that meet the goal, the first to come here wins, unless a later one has an earlier cell.
    fn consider_as_goal(&self, graph: &Graph, node: Val) {
        let (best, id) = (graph.routes.goal, HomeId::of(graph.expr));
        let is_earlier = || match self.place_type(graph.search) {
            Type::Cell => {
                let [own, other] = [node, self.get(best)].map(|node| self.state_of_node(graph, node, None).0);
                self.compare(Comparison::Less, &own, &other, &Type::Cell, id)
            }
            _ => ZERO,
        };
        if graph.search.goal.is_some() {
            self.when(self.load(graph.is_goal, node), || {
                self.when(self.choose(self.lt(best, 0), || ONE, is_earlier), || self.set(best, node));
            });
        }
    }
}
