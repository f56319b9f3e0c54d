//! Files of several levels, under every command.

use gridrules::{Level, Rules};
use serde_json::Value;

use crate::sandbox::Sandbox;

/// The fewest moves are the distance from `@` to `o`.
const WALK: &str = "board
input { grid map: char }
mover hero { when map[next] == '#': stop }
let h = spawn hero at find(map, '@')
game walk { action d in sides { move hero toward d }; win: map[h.pos] == 'o' }
print fewest(walk) else -1
limits { rows, cols in 1..4; map in '.', '#', '@', 'o' }
";

const PACK: &str =
    "; Three walks\n\n=== Near\n; One step.\n@o\n\n=== Shut in\n@#o\n\n=== Far\n\n@..\n##o\n; The last.\n";

fn sandbox(pack: &str) -> Sandbox {
    Sandbox::with(&[("walk.rules", WALK), ("pack.txt", pack)])
}

#[test]
fn solve_prints_a_table_or_a_line_of_json_for_each_level() {
    let ran = sandbox(PACK).run("solve walk pack.txt");
    let ends = |line: &str| {
        let cells: Vec<_> = line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect();
        format!("{}|{}|{}", cells[0], cells[1], cells[4])
    };
    let rows: Vec<_> = ran.exits(1).prints("\n2 of 3 levels solved\n").stdout.lines().take(4).map(ends).collect();
    assert_eq!(rows, ["level|result|title", "1|1 move|Near", "2|no solution|Shut in", "3|3 moves|Far"]);

    let ran = sandbox(PACK).run("solve walk pack.txt --json");
    let reports: Vec<Value> = ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((reports.len(), &reports[1]["result"]), (3, &"no solution".into()));
    assert_eq!((&reports[2]["level"], &reports[2]["title"]), (&3.into(), &"Far".into()));
    assert_eq!(reports[2]["moves"], Value::from(["right", "right", "down"]));
    assert!(reports[2]["states"].is_u64() && reports[2]["seconds"].is_f64());
}

#[test]
fn one_level_is_solved_as_if_it_stood_alone() {
    sandbox(PACK).run("solve walk pack.txt --level 3").answers("3 moves\nright right down\n");
    sandbox("=== Only\n@o\n").run("solve walk pack.txt").answers("1 move\nright\n");
    assert!(!sandbox("@o\n").run("solve walk pack.txt --json").exits(0).stdout.contains("level"));
    sandbox(PACK).run("solve walk pack.txt --level 4").exits(1).complains("no level 4: the input has 3 levels");
    sandbox(PACK).run("solve walk pack.txt -o all.gif").exits(2).complains("--level");
}

#[test]
fn the_limits_apply_to_each_level() {
    let rules = "input { N }\nvar n = 0\ngame counting { action add { n += 1 }; win: n == N }\n";
    let sandbox = Sandbox::with(&[("count.rules", rules), ("pack.txt", "=== a\n-1\n=== b\n-1\n=== c\n2\n")]);
    for limit in ["--max-states 5000", "--time 1", "--memory 4M"] {
        let ran = sandbox.run(&format!("solve count pack.txt {limit}"));
        assert_eq!(ran.exits(1).prints("2 moves").stdout.matches("limit reached").count(), 2, "{limit}");
    }
}

#[test]
fn run_test_and_validate_take_every_level_and_trace_takes_one() {
    let sandbox = sandbox(PACK);
    sandbox.run("run walk pack.txt").answers("1\n-1\n3\n");
    sandbox.run("run walk pack.txt --level 3").answers("3\n");
    sandbox.run("validate walk pack.txt").exits(0);
    sandbox.write("walk/all.in", PACK);
    sandbox.write("walk/all.out", "1\n-1\n3\n");
    sandbox.run("test walk.rules").exits(0);
    sandbox.run("trace walk pack.txt").exits(1).complains("input line 8: a second level").complains("--level");
    sandbox.run("trace walk pack.txt --level 2").exits(0).prints("printed: -1");
}

#[test]
fn an_error_names_the_line_of_the_pack_and_spares_the_other_levels() {
    let broken = sandbox("=== a\n@o\n\n=== b\n; Ragged.\n@.\no\n=== c\n..o\n=== d\n@\n; or\no\n=== e\n@...o\n");
    let ran = broken.run("solve walk pack.txt");
    ran.exits(1).prints("2 of 5 levels solved").complains("input line 7: this row").complains("(level 3, from line 9)");
    ran.complains("input line 12: this is either a comment");
    broken.run("validate walk pack.txt --level 5").exits(1).complains("input line 15:");
    broken.run("run walk pack.txt").exits(1).complains("input line 7:");
}

#[test]
fn a_pack_with_no_first_title_is_not_taken_for_one_level_without_a_word() {
    sandbox("@o\n=== Second\n@.o\n").run("solve walk pack.txt").complains("input line 2: this looks like a title");
    sandbox("===\n@.o\n###\n").run("solve walk pack.txt").answers("2 moves\nright right\n");
}

#[test]
fn a_title_or_a_comment_with_its_space_amiss_is_pointed_out() {
    for line in [";up", " ; no", "===Two", "===2", " === Two"] {
        let ran = sandbox(&format!("=== One\n{line}\n@.o\n")).run("solve walk pack.txt");
        ran.complains("input line 2: this looks like a title or a comment");
    }
    sandbox("===One\n@....o\n").run("solve walk pack.txt").complains("input line 1: this looks like a title");
    sandbox("=== One\n\\;up\n@.o\n###\n").run("solve walk pack.txt").answers("2 moves\nright right\n");
    sandbox("=== One\n===A===\n@o....#\n").run("solve walk pack.txt").answers("1 move\nright\n");
}

#[test]
fn a_title_may_have_a_rule_on_both_sides() {
    let ran = sandbox("=== One ===\n@o\n===== x= \n@o\n").run("solve walk pack.txt --json");
    ran.exits(0).prints(r#""title":"One","#).prints(r#""title":"x=","#);
}

#[test]
fn a_file_with_no_game_has_no_packs() {
    let sandbox = Sandbox::with(&[("echo.rules", "input { heading: line }\nprint heading\n")]);
    sandbox.run_on("run echo", "=== Title\n").answers("=== Title\n");
}

#[test]
fn a_pack_holds_any_level() {
    let rules = Rules::compile("walk.rules", WALK).unwrap();
    let lines = ["", " ", "#", ";", "; a", ";a", ";ab", " ; ab", "=== a", "===", "\\", "\\; a", "\\\\=== 1", "12 3  "];
    let texts =
        lines.iter().flat_map(|first| lines.map(|second| format!("{first}\n{second}\n"))).chain([String::new()]);
    let levels: Vec<_> = texts.map(|text| Level::new("=== A ; b", "two\n\n=== lines", &text)).collect();
    let read = rules.levels(rules.write_pack("About\nit", &levels).unwrap().as_bytes()).unwrap();
    let parts = |level| (rules.level_text(level).unwrap(), &level.title, &level.comment);
    assert_eq!(Vec::from_iter(read.iter().map(parts)), Vec::from_iter(levels.iter().map(parts)));
}
