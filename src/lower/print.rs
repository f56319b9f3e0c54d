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

    /// Leaves a message in the runtime's captured text.
    pub fn capture_message(&self, message: &Expr) {
        let parts = if let ExprKind::Format(parts) = &message.kind { parts } else { std::slice::from_ref(message) };
        self.capture_parts(parts, &self.operands(parts));
    }

    fn capture_parts(&self, parts: &[Expr], values: &[Value]) {
        self.call(Host::Capture, &[]);
        parts.iter().zip(values).for_each(|(part, value)| self.write_value(value, &part.ty, ' ', None));
    }

    pub fn format(&self, parts: &[Expr]) -> Value {
        let values = self.operands(parts);
        // Asking the runtime takes several times as long, but less code.
        let is_plain = |ty: &Type| matches!(ty, Type::Text | Type::Char) || *ty == Type::Int && self.may_repeat();
        if parts.iter().all(|part| is_plain(&part.ty)) {
            let text = self.new_list(&Type::Char, HomeId::Scratch);
            for (part, value) in parts.iter().zip(&values) {
                match part.ty {
                    Type::Char => self.append(&text, value),
                    Type::Int => self.append_number(&text, value.scalar()),
                    _ => self.extend(&text, value),
                }
            }
            return self.view(&text);
        }
        self.capture_parts(parts, &values);
        let chars = self.column();
        let len = self.ask(Host::TakeText(chars), &[]);
        Value::List(View::new(Layout::Scalar(Leaf::Buf(chars)), len))
    }
}
