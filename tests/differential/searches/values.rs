//! Searches off the board, on random graphs whose nodes are written as values of every type.

use std::collections::BTreeSet;

use gridrules::{ErrorKind, Options};

use super::graph::Graph;
use super::{line, only};
use crate::dice::Dice;
use crate::{compile, expect, seeds};

/// The value for the node `n`, and the node for the value `s`.
const SPELLINGS: [(&str, &str); 8] = [
    ("n * 1000003 - 5", "(s + 5) / 1000003"),
    ("(n % 2 == 1, 'a' + n / 2)", "int(s.0) + (s.1 - 'a') * 2"),
    ("cell(-n, 7)", "-s.row"),
    ("text(n * 7)", "int(s) / 7"),
    ("list(i in 1..n: i)", "count(s)"),
    ("[[n / 3, 0], [1, n % 3]]", "s[0][0] * 3 + s[1][1]"),
    ("set(i in 1..n by i * shuffle % 5: i)", "count(s)"),
    ("(text(n), [n, n])", "s.1[0]"),
];

#[derive(Clone, Copy, PartialEq)]
enum Costs {
    Ones,
    ByClause,
    InPairs,
}

struct Search {
    spelling: (&'static str, &'static str),
    costs: Costs,
    has_two_starts: bool,
    has_keys: bool,
    /// A route carries the list of the last so many odd nodes, and cannot enter those.
    memory: usize,
    has_goal: bool,
    has_routes: bool,
    has_ways: bool,
}

struct Case {
    nodes: i64,
    /// From, to and cost.
    edges: Vec<[i64; 3]>,
    starts: [i64; 2],
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    node: i64,
    keys: BTreeSet<i64>,
    recent: Vec<i64>,
}

impl Search {
    fn random(dice: &mut Dice) -> Self {
        Search {
            spelling: dice.pick(&SPELLINGS),
            costs: dice.pick(&[Costs::Ones, Costs::ByClause, Costs::InPairs]),
            has_two_starts: dice.percent(50),
            has_keys: dice.percent(40),
            memory: dice.pick(&[0, 0, 2]),
            has_goal: dice.percent(50),
            has_routes: dice.percent(60),
            has_ways: dice.percent(50),
        }
    }

    fn source(&self) -> String {
        let Search { spelling: (value, node), memory, .. } = *self;
        let from = if self.has_two_starts { "[value(a, 1), value(b, 2)]" } else { "value(a, 1)" };
        let step =
            if self.costs == Costs::InPairs { "(value(e.to, e.price), e.price)" } else { "value(e.to, e.price)" };
        let steps = format!("to: list(e in edges where e.from == node(here): {step})\nwhen node(next) == 3: stop\n");
        let common = format!("from: {from}\n{steps}")
            + &only(self.has_keys, "when node(next) in 1..2: take node(next) * 200\n")
            + &only(self.has_keys, "when node(next) in 5..6: need (node(next) - 4) * 200\n");
        let remembering = format!(
            "carry: recent = []
             when node(next) in recent: stop
             enter: {{
               if node(next) % 2 == 1 {{ append(recent, node(next)) }}
               if count(recent) > {memory} {{ recent = slice(recent, 1, count(recent)) }}
             }}\n"
        );
        let clauses = only(memory > 0, &remembering)
            + &only(self.costs == Costs::ByClause, "cost: (node(here) + node(next)) % 3\n")
            + &only(self.has_goal, "goal: node(here) in [4, 6, 7]\n");
        let ends = if self.has_goal { "[d.goal]" } else { "list(s in d by node(s))" };
        let report = only(self.has_goal, "print d.cost\n")
            + &only(!self.has_goal, "print count(d), list(n in 0..N - 1: d[value(n, 3)] else -1)\n")
            + &only(!self.has_goal, "print list(n in 0..N - 1 where value(n, 4) in d)\n")
            + &only(self.has_goal && self.has_keys, "print d.holding\n")
            + &only(self.has_goal && memory > 0, "print d.recent\n")
            + &only(self.has_goal && self.has_ways, "print sorted(nodes(on_cheapest(d)))\n")
            + &only(self.has_routes, &format!("for s in {ends} {{ print nodes(route(d, s)) }}\n"))
            + &only(self.has_ways, &format!("for s in {ends} {{ print sorted(nodes(on_cheapest(d, s))) }}\n"));
        let search = format!("d = distance {{\n{common}{clauses}}}");
        let search =
            if self.has_goal { format!("if let {search} {{\n{report}}}") } else { format!("let {search}\n{report}") };
        format!(
            "cases many
             input {{ N M; edges: M of (from to price); starts: 2 of (int int) }}
             fn value(n, shuffle) {{ {value} }}
             fn node(s) {{ {node} }}
             fn nodes(values) {{ list(s in values: node(s)) }}
             for (a, b) in starts {{
               print sorted(nodes(reach {{\n{common}}}))
               for group in regions {{\nfrom: list(n in 1..N - 1 by -n: value(n, 1))\n{steps}}} {{ print nodes(group) }}
               {search}
             }}\n"
        )
    }

