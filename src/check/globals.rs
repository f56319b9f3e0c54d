//! Top-level names. Constants stand in any order, so each is checked, and joins the prologue, when it is first needed.

use super::expr::Want;
use super::scope::{Frame, Local, declared_twice, is_built_in_value};
use super::types::list_of;
use super::{Checker, prelude};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Expr, ExprKind, KindId, Source, Type, VarId};
use crate::suggest;
use crate::syntax::ast::{self, ExprKind as Ast, Form, Name, Pattern};
use rustc_hash::FxHashSet;

pub(super) struct Global<'a> {
    pub span: Span,
    pub meaning: Meaning<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Meaning<'a> {
    Kind(KindId),
    Game(usize),
    Variable(VarId),
    /// A constant, or a grid filled from one, that nothing has needed yet; with its statement.
    Unchecked(&'a ast::Expr),
    /// An input item further on.
    Unread,
    /// A variable whose statement has not been reached.
    Unset,
}

impl Global<'_> {
    pub fn is_variable(&self) -> bool {
        matches!(self.meaning, Meaning::Variable(_) | Meaning::Unchecked(_))
    }
}

pub(super) fn parse_overrides(constants: &[(String, String)]) -> Result<Vec<(String, ast::Expr)>, Vec<Diagnostic>> {
    let parse = |(name, value): &(String, String)| match crate::syntax::parse_value(value) {
        Ok(parsed) => Ok((name.clone(), parsed)),
        Err(_) => Err(vec![
            Diagnostic::new(format!("`--set {name}={value}` does not give a value"))
                .help("write it as in a rule file, such as `5`, `'x'`, `\"text\"` or `[1, 2]`"),
        ]),
    };
    constants.iter().map(parse).collect()
}

/// The name and value of a statement that is a declaration if that value is constant.
fn candidate(statement: &ast::Expr) -> Option<(&Name, &ast::Expr)> {
    match &statement.kind {
        Ast::Let { pattern: Pattern::Name(name), mutable: false, value } | Ast::Grid(name, value) => {
            Some((name, value))
        }
        _ => None,
    }
}

fn is_scalar(form: &Form) -> bool {
    match form {
        Form::Record(items) => items.iter().all(|item| item.form.as_ref().is_none_or(is_scalar)),
        Form::Repeat(..) | Form::Grid(_) | Form::Movers(..) => false,
        Form::Named(_) | Form::Table(_) | Form::Skip(_) => true,
    }
}

impl<'a> Checker<'a> {
    pub(super) fn declare_globals(&mut self) {
        let file = self.file;
        for (index, mover) in file.movers.iter().enumerate() {
            self.declare(&mover.name, Meaning::Kind(KindId(index)));
        }
        for (index, game) in file.games.iter().enumerate() {
            self.declare(&game.name, Meaning::Game(index));
        }
        let mut constants = FxHashSet::default();
        for item in file.input.iter().flat_map(|(items, _)| items) {
            let Some(name) = &item.name else { continue };
            self.declare(name, Meaning::Unread);
            if item.form.as_ref().is_none_or(is_scalar) {
                constants.insert(name.text.as_str());
            }
        }
        for statement in &file.statements {
            match &statement.kind {
                Ast::Let { pattern, .. } => {
                    pattern.names().into_iter().for_each(|name| self.declare(name, Meaning::Unset))
                }
                Ast::Grid(name, _) => self.declare(name, Meaning::Unset),
                _ => {}
            }
        }
        self.find_constants(constants);
        self.check_override_names();
        self.check_function_names();
    }

    fn declare(&mut self, name: &'a Name, meaning: Meaning<'a>) {
        match self.globals.get(name.text.as_str()) {
            _ if name.text == "_" => {}
            Some(earlier) => self.report(declared_twice(name, earlier.span)),
            None => self.define(name, meaning),
        }
    }

    pub(super) fn define(&mut self, name: &'a Name, meaning: Meaning<'a>) {
        self.globals.insert(&name.text, Global { span: name.span, meaning });
    }

