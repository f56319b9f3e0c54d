//! `limits`, and what validating, generating and shrinking make of them.

use std::collections::HashSet;
use std::fs;
use std::ops::ControlFlow;

use gridrules::{Backend, ErrorKind, Options, Rules, Size};

use crate::sandbox::{PROJECT, Sandbox};

const PIECES: &str = "
board R by C from 1
mover piece(size)
input {
  R C M
  M of piece(row col size)
}
limits {
  R, C in 2..6; M in 0..R * C
  distinct piece.pos
  distinct piece.size in 1..50
}";

const MAZE: &str = "
board
input { grid map: char }
limits {
  rows, cols in 3..9
  map in '.': 3, '#'; map[border] == '#'
  1 of \"SE\" in map
  require first(cells(map, 'E')) in reach { from: cells(map, 'S'); when map[next] == '#': stop }
}";

fn rules(source: &str) -> Rules {
    Rules::compile("test.rules", source).unwrap_or_else(|error| panic!("{error} on line {:?}", error.line()))
}

fn inputs(source: &str) -> Vec<String> {
    let rules = rules(source);
    (0..60).map(|seed| rules.generate(seed, Size::Level(seed as u8 * 2)).unwrap()).collect()
}

fn numbers(line: &str) -> Vec<i64> {
    line.split(' ').map(|number| number.parse().unwrap()).collect()
}

fn answer(rules: &Rules, input: &str) -> String {
    let (mut options, mut output) = (Options::default(), Vec::new());
    options.backend = Backend::Portable;
    // Most runs are over before compiling would be. The few long ones start again as machine code.
    options.time = Some(std::time::Duration::from_secs(1));
    let outcome = rules.run(input.as_bytes(), &mut output, &options).or_else(|error| match error.kind() {
        ErrorKind::Time => {
            output.clear();
            rules.run(input.as_bytes(), &mut output, &Options::default())
        }
        _ => Err(error),
    });
    outcome.unwrap_or_else(|error| panic!("{error} on\n{input}"));
    String::from_utf8(output).unwrap()
}

#[track_caller]
fn breaks(source: &str, input: &str, message: &str, limit: &str) {
    let error = rules(source).validate(input.as_bytes()).unwrap_err();
    assert_eq!((error.kind(), error.to_string().as_str()), (ErrorKind::Input, message));
    assert!(source.lines().nth(error.line().unwrap() - 1).unwrap().contains(limit));
}

#[test]
fn validation_names_the_line_and_the_limit() {
    rules(PIECES).validate(b"2 2 2\n1 1 5\n1 2 50\n").unwrap();
    breaks(PIECES, "2 7 0", "input line 1: `C` is 7, but must be in 2..6", "R, C in");
    breaks(PIECES, "2 2 2\n1 1 5\n\n1 2 51", "input line 4: `piece.size` is 51, but must be in 1..50", "piece.size");
    breaks(PIECES, "2 2 3\n1 2 5\n1 1 6\n1 2 7", "input line 4: `piece` has 1 2 a second time", "piece.pos");
    breaks(PIECES, "2 2 2\n1 1 5\n1 2 5", "input line 3: `piece.size` has 5 a second time", "piece.size");

    rules(MAZE).validate(b"#####\n#S.E#\n#####\n").unwrap();
    breaks(MAZE, "#####\n#S.E#", "input line 1: the number of rows is 2, but must be in 3..9", "rows");
    breaks(MAZE, "####\n#SE#\n##.#", "input line 3: `map` at row 2, column 2 is `.`, but must be `#`", "border");
    breaks(MAZE, "####\n#SE#\n#.S#\n####", "input line 3: `map` has `S` 2 times, but must have it 1 time", "1 of");
    breaks(MAZE, "####\n#S.#\n####", "input line 1: `map` has `E` 0 times, but must have it 1 time", "1 of");
    breaks(MAZE, "#####\n#S#E#\n#####", "input line 1: this requirement does not hold", "require");

    let cases = "cases T\ninput { N; xs: N of int }\nlimits {\n T in 1..2\n increasing xs\n}";
    breaks(cases, "2\n1 7\n2\n4\n4", "input line 5, case 2: `xs` must increase, but 4 comes after 4", "increasing");
    breaks(cases, "3 0 0 0", "input line 1: the number of cases is 3, but must be in 1..2", "T in");
}

#[test]
fn running_ignores_the_limits() {
    assert_eq!(answer(&rules("input { N }\nlimits { N in 1..2; require false }\nprint N"), "7"), "7\n");
}

