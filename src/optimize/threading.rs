//! Lets code that sets a flag jump to where the test of that flag would lead, as `a or b` in a condition asks for.

use super::interval::Interval;
use super::ranges::Ranges;
use crate::internals::Shortcut;
use crate::ir::{self, Expr, Label, Op, Program, Stmt, Val, Var};

/// Comes after the passes that look for whole branches.
pub(super) fn shorten_ways(program: &mut Program, ranges: &Ranges) {
    let mut uses = vec![0; program.regs];
    program.walk(|stmt| count_uses(stmt, &mut |reg| uses[reg] += 1));
    program.rewrite(|_, mut stmt, out| {
        if let Stmt::If(test, then, otherwise) = &mut stmt {
            sink(*test, [then, otherwise], &uses, out);
        }
        out.push(stmt);
    });
    // This adds uses of the values that flags are set to, so nothing may sink afterwards.
    program.rewrite(|program, stmt, out| {
        let stmt = thread(program, ranges, &uses, stmt, out);
        out.push(stmt);
    });
}

fn count_uses(stmt: &Stmt, count: &mut impl FnMut(usize)) {
    stmt.operands(|operand| {
        if let Val::Reg(reg) = operand {
            count(reg.0);
        }
    });
}

/// Moves the steps just before a branch into the one arm that needs them. Loads stay, since they are best begun early.
fn sink(test: Val, arms: [&mut Vec<Stmt>; 2], uses: &[usize], out: &mut Vec<Stmt>) {
    let first = out.iter().rposition(|stmt| !matches!(stmt, Stmt::Let(..))).map_or(0, |other| other + 1);
    let mut needs = [(); 2].map(|()| rustc_hash::FxHashMap::<usize, usize>::default());
    for (arm, needs) in arms.iter().zip(&mut needs).filter(|_| out.len() - first > 1) {
        ir::walk(arm, &mut |stmt| count_uses(stmt, &mut |reg| *needs.entry(reg).or_default() += 1));
    }
    for at in (first..out.len()).rev() {
        let Stmt::Let(reg, expr) = out[at] else { continue };
        let may_move = Val::Reg(reg) != test && expr.buffer().is_none();
        if let Some(arm) = (0..2).find(|&arm| may_move && needs[arm].get(&reg.0) == Some(&uses[reg.0])) {
            let step = out.remove(at);
            count_uses(&step, &mut |reg| *needs[arm].entry(reg).or_default() += 1);
            arms[arm].insert(0, step);
        }
    }
}

struct Threader<'t> {
    program: &'t mut Program,
    flag: Var,
    /// What the flag is compared with, unless it is the test itself.
    comparison: Option<(Op, Val)>,
    /// Where to go if the test holds, and if not.
    targets: [Label; 2],
    /// The blocks whose ends lead straight to the test.
    exits: Vec<Label>,
    has_gained: bool,
}

