//! `estimate:` and `hopeless:`, `solve --any` and `solve --stats`, on a walk whose figures can be worked out by hand.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// From one corner of a square to the other, by steps right and down.
fn walk(clauses: &str) -> Sandbox {
    let rules = format!(
        "input {{ N }}
var x, y = 0, 0
game walk {{
  action east {{ x = min(x + 1, N) }}
  action south {{ y = min(y + 1, N) }}
  win: x == N and y == N
  {clauses}
}}
print fewest(walk) else -1
"
    );
    Sandbox::with(&[("walk.rules", &rules)])
}

fn report(clauses: &str, flags: &str, side: usize) -> Value {
    let ran = walk(clauses).run_on(&format!("solve walk --json {flags}"), &side.to_string());
    serde_json::from_str(&ran.stdout).expect(&ran.stderr)
}

fn length(report: &Value) -> Option<usize> {
    report["moves"].as_array().map(Vec::len)
}

#[test]
fn an_estimate_spares_states() {
    let (plain, guided) = (report("", "", 100), report("estimate: 2 * N - x - y", "", 100));
    assert_eq!((length(&plain), length(&guided)), (Some(200), Some(200)));
    assert_eq!(plain["states"], 101 * 101 - 1);
    assert!(guided["states"].as_u64().unwrap() < 101 * 101 / 2, "{guided}");
}

#[test]
fn an_estimate_that_is_too_high_is_reported_with_its_place() {
    let sandbox = walk("estimate: if x + y == 3 { 4 } else { 0 }");
    for command in ["solve walk", "solve walk --stats", "run walk"] {
        let ran = sandbox.run_on(command, "3");
        ran.exits(1).complains("before move 4 of a solution it gives 4, but the moves left are 3");
        assert_eq!(ran.complains("walk.rules:7:13").stdout, "");
    }
    sandbox.run_on("solve walk --any", "3").exits(0).prints("6 moves");
}

#[test]
fn any_solution_is_found_where_a_shortest_is_out_of_reach() {
    // There are a million states, and neither search may see a quarter of them.
    for clauses in ["", "estimate: (2 * N - x - y) / 2"] {
        assert_eq!(report(clauses, "--max-states 250000", 1000)["result"], "limit reached");
        assert_eq!(length(&report(clauses, "--max-states 250000 --any", 1000)), Some(2000));
    }
}

#[test]
fn stats_count_states_branches_dead_ends_and_solutions() {
    // Of 16 points one wins, and each of the 6 others on the far sides has one move. There are 6! / 3! / 3! ways.
    let ran = walk("").run_on("solve walk --stats", "3");
    ran.exits(0).prints("\nstates: 15\nbranching: 1.60\ndead ends: 0\nshortest solutions: 20\n");
    // The ways that keep to one side of the diagonal are a Catalan number, and 5 points lie just beyond it.
    for clauses in ["lose: y > x", "hopeless: y > x", "hopeless: y > x; estimate: N - y"] {
        let report = report(clauses, "--stats", 5);
        let figures = ["states", "dead_ends", "shortest_solutions"].map(|key| &report[key]);
        assert_eq!(json!(figures), json!([20, 5, 42]), "{clauses}");
    }
}

#[test]
fn a_count_that_is_not_exact_says_so() {
    // 66! / 33! / 33! fits in 64 bits, and 68! / 34! / 34! does not.
    let (exact, capped) = (report("", "--stats", 33), report("", "--stats", 34));
    assert_eq!(exact["shortest_solutions"], 7_219_428_434_016_265_740_u64);
    assert_eq!(json!([exact["is_count_capped"], capped["is_count_capped"]]), json!([false, true]));
    walk("").run_on("solve walk --stats", "34").prints("shortest solutions: over 10^19");

    let ran = walk("estimate: 2 * N - x - y").run_on("solve walk --stats --max-states 50000", "300");
    ran.exits(0).prints("600 moves").prints("shortest solutions: unknown");
}
