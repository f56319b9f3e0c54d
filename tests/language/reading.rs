//! The reader on small inputs: what each form takes, and how it words what it refuses.

use gridrules::{Backend, ErrorKind, Options, Rules};
use miette::Diagnostic;

/// Rules that print the `x` which they read.
struct Reads(Rules);

/// `items` are the lines of the `input` block, and `head` comes before it.
fn reading(head: &str, items: &str, print: &str) -> Reads {
    Reads(Rules::compile("a.rules", format!("{head}\ninput {{\n{items}\n}}\n{print}")).unwrap())
}

fn items(items: &str) -> Reads {
    reading(if items.contains("grid") { "board from 1" } else { "" }, items, "print x")
}

fn sized(item: &str) -> Reads {
    reading("board R by C from 1", &format!("R C\n{item}"), "print x")
}

impl Reads {
    fn run(&self, input: &str) -> Result<String, gridrules::Error> {
        let (mut options, mut output) = (Options::default(), Vec::new());
        (options.backend, options.memory) = (Backend::Portable, Some(1 << 20));
        self.0.run(input.as_bytes(), &mut output, &options).map(|()| String::from_utf8(output).unwrap())
    }

    /// The lines of `output` are joined by `|`.
    #[track_caller]
    fn gives(&self, input: &str, output: &str) -> &Self {
        assert_eq!(self.run(input).unwrap().lines().collect::<Vec<_>>().join("|"), output, "{input:?}");
        self
    }

    #[track_caller]
    fn refuses(&self, input: &str, part: &str) -> &Self {
        let error = self.run(input).unwrap_err();
        let message = format!("{error} / {}", error.help().map(|help| help.to_string()).unwrap_or_default());
        assert!(message.contains(part), "{message}");
        self
    }
}

#[test]
fn a_number_is_whole_and_fits() {
    let ints = items("x: many of int");
    ints.gives("-9223372036854775808\t+7 007\r\n9223372036854775807", "-9223372036854775808 7 7 9223372036854775807");
    for token in ["12abc", "1.5", "-", "1,000", "1e5", "1-2", "9223372036854775808", "99999999999999999999999"] {
        ints.refuses(&format!("1\n{token}"), "input line 2: expected a number");
        ints.refuses(&format!("1\n{token}"), &format!("for `x`, but found `{token}`"));
    }
}

#[test]
fn quoted_input_is_safe_and_short() {
    items("x").refuses("\x1b[2J", "found `\\u{1b}[2J`").refuses(&"a".repeat(500), &format!("`{}…`", "a".repeat(32)));
}

#[test]
fn missing_and_left_over_input_are_errors() {
    items("N\nx: (N * 2) of int")
        .gives("\n\n1 5\n\n6\n\n", "5 6")
        .refuses("", "input line 1: expected a number for `N`, but the input is empty")
        .refuses("1\n5\n\n\n", "input line 2: expected a number for `x`, but the input ends")
        .refuses("1\n5 6\n7", "input line 3: expected the end of the input, but found `7`")
        .refuses("-1", "cannot have -2 elements");
}

#[test]
fn cases_are_counted_or_run_to_the_end() {
    reading("cases T", "x: many of int", "print x")
        .gives("2\n1 2\n\n3", "1 2|3")
        .gives("0", "")
        .refuses("3\n1 2\n\n3", "input line 4, case 3: the input ends before this case")
        .refuses("-1", "the number of cases cannot be -1");
    reading("cases many", "a\nx", "print x")
        .gives("1 2\n3 4\n\n5 6\n", "2|4|6")
        .refuses("1 2\n3", "input line 2, case 2: expected a number");
}

#[test]
fn many_ends_by_its_depth() {
    reading("", "x: many of char", "print text(x)").gives("<>\n^ v\n", "<>^v");
    items("a: many of int\nx: many of int").gives("1\n2\n \n3", "3");
    reading("", "a\nx: many of int", "print count(x)").gives("1\n", "0");
    items("x: many of many of int").gives("1 2\n3\n", "1 2|3");
    reading("", "x: many of many of many of int", "for block in x { print list(row in block: count(row)) }")
        .gives("1 2\n3\n\n4", "2 1|1");
    reading("", "x: many of (a b: many of int)", "print list(it in x: count(it.b))").gives("1\n2 3", "0 1");
    items("\"[\" x: many of int \"]\"").gives("[1 2]", "1 2");
    items("x: 2 of many of int").refuses("1 2\n", "the input ends");
    items("x: many of 0 of int").refuses("1", "expected the end of the input");
}

#[test]
fn literals_and_characters_may_touch_their_neighbours() {
    items("x:(\"p=\" a \",\" b \"v=\" c)")
        .gives("p=0,4 v=-3", "0 4 -3")
        .refuses("p=0,4 w=-3", "expected `v=`, but found `w=-3`");
    reading("", "a:word \"to\" b:word \":\" x", "print a, b, x").gives("Boston to Oslo: 5", "Boston Oslo 5");
    items("x: many of (int char)").gives("10R5 L", "10 R|5 L").refuses("1.5R", "found `1.5R`");
}

#[test]
fn a_line_is_the_next_one_or_the_rest_of_this_one() {
    items("a\nx: line")
        .gives("3 \n\n a b  \n", " a b")
        .refuses("3 4\nab", "input line 1: expected the end of the line before `x`");
    items("a x: line").gives("3  a b", "a b");
}

