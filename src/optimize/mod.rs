//! Specialises a program to what is known about its input. Every pass keeps the output and the errors as they were.
//!
//! Most of the gain comes from ranges: they remove checks, narrow buffers, and turn whatever has one value into a
//! constant. That lets `lower` stay general, since what a rule file does not use costs it nothing.

mod buffers;
mod carried;
mod division;
mod facts;
mod growing;
mod guess;
mod hoist;
mod interval;
mod predicate;
mod ranges;
mod select;
mod simplify;
mod sweep;
mod vectorize;

pub(crate) use facts::Facts;
pub(crate) use guess::Guess;

use crate::ir::{Expr, Op, Program, Stmt, Val};

pub(crate) fn optimize(program: Program, facts: &Facts, guess: Guess) -> Program {
    let tidy = |program| sweep::sweep(simplify::simplify(program, facts));
    let mut program = tidy(program);
    let ranges = ranges::apply(&mut program, facts);
    guess::guard(&mut program, &ranges, facts, guess);
    buffers::keep_in_variables(&mut program);
    program = tidy(program);

    let mut ranges = ranges::apply(&mut program, facts);
    buffers::narrow(&mut program, &ranges);
    drop_promises(&mut program);
    program = tidy(program);
    if buffers::merge_frame_mask(&mut program, &ranges) {
        program = tidy(program);
    }
    select::remove_branches(&mut program, &mut ranges, facts);
    program = tidy(program);
    vectorize::vectorize(&mut program, &ranges, facts);
    division::multiply_instead(&mut program, &ranges);
    hoist::hoist(&mut program);
    buffers::release_unused(&mut program);
    program
}

/// A promise holds only where it stands, so none may be left when code starts to move.
fn drop_promises(program: &mut Program) {
    program.rewrite(|_, stmt, out| {
        out.push(match stmt {
            Stmt::Let(reg, Expr::Within(value, ..)) => Stmt::Let(reg, copy_of(value)),
            other => other,
        });
    });
}

/// An expression that `simplify` replaces with the value itself.
fn copy_of(value: Val) -> Expr {
    Expr::Binary(Op::Add, value, Val::Const(0))
}
