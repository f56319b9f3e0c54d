//! Notes the names that stand outside expressions: in declarations, clauses, the input and the limits.

use super::{Class, Sense};
use crate::check::Checker;
use crate::check::input::FORMS;
use crate::check::scope::Frame;
use crate::hir::{KindId, Type};
use crate::syntax::ast::{self, Clause, ClauseKind, ExprKind as Ast, Form, Item, LimitKind, Name};

/// The named parts of each record in the input.
pub(super) fn records(file: &ast::File) -> Vec<Vec<Name>> {
    let mut records = Vec::new();
    let mut forms: Vec<_> = file.input.iter().flat_map(|(items, _)| items).flat_map(|item| &item.form).collect();
    while let Some(form) = forms.pop() {
        match form {
            Form::Repeat(_, inner) | Form::Grid(inner) => forms.push(inner),
            Form::Record(parts) | Form::Movers(_, parts) => {
                forms.extend(parts.iter().flat_map(|part| &part.form));
                if let Form::Record(_) = form {
                    records.push(parts.iter().filter_map(part_name).cloned().collect());
                }
            }
            Form::Named(_) | Form::Table(_) | Form::Skip(_) => {}
        }
    }
    records
}

/// In `(int word)`, those are forms.
fn part_name(part: &Item) -> Option<&Name> {
    part.name.as_ref().filter(|name| part.form.is_some() || !FORMS.contains(&name.text.as_str()))
}

impl<'a> Checker<'a> {
    pub(in crate::check) fn note_clauses(&mut self, clauses: &'a [Clause], known: &[&str]) {
        if self.notebook().is_none() {
            return;
        }
        for clause in clauses {
            self.offer_clauses(clause, clauses, known);
            if known.contains(&clause.name.text.as_str()) {
                self.note(clause.name.span, self.sense(&clause.name.text, Class::Clause, [], &Type::Unknown));
            }
            match &clause.kind {
                ClauseKind::Action(name, _) => self.note_own(name, Class::Action, &Type::Unknown),
                ClauseKind::Carry(carried) if let Some(notes) = self.notebook() => {
                    notes.carries.insert(clause.span, carried.iter().map(|(name, _)| name.clone()).collect());
                }
                _ => {}
            }
        }
    }

    fn note_own(&mut self, name: &Name, class: Class, ty: &Type) {
        self.note(name.span, self.sense(&name.text, class, [name.span], ty));
    }

    /// Comes last in a walk, when the types are known.
    pub(in crate::check) fn note_declarations(&mut self) {
        if self.notes.is_none() {
            return;
        }
        let file = self.file;
        for (name, span) in self.globals.iter().map(|(name, global)| (*name, global.span)).collect::<Vec<_>>() {
            self.sense_in_scope(name).into_iter().for_each(|sense| self.note(span, sense));
        }
        file.functions.iter().for_each(|function| self.note_own(&function.name, Class::Function, &Type::Unknown));
        for (kind, mover) in file.movers.iter().enumerate() {
            let summed = mover.clauses.iter().flat_map(|clause| match &clause.kind {
                ClauseKind::Keep { summing, .. } => &summing[..],
                _ => &[],
            });
            let fields = mover.fields.iter().map(|(name, _)| name).chain(summed);
            fields.for_each(|field| self.note_member(&Type::Mover(KindId(kind)), field));
        }
        self.number_of_cases().into_iter().for_each(|name| self.note_own(name, Class::Variable, &Type::Int));
        for item in file.input.iter().flat_map(|(items, _)| items) {
            let ty = item.name.as_ref().and_then(|name| self.type_of_variable(&name.text));
            item.form.iter().for_each(|form| self.note_form(form, &ty.clone().unwrap_or(Type::Unknown), &[]));
        }
        for limit in file.limits.iter().flat_map(|(limits, _)| limits) {
            self.in_frame(Frame { limit: Some(limit.span), ..Frame::default() }, |this| this.note_limit(&limit.kind));
        }
    }

