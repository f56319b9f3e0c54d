//! Functions: code that is run from several places, or cut out of a long body.
//!
//! A function shares the program's variables and buffers, and takes and gives its values in them. It may read a
//! register that was assigned before it was called. It leaves for no label outside itself.
//!
//! Functions may call each other in a cycle. Each call then has registers of its own, which no function of the cycle
//! but its owner reads. `optimize` makes each cycle one function of [`Pieces`], so no back end meets recursion.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Builder, Code, Failure, Label, Program, Stmt, Val, Var, Written, early_reads, rewrite, walk};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Func(pub usize);

#[derive(Clone, Debug, Default)]
pub(crate) struct Function {
    pub body: Vec<Stmt>,
    /// The variables that every call sets first.
    pub parameters: Vec<Var>,
    /// Its callees included. Whoever adds a write calls `summarise`.
    pub written: Written,
    pub pieces: Option<Pieces>,
}

/// Marks a body that is a list of `Block`s, any of which can leave for the end of any other. Each assigns anew the
/// registers that it takes over from another.
#[derive(Clone, Debug)]
pub(crate) struct Pieces {
    /// The number of the piece that comes after each label.
    pub after: FxHashMap<Label, usize>,
    pub early_reads: FxHashSet<Var>,
}

impl Function {
    /// `chosen` is what a caller may set besides.
    pub fn of_pieces(body: Vec<Stmt>, mut early_reads: FxHashSet<Var>, chosen: Var) -> Self {
        let label = |piece: &Stmt| if let Stmt::Block(label, _) = piece { Some(*label) } else { None };
        let after = body.iter().filter_map(label).zip(1..).collect();
        early_reads.insert(chosen);
        Function { body, pieces: Some(Pieces { after, early_reads }), ..Function::default() }
    }

    /// The variables that it may read before it has set them.
    pub fn early_reads(&self) -> FxHashSet<Var> {
        self.pieces.as_ref().map_or_else(|| early_reads(&self.body), |pieces| pieces.early_reads.clone())
    }
}

/// What a call needs to know.
#[derive(Clone)]
pub(crate) struct Callee {
    pub func: Func,
    /// 0, or the number from 1 of the exit that the code took.
    status: Var,
    exits: Vec<Label>,
    returns: bool,
}

impl Builder {
    /// Makes a function of some code. Where that leaves for an outer label, the function returns a status.
    pub fn define(&self, code: Code, parameters: Vec<Var>) -> Callee {
        let (mut inner, mut exits) = (FxHashSet::default(), Vec::new());
        walk(&code.stmts, &mut |stmt| match stmt {
            Stmt::Block(label, _) => _ = inner.insert(*label),
            Stmt::Break(label) if !inner.contains(label) && !exits.contains(label) => exits.push(*label),
            _ => {}
        });
        let callee = Callee { returns: !code.diverges, ..self.promise(parameters, exits) };
        self.fulfil(&callee, code);
        callee
    }

    /// A function that can be called before it has its code, which will leave for no outer labels but these.
    pub fn promise(&self, parameters: Vec<Var>, exits: Vec<Label>) -> Callee {
        let func = self.declare();
        self.edit(|program| program.functions[func.0].parameters = parameters);
        Callee { func, status: self.new_var(), exits, returns: true }
    }

    pub fn fulfil(&self, &Callee { func, status, ref exits, .. }: &Callee, Code { mut stmts, .. }: Code) {
        let end = self.new_label();
        rewrite(&mut stmts, &mut |stmt, out| match stmt {
            Stmt::Break(label) if let Some(nth) = exits.iter().position(|&exit| exit == label) => {
                out.extend([Stmt::Set(status, Val::Const(nth as i64 + 1)), Stmt::Break(end)]);
            }
            other => out.push(other),
        });
        let body =
            if exits.is_empty() { stmts } else { vec![Stmt::Set(status, Val::Const(0)), Stmt::Block(end, stmts)] };
        self.edit(|program| {
            program.functions[func.0].written = program.written_by(&body);
            program.functions[func.0].body = body;
        });
    }

    /// A function whose body `edit_function` gives later. Until then it is taken to write nothing.
    pub fn declare(&self) -> Func {
        self.edit(|program| (program.functions.push(Function::default()), Func(program.functions.len() - 1)).1)
    }

    /// `leave` is given each label that the code may have left for, and does not come back.
    pub fn invoke(&self, callee: &Callee, leave: impl Fn(Label)) {
        self.push(Stmt::Invoke(callee.func));
        for (number, &exit) in (1_i64..).zip(&callee.exits) {
            self.when(self.eq(callee.status, number), || leave(exit));
        }
        if !callee.returns {
            self.push(Stmt::Fail(Failure::Unreachable, Vec::new()));
        }
    }

    /// Changes a function's body while more code can be emitted.
    pub fn edit_function(&self, func: Func, change: impl FnOnce(&mut Vec<Stmt>)) {
        let mut body = self.edit(|program| std::mem::take(&mut program.functions[func.0].body));
        change(&mut body);
        self.edit(|program| program.functions[func.0].body = body);
    }
}

