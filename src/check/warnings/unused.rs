//! Work that is thrown away: statements that never run, results that are dropped, changes to a copy, and a count read twice.

use super::{LIGHT, Scan, variable, written_in};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Builtin, Expr, ExprKind, Recurrence, Type, VarId, Visit};
use crate::input::Cases;
use crate::syntax::lexer::{indentation, line_at};
use rustc_hash::FxHashMap;

pub(super) fn check(scan: &Scan, warnings: &mut Vec<Diagnostic>) {
    if let (Cases::Counted(name, span), Some(first)) = (&scan.program.plan.cases, scan.program.plan.items.first())
        && first.name == *name
    {
        let warning = Diagnostic::at(first.span, format!("this reads another `{name}` in each case"));
        warnings.push(warning.label(*span, "this reads the number of cases").help("leave it out of `input`"));
    }
    warnings.extend(scan.program.body.iter().filter_map(|statement| dropped(scan, statement)));
    warnings.extend(scan.nodes.iter().filter_map(|expr| ignores_stable(scan, expr)));
    for expr in &scan.nodes {
        let ExprKind::Block(statements) = &expr.kind else { continue };
        let kept = usize::from(expr.ty != Type::Nothing);
        warnings.extend(statements.iter().rev().skip(kept).filter_map(|statement| dropped(scan, statement)));
        warnings.extend(statements.array_windows().last().and_then(|pair| cut_off_by_a_minus(scan, pair)));
        let ends = |it: &Expr| matches!(it.kind, ExprKind::Act(_) | ExprKind::Leave(..)) && it.ty == Type::Never;
        if let Some([end, after]) = statements.array_windows().find(|[first, _]| ends(first)) {
            let warning = Diagnostic::at(after.span, "this never runs").label(end.span, "the block ends here");
            warnings.push(warning.help("put it before the statement that ends the block"));
        }
    }
    if scan.program.roots().into_iter().map(Expr::weight).sum::<usize>() > LIGHT * LIGHT {
        return;
    }
    let mut history = History { scan, clock: 0, loops: Vec::new(), visible: Vec::new(), lives: Default::default() };
    scan.program.prologue.iter().chain(&scan.program.body).for_each(|statement| history.visit(statement));
    // A clause may run at any time, and many times.
    history.loops.push((history.clock + 1, 0, false));
    history.clock += 1;
    scan.program.clauses().for_each(|clause| history.visit(clause));
    warnings.extend(history.lives.iter().filter_map(|(&own, life)| life.judge(scan, own)));
}

/// A block's last line, which looks as if it went on from the one before.
fn cut_off_by_a_minus(scan: &Scan, [before, last]: &[Expr; 2]) -> Option<Diagnostic> {
    let (rest, start) = (scan.text(last.span).strip_prefix('-')?, last.span.start);
    let [outer, own] = [before.span.start, start].map(|at| indentation(scan.source, at).len());
    let opens_line = line_at(scan.source, start).start + own == start && before.span.end < start;
    (opens_line && (rest.starts_with(' ') || own > outer)).then(|| {
        Diagnostic::at(last.span, "this line is the whole result, and subtracts nothing from the one before")
            .help("to go on from a line, end it with the `-`")
    })
}

/// `repeat until stable` with a flag of that name.
fn ignores_stable(scan: &Scan, expr: &Expr) -> Option<Diagnostic> {
    let ExprKind::Recur { goal: Recurrence::UntilStable, body, .. } = &expr.kind else { return None };
    let is_flag =
        |place: &&Expr| place.ty == Type::Bool && variable(place).is_some_and(|own| scan.name(own) == "stable");
    let write = body.find(&mut |part| if part.written().iter().any(is_flag) { Visit::Found } else { Visit::Enter })?;
    let warning =
        Diagnostic::at(write.span, "`repeat until stable` does not test this, but runs until nothing changes");
    Some(warning.help("to test it, write `while not stable`"))
}

/// A call or an `imagine` that stands alone, and leaves nothing behind.
fn dropped<'p>(scan: &Scan<'p>, statement: &'p Expr) -> Option<Diagnostic> {
    let (message, help) = match statement.kind {
        ExprKind::Imagine { .. } => (
            "`imagine` undoes all of this, and its value is not used",
            "keep a value: `let x = imagine { ...; VALUE }`",
        ),
        _ if matches!(statement.ty, Type::Nothing | Type::Never) => return None,
        ExprKind::Call(..) | ExprKind::Block(_) | ExprKind::Labeled(..) => (
            "this call changes nothing, and its value is not used",
            "assign the result; to change an argument, declare its parameter with `var`",
        ),
        _ => return None,
    };
    let is_imagined = matches!(statement.kind, ExprKind::Imagine { .. });
    // Behind a stand-in is all that its function does, and an assertion of an endless loop in place of any deeper call.
    let is_stand_in = |it: &Expr| match &it.kind {
        ExprKind::Call(function, _) => function.recursion.as_ref().is_some_and(|own| own.is_stand_in),
        _ => false,
    };
    let sees_cycle = is_imagined && written_in(statement.children()[0], is_stand_in).is_some();
    let matters = statement.any(&|it| match &it.kind {
        ExprKind::Assert(test, _) => !(sees_cycle && matches!(test.kind, ExprKind::Loop(_))),
        kind => matches!(
            kind,
            ExprKind::Print(_) | ExprKind::Show(_) | ExprKind::Exit | ExprKind::Builtin(Builtin::Random, _)
        ),
    }) || !is_imagined && scan.usage.changes_anything(statement);
    (!matters).then(|| Diagnostic::at(statement.span, message).help(help))
}

