//! Checks the declaration of a kind of mover: its list of fields and its clauses.

use super::Checker;
use super::action::ActionPlace;
use super::scope::{Frame, declared_twice, given_twice};
use super::types::list_of;
use crate::colour;
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{self, Body, Expr, ExprKind, Extreme, KindId, Policy, Rule, Test, Type};
use crate::input::quoted;
use crate::suggest;
use crate::syntax::ast::{self, Clause, ClauseKind, Name};

const CLAUSES: &[&str] =
    &["steer", "edge", "when", "meets", "enter", "arrive", "collide", "shape", "trail", "order", "look"];

impl<'a> Checker<'a> {
    /// Reports each clause that is not among `known` or stands twice, and gives the rest.
    pub(super) fn known_clauses(&mut self, clauses: &'a [Clause], known: &[&str], owner: &str) -> Vec<&'a Clause> {
        self.note_clauses(clauses, known);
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
                let mistake = Diagnostic::at(clause.name.span, format!("{owner} has no `{word}` clause"));
                self.report(if known.contains(&"from") && super::search::DISTANCE_CLAUSES.contains(&word) {
                    mistake.help("`distance` has one")
                } else if known == CLAUSES && matches!(word, "speed" | "dir") {
                    mistake.help(format!("give it to `spawn`, as in `spawn KIND({word}: ...) at c`"))
                } else {
                    suggest::one_of(mistake, word, known)
                });
            } else if let Some(earlier) = earlier {
                self.report(given_twice(clause.name.span, &format!("{word}:"), earlier.name.span));
            } else if let (Some(example), ClauseKind::Setting(_)) = (example, &clause.kind) {
                let mistake = Diagnostic::at(clause.span, format!("something is missing after `{word}`"));
                self.report(mistake.help(format!("write `{example}`")));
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
            this: self.variable("self", mover.name.span, Type::Mover(id), false),
            fields: self.fields(id),
            steer: None,
            rules: Vec::new(),
            next: self.variable("next", mover.name.span, Type::Cell, false),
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
            if self.common_fields().contains(&name.text.as_str()) {
                let mistake = Diagnostic::at(name.span, format!("every mover already has `{}`", name.text));
                self.report(mistake.help(match name.text.as_str() {
                    "dir" => "leave it out here, and give it to `spawn`, as in `spawn KIND(dir: right) at c`",
                    _ => "leave it out here, or choose another name",
                }));
            } else if let Some((earlier, _)) = listed[..index].iter().find(|(earlier, _)| earlier.text == name.text) {
                self.report(declared_twice(name, earlier.span));
            }
        }
        let mut fields = Vec::new();
        for (index, field) in self.declared_fields(kind).into_iter().enumerate() {
            if let Some(default) = field.default {
                self.default_value(kind, index, default);
            }
            let has_default = field.default.is_some();
            fields.push(hir::Field { name: field.name.to_string(), ty: self.field_type(kind, index), has_default });
        }
        fields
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
                let Some(met) = self.find_kind(name, &[]) else { return };
                let other = self.variable("other", name.span, Type::Mover(met), false);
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
            "order" if let ast::ExprKind::Tuple(keys) = &value.kind => kind.order = self.flat_keys(keys),
            "order" => kind.order = self.flat_keys(std::slice::from_ref(value)),
            _ => kind.look = Some(self.look(value)),
        }
    }

    pub(super) fn look(&mut self, look: &'a ast::Expr) -> Expr {
        let look = self.value(look);
        let is_label = |ty: &Type| matches!(ty, Type::Char | Type::Text | Type::Int);
        let is_coloured = matches!(&look.ty, Type::Tuple(parts) if matches!(&parts[..], [(_, label), (_, Type::Text)] if is_label(label)));
        if !is_label(&look.ty) && !is_coloured {
            return self.reject(
                &look,
                "a `look`",
                "a character, text or a number, alone or with a colour as in `('@', \"red\")`",
            );
        }
        // Any other colour is known only when it is drawn.
        look.walk(&mut |part| {
            if let ExprKind::Tuple(parts) = &part.kind
                && let [_, Expr { kind: ExprKind::Text(name), span, .. }] = &parts[..]
                && part.ty == look.ty
                && colour::parse(name).is_err()
            {
                self.report(
                    Diagnostic::at(*span, format!("there is no colour {}", quoted(name))).help(colour::advice()),
                );
            }
        });
        look
    }

    fn policy(&mut self, kind: KindId, policy: &'a ClauseKind) -> Policy {
        match policy {
            ClauseKind::Keep { greatest, keys, summing } => Policy::Keep {
                extreme: if *greatest { Extreme::Max } else { Extreme::Min },
                keys: self.flat_keys(keys),
                summing: (0..summing.len())
                    .filter_map(|at| self.summed_field(kind, &summing[at], &summing[..at]))
                    .collect(),
            },
            ClauseKind::Setting(word) if word.as_name() == Some("stay") => Policy::Stay,
            ClauseKind::Setting(body) => {
                if matches!(body.kind, ast::ExprKind::Name(_) | ast::ExprKind::Remove(None)) {
                    let help =
                        "write `keep max by KEY`, `keep min by KEY`, `remove all`, `stay`, or a block over `group`";
                    self.report(Diagnostic::at(body.span, "this is not a way to settle a collision").help(help));
                    return Policy::RemoveAll;
                }
                let group = self.variable("group", body.span, list_of(Type::Mover(kind)), false);
                let here = self.variable("here", body.span, Type::Cell, false);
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
            None if !self.common_fields().contains(&name.text.as_str()) => self.no_such_field(kind, name),
            _ => Diagnostic::at(name.span, "only a mover's own fields that hold numbers can be summed"),
        };
        self.report(mistake);
        None
    }
}
