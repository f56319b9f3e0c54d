//! Makes a half-typed file parse, so that the checker can go over as much of it as possible.
//!
//! Each broken item is tried with likely endings for its failing line, then with less of that line, and at last is
//! erased. What is missing becomes a [`HOLE`], which the checker takes for a name of unknown type.

use std::ops::Range;

use super::draft::Draft;
use crate::diagnostic::{Diagnostic, Repair, Span};
use crate::syntax::lexer::{Token, TokenKind, closer, closers, indentation, line_at, tokens};
use crate::syntax::{self, ast};

pub(super) const HOLE: &str = "_";

const ENDINGS: &[&str] = &["", ": _", " {}", " at _", " = _", " in _", " in _ {}", " by _", "() {}", " {"];
const STAND_INS: &[&str] = &["_", "", "if _ {", "when _: {", "} else {", "}"];

/// The most lines of one item that are mended.
const MOST_LINES: usize = 8;
/// The most passes over a file, each of which mends as many items as are reported at once.
const MOST_PASSES: usize = 4;
/// How much text all the trials may parse, which keeps a large file from holding up the editor.
const MOST_TRIED_BYTES: usize = 1 << 20;

type Change = (Span, String);

pub(super) struct Mended {
    pub file: ast::File,
    pub erased: String,
}

struct Mender<'d> {
    draft: &'d mut Draft,
    /// Where in the editor's text the user is typing.
    cursor: Option<usize>,
    erased: String,
    tried_bytes: usize,
}

pub(super) fn mend(draft: &mut Draft, cursor: Option<usize>) -> Mended {
    let mut mender = Mender { draft, cursor, erased: String::new(), tried_bytes: 0 };
    for _ in 0..MOST_PASSES {
        match syntax::parse_items(&mender.draft.text) {
            Ok(file) => return Mended { file, erased: mender.erased },
            Err(broken) => broken.iter().rev().for_each(|item| mender.mend_item(item.span)),
        }
    }
    Mended { file: ast::File::default(), erased: mender.erased }
}

/// Where the bracket or quote that this mistake of an item is about was likely meant to be closed.
pub(super) fn closing(item: &str, mistake: &Diagnostic) -> Option<Change> {
    let mut changes = closings(item, mistake).into_iter().take(MOST_TRIED_BYTES / (4 * item.len() + 1));
    changes.find(|change| syntax::first_failure(&changed(item, change)).is_none())
}

impl Mender<'_> {
    fn mend_item(&mut self, mut item: Span) {
        for round in 0..MOST_LINES {
            let text = item.text(&self.draft.text).to_owned();
            let mistake = match syntax::parse_strictly(&text) {
                Err(mut mistakes) => mistakes.remove(0),
                // It is wrong only among the others, as a second `board` is.
                Ok(_) if round == 0 => break,
                Ok(_) => return,
            };
            let cursor = self.cursor.and_then(|cursor| self.draft.offset(cursor));
            let cursor = cursor.filter(|at| (item.start..item.end).contains(at)).map(|at| at + HOLE.len() - item.start);
            let Some((span, new)) = self.best_change(&text, &mistake, cursor) else { break };
            self.replace(span.shifted(item.start), &new);
            item.end = item.end + new.len() - (span.end - span.start);
        }
        self.replace(item, "_\n");
    }

    fn replace(&mut self, span: Span, new: &str) {
        self.erased += &self.draft.replace(span, new);
        self.erased.push('\n');
    }

    /// The first change that makes the item parse; or else the first that lets the parser get past the line.
    fn best_change(&mut self, item: &str, mistake: &Diagnostic, cursor: Option<usize>) -> Option<Change> {
        let place = mistake.place()?;
        let line = line_at(item, place.start);
        let (gentle, harsh) = (additions(item, mistake, line, cursor), erasures(item, place, line));
        let mut second_best = None;
        for change in gentle.into_iter().chain(harsh) {
            self.tried_bytes += item.len();
            if self.tried_bytes > MOST_TRIED_BYTES {
                break;
            }
            let text = changed(item, &change);
            let own_line = line_at(&text, line.start.min(change.0.start));
            match syntax::first_failure(&text) {
                // Erasing is the last resort even if it is enough, as when a stray `{` goes with its line.
                None if change.0.start < change.0.end && second_best.is_some() => break,
                None => return Some(change),
                Some(at) if at < own_line.start || at > line.end + change.1.len() => {
                    _ = second_best.get_or_insert(change)
                }
                Some(_) => {}
            }
        }
        second_best
    }
}

