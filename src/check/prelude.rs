//! Finds the prelude's functions. Each is parsed when it is first called, so that the rest cost no start-up time.

use crate::syntax::{self, ast::Function};
use std::sync::{LazyLock, OnceLock};

struct Entry {
    name: &'static str,
    description: &'static str,
    text: &'static str,
    parsed: OnceLock<Function>,
}

/// The file has a paragraph for each function: a line of description, examples, then the code.
static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entry = |paragraph: &'static str| {
        let text = &paragraph[paragraph.find("\nfn ")? + 1..];
        let description = paragraph.lines().next()?.trim_start_matches("# ");
        Some(Entry { name: &text["fn ".len()..text.find('(')?], description, text, parsed: OnceLock::new() })
    };
    include_str!("../prelude.rules").split("\n\n").filter_map(entry).collect()
});

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    ENTRIES.iter().map(|entry| entry.name)
}

/// One for each number of parameters.
pub(super) fn functions(name: &str) -> impl Iterator<Item = &'static Function> {
    let parse = |text| syntax::parse(text).expect("the prelude parses").functions.remove(0);
    ENTRIES
        .iter()
        .filter(move |entry| entry.name == name)
        .map(move |entry| entry.parsed.get_or_init(|| parse(entry.text)))
}

pub(super) fn description(function: &Function) -> &'static str {
    let is_own = |entry: &&Entry| entry.parsed.get().is_some_and(|parsed| std::ptr::eq(parsed, function));
    ENTRIES.iter().find(is_own).map_or("", |entry| entry.description)
}
