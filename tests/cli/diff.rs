//! `gridrules diff`, on programs that print a given text.

use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox};

/// The ant goes from (1, 1) to the right, and comes back a cell in turn 4. It paints each cell that it leaves.
const ANT: &str = "board 2 by 4 from 1
grid paint = 0
mover ant(load) { edge: bounce }
let a = spawn ant(dir: right, load: 17) at cell(1, 1)
repeat 4 {
  paint[a.pos] += 2
  move a
}
print \"Total\", sum(paint)
";
/// The first row at the start and after each turn.
const PAINT: [&str; 5] = ["0 0 0 0", "2 0 0 0", "2 2 0 0", "2 2 2 0", "2 2 2 2"];
const LOADS: [&str; 4] = ["0 17 0 0", "0 0 17 0", "0 0 0 17", "0 0 17 0"];
const ANSWER: &str = "Total 8\n";

fn boards(first_rows: &[&str]) -> String {
    first_rows.iter().map(|row| format!("board\n{row}\n0 0 0 0\n")).collect()
}

fn program(output: &str, ending: &str) -> Sandbox {
    Sandbox::with(&[("ant.rules", ANT), ("output", output), ("program", &format!("cat output{ending}"))])
}

fn diff(flags: &str, output: &str) -> Ran {
    program(output, "").run(&format!("diff ant {flags} -- sh program"))
}

fn diff_boards(flags: &str, first_rows: &[&str]) -> Ran {
    diff(flags, &(boards(first_rows) + ANSWER))
}

#[test]
fn boards_are_found_however_they_are_printed() {
    let styles: [fn(usize, &str) -> String; 8] = [
        |_, row| format!("{row}\n0 0 0 0\n"),
        |turn, row| format!("{turn}\n{}\n0000\n", row.replace(' ', "")),
        |turn, row| format!("== turn {turn} ==\r\n{} \r\n. . . .\r\n\r\n", row.replace('0', ".")),
        |_, row| format!("[[{}], [0, 0, 0, 0]]\n", row.replace(' ', ", ")),
        |_, row| format!("row 1:\t{row}\nrow 2:\t0 0 0 0\n"),
        |_, row| format!("\x1b[31m{row}\x1b[0m\n0 0 0 0\n"),
        |turn, row| format!("ant is at 1 {turn}\n9 9 9 {turn}\n{row}\n0 0 0 0\n"),
        |_, row| format!("  1 2 3 4\n1 {row}\n2 0 0 0 0\n"),
    ];
    for style in styles {
        let printed = |rows: &[&str]| String::from_iter((1..).zip(rows).map(|(turn, row)| style(turn, row)));
        let sound = format!("\u{feff}{}{ANSWER}", printed(&PAINT[1..]));
        diff("", &sound).exits(0).prints("No difference in 4 boards");
        let faulty = program(&printed(&[PAINT[1], PAINT[2], "2 2 4 0", "2 2 4 2"]), " >&2");
        let ran = faulty.run("diff ant -- sh program");
        ran.exits(1).prints("frame 3 (after turn 3), in 1 cell.\n  (1, 3): the rules have 2, the command has 4\n");
    }
}

#[test]
fn a_difference_comes_with_both_boards_and_what_the_rules_did_there() {
    let ran = diff_boards("", &[LOADS[0], LOADS[1], LOADS[2], LOADS[2]]);
    ran.exits(1).prints("The first difference is at frame 4 (after turn 4), in 2 cells.");
    ran.prints("line 11 of its standard output, under `board`").prints("each mover's `load`, after each turn");
    let first_rows = ran.stdout.lines().find(|line| line.starts_with("1 ")).unwrap();
    assert!(first_rows.split_whitespace().eq("1 0 0 »17 »0 1 0 0 »0 »17".split(' ')), "{first_rows}");
    ran.prints("line 3: ant 1 bounced at the edge").prints("line 7: ant 1 went from (1, 4) to (1, 3)");
    ran.prints("3 │ mover ant(load) { edge: bounce }").prints("7 │   move a");
}

#[test]
fn a_board_is_taken_for_the_start_only_if_it_is_far_more_like_it() {
    diff_boards("", &PAINT).exits(0).prints("at the start and after each turn");
    let rules = "board 2 by 4\ngrid g = 1\nrepeat 2 { together c in board { g[c] += 1 } }";
    let run = |output| Sandbox::with(&[("a.rules", rules), ("output", output)]).run("diff a -- cat output");
    run("1111\n1222\n\n2222\n2333\n\n3333\n3444\n").exits(1).prints("frame 1 (after turn 1), in 5 cells");
    run("1111\n1110\n\n2222\n2221\n\n3333\n3332\n").exits(1).prints("frame 0 (the start), in 1 cell");
}

