//! What is asked of the result of a search.

use crate::hir::{Expr, SearchCall};
use crate::lower::Lowerer;
use crate::lower::values::Value;

impl Lowerer<'_> {
    pub fn search_call(&self, expr: &Expr, call: SearchCall, values: &[Value]) -> Value {
        let Value::Found(found) = &values[0] else { return Value::Nothing };
        match call {
            SearchCall::Route => self.route(expr, found, values[1].cell()),
            SearchCall::Goal => Value::at(found.goal),
            SearchCall::GoalCost => found.goal_cost.into(),
        }
    }
}
