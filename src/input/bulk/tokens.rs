//! Reads the further elements of a list whose values are of any plain sort, such as `R 12` or `ne,sw`, a token at a time.

use super::layout::BATCH;
use super::{Batches, Bulk, bounds};
use crate::input::Key;
use crate::input::columns::Full;
use crate::input::cursor::is_space;
use crate::input::steps::{Action, Between, Codes, Follow, Step, Value};

/// No int with this many digits overflows.
const MOST_DIGITS: usize = 18;

type ByteSet = Box<[bool; 256]>;

/// What an element is made of, after the list's separator if it has one.
pub(in crate::input) struct Tokens {
    separator: Vec<String>,
    /// The bytes with which whatever follows the list may begin.
    stops: ByteSet,
    pieces: Vec<Piece>,
    /// The column of each piece but the literals.
    columns: Vec<usize>,
}

enum Piece {
    Literal(String),
    /// With the bytes that may come right after it, and the axis of a coordinate.
    Number(ByteSet, Option<usize>),
    /// The meaning of each byte, or -1.
    Character(Box<[i8; 256]>),
    Key(Extent, Spellings),
    Word(Extent),
    /// A whole element, with no blanks around it.
    Line,
}

/// How far a word goes.
struct Extent {
    letters: ByteSet,
    /// The texts that may come right after it, besides white space.
    enders: Vec<String>,
}

/// The prefixes of a table's keys, from the empty one on.
struct Spellings(Vec<Prefix>);

struct Prefix {
    /// The number of the prefix that each further byte makes, or 0.
    longer: [u8; 256],
    key: Option<i64>,
}

impl Prefix {
    const NEW: Prefix = Prefix { longer: [0; 256], key: None };
}

fn byte_set(holds: impl Fn(u8) -> bool) -> ByteSet {
    Box::new(std::array::from_fn(|byte| holds(byte as u8)))
}

#[inline(always)]
fn sees(text: &[u8], literal: &str) -> bool {
    text.len() >= literal.len() && literal.bytes().zip(text).all(|(wanted, &found)| wanted == found)
}

impl Extent {
    fn before(follow: &Follow<'_>) -> Self {
        let is_mark = |text: &&str| !text.starts_with(char::is_alphanumeric) && !text.ends_with(char::is_alphabetic);
        Extent {
            letters: byte_set(|byte| byte.is_ascii_alphanumeric() || byte.is_ascii_graphic() && !follow.opens(byte)),
            enders: follow
                .literals
                .iter()
                .chain(&follow.separators)
                .copied()
                .filter(is_mark)
                .map(String::from)
                .collect(),
        }
    }

    #[inline(always)]
    fn ends_at(&self, text: &[u8]) -> bool {
        text.first().is_some_and(|&byte| is_space(byte)) || self.enders.iter().any(|ender| sees(text, ender))
    }

    #[inline(always)]
    fn length(&self, text: &[u8]) -> Option<usize> {
        let length = text.iter().position(|&byte| !self.letters[usize::from(byte)])?;
        (length > 0 && self.ends_at(&text[length..])).then_some(length)
    }
}

impl Spellings {
    /// None if the longest key that is ahead may not be the one that is meant.
    fn of(codes: &Codes<'_>, extent: &Extent) -> Option<Self> {
        let mut prefixes = vec![Prefix::NEW];
        for (key, index) in codes.keys.iter().zip(0..) {
            let Key::Word(key) = key else { return None };
            let is_plain = |word: &str| !word.is_empty() && word.bytes().all(|byte| extent.letters[usize::from(byte)]);
            key.split(' ').all(is_plain).then_some(())?;
            let mut at = 0;
            for byte in key.bytes().map(usize::from) {
                if prefixes[at].longer[byte] == 0 {
                    prefixes[at].longer[byte] = u8::try_from(prefixes.len()).ok()?;
                    prefixes.push(Prefix::NEW);
                }
                at = prefixes[at].longer[byte].into();
            }
            prefixes[at].key.get_or_insert(index);
        }
        let begins_phrase = |prefix: &Prefix| prefix.key.is_some() && prefix.longer[usize::from(b' ')] != 0;
        (!prefixes.iter().any(begins_phrase)).then_some(Spellings(prefixes))
    }

