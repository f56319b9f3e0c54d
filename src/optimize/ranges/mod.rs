//! Finds the range of every register and buffer, and rewrites what the ranges decide.
//!
//! It runs the program on intervals, again and again, until neither the buffers' ranges nor those of the variables that
//! loops carry grow any more. Tests narrow the ranges of what they compare. A last run makes the changes.
//!
//! A function is run once for all its calls. A variable that crosses its start or end then has every value that it ever has,
//! or, if the function leaves it alone, that it has at any call.

mod control;
mod narrowing;
mod values;

use rustc_hash::{FxHashMap, FxHashSet};

use super::growing::{Growing, THRESHOLDS};
use super::interval::Interval;
use super::{Deadline, Facts, in_time};
use crate::internals::Tally;
use crate::ir::{self, Expr, Label, Op, Program, Reg, Start, Stmt, Val, Var};

pub(super) struct Ranges {
    regs: Vec<Interval>,
    pub buffers: Vec<Option<Interval>>,
    /// The most room that is ever asked for in each buffer.
    pub reserved: Vec<i64>,
}

impl Ranges {
    pub fn of(&self, value: Val) -> Interval {
        match value {
            Val::Const(constant) => Interval::exactly(constant),
            Val::Reg(reg) => self.regs.get(reg.0).copied().unwrap_or(Interval::ALL),
        }
    }

    pub fn forget(&mut self, reg: Reg) {
        self.replace(reg, Interval::ALL);
    }

    pub fn replace(&mut self, reg: Reg, range: Interval) {
        self.regs.resize(self.regs.len().max(reg.0 + 1), Interval::ALL);
        self.regs[reg.0] = range;
    }
}

/// What is known about a register or a variable at some point. A variable may be known to equal a register.
#[derive(Clone, Copy)]
struct Known {
    range: Interval,
    equals: Option<Reg>,
}

/// The ways into the end of a branch or block: how many, and for each slot that some changed, how many did and to what.
#[derive(Default)]
struct Meeting {
    ways: usize,
    changes: Vec<(usize, Interval)>,
    /// Whether the ways were too many and too long to follow.
    is_blurred: bool,
}

/// The slots of the variables of a function and its callees.
struct Inputs {
    /// With their values at its calls.
    only_read: Vec<(usize, Growing)>,
    set: Vec<usize>,
    last_run: usize,
}

struct Analysis {
    /// Registers, then variables.
    slots: Vec<Known>,
    first_var: usize,
    /// Earlier contents of slots, to go back to.
    trail: Vec<(usize, Known)>,
    definitions: Vec<Option<Expr>>,
    meetings: FxHashMap<Label, (usize, Meeting)>,
    /// For each loop in order, the variables that it carries around.
    loops: Vec<Vec<(usize, Growing)>>,
    next_loop: usize,
    buffers: Vec<Growing>,
    /// For each variable, every value that it has had, and whether that crosses the start or end of a function.
    ever: Vec<(Growing, bool)>,
    /// For each function, the slots that a call can change, and whether one has been met.
    calls: Vec<(Vec<usize>, bool)>,
    inputs: Vec<Inputs>,
    /// For a parameter, the greatest constant that it is tested to equal, which is likely to end a recursion.
    ends: FxHashMap<Var, i64>,
    /// For each slot, the number of the last walk over the trail that met it, and a count for that walk.
    visits: Vec<(usize, usize)>,
    walks: usize,
    found: Ranges,
    run: usize,
    has_grown: bool,
    rewrites: bool,
    tally: Option<Tally>,
}

