//! The cheapest steps between the nodes of a graph: choosing a route among them, and following them all backward.

use super::graph::Graph;
use crate::ir::{Buf, MAX_ELEMENTS, Val, Var};
use crate::lower::Lowerer;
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

impl Lowerer<'_> {
    /// Goes depth first along the cheapest steps, which meets each node by the first of its routes, and all in that order.
    pub(super) fn choose_routes(&self, graph: &Graph, meet: impl FnOnce(Val)) {
        let (Some(steps), Routes { states, parents, entries, .. }) = (graph.steps, graph.routes) else { return };
        let Ways { sources, is_seen, .. } = steps.ways;
        let (node, step, resume) = (self.var(-1), self.var(0), Stack::new(self));
        self.looping(|done| {
            let is_own = || self.eq(self.load(sources, step), node);
            let go_on = || {
                let taken = self.advance(step);
                let target = self.load(steps.targets, taken);
                let (place, cost) = (self.load(states.items, target), self.load(graph.costs, target));
                let is_cheapest = self.and(self.le(0, place), self.eq(self.load(steps.totals, taken), cost));
                self.when(self.and(is_cheapest, self.not(self.load(is_seen, target))), || {
                    let entry = self.load(entries, place);
                    let is_first =
                        self.and(self.not(self.load(is_seen, entry)), self.eq(self.load(graph.costs, entry), cost));
                    self.when(is_first, || self.store(entries, place, target));
                    self.store(is_seen, target, 1);
                    self.store(parents, target, node);
                    meet(target);
                    resume.push(self, step);
                    self.set(node, target);
                    self.set(step, self.load(steps.firsts, target));
                });
            };
            self.branch(self.choose(self.lt(step, steps.count), is_own, || Val::Const(0)), go_on, || {
                self.leave_if(self.lt(node, 0), done);
                self.set(node, self.load(parents, node));
                self.set(step, resume.pop(self));
            });
        });
        self.fill(is_seen, 0, states.len, 0);
    }
}
