//! What is safe and suitable to write to a terminal: colour, and text that came from a file.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
pub use supports_color::Stream;

pub(crate) use crate::view::safe::{counted, harmless_char};

/// Follows `TERM`, `NO_COLOR` and `FORCE_COLOR`, and whether the stream is a terminal.
pub fn wants_color(stream: Stream) -> bool {
    supports_color::on(stream).is_some()
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic when the reader has gone.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// It is drawn on standard error, and only if that is a terminal.
pub fn progress_line(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{spinner}} {template} ({{elapsed}})"));
    let line = ProgressBar::new_spinner().with_style(style.expect("the templates are well formed"));
    if !line.is_hidden() {
        line.enable_steady_tick(Duration::from_millis(100));
    }
    line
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