pub(super) fn apply(program: &mut Program, facts: &Facts, deadline: Deadline) -> Option<Ranges> {
    let functions = program.settle_functions();
    let first_contents = |buffer: &crate::ir::Buffer| {
        let given = match &buffer.start {
            Start::Data(values) => values.iter().map(|&value| Interval::exactly(value)).reduce(Interval::join),
            Start::Input { column, .. } => Some(facts.range(*column)),
            _ => None,
        };
        let range = given.into_iter().chain(buffer.reads_zeros.then_some(Interval::exactly(0))).reduce(Interval::join);
        Growing::starting_at(range)
    };
    let slots = program.regs + program.vars;
    let mut lasting = program.lasting_vars();
    // A recursive call hands back the caller's own variables.
    for func in program.cycles(&functions).into_iter().flatten() {
        ir::mentioned(&program.functions[func.0].body, |var| lasting[var.0] = true);
    }
    let mut ever: Vec<_> =
        lasting.into_iter().map(|lasts| (Growing::starting_at(Some(Interval::exactly(0))), lasts)).collect();
    program
        .functions
        .iter()
        .flat_map(|function| &function.parameters)
        .for_each(|var| ever[var.0].0 = Growing::default());
    let changed =
        |function: &ir::Function| (function.written.vars.iter().map(|var| program.regs + var.0).collect(), false);
    let mut analysis = Analysis {
        ever,
        ends: likely_ends(program),
        inputs: (0..program.functions.len()).map(|func| Inputs::of(program, ir::Func(func))).collect(),
        calls: program.functions.iter().map(changed).collect(),
        slots: vec![Known { range: Interval::exactly(0), equals: None }; slots],
        first_var: program.regs,
        trail: Vec::new(),
        definitions: vec![None; program.regs],
        meetings: FxHashMap::default(),
        loops: Vec::new(),
        next_loop: 0,
        buffers: program.buffers.iter().map(first_contents).collect(),
        visits: vec![(0, 0); slots],
        walks: 0,
        found: Ranges {
            regs: vec![Interval::ALL; program.regs],
            buffers: Vec::new(),
            reserved: vec![0; program.buffers.len()],
        },
        run: 0,
        has_grown: true,
        rewrites: false,
        tally: program.tally.clone(),
    };
    analysis.list_loops(&program.body, &mut Vec::new());
    functions.iter().rev().for_each(|func| analysis.list_loops(&program.functions[func.0].body, &mut Vec::new()));
    while !analysis.rewrites {
        in_time(deadline)?;
        (analysis.rewrites, analysis.has_grown, analysis.next_loop) = (!analysis.has_grown, false, 0);
        analysis.run += 1;
        analysis.body(&mut program.body);
        analysis.undo(0);
        functions.iter().rev().for_each(|func| analysis.function(func.0, &mut program.functions[func.0].body));
    }
    Some(Ranges { buffers: analysis.buffers.iter().map(|buffer| buffer.range).collect(), ..analysis.found })
}

fn likely_ends(program: &Program) -> FxHashMap<Var, i64> {
    let (mut read, mut ends) = (FxHashMap::default(), FxHashMap::default());
    for function in &program.functions {
        ir::walk(&function.body, &mut |stmt| match *stmt {
            Stmt::Let(reg, Expr::Get(var)) if function.parameters.contains(&var) => _ = read.insert(reg, var),
            Stmt::Let(_, Expr::Binary(Op::Eq | Op::Ne, Val::Reg(reg), Val::Const(end)))
                if let Some(&var) = read.get(&reg) =>
            {
                ends.entry(var).and_modify(|known| *known = end.max(*known)).or_insert(end);
            }
            _ => {}
        });
    }
    ends
}

impl Inputs {
    fn of(program: &Program, func: ir::Func) -> Self {
        let (mut read, mut set) = (FxHashSet::default(), FxHashSet::default());
        program.walk_from(&[Stmt::Invoke(func)], |stmt| match stmt {
            Stmt::Let(_, Expr::Get(var)) => _ = read.insert(program.regs + var.0),
            Stmt::Set(var, _) => _ = set.insert(program.regs + var.0),
            _ => {}
        });
        let only_read = read.difference(&set).map(|&slot| (slot, Growing::default())).collect();
        Inputs { only_read, set: set.into_iter().collect(), last_run: 0 }
    }
}

