//! What is asked of the result of a `distance`.

use super::layers::index_of_state;
use super::numbered::Numbered;
use crate::hir::{Expr, SearchCall, Type};
use crate::ir::Val;
use crate::lower::Lowerer;
use crate::lower::emit::Stack;
use crate::lower::values::{Found, HomeId, Layout, Value, element_type};

/// Marks below this are all that most boards need, and take half the cache.
pub(super) const NARROW_COST: i64 = i16::MAX as i64;

impl Lowerer<'_> {
    pub fn search_call(&self, expr: &Expr, call: SearchCall, values: &[Value]) -> Value {
        let Value::Found(found) = &values[0] else { return Value::Nothing };
        let goal =
            || found.goal_home.as_ref().map_or_else(|| self.place_of(found, found.goal), |home| self.fetch(home));
        match call {
            SearchCall::Route => self.route(expr, found, &values[1]),
            SearchCall::Goal if expr.ty == Type::Cell => goal(),
            SearchCall::Goal => self.by_first_route(found, goal),
            SearchCall::GoalCost => found.goal_cost.into(),
            SearchCall::AtGoal(nth) => self.by_first_route(found, || self.fetch(&found.at_goal[nth])),
            SearchCall::Costs => self.table_of_costs(found).map_or(Value::Nothing, |table| self.fetch(table)),
            SearchCall::WaysToGoal | SearchCall::WaysTo => self.on_cheapest(expr, found, values.get(1)),
        }
    }

    /// For what depends on which of several routes to a goal comes first.
    fn by_first_route<T>(&self, found: &Found, value: impl FnOnce() -> T) -> T {
        self.needs.borrow_mut().routes.extend(found.has_costs.then_some(found.id));
        value()
    }

    fn table_of_costs<'f>(&self, found: &'f Found) -> Option<&'f Layout> {
        found.table.as_ref().inspect(|_| _ = self.needs.borrow_mut().costs.insert(found.id))
    }

    fn place_of(&self, found: &Found, number: Val) -> Value {
        found.table.as_ref().map_or_else(|| Value::at(number), |table| Numbered::in_home(table).key(self, number))
    }

    /// The number of a place, and `d[place]`.
    pub fn cost_at(&self, expr: &Expr, found: &Found, place: &Value) -> (Val, Val) {
        if let Some(home @ Layout::Table(_, ty)) = self.table_of_costs(found)
            && let Type::Table(key, _) = ty
        {
            let table = Numbered::in_home(home);
            let number = table.find(self, place);
            let describe = || (self.capture_text(place, key), ("`{text}` was not reached".to_owned(), Vec::new())).1;
            self.when(self.lt(number, 0), || self.miss(expr, describe));
            return (number, table.value(self, number).scalar());
        }
        let (cell, index) = (place.cell(), self.cell_index(expr, place.cell()));
        let describe = || self.about_cell("cell {cell} was not reached", cell);
        let mark = self.load(found.marks, index);
        self.when(self.eq(mark, 0), || self.miss(expr, describe));
        let widen = |large| self.choose(self.eq(mark, NARROW_COST), || self.load(large, index), || mark);
        (index, self.sub(found.large_marks.map_or(mark, widen), 1))
    }

    fn route(&self, expr: &Expr, found: &Found, end: &Value) -> Value {
        self.needs.borrow_mut().routes.insert(found.id);
        let (end, _) = self.cost_at(expr, found, end);
        let (backward, places) = (Stack::new(self), self.new_list(&element_type(expr), HomeId::of(expr)));
        if let Some(routes) = found.routes {
            let entry = self.var(self.select(self.eq(end, found.goal), routes.goal, self.load(routes.entries, end)));
            self.looping(|done| {
                let state = self.load(routes.states.items, entry);
                backward
                    .push(self, if found.table.is_some() { state } else { self.inside(index_of_state(self, state)) });
                self.set(entry, self.load(routes.parents, entry));
                self.leave_if(self.lt(entry, 0), done);
            });
        }
        self.count_up(0, backward.len, |_| self.append(&places, &self.place_of(found, backward.pop(self))));
        self.view(&places)
    }

    /// As for a route, the ways to the goal's place are those that meet the goal there.
    fn on_cheapest(&self, expr: &Expr, found: &Found, end: Option<&Value>) -> Value {
        self.needs.borrow_mut().ways.insert(found.id);
        let (Type::Table(ty, _), Some(ways), Some(routes)) = (&expr.ty, found.ways, found.routes) else {
            return Value::Tuple(vec![Value::Items(Vec::new()); 2]);
        };
        let place = |node| self.load(routes.states.items, node);
        let nodes = ways.leading_to(self, |offer| {
            let Some((end, _)) = end.map(|end| self.cost_at(expr, found, end)) else {
                return ways.goals.each(self, offer);
            };
            let at_goal = || ways.goals.each(self, |node| self.when(self.eq(place(node), end), || offer(node)));
            // Of cells the earliest is the goal, whatever its route.
            let goal = if found.table.is_some() { self.by_first_route(found, || found.goal) } else { found.goal };
            self.branch(self.eq(end, goal), at_goal, || ways.each_at(self, end, offer));
        });
        let order = |node| match found.table {
            Some(_) => vec![place(node)],
            None => self.sort_keys(&Value::at(self.inside(place(node))), ty),
        };
        let set = Numbered::new(self, ty, Type::Nothing, HomeId::of(expr));
        nodes
            .sorted(self, order)
            .each(self, |node| _ = set.add(self, &self.place_of(found, place(node)), Value::Nothing));
        self.fetch(&set.home)
    }
}
