//! Searches with a clock, and with many sets of keys or carries, that are long enough to change their way of working.

use std::collections::BTreeSet;

use super::{key_bit, line, only};
use crate::dice::Dice;
use crate::geometry::{Board, COMPASS, Pair, SIDES, plus, words};
use crate::{compile, expect, seeds};

const MOVES: [&[Pair]; 4] =
    [&SIDES, &COMPASS, &[(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)], &[(0, 1), (1, 0), (-1, -1)]];

type State = (Pair, i64);

/// The rule file up to the clauses that differ.
fn opening(moves: &[Pair], starts: &[Pair], before: &str) -> String {
    let listed = |name: &str, pairs: &[Pair]| {
        pairs.iter().map(|(row, col)| format!("{name}({row}, {col})")).collect::<Vec<_>>().join(", ")
    };
    let declaration = Board::declaration(false).replace("cases many\n", "");
    let (starts, moves) = (listed("cell", starts), listed("dir", moves));
    format!("{declaration}}}\n{before} distance {{\nfrom: [{starts}]\nmoves: [{moves}]\nwhen map[next] == '#': stop\n")
}

/// The states of each cost. `enter` gives the luggage after a step onto a cell, if that is allowed.
fn levels(board: &Board, moves: &[Pair], starts: &[Pair], enter: impl Fn(State) -> Option<i64>) -> Vec<Vec<State>> {
    let mut seen = BTreeSet::from_iter(starts.iter().map(|&cell| (cell, 0)));
    let first = Some(Vec::from_iter(seen.clone()));
    let step = |&(cell, luggage): &State, dir| {
        let next = board.place(plus(cell, dir)).filter(|&next| board.mark(next) != b'#')?;
        Some((next, enter((next, luggage))?))
    };
    let after = |level: &Vec<State>| {
        let tries = level.iter().flat_map(|state| moves.iter().filter_map(move |&dir| step(state, dir)));
        Some(Vec::from_iter(tries.filter(|&state| seen.insert(state)))).filter(|level| !level.is_empty())
    };
    std::iter::successors(first, after).collect()
}

fn nearest(levels: &[Vec<State>], is_wanted: impl Fn(State) -> bool) -> Option<(i64, State)> {
    (0..).zip(levels).find_map(|(cost, level)| Some((cost, level.iter().copied().filter(|&it| is_wanted(it)).min()?)))
}

#[test]
fn searches_with_a_clock_agree_with_a_model() {
    for seed in seeds(24) {
        let mut dice = Dice::new(seed);
        let (moves, marks) = (dice.pick(&MOVES), dice.pick(&[&b"...#0123"[..], b"012345", b"..###1"]));
        let board = Board::random(&mut dice, false, 1..=24, marks);
        let starts = [dice.pick(&board.cells()), dice.pick(&board.cells())];
        let (end, period, has_goal) = (dice.pick(&board.cells()), dice.pick(&[1, 2, 3, 7, 70]), dice.percent(50));
        // The clock goes back to this, and so may stand still at its last reading.
        let again = dice.pick(&[0, period / 2, period - 1]);
        let source = opening(moves, &starts, "if let d =")
            + "carry: t = 0\nwhen map[next] in '0'..'9' and (map[next] - '0' + t + next.col) % 3 == 0: stop\n"
            + &format!("enter: {{ t = if t + 1 < {period} {{ t + 1 }} else {{ {again} }} }}\n")
            + &only(has_goal, &format!("goal: here.row == {} and here.col >= {} and t % 2 == 0\n", end.0, end.1))
            + "} {\nprint list(c in board: d[c] else -1)\n"
            + &only(has_goal, "print d.cost, d.goal, d.t\n")
            + "}\n";
        let source = if has_goal {
            source
        } else {
            source.replace("if let d", "let d").replace("} {\nprint", "}\nif true {\nprint")
        };

        let levels = levels(&board, moves, &starts, |(cell, time)| {
            let mark = board.mark(cell);
            let is_shut = mark.is_ascii_digit() && (i64::from(mark - b'0') + time + cell.1) % 3 == 0;
            (!is_shut).then_some(if time + 1 < period { time + 1 } else { again })
        });
        let costs = |levels: &[Vec<State>]| {
            line(board.cells().into_iter().map(|cell| nearest(levels, |state| state.0 == cell).map_or(-1, |it| it.0)))
        };
        let expected = match nearest(&levels, |(cell, time)| cell.0 == end.0 && cell.1 >= end.1 && time % 2 == 0) {
            _ if !has_goal => costs(&levels),
            Some((cost, (cell, time))) => {
                costs(&levels[..=cost as usize]) + &format!("{cost} {} {time}\n", words(cell))
            }
            None => String::new(),
        };
        expect(seed, &compile(seed, &source), &board.input(), &expected);
    }
}

