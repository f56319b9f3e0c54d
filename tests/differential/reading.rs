//! The reader's bulk paths against its one-at-a-time paths, on random inputs.

use std::io::Read;

use gridrules::internals::read_cases;
use gridrules::{ErrorKind, Rules};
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
    for _ in 0..5000 {
        let (rows, cols) = (3 + dice.below(4), 3 + dice.below(70));
        let (form, tokens, space): (_, &[&str], _) = match dice.below(14) {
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
            _ => ("(cell int)", &["1 1 -8", "3 2 70000"], " "),
        };
        let shapes = [
            format!("x: many of {form}"),
            format!("x: many of many of {form}"),
            format!("x: {} of {form}", rows * cols),
            format!("x: many of {}", dice.pick(&["word", "line"])),
            format!("grid x: {}", if form.starts_with(['(', '2']) { "line" } else { form }),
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
