//! The reader on small inputs, and its bulk paths against its one-at-a-time paths on random ones.

use super::*;
use crate::diagnostic::Span;
use crate::error::ErrorKind;

fn item(form: Form) -> Item {
    Item { name: "x".into(), span: Span::default(), starts_line: false, form }
}

fn record<const N: usize>(forms: [Form; N]) -> Form {
    Form::Record(forms.map(item).into())
}

fn many(form: Form) -> Form {
    Form::Repeat(Count::Many, Box::new(form))
}

fn times(count: Count, form: Form) -> Form {
    Form::Repeat(count, Box::new(form))
}

fn grid(form: Form) -> Form {
    Form::Grid(Box::new(form))
}

fn skip(literal: &str) -> Form {
    Form::Skip(literal.into())
}

/// Each form on a line of its own. With a grid among them, the board has that grid's size.
fn plan(forms: impl IntoIterator<Item = Form>) -> Plan {
    let items: Vec<_> = forms.into_iter().map(|form| Item { starts_line: true, ..item(form) }).collect();
    let has_grid = items.iter().any(|item| matches!(item.form, Form::Grid(_)));
    Plan {
        cases: Cases::One,
        board: if has_grid { BoardSize::OfFirstGrid } else { BoardSize::Absent },
        origin: 1,
        items,
    }
}

/// Rows and columns, then the form.
fn sized(form: Form) -> Plan {
    let board = BoardSize::Stated(Count::Item(0), Count::Item(1), Span::default());
    Plan { board, ..plan([Form::Int, Form::Int, form]) }
}

fn cases(mut reader: Reader<'_>) -> Result<Vec<Case>, (ErrorKind, String)> {
    let mut formula = |_, scalars: &[i64]| Ok(scalars[0] * 2);
    std::iter::from_fn(|| reader.next_case(&mut formula).transpose())
        .collect::<Result<_, _>>()
        .map_err(|(kind, fault)| (kind, [fault.message, fault.help.unwrap_or_default()].join(" / ")))
}

fn read(plan: &Plan, text: &str) -> Result<Vec<Case>, (ErrorKind, String)> {
    cases(Reader::new(plan, &mut text.as_bytes(), 1 << 20))
}

/// The columns of the last item of the last case.
fn last(plan: &Plan, text: &str) -> Vec<Vec<i64>> {
    let columns = read(plan, text).unwrap().pop().unwrap().items.pop().unwrap();
    columns.iter().map(|column| (0..column.values.len()).filter_map(|at| column.values.get(at)).collect()).collect()
}

#[track_caller]
fn refuses(plan: &Plan, text: &str, wanted: &str) {
    let (_, message) = read(plan, text).unwrap_err();
    assert!(message.contains(wanted), "{message}");
}

fn codes(text: &str) -> Vec<i64> {
    text.chars().map(|character| if character == '_' { 0 } else { character as i64 }).collect()
}

#[test]
fn a_number_is_whole_and_fits() {
    let ints = plan([many(Form::Int)]);
    let text = "-9223372036854775808\t+7 007\r\n9223372036854775807";
    assert_eq!(last(&ints, text), [vec![4], vec![i64::MIN, 7, 7, i64::MAX]]);
    for token in ["12abc", "1.5", "-", "1,000", "1e5", "1-2", "9223372036854775808", "99999999999999999999999"] {
        refuses(&ints, &format!("1\n{token}"), "input line 2: expected a number");
        refuses(&ints, &format!("1\n{token}"), &format!("for `x`, but found `{token}`"));
    }
}

#[test]
fn quoted_input_is_safe_and_short() {
    refuses(&plan([Form::Int]), "\x1b[2J", "found `\\u{1b}[2J`");
    refuses(&plan([Form::Int]), &"a".repeat(500), &format!("found `{}…`", "a".repeat(32)));
}

#[test]
fn missing_and_left_over_input_are_errors() {
    let list = plan([Form::Int, times(Count::Formula(0, vec![0]), Form::Int)]);
    assert_eq!(last(&list, "\n\n1 5\n\n6\n\n"), [vec![2], vec![5, 6]]);
    refuses(&list, "", "input line 1: expected a number for `x`, but the input is empty");
    refuses(&list, "1\n5\n\n\n", "input line 2: expected a number for `x`, but the input ends");
    refuses(&list, "1\n5 6\n7", "input line 3: expected the end of the input, but found `7`");
    refuses(&list, "-1", "cannot have -2 elements");
}