    fn find_constants(&mut self, mut constants: FxHashSet<&'a str>) {
        let mut waiting: Vec<_> = self.file.statements.iter().filter_map(|own| Some((own, candidate(own)?))).collect();
        waiting.retain(|(_, (name, _))| {
            self.globals.get(name.text.as_str()).is_some_and(|global| global.span == name.span)
        });
        // A longer chain of constants that each use a later one would be too deep to check anyway.
        for _ in 0..super::MAX_DEPTH / 10 {
            let before = waiting.len();
            waiting.retain(|&(statement, (name, value))| {
                let is_constant = self.is_constant(value, &constants, &mut Vec::new());
                if is_constant {
                    self.define(name, Meaning::Unchecked(statement));
                    constants.extend(matches!(statement.kind, Ast::Let { .. }).then_some(name.text.as_str()));
                }
                !is_constant
            });
            if waiting.len() == before {
                break;
            }
        }
    }

    fn is_constant(&self, expr: &'a ast::Expr, constants: &FxHashSet<&str>, bound: &mut Vec<&'a str>) -> bool {
        let parts: Vec<&ast::Expr> = match &expr.kind {
            Ast::Int(_) | Ast::Bool(_) | Ast::Char(_) | Ast::Text(_) | Ast::Picture(_) => return true,
            Ast::Name(name) => {
                let name = name.as_str();
                let is_built_in =
                    !self.globals.contains_key(name) && (is_built_in_value(name) || self.is_layer_value(name));
                return is_built_in || bound.contains(&name) || constants.contains(name);
            }
            Ast::Format(all) | Ast::Tuple(all) | Ast::List(all) | Ast::Set(all) | Ast::Block(all) => {
                all.iter().collect()
            }
            Ast::Call(name, arguments) if !self.is_users_function(&name.text) && prelude::is_pure(&name.text) => {
                arguments.iter().collect()
            }
            Ast::Table(entries) => entries.iter().flat_map(|(key, value)| [key, value]).collect(),
            Ast::Member(one, _) | Ast::Not(one) | Ast::Negate(one) => vec![one],
            Ast::Index(a, b) | Ast::Binary(_, a, b) | Ast::Fallback(a, b) => vec![a, b],
            Ast::If(test, then, Some(otherwise)) if test.pattern.is_none() => vec![&test.value, then, otherwise],
            Ast::Query(_, each, value) => {
                let outer = bound.len();
                let is_constant =
                    each.levels().all(|level| {
                        let has_constant_source = self.is_constant(&level.source, constants, bound);
                        bound.extend(level.pattern.names().iter().map(|name| name.text.as_str()));
                        has_constant_source
                            && level
                                .filter
                                .iter()
                                .chain(&level.so_long)
                                .all(|test| self.is_constant(test, constants, bound))
                    }) && each.keys.iter().chain(value.as_deref()).all(|own| self.is_constant(own, constants, bound));
                bound.truncate(outer);
                return is_constant;
            }
            _ => return false,
        };
        parts.into_iter().all(|part| self.is_constant(part, constants, bound))
    }

    fn check_override_names(&mut self) {
        let is_constant =
            |global: &Global| matches!(global.meaning, Meaning::Unchecked(ast::Expr { kind: Ast::Let { .. }, .. }));
        let mut constants: Vec<&str> =
            self.globals.iter().filter(|(_, own)| is_constant(own)).map(|(name, _)| *name).collect();
        constants.sort_unstable();
        for (name, _) in self.overrides.iter().filter(|(name, _)| !constants.contains(&name.as_str())) {
            self.report(match self.globals.get(name.as_str()) {
                Some(global) => {
                    Diagnostic::at(global.span, format!("`--set` cannot change `{name}`, which is not a constant"))
                        .help("a constant is a top-level `let` built from literals, input numbers and other constants")
                }
                None => {
                    let mistake = Diagnostic::new(format!("the file has no constant `{name}` to set"));
                    suggest::one_of(mistake, name, &constants)
                }
            });
        }
    }

