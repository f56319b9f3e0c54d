//! Notes, for a profile, which line of the rule file makes each register.

use super::Emitter;
use crate::diagnostic::Span;
use crate::ir::{Callee, Host, Label, Val};
use crate::marks::Origin;

impl Emitter<'_> {
    /// Lowers code whose time belongs to the line on which the span starts.
    pub fn on_line_of<T>(&self, span: Span, lower: impl FnOnce() -> T) -> T {
        match self.settings.profile.and_then(|(probe, _)| probe.line_of(span)) {
            Some(line) => self.charging(Some(Origin::Line(line)), lower),
            None => lower(),
        }
    }

    /// For code that is woven into that of other lines, and is to be charged to them.
    pub fn on_no_line<T>(&self, lower: impl FnOnce() -> T) -> T {
        self.charging(None, lower)
    }

    pub(super) fn charging<T>(&self, origin: Option<Origin>, lower: impl FnOnce() -> T) -> T {
        let outer = self.switch_origin(origin);
        (lower(), self.switch_origin(outer)).0
    }

    fn switch_origin(&self, origin: Option<Origin>) -> Option<Origin> {
        self.settings.profile?.1.borrow_mut().switch(self.edit(|program| program.regs), origin)
    }

    /// As the builder's, but in a profile the request has a register, by which its line is known.
    pub fn call(&self, host: Host, arguments: &[Val]) {
        match self.settings.profile.and_then(|(_, origins)| origins.borrow().present()) {
            Some(_) => _ = self.ask(host, arguments),
            None => self.builder.call(host, arguments),
        }
    }

    /// As the builder's, but in a profile a request with a register comes first.
    pub fn invoke(&self, callee: &Callee, leave: impl Fn(Label)) {
        if let Some((probe, _)) = self.settings.profile {
            self.ask(Host::Marked(probe.gauge.clone()), &[]);
        }
        self.builder.invoke(callee, leave);
    }
}
