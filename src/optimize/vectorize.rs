//! Marks the loops whose passes can run side by side, and picks the narrowest lanes that hold their values.
//!
//! Such a body is straight. It loads at constant offsets from the counter, stores at the counter to buffers that it loads
//! nowhere else, guards guesses, and may add a 0 or 1 to variables that it uses for nothing else: its *tallies*.
//! Or it is a *filter*, which works out a test and ends with anything under that test: vectors skip where it fails.

use rustc_hash::FxHashMap;

use super::division;
use super::interval::Interval;
use super::ranges::Ranges;
use super::select::{is_guard, is_harmless};
use crate::ints::Width;
use crate::ir::{Buf, Expr, For, MAX_ELEMENTS, Op, Program, Reg, Stmt, Val, Var};

const LEAST_SPAN: i64 = 64;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Index,
    Lanes(Interval),
    /// A variable's value from before the pass, or with something added.
    Tally(Var),
}

pub(super) fn vectorize(program: &mut Program, ranges: &Ranges) {
    program.rewrite(|program, mut stmt, out| {
        if let Stmt::For(each) = &mut stmt
            && is_long(each, ranges)
            && let Some(body) = candidate(program, each)
        {
            let widths = [Width::One, Width::Two, Width::Four];
            if let Some((width, body)) = widths
                .into_iter()
                .find_map(|width| Some((width, in_lanes(program, ranges, each.counter, &body, width)?)))
            {
                (each.lanes, each.body) = (Some(width), body);
            }
        }
        out.push(stmt);
    });
}

/// A body of the right form that does the same.
fn candidate(program: &mut Program, each: &For) -> Option<Vec<Stmt>> {
    if !is_filter(&each.body) {
        return each
            .body
            .iter()
            .all(|stmt| stmt.bodies().next().is_none() || is_guard(stmt))
            .then(|| each.body.clone());
    }
    let mut body = each.body.clone();
    // A test of other columns of the same table, inside the first test, can be made beside it.
    let counter = Val::Reg(each.counter);
    let loads =
        |buf: &Buf| body.iter().any(|stmt| matches!(stmt, Stmt::Let(_, expr) if *expr == Expr::Load(*buf, counter)));
    let table = program.tables.iter().find(|table| table.iter().any(loads)).cloned();
    let is_safe = |stmt: &Stmt| match stmt {
        Stmt::Let(_, Expr::Load(buf, index)) => {
            *index == counter && table.as_ref().is_some_and(|table| table.contains(buf))
        }
        _ => is_harmless(stmt),
    };
    if matches!(body.last(), Some(Stmt::If(_, inner, _)) if is_filter(inner) && inner[..inner.len() - 1].iter().all(is_safe))
        && let Some(Stmt::If(outer, mut inner, _)) = body.pop()
        && let Some(Stmt::If(test, then, _)) = inner.pop()
    {
        body.extend(inner);
        let both = program.bind(&mut body, Expr::Binary(Op::And, outer, test));
        body.push(Stmt::If(both, then, Vec::new()));
        return Some(body);
    }
    // Most tests over a list or a table pass too often for skipping to pay.
    let reads_list =
        |stmt: &Stmt| matches!(stmt, Stmt::Let(_, Expr::Load(buf, _)) if !program.buffers[buf.0].covers_board());
    (!body.iter().any(reads_list)).then_some(body)
}

fn is_filter(body: &[Stmt]) -> bool {
    let is_computation = |stmt: &Stmt| matches!(stmt, Stmt::Let(_, expr) if !matches!(expr, Expr::Get(_)));
    matches!(body, [before @ .., Stmt::If(_, _, otherwise)] if otherwise.is_empty() && before.iter().all(is_computation))
}

/// Vector code takes time to compile, which a loop over a tiny board would not win back.
fn is_long(each: &For, ranges: &Ranges) -> bool {
    let counter = ranges.of(Val::Reg(each.counter));
    counter.low >= 0 && counter.high <= MAX_ELEMENTS && counter.high - counter.low >= LEAST_SPAN
}

