//! What could be typed at a place. A hole is put there, and the checker says what it would take for it.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::draft::Draft;
use super::glossary::{self, Section};
use super::mend::{HOLE, mend};
use super::{Analysis, Class};
use crate::check::notes::{self, Offers, Slot};
use crate::diagnostic::Span;
use crate::rules::on_large_stack;
use crate::syntax::lexer::{Token, TokenKind, line_at, tokens};

/// The word after one of these is a new name.
const DECLARING: &[&str] = &["let", "var", "fn", "for", "mover", "game", "grid", "together", "action"];

/// The words that fit at a place.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Completions {
    /// What has been typed of the word.
    pub range: Range<usize>,
    /// The likeliest first, whatever has been typed.
    pub items: Vec<Completion>,
}

/// A word that fits.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Completion {
    /// What to insert.
    pub label: String,
    /// What it is.
    pub class: Class,
    /// As [`Hover::code`](super::Hover::code).
    pub detail: String,
    /// As [`Hover::about`](super::Hover::about).
    pub about: String,
}

impl Analysis {
    /// There are none in a comment, in a text or where a new name is declared.
    pub fn completions(&self, at: usize) -> Completions {
        let at = self.text.floor_char_boundary(at);
        let word = self.index().word_at(at).unwrap_or(at..at);
        let mut items = on_large_stack(|| self.fitting(&word));
        let mut seen = FxHashSet::default();
        items.retain(|item| item.label != HOLE && seen.insert((item.label.clone(), item.class == Class::Function)));
        Completions { range: word.start..at, items }
    }

    fn fitting(&self, word: &Range<usize>) -> Vec<Completion> {
        let mut draft = Draft::of(&[&self.text[..word.start], HOLE, &self.text[word.end..]].concat());
        let Some(hole) = draft.offset(word.start).filter(|_| !draft.is_too_large()) else { return Vec::new() };
        let before = tokens(&draft.text[..hole + HOLE.len()]);
        let line = &before[before.iter().rposition(|token| token.starts_line).unwrap_or(0)..];
        let Some((_, line)) =
            line.split_last().filter(|(own, _)| own.kind == TokenKind::Word && own.span.start == hole)
        else {
            return Vec::new();
        };
        let previous = line.last().map_or("", |token| token.span.text(&draft.text));
        if DECLARING.contains(&previous) {
            return Vec::new();
        }
        let (is_field, follows_value) = (previous == ".", line.last().is_some_and(|it| ends_value(it, &draft.text)));
        let is_board = line.first().is_some_and(|first| first.span.text(&draft.text) == "board");
        let Some(Offers { slot, names }) = offers(&mut draft, word.start, !is_field && !follows_value) else {
            let section = if is_board { Section::Board } else { Section::Joining };
            return keywords(&[section]).filter(|_| follows_value).collect();
        };
        let items = names.into_iter().map(|sense| {
            let moved = |at: usize| if at > word.start { at + word.len() - HOLE.len() } else { at };
            let declarations: Vec<_> = sense.declared.iter().map(|&span| moved(draft.range(span).start)).collect();
            let hover = self.describe(&sense, &declarations);
            Completion { label: sense.name, class: sense.class, detail: hover.code, about: hover.about }
        });
        let sections: &[Section] = match slot {
            Slot::TopLevel => &[Section::Declaration, Section::Statement, Section::Value],
            Slot::Statement => &[Section::Statement, Section::Value],
            Slot::Value if is_board => &[Section::Board],
            Slot::Value => &[Section::Value],
            Slot::Form => &[Section::Form],
            Slot::Limit => &[Section::Limit],
            Slot::Policy => &[Section::Policy],
            Slot::Name => &[],
        };
        items.chain(keywords(sections)).collect()
    }
}

/// `cursor` is the hole's offset in the editor's text. If mending erases the hole, it may be tried on a line of its own.
fn offers(draft: &mut Draft, cursor: usize, may_stand_alone: bool) -> Option<Offers> {
    let mut alone = draft.clone();
    let file = mend(draft, Some(cursor)).file;
    if let Some(start) = draft.offset(cursor) {
        return notes::take(&draft.text, &file, Some(Span { start, end: start + HOLE.len() })).offers;
    }
    let hole = alone.offset(cursor).filter(|_| may_stand_alone)?;
    let line = line_at(&alone.text, hole);
    let (before, after) = if line.text(&alone.text).trim_end().ends_with('{') { ("if ", " {") } else { ("", "") };
    alone.replace(Span { start: hole + HOLE.len(), ..line }, after);
    alone.replace(Span { end: hole, ..line }, before);
    *draft = alone;
    offers(draft, cursor, false)
}

fn ends_value(token: &Token, source: &str) -> bool {
    let text = token.span.text(source);
    match token.kind {
        TokenKind::Word => glossary::find(text, None).is_none_or(|entry| entry.class() != Class::Keyword),
        TokenKind::Text => !text.ends_with('{'),
        TokenKind::Sign => matches!(text, ")" | "]" | "}"),
        TokenKind::Number | TokenKind::Comment => true,
    }
}

fn keywords(sections: &[Section]) -> impl Iterator<Item = Completion> {
    let entries =
        sections.iter().flat_map(|section| glossary::entries().filter(move |entry| entry.section == *section));
    entries.map(|entry| Completion {
        label: entry.word.into(),
        class: Class::Keyword,
        detail: entry.usage.into(),
        about: entry.about.into(),
    })
}
