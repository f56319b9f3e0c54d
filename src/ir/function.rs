//! Functions: code that is run from several places, or cut out of a long body.
//!
//! A function shares the program's variables and buffers, and takes and gives its values in them. It may read a
//! register that was assigned before it was called. It does not recurse, and leaves for no label outside itself.

use rustc_hash::FxHashSet;

use super::{Builder, Code, Failure, Label, Program, Stmt, Val, Var, Written, rewrite, walk};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Func(pub usize);

#[derive(Clone, Debug, Default)]
pub(crate) struct Function {
    pub body: Vec<Stmt>,
    /// The variables that every call sets first.
    pub parameters: Vec<Var>,
    /// Its callees included. Whoever adds a write calls `summarise`.
    pub written: Written,
}

/// What a call needs to know.
#[derive(Clone)]
pub(crate) struct Callee {
    func: Func,
    /// 0, or the number from 1 of the exit that the code took.
    status: Var,
    exits: Vec<Label>,
    returns: bool,
}

impl Builder {
    /// Makes a function of some code. Where that leaves for an outer label, the function returns a status.
    pub fn define(&self, Code { mut stmts, diverges }: Code, parameters: Vec<Var>) -> Callee {
        let (status, end, mut inner, mut exits) = (self.new_var(), self.new_label(), FxHashSet::default(), Vec::new());
        walk(&stmts, &mut |stmt| inner.extend(if let Stmt::Block(label, _) = stmt { Some(*label) } else { None }));
        rewrite(&mut stmts, &mut |stmt, out| match stmt {
            Stmt::Break(label) if !inner.contains(&label) => {
                exits.extend((!exits.contains(&label)).then_some(label));
                let number = exits.iter().take_while(|&&exit| exit != label).count() as i64 + 1;
                out.extend([Stmt::Set(status, Val::Const(number)), Stmt::Break(end)]);
            }
            other => out.push(other),
        });
        let body =
            if exits.is_empty() { stmts } else { vec![Stmt::Set(status, Val::Const(0)), Stmt::Block(end, stmts)] };
        let func = self.edit(|program| {
            program.functions.push(Function { written: program.written_by(&body), body, parameters });
            Func(program.functions.len() - 1)
        });
        Callee { func, status, exits, returns: !diverges }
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
pub(crate) fn edit_bodies(mut program: Program, mut change: impl FnMut(&Builder, &mut Vec<Stmt>, bool)) -> Program {
    let (mut body, count) = (std::mem::take(&mut program.body), program.functions.len());
    let builder = Builder::new(program);
    change(&builder, &mut body, false);
    (0..count).for_each(|func| builder.edit_function(Func(func), |body| change(&builder, body, true)));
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

    /// The functions that some code can come to, each after those that it calls.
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

    /// Works out again what these functions write. Callees come first.
    pub fn summarise(&mut self, funcs: &[Func], is_listed: impl Fn(Var) -> bool) {
        for func in funcs {
            let mut written = self.written_by(&self.functions[func.0].body);
            written.vars.retain(|&var| is_listed(var));
            self.functions[func.0].written = written;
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
