//! The names of actions, and `--moves`.

use crate::sandbox::{Ran, Sandbox};

const LEVEL: &str = "#######\n#@ $ .#\n#######\n";

/// The block needs to go right and then down. The actions' elements are alike.
const SLIDE: &str = "board 2 by 2
mover block
let b = spawn block at cell(0, 0)
game sliding {
  action m in block where m.row == 0 { move m toward right }
  action m in block where m.col == 1 { move m toward down }
  win: b.pos == cell(1, 1)
}
";

/// The second action on the second cell, and then the first on the first.
const PAINT: &str = "board 1 by 2
grid ink = 0
game paint {
  action c in board where sum(ink) > 0 { ink[c] = 1 }
  action c in board { ink[c] = 2 }
  action c in board where sum(ink) > 0 { ink[c] = 3 }
  win: ink[cell(0, 0)] == 3 and ink[cell(0, 1)] == 2
}
";

fn sandbox() -> Sandbox {
    Sandbox::with(&[("level", LEVEL), ("slide.rules", SLIDE), ("paint.rules", PAINT)])
}

fn trace(sandbox: &Sandbox, game: &str, moves: &str) -> Ran {
    sandbox.command(&format!("trace {game}")).args(["--moves", moves]).output().unwrap().into()
}

#[test]
fn actions_with_the_same_element_have_different_names() {
    sandbox().run("solve slide").answers("2 moves\nblock 1 right, block 1 down\n");
    sandbox().run("solve paint").answers("2 moves\n0 1, 0 0 #3\n");
}

#[test]
fn what_solve_prints_is_replayed() {
    let sandbox = sandbox();
    for (game, end) in [("sokoban level", "#       @ * #"), ("slide", "block 1 at (1, 1)"), ("paint", "0  3 2")] {
        for flag in ["", "--json"] {
            let printed = sandbox.run(&format!("solve {game} {flag}")).stdout;
            trace(&sandbox, game, &printed).exits(0).prints(end);
            sandbox.write("solution", format!("\u{feff}{}", printed.replace('\n', "\r\n")));
            trace(&sandbox, game, "solution").exits(0).prints(end);
        }
    }
    sandbox.run("trace paint --moves solution -o solution").exits(2).complains("is being read");
}

#[test]
fn moves_that_win_end_by_saying_so() {
    trace(&sandbox(), "sokoban level", "rrr").exits(0).prints("solved in 3 moves");
    for (game, moves) in [("sokoban level", "rr"), ("sokoban level --frames ..2", "rrr")] {
        assert!(!trace(&sandbox(), game, moves).exits(0).stdout.contains("solved"), "{game}");
    }
}

#[test]
fn the_solutions_of_a_pack_give_each_level_its_own() {
    let sandbox = sandbox();
    sandbox.write("levels", format!("{LEVEL}\n#####\n#.$@#\n#####\n"));
    let printed = sandbox.run("solve sokoban levels --json").stdout;
    trace(&sandbox, "sokoban levels --level 1", &printed).exits(0).prints("frame 3: right");
    trace(&sandbox, "sokoban levels --level 2", &printed).exits(0).prints("frame 1: left");
    trace(&sandbox, "sokoban levels --level 2", "1 move\nleft\nstates: 2\n").exits(0).prints("frame 1: left");
}

#[test]
fn letters_and_names_may_be_typed_in_many_ways() {
    for moves in ["rRR", "3r", "r 2R", "r\nRR", "r,r,r", "r*RR", "2(lr)2r", "right right right", "right,right , right,"]
    {
        trace(&sandbox(), "sokoban level", moves).exits(0).prints("frame 3: ").prints("#       @ * #");
    }
    let chosen = trace(&sandbox(), "sokoban level --turns 2", "rrr");
    assert_eq!(chosen.prints("frame 2: right").stdout.matches("── frame").count(), 1);
}

#[test]
fn a_wrong_move_is_named() {
    let wrong = [
        ("sokoban level", "right rihgt", "move 2, `rihgt`, is not an action in that position"),
        ("sokoban level", "rrrl", "move 4, `left`, comes after the game is won"),
        ("sokoban level", "lrrxr", "character 4, `x`, is not one of `lurd`"),
        ("sokoban level", "2(r", "parentheses"),
        ("sokoban level", "99999999999r", "at most"),
        ("sokoban level", "3 moves\nright right", "announces 3 moves, but has 2"),
        ("sokoban level", r#"{"result":"no solution","moves":null}"#, "the result is `no solution`"),
        ("slide", "block 1 down", "the actions there are `block 1 right`"),
    ];
    for (game, moves, message) in wrong {
        assert_eq!(trace(&sandbox(), game, moves).exits(1).complains(message).stdout, "");
    }
    trace(&sandbox(), "sokoban level", "solution.txt").exits(2).complains("cannot read `solution.txt`");
}

#[test]
fn a_long_list_is_played_once_through() {
    let ran = trace(&sandbox(), "sokoban level --frames 20000", "10000(rl)");
    ran.exits(0).prints("frame 20000: left").prints("# @   $   . #");
}
