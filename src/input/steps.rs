//! A plan made ready for reading: each form knows its columns, its name and what may come right after it.

use std::cell::OnceCell;

use super::bulk::Tokens;
use super::{Count, Form, Item, Key, LAYERS, Operation, Separator, ending};
use crate::diagnostic::Span;

pub(super) struct Step<'a> {
    /// That of the nearest item that has one.
    pub name: &'a str,
    pub span: Span,
    /// Whether the `input` block puts the step at the start of a line, or it is the first in an element of a list.
    pub opens_line: bool,
    /// The first of its columns.
    pub column: usize,
    pub follow: Follow<'a>,
    pub action: Action<'a>,
    /// For a list, how its elements can be read many at a time. Worked out when it first has several.
    pub tokens: OnceCell<Option<Tokens>>,
}

pub(super) enum Action<'a> {
    Value(Value<'a>),
    Word,
    Line,
    /// The literal's parts between blanks.
    Skip(Vec<&'a str>),
    Record(Vec<Step<'a>>),
    Repeat(Length, Box<Step<'a>>),
    Separated(Length, Box<Step<'a>>, Between<'a>),
    /// With the parts of the text between the cells of a row.
    Grid(Box<Step<'a>>, Vec<&'a str>),
}

/// What must stand between the elements of a list.
pub(super) struct Between<'a> {
    /// The text's parts between blanks; none for a line end.
    pub parts: Vec<&'a str>,
    /// Whether a closing bracket follows the list.
    pub is_closed: bool,
    /// Whether nothing else is meant to follow the list on its line.
    pub closes_line: bool,
}

/// A form that is read as one integer.
pub(super) enum Value<'a> {
    Int,
    /// A row (0), a column (1) or a layer (2) of the board.
    Coordinate(usize),
    Digit,
    Char,
    Code(Box<Codes<'a>>),
}

pub(super) struct Codes<'a> {
    pub keys: &'a [Key],
    /// The index of each key that is a small int or an ASCII character; otherwise -1.
    pub small: [i8; 128],
    /// The keys if they are all visible ASCII characters; otherwise empty.
    pub letters: Vec<u8>,
    /// Whether a key has several words.
    pub has_phrases: bool,
}

pub(super) enum Length {
    Fixed(i64),
    /// The value last read into this column.
    Column(usize),
    Formula(usize),
    Combined(Operation, Box<[Length; 2]>),
    /// `many`: up to a gap with this number of line ends.
    Until(usize),
}

/// What may come after a step with no space in between.
#[derive(Clone, Default)]
pub(super) struct Follow<'a> {
    pub literals: Vec<&'a str>,
    /// The whole of each literal that is several numbers. `literals` has only its first.
    pub closing_lines: Vec<&'a str>,
    /// The literals that begin the next element of a list around the step, each with that element's column.
    pub again: Vec<(&'a str, usize)>,
    /// The separators of the lists around the step.
    pub separators: Vec<&'a str>,
    /// The keys of tables of characters or words.
    pub keys: Vec<String>,
    pub character: bool,
    pub number: bool,
    pub text: bool,
}

impl<'a> Follow<'a> {
    /// Adds what a form may begin with, and gives whether it may be empty. Only a literal touches the line before.
    fn add(&mut self, form: &'a Form, touches: bool) -> bool {
        match form {
            Form::Skip(literal) => {
                let words = || literal.split_whitespace();
                self.literals.extend(words().next());
                if words().count() > 1 && words().all(|word| word.parse::<i64>().is_ok()) {
                    self.closing_lines.push(literal.trim());
                }
            }
            Form::Record(items) => {
                let mut items = items.iter().enumerate();
                return items.all(|(at, item)| self.add(&item.form, touches && (at == 0 || !item.starts_line)));
            }
            Form::Wrapped([before, after], inner) => {
                let [before, after] = [before, after].map(|text| text.split_whitespace().next());
                if before.is_some() || self.add(inner, touches) {
                    self.literals.extend(before.or(after));
                    return before.or(after).is_none();
                }
            }
            Form::Repeat(_, element, _) => _ = self.add(element, touches),
            Form::Grid(_) => {}
            _ if !touches => {}
            Form::Word | Form::Line => self.text = true,
            Form::Char => self.character = true,
            Form::Code(keys) if !matches!(keys.first(), Some(Key::Int(_))) => {
                self.character |= matches!(keys.first(), Some(Key::Char(_)));
                self.keys.extend(keys.iter().map(Key::to_string));
            }
            Form::Int | Form::Digit | Form::Code(_) => self.number = true,
            Form::Row | Form::Col | Form::Layer | Form::Cell | Form::LayeredCell => self.number = true,
        }
        matches!(form, Form::Repeat(..))
    }

    /// Whether only numbers, keys and literals may come next on the line.
    pub fn is_particular(&self) -> bool {
        let has_texts = !self.literals.is_empty() || !self.separators.is_empty() || !self.keys.is_empty();
        (has_texts || self.number) && !self.text && !self.character
    }

    /// Whether this byte, right after a number, is the start of the next item.
    pub fn may_touch_number(&self, byte: u8) -> bool {
        self.opens(byte) || self.character && !matches!(byte, b'.' | b',' | b'0'..=b'9')
    }

    /// Whether a literal or a key that may come next starts with this byte.
    pub fn opens(&self, byte: u8) -> bool {
        let literals = self.literals.iter().chain(&self.separators).copied();
        let literals = literals.chain(self.again.iter().map(|(literal, _)| *literal));
        literals.chain(self.keys.iter().map(String::as_str)).any(|next| next.as_bytes().first() == Some(&byte))
    }
}

impl Value<'_> {
    /// Whether it is written as one character, and so needs no space around it.
    pub fn is_character(&self) -> bool {
        match self {
            Value::Digit | Value::Char => true,
            Value::Code(codes) => matches!(codes.keys.first(), Some(Key::Char(_))),
            Value::Int | Value::Coordinate(_) => false,
        }
    }

    pub fn is_number(&self) -> bool {
        match self {
            Value::Int | Value::Coordinate(_) => true,
            Value::Code(codes) => matches!(codes.keys.first(), Some(Key::Int(_))),
            Value::Digit | Value::Char => false,
        }
    }
}

