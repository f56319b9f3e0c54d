//! The limits that `docs/cli.md` states, each passed with little address space to spare.

use std::process::Stdio;

use crate::sandbox::{Ran, Sandbox};

/// Runs on both back ends under `ulimit -v` of 256 MiB.
fn confined(source: &str, input: &str, flags: &str, check: impl Fn(&Ran) -> &Ran) {
    let sandbox = Sandbox::with(&[("a.rules", source), ("a.in", input)]);
    for backend in ["native", "portable"] {
        check(&sandbox.shell(&format!("ulimit -v 262144; gridrules run a.rules a.in --backend {backend} {flags}")));
    }
}

const GRID: &str = "board R by C\ninput { R C; grid g: int }\nprint g\n";

#[test]
fn an_ordinary_run_fits() {
    confined(GRID, "1 2\n3 4\n", "", |ran| ran.exits(0).prints("3 4\n"));
    Sandbox::new().shell("ulimit -v 262144; gridrules test shark-fishing").exits(0);
}

#[test]
fn source_size() {
    let of_size = |bytes: usize| format!("print 1\n#{}", "x".repeat(bytes - 9));
    confined(&of_size(4 << 20), "", "", |ran| ran.exits(0).prints("1\n"));
    confined(&of_size((4 << 20) + 1), "", "", |ran| ran.exits(2).complains("4 MiB"));
    Sandbox::new().shell("ulimit -v 262144; yes 'print 1' | gridrules check /dev/stdin").exits(2).complains("4 MiB");
}

#[test]
fn nesting_depth() {
    for (start, open, middle, close) in [("print ", "(", "7", ")"), ("", "if true {\n", "print 7\n", "}\n")] {
        let nested = |depth| format!("{start}{}{middle}{}", open.repeat(depth), close.repeat(depth));
        confined(&nested(100), "", "", |ran| ran.exits(0).prints("7\n"));
        confined(&nested(101), "", "", |ran| ran.exits(2).complains("100"));
        confined(&nested(100_000), "", "", |ran| ran.exits(2).complains("100"));
    }
}

#[test]
fn chain_length() {
    let sum = |terms: usize| format!("input {{ N }}\nprint N{}", " + N".repeat(terms - 1));
    confined(&sum(990), "1", "", |ran| ran.exits(0).prints("990\n"));
    confined(&sum(100_000), "1", "", |ran| ran.exits(2).complains("a.rules:2:"));
}

#[test]
fn board_cells() {
    confined(GRID, "1000000000 1000000000\n1\n", "", |ran| ran.exits(1).complains("cells"));
    let unread = "board N by N\ninput { N }\ngrid g = 0\ng[cell(N - 1, N - 1)] = N\nprint sum(c in board: g[c])\n";
    confined(unread, "16383", "", |ran| ran.exits(1).complains("cells"));
    confined(unread, "16382", "", |ran| ran.exits(1).complains("memory"));
}

#[test]
fn a_header_that_claims_much_takes_no_memory() {
    confined(GRID, "80000000 1\n1\n", "", |ran| ran.exits(1).complains("end"));
    let movers = "board 2 by 2\nmover ant {}\ninput { M; M of ant(row col) }\nprint count(ant)\n";
    confined(movers, "1000000000\n0 0\n", "", |ran| ran.exits(1).complains("end"));
}

#[test]
fn memory() {
    // The data is printed at the end, since the compiler keeps none that cannot be read.
    let list = "input { N }\nvar all = [1]\nrepeat N { append(all, count(all) * 1000003) }\nprint all\n";
    let movers = "input { N }\nboard 2 by 2\nmover ant(age) {}\nfor i in 1..N { spawn ant(age: i) at cell(0, 0) }\n\
                  for a in ant { print a.age }\n";
    for source in [list, movers] {
        confined(source, "1000000000", "--memory 2M", |ran| ran.exits(1).complains("memory").complains("2 MiB"));
    }
    let sandbox = Sandbox::with(&[("a.rules", list)]);
    sandbox.shell("ulimit -v 262144; echo 1000000000 | gridrules run a.rules").exits(1).complains("memory");
}

#[test]
fn endless_input() {
    let sandbox = Sandbox::with(&[("a.rules", "input { all: many of int }\nprint all\n")]);
    sandbox.shell("ulimit -v 262144; yes 1 | gridrules run a.rules --memory 2M").exits(1).complains("memory");
}

