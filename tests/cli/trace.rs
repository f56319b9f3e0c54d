//! `gridrules trace`: its formats, options and bounds.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::sandbox::{PROJECT, Sandbox};

/// In the first move, ball 1 bounces back to (1, 2), where the heavier ball 3 also lands.
const BALLS: &str = "\
board 2 by 3 from 1
mover ball(weight) {
  edge: bounce
  collide: keep max by weight
}
grid floor = 0
grid marks = 'x'
spawn ball(weight: 4, dir: right) at cell(1, 3)
spawn ball(weight: 5, dir: right) at cell(2, 1)
spawn ball(weight: 6, dir: up) at cell(2, 2)
var turns = 0
repeat 3 { turns += 1; move ball }
print count(ball)
";

/// One ball that bounces for N moves in each case, and then divides by D.
const SHUTTLE: &str = "\
cases T
board 1 by 4
mover ball { edge: bounce }
input { N D }
spawn ball(dir: right) at cell(0, 0)
repeat N { move ball }
print 6 / D
";

/// Markup and terminal commands in the source, a grid, a look, a variable, the output and an error.
const UNRULY: &str = "\
# </script><img src=x onerror=\"document.title='broken'\"> <!-- \x1b[2J
board 1 by 3
input {
  grid map: char
  markup: line
}
let note = \"{markup}{char(27)}]0;x{char(7)}{char(155)}2J{char(8238)}\"
map[cell(0, 1)] = char(27)
mover ball { look: note }
spawn ball at cell(0, 0)
var copy = note
print note
assert false, note
";
const UNRULY_INPUT: &str = "..<\n</script><b>\n";

fn sandbox() -> Sandbox {
    Sandbox::with(&[
        ("balls.rules", BALLS),
        ("shuttle.rules", SHUTTLE),
        ("unruly.rules", UNRULY),
        ("unruly.in", UNRULY_INPUT),
    ])
}

