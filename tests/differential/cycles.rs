//! Skipped cycles, against a model that doubles its way through a machine of a few states; and `loops` over a move.

use std::collections::BTreeSet;

use crate::dice::Dice;
use crate::geometry::{Board, Pair, SIDES, plus};
use crate::{compile, expect, seeds};

const HEADER: &str = "cases many
input { N times; onward: N of int; gains: N of int }
var state, passes, total, peak = 0, 0, 0, 0
var visits, log = repeated(0, N), []
";
const PASS: &str = "total += gains[state]; visits[state] += 1; passes += 1";

/// Where some passes lead from one state, and how often they visit each.
#[derive(Clone)]
struct Stretch {
    end: usize,
    visits: Vec<i64>,
}

impl Stretch {
    fn then(&self, all: &[Stretch]) -> Stretch {
        let next = &all[self.end];
        Stretch { end: next.end, visits: self.visits.iter().zip(&next.visits).map(|(a, b)| a + b).collect() }
    }
}

fn run_model(onward: &[usize], times: i64) -> Stretch {
    let one = |state| (0..onward.len()).map(|other| i64::from(other == state)).collect();
    let mut all: Vec<_> = onward.iter().enumerate().map(|(state, &end)| Stretch { end, visits: one(state) }).collect();
    let mut whole = Stretch { end: 0, visits: vec![0; onward.len()] };
    for bit in 0..55 {
        if times >> bit & 1 == 1 {
            whole = whole.then(&all);
        }
        all = all.iter().map(|own| own.then(&all)).collect();
    }
    whole
}

fn line<T: ToString>(numbers: &[T]) -> String {
    numbers.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn skipped_cycles_agree_with_a_model() {
    let loops = [
        format!("skipping cycles {{ {PASS}; peak = peak + abs(gains[state])"),
        format!("skipping cycles by state {{ {PASS}; append(log, total); peak = max(peak, peak + abs(gains[state]))"),
        format!("skipping cycles by [state], passes % 3 {{ {PASS}; peak += abs(gains[state])"),
    ];
    for seed in seeds(3) {
        let mut dice = Dice::new(seed);
        let (mut input, mut expected) = (String::new(), String::new());
        for _ in 0..40 {
            let (size, most) = (dice.pick(&[1, 2, 5, 12, 40]), dice.pick(&[10, 400, 1 << 54]));
            let (times, onward) = (dice.within(0..=most), Vec::from_iter((0..size).map(|_| dice.below(size))));
            let gains: Vec<_> = (0..size).map(|_| dice.within(-9..=9)).collect();
            input += &format!("{size} {times}\n{}\n{}\n", line(&onward), line(&gains));
            let Stretch { end, visits } = run_model(&onward, times);
            let sum = |worth: fn(i64) -> i64| visits.iter().zip(&gains).map(|(n, &gain)| n * worth(gain)).sum::<i64>();
            expected += &format!("{end} {times} {} {} {}\n", sum(|gain| gain), sum(i64::abs), line(&visits));
        }
        let repeat = &loops[seed as usize % loops.len()];
        let source = format!(
            "{HEADER}repeat times {repeat}; state = onward[state] }}\nprint state, passes, total, peak, visits"
        );
        expect(seed, &compile(seed, &source), &input, &expected);
    }
}

const WALKER_RULES: &str = "
  when map[next] == '#': stop
  when map[next] == '/': { dir = -dir(dir.col, dir.row) }
  when map[next] == 'L': { dir = dir(dir.col, dir.row) }
  when map[next] == 'J': jump cell(5, 5)
}
";

/// Whether a walker comes back to a state, and not at once. It enters a mirror, and leaves it turned.
fn walks_in_circles(board: &Board, mut state: (Pair, Pair)) -> bool {
    let mut seen = BTreeSet::new();
    while seen.insert(state) {
        let (cell, (down, across)) = state;
        let Some(next) = board.place(plus(cell, (down, across))) else { return false };
        let after = match board.mark(next) {
            b'#' => state,
            b'/' => (next, (-across, -down)),
            b'L' => (next, (across, down)),
            b'J' => ((5, 5), state.1),
            _ => (next, state.1),
        };
        if std::mem::replace(&mut state, after) == after {
            return false;
        }
    }
    true
}

#[test]
fn loops_over_a_move_agree_with_a_model() {
    let marks = [&b"#JJ////LLLL"[..], &[b'.'; 60]].concat();
    for seed in seeds(12) {
        // Large enough for stretches to be remembered.
        let board = Board::random(&mut Dice::new(seed), false, 32..=36, &marks);
        let (moved, edge) = if seed % 2 == 0 { ("walker", "remove") } else { ("own", "stop") };
        let source = Board::declaration(false).replace("cases many\n", "")
            + &format!("}}\nmover walker {{\nedge: {edge}{WALKER_RULES}")
            + "print list(c in board, d in [up, down, left, right]: int(imagine {\n"
            + &format!("let own = spawn walker(dir: d) at c\nloops {{ move {moved} }}\n}}))\n");
        let starts = board.cells().into_iter().flat_map(|cell| SIDES.map(|dir| (cell, dir)));
        let circles: Vec<_> = starts.map(|start| u8::from(walks_in_circles(&board, start))).collect();
        expect(seed, &compile(seed, &source), &board.input(), &(line(&circles) + "\n"));
    }
}
