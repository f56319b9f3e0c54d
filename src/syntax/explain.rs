//! Words a failure to parse. pest says how far it got and which tokens it tried; the rest comes from the text there.

use super::{Grammar, Rule, is_name_char};
use crate::diagnostic::{Diagnostic, Span};
use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};

/// Words that start a statement in other languages, and what to write instead.
const FOREIGN_WORDS: &[(&[&str], &str)] = &[
    (&["elif", "elsif", "elseif"], "write `else if`"),
    (&["def", "func", "function", "void"], "write `fn name(a, b) { ... }`"),
    (
        &["int", "long", "bool", "char", "auto", "const", "string"],
        "write `let name = value`, or `var` for one that changes",
    ),
    (&["switch", "match"], "write `if ... else if ...`, or look the value up in a table"),
    (&["do"], "write `loop { ... }` with a `break`"),
    (&["foreach"], "write `for x in xs { ... }`"),
    (&["import", "using", "include"], "there is nothing to import; the prelude's functions are always there"),
    (&["class", "struct"], "write `mover name(fields) { ... }`, or use a tuple"),
    (&["global"], "a function sees top-level variables as they are"),
];

/// How each construct is written, by its first word.
const PATTERNS: &[(&str, &str)] = &[
    ("board", "board ROWS by COLS from 1 wrap"),
    ("cases", "cases T`, `cases many` or `cases until N == 0"),
    ("mover", "mover name(field, other = 0) { ... }"),
    ("game", "game name { ... }"),
    ("fn", "fn name(a, b) { ... }"),
    ("let", "let name = value"),
    ("var", "var name = value"),
    ("grid", "grid name = value`, or in the input `grid name: int"),
    ("for", "for x in SOURCE { ... }"),
    ("together", "together c in board { ... }"),
    ("repeat", "repeat N { ... }`, `repeat N skipping cycles { ... }` or `repeat until stable { ... }"),
    ("spawn", "spawn kind(field: value) at CELL"),
    ("move", "move m`, `move KIND` or `move m toward d"),
    ("when", "when TEST: ACTION"),
    ("meets", "meets KIND: ACTION"),
    ("carry", "carry: name = value"),
    ("collide", "collide: keep max by KEY`, `collide: remove all` or `collide: { ... }"),
    ("action", "action name { ... }` or `action d in sides { ... }"),
];

pub(super) fn explain(rule: Rule, text: &str) -> Vec<Diagnostic> {
    pest::set_error_detail(true);
    let Err(error) = Grammar::parse(rule, text) else { return Vec::new() };
    let (InputLocation::Pos(last_rule) | InputLocation::Span((last_rule, _))) = error.location;
    // The last token tried is more exact than the last rule, unless it was tried while looking ahead over a block.
    let attempts = error
        .parse_attempts()
        .filter(|own| text.get(last_rule..own.max_position).is_some_and(|gap| !gap.contains(['\n', '}'])));
    let mut at = attempts.as_ref().map_or(last_rule, |attempts| attempts.max_position);
    let mut tokens: Vec<String> =
        attempts.iter().flat_map(|own| own.expected_tokens()).map(|token| token.to_string()).collect();
    // A name that fails for being reserved has been looked at up to its end.
    let word = leading_word(&text[last_rule..]);
    let wants_name =
        matches!(&error.variant, ErrorVariant::ParsingError { positives, .. } if is_only_for_names(positives));
    if is_reserved(word) && at <= last_rule + word.len() + 1 && (wants_name || matches!(word, "fn" | "else" | "match"))
    {
        (at, tokens) = (last_rule, Vec::new());
    } else if text[at..].starts_with(is_name_char) && text[..at].ends_with(is_name_char) {
        at = text[..at].trim_end_matches(is_name_char).len();
        tokens.clear();
    }
    let after = text[at..].trim_start_matches(' ');
    let failure = Failure { before: &text[..text.len() - after.len()], after, tokens, wants_name };
    vec![failure.habit().map_or_else(|| failure.plain(), |mistake| failure.with_fix(mistake))]
}

struct Failure<'a> {
    before: &'a str,
    after: &'a str,
    /// What the grammar would have taken here.
    tokens: Vec<String>,
    wants_name: bool,
}

