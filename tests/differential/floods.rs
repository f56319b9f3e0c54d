//! `regions` on large boards, and a `reach` that is repeated on small ones, against a plain flood fill.

use std::collections::BTreeSet;

use crate::dice::Dice;
use crate::geometry::{Board, COMPASS, Pair, SIDES, plus, words};
use crate::{compile, expect, seeds};

const MOVES: [&[Pair]; 7] = [
    &SIDES,
    &SIDES,
    &COMPASS,
    &[(0, 1), (0, -1)],
    &[(1, -1), (-1, 1), (0, 0), (1, 0), (-1, 0)],
    &[(1, 0), (0, -1), (-1, 1)],
    &[(0, 1), (1, 1)],
];

/// A test on `a` and `b`, the digits here and next, and whether it stops a step.
type Wall = (&'static str, fn(i64, i64) -> bool);

const WALLS: [Wall; 5] = [
    ("a != b", |a, b| a != b),
    ("abs(a - b) not in 1..2", |a, b| !(1..=2).contains(&(a - b).abs())),
    ("a + b > 5", |a, b| a + b > 5),
    // These go one way: always, and only where there is a 9.
    ("b > a", |a, b| b > a),
    ("a != b and a != 9", |a, b| a != b && a != 9),
];

fn listed(moves: &[Pair]) -> String {
    format!("[{}]", moves.iter().map(|(row, col)| format!("dir({row}, {col})")).collect::<Vec<_>>().join(", "))
}

/// With one case, the code is compiled for the board's size.
fn declaration() -> String {
    Board::declaration(false).replace("cases many\n", "")
}

/// Takes what can be reached from the starts out of `left`.
fn flood(
    starts: &[Pair],
    moves: &[Pair],
    left: &mut BTreeSet<Pair>,
    stops: impl Fn(Pair, Pair) -> bool,
) -> BTreeSet<Pair> {
    let (mut reached, mut open) = (BTreeSet::new(), starts.to_vec());
    while let Some(cell) = open.pop() {
        reached.insert(cell);
        open.extend(
            moves
                .iter()
                .map(|&dir| plus(cell, dir))
                .filter(|&next| left.contains(&next) && !stops(cell, next) && left.remove(&next)),
        );
    }
    reached
}

fn line(cells: &BTreeSet<Pair>) -> String {
    cells.iter().map(|(row, col)| format!("{} ", row * 100 + col)).collect::<String>() + "\n"
}

#[test]
fn regions_of_large_boards_agree_with_a_model() {
    for seed in seeds(30) {
        let mut dice = Dice::new(seed);
        let (moves, (wall, stops), least) = (dice.pick(&MOVES), dice.pick(&WALLS), dice.within(0..=5));
        let marks = dice.pick(&[&b"0011223345"[..], b"012345678", b"00000001", b"001122339"]);
        let board = Board::random(&mut dice, false, 31..=70, marks);
        let digit = |cell| i64::from(board.mark(cell) - b'0');
        // The cells of each round lie between two rows, so that a later round meets what an earlier one left.
        let bands = [(0, 99), (dice.within(5..=20), dice.within(15..=30)), (dice.within(0..=9), dice.within(9..=99))];
        let from = dice.pick(&[
            "board",
            "list(c in board where c.row in top..bottom and map[c] != '2')",
            "list(c in board where c.row in top..bottom and map[c] != '2' by -c.col)",
        ]);
        let filter = dice.pick(&["count(r) >= least", "least - 1 < count(r)", "count(r) > fewer and true"]);
        let source = declaration()
            + &format!(
                "least fewer\nbands: 3 of (high low)\n}}
                 fn stops(a, b) {{ {wall} }}
                 for (top, bottom) in bands {{
                   let groups = regions {{
                     from: {from}
                     moves: {}
                     when stops(code(map[here]) - 48, code(map[next]) - 48): stop
                   }}
                   for r in groups where {filter} {{ print list(c in r: c.row * 100 + c.col) }}
                   print count(r in groups where {filter})
                 }}\n",
                listed(moves)
            );
        let (mut input, mut expected) = (board.input() + &format!("{least} {}\n", least - 1), String::new());
        for (top, bottom) in bands {
            input += &format!("{top} {bottom}\n");
            let is_member = |&cell: &Pair| from == "board" || (top..=bottom).contains(&cell.0) && digit(cell) != 2;
            let (mut left, mut count) = (BTreeSet::from_iter(board.cells().into_iter().filter(is_member)), 0);
            while let Some(first) = left.pop_first() {
                let group = flood(&[first], moves, &mut left, |here, next| stops(digit(here), digit(next)));
                if group.len() as i64 >= least {
                    expected += &line(&group);
                    count += 1;
                }
            }
            expected += &format!("{count}\n");
        }
        expect(seed, &compile(seed, &source), &input, &expected);
    }
}

#[test]
fn repeated_reaches_agree_with_a_model() {
    for seed in seeds(24) {
        let mut dice = Dice::new(seed);
        let (moves, marks) = (dice.pick(&MOVES), dice.pick(&[&b"....#"[..], b"..#", b"."]));
        let sides = dice.pick(&[1..=12, 5..=25, 50..=56]);
        let board = Board::random(&mut dice, false, sides, marks);
        let source = if dice.percent(70) { declaration() } else { Board::declaration(false) }
            + &format!(
                "starts: 6 of (one:cell two:cell)\n}}
                 for s in starts {{
                   let below = s.one + down
                   let found = reach {{ from: [s.one, s.two]; moves: {}; when map[next] == '#' or next == below: stop }}
                   print count(found), s.two + up in found
                   print list(c in found: c.row * 100 + c.col)
                 }}\n",
                listed(moves)
            );
        let (mut input, mut expected) = (board.input(), String::new());
        for _ in 0..6 {
            let starts = [dice.pick(&board.cells()), dice.pick(&board.cells())];
            let stops = |_, next| board.mark(next) == b'#' || next == plus(starts[0], (1, 0));
            let found = flood(&starts, moves, &mut BTreeSet::from_iter(board.cells()), stops);
            input += &format!("{} {}\n", words(starts[0]), words(starts[1]));
            expected += &format!("{} {}\n{}", found.len(), found.contains(&plus(starts[1], (-1, 0))), line(&found));
        }
        expect(seed, &compile(seed, &source), &input, &expected);
    }
}