    pub(super) fn top_level(&mut self) -> Vec<Expr> {
        let mut body = Vec::new();
        for statement in &self.file.statements {
            let declared =
                candidate(statement).and_then(|(name, _)| Some((name, self.globals.get(name.text.as_str())?.meaning)));
            match declared {
                Some((name, Meaning::Unchecked(_))) => drop(self.global(&name.text, name.span)),
                Some((_, Meaning::Variable(_))) => {}
                _ => {
                    self.statement(statement, Want::STATEMENT, &mut body);
                    let is_grid = |local: &Local| matches!(local.value.ty, Type::Grid(_));
                    if self.shape().is_endless() && self.frame.locals.iter().any(is_grid) {
                        // The `extent` in a function takes this grid in from now on.
                        self.functions = Default::default();
                    }
                    self.publish_locals();
                }
            }
        }
        body
    }

    fn publish_locals(&mut self) {
        for local in std::mem::take(&mut self.frame.locals) {
            if let (Some(global), ExprKind::Var(variable)) = (self.globals.get_mut(local.name), local.value.kind) {
                global.meaning = Meaning::Variable(variable);
            }
        }
    }

    pub(super) fn global(&mut self, name: &str, span: Span) -> Expr {
        let Global { span: declared, meaning } = self.globals[name];
        let mistake = match meaning {
            Meaning::Variable(variable) => return self.read(variable, span),
            Meaning::Kind(kind) => {
                return self.node(ExprKind::Source(Source::Kind(kind), Vec::new()), list_of(Type::Mover(kind)), span);
            }
            Meaning::Unchecked(statement) => {
                self.in_frame(Frame::default(), |this| this.constant(statement));
                return self.global(name, span);
            }
            Meaning::Game(_) => Diagnostic::at(span, format!("`{name}` is a game, not a value"))
                .help(format!("search it with `fewest({name})` or `best({name}, TURNS)`")),
            Meaning::Unread => Diagnostic::at(span, format!("`{name}` is needed before it is read"))
                .label(declared, "it is read here")
                .help("an input item may use only constants and what is already read"),
            Meaning::Unset => Diagnostic::at(span, format!("`{name}` is used before it has a value"))
                .label(declared, "it gets one here")
                .help("declare it earlier; the input, the board and constants can use only constants"),
        };
        self.fail(mistake)
    }

    fn constant(&mut self, statement: &'a ast::Expr) {
        let (name, value) = candidate(statement).expect("only candidates are left unchecked");
        let calls = std::mem::take(&mut self.calls);
        let mut checked = Vec::new();
        let set = self.overrides.iter().rfind(|(own, _)| *own == name.text);
        match set.filter(|_| matches!(statement.kind, Ast::Let { .. })) {
            None => self.statement(statement, Want::STATEMENT, &mut checked),
            Some((_, replacement)) => {
                let ty = self.value(value).ty;
                self.define(name, Meaning::Unset);
                self.frame.borrowed_span = Some(statement.span);
                let replacement = self.value(replacement);
                let replacement = self.fit(replacement, &ty, &format!("the value of `--set {}`", name.text));
                checked.push(self.let_name(name, replacement, false, statement.span));
            }
        }
        self.publish_locals();
        self.prologue.extend(checked);
        self.calls = calls;
    }

    /// The expression behind a constant or an input scalar; any other is given back as it is.
    pub(super) fn resolve<'e>(&'e self, value: &'e Expr) -> &'e Expr {
        match value.kind {
            ExprKind::Var(variable) if !self.variables[variable.0].mutable => {
                self.declared_value(variable).map_or(value, |(_, bound)| self.resolve(bound))
            }
            _ => value,
        }
    }

    /// The index in the prologue of the variable's `Let`, and its value.
    pub(super) fn declared_value(&self, variable: VarId) -> Option<(usize, &Expr)> {
        self.prologue.iter().enumerate().find_map(|(index, statement)| match &statement.kind {
            ExprKind::Let(own, value) if *own == variable => Some((index, &**value)),
            _ => None,
        })
    }
}
