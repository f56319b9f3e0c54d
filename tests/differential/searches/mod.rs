//! `reach`, `distance` and `regions` on random maps, against plain searches written with sets.

mod graph;
mod long;
mod values;

use std::collections::BTreeSet;

use crate::dice::Dice;
use crate::geometry::{Board, COMPASS, Pair, SIDES, plus, words};
use crate::{compile, expect, seeds};
use graph::Graph;

const JUMPS: [Pair; 4] = [(1, 2), (-2, 1), (0, -1), (-1, 0)];

/// Stands for the step to the layer below.
const BELOW: Pair = (100, 0);

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Flat,
    Torus,
    WrappingRows,
    WrappingCols,
    /// Two of them, which the model keeps one under the other.
    Layers,
}

impl Shape {
    /// The start of a rule file, with the `input` block left open.
    fn declaration(self) -> String {
        let size = match self {
            Shape::Flat => "R by C",
            Shape::Torus => "R by C wrap",
            Shape::WrappingRows => "R by C wrap rows",
            Shape::WrappingCols => "R by C wrap cols",
            Shape::Layers => "2 by R / 2 by C",
        };
        let (cell, row) = match self {
            Shape::Layers => ("row / rows, row % rows, col", "c.layer * rows + c.row"),
            _ => ("row, col", "c.row"),
        };
        let functions = format!("fn spot(row, col) {{ cell({cell}) }}\nfn stacked(c) {{ {row} }}");
        format!("board {size}\n{functions}\ncases many\ninput {{\nR C\ngrid map: char\n")
    }

    fn with_layers(self, moves: &[Pair]) -> Vec<Pair> {
        [moves, if self == Shape::Layers { &[(-BELOW.0, 0), BELOW] } else { &[] }].concat()
    }

    fn step(self, board: &Board, cell: Pair, dir: Pair) -> Option<Pair> {
        let (height, (row, col)) = (board.rows / 2, plus(cell, dir));
        board.place(match self {
            Shape::Flat => (row, col),
            Shape::Torus => board.wrapped((row, col)),
            Shape::WrappingRows => (row.rem_euclid(board.rows), col),
            Shape::WrappingCols => (row, col.rem_euclid(board.cols)),
            Shape::Layers if dir.0.abs() == BELOW.0 => (cell.0 + dir.0.signum() * height, col),
            Shape::Layers => (row.div_euclid(height) == cell.0 / height).then_some((row, col))?,
        })
    }
}

struct Search {
    shape: Shape,
    moves: Vec<Pair>,
    /// Whether `to` lists the moves, and whether it adds a portal from each `~` to the second start.
    lists_steps: bool,
    has_portals: bool,
    is_from_outside: bool,
    has_keys: bool,
    holds_a_key: bool,
    /// How many walls a route may break.
    breaks: i64,
    /// A route carries its number of steps modulo this, and can enter a `~` only when that is even.
    rhythm: i64,
    has_costs: bool,
    has_goal: bool,
    /// Whether the goal takes a key too, and whether it says so by counting.
    wants_a_key: bool,
    counts_keys: bool,
    has_routes: bool,
    has_ways: bool,
    shows_luggage: bool,
    /// How many times each search runs. One that runs again takes other paths through `lower`.
    runs: usize,
    /// Whether the rule for walls comes before those for keys.
    has_walls_first: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    cell: Pair,
    keys: u32,
    broken: i64,
    beat: i64,
}

fn only(applies: bool, text: &str) -> String {
    if applies { text.to_owned() } else { String::new() }
}

fn line(numbers: impl IntoIterator<Item = i64>) -> String {
    numbers.into_iter().map(|number| format!("{number} ")).collect::<String>() + "\n"
}

fn line_of_cells(cells: impl IntoIterator<Item = Pair>) -> String {
    line(cells.into_iter().map(|(row, col)| row * 10 + col))
}

fn key_bit(mark: u8) -> u32 {
    1 << (mark.to_ascii_lowercase() - b'a')
}

