//! Writing values, to the output or to a text.

use super::Storage;
use super::layout::{HomeId, Layout, Leaf, ListHome};
use super::value::{Value, View};
use crate::hir::{KindId, Type};
use crate::ir::{Host, MAX_ELEMENTS, Op, Style, Val};

const MOST_DIGITS: i64 = 19;

impl Storage<'_> {
    /// Leaves a value, as printed, in the runtime's captured text.
    pub fn capture_text(&self, value: &Value, ty: &Type) {
        self.call(Host::Capture, &[]);
        self.write_value(value, ty, ' ', None);
    }

    /// Adds a number, as it prints, to a text.
    pub fn append_number(&self, text: &ListHome, number: Val) {
        let is_negative = self.lt(number, 0);
        self.when(is_negative, || self.append(text, &Val::Const('-' as i64).into()));
        // The least number has no negative, so the last digit is taken off while the size is still one short.
        let size = self.within(self.select(is_negative, self.binary(Op::Xor, number, -1), number), 0, i64::MAX);
        let units = self.add(self.modulo(size, 10), is_negative);
        let tens = self.add(self.div(size, 10), self.eq(units, 10));
        let (length, power) = (self.var(1), self.var(1));
        self.looping(|done| {
            self.leave_if(self.lt(tens, power), done);
            self.increase(length, 1, MOST_DIGITS);
            self.set(power, self.within(self.mul(power, 10), 1, i64::MAX));
        });
        let length = self.get(length);
        let last = self.add(self.grow(&text.items.bufs(), text.used, length), self.sub(length, 1));
        let put = |back, digit| {
            let at = self.within(self.sub(last, back), 0, MAX_ELEMENTS);
            self.write(&text.items, at, &self.add(digit, '0' as i64).into());
        };
        put(Val::Const(0), self.select(self.eq(units, 10), 0, self.min(units, 9)));
        let rest = self.var(tens);
        self.count_up(1, length, |back| {
            put(back, self.modulo(rest, 10));
            self.set(rest, self.div(rest, 10));
        });
    }

    pub fn write_text(&self, text: &str) {
        self.call(Host::WriteText(text.to_owned()), &[]);
    }

    /// Writes a value, with `line_break` between what would be its lines, and then `end`.
    pub fn write_value(&self, value: &Value, ty: &Type, line_break: char, end: Option<char>) {
        if let Some(style) = style_of(ty) {
            return self.call(Host::Write(style, end), &[value.scalar()]);
        }
        let pair = |row_col| {
            for (left, part) in self.shown_parts(row_col).into_iter().rev().enumerate().rev() {
                self.call(Host::Write(Style::Int, (left > 0).then_some(' ')), &[part]);
            }
        };
        match (ty, value) {
            (Type::Cell, _) => pair(self.row_col(value.cell())),
            (Type::Dir, _) => pair((value.dir().0, value.dir().1)),
            (Type::Mover(kind), _) => self.write_mover(*kind, value.scalar()),
            (Type::Tuple(parts), _) => {
                for (index, (_, part)) in parts.iter().enumerate() {
                    self.write_value(&value.part(index), part, ' ', (index + 1 < parts.len()).then_some(' '));
                }
            }
            (Type::Grid(element), Value::Grid(cells, _)) => self.write_grid(cells, element, line_break),
            (Type::Table(key, held), _) => self.write_entries(value, ty, (key, held), line_break),
            (Type::Text, _) => self.write_list(value, &Type::Char, None, ' '),
            _ => {
                let element = ty.element().unwrap_or(Type::Int);
                let separator = if style_of(&element).is_some() { ' ' } else { line_break };
                let inner_break = if matches!(element, Type::List(_) | Type::Table(..)) { ' ' } else { line_break };
                self.write_list(value, &element, Some(separator), inner_break);
            }
        }
        if let Some(end) = end {
            self.write_text(&end.to_string());
        }
    }

    /// Writes the extent of an endless grid, and an empty line between layers.
    fn write_grid(&self, cells: &Layout, element: &Type, line_break: char) {
        let area = self.extent_of(&cells.bufs());
        self.each_row_in(area, |row, start| {
            self.when(self.lt(area.first[0], row), || {
                self.write_text(&line_break.to_string());
                if self.shape().is_layered {
                    self.when(self.eq(self.modulo(row, self.length_of(1)), 0), || {
                        self.write_text(&line_break.to_string())
                    });
                }
            });
            let row = View { items: cells.clone(), start, len: self.sides_of(area)[1], owner: None };
            self.write_list(&Value::List(row), element, (*element != Type::Char).then_some(' '), ' ');
        });
    }

    fn write_list(&self, list: &Value, element: &Type, separator: Option<char>, line_break: char) {
        let letter = |item: &Value| char::from_u32(item.constant()? as u32);
        match (list, style_of(element)) {
            (Value::List(View { items: Layout::Scalar(Leaf::Buf(buf)), start, len, .. }), Some(style))
                if (style == Style::Char) == separator.is_none() =>
            {
                return self.call(Host::WriteRun(style, *buf), &[*start, *len]);
            }
            (Value::Items(items), Some(Style::Char)) if separator.is_none() => {
                if let Some(text) = items.iter().map(letter).collect::<Option<String>>() {
                    return self.write_text(&text);
                }
            }
            _ => {}
        }
        let started = self.var(0);
        self.each_of(list, element, 40, HomeId::Scratch, &|item| {
            if let Some(separator) = separator {
                self.when(started, || self.write_text(&separator.to_string()));
                self.set(started, 1);
            }
            self.write_value(&item, element, line_break, None);
        });
    }

    /// A set is written as the list of its keys, and a table as that of its pairs.
    fn write_entries(&self, table: &Value, ty: &Type, (key, held): (&Type, &Type), line_break: char) {
        let (started, is_set) = (self.var(0), ty.is_set());
        let separator = if is_set && style_of(key).is_some() { ' ' } else { line_break };
        self.each_entry_of(table, ty, &|entry| {
            self.when(started, || self.write_text(&separator.to_string()));
            self.set(started, 1);
            self.write_value(&entry.part(0), key, ' ', (!is_set).then_some(' '));
            if !is_set {
                self.write_value(&entry.part(1), held, ' ', None);
            }
        });
    }

    pub fn write_mover(&self, kind: KindId, slot: Val) {
        self.write_text(&format!("{} ", self.kind(kind).name));
        self.call(Host::Write(Style::Int, None), &[self.load(self.ids[kind.0], slot)]);
    }
}

pub(crate) fn style_of(ty: &Type) -> Option<Style> {
    match ty {
        Type::Int => Some(Style::Int),
        Type::Bool => Some(Style::Bool),
        Type::Char => Some(Style::Char),
        _ => None,
    }
}
