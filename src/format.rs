//! Lays a rule file out in the one style: its spaces, indentation, blank lines and braces.
//!
//! It knows tokens and how deep they lie, and no construct. Where a line ends is the author's choice.

use crate::diagnostic::Diagnostic;
use crate::error::Error;
use crate::rules::{decoded, on_large_stack};
use crate::syntax::outline::{Bracket, Outline, Role, Token};

const INDENT: &str = "  ";

/// Gives a rule file in the one style, with its comments and its kind of line end. The arguments are as for
/// [`Rules::compile`](crate::Rules::compile). A syntax error is refused; names and types are not looked at.
///
/// ```
/// assert_eq!(gridrules::format("a.rules", "if 1<2{\nprint -3 ;}")?, "if 1 < 2 {\n  print -3\n}\n");
/// # Ok::<(), gridrules::Error>(())
/// ```
pub fn format(name: &str, source: impl AsRef<[u8]>) -> Result<String, Error> {
    let bytes = source.as_ref();
    let source = decoded(name, bytes)?;
    let text = on_large_stack(|| formatted(source.inner())).map_err(|mistakes| Error::in_rules(mistakes, &source))?;
    let has_returns = memchr::memchr(b'\n', bytes).is_some_and(|end| bytes[..end].ends_with(b"\r"));
    Ok(if has_returns { text.replace('\n', "\r\n") } else { text })
}

fn formatted(source: &str) -> Result<String, Vec<Diagnostic>> {
    let outline = Outline::of(source)?;
    let text = Page::lay_out(source, &outline.tokens);
    let why = match Outline::of(&text) {
        Ok(again) if again.is_same_program(&outline) => return Ok(text),
        Ok(_) => "it would mean something else".to_owned(),
        Err(mut mistakes) => mistakes.swap_remove(0).message,
    };
    Err(vec![Diagnostic::new(format!("this file cannot be formatted, since then {why}"))])
}

/// A bracket that is not closed yet.
#[derive(Clone, Copy)]
struct Opened {
    /// The indentation of a line that starts by closing it.
    level: usize,
    /// In braces, a token that shares more than this with the one before it carries on an item.
    item_depth: usize,
    /// It is a block of several lines, whose braces end and start a line.
    is_tall: bool,
}

#[derive(Default)]
struct Page {
    text: String,
    /// The indentation of the last line of code.
    level: usize,
    /// For each construct under way, the indentation of the line on which it began.
    construct_levels: Vec<usize>,
    opened: Vec<Opened>,
    last_closed: Option<Opened>,
}

impl Page {
    fn lay_out(source: &str, tokens: &[Token]) -> String {
        let ends = std::iter::once(0).chain(tokens.iter().map(|token| token.span.end));
        let starts = tokens.iter().map(|token| token.span.start).chain([source.len()]);
        let gaps: Vec<&str> = ends.zip(starts).map(|(end, start)| &source[end..start]).collect();
        let (mut page, mut previous) = (Self::default(), None);
        for ((token, gap), is_tall) in tokens.iter().zip(&gaps).zip(tall_blocks(tokens, &gaps)) {
            let starts_line = page.separate(previous, gap, token);
            page.write(token, starts_line, is_tall);
            previous = Some(token);
        }
        page.end_line(previous, gaps[tokens.len()], 0, false);
        page.text
    }

    /// Writes what goes before `token`, and gives whether it starts a line.
    fn separate(&mut self, previous: Option<&Token>, gap: &str, token: &Token) -> bool {
        let (inside, closes) = (self.opened.last().copied(), matches!(token.role, Role::Close(_)));
        let carries_on = token.shared_depth > inside.map_or(0, |it| it.item_depth);
        let after_block = previous.is_some_and(|it| it.role == Role::Close(Bracket::Block));
        let else_of = self.last_closed.filter(|_| after_block && token.text == "else");
        if let Some(previous) = previous {
            let borders = closes || matches!(previous.role, Role::Open(_));
            let must_break = borders && inside.is_some_and(|it| it.is_tall);
            let must_join = else_of.is_some_and(|block| block.is_tall) && !gap.contains('#');
            if must_join || !must_break && !gap.contains('\n') {
                self.text += if gap.contains(';') && !borders { "; " } else { space(previous, token) };
                return false;
            }
        }
        let item_level = inside.map_or(0, |it| it.level + 1);
        self.level = match (inside, else_of) {
            (Some(bracket), _) if closes => bracket.level,
            (_, Some(block)) => block.level,
            _ => item_level + usize::from(carries_on),
        };
        self.end_line(previous, gap, if closes { item_level } else { self.level }, !closes);
        self.text += &INDENT.repeat(self.level);
        true
    }

