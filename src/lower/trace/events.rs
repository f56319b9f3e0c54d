//! The sentences that say what happened.

use super::Tracer;
use crate::diagnostic::Span;
use crate::hir::{Expr, ExprKind, KindId, MoverField, Type};
use crate::ir::{Host, Note, Val};
use crate::lower::board::Cell;
use crate::lower::emit::ZERO;
use crate::lower::values::Value;

/// A part of an event's sentence.
#[derive(Clone, Copy)]
pub(crate) enum Word<'a> {
    Text(&'a str),
    Number(Val),
    /// A number and a noun, which gains an "s" unless the number is 1.
    Count(Val, &'a str),
    Cell(Val),
    Mover(KindId, Val),
    /// Those of the keys that are a mover's own fields, as in " (size 9)".
    Keys(KindId, Val, &'a [Expr]),
    Value(&'a Value, &'a Type),
}

impl Tracer<'_> {
    pub fn event(&self, span: Span, at: Option<Val>, words: &[Word]) {
        if !self.shows_events() {
            return;
        }
        self.when(self.wanted, || {
            self.call(Host::Capture, &[]);
            let (mut kinds, mut arguments) = (Vec::new(), vec![at.unwrap_or(ZERO)]);
            for &word in words {
                self.write_word(word);
                if let Word::Mover(kind, slot) = word {
                    kinds.push(self.kind(kind).name.clone());
                    arguments.push(self.load(self.columns(kind).id, slot));
                }
            }
            self.note(Note::Event { offset: span.start, kinds }, &arguments);
        });
    }

    fn write_word(&self, word: Word) {
        let write = |value: &Value, ty: &Type| self.write_value(value, ty, ' ', None);
        match word {
            Word::Text(text) => self.write_text(text),
            Word::Number(number) => write(&number.into(), &Type::Int),
            Word::Count(number, noun) => {
                write(&number.into(), &Type::Int);
                self.write_text(noun);
                self.when(self.ne(number, 1), || self.write_text("s"));
            }
            Word::Cell(index) => {
                for (nth, part) in self.shown_parts(self.row_col(Cell::On(index, None))).into_iter().enumerate() {
                    self.write_text(if nth == 0 { "(" } else { ", " });
                    self.write_word(Word::Number(part));
                }
                self.write_text(")");
            }
            Word::Mover(kind, slot) => self.write_mover(kind, slot),
            Word::Keys(kind, slot, keys) => {
                for key in keys {
                    let ExprKind::Field(mover, MoverField::Own(index)) = &key.kind else { continue };
                    if matches!(mover.kind, ExprKind::Var(var) if var == self.kind(kind).this) {
                        self.write_text(&format!(" ({} ", self.kind(kind).fields[*index].name));
                        write(&self.read(&self.columns(kind).fields[*index], slot, None), &key.ty);
                        self.write_text(")");
                    }
                }
            }
            Word::Value(value, ty) => write(value, ty),
        }
    }
}