fn changed(item: &str, (span, new): &Change) -> String {
    [&item[..span.start], new, &item[span.end..]].concat()
}

fn code(item: &str) -> Vec<Token> {
    tokens(item).into_iter().filter(|token| token.kind != TokenKind::Comment).collect()
}

fn additions(item: &str, mistake: &Diagnostic, line: Span, cursor: Option<usize>) -> Vec<Change> {
    let written =
        |repair: &Repair| if let Repair::Write(span, new) = repair { Some((*span, new.clone())) } else { None };
    let mut changes: Vec<_> = mistake.repairs.iter().filter_map(written).collect();
    changes.extend(closings(item, mistake));
    let code = code(item);
    let last_before = |end: usize| code.iter().map(|token| token.span.end).rfind(|&own| own <= end);
    let labels = mistake.labels.iter().flat_map(|(span, _)| [span.start, span.end]);
    let mut places: Vec<_> = cursor.into_iter().chain(last_before(line.end)).chain(last_before(line.start)).collect();
    places.extend(labels.filter(|at| !places.contains(at)).collect::<Vec<_>>());
    changes.extend(places.into_iter().flat_map(|at| endings(item, at..at)));
    changes
}

fn erasures(item: &str, place: Span, line: Span) -> Vec<Change> {
    let is_cut = !item[line.start..place.start].trim().is_empty();
    let cut = endings(item, place.start..line.end).filter(|_| is_cut);
    cut.chain(STAND_INS.iter().map(|&new| (line, new.into()))).collect()
}

/// The ways to finish a line in place of these bytes.
fn endings(item: &str, bytes: Range<usize>) -> impl Iterator<Item = Change> {
    let before = &item[line_at(item, bytes.start).start..bytes.start];
    let hole = if before.ends_with('.') { HOLE.to_owned() } else { format!(" {HOLE}") };
    let closers = closers(before);
    let mut starts = vec![String::new(), hole.clone()];
    starts.extend([closers.clone(), hole + &closers].into_iter().filter(|_| !closers.is_empty()));
    let span = Span { start: bytes.start, end: bytes.end };
    ENDINGS.iter().flat_map(move |ending| starts.clone().into_iter().map(move |start| (span, start + ending)))
}

/// For a bracket or quote that is never closed, the places for its partner, the likeliest first.
fn closings(item: &str, mistake: &Diagnostic) -> Vec<Change> {
    let Some(place) = mistake.place().filter(|_| mistake.message.ends_with(syntax::NEVER_CLOSED)) else {
        return Vec::new();
    };
    let (line, margin) = (line_at(item, place.start), indentation(item, place.start));
    let partner: String = place.text(item).chars().map(closer).collect();
    let is_inside = |token: &Token| !token.starts_line || indentation(item, token.span.start).len() > margin.len();
    let later = code(item).into_iter().filter(|token| token.span.end > place.start);
    let mut ends: Vec<_> =
        later.enumerate().take_while(|(index, it)| *index == 0 || is_inside(it)).map(|it| it.1.span.end).collect();
    let insert = |at: usize, new: String| (Span { start: at, end: at }, new);
    match (ends.last(), &*partner) {
        (Some(&last), _) if ends.get(1).is_none_or(|&next| next > line.end) && partner != "\"" => {
            return vec![insert(line_at(item, last).end, format!("\n{margin}{partner}"))];
        }
        (_, "\"") => ends.retain(|&end| end <= line.end),
        _ => {}
    }
    let space = if item[place.start..].starts_with("{ ") { " " } else { "" };
    ends.into_iter().rev().map(|end| insert(end, format!("{space}{partner}"))).collect()
}