    fn step(&self, from: &State, [_, node, price]: [i64; 3], remembers: bool) -> Option<(State, i64)> {
        let mut state = State { node, ..from.clone() };
        match node {
            3 => return None,
            1..=2 if self.has_keys => _ = state.keys.insert(node * 200),
            5..=6 if self.has_keys => _ = state.keys.get(&((node - 4) * 200))?,
            _ if state.recent.contains(&node) => return None,
            _ => {}
        }
        if remembers && node % 2 == 1 {
            state.recent.push(node);
            state.recent.drain(..state.recent.len().saturating_sub(self.memory));
        }
        match self.costs {
            Costs::Ones => Some((state, 1)),
            Costs::ByClause => Some((state, (from.node + node) % 3)),
            Costs::InPairs => Some((state, price)),
        }
    }

    fn reach(&self, case: &Case, starts: &[i64]) -> BTreeSet<i64> {
        let (mut reached, mut keys) = (BTreeSet::from_iter(starts.iter().copied()), BTreeSet::new());
        for &edge in case.edges.iter().cycle().take(case.edges.len().pow(2)) {
            let from = State { node: edge[0], keys: keys.clone(), recent: Vec::new() };
            if let Some((next, _)) = self.step(&from, edge, false).filter(|_| reached.contains(&from.node)) {
                reached.insert(next.node);
                keys = next.keys;
            }
        }
        reached
    }

    fn expected(&self, case: &Case) -> String {
        let starts = &case.starts[..1 + usize::from(self.has_two_starts)];
        let leaving = |node| case.edges.iter().filter(move |edge| edge[0] == node);
        let mut lines = line(self.reach(case, starts));
        let mut left = BTreeSet::from_iter(1..case.nodes);
        while let Some(seed) = left.pop_last() {
            let (mut group, mut open) = (BTreeSet::new(), vec![seed]);
            while let Some(node) = open.pop() {
                group.insert(node);
                open.extend(leaving(node).map(|edge| edge[1]).filter(|next| *next != 3 && left.remove(next)));
            }
            lines += &line(group.into_iter().rev());
        }

        let graph = Graph::new(|from: Option<&State>| match from {
            Some(from) => leaving(from.node).filter_map(|&edge| self.step(from, edge, true)).collect(),
            None => starts.iter().map(|&node| (State { node, keys: BTreeSet::new(), recent: Vec::new() }, 0)).collect(),
        });
        let at = |node| graph.nearest(|state| state.node == node);
        let ways = |ends: &[usize]| line(BTreeSet::from_iter(graph.on_cheapest(ends).map(|state| state.node)));
        let ends: Vec<_> = match graph.nearest(|state| [4, 6, 7].contains(&state.node)) {
            _ if !self.has_goal => {
                let reached = || (0..case.nodes).filter(|&node| at(node).is_some());
                let costs = (0..case.nodes).map(|node| at(node).map_or(-1, |(cost, _)| cost));
                lines += &(line([reached().count() as i64].into_iter().chain(costs)) + &line(reached()));
                reached().filter_map(at).map(|(_, ends)| ends).collect()
            }
            Some((cost, mut goals)) => {
                let all = ways(&goals);
                // Cells go row by row, which here is from the highest node down.
                let highest = goals.iter().map(|&goal| graph.state(goal).node).max();
                goals.retain(|&goal| !self.spelling.0.starts_with("cell") || Some(graph.state(goal).node) == highest);
                let goal = graph.route(&goals).pop().expect("a route has an end");
                goals.retain(|&other| graph.state(other).node == goal.node);
                lines += &line([cost]);
                lines += &only(self.has_keys, &line(goal.keys.clone()));
                lines += &only(self.memory > 0, &line(goal.recent.clone()));
                lines += &only(self.has_ways, &all);
                vec![goals]
            }
            None => Vec::new(),
        };
        let routes = ends.iter().filter(|_| self.has_routes);
        lines.extend(routes.map(|ends| line(graph.route(ends).iter().map(|state| state.node))));
        lines.extend(ends.iter().filter(|_| self.has_ways).map(|ends| ways(ends)));
        lines
    }
}

#[test]
fn searches_over_any_values_agree_with_a_model() {
    for seed in seeds(40) {
        let mut dice = Dice::new(seed);
        let search = Search::random(&mut dice);
        let (mut input, mut expected) = (String::new(), String::new());
        for _ in 0..8 {
            let nodes = dice.within(2..=12);
            let edges = (0..dice.within(1..=nodes * 3)).map(|_| [nodes, nodes, 3].map(|end| dice.within(0..=end - 1)));
            let mut case = Case { nodes, edges: edges.collect(), starts: [0; 2] };
            input += &line([nodes, case.edges.len() as i64]);
            input.extend(case.edges.iter().map(|&edge| line(edge)));
            for _ in 0..2 {
                case.starts = [0; 2].map(|_| dice.within(0..=nodes - 1));
                input += &line(case.starts);
                expected += &search.expected(&case);
            }
        }
        expect(seed, &compile(seed, &search.source()), &input, &expected);
    }
}

#[test]
fn a_search_that_fills_the_memory_is_named() {
    let mut options = Options::default();
    options.memory = Some(1 << 20);
    for search in [
        "reach { from: \"a\"; to: here + \"a\" }",
        "distance { from: 0; to: (here + 1, 2) }",
        "distance { from: cell(0, 0); carry: t = 0; enter: { t += 1 } }",
    ] {
        let rules = compile(0, &format!("board 2 by 2\nprint count({search})"));
        let error = rules.run(&b""[..], &mut Vec::new(), &options).unwrap_err();
        assert_eq!((error.kind(), error.line()), (ErrorKind::Memory, Some(2)), "{search}");
    }
}