/// Takes a program apart for a pass that emits code into each of its bodies.
pub(crate) fn edit_bodies(
    mut program: Program,
    mut change: impl FnMut(&Builder, &mut Vec<Stmt>, Option<Func>),
) -> Program {
    let (mut body, count) = (std::mem::take(&mut program.body), program.functions.len());
    let builder = Builder::new(program);
    change(&builder, &mut body, None);
    (0..count).for_each(|func| builder.edit_function(Func(func), |body| change(&builder, body, Some(Func(func)))));
    Program { body, ..builder.finish() }
}

impl Program {
    /// The main body, and then each function's.
    pub fn bodies(&self) -> impl Iterator<Item = &Vec<Stmt>> {
        [&self.body].into_iter().chain(self.functions.iter().map(|function| &function.body))
    }

    pub fn walk<'p>(&'p self, mut visit: impl FnMut(&'p Stmt)) {
        self.bodies().for_each(|body| walk(body, &mut visit));
    }

    /// Visits some statements, and those of the functions that they can come to.
    pub fn walk_from(&self, body: &[Stmt], mut visit: impl FnMut(&Stmt)) {
        walk(body, &mut visit);
        self.reached_from(body).into_iter().for_each(|func| walk(&self.functions[func.0].body, &mut visit));
    }

    /// The functions that some code can come to, each after those that it calls, as far as cycles allow.
    pub fn reached_from(&self, body: &[Stmt]) -> Vec<Func> {
        fn follow(program: &Program, body: &[Stmt], seen: &mut FxHashSet<Func>, reached: &mut Vec<Func>) {
            walk(body, &mut |stmt| match *stmt {
                Stmt::Invoke(func) if seen.insert(func) => {
                    follow(program, &program.functions[func.0].body, seen, reached);
                    reached.push(func);
                }
                _ => {}
            });
        }
        let mut reached = Vec::new();
        follow(self, body, &mut FxHashSet::default(), &mut reached);
        reached
    }

    /// The groups of functions that call each other, among those that `reached_from` gave.
    pub fn cycles(&self, reached: &[Func]) -> Vec<Vec<Func>> {
        let mut callers = FxHashMap::<Func, Vec<Func>>::default();
        for &caller in reached {
            walk(&self.functions[caller.0].body, &mut |stmt| {
                if let Stmt::Invoke(callee) = stmt {
                    callers.entry(*callee).or_default().push(caller);
                }
            });
        }
        let (mut placed, mut cycles) = (FxHashSet::default(), Vec::new());
        let callers_of = |func| callers.get(&func).map_or(&[][..], Vec::as_slice);
        // Whatever calls a function and is not in its cycle has been placed before it.
        for &first in reached.iter().rev() {
            let (mut cycle, mut next) = (Vec::from_iter(placed.insert(first).then_some(first)), 0);
            while let Some(&func) = cycle.get(next) {
                cycle.extend(callers_of(func).iter().filter(|&&caller| placed.insert(caller)));
                next += 1;
            }
            cycles.extend((cycle.len() > 1 || cycle == [first] && callers_of(first).contains(&first)).then_some(cycle));
        }
        cycles
    }

    pub fn recursive_functions(&self) -> FxHashSet<Func> {
        self.cycles(&self.reached_from(&self.body)).into_iter().flatten().collect()
    }

    /// Works out again what the functions that `reached_from` gave write. A recursive one lists all its variables.
    pub fn summarise(&mut self, funcs: &[Func], is_listed: impl Fn(Var) -> bool) {
        let cycles = self.cycles(funcs);
        cycles.iter().flatten().for_each(|func| self.functions[func.0].written = Written::default());
        for func in funcs {
            let mut written = self.written_by(&self.functions[func.0].body);
            let Some(cycle) = cycles.iter().find(|cycle| cycle.contains(func)) else {
                written.vars.retain(|&var| is_listed(var));
                self.functions[func.0].written = written;
                continue;
            };
            // All of a cycle write the same, which is complete once its first function has had its turn.
            let known = std::mem::take(&mut self.functions[func.0].written);
            written.vars.extend(known.vars);
            written.bufs.extend(known.bufs);
            written.moved.extend(known.moved);
            cycle.iter().for_each(|member| self.functions[member.0].written = written.clone());
        }
    }

    /// For a finished program: empties the functions that are never called, and gives the others, callees first. Their
    /// summaries leave out the variables that no caller can see.
    pub fn settle_functions(&mut self) -> Vec<Func> {
        if self.functions.is_empty() {
            return Vec::new();
        }
        let reached = self.reached_from(&self.body);
        let is_reached: FxHashSet<_> = reached.iter().map(|func| func.0).collect();
        for (_, function) in self.functions.iter_mut().enumerate().filter(|(func, _)| !is_reached.contains(func)) {
            *function = Function::default();
        }
        let shared = self.shared_vars();
        self.summarise(&reached, |var| shared[var.0]);
        reached
    }
}