#[test]
fn generated_records_keep_their_limits_and_reach_the_extremes() {
    let (mut empty, mut full) = (false, false);
    for input in inputs(PIECES) {
        let lines: Vec<_> = input.lines().map(numbers).collect();
        let [rows, cols, count] = lines[0][..] else { panic!("{input}") };
        let cells: HashSet<_> = lines[1..].iter().map(|piece| (piece[0], piece[1])).collect();
        let sizes: HashSet<_> = lines[1..].iter().map(|piece| piece[2]).collect();
        assert_eq!([lines.len() - 1, cells.len(), sizes.len()], [count as usize; 3], "{input}");
        assert!(cells.iter().all(|(row, col)| (1..=rows).contains(row) && (1..=cols).contains(col)), "{input}");
        assert!(sizes.iter().all(|size| (1..=50).contains(size)), "{input}");
        (empty, full) = (empty || count == 0, full || count == rows * cols);
    }
    assert!(empty && full);
    assert!(rules(PIECES).generate(0, Size::Max).unwrap().starts_with("6 6 36\n"));
}

#[test]
fn generated_grids_keep_their_border_and_counts() {
    for input in inputs(MAZE) {
        let rows: Vec<_> = input.lines().collect();
        assert!(rows.iter().all(|row| row.starts_with('#') && row.ends_with('#')), "{input}");
        assert!(format!("{}{}", rows[0], rows[rows.len() - 1]).bytes().all(|cell| cell == b'#'), "{input}");
        assert_eq!([input.matches('S').count(), input.matches('E').count()], [1, 1], "{input}");
    }
}

#[test]
fn ranges_may_depend_on_fields_and_lists_may_be_permutations() {
    let source = "input { N; spans: N of (a b); orders: 2 of 3 of int }
        limits { N in 1..5; spans.a in 1..9; spans.b in spans.a..9; distinct orders in 1..3 }";
    for input in inputs(source) {
        for mut line in input.lines().skip(1).map(numbers) {
            assert!(line.len() == 3 || line[0] <= line[1], "{input}");
            line.sort_unstable();
            assert!(line.len() == 2 || line == [1, 2, 3], "{input}");
        }
    }
}

#[test]
fn a_stable_block_settles_what_is_generated() {
    let source =
        "board 4 by 1\ninput { grid g: char }\nlimits {\n g in \".o\"\n require stable { gravity(g, down, '.') }\n}";
    let seen: HashSet<_> = inputs(source).into_iter().map(|input| input.replace('\n', "")).collect();
    assert_eq!(seen, ["....", "...o", "..oo", ".ooo", "oooo"].map(String::from).into());
    breaks(source, "o\n.\n.\n.", "input line 1: this block changes a grid, but must not", "stable");
}

