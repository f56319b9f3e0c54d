//! The frames of turns, `--turns` and `show`.

use serde_json::Value;

use crate::sandbox::Sandbox;

const START: &str = "board 1 by 2\ngrid g = 0\nlet a = cell(0, 0)\nlet b = cell(0, 1)\n";

fn frames(rules: &str, options: &str) -> Vec<Value> {
    let ran =
        Sandbox::with(&[("a.rules", &format!("{START}{rules}"))]).run(&format!("trace a --format json {options}"));
    let mut frames: Vec<Value> = ran.exits(0).stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    frames.pop();
    frames
}

/// Those between `start` and `end`.
fn titles(rules: &str) -> Vec<String> {
    let frames = frames(rules, "");
    frames[1..frames.len() - 1].iter().map(|frame| frame["title"].as_str().unwrap().to_owned()).collect()
}

/// The first cell of the last grid.
fn corner(frame: &Value) -> i64 {
    frame["grids"].as_array().unwrap().last().unwrap()["cells"][0][0].as_i64().unwrap()
}

#[test]
fn however_a_loop_is_written_the_board_after_each_turn_has_its_number() {
    let loops = [
        ("repeat 2 { together c in board { g[c] += 1 }; g[a] *= 10 }", &[10, 110][..]),
        ("for c in [a, b, a] { g[c] += 1 }", &[1, 1, 2]),
        ("let shots = [a, b, a]\nfor c in reversed(shots) { g[c] += 1 }", &[1, 1, 2]),
        ("fn simulate() { repeat 3 { for c in board { g[c] += 1 } } }\nsimulate()", &[1, 2, 3]),
        ("fn simulate() { repeat 2 { g[a] += 1 }; g }\nprint sum(simulate())", &[1, 2]),
        ("fn grow(var h) { repeat 2 { h[a] += 3 } }\ngrow(g)", &[3, 6]),
        ("fn f() { grid h = 5; loop { h[a] += 1; if h[a] == 7 { return 1 } } }\nprint f()", &[6, 7]),
        ("g[a] = 9\nprint repeat until stable { g[a] /= 4 }", &[2, 0, 0]),
        ("if g[b] == 0 { while g[a] < 2 { g[a] += 1 } }", &[1, 2]),
        ("for k in 1..3 { g[a] += 1; if k == 2 { together c in board { g[c] = 0 } } }", &[1, 0, 1]),
        ("for k in 1..3 { if k == 2 { continue }; together c in board { g[c] += k } }", &[1, 1, 4]),
        ("loop { g[a] += 1; if g[a] == 2 { break } }\ng[a] = 7", &[1, 2]),
        ("loop { if g[a] == 2 { break }; g[a] += 1 }\ng[a] = 7", &[1, 2]),
        ("loop { g[a] += 1; if g[a] == 2 { exit } }", &[1, 2]),
        ("repeat 2 { repeat 3 { g[a] += 1 } }", &[3, 6]),
        ("repeat 2 { for c in board { g[c] += count(reach { from: c }) } }", &[2, 4]),
        ("fn go(k) { if k > 0 { g[a] += k; go(k - 1) } }\ngo(3)", &[3, 5, 6]),
        ("fn step() { g[a] += 2; g[a] }\nprint sum(k in 1..2: step())", &[2, 4]),
        ("fn step() { together c in board { g[c] += 1 } }\nrepeat 2 { step(); step() }", &[2, 4]),
    ];
    for (rules, boards) in loops {
        let ends: Vec<_> = frames(rules, "").into_iter().filter(|frame| frame["turn"].as_u64() > Some(0)).collect();
        assert_eq!(ends.iter().map(corner).collect::<Vec<_>>(), boards, "{rules}");
        let [asked] = &frames(rules, "--turns 2")[..] else { panic!("{rules}") };
        assert_eq!((corner(asked), &asked["frame"], &asked["turn"]), (boards[1], &ends[1]["frame"], &2.into()));
    }
}

#[test]
fn a_mover_that_is_placed_has_turns() {
    let frames = frames("mover m\nlet one = spawn m at a\nfor c in [b, a] { one.pos = c }", "--turns ..");
    assert_eq!(frames.iter().map(|frame| &frame["movers"][0]["pos"][1]).collect::<Vec<_>>(), [0, 1, 0]);
}

