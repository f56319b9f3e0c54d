//! A plan made ready for reading: each form knows its columns, its name and what may come right after it.

use super::{Count, Form, Item, Key, ending};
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
}

pub(super) enum Action<'a> {
    Value(Value<'a>),
    Word,
    Line,
    /// The literal's parts between blanks.
    Skip(Vec<&'a str>),
    Record(Vec<Step<'a>>),
    Repeat(Length, Box<Step<'a>>),
    Grid(Box<Step<'a>>),
}

/// A form that is read as one integer.
pub(super) enum Value<'a> {
    Int,
    /// A row (0) or a column (1) of the board.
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
}

#[derive(Clone, Copy)]
pub(super) enum Length {
    Fixed(i64),
    /// The value last read into this column.
    Column(usize),
    Formula(usize),
    /// `many`: up to a gap with this number of line ends.
    Until(usize),
}

/// What may come after a step with no space in between.
#[derive(Clone, Default)]
pub(super) struct Follow<'a> {
    pub literals: Vec<&'a str>,
    /// The literals that begin the next element of a list around the step, each with that element's column.
    pub again: Vec<(&'a str, usize)>,
    /// The keys of tables of characters or words.
    pub keys: Vec<String>,
    pub character: bool,
    pub number: bool,
}

impl<'a> Follow<'a> {
    /// Adds what a form may begin with, and gives whether it may be empty. Only a literal touches the line before.
    fn add(&mut self, form: &'a Form, touches: bool) -> bool {
        match form {
            Form::Skip(literal) => self.literals.extend(literal.split_whitespace().next()),
            Form::Record(items) => {
                let mut items = items.iter().enumerate();
                return items.all(|(at, item)| self.add(&item.form, touches && (at == 0 || !item.starts_line)));
            }
            Form::Repeat(_, element) => _ = self.add(element, touches),
            Form::Word | Form::Line | Form::Grid(_) => {}
            _ if !touches => {}
            Form::Char => self.character = true,
            Form::Code(keys) if !matches!(keys.first(), Some(Key::Int(_))) => {
                self.character |= matches!(keys.first(), Some(Key::Char(_)));
                self.keys.extend(keys.iter().map(Key::to_string));
            }
            Form::Int | Form::Row | Form::Col | Form::Cell | Form::Digit | Form::Code(_) => self.number = true,
        }
        matches!(form, Form::Repeat(..))
    }

    /// Whether a literal or a key that may come next starts with this byte.
    pub fn opens(&self, byte: u8) -> bool {
        let literals = self.literals.iter().copied().chain(self.again.iter().map(|(literal, _)| *literal));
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
        Self { keys, small: std::array::from_fn(index), letters }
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
        let site = Site { name: &item.name, span: item.span, opens_line: item.starts_line, nested: false, fields: &[] };
        steps.push(builder.step(&item.form, site, follow));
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
            Step { name, span, opens_line, column, follow: follow.clone(), action }
        };
        self.columns += match form {
            Form::Skip(_) | Form::Record(_) | Form::Grid(_) => 0,
            Form::Cell | Form::Word | Form::Line => 2,
            _ => 1,
        };
        let action = match form {
            Form::Int => Action::Value(Value::Int),
            Form::Row => Action::Value(Value::Coordinate(0)),
            Form::Col => Action::Value(Value::Coordinate(1)),
            Form::Digit => Action::Value(Value::Digit),
            Form::Char => Action::Value(Value::Char),
            Form::Code(keys) => Action::Value(Value::Code(Box::new(Codes::new(keys)))),
            Form::Word => Action::Word,
            Form::Line => Action::Line,
            Form::Skip(literal) => Action::Skip(literal.split_whitespace().collect()),
            Form::Cell => {
                Action::Record((0..2).map(|axis| step(Action::Value(Value::Coordinate(axis)), column + axis)).collect())
            }
            Form::Record(items) => Action::Record(self.record(items, site, &follow)),
            Form::Repeat(count, element) => {
                let length = self.length(count, element, site);
                let (own, mut follow) = (follow.literals.len(), follow.clone());
                follow.add(element, true);
                let again = follow.literals.split_off(own);
                follow.again.extend(again.into_iter().map(|literal| (literal, self.columns)));
                let site = Site { opens_line: true, nested: true, ..site };
                Action::Repeat(length, Box::new(self.step(element, site, follow)))
            }
            Form::Grid(cell) if matches!(**cell, Form::Line) => {
                self.columns += 1;
                Action::Grid(Box::new(step(Action::Line, column)))
            }
            Form::Grid(cell) => Action::Grid(Box::new(self.step(cell, site, Follow::default()))),
        };
        step(action, column)
    }

    fn record<'a>(&mut self, items: &'a [Item], site: Site<'a, '_>, after: &Follow<'a>) -> Vec<Step<'a>> {
        let mut fields = Vec::new();
        let mut steps = Vec::new();
        for (index, item) in items.iter().enumerate() {
            fields.push(self.columns);
            let name = if item.name.is_empty() { site.name } else { &item.name };
            let opens_line = if index == 0 { site.opens_line } else { item.starts_line };
            let site = Site { name, span: item.span, opens_line, nested: site.nested, fields: &fields };
            steps.push(self.step(&item.form, site, follow(&items[index + 1..], after)));
        }
        steps
    }

    fn length(&self, count: &Count, element: &Form, site: Site<'_, '_>) -> Length {
        match count {
            Count::Fixed(count) => Length::Fixed(*count),
            Count::Item(item) => Length::Column(self.top[*item]),
            Count::Field(field) => Length::Column(site.fields[*field]),
            Count::Formula(index, _) => Length::Formula(*index),
            Count::Many => Length::Until(ending(element, site.nested)),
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