/// What happens to a variable. Times count the nodes visited.
struct Life<'p> {
    declaration: &'p Expr,
    value: &'p Expr,
    born: usize,
    /// It has the name of a `var` further out, or of what it is worked out from.
    hides: bool,
    last_read: Option<usize>,
    /// A write in a loop is dated to the loop's start, since any read in the loop may follow it.
    last_write: Option<(usize, Span)>,
}

struct History<'s, 'p> {
    scan: &'s Scan<'p>,
    clock: usize,
    /// For each loop around the node: when it was entered, the date of its writes, and whether it watches the state.
    loops: Vec<(usize, usize, bool)>,
    /// The variables in scope that can change.
    visible: Vec<VarId>,
    lives: FxHashMap<VarId, Life<'p>>,
}

impl<'p> History<'_, 'p> {
    fn visit(&mut self, expr: &'p Expr) {
        use ExprKind::{For, Loop, Query, Recur, Repeat, Search, Together};
        self.clock += 1;
        let (loops, visible) = (self.loops.len(), self.visible.len());
        if matches!(expr.kind, Loop(_) | For(..) | Repeat(..) | Together(..) | Recur { .. } | Query(_) | Search(_)) {
            self.loops.push((self.clock, self.clock, matches!(expr.kind, Recur { .. })));
        }
        let written = if matches!(expr.kind, ExprKind::Builtin(Builtin::Pop, _)) { Vec::new() } else { expr.written() };
        for child in expr.children() {
            let is_place = written.iter().any(|place| std::ptr::eq(*place, child));
            if is_place { self.indexes(child) } else { self.visit(child) }
        }
        self.loops.truncate(loops);
        self.visible.truncate(visible);
        self.clock += 1;
        match &expr.kind {
            ExprKind::Let(own, value) => self.declare(*own, expr, value),
            ExprKind::Var(_) => {
                // A `var` parameter reads its caller's variable.
                for read in [expr, self.scan.whole(expr)].into_iter().filter_map(variable) {
                    self.lives.entry(read).and_modify(|life| life.last_read = Some(self.clock));
                }
            }
            // One half of an exchange may well go unused.
            _ if written.len() == 1 => self.write(written[0], expr.span),
            _ => {}
        }
    }

    fn indexes(&mut self, place: &'p Expr) {
        match &place.kind {
            ExprKind::Var(_) => {}
            ExprKind::Part(outer, _) => self.indexes(outer),
            ExprKind::Index(outer, index) => {
                self.indexes(outer);
                self.visit(index);
            }
            _ => self.visit(place),
        }
    }

    fn declare(&mut self, own: VarId, declaration: &'p Expr, value: &'p Expr) {
        let (scan, name) = (self.scan, self.scan.name(own));
        // A parameter is declared at its call, and may share any name.
        let is_written_out = ["let ", "var ", "grid "].iter().any(|word| scan.text(declaration.span).starts_with(word));
        let has_name = |other: VarId| scan.name(other) == name;
        let is_outer = |part: &Expr| variable(part).is_some_and(|it| has_name(it) && !value.locals().contains(&it));
        let hides = is_written_out
            && name != "_"
            && (self.visible.iter().copied().rev().take(200).any(has_name) || written_in(value, is_outer).is_some());
        self.visible.extend(scan.program.variables[own.0].mutable.then_some(own));
        self.lives.insert(own, Life { declaration, value, born: self.clock, hides, last_read: None, last_write: None });
    }

    fn write(&mut self, place: &'p Expr, span: Span) {
        let Some(life) = variable(place.whole()).and_then(|own| self.lives.get_mut(&own)) else { return };
        let mut loops = self.loops.iter().filter(|(entered, ..)| *entered > life.born).peekable();
        life.last_write = Some((loops.peek().map_or(self.clock, |(_, date, _)| *date), span));
        if loops.any(|&(.., watches)| watches) {
            life.last_read = Some(self.clock + 1);
        }
    }
}

impl<'p> Life<'p> {
    fn judge(&self, scan: &Scan<'p>, own: VarId) -> Option<Diagnostic> {
        let (name, declared) = (scan.name(own), self.declaration.span);
        if self.hides && self.last_read.is_none() {
            let message = format!("this declares a new `{name}` that nothing reads, and the outer one stays as it is");
            let keyword = Span { end: scan.program.variables[own.0].span.start, ..declared };
            let warning = Diagnostic::at(declared, message).fix(keyword, "");
            return Some(warning.help(format!("to change that one, which must be a `var`, write `{name} = ...`")));
        }
        let (_, write) = self.last_write.filter(|&(date, _)| self.last_read.is_none_or(|read| read < date))?;
        let can_change = |place: &'p Expr| match &scan.whole(place).kind {
            ExprKind::Var(it) => scan.program.variables[it.0].mutable,
            kind => matches!(kind, ExprKind::Field(..)),
        };
        let source = variable(scan.whole(self.value)).and_then(|element| scan.origins.get(&element));
        let is_copy = can_change(self.value) || source.is_some_and(|source| can_change(source));
        let help = "assignment copies: store it back afterwards, or change the original; \
                    a function changes its caller's value through a `var` parameter";
        (is_copy && write != declared).then(|| {
            Diagnostic::at(write, format!("this changes only `{name}`, a copy that nothing reads afterwards"))
                .label(self.value.span, "copied from here")
                .help(help)
        })
    }
}
