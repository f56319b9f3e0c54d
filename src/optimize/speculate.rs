//! Works out in any case what a test guards, where that is safe and cheaper than a branch that is often guessed wrong.

use rustc_hash::FxHashMap;

use super::Facts;
use super::interval::Interval;
use super::ranges::Ranges;
use crate::internals::Shortcut;
use crate::ir::{Expr, Op, Program, Reg, Start, Stmt, Val};

/// The most statements between two tests that are made one.
const BETWEEN_TESTS: usize = 12;

/// The ranges that steps have outside the branches that they stood in.
pub(super) struct Unguarded<'u> {
    program: &'u Program,
    ranges: &'u Ranges,
    facts: &'u Facts,
    found: FxHashMap<Reg, Interval>,
}

impl<'u> Unguarded<'u> {
    pub fn new(program: &'u Program, ranges: &'u Ranges, facts: &'u Facts) -> Self {
        Unguarded { program, ranges, facts, found: FxHashMap::default() }
    }

    fn of(&self, value: Val) -> Interval {
        if let Val::Reg(reg) = value { self.found.get(&reg).copied() } else { None }.unwrap_or(self.ranges.of(value))
    }

    /// Gives whether the statement is a step that is safe anywhere.
    pub fn admits(&mut self, stmt: &Stmt) -> bool {
        let Stmt::Let(reg, expr) = *stmt else { return false };
        let range = match expr {
            Expr::Binary(op, a, b) if !op.divides() => Interval::unguarded(op, self.of(a), self.of(b)),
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
    program.rewrite(|program, mut stmt, out| {
        let mut unguarded = Unguarded::new(program, ranges, facts);
        if let Stmt::If(outer, then, otherwise) = &mut stmt
            && let [steps @ .., Stmt::If(inner, guarded, neither)] = &mut then[..]
            && otherwise.is_empty()
            && neither.is_empty()
            && steps.len() <= BETWEEN_TESTS
            && steps.iter().all(|step| unguarded.admits(step))
        {
            unguarded.found.into_iter().for_each(|(reg, range)| ranges.replace(reg, range));
            program.count(Shortcut::JoinedTests);
            out.extend_from_slice(steps);
            let both = program.bind(out, Expr::Binary(Op::And, *outer, *inner));
            stmt = Stmt::If(both, std::mem::take(guarded), Vec::new());
        }
        out.push(stmt);
    });
}
