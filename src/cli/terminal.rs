//! What is safe and suitable to write to a terminal: colour, and text that came from a file.

use std::io::{self, Write};
use std::path::Path;

pub use supports_color::Stream;

/// Follows `TERM`, `NO_COLOR` and `FORCE_COLOR`, and whether the stream is a terminal.
pub fn wants_color(stream: Stream) -> bool {
    supports_color::on(stream).is_some()
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic when the reader has gone.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// A visible stand-in for a character that a terminal would obey; any other character as it is.
pub fn harmless_char(character: char) -> char {
    match character {
        '\0'..='\x1f' => char::from_u32(0x2400 + u32::from(character)).unwrap_or(char::REPLACEMENT_CHARACTER),
        '\x7f' => '␡',
        // The C1 controls, the line and paragraph separators, and the marks that reorder a line.
        '\u{80}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// `text` with no control codes but line ends and tabs.
pub fn harmless(text: &str) -> String {
    text.chars().map(|each| if matches!(each, '\n' | '\t') { each } else { harmless_char(each) }).collect()
}

/// The first `most` characters of `text` made [`harmless`], and `…` if there were more.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => harmless(&text[..end]) + "…",
        None => harmless(text),
    }
}

/// A count with its noun: `1 sample`, `2 samples`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A path as it would be typed in a command that a message suggests.
pub fn shell_word(path: impl AsRef<Path>) -> String {
    let text = harmless(&path.as_ref().to_string_lossy());
    shlex::try_quote(&text).expect("harmless text has no zero byte").into_owned()
}

/// Each line of `text` moved right by `width` spaces.
pub fn indented(text: &str, width: usize) -> String {
    let lines = text.lines().map(|line| if line.is_empty() { String::new() } else { " ".repeat(width) + line });
    lines.collect::<Vec<_>>().join("\n")
}