#[test]
fn time_names_the_loop() {
    let source = "var x = 0\nrepeat 3 { x += 1 }\nwhile x < 9 { x = 3 - x }\n";
    confined(source, "", "--time 500ms", |ran| ran.exits(1).complains("time").complains("a.rules:3:"));
}

#[test]
fn generating_and_validating_report_a_lack_of_memory() {
    let list = "input { N; xs: N of (a b c) }\nlimits { N in 1..1500000; xs.a, xs.b, xs.c in 1..9 }";
    let sandbox = Sandbox::with(&[("a.rules", list), ("a.in", &format!("1500000\n{}", "1 2 3\n".repeat(1_500_000)))]);
    for command in ["gen a.rules --size max", "validate a.rules a.in"] {
        sandbox.shell(&format!("ulimit -v 262144; gridrules {command}")).exits(1).complains("no more memory");
    }
}

#[test]
fn input_that_never_ends_is_held_to_the_time_limit() {
    let sandbox = Sandbox::with(&[
        ("one.rules", "input { N }\nprint N\n"),
        ("each.rules", "cases many\ninput { N }\nlet unused = N\n"),
        ("unread.rules", "cases T\nlet unused = 1\n"),
        ("counts.rules", "input { N; xs: N of (N * 0) of int }\nprint N\n"),
    ]);
    for script in [
        "yes '' | gridrules run one",
        "yes ' ' | gridrules trace one",
        "yes | tr 'y\\n' '\\r\\r' | gridrules run one",
        "yes 1 | gridrules run each --backend portable",
        "echo 1000000000000000 | gridrules run unread --backend portable",
        "echo 1000000000 | gridrules run counts",
    ] {
        sandbox.shell(&format!("ulimit -v 262144; {script} --time 0.3")).exits(1).complains("time limit");
    }
}

#[test]
fn a_pipe_that_stands_still_is_held_to_the_time_limit() {
    let sandbox = Sandbox::with(&[("flood.rules", "loop { print 1 }")]);
    for command in ["run life", "trace life", "solve sokoban", "run flood"] {
        let mut child = sandbox.command(&format!("{command} --time 0.2")).stdin(Stdio::piped()).spawn().unwrap();
        let _held_open = (child.stdin.take(), child.stdout.take());
        Ran::from(child.wait_with_output().unwrap()).exits(1).complains("time limit");
    }
}

#[test]
fn what_the_reader_notes_counts_as_memory() {
    let sandbox = Sandbox::with(&[
        ("late.rules", "board\ninput { cs: many of cell; grid g: char }\nprint cs\n"),
        ("rows.rules", "board\ninput { grid g: line }\nprint g\n"),
    ]);
    for script in ["seq 100000 | gridrules run late", "yes | head -n 600000 | gridrules run rows"] {
        sandbox.shell(&format!("{script} --memory 2M")).exits(1).complains("input line").complains("memory limit");
    }
    sandbox.shell("ulimit -v 262144; yes '#' | gridrules solve sokoban --memory 2M").exits(1).complains("memory limit");
}

#[test]
fn test_holds_neither_whole_inputs_nor_every_flood() {
    let flood = format!("loop {{ print \"{}\" }}", "\\n".repeat(500) + "x");
    let sandbox =
        Sandbox::with(&[("flood.rules", &flood), ("one.rules", "input { N }\nprint N\n"), ("one/1.out", "1")]);
    (0..40).for_each(|number| sandbox.write(format!("flood/{number}.out"), "y"));
    sandbox.shell("ulimit -v 262144; gridrules test flood --memory 4M").exits(1).prints("0 of 40 samples passed");
    sandbox.shell("ulimit -v 262144; truncate -s 1G one/1.in; gridrules test one").exits(1).prints("zero byte");
}

#[test]
fn keeping_time_takes_no_address_space() {
    // The grid takes 72 MB, which does not fit beside one more heap of glibc's.
    let source = "board N by N\ninput { N }\ngrid g = 0\ng[cell(1, 1)] = N * N * N\nprint g[cell(random(0..0), 1)]\n";
    let sandbox = Sandbox::with(&[("a.rules", source)]);
    sandbox.shell("ulimit -v 262144; echo 3000 | gridrules run a.rules --time 1m").answers("0\n");
}
