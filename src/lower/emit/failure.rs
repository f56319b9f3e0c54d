//! Run-time errors.

use super::Emitter;
use crate::diagnostic::Span;
use crate::error::ErrorKind;
use crate::ir::{Note, Site, Stmt, Val};

impl Emitter<'_> {
    /// See [`Site::message`] for how the message takes its values.
    pub fn fail(&self, span: Span, message: &str, values: &[Val]) {
        self.raise(Site { kind: ErrorKind::Run, span: Some(span), message: message.to_owned(), help: None }, values);
    }

    pub fn fail_with_help(&self, span: Span, message: &str, help: &'static str, values: &[Val]) {
        let site = Site { kind: ErrorKind::Run, span: Some(span), message: message.to_owned(), help: Some(help) };
        self.raise(site, values);
    }

    pub fn fail_if(&self, test: Val, span: Span, message: &str, values: &[Val]) {
        self.when(test, || self.fail(span, message, values));
    }

    pub fn raise(&self, mut site: Site, values: &[Val]) {
        let mut values = values.to_vec();
        if let Some((kind, ids, slot)) = self.culprit.borrow().as_ref().filter(|_| site.kind == ErrorKind::Run) {
            site.message += &format!(", while moving {kind} {{}}");
            values.push(self.load(*ids, *slot));
        }
        if let Some((_, passed)) = self.passed_span.get().filter(|&(span, _)| site.span == Some(span)) {
            site.span = None;
            values.push(passed);
        }
        let failure = self.site(site);
        let Some(last_frame) = self.last_frame.get() else { return self.push(Stmt::Fail(failure, values)) };
        self.note(Note::Failed(failure), &values);
        self.leave(last_frame);
    }
}
