//! A rule file that is too large or too deep is refused, however it gets that way. Calls do not make it so.

use gridrules::{Backend, ErrorKind, Options, Rules};

fn refusal(source: &str) -> String {
    Rules::compile("large.rules", source).expect_err("the file is refused").to_string()
}

#[test]
fn deep_nesting_is_refused() {
    assert!(refusal(&format!("print {}1{}", "(".repeat(5000), ")".repeat(5000))).contains("nested"));
    for chain in ["1 + ", "not ", "- ", "xs[0] else ", "move ", "return "] {
        let message = refusal(&format!("print {}1", chain.repeat(5000)));
        assert!(message.contains("too long or too deeply nested"), "{chain}: {message}");
    }
    assert!(refusal(&format!("{}{{ }}", "if true { } else ".repeat(5000))).contains("nested"));
}

#[test]
fn a_mistake_deep_inside_is_found_without_parsing_anything_twice() {
    let nestings =
        [("f(", ")"), ("sum(x in ", ")"), ("(1, ", ")"), ("if a { } else { ", "}"), ("if loops { ", "} { }")];
    for (open, close) in nestings {
        assert!(refusal(&format!("{}1 1{}", open.repeat(90), close.repeat(90))).contains("`1`"), "{open}");
    }
}

#[test]
fn tuples_that_multiply_are_refused() {
    let doubling: String = (1..60).map(|level| format!("let t{level} = (t{0}, t{0})\n", level - 1)).collect();
    assert!(refusal(&format!("let t0 = 1\n{doubling}print t59 == t59")).contains("more than 4096 parts"));
}

#[test]
fn orders_that_multiply_are_refused() {
    let doubling: String = (1..60)
        .map(|level| format!("mover k{level} {{ order: count(list(k{0})) + count(list(k{0})) }}\n", level - 1))
        .collect();
    assert!(refusal(&format!("board 1 by 1\nmover k0\n{doubling}print count(list(k59))")).contains("too large"));
}

#[test]
fn a_huge_file_is_refused() {
    assert!(refusal(&"print 1\n".repeat(1 << 20)).contains("larger than 4 MiB"));
}

fn run(source: &str, input: &str, options: &Options) -> Result<String, gridrules::Error> {
    let mut output = Vec::new();
    Rules::compile("large.rules", source)?.run(input.as_bytes(), &mut output, options)?;
    Ok(String::from_utf8(output).unwrap())
}

fn levels(count: usize, line: impl Fn(usize, usize) -> String) -> String {
    (1..=count).map(|level| line(level, level - 1) + "\n").collect()
}

#[test]
fn functions_that_multiply_share_their_code() {
    // Written out, this would be 2^60 calls. Only one is made at each level.
    let halving = levels(60, |own, next| {
        format!("fn f{own}(n) {{ if n % 2 == 0 {{ f{next}(n / 2) }} else {{ f{next}(n / 2) + 1 }} }}")
    });
    let source = format!("input {{ N }}\nfn f0(n) {{ 0 }}\n{halving}print f60(N)");
    assert_eq!(run(&source, &((1_i64 << 59) + 0b1011).to_string(), &Options::default()).unwrap(), "4\n");
}

#[test]
fn moves_that_multiply_share_their_code_and_keep_their_places() {
    let chain = levels(30, |own, next| {
        format!("mover k{own} {{ arrive: {{ if N > {own} {{ move k{next} }} else {{ move k{next}; n += 1 }} }} }}")
    });
    let spawns = levels(30, |own, _| format!("spawn k{own} at cell(0, 0)"));
    let source = format!("input {{ N }}\nboard 1 by 1\nvar n = 0\nmover k0\n{chain}{spawns}move k30\nprint n");
    assert_eq!(run(&source, "21", &Options::default()).unwrap(), "10\n");

    let moves = levels(60, |_, _| "move x; x.speed -= 1".to_owned());
    let source = format!("board 1 by 9\nmover m {{ enter: {{ }} }}\nlet x = spawn m(speed: 40) at cell(0, 0)\n{moves}");
    assert_eq!(run(&source, "", &Options::default()).unwrap_err().line(), Some(3 + 42));
}

#[test]
fn calls_without_a_loop_stop_at_the_time_limit() {
    let doubling = levels(60, |own, next| format!("fn f{own}(n) {{ (f{next}(n) + f{next}(n + 1)) % 7 }}"));
    let mut options = Options::default();
    options.time = Some(std::time::Duration::from_millis(300));
    let error = run(&format!("input {{ N }}\nfn f0(n) {{ n }}\n{doubling}print f60(N)"), "1", &options).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Time);
}

