//! Finds every top-level item that does not parse, so that one mistake does not hide the rest.
//!
//! The parser stops at its first failure. The item around that is set aside, and the text on either side is parsed on
//! its own. So it is only the ends of broken items that are guessed, from brackets and indentation.

use super::lexer::{Token, TokenKind, closer, indentation, line_at, tokens};
use crate::diagnostic::{Diagnostic, MAX_MISTAKES, Span};

/// A line that ends with one of these goes on in the next.
const LEADING_ON: &[&str] =
    &["=", ",", ":", "+", "-", "*", "/", "%", "&", "|", "^", "<", ">", "..", "and", "or", "in", "at", "where", "until"];
/// A line that starts with one of these belongs to the last.
const FOLLOWING_ON: &[&str] = &[")", "]", "}", "{", "else", "elif"];

pub(crate) struct BrokenItem {
    /// Whole lines.
    pub span: Span,
    pub mistakes: Vec<Diagnostic>,
}

/// `mistakes` are those of the whole text. Gives the items in order.
pub(super) fn broken_items(source: &str, mistakes: Vec<Diagnostic>) -> Vec<BrokenItem> {
    let (mut broken, mut failures) = (Vec::new(), vec![(Span { start: 0, end: source.len() }, mistakes)]);
    while let Some((part, mut mistakes)) = failures.pop().filter(|_| broken.len() < MAX_MISTAKES) {
        let item = match mistakes.first().and_then(Diagnostic::place) {
            Some(place) => item_around(part.text(source), place.start),
            None => Span { start: 0, end: part.end - part.start },
        };
        let is_last = part.start + item.end == part.end;
        mistakes.retain(|own| own.place().is_none_or(|it| it.start >= item.start && (it.start < item.end || is_last)));
        let mistakes = mistakes.into_iter().map(|mistake| mistake.shifted(part.start)).collect();
        let span = item.shifted(part.start);
        broken.push(BrokenItem { span, mistakes });
        for side in [Span { start: span.end, ..part }, Span { end: span.start, ..part }] {
            failures.extend(super::parse_strictly(side.text(source)).err().map(|mistakes| (side, mistakes)));
        }
    }
    broken.sort_by_key(|item| item.span.start);
    broken
}

fn item_around(source: &str, at: usize) -> Span {
    let mut code = tokens(source);
    code.retain(|token| token.kind != TokenKind::Comment);
    let (mut rest, mut start) = (&code[..], 0);
    loop {
        rest = &rest[item_length(source, rest)..];
        match rest.first().map(|next| line_at(source, next.span.start).start) {
            Some(end) if end <= at => start = end,
            end => return Span { start, end: end.unwrap_or(source.len()) },
        }
    }
}

/// The number of tokens in the first item. If its brackets do not match, it ends where its indentation does.
fn item_length(source: &str, tokens: &[Token]) -> usize {
    let depth = |token: &Token| indentation(source, token.span.start).len();
    let margin = tokens.first().map_or(0, depth);
    let (mut open, mut is_mismatched, mut outdent) = (Vec::new(), false, None);
    for (index, token) in tokens.iter().enumerate() {
        let text = token.span.text(source);
        let may_start = index > 0
            && token.starts_line
            && depth(token) <= margin
            && !FOLLOWING_ON.contains(&text)
            && !LEADING_ON.contains(&tokens[index - 1].span.text(source));
        if may_start && open.is_empty() && !is_mismatched {
            return index;
        }
        outdent = outdent.or(may_start.then_some(index));
        match (token.kind, text.chars().next()) {
            (TokenKind::Sign, Some(opener @ ('(' | '[' | '{'))) => open.push(closer(opener)),
            (TokenKind::Sign, sign @ Some(')' | ']' | '}')) => is_mismatched |= open.pop() != sign,
            _ => {}
        }
        if let Some(outdent) = outdent.filter(|_| is_mismatched) {
            return outdent;
        }
    }
    outdent.filter(|_| !open.is_empty()).unwrap_or(tokens.len())
}
