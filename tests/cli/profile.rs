//! `run --profile`. In each file, the line that ends in `# busy` does nearly all of the work.

use std::process::Stdio;

use crate::sandbox::{DOUBLE, Ran, Sandbox};

const HEADING: &str = " share        time  line\n";
/// Each back end, with enough passes for many samples.
const BACK_ENDS: [(&str, u32); 2] = [("native", 20_000_000), ("portable", 300_000)];

/// The number and the text of the first line of the file that is listed.
fn busiest(ran: &Ran) -> Option<(usize, &str)> {
    let rows = ran.stderr.split_once(HEADING)?.1.lines();
    rows.filter_map(|row| row.split_once(" ms ")?.1.trim_start().split_once("  "))
        .find_map(|(number, text)| Some((number.parse().ok()?, text)))
}

/// The input's `{N}` is the number of passes.
#[track_caller]
fn finds_the_busy_line(source: &str, input: &str, status: i32) {
    let sandbox = Sandbox::with(&[("a.rules", source)]);
    let busy = (1..).zip(source.lines().map(str::trim)).find(|(_, line)| line.ends_with("# busy"));
    for (backend, passes) in BACK_ENDS {
        let input = input.replace("{N}", &passes.to_string());
        let plain = sandbox.run_on(&format!("run a --backend {backend}"), &input);
        let ran = sandbox.run_on(&format!("run a --backend {backend} --profile"), &input);
        assert_eq!(ran.exits(status).stdout, plain.exits(status).stdout);
        assert!(ran.stderr.starts_with(&(plain.stderr + HEADING)), "{}", ran.stderr);
        ran.complains("(compiling)").complains("(reading the input)");
        assert_eq!(busiest(&ran), busy, "{backend}\n{}", ran.stderr);
    }
}

#[test]
fn a_line_inside_a_loop_is_found_in_every_case() {
    let source = "cases T
        input { N }
        var total = 0
        for round in 1..10 {
          total += sum(i in 1..N / 10: (i + round) % (i % 7 + 1)) # busy
          total += round
        }
        print total";
    finds_the_busy_line(source, "3\n10\n{N}\n20\n", 0);
}

#[test]
fn the_prelude_is_charged_to_its_caller() {
    let source = "input { N }
        for round in 1..N / 2000 {
          print gcd(7540113804746346429 - round % 2, 4660046610375530309) + gcd(N + round, 7) # busy
        }";
    finds_the_busy_line(source, "{N}0", 0);
}

#[test]
fn a_recursive_function_has_its_own_lines() {
    let source = "input { N }
        fn down(depth) {
          if depth == 0 { return 0 }
          let below = down(depth - 1)
          below + sum(i in 1..N / 20: (i + depth) % (i % 7 + 1)) # busy
        }
        print down(20)";
    finds_the_busy_line(source, "{N}", 0);
}

#[test]
fn a_list_of_a_recursive_call_is_not_charged_to_the_first_call() {
    let source = "input { N }
        fn down(depth) {
          let xs = list(i in 1..N / 2000 where i != depth: (depth, depth, depth, depth)) # busy
          (if depth > 0 { down(depth - 1) + down(depth - 1) } else { 0 }) + xs[depth].0 + xs[0].1 + xs[1].2 + xs[2].3
        }
        print down(10)";
    finds_the_busy_line(source, "{N}", 0);
}

#[test]
fn a_clause_and_a_rule_have_their_own_lines() {
    let mover = "board 1 by 30
        input { N }
        mover ball {
          when sum(i in 1..N / 20: (i + next.col) % (i % 7 + 1)) == 1: stop # busy
        }
        let b = spawn ball(dir: right) at cell(0, 0)
        repeat 20 { move b }
        print b.col";
    finds_the_busy_line(mover, "{N}", 0);
    let search = "board 1 by 20
        input { N }
        print count(reach {
          from: cell(0, 0)
          when sum(i in 1..N / 20: (i + next.col) % (i % 7 + 1)) == 1: stop # busy
        })";
    finds_the_busy_line(search, "{N}", 0);
}

#[test]
fn a_case_that_runs_again_is_profiled() {
    // The two balls break the guess that no two share a cell, and the far cell outgrows the stored board.
    let source = "board endless
        input { N }
        mover ball {}
        grid seen = 0
        repeat 2 { spawn ball(dir: right) at cell(0, 0) }
        print count(ball at cell(0, 0))
        seen[cell(300, 300)] = 1
        print sum(i in 1..N: i % (i % 7 + 1)) # busy
        print seen[cell(300, 300)]";
    finds_the_busy_line(source, "{N}", 0);
}

#[test]
fn the_table_follows_an_error() {
    let source = "input { N }
        let total = sum(i in 1..N: i % (i % 7 + 1)) # busy
        print 1
        assert total == 0";
    finds_the_busy_line(source, "{N}", 1);
    let ran = Sandbox::with(&[("a.rules", DOUBLE)]).run_on("run a --profile", "x");
    ran.exits(1).complains("(reading the input)");
}

#[test]
fn the_table_follows_the_time_limit() {
    let sandbox = Sandbox::with(&[("a.rules", "var n = 0\nwhile n >= 0 { n = (n + 1) % 9 }\n"), ("b.rules", DOUBLE)]);
    for (backend, _) in BACK_ENDS {
        let ran = sandbox.run(&format!("run a --profile --time 1 --backend {backend}"));
        ran.exits(1).complains("the time limit was reached").complains(HEADING);
        // On a busy machine the time may be up before the loop starts.
        if ran.stderr.contains("in this loop") {
            assert_eq!(busiest(&ran).map(|(number, _)| number), Some(2), "{}", ran.stderr);
        }
    }
    // An input that never comes.
    let mut child = sandbox.command("run b --profile --time 1").stdin(Stdio::piped()).spawn().unwrap();
    let _open = child.stdin.take();
    Ran::from(child.wait_with_output().unwrap()).exits(1).complains("the time limit was reached").complains(HEADING);
}
