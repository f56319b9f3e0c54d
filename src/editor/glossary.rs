//! A line about each word of the language, from `glossary.txt`. The prelude describes its own functions.

use std::sync::LazyLock;

use super::Class;

/// Where a word stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Declaration,
    Statement,
    /// It starts a value.
    Value,
    /// It follows a value.
    Joining,
    Board,
    Form,
    Limit,
    Policy,
    /// It is part of a longer phrase.
    Other,
    Clause,
    Action,
    Name,
    Field,
    Call,
}

pub(super) struct Entry {
    pub section: Section,
    pub word: &'static str,
    pub usage: &'static str,
    pub about: &'static str,
}

impl Entry {
    pub fn class(&self) -> Class {
        match self.section {
            Section::Clause => Class::Clause,
            Section::Action => Class::Action,
            Section::Name => Class::BuiltIn,
            Section::Field => Class::Field,
            Section::Call => Class::Function,
            _ => Class::Keyword,
        }
    }
}

pub(super) fn entries() -> impl Iterator<Item = &'static Entry> {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let (mut entries, mut section) = (Vec::new(), Section::Other);
        for line in include_str!("glossary.txt").lines() {
            match line.split('|').map(str::trim).collect::<Vec<_>>()[..] {
                [word, usage, about] => entries.push(Entry { section, word, usage, about }),
                [heading] if let Some(title) = heading.strip_prefix("## ") => section = section_named(title),
                _ => {}
            }
        }
        entries
    });
    ENTRIES.iter()
}

/// Without a class, the first entry that is not that of a field or a call, which the checker would have noted.
pub(super) fn find(word: &str, class: Option<Class>) -> Option<&'static Entry> {
    let fits = |entry: &Entry| match class {
        Some(class) => entry.class() == class,
        None => !matches!(entry.section, Section::Field | Section::Call),
    };
    entries().find(|entry| entry.word == word && fits(entry))
}

fn section_named(title: &str) -> Section {
    match title {
        "Declarations" => Section::Declaration,
        "Statements" => Section::Statement,
        "Values" => Section::Value,
        "After a value" => Section::Joining,
        "In a board" => Section::Board,
        "Forms of input" => Section::Form,
        "Limits" => Section::Limit,
        "Collisions" => Section::Policy,
        "Clauses" => Section::Clause,
        "Actions" => Section::Action,
        "Names" => Section::Name,
        "Fields" => Section::Field,
        "Calls" => Section::Call,
        _ => Section::Other,
    }
}