impl<'a> Codes<'a> {
    fn new(keys: &'a [Key]) -> Self {
        let index = |number: usize| {
            let index = keys.iter().position(|key| key.number() == Some(number as i64));
            index.and_then(|index| i8::try_from(index).ok()).unwrap_or(-1)
        };
        let letter = |key: &Key| if let Key::Char(key @ '!'..='~') = key { Some(*key as u8) } else { None };
        let letters = keys.iter().map(letter).collect::<Option<_>>().unwrap_or_default();
        let has_phrases = keys.iter().any(|key| matches!(key, Key::Word(word) if word.contains(' ')));
        Self { keys, small: std::array::from_fn(index), letters, has_phrases }
    }

    /// The index of the key that is this int or code point.
    #[inline]
    pub fn index(&self, number: i64) -> Option<i64> {
        match usize::try_from(number).ok().and_then(|number| self.small.get(number)) {
            Some(&index) if index >= 0 => Some(index.into()),
            _ => self.keys.iter().position(|key| key.number() == Some(number)).map(|index| index as i64),
        }
    }
}

/// The steps of a case, and the number of their columns.
pub(super) fn prepare(items: &[Item]) -> (Vec<Step<'_>>, usize) {
    let mut builder = Builder { columns: 0, top: Vec::new() };
    let mut steps = Vec::new();
    for (index, item) in items.iter().enumerate() {
        builder.top.push(builder.columns);
        let follow = follow(&items[index + 1..], &Follow::default());
        let (name, span, opens_line) = (&item.name, item.span, item.starts_line);
        let closes_line = items.get(index + 1).is_none_or(|next| next.starts_line);
        let site = Site { name, span, opens_line, closes_line, nested: false, fields: &[] };
        let mut step = builder.step(&item.form, site, follow);
        if let (Action::Grid(cell, parts), Some(separator)) = (&mut step.action, &item.separator) {
            parts.extend(separator.split_whitespace());
            cell.follow.separators.extend(parts.first());
        }
        steps.push(step);
    }
    (steps, builder.columns)
}

struct Builder {
    columns: usize,
    /// The first column of each top-level item so far.
    top: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Site<'a, 'f> {
    name: &'a str,
    span: Span,
    opens_line: bool,
    closes_line: bool,
    /// Whether the form is inside a list.
    nested: bool,
    /// The first column of each earlier item of the nearest record.
    fields: &'f [usize],
}

impl Builder {
    fn step<'a>(&mut self, form: &'a Form, site: Site<'a, '_>, follow: Follow<'a>) -> Step<'a> {
        let column = self.columns;
        let step = |action, column| {
            let Site { name, span, opens_line, .. } = site;
            Step { name, span, opens_line, column, follow: follow.clone(), action, tokens: OnceCell::new() }
        };
        self.columns += match form {
            Form::Skip(_) | Form::Record(_) | Form::Wrapped(..) | Form::Grid(_) => 0,
            Form::Cell | Form::Word | Form::Line => 2,
            Form::LayeredCell => 3,
            _ => 1,
        };
        let action = match form {
            Form::Int => Action::Value(Value::Int),
            Form::Row => Action::Value(Value::Coordinate(0)),
            Form::Col => Action::Value(Value::Coordinate(1)),
            Form::Layer => Action::Value(Value::Coordinate(LAYERS)),
            Form::Digit => Action::Value(Value::Digit),
            Form::Char => Action::Value(Value::Char),
            Form::Code(keys) => Action::Value(Value::Code(Box::new(Codes::new(keys)))),
            Form::Word => Action::Word,
            Form::Line => Action::Line,
            Form::Skip(literal) => Action::Skip(literal.split_whitespace().collect()),
            Form::Cell | Form::LayeredCell => {
                let axes = [LAYERS, 0, 1].into_iter().skip(usize::from(matches!(form, Form::Cell)));
                Action::Record(
                    axes.zip(column..).map(|(axis, at)| step(Action::Value(Value::Coordinate(axis)), at)).collect(),
                )
            }
            Form::Record(items) => Action::Record(self.record(items, site, &follow)),
            Form::Wrapped(texts, inner) => Action::Record(self.wrapped(texts, inner, site, &follow)),
            Form::Repeat(count, element, separator) => {
                self.list(self.length(count, element, separator, site), element, separator, site, follow.clone())
            }
            Form::Grid(cell) if matches!(**cell, Form::Line) => {
                self.columns += 1;
                Action::Grid(Box::new(step(Action::Line, column)), Vec::new())
            }
            Form::Grid(cell) => Action::Grid(Box::new(self.step(cell, site, Follow::default())), Vec::new()),
        };
        step(action, column)
    }

