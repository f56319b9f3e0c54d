//! Checks `cases`.

use super::Checker;
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{ExprKind, Type};
use crate::input::{Cases, Closing, Item};
use crate::syntax::ast;

impl<'a> Checker<'a> {
    pub(super) fn cases(&mut self, items: &[Item]) -> Cases {
        match &self.file.cases {
            None => Cases::One,
            Some((_, span)) if let Some(test) = &self.file.closing_test => {
                self.closing(test, *span, items).map_or(Cases::Many, Cases::Until)
            }
            Some((name, span)) if name.text != "many" => Cases::Counted(name.text.clone(), *span),
            Some((_, span)) => {
                if items.is_empty() {
                    let message = "`cases many` needs an `input` block that says what a case holds";
                    self.report(Diagnostic::at(*span, message));
                }
                Cases::Many
            }
        }
    }

    fn closing(&mut self, test: &'a ast::Expr, span: Span, items: &[Item]) -> Option<Closing> {
        let mistakes = self.mistakes.len();
        let value = self.test(test);
        if self.mistakes.len() > mistakes {
            return None;
        }
        let (mut mentioned, mut waiting) = (Vec::new(), vec![&value]);
        while let Some(expr) = waiting.pop() {
            if let ExprKind::Literal(number) = self.resolve(expr).kind {
                mentioned.push(number);
            } else if !matches!(expr.kind, ExprKind::Call(..)) {
                waiting.extend(expr.children());
            }
        }
        let tests_text = value.any(&|part| matches!(part.ty, Type::Text | Type::Char));
        let mistake = Diagnostic::new("`cases until` tests the numbers that a case starts with");
        let mistake = match self.formula(value, items) {
            Err(culprit) => mistake.label(culprit, "this is not one of them"),
            Ok(count) if count.items().is_empty() => mistake.label(test.span, "this uses none of them"),
            Ok(test) => match items[..test.items_needed()].iter().find(|item| !item.is_of_header()) {
                Some(item) => mistake.label(item.span, "this comes before a number that it uses"),
                None => return Some(Closing { span, test, mentioned }),
            },
        };
        self.report(mistake.help(if tests_text {
            "for a closing word, read the cases as one list, as in `input { tasks: many of (name:word ...) \"END\" }`"
        } else {
            "for a closing `0 0`, write `cases until H == 0` with `input { H W ... }`"
        }));
        None
    }
}
