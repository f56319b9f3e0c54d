//! Tracing, generating and validating on boards with layers, and on endless ones.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;
use crate::trace::pictures;

const LIFT: &str = "\
board 2 by 2 by 4 from 1
mover lift
input { grid floor: char }
let l = spawn lift(dir: below) at cell(1, 2, 3)
move l
";
const FLOORS: &str = "a...\n....\n\n...b\n....\n";

/// It walks far past any first guess at the board's size.
const SNAIL: &str = "\
board endless
mover snail
input { grid slime: char else '.' }
let s = spawn snail(dir: left) at cell(0, 0)
repeat 300 {
  slime[s.pos + right] = '.'
  slime[s.pos] = '~'
  move s
}
";

fn frames(sandbox: &Sandbox, arguments: &str, input: &str) -> Vec<Value> {
    let ran = sandbox.run_on(&format!("trace {arguments} --format json"), input);
    let records = ran.exits(0).stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    records.filter(|record| record["type"] == "frame").collect()
}

#[test]
fn layers_stand_side_by_side() {
    let sandbox = Sandbox::with(&[("lift.rules", LIFT)]);
    sandbox.run_on("trace lift --frames 1", FLOORS).answers(
        "\
── frame 1: move lift 1 (line 5)
   1 2 3 4   1 2 3 4
   layer 1   layer 2
1  a . . .   . . . b
2  . . . .   . . ⊗ .
lift 1 at (2, 2, 3) ⊗

",
    );
    let frame = &frames(&sandbox, "lift --frames 1", FLOORS)[0];
    assert_eq!([&frame["layers"], &frame["rows"]], [2, 4]);
    let mover = &frame["movers"][0];
    assert_eq!([&mover["pos"], &mover["cell"], &mover["climb"]], [&json!([4, 3]), &json!([2, 2, 3]), &json!(1)]);
}

#[test]
fn many_layers_stand_in_bands_and_can_be_cropped() {
    let source = "board 40 by 30 by 30\ngrid g = '.'\ng[cell(39, 29, 29)] = 'z'\n";
    let sandbox = Sandbox::with(&[("a.rules", source)]);
    let start = sandbox.run("trace a --frames 1");
    assert!(!start.exits(0).prints("layer 3").prints("a part of 40 layers").stdout.contains('z'));
    sandbox.run("trace a --frames 1 --around 39,29,29").exits(0).prints("layer 39").prints(". z");
}

#[test]
fn an_endless_board_follows_its_extent() {
    let sandbox = Sandbox::with(&[("snail.rules", SNAIL)]);
    sandbox.run_on("trace snail --frames 250", ".\n").exits(0).prints("0  ← ~\nrows 0..0 and columns -250..-249");
    let frames = frames(&sandbox, "snail", ".\n");
    assert_eq!(frames.len(), 302);
    for (number, frame) in (0..).zip(&frames[..301]) {
        assert_eq!([&frame["frame"], &frame["corner"]], [&json!(number), &json!([0, -number])]);
    }
}

#[test]
fn both_kinds_of_board_make_pages_and_animations() {
    for (source, input) in [(LIFT, FLOORS), (SNAIL, ".\n"), ("board endless\ngrid g = 0\n", "")] {
        let sandbox = Sandbox::with(&[("a.rules", source)]);
        sandbox.run_on("trace a --frames ..2 -o a.html", input).exits(0);
        sandbox.run_on("trace a --frames ..2 -o a.gif", input).exits(0);
        assert!(pictures(&sandbox.path("a.gif")) > 1);
    }
}

const BOXES: &str = "\
board H by R by C from 1
input { H R C; grid g: digit; start: cell }
print int(any(c in board: g[c] == 7 and c.layer > 1))
limits { H, R, C in 1..5; g in 0..9; g[start] == 1 }
";

#[test]
fn layered_inputs_are_validated_and_shrunk() {
    let sandbox = Sandbox::with(&[("a.rules", BOXES)]);
    sandbox.run_on("validate a", "2 1 2\n00\n\n01\n2 1 2\n").exits(0);
    sandbox.run_on("validate a", "2 1 2\n01\n00\n2 1 2\n").exits(1).complains("line 3").complains("layer 2, row 1");
    sandbox.run_on("validate a", "2 1 2\n00\n01\n3 1 2\n").exits(1).complains("layer 3 is off the board");
    sandbox.run("stress a -- echo 0").exits(1).prints("  2 1 1\n  1\n  7\n  1 1 1\n");
}

#[test]
fn a_cell_on_an_endless_board_is_drawn_from_its_limit() {
    let source = "board endless by 3\ninput { grid g: char else '.'; start: cell }\nprint start\n";
    let limits = "limits { rows == 1; g == '#'; start.col == 2";
    let sandbox = Sandbox::with(&[("a.rules", &format!("{source}{limits} }}"))]);
    sandbox.run("gen a").exits(2).complains("start.row in");
    sandbox.write("a.rules", format!("{source}{limits}; start.row == -9 }}"));
    sandbox.run("gen a").answers("###\n\n-9 2\n");
    sandbox.run_on("run a", "##\n\n0 0\n").exits(1).complains("has 2 cells");
    sandbox.run_on("run a", "###\n\n0 3\n").exits(1).complains("column 3 is off the board");
}
