//! `reach`, `distance` and `regions` on random maps, against plain searches written with sets.

use std::collections::{BTreeMap, BTreeSet};

use crate::dice::Dice;
use crate::geometry::{Board, COMPASS, Pair, SIDES, plus, words};
use crate::{compile, expect, seeds};

const JUMPS: [Pair; 4] = [(1, 2), (-2, 1), (0, -1), (-1, 0)];

struct Search {
    wraps: bool,
    moves: &'static [Pair],
    is_from_outside: bool,
    has_keys: bool,
    holds_a_key: bool,
    /// How many walls a route may break.
    breaks: i64,
    /// A route carries its number of steps modulo this, and can enter a `~` only when that is even.
    rhythm: i64,
    has_costs: bool,
    has_goal: bool,
    has_routes: bool,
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

fn key_bit(mark: u8) -> u32 {
    1 << (mark.to_ascii_lowercase() - b'a')
}

impl Search {
    fn random(dice: &mut Dice) -> Self {
        let (wraps, has_keys) = (dice.percent(25), dice.percent(60));
        Search {
            wraps,
            moves: dice.pick(&[&SIDES[..], &SIDES, &COMPASS, &JUMPS]),
            is_from_outside: !wraps && dice.percent(25),
            has_keys,
            holds_a_key: has_keys && dice.percent(30),
            breaks: dice.pick(&[0, 0, 1, 2]),
            rhythm: dice.pick(&[1, 1, 1, 2, 3, 25, 40]),
            has_costs: dice.percent(30),
            has_goal: dice.percent(50),
            has_routes: dice.percent(40),
            runs: dice.pick(&[1, 1, 3]),
            has_walls_first: dice.percent(60),
        }
    }

    /// A search may run several times, so that what one leaves behind would show in the next. A route is checked by
    /// its ends, its steps and its cost, since there may be several.
    fn source(&self) -> String {
        let only = |applies: bool, text: &str| if applies { text.to_owned() } else { String::new() };
        let moves: Vec<_> = self.moves.iter().map(|(row, col)| format!("dir({row}, {col})")).collect();
        let (moves, Search { breaks, rhythm, runs, .. }) = (format!("[{}]", moves.join(", ")), self);
        let common =
            format!("from: {}\nmoves: {moves}\n", if self.is_from_outside { "outside" } else { "[s.one, s.two]" })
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
        } + &only(self.has_costs, "cost: price(next)\n")
            + &only(self.has_goal, "goal: map[here] == '$'\n");
        let (price, free_steps) =
            (if self.has_costs { "int(map[c]) else 1" } else { "1" }, usize::from(!self.is_from_outside));
        let report = match (self.has_goal, self.has_routes) {
            (true, true) => "print d.goal, d.cost, checked(route(d, d.goal), d.goal)\n",
            (true, false) => "print d.goal, d.cost, d[d.goal]\n",
            (false, true) => "print list(c in board: d[c] else -1)\nprint list(c in d: checked(route(d, c), c))",
            (false, false) => "print list(c in board: d[c] else -1)\nprint list(c in d: d[c])",
        }
        .to_owned()
            + &only(self.has_goal, "print list(c in board: if (d[c] else 99) < d.cost { d[c] } else { -1 })");
        Board::declaration(self.wraps)
            + &format!(
                "starts: {runs} of (one:cell two:cell)\n}}
                 fn price(c) {{ {price} }}
                 fn checked(way, end) {{
                   assert last(way) == end and all(i in 1..count(way) - 1: any(step in {moves}: way[i - 1] + step == way[i]))
                   sum(c in slice(way, {free_steps}, count(way)): price(c))
                 }}
                 {} {{
                   print list(c in reach {{\n{common}when map[next] == '#': stop\n}}: c.row * 10 + c.col)
                   for group in regions {{ moves: {moves}; when (map[next] == '.') != (map[here] == '.'): stop }} {{
                     print list(c in group: c.row * 10 + c.col)
                   }}
                   {} d = distance {{\n{common}{clauses}}} {}\n{report}\n{}
                 }}\n",
                if *runs == 1 { "if let s = first(starts)" } else { "for s in starts" },
                if self.has_goal { "if let" } else { "let" },
                only(self.has_goal, "{"),
                only(self.has_goal, "}"),
            )
    }

    fn neighbours(&self, board: &Board, cell: Pair) -> Vec<Pair> {
        self.moves.iter().filter_map(|&dir| board.place(plus(cell, dir))).collect()
    }

