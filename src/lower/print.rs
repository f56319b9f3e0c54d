//! `print` and interpolated texts.

use super::Lowerer;
use super::values::{HomeId, Layout, Leaf, Value, View};
use crate::hir::{Expr, ExprKind, Type};
use crate::ir::Host;

impl Lowerer<'_> {
    pub fn print(&self, exprs: &[Expr]) {
        // The parts of an interpolated text are written as they are, without building the text.
        let mut pieces = Vec::new();
        for (index, expr) in exprs.iter().enumerate() {
            let end = if index + 1 == exprs.len() { '\n' } else { ' ' };
            match &expr.kind {
                ExprKind::Format(parts) if !parts.is_empty() => {
                    let end_of = |nth| (nth == parts.len()).then_some(end);
                    pieces.extend((1..).zip(parts).map(|(nth, part)| (part, ' ', end_of(nth))));
                }
                _ => pieces.push((expr, '\n', Some(end))),
            }
        }
        let values = self.operands(pieces.iter().map(|(expr, ..)| *expr));
        for ((expr, line_break, end), value) in pieces.into_iter().zip(&values) {
            self.write_value(value, &expr.ty, line_break, end);
        }
        if exprs.is_empty() {
            self.write_text("\n");
        }
    }

    pub fn format(&self, parts: &[Expr]) -> Value {
        let values = self.operands(parts);
        // These print as they are, so the runtime need not be asked.
        if parts.iter().all(|part| matches!(part.ty, Type::Text | Type::Char)) {
            let text = self.new_list(&Type::Char, HomeId::Scratch);
            for (part, value) in parts.iter().zip(&values) {
                if part.ty == Type::Char { self.append(&text, value) } else { self.extend(&text, value) }
            }
            return self.view(&text);
        }
        self.call(Host::Capture, &[]);
        parts.iter().zip(&values).for_each(|(part, value)| self.write_value(value, &part.ty, ' ', None));
        let chars = self.column();
        let len = self.ask(Host::TakeText(chars), &[]);
        Value::List(View::new(Layout::Scalar(Leaf::Buf(chars)), len))
    }
}
