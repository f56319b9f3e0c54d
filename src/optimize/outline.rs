//! Cuts long bodies into functions, since the code generator's time and memory grow faster than a function's length.

use crate::ir::{self, Builder, Code, Program, Stmt};

/// The statements in a piece. A list that has fewer than two pieces stays whole.
const PIECE: usize = 1500;

pub(super) fn cut_long_bodies(program: Program) -> Program {
    // A piece reads the registers of its function, of which recursion makes many.
    let recursive = program.recursive_functions();
    ir::edit_bodies(program, |builder, body, func| {
        if func.is_none_or(|func| !recursive.contains(&func)) {
            cut(builder, body);
        }
    })
}

/// Gives the number of statements that are left.
fn cut(builder: &Builder, body: &mut Vec<Stmt>) -> usize {
    let size = |stmt: &mut Stmt| match stmt {
        Stmt::For(each) if let Some(lanes) = &each.lanes => lanes.steps.len() + ir::length(&each.body),
        _ => 1 + stmt.bodies_mut().map(|inner| cut(builder, inner)).sum::<usize>(),
    };
    let sizes: Vec<_> = body.iter_mut().map(size).collect();
    if sizes.iter().sum::<usize>() < 2 * PIECE {
        return sizes.iter().sum();
    }
    builder.edit(|program| program.count(crate::internals::Shortcut::OutlinedPiece));
    let (mut stmts, mut size) = (Vec::new(), 0);
    for (stmt, own) in std::mem::take(body).into_iter().zip(sizes) {
        stmts.push(stmt);
        size += own;
        if size >= PIECE {
            size = 0;
            let piece = Code { diverges: !ir::falls_through(&stmts), stmts: std::mem::take(&mut stmts) };
            let callee = builder.define(piece, Vec::new());
            body.extend(builder.capture(|| builder.invoke(&callee, |exit| builder.leave(exit))).0.stmts);
        }
    }
    body.extend(stmts);
    ir::length(body)
}
