//! What is wrong with an input, and the wording that all such messages share.

use crate::diagnostic::{Diagnostic, Span};
use crate::error::{ErrorKind, Fault};

pub(super) type Outcome<T = ()> = Result<T, Box<BadInput>>;

pub(super) struct BadInput {
    pub kind: ErrorKind,
    /// The input's line; none if `diagnostic` is complete as it stands.
    pub line: Option<usize>,
    pub diagnostic: Diagnostic,
}

impl BadInput {
    pub fn new(line: usize, message: String) -> Box<Self> {
        Box::new(Self { kind: ErrorKind::Input, line: Some(line), diagnostic: Diagnostic::new(message) })
    }

    pub fn at(mut self: Box<Self>, span: Span) -> Box<Self> {
        self.diagnostic.labels.push((span, String::new()));
        self
    }

    pub fn help(mut self: Box<Self>, help: impl Into<String>) -> Box<Self> {
        self.diagnostic.help = Some(help.into());
        self
    }

    pub fn of_kind(mut self: Box<Self>, kind: ErrorKind) -> Box<Self> {
        self.kind = kind;
        self
    }

    /// Says how far the innermost list or grid had got.
    pub fn within(mut self: Box<Self>, progress: String) -> Box<Self> {
        if let Some((_, text)) = self.diagnostic.labels.first_mut().filter(|(_, text)| text.is_empty()) {
            *text = progress;
        }
        self
    }

    pub fn finish(mut self, case: Option<u64>) -> Fault {
        if let Some(line) = self.line {
            self.diagnostic.message = format!("{}: {}", place(line, case), self.diagnostic.message);
        }
        (self.kind, self.diagnostic)
    }
}

/// How a message about the input begins.
pub(crate) fn place(line: usize, case: Option<u64>) -> String {
    match case {
        Some(case) => format!("input line {line}, case {case}"),
        None => format!("input line {line}"),
    }
}

/// Text from the input, made safe and short enough for a message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 32;
    let mut quoted = String::from("`");
    for character in text.chars().take(LONGEST) {
        match character {
            '\\' | '\'' | '"' => quoted.push(character),
            _ => quoted.extend(character.escape_debug()),
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        quoted.push('…');
    }
    quoted + "`"
}