    /// The `T` of `cases T`.
    fn number_of_cases(&self) -> Option<&'a Name> {
        let (name, _) = self.file.cases.as_ref()?;
        (name.text != "many" && self.file.closing_test.is_none()).then_some(name)
    }

    /// `siblings` are the earlier parts of the nearest record.
    fn note_form(&mut self, form: &'a Form, ty: &Type, siblings: &'a [Item]) {
        match form {
            Form::Named(name) => {
                self.offer_forms(name.span);
                let sense = match FORMS.contains(&name.text.as_str()) {
                    true => Some(self.sense(&name.text, Class::Keyword, [], &Type::Unknown)),
                    false => self.sense_in_scope(&name.text),
                };
                sense.into_iter().for_each(|sense| self.note(name.span, sense));
            }
            Form::Repeat(listing, element) => {
                listing.count.iter().for_each(|count| self.note_count(count, siblings));
                self.note_form(element, ty, siblings);
            }
            Form::Grid(cell) => self.note_form(cell, ty, siblings),
            Form::Record(parts) | Form::Movers(_, parts) => {
                for (index, part) in parts.iter().enumerate() {
                    let own = part_name(part).and_then(|name| part_type(ty, &name.text)).unwrap_or(ty);
                    match (form, &part.name) {
                        (Form::Movers(kind, _), Some(name)) => self.note_label(kind, name),
                        (_, Some(name)) if part_name(part).is_some() => self.note_own(name, Class::Field, own),
                        (_, Some(name)) => {
                            self.note(name.span, self.sense(&name.text, Class::Keyword, [], &Type::Unknown))
                        }
                        (_, None) => {}
                    }
                    part.form.iter().for_each(|form| self.note_form(form, own, &parts[..index]));
                }
            }
            Form::Table(_) | Form::Skip(_) => {}
        }
    }

    /// A count that was not checked as a value names earlier parts of its record, or the length of a list.
    fn note_count(&mut self, count: &'a ast::Expr, siblings: &[Item]) {
        let is_visited = self.notes.as_ref().is_some_and(|notes| notes.visited.contains(&count.span));
        let sibling = siblings.iter().flat_map(|part| &part.name).find(|name| count.as_name() == Some(&name.text));
        match (&count.kind, sibling) {
            _ if is_visited => {}
            (Ast::Binary(_, a, b), _) => [a, b].into_iter().for_each(|operand| self.note_count(operand, siblings)),
            (_, Some(name)) => self.note(count.span, self.sense(&name.text, Class::Field, [name.span], &Type::Int)),
            _ => self.note_if_skipped(count),
        }
    }

    fn note_limit(&mut self, limit: &'a LimitKind) {
        let (targets, choices) = match limit {
            LimitKind::Bounds { targets, choices, .. } => (&targets[..], choices),
            LimitKind::Tally(tally) => (std::slice::from_ref(&tally.target), &tally.choices),
            LimitKind::Require(_) | LimitKind::RequireStable(_) => return,
        };
        for target in targets {
            match self.number_of_cases().filter(|name| target.as_name() == Some(&name.text)) {
                Some(name) => self.note(target.span, self.sense_of_cases(name)),
                None => self.note_if_skipped(target),
            }
            self.offer_targets(target.span, self.number_of_cases().map(|name| self.sense_of_cases(name)));
        }
        let ends = choices.iter().flat_map(|choice| choice.last.iter().chain([&choice.first]));
        ends.for_each(|end| self.note_if_skipped(end));
    }

    fn sense_of_cases(&self, name: &Name) -> Sense {
        self.sense(&name.text, Class::Variable, [name.span], &Type::Int)
    }
}

/// The type of a part of a record, or of the records in a list.
fn part_type<'t>(whole: &'t Type, name: &str) -> Option<&'t Type> {
    match whole {
        Type::List(element) | Type::Grid(element) => part_type(element, name),
        Type::Tuple(parts) => parts.iter().find(|(own, _)| own.as_deref() == Some(name)).map(|(_, ty)| ty),
        _ => None,
    }
}
