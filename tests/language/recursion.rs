//! Recursion at the limits of memory and time, and what it costs.

use std::time::Duration;

use gridrules::{Backend, Error, ErrorKind, Options, Rules};

/// What the program prints on each back end, or the error that ends it.
fn runs(program: &str, memory: usize, time: Option<Duration>) -> [Result<String, Error>; 2] {
    let rules = Rules::compile("case.rules", program).unwrap();
    [Backend::Portable, Backend::Native].map(|backend| {
        let (mut options, mut output) = (Options::default(), Vec::new());
        (options.backend, options.memory, options.time) = (backend, Some(memory), time);
        rules.run(&b""[..], &mut output, &options).map(|()| String::from_utf8(output).unwrap())
    })
}

fn expect_error(runs: [Result<String, Error>; 2], kind: ErrorKind, message: &str, line: usize) {
    for error in runs.map(Result::unwrap_err) {
        assert_eq!((error.kind(), error.to_string().as_str(), error.line()), (kind, message, Some(line)));
    }
}

fn expect_in_a_megabyte(program: &str, output: &str) {
    for run in runs(program, 1 << 20, None) {
        assert_eq!(run.unwrap(), output);
    }
}

#[test]
fn the_memory_limit_names_the_function() {
    for body in ["1 + deep(n + 1) * n", "let xs = list(1..n); deep(n + 1) + sum(xs)"] {
        let program =
            format!("fn shallow(n) {{ n == 0 or shallow(n - 1) }}\nfn deep(n) {{ {body} }}\nprint shallow(3), deep(0)");
        expect_error(runs(&program, 1 << 20, None), ErrorKind::Memory, "the memory limit was reached in `deep`", 2);
    }
}

#[test]
fn a_function_that_has_returned_is_not_blamed() {
    let program = "fn f(n) { n == 0 or f(n - 1) }\nvar xs = [f(3)]\nloop { append(xs, xs[0]) }";
    for error in runs(program, 1 << 20, None).map(Result::unwrap_err) {
        assert!(error.kind() == ErrorKind::Memory && !error.to_string().contains("`f`"), "{error}");
    }
}

#[test]
fn the_time_limit_stops_calls_that_multiply() {
    let program = "print fib(90)\nfn fib(n) { if n < 2 { n } else { fib(n - 1) + fib(n - 2) } }";
    for error in runs(program, 1 << 30, Some(Duration::from_millis(500))).map(Result::unwrap_err) {
        assert_eq!(error.kind(), ErrorKind::Time);
    }
}

#[test]
fn a_grid_that_is_passed_down_is_not_copied() {
    let program = "board 100 by 100\ngrid g = 1
        fn total(own, n) { if n == 10000 { 0 } else { own[cell(n / 100, n % 100)] + total(own, n + 1) } }
        print total(g, 0)";
    expect_in_a_megabyte(program, "10000\n");
}

#[test]
fn nested_trials_keep_only_what_they_change() {
    let program = "board 100 by 100\ngrid g = 0\nvar xs = list(1..5000)
        fn try(n) { if n == 2000 { sum(g) + xs[0] } else { imagine { g[cell(0, n % 100)] += 1; xs[0] += 1; try(n + 1) } } }
        print try(0), sum(g)";
    expect_in_a_megabyte(program, "4001 0\n");
}

#[test]
fn a_long_trial_notes_each_element_once() {
    let program = "var xs = [0, 0]
        print imagine { for n in 1..300_000 { xs[n % 2] += imagine { xs[0] = n; 1 } }; xs }, xs";
    expect_in_a_megabyte(program, "150000 150000 0 0\n");
}
