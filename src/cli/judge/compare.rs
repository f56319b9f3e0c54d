//! Compares an output with the expected answer as a judge does, and shows where they differ.

use unicode_width::UnicodeWidthStr;

use crate::cli::terminal::{counted, harmless_char};

/// The most differing lines that a diff shows.
const SHOWN_LINES: usize = 5;
/// A longer line is cut to this many characters around its first difference.
const SHOWN_COLUMNS: usize = 100;

/// Whether the two are the same but for blanks at the ends of lines and at the end.
pub fn agree(expected: &str, output: &str) -> bool {
    lines(expected).eq(lines(output))
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

/// The first few lines that differ, each as expected (`-`) and as printed (`+`), with their whitespace visible.
pub fn diff(expected: &str, output: &str) -> String {
    let (mut expected, mut output) = (lines(expected), lines(output));
    let sides = std::iter::repeat_with(|| (expected.next(), output.next())).take_while(|&sides| sides != (None, None));
    let mut differing = sides.enumerate().filter(|(_, (wanted, found))| wanted != found);
    let mut shown = Vec::new();
    for (line, (wanted, found)) in differing.by_ref().take(SHOWN_LINES) {
        let pairs = wanted.unwrap_or_default().chars().zip(found.unwrap_or_default().chars());
        let column = pairs.take_while(|(wanted, found)| wanted == found).count();
        let from = if column < SHOWN_COLUMNS { 0 } else { column - SHOWN_COLUMNS / 2 };
        shown.push(format!("line {}", line + 1));
        shown.push(format!("- expected  {}", visible_line(wanted, from)));
        shown.push(format!("+ got       {}", visible_line(found, from)));
        if let Some(found) = found.filter(|_| column > 0) {
            shown.push(format!("            {}^", " ".repeat(visible_part(found, from, column).width())));
        }
    }
    match differing.count() {
        0 => {}
        more => shown.push(format!("and {}", counted(more, "more differing line"))),
    }
    shown.join("\n")
}

fn visible_line(line: Option<&str>, from: usize) -> String {
    let to = from + SHOWN_COLUMNS;
    match line {
        None => "(no such line)".to_owned(),
        Some("") => "(an empty line)".to_owned(),
        Some(line) if line.chars().nth(to).is_some() => visible_part(line, from, to) + "…",
        Some(line) => visible_part(line, from, to),
    }
}

fn visible_part(line: &str, from: usize, to: usize) -> String {
    let part = line.chars().take(to).skip(from).map(|character| match character {
        ' ' => '·',
        '\t' => '→',
        _ if character.is_whitespace() && !character.is_control() => '⍽',
        _ => harmless_char(character),
    });
    (from > 0).then_some('…').into_iter().chain(part).collect()
}
