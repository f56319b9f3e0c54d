//! The portable back end: runs the IR in safe Rust, and checks every access and promise that `native` takes on trust.

use std::sync::atomic::Ordering::Relaxed;

use crate::ints::{Element, with_vec};
use crate::ir::{Expr, Function, Host, Label, Lanes, Program, Stmt, Val};
use crate::runtime::{Machine, Stop};

pub(crate) fn run(program: &Program, machine: &mut Machine) -> Result<(), Stop> {
    let mut evaluator = Evaluator {
        regs: vec![0; program.regs],
        vars: vec![0; program.vars],
        arguments: Vec::new(),
        stop: None,
        program,
        machine,
    };
    evaluator.run(&program.body);
    evaluator.stop.map_or(Ok(()), Err)
}

struct Evaluator<'e, 'm, 'o, 'w> {
    regs: Vec<i64>,
    vars: Vec<i64>,
    arguments: Vec<i64>,
    stop: Option<Stop>,
    program: &'e Program,
    machine: &'e mut Machine<'m, 'o, 'w>,
}

/// A label that no block has, so leaving for it ends the run.
const OUT: Label = Label(usize::MAX);

impl Evaluator<'_, '_, '_, '_> {
    #[inline(always)]
    fn value(&self, value: Val) -> i64 {
        match value {
            Val::Const(constant) => constant,
            Val::Reg(reg) => self.regs[reg.0],
        }
    }

    #[cold]
    fn stop(&mut self, stop: Stop) -> Option<Label> {
        self.stop = Some(stop);
        Some(OUT)
    }

    #[cold]
    fn broken(&mut self, stmt: &Stmt) -> Option<Label> {
        let mut values = Vec::new();
        stmt.operands(|operand| values.push(self.value(operand)));
        self.stop(Stop::Miscompiled(format!("{stmt:?} with {values:?}")))
    }

    #[inline(always)]
    fn expr(&self, expr: &Expr) -> Option<i64> {
        Some(match *expr {
            Expr::Get(var) => self.vars[var.0],
            Expr::Binary(op, a, b) => op.apply(self.value(a), self.value(b)),
            Expr::Select(test, a, b) => self.value(if self.value(test) == 0 { b } else { a }),
            Expr::Load(buf, index) => self.machine.buffers[buf.0].get(self.value(index) as usize)?,
            Expr::Within(value, low, high) => {
                Some(self.value(value)).filter(|value| (self.value(low)..=self.value(high)).contains(value))?
            }
        })
    }

    fn invoke(&mut self, function: &Function) -> Option<Label> {
        let Some(pieces) = &function.pieces else { return self.run(&function.body) };
        let mut next = 0;
        while let Some(left) = self.run(&function.body[next..]) {
            let Some(&after) = pieces.after.get(&left) else { return Some(left) };
            next = after;
        }
        None
    }

    /// Makes the loads of one pass in vector lanes, which has them all, whichever way it goes.
    #[cold]
    fn try_lane(&mut self, lanes: &Lanes) -> Option<Label> {
        lanes.steps.iter().find_map(|&(reg, expr)| {
            let Some(value) = self.expr(&expr) else { return self.broken(&Stmt::Let(reg, expr)) };
            self.regs[reg.0] = value;
            None
        })
    }

    /// Gives the label that the statements left for, if they did not run to their end.
    fn run(&mut self, body: &[Stmt]) -> Option<Label> {
        for stmt in body {
            let left = match stmt {
                Stmt::Let(reg, expr) => {
                    let Some(value) = self.expr(expr) else { return self.broken(stmt) };
                    self.regs[reg.0] = value;
                    continue;
                }
                Stmt::Set(var, value) => {
                    self.vars[var.0] = self.value(*value);
                    continue;
                }
                Stmt::Store(buf, index, value) => {
                    let (index, value) = (self.value(*index) as usize, self.value(*value));
                    let stored = with_vec!(&mut self.machine.buffers[buf.0], vec => vec.get_mut(index).map(|element| {
                        *element = Element::truncate(value);
                        element.widen()
                    }));
                    if stored == Some(value) { None } else { self.broken(stmt) }
                }
                Stmt::Reserve(buf, length) => {
                    self.machine.make_room(*buf, self.value(*length)).err().and_then(|stop| self.stop(stop))
                }
                // A request would take longer than much of what it marks.
                Stmt::Call(_, Host::Mark(gauge), values) => {
                    gauge.store(self.value(values[0]) as u32, Relaxed);
                    continue;
                }
                Stmt::Call(result, host, values) => {
                    let mut arguments = std::mem::take(&mut self.arguments);
                    arguments.clear();
                    arguments.extend(values.iter().map(|&value| self.value(value)));
                    match self.machine.call(host, &arguments) {
                        Ok(value) => result.iter().for_each(|reg| self.regs[reg.0] = value),
                        Err(stop) => return self.stop(stop),
                    }
                    self.arguments = arguments;
                    None
                }
                Stmt::Invoke(func) => self.invoke(&self.program.functions[func.0]),
                Stmt::If(test, then, otherwise) => match self.value(*test) {
                    0 if otherwise.is_empty() => None,
                    0 => self.run(otherwise),
                    1 => self.run(then),
                    _ => self.broken(stmt),
                },
                Stmt::Block(label, body) => self.run(body).filter(|left| left != label),
                Stmt::Break(label) => Some(*label),
                Stmt::Loop(body) => std::iter::repeat_with(|| self.run(body)).find_map(|left| left),
                Stmt::For(each) => (self.value(each.from)..self.value(each.to)).find_map(|counter| {
                    self.regs[each.counter.0] = counter;
                    each.lanes.as_ref().and_then(|lanes| self.try_lane(lanes)).or_else(|| self.run(&each.body))
                }),
                Stmt::Fail(failure, values) => {
                    self.stop(Stop::Failed(*failure, values.iter().map(|&value| self.value(value)).collect()))
                }
            };
            if left.is_some() {
                return left;
            }
        }
        None
    }
}
