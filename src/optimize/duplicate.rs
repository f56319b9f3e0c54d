//! Copies code, for the passes that keep a quick version of it beside the general one.

use rustc_hash::FxHashMap;

use crate::ir::{self, Label, Program, Reg, Stmt, Val};

/// A function can read its caller's registers, so code that makes a call cannot be given others.
pub(super) fn can_duplicate(body: &[Stmt], longest: usize) -> bool {
    ir::length(body) <= longest && !ir::invokes(body)
}

/// The same code with registers and labels of its own. `renamed` is told of each register and its new one.
pub(super) fn duplicate(program: &mut Program, body: &[Stmt], mut renamed: impl FnMut(Reg, Reg)) -> Vec<Stmt> {
    let (mut regs, mut labels) = (FxHashMap::default(), FxHashMap::default());
    ir::walk(body, &mut |stmt| {
        if let Some(old) = stmt.assigned() {
            renamed(old, *regs.entry(old).or_insert_with(|| program.new_reg()));
        }
        if let Stmt::Block(old, _) = stmt {
            labels.insert(*old, program.new_label());
        }
    });
    let mut copy = body.to_vec();
    rename(&mut copy, &regs, &labels);
    copy
}

fn rename(body: &mut [Stmt], regs: &FxHashMap<Reg, Reg>, labels: &FxHashMap<Label, Label>) {
    let value = |old: Val| if let Val::Reg(reg) = old { Val::Reg(*regs.get(&reg).unwrap_or(&reg)) } else { old };
    for stmt in body {
        match stmt {
            Stmt::Let(reg, expr) => (*reg, *expr) = (regs[reg], expr.map(value)),
            Stmt::Set(_, only) | Stmt::Reserve(_, only) | Stmt::If(only, ..) => *only = value(*only),
            Stmt::Store(_, index, stored) => (*index, *stored) = (value(*index), value(*stored)),
            Stmt::Call(result, _, arguments) => {
                *result = result.map(|reg| regs[&reg]);
                arguments.iter_mut().for_each(|argument| *argument = value(*argument));
            }
            Stmt::Fail(_, values) => values.iter_mut().for_each(|shown| *shown = value(*shown)),
            Stmt::For(each) => {
                (each.counter, each.from, each.to) = (regs[&each.counter], value(each.from), value(each.to))
            }
            Stmt::Block(label, _) | Stmt::Break(label) => *label = *labels.get(label).unwrap_or(label),
            Stmt::Invoke(_) | Stmt::Loop(_) => {}
        }
        stmt.bodies_mut().for_each(|inner| rename(inner, regs, labels));
    }
}