#[test]
fn no_boards_is_no_pass() {
    for output in ["", ANSWER, "2 0 0\n0 0 0\n0 0 0\nTotal 8\n"] {
        diff("", output).exits(2).complains("no boards of 2 by 4 were found");
    }
    let ran = program("", "; echo oops >&2; exit 3").run("diff ant -- sh program");
    ran.exits(1).complains("crashed (exit status: 3), and no boards").complains("`oops`");
    program("", "").run("diff ant -- program").exits(2).complains("write `./program`");
}

#[test]
fn boards_that_stop_early_or_are_missing_do_not_pass() {
    diff_boards("", &PAINT[1..4]).exits(1).prints("printed no board for frame 4").prints("`--turns ..3`");
    diff_boards("", &PAINT[..1]).exits(1).prints("printed no board for frame 1");
    diff_boards("", &PAINT[4..]).exits(1).prints("printed no board for frame 1").prints("`--turns 0`");
    diff_boards("", &[PAINT[1], PAINT[3], PAINT[4]]).exits(1).prints("difference is at frame 2");
    diff_boards("", &[PAINT[1], "2 2 0", PAINT[3], PAINT[4]]).exits(1).prints("the command has no such cell");
    diff("", &(boards(&PAINT[..4]) + "Total 6\n")).exits(1).prints("printed no board for frame 4");
}

#[test]
fn boards_that_run_on_do_not_pass() {
    let ran = diff_boards("", &[&PAINT[1..], &["2 2 4 2"]].concat());
    ran.exits(1).prints("prints a board after the rules' last").prints("(1, 3): the rules have 2, the command has 4");
    diff_boards("", &[&PAINT[1..], &[PAINT[4]; 2]].concat()).exits(0).prints("prints its board 2 more times");
}

#[test]
fn a_pass_names_what_it_did_not_compare() {
    diff_boards("", &PAINT[..4]).exits(0).prints("Not compared: frame 4 (after turn 4), which");
    diff_boards("", &[PAINT[0], PAINT[2], PAINT[4]]).exits(0).prints("frame 1 (after turn 1) and 1 later turn");
    diff("", &boards(&PAINT)).exits(0).prints("Not compared: the answer");
    let steps = PAINT[1..].iter().flat_map(|row| ["5 5 5 5", row]);
    diff_boards("", &Vec::from_iter(steps)).exits(0).prints("Not compared: 4 other boards");
}

#[test]
fn a_program_that_ends_badly_is_followed_as_far_as_it_came() {
    let run =
        |flags: &str, ending| program(&boards(&PAINT[1..3]), ending).run(&format!("diff ant {flags} -- sh program"));
    run("", "; echo oops >&2; exit 3")
        .exits(1)
        .prints("crashed (exit status: 3) before it printed frame 3")
        .prints("oops");
    run("--timeout 2", "; sleep 60").exits(1).prints("timed out").prints("before it printed frame 3");
    run("--memory 16M", "; yes help").exits(1).prints("too much output").prints("before it printed frame 3");
    run("--memory 16M", "; yes 2 2 0 0").exits(1).prints("difference is at frame 3");
}

#[test]
fn flags_say_what_the_boards_show() {
    diff_boards("--field load", &LOADS).exits(0);
    diff_boards("--grid paint", &LOADS).exits(1);
    diff_boards("--grid paint", &PAINT).exits(0);
    diff_boards("--field ant.load", &PAINT[1..]).exits(1);
    diff_boards("--turns 2..3", &PAINT[2..4]).exits(0).prints("No difference in 2 boards");
    diff_boards("--turns 0", &PAINT[4..]).exits(0);
    diff_boards("--turns 9", &PAINT).exits(2).complains("there is no turn 9");
    diff_boards("--grid pain", &PAINT).exits(2).complains("no grid `pain`").complains("the grids are: paint");
    diff_boards("--field lod", &PAINT).exits(2).complains("no mover has a field `lod`").complains("load");
}

#[test]
fn margins_and_symbols_are_given_or_guessed() {
    let wide: String = PAINT.map(|row| format!("9 9 {row} 9\n9 9 0 0 0 0 9\n9 9 9 9 9 9 9\n\n")).concat();
    diff("", &wide).exits(2);
    diff("--margin 0,2,1,1", &wide).exits(0);
    let ones = boards(&PAINT).replace('2', "1");
    diff("", &ones).exits(1);
    diff("--symbols 2=1", &ones).exits(0);
    let walled = |rows: [&str; 4]| rows.map(|row| format!("######\n#{row}#\n#....#\n######\n")).concat();
    let ran = diff("", &walled([".A..", "..A.", "...A", "..A."]));
    ran.exits(0).prints("`--margin 1,1,1,1`").prints("ant=A");
    diff("", &walled([".A..", "..A.", "...A", "A..."])).exits(1).prints("(1, 1): the rules have ., the command has A");
}

