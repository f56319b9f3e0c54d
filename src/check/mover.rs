//! Checks the fields of movers, and the statements that spawn, move and remove them.

use super::Checker;
use super::globals::Meaning;
use super::scope::{Frame, given_twice};
use super::types::{Site, list_of};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Action, Effect, Expr, ExprKind, KindId, MoverField, SPEED, Target, Type};
use crate::suggest;
use crate::syntax::ast::{self, Name};

/// The last is only for a board with layers.
const COMMON_FIELDS: &[&str] = &["pos", "row", "col", "dir", "id", "cells", "layer"];

/// A field as the kind's declaration has it.
pub(super) struct Declared<'a> {
    pub name: &'a str,
    /// None for a `speed` that is not listed.
    span: Option<Span>,
    pub default: Option<&'a ast::Expr>,
}

impl<'a> Checker<'a> {
    pub(super) fn kind_name(&self, kind: KindId) -> &'a str {
        &self.file.movers[kind.0].name.text
    }

    pub(super) fn common_fields(&self) -> &'static [&'static str] {
        &COMMON_FIELDS[..COMMON_FIELDS.len() - usize::from(!self.shape().is_layered)]
    }

    /// `given` are the fields that the use names.
    pub(super) fn find_kind(&mut self, name: &Name, given: &[&Name]) -> Option<KindId> {
        self.note_kind(name);
        if let Some(Meaning::Kind(kind)) = self.globals.get(name.text.as_str()).map(|global| global.meaning) {
            return Some(kind);
        }
        let mistake = Diagnostic::at(name.span, format!("there is no kind of mover named `{}`", name.text));
        let near = suggest::near(&name.text, self.file.movers.iter().map(|mover| mover.name.text.as_str()));
        let own = given.iter().map(|field| field.text.as_str());
        let own: Vec<_> =
            own.filter(|it| !self.common_fields().contains(it) && !it.contains('.') && *it != "_").collect();
        let fields = if own.is_empty() { String::new() } else { format!("({})", own.join(", ")) };
        self.report(mistake.help(near.unwrap_or(format!("declare it: `mover {}{fields} {{ }}`", name.text))));
        None
    }

    /// In the order of `hir::Kind::fields`.
    pub(super) fn declared_fields(&self, kind: KindId) -> Vec<Declared<'a>> {
        let mut fields = vec![Declared { name: "speed", span: None, default: None }];
        for (name, default) in &self.file.movers[kind.0].fields {
            let field = Declared { name: &name.text, span: Some(name.span), default: default.as_ref() };
            match field.name {
                "speed" => fields[SPEED] = field,
                _ if self.common_fields().contains(&field.name) => {}
                _ => fields.push(field),
            }
        }
        fields
    }

    pub(super) fn field_type(&mut self, kind: KindId, index: usize) -> Type {
        if index == SPEED { Type::Int } else { self.learnt.get(&Site::Field(kind, index)) }
    }

    fn has_clause(&self, kind: KindId, name: &str) -> bool {
        self.file.movers[kind.0].clauses.iter().any(|clause| clause.name.text == name)
    }

    pub(super) fn field_names(&self, kind: KindId) -> Vec<&'a str> {
        let common =
            self.common_fields().iter().copied().filter(|&name| name != "id" || !self.has_clause(kind, "order"));
        self.declared_fields(kind).iter().map(|field| field.name).chain(common).collect()
    }

    pub(super) fn mover_field(&mut self, mover: Expr, kind: KindId, name: &str, span: Span) -> Option<Expr> {
        let (field, ty) = match name {
            "pos" => (MoverField::Pos, Type::Cell),
            "dir" => (MoverField::Dir, Type::Dir),
            "id" if !self.has_clause(kind, "order") => (MoverField::Id, Type::Int),
            "cells" => (MoverField::Cells, list_of(Type::Cell)),
            "row" | "col" | "layer" if self.common_fields().contains(&name) => {
                let pos = self.mover_field(mover, kind, "pos", span)?;
                let part = ["row", "col", "layer"].iter().position(|&part| part == name)?;
                return Some(self.node(ExprKind::Part(pos.into(), part), Type::Int, span));
            }
            _ => {
                let index = self.declared_fields(kind).iter().position(|field| field.name == name)?;
                (MoverField::Own(index), self.field_type(kind, index))
            }
        };
        Some(self.node(ExprKind::Field(mover.into(), field), ty, span))
    }

    pub(super) fn no_such_field(&self, kind: KindId, name: &Name) -> Diagnostic {
        let mistake = Diagnostic::at(name.span, format!("`{}` has no field `{}`", self.kind_name(kind), name.text));
        match name.text.as_str() {
            "id" => mistake.help("a kind with `order:` has no `id`; give it a field of its own to tell movers apart"),
            other => suggest::one_of(mistake, other, &self.field_names(kind)),
        }
    }

    pub(super) fn default_value(&mut self, kind: KindId, index: usize, default: &'a ast::Expr) -> Expr {
        let value = self.in_frame(Frame::default(), |this| this.value(default));
        self.field_value(kind, index, value)
    }

    fn field_value(&mut self, kind: KindId, index: usize, value: Expr) -> Expr {
        let what = format!("the field `{}`", self.declared_fields(kind)[index].name);
        let value = self.storable(value);
        if index != SPEED {
            self.learnt.learn(&Site::Field(kind, index), &value.ty);
        }
        let ty = self.field_type(kind, index);
        self.fit(value, &ty, &what)
    }

    pub(super) fn spawn(
        &mut self,
        name: &Name,
        fields: &'a [(Name, ast::Expr)],
        at: &'a ast::Expr,
        span: Span,
    ) -> Expr {
        let names: Vec<_> = fields.iter().map(|(name, _)| name).collect();
        let Some(kind) = self.find_kind(name, &names) else { return self.unknown(span) };
        let mut given: Vec<_> = fields.iter().map(|(name, value)| (name.clone(), self.value(value))).collect();
        let mut first = Vec::new();
        // A `Spawn` has its fields in the kind's order, but their effects must happen in the order written.
        let is_change = |effect: Effect| effect.is_change() && !matches!(effect, Effect::Draws | Effect::Exits);
        if given.len() > 1 && given.iter().any(|(_, value)| value.any(&|inner| inner.does(is_change))) {
            given = given.into_iter().map(|(name, value)| (name, self.hold(value, &mut first))).collect();
        }
        let at = self.value(at);
        let at = self.cell_or_cells(at, "the place to spawn at");
        let spawn = self.spawn_with(kind, given, at, span);
        self.after(first, spawn)
    }

    pub(super) fn spawn_with(&mut self, kind: KindId, given: Vec<(Name, Expr)>, at: Expr, span: Span) -> Expr {
        let declared = self.declared_fields(kind);
        let mut values: Vec<Option<Expr>> = vec![None; declared.len()];
        let mut dir = None;
        let mistakes = self.mistakes.len();
        for (name, value) in given {
            let earlier = match declared.iter().position(|field| field.name == name.text) {
                Some(index) => values[index].replace(self.field_value(kind, index, value)),
                None if name.text == "dir" => dir.replace(self.fit(value, &Type::Dir, "`dir`")),
                None => {
                    self.report(self.cannot_give(kind, &name));
                    None
                }
            };
            if let Some(earlier) = earlier {
                self.report(given_twice(name.span, &name.text, earlier.span));
            }
        }
        let is_misspelt = self.mistakes.len() > mistakes;
        let fields = declared.iter().zip(values).enumerate().map(|(index, (field, value))| {
            match (value, field.default, field.span) {
                (Some(value), ..) => value,
                (_, Some(default), _) => self.default_value(kind, index, default),
                (_, _, Some(listed)) if !is_misspelt => self.fail(
                    Diagnostic::at(span, format!("this `{}` is given no `{}`", self.kind_name(kind), field.name))
                        .label(listed, "it has no default")
                        .help(format!("give it here, or declare a default such as `{} = 0`", field.name)),
                ),
                _ => self.int(1, span),
            }
        });
        let fields = fields.collect();
        let ty = match at.ty {
            Type::Unknown => Type::Unknown,
            Type::Cell if !self.in_together => Type::Mover(kind),
            _ => Type::Nothing,
        };
        self.node(ExprKind::Spawn { kind, fields, dir: dir.map(Box::new), at: at.into() }, ty, span)
    }

    fn cannot_give(&self, kind: KindId, name: &Name) -> Diagnostic {
        let help = match name.text.as_str() {
            "id" => "`id` counts the spawns; for a number of your own, give the kind a field",
            "cells" => "a body comes from the kind's `shape:` or `trail:`",
            other if self.common_fields().contains(&other) => "a mover's place follows `at`",
            _ => return self.no_such_field(kind, name),
        };
        Diagnostic::at(name.span, format!("`{}` cannot be given here", name.text)).help(help)
    }

    pub(super) fn remove(&mut self, movers: Option<&'a ast::Expr>, span: Span) -> Expr {
        let Some(movers) = movers else { return self.act("remove", Action::Remove, span) };
        let movers = self.value(movers);
        let movers = if movers.ty.is_set() { self.as_source(movers).0 } else { movers };
        if matches!(&movers.ty, Type::Tuple(parts) if matches!(parts[..], [(_, Type::Table(..) | Type::List(_)), _])) {
            let help = "write `remove s[key]` for a set or a table, and `remove xs[i]` for the element at an index";
            return self.fail(Diagnostic::at(movers.span, "`remove` is not a function").help(help));
        }
        if !matches!(movers.ty.element().as_ref().unwrap_or(&movers.ty), Type::Mover(_) | Type::Unknown) {
            self.reject(&movers, "what is removed", "a mover or a list of movers");
        }
        self.node(ExprKind::Remove(movers.into()), Type::Nothing, span)
    }

    pub(super) fn motion(
        &mut self,
        target: &'a ast::Expr,
        toward: Option<&'a ast::Expr>,
        slide: bool,
        span: Span,
    ) -> Expr {
        let target = self.as_kind(target).map(Target::All).unwrap_or_else(|| {
            let mover = self.value(target);
            if !matches!(mover.ty, Type::Mover(_) | Type::Unknown) {
                let mistake = self.mismatch(&mover, "what moves", "a mover or the name of a kind");
                self.report(if matches!(mover.ty.element(), Some(Type::Mover(_))) {
                    mistake.help("write `for m in ... { move m }`")
                } else {
                    mistake
                });
            }
            Target::One(mover.into())
        });
        let toward = toward.map(|toward| self.typed(toward, &Type::Dir, "what follows `toward`").into());
        self.node(ExprKind::Move { target, toward, slide }, Type::Bool, span)
    }
}
