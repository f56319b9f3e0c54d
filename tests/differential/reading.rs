//! The reader's bulk paths against its one-at-a-time paths, on random inputs.

use std::io::Read;

use gridrules::internals::read_cases;
use gridrules::{Backend, ErrorKind, Options, Rules};
use miette::Diagnostic;

use crate::dice::Dice;

fn cases(rules: &Rules, mut input: impl Read, is_singly: bool) -> Result<String, (ErrorKind, String, Option<String>)> {
    read_cases(rules, &mut input, is_singly)
        .map_err(|error| (error.kind(), error.to_string(), error.help().map(|help| help.to_string())))
}

/// Gives a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = self.1.min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

#[test]
fn bulk_reading_agrees_with_reading_singly() {
    let mut dice = Dice::new(1);
    let numbers =
        ["0", "-5", "17", "300", "-70000", "12345678", "1000000000", "-1234567890123456", "123456789012345678"];
    let noise = ["\n", "\n\n", " \n \n", "  ", "\t", "\r\n", "-", "x", "é", ".", "9", "\x1b", "\u{a0}", "+", ":", "/"];
    let robots = ["p=0,-4 12345678", "p= 123456789012 , 5 -1234567890123456"];
    let short_robots = ["p=0,-4 v", "p=-1234567,15 v", "p=300,9999999 v"];
    let squares: [&[&str]; 2] = [&["1 2 3 4", "0 9\n9 0"], &["1 -20 300 4", "5 6 7 123456789", "1 2 3 4"]];
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..10_000 {
        let (rows, cols) = (3 + dice.below(4), 3 + dice.below(70));
        let (form, tokens, space): (_, &[&str], _) = match dice.below(34) {
            0 => ("int", &numbers, " "),
            1 => ("int", &["0", "9"], " "),
            2 => ("digit", &["0", "4", "9"], dice.pick(&["", " "])),
            3 => ("char", &["#", ".", "~"], dice.pick(&["", " "])),
            4 => ("{'<': 0, '>': 1}", &["<", ">"], dice.pick(&["", " "])),
            5 => ("{4: 0, -200: 1}", &["4", "-200"], " "),
            6 => (r#"("p=" a "," b c)"#, &robots, " "),
            7 => ("int", &numbers[..5], dice.pick(&[" ", "\n", "  "])),
            8 => ("int", &["9999999", "-1234567", "0000001", "-0", "7", "7", "7", "7", "7", "87654321"], " "),
            9 => ("{4: 0, 1: 1}", &["4", "1"], dice.pick(&[" ", "\n"])),
            10 => (r#"("p=" a "," b "v")"#, &short_robots, dice.pick(&[" ", "\n"])),
            11 => (r#"(a "-" b)"#, &["1-3", "-20--7"], " "),
            12 => ("2 of 2 of int", dice.pick(&squares), " "),
            13 => (r#"2 of int separated by ",""#, &["1,2", "-30 , 400000"], " "),
            14 => ("[int]", &["[]", "[1]", "[1,-20, 3]"], dice.pick(&["", " "])),
            15 => (r#"[("(" a "," b ")")]"#, &["[(1,2)]", "[(1,2),(-3,44)]"], " "),
            16 => (r#"2 of (3 of digit) separated by "|""#, &["123|456", "1 2 3 | 000"], " "),
            17 => (
                r#"{"s": 0, "se": 1, "e": 2, "go on": 3}"#,
                &["s", "se", "e", "go on", "go  on"],
                dice.pick(&["", " "]),
            ),
            18 => (r#"2 of word separated by "->""#, &["a->b", "long-word -> é"], " "),
            19 => ("(a:char b)", &["F44", "N -3", "R123456789012345678", "-1234567890123456789", "7 +1"], "\n"),
            20 => ("(a b:char)", &["3L", "-40 R", "0é", "8#"], dice.pick(&["", " "])),
            21 => ("(a:{'U': 0, 'D': 1} b:digit c:cell)", &["U 3 1 1", "D0 3 2", "D 9\t2 3"], " "),
            22 => (r#"(a:word b "(#" c:word ")")"#, &["up 5 (#70c710)", "a(b -2 (#x)", "é 0(# y )"], " "),
            23 => (
                r#"{"n": 0, "ne": 1, "northeastbyeastw": 2}"#,
                &["n", "ne", "northeastbyeastw"],
                dice.pick(&["", " ", "\n"]),
            ),
            24 => (r#"(a:{"n": 0, "ne": 1, "forward": 2} b)"#, &["n 1", "ne -2", "forward 30", "n 4", "ne5"], " "),
            25 => (r#"many of {"n": 0, "ne": 1, "s": 2} separated by ",""#, &["n", "ne", "s"], dice.pick(&[",", ", "])),
            26 => (r#"many of word separated by "->""#, &["a", "long", "long-word", "b>"], dice.pick(&["->", " -> "])),
            27 => (r#"many of (a "," b) separated by "- >""#, &["1,2", "-30, 4"], dice.pick(&["->", " - > "])),
            28 => ("[char]", &["[a,b,c,d,e,f,g]", "[a,b,c,d,e,]", "[1, 2, 3, 4, 5, ,, 7]"], " "),
            29 => (r#"("-" a:word)"#, &["-a", "- well-known", "-b", "- c"], dice.pick(&["", " ", "\n"])),
            30 => (r#"(c:many of (a:char b) "end")"#, &["a1 b2 c3 d4 f5 g6 end", "a1 b2 c3 d4 e5 f6end"], " "),
            31 => {
                (r#"(b:{"go on": 0, "go off": 1, "g": 2} "," a)"#, &["go on,1", "go off , 2", "g,3", "go\ton,4"], " ")
            }
            32 => (r#"(a:{"go on": 0, "go": 1} b:word)"#, &["go on x", "go onx", "go  on y", "go\ton z"], " "),
            _ => ("(cell int)", &["1 1 -8", "3 2 70000"], " "),
        };
        let shapes = [
            format!("x: many of {form}"),
            format!("x: many of many of {form}"),
            format!("x: {} of {form}", rows * cols),
            format!("x: {} of C of {form}", dice.pick(&["R", "many", "many of many"])),
            format!("x: many of {}", dice.pick(&["word", "line", "many of line", "line\n\"7\" y: many of line"])),
            "x: R of line\ny: many of word".to_owned(),
            format!("grid x: {}", if form.starts_with(['(', '2', '[', 'm']) { "line" } else { form }),
        ];
        let item = dice.pick(&shapes);
        let size = if item.starts_with("grid") && dice.percent(50) { "" } else { "R by C" };
        let source = format!("board {size} from 1\ninput {{\nR\nC\n{item}\n}}");
        let rules = Rules::compile("a.rules", &source).expect(&source);
        let mut text = format!("{rows} {cols}\n");
        for _ in 0..rows {
            text += &((0..cols).map(|_| dice.pick(tokens)).collect::<Vec<_>>().join(space) + "\n");
        }
        for _ in 0..dice.below(3) {
            text.insert_str(text.floor_char_boundary(dice.below(text.len())), dice.pick(&noise));
        }
        let whole = cases(&rules, text.as_bytes(), false);
        let trickled = cases(&rules, Trickle(text.as_bytes(), 1 + dice.below(200)), false);
        let singly = cases(&rules, text.as_bytes(), true);
        assert_eq!(whole, singly, "{source} on {text:?}");
        assert_eq!(trickled, singly, "{source} on {text:?}");
        *(if whole.is_ok() { &mut accepted } else { &mut refused }) += 1;
    }
    assert!(accepted > 1000 && refused > 500, "{accepted} accepted, {refused} refused");
}

/// Random lists of lists, and how they are written with the marks of each style.
#[test]
fn separated_lists_read_as_they_were_written() {
    // The form; the marks before, between and after the lists and their numbers; and whether a list may be empty.
    let styles = [
        ("[[int]]", ["[", ",", "]"], ["[", ",", "]"], true),
        (r#"many of ("(" many of int separated by ";" ")") separated by "->""#, ["", "->", ""], ["(", ";", ")"], true),
        (r#"many of many of int separated by ",""#, ["", "\n", ""], ["", ",", ""], false),
        (r#"many of many of int separated by "-" separated by "--|""#, ["", "--|", ""], ["", "-", ""], false),
        (r#"many of (many of int) separated by "or""#, ["", " or ", ""], ["", " ", ""], false),
        (r#"many of many of int separated by "\n""#, ["", "\n\n", ""], ["", "\n", ""], false),
    ];
    let mut dice = Dice::new(2);
    for (form, outer, inner, may_be_empty) in styles {
        let source = format!("input {{ xs: {form} }}\nfor x in xs {{ print count(x); for n in x {{ print n }} }}");
        let rules = Rules::compile("a.rules", &source).expect(&source);
        for _ in 0..40 {
            let (mut lists, mut expected) = (Vec::new(), String::new());
            for _ in 0..1 + dice.below(4) {
                let length = dice.below(4) + usize::from(!may_be_empty);
                let numbers: Vec<_> = (0..length).map(|_| dice.pick(&["0", "-5", "17", "123456789012"])).collect();
                expected += &format!("{length}\n");
                expected.extend(numbers.iter().flat_map(|number| [number, "\n"]));
                lists.push(written(&mut dice, inner, &numbers));
            }
            let text = written(&mut dice, outer, &lists) + dice.pick(&["", "\n", "\r\n\r\n"]);
            let (input, mut output) = (Trickle(text.as_bytes(), 1 + dice.below(9)), Vec::new());
            let mut options = Options::default();
            options.backend = Backend::Portable;
            rules.run(input, &mut output, &options).unwrap_or_else(|error| panic!("{form} on {text:?}: {error}"));
            assert_eq!(String::from_utf8_lossy(&output), expected, "{form} on {text:?}");
        }
    }
}

fn written(dice: &mut Dice, [before, between, after]: [&str; 3], elements: &[impl AsRef<str>]) -> String {
    let mut text = before.to_owned();
    for (index, element) in elements.iter().enumerate() {
        let space = dice.pick(&["", "", " ", "\t"]);
        text.extend([space, if index > 0 { between } else { "" }, dice.pick(&["", space]), element.as_ref()]);
    }
    text + after
}