#[test]
fn cases_are_counted_or_run_to_the_end() {
    let counted = Plan { cases: Cases::Counted("T".into(), Span::default()), ..plan([many(Form::Int)]) };
    assert_eq!(read(&counted, "2\n1 2\n\n3").unwrap().len(), 2);
    assert_eq!(read(&counted, "0").unwrap().len(), 0);
    refuses(&counted, "3\n1 2\n\n3", "input line 4, case 3: the input ends before this case");
    refuses(&counted, "-1", "the number of cases cannot be -1");
    let open = Plan { cases: Cases::Many, ..plan([Form::Int, Form::Int]) };
    assert_eq!(read(&open, "1 2\n3 4\n\n5 6\n").unwrap().len(), 3);
    refuses(&open, "1 2\n3", "input line 2, case 2: expected a number");
}

#[test]
fn many_ends_by_its_depth() {
    assert_eq!(last(&plan([many(Form::Char)]), "<>\n^ v\n"), [vec![4], codes("<>^v")]);
    assert_eq!(last(&plan([many(Form::Int), many(Form::Int)]), "1\n2\n \n3"), [[1], [3]]);
    assert_eq!(last(&plan([Form::Int, many(Form::Int)]), "1\n"), [vec![0], vec![]]);
    assert_eq!(last(&plan([many(many(Form::Int))]), "1 2\n3\n"), [vec![2], vec![2, 1], vec![1, 2, 3]]);
    assert_eq!(last(&plan([many(many(many(Form::Int)))]), "1 2\n3\n\n4")[..3], [vec![2], vec![2, 1], vec![2, 1, 1]]);
    assert_eq!(last(&plan([many(record([Form::Int, many(Form::Int)]))]), "1\n2 3")[2], [0, 1]);
    assert_eq!(last(&plan([record([skip("["), many(Form::Int), skip("]")])]), "[1 2]"), [vec![2], vec![1, 2]]);
    refuses(&plan([times(Count::Fixed(2), many(Form::Int))]), "1 2\n", "the input ends");
    refuses(&plan([many(times(Count::Fixed(0), Form::Int))]), "1", "expected the end of the input");
}

#[test]
fn literals_and_characters_may_touch_their_neighbours() {
    let robot = plan([record([skip("p="), Form::Int, skip(","), Form::Int, skip("v="), Form::Int])]);
    assert_eq!(last(&robot, "p=0,4 v=-3"), [[0], [4], [-3]]);
    refuses(&robot, "p=0,4 w=-3", "expected `v=`, but found `w=-3`");
    let route = plan([record([Form::Word, skip("to"), Form::Word, skip(":"), Form::Int])]);
    assert_eq!(last(&route, "Boston to Oslo: 5"), [vec![6], codes("Boston"), vec![4], codes("Oslo"), vec![5]]);
    let turns = plan([many(record([Form::Int, Form::Char]))]);
    assert_eq!(last(&turns, "10R5 L"), [vec![2], vec![10, 5], codes("RL")]);
    refuses(&turns, "1.5R", "found `1.5R`");
}

#[test]
fn a_line_is_the_next_one_or_the_rest_of_this_one() {
    assert_eq!(last(&plan([Form::Int, Form::Line]), "3 \n\n a b  \n"), [vec![4], codes(" a b")]);
    assert_eq!(last(&plan([record([Form::Int, Form::Line])]), "3  a b")[2], codes("a b"));
    refuses(&plan([Form::Int, Form::Line]), "3 4\nab", "input line 1: expected the end of the line before `x`");
}

#[test]
fn codes_give_their_index() {
    let words = Form::Code(vec![Key::Word("up".into()), Key::Word("upper".into())]);
    assert_eq!(last(&plan([many(words.clone())]), "upper up")[1], [1, 0]);
    refuses(&plan([words]), "upward", "expected one of the codes `up` `upper` for `x`, but found `upward`");
    refuses(
        &plan([Form::Code(vec![Key::Int(1), Key::Int(2)])]),
        "\n5",
        "input line 2: expected one of the codes `1` `2`",
    );
}

#[test]
fn grids_get_a_frame() {
    for text in ["2 2\nab\ncé", "2 2\n\n a b \n\nc\té\n"] {
        assert_eq!(last(&sized(grid(Form::Char)), text), [codes("_____ab__cé_____")]);
    }
    assert_eq!(last(&plan([grid(Form::Line)]), "\n #\n#\n"), [codes("_____ #__# _____")]);
    assert_eq!(last(&sized(grid(Form::Int)), "1 2 300\n-4"), [[0, 0, 0, 0, 0, 300, -4, 0, 0, 0, 0, 0]]);
    let case = read(&plan([grid(Form::Digit), Form::Int]), "123\n4 5 6\n\n7").unwrap().remove(0);
    assert_eq!((case.rows, case.cols, case.items[0][0].range), (2, 3, Some((1, 6))));
}

