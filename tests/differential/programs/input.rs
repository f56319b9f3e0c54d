//! The input of a generated program: one case or several, each with its own sizes and range of numbers.

use super::Theme;
use crate::dice::Dice;

/// Forms for the list `xs`, each with the marks before, between and after its numbers.
const LISTS: [(&str, [&str; 3]); 6] = [
    ("n of int", ["", " ", ""]),
    ("n of int", ["", " ", ""]),
    ("[int]", ["[", ",", "]"]),
    (r#"n of int separated by "->""#, ["", " -> ", ""]),
    (r#"("(" (n) of int separated by ";" ")")"#, ["( ", ";\n", ")"]),
    (r#"("{{" many of int separated by "and" "}")"#, ["{", " and ", "}"]),
];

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
    pub least_side: i64,
    /// Whether the cases end with a closing line, and are not counted.
    is_closed: bool,
    list: (&'static str, [&'static str; 3]),
    has_commas: bool,
}

impl Input {
    pub fn new(dice: &mut Dice, theme: Theme, is_daring: bool) -> Self {
        let has_cases = dice.percent(if theme == Theme::Stencils { 10 } else { 20 });
        let count = if has_cases { dice.within(1..=3) } else { 1 };
        let (is_closed, list, has_commas) = (has_cases && dice.percent(40), dice.pick(&LISTS), dice.percent(20));
        let text = if has_cases && !is_closed { format!("{count}\n") } else { String::new() };
        let mut input = Input { text, has_cases, most_cells: 0, least_side: i64::MAX, is_closed, list, has_commas };
        (0..count).for_each(|_| input.add_case(dice, theme, is_daring));
        input.text += if is_closed { "0 0\n" } else { "" };
        input
    }

    /// `cases` and the `input` block.
    pub fn declarations(&self) -> String {
        let cases = match (self.has_cases, self.is_closed) {
            (false, _) => "",
            (true, false) => "cases T\n",
            (true, true) => "cases until R == 0\n",
        };
        let (list, commas) = (self.list.0, if self.has_commas { r#" separated by ",""# } else { "" });
        format!("{cases}input {{ R C p q; n; xs: {list}; w: word; grid g: int{commas}; grid map: char }}\n")
    }

    fn add_case(&mut self, dice: &mut Dice, theme: Theme, is_daring: bool) {
        // Vector lanes need long rows, and some fast paths a board of over a hundred cells, or a thousand.
        let (rows, cols) = match (theme, dice.below(100)) {
            (Theme::Stencils, 0..80) | (_, 0..4) => (1..=5, 17..=70),
            (Theme::Searches, 80..) | (_, 96..) if !self.has_cases => (31..=33, 31..=34),
            (Theme::Searches, 55..) | (_, 88..) => (7..=11, 7..=11),
            (_, 4..18) => (1..=3, 1..=3),
            _ => (2..=5, 3..=6),
        };
        let (rows, cols) = (dice.within(rows), dice.within(cols));
        self.least_side = self.least_side.min(rows).min(cols);
        self.most_cells = self.most_cells.max((rows * cols) as usize);
        let length = dice.within(0..=6);
        let (scalars, list) = (numbers(dice, 1, 2, is_daring), numbers(dice, 1, length, is_daring));
        let word = dice.pick(&["a", "42", "-7", "abcab", "9223372036854775808"]);
        let grid = numbers(dice, rows, cols, is_daring).replace(' ', if self.has_commas { "," } else { " " });
        let [before, between, after] = self.list.1;
        let list = format!("{before}{}{after}\n", list.trim_end().replace(' ', between));
        self.text += &format!("{rows} {cols} {scalars}{length}\n{list}{word}\n{grid}");
        for _ in 0..rows {
            self.text.extend((0..cols).map(|_| char::from(dice.pick(b"......##abAB"))).chain(['\n']));
        }
    }
}

/// Rows of numbers from one range, whose ends are likely to be among them.
fn numbers(dice: &mut Dice, rows: i64, cols: i64, is_daring: bool) -> String {
    let high = match dice.below(10) {
        0 | 1 if is_daring => dice.pick(&EXTREMES),
        2 | 3 => dice.pick(&EXTREMES[..if is_daring { 9 } else { 7 }]),
        _ => dice.pick(&[1, 1, 3, 9, 9, 100, 1000]),
    };
    let low = dice.pick(&[0, 0, 0, 1, -high, -high - 1]);
    let mut number = || {
        let between = dice.within(low / 2..=high / 2) + dice.within(low / 2..=high / 2);
        dice.pick(&[low, high, between, between, between, between]).to_string()
    };
    (0..rows).map(|_| (0..cols).map(|_| number()).collect::<Vec<_>>().join(" ") + "\n").collect()
}
