//! What the checker tells an editor: the meaning of each name in the file, and what could stand at one place.
//!
//! Notes are taken on walks of their own, whose mistakes nobody reads. These also go into what a plain walk passes
//! over, such as the arguments of a call that is wrong.

mod declarations;
mod fields;
mod offers;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use super::expr::Want;
use super::globals::Meaning;
use super::scope::{Local, is_built_in_value};
use super::types::Learnt;
use crate::diagnostic::Span;
use crate::hir::{Expr, ExprKind, Type};
use crate::syntax::ast::{self, ExprKind as Ast, Name};
pub(crate) use offers::{Offers, Slot};

/// What a word or another token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Class {
    /// From `#` to the end of the line.
    Comment,
    /// A number that is written out.
    Number,
    /// A text, a character or a picture.
    Text,
    /// A word such as `let` or `where`.
    Keyword,
    /// The first word of a clause, such as `edge`.
    Clause,
    /// An action of a mover, a search or a game.
    Action,
    /// A kind of mover, or a game.
    Kind,
    /// A function: the file's own, the prelude's or a built-in one.
    Function,
    /// A field of a mover, or a part of another value.
    Field,
    /// A variable, a parameter or an item of the input.
    Variable,
    /// A value that the language provides, such as `sides` or `next`.
    BuiltIn,
}

/// What a name stands for. In a function that is called with several types, that may be several things.
#[derive(Clone, Debug)]
pub(crate) struct Sense {
    pub name: String,
    pub class: Class,
    pub declared: Vec<Span>,
    pub is_built_in: bool,
    /// In words. For a call, those of its result.
    pub types: Vec<String>,
    /// Whether it goes by the name alone, since the type before the dot is not known.
    is_guess: bool,
}

/// Where a name stands, or the parentheses around it. `spawn ball(size)` has both a label and a value in one place.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Mention {
    pub span: Span,
    pub is_label: bool,
}

#[derive(Default)]
pub(crate) struct Notes {
    /// Each with the number of the walk that found it.
    senses: FxHashMap<Mention, (usize, Sense)>,
    /// The place to make offers for.
    hole: Option<Span>,
    pub offers: Option<Offers>,
    walk: usize,
    visited: FxHashSet<Span>,
    /// The named parts of each record of the input, and of each `carry`.
    records: Vec<Vec<Name>>,
    carries: FxHashMap<Span, Vec<Name>>,
}

/// Needs as much stack as `check`.
pub(crate) fn take(source: &str, file: &ast::File, hole: Option<Span>) -> Notes {
    let (mut learnt, mut notes) = (Learnt::default(), Notes { hole, ..Notes::default() });
    notes.records = declarations::records(file);
    loop {
        let mut checker = Checker { source, file, learnt, notes: Some(notes), ..Checker::default() };
        checker.program();
        (learnt, notes) = (checker.learnt, checker.notes.unwrap_or_default());
        if !learnt.is_worth_another_walk(checker.mistakes.is_empty()) {
            return notes;
        }
        notes.walk += 1;
        notes.visited.clear();
    }
}

impl Notes {
    pub fn into_senses(self) -> impl Iterator<Item = (Mention, Sense)> {
        self.senses.into_iter().map(|(mention, (_, sense))| (mention, sense))
    }

    /// What is known beats a guess, and a later walk an earlier one. Equals are joined.
    fn add(&mut self, mention: Mention, sense: Sense) {
        let rank = (!sense.is_guess, self.walk);
        match self.senses.get_mut(&mention) {
            Some((walk, known)) if (!known.is_guess, *walk) > rank => {}
            Some((walk, known)) if (!known.is_guess, *walk) == rank => {
                known.is_built_in |= sense.is_built_in;
                join(&mut known.declared, sense.declared);
                join(&mut known.types, sense.types);
            }
            _ => _ = self.senses.insert(mention, (self.walk, sense)),
        }
    }
}

fn join<T: PartialEq>(known: &mut Vec<T>, mut more: Vec<T>) {
    more.retain(|one| !known.contains(one));
    known.append(&mut more);
}

impl<'a> Checker<'a> {
    /// None unless notes are wanted and the code being checked is the user's.
    fn notebook(&mut self) -> Option<&mut Notes> {
        self.notes.as_mut().filter(|_| self.frame.borrowed_span.is_none())
    }

    fn note(&mut self, span: Span, sense: Sense) {
        self.notebook().into_iter().for_each(|notes| notes.add(Mention { span, is_label: false }, sense.clone()));
    }

    /// What is declared nowhere is built in.
    fn sense(&self, name: &str, class: Class, declared: impl IntoIterator<Item = Span>, ty: &Type) -> Sense {
        let declared: Vec<_> = declared.into_iter().collect();
        let types = (!matches!(ty, Type::Unknown | Type::Never)).then(|| self.describe(ty)).into_iter().collect();
        Sense { name: name.into(), class, is_built_in: declared.is_empty(), declared, types, is_guess: false }
    }

