//! What a trace says of events and errors: which it lists, in what order, and at which cells.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

fn frames(rules: &str, input: &str, status: i32) -> Vec<Value> {
    let ran = Sandbox::with(&[("a.rules", rules)]).run_on("trace a --format json", input);
    let records = ran.exits(status).stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    records.filter(|record| record["type"] == "frame").collect()
}

fn of_events(frame: &Value, key: &str) -> Value {
    frame["events"].as_array().unwrap().iter().map(|event| event[key].clone()).collect()
}

#[test]
fn an_event_at_the_edge_is_on_the_last_cell_before_it() {
    for action in ["bounce", "stop", "wrap", "remove"] {
        // An `enter` makes it take each step.
        for clause in ["", "enter: { laps += 1 }"] {
            let rules = format!(
                "board 5 by 7 from 1\nmover ball(speed = 5, laps = 0) {{ edge: {action}\n{clause} }}\n\
                 spawn ball(dir: right) at cell(2, 4)\nspawn ball(dir: up + left) at cell(3, 7)\nmove ball\n"
            );
            assert_eq!(of_events(&frames(&rules, "", 0)[1], "at"), json!([[2, 7], [1, 5]]), "{rules}");
        }
    }
}

#[test]
fn a_search_takes_keys_and_opens_doors_in_order() {
    let rules = "\
board
input { grid map: char }
let seen = reach {
  from: cell(0, 0)
  when map[next] in 'a'..'z': take map[next]
  when map[next] in 'A'..'Z': need lower(map[next])
}
";
    let search = &frames(rules, ".aAbBC\n", 0)[1];
    assert_eq!(of_events(search, "line"), json!([5, 6, 5, 6, 3]));
    assert_eq!(of_events(search, "at"), json!([[0, 1], [0, 2], [0, 3], [0, 4], null]));
}

#[test]
fn a_flood_of_events_from_one_rule_does_not_hide_the_next() {
    let rules = "\
board 25000 by 2
mover ball {
  edge: stop
  collide: keep max by id
}
spawn ball(dir: left) at list(r in 0..24999: cell(r, 0))
spawn ball(dir: left) at cell(7, 1)
move ball
";
    let ran = Sandbox::with(&[("a.rules", rules)]).run("trace a --frames 1");
    ran.exits(0).prints("line 3: ball 39 stopped at the edge\nline 4: ball 25001 ate ball 8 at (7, 0)\nand 24961 more");
}

#[test]
fn a_case_that_cannot_start_has_an_error_frame_of_its_own() {
    let rules = "cases T\nboard 1 by N - 1\ninput { N }\nprint N\n";
    for input in ["3\n2\nx\n2\n", "3\n2\n1\n2\n", "3\n2\n"] {
        let frames = frames(rules, input, 1);
        let names: Vec<_> = frames.iter().map(|frame| json!([frame["case"], frame["frame"], frame["title"]])).collect();
        assert_eq!(json!(names), json!([[1, 0, "start"], [1, 1, "end"], [2, 0, "error"]]), "{input}");
        Sandbox::with(&[("a.rules", rules)]).run_on("trace a -o a.gif", input).exits(1);
    }
    assert!(frames(rules, "3\nx\n", 1).is_empty());
}
