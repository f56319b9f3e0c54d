//! Works out from a loop's counter a length that grows by one in every pass, so that ranges can tell how far it gets.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{self, Expr, For, MAX_ELEMENTS, Op, Program, Stmt, Val, Var};

const MOST: Val = Val::Const(MAX_ELEMENTS);

pub(super) fn follow_counters(program: &mut Program) {
    program.rewrite(|program, mut stmt, out| {
        let mut after = Vec::new();
        if let Stmt::For(each) = &mut stmt
            && let Val::Const(from @ 0..MAX_ELEMENTS) = each.from
        {
            for length in growing_lengths(&each.body) {
                follow(program, each, from, length, [out, &mut after]);
            }
        }
        out.push(stmt);
        out.extend(after);
    });
}

/// The variables that the body reads once, asks for one more element than, and sets to that; and that nothing sees meanwhile.
fn growing_lengths(body: &[Stmt]) -> Vec<Var> {
    let (mut definitions, mut reserved, mut lengths) = (FxHashMap::default(), FxHashSet::default(), Vec::new());
    for stmt in body {
        match *stmt {
            Stmt::Let(reg, expr) => _ = definitions.insert(Val::Reg(reg), expr),
            Stmt::Reserve(_, length) => _ = reserved.insert(length),
            Stmt::Set(var, value)
                if let Some(&Expr::Within(sum, Val::Const(0), MOST)) = definitions.get(&value)
                    && let Some(Expr::Binary(Op::Add, old, Val::Const(1))) = definitions.get(&sum)
                    && definitions.get(old) == Some(&Expr::Get(var))
                    && reserved.contains(&sum) =>
            {
                lengths.push(var);
            }
            _ => {}
        }
    }
    if lengths.is_empty() {
        return lengths;
    }
    let is_seen = ir::leaves(body) || ir::invokes(body);
    let mut uses = FxHashMap::<Var, usize>::default();
    ir::mentioned(body, |var| *uses.entry(var).or_default() += 1);
    lengths.retain(|var| !is_seen && uses[var] == 2);
    lengths
}

fn follow(program: &mut Program, each: &mut For, from: i64, length: Var, [before, after]: [&mut Vec<Stmt>; 2]) {
    let first = program.bind(before, Expr::Get(length));
    let at = |program: &mut Program, counter: Val, out: &mut Vec<Stmt>| {
        let passes = program.bind(out, Expr::Binary(Op::Sub, counter, Val::Const(from)));
        Expr::Within(program.bind(out, Expr::Binary(Op::Add, passes, first)), Val::Const(0), MOST)
    };
    let end = program.bind(after, Expr::Binary(Op::Max, each.to, each.from));
    let last = at(program, end, after);
    let last = program.bind(after, last);
    after.push(Stmt::Set(length, last));
    for stmt in std::mem::take(&mut each.body) {
        match stmt {
            Stmt::Let(reg, Expr::Get(var)) if var == length => {
                let now = at(program, Val::Reg(each.counter), &mut each.body);
                each.body.push(Stmt::Let(reg, now));
            }
            Stmt::Set(var, _) if var == length => {}
            other => each.body.push(other),
        }
    }
}