    pub(super) fn note_binding(&mut self, name: &Name, ty: &Type) {
        if self.notebook().is_some() {
            self.note(name.span, self.sense(&name.text, Class::Variable, [name.span], ty));
        }
    }

    /// The name after `spawn` or `meets`, or of movers in the input.
    pub(super) fn note_kind(&mut self, name: &Name) {
        self.offer_kinds(name.span);
        if let Some(mover) = self.file.movers.iter().find(|mover| mover.name.text == name.text) {
            self.note(name.span, self.sense(&name.text, Class::Kind, [mover.name.span], &Type::Unknown));
        }
    }

    pub(super) fn note_expr(&mut self, expr: &'a ast::Expr, checked: &Expr, want: Want) {
        let Some(notes) = self.notebook() else { return };
        notes.visited.insert(expr.span);
        match &expr.kind {
            Ast::Name(name) => {
                self.offer_values(expr.span, want);
                self.sense_of_name(name, checked).into_iter().for_each(|sense| self.note(expr.span, sense));
            }
            Ast::Call(name, arguments) => {
                self.offer_values(name.span, want);
                let sense = self.sense_of_call(&name.text, arguments.len(), &checked.ty);
                sense.into_iter().for_each(|sense| self.note(name.span, sense));
                arguments.iter().for_each(|argument| self.note_if_skipped(argument));
            }
            Ast::Query(name, ..) => self.note(name.span, self.sense(&name.text, Class::Function, [], &checked.ty)),
            Ast::Index(base, _) | Ast::Binary(_, base, _) | Ast::Move { target: base, .. } => {
                self.note_if_skipped(base)
            }
            Ast::Assign { places, .. } => places.iter().for_each(|place| self.note_if_skipped(place)),
            Ast::Spawn { kind, fields, at } => {
                fields.iter().for_each(|(label, _)| self.note_label(kind, label));
                fields.iter().map(|(_, value)| value).chain([&**at]).for_each(|value| self.note_if_skipped(value));
            }
            _ => {}
        }
    }

    pub(super) fn note_if_skipped(&mut self, expr: &'a ast::Expr) {
        if self.notebook().is_some_and(|notes| !notes.visited.contains(&expr.span)) {
            let mistakes = self.mistakes.len();
            self.expr(expr, Want { usage: super::expr::Usage::Value, miss: None });
            self.mistakes.truncate(mistakes);
        }
    }

    fn sense_of_name(&mut self, name: &str, checked: &Expr) -> Option<Sense> {
        match checked.kind {
            ExprKind::Act(_) => return Some(self.sense(name, Class::Action, [], &Type::Unknown)),
            ExprKind::Show(_) => return None,
            _ => {}
        }
        self.sense_in_scope(name).or_else(|| {
            let is_built_in = is_built_in_value(name) || checked.ty != Type::Unknown;
            is_built_in.then(|| self.sense(name, Class::BuiltIn, [], &checked.ty)).or(self.own_function(name, None))
        })
    }

    /// A local, a name that a clause provides, or a name at top level.
    fn sense_in_scope(&mut self, name: &str) -> Option<Sense> {
        if let Some(Local { declared, value, .. }) = self.local(name).cloned() {
            let ty = if let ExprKind::Var(own) = value.kind { &self.variables[own.0].ty } else { &value.ty };
            return match (declared.filter(|&span| span != Span::default()), &value.kind) {
                (Some(span), _) => Some(self.sense(name, Class::Variable, [span], ty)),
                (None, ExprKind::Var(_)) => Some(self.sense(name, Class::BuiltIn, [], ty)),
                (None, _) => self.fields_of(&self.type_of_variable("self")?).into_iter().find(|own| own.name == name),
            };
        }
        let global = self.globals.get(name)?;
        Some(match global.meaning {
            Meaning::Kind(_) | Meaning::Game(_) => self.sense(name, Class::Kind, [global.span], &Type::Unknown),
            Meaning::Variable(own) => self.sense(name, Class::Variable, [global.span], &self.variables[own.0].ty),
            _ => self.sense(name, Class::Variable, [global.span], &Type::Unknown),
        })
    }

    fn sense_of_call(&mut self, name: &str, arguments: usize, result: &Type) -> Option<Sense> {
        match self.type_of_variable(name) {
            Some(Type::Function(_)) => self.sense_in_scope(name),
            _ if !self.is_function(name) => self.sense_in_scope(name),
            _ => {
                let own = self.own_function(name, Some(arguments)).or_else(|| self.own_function(name, None));
                Some(self.sense(name, Class::Function, own.into_iter().flat_map(|own| own.declared), result))
            }
        }
    }

    /// Without a number of arguments, all the functions of this name.
    fn own_function(&self, name: &str, arguments: Option<usize>) -> Option<Sense> {
        let fits =
            |own: &&ast::Function| own.name.text == name && arguments.is_none_or(|it| it == own.parameters.len());
        let declared = self.file.functions.iter().filter(fits).map(|function| function.name.span);
        Some(self.sense(name, Class::Function, declared, &Type::Unknown)).filter(|sense| !sense.is_built_in)
    }
}