    /// The cells that a step from outside can try.
    fn ways_in(&self, board: &Board) -> Vec<Pair> {
        let is_on_border = |&cell: &Pair| SIDES.iter().any(|&dir| board.place(plus(cell, dir)).is_none());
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

    fn reach(&self, board: &Board, starts: &[Pair]) -> BTreeSet<Pair> {
        let (mut reached, mut keys) = (BTreeSet::from_iter(starts.iter().copied()), self.first_keys());
        loop {
            let before = (reached.clone(), keys);
            for next in before.0.iter().flat_map(|&cell| self.neighbours(board, cell)).chain(self.ways_in(board)) {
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

    fn regions(&self, board: &Board) -> Vec<BTreeSet<Pair>> {
        let (mut left, mut groups) = (BTreeSet::from_iter(board.cells()), Vec::new());
        while let Some(seed) = left.pop_first() {
            let (mut group, mut open) = (BTreeSet::new(), vec![seed]);
            while let Some(cell) = open.pop() {
                group.insert(cell);
                let is_alike = |&next: &Pair| (board.mark(next) == b'.') == (board.mark(cell) == b'.');
                open.extend(self.neighbours(board, cell).into_iter().filter(is_alike).filter(|next| left.remove(next)));
            }
            groups.push(group);
        }
        groups
    }

    /// The state after a step and its cost, if the step is allowed.
    fn step(&self, board: &Board, from: State, cost: i64, cell: Pair) -> Option<(i64, State)> {
        let mark = board.mark(cell);
        let is_blocked = mark == b'#' && from.broken == self.breaks || mark == b'~' && from.beat % 2 == 1;
        let keys = self.keys_after(from.keys, mark).filter(|_| !is_blocked)?;
        let price = if self.has_costs && mark.is_ascii_digit() { i64::from(mark - b'0') } else { 1 };
        Some((
            cost + price,
            State { cell, keys, broken: from.broken + i64::from(mark == b'#'), beat: (from.beat + 1) % self.rhythm },
        ))
    }

    fn distances(&self, board: &Board, starts: &[Pair]) -> BTreeMap<Pair, i64> {
        let fresh = |cell| State { cell, keys: self.first_keys(), broken: 0, beat: 0 };
        let entries = self.ways_in(board).into_iter().filter_map(|cell| self.step(board, fresh(cell), 0, cell));
        let mut open: BTreeSet<_> = starts.iter().map(|&cell| (0, fresh(cell))).chain(entries).collect();
        let (mut done, mut costs) = (BTreeSet::new(), BTreeMap::new());
        while let Some((cost, state)) = open.pop_first() {
            if done.insert(state) {
                costs.entry(state.cell).or_insert(cost);
                open.extend(
                    self.neighbours(board, state.cell)
                        .into_iter()
                        .filter_map(|next| self.step(board, state, cost, next)),
                );
            }
        }
        costs
    }

    fn expected(&self, board: &Board, starts: &[Pair]) -> String {
        let line = |numbers: Vec<i64>| numbers.iter().map(|number| format!("{number} ")).collect::<String>() + "\n";
        let groups = [self.reach(board, starts)].into_iter().chain(self.regions(board));
        let lines: String = groups.map(|group| line(group.iter().map(|(row, col)| row * 10 + col).collect())).collect();
        let costs = self.distances(board, starts);
        let below = |limit: i64| {
            let known = |cell: &Pair| costs.get(cell).copied().filter(|&cost| cost < limit).unwrap_or(-1);
            line(board.cells().iter().map(known).collect())
        };
        let goal = costs.iter().filter(|(cell, _)| board.mark(**cell) == b'$').map(|(&cell, &cost)| (cost, cell)).min();
        match goal {
            _ if !self.has_goal => lines + &below(i64::MAX) + &line(costs.values().copied().collect()),
            Some((cost, cell)) => lines + &format!("{} {cost} {cost}\n", words(cell)) + &below(cost),
            None => lines,
        }
    }
}

#[test]
fn searches_agree_with_a_model() {
    for seed in seeds(48) {
        let mut dice = Dice::new(seed);
        let search = Search::random(&mut dice);
        let (mut input, mut expected) = (String::new(), String::new());
        for _ in 0..dice.pick(&[1, 6]) {
            let board = Board::random(&mut dice, search.wraps, 1..=7, b"..........####%%~~abAABB00379$");
            input += &board.input();
            for _ in 0..search.runs {
                let starts = [dice.pick(&board.cells()), dice.pick(&board.cells())];
                input += &format!("{} {}\n", words(starts[0]), words(starts[1]));
                expected += &search.expected(&board, if search.is_from_outside { &[] } else { &starts });
            }
        }
        expect(seed, &compile(seed, &search.source()), &input, &expected);
    }
}