#[test]
fn inputs_are_laid_out_as_the_input_block_is() {
    let source = "board\ninput {\n grid g: digit\n robots: many of (\"p=\" x \",\" y \"v=\" v)\n name: word\n xs: many of many of int\n}
        limits { rows, cols, count(robots), count(xs), count(xs[_]) == 2; g, robots, xs == 7; name in [\"none\"] }";
    assert_eq!(rules(source).generate(0, Size::Small).unwrap(), "77\n77\n\np=7,7 v=7\np=7,7 v=7\n\nnone\n7 7\n7 7\n");
}

#[test]
fn limits_that_cannot_be_met_are_named() {
    for (limits, message) in [
        ("N in 3..4; xs in 1..9\nrequire N == 5", "found no input"),
        ("N in 3..4\ndistinct xs in 1..2", "found no input"),
        ("xs in 1..9\nN in 4..3", "found no input"),
    ] {
        let source = format!("input {{ N; xs: N of int }}\nlimits {{ {limits} }}");
        let error = rules(&source).generate(0, Size::Small).unwrap_err();
        assert_eq!((error.kind(), error.line()), (ErrorKind::Rules, Some(3)), "{limits}");
        assert!(error.to_string().contains(message), "{error}");
    }
    let error = rules("input { N M }\nlimits { N in 1..2 }").generate(0, Size::Small).unwrap_err();
    assert_eq!(error.to_string(), "inputs cannot be generated without a limit on `M`");
}

#[test]
fn mistakes_in_limits_are_explained() {
    for (limit, message) in [
        ("n in 1..2", "the input has no `n`"),
        ("1 <= N <= 9", "a limit names something in the input and gives its values"),
        ("N in 1..M", "this limit uses `M`, which is not read yet"),
        ("N in 1..2; N in 1..3", "these values already have a limit"),
        ("N in 1..count(xs)", "can use only constants, `rows`, `cols` and single numbers"),
        ("g in 1..2", "must be a character"),
        ("count(xs) in 1..2", "only a `many`, a word or a line"),
        ("distinct N", "of one list or grid"),
        ("N in 1..rows", "a side of the board that is not chosen yet"),
        ("1 of 1 in xs as 1 by 2", "only a grid can hold pieces"),
        ("1 of 'A' in g as N by 2", "fixed numbers in 1..32"),
        ("1 of 'A' in g as 2", "not the shape of a piece"),
        ("1 of 'A' in g as [\"#.#\"]", "joined by their sides"),
        ("1 of 1 in N", "this is not a grid"),
        ("g[around(cell(0, 0))] == '#'", "a limit cannot be put on these cells"),
        ("require total > 0", "`require` cannot use `total`"),
        ("require pop(xs) > 0", "`require` cannot change `xs`"),
        ("require random(xs) > 0", "`require` cannot depend on chance"),
    ] {
        let source =
            format!("board N by M\ninput {{ N M; xs: N of int; grid g: char }}\nvar total = 0\nlimits {{ {limit} }}");
        let error = Rules::compile("test.rules", source).expect_err(limit);
        assert!(error.to_string().contains(message), "{limit}: {error}");
    }
}

#[test]
fn shrinking_sees_only_valid_inputs_and_ends_at_the_smallest() {
    let (rules, mut seen) = (rules(PIECES), HashSet::new());
    let smallest = rules.shrink(&rules.generate(1, Size::Max).unwrap(), |input| {
        rules.validate(input.as_bytes()).unwrap();
        assert!(seen.insert(input.to_owned()));
        ControlFlow::Continue(input.lines().skip(1).any(|piece| numbers(piece)[2] >= 17))
    });
    assert_eq!(smallest, "2 2 1\n1 1 17\n");
}

fn bundled(name: &str) -> String {
    fs::read_to_string(format!("{PROJECT}/rules/{name}.rules")).unwrap()
}

#[test]
fn a_solution_that_misses_keys_on_the_border_is_caught_on_a_few_cells() {
    let source = bundled("keys-and-doors");
    let faulty = source.replace("in 'a'..'z': take", "in 'a'..'z' and next not in border: take");
    assert_ne!(source, faulty);
    let (right, faulty) = (rules(&source), rules(&faulty));
    let differs = |input: &str| answer(&right, input) != answer(&faulty, input);
    let found = (0..1000).map(|seed| right.generate(seed, Size::Small).unwrap()).find(|input| differs(input)).unwrap();
    let smallest = right.shrink(&found, |input| ControlFlow::Continue(differs(input)));
    let lines: Vec<_> = smallest.lines().collect();
    assert!(lines[0] == "1" && numbers(lines[1]).iter().product::<i64>() <= 16, "{smallest}");
}

#[test]
fn every_bundled_problem_generates_valid_inputs_that_it_can_answer() {
    let files = fs::read_dir(format!("{PROJECT}/rules")).unwrap().map(|entry| entry.unwrap().path());
    for path in files.filter(|path| path.is_file()) {
        let source = fs::read_to_string(&path).unwrap();
        if !source.contains("\nlimits {") {
            continue;
        }
        let rules = rules(&source);
        for seed in 0..3 {
            let input = rules.generate(seed, Size::Level(5)).unwrap_or_else(|error| panic!("{path:?}: {error}"));
            rules.validate(input.as_bytes()).unwrap();
            assert!(!answer(&rules, &input).is_empty() || path.ends_with("dice-rolling.rules"), "{path:?} on\n{input}");
        }
    }
}

#[test]
fn the_commands_generate_and_validate() {
    let sandbox = Sandbox::with(&[("pieces.rules", PIECES), ("bare.rules", "input { N }\nprint N")]);
    let generate = |options: &str| sandbox.run(&format!("gen pieces.rules {options}")).exits(0).stdout.clone();
    assert_eq!(generate("--seed 4"), generate("--seed 4 --size small"));
    assert_ne!(generate("--seed 4 --size max"), generate("--seed 5 --size max"));
    sandbox.run_on("validate pieces.rules", &generate("--size max")).answers("The input is valid.\n");
    sandbox.run_on("validate pieces.rules", "2 2 5").exits(1).complains("input line 1");
    sandbox.run("gen bare.rules").exits(2).complains("has no `limits`");
}
