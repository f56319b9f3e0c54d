//! The input of a generated program: one case or several, each with its own sizes and range of numbers.

use super::Theme;
use crate::dice::Dice;

pub const FORM: &str = "input {\nR C p q\nn\nxs: n of int\nw: word\ngrid g: int\ngrid map: char\n}\n";

/// Numbers at which widths, guesses and overflow checks change.
pub const EXTREMES: [i64; 16] = [
    127,
    128,
    255,
    2047,
    2048,
    32_767,
    32_768,
    (1 << 26) - 1,
    1 << 26,
    (1 << 31) - 1,
    1 << 31,
    1 << 32,
    3_037_000_500,
    1 << 62,
    i64::MAX - 1,
    i64::MAX,
];

pub struct Input {
    pub text: String,
    pub has_cases: bool,
    pub most_cells: usize,
}

impl Input {
    pub fn new(dice: &mut Dice, theme: Theme) -> Self {
        let has_cases = dice.percent(if theme == Theme::Stencils { 15 } else { 35 });
        let count = if has_cases { dice.within(1..=3) } else { 1 };
        let mut input =
            Input { text: if has_cases { format!("{count}\n") } else { String::new() }, has_cases, most_cells: 0 };
        (0..count).for_each(|_| input.add_case(dice, theme));
        input
    }

    fn add_case(&mut self, dice: &mut Dice, theme: Theme) {
        let is_wide = dice.percent(if theme == Theme::Stencils { 85 } else { 5 });
        let (rows, cols) = (dice.within(1..=5), dice.within(if is_wide { 17..=70 } else { 1..=6 }));
        self.most_cells = self.most_cells.max((rows * cols) as usize);
        let length = dice.within(0..=6);
        let (scalars, list) = (numbers(dice, 1, 2), numbers(dice, 1, length));
        let word = dice.pick(&["a", "42", "-7", "abcab", "9223372036854775808"]);
        self.text += &format!("{rows} {cols} {scalars}{length}\n{list}{word}\n{}", numbers(dice, rows, cols));
        for _ in 0..rows {
            self.text.extend((0..cols).map(|_| char::from(dice.pick(b"......##abAB"))).chain(['\n']));
        }
    }
}

/// Rows of numbers from one range, whose ends are likely to be among them.
fn numbers(dice: &mut Dice, rows: i64, cols: i64) -> String {
    let high = match dice.below(10) {
        0 => dice.pick(&EXTREMES),
        1 | 2 => dice.pick(&EXTREMES[..9]),
        _ => dice.pick(&[1, 1, 3, 9, 9, 100, 1000]),
    };
    let low = dice.pick(&[0, 0, 0, 1, -high, -high - 1]);
    let mut number = || {
        let between = dice.within(low / 2..=high / 2) + dice.within(low / 2..=high / 2);
        dice.pick(&[low, high, between, between, between, between]).to_string()
    };
    (0..rows).map(|_| (0..cols).map(|_| number()).collect::<Vec<_>>().join(" ") + "\n").collect()
}
