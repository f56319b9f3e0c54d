//! Drops the overflow tests of counters, which would have to count for years to fail one.

use super::copy_of;
use super::interval::Interval;
use super::ranges::Ranges;
use crate::internals::Shortcut;
use crate::ir::{Expr, Op, Program, Stmt, Val};

/// From anywhere in `START`, it takes over 2^58 steps to overflow.
const START: Interval = Interval { low: -(1 << 61), high: 1 << 61 };
const STEP: Interval = Interval { low: -16, high: 16 };

pub(super) fn trust_counters(program: &mut Program, ranges: &Ranges) {
    // Of a sum or difference with a step, the other term.
    let stepped = |a: Val, b: Val| [(a, b), (b, a)].into_iter().find(|&(_, step)| STEP.contains(ranges.of(step)));
    // Registers, then variables: those that each passes its value on to, and those that may get far by other means.
    let (mut takers, mut pending) = (vec![Vec::new(); program.regs + program.vars], Vec::new());
    let large = |value: Val| match value {
        Val::Reg(reg) if !START.contains(ranges.of(value)) => Some(reg.0),
        _ => None,
    };
    program.walk(|stmt| {
        let (taker, given) = match *stmt {
            Stmt::Set(var, value) => (program.regs + var.0, [value; 2]),
            _ if stmt.assigned().is_none_or(|reg| large(Val::Reg(reg)).is_none()) => return,
            Stmt::Let(reg, Expr::Get(var)) => return takers[program.regs + var.0].push(reg.0),
            Stmt::Let(reg, Expr::Select(_, a, b) | Expr::Binary(Op::Min | Op::Max, a, b)) => (reg.0, [a, b]),
            Stmt::Let(reg, Expr::Binary(Op::Add | Op::Sub, a, b)) if let Some((term, _)) = stepped(a, b) => {
                (reg.0, [term; 2])
            }
            _ => return pending.extend(stmt.assigned().map(|reg| reg.0)),
        };
        for value in given {
            large(value).into_iter().for_each(|giver| takers[giver].push(taker));
            pending.extend((matches!(value, Val::Const(_)) && !START.contains(ranges.of(value))).then_some(taker));
        }
    });
    let mut may_get_far = vec![false; takers.len()];
    while let Some(holder) = pending.pop() {
        may_get_far[holder] = true;
        pending.append(&mut takers[holder]);
    }
    program.rewrite(|program, mut stmt, out| {
        if let Stmt::Let(_, expr) = &mut stmt
            && let Expr::Binary(Op::AddOverflows | Op::SubOverflows, a, b) = *expr
            && stepped(a, b).and_then(|(term, _)| large(term)).is_some_and(|counter| !may_get_far[counter])
        {
            program.count(Shortcut::TrustedCounter);
            *expr = copy_of(Val::Const(0));
        }
        out.push(stmt);
    });
}