    /// Ends the line, and writes the comments of `gap` with one blank line for each run of them.
    fn end_line(&mut self, previous: Option<&Token>, gap: &str, level: usize, may_end_blank: bool) {
        let mut lines = gap.split('\n').map(|line| line.find('#').map(|start| line[start..].trim_end()));
        if previous.is_some() {
            self.text.extend(lines.next().flatten().into_iter().flat_map(|comment| ["  ", comment]));
            self.text.push('\n');
        }
        let mut may_be_blank = previous.is_some_and(|it| !matches!(it.role, Role::Open(_)));
        let mut blanks = 0;
        for line in lines {
            let Some(comment) = line else {
                blanks += 1;
                continue;
            };
            let blank = if may_be_blank && blanks > 0 { "\n" } else { "" };
            self.text.extend([blank, &INDENT.repeat(level), comment, "\n"]);
            (may_be_blank, blanks) = (true, 0);
        }
        // The last line without a comment is the next token's own.
        if may_be_blank && may_end_blank && blanks > 1 {
            self.text.push('\n');
        }
    }

    fn write(&mut self, token: &Token, starts_line: bool, is_tall: bool) {
        self.construct_levels.truncate(token.shared_depth);
        self.construct_levels.resize(token.depth, self.level);
        match token.role {
            Role::Picture => return self.write_picture(&token.text),
            Role::Open(bracket) => {
                // A block lines up with the start of its head, which may take several lines.
                let head = token.shared_depth.checked_sub(1).filter(|_| bracket == Bracket::Block && !starts_line);
                let level = head.map_or(self.level, |depth| self.construct_levels[depth]);
                let item_depth = if token.text == "{" { token.depth } else { usize::MAX };
                self.opened.push(Opened { level, item_depth, is_tall });
            }
            Role::Close(_) => self.last_closed = self.opened.pop(),
            _ => {}
        }
        self.text += &token.text;
    }

    fn write_picture(&mut self, rows: &str) {
        let indentation = INDENT.repeat(self.level + 1);
        self.text += "\"\"\"\n";
        for row in rows.lines() {
            self.text.extend([if row.is_empty() { "" } else { &indentation }, row, "\n"]);
        }
        self.text.extend([&indentation, "\"\"\""]);
    }
}

fn space(left: &Token, right: &Token) -> &'static str {
    match (left.role, right.role) {
        (Role::Open(_), Role::Close(_)) | (Role::Prefix | Role::Joiner, _) => "",
        (_, Role::Pause | Role::Joiner | Role::Open(Bracket::Applied)) => "",
        (Role::Open(bracket), _) | (_, Role::Close(bracket)) if bracket != Bracket::Block => "",
        _ => " ",
    }
}

/// For each token, whether it opens a block that has a line end of its own, and not only within its items.
fn tall_blocks(tokens: &[Token], gaps: &[&str]) -> Vec<bool> {
    let (mut tall, mut opened) = (vec![false; tokens.len()], Vec::<usize>::new());
    for (index, (token, gap)) in tokens.iter().zip(gaps).enumerate() {
        if let Some(&block) = opened.last().filter(|&&open| tokens[open].role == Role::Open(Bracket::Block)) {
            tall[block] |= token.shared_depth == tokens[block].depth && gap.contains('\n');
        }
        match token.role {
            Role::Open(_) => opened.push(index),
            Role::Close(_) => _ = opened.pop(),
            _ => {}
        }
    }
    tall
}
