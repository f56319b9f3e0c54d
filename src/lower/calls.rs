//! Calls of the user's functions.

use super::Lowerer;
use super::value::Value;
use crate::hir::{Expr, Function};

impl Lowerer<'_> {
    pub fn call_function(&self, call: &Expr, function: &Function) -> Value {
        self.scoped(|| {
            let parts = call.children();
            self.statements(&parts, parts.len() - 1);
            if let Some((own, callers)) = function.miss.zip(call.on_miss) {
                self.same_exit(own, callers);
            }
            self.expr(&function.body)
        })
    }
}
