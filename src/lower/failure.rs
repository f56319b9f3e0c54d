//! Run-time errors and misses.

use super::Lowerer;
use super::value::Value;
use crate::diagnostic::Span;
use crate::error::ErrorKind;
use crate::hir::Expr;
use crate::ir::{Site, Stmt, Val};
use crate::suggest::CATCH_HELP;

impl Lowerer<'_> {
    /// See [`Site::message`] for how the message takes its values.
    pub fn fail(&self, span: Span, message: &str, values: &[Val]) {
        self.raise(Site { kind: ErrorKind::Run, span: Some(span), message: message.to_owned(), help: None }, values);
    }

    pub fn fail_if(&self, test: Val, span: Span, message: &str, values: &[Val]) {
        self.when(test, || self.fail(span, message, values));
    }

    pub fn fail_for_time(&self, span: Span) {
        self.raise(Site::too_long(span), &[]);
    }

    /// Leaves for whatever catches this expression's miss, or fails with what `describe` gives.
    pub fn miss(&self, expr: &Expr, describe: impl FnOnce() -> (String, Vec<Val>)) {
        if let Some(label) = expr.on_miss {
            return self.leave_for(label, &Value::Nothing);
        }
        let (message, values) = describe();
        self.raise(Site { kind: ErrorKind::Run, span: Some(expr.span), message, help: Some(CATCH_HELP) }, &values);
    }

    pub fn miss_if(&self, test: Val, expr: &Expr, message: &str, values: &[Val]) {
        self.when(test, || self.miss(expr, || (message.to_owned(), values.to_vec())));
    }

    /// A message about a cell, which stands where the message has `{cell}`.
    pub fn about_cell(&self, message: &str, cell: super::value::Cell) -> (String, Vec<Val>) {
        let (row, col) = self.row_col(cell);
        (message.replace("{cell}", "({}, {})"), vec![row, col])
    }

    pub fn fail_at_cell(&self, span: Span, message: &str, cell: super::value::Cell) {
        let (message, values) = self.about_cell(message, cell);
        self.fail(span, &message, &values);
    }

    fn raise(&self, mut site: Site, values: &[Val]) {
        let mut values = values.to_vec();
        if let Some(acting) = self.acting.borrow().last().filter(|_| site.kind == ErrorKind::Run) {
            site.message += &format!(", while moving {} {{}}", self.program.kinds[acting.kind.0].name);
            values.push(self.load(self.columns(acting.kind).id, acting.slot));
        }
        if let Some((_, passed)) = self.routines.passed_span.get().filter(|&(span, _)| site.span == Some(span)) {
            site.span = None;
            values.push(passed);
        }
        let failure = self.site(site);
        if !self.show_failure(failure, &values) {
            self.push(Stmt::Fail(failure, values));
        }
    }
}
