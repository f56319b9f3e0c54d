//! Calls of the user's functions.

use super::Lowerer;
use super::value::Value;
use crate::hir::{Expr, Function};

impl Lowerer<'_> {
    pub fn call_function(&self, call: &Expr, function: &Function) -> Value {
        self.inside_call(call, function, || self.expr(&function.body))
    }

    /// Lowers something with the parameters bound.
    pub fn inside_call<T>(&self, call: &Expr, function: &Function, lower: impl FnOnce() -> T) -> T {
        self.scoped(|| {
            let parts = call.children();
            self.statements(&parts, parts.len() - 1);
            if let Some((own, callers)) = function.miss.zip(call.on_miss) {
                self.same_exit(own, callers);
            }
            lower()
        })
    }
}
