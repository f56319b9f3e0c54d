//! Guesses that the values in grids and movers stay small, where ranges cannot prove it.
//!
//! Diffusion conserves its total, but intervals cannot see that, and 64-bit cells would rule out vectors. So each store
//! is guarded, and a case that breaks the guess is run again with a wider one: a program has no effect but its output.

use super::Facts;
use super::interval::Interval;
use super::ranges::Ranges;
use crate::internals::Shortcut;
use crate::ir::{self, Buf, Expr, Failure, For, Guessed, Host, Op, Program, Start, Stmt, Val};

/// Each leaves room in its lanes, of 16 and 32 bits, to add up a cell's neighbours.
pub(super) const SMALL: i64 = (1 << 11) - 1;
pub(super) const MEDIUM: i64 = (1 << 26) - 1;
const ORDINARY: i64 = i32::MAX as i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Small,
    Medium,
    None,
}

impl Guess {
    pub fn wider(self) -> Guess {
        if self == Guess::Small { Guess::Medium } else { Guess::None }
    }

    fn bounds(self) -> &'static [i64] {
        &[SMALL, MEDIUM][self as usize..]
    }
}

pub(super) fn guard(program: &mut Program, ranges: &Ranges, facts: &Facts, guess: Guess) {
    // Outside stencils, 32 bits halve the memory to go through, and seldom prove too few.
    let ordinary = Interval { low: -ORDINARY, high: ORDINARY };
    let first_guess = |(index, buffer): (usize, &ir::Buffer)| {
        let is_bulky = buffer.covers_board()
            || program.modest.contains(&Buf(index))
            || program.tables.iter().any(|table| table.contains(&Buf(index)));
        let is_unbounded =
            ranges.buffers[index].is_some_and(|range| range.low < i32::MIN.into() || range.high > ORDINARY);
        (guess == Guess::Small && is_bulky && is_unbounded && ordinary.contains(given(buffer, facts)))
            .then_some(ORDINARY)
    };
    let mut bounds: Vec<_> = program.buffers.iter().enumerate().map(first_guess).collect();
    let mut guess_for_stencil = |grid: Buf, shadow: Buf| {
        let given = given(&program.buffers[grid.0], facts);
        let bound = guess.bounds().iter().copied().find(|&bound| Interval { low: -bound, high: bound }.contains(given));
        let is_unbounded =
            ranges.buffers[grid.0].is_some_and(|range| !Interval { low: -MEDIUM, high: MEDIUM }.contains(range));
        [grid, shadow].into_iter().for_each(|buf| bounds[buf.0] = bound.filter(|_| is_unbounded));
    };
    let mut swapped = Vec::new();
    program.walk(|stmt| match stmt {
        Stmt::Call(_, Host::Swap(grid, shadow), _) => swapped.push((*grid, *shadow)),
        Stmt::For(each) if guess != Guess::None => {
            let is_grid = |buf: &Buf| matches!(program.buffers[buf.0].start, Start::Input { framed: true, .. });
            read_around(each).into_iter().filter(is_grid).for_each(|grid| guess_for_stencil(grid, grid));
        }
        _ => {}
    });
    swapped.into_iter().for_each(|(grid, shadow)| guess_for_stencil(grid, shadow));
    program.rewrite(|program, stmt, out| match stmt {
        Stmt::Store(buf, index, value) if let Some(bound) = bounds[buf.0] => {
            program.count(Shortcut::GuessedRange);
            let (low, high) = (Val::Const(-bound), Val::Const(bound));
            let [under, over] =
                [(value, low), (high, value)].map(|(a, b)| program.bind(out, Expr::Binary(Op::Lt, a, b)));
            for outside in [under, over] {
                out.push(Stmt::If(
                    outside,
                    vec![Stmt::Fail(Failure::WrongGuess(Guessed::Range), Vec::new())],
                    Vec::new(),
                ));
            }
            let value = program.bind(out, Expr::Within(value, low, high));
            out.push(Stmt::Store(buf, index, value));
        }
        other => out.push(other),
    });
}

/// The buffers that every pass of a loop reads beside its own element.
fn read_around(each: &For) -> Vec<Buf> {
    let (mut beside, mut read) = (Vec::new(), Vec::new());
    for stmt in &each.body {
        match *stmt {
            Stmt::Let(reg, Expr::Binary(Op::Add, term, Val::Const(_))) if term == Val::Reg(each.counter) => {
                beside.push(Val::Reg(reg));
            }
            Stmt::Let(_, Expr::Load(buf, index)) if beside.contains(&index) => read.push(buf),
            _ => {}
        }
    }
    read
}

fn given(buffer: &ir::Buffer, facts: &Facts) -> Interval {
    if let Start::Input { column, .. } = buffer.start { facts.range(column) } else { Interval::exactly(0) }
}
