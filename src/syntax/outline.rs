//! A well-formed file as the row of its tokens, each with the part that the grammar gives it.
//!
//! A construct that is new to the grammar needs nothing here, unless it gives a sign a new part.

use std::borrow::Cow;

use pest::Parser;

use super::{Grammar, Pair, Rule, is_name_char, literal, scan};
use crate::diagnostic::{Diagnostic, Span};

/// Comments, line ends and `;` are not tokens: they are what lies between them.
pub(crate) struct Outline<'a> {
    pub tokens: Vec<Token<'a>>,
    /// Each construct, with its first token and the one after its last.
    constructs: Vec<(Rule, usize, usize)>,
}

pub(crate) struct Token<'a> {
    pub span: Span,
    /// As it is written; for a picture, its rows without their indentation.
    pub text: Cow<'a, str>,
    pub role: Role,
    /// How many constructs it is in.
    pub depth: usize,
    /// How many of those hold the token before it too.
    pub shared_depth: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    /// A word, a value, or an operator between two values.
    Plain,
    Picture,
    /// The sign of `-x`.
    Prefix,
    /// A comma or a colon.
    Pause,
    /// What makes one thing of its neighbours: `a.b`, `1..9`, and `dir:heading` among other items.
    Joiner,
    Open(Bracket),
    Close(Bracket),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bracket {
    /// Braces around statements, clauses, items or limits.
    Block,
    /// It belongs to what is before it, as in `f(x)` and `a[i]`.
    Applied,
    /// That of a tuple, a list, a table or a record.
    Value,
}

impl<'a> Outline<'a> {
    pub fn of(source: &'a str) -> Result<Self, Vec<Diagnostic>> {
        super::parse(source)?;
        let text = scan::scan(source)?;
        let pairs = Grammar::parse(Rule::file, &text).expect("it has just been parsed");
        let outline = Outline { tokens: Vec::new(), constructs: Vec::new() };
        let mut walk =
            Walk { source, outline, within: Vec::new(), shared_depth: 0, brackets: Vec::new(), is_crowded: false };
        pairs.for_each(|pair| walk.construct(pair));
        Ok(walk.outline)
    }

    /// Whether the two have the same tokens in the same constructs, and so mean the same.
    pub fn is_same_program(&self, other: &Outline) -> bool {
        let (own, others) = (self.tokens.iter(), other.tokens.iter());
        self.constructs == other.constructs && own.map(|token| &token.text).eq(others.map(|token| &token.text))
    }
}

struct Walk<'a> {
    source: &'a str,
    outline: Outline<'a>,
    within: Vec<Rule>,
    /// The least depth since the last token.
    shared_depth: usize,
    brackets: Vec<Bracket>,
    /// Whether only spaces set the last item of the input apart from a neighbour, or it is in a record.
    is_crowded: bool,
}

impl<'a> Walk<'a> {
    fn construct(&mut self, pair: Pair) {
        let (rule, first, whole) = (pair.as_rule(), self.outline.tokens.len(), pair.as_span());
        let span = Span { start: whole.start(), end: whole.end() };
        if rule == Rule::named_item {
            let (before, after) = (&pair.get_input()[..span.start], &pair.get_input()[span.end..]);
            self.is_crowded = self.within.last() == Some(&Rule::record)
                || !before.trim_end_matches(' ').ends_with(['{', '\n', ',', ';'])
                || !after.trim_start_matches(' ').starts_with(['}', '\n', ',', ';']);
        }
        self.within.push(rule);
        match rule {
            Rule::picture => {
                let rows = literal::picture(&pair).unwrap_or_default();
                let rows = rows.iter().map(|row| String::from_iter(row).trim_end().to_owned() + "\n");
                self.push(span, Cow::Owned(rows.collect()), Role::Picture);
            }
            Rule::name | Rule::character | Rule::text => {
                self.push(span, Cow::Borrowed(&self.source[span.start..span.end]), Role::Plain);
            }
            _ => {
                let (text, mut at) = (pair.get_input(), span.start);
                for part in pair.into_inner() {
                    self.own_tokens(&text[..part.as_span().start()], at, Some(part.as_rule()));
                    at = part.as_span().end();
                    self.construct(part);
                }
                self.own_tokens(&text[..span.end], at, None);
            }
        }
        self.within.pop();
        self.shared_depth = self.shared_depth.min(self.within.len());
        self.outline.constructs.push((rule, first, self.outline.tokens.len()));
    }

    /// The keywords and signs that a construct has from `at` to the end of `text`, where its part `next` starts.
    fn own_tokens(&mut self, text: &str, mut at: usize, next: Option<Rule>) {
        let is_sign = |letter: char| letter.is_ascii_punctuation() && !"_()[]{},:;".contains(letter);
        while let Some(letter) = text[at..].chars().next() {
            let run = |goes_on: &dyn Fn(char) -> bool| text[at..].find(|it| !goes_on(it)).unwrap_or(text.len() - at);
            let length = run(if is_sign(letter) { &is_sign } else { &is_name_char }).max(letter.len_utf8());
            if !matches!(letter, ' ' | '\n' | ';') {
                let word = &self.source[at..at + length];
                let role = self.role(word, next);
                self.push(Span { start: at, end: at + length }, Cow::Borrowed(word), role);
            }
            at += length;
        }
    }

    fn role(&mut self, word: &str, next: Option<Rule>) -> Role {
        let bracket = match (word, &self.within[..]) {
            ("-", [.., Rule::prefix]) => return Role::Prefix,
            ("." | "..", _) => return Role::Joiner,
            (":", [.., Rule::named_item]) if self.is_crowded && next != Some(Rule::repeated) => return Role::Joiner,
            ("," | ":", _) => return Role::Pause,
            (")" | "]" | "}", _) => return Role::Close(self.brackets.pop().expect("brackets are balanced")),
            ("{", [.., Rule::table]) => Bracket::Value,
            ("{", _) => Bracket::Block,
            ("[", [.., Rule::index]) | ("(", [.., Rule::movers, Rule::record]) => Bracket::Applied,
            ("(", _) if self.follows_own_name() => Bracket::Applied,
            ("(" | "[", _) => Bracket::Value,
            _ => return Role::Plain,
        };
        self.brackets.push(bracket);
        Role::Open(bracket)
    }

    /// Whether the last token is a name that is a part of the construct under way.
    fn follows_own_name(&self) -> bool {
        let is_name = |&(rule, _, end): &(Rule, usize, usize)| rule == Rule::name && end == self.outline.tokens.len();
        self.shared_depth == self.within.len() && self.outline.constructs.last().is_some_and(is_name)
    }

    fn push(&mut self, span: Span, text: Cow<'a, str>, role: Role) {
        let depth = self.within.len();
        let shared_depth = std::mem::replace(&mut self.shared_depth, depth);
        self.outline.tokens.push(Token { span, text, role, depth, shared_depth });
    }
}
