//! Cuts any text into tokens, however broken it is. The parser has no use for them: they serve recovery and editors.

use crate::diagnostic::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Word,
    Number,
    /// A character, a picture, or the part of a text on one side of a `{value}`, with that brace.
    Text,
    Comment,
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: TokenKind,
    pub span: Span,
    pub starts_line: bool,
}

pub(crate) fn tokens(source: &str) -> Vec<Token> {
    Lexer::over(source).tokens
}

/// What would close the brackets and quotes that are open at the end of a line.
pub(crate) fn closers(line: &str) -> String {
    Lexer::over(line).open.into_iter().rev().map(closer).collect()
}

/// The partner of a bracket or a quote.
pub(crate) fn closer(opener: char) -> char {
    match opener {
        '(' => ')',
        '[' => ']',
        '{' => '}',
        quote => quote,
    }
}

/// The line that holds this offset, without its end.
pub(crate) fn line_at(source: &str, at: usize) -> Span {
    let start = source[..at].rfind('\n').map_or(0, |end| end + 1);
    Span { start, end: source[at..].find('\n').map_or(source.len(), |length| at + length) }
}

/// The blanks that start the line of this offset.
pub(crate) fn indentation(source: &str, at: usize) -> &str {
    let line = line_at(source, at).text(source);
    &line[..line.len() - line.trim_start().len()]
}

struct Lexer {
    tokens: Vec<Token>,
    open: Vec<char>,
    /// The index in `open` of the outermost quote.
    quote: Option<usize>,
}

impl Lexer {
    fn over(source: &str) -> Self {
        let (mut lexer, mut at, mut starts_line) =
            (Lexer { tokens: Vec::new(), open: Vec::new(), quote: None }, 0, true);
        while let Some(letter) = source[at..].chars().next() {
            if letter == '\n' {
                starts_line = true;
                lexer.quote.take().into_iter().for_each(|quote| lexer.open.truncate(quote));
            }
            if letter.is_whitespace() {
                at += letter.len_utf8();
                continue;
            }
            let (kind, length) = lexer.token(letter, &source[at..]);
            let span = Span { start: at, end: at + length };
            lexer.tokens.push(Token { kind, span, starts_line: std::mem::take(&mut starts_line) });
            at = span.end;
        }
        lexer
    }

    fn token(&mut self, letter: char, rest: &str) -> (TokenKind, usize) {
        let through = |skip: usize, end: &str| rest[skip..].find(end).map_or(rest.len(), |at| skip + at + end.len());
        let word = || rest.find(|letter| !pest::unicode::XID_CONTINUE(letter)).unwrap_or(rest.len());
        match letter {
            '#' => (TokenKind::Comment, line_at(rest, 0).end),
            '"' if rest.starts_with("\"\"\"") => (TokenKind::Text, through(3, "\"\"\"")),
            '"' => {
                self.quote.get_or_insert(self.open.len());
                self.open.push(letter);
                (TokenKind::Text, self.letters(rest))
            }
            '}' if self.open.ends_with(&['"', '{']) => {
                self.open.pop();
                (TokenKind::Text, self.letters(rest))
            }
            '\'' => (TokenKind::Text, character(rest)),
            '0'..='9' => (TokenKind::Number, word()),
            _ if letter == '_' || pest::unicode::XID_START(letter) => (TokenKind::Word, word()),
            '.' if rest.starts_with("..") => (TokenKind::Sign, 2),
            // The comment of another language is one mistake, whatever it holds.
            '/' if rest.starts_with("/*") => (TokenKind::Sign, through(2, "*/")),
            _ => {
                if matches!(letter, '(' | '[' | '{') {
                    self.open.push(letter);
                } else {
                    self.open.pop_if(|opener| closer(*opener) == letter);
                }
                (TokenKind::Sign, letter.len_utf8())
            }
        }
    }

    /// The length of a part of a text, from the quote or brace before it.
    fn letters(&mut self, rest: &str) -> usize {
        let mut letters = rest.char_indices().skip(1).peekable();
        while let Some((at, letter)) = letters.next() {
            match letter {
                '\n' => return at,
                '\\' => drop(letters.next_if(|&(_, escaped)| escaped != '\n')),
                '{' if letters.next_if(|&(_, next)| next == '{').is_none() => {
                    self.open.push(letter);
                    return at + 1;
                }
                '"' => {
                    self.open.pop();
                    self.quote.take_if(|quote| *quote == self.open.len());
                    return at + 1;
                }
                _ => {}
            }
        }
        rest.len()
    }
}

/// The length of what starts with a single quote.
fn character(rest: &str) -> usize {
    let skipped = if rest.starts_with("'\\") { 3 } else { 2 };
    let mut letters = rest.char_indices().take_while(|&(_, letter)| letter != '\n').skip(skipped);
    letters.find(|&(_, letter)| letter == '\'').map_or(1, |(at, _)| at + 1)
}
