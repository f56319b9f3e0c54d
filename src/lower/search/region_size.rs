//! Finds how small a region can be and still matter, where every use of the list begins by testing `count(region)`.

use crate::hir::{Comparison, Each, Expr, ExprKind, Reducer};
use crate::internals::Shortcut;
use crate::ir::Val;
use crate::lower::Lowerer;
use crate::lower::emit::{ONE, ZERO};
use crate::lower::values::Binding;

/// No use is made of knowing more than this.
const MOST_LEAST_SIZE: i64 = 4;

impl Lowerer<'_> {
    /// Regions with fewer cells than this may be left out of the value of a `regions`.
    pub(super) fn least_wanted_size(&self, regions: &Expr) -> Val {
        let (exprs, is_use) = self.uses_of(regions);
        let loops = exprs.iter().filter_map(|expr| match &expr.kind {
            ExprKind::For(each, _) => Some(&**each),
            ExprKind::Query(query) => Some(&query.each),
            _ => None,
        });
        let sizes: Vec<_> =
            loops.filter(|each| is_use(&each.source)).map(|each| self.least_passing_size(each)).collect();
        if sizes.len() < exprs.iter().filter(|expr| is_use(expr)).count() || !self.may_take(Shortcut::LeastRegionSize) {
            return ZERO;
        }
        sizes.into_iter().reduce(|a, b| self.min(a, b)).unwrap_or(ZERO)
    }

    fn least_passing_size(&self, each: &Each) -> Val {
        let Some(mut test) = each.filter.as_ref() else { return ZERO };
        while let ExprKind::And(first, _) = &test.kind {
            test = first;
        }
        let is_size = |expr: &Expr| {
            matches!(&expr.kind, ExprKind::Query(query)
                if query.reducer == Reducer::Count && query.each.filter.is_none() && query.each.source.is_var(each.binder))
        };
        use {Comparison::*, ExprKind::Compare};
        let (bound, beyond) = match &test.kind {
            Compare(Greater, size, bound) | Compare(Less, bound, size) if is_size(size) => (bound, ONE),
            Compare(GreaterOrEqual | Equal, size, bound) | Compare(LessOrEqual, bound, size) if is_size(size) => {
                (bound, ZERO)
            }
            _ => return ZERO,
        };
        let bound = match bound.kind {
            ExprKind::Literal(value) => Val::Const(value),
            ExprKind::Var(var) if let Some(Binding::Value(value)) = self.binding(var) => value.scalar(),
            _ => return ZERO,
        };
        self.took(Shortcut::LeastRegionSize);
        self.add(self.min(bound, MOST_LEAST_SIZE), beyond)
    }
}
