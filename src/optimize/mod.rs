//! Specialises a program to what is known about its input. Every pass keeps the output and the errors as they were.
//!
//! Most of the gain comes from ranges: they remove checks, narrow buffers, and turn whatever has one value into a
//! constant. That lets `lower` stay general, since what a rule file does not use costs it nothing.

mod batch;
mod buffers;
mod clock;
mod constant_data;
mod counted_loops;
mod division;
mod duplicate;
mod facts;
mod flatten;
mod foresight;
mod growing;
mod guess;
mod hoist;
mod interval;
mod last_uses;
mod lengths;
mod outline;
mod peel;
mod predicate;
mod ranges;
mod running_sums;
mod select;
mod simplify;
mod slow_counters;
mod speculate;
mod sweep;
mod threading;
mod vectorize;

pub(crate) use facts::Facts;
pub(crate) use guess::Guess;

use crate::internals::{Shortcut, Trial};
use crate::ir::{Expr, For, Op, Program, Stmt, Val};

/// All that a program needs to run as it was lowered.
pub(crate) fn as_lowered(program: Program, is_timed: bool) -> Program {
    let mut program =
        flatten::flatten_cycles(if is_timed { clock::look_in_loops(program, None, &|_| false) } else { program });
    program.settle_functions();
    program
}

/// Says whether the time is up, in a run that has a limit.
pub(crate) type Deadline<'d> = Option<&'d dyn Fn() -> bool>;

fn in_time(deadline: Deadline) -> Option<()> {
    deadline.is_none_or(|is_up| !is_up()).then_some(())
}

/// None if the time is up.
pub(crate) fn optimize(
    program: Program,
    facts: &Facts,
    guess: Guess,
    deadline: Deadline,
    trial: &Trial,
) -> Option<Program> {
    let tidy = |program| {
        let simplified = in_time(deadline).map(|()| simplify::simplify(program, facts))?;
        in_time(deadline).map(|()| sweep::sweep(simplified))
    };
    let (mut program, printed) =
        if trial.allows(Shortcut::BatchedPrinting) { batch::batch_printing(program) } else { (program, None) };
    peel::peel_first_passes(&mut program);
    program = tidy(program)?;
    let ranges = ranges::apply(&mut program, facts, deadline)?;
    slow_counters::trust_counters(&mut program, &ranges);
    guess::guard(&mut program, &ranges, facts, guess);
    buffers::keep_in_variables(&mut program);
    program = tidy(program)?;
    lengths::follow_counters(&mut program);
    constant_data::compose_loads(&mut program);

    let mut ranges = ranges::apply(&mut program, facts, deadline)?;
    buffers::narrow(&mut program, &ranges);
    drop_promises(&mut program);
    program = tidy(program)?;
    if buffers::merge_frame_mask(&mut program, &ranges) {
        program = tidy(program)?;
    }
    counted_loops::simplify_passes(&mut program, &mut ranges, facts);
    if foresight::look_ahead(&mut program, &mut ranges) {
        program = tidy(program)?;
    }
    select::remove_branches(&mut program, &mut ranges, facts);
    speculate::join_tests(&mut program, &mut ranges, facts);
    hoist::hoist_past_calls(&mut program, &mut ranges);
    program = tidy(program)?;
    vectorize::vectorize(&mut program, &ranges, facts);
    division::multiply_instead(&mut program, &ranges);
    hoist::hoist(&mut program);
    threading::shorten_ways(&mut program, &ranges);
    program = sweep::sweep(program);
    buffers::release_unused(&mut program);
    if deadline.is_some() {
        program =
            clock::look_in_loops(program, printed, &|each: &For| clock::is_brief(ranges.of(Val::Reg(each.counter))));
    }
    // Another case would only have to ask for the memory again.
    if !facts.is_for_several_cases() {
        last_uses::forget_used_buffers(&mut program);
    }
    program = outline::cut_long_bodies(program);
    program = flatten::flatten_cycles(program);
    program.settle_functions();
    Some(program)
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

/// For a body that only works out values and then does something under a test: those steps, the test, and what it does.
fn under_one_test(body: &[Stmt]) -> Option<(&[Stmt], Val, &[Stmt])> {
    let [steps @ .., Stmt::If(test, then, otherwise)] = body else { return None };
    (otherwise.is_empty() && steps.iter().all(|step| matches!(step, Stmt::Let(..)))).then_some((steps, *test, then))
}

/// An expression that `simplify` replaces with the value itself.
fn copy_of(value: Val) -> Expr {
    Expr::Binary(Op::Add, value, Val::Const(0))
}
