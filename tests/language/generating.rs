//! Generating, validating and shrinking inputs with separators, closing lines and pictures.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use gridrules::{Rules, Size};

fn rules(source: &str) -> Rules {
    Rules::compile("a.rules", source).unwrap_or_else(|error| panic!("{source}: {error}"))
}

/// The smallest input that has all of these texts, from the first generated input that has them.
fn smallest_with(source: &str, wanted: &[&str]) -> String {
    let (rules, fails) = (rules(source), |input: &str| wanted.iter().all(|text| input.contains(text)));
    let mut inputs = (0..500).map(|seed| rules.generate(seed, Size::Small).expect(source));
    let input =
        inputs.by_ref().inspect(|input| rules.validate(input.as_bytes()).expect(input)).find(|input| fails(input));
    rules.shrink(&input.expect(source), |input| ControlFlow::Continue(fails(input)))
}

fn refusal(source: &str, input: &str) -> String {
    rules(source).validate(input.as_bytes()).expect_err(input).to_string()
}

#[test]
fn each_form_is_written_as_it_looks() {
    for (input, limits, text) in [
        ("x: many of int separated by \", \"; y", "count(x) == 3; x, y == 7", "7, 7, 7\n7\n"),
        ("x: [[int]]", "count(x), count(x[_]) == 2; x == 1", "[[1,1],[1,1]]\n"),
        ("x: [[int]]; y: [word]", "count(x) == 2; count(x[_]), count(y) == 0", "[[],[]]\n[]\n"),
        ("x: [(\"\\\"\" word \"\\\"\")]", "count(x), count(x[_]) == 2; x == 'a'", "[\"aa\",\"aa\"]\n"),
        ("x: 2 of 2 of (a \",\" b) separated by \" -> \"", "x == 4", "4,4 -> 4,4\n4,4 -> 4,4\n"),
        ("x: 2 of many of (d:{'R': 1} n) separated by \",\"", "count(x[_]) == 2; x.n == 8", "R8,R8\nR8,R8\n"),
        ("x: 2 of (d:char \" \" n) separated by \",\"", "x.d == 'R'; x.n == 8", "R 8,R 8\n"),
        ("x: 2 of (d:char \"\" n)", "x.d == 'R'; x.n == 8", "R8\nR8\n"),
        (
            "x: many of many of int separated by \",\" separated by \";\"",
            "count(x), count(x[_]) == 2; x == 1",
            "1,1;1,1\n",
        ),
        ("x: many of many of {\"se\": 1} separated by \"\"", "count(x), count(x[_]) == 2", "sese\nsese\n"),
        ("x: 2 of (k:{\"turn on\": 1} n \"through\" m)", "x.n, x.m == 0", "turn on 0 through 0\nturn on 0 through 0\n"),
        (
            "x: many of many of word separated by \"\\n\"",
            "count(x), count(x[_]), count(x[_][_]) == 2; x == '#'",
            "##\n##\n\n##\n##\n",
        ),
        (
            "x: many of (many of line) separated by \"---\"",
            "count(x), count(x[_]), count(x[_][_]) == 2; x == 'a'",
            "aa\naa\n---\naa\naa\n",
        ),
        ("x: 2 of (h w art: h of w of char)", "x.h == 2; x.w == 1; x.art == '#'", "2 1\n#\n#\n2 1\n#\n#\n"),
        ("x: 1 of (n ys: (2 * n - 1) of int)", "x.n == 2; x.ys == 0", "2 0 0 0\n"),
        ("h w x: h of w of int y", "h, w, x, y == 2", "2 2\n2 2\n2 2\n2\n"),
        ("w: word; x: (count(w)) of int", "count(w) == 2; w == 'a'; x == 5", "aa\n5 5\n"),
        (
            "x: many of (\"Tile\" n \":\" art: many of many of digit)",
            "count(x), count(x.art), count(x.art[_]), x.n, x.art == 2",
            "Tile 2:\n22\n22\n\nTile 2:\n22\n22\n",
        ),
    ] {
        let source = format!("input {{ {input} }}\nlimits {{ {limits} }}");
        assert_eq!(rules(&source).generate(1, Size::Small).expect(&source), text, "{source}");
    }
    let grid = "board 2 by 2\ninput { grid g: int separated by \",\" }\nlimits { g == 3 }";
    assert_eq!(rules(grid).generate(1, Size::Small).unwrap(), "3,3\n3,3\n");
}

