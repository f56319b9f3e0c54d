//! Turns a rule file's text into an [`ast::File`]. This is the only part that knows pest.
//!
//! `scan` looks at brackets, quotes and comments; pest parses what it leaves; `declaration` and `expr` build the tree;
//! `explain` words a failure, and `recover` finds the failures after it.

pub(crate) mod ast;
mod declaration;
mod explain;
mod expr;
mod input;
pub(crate) mod lexer;
mod limits;
mod literal;
pub(crate) mod outline;
mod recover;
mod scan;

use crate::diagnostic::{Diagnostic, MAX_MISTAKES, Span};
use grammar::{Grammar, Rule};
use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};

mod grammar {
    #[derive(pest_derive::Parser)]
    #[grammar = "grammar/rules.pest"]
    pub(super) struct Grammar;
}

pub(crate) const MAX_SOURCE_BYTES: usize = 4 << 20;

/// How the message about an open bracket or quote ends.
pub(crate) const NEVER_CLOSED: &str = "is never closed";

/// Counts operators in a chain as well as nested constructs, since either makes the tree deeper.
const MAX_DEPTH: usize = 1000;

type Pair<'a> = pest::iterators::Pair<'a, Rule>;
type Built<T> = Result<T, Diagnostic>;

pub(crate) fn parse(source: &str) -> Result<ast::File, Vec<Diagnostic>> {
    parse_items(source).map_err(|broken| broken.into_iter().flat_map(|item| item.mistakes).take(MAX_MISTAKES).collect())
}

pub(crate) fn parse_items(source: &str) -> Result<ast::File, Vec<recover::BrokenItem>> {
    parse_strictly(source).map_err(|mistakes| recover::broken_items(source, mistakes))
}

/// Stops at the first failure.
pub(crate) fn parse_strictly(source: &str) -> Result<ast::File, Vec<Diagnostic>> {
    parse_as(Rule::file, source, |builder, parts| builder.file(parts))
}

/// About where parsing fails, without the cost of finding out why.
pub(crate) fn first_failure(source: &str) -> Option<usize> {
    let start = |mistake: &Diagnostic| Some(mistake.place().unwrap_or_default().start);
    match scan::scan(source).as_deref().map(|text| Grammar::parse(Rule::file, text)) {
        Err(mistakes) => start(&mistakes[0]),
        Ok(Err(error)) => {
            let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
            Some(at)
        }
        Ok(Ok(pairs)) => start(&Builder { source, depth: 0 }.file(Parts(pairs)).err()?),
    }
}

pub(crate) fn is_name(word: &str) -> bool {
    Grammar::parse(Rule::name, word).is_ok_and(|name| name.as_str() == word)
}

/// Parses one expression or table, such as the value of a `--set`.
pub(crate) fn parse_value(source: &str) -> Result<ast::Expr, Vec<Diagnostic>> {
    parse_as(Rule::lone_value, source, |builder, mut parts| builder.expr(parts.next()))
}

fn parse_as<T>(
    rule: Rule,
    source: &str,
    build: impl FnOnce(&mut Builder, Parts) -> Built<T>,
) -> Result<T, Vec<Diagnostic>> {
    if source.len() > MAX_SOURCE_BYTES {
        let message = format!("the rule file is larger than {} MiB", MAX_SOURCE_BYTES >> 20);
        return Err(vec![Diagnostic::new(message).help("give large data as input")]);
    }
    let text = scan::scan(source)?;
    let pairs = Grammar::parse(rule, &text).map_err(|error| match (error.variant, error.location) {
        // The grammar has no errors of its own, so this is pest running short of stack.
        (ErrorVariant::CustomError { .. }, InputLocation::Pos(at)) => vec![too_deep(at)],
        _ => explain::explain(rule, &text),
    })?;
    build(&mut Builder { source, depth: 0 }, Parts(pairs)).map_err(|mistake| vec![mistake])
}

fn too_deep(at: usize) -> Diagnostic {
    Diagnostic::at(Span { start: at, end: at }, "this is too long or too deeply nested")
        .help("name its parts with `let` or `fn`")
}

struct Builder<'a> {
    source: &'a str,
    depth: usize,
}

/// The children of a pair, taken from left to right.
struct Parts<'a>(pest::iterators::Pairs<'a, Rule>);

impl<'a> Parts<'a> {
    fn of(pair: Pair<'a>) -> Self {
        Self(pair.into_inner())
    }

    fn next(&mut self) -> Pair<'a> {
        self.0.next().expect("the grammar requires this part")
    }

    fn optional(&mut self) -> Option<Pair<'a>> {
        self.0.next()
    }

    fn peek(&self) -> Option<Rule> {
        self.0.peek().map(|pair| pair.as_rule())
    }

    fn take(&mut self, rule: Rule) -> Option<Pair<'a>> {
        (self.peek() == Some(rule)).then(|| self.next())
    }

    fn name(&mut self) -> ast::Name {
        name(&self.next())
    }
}

fn span(pair: &Pair) -> Span {
    let start = pair.as_span().start();
    Span { start, end: start + pair.as_str().trim_end().len() }
}

fn name(pair: &Pair) -> ast::Name {
    ast::Name { text: pair.as_str().to_string(), span: span(pair) }
}

fn first_word(pair: &Pair) -> ast::Name {
    let text: String = pair.as_str().chars().take_while(|&letter| is_name_char(letter)).collect();
    let start = pair.as_span().start();
    ast::Name { span: Span { start, end: start + text.len() }, text }
}

pub(crate) fn is_name_char(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}