#[test]
fn a_line_of_spaces_is_a_row_of_a_sized_grid() {
    let lines = sized(grid(Form::Line));
    assert_eq!(last(&lines, "3 1\n \nx\n   "), [codes("____ __x__ ____")]);
    assert_eq!(last(&lines, "3 1\nx\n\ny\n \n"), [codes("____x__ __y____")]);
    refuses(&lines, "3 1\n \n \nxy\n", "input line 4: this row of `x` has 2 cells");
    refuses(&lines, "2 1\n\nx\n\n", "input line 2: either this empty line or line 4 is a row of `x`");
    let board = BoardSize::Stated(Count::Fixed(1), Count::Fixed(1), Span::default());
    assert_eq!(read(&Plan { cases: Cases::Many, board, ..plan([grid(Form::Line)]) }, " \n \nx\n \n").unwrap().len(), 4);
}

#[test]
fn a_line_of_spaces_is_a_row_of_an_unsized_grid_if_it_is_as_wide() {
    let lines = plan([grid(Form::Line)]);
    let size = |text| read(&lines, text).map(|cases| (cases[0].rows, cases[0].cols)).unwrap();
    for text in ["   \n x \n...\n", "...\n   \n x", "x  \n   \n   ", "\nabc \nd\ne\n\n \n"] {
        assert_eq!(size(text), (3, 3), "{text:?}");
    }
    refuses(&lines, "abc\n   \n \nabc", "input line 3: this line has only 1 space, so it may be a row of `x` or");
    refuses(&lines, "  \nabc", "input line 1: this line has only 2 spaces");
    refuses(&lines, "abc\n ", "for a row, make it 3 wide or give `board` a size");
    refuses(&lines, "  \n", "for a row, give `board` a size");
    // The line that ends one item is no part of the next.
    assert_eq!(last(&plan([many(Form::Int), grid(Form::Line)]), "1\n \nx"), [codes("____x____")]);
    assert_eq!(last(&plan([grid(Form::Char), grid(Form::Line)]), "a\n \nx"), [codes("____x____")]);
}

#[test]
fn a_line_never_takes_the_place_of_one_with_nothing_on_it() {
    assert_eq!(last(&plan([times(Count::Fixed(3), Form::Line)]), "  \n\nab\n \n")[1], [0, 2, 0]);
    assert_eq!(last(&plan([many(record([Form::Int, Form::Line]))]), "1\n2 ab\n3")[2], [0, 2, 0]);
    refuses(&plan([many(Form::Line)]), " \na", "input line 1: this line has only 1 space, so it may be an element");
    refuses(&plan([many(Form::Line), many(Form::Line)]), "a\n \nb", "input line 2: this line has only 1 space");
}

#[test]
fn numbers_may_flow_unless_the_grid_has_a_line_for_each_row() {
    let ints = sized(grid(Form::Int));
    refuses(&ints, "3 2\n1 2\n3\n4 5 6\n", "input line 3: this line is ragged: a row of `x` has 2, but it has 1 value");
    refuses(&ints, "2 2\n1 2 3\n4", "input line 2: this line is ragged");
    for text in ["2 2\n1 2 3 4", "2 2\n1\n2\n3\n4", "2 2 1 2 3\n4"] {
        assert_eq!(last(&ints, text), last(&ints, "2 2\n1 2\n3 4"));
    }
}

#[test]
fn a_ragged_row_is_named() {
    refuses(
        &sized(grid(Form::Char)),
        "2 2\na\n\nbcd",
        "input line 2: this row of `x` has 1 cell, but the board's rows",
    );
    refuses(&sized(grid(Form::Line)), "2 2\na\nbcd\n", "input line 3: this row of `x` has 3 cells");
    refuses(
        &plan([grid(Form::Int)]),
        "1 2\n3 4 5\n6\n",
        "input line 2: this row of `x` has 3 cells, but its first row",
    );
    refuses(
        &sized(grid(Form::Int)),
        "2 3\n1 2\n3 4 5\n",
        "line 2 looks ragged: a row of `x` has 3, but it has 2 values",
    );
    refuses(&sized(grid(Form::Int)), "2 2\n1 2 3\n4 5\n", "line 2 looks ragged");
}

#[test]
fn cells_are_on_the_board_even_if_its_size_comes_later() {
    refuses(&sized(many(Form::Cell)), "2 3\n1 3\n3 1\n", "input line 3: row 3 is off the board, whose rows are 1..2");
    refuses(&plan([Form::Cell, grid(Form::Char)]), "1 3\nab\ncd", "input line 1: column 3 is off the board");
    refuses(&sized(Form::Int), "0 3 1", "the board is 0 by 3");
}

#[test]
fn only_what_arrives_takes_memory() {
    let kind = |plan: &Plan, text: &str| read(plan, text).unwrap_err().0;
    assert_eq!(kind(&sized(grid(Form::Int)), "1000000000 1000000000\n1"), ErrorKind::Memory);
    refuses(&sized(grid(Form::Int)), "16384 16384\n1", "268435456 cells, which counts a frame");
    assert_eq!(kind(&sized(grid(Form::Int)), "1 80000000\n1"), ErrorKind::Input);
    assert_eq!(kind(&plan([Form::Int, times(Count::Item(0), Form::Int)]), "1000000000\n1"), ErrorKind::Input);
    assert_eq!(kind(&plan([Form::Word]), &"a".repeat(2 << 20)), ErrorKind::Memory);
}

