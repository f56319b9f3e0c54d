//! What the manual promises of `distance`, worked out on a graph that is written out whole.

use std::collections::{BTreeMap, BTreeSet};

/// Its first node is where every way begins, and is no state.
pub struct Graph<S> {
    states: Vec<Option<S>>,
    costs: Vec<i64>,
    /// By node, in order: where the steps lead that lose no time. Then the same steps from their other ends.
    onward: Vec<Vec<usize>>,
    backward: Vec<Vec<usize>>,
}

impl<S: Clone + Ord> Graph<S> {
    /// `steps` gives the states after one, in order and with their costs. After none, it gives the starts.
    pub fn new(steps: impl Fn(Option<&S>) -> Vec<(S, i64)>) -> Self {
        let (mut open, mut numbers) = (BTreeSet::from([(0, None)]), BTreeMap::new());
        let (mut states, mut costs) = (Vec::new(), Vec::new());
        while let Some((cost, state)) = open.pop_first() {
            if *numbers.entry(state.clone()).or_insert(states.len()) == states.len() {
                open.extend(steps(state.as_ref()).into_iter().map(|(next, price)| (cost + price, Some(next))));
                states.push(state);
                costs.push(cost);
            }
        }
        let (mut onward, mut backward) = (vec![Vec::new(); states.len()], vec![Vec::new(); states.len()]);
        for (node, state) in states.iter().enumerate() {
            for (next, price) in steps(state.as_ref()) {
                let next = numbers[&Some(next)];
                if costs[node] + price == costs[next] {
                    onward[node].push(next);
                    backward[next].push(node);
                }
            }
        }
        Graph { states, costs, onward, backward }
    }

    pub fn state(&self, node: usize) -> &S {
        self.states[node].as_ref().expect("only the first node has no state")
    }

    /// The least cost of a state that passes the test, and the nodes that have it.
    pub fn nearest(&self, test: impl Fn(&S) -> bool) -> Option<(i64, Vec<usize>)> {
        let mut passing = (1..self.states.len()).filter(|&node| test(self.state(node))).peekable();
        let cost = self.costs[*passing.peek()?];
        Some((cost, passing.take_while(|&node| self.costs[node] == cost).collect()))
    }

    fn leading_to(&self, ends: &[usize], avoided: &[usize]) -> BTreeSet<usize> {
        let (mut found, mut open) = (BTreeSet::new(), ends.to_vec());
        while let Some(node) = open.pop() {
            if !avoided.contains(&node) && found.insert(node) {
                open.extend(&self.backward[node]);
            }
        }
        found
    }

    pub fn on_cheapest(&self, ends: &[usize]) -> impl Iterator<Item = &S> {
        self.leading_to(ends, &[0]).into_iter().map(|node| self.state(node))
    }

    /// Takes the first step each time after which an end can still be reached at its cost, and never comes back.
    pub fn route(&self, ends: &[usize]) -> Vec<&S> {
        let mut way = vec![0];
        while let Some(&node) = way.last().filter(|node| !ends.contains(node)) {
            let hopeful = self.leading_to(ends, &way);
            way.push(*self.onward[node].iter().find(|next| hopeful.contains(next)).expect("the way goes on"));
        }
        way[1..].iter().map(|&node| self.state(node)).collect()
    }
}
