//! Makes every loop of a timed program look at the clock. It comes last, so the other passes see the same code either way.
//!
//! A loop that the rule file can keep from ending has had its look from `lower`. Any other `Loop`, and a `For` that runs
//! along a buffer, goes over its data once. With a short body that takes no longer than making the data did.

use super::interval::Interval;
use crate::ir::{self, Builder, Expr, Failure, For, Host, Lateness, Op, Program, Stmt, Val, Var};

/// A short body looks at the clock once in this many passes.
const STRETCH: i64 = 1 << 16;
/// A body of more statements than this can afford to look on every pass.
const SHORT_BODY: usize = 40;

/// `is_brief` tells the loops that are known to have few passes. `printed` counts the numbers that are batched.
pub(super) fn look_in_loops(program: Program, printed: Option<Var>, is_brief: &dyn Fn(&For) -> bool) -> Program {
    let recursive = program.recursive_functions();
    ir::edit_bodies(program, |builder, body, func| {
        let clock = Clock { builder, printed, is_brief };
        clock.body(body, None);
        // Calls can multiply without any loop. A recursive function has had its look from `lower`.
        if func.is_some_and(|func| !recursive.contains(&func)) && ir::invokes(body) {
            body.splice(0..0, builder.capture(|| clock.look(None)).0.stmts);
        }
    })
}

pub(super) fn is_brief(counter: Interval) -> bool {
    counter.high.saturating_sub(counter.low) <= STRETCH
}

fn runs_along_a_buffer(each: &For) -> bool {
    let mut indexes = vec![Val::Reg(each.counter)];
    each.body.iter().any(|stmt| match *stmt {
        Stmt::Let(_, Expr::Load(_, index)) | Stmt::Store(_, index, _) => indexes.contains(&index),
        Stmt::Let(reg, Expr::Binary(Op::Add, a, b)) if [a, b].contains(&indexes[0]) => {
            indexes.push(Val::Reg(reg));
            false
        }
        _ => false,
    })
}

struct Clock<'c> {
    builder: &'c Builder,
    printed: Option<Var>,
    is_brief: &'c dyn Fn(&For) -> bool,
}

impl Clock<'_> {
    /// `flush` writes the batch, inside a loop that has one.
    fn body(&self, body: &mut Vec<Stmt>, flush: Option<&Host>) {
        for mut stmt in std::mem::take(body) {
            let (mut size, mut loops, mut flush) = (0, 0, flush.cloned());
            if matches!(stmt, Stmt::Loop(_) | Stmt::For(_)) {
                ir::walk(std::slice::from_ref(&stmt), &mut |inner| {
                    size += 1;
                    match inner {
                        Stmt::Loop(_) | Stmt::For(_) | Stmt::Invoke(_) => loops += 1,
                        Stmt::Call(_, host @ Host::WriteEach { .. }, _) => flush = Some(host.clone()),
                        _ => {}
                    }
                });
            }
            stmt.bodies_mut().for_each(|inner| self.body(inner, flush.as_ref()));
            let is_short = loops == 1 && size <= SHORT_BODY;
            let look = || self.look(flush.as_ref());
            match &mut stmt {
                // At the end of a pass, the look takes the place of the jump back.
                Stmt::Loop(inner) if matches!(inner[..], [Stmt::Call(_, Host::Clock(_), _), Stmt::If(..), ..]) => {
                    inner.rotate_left(2);
                }
                Stmt::Loop(_) if is_short => {}
                Stmt::For(each) if is_short && runs_along_a_buffer(each) => {}
                Stmt::Loop(inner) => inner.extend(self.builder.capture(look).0.stmts),
                Stmt::For(each) if loops == 1 && (self.is_brief)(each) => {}
                Stmt::For(each) if each.lanes.is_some() || is_short => {
                    body.extend(self.builder.capture(|| self.in_stretches((**each).clone(), look)).0.stmts);
                    continue;
                }
                Stmt::For(each) => each.body.extend(self.builder.capture(look).0.stmts),
                _ => {}
            }
            body.push(stmt);
        }
    }

    fn look(&self, flush: Option<&Host>) {
        let builder = self.builder;
        builder.when(builder.ask(Host::Clock(Lateness::Overdue), &[]), || {
            if let (Some(flush), Some(count)) = (flush, self.printed) {
                builder.call(flush.clone(), &[builder.get(count)]);
            }
            builder.push(Stmt::Fail(Failure::OutOfTime, Vec::new()));
        });
    }

    fn in_stretches(&self, each: For, look: impl FnOnce()) {
        let (builder, end) = (self.builder, each.to);
        let start = builder.var(each.from);
        builder.block(|done| {
            let (stretch, ()) = builder.capture(|| {
                let from = builder.get(start);
                let safe = if let Val::Const(0..=1) = each.from { from } else { builder.min(from, i64::MAX - STRETCH) };
                let to = builder.min(builder.add(safe, STRETCH), end);
                builder.close_for(For { from, to, ..each });
                builder.leave_if(builder.eq(to, end), done);
                builder.set(start, to);
                look();
            });
            builder.close_loop(stretch);
        });
    }
}
