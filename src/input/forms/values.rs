//! Reads numbers, characters, words and quoted texts one at a time, and words what is wrong with one.

use super::{Coordinate, Formula, Scanner};
use crate::input::Key;
use crate::input::columns::Full;
use crate::input::cursor::{Gap, is_space};
use crate::input::fault::{BadInput, Outcome, quoted};
use crate::input::steps::{Action, Codes, Step, Value};

/// The most blanks between two words of a key, which are all looked at before any is passed.
const MOST_BLANKS: usize = 1000;

impl Scanner<'_> {
    pub fn read(&mut self, step: &Step<'_>, formula: &mut Formula<'_>) -> Outcome {
        match &step.action {
            Action::Record(steps) => steps.iter().try_for_each(|step| self.read_part(step, formula)),
            Action::Word => {
                let length = self.word(step)?;
                self.put(step, step.column, length as i64)
            }
            Action::Line => {
                let length = self.line(step, step.column + 1)?;
                self.put(step, step.column, length as i64)
            }
            Action::Repeat(length, element) => self.repeat(step, length, element, formula),
            Action::Separated(length, element, between) => self.separated(step, length, element, between, formula),
            Action::Grid(cell, separator) => self.grid(cell, separator, formula),
            Action::Value(_) | Action::Skip(_) => self.read_part(step, formula),
        }
    }

    /// Spares a record a call for each of its simple parts.
    #[inline(always)]
    fn read_part(&mut self, step: &Step<'_>, formula: &mut Formula<'_>) -> Outcome {
        match &step.action {
            Action::Value(value) => self.value(step, value).and_then(|value| self.put(step, step.column, value)),
            Action::Skip(parts) => parts.iter().try_for_each(|part| self.skip(step, part)),
            _ => self.read(step, formula),
        }
    }

    #[inline]
    pub(super) fn put(&mut self, step: &Step<'_>, column: usize, value: i64) -> Outcome {
        if let Some(lines) = &mut self.lines {
            if lines[column].try_reserve(1).is_err() {
                return Err(self.full(step, Full::System));
            }
            lines[column].push(self.cursor.line());
        }
        self.columns.push(column, value).map_err(|full| self.full(step, full))
    }

    /// Says that `wanted` is not what stands at the cursor.
    #[cold]
    pub(super) fn expected(&mut self, step: &Step<'_>, wanted: &str) -> Box<BadInput> {
        let is_named = !step.name.is_empty() && !matches!(step.action, Action::Skip(_));
        let purpose = if is_named { format!(" for `{}`", step.name) } else { String::new() };
        let found = match self.cursor.token() {
            token if !token.is_empty() => format!("found {}", quoted(&token)),
            _ if self.cursor.offset() == 0 => "the input is empty".into(),
            _ => "the input ends".into(),
        };
        self.fault(step, format!("expected {wanted}{purpose}, but {found}"))
    }

    #[inline]
    fn skip(&mut self, step: &Step<'_>, literal: &str) -> Outcome {
        self.cursor.gap();
        if !self.cursor.sees(literal) {
            return Err(self.missing_literal(step, literal));
        }
        self.cursor.advance(literal.len());
        Ok(())
    }

    #[cold]
    fn missing_literal(&mut self, step: &Step<'_>, literal: &str) -> Box<BadInput> {
        if self.cursor.gap().line_ends == 0 || step.opens_line {
            return self.expected(step, &quoted(literal));
        }
        let line = self.cursor.line_before_gap();
        let help = format!("if it stands only between elements, write `many of (ITEMS) separated by {literal:?}`");
        BadInput::new(line.max(1), format!("expected {}, but the line ends", quoted(literal))).at(step.span).help(help)
    }

    #[inline]
    pub fn value(&mut self, step: &Step<'_>, value: &Value<'_>) -> Outcome<i64> {
        self.cursor.gap();
        match value {
            Value::Int => self.int(step, value),
            Value::Coordinate(axis) => {
                let number = self.int(step, value)?;
                let (low, high) = self.columns.range(step.column);
                if number < low || number > high {
                    let line = self.cursor.line();
                    if self.bounds.is_none() {
                        self.columns.charge(size_of::<Coordinate>()).map_err(|full| self.full(step, full))?;
                    }
                    self.check_on_board(Coordinate { axis: *axis, value: number, line, span: step.span })?;
                }
                Ok(number)
            }
            Value::Digit => self.character(step, value, |character| character.to_digit(10).map(i64::from)),
            Value::Char => {
                self.character(step, value, |character| (!character.is_control()).then_some(character as i64))
            }
            Value::Code(codes) if value.is_character() => {
                self.character(step, value, |found| codes.index(found as i64))
            }
            Value::Code(codes) if value.is_number() => {
                let number = self.int(step, value)?;
                codes.index(number).ok_or_else(|| self.unknown(step, value, &number.to_string()))
            }
            Value::Code(codes) => self.word_code(step, value, codes),
        }
    }

    #[cold]
    fn unknown(&mut self, step: &Step<'_>, value: &Value<'_>, found: &str) -> Box<BadInput> {
        self.fault(step, format!("expected {} for `{}`, but found {}", describe(value), step.name, quoted(found)))
    }

    #[inline]
    fn character(&mut self, step: &Step<'_>, value: &Value<'_>, meaning: impl Fn(char) -> Option<i64>) -> Outcome<i64> {
        let Some(character) = self.cursor.peek_char() else { return Err(self.expected(step, &describe(value))) };
        self.cursor.advance(character.len_utf8());
        meaning(character).ok_or_else(|| self.unknown(step, value, &character.to_string()))
    }

    #[inline]
    fn int(&mut self, step: &Step<'_>, value: &Value<'_>) -> Outcome<i64> {
        // Far more than the 20 bytes of any int, so that only absurdly many leading zeros are refused.
        const LONGEST: usize = 64;
        let text = self.cursor.ahead(LONGEST + 1);
        let negative = text.first() == Some(&b'-');
        let sign = usize::from(negative | (text.first() == Some(&b'+')));
        let (mut end, mut size) = (sign, 0_u64);
        while let Some(digit @ 0..=9) = text.get(end).map(|byte| byte.wrapping_sub(b'0')).filter(|_| end < LONGEST) {
            size = size.saturating_mul(10).saturating_add(digit.into());
            end += 1;
        }
        let after = text.get(end).copied();
        if end == sign || after.is_some_and(|it| !is_space(it) && !step.follow.may_touch_number(it)) && size < u64::MAX
        {
            let then = step.follow.separators.last().or(step.follow.literals.first()).filter(|_| end > sign);
            let is_listed = then.is_none() && end > sign && matches!(after, Some(b',' | b';'));
            let then = then.map(|it| format!(" and then {}", quoted(it)));
            let fault = self.expected(step, &(describe(value) + &then.unwrap_or_default()));
            let mark = after.map(char::from).unwrap_or_default();
            let help = format!(
                "if `{mark}` stands between values, put `\"{mark}\"` between the items, or `separated by \"{mark}\"` after a list or grid"
            );
            return Err(if is_listed { fault.help(help) } else { fault });
        }
        let number = if negative { 0_i64.checked_sub_unsigned(size) } else { i64::try_from(size).ok() };
        let Some(number) = number else {
            let fault = self.expected(step, "a number that fits in 64 bits");
            return Err(fault.help("digits without spaces between them are read as `digit`s, or as a `word`"));
        };
        self.cursor.advance(end);
        Ok(number)
    }

    /// Whether a literal that ends a word stands `offset` bytes ahead. One such as `to` does not cut `Boston` short.
    pub(super) fn ends_word(&mut self, step: &Step<'_>, offset: usize) -> bool {
        separators(step, &self.openings).any(|literal| {
            let ahead = self.cursor.ahead(offset + literal.len());
            !literal.starts_with(char::is_alphanumeric) && ahead[offset..].starts_with(literal.as_bytes())
        })
    }

    fn word(&mut self, step: &Step<'_>) -> Outcome<usize> {
        self.cursor.gap();
        let mut length = 0;
        loop {
            if separators(step, &self.openings).next().is_none() && step.follow.separators.is_empty() {
                length += self.in_bulk(|bulk| bulk.visible(step.column + 1)).map_err(|full| self.full(step, full))?;
            }
            let next = self.cursor.peek_char().filter(|&character| character != ' ' && !character.is_control());
            let next = next.filter(|_| !self.sees_separator(step, false));
            let Some(character) = next.filter(|_| length == 0 || !self.ends_word(step, 0)) else { break };
            self.cursor.advance(character.len_utf8());
            self.put(step, step.column + 1, character as i64)?;
            length += 1;
        }
        if length == 0 { Err(self.expected(step, "a word")) } else { Ok(length) }
    }

    /// How many bytes ahead spell the key, whose spaces stand for any blanks.
    fn spelt(&mut self, key: &str) -> Option<usize> {
        let mut length = 0;
        for (index, word) in key.split(' ').filter(|word| !word.is_empty()).enumerate() {
            let start = length;
            while index > 0
                && matches!(self.cursor.ahead(length + 1).get(length), Some(b' ' | b'\t'))
                && length < start + MOST_BLANKS
            {
                length += 1;
            }
            if index > 0 && length == start
                || !self.cursor.ahead(length + word.len())[length..].starts_with(word.as_bytes())
            {
                return None;
            }
            length += word.len();
        }
        Some(length)
    }

    /// Takes the longest key, but prefers one that ends a word, and then one that the next item may touch.
    fn word_code(&mut self, step: &Step<'_>, value: &Value<'_>, codes: &Codes<'_>) -> Outcome<i64> {
        let (follow, initial) = (&step.follow, self.cursor.ahead(1).first().copied());
        let fits = codes.keys.iter().zip(0..).filter_map(|(key, index)| {
            let Key::Word(key) = key else { return None };
            if !codes.has_phrases && key.bytes().next().is_some_and(|own| Some(own) != initial) {
                return None;
            }
            let length =
                if codes.has_phrases { self.spelt(key)? } else { self.cursor.sees(key).then_some(key.len())? };
            let rank = match self.cursor.ahead(length + 1).get(length).copied() {
                Some(next) if !is_space(next) && !self.ends_word(step, length) => {
                    let is_number = follow.number && matches!(next, b'0'..=b'9' | b'-' | b'+');
                    let touches = follow.opens(next) || is_number || follow.character && next.is_ascii_punctuation();
                    // Where the rest is sure to be refused, the whole word is the better thing to quote.
                    (touches || !follow.is_particular()).then_some((2 - u8::from(touches), usize::MAX - length))?
                }
                _ if codes.has_phrases => (0, usize::MAX - length),
                // A word stops at the first quoted text that may follow it.
                _ => (0, length),
            };
            Some((rank, length, index))
        });
        let Some((_, length, index)) = fits.min() else { return Err(self.expected(step, &describe(value))) };
        self.cursor.advance(length);
        Ok(index)
    }

    /// What fills a line of its own must not swallow something extra at the end of the line before.
    pub(super) fn expect_new_line(&mut self, step: &Step<'_>) -> Outcome {
        let is_separated = matches!(step.action, Action::Line) && !step.follow.separators.is_empty();
        if self.cursor.gap().line_ends > 0 || !step.opens_line || is_separated {
            return Ok(());
        }
        let found = quoted(&self.cursor.token());
        Err(self.fault(step, format!("expected the end of the line before `{}`, but found {found}", step.name)))
    }
}

/// The literals that may end a word. One that stood apart, as in `- well-known`, is taken to do so next time too.
fn separators<'s>(step: &'s Step<'_>, openings: &[Gap]) -> impl Iterator<Item = &'s str> {
    let again =
        step.follow.again.iter().filter(|(_, column)| openings[*column].line_ends + openings[*column].indent == 0);
    step.follow.literals.iter().chain(again.map(|(literal, _)| literal)).copied()
}

fn describe(value: &Value<'_>) -> String {
    const LISTED: usize = 12;
    match value {
        Value::Int => "a number".into(),
        Value::Coordinate(axis) => ["a row number", "a column number", "a layer number"][*axis].into(),
        Value::Digit => "a digit".into(),
        Value::Char => "a character".into(),
        Value::Code(codes) => {
            let keys: Vec<_> = codes.keys.iter().take(LISTED).map(|key| quoted(&key.to_string())).collect();
            format!("one of the codes {}{}", keys.join(" "), if codes.keys.len() > LISTED { " …" } else { "" })
        }
    }
}