struct Dice(rand_chacha::ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        rand_chacha::rand_core::Rng::next_u32(&mut self.0) as usize % bound
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}

/// Gives a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = self.1.min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

#[test]
fn bulk_reading_agrees_with_reading_singly() {
    let mut dice = Dice(rand_chacha::rand_core::SeedableRng::seed_from_u64(1));
    let numbers =
        ["0", "-5", "17", "300", "-70000", "12345678", "1000000000", "-1234567890123456", "123456789012345678"];
    let noise = ["\n", "\n\n", " \n \n", "  ", "\t", "\r\n", "-", "x", "é", ".", "9", "\x1b", "\u{a0}", "+", ":", "/"];
    let robots = ["p=0,-4 12345678", "p= 123456789012 , 5 -1234567890123456"];
    let short_robots = ["p=0,-4 v", "p=-1234567,15 v", "p=300,9999999 v"];
    let squares: [&[&str]; 2] = [&["1 2 3 4", "0 9\n9 0"], &["1 -20 300 4", "5 6 7 123456789", "1 2 3 4"]];
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..5000 {
        let (rows, cols) = (3 + dice.below(4), 3 + dice.below(70));
        let (form, tokens, space): (_, &[&str], _) = match dice.below(14) {
            0 => (Form::Int, &numbers, " "),
            1 => (Form::Int, &["0", "9"], " "),
            2 => (Form::Digit, &["0", "4", "9"], dice.pick(&["", " "])),
            3 => (Form::Char, &["#", ".", "~"], dice.pick(&["", " "])),
            4 => (Form::Code(vec![Key::Char('<'), Key::Char('>')]), &["<", ">"], dice.pick(&["", " "])),
            5 => (Form::Code(vec![Key::Int(4), Key::Int(-200)]), &["4", "-200"], " "),
            6 => (record([skip("p="), Form::Int, skip(","), Form::Int, Form::Int]), &robots, " "),
            7 => (Form::Int, &numbers[..5], dice.pick(&[" ", "\n", "  "])),
            8 => (Form::Int, &["9999999", "-1234567", "0000001", "-0", "7", "7", "7", "7", "7", "87654321"], " "),
            9 => (Form::Code(vec![Key::Int(4), Key::Int(1)]), &["4", "1"], dice.pick(&[" ", "\n"])),
            10 => (
                record([skip("p="), Form::Int, skip(","), Form::Int, skip("v")]),
                &short_robots,
                dice.pick(&[" ", "\n"]),
            ),
            11 => (record([Form::Int, skip("-"), Form::Int]), &["1-3", "-20--7"], " "),
            12 => (times(Count::Fixed(2), times(Count::Fixed(2), Form::Int)), dice.pick(&squares), " "),
            _ => (record([Form::Cell, Form::Int]), &["1 1 -8", "3 2 70000"], " "),
        };
        let shapes = [
            many(form.clone()),
            many(many(form.clone())),
            times(Count::Fixed((rows * cols) as i64), form.clone()),
            many(dice.pick(&[Form::Word, Form::Line])),
            grid(if matches!(form, Form::Record(_) | Form::Repeat(..)) { Form::Line } else { form }),
        ];
        let mut plan = sized(dice.pick(&shapes));
        if matches!(plan.items[2].form, Form::Grid(_)) && dice.below(2) == 0 {
            plan.board = BoardSize::OfFirstGrid;
        }
        let mut text = format!("{rows} {cols}\n");
        for _ in 0..rows {
            text += &((0..cols).map(|_| dice.pick(tokens)).collect::<Vec<_>>().join(space) + "\n");
        }
        for _ in 0..dice.below(3) {
            text.insert_str(text.floor_char_boundary(dice.below(text.len())), dice.pick(&noise));
        }
        let whole = read(&plan, &text);
        let trickled = cases(Reader::new(&plan, &mut Trickle(text.as_bytes(), 1 + dice.below(200)), 1 << 20));
        let singly = cases(Reader::new(&plan, &mut text.as_bytes(), 1 << 20).keeping_lines());
        assert_eq!(format!("{whole:?}"), format!("{singly:?}"), "{plan:?} on {text:?}");
        assert_eq!(format!("{trickled:?}"), format!("{singly:?}"), "{plan:?} on {text:?}");
        *(if whole.is_ok() { &mut accepted } else { &mut refused }) += 1;
    }
    assert!(accepted > 1000 && refused > 500, "{accepted} accepted, {refused} refused");
}
