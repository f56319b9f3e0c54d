//! Writes out the first pass of a loop that seldom has a second, so that it need not allow for what later ones may hold.

use super::duplicate::{can_duplicate, duplicate};
use crate::internals::Shortcut;
use crate::ir::{Program, Stmt};

const LONGEST_PASS: usize = 600;

pub(super) fn peel_first_passes(program: &mut Program) {
    program.rewrite(|program, mut stmt, out| {
        if let Stmt::Loop(body) = &mut stmt
            && matches!(&body[..], [Stmt::Block(again, _)] if program.second_tries.contains(again))
            && can_duplicate(body, LONGEST_PASS)
        {
            program.count(Shortcut::PeeledPass);
            // A profile knows the lines of the first registers, so those go where the time does.
            let later = duplicate(program, body, |_, _| {});
            out.extend(std::mem::replace(body, later));
        }
        out.push(stmt);
    });
}