#[test]
fn codes_give_their_value() {
    items("x: many of {\"up\": 5, \"upper\": 6}")
        .gives("upper up", "6 5")
        .refuses("upward", "expected one of the codes `up` `upper` for `x`, but found `upward`");
    items("x: {1: 0, 2: 0}").refuses("\n5", "input line 2: expected one of the codes `1` `2`");
}

#[test]
fn grids_are_read_however_they_are_spaced() {
    sized("grid x: char").gives("2 2\nab\ncé", "ab|cé").gives("2 2\n\n a b \n\nc\té\n", "ab|cé");
    items("grid x: line").gives("\n #\n#\n", " #|# ");
    sized("grid x: int").gives("1 2 300\n-4", "300 -4");
    reading("board", "grid x: digit\nN", "print rows, cols, sum(x), N").gives("123\n4 5 6\n\n7", "2 3 21 7");
}

#[test]
fn a_line_of_spaces_is_a_row_of_a_sized_grid() {
    sized("grid x: line")
        .gives("3 1\n \nx\n   ", " |x| ")
        .gives("3 1\nx\n\ny\n \n", "x| |y")
        .refuses("3 1\n \n \nxy\n", "input line 4: this row of `x` has 2 cells")
        .refuses("2 1\n\nx\n\n", "input line 2: either this empty line or line 4 is a row of `x`");
    reading("cases many\nboard 1 by 1", "grid x: line", "print x").gives(" \n \nx\n \n", " | |x| ");
}

#[test]
fn a_line_of_spaces_is_a_row_of_an_unsized_grid_if_it_is_as_wide() {
    let lines = reading("board", "grid x: line", "print rows, cols");
    for text in ["   \n x \n...\n", "...\n   \n x", "x  \n   \n   ", "\nabc \nd\ne\n\n \n"] {
        lines.gives(text, "3 3");
    }
    lines
        .refuses("abc\n   \n \nabc", "input line 3: this line has only 1 space, so it may be a row of `x` or")
        .refuses("  \nabc", "input line 1: this line has only 2 spaces")
        .refuses("abc\n ", "for a row, make it 3 wide or give `board` a size")
        .refuses("  \n", "for a row, give `board` a size");
    // The line that ends one item is no part of the next.
    items("a: many of int\ngrid x: line").gives("1\n \nx", "x");
    items("grid a: char\ngrid x: line").gives("a\n \nx", "x");
}

#[test]
fn a_line_never_takes_the_place_of_one_with_nothing_on_it() {
    items("x: 3 of line").gives("  \n\nab\n \n", "|ab|");
    reading("", "x: many of (a b:line)", "print list(it in x: count(it.b))").gives("1\n2 ab\n3", "0 2 0");
    items("x: many of line").refuses(" \na", "input line 1: this line has only 1 space, so it may be an element");
    items("a: many of line\nx: many of line").refuses("a\n \nb", "input line 2: this line has only 1 space");
}

#[test]
fn numbers_may_flow_unless_the_grid_has_a_line_for_each_row() {
    let ints = sized("grid x: int");
    ints.refuses("3 2\n1 2\n3\n4 5 6\n", "input line 3: this line is ragged: a row of `x` has 2, but it has 1 value");
    ints.refuses("2 2\n1 2 3\n4", "input line 2: this line is ragged");
    for text in ["2 2\n1 2\n3 4", "2 2\n1 2 3 4", "2 2\n1\n2\n3\n4", "2 2 1 2 3\n4"] {
        ints.gives(text, "1 2|3 4");
    }
}

#[test]
fn a_ragged_row_is_named() {
    sized("grid x: char").refuses("2 2\na\n\nbcd", "input line 2: this row of `x` has 1 cell, but the board's rows");
    sized("grid x: line").refuses("2 2\na\nbcd\n", "input line 3: this row of `x` has 3 cells");
    items("grid x: int").refuses("1 2\n3 4 5\n6\n", "input line 2: this row of `x` has 3 cells, but its first row");
    sized("grid x: int")
        .refuses("2 3\n1 2\n3 4 5\n", "line 2 looks ragged: a row of `x` has 3, but it has 2 values")
        .refuses("2 2\n1 2 3\n4 5\n", "line 2 looks ragged");
}

#[test]
fn cells_are_on_the_board_even_if_its_size_comes_later() {
    sized("x: many of cell").refuses("2 3\n1 3\n3 1\n", "input line 3: row 3 is off the board, whose rows are 1..2");
    items("x: cell\ngrid g: char").refuses("1 3\nab\ncd", "input line 1: column 3 is off the board");
    sized("x").refuses("0 3 1", "the board is 0 by 3");
}

#[test]
fn only_what_arrives_takes_memory() {
    let kind = |reads: &Reads, text: &str| reads.run(text).unwrap_err().kind();
    let grid = sized("grid x: int");
    assert_eq!(kind(&grid, "1000000000 1000000000\n1"), ErrorKind::Memory);
    grid.refuses("16384 16384\n1", "268435456 cells, which counts a frame");
    assert_eq!(kind(&grid, "1 80000000\n1"), ErrorKind::Input);
    assert_eq!(kind(&items("N\nx: N of int"), "1000000000\n1"), ErrorKind::Input);
    items("x: word").refuses(&"a".repeat(2 << 20), "`x` does not fit in the memory limit");
}