struct Body<'b> {
    ranges: &'b Ranges,
    width: Width,
    roles: FxHashMap<Val, Role>,
}

/// The loop's body with its divisions rewritten, if it can run in lanes of this width.
fn in_lanes(program: &mut Program, ranges: &Ranges, counter: Reg, stmts: &[Stmt], width: Width) -> Option<Vec<Stmt>> {
    let counter = Val::Reg(counter);
    let mut body = Body { ranges, width, roles: FxHashMap::from_iter([(counter, Role::Index)]) };
    let (mut out, mut loaded, mut stored, mut open_tallies) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for stmt in stmts {
        let first = out.len();
        match *stmt {
            Stmt::Let(reg, Expr::Binary(op, dividend, Val::Const(divisor))) if op.divides() => {
                let expr =
                    division::by_constant(program, &mut out, op, (dividend, body.lanes(dividend)?), divisor, width)?;
                out.push(Stmt::Let(reg, expr));
            }
            _ => out.push(stmt.clone()),
        }
        for stmt in &out[first..] {
            match *stmt {
                Stmt::Let(reg, expr) => {
                    let role = match expr {
                        Expr::Binary(Op::Add, term, Val::Const(_)) if term == counter => Role::Index,
                        Expr::Load(buf, index)
                            if body.roles.get(&index) == Some(&Role::Index)
                                && program.buffers[buf.0].width <= width =>
                        {
                            loaded.push((buf, index));
                            Role::Lanes(ranges.buffers[buf.0]?)
                        }
                        Expr::Get(var) => {
                            open_tallies.push(var);
                            Role::Tally(var)
                        }
                        _ => body.role_of(expr)?,
                    };
                    body.roles.insert(Val::Reg(reg), role);
                }
                Stmt::Set(var, value) if body.roles.get(&value) == Some(&Role::Tally(var)) => {
                    open_tallies.retain(|open| *open != var)
                }
                Stmt::Store(buf, index, value) if index == counter && program.buffers[buf.0].width <= width => {
                    body.lanes(value)?;
                    stored.push(buf);
                }
                Stmt::If(test, ..) => drop(body.lanes(test)?),
                _ => return None,
            }
        }
    }
    let ends_well = !matches!(out.last(), Some(Stmt::If(..))) || is_filter(&out);
    (ends_well
        && open_tallies.is_empty()
        && !loaded.is_empty()
        && !loaded.iter().any(|(buf, index)| stored.contains(buf) && *index != counter))
    .then_some(out)
}

impl Body<'_> {
    /// The range of a value that fits the lanes.
    fn lanes(&self, value: Val) -> Option<Interval> {
        let Role::Lanes(range) = self.roles.get(&value).copied().unwrap_or(Role::Lanes(self.ranges.of(value))) else {
            return None;
        };
        (Width::holding(range.low, range.high) <= self.width).then_some(range)
    }

    fn role_of(&self, expr: Expr) -> Option<Role> {
        let range = match expr {
            Expr::Binary(Op::Add, tally, test) if let Some(&role @ Role::Tally(_)) = self.roles.get(&tally) => {
                return Interval::BOOL.contains(self.lanes(test)?).then_some(role);
            }
            Expr::Select(test, a, b) => self.lanes(test).and(self.lanes(a))?.join(self.lanes(b)?),
            Expr::Binary(op, a, b) => {
                let (x, y) = (self.lanes(a)?, self.lanes(b)?);
                let is_supported = match op {
                    Op::Add | Op::WrappingAdd | Op::Sub | Op::And | Op::Or | Op::Xor | Op::Min | Op::Max => true,
                    Op::Mul => self.width > Width::One,
                    Op::MulFraction => self.width == Width::Two,
                    Op::Shr => matches!(b, Val::Const(bits) if (0..8 * self.width.bytes() as i64).contains(&bits)),
                    _ => op.compares(),
                };
                // A load from the frame is outside its buffer's range, so a comparison is never taken as decided.
                is_supported.then(|| if op.compares() { Interval::BOOL } else { Interval::apply(op, x, y) })?
            }
            _ => return None,
        };
        Some(Role::Lanes(range))
    }
}
