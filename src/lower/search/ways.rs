//! The cheapest steps between the nodes of a graph: choosing a route among them, and following them all backward.

use crate::ir::{Buf, MAX_ELEMENTS, Val, Var};
use crate::lower::emit::{Emitter, Stack};
use crate::lower::values::{Routes, Ways};

/// The steps that were the cheapest into their nodes when they were taken, in that order. The starts come first.
#[derive(Clone, Copy)]
pub(super) struct Steps {
    pub ways: Ways,
    count: Var,
    /// By step: the node that it leads to, and the cost there.
    targets: Buf,
    totals: Buf,
    /// By node: where the steps that leave it begin.
    firsts: Buf,
}

impl Steps {
    pub fn new(e: &Emitter, last_at: Buf) -> Steps {
        let [last_into, earlier, sources, beside, is_seen, targets, totals, firsts] =
            std::array::from_fn(|_| e.column());
        let ways = Ways { last_into, earlier, sources, last_at, beside, goals: Stack::new(e), is_seen };
        Steps { ways, count: e.var(0), targets, totals, firsts }
    }

    pub fn add_node(self, e: &Emitter, node: Val) {
        let Ways { last_into, beside, is_seen, .. } = self.ways;
        [last_into, beside, is_seen, self.firsts].into_iter().for_each(|column| e.reserve(column, e.add(node, 1)));
        e.store(is_seen, node, 0);
    }

    /// The next steps are those of this node.
    pub fn leave(self, e: &Emitter, node: Val) {
        e.store(self.firsts, node, self.count);
    }

    pub fn add(self, e: &Emitter, source: Val, target: Val, total: Val) {
        let Ways { last_into, earlier, sources, .. } = self.ways;
        let columns = [sources, self.targets, self.totals, earlier];
        let (step, values) = (e.grow(&columns, self.count, 1), [source, target, total, e.load(last_into, target)]);
        columns.into_iter().zip(values).for_each(|(column, value)| e.store(column, step, value));
        e.store(last_into, target, self.count);
    }

    /// Goes depth first along the cheapest steps, which meets each node by the first of its routes, and all in that order.
    pub fn choose_routes(self, e: &Emitter, routes: Routes, costs: Buf, meet: impl FnOnce(Val)) {
        let Routes { states, parents, entries, .. } = routes;
        let Ways { sources, is_seen, .. } = self.ways;
        let (node, step, resume) = (e.var(-1), e.var(0), Stack::new(e));
        e.looping(|done| {
            let is_own = || e.eq(e.load(sources, step), node);
            let go_on = || {
                let taken = e.advance(step);
                let target = e.load(self.targets, taken);
                let (place, cost) = (e.load(states.items, target), e.load(costs, target));
                let is_cheapest = e.and(e.le(0, place), e.eq(e.load(self.totals, taken), cost));
                e.when(e.and(is_cheapest, e.not(e.load(is_seen, target))), || {
                    let entry = e.load(entries, place);
                    let is_first = e.and(e.not(e.load(is_seen, entry)), e.eq(e.load(costs, entry), cost));
                    e.when(is_first, || e.store(entries, place, target));
                    e.store(is_seen, target, 1);
                    e.store(parents, target, node);
                    meet(target);
                    resume.push(e, step);
                    e.set(node, target);
                    e.set(step, e.load(self.firsts, target));
                });
            };
            e.branch(e.choose(e.lt(step, self.count), is_own, || Val::Const(0)), go_on, || {
                e.leave_if(e.lt(node, 0), done);
                e.set(node, e.load(parents, node));
                e.set(step, resume.pop(e));
            });
        });
        e.fill(is_seen, 0, states.len, 0);
    }
}

impl Ways {
    /// Visits each of the cheapest nodes of a place.
    pub(super) fn each_at(self, e: &Emitter, place: Val, visit: impl FnOnce(Val)) {
        follow(e, e.load(self.last_at, place), self.beside, visit);
    }

    /// The nodes on any cheapest way to those that `ends` offers.
    pub(super) fn leading_to(self, e: &Emitter, ends: impl FnOnce(&dyn Fn(Val))) -> Stack {
        let (nodes, followed) = (Stack::new(e), e.var(0));
        let offer = |node| {
            e.when(e.not(e.load(self.is_seen, node)), || nodes.push(e, node));
            e.store(self.is_seen, node, 1);
        };
        ends(&offer);
        e.looping(|done| {
            e.leave_if(e.eq(followed, nodes.len), done);
            let node = e.load(nodes.items, e.advance(followed));
            follow(e, e.load(self.last_into, node), self.earlier, |step| {
                let source = e.load(self.sources, step);
                e.when(e.le(0, source), || offer(source));
            });
        });
        nodes.each(e, |node| e.store(self.is_seen, node, 0));
        nodes
    }
}

/// Visits a chain of numbers, each kept as one more.
fn follow(e: &Emitter, last: Val, links: Buf, visit: impl FnOnce(Val)) {
    let link = e.var(last);
    e.looping(|done| {
        e.leave_if(e.eq(link, 0), done);
        let number = e.within(e.sub(link, 1), 0, MAX_ELEMENTS);
        e.set(link, e.load(links, number));
        visit(number);
    });
}