fn is_only_for_names(tried: &[Rule]) -> bool {
    use Rule::{each, expr, field, given, name, named_item, parameter, patterns, prefix, values};
    tried.iter().any(|rule| matches!(rule, name | patterns | each | parameter | field | given | named_item))
        && !tried.iter().any(|rule| matches!(rule, values | expr | prefix))
}

fn leading_word(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(is_name_char).len()]
}

fn is_reserved(word: &str) -> bool {
    word.starts_with(|letter: char| letter.is_ascii_lowercase()) && Grammar::parse(Rule::name, word).is_err()
}

impl Failure<'_> {
    /// The word or sign at the failure; empty at the end of a line.
    fn found(&self) -> &str {
        match (leading_word(self.after), self.after.chars().next()) {
            ("", Some(sign)) if sign != '\n' => &self.after[..sign.len_utf8()],
            (word, _) => word,
        }
    }

    fn span(&self) -> Span {
        match self.found().len() {
            0 => {
                let end = self.before.trim_end().len();
                Span { start: self.before[..end].char_indices().next_back().map_or(0, |(start, _)| start), end }
            }
            length => Span { start: self.before.len(), end: self.before.len() + length },
        }
    }

    /// The failing statement, up to the failure.
    fn statement(&self) -> &str {
        self.before.rsplit(['\n', ';', '{', '}']).next().unwrap_or_default().trim_start()
    }

    fn expects(&self, token: &str) -> bool {
        self.tokens.iter().any(|own| own == token)
    }

    fn habit(&self) -> Option<Diagnostic> {
        let (found, statement) = (self.found(), self.statement());
        let first = leading_word(statement);
        let foreign = |word: &str| FOREIGN_WORDS.iter().find(|(words, _)| words.contains(&word)).map(|&(_, help)| help);
        let start = self.before.len() - statement.len();
        let first_span = Span { start, end: start + first.len() };
        let is_one_word = statement.trim_end() == first;
        if let Some(help) = foreign(first).filter(|_| is_one_word) {
            let message = format!("`{first}` does not start a statement in this language");
            let own_words: &[&str] = match first {
                "def" | "func" | "function" | "void" => &["fn"],
                "const" => &["let"],
                "do" => &["loop"],
                "foreach" => &["for"],
                _ if help.contains("`var`") => &["var", "let"],
                _ => &[],
            };
            let mistake = Diagnostic::at(first_span, message).help(help);
            return Some(own_words.iter().fold(mistake, |mistake, word| mistake.fix(first_span, *word)));
        }
        let (lead, lead_span) = if statement.is_empty() { (found, self.span()) } else { (first, first_span) };
        if ["and", "or", "+", "*", "/", "%"].contains(&lead)
            && self.before[..start].trim_end_matches(' ').ends_with('\n')
        {
            let mistake = Diagnostic::at(lead_span, format!("a line cannot start with `{lead}`"));
            return Some(mistake.help("to go on with the line above, end that line with the operator"));
        }
        let is_declaration = ["mover", "game", "input", "limits", "board", "cases"].contains(&first);
        if is_declaration && is_one_word && self.is_in_block() {
            let message = format!("`{first}` is declared only at top level");
            return Some(Diagnostic::at(first_span, message).help("move it out of the braces"));
        }
        if let Some((before, _)) = statement.rsplit_once(" of \"").filter(|_| self.expects("of")) {
            let start = start + before.len() + " of ".len();
            let mistake =
                Diagnostic::at(Span { start, end: start + 1 }, "quoted text alone is not something to repeat");
            return Some(mistake.help("put it after what is read, as in `many of int separated by \"->\"`"));
        }
        let previous = self.before.trim_end();
        if found == "by" && previous.ends_with(" separated") {
            let mistake = Diagnostic::at(self.span(), "only a list or a grid has a separator");
            return Some(mistake.help("write `many of int separated by \",\"`; between two items, write `x \",\" y`"));
        } else if previous.ends_with(" separated by") {
            let mistake = Diagnostic::at(self.span(), "a separator is written out, in quotes");
            return Some(mistake.help("write `separated by \",\"`"));
        }
        let is_head = ["if", "else", "while", "for", "fn", "repeat", "loop", "mover", "input"].contains(&first);
        let (message, help) = match found {
            _ if statement.is_empty() && foreign(found).is_some() => {
                (format!("`{found}` is not part of this language"), foreign(found)?)
            }
            _ if self
                .before
                .rsplit('\n')
                .next()
                .is_some_and(|line| line.trim_start().starts_with("while") && line.contains("--")) =>
            {
                ("`--` is not part of this language".into(), "write `repeat n { ... }`, or `-= 1` in the body")
            }
            _ if previous.ends_with("--") && found.is_empty() => {
                ("`--` is not part of this language".into(), "write `-= 1`")
            }
            _ if previous.ends_with("let mut") => ("`let mut` is not part of this language".into(), "write `var`"),
            _ if first == "for" && statement["for".len()..].trim_start().starts_with('(') && !self.expects("+") => (
                "a `for` has no parentheses and no counter".into(),
                "write `for i in 0..n - 1 { ... }`; both ends are included",
            ),
            "fn" if statement.is_empty() => {
                ("a function is declared only at top level".into(), "move it out of the braces")
            }
            "else" if statement.is_empty() => {
                ("this `else` follows no `if`".into(), "a fallback stays on the line of its value")
            }
            "=" if previous.ends_with('=') => ("`==` compares, but a value is being given here".into(), "write `=`"),
            "=" if self.is_in_spawn() => ("a field is given with a colon".into(), "write `field: value`"),
            "=" if self.expects("==") && !is_head && statement.contains('=') => (
                "a statement has only one `=`".into(),
                "write `a, b = 0, 0`, or a line for each; to compare, write `==`",
            ),
            "=" if self.expects("==") => {
                ("`=` assigns, and cannot be part of a test or a value".into(), "to compare, write `==`")
            }
            "=" if self.expects(":") && is_one_word => ("a clause takes a colon".into(), "write `name: value`"),
            ":" if self.expects("]") && statement.rsplit('[').next().is_some_and(|inside| inside.contains(" in ")) => {
                ("square brackets hold no query".into(), "write `list(x in xs: VALUE)`")
            }
            ":" if self.expects("]") => {
                ("`[a:b]` is not part of this language".into(), "write `slice(xs, from, to)`; both ends are included")
            }
            ":" if matches!(first, "let" | "var" | "fn") && !self.expects("{") && !statement.contains('=') => {
                ("types are never written".into(), "leave out the colon and the type")
            }
            ":" if is_head && (self.expects("{") || first == "else") => {
                ("a body goes in braces, not after a colon".into(), "write `{ ... }`")
            }
            ":" if self.expects(")") && previous.trim_end_matches(is_name_char).ends_with(" (") => (
                "the parts of a tuple are not named here".into(),
                "leave out the names, and take it apart with `let a, b = t`",
            ),
            "where" if statement.contains(" in ") && self.expects("+") && !self.expects("where") => {
                ("`where` belongs in a query or a `for`".into(), "for a list, write `list(x in xs where TEST)`")
            }
            _ if found.starts_with("0x") || found.starts_with("0b") => {
                ("numbers are written in decimal".into(), "for a mask of n bits, write `(1 << n) - 1`")
            }
            "while" if statement.contains(" where ") => {
                ("`while` comes before `where`".into(), "write `x in xs while TEST where TEST`")
            }
            "," if self.expects("]") && !self.expects(",") => {
                let help = "for row `r` and column `c`, write `g[cell(r, c)]`; for a tuple as a key, `t[(a, b)]`";
                ("an index is one value".into(), help)
            }
            "(" if self.before.ends_with(is_name_char) && previous.trim_end_matches(is_name_char).ends_with('.') => {
                ("values have no methods".into(), "pass the value to a function, as in `append(xs, x)` or `count(xs)`")
            }
            "(" | "[" if self.before.ends_with(' ') && previous.ends_with(is_name_char) && self.expects("+") => {
                (format!("this `{found}` must touch what precedes it"), "remove the space")
            }
            "for" if self.expects("+") => {
                ("a `for` cannot follow a value".into(), "write a query, such as `list(x in xs where TEST: VALUE)`")
            }
            "if" if self.expects("where") => ("a filter starts with `where`".into(), "write `x in xs where TEST`"),
            "if" if self.expects("+") => ("an `if` cannot follow a value".into(), "write `if TEST { A } else { B }`"),
            "{" if is_head && self.expects("'") && !statement.contains(" in ") => (
                "something is missing before this `{`".into(),
                "complete the head; for a loop without one, write `loop { ... }`",
            ),
            "\"" if self.before.ends_with(" f") => {
                ("text takes no prefix".into(), "any text can hold values: `\"total {n}\"`")
            }
            "[" if self.expects("of") => ("a list in the input has its count first".into(), "write `name: N of int`"),
            "" if self.expects("{") && self.after.trim_start().starts_with('{') => {
                ("the `{` must be on this line".into(), "move it up")
            }
            "remove" | "move" | "slide" if previous.ends_with('.') => {
                ("values have no methods".into(), "put the word first, as in `remove m` or `move m`")
            }
            _ if is_reserved(found) && self.wants_name => {
                (format!("`{found}` is a reserved word, so it cannot be a name"), "choose another name")
            }
            _ => return None,
        };
        Some(Diagnostic::at(self.span(), message).help(help))
    }

    /// Adds the edit that a habit calls for, where it is a plain one.
    fn with_fix(&self, mistake: Diagnostic) -> Diagnostic {
        let (here, previous) = (self.span(), self.before.trim_end());
        let last = |length: usize| Span { start: previous.len() - length, end: previous.len() };
        let gap = Span { start: previous.len(), end: self.before.len() };
        match mistake.help.as_deref().unwrap_or_default() {
            "write `else if`" | "to compare, write `==`" => {
                let place = mistake.place().unwrap_or(here);
                mistake.fix_as_helped(place)
            }
            "write `-= 1`" => mistake.fix(last("--".len()), " -= 1"),
            "write `var`" => mistake.fix_as_helped(last("let mut".len())),
            "write `=`" => mistake.fix(here, ""),
            "write `field: value`" | "write `name: value`" => mistake.fix(Span { end: here.end, ..gap }, ":"),
            "remove the space" => mistake.fix(gap, ""),
            "write `x in xs where TEST`" => mistake.fix(here, "where"),
            help if help.starts_with("any text can hold values") => mistake.fix(last("f".len()), ""),
            _ => mistake,
        }
    }

    fn is_in_block(&self) -> bool {
        self.before.matches('{').count() > self.before.matches('}').count()
    }

    fn is_in_spawn(&self) -> bool {
        self.statement().contains("spawn ") && !self.statement().contains(" at ")
    }

    fn plain(&self) -> Diagnostic {
        let mut wanted: Vec<String> = Vec::new();
        if self.expects("'") {
            wanted.push(if self.expects("print") { "a statement" } else { "a value" }.into());
        } else {
            let signs = ["{", ":", "=", ",", ")", "]", "in", "at", "by", "of"].into_iter();
            let is_in_list = self.expects(")") || self.expects("]");
            let signs = signs.filter(|sign| {
                self.expects(sign)
                    && (!self.expects("+") || !["=", "in", "at"].contains(sign))
                    && (*sign != "," || is_in_list)
            });
            wanted.extend(signs.map(|sign| format!("`{sign}`")));
            if self.expects(";") && !self.expects("_") {
                wanted = vec!["the end of the line".into()];
            } else if wanted.is_empty() && self.expects("_") && !self.before.ends_with(is_name_char) {
                wanted.push("a name".into());
            }
        }
        let found = match self.found() {
            "" => "the end of the line".to_string(),
            sign if sign.contains(char::is_control) => "a control character".to_string(),
            found => format!("`{found}`"),
        };
        let message = match wanted.is_empty() {
            true => format!("{found} is not expected here"),
            false => format!("expected {}, but found {found}", wanted.join(" or ")),
        };
        let first = leading_word(self.statement());
        let help = match PATTERNS.iter().find(|(word, _)| *word == first && !self.statement().contains('=')) {
            Some((_, pattern)) => Some(format!("it is written like `{pattern}`")),
            None if self.statement().trim_end() == first && first.len() > 2 => {
                let others = ["print", "while", "input", "slide", "remove", "return", "assert"];
                crate::suggest::near(first, PATTERNS.iter().map(|&(word, _)| word).chain(others))
            }
            None => None,
        };
        Diagnostic { help, ..Diagnostic::at(self.span(), message) }
    }
}