fn carried_thresholds(times: usize) -> &'static [i64] {
    match times {
        0 | 1 => &[],
        2 => &THRESHOLDS,
        _ => &THRESHOLDS[5..],
    }
}

fn loops_in(body: &[Stmt]) -> usize {
    let mut count = 0;
    crate::ir::walk(body, &mut |stmt| count += usize::from(matches!(stmt, Stmt::Loop(_) | Stmt::For(_))));
    count
}

impl Analysis {
    /// `assigned` collects the slots of the variables that the body sets.
    fn list_loops(&mut self, body: &[Stmt], assigned: &mut Vec<usize>) {
        for stmt in body {
            let (first, number) = (assigned.len(), self.loops.len());
            let is_loop = matches!(stmt, Stmt::Loop(_) | Stmt::For(_));
            self.loops.extend(is_loop.then(Vec::new));
            assigned.extend(self.slots_set_by(stmt));
            stmt.bodies().for_each(|inner| self.list_loops(inner, assigned));
            if is_loop {
                let mut carried = assigned.split_off(first);
                carried.sort_unstable();
                carried.dedup();
                self.loops[number] = carried.iter().map(|&slot| (slot, Growing::default())).collect();
                assigned.extend(carried);
            }
        }
    }

    fn slots_set_by(&self, stmt: &Stmt) -> impl Iterator<Item = usize> {
        let own = if let Stmt::Set(var, _) = stmt { Some(self.first_var + var.0) } else { None };
        let callees = if let Stmt::Invoke(func) = stmt { &self.calls[func.0].0[..] } else { &[] };
        callees.iter().copied().chain(own)
    }

    fn function(&mut self, func: usize, body: &mut [Stmt]) {
        if !self.calls[func].1 {
            return self.next_loop += loops_in(body);
        }
        self.inputs[func].last_run = self.run;
        for nth in 0..self.inputs[func].set.len() {
            let slot = self.inputs[func].set[nth];
            if self.ever[slot - self.first_var].1 {
                self.forget(slot);
            }
        }
        for nth in 0..self.inputs[func].only_read.len() {
            let (slot, given) = self.inputs[func].only_read[nth];
            let ever = self.ever[slot - self.first_var].0.range;
            // Either may have been widened.
            let both = given.range.zip(ever).and_then(|(given, ever)| given.between(ever.low, ever.high));
            both.or(given.range).into_iter().for_each(|range| self.change(slot, range, None));
        }
        self.body(body);
        self.undo(0);
    }

    /// Lets a variable have any value that it has ever had.
    fn forget(&mut self, slot: usize) {
        self.ever[slot - self.first_var].0.range.into_iter().for_each(|range| self.change(slot, range, None));
    }

    fn range(&self, value: Val) -> Interval {
        match value {
            Val::Const(constant) => Interval::exactly(constant),
            Val::Reg(reg) => self.slots[reg.0].range,
        }
    }

    fn slot_range(&self, slot: usize) -> Interval {
        let Known { range, equals } = self.slots[slot];
        equals.and_then(|reg| self.slots[reg.0].range.between(range.low, range.high)).unwrap_or(range)
    }

    fn change(&mut self, slot: usize, range: Interval, equals: Option<Reg>) {
        self.trail.push((slot, std::mem::replace(&mut self.slots[slot], Known { range, equals })));
    }

    fn undo(&mut self, mark: usize) {
        for (slot, known) in self.trail.drain(mark..).rev() {
            self.slots[slot] = known;
        }
    }

    fn define(&mut self, reg: Reg, range: Interval) {
        self.slots[reg.0].range = range;
        self.found.regs[reg.0] = range;
    }

    /// Gives whether control can reach the end.
    fn body(&mut self, body: &mut [Stmt]) -> bool {
        let Some(last) = body.iter_mut().position(|stmt| !self.stmt(stmt)) else { return true };
        self.next_loop += loops_in(&body[last + 1..]);
        false
    }