impl Search {
    fn random(dice: &mut Dice) -> Self {
        use Shape::*;
        let (shape, has_keys) =
            (dice.pick(&[Flat, Flat, Flat, Flat, Torus, WrappingRows, WrappingCols, Layers]), dice.percent(60));
        Search {
            shape,
            moves: shape.with_layers(dice.pick(&[&SIDES[..], &SIDES, &COMPASS, &JUMPS])),
            lists_steps: dice.percent(15),
            has_portals: dice.percent(20),
            is_from_outside: shape != Torus && dice.percent(25),
            has_keys,
            holds_a_key: has_keys && dice.percent(30),
            breaks: dice.pick(&[0, 0, 1, 2]),
            rhythm: dice.pick(&[1, 1, 1, 2, 3, 25, 40]),
            has_costs: dice.percent(30),
            has_goal: dice.percent(50),
            wants_a_key: has_keys && dice.percent(50),
            counts_keys: dice.percent(50),
            has_routes: dice.percent(40),
            has_ways: dice.percent(25),
            shows_luggage: dice.percent(50),
            runs: dice.pick(&[1, 1, 3]),
            has_walls_first: dice.percent(60),
        }
    }

    /// A search may run several times, so that what one leaves behind would show in the next.
    fn source(&self) -> String {
        let written = |&(row, col): &Pair| match row / BELOW.0 {
            0 => format!("dir({row}, {col})"),
            1 => "below".to_owned(),
            _ => "above".to_owned(),
        };
        let moves: Vec<_> = self.moves.iter().map(written).collect();
        let (moves, Search { breaks, rhythm, runs, .. }) = (format!("[{}]", moves.join(", ")), self);
        let portals = "list(c in [two] where map[here] == '~')";
        let steps = match (self.lists_steps, self.has_portals) {
            (false, false) => format!("moves: {moves}"),
            (false, true) => format!("moves: {moves}; to: {portals}"),
            (true, false) => format!("to: list(step in {moves}: here + step)"),
            (true, true) => format!("to: list(around(here, {moves})) + {portals}"),
        };
        let goal = match (self.wants_a_key, self.counts_keys) {
            (false, _) => "",
            (true, false) => " and 'a' in holding",
            (true, true) => " and count(holding) == 1",
        };
        let common = format!("from: {}\n{steps}\n", if self.is_from_outside { "outside" } else { "[one, two]" })
            + &only(self.holds_a_key, "holding: ['b']\n")
            + &only(self.has_walls_first, "when map[next] == '%': stop\n")
            + &only(self.has_keys, "when map[next] in 'a'..'z': take map[next]\n")
            + &only(self.has_keys, "when map[next] in 'A'..'Z': need lower(map[next])\n")
            + &only(!self.has_walls_first, "when map[next] == '%': stop\n");
        let clauses = match (breaks, rhythm) {
            (0, 1) => "when map[next] == '#': stop\n".to_owned(),
            _ => format!(
                "carry: broken = 0, beat = 0
                 when map[next] == '#' and broken == {breaks} or map[next] == '~' and beat % 2 == 1: stop
                 enter: {{ broken += int(map[next] == '#'); beat = (beat + 1) % {rhythm} }}\n"
            ),
        } + &only(self.has_costs, "cost: int(map[next]) else 1\n")
            + &only(self.has_goal, &format!("goal: map[here] == '$'{goal}\n"));
        let ends = if self.has_goal { "[d.goal]" } else { "d" };
        let shows = self.has_goal && self.shows_luggage;
        let report = only(self.has_goal, "print stacked(d.goal), d.goal.col, d.cost, d[d.goal]\n")
            + &only(self.has_goal, "print list(c in board: if (d[c] else 99) < d.cost { d[c] } else { -1 })\n")
            + &only(!self.has_goal, "print list(c in board: d[c] else -1)\nprint list(c in d: d[c])\n")
            + &only(shows && self.has_keys, "print list(key in d.holding: key - 'a')\n")
            + &only(shows && (*breaks, *rhythm) != (0, 1), "print d.broken, d.beat\n")
            + &only(self.has_goal && self.has_ways, "show(on_cheapest(d))\n")
            + &only(self.has_routes, &format!("for c in {ends} {{ show(route(d, c)) }}\n"))
            + &only(self.has_ways, &format!("for c in {ends} {{ show(on_cheapest(d, c)) }}\n"));
        self.shape.declaration()
            + &format!(
                "starts: {runs} of (a b c d)\n}}
                 fn show(cells) {{ print list(c in cells: stacked(c) * 10 + c.col) }}
                 {} {{
                   let one, two = spot(s.a, s.b), spot(s.c, s.d)
                   show(reach {{\n{common}when map[next] == '#': stop\n}})
                   for group in regions {{ {steps}; when (map[next] == '.') != (map[here] == '.'): stop }} {{ show(group) }}
                   {} d = distance {{\n{common}{clauses}}} {}\n{report}\n{}
                 }}\n",
                if *runs == 1 { "if let s = first(starts)" } else { "for s in starts" },
                if self.has_goal { "if let" } else { "let" },
                only(self.has_goal, "{"),
                only(self.has_goal, "}"),
            )
    }