#[test]
fn a_closing_line_is_made_up_from_the_test() {
    for (test, closing) in [("H == 0", "0 0"), ("W < 0", "-1 -1"), ("H == 99", "99 99"), ("H == 0 and W == 9", "0 9")] {
        let source = format!("cases until {test}\ninput {{ H W; K }}\nlimits {{ cases == 2; H, W, K == 1 }}");
        assert_eq!(rules(&source).generate(1, Size::Small).unwrap(), format!("1 1\n1\n1 1\n1\n{closing}\n"));
    }
    let never = rules("cases until N != N\ninput { N }\nlimits { cases == 1; N == 1 }");
    assert!(never.generate(1, Size::Small).unwrap_err().to_string().contains("no numbers that pass"));
}

#[test]
fn a_case_never_looks_like_the_closing_line() {
    let source = "cases until N == 0\ninput { N; xs: N of int }\nlimits { cases in 1..9; N in 0..9; xs in 0..9 }";
    assert_eq!(smallest_with(source, &[" "]), "2\n0 0\n0\n");
}

#[test]
fn nested_lists_shrink() {
    let source = "input { x: [[int]] }\nlimits { count(x), count(x[_]) in 0..9; x in 0..9 }";
    assert_eq!(smallest_with(source, &["7"]), "[[7]]\n");
}

