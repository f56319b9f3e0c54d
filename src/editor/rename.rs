//! Renames a name in all its places, or says why that would change what the file means.

use std::ops::Range;

use super::glossary::{self, Section};
use super::mend::HOLE;
use super::names::Named;
use super::{Analysis, Class, Edit, Problem};
use crate::check::prelude;
use crate::syntax::{self, lexer::TokenKind};

impl Analysis {
    /// The name at this offset if it can be renamed, or else the reason.
    pub fn renamable(&self, at: usize) -> Result<Range<usize>, String> {
        self.family_to_rename(at).map(|(first, _)| first.range.clone())
    }

    /// The edits, in order, that give the name at this offset a new spelling; or the reason to refuse.
    ///
    /// The result is checked: each of its names must stand for what it did.
    pub fn rename(&self, at: usize, new: &str) -> Result<Vec<Edit>, String> {
        let (first, family) = self.family_to_rename(at)?;
        let old = &first.sense.name;
        if new == old {
            return Ok(Vec::new());
        }
        check_spelling(new, first.sense.class)?;
        let index = self.index();
        let edit = |places: &[&Named]| {
            let range = places[0].range.clone();
            // In `spawn ball(size)`, the field and the value may now part ways.
            let sharers = &index.names[index.names.partition_point(|other| other.range.start < range.start)..];
            let text = match (places, sharers.get(1).is_some_and(|second| second.range == range)) {
                ([only], true) if only.is_label => format!("{new}: {old}"),
                ([_], true) => format!("{old}: {new}"),
                _ => new.to_owned(),
            };
            Edit { range, text }
        };
        let edits: Vec<_> = family.chunk_by(|a, b| a.range == b.range).map(edit).collect();
        match self.difference(&self.edited(&edits)) {
            Some(difference) => Err(format!("`{old}` cannot be renamed to `{new}`: {difference}")),
            None => Ok(edits),
        }
    }

    fn family_to_rename(&self, at: usize) -> Result<(&Named, Vec<&Named>), String> {
        let index = self.index();
        let first = index.name_at(at).ok_or("there is no name of this file's own here")?;
        let (first, family) = (&index.names[first], index.family(first));
        let name = first.sense.name.as_str();
        if first.sense.is_built_in {
            return Err(format!("`{name}` is built in"));
        } else if first.sense.class == Class::Action {
            return Err(format!("`{name}` is how solutions spell this action"));
        } else if let Some(both) = family.iter().find(|named| named.sense.is_built_in) {
            return Err(format!(
                "on line {}, `{name}` can also be the built-in one",
                self.line_number(both.range.start)
            ));
        }
        let is_unclear = |(range, kind): &&(Range<usize>, TokenKind)| {
            *kind == TokenKind::Word && self.text[range.clone()] == *name && index.name_at(range.start).is_none()
        };
        // In a file that is right, a word of the language that is not a name there is that word.
        let may_be_keyword = glossary::find(name, None).is_some() && errors(self).next().is_none();
        match index.tokens.iter().find(is_unclear).filter(|_| !may_be_keyword) {
            Some((range, _)) => Err(format!(
                "it is not clear what `{name}` means on line {}; mend that first",
                self.line_number(range.start)
            )),
            None => Ok((first, family)),
        }
    }

    /// How a renamed file differs from this one in more than spelling.
    fn difference(&self, after: &Analysis) -> Option<String> {
        let (mut old_errors, mut new_errors) = (errors(self), errors(after));
        let is_new = |new: &&Problem| {
            old_errors.next().is_none_or(|old| self.line_number(old.range.start) != after.line_number(new.range.start))
        };
        if let Some(error) = new_errors.find(is_new) {
            return Some(format!("on line {}, {}", after.line_number(error.range.start), error.message));
        }
        let (old, new) = (&self.index().names, &after.index().names);
        fn meaning(named: &Named) -> (Class, bool, &[usize]) {
            (named.sense.class, named.sense.is_built_in, &named.declarations)
        }
        let changed = (0..old.len().max(new.len())).find(|&at| old.get(at).map(meaning) != new.get(at).map(meaning))?;
        let (analysis, named) = new.get(changed).map_or_else(|| (self, &old[changed]), |named| (after, named));
        Some(format!(
            "`{}` on line {} would mean something else",
            named.sense.name,
            analysis.line_number(named.range.start)
        ))
    }
}

fn errors(analysis: &Analysis) -> impl Iterator<Item = &Problem> {
    analysis.problems().iter().filter(|problem| !problem.is_warning)
}

fn check_spelling(new: &str, class: Class) -> Result<(), String> {
    let is_taken = |entry: &glossary::Entry| match entry.section {
        Section::Clause | Section::Form => false,
        Section::Field => class == Class::Field,
        _ => true,
    };
    if glossary::entries().any(|entry| entry.word == new && is_taken(entry)) || prelude::names().any(|own| own == new) {
        Err(format!("`{new}` is built in; choose another name"))
    } else if new == HOLE || !syntax::is_name(new) {
        Err(format!("`{new}` cannot be a name; use letters, digits and `_`, and start with a letter"))
    } else {
        Ok(())
    }
}
