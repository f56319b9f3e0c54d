//! Has a loop that prints numbers gather them, and hand them to the runtime many at a time.
//!
//! Whatever has been gathered is written before the loop ends or fails. A loop that could be stopped from within the
//! runtime, by asking it for room or for anything else, is left as it is.

use crate::internals::Shortcut;
use crate::ir::{self, Buf, Builder, Host, Label, Program, Start, Stmt, Style, Var};

const BATCH: i64 = 1024;

struct Batch<'b> {
    builder: &'b Builder,
    numbers: Buf,
    /// The character after each number.
    ends: Buf,
    count: Var,
}

/// Also gives the variable that counts the numbers gathered.
pub(super) fn batch_printing(program: Program) -> (Program, Option<Var>) {
    let mut parts = None;
    let program = ir::edit_bodies(program, |builder, body, _| {
        let room = || builder.buffer(Start::Sized(BATCH as usize), false);
        let &mut (numbers, ends, count) = parts.get_or_insert_with(|| (room(), room(), builder.new_var()));
        Batch { builder, numbers, ends, count }.find_loops(body);
    });
    (program, parts.map(|(.., count)| count))
}

fn printed_end(stmt: &Stmt) -> Option<char> {
    if let Stmt::Call(_, Host::Write(Style::Int, end), _) = stmt { end.filter(char::is_ascii) } else { None }
}

/// Where the statements start that are sure to end in a failure.
fn doomed_from(body: &[Stmt]) -> usize {
    let may_leave = |stmt| {
        ir::any(std::slice::from_ref(stmt), &|stmt| matches!(stmt, Stmt::Break(_) | Stmt::Loop(_) | Stmt::Invoke(_)))
    };
    match body.last() {
        Some(Stmt::Fail(..)) => body.iter().rposition(may_leave).map_or(0, |last| last + 1),
        _ => body.len(),
    }
}

/// How many statements print a number. None if there is one that rules batches out.
fn prints_in(body: &[Stmt]) -> Option<usize> {
    let prints = |stmt: &Stmt| match stmt {
        _ if printed_end(stmt).is_some() => Some(1),
        Stmt::Call(_, Host::Clock(_) | Host::Count(..), _) => Some(0),
        Stmt::Call(..) | Stmt::Reserve(..) | Stmt::Invoke(_) => None,
        _ => stmt.bodies().map(|inner| prints_in(inner)).sum(),
    };
    body[..doomed_from(body)].iter().map(prints).sum()
}

impl Batch<'_> {
    fn find_loops(&self, body: &mut Vec<Stmt>) {
        for mut stmt in std::mem::take(body) {
            let is_batched = matches!(stmt, Stmt::Loop(_) | Stmt::For(_))
                && prints_in(std::slice::from_ref(&stmt)).is_some_and(|prints| prints > 0);
            for inner in stmt.bodies_mut() {
                if is_batched { self.gather(inner, &mut Vec::new()) } else { self.find_loops(inner) }
            }
            let goes_on = matches!(stmt, Stmt::For(_));
            body.push(stmt);
            if is_batched && goes_on {
                self.emit(body, || self.flush());
            }
        }
    }

    /// `within` has the blocks that have been entered inside the loop.
    fn gather(&self, body: &mut Vec<Stmt>, within: &mut Vec<Label>) {
        let doomed = body.split_off(doomed_from(body));
        for mut stmt in std::mem::take(body) {
            match (printed_end(&stmt), &stmt) {
                (Some(end), Stmt::Call(_, _, number)) => {
                    self.emit(body, || self.add(number[0], end));
                    continue;
                }
                (_, Stmt::Break(label)) if !within.contains(label) => self.emit(body, || self.flush()),
                (_, Stmt::Block(label, _)) => within.push(*label),
                _ => {}
            }
            stmt.bodies_mut().for_each(|inner| self.gather(inner, within));
            body.push(stmt);
        }
        if !doomed.is_empty() {
            self.emit(body, || self.flush());
        }
        body.extend(doomed);
    }

    fn emit(&self, body: &mut Vec<Stmt>, code: impl FnOnce()) {
        body.extend(self.builder.capture(code).0.stmts);
    }

    fn add(&self, number: ir::Val, end: char) {
        let builder = self.builder;
        let at = builder.within(self.count, 0, BATCH - 1);
        builder.store(self.numbers, at, number);
        builder.store(self.ends, at, end as i64);
        builder.set(self.count, builder.add(at, 1));
        builder.when(builder.eq(at, BATCH - 1), || self.flush());
    }

    fn flush(&self) {
        self.builder.took(Shortcut::BatchedPrinting);
        self.builder.call(Host::WriteEach { numbers: self.numbers, ends: self.ends }, &[self.builder.get(self.count)]);
        self.builder.set(self.count, 0);
    }
}
