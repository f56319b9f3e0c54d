//! The solver on random graphs, against a model that goes through them layer by layer.

use std::ops::ControlFlow;

use gridrules::{Aim, Backend, Limit, Options, Rules, Solution, Solved, Solver, Status};

use crate::dice::Dice;
use crate::{compile, expect, seeds};

const HEADER: &str = "input { N most; edges: N of 3 of int; kind: N of int; guess: N of int }";
/// Ways to keep the node: in a number, in bits that lie far apart, and in a list that changes its length.
const HOMES: [(&str, &str, &str); 3] = [
    ("var node = 0", "node", "node = to"),
    (
        "var a, b = 0, [0, 0]",
        "(-a * 16 + b[1] / 1000000007)",
        "a = -(to / 16); b[0] = -to; b[1] = to % 16 * 1000000007",
    ),
    ("var node = []", "count(node)", "node = repeated(1, to)"),
];
const PLAIN: i64 = 0;
const WON: i64 = 1;
const LOST: i64 = 2;

struct Graph {
    edges: Vec<[usize; 3]>,
    kinds: Vec<i64>,
}

/// For each node, the fewest moves from a start and the number of ways with so few.
type Layers = Vec<Option<(usize, u64)>>;

impl Graph {
    fn generate(dice: &mut Dice) -> Self {
        let size = dice.pick(&[1, 4, 30, 150]);
        let near = |dice: &mut Dice, node: usize| (node + dice.below(9)).saturating_sub(3).min(size - 1);
        let edges = (0..size).map(|node| [(); 3].map(|()| near(dice, node))).collect();
        let kind = |node| match dice.below(100) {
            0..20 if node * 5 >= size * 4 - 4 => WON,
            20..26 => LOST,
            _ => PLAIN,
        };
        Graph { edges, kinds: (0..size).map(kind).collect() }
    }

    fn layers(&self, start: usize) -> Layers {
        let mut found = vec![None; self.kinds.len()];
        found[start] = Some((0, 1));
        for depth in 0..found.len() {
            for node in (0..found.len()).filter(|&node| self.kinds[node] == PLAIN) {
                let Some((_, ways)) = found[node].filter(|&(own, _)| own == depth) else { continue };
                for next in self.edges[node] {
                    let (own, total) = found[next].get_or_insert((depth + 1, 0));
                    *total += if *own == depth + 1 { ways } else { 0 };
                }
            }
        }
        found
    }

    /// The length and the number of the shortest wins.
    fn shortest(&self, start: usize) -> Option<(usize, u64)> {
        let ends = self.layers(start).into_iter().zip(&self.kinds).filter(|(_, kind)| **kind == WON);
        let wins: Vec<_> = ends.filter_map(|(found, _)| found).collect();
        let least = wins.iter().map(|win| win.0).min()?;
        Some((least, wins.iter().filter(|win| win.0 == least).map(|win| win.1).sum()))
    }

    /// With estimates that are never too high, but that jump about from node to node.
    fn input(&self, most: usize, dice: &mut Dice) -> String {
        let left = |node| self.shortest(node).map_or(1000, |(length, _)| length as i64);
        let guesses = (0..self.kinds.len()).map(left).map(|left| if dice.percent(50) { left } else { -1 });
        let edges = self.edges.iter().flatten().map(|&node| node as i64);
        let numbers: Vec<_> = edges.chain(self.kinds.clone()).chain(guesses).map(|own| own.to_string()).collect();
        format!("{} {most}\n{}\n", self.kinds.len(), numbers.join(" "))
    }