    /// The range of an operand, which is replaced if it has one value.
    fn operand(&self, value: &mut Val) -> Interval {
        let range = self.range(*value);
        if let (true, Some(constant)) = (self.rewrites, range.single()) {
            *value = Val::Const(constant);
        }
        range
    }

    fn stmt(&mut self, stmt: &mut Stmt) -> bool {
        match stmt {
            Stmt::Let(reg, expr) => {
                let range = self.expr(*reg, *expr);
                self.define(*reg, range);
                self.definitions[reg.0] = Some(*expr);
                if self.rewrites {
                    *expr = self.decided(*expr, range);
                }
            }
            Stmt::Set(var, value) => {
                let equals = if let Val::Reg(reg) = *value { Some(reg) } else { None };
                let (range, (ever, lasts)) = (self.operand(value), &mut self.ever[var.0]);
                let lasts = *lasts;
                let rises = ever.range.is_some_and(|old| old.high < range.high);
                let high = self.ends.get(var).filter(|_| rises).map_or(range.high, |&end| end.max(range.high));
                self.has_grown |= ever.take_in(Interval { high, ..range }, self.run, |times| {
                    if lasts { carried_thresholds(times) } else { &[] }
                }) && lasts;
                self.change(self.first_var + var.0, range, equals);
            }
            Stmt::Invoke(func) => {
                // In a cycle, the callee's turn in this run may have passed.
                self.has_grown |= !std::mem::replace(&mut self.calls[func.0].1, true);
                for nth in 0..self.inputs[func.0].only_read.len() {
                    let range = self.slot_range(self.inputs[func.0].only_read[nth].0);
                    let Inputs { only_read, last_run, .. } = &mut self.inputs[func.0];
                    self.has_grown |=
                        only_read[nth].1.take_in(range, self.run, carried_thresholds) && *last_run == self.run;
                }
                (0..self.calls[func.0].0.len()).for_each(|nth| self.forget(self.calls[func.0].0[nth]));
            }
            Stmt::Store(buf, index, value) => {
                self.operand(index);
                self.store(*buf, self.operand(value));
            }
            Stmt::Reserve(buf, length) => {
                self.found.reserved[buf.0] = self.found.reserved[buf.0].max(self.operand(length).high)
            }
            Stmt::Call(result, host, arguments) => {
                let arguments: Vec<_> = arguments.iter_mut().map(|argument| self.operand(argument)).collect();
                let range = self.call(host, &arguments);
                result.iter().for_each(|&reg| self.define(reg, range));
            }
            Stmt::If(test, then, otherwise) => return self.branch(test, [otherwise, then]),
            Stmt::Block(label, body) => {
                let mark = self.trail.len();
                self.meetings.insert(*label, (mark, Meeting::default()));
                let falls = self.body(body);
                let (_, mut meeting) = self.meetings.remove(label).unwrap_or_default();
                if meeting.ways == 0 {
                    return falls;
                }
                if falls {
                    self.arrive(mark, &mut meeting);
                }
                self.undo(mark);
                if !meeting.is_blurred {
                    return self.meet(meeting);
                }
                ir::walk(body, &mut |stmt| {
                    self.slots_set_by(stmt).collect::<Vec<_>>().into_iter().for_each(|slot| self.forget(slot))
                });
            }
            Stmt::Break(label) => {
                let (mark, mut meeting) = self.meetings.remove(label).unwrap_or_default();
                self.arrive(mark, &mut meeting);
                self.meetings.insert(*label, (mark, meeting));
                return false;
            }
            Stmt::Loop(body) => {
                self.repeat(body);
                return false;
            }
            Stmt::For(_) => return self.count(stmt),
            Stmt::Fail(_, values) => {
                values.iter_mut().for_each(|value| _ = self.operand(value));
                return false;
            }
        }
        true
    }
}