const MAZE: &str = "input { maze: many of many of char }
limits { count(maze) in 1..9; equal count(maze[_]) in 1..9; maze in \".#\"; 1 of 'S' in maze }";

#[test]
fn a_picture_keeps_equal_rows_and_its_counted_values() {
    for seed in 0..30 {
        let input = rules(MAZE).generate(seed, Size::Small).unwrap();
        assert!(input.lines().all(|row| row.len() == input.find('\n').unwrap()), "{input}");
        assert_eq!(input.matches('S').count(), 1, "{input}");
    }
    assert_eq!(smallest_with(MAZE, &["#S"]), "#S\n");
    assert!(refusal(MAZE, "S.\n..\n#\n").contains("line 3: the length of `maze` is 1 here, but 2 in the first"));
    assert!(refusal(MAZE, "S.\n.S\n").contains("line 2: `maze` has `S` 2 times"));
    assert!(refusal(MAZE, "S.\n.x\n").contains("line 2: `maze` is `x`"));
}

#[test]
fn pictures_in_records_lose_rows_and_columns() {
    let source = "input { K; all: K of (h w art: h of w of int) }\nlimits { K, all.h, all.w in 1..6; all.art in 0..9 }";
    assert_eq!(smallest_with(source, &["7"]), "1\n1 1\n7\n");
}

#[test]
fn a_grid_of_tuples_has_a_line_for_each_row_and_is_distinct_throughout() {
    let source = "board 2 by 3\ninput { grid g: (a b) }\nlimits { distinct g.a in 1..6; g.b == 0 }";
    for seed in 0..20 {
        let input = rules(source).generate(seed, Size::Small).unwrap();
        assert_eq!(input.lines().map(|row| row.split(' ').count()).collect::<Vec<_>>(), [6, 6], "{input}");
        let mut numbers: Vec<_> = input.split_whitespace().step_by(2).collect();
        numbers.sort_unstable();
        assert_eq!(numbers.concat(), "123456");
    }
    assert!(refusal(source, "1 0 2 0 3 0\n4 0 2 0 6 0\n").contains("line 2: `g.a` has 2 a second time"));
}

fn draws(source: &str) -> Vec<String> {
    let rules = rules(source);
    (0..25).map(|seed| rules.generate(seed, Size::Level(seed as u8 * 4)).expect(source)).collect()
}

#[test]
fn equal_counts_go_together() {
    let source = "board 4 by 4\ninput { grid map: char }\nlimits { map == '_'; equal 2..4 of \"$.\" in map }";
    let counts: BTreeSet<_> = draws(source).iter().map(|map| ['$', '.'].map(|it| map.matches(it).count())).collect();
    assert_eq!(Vec::from_iter(counts), [[2, 2], [3, 3], [4, 4]]);
    assert!(refusal(source, "$$$_\n..__\n____\n____").contains("`$` 3 times and `.` 2 times"));
    rules("input { equal; xs: 3 of int }\nlimits { equal of 1 in xs; equal - 1 of 2 in xs }")
        .validate(b"2 1 2 1")
        .unwrap();
}

#[test]
fn pieces_keep_their_shapes() {
    let source = "board 3 by 4\ninput { grid map: char }
        limits { map == '.'; 1 of 'A' in map as 1 by 2..3; 0..2 of 'L' in map as [\".#\", \"##\"] }";
    let maps = draws(source);
    for map in &maps {
        let cars = map.matches('A').count();
        assert!((2..=3).contains(&cars) && map.contains(&"A".repeat(cars)), "{map}");
        assert_eq!(map.matches('L').count(), 3 * map.matches("LL").count(), "{map}");
    }
    assert!(maps.iter().any(|map| map.contains("AAA")) && maps.iter().any(|map| map.contains('L')));
    rules(source).validate(b".LAA\nLL.L\n..LL").unwrap();
    assert!(refusal(source, "....\nA...\nA...").contains("line 2: the piece `A` of 2 cells has none of the shapes"));
    assert!(refusal(source, "AA..\n....\n..AA").contains("`A` 2 times"));
    assert!(refusal(source, "AA..\n.L.L\nLLLL").contains("the piece `L` of 6 cells"));
}

#[test]
fn a_limit_can_use_the_sides_of_the_board() {
    let source =
        "board\ninput { grid tile: int }\nlimits { rows in 2..4; cols == rows + 1; distinct tile in 1..rows * cols }";
    for input in draws(source) {
        let (rows, tiles) = (input.lines().count(), input.split_whitespace().map(|tile| tile.parse().unwrap()));
        assert_eq!(tiles.collect::<BTreeSet<usize>>(), (1..=rows * (rows + 1)).collect());
    }
    let floor = "board\ninput { grid g: char }\nlimits { g == '.'; g[cell(rows - 1, 0..cols - 1)] == '#' }";
    assert!(refusal(floor, "..\n..\n#.").contains("row 2, column 1 is `.`"));
}

#[test]
fn a_crowd_that_may_not_overlap_is_built_up() {
    let source = "board 6 by 6\nmover tile { shape: rect(1, 2) }\ninput { N; N of tile(row col) }
        limits { N == 14; tile.col in 0..4; require distinct(m in tile, c in m.cells: c) }";
    let input = rules(source).generate(0, Size::Small).unwrap();
    let halves = input.lines().skip(1).map(str::as_bytes).flat_map(|at| [(at[0], at[2]), (at[0], at[2] + 1)]);
    assert_eq!(halves.collect::<BTreeSet<_>>().len(), 28);
}

#[test]
fn the_greatest_size_is_not_lost_to_a_limit_that_a_draw_often_breaks() {
    let first_number = |input: &str| input.split_whitespace().next().unwrap().parse::<usize>().unwrap();
    let lines = rules("input { w: many of line }\nlimits { count(w) in 1..100; count(w[_]) in 1..50; w in \"ab \" }");
    let robots = rules(
        "board 30 by 30\nmover robot\ninput { M; grid map: char; M of robot(row col) }\n\
         limits { M in 1..500; distinct robot.pos; map in \".#\"; map[border] == '#'; map[robot.pos] == '.' }",
    );
    let ordered = rules("input { N M }\nlimits { N, M in 1..100000; require M < N }");
    for seed in 0..4 {
        assert_eq!(lines.generate(seed, Size::Max).unwrap().lines().count(), 100);
        assert_eq!(first_number(&robots.generate(seed, Size::Max).unwrap()), 500);
        assert!(first_number(&ordered.generate(seed, Size::Max).unwrap()) > 99_000);
    }
}

#[test]
fn an_area_is_where_the_rules_take_it_to_be() {
    let cylinder = "board 3 by 3 wrap cols\ninput { grid map: char }\n\
                    limits { map == '.'; map[border] == '#'; map[cell(1, 3)] == 'a' }";
    assert_eq!(rules(cylinder).generate(0, Size::Max).unwrap(), "###\na..\n###\n");
    let beyond = "board 2 by 2\ninput { grid map: char }\nlimits { map == '.'; map[cell(rows, 0..1)] == '#' }";
    assert!(refusal(beyond, "..\n..\n").contains("outside the grid"));
}

#[test]
fn cells_increase_row_by_row_however_they_are_written() {
    let source = "board 3 by 3\nmover r\ninput { 2 of r(col row) }\nlimits { increasing r.pos }";
    rules(source).validate(b"1 0\n0 1\n".as_slice()).unwrap();
    assert!(refusal(source, "0 1\n1 0\n").contains("must increase"));
}

#[test]
fn a_shape_must_fit_where_the_input_puts_it() {
    let source = "board 1 by 3\nmover car { shape: rect(1, 2) }\ninput { car(row col) }\nlimits { car.col in 0..2 }";
    assert!(refusal(source, "0 2\n").contains("no car can stand"));
    assert!((0..6).all(|seed| rules(source).generate(seed, Size::Small).unwrap() != "0 2\n"));
}

#[test]
fn a_requirement_starts_the_game_where_the_solver_does() {
    let source = "input { N }\nvar x = 0\ngame G { action a { x += 1 }; win: x >= N }\n\
                  print \"moves:\"\nx = 3\nprint fewest(G)\nlimits { N in 4..20; require fewest(G) == 6 }";
    rules(source).validate(b"9\n".as_slice()).unwrap();
    assert!(refusal(source, "6\n").contains("does not hold"));
}
