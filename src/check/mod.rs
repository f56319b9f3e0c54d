//! Turns a rule file's text into a [`hir::Program`], or into every mistake that can be found without running it.
//!
//! One walk over the syntax tree resolves names, infers types and checks each function for the types of its calls. The
//! type of `var xs = []` or of a mover's field shows only at a later use, so the walk is repeated until it learns
//! nothing new. After a mistake it goes on with `Type::Unknown`, which fits everything. `expansion`, `effects`, `moves`
//! and `order` then check the finished program.

mod action;
mod advice;
mod assign;
mod board;
mod builtins;
mod cases;
mod control;
mod effects;
mod expansion;
mod expr;
mod function;
mod game;
mod globals;
mod habits;
mod input;
mod input_marks;
mod kind;
mod limit_tallies;
mod limit_targets;
mod limits;
pub(crate) mod misses;
mod mover;
mod moves;
pub(crate) mod notes;
mod operators;
mod order;
mod pictures;
mod plan;
pub(crate) mod prelude;
mod query;
mod scope;
mod search;
mod search_results;
mod show;
mod sizing;
mod sources;
mod tables;
mod time;
mod types;
pub(crate) mod warnings;

use crate::diagnostic::{Diagnostic, MAX_MISTAKES, Span};
use crate::hir::{self, Expr, ExprKind, Label, Type, VarId};
use crate::syntax::{self, ast};
use rustc_hash::{FxHashMap, FxHashSet};

/// The size of a program, with a function counted once for each list of types that it is called with.
const MAX_NODES: usize = 100_000;

const MAX_DEPTH: usize = 2000;

/// `constants` are the pairs given with `--set`. Needs a stack of some tens of megabytes.
pub(crate) fn check(source: &str, constants: &[(String, String)]) -> Result<hir::Program, Vec<Diagnostic>> {
    check_file(source, constants, false)
}

/// The same program without its `show`s, which thus can neither cost a run anything nor keep it from a fast path.
pub(crate) fn check_without_shows(
    source: &str,
    constants: &[(String, String)],
) -> Result<hir::Program, Vec<Diagnostic>> {
    check_file(source, constants, true)
}

fn check_file(
    source: &str,
    constants: &[(String, String)],
    drops_shows: bool,
) -> Result<hir::Program, Vec<Diagnostic>> {
    let file = syntax::parse(source)?;
    if file.is_empty() {
        let mistake = Diagnostic::at(Span::default(), "the rule file has no rules");
        return Err(vec![mistake.help("save it if it is open in an editor, or start one with `gridrules new NAME`")]);
    }
    check_tree(source, &file, &globals::parse_overrides(constants)?, drops_shows).map_err(|mut mistakes| {
        let mut unknown = FxHashSet::default();
        mistakes.retain(|own| !own.message.starts_with(scope::UNKNOWN_NAME) || unknown.insert(own.message.clone()));
        mistakes.truncate(MAX_MISTAKES);
        mistakes
    })
}

/// Gives every mistake, in order.
pub(crate) fn check_tree(
    source: &str,
    file: &ast::File,
    overrides: &[(String, ast::Expr)],
    drops_shows: bool,
) -> Result<hir::Program, Vec<Diagnostic>> {
    let mut learnt = types::Learnt::default();
    let (mut program, mut mistakes) = loop {
        let mut checker = Checker { source, file, overrides, learnt, drops_shows, ..Checker::default() };
        let program = checker.program();
        learnt = checker.learnt;
        if !learnt.is_worth_another_walk(checker.mistakes.is_empty()) {
            break (program, checker.mistakes);
        }
    };
    if mistakes.is_empty() {
        order::delay_guarded_constants(&mut program);
        mistakes = check_whole(&program);
    }
    if mistakes.is_empty() {
        mistakes = sizing::complete(&mut program);
    }
    if mistakes.is_empty() {
        return Ok(program);
    }
    mistakes.sort_by_key(|mistake| mistake.labels.first().map(|(span, _)| span.start));
    mistakes.dedup_by(|a, b| a.labels.first() == b.labels.first() && a.message == b.message);
    Err(mistakes)
}

fn check_whole(program: &hir::Program) -> Vec<Diagnostic> {
    if let Err(mistake) = expansion::check(program) {
        return vec![mistake];
    }
    let usage = hir::Usage::of(program);
    [effects::check(program, &usage), moves::check(program, &usage), order::check(program), board::check(program)]
        .concat()
}