    fn neighbours(&self, board: &Board, cell: Pair, portal: Pair) -> Vec<Pair> {
        let portal = (self.has_portals && board.mark(cell) == b'~').then_some(portal);
        self.moves.iter().filter_map(|&dir| self.shape.step(board, cell, dir)).chain(portal).collect()
    }

    /// The cells that a step from outside can try.
    fn ways_in(&self, board: &Board) -> Vec<Pair> {
        let is_on_border = |&cell: &Pair| {
            self.shape.with_layers(&SIDES).iter().any(|&dir| self.shape.step(board, cell, dir).is_none())
        };
        board.cells().into_iter().filter(|_| self.is_from_outside).filter(is_on_border).collect()
    }

    /// The keys after a step onto a mark, unless it is a locked door.
    fn keys_after(&self, keys: u32, mark: u8) -> Option<u32> {
        match mark {
            b'%' => None,
            b'a'..=b'z' if self.has_keys => Some(keys | key_bit(mark)),
            b'A'..=b'Z' if self.has_keys && keys & key_bit(mark) == 0 => None,
            _ => Some(keys),
        }
    }

    fn first_keys(&self) -> u32 {
        if self.holds_a_key { key_bit(b'b') } else { 0 }
    }

    fn reach(&self, board: &Board, starts: &[Pair], portal: Pair) -> BTreeSet<Pair> {
        let (mut reached, mut keys) = (BTreeSet::from_iter(starts.iter().copied()), self.first_keys());
        loop {
            let before = (reached.clone(), keys);
            for next in
                before.0.iter().flat_map(|&cell| self.neighbours(board, cell, portal)).chain(self.ways_in(board))
            {
                if let Some(more) = self.keys_after(keys, board.mark(next)).filter(|_| board.mark(next) != b'#') {
                    keys = more;
                    reached.insert(next);
                }
            }
            if before == (reached.clone(), keys) {
                return reached;
            }
        }
    }

    fn regions(&self, board: &Board, portal: Pair) -> Vec<BTreeSet<Pair>> {
        let (mut left, mut groups) = (BTreeSet::from_iter(board.cells()), Vec::new());
        while let Some(seed) = left.pop_first() {
            let (mut group, mut open) = (BTreeSet::new(), vec![seed]);
            while let Some(cell) = open.pop() {
                group.insert(cell);
                let is_alike = |&next: &Pair| (board.mark(next) == b'.') == (board.mark(cell) == b'.');
                open.extend(
                    self.neighbours(board, cell, portal).into_iter().filter(is_alike).filter(|next| left.remove(next)),
                );
            }
            groups.push(group);
        }
        groups
    }

    /// The state after a step and its cost, if the step is allowed.
    fn step(&self, board: &Board, from: State, cell: Pair) -> Option<(State, i64)> {
        let mark = board.mark(cell);
        let is_blocked = mark == b'#' && from.broken == self.breaks || mark == b'~' && from.beat % 2 == 1;
        let keys = self.keys_after(from.keys, mark).filter(|_| !is_blocked)?;
        let price = if self.has_costs && mark.is_ascii_digit() { i64::from(mark - b'0') } else { 1 };
        let (broken, beat) = (from.broken + i64::from(mark == b'#'), (from.beat + 1) % self.rhythm);
        Some((State { cell, keys, broken, beat }, price))
    }