#[test]
fn compiling_stops_at_the_memory_limit() {
    // A function that gives the result of a search is always written out.
    let doubling = levels(40, |own, next| format!("fn f{own}(c) {{ f{next}(first(f{next}(c))) }}"));
    let mut options = Options::default();
    options.memory = Some(1 << 20);
    let source = format!("board 2 by 2\nfn f0(c) {{ reach {{ from: c }} }}\n{doubling}print count(f40(cell(0, 0)))");
    assert_eq!(run(&source, "", &options).unwrap_err().kind(), ErrorKind::Memory);
}

#[test]
fn a_long_body_is_cut_into_pieces_that_pass_their_values_on() {
    let steps =
        levels(900, |own, last| format!("let x{own} = (x{last} * 31 + i) % 1009\nif x{own} == N {{ continue }}"));
    let source = format!(
        "input {{ N }}\nvar total = 0\nfor i in 1..50 {{\nlet x0 = total\n{steps}total += x900 + x1 }}\nprint total"
    );
    let pass = |total: i64, i: i64| {
        let xs: Vec<_> = std::iter::successors(Some(total), |x| Some((x * 31 + i) % 1009)).take(901).collect();
        if xs[1..].contains(&5) { total } else { total + xs[900] + xs[1] }
    };
    assert_eq!(run(&source, "5", &Options::default()).unwrap(), format!("{}\n", (1..=50).fold(0, pass)));
}

#[test]
fn a_count_in_the_input_is_checked_once_for_each_function() {
    let chain = levels(60, |own, next| format!("fn f{own}(n) {{ if n > 0 {{ f{next}(n) }} else {{ f{next}(-n) }} }}"));
    let source = |body| format!("fn f0(n) {{ {body} }}\n{chain}input {{ N\nxs: (f60(N)) of int }}\nprint sum(xs)");
    Rules::compile("large.rules", source("n")).unwrap();
    assert!(refusal(&source("random(1..n)")).contains("a count can use only constants"));
}

/// The evaluator takes eight bytes a cell, for the grid and for the frame's mask: 32 MB for these rows alone.
#[test]
fn an_endless_board_does_without_margins_before_it_runs_out_of_memory() {
    let run = |source: &str, memory: usize| {
        let (mut options, mut output) = (Options::default(), Vec::new());
        (options.backend, options.memory) = (Backend::Portable, Some(memory));
        let rules = Rules::compile("a.rules", source).unwrap();
        rules.run(&b""[..], &mut output, &options).map(|()| String::from_utf8(output).unwrap())
    };
    let tall = "board endless by 8\ngrid g = 0\ng[cell(0, 0)] = 1\ng[cell(-200000, 0)] = 1\nprint count(extent)\n";
    assert_eq!(run(tall, 64 << 20).unwrap(), "200001\n");
    let error = run("board endless\n\nprint count(distance { from: cell(0, 0) })\n", 1 << 20).unwrap_err();
    assert_eq!((error.kind(), error.line()), (ErrorKind::Memory, Some(3)));
}

#[test]
fn a_list_past_the_limit_is_refused_although_its_elements_are_never_read() {
    for source in [
        "let xs = 1..2000000000\nprint count(xs), sum(xs)",
        "let xs = list(i in 0..1073741824: i)\nprint count(xs), sum(xs)",
        "var xs = [7]\nfor i in 1..2000000000 { append(xs, i) }\nprint count(xs)",
        "var xs = [7, 8]\nfor i in 1..9223372036854775806 { append(xs, i) }\nprint count(xs)",
    ] {
        let mut options = Options::default();
        options.memory = Some(64 << 20);
        let ran = Rules::compile("a.rules", source).unwrap().run(&b""[..], &mut Vec::new(), &options);
        assert_eq!(ran.map_err(|error| error.kind()), Err(ErrorKind::Memory), "{source}");
    }
}

/// Without reuse the lists would take 200 times 3,000 elements, of eight bytes in the evaluator.
#[test]
fn a_removed_mover_leaves_the_room_of_its_lists_to_the_next() {
    let source = "board 1 by 2
        mover box(born, load)
        for n in 1..3000 {
          spawn box(born: n, load: [repeated(n, 199 - n % 3), [n]]) at cell(0, n % 2)
          remove list(b in box where b.born == n - 2 and b.born % 1000 != 0)
          if n % 700 == 0 { imagine { remove list(box); for _ in 1..99 { spawn box(born: 0, load: [[7]]) at cell(0, 0) } } }
        }
        for b in box { print b.born, count(b.load[0]), sum(b.load[0]), b.load[1][0] }";
    let rules = Rules::compile("a.rules", source).unwrap();
    for backend in [Backend::Portable, Backend::Native] {
        let (mut options, mut output) = (Options::default(), Vec::new());
        (options.backend, options.memory) = (backend, Some(2 << 20));
        rules.run(&b""[..], &mut output, &options).unwrap();
        let expected = "1000 198 198000 1000\n2000 197 394000 2000\n2999 197 590803 2999\n3000 199 597000 3000\n";
        assert_eq!(String::from_utf8(output).unwrap(), expected);
    }
}
