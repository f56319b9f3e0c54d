//! Checks kinds of movers: their fields and clauses, the actions in their rules, and the statements that use them.

use super::Checker;
use super::expr::{Usage, Want};
use super::globals::Meaning;
use super::scope::{Frame, declared_twice};
use super::types::{Site, list_of};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{
    self, Action, Body, Expr, ExprKind, Extreme, KindId, MoverField, Policy, Rule, SPEED, Target, Test, Type,
};
use crate::suggest;
use crate::syntax::ast::{self, Clause, ClauseKind, Name};

const CLAUSES: &[&str] =
    &["steer", "edge", "when", "meets", "enter", "arrive", "collide", "shape", "trail", "order", "look"];
const COMMON_FIELDS: &[&str] = &["pos", "row", "col", "dir", "id", "cells"];

/// The rule whose action is being checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ActionPlace {
    Edge,
    When,
    Meets,
    Search,
    Regions,
}

/// A field as the kind's declaration has it.
struct Declared<'a> {
    name: &'a str,
    /// None for a `speed` that is not listed.
    span: Option<Span>,
    default: Option<&'a ast::Expr>,
}

impl<'a> Checker<'a> {
    pub(super) fn kind_name(&self, kind: KindId) -> &'a str {
        &self.file.movers[kind.0].name.text
    }

    pub(super) fn find_kind(&mut self, name: &Name) -> Option<KindId> {
        if let Some(Meaning::Kind(kind)) = self.globals.get(name.text.as_str()).map(|global| global.meaning) {
            return Some(kind);
        }
        let mistake = Diagnostic::at(name.span, format!("there is no kind of mover named `{}`", name.text));
        let near = suggest::near(&name.text, self.file.movers.iter().map(|mover| mover.name.text.as_str()));
        self.report(mistake.help(near.unwrap_or(format!("declare it: `mover {} {{ }}`", name.text))));
        None
    }

    /// In the order of `hir::Kind::fields`.
    fn declared_fields(&self, kind: KindId) -> Vec<Declared<'a>> {
        let mut fields = vec![Declared { name: "speed", span: None, default: None }];
        for (name, default) in &self.file.movers[kind.0].fields {
            let field = Declared { name: &name.text, span: Some(name.span), default: default.as_ref() };
            match field.name {
                "speed" => fields[SPEED] = field,
                _ if COMMON_FIELDS.contains(&field.name) => {}
                _ => fields.push(field),
            }
        }
        fields
    }

    fn field_type(&mut self, kind: KindId, index: usize) -> Type {
        if index == SPEED { Type::Int } else { self.learnt.get(&Site::Field(kind, index)) }
    }

    fn has_clause(&self, kind: KindId, name: &str) -> bool {
        self.file.movers[kind.0].clauses.iter().any(|clause| clause.name.text == name)
    }

    fn field_names(&self, kind: KindId) -> Vec<&'a str> {
        let common = COMMON_FIELDS.iter().copied().filter(|&name| name != "id" || !self.has_clause(kind, "order"));
        self.declared_fields(kind).iter().map(|field| field.name).chain(common).collect()
    }

    pub(super) fn mover_field(&mut self, mover: Expr, kind: KindId, name: &str, span: Span) -> Option<Expr> {
        let (field, ty) = match name {
            "pos" => (MoverField::Pos, Type::Cell),
            "dir" => (MoverField::Dir, Type::Dir),
            "id" if !self.has_clause(kind, "order") => (MoverField::Id, Type::Int),
            "cells" => (MoverField::Cells, list_of(Type::Cell)),
            "row" | "col" => {
                let pos = self.mover_field(mover, kind, "pos", span)?;
                return Some(self.node(ExprKind::Part(pos.into(), usize::from(name == "col")), Type::Int, span));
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

    /// Reports each clause that is not among `known` or stands twice, and gives the rest.
    pub(super) fn known_clauses(&mut self, clauses: &'a [Clause], known: &[&str], owner: &str) -> Vec<&'a Clause> {
        let mut kept: Vec<&Clause> = Vec::new();
        for clause in clauses {
            let word = clause.name.text.as_str();
            let example = match word {
                "when" => Some("when TEST: ACTION"),
                "meets" => Some("meets KIND: ACTION"),
                "action" => Some("action NAME { ... }"),
                _ => None,
            };
            let earlier = kept.iter().find(|earlier| earlier.name.text == word && example.is_none());
            if !known.contains(&word) {
                self.report(suggest::one_of(
                    Diagnostic::at(clause.name.span, format!("{owner} has no `{word}` clause")),
                    word,
                    known,
                ));
            } else if let Some(earlier) = earlier {
                self.report(
                    Diagnostic::at(clause.name.span, format!("`{word}:` is given twice"))
                        .label(earlier.name.span, "first here"),
                );
            } else if let (Some(example), ClauseKind::Setting(_)) = (example, &clause.kind) {
                self.report(
                    Diagnostic::at(clause.span, format!("something is missing after `{word}`"))
                        .help(format!("write `{example}`")),
                );
            } else {
                kept.push(clause);
            }
        }
        kept
    }

    pub(super) fn kind(&mut self, id: KindId) -> hir::Kind {
        let mover = &self.file.movers[id.0];
        self.require_board(mover.name.span);
        let mut kind = hir::Kind {
            name: mover.name.text.clone(),
            this: self.variable("self", Type::Mover(id), false),
            fields: self.fields(id),
            steer: None,
            rules: Vec::new(),
            next: self.variable("next", Type::Cell, false),
            enter: None,
            arrive: None,
            collide: None,
            body: Body::Point,
            order: Vec::new(),
            look: None,
        };
        for clause in self.known_clauses(&mover.clauses, CLAUSES, "a mover") {
            self.in_frame(Frame::default(), |this| {
                if clause.name.text != "collide" || matches!(clause.kind, ClauseKind::Keep { .. }) {
                    this.imply_self(id, kind.this);
                }
                this.kind_clause(id, &mut kind, clause);
            });
        }
        kind
    }

    fn fields(&mut self, kind: KindId) -> Vec<hir::Field> {
        let listed = &self.file.movers[kind.0].fields;
        for (index, (name, _)) in listed.iter().enumerate() {
            if COMMON_FIELDS.contains(&name.text.as_str()) {
                let mistake = Diagnostic::at(name.span, format!("every mover already has `{}`", name.text));
                self.report(mistake.help("leave it out here, or choose another name"));
            } else if let Some((earlier, _)) = listed[..index].iter().find(|(earlier, _)| earlier.text == name.text) {
                self.report(declared_twice(name, earlier.span));
            }
        }
        let declared = self.declared_fields(kind).into_iter().enumerate();
        declared
            .map(|(index, field)| {
                if let Some(default) = field.default {
                    self.default_value(kind, index, default);
                }
                hir::Field { name: field.name.to_string(), ty: self.field_type(kind, index) }
            })
            .collect()
    }

    fn default_value(&mut self, kind: KindId, index: usize, default: &'a ast::Expr) -> Expr {
        let value = self.in_frame(Frame::default(), |this| this.value(default));
        self.field_value(kind, index, value)
    }

    fn field_value(&mut self, kind: KindId, index: usize, value: Expr) -> Expr {
        let what = format!("the field `{}`", self.declared_fields(kind)[index].name);
        let value = self.flat(value, &what);
        if index != SPEED {
            self.learnt.learn(&Site::Field(kind, index), &value.ty);
        }
        let ty = self.field_type(kind, index);
        self.fit(value, &ty, &what)
    }

    fn imply_self(&mut self, kind: KindId, this: hir::VarId) {
        self.imply_variable("self", this);
        for name in self.field_names(kind) {
            let mover = self.read(this, Span::default());
            if let Some(field) = self.mover_field(mover, kind, name, Span::default()) {
                self.imply(name, field);
            }
        }
    }

    fn kind_clause(&mut self, id: KindId, kind: &mut hir::Kind, clause: &'a Clause) {
        let (word, span) = (clause.name.text.as_str(), clause.span);
        if matches!(word, "edge" | "when" | "meets") {
            self.imply_variable("next", kind.next);
        }
        let value = match &clause.kind {
            ClauseKind::Setting(value) if word != "collide" => value,
            ClauseKind::When(test, action) => {
                let test = Test::When(self.test(test));
                return kind.rules.push(Rule { span, test, action: self.action(action, ActionPlace::When) });
            }
            ClauseKind::Meets(name, action) => {
                let Some(met) = self.find_kind(name) else { return };
                let other = self.variable("other", Type::Mover(met), false);
                self.imply_variable("other", other);
                let action = self.action(action, ActionPlace::Meets);
                return kind.rules.push(Rule { span, test: Test::Meets { kind: met, other }, action });
            }
            policy => return kind.collide = Some(hir::Collide { span, policy: self.policy(id, policy) }),
        };
        match word {
            "steer" => {
                let label = self.label();
                let aim = self.attempt(value, Some(label));
                if !matches!(aim.ty, Type::Dir | Type::Cell) {
                    self.reject(&aim, "`steer`", "a direction or a neighbouring cell");
                }
                kind.steer = Some((label, aim));
            }
            "edge" => {
                self.require_edges("`edge:`", clause.name.span);
                kind.rules.insert(0, Rule { span, test: Test::Edge, action: self.action(value, ActionPlace::Edge) });
            }
            "enter" => kind.enter = Some(self.body(value)),
            "arrive" => kind.arrive = Some(self.body(value)),
            "shape" | "trail" if !matches!(kind.body, Body::Point) => {
                self.report(Diagnostic::at(clause.name.span, "a mover has either a `shape` or a `trail`, not both"));
            }
            "shape" => {
                let offsets = self.value(value);
                kind.body = Body::Shape(self.source_of(offsets, &Type::Dir, "a `shape`"));
            }
            "trail" => kind.body = Body::Trail(self.typed(value, &Type::Int, "the length of a `trail`")),
            "order" => {
                kind.order = self.keys(if let ast::ExprKind::Tuple(keys) = &value.kind {
                    keys
                } else {
                    std::slice::from_ref(value)
                });
            }
            _ => kind.look = Some(self.look(value)),
        }
    }

    pub(super) fn look(&mut self, look: &'a ast::Expr) -> Expr {
        let look = self.value(look);
        match look.ty {
            Type::Char | Type::Text | Type::Int => look,
            _ => self.reject(&look, "a `look`", "a character, text or a number"),
        }
    }

    fn policy(&mut self, kind: KindId, policy: &'a ClauseKind) -> Policy {
        match policy {
            ClauseKind::Keep { greatest, keys, summing } => Policy::Keep {
                extreme: if *greatest { Extreme::Max } else { Extreme::Min },
                keys: self.keys(keys),
                summing: summing
                    .iter()
                    .enumerate()
                    .filter_map(|(index, name)| self.summed_field(kind, name, &summing[..index]))
                    .collect(),
            },
            ClauseKind::Setting(body) => {
                if matches!(body.kind, ast::ExprKind::Name(_) | ast::ExprKind::Remove(None)) {
                    let mistake = Diagnostic::at(body.span, "this is not a way to settle a collision");
                    self.report(
                        mistake
                            .help("write `keep max by KEY`, `keep min by KEY`, `remove all`, or a block over `group`"),
                    );
                    return Policy::RemoveAll;
                }
                let (group, here) = (
                    self.variable("group", list_of(Type::Mover(kind)), false),
                    self.variable("here", Type::Cell, false),
                );
                self.imply_variable("group", group);
                self.imply_variable("here", here);
                Policy::Block { group, here, body: self.body(body) }
            }
            _ => Policy::RemoveAll,
        }
    }

    fn summed_field(&mut self, kind: KindId, name: &Name, earlier: &[Name]) -> Option<usize> {
        let index = self.declared_fields(kind).iter().position(|field| field.name == name.text);
        let mistake = match index {
            _ if earlier.iter().any(|earlier| earlier.text == name.text) => {
                Diagnostic::at(name.span, format!("`{}` is summed twice", name.text))
            }
            Some(index) if matches!(self.field_type(kind, index), Type::Int | Type::Unknown) => return Some(index),
            None if !COMMON_FIELDS.contains(&name.text.as_str()) => self.no_such_field(kind, name),
            _ => Diagnostic::at(name.span, "only a mover's own fields that hold numbers can be summed"),
        };
        self.report(mistake);
        None
    }

    pub(super) fn action(&mut self, action: &'a ast::Expr, place: ActionPlace) -> Expr {
        let outer = self.frame.actions.replace(place);
        let action = match action.as_name().filter(|name| !self.is_users_name(name) && word_action(name).is_none()) {
            Some(name) => self.fail(suggest::one_of(
                Diagnostic::at(action.span, format!("`{name}` is not an action")),
                name,
                place.actions(),
            )),
            None => self.body(action),
        };
        self.frame.actions = outer;
        action
    }

    /// `stop`, `bounce` and the like, unless the name is a variable's here.
    pub(super) fn word_action(&mut self, word: &str, want: Want, span: Span) -> Option<Expr> {
        let is_action = self.frame.actions.is_some() && (want.usage == Usage::Statement || !self.is_users_name(word));
        word_action(word).filter(|_| is_action).map(|action| self.act(word, action, span))
    }

    pub(super) fn verb_action(&mut self, verb: &Name, value: &'a ast::Expr, span: Span) -> Expr {
        if verb.text != "turn" {
            let key = self.value(value);
            if !matches!(key.ty, Type::Char | Type::Int) {
                return self.reject(&key, "a key", "a character or a number");
            }
            return self.act(
                &verb.text,
                if verb.text == "take" { Action::Take(key.into()) } else { Action::Need(key.into()) },
                span,
            );
        }
        if let Some(name @ ("up" | "down")) = value.as_name().filter(|name| !self.is_users_name(name)) {
            let mistake =
                Diagnostic::at(span, format!("`turn {name}` is unclear: a turn is seen from the mover's own heading"));
            self.report(mistake.help(format!(
                "to face that way, write `{{ dir = {name}; stop }}`; the turns are `left`, `right` and `back`"
            )));
        }
        let turn = self.typed(value, &Type::Dir, "a turn");
        self.act("turn", Action::Turn(turn.into()), span)
    }

    fn act(&mut self, word: &str, action: Action, span: Span) -> Expr {
        match self.frame.actions {
            Some(place) if place.actions().contains(&word) => {}
            Some(place) => {
                let mistake = Diagnostic::at(span, format!("`{word}` is not an action of {}", place.name()));
                self.report(suggest::one_of(mistake, "", place.actions()));
            }
            None => self.report(
                Diagnostic::at(span, format!("`{word}` is an action, and this is not directly in a rule")).help(
                    match word {
                        "remove" => "say what to remove, such as `remove self`",
                        "turn" => "write `dir = turned(dir, right)`",
                        _ => "put it after `when TEST:`, or in the block there",
                    },
                ),
            ),
        }
        let ty = if matches!(action, Action::Take(_) | Action::Need(_)) { Type::Nothing } else { Type::Never };
        self.node(ExprKind::Act(action), ty, span)
    }

    pub(super) fn spawn(
        &mut self,
        name: &Name,
        fields: &'a [(Name, ast::Expr)],
        at: &'a ast::Expr,
        span: Span,
    ) -> Expr {
        let Some(kind) = self.find_kind(name) else { return self.unknown(span) };
        let given = fields.iter().map(|(name, value)| (name.clone(), self.value(value))).collect();
        let at = self.value(at);
        let at = self.cell_or_cells(at, "the place to spawn at");
        self.spawn_with(kind, given, at, span)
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
                    self.report(match COMMON_FIELDS.contains(&name.text.as_str()) {
                        true => Diagnostic::at(name.span, format!("`{}` cannot be given here", name.text))
                            .help("a mover's place follows `at`"),
                        false => self.no_such_field(kind, &name),
                    });
                    None
                }
            };
            if let Some(earlier) = earlier {
                self.report(
                    Diagnostic::at(name.span, format!("`{}` is given twice", name.text))
                        .label(earlier.span, "first here"),
                );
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

    pub(super) fn remove(&mut self, movers: Option<&'a ast::Expr>, span: Span) -> Expr {
        let Some(movers) = movers else { return self.act("remove", Action::Remove, span) };
        let movers = self.value(movers);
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
                self.report(if mover.ty.element().is_some() {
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

fn word_action(word: &str) -> Option<Action> {
    Some(match word {
        "stop" => Action::Stop,
        "bounce" => Action::Bounce,
        "wrap" => Action::Wrap,
        "push" => Action::Push,
        "swap" => Action::Swap,
        _ => return None,
    })
}

impl ActionPlace {
    fn actions(self) -> &'static [&'static str] {
        match self {
            ActionPlace::Edge => &["stop", "turn", "bounce", "wrap", "remove"],
            ActionPlace::When => &["stop", "turn", "bounce", "remove"],
            ActionPlace::Meets => &["stop", "turn", "bounce", "remove", "push", "swap"],
            ActionPlace::Search => &["stop", "take", "need"],
            ActionPlace::Regions => &["stop"],
        }
    }

    fn name(self) -> &'static str {
        match self {
            ActionPlace::Edge => "`edge:`",
            ActionPlace::When => "a mover's `when`",
            ActionPlace::Meets => "`meets`",
            ActionPlace::Search => "a search",
            ActionPlace::Regions => "`regions`",
        }
    }
}