fn thread(program: &mut Program, ranges: &Ranges, uses: &[usize], stmt: Stmt, out: &mut Vec<Stmt>) -> Stmt {
    let Stmt::If(Val::Reg(test), then, _) = &stmt else { return stmt };
    let (read, flag, comparison) = match out[..] {
        [.., Stmt::Let(read, Expr::Get(flag))] if read == *test => (read, flag, None),
        [.., Stmt::Let(read, Expr::Get(flag)), Stmt::Let(own, Expr::Binary(op, a, b @ Val::Const(_)))]
            if own == *test && a == Val::Reg(read) && op.compares() =>
        {
            (read, flag, Some((op, b)))
        }
        _ => return stmt,
    };
    let steps = out.len() - 1 - usize::from(comparison.is_some());
    if !matches!(out[..steps].last(), Some(Stmt::If(..) | Stmt::Block(..)))
        || ir::ends_in_failure(then)
        || [read, *test].iter().any(|reg| uses.get(reg.0) != Some(&1))
    {
        return stmt;
    }
    let earlier = out[..steps - 1].iter().rev().take_while(|stmt| matches!(stmt, Stmt::Let(..) | Stmt::Set(..)));
    let known = earlier.filter_map(|stmt| set_to(stmt, flag)).next();
    let [holds, fails, end] = [(); 3].map(|()| program.new_label());
    let (comparison, targets) = match comparison {
        Some((op @ (Op::Eq | Op::Ne), Val::Const(0))) if Interval::BOOL.contains(ranges.of(Val::Reg(read))) => {
            (None, if op == Op::Ne { [holds, fails] } else { [fails, holds] })
        }
        other => (other, [holds, fails]),
    };
    let mut threader = Threader { program, flag, comparison, targets, exits: Vec::new(), has_gained: false };
    let mut ways = out[steps - 1..steps].to_vec();
    threader.body(&mut ways, known, true);
    let (Stmt::If(test, mut then, otherwise), true) = (stmt.clone(), threader.has_gained) else { return stmt };
    program.count(Shortcut::ThreadedJump);
    let reading = out.split_off(steps - 1).split_off(1);
    if ir::falls_through(&ways) {
        ways.extend(reading);
        ways.push(Stmt::If(test, Vec::new(), vec![Stmt::Break(fails)]));
    }
    then.splice(0..0, [Stmt::Block(holds, ways)]);
    then.push(Stmt::Break(end));
    Stmt::Block(end, [Stmt::Block(fails, then)].into_iter().chain(otherwise).collect())
}

fn set_to(stmt: &Stmt, flag: Var) -> Option<Val> {
    if let Stmt::Set(var, value) = *stmt { (var == flag).then_some(value) } else { None }
}

impl Threader<'_> {
    /// `known` is the flag's value, if there is one for all ways here. Gives that at the end, which `is_last` leads to the test.
    fn body(&mut self, body: &mut Vec<Stmt>, mut known: Option<Val>, is_last: bool) -> Option<Val> {
        let count = body.len();
        for (at, mut stmt) in std::mem::take(body).into_iter().enumerate() {
            let is_last = is_last && at + 1 == count;
            let may_set = |stmt: &Stmt| matches!(stmt, Stmt::Invoke(_)) || set_to(stmt, self.flag).is_some();
            let after = set_to(&stmt, self.flag).or(known.filter(|_| !ir::any(std::slice::from_ref(&stmt), &may_set)));
            match &mut stmt {
                Stmt::Break(label) if self.exits.contains(label) && self.jump(known, body) => return None,
                Stmt::If(test, then, otherwise) => {
                    for (arm, truth) in [(then, 1), (otherwise, 0)] {
                        self.body(
                            arm,
                            known.map(|value| if value == *test { Val::Const(truth) } else { value }),
                            is_last,
                        );
                    }
                }
                Stmt::Block(label, inner) => {
                    self.exits.extend(is_last.then_some(*label));
                    self.body(inner, known, is_last);
                }
                _ => stmt.bodies_mut().for_each(|inner| _ = self.body(inner, after, false)),
            }
            known = after.filter(|_| !is_last || !matches!(stmt, Stmt::If(..) | Stmt::Block(..)));
            body.push(stmt);
        }
        if is_last && ir::falls_through(body) {
            self.jump(known, body);
        }
        known
    }

    /// Gives whether it could tell where to go.
    fn jump(&mut self, known: Option<Val>, out: &mut Vec<Stmt>) -> bool {
        let Some(value) = known else { return false };
        let test = self.comparison.map(|(op, other)| Expr::Binary(op, value, other));
        let [holds, fails] = self.targets;
        match test.map_or(value, |test| ir::fold(test).unwrap_or_else(|| self.program.bind(out, test))) {
            Val::Const(truth) => {
                self.has_gained = true;
                out.push(Stmt::Break(if truth == 0 { fails } else { holds }));
            }
            test => out.push(Stmt::If(test, vec![Stmt::Break(holds)], vec![Stmt::Break(fails)])),
        }
        true
    }
}