#[derive(Default)]
struct Checker<'a> {
    source: &'a str,
    file: &'a ast::File,
    overrides: &'a [(String, ast::Expr)],
    learnt: types::Learnt,
    globals: FxHashMap<&'a str, globals::Global<'a>>,
    frame: scope::Frame<'a>,
    /// The functions being expanded, outermost first, each with the address of its call in the syntax tree.
    calls: Vec<(&'a ast::Function, usize)>,
    called: FxHashSet<Span>,
    variables: Vec<hir::Variable>,
    /// Where each variable whose type may still be learnt was declared.
    sites: FxHashMap<VarId, types::Site>,
    /// The place behind each `var` parameter.
    lenders: FxHashMap<VarId, Expr>,
    /// What to write in place of assigning to a variable, where `var` is not the answer.
    fixed_help: FxHashMap<VarId, String>,
    /// The variables of loops over the values of a grid.
    grid_values: FxHashSet<VarId>,
    /// The names whose block has ended.
    ended: FxHashSet<&'a str>,
    /// Whether anything leaves for each label.
    labels: Vec<bool>,
    prologue: Vec<Expr>,
    formulas: Vec<Expr>,
    /// The place, rows and columns of the picture that comes first in the file.
    first_picture: Option<(Span, usize, usize)>,
    /// Whether a picture that is written out is a list of rows, and not a grid.
    draws_rows: bool,
    sizing: Option<hir::Sizing>,
    in_together: bool,
    /// Whether each `show` is left out, as it is from all but a trace.
    drops_shows: bool,
    functions: function::Checked,
    ids: usize,
    nodes: usize,
    depth: usize,
    mistakes: Vec<Diagnostic>,
    doubts: Vec<Diagnostic>,
    /// Only on a walk for an editor.
    notes: Option<notes::Notes>,
}

impl<'a> Checker<'a> {
    fn program(&mut self) -> hir::Program {
        self.declare_globals();
        let (items, spawns) = self.input();
        let body = self.top_level();
        self.prologue.extend(spawns);
        let kinds: Vec<_> = (0..self.file.movers.len()).map(|index| self.kind(hir::KindId(index))).collect();
        let games = self.file.games.iter().map(|game| self.game(game)).collect();
        let plan = self.plan(items, &body);
        let limits = self.limits(&plan, &kinds);
        self.check_unused_functions();
        self.note_declarations();
        hir::Program {
            origin: plan.origin,
            shape: self.shape(),
            sizing: self.sizing.take(),
            plan,
            formulas: std::mem::take(&mut self.formulas),
            variables: std::mem::take(&mut self.variables),
            kinds,
            games,
            prologue: std::mem::take(&mut self.prologue),
            body,
            limits,
            doubts: std::mem::take(&mut self.doubts),
        }
    }

    fn node(&mut self, kind: ExprKind, ty: Type, span: Span) -> Expr {
        self.ids += 1;
        self.nodes += 1 + ty.size() / 16;
        Expr { id: hir::NodeId(self.ids), kind, ty, span: self.frame.borrowed_span.unwrap_or(span), on_miss: None }
    }

    fn int(&mut self, value: i64, span: Span) -> Expr {
        self.node(ExprKind::Literal(value), Type::Int, span)
    }

    /// Stands for an expression whose mistake is reported, or whose type a later walk will know.
    fn unknown(&mut self, span: Span) -> Expr {
        self.node(ExprKind::Literal(0), Type::Unknown, span)
    }

    fn label(&mut self) -> Label {
        self.labels.push(false);
        Label(self.labels.len() - 1)
    }

    fn variable(&mut self, name: &str, span: Span, ty: Type, mutable: bool) -> VarId {
        self.variables.push(hir::Variable { name: name.to_string(), span, ty, mutable });
        VarId(self.variables.len() - 1)
    }

    fn read(&mut self, variable: VarId, span: Span) -> Expr {
        self.node(ExprKind::Var(variable), self.variables[variable.0].ty.clone(), span)
    }

    fn report(&mut self, mistake: Diagnostic) {
        let mistake = match self.frame.borrowed_span {
            Some(span) => Diagnostic { labels: vec![(span, String::new())], repairs: Box::default(), ..mistake },
            None => self.blame_name(mistake),
        };
        if self.mistakes.len() < 10 * MAX_MISTAKES {
            self.mistakes.push(mistake);
        }
    }

    /// Reports a mistake, and gives something to go on with.
    fn fail(&mut self, mistake: Diagnostic) -> Expr {
        self.report(mistake);
        self.unknown(Span::default())
    }

    fn require_board(&mut self, span: Span) {
        const MESSAGE: &str = "this needs a board, and the file has none";
        if self.file.board.is_none() && !self.mistakes.iter().any(|mistake| mistake.message.ends_with(MESSAGE)) {
            let help =
                "add `board ROWS by COLS`, or just `board` to take the size of a grid in the input or of a picture";
            self.report(Diagnostic::at(span, MESSAGE).help(help));
        }
    }
}

fn too_large(span: Span) -> Diagnostic {
    Diagnostic::at(span, "the program is too large, or its calls go too deep")
        .help("use loops in place of repeated lines, and lists in place of very large tuples")
}
