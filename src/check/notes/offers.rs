//! Lists the names that could stand in the hole, when a walk comes to it.

use super::{Class, Sense};
use crate::check::expr::{Usage, Want};
use crate::check::globals::Meaning;
use crate::check::scope::built_in_values;
use crate::check::{Checker, builtins, prelude};
use crate::diagnostic::Span;
use crate::hir::Type;
use crate::syntax::ast::{self, Clause, ClauseKind, Form};

pub(crate) struct Offers {
    pub slot: Slot,
    /// The nearest first. A name may come again with a meaning that the first hides.
    pub names: Vec<Sense>,
}

/// What the hole is for, which decides the keywords that fit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Slot {
    TopLevel,
    Statement,
    Value,
    Form,
    Limit,
    Policy,
    Name,
}

impl<'a> Checker<'a> {
    fn offer(&mut self, span: Span, slot: Slot, names: impl FnOnce(&mut Self) -> Vec<Sense>) {
        if self.notebook().is_some_and(|notes| notes.hole == Some(span)) {
            let names = names(self);
            self.notes.iter_mut().for_each(|notes| notes.offers = Some(Offers { slot, names: names.clone() }));
        }
    }

    pub(super) fn offer_names(&mut self, span: Span, names: impl FnOnce(&mut Self) -> Vec<Sense>) {
        self.offer(span, Slot::Name, names);
    }

    fn built_in<'w>(&self, class: Class, words: impl IntoIterator<Item = &'w str>) -> Vec<Sense> {
        words.into_iter().map(|word| self.sense(word, class, [], &Type::Unknown)).collect()
    }

    fn actions(&self) -> Vec<Sense> {
        self.built_in(Class::Action, self.frame.actions.iter().flat_map(|place| place.actions()).copied())
    }

    /// The names at top level whose meaning passes the test, in the order of the file.
    fn top_level_names(&mut self, fits: impl Fn(&Self, &str, Meaning) -> bool) -> Vec<Sense> {
        let fitting = self.globals.iter().filter(|(name, global)| fits(self, name, global.meaning));
        let mut names: Vec<_> = fitting.map(|(name, global)| (global.span.start, *name)).collect();
        names.sort_unstable();
        names.into_iter().filter_map(|(_, name)| self.sense_in_scope(name)).collect()
    }

    pub(super) fn offer_values(&mut self, span: Span, want: Want) {
        let slot = match want.usage {
            Usage::Value | Usage::Shown => Slot::Value,
            _ if self.depth == 0 && self.calls.is_empty() && self.frame.locals.is_empty() => Slot::TopLevel,
            _ => Slot::Statement,
        };
        self.offer(span, slot, |this| if slot == Slot::Value { this.names_in_scope() } else { this.starts_of_rule() });
    }

    /// What follows the colon of a rule.
    pub(in crate::check) fn offer_actions(&mut self, action: &ast::Expr) {
        self.offer(action.span, Slot::Statement, Self::starts_of_rule);
    }

    fn starts_of_rule(&mut self) -> Vec<Sense> {
        [self.actions(), self.names_in_scope()].concat()
    }

    fn names_in_scope(&mut self) -> Vec<Sense> {
        let locals: Vec<_> = self.frame.locals.iter().rev().map(|local| local.name).collect();
        let mut names: Vec<_> = locals.into_iter().filter_map(|name| self.sense_in_scope(name)).collect();
        names.extend(self.top_level_names(|_, _, meaning| !matches!(meaning, Meaning::Unset | Meaning::Unread)));
        names.extend(self.file.functions.iter().filter_map(|function| self.own_function(&function.name.text, None)));
        let of_layers = ["above", "below", "layers"].into_iter().filter(|name| self.is_layer_value(name));
        let of_search = self.frame.is_in("a search") && !self.provides("here");
        let values = built_in_values().chain(["extent"]).chain(of_layers).chain(of_search.then_some("outside"));
        [
            names,
            self.built_in(Class::BuiltIn, values),
            self.built_in(Class::Function, builtins::names().chain(prelude::names())),
        ]
        .concat()
    }

    pub(super) fn offer_kinds(&mut self, span: Span) {
        self.offer_names(span, |this| this.top_level_names(|_, _, meaning| matches!(meaning, Meaning::Kind(_))));
    }

    pub(super) fn offer_forms(&mut self, span: Span) {
        let is_table =
            |this: &Self, name: &str, _: Meaning| matches!(this.type_of_variable(name), Some(Type::Table(..)));
        self.offer(span, Slot::Form, |this| this.top_level_names(is_table));
    }

    /// What a limit can be about.
    pub(super) fn offer_targets(&mut self, span: Span, cases: Option<Sense>) {
        self.offer(span, Slot::Limit, |this| {
            let names = this.file.input.iter().flat_map(|(items, _)| items).filter_map(|item| {
                let form =
                    if let Some(Form::Repeat(_, each)) = &item.form { Some(&**each) } else { item.form.as_ref() };
                if let Some(Form::Movers(kind, _)) = form { Some(kind) } else { item.name.as_ref() }
            });
            names.filter_map(|name| this.sense_in_scope(&name.text)).chain(cases).collect()
        });
    }

    /// Leaves out the clauses that stand only once, and already do.
    pub(super) fn offer_clauses(&mut self, clause: &Clause, all: &[Clause], known: &[&str]) {
        let can_repeat = |own: &Clause| {
            use ClauseKind::{Action, ActionEach, Meets, When};
            matches!(own.kind, When(..) | Meets(..) | Action(..) | ActionEach(..))
        };
        let is_free = |word: &&str| all.iter().all(|own| own.name.text != *word || can_repeat(own));
        self.offer_names(clause.name.span, |this| this.built_in(Class::Clause, known.iter().copied().filter(is_free)));
        if let (ClauseKind::Setting(policy), "collide") = (&clause.kind, clause.name.text.as_str()) {
            self.offer(policy.span, Slot::Policy, |_| Vec::new());
        }
    }
}
