//! The reader's bulk paths against its one-at-a-time paths, on random inputs.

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

/// Rows and columns, then the form, each on a line of its own.
fn sized(form: Form) -> Plan {
    let items = [Form::Int, Form::Int, form].map(|form| Item { starts_line: true, ..item(form) }).into();
    let board = BoardSize::Stated(Count::Item(0), Count::Item(1), Span::default());
    Plan { cases: Cases::One, board, origin: 1, items }
}

fn cases(mut reader: Reader<'_>) -> Result<Vec<Case>, (ErrorKind, String)> {
    let mut formula = |_, scalars: &[i64]| Ok(scalars[0] * 2);
    std::iter::from_fn(|| reader.next_case(&mut formula).transpose())
        .collect::<Result<_, _>>()
        .map_err(|(kind, fault)| (kind, [fault.message, fault.help.unwrap_or_default()].join(" / ")))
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
        let whole = cases(Reader::new(&plan, &mut text.as_bytes(), 1 << 20));
        let trickled = cases(Reader::new(&plan, &mut Trickle(text.as_bytes(), 1 + dice.below(200)), 1 << 20));
        let singly = cases(Reader::new(&plan, &mut text.as_bytes(), 1 << 20).keeping_lines());
        assert_eq!(format!("{whole:?}"), format!("{singly:?}"), "{plan:?} on {text:?}");
        assert_eq!(format!("{trickled:?}"), format!("{singly:?}"), "{plan:?} on {text:?}");
        *(if whole.is_ok() { &mut accepted } else { &mut refused }) += 1;
    }
    assert!(accepted > 1000 && refused > 500, "{accepted} accepted, {refused} refused");
}