fn records(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The case, number and title of each frame of the shuttle's trace, and its summary.
fn shuttle(options: &str, input: &str, status: i32) -> (Vec<String>, Value) {
    let ran = sandbox().run_on(&format!("trace shuttle --format json {options}"), input);
    let mut frames = records(&ran.exits(status).stdout);
    let summary = frames.pop().unwrap();
    let name = |frame: &Value| format!("{} {} {}", frame["case"], frame["frame"], frame["title"].as_str().unwrap());
    (frames.iter().map(name).collect(), summary)
}

/// Decodes a GIF, and counts its pictures.
pub fn pictures(path: &Path) -> usize {
    let mut options = gif::DecodeOptions::new();
    options.check_frame_consistency(true);
    options.read_info(fs::File::open(path).unwrap()).unwrap().into_iter().map(Result::unwrap).count()
}

#[test]
fn text_shows_the_events_the_board_and_the_movers() {
    sandbox().run("trace balls --frames 1 --grid floor").answers(
        "\
── frame 1: move ball, turn 1 (line 12)
line 3: ball 1 bounced at the edge
line 4: ball 3 (weight 6) ate ball 1 at (1, 2)
floor:
    1  2  3
1   0 6↑  0
2   0 5→  0
ball 2 at (2, 2) →  weight 5
ball 3 at (1, 2) ↑  weight 6
turns = 1

",
    );
}

#[test]
fn movers_with_only_a_counter_are_drawn_and_titled_by_id() {
    let carts = "board 1 by 4\nmover cart(turns = 0) { enter: { turns += 7 } }\n\
                 spawn cart(dir: right) at [cell(0, 0), cell(0, 2)]\nfor c in cart { move c }";
    let ran = Sandbox::with(&[("carts.rules", carts)]).run("trace carts --frames 2");
    ran.exits(0).prints("frame 2: move cart 2 (line 4)").prints(". 1→  . 2→");
}

#[test]
fn a_grid_that_is_not_under_the_movers_is_printed_only_when_new() {
    assert_eq!(sandbox().run("trace balls").exits(0).stdout.matches("marks:").count(), 1);
    sandbox().run("trace balls --grid marks --frames 1").exits(0).prints("1   x 6↑  x");
}

#[test]
fn searches_say_what_they_found_and_loops_that_change_a_grid_have_frames() {
    let rules = "\
board
grid map = \"\"\"
  .aA#
  A#$.
  \"\"\"
let seen = reach {
  from: cell(0, 0)
  when map[next] == '#': stop
  when map[next] == 'a': take 'a'
  when map[next] == 'A': need 'a'
}
let way = distance { from: cell(0, 0); when map[next] == '#': stop; goal: map[here] == '$' }
repeat 2 { gravity(map, right, '.') }
";
    let ran = Sandbox::with(&[("maze.rules", rules)]).run("trace maze");
    ran.exits(0).prints("line 9: took key a at (0, 1)\nline 10: key a opened the door at (");
    ran.prints("the door at (0, 2)").prints("the door at (1, 0)").prints(")\nline 6: reached 6 cells");
    ran.prints("line 12: the nearest goal is (1, 2), at cost 3")
        .prints("distance:\n   0 1 2 3\n0  0 1 2 #\n1  1 # 3 .");
    ran.prints("frame 4: repeat, turn 2 (line 13)\n   0 1 2 3\n0  . a A #\n1  . A # $\n");
}

#[test]
fn a_move_names_the_rule_that_stopped_it() {
    let ran = Sandbox::new().run_on("trace warehouse-push", "#####\n#@OO#\n#####\n\n>\n");
    ran.exits(0).prints("box 2 was blocked at (1, 3)").prints("robot 1 stopped on meeting box 1");
    Sandbox::new()
        .run_on("trace climb-larger", "1 1 1\n5\n")
        .exits(0)
        .prints("walker 1 had nowhere to steer at (1, 1)");
}

#[test]
fn json_has_the_documented_form() {
    let ran = sandbox().run("trace balls --format json --frames 1 --mover ball:3");
    let frame = json!({
        "version": 1, "type": "frame", "case": 1, "frame": 1, "turn": 1, "title": "move ball", "line": 12,
        "rows": 2, "cols": 3, "origin": 1,
        "grids": [
            {"name": "floor", "type": "numbers", "cells": [[0, 0, 0], [0, 0, 0]]},
            {"name": "marks", "type": "chars", "cells": ["xxx", "xxx"]},
        ],
        "movers": [
            {"kind": "ball", "id": 3, "pos": [1, 2], "dir": [-1, 0], "cells": [], "look": null, "fields": {"weight": "6"}},
        ],
        "variables": {"turns": "1"},
        "events": [{
            "text": "ball 3 (weight 6) ate ball 1 at (1, 2)", "line": 4, "at": [1, 2],
            "movers": [{"kind": "ball", "id": 3}, {"kind": "ball", "id": 1}],
        }],
        "events_cut": 0, "output": "",
    });
    let summary = json!({"version": 1, "type": "summary", "frames": 1, "cut": null, "stopped": null, "error": null});
    assert_eq!(records(&ran.exits(0).stdout), [frame, summary]);
}

#[test]
fn options_pick_a_case_and_frames() {
    let input = "3\n1 1\n4 1\n1 0\n";
    assert_eq!(shuttle("--case 1", input, 0).0, ["1 0 start", "1 1 move ball", "1 2 end"]);
    assert_eq!(shuttle("--case 2 --frames 4..", input, 0).0, ["2 4 move ball", "2 5 end"]);
    assert_eq!(shuttle("--frames ..0", input, 1).0, ["1 0 start", "2 0 start", "3 0 start", "3 2 error"]);
}

#[test]
fn a_choice_that_matches_nothing_says_what_there_is() {
    let sandbox = sandbox();
    sandbox.write("old.html", "an earlier trace");
    sandbox.run("trace balls --case 2 -o old.html").exits(2).complains("the input has 1 case");
    assert_eq!(sandbox.read("old.html"), "an earlier trace");
    sandbox.run("trace balls --frames 9").exits(2).complains("the last is frame 4");
    sandbox.run("trace balls --mover bal:1").exits(2).complains("there is no bal 1").complains("ball");
    sandbox.run("trace balls --mover ball:99").exits(2).complains("there is no ball 99: these frames have others of");
    sandbox.run("trace balls --grid map").exits(2).complains("floor, marks");
    sandbox.run("trace balls --frames 3..1").exits(2).complains("10..20");
    sandbox.run("trace balls -o balls.rules").exits(2).complains("cannot be the output");
    sandbox.run("trace balls -o no/such.gif").exits(2).complains("cannot write `no/such.gif`");
}

#[test]
fn a_followed_mover_keeps_its_events_in_a_crowd() {
    let rules = "board 3000 by 1\nmover ball { edge: stop }\nspawn ball(dir: left) at board\nmove ball\n";
    let sandbox = Sandbox::with(&[("crowd.rules", rules)]);
    sandbox.run("trace crowd --frames 1").exits(0).prints("and 2960 more events");
    sandbox.run("trace crowd --mover ball:2999").exits(0).prints("ball 2999 stopped").prints("rows 2900..2999");
}

#[test]
fn a_long_trace_is_cut_but_still_shows_how_the_run_ends() {
    let (frames, summary) = shuttle("--max-frames 2 --time 5m", "1\n100000 0\n", 1);
    assert_eq!(frames, ["1 0 start", "1 1 move ball", "1 100001 error"]);
    assert_eq!((&summary["cut"], &summary["error"]["line"]), (&json!({"case": 1, "frame": 2}), &json!(7)));
    let ran = sandbox().run_on("trace shuttle", "1\n300 2\n");
    ran.exits(0).prints("frame 199:").prints("frame 301: end").prints("printed: 3").prints("--frames 200..");
    assert!(!ran.stdout.contains("frame 200: move"));
}

#[test]
fn ten_thousand_movers_that_bounce_for_a_hundred_frames_fit_in_a_page() {
    let rules = "board 100 by 100\nmover ball(speed = 150) { edge: bounce }\nspawn ball(dir: up) at board\nrepeat 100 { move ball }\n";
    // A cut would be reported.
    Sandbox::with(&[("crowd.rules", rules)]).run("trace crowd -o crowd.html").answers("");
}

#[test]
fn an_endless_run_is_stopped() {
    let (frames, summary) = shuttle("--max-frames 1", "1\n1000000000000000 1\n", 0);
    assert_eq!((frames.len(), &summary["stopped"]["case"]), (1, &json!(1)));
}

#[test]
fn a_large_board_is_cropped() {
    let sandbox = Sandbox::with(&[("wide.rules", "board 2 by 5000\ngrid g = '.'\ng[cell(1, 3000)] = 'Z'\n")]);
    sandbox.run("trace wide").exits(0).prints("columns 0..99 of 2 by 5000");
    sandbox.run("trace wide --around 1,3000").exits(0).prints("columns 2950..3049").prints(". Z .");
    sandbox.run("trace wide --format html").exits(0).prints("columns 0..1023");
    sandbox.run("trace wide -o wide.gif").exits(0);
    assert!(pictures(&sandbox.path("wide.gif")) > 1);
}

#[test]
fn rules_with_no_board_trace_in_every_format() {
    let sandbox = Sandbox::with(&[("sum.rules", "print 1 + 2\n")]);
    sandbox.run("trace sum").answers("── frame 0: start\n\n── frame 1: end\nprinted: 3\n\n");
    for file in ["sum.jsonl", "sum.html", "sum.gif"] {
        sandbox.run(&format!("trace sum -o {file}")).answers("");
    }
}

#[test]
fn text_from_files_is_never_a_command() {
    for format in ["text", "json", "html"] {
        let ran = sandbox().run(&format!("trace unruly unruly.in --format {format}"));
        let written = format!("{}{}", ran.exits(1).stdout, ran.stderr);
        assert!(written.contains("]0;x"), "{format}");
        assert!(!written.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']), "{format}");
        assert_eq!(ran.stdout.contains("<b>"), format == "text");
    }
    let ran = sandbox().run("trace unruly unruly.in --format json");
    assert_eq!(records(&ran.stdout)[1]["output"], "</script><b>\x1b]0;x\x07\u{9b}2J\u{202e}\n");
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_the_trace_quietly() {
    let script = "echo 1 1000000000000 1 | gridrules trace shuttle --max-frames 1000000000000 | head -n 1";
    sandbox().shell(script).answers("── frame 0: start\n");
}

#[test]
fn every_bundled_problem_traces_in_every_format() {
    let (sandbox, mut traced) = (Sandbox::new(), 0);
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    for rules in entries(&Path::new(PROJECT).join("rules")).filter(|path| path.is_file()) {
        let name = rules.file_stem().unwrap().to_str().unwrap();
        let samples = entries(&Path::new(PROJECT).join("examples").join(name));
        let input = samples.filter(|path| path.extension().unwrap() == "in").min().unwrap();
        sandbox.write("input", fs::read(&input).unwrap());

        let ran = sandbox.run(&format!("trace {name} input --format json --max-frames 100000"));
        let frames = records(&ran.exits(0).stdout);
        let printed: String = frames.iter().filter_map(|frame| frame["output"].as_str()).collect();
        let answer = fs::read_to_string(input.with_extension("out")).unwrap();
        assert!(printed.split_whitespace().eq(answer.split_whitespace()), "{name} printed {printed}");

        sandbox.run(&format!("trace {name} input")).exits(0).prints("frame 0: start").prints(": end");
        sandbox.run(&format!("trace {name} input --format html")).exits(0).prints(r#""title":"end"#);
        sandbox.run(&format!("trace {name} input --max-frames 2 -o trace.gif")).exits(0);
        assert!(pictures(&sandbox.path("trace.gif")) > 1, "{name}");
        traced += 1;
    }
    assert!(traced >= 30);
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci --prefix .ci`"]
fn the_page_works_in_a_browser() {
    let sandbox = sandbox();
    let mut node = Command::new("node");
    node.arg(format!("{PROJECT}/tests/cli/page.mjs")).env("GRIDRULES", env!("CARGO_BIN_EXE_gridrules"));
    let output = node.current_dir(sandbox.path("")).output().unwrap();
    crate::sandbox::Ran::from(output).exits(0).prints("# fail 0");
}

#[test]
fn a_distance_with_no_goal_says_how_many_cells_it_reached() {
    let rules = "board 2 by 3
let all = distance { from: cell(0, 0) }
for far in [1, 2] { let near = distance { from: cell(0, 0); cost: 1; when steps == far: stop } }
";
    let ran = Sandbox::with(&[("spread.rules", rules)]).run("trace spread");
    ran.exits(0).prints("line 2: reached 6 cells").prints("line 3: reached 3 cells").prints("line 3: reached 5 cells");
}

#[test]
fn a_long_look_is_cut_between_characters() {
    let traced = |look: &str| {
        let rules = format!("board 1 by 1\nmover m {{ look: \"{look}\" }}\nspawn m at cell(0, 0)");
        Sandbox::with(&[("a.rules", &rules)]).run("trace a.rules")
    };
    let start = "상어".repeat(9);
    traced(&format!("{start}{{char(27)}}\\n")).prints(&format!(" {start}␛␊\n"));
    traced(&format!("{start}상어상")).prints(&format!(" {start}상…\n"));
}

#[test]
fn a_title_that_fails_leaves_each_grid_once_in_the_last_frame() {
    let rules = "board 1 by 2\ngrid g = 0\nlet xs = [1]\nfor i in 1..2 { g[cell(0, 0)] = i; show xs[i] }\n";
    let ran = Sandbox::with(&[("a.rules", rules)]).run("trace a");
    assert_eq!(ran.exits(1).stdout.matches("0  1 0").count(), 1, "{}", ran.stdout);
}