#[test]
fn searches_with_many_keys_agree_with_a_model() {
    let marks = [&b"abcdefghAB$"[..], &[b'.'; 200], &[b'#'; 40]].concat();
    for seed in seeds(16) {
        let mut dice = Dice::new(seed);
        let (moves, board) = (dice.pick(&MOVES), Board::random(&mut dice, false, 15..=20, &marks));
        let keys = board.cells().into_iter().filter(|&cell| board.mark(cell).is_ascii_lowercase());
        let starts = [dice.pick(&board.cells()), keys.min().unwrap_or((0, 0))];
        let kinds =
            BTreeSet::from_iter(board.cells().into_iter().map(|cell| board.mark(cell)).filter(u8::is_ascii_lowercase));
        let (wanted, has_exit) = (kinds.len() as u32 + dice.pick(&[0, 0, 0, 1]), dice.percent(50));
        let source = opening(moves, &starts, "if let d =")
            + "when map[next] in 'a'..'z': take map[next]\nwhen map[next] in 'A'..'Z': need lower(map[next])\n"
            + &format!("goal: count(holding) == {wanted}{}\n", only(has_exit, " and map[here] == '$'"))
            + "} { print d.cost, d.goal }\n";

        let levels = levels(&board, moves, &starts, |(cell, keys)| match board.mark(cell) {
            mark @ b'a'..=b'z' => Some(keys | i64::from(key_bit(mark))),
            mark @ b'A'..=b'Z' => (keys & i64::from(key_bit(mark)) != 0).then_some(keys),
            _ => Some(keys),
        });
        let goal =
            nearest(&levels, |(cell, keys)| keys.count_ones() == wanted && (!has_exit || board.mark(cell) == b'$'));
        let expected = goal.map_or(String::new(), |(cost, (cell, _))| format!("{cost} {}\n", words(cell)));
        expect(seed, &compile(seed, &source), &board.input(), &expected);
    }
}

#[test]
fn searches_with_many_carries_agree_with_a_model() {
    let marks = [&b"12345678+-AB$"[..], &[b'.'; 200], &[b'#'; 40]].concat();
    for seed in seeds(16) {
        let mut dice = Dice::new(seed);
        let (moves, board) = (dice.pick(&MOVES), Board::random(&mut dice, false, 15..=20, &marks));
        let (starts, wanted, has_exit) = ([dice.pick(&board.cells())], dice.below(260) as i64, dice.percent(50));
        let source = opening(moves, &starts, "if let d =")
            + "carry: sum = 0\nwhen map[next] in 'A'..'Z' and sum % 3 == map[next] - 'A': stop\n"
            + "enter: {\nif map[next] in '0'..'9' and sum % 5 != 1 { sum = (sum * 2 + (map[next] - '0')) % 251 }\n"
            + "if map[next] == '+' { sum = min(sum + 1, 250) } else if map[next] == '-' { sum /= 2 }\n}\n"
            + &format!("goal: sum == {wanted}{}\n", only(has_exit, " and map[here] == '$'"))
            + "} { print d.cost, d.goal }\n";

        let levels = levels(&board, moves, &starts, |(cell, sum)| match board.mark(cell) {
            mark @ b'A'..=b'Z' => (sum % 3 != i64::from(mark - b'A')).then_some(sum),
            mark @ b'0'..=b'9' if sum % 5 != 1 => Some((sum * 2 + i64::from(mark - b'0')) % 251),
            b'+' => Some((sum + 1).min(250)),
            b'-' => Some(sum / 2),
            _ => Some(sum),
        });
        let goal = nearest(&levels, |(cell, sum)| sum == wanted && (!has_exit || board.mark(cell) == b'$'));
        let expected = goal.map_or(String::new(), |(cost, (cell, _))| format!("{cost} {}\n", words(cell)));
        expect(seed, &compile(seed, &source), &board.input(), &expected);
    }
}
