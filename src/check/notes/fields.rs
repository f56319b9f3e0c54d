//! Notes which field a name after a dot is.
//!
//! The type of a record or a search holds the names of its parts, but not their places. So a part is traced to each
//! declaration that has all of those names.

use super::{Class, Mention, Sense};
use crate::check::Checker;
use crate::check::search_results;
use crate::diagnostic::Span;
use crate::hir::{KindId, Type};
use crate::syntax::ast::Name;

impl<'a> Checker<'a> {
    pub(in crate::check) fn note_member(&mut self, whole: &Type, name: &Name) {
        if self.notebook().is_none() {
            return;
        }
        let mut fields = self.fields_of(whole);
        self.offer_names(name.span, |_| fields.clone());
        fields.retain(|field| field.name == name.text);
        fields.into_iter().for_each(|field| self.note(name.span, field));
    }

    /// A field that is given a value in a `spawn` or in the input.
    pub(super) fn note_label(&mut self, kind: &Name, label: &Name) {
        let kind = self.file.movers.iter().position(|mover| mover.name.text == kind.text);
        let mut fields = kind.map(|kind| self.fields_of(&Type::Mover(KindId(kind)))).unwrap_or_default();
        let can_be_given = |field: &&Sense| !field.is_built_in || ["speed", "dir"].contains(&&*field.name);
        self.offer_names(label.span, |_| fields.iter().filter(can_be_given).cloned().collect());
        let (name, part) = label.text.split_once('.').unwrap_or((&label.text, ""));
        if !part.is_empty() {
            let span = Span { start: label.span.end - part.len(), ..label.span };
            self.note_member(&Type::Dir, &Name { text: part.into(), span });
        }
        fields.retain(|field| field.name == name);
        if let Some((notes, field)) = self.notebook().zip(fields.pop()) {
            notes.add(Mention { span: label.span, is_label: true }, field);
        }
    }

    pub(super) fn fields_of(&mut self, whole: &Type) -> Vec<Sense> {
        match whole {
            Type::Mover(kind) => self.field_names(*kind).into_iter().map(|name| self.field(*kind, name)).collect(),
            Type::Cell | Type::Dir => {
                let parts = ["row", "col", "layer"].into_iter().take(self.shape().axes().len());
                parts.map(|name| self.sense(name, Class::Field, [], &Type::Int)).collect()
            }
            Type::Tuple(parts) => {
                let names: Vec<_> = parts.iter().filter_map(|(name, _)| name.as_deref()).collect();
                let records = || self.notes.iter().flat_map(|notes| &notes.records);
                let part = |(index, (name, ty)): (usize, &(Option<String>, Type))| match name {
                    Some(name) => self.part(name, &names, records(), ty),
                    None => self.sense(&index.to_string(), Class::Field, [], ty),
                };
                parts.iter().enumerate().map(part).collect()
            }
            Type::Distances { walker, .. } => {
                let carried: Vec<_> = walker.luggage.iter().map(|(name, _)| name.as_str()).collect();
                let carries = || self.notes.iter().flat_map(|notes| notes.carries.values());
                let member = |name: &str| {
                    let (_, ty) = search_results::member(whole, name)?;
                    let is_carried = !["goal", "cost"].contains(&name);
                    Some(self.part(name, &carried, carries().filter(|_| is_carried), &ty))
                };
                ["goal", "cost"].iter().chain(&carried).copied().filter_map(member).collect()
            }
            // A limit names a field of all the elements at once.
            Type::List(element) | Type::Grid(element) if self.frame.limit.is_some() => self.fields_of(element),
            Type::Unknown => self.all_fields(),
            _ => Vec::new(),
        }
    }

    fn field(&mut self, kind: KindId, name: &str) -> Sense {
        let mover = self.unknown(Span::default());
        let ty = self.mover_field(mover, kind, name, Span::default()).map_or(Type::Unknown, |field| field.ty);
        let listed = self.file.movers[kind.0].fields.iter().find(|(own, _)| own.text == name);
        let field = self.sense(name, Class::Field, listed.map(|(own, _)| own.span), &ty);
        Sense { is_built_in: name == "speed" || self.common_fields().contains(&name), ..field }
    }

    /// `siblings` are the names of all the parts of its value.
    fn part<'g>(&self, name: &str, siblings: &[&str], groups: impl Iterator<Item = &'g Vec<Name>>, ty: &Type) -> Sense {
        let place = |group: &[Name], name: &str| group.iter().find(|own| own.text == name).map(|own| own.span);
        let shared = |group: &[Name]| siblings.iter().filter(|sibling| place(group, sibling).is_some()).count();
        let holders: Vec<_> =
            groups.filter_map(|group| Some((place(group, name)?, shared(group), group.len()))).collect();
        let is_exact = |&(_, shared, size): &(_, usize, usize)| shared == size && size == siblings.len();
        let has_exact = holders.iter().any(is_exact);
        let declared = holders.iter().filter(|holder| !has_exact || is_exact(holder)).map(|&(span, ..)| span);
        self.sense(name, Class::Field, declared, ty)
    }

    /// For a value of no known type, such as a parameter of a function that nothing calls yet.
    fn all_fields(&mut self) -> Vec<Sense> {
        let kinds = (0..self.file.movers.len()).map(|kind| Type::Mover(KindId(kind)));
        let mut fields: Vec<_> = kinds.chain([Type::Cell]).flat_map(|ty| self.fields_of(&ty)).collect();
        let parts = self.notes.iter().flat_map(|notes| notes.records.iter().chain(notes.carries.values())).flatten();
        fields.extend(parts.map(|name| self.sense(&name.text, Class::Field, [name.span], &Type::Unknown)));
        fields.into_iter().map(|field| Sense { is_guess: true, ..field }).collect()
    }
}
