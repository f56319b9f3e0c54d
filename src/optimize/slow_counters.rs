//! Counters would have to count for years to overflow, so they need no test for that, and they seldom pass 32 bits.

use super::copy_of;
use super::interval::Interval;
use super::ranges::Ranges;
use crate::internals::Shortcut;
use crate::ir::{Buf, Expr, Op, Program, Start, Stmt, Val};

/// From anywhere in `START`, it takes over 2^58 steps to overflow.
const START: Interval = Interval { low: -(1 << 61), high: 1 << 61 };
const MODEST_START: Interval = Interval { low: -(1 << 30), high: 1 << 30 };
const STEP: Interval = Interval { low: -16, high: 16 };

/// Of a sum or difference with a step, the other term.
fn stepped(ranges: &Ranges, a: Val, b: Val) -> Option<Val> {
    [(a, b), (b, a)].into_iter().find(|&(_, step)| STEP.contains(ranges.of(step))).map(|(term, _)| term)
}

/// The number of a register whose range is not within `start`.
fn beyond(ranges: &Ranges, start: Interval, value: Val) -> Option<usize> {
    match value {
        Val::Reg(reg) if !start.contains(ranges.of(value)) => Some(reg.0),
        _ => None,
    }
}

/// For registers, then variables, then buffers: whether each may leave `start` other than by steps.
fn may_leap(program: &Program, ranges: &Ranges, start: Interval) -> Vec<bool> {
    let (large, buffer) = (|value| beyond(ranges, start, value), |buf: Buf| program.regs + program.vars + buf.0);
    // Those that each passes its value on to, and those that are found to leap.
    let (mut takers, mut pending) = (vec![Vec::new(); buffer(Buf(program.buffers.len()))], Vec::new());
    let is_given = |&buf: &Buf| matches!(program.buffers[buf.0].start, Start::Input { .. } | Start::Data(_));
    pending.extend((0..program.buffers.len()).map(Buf).filter(is_given).map(buffer));
    program.walk(|stmt| {
        if let Stmt::Call(_, host, _) = stmt {
            pending.extend(host.signature().writes().map(buffer));
        }
        let (taker, given) = match *stmt {
            Stmt::Set(var, value) => (program.regs + var.0, [value; 2]),
            Stmt::Store(buf, _, value) => (buffer(buf), [value; 2]),
            _ if stmt.assigned().is_none_or(|reg| large(Val::Reg(reg)).is_none()) => return,
            Stmt::Let(reg, Expr::Get(var)) => return takers[program.regs + var.0].push(reg.0),
            Stmt::Let(reg, Expr::Load(buf, _)) => return takers[buffer(buf)].push(reg.0),
            Stmt::Let(reg, Expr::Select(_, a, b) | Expr::Binary(Op::Min | Op::Max, a, b)) => (reg.0, [a, b]),
            Stmt::Let(reg, Expr::Binary(Op::Add | Op::Sub, a, b)) if let Some(term) = stepped(ranges, a, b) => {
                (reg.0, [term; 2])
            }
            _ => return pending.extend(stmt.assigned().map(|reg| reg.0)),
        };
        for value in given {
            large(value).into_iter().for_each(|giver| takers[giver].push(taker));
            pending.extend((matches!(value, Val::Const(_)) && !start.contains(ranges.of(value))).then_some(taker));
        }
    });
    let mut leaps = vec![false; takers.len()];
    while let Some(holder) = pending.pop() {
        leaps[holder] = true;
        pending.append(&mut takers[holder]);
    }
    leaps
}

pub(super) fn trust_counters(program: &mut Program, ranges: &Ranges) {
    let is_wide = |&buf: &usize| ranges.buffers[buf].is_some_and(|range| !START.contains(range));
    let wide: Vec<_> = (0..program.buffers.len()).filter(is_wide).collect();
    if !wide.is_empty() {
        let leaps = may_leap(program, ranges, MODEST_START).split_off(program.regs + program.vars);
        program.modest.extend(wide.into_iter().filter(|&buf| !leaps[buf]).map(Buf));
    }
    let leaps = may_leap(program, ranges, START);
    program.rewrite(|program, mut stmt, out| {
        if let Stmt::Let(_, expr) = &mut stmt
            && let Expr::Binary(Op::AddOverflows | Op::SubOverflows, a, b) = *expr
            && stepped(ranges, a, b).and_then(|term| beyond(ranges, START, term)).is_some_and(|counter| !leaps[counter])
        {
            program.count(Shortcut::TrustedCounter);
            *expr = copy_of(Val::Const(0));
        }
        out.push(stmt);
    });
}