#[test]
fn frames_neither_flood_nor_repeat() {
    assert_eq!(titles("repeat 2 { for c in board { g[c] += count(reach { from: c }) } }"), ["repeat"; 2]);
    assert_eq!(titles("print max(c in board: count(reach { from: c }))"), [""; 0]);
    assert_eq!(titles("print sum(c in reach { from: a }: g[c])"), ["reach"]);
    assert_eq!(titles("for c in box(a, b) { g[c] += 1 }\ngravity(g, left, 0)"), [""; 0]);
    assert_eq!(titles("var n = 0\nrepeat 2 { together c in board { g[c] += 1 }; n += 1 }"), ["together"; 2]);
    assert_eq!(titles("repeat 1 { repeat 2 { g[a] += 1 } }"), ["pass 1", "pass 2", "repeat"]);
}

#[test]
fn the_start_is_the_board_as_it_is_set_up() {
    let frames = frames("for c in [a, b] { g[c] = 5 }\nrepeat 1 { g[a] += 1 }", "--turns ..");
    assert_eq!(frames.iter().map(corner).collect::<Vec<_>>(), [5, 6]);
}

#[test]
fn a_turn_that_is_asked_for_has_all_its_events_and_is_not_skipped() {
    let rules =
        "mover m { edge: bounce }\nspawn m(dir: left) at [a, b]\nrepeat 3 { for one in m { move one }; move m }";
    assert_eq!(frames(rules, "--turns 2")[0]["events"].as_array().unwrap().len(), 4);
    for keys in ["", "by g[a]"] {
        let rules = format!("repeat 1_000_000_000_000 skipping cycles {keys} {{ g[a] = (g[a] + 1) % 7 }}");
        assert_eq!(frames(&rules, "--turns 20000").iter().map(corner).collect::<Vec<_>>(), [20000 % 7]);
    }
}

#[test]
fn a_trace_of_turns_says_what_it_lacks() {
    let sandbox = Sandbox::with(&[("a.rules", &format!("{START}repeat 5 {{ g[a] += 1 }}"))]);
    sandbox.run("trace a --turns 6").exits(2).complains("there is no turn 6");
    sandbox.run("trace a --turns 2.. --max-frames 2").exits(0).prints("turn 3").prints("with --turns 4..");
    assert!(!sandbox.run("trace a --turns 2..3 --max-frames 2").exits(0).stdout.contains("cut"));
}

#[test]
fn show_makes_a_frame_with_its_title() {
    let rules = "fn look(k) { show \"step\", k }\nfor c in board { g[c] = 1; look(c.col) }\nshow\nshow(\"x\")\n\
                 print imagine { g[a] = 8; show \"trying {g[a]}\"; 0 }";
    assert_eq!(titles(rules), ["step 0", "step 1", "show", "x", "trying 8"]);
    assert_eq!(corner(&frames(rules, "--frames 5")[0]), 8);
    let counted = "var n = 0\nrepeat 1_000_000_000 skipping cycles { n += 1; show n }\nassert n == 1_000_000_000";
    assert_eq!(titles(counted)[0], "1");
}

#[test]
fn show_leaves_the_code_of_a_run_as_it_was() {
    let code = |show: &str| {
        let rules = format!(
            "{START}mover m {{ edge: bounce }}\nspawn m(dir: left) at a\nrepeat 99 {{ move m{show} }}\nprint first(m).pos"
        );
        let sandbox = Sandbox::with(&[("a.rules", &rules)]);
        let output = sandbox.command("run a").env("GRIDRULES_PRINT_IR", "1").output().unwrap();
        assert!(output.stdout == b"0 1\n" && !output.stderr.is_empty());
        String::from_utf8(output.stderr).unwrap()
    };
    assert_eq!(code("; show \"at {first(m).pos} {1 / g[a]}\""), code(""));
}

#[test]
fn show_is_still_a_name_and_is_refused_where_the_board_is_not_whole() {
    let run = |rules: &str| Sandbox::with(&[("a.rules", &format!("{START}{rules}"))]).run("run a");
    run("var show = 3\nshow += 1\nfn f() { show -1 }\nfn h() { show not in [4] }\nfn k() { show }\nshow show\nprint f(), h(), k()")
        .answers("3 false 4\n");
    run("fn show(x) { print x }\nshow(2)").answers("2\n");
    run("together c in board { show c }").exits(2).complains("`show` is not allowed inside `together`");
    run("fn f() { g[a] = 1; 2 }\nshow f()").exits(2).complains("the title of a `show` cannot change `g`");
    run("cached fn f(k) { show k; k }\nprint f(1)").exits(2).complains("cannot show a frame");
    run("show missing").exits(2).complains("nothing is named `missing`");
}