    /// The number of the key that is ahead, and its length.
    #[inline(always)]
    fn find(&self, text: &[u8]) -> Option<(i64, usize)> {
        let (mut prefix, mut length) = (&self.0[0], 0);
        while let longer @ 1.. = prefix.longer[usize::from(*text.get(length)?)] {
            (prefix, length) = (&self.0[usize::from(longer)], length + 1);
        }
        Some((prefix.key?, length))
    }
}

impl Piece {
    fn of(value: &Value<'_>, follow: &Follow<'_>) -> Option<Self> {
        let number = |axis| Piece::Number(byte_set(|byte| is_space(byte) || follow.may_touch_number(byte)), axis);
        let character = |meaning: &dyn Fn(u8) -> i8| {
            let visible = |byte: u8| if byte.is_ascii_graphic() { meaning(byte) } else { -1 };
            Piece::Character(Box::new(std::array::from_fn(|byte| visible(byte as u8))))
        };
        Some(match value {
            Value::Int => number(None),
            Value::Coordinate(axis) => number(Some(*axis)),
            Value::Digit => character(&|byte| if byte.is_ascii_digit() { (byte - b'0') as i8 } else { -1 }),
            Value::Char => character(&|byte| byte as i8),
            Value::Code(codes) if value.is_character() => character(&|byte| codes.small[usize::from(byte)]),
            Value::Code(codes) => {
                let extent = Extent::before(follow);
                let spellings = Spellings::of(codes, &extent)?;
                Piece::Key(extent, spellings)
            }
        })
    }
}

impl Tokens {
    /// None if the list has to be read singly.
    pub fn of(list: &Step<'_>) -> Option<Self> {
        let (element, separator) = match &list.action {
            Action::Repeat(_, element) => (element, Vec::new()),
            Action::Separated(_, element, Between { parts, .. }) => {
                let first = parts.first().filter(|first| !first.ends_with(char::is_alphabetic))?;
                (!list.follow.opens(first.as_bytes()[0]))
                    .then(|| (element, parts.iter().map(|&part| part.into()).collect()))?
            }
            _ => return None,
        };
        let stops = byte_set(|byte| list.follow.opens(byte));
        let mut tokens = Tokens { separator, stops, pieces: Vec::new(), columns: Vec::new() };
        if let Action::Line = element.action {
            let is_whole = element.follow.separators.is_empty();
            return is_whole.then(|| Tokens { pieces: vec![Piece::Line], columns: vec![element.column], ..tokens });
        }
        tokens.gather(element)?;
        (1..=BATCH).contains(&tokens.columns.len()).then_some(tokens)
    }

    fn gather(&mut self, step: &Step<'_>) -> Option<()> {
        let piece = match &step.action {
            Action::Value(value) => Piece::of(value, &step.follow)?,
            Action::Word => Piece::Word(Extent::before(&step.follow)),
            Action::Skip(parts) => {
                self.pieces.extend(parts.iter().map(|&part| Piece::Literal(part.into())));
                return Some(());
            }
            Action::Record(steps) => return steps.iter().try_for_each(|step| self.gather(step)),
            _ => return None,
        };
        self.pieces.push(piece);
        self.columns.push(step.column);
        Some(())
    }

    /// Where the next element starts, given where the last one ended.
    #[inline(always)]
    fn next_start(&self, text: &[u8], mut at: usize, line_ends: usize) -> Option<usize> {
        if let [Piece::Line] = self.pieces[..] {
            let [b'\n', first @ b'!'..=b'~', ..] = text[at..] else { return None };
            return (line_ends > 1 && !self.stops[usize::from(first)]).then_some(at + 1);
        }
        let mut left = if self.separator.is_empty() { line_ends } else { 1 };
        let mut pass_gap = |mut at: usize| loop {
            match *text.get(at)? {
                b'\n' if left == 1 => return None,
                b'\n' => left -= 1,
                b' ' | b'\t' => {}
                _ => return Some(at),
            }
            at += 1;
        };
        for part in &self.separator {
            at = pass_gap(at).filter(|&at| sees(&text[at..], part))? + part.len();
        }
        pass_gap(at).filter(|&at| !self.stops[usize::from(text[at])])
    }

