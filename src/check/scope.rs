//! What each name means at a point in the file.

use super::Checker;
use super::action::ActionPlace;
use super::control::{Enclosing, Returns};
use super::globals::Meaning;
use super::types::list_of;
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Expr, ExprKind, KindId, LAYER, Setting, Source, Type, VarId};
use crate::syntax::ast::{self, Name, Pattern};

const DIRS: &[(&str, (i64, i64))] = &[
    ("up", (-1, 0)),
    ("down", (1, 0)),
    ("left", (0, -1)),
    ("right", (0, 1)),
    ("still", (0, 0)),
    ("ahead", (-1, 0)),
    ("back", (1, 0)),
];
pub(super) const SIDES: &[(i64, i64)] = &[(-1, 0), (1, 0), (0, -1), (0, 1)];
const CORNERS: &[(i64, i64)] = &[(-1, -1), (-1, 1), (1, -1), (1, 1)];
const OTHER_BUILT_IN_VALUES: &[&str] =
    &["sides", "corners", "compass", "hexes", "board", "border", "rows", "cols", "case"];

/// How the message about an unknown name begins. Each such name is reported once.
pub(super) const UNKNOWN_NAME: &str = "nothing is named";

/// The surroundings of the code being checked. A function, a clause and a constant each start with a new one.
#[derive(Default)]
pub(super) struct Frame<'a> {
    pub locals: Vec<Local<'a>>,
    /// The index of the first local of the innermost block.
    pub block_start: usize,
    /// Innermost last.
    pub enclosing: Vec<Enclosing>,
    pub returns: Option<Returns>,
    pub actions: Option<ActionPlace>,
    /// Stands for every place in code that is not in the user's file: the prelude's, or a `--set` value's.
    pub borrowed_span: Option<Span>,
    pub in_prelude: bool,
    /// The line of `limits` that this is.
    pub limit: Option<Span>,
    /// In a function, the names around its call, each with whether it is a field of `self`.
    pub out_of_sight: Vec<(&'a str, bool)>,
}

impl<'a> Frame<'a> {
    /// What a function that is called from here cannot see.
    pub fn local_names(&self) -> Vec<(&'a str, bool)> {
        let is_field = |local: &Local| local.declared.is_none() && !matches!(local.value.kind, ExprKind::Var(_));
        let named = self.locals.iter().map(|local| (local.name, is_field(local)));
        named.chain(self.out_of_sight.iter().copied()).collect()
    }

    pub fn is_in(&self, what: &str) -> bool {
        self.enclosing.iter().any(|outer| matches!(outer, Enclosing::Sealed(own) if *own == what))
    }

    pub fn how_to_pass(&self, name: &str) -> Option<String> {
        let &(_, is_field) = self.out_of_sight.iter().find(|(provided, _)| *provided == name)?;
        let way = match is_field && self.out_of_sight.contains(&("self", false)) {
            true => format!("pass `self` to a parameter `m`, and write `m.{name}`"),
            false => format!("pass `{name}` as an argument"),
        };
        Some(format!("a function does not see the names of the clause or block that calls it; {way}"))
    }
}

#[derive(Clone)]
pub(super) struct Local<'a> {
    pub name: &'a str,
    /// Where the user declared it; none for a name such as `next` that a clause provides.
    pub declared: Option<Span>,
    /// A variable, or a part or field of one.
    pub value: Expr,
}

pub(super) fn is_built_in_value(name: &str) -> bool {
    built_in_values().any(|built_in| built_in == name)
}

pub(super) fn built_in_dir(name: &str) -> Option<(i64, i64)> {
    DIRS.iter().find(|(own, _)| *own == name).map(|&(_, offset)| offset)
}

pub(super) fn built_in_values() -> impl Iterator<Item = &'static str> {
    DIRS.iter().map(|&(name, _)| name).chain(OTHER_BUILT_IN_VALUES.iter().copied())
}

pub(super) fn declared_twice(name: &Name, earlier: Span) -> Diagnostic {
    let (first, second) = if earlier.start < name.span.start { (earlier, name.span) } else { (name.span, earlier) };
    Diagnostic::new(format!("`{}` is declared twice", name.text))
        .label(second, "again here")
        .label(first, "first here")
        .help("rename one of them")
}

pub(super) fn given_twice(span: Span, what: &str, earlier: Span) -> Diagnostic {
    Diagnostic::at(span, format!("`{what}` is given twice")).label(earlier, "first here")
}

impl<'a> Checker<'a> {
    pub(super) fn in_frame<T>(&mut self, frame: Frame<'a>, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.frame, frame);
        let result = check(self);
        self.frame = outer;
        result
    }

