//! Compares an output with the expected answer as a judge does, and shows where they differ.
//!
//! The playground compiles this file too, so it uses nothing of `cli`.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::view::safe::{counted, harmless_char};

/// The most differing lines that a diff shows.
const SHOWN_LINES: usize = 5;
/// A longer line is cut to this many characters around its first difference.
const SHOWN_COLUMNS: usize = 100;

/// What a judge overlooks. By default that is only blanks at the ends of lines and at the end.
#[derive(Clone, Copy, Default)]
pub struct Comparison {
    /// Any run of blanks and line ends is as good as another.
    pub tokens: bool,
    pub ignore_case: bool,
}

impl Comparison {
    pub fn agree(self, expected: &str, output: &str) -> bool {
        self.differences(expected, output).next().is_none()
    }

    /// Pasting an answer into a file may put blank lines before it and tabs for its spaces. An output gets no such leave.
    pub fn matches_answer_file(self, expected: &str, output: &str) -> bool {
        let blank_start = &expected[..expected.len() - expected.trim_ascii_start().len()];
        let first_line = blank_start.rfind('\n').map_or(0, |end| end + 1);
        self.agree(expected, output) || self.agree(&expected[first_line..].replace('\t', " "), output)
    }

    /// The first few lines that differ, each as expected (`-`) and as printed (`+`), with their whitespace visible.
    /// Of tokens only the first is shown, since one that is missing shifts all the rest.
    pub fn diff(self, expected: &str, output: &str) -> String {
        let (unit, most) = if self.tokens { ("token", 1) } else { ("line", SHOWN_LINES) };
        let mut differing = self.differences(expected, output);
        let mut shown = Vec::new();
        for (index, (wanted, found)) in differing.by_ref().take(most) {
            let pairs = wanted.unwrap_or_default().chars().zip(found.unwrap_or_default().chars());
            let column = pairs.take_while(|&(wanted, found)| self.is_same_letter(wanted, found)).count();
            let from = if column < SHOWN_COLUMNS { 0 } else { column - SHOWN_COLUMNS / 2 };
            let visible = |part: Option<&str>| part.map_or(format!("(no such {unit})"), |it| visible_line(it, from));
            shown.push(match found.filter(|_| self.tokens) {
                Some(token) => format!("token {}, on line {} of the output", index + 1, line_of(token, output)),
                None => format!("{unit} {}", index + 1),
            });
            shown.push(format!("- expected  {}", visible(wanted)));
            shown.push(format!("+ got       {}", visible(found)));
            if let Some(found) = found.filter(|_| column > 0) {
                shown.push(format!("            {}^", " ".repeat(visible_part(found, from, column).width())));
            }
        }
        match differing.count() {
            0 => {}
            more => shown.push(format!("and {}", counted(more, &format!("more differing {unit}")))),
        }
        if output.starts_with('\u{feff}') {
            shown.push("The output starts with a byte-order mark (U+FEFF): write UTF-8 without one.".to_owned());
        }
        shown.join("\n")
    }

    pub fn is_same_letter(self, one: char, other: char) -> bool {
        one == other || self.ignore_case && one.to_lowercase().eq(other.to_lowercase())
    }

    fn is_same(self, one: &str, other: &str) -> bool {
        one == other || self.ignore_case && one.to_lowercase() == other.to_lowercase()
    }

    /// The lines or tokens that differ, numbered from 0.
    fn differences<'a>(
        self,
        expected: &'a str,
        output: &'a str,
    ) -> impl Iterator<Item = (usize, (Option<&'a str>, Option<&'a str>))> {
        let (mut expected, mut output) = (self.parts(expected), self.parts(output));
        let sides = std::iter::repeat_with(move || (expected.next(), output.next()));
        sides.take_while(|&sides| sides != (None, None)).enumerate().filter(move |(_, (wanted, found))| {
            !wanted.zip(*found).is_some_and(|(wanted, found)| self.is_same(wanted, found))
        })
    }

    fn parts(self, text: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        if self.tokens {
            Box::new(text.split_ascii_whitespace())
        } else {
            Box::new(text.trim_ascii_end().lines().map(str::trim_ascii_end))
        }
    }
}

/// `part` is a slice of `text`.
fn line_of(part: &str, text: &str) -> usize {
    text[..part.as_ptr().addr() - text.as_ptr().addr()].matches('\n').count() + 1
}

fn visible_line(line: &str, from: usize) -> String {
    let to = from + SHOWN_COLUMNS;
    match line {
        "" => "(an empty line)".to_owned(),
        _ if line.chars().nth(to).is_some() => visible_part(line, from, to) + "…",
        _ => visible_part(line, from, to),
    }
}

fn visible_part(line: &str, from: usize, to: usize) -> String {
    let part = line.chars().take(to).skip(from).map(|character| match character {
        ' ' => "·".to_owned(),
        '\t' => "→".to_owned(),
        _ if character.is_whitespace() && !character.is_control() => "⍽".to_owned(),
        _ if character.width() == Some(0) => format!("<U+{:04X}>", u32::from(character)),
        _ => harmless_char(character).to_string(),
    });
    (from > 0).then(|| "…".to_owned()).into_iter().chain(part).collect()
}
