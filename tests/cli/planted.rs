//! `diff` on reference solutions that have been given debugging prints and a bug, in `planted/`.
//!
//! Where a bug first shows is learnt without gridrules, from the cells that the program lists with and without it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::sandbox::{PROJECT, Sandbox};

/// By case and turn, then by row and column.
type Boards = BTreeMap<[i64; 2], BTreeMap<[i64; 2], i64>>;

fn boards(sandbox: &Sandbox, command: &str) -> Boards {
    sandbox.shell(&format!("{command} < input")).exits(0);
    let mut boards = Boards::new();
    for line in sandbox.read("cells.txt").lines() {
        let numbers: Vec<i64> = line.split(' ').map(|number| number.parse().unwrap()).collect();
        let [case, turn, row, col, value] = numbers[..] else { panic!("{line}") };
        boards.entry([case, turn]).or_default().insert([row, col], value);
    }
    boards
}

fn check(source: &Path) {
    let (sandbox, name) = (Sandbox::new(), source.file_stem().unwrap().to_str().unwrap());
    sandbox.write("input", fs::read(source.with_extension("in")).unwrap());
    sandbox.shell(&format!("g++ -o {name} '{}'", source.display())).exits(0);
    let (sound, buggy) = (format!("./{name}"), format!("env BUG=1 ./{name}"));
    sandbox.run(&format!("diff {name} input -- {sound}")).exits(0).prints("The answer agrees too.");

    let (right, wrong) = (boards(&sandbox, &sound), boards(&sandbox, &buggy));
    let (&[case, turn], board) = right.iter().find(|&(when, board)| wrong[when] != *board).expect(name);
    let differing = board.iter().filter(|&(cell, value)| wrong[&[case, turn]][cell] != *value);
    let cells: Vec<_> = differing.map(|([row, col], _)| format!("  ({row}, {col})")).collect();
    let trace = sandbox.run(&format!("trace {name} input --case {case} --turns {turn}")).stdout;
    let frame = trace.trim_start_matches("── ").split(':').next().unwrap();

    let ran = sandbox.run(&format!("diff {name} input -- {buggy}"));
    ran.exits(1).prints(&format!("{frame} (after turn {turn}), in {} cell", cells.len()));
    let named = ran.stdout.lines().filter_map(|line| Some(line.split_once(": the rules have")?.0));
    assert_eq!(named.collect::<Vec<_>>(), cells[..cells.len().min(10)], "{name}");
    assert_eq!(ran.stdout.matches('»').count(), 2 * cells.len(), "{name}");
}

#[test]
#[ignore = "needs g++"]
fn each_planted_bug_is_found_at_its_turn_and_cells() {
    let files = fs::read_dir(Path::new(PROJECT).join("tests/cli/planted")).unwrap().map(|entry| entry.unwrap().path());
    let sources: Vec<_> = files.filter(|path| path.extension().unwrap() == "cpp").collect();
    assert!(sources.len() >= 10);
    sources.iter().for_each(|source| check(source));
}