    /// Forgets afterwards the names that `check` binds.
    pub(super) fn in_scope<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.frame.locals.len();
        let outer = std::mem::replace(&mut self.frame.block_start, start);
        let result = check(self);
        let is_in_sight = !self.frame.in_prelude && self.calls.is_empty();
        let ended = self.frame.locals.drain(start..).filter(|local| is_in_sight && local.declared.is_some());
        self.ended.extend(ended.map(|local| local.name));
        self.frame.block_start = outer;
        result
    }

    pub(super) fn bind(&mut self, name: &'a Name, value: Expr) {
        if name.text == "_" {
            return;
        }
        let in_block = &self.frame.locals[self.frame.block_start..];
        if let Some(earlier) = in_block.iter().filter(|local| local.name == name.text).find_map(|local| local.declared)
        {
            self.report(declared_twice(name, earlier));
        }
        self.note_binding(name, &value.ty);
        self.frame.locals.push(Local { name: &name.text, declared: Some(name.span), value });
    }

    pub(super) fn bind_variable(&mut self, name: &'a Name, variable: VarId) {
        let value = self.read(variable, name.span);
        self.bind(name, value);
    }

    /// Declares one variable for the whole pattern; its names stand for that variable's parts.
    pub(super) fn bind_pattern(&mut self, pattern: &'a Pattern, ty: Type) -> VarId {
        let names: Vec<&str> = pattern.names().iter().map(|name| name.text.as_str()).collect();
        let (Pattern::Name(Name { span, .. }) | Pattern::Tuple(_, span)) = *pattern;
        let variable = self.variable(&names.join(", "), span, ty, false);
        let whole = self.read(variable, Span::default());
        self.fixed_help.insert(variable, "copy it into a `var`, and change that".into());
        for (name, part) in self.take_apart(pattern, whole) {
            self.bind(name, part);
        }
        variable
    }

    pub(super) fn take_apart(&mut self, pattern: &'a Pattern, whole: Expr) -> Vec<(&'a Name, Expr)> {
        let (patterns, span) = match pattern {
            Pattern::Name(name) => return vec![(name, whole)],
            Pattern::Tuple(patterns, span) => (patterns, *span),
        };
        let parts = self.parts(&whole, patterns.len(), span);
        patterns.iter().zip(parts).flat_map(|(pattern, part)| self.take_apart(pattern, part)).collect()
    }

    /// Turns a short list into a tuple of `count` parts, with its length checked as it runs. Other values stay.
    pub(super) fn as_tuple(&mut self, value: Expr, count: usize, span: Span) -> Expr {
        match (&value.ty, ["two", "three", "four", "five"].get(count.wrapping_sub(2))) {
            (Type::List(_) | Type::Text, Some(count)) => {
                self.call_prelude(&format!("{count}_parts"), vec![value], None, span)
            }
            _ => value,
        }
    }

    /// The `count` parts of a tuple, cell or dir that is cheap to evaluate.
    pub(super) fn parts(&mut self, whole: &Expr, count: usize, span: Span) -> Vec<Expr> {
        let types = match &whole.ty {
            Type::Tuple(parts) if parts.len() == count => parts.iter().map(|(_, ty)| ty.clone()).collect(),
            Type::Cell | Type::Dir if count == self.shape().axes().len() => {
                let part = |axis| self.node(ExprKind::Part(whole.clone().into(), (axis + 2) % 3), Type::Int, span);
                return (3 - count..3).map(part).collect();
            }
            other => {
                if *other != Type::Unknown {
                    let message = format!("{} does not have {count} parts", self.describe(other));
                    let is_layered = self.shape().is_layered && matches!(other, Type::Cell | Type::Dir);
                    let help = match other {
                        Type::List(_) | Type::Text if count <= 5 => {
                            Some("a list inside a pattern needs a name, and then `let a, b = NAME`")
                        }
                        Type::List(_) | Type::Text => {
                            Some("only a list of two to five comes apart; index a longer one")
                        }
                        _ => is_layered.then_some("on this board it has three: `(layer, row, col)`"),
                    };
                    let help = help.map(String::from);
                    self.report(Diagnostic { help, ..Diagnostic::at(span, message) });
                }
                vec![Type::Unknown; count]
            }
        };
        let parts = types.into_iter().enumerate();
        parts.map(|(index, ty)| self.node(ExprKind::Part(whole.clone().into(), index), ty, span)).collect()
    }

    /// Provides a name that the user does not declare.
    pub(super) fn imply(&mut self, name: &'a str, value: Expr) {
        self.frame.locals.push(Local { name, declared: None, value });
    }

    pub(super) fn imply_variable(&mut self, name: &'a str, variable: VarId) {
        let value = self.read(variable, Span::default());
        let help = match name {
            "next" if self.provides("self") => "to go elsewhere, assign `pos` and then `stop`",
            "next" | "here" | "dir" | "steps" if self.frame.is_in("a search") => {
                "a search takes its steps from `moves:`; values of your own go in `carry:`"
            }
            _ => "the clause provides it; copy it into a `var`, and change that",
        };
        self.fixed_help.insert(variable, help.into());
        self.imply(name, value);
    }

    pub(super) fn local(&self, name: &str) -> Option<&Local<'a>> {
        self.frame.locals.iter().rfind(|local| local.name == name)
    }

    /// What the name means at top level, unless a local hides that.
    pub(super) fn visible_global(&self, name: &str) -> Option<Meaning<'a>> {
        let is_hidden = self.frame.in_prelude || self.local(name).is_some();
        self.globals.get(name).filter(|_| !is_hidden).map(|global| global.meaning)
    }

    /// Where the user declared what the name now means.
    pub(super) fn declaration(&self, name: &str) -> Option<Span> {
        match self.local(name) {
            Some(local) => local.declared,
            None => self.globals.get(name).map(|global| global.span),
        }
    }

    pub(super) fn is_users_name(&self, name: &str) -> bool {
        self.local(name).is_some() || self.visible_global(name).is_some()
    }

    pub(super) fn as_kind(&self, expr: &ast::Expr) -> Option<KindId> {
        if let Meaning::Kind(kind) = self.visible_global(expr.as_name()?)? { Some(kind) } else { None }
    }

    pub(super) fn name(&mut self, name: &str, span: Span) -> Expr {
        if let Some(mistake) = self.ambiguity(name, span) {
            return self.fail(mistake);
        }
        if let Some(local) = self.local(name) {
            let mut value = local.value.clone();
            match value.kind {
                ExprKind::Var(variable) => return self.read(variable, span),
                _ => place_at(&mut value, self.frame.borrowed_span.unwrap_or(span)),
            }
            return value;
        }
        if self.visible_global(name).is_some() {
            return self.global(name, span);
        }
        self.built_in_value(name, span).unwrap_or_else(|| self.fail(self.unknown_name(name, span)))
    }

    /// The type of what a name stands for, if that is a variable or a part of one.
    pub(super) fn type_of_variable(&self, name: &str) -> Option<Type> {
        match (self.local(name).map(|local| &local.value), self.visible_global(name)) {
            (Some(&Expr { kind: ExprKind::Var(own), .. }), _) | (None, Some(Meaning::Variable(own))) => {
                Some(self.variables[own.0].ty.clone())
            }
            (part, _) => part.map(|part| part.ty.clone()),
        }
    }

    fn ambiguity(&self, name: &str, span: Span) -> Option<Diagnostic> {
        let same = || self.frame.locals.iter().filter(|local| local.name == name);
        let implied = same().rfind(|local| local.declared.is_none())?;
        let global = self.globals.get(name).filter(|global| global.is_variable() && !self.frame.in_prelude);
        let declared = same().find_map(|local| local.declared).or(global.map(|global| global.span))?;
        let help = match implied.value.kind {
            ExprKind::Var(_) => "rename the variable".to_string(),
            _ => format!("rename the variable, or write `self.{name}` for the mover's own"),
        };
        let mistake = Diagnostic::new(format!("`{name}` has two meanings here"))
            .label(span, format!("the clause provides its own `{name}`"));
        Some(mistake.label(declared, "a variable of the same name").help(help))
    }

    fn built_in_value(&mut self, name: &str, span: Span) -> Option<Expr> {
        if let Some(offset) = built_in_dir(name) {
            return Some(self.dir(offset, span));
        }
        let (kind, ty) = match name {
            "corners" => return Some(self.dirs(CORNERS, span)),
            "case" => return Some(self.node(ExprKind::Setting(Setting::Case), Type::Int, span)),
            "board" => return Some(self.board(span)),
            "border" => (ExprKind::Source(Source::Border, Vec::new()), list_of(Type::Cell)),
            _ => return self.board_value(name, span),
        };
        self.require_edges("`border`", span);
        self.require_board(span);
        Some(self.node(kind, ty, span))
    }

    pub(super) fn board(&mut self, span: Span) -> Expr {
        self.require_board(span);
        self.node(ExprKind::Source(Source::Board, Vec::new()), list_of(Type::Cell), span)
    }

    pub(super) fn require_edges(&mut self, what: &str, span: Span) {
        if let Some(board) = self.file.board.as_ref().filter(|_| !self.shape().has_edges()) {
            let board_that = if self.shape().is_endless() { "an endless board" } else { "a board that wraps" };
            let mistake = Diagnostic::at(span, format!("{what} has no meaning on {board_that}"));
            self.report(mistake.label(board.span, "this board has no edges"));
        }
    }

    pub(super) fn dir(&mut self, (rows, cols): (i64, i64), span: Span) -> Expr {
        let parts = vec![self.int(rows, span), self.int(cols, span)];
        self.node(ExprKind::Tuple(parts), Type::Dir, span)
    }

    pub(super) fn dirs(&mut self, offsets: &[(i64, i64)], span: Span) -> Expr {
        let across = [(-LAYER, 0), (LAYER, 0)];
        let across = if offsets == SIDES && self.shape().is_layered { &across[..] } else { &[] };
        let dirs = offsets.iter().chain(across).map(|&offset| self.dir(offset, span)).collect();
        self.node(ExprKind::List(dirs), list_of(Type::Dir), span)
    }
}

fn place_at(value: &mut Expr, span: Span) {
    value.span = span;
    if let ExprKind::Part(inner, _) | ExprKind::Field(inner, _) = &mut value.kind {
        place_at(inner, span);
    }
}