    fn graph(&self, board: &Board, starts: &[Pair], portal: Pair) -> Graph<State> {
        let fresh = |cell| State { cell, keys: self.first_keys(), broken: 0, beat: 0 };
        Graph::new(|from: Option<&State>| match from {
            Some(&from) => self
                .neighbours(board, from.cell, portal)
                .into_iter()
                .filter_map(|next| self.step(board, from, next))
                .collect(),
            None => {
                let entries = self.ways_in(board).into_iter().filter_map(|cell| self.step(board, fresh(cell), cell));
                starts.iter().map(|&cell| (fresh(cell), 0)).chain(entries).collect()
            }
        })
    }

    fn is_goal(&self, board: &Board, state: &State) -> bool {
        let has_key = if self.counts_keys { state.keys.count_ones() == 1 } else { state.keys & key_bit(b'a') != 0 };
        board.mark(state.cell) == b'$' && (has_key || !self.wants_a_key)
    }

    fn expected(&self, board: &Board, starts: &[Pair], portal: Pair) -> String {
        let groups = [self.reach(board, starts, portal)].into_iter().chain(self.regions(board, portal));
        let mut lines: String = groups.map(line_of_cells).collect();
        let graph = self.graph(board, starts, portal);
        let at = |cell| graph.nearest(|state| state.cell == cell);
        let below = |limit: i64| {
            let known = |cell| at(cell).map(|(cost, _)| cost).filter(|&cost| cost < limit).unwrap_or(-1);
            line(board.cells().into_iter().map(known))
        };
        let ways = |ends: &[usize]| line_of_cells(BTreeSet::from_iter(graph.on_cheapest(ends).map(|state| state.cell)));
        let ends = match graph.nearest(|state| self.is_goal(board, state)) {
            _ if !self.has_goal => {
                let (costs, ends): (Vec<_>, _) = board.cells().into_iter().filter_map(at).unzip();
                lines += &(below(i64::MAX) + &line(costs));
                ends
            }
            Some((cost, mut goals)) => {
                let (all, cell) = (ways(&goals), goals.iter().map(|&goal| graph.state(goal).cell).min().unwrap());
                goals.retain(|&goal| graph.state(goal).cell == cell);
                let State { keys, broken, beat, .. } = *graph.route(&goals).pop().unwrap();
                lines += &(format!("{} {cost} {}\n", words(cell), at(cell).unwrap().0) + &below(cost));
                lines += &only(self.shows_luggage && self.has_keys, &line((0..26).filter(|key| keys >> key & 1 == 1)));
                lines += &only(self.shows_luggage && (self.breaks, self.rhythm) != (0, 1), &line([broken, beat]));
                lines += &only(self.has_ways, &all);
                vec![goals]
            }
            None => Vec::new(),
        };
        let routes = ends.iter().filter(|_| self.has_routes);
        lines.extend(routes.map(|ends| line_of_cells(graph.route(ends).iter().map(|state| state.cell))));
        lines.extend(ends.iter().filter(|_| self.has_ways).map(|ends| ways(ends)));
        lines
    }
}

#[test]
fn searches_agree_with_a_model() {
    for seed in seeds(64) {
        let mut dice = Dice::new(seed);
        let search = Search::random(&mut dice);
        let (mut input, mut expected) = (String::new(), String::new());
        for _ in 0..dice.pick(&[1, 6]) {
            let mut boards =
                std::iter::repeat_with(|| Board::random(&mut dice, false, 1..=7, b"..........####%%~~abAABB00379$"));
            let board = boards.find(|board| search.shape != Shape::Layers || board.rows % 2 == 0).unwrap();
            input += &board.input();
            for _ in 0..search.runs {
                let starts = [dice.pick(&board.cells()), dice.pick(&board.cells())];
                input += &format!("{} {}\n", words(starts[0]), words(starts[1]));
                expected += &search.expected(&board, if search.is_from_outside { &[] } else { &starts }, starts[1]);
            }
        }
        expect(seed, &compile(seed, &search.source()), &input, &expected);
    }
}
