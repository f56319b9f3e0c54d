//! Checks `cases`.

use super::Checker;
use crate::diagnostic::Diagnostic;
use crate::input::{Cases, Item};

impl Checker<'_> {
    pub(super) fn cases(&mut self, items: &[Item]) -> Cases {
        match &self.file.cases {
            None => Cases::One,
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
}