    /// The states, the dead ends, the states that are tried and their moves, in a search that goes as far as it must.
    fn stats(&self) -> [u64; 4] {
        let (layers, end) = (self.layers(0), self.shortest(0).map_or(usize::MAX - 1, |(length, _)| length));
        let within = |end: usize, kind| {
            let is_in = |&node: &usize| self.kinds[node] == kind && layers[node].is_some_and(|(own, _)| own < end);
            Vec::from_iter((0..layers.len()).filter(is_in))
        };
        let moves = |node: usize| self.edges[node].iter().filter(|&&next| next != node).count();
        let tried: Vec<_> = within(end, PLAIN).into_iter().map(moves).collect();
        let dead_ends = within(end + 1, LOST).len() + tried.iter().filter(|&&moves| moves == 0).count();
        [within(end + 1, PLAIN).len(), dead_ends, tried.len(), tried.iter().sum()].map(|count| count as u64)
    }
}

fn rules(seed: u64, (home, node, step): (&str, &str, &str), has_estimate: bool) -> Rules {
    let estimate = if has_estimate { format!("estimate: guess[{node}]") } else { String::new() };
    let losing = if has_estimate { "hopeless" } else { "lose" };
    let game = format!(
        "action to in edges[{node}] {{ {step} }}\nwin: kind[{node}] == {WON}\n{losing}: kind[{node}] == {LOST}\n{estimate}"
    );
    compile(seed, &format!("{HEADER}\n{home}\ngame g {{\n{game}\n}}\nprint fewest(g) else -1, fewest(g, most) else -1"))
}

fn length(solved: &Solved) -> Option<usize> {
    if let Solution::Moves(moves) = &solved.solution { Some(moves.len()) } else { None }
}

#[test]
fn the_solver_agrees_with_a_model() {
    let mut solvable = 0;
    for seed in seeds(6) {
        let (mut dice, has_estimate) = (Dice::new(seed), seed % 2 == 1);
        let (rules, mut solver) = (rules(seed, HOMES[seed as usize % 3], has_estimate), Solver::default());
        let mut options = Options::default();
        for round in 0..60 {
            options.backend = if round < 40 { Backend::Native } else { Backend::Portable };
            let graph = Graph::generate(&mut dice);
            let (shortest, count) = graph.shortest(0).unzip();
            let most = (shortest.unwrap_or(5) + dice.below(4)).saturating_sub(1);
            let (input, bounded) = (graph.input(most, &mut dice), shortest.filter(|&length| length <= most));
            let game = rules.game(input.as_bytes(), &options).unwrap();
            let mut solve = |aim, most_moves| {
                (solver.aim, solver.most_moves) = (aim, most_moves);
                let solved = solver.solve(&game, &[], |_, _| ControlFlow::Continue(())).unwrap();
                match &solved.solution {
                    Solution::Moves(moves) => assert_eq!(game.state(moves).unwrap().status, Status::Won, "{input}"),
                    Solution::Impossible => assert_eq!(shortest, None, "{input}"),
                    Solution::LimitReached => assert_eq!(solved.limit, most_moves.and(Some(Limit::Moves)), "{input}"),
                }
                solved
            };
            assert_eq!(length(&solve(Aim::Shortest, None)), shortest, "{input}");
            assert_eq!(length(&solve(Aim::Shortest, Some(most))), bounded, "{input}");
            assert_eq!(length(&solve(Aim::Any, None)).is_some(), shortest.is_some(), "{input}");
            let any = length(&solve(Aim::Any, Some(most)));
            assert_eq!(any.map(|length| length <= most), bounded.map(|_| true), "{input}");
            let counted = solve(Aim::CountShortest, None);
            assert_eq!((length(&counted), counted.shortest_solutions), (shortest, count.or(Some(0))), "{input}");
            if let Some(stats) = counted.stats.filter(|_| !has_estimate) {
                assert_eq!([counted.states as u64, stats.dead_ends, stats.expanded, stats.moves], graph.stats());
            }
            if round % 20 == 0 {
                let [all, within] = [shortest, bounded].map(|length| length.map_or(-1, |length| length as i64));
                expect(seed, &rules, &input, &format!("{all} {within}"));
            }
            solvable += usize::from(shortest.is_some_and(|length| length > 3));
        }
    }
    assert!(solvable >= 10, "only {solvable} graphs take more than three moves");
}
