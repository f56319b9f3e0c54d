//! Finds the prelude's functions. Each is parsed when it is first called, so that the rest cost no start-up time.

use super::builtins::{self, Does};
use crate::syntax::{self, ast::Function};
use std::sync::{LazyLock, OnceLock};

struct Entry {
    name: &'static str,
    is_public: bool,
    description: &'static str,
    comments: &'static str,
    text: &'static str,
    parsed: OnceLock<Function>,
}

/// The file has a paragraph for each function: a line of description, examples, then the code.
static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entry = |(paragraph, is_public): (&'static str, bool)| {
        let (comments, text) = paragraph.split_at(paragraph.find("\nfn ")? + 1);
        let description = paragraph.lines().next()?.trim_start_matches("# ");
        Some(Entry {
            is_public,
            name: &text["fn ".len()..text.find('(')?],
            description,
            comments,
            text,
            parsed: OnceLock::new(),
        })
    };
    let paragraphs = |text: &'static str, is_public| text.split("\n\n").map(move |own| (own, is_public));
    let all =
        paragraphs(include_str!("../prelude.rules"), true).chain(paragraphs(include_str!("../operators.rules"), false));
    all.filter_map(entry).collect()
});

pub(crate) struct Documentation {
    pub heading: &'static str,
    pub description: &'static str,
    /// Statements, with their output as comments.
    pub example: String,
}

/// One for each number of parameters.
pub(crate) fn documentation(name: &str) -> impl Iterator<Item = Documentation> {
    ENTRIES.iter().filter(move |entry| entry.is_public && entry.name == name).map(|entry| {
        let example = entry.comments.lines().skip(1).map(|line| line.strip_prefix("# >>> ").unwrap_or(line));
        let heading = entry.text.split_inclusive(')').next().unwrap_or_default();
        Documentation { heading, description: entry.description, example: example.collect::<Vec<_>>().join("\n") }
    })
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    ENTRIES.iter().filter(|entry| entry.is_public).map(|entry| entry.name)
}

/// One for each number of parameters.
pub(super) fn named(name: &str, may_be_private: bool) -> impl Iterator<Item = &'static Function> {
    let parse = |text| syntax::parse(text).expect("the prelude parses").functions.remove(0);
    ENTRIES
        .iter()
        .filter(move |entry| entry.name == name && (entry.is_public || may_be_private))
        .map(move |entry| entry.parsed.get_or_init(|| parse(entry.text)))
}

/// Whether a call of this function, built in or of the prelude, only gives a value.
pub(super) fn is_pure(name: &str) -> bool {
    static DRAWING: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let mut drawing: Vec<_> = builtins::that_do(Does::Drawing).collect();
        let calls = |entry: &Entry, callee| entry.text.contains(&format!("{callee}("));
        while let Some(caller) =
            ENTRIES.iter().find(|it| !drawing.contains(&it.name) && drawing.iter().any(|&name| calls(it, name)))
        {
            drawing.push(caller.name);
        }
        drawing
    });
    let lends = named(name, false).any(|function| function.parameters.iter().any(|own| own.by_reference));
    !lends && !DRAWING.contains(&name) && builtins::that_do(Does::Changing).all(|own| own != name)
}

pub(super) fn description(function: &Function) -> &'static str {
    let is_own = |entry: &&Entry| entry.parsed.get().is_some_and(|parsed| std::ptr::eq(parsed, function));
    ENTRIES.iter().find(is_own).map_or("", |entry| entry.description)
}