#[test]
fn a_picture_that_never_changes_may_be_the_right_one() {
    let rules = "board 2 by 2\nmover m { edge: bounce }\nspawn m(dir: right) at cell(0, 0)\n\
                 spawn m(dir: left) at cell(0, 1)\nrepeat 2 { move m }";
    let sandbox = Sandbox::with(&[("a.rules", rules), ("output", "oo\n..\n\noo\n..\n")]);
    sandbox.run("diff a -- cat output").exits(0).prints("No difference in 2 boards");
    sandbox.write("output", "###\n#@#\n###\n\n".repeat(4));
    sandbox.run("diff warehouse-push corner-no-boxes -- cat output").exits(0).prints("robot=@");
}

#[test]
fn a_program_may_skip_the_cycles_that_the_rules_skip() {
    let rules = "board 2 by 2\ngrid g = 0\nlet c = cell(0, 0)\n\
                 repeat 1_000_000_000 skipping cycles { g[c] = (g[c] + 1) % 3 }\nprint sum(g)";
    let run = |corners: &str, answer: &str| {
        let output = String::from_iter(corners.chars().map(|corner| format!("{corner} 0\n0 0\n\n"))) + answer;
        Sandbox::with(&[("a.rules", rules), ("output", &output)]).run("diff a -- cat output")
    };
    run("1201", "1").exits(0).prints("Not compared: frame 5 (after turn 5) and later turns");
    run("12", "2").exits(1).prints("printed no board for frame 3");
}

#[test]
fn a_search_can_be_the_grid() {
    let rules = "board 2 by 3\nlet d = distance { from: cell(0, 0) }\nprint d[cell(1, 2)]";
    let run =
        |output| Sandbox::with(&[("a.rules", rules), ("output", output)]).run("diff a --grid distance -- cat output");
    run("0 1 2\n1 2 3\n3\n").exits(0);
    run("0 1 2\n1 3 3\n3\n").exits(1).prints("(1, 1): the rules have 2, the command has 3");
}

#[test]
fn the_answer_is_compared_too() {
    let with = |answer: &str| boards(&PAINT) + answer;
    diff("", &with("Total 9\n")).exits(1).prints("but the answer differs").prints("Total·9");
    diff("", &with("TOTAL 8\n")).exits(1);
    diff("--compare ignore-case", &with("TOTAL 8\n")).exits(0).prints("The answer agrees");
    diff("", &with("Total   8\n")).exits(1);
    diff("--compare tokens", &with("Total   8\n")).exits(0).prints("The answer agrees");
}

#[test]
fn the_program_gets_the_input_as_plain_text_and_may_have_the_problems_name() {
    let rules = "cases many\nboard 2 by 2\ninput { grid g: char }\nrepeat 1 { g[cell(0, 0)] = '#' }";
    let sandbox = Sandbox::with(&[("a.rules", rules), ("input", "\u{feff}..\r\n.#\r\n..\r\n#."), ("a", "\x7fELF")]);
    sandbox.run("diff a input -- sed 1s/./#/;3s/./#/").exits(0).prints("No difference in 2 boards");
    sandbox.run("diff a input -- sed 1s/./#/;3s/../##/").exits(1).prints("case 2, frame 1 (after turn 1), in 1 cell");
    sandbox.write("b", "\x7fELF");
    sandbox.run("run b").exits(2).complains("`b` is a compiled program");
}

#[test]
fn a_replay_has_both_boards_up_to_the_difference() {
    let sandbox = program(&boards(&[PAINT[1], "2 4 0 0", PAINT[3], PAINT[4]]), "");
    let write = |file: &str| sandbox.run(&format!("diff ant -o {file} -- sh program"));
    for file in ["a.json", "a.txt", "a.html", "a.gif"] {
        write(file).exits(1).prints("frame 2");
    }
    let lines: Vec<Value> = sandbox.read("a.json").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [first, last, _summary] = &lines[..] else { panic!("{lines:?}") };
    assert_eq!((&first["compared"]["differences"], &last["compared"]["differences"]), (&json!([]), &json!([[1, 2]])));
    let first_rows = ["expected", "printed"].map(|side| last["compared"][side]["cells"][0].clone());
    assert_eq!(first_rows, [json!([2, 2, 0, 0]), json!([2, 4, 0, 0])]);
    assert!(sandbox.read("a.txt").contains("»4") && sandbox.read("a.html").contains(r#""differences":[[1,2]]"#));
    assert!(std::fs::read(sandbox.path("a.gif")).unwrap().starts_with(b"GIF89a"));
    write("program").exits(2).complains("cannot be the output");
    assert_eq!(sandbox.read("program"), "cat output");
}

#[test]
fn an_answer_of_another_form_is_wrong() {
    diff("", &(boards(&PAINT) + "IMPOSSIBLE\n")).exits(1).prints("IMPOSSIBLE");
    let footed = String::from_iter(PAINT.iter().map(|row| format!("{row}\n0 0 0 0\nend of turn\n")));
    diff("", &footed).exits(0).prints("Not compared: the answer");
}
