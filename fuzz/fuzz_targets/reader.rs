//! Any bytes as an input. The first byte picks the format, and together the formats use every input form.
#![no_main]

use std::sync::LazyLock;

use gridrules::Rules;
use gridrules_fuzz::mutate;

const FORMATS: [&str; 10] = [
    "board R by C; input { R C; grid g: int }; print g",
    "board; input { grid g: char; moves: many of char }; print g; print moves",
    "board; input { grid g: line }; print g",
    "board N by N from 1; input { N start:cell; grid g: digit }; print g[start]",
    "cases T; board H by W; input { H W; grid g: char; held: word }; print g; print held",
    "cases many; input { N; xs: N of int; title: line }; print xs; print title",
    "input { N M; rows: N of M of int; pairs: (N + M) of (a b:word) }; print rows; print count(pairs)",
    "board 7 by 11 wrap; mover robot {}
     input { many of robot(\"p=\" col \",\" row \"v=\" dir.col \",\" dir.row) }; print count(robot)",
    "board R by C from 1; let heading = {1: up, 2: down}; mover fish(size) {}
     input { R C M; M of fish(row col speed dir:heading size) }; print count(fish)",
    "let ways = {'^': up, 'v': down}; let names = {\"yes\": 1, \"no\": 0}
     input { answer: names; steps: many of ways }; print answer, count(steps)",
];

static RULES: LazyLock<[Rules; 10]> = LazyLock::new(|| FORMATS.map(|format| Rules::compile("format", format).unwrap()));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [format, input @ ..] = bytes {
        mutate::run(&RULES[usize::from(*format) % RULES.len()], input);
    }
});
