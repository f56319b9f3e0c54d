//! Works out in any case what a test guards, where that is safe and cheaper than a branch that is often guessed wrong.

use rustc_hash::FxHashMap;

use super::interval::Interval;
use super::ranges::Ranges;
use super::{Facts, under_one_test};
use crate::internals::Shortcut;
use crate::ir::{Expr, Op, Program, Reg, Start, Stmt, Val};

/// The most statements between two tests that are made one.
const BETWEEN_TESTS: usize = 12;

/// The ranges that steps have outside the branches that they stood in.
pub(super) struct Unguarded<'u> {
    program: &'u Program,
    ranges: &'u Ranges,
    facts: &'u Facts,
    pub found: FxHashMap<Reg, Interval>,
    /// Whether a division by a positive constant counts as a step like any other.
    pub may_divide: bool,
}

impl<'u> Unguarded<'u> {
    pub fn new(program: &'u Program, ranges: &'u Ranges, facts: &'u Facts) -> Self {
        Unguarded { program, ranges, facts, found: FxHashMap::default(), may_divide: false }
    }

    fn of(&self, value: Val) -> Interval {
        if let Val::Reg(reg) = value { self.found.get(&reg).copied() } else { None }.unwrap_or(self.ranges.of(value))
    }

    /// Gives whether the statement is a step that is safe anywhere.
    pub fn admits(&mut self, stmt: &Stmt) -> bool {
        let Stmt::Let(reg, expr) = *stmt else { return false };
        let range = match expr {
            Expr::Binary(op, a, b) if !op.divides() || self.may_divide && matches!(b, Val::Const(1..)) => {
                Interval::unguarded(op, self.of(a), self.of(b))
            }
            Expr::Select(_, a, b) => self.of(a).join(self.of(b)),
            Expr::Get(_) => Interval::ALL,
            Expr::Load(buf, index) => {
                let buffer = &self.program.buffers[buf.0];
                let length = match &buffer.start {
                    Start::Sized(room) => *room as i64,
                    Start::Data(values) => values.len() as i64,
                    _ if buffer.covers_board() => self.facts.least_board(),
                    _ => 0,
                };
                if self.of(index).low < 0 || self.of(index).high >= length {
                    return false;
                }
                let held = self.ranges.buffers[buf.0].filter(|_| matches!(buffer.start, Start::Data(_)));
                held.unwrap_or(Interval { low: buffer.width.least(), high: buffer.width.greatest() })
            }
            _ => return false,
        };
        self.found.insert(reg, range);
        true
    }
}

/// Makes one branch of two tests that guard the same code.
pub(super) fn join_tests(program: &mut Program, ranges: &mut Ranges, facts: &Facts) {
    program.rewrite(|program, stmt, out| {
        let mut unguarded = Unguarded::new(program, ranges, facts);
        let are_few_and_safe =
            |steps: &[Stmt]| steps.len() <= BETWEEN_TESTS && steps.iter().all(|it| unguarded.admits(it));
        if !steps_between_tests(&stmt).is_some_and(are_few_and_safe) {
            return out.push(stmt);
        }
        unguarded.found.into_iter().for_each(|(reg, range)| ranges.replace(reg, range));
        program.count(Shortcut::JoinedTests);
        push_joined(program, stmt, out);
    });
}

/// For a test that guards only some steps and another test.
pub(super) fn steps_between_tests(stmt: &Stmt) -> Option<&[Stmt]> {
    let (.., then) = under_one_test(std::slice::from_ref(stmt))?;
    under_one_test(then).map(|(steps, ..)| steps)
}

/// For a statement that has `steps_between_tests`.
pub(super) fn push_joined(program: &mut Program, stmt: Stmt, out: &mut Vec<Stmt>) {
    let Stmt::If(outer, mut steps, _) = stmt else { unreachable!("it is a test") };
    let Some(Stmt::If(inner, guarded, _)) = steps.pop() else { unreachable!("it guards a test") };
    out.extend(steps);
    let both = program.bind(out, Expr::Binary(Op::And, outer, inner));
    out.push(Stmt::If(both, guarded, Vec::new()));
}
