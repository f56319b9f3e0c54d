//! What there is to say about a word: its type, how it is written, and its documentation.

use std::ops::Range;

use super::{Analysis, Class, glossary};
use crate::check::notes::Sense;
use crate::check::prelude;
use crate::syntax::lexer::TokenKind;

/// A description of a word.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Hover {
    /// The word.
    pub range: Range<usize>,
    /// How it is declared or written, or its name and type.
    pub code: String,
    /// Plain sentences, with code in backquotes. It may hold the file's own comments.
    pub about: String,
    /// Statements, with what they print as comments.
    pub example: Option<String>,
}

impl Analysis {
    /// Describes the word that holds this offset or ends at it.
    pub fn hover(&self, at: usize) -> Option<Hover> {
        let index = self.index();
        let range = index.word_at(at)?;
        let Some(named) = index.name_at(range.start) else {
            let entry = glossary::find(&self.text[range.clone()], None)?;
            return Some(Hover { range, code: entry.usage.into(), about: entry.about.into(), example: None });
        };
        let mut sense = index.names[named].sense.clone();
        if sense.class == Class::Function && index.names[named].declarations == [named] {
            let calls = index.names.iter().filter(|call| call.declarations == [named]);
            sense.types = calls.flat_map(|call| call.sense.types.clone()).collect();
            sense.types.sort();
            sense.types.dedup();
        }
        let declarations: Vec<_> = self.definitions(range.start).into_iter().map(|range| range.start).collect();
        Some(Hover { range, ..self.describe(&sense, &declarations) })
    }

    /// `declarations` are offsets of the name.
    pub(super) fn describe(&self, sense: &Sense, declarations: &[usize]) -> Hover {
        let types = sense.types.join(", or ");
        let (mut code, mut about, mut example) = (Vec::new(), Vec::new(), Vec::new());
        if !sense.is_built_in {
            code.extend(declarations.iter().map(|&at| self.heading(at)));
            about.extend(declarations.iter().filter_map(|&at| self.comment(at)));
        } else if let Some(entry) = glossary::find(&sense.name, Some(sense.class)) {
            code.push(entry.usage.into());
            about.push(entry.about.into());
        } else if sense.class == Class::Function {
            for documentation in prelude::documentation(&sense.name) {
                code.push(documentation.heading.into());
                about.push(documentation.description.into());
                example.push(documentation.example);
            }
        }
        match sense.class {
            Class::Function if !types.is_empty() => about.push(format!("It gives {types}.")),
            Class::Variable | Class::Field | Class::BuiltIn if types.is_empty() => code = vec![sense.name.clone()],
            Class::Variable | Class::Field | Class::BuiltIn => {
                code = vec![format!("{}: {}", sense.name, types.replace('`', ""))]
            }
            _ => {}
        }
        let example = (!example.is_empty()).then(|| example.join("\n"));
        Hover { range: 0..0, code: code.join("\n"), about: about.join("\n\n"), example }
    }

    /// The declaration of a function, a kind or the like, up to its body.
    fn heading(&self, name: usize) -> String {
        let tokens = &self.index().tokens;
        let own = tokens.partition_point(|(range, _)| range.start < name);
        let text = |index: usize| tokens.get(index).map_or("", |(range, _)| &self.text[range.clone()]);
        let (mut last, mut depth) = (own, 0);
        while depth > 0 && !text(last + 1).is_empty() || last == own && text(own + 1) == "(" {
            last += 1;
            depth += i32::from(text(last) == "(") - i32::from(text(last) == ")");
        }
        let words = if own >= 2 && (text(own - 2), text(own - 1)) == ("cached", "fn") { 2 } else { 1 };
        let ends = tokens.get(own.saturating_sub(words)).zip(tokens.get(last));
        ends.map_or(String::new(), |(first, last)| self.text[first.0.start..last.0.end].replace('\r', ""))
    }

    /// The comment after a declaration on its line, or else the lines of comment just above it.
    fn comment(&self, name: usize) -> Option<String> {
        let tokens = &self.index().tokens;
        let breaks_before = |index: usize| {
            let gap = &self.text[index.checked_sub(1).map_or(0, |last| tokens[last].0.end)..tokens[index].0.start];
            gap.matches('\n').count() + usize::from(index == 0)
        };
        let is_comment = |index: &usize| tokens[*index].1 == TokenKind::Comment;
        let own = tokens.partition_point(|(range, _)| range.start < name).min(tokens.len().checked_sub(1)?);
        let beside = (own + 1..tokens.len()).take_while(|&index| breaks_before(index) == 0).find(is_comment);
        let first = (0..=own).rfind(|&index| breaks_before(index) > 0)?;
        let is_above = |index: &usize| is_comment(index) && breaks_before(*index) > 0 && breaks_before(index + 1) == 1;
        // A comment above a line is about the name that the line starts by declaring, not about a parameter.
        let above = (0..first).rev().take_while(is_above).last().filter(|_| own - first <= 2).unwrap_or(first)..first;
        let lines = beside.map_or(above, |index| index..index + 1);
        let lines: Vec<_> =
            lines.map(|index| self.text[tokens[index].0.clone()].trim_start_matches('#').trim()).collect();
        (!lines.is_empty()).then(|| lines.join(" "))
    }
}
