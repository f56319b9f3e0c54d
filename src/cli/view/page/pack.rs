//! Packs columns of values into short strings, each kept once, which `unpack` in trace.js reads back.
//!
//! A column is `n` and then numbers, or `t` and then indexes of other strings. Each is given as its difference from the
//! one before: the sign in the lowest bit, then five bits to a character, lowest first, with a sixth bit for "more".
//! A difference of 0 is followed by how many more of them there are.

use rustc_hash::FxHashMap;

use crate::cli::view::look::Label;

/// Larger numbers go as text, since their differences would not be exact in JavaScript.
const LARGEST_NUMBER: u64 = 1 << 50;
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The page's table of strings, which grows with each frame.
#[derive(Default)]
pub(super) struct Strings {
    indexes: FxHashMap<String, usize>,
    unsent: Vec<String>,
}

impl Strings {
    pub fn text(&mut self, text: &str) -> usize {
        if let Some(&index) = self.indexes.get(text) {
            return index;
        }
        let index = self.indexes.len();
        self.indexes.insert(text.into(), index);
        self.unsent.push(text.into());
        index
    }

    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = i64>) -> usize {
        self.text(&packed('n', numbers))
    }

    pub fn labels(&mut self, labels: &[Label<'_>]) -> usize {
        let number = |label: &Label<'_>| match *label {
            Label::Number(number) if number.unsigned_abs() <= LARGEST_NUMBER => Some(number),
            _ => None,
        };
        if labels.iter().all(|label| number(label).is_some()) {
            return self.numbers(labels.iter().filter_map(number));
        }
        let runs = labels.chunk_by(|a, b| a == b);
        let indexes = runs.flat_map(|run| std::iter::repeat_n(self.text(&run[0].to_string()) as i64, run.len()));
        let column = packed('t', indexes);
        self.text(&column)
    }

    /// The strings added since the last call.
    pub fn take_unsent(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unsent)
    }
}

fn packed(form: char, numbers: impl IntoIterator<Item = i64>) -> String {
    let mut text = String::from(form);
    let mut put = |mut value: u64| {
        while value >= 32 {
            text.push(DIGITS[32 + value as usize % 32].into());
            value /= 32;
        }
        text.push(DIGITS[value as usize].into());
    };
    let limit = LARGEST_NUMBER as i64;
    let mut numbers = numbers.into_iter().map(|number| number.clamp(-limit, limit)).peekable();
    let mut earlier = 0;
    while let Some(number) = numbers.next() {
        put(number.abs_diff(earlier) * 2 + u64::from(number < earlier));
        if number == earlier {
            put(std::iter::from_fn(|| numbers.next_if_eq(&number)).count() as u64);
        }
        earlier = number;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn differences_and_runs_are_packed() {
        // +1 is 2; two zeros are 0 and 1 more; -2 is 5; +17 is 34, which is 2 with "more" and then 1.
        assert_eq!(packed('n', [1, 1, 1, -1, 16]), "nCABFiB");
    }

    #[test]
    fn a_column_is_sent_once() {
        let mut strings = Strings::default();
        assert_eq!(strings.numbers([1, 2]), strings.labels(&[Label::Number(1), Label::Number(2)]));
        assert_eq!(strings.take_unsent(), ["nCC"]);
        strings.labels(&[Label::Number(i64::MAX)]);
        assert_eq!(strings.take_unsent(), ["9223372036854775807", "tC"]);
    }
}