    fn list<'a>(
        &mut self,
        length: Length,
        element: &'a Form,
        separator: &'a Separator,
        site: Site<'a, '_>,
        mut follow: Follow<'a>,
    ) -> Action<'a> {
        let (parts, is_closed): (Vec<_>, _) = match separator {
            Separator::Text { text, is_closed } => (text.split_whitespace().collect(), *is_closed),
            _ => (Vec::new(), false),
        };
        if let Some(first) = parts.first() {
            follow.separators.push(first);
        } else if *separator != Separator::LineEnd {
            let own = follow.literals.len();
            follow.add(element, true);
            let again = follow.literals.split_off(own);
            follow.again.extend(again.into_iter().map(|literal| (literal, self.columns)));
        }
        // What is left of a line is a whole element only where a line end, or nothing stated, is between them.
        let is_apart = matches!(separator, Separator::Unstated | Separator::LineEnd);
        let inner = Site { opens_line: true, closes_line: is_apart, nested: true, ..site };
        let element = Box::new(self.step(element, inner, follow));
        if parts.is_empty() && *separator != Separator::LineEnd {
            return Action::Repeat(length, element);
        }
        Action::Separated(length, element, Between { parts, is_closed, closes_line: site.closes_line })
    }

    fn wrapped<'a>(
        &mut self,
        texts: &'a [String; 2],
        inner: &'a Form,
        site: Site<'a, '_>,
        follow: &Follow<'a>,
    ) -> Vec<Step<'a>> {
        let [before, after] = texts.each_ref().map(|text| text.split_whitespace().collect::<Vec<_>>());
        let Site { name, span, .. } = site;
        let skip = |parts, opens_line, column| Step {
            name,
            span,
            opens_line,
            column,
            follow: Follow::default(),
            action: Action::Skip(parts),
            tokens: OnceCell::new(),
        };
        let follow = after
            .first()
            .map_or_else(|| follow.clone(), |&first| Follow { literals: vec![first], ..Follow::default() });
        let within = Site {
            opens_line: site.opens_line && before.is_empty(),
            closes_line: site.closes_line && after.is_empty(),
            ..site
        };
        vec![
            skip(before, site.opens_line, self.columns),
            self.step(inner, within, follow),
            skip(after, true, self.columns),
        ]
    }

    fn record<'a>(&mut self, items: &'a [Item], site: Site<'a, '_>, after: &Follow<'a>) -> Vec<Step<'a>> {
        let mut fields = Vec::new();
        let mut steps = Vec::new();
        for (index, item) in items.iter().enumerate() {
            fields.push(self.columns);
            let name = if item.name.is_empty() { site.name } else { &item.name };
            let opens_line = if index == 0 { site.opens_line } else { item.starts_line };
            let closes_line = items.get(index + 1).map_or(site.closes_line, |next| next.starts_line);
            let site = Site { name, span: item.span, opens_line, closes_line, nested: site.nested, fields: &fields };
            steps.push(self.step(&item.form, site, follow(&items[index + 1..], after)));
        }
        steps
    }

    fn length(&self, count: &Count, element: &Form, separator: &Separator, site: Site<'_, '_>) -> Length {
        match count {
            Count::Fixed(count) => Length::Fixed(*count),
            Count::Item(item) | Count::Length(item) => Length::Column(self.top[*item]),
            Count::Field(field) => Length::Column(site.fields[*field]),
            Count::Formula(index, _) => Length::Formula(*index),
            Count::Combined(combined) => {
                let operands = combined.operands.each_ref().map(|it| self.length(it, element, separator, site));
                Length::Combined(combined.operation, operands.into())
            }
            Count::Many => Length::Until(ending(element, separator, site.nested)),
        }
    }
}

/// What follows an item, given the `rest` of its record and what comes `after` that.
fn follow<'a>(rest: &'a [Item], after: &Follow<'a>) -> Follow<'a> {
    let Some((next, rest)) = rest.split_first() else { return after.clone() };
    let may_be_empty = Follow::default().add(&next.form, false);
    let mut follow = if may_be_empty { follow(rest, after) } else { Follow::default() };
    follow.add(&next.form, !next.starts_line);
    follow
}
