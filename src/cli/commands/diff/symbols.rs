//! What stands in a cell, as a number that is the same however it is spelt, and the user's own symbols.

use std::fmt;
use std::str::FromStr;

use xxhash_rust::xxh3::xxh3_64;

use crate::view::look::Label;

/// A number is its own code. Characters and words have codes that no board's numbers come near.
pub type Code = i64;

const CHARACTERS: Code = i64::MIN;
const WORDS: Code = i64::MIN / 2;

pub fn is_number(code: Code) -> bool {
    code > WORDS + (1 << 60)
}

/// `RULES=YOURS` pairs, as `--symbols` takes them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pairs(pub Vec<(String, String)>);

impl FromStr for Pairs {
    type Err = &'static str;

    /// The first character of each side is taken as it is, so `=` and `,` can be symbols too.
    fn from_str(mut text: &str) -> Result<Self, Self::Err> {
        fn side(text: &str, end: char) -> Option<(&str, Option<&str>)> {
            let first = text.chars().next()?.len_utf8();
            Some(
                text[first..].find(end).map_or((text, None), |at| (&text[..first + at], Some(&text[first + at + 1..]))),
            )
        }
        let trimmed = |side: &str| if side.trim().is_empty() { " " } else { side.trim() }.to_owned();
        let mut pairs = Vec::new();
        loop {
            let pair = side(text, '=').and_then(|(own, rest)| Some((own, side(rest?, ',')?)));
            let (own, (printed, rest)) = pair.ok_or("write the rules' symbol, `=` and yours, as in `#=1,robot=@`")?;
            pairs.push((trimmed(own), trimmed(printed)));
            let Some(rest) = rest else { return Ok(Self(pairs)) };
            text = rest;
        }
    }
}

impl fmt::Display for Pairs {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<_> = self.0.iter().map(|(own, printed)| format!("{own}={printed}")).collect();
        formatter.write_str(&pairs.join(","))
    }
}

#[derive(Clone, Default)]
pub struct Symbols {
    pub pairs: Pairs,
    ignores_case: bool,
    /// The codes of both sides of each pair.
    codes: Vec<(Code, Code)>,
}

impl Symbols {
    pub fn new(pairs: Pairs, ignores_case: bool) -> Self {
        let plain = Self { ignores_case, ..Self::default() };
        let codes = pairs.0.iter().map(|(own, printed)| (plain.code_of(own), plain.code_of(printed))).collect();
        Self { pairs, codes, ..plain }
    }

    pub fn with(&self, more: &Pairs) -> Self {
        Self::new(Pairs([&self.pairs.0[..], &more.0].concat()), self.ignores_case)
    }

    pub fn renames(&self, name: &str) -> bool {
        self.pairs.0.iter().any(|(own, _)| own == name)
    }

    /// The code of what the command should print for a value of the rules.
    pub fn expected(&self, label: Label) -> Code {
        let code = self.code(label);
        self.codes.iter().find(|(own, _)| *own == code).map_or(code, |&(_, printed)| printed)
    }

    pub fn spelling(&self, label: Label) -> String {
        let pair = self.codes.iter().position(|&(own, _)| own == self.code(label));
        pair.map_or_else(|| label.to_string(), |pair| self.pairs.0[pair].1.clone())
    }

    /// Of several symbols for one value, all count as the first.
    pub fn printed(&self, text: &str) -> Code {
        let code = self.code_of(text);
        let own = self.codes.iter().find(|(_, printed)| *printed == code);
        own.and_then(|(own, _)| self.codes.iter().find(|(first, _)| first == own)).map_or(code, |&(_, first)| first)
    }

    fn code_of(&self, text: &str) -> Code {
        self.code(Label::Text(text))
    }

    fn code(&self, label: Label) -> Code {
        let text = match label {
            Label::Number(number) => return number,
            Label::Char(digit @ '0'..='9') => return digit as Code - '0' as Code,
            Label::Char(letter) if self.ignores_case => {
                return CHARACTERS + letter.to_lowercase().next().unwrap_or(letter) as Code;
            }
            Label::Char(other) => return CHARACTERS + other as Code,
            Label::Text(text) => text,
        };
        let mut characters = text.chars();
        match (text, characters.next(), characters.next()) {
            (_, Some(only), None) => self.code(Label::Char(only)),
            _ if let Ok(number) = text.parse() => number,
            ("true" | "True", ..) => 1,
            ("false" | "False", ..) => 0,
            _ if self.ignores_case => WORDS + (xxh3_64(text.to_lowercase().as_bytes()) >> 4) as Code,
            _ => WORDS + (xxh3_64(text.as_bytes()) >> 4) as Code,
        }
    }
}

#[test]
fn commas_and_equals_signs_can_be_symbols() {
    let pairs = |text: &str| text.parse::<Pairs>().map(|pairs| pairs.0);
    let owned = |pairs: &[(&str, &str)]| Ok(pairs.iter().map(|&(own, printed)| (own.into(), printed.into())).collect());
    assert_eq!(pairs("#=1, robot=@"), owned(&[("#", "1"), ("robot", "@")]));
    assert_eq!(pairs("==,,,==,.= ,-1=0"), owned(&[("=", ","), (",", "="), (".", " "), ("-1", "0")]));
    assert!(["", "#", "#=", "a=b,"].iter().all(|text| pairs(text).is_err()));
}
