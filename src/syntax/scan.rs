//! A first pass over the text, before the grammar.
//!
//! It gives text of the same length in which comments, tabs and the newlines inside `()` and `[]` are spaces. It
//! reports unbalanced brackets and quotes, and punctuation from other languages.

use super::NEVER_CLOSED;
use super::lexer::closer;
use crate::diagnostic::{Diagnostic, MAX_MISTAKES, Span};

const MAX_NESTING: usize = 100;

/// How a terminal's control sequence begins, as it is and as pagers show it. Nothing closes its `[`.
const ESCAPES: [&str; 3] = ["\x1b[", "␛[", "^[["];

/// Punctuation that the language lacks, and what to write instead.
const HABITS: &[(&str, &str)] = &[
    ("&&", "write `and`"),
    ("||", "write `or`"),
    ("//", "start a comment with `#`; to divide and round down, write `/`"),
    ("/*", "start each line of a comment with `#`"),
    ("**", "write `pow(base, exponent)`"),
    ("++", "write `+= 1`"),
    ("===", "write `==`"),
    ("!==", "write `!=`"),
    ("..=", "write `..`, which includes both ends"),
    (":=", "write `let name = value`, or `var` for one that changes"),
    ("!", "write `not`"),
    ("~", "to flip the bits of a mask, write `mask ^ ((1 << n) - 1)`; to clear some, `mask - (mask & bits)`"),
    ("?", "write `if TEST { A } else { B }`"),
];

pub(super) fn scan(source: &str) -> Result<String, Vec<Diagnostic>> {
    let mut scanner =
        Scanner { source, at: 0, text: source.into(), open: Vec::new(), braces: Vec::new(), mistakes: Vec::new() };
    if let Err(mistake) = scanner.run() {
        scanner.mistakes.push(mistake);
    }
    if scanner.mistakes.is_empty() {
        Ok(String::from_utf8(scanner.text).expect("only whole characters are blanked"))
    } else {
        Err(scanner.mistakes)
    }
}

struct Scanner<'a> {
    source: &'a str,
    at: usize,
    text: Vec<u8>,
    /// Open brackets and double quotes, with their offsets.
    open: Vec<(char, usize)>,
    /// The offsets of every `{` and its `}`, in the order of closing.
    braces: Vec<(usize, usize)>,
    mistakes: Vec<Diagnostic>,
}

fn bytes(start: usize, length: usize) -> Span {
    Span { start, end: start + length }
}

impl<'a> Scanner<'a> {
    fn run(&mut self) -> Result<(), Diagnostic> {
        while let Some(letter) = self.rest().chars().next() {
            if self.mistakes.len() == MAX_MISTAKES {
                return Ok(());
            }
            self.at += match self.open.last() {
                Some(('"', _)) => self.in_text(letter)?,
                _ => self.in_code(letter)?,
            };
        }
        if self.open.is_empty() { Ok(()) } else { Err(self.unclosed()) }
    }

    fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    fn line(&self) -> &'a str {
        self.rest().split('\n').next().unwrap_or_default()
    }

    /// Like `in_code`, gives the number of bytes that it dealt with.
    fn in_text(&mut self, letter: char) -> Result<usize, Diagnostic> {
        match letter {
            '\n' => return Err(self.unclosed()),
            '\\' => return Ok(1 + self.rest()[1..].chars().next().filter(|&c| c != '\n').map_or(0, char::len_utf8)),
            '{' if self.rest().starts_with("{{") => return Ok(2),
            '{' => self.push(letter)?,
            '"' => drop(self.open.pop()),
            _ => {}
        }
        Ok(letter.len_utf8())
    }

    fn in_code(&mut self, letter: char) -> Result<usize, Diagnostic> {
        let rest = self.rest();
        match letter {
            '#' => {
                let length = self.line().len();
                self.text[self.at..self.at + length].fill(b' ');
                return Ok(length);
            }
            '\t' | '\r' => self.text[self.at] = b' ',
            '\n' if self.open.iter().any(|&(opener, _)| opener == '"') => return Err(self.unclosed()),
            '\n' if matches!(self.open.last(), Some(('(' | '[', _))) => self.text[self.at] = b' ',
            '"' if rest.starts_with("\"\"\"") => {
                let unclosed =
                    || Diagnostic::at(bytes(self.at, 3), "this picture is never closed").help("end it with `\"\"\"`");
                return rest[3..].find("\"\"\"").map(|length| length + 6).ok_or_else(unclosed);
            }
            '(' | '[' | '{' | '"' => self.push(letter)?,
            ')' | ']' | '}' => self.close(letter)?,
            '\'' => return self.character(),
            '‘' | '’' | '“' | '”' => {
                let straight = if matches!(letter, '‘' | '’') { '\'' } else { '"' };
                let mistake = Diagnostic::at(bytes(self.at, letter.len_utf8()), "this is a curly quote");
                let curly = ['‘', '’', '“', '”'];
                let quoted = self.line().trim_end_matches(|letter| !curly.contains(&letter));
                let plain = quoted.replace(&curly[..2], "'").replace(&curly[2..], "\"");
                let mistake = mistake.fix(bytes(self.at, quoted.len()), plain);
                return Err(mistake.help(format!("write the straight quote `{straight}`")));
            }
            _ if let Some(escape) = ESCAPES.iter().find(|escape| rest.starts_with(**escape)) => {
                let mistake = Diagnostic::at(bytes(self.at, escape.len()), "this is a terminal's colour code");
                return Err(mistake.help("remove each such code, or copy the text again without colours"));
            }
            '!' if rest.starts_with("!=") && !rest.starts_with("!==") => return Ok(2),
            _ if letter.is_ascii_punctuation() => return Ok(self.punctuation()),
            _ => {}
        }
        Ok(letter.len_utf8())
    }

    fn punctuation(&mut self) -> usize {
        let Some((habit, help)) = HABITS.iter().find(|(habit, _)| self.rest().starts_with(habit)) else { return 1 };
        let message = format!("`{habit}` is not part of this language");
        let span = bytes(self.at, habit.len());
        let mistake = Diagnostic::at(span, message).help(*help);
        let (before, after) = (&self.source[..span.start], &self.source[span.end..]);
        let [left, right] = [before.ends_with([' ', '(', '[', '\n']), after.starts_with([' ', '\n'])]
            .map(|is_spaced| if is_spaced { "" } else { " " });
        self.mistakes.push(match *habit {
            "&&" => mistake.fix(span, format!("{left}and{right}")),
            "||" => mistake.fix(span, format!("{left}or{right}")),
            "!" => mistake.fix(span, format!("not{right}")),
            "++" => mistake.fix(span, format!("{left}+= 1")),
            "//" => mistake.fix(span, "/").fix(span, "#"),
            "===" | "!==" | "..=" => mistake.fix_as_helped(span),
            _ => mistake,
        });
        match *habit {
            "//" if self.open.iter().all(|&(opener, _)| opener == '{') && !self.line().ends_with('{') => {
                self.line().len()
            }
            "/*" => self.rest().find("*/").map_or(self.rest().len(), |end| end + 2),
            _ => habit.len(),
        }
    }

    fn character(&mut self) -> Result<usize, Diagnostic> {
        let letters: Vec<char> = self.rest().chars().take(4).take_while(|&letter| letter != '\n').collect();
        match letters[..] {
            [_, '\\', escaped, '\''] => return Ok(3 + escaped.len_utf8()),
            [_, letter, '\'', ..] if letter != '\\' => return Ok(2 + letter.len_utf8()),
            [_, '\\', '\'', ..] => {
                let mistake = Diagnostic::at(bytes(self.at, 3), "a backslash must be doubled");
                return Err(mistake.help("write `'\\\\'`").fix_as_helped(bytes(self.at, 3)));
            }
            _ => {}
        }
        let Some((inside, _)) = self.line()[1..].split_once('\'') else {
            return Err(
                Diagnostic::at(bytes(self.at, 1), "this quote is never closed").help("write a character as `'x'`")
            );
        };
        let span = bytes(self.at, inside.len() + 2);
        let mistake = Diagnostic::at(span, "single quotes hold exactly one character");
        self.mistakes.push(mistake.help(format!("write text in double quotes: `\"{inside}\"`")).fix_as_helped(span));
        Ok(inside.len() + 2)
    }

    fn push(&mut self, opener: char) -> Result<(), Diagnostic> {
        if self.open.len() == MAX_NESTING {
            let message = format!("brackets are nested more than {MAX_NESTING} deep");
            return Err(Diagnostic::at(bytes(self.at, 1), message).help("name the inner parts with `let` or `fn`"));
        }
        self.open.push((opener, self.at));
        Ok(())
    }

    fn close(&mut self, letter: char) -> Result<(), Diagnostic> {
        let here = bytes(self.at, 1);
        match self.open.last() {
            Some(&(opener, start)) if closer(opener) == letter => {
                self.braces.extend((opener == '{').then_some((start, self.at)));
                self.open.pop();
                Ok(())
            }
            Some(_) => Err(self.unclosed().label(here, format!("this `{letter}` comes first"))),
            None => {
                Err(Diagnostic::at(here, format!("this `{letter}` closes nothing")).help("remove it").fix(here, ""))
            }
        }
    }

    /// A `{` after `outer` that took the `}` of a line further left, which was more likely meant for an outer one.
    fn outdented_brace(&self, outer: usize) -> Option<usize> {
        let indentation = |at: usize| {
            let line = self.source[..at].rsplit('\n').next().unwrap_or_default();
            line.len() - line.trim_start().len()
        };
        let starts_line = |at: usize| self.source[..at].trim_end_matches([' ', '\t']).ends_with('\n');
        let mut pairs = self.braces.iter().filter(|&&(open, close)| open > outer && starts_line(close));
        pairs.find(|&&(open, close)| indentation(close) < indentation(open)).map(|&(open, _)| open)
    }

    fn unclosed(&self) -> Diagnostic {
        if let Some(index) = self.open.iter().position(|&(opener, _)| opener == '"') {
            return match self.open.get(index + 1) {
                Some(&(_, brace)) => {
                    Diagnostic::at(bytes(brace, 1), "this `{` starts a value in the text, but is never closed")
                        .help("add the `}`, or write `{{` for a brace")
                }
                None => Diagnostic::at(bytes(self.open[index].1, 1), format!("this text {NEVER_CLOSED}"))
                    .help("end it with `\"` on the same line"),
            };
        }
        let (opener, outer) = self.open[self.open.len() - 1];
        let start = self.outdented_brace(outer).filter(|_| opener == '{').unwrap_or(outer);
        Diagnostic::at(bytes(start, 1), format!("this `{opener}` {NEVER_CLOSED}"))
            .help(format!("add a `{}`", closer(opener)))
    }
}
