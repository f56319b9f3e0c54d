//! The values of numbers, quoted letters and pictures.

use super::{Built, Pair, span};
use crate::diagnostic::Diagnostic;

pub(super) fn number(pair: &Pair) -> Built<i64> {
    pair.as_str().replace('_', "").parse().map_err(|_| {
        Diagnostic::at(span(pair), "this number is too large").help(format!("the largest is {}", i64::MAX))
    })
}

pub(super) fn character(pair: &Pair) -> Built<char> {
    let quoted = pair.as_str();
    Ok(unescape(&quoted[1..quoted.len() - 1], pair)?.chars().next().unwrap_or_default())
}

pub(super) fn unescape(letters: &str, pair: &Pair) -> Built<String> {
    let mut text = String::new();
    let mut letters = letters.chars().peekable();
    while let Some(letter) = letters.next() {
        if matches!(letter, '{' | '}') {
            letters.next_if_eq(&letter);
        }
        text.push(match (letter == '\\').then(|| letters.next()).flatten() {
            None => letter,
            Some('n') => '\n',
            Some('t') => '\t',
            Some(own @ ('\\' | '\'' | '"')) => own,
            Some(other) => {
                return Err(Diagnostic::at(span(pair), format!("`\\{other}` has no meaning"))
                    .help("the escapes are `\\n`, `\\t`, `\\'`, `\\\"` and `\\\\` for a backslash"));
            }
        });
    }
    Ok(text)
}

/// The rows between the quotes, less the indentation of the closing quotes and padded to one length.
pub(super) fn picture(pair: &Pair) -> Built<Vec<Vec<char>>> {
    let quoted = pair.as_str();
    let lines: Vec<&str> = quoted[3..quoted.len() - 3].split('\n').collect();
    let mistake = |message: &str, help: &str| Err(Diagnostic::at(span(pair), message).help(help));
    let (lines, indentation) = match &lines[..] {
        [first, lines @ .., last] if first.trim().is_empty() && last.trim().is_empty() => (lines, *last),
        _ => {
            let help = "start a new line after the opening quotes and before the closing ones";
            return mistake("a picture's rows need lines of their own", help);
        }
    };
    let mut rows: Vec<Vec<char>> = Vec::new();
    for line in lines.iter().map(|line| line.trim_end()) {
        match line.strip_prefix(indentation) {
            Some(row) => rows.push(row.chars().collect()),
            None if line.is_empty() => rows.push(Vec::new()),
            None => {
                let help = "line the closing quotes up with the picture's left edge";
                return mistake("a row of this picture starts left of its closing quotes", help);
            }
        }
    }
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if width == 0 {
        return mistake("this picture is empty", "draw at least one cell");
    }
    if width.saturating_mul(rows.len()) > super::MAX_SOURCE_BYTES {
        return mistake("this picture has too many cells", "give a large grid as input");
    }
    rows.iter_mut().for_each(|row| row.resize(width, ' '));
    Ok(rows)
}
