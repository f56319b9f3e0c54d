//! Every token of the file and what each name means, for highlighting and for going from name to name.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::draft::Draft;
use super::mend::{HOLE, mend};
use super::{Analysis, Class, glossary};
use crate::check::notes::{self, Sense};
use crate::diagnostic::Span;
use crate::rules::on_large_stack;
use crate::syntax::lexer::{TokenKind, tokens};

pub(super) struct Index {
    pub tokens: Vec<(Range<usize>, TokenKind)>,
    /// In order; a label comes before the value that shares its place.
    pub names: Vec<Named>,
}

pub(super) struct Named {
    pub range: Range<usize>,
    pub is_label: bool,
    pub sense: Sense,
    /// Indexes of its declarations, in order.
    pub declarations: Vec<usize>,
}

impl Index {
    fn of(text: &str) -> Self {
        let mut draft = Draft::of(text);
        if draft.is_too_large() {
            return Index { tokens: Vec::new(), names: Vec::new() };
        }
        let as_typed = tokens(&draft.text).into_iter().map(|token| (draft.range(token.span), token.kind)).collect();
        let file = mend(&mut draft, None).file;
        let words: Vec<_> = tokens(&draft.text).into_iter().filter(|token| token.kind == TokenKind::Word).collect();
        let word_of = |span: Span| words.get(words.partition_point(|it| it.span.start < span.start)).map(|it| it.span);
        let named = notes::take(&draft.text, &file, None).into_senses().filter_map(|(mention, sense)| {
            let word =
                word_of(mention.span).filter(|word| word.text(&draft.text) == sense.name && sense.name != HOLE)?;
            let range = Some(draft.range(word)).filter(|range| !range.is_empty())?;
            Some(Named { range, is_label: mention.is_label, sense, declarations: Vec::new() })
        });
        let mut names: Vec<_> = named.collect();
        names.sort_by_key(|named| (named.range.start, !named.is_label));
        let by_start: FxHashMap<_, _> = names.iter().enumerate().map(|(index, own)| (own.range.start, index)).collect();
        for named in &mut names {
            let starts = named.sense.declared.iter().map(|&span| draft.range(span).start);
            named.declarations = starts.filter_map(|start| by_start.get(&start).copied()).collect();
            named.declarations.sort_unstable();
        }
        Index { tokens: as_typed, names }
    }

    /// The word that holds the offset or ends at it.
    pub fn word_at(&self, at: usize) -> Option<Range<usize>> {
        let near = self.tokens[self.tokens.partition_point(|(range, _)| range.end < at)..].iter().take(2);
        near.filter(|(range, kind)| *kind == TokenKind::Word && range.start <= at).map(|(it, _)| it.clone()).next()
    }

    /// Of a label and a value in one place, the value.
    pub fn name_at(&self, at: usize) -> Option<usize> {
        let last = self.names.partition_point(|named| named.range.start <= at).checked_sub(1)?;
        (at <= self.names[last].range.end).then_some(last)
    }

    /// The names that must be spelt as this one is. A function that takes movers of two kinds ties their fields.
    pub fn family(&self, first: usize) -> Vec<&Named> {
        let name = &self.names[first].sense.name;
        let mut links: FxHashMap<usize, Vec<usize>> = FxHashMap::default();
        for (index, named) in self.names.iter().enumerate().filter(|(_, named)| named.sense.name == *name) {
            links.entry(index).or_default().extend(&named.declarations);
            named.declarations.iter().for_each(|&declaration| links.entry(declaration).or_default().push(index));
        }
        let (mut family, mut waiting) = (Vec::new(), vec![first]);
        while let Some(index) = waiting.pop() {
            if let Some(linked) = links.remove(&index) {
                family.push(index);
                waiting.extend(linked);
            }
        }
        family.sort_unstable();
        family.into_iter().map(|index| &self.names[index]).collect()
    }
}

impl Analysis {
    pub(super) fn index(&self) -> &Index {
        self.index.get_or_init(|| on_large_stack(|| Index::of(&self.text)))
    }

    /// Where the name at this offset is declared. A field that a function takes from several kinds has several places.
    pub fn definitions(&self, at: usize) -> Vec<Range<usize>> {
        let index = self.index();
        let declarations = index.name_at(at).into_iter().flat_map(|named| &index.names[named].declarations);
        declarations.map(|&declaration| index.names[declaration].range.clone()).collect()
    }

    /// Every place of the name at this offset, its declarations included.
    pub fn references(&self, at: usize) -> Vec<Range<usize>> {
        let index = self.index();
        let Some(first) = index.name_at(at) else { return Vec::new() };
        let own = &index.names[first].sense;
        let is_same = |other: &&Named| {
            other.sense.is_built_in && (&other.sense.name, other.sense.class) == (&own.name, own.class)
        };
        let family =
            if own.declared.is_empty() { index.names.iter().filter(is_same).collect() } else { index.family(first) };
        let mut ranges: Vec<_> = family.into_iter().map(|named| named.range.clone()).collect();
        ranges.dedup();
        ranges
    }

    /// All but the signs, in order. A picture goes over several lines.
    pub fn tokens(&self) -> Vec<(Range<usize>, Class)> {
        let index = self.index();
        let class = |range: &Range<usize>, kind| match kind {
            TokenKind::Comment => Some(Class::Comment),
            TokenKind::Number => Some(Class::Number),
            TokenKind::Text => Some(Class::Text),
            TokenKind::Sign => None,
            TokenKind::Word => Some(match index.name_at(range.start) {
                Some(named) => index.names[named].sense.class,
                None => glossary::find(&self.text[range.clone()], None).map_or(Class::Variable, |entry| entry.class()),
            }),
        };
        index.tokens.iter().filter_map(|(range, kind)| Some((range.clone(), class(range, *kind)?))).collect()
    }
}
