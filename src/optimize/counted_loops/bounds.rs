//! What a test in a counting loop says of the values that rise with its counter.

use rustc_hash::FxHashMap;

use crate::ir::{Expr, Op, Spread, Stmt, Val};
use crate::optimize::ranges::Ranges;

/// How far into a sum a rising value is looked for. It keeps a limit to a few terms.
const DEEPEST: usize = 5;

/// Terms that are the same in every pass, each to be added or subtracted.
type Sum = Vec<(Op, Val)>;

/// A value is at most, or at least, a limit.
pub(super) struct Bound {
    pub rising: Val,
    pub limit: Sum,
    pub is_upper: bool,
}

#[derive(Default)]
pub(super) struct Bounds {
    pub bounds: Vec<Bound>,
    /// The parts of the test that are the same in every pass, unless all of it is.
    pub conditions: Vec<Val>,
    /// The parts of the test that hold wherever the bounds do.
    pub settled: Vec<Val>,
}

struct Finder<'f> {
    found: Bounds,
    steps: FxHashMap<Val, Expr>,
    /// None for a value that is too large to be added up.
    spread: &'f dyn Fn(Val) -> Option<Spread>,
}

impl Bounds {
    pub fn of(whole: Val, steps: &[Stmt], spread: &dyn Fn(Val) -> Option<Spread>, ranges: &Ranges) -> Self {
        let as_let = |step: &Stmt| if let Stmt::Let(reg, expr) = *step { Some((Val::Reg(reg), expr)) } else { None };
        let mut finder = Finder { found: Bounds::default(), steps: steps.iter().filter_map(as_let).collect(), spread };
        let mut tests = vec![whole];
        while let Some(test) = tests.pop() {
            if finder.is_fixed(test) {
                finder.found.conditions.extend((test != whole).then_some(test));
                continue;
            }
            let Some(&Expr::Binary(op, a, b)) = finder.steps.get(&test) else { continue };
            let is_settled = match op {
                Op::And => (tests.extend([a, b]), false).1,
                Op::Le | Op::Lt => finder.order(a, b, i64::from(op == Op::Lt)),
                Op::Eq => finder.order(a, b, 0) & finder.order(b, a, 0),
                Op::Below if ranges.of(b).low >= 0 => finder.order(Val::Const(0), a, 0) & finder.order(a, b, 1),
                _ => false,
            };
            finder.found.settled.extend(is_settled.then_some(test));
        }
        finder.found
    }

    pub fn count(&self) -> usize {
        self.bounds.len() + self.conditions.len()
    }
}

impl Finder<'_> {
    fn is_fixed(&self, value: Val) -> bool {
        (self.spread)(value) == Some(Spread::Fixed)
    }

    /// Notes that `low + gap <= high`, and gives whether the new bounds say all of that.
    fn order(&mut self, low: Val, high: Val, gap: i64) -> bool {
        if self.is_fixed(high) {
            self.limit(low, vec![(Op::Add, high), (Op::Sub, Val::Const(gap))], true, DEEPEST)
        } else {
            self.is_fixed(low) && self.limit(high, vec![(Op::Add, low), (Op::Add, Val::Const(gap))], false, DEEPEST)
        }
    }

    fn limit(&mut self, value: Val, limit: Sum, is_upper: bool, depth: usize) -> bool {
        if (self.spread)(value) == Some(Spread::Rising) {
            self.found.bounds.push(Bound { rising: value, limit, is_upper });
            return true;
        }
        let (Some(&Expr::Binary(op, a, b)), Some(depth)) = (self.steps.get(&value), depth.checked_sub(1)) else {
            return false;
        };
        let with = |term| [&limit[..], &[term]].concat();
        match (op, is_upper) {
            (Op::Max, true) | (Op::Min, false) => {
                self.limit(a, limit.clone(), is_upper, depth) & self.limit(b, limit, is_upper, depth)
            }
            _ if (self.spread)(value).is_none() => false,
            (Op::Add, _) if self.is_fixed(a) => self.limit(b, with((Op::Sub, a)), is_upper, depth),
            (Op::Add, _) if self.is_fixed(b) => self.limit(a, with((Op::Sub, b)), is_upper, depth),
            (Op::Sub, _) if self.is_fixed(b) => self.limit(a, with((Op::Add, b)), is_upper, depth),
            (Op::Sub, _) if self.is_fixed(a) => {
                let negated = limit.iter().map(|&(op, term)| (if op == Op::Add { Op::Sub } else { Op::Add }, term));
                self.limit(b, negated.chain([(Op::Add, a)]).collect(), !is_upper, depth)
            }
            _ => false,
        }
    }
}