    /// Gives where the element ends. `put` is given each value, with where it starts.
    #[inline(always)]
    fn element(
        &self,
        text: &[u8],
        mut at: usize,
        is_on_board: impl Fn(usize, i64) -> bool,
        mut put: impl FnMut(i64, usize),
    ) -> Option<usize> {
        for piece in &self.pieces {
            while is_space(*text.get(at)?) {
                at += 1;
            }
            let ahead = &text[at..];
            let (value, length) = match piece {
                Piece::Literal(literal) => {
                    at += sees(ahead, literal).then_some(literal.len())?;
                    continue;
                }
                Piece::Number(ends, axis) => number(ahead).filter(|&(value, length)| {
                    ends[usize::from(ahead[length])] && axis.is_none_or(|axis| is_on_board(axis, value))
                })?,
                Piece::Character(meanings) => {
                    (Some(meanings[usize::from(ahead[0])]).filter(|&meaning| meaning >= 0)?.into(), 1)
                }
                Piece::Key(extent, keys) => keys.find(ahead).filter(|&(_, length)| extent.ends_at(&ahead[length..]))?,
                Piece::Word(extent) => extent.length(ahead).map(|length| (length as i64, length))?,
                Piece::Line => plain_line(ahead).map(|length| (length as i64, length))?,
            };
            put(value, at);
            at += length;
        }
        Some(at)
    }
}

/// The length of a line of printable ASCII that does not end in a space.
#[inline(always)]
fn plain_line(text: &[u8]) -> Option<usize> {
    let line = &text[..memchr::memchr(b'\n', text)?];
    let is_printable = line.iter().fold(true, |all, byte| all & (b' '..=b'~').contains(byte));
    (is_printable && line.last() != Some(&b' ')).then_some(line.len())
}

/// A number and its length, if something else comes after it.
#[inline(always)]
pub(super) fn number(text: &[u8]) -> Option<(i64, usize)> {
    let sign = usize::from(text[0] == b'-');
    let (mut end, mut size) = (sign, 0_i64);
    while let digit @ 0..=9 = text.get(end)?.wrapping_sub(b'0') {
        (size, end) = (size.wrapping_mul(10).wrapping_add(digit.into()), end + 1);
    }
    (1..=MOST_DIGITS).contains(&(end - sign)).then(|| (if sign == 1 { -size } else { size }, end))
}

impl Bulk<'_, '_> {
    /// As [`Self::run`], but the cursor is where an element of the list has just ended.
    pub fn further(&mut self, tokens: &Tokens, most: usize, line_ends: usize) -> Result<usize, Full> {
        let (text, room) = (self.cursor.ahead(1), BATCH / tokens.columns.len());
        let Batches { by_field, long, letters, .. } = &mut *self.batches;
        let (values, starts) = (&mut by_field[..BATCH], &mut long[..BATCH]);
        let (board, origin) = (self.bounds, self.origin);
        let is_on_board = |axis: usize, value: i64| {
            board.is_some_and(|board| board[axis].is_none_or(|length| (0..length as i64).contains(&(value - origin))))
        };
        let (mut count, mut done) = (0, 0);
        while count < most.min(room) {
            let mut slot = count;
            let put = |value, start| (values[slot], starts[slot], slot) = (value, start as i64, slot + room);
            let start = tokens.next_start(text, done, line_ends);
            let Some(end) = start.and_then(|start| tokens.element(text, start, is_on_board, put)) else { break };
            (count, done) = (count + 1, end);
        }
        if count == 0 {
            return Ok(0);
        }
        let fields = tokens.pieces.iter().filter(|piece| !matches!(piece, Piece::Literal(_)));
        for (field, (piece, &column)) in fields.zip(&tokens.columns).enumerate() {
            let values = &values[field * room..][..count];
            self.columns.extend(column, values.iter().copied(), bounds(values))?;
            if let Piece::Word(_) | Piece::Line = piece {
                letters.clear();
                for (&start, &length) in starts[field * room..].iter().zip(values) {
                    letters.extend_from_slice(&text[start as usize..][..length as usize]);
                }
                self.columns.extend(column + 1, letters.iter().map(|&byte| byte.into()), bounds(letters))?;
            }
        }
        self.cursor.advance(done);
        Ok(count)
    }
}
