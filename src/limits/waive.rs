//! Fits the limits to a level that was not drawn from them, so that it can be varied.

use std::cell::OnceCell;

use super::data::Sample;
use super::scope::Scope;
use super::{Limiter, pieces, validate};
use crate::diagnostic::{Diagnostic, Span};
use crate::error::{ErrorKind, Fault};
use crate::hir::Limits;
use crate::input::{Allowed, Area, Count, Format, Part};

impl Limiter<'_> {
    pub(crate) fn read_level(&self, text: &str) -> Result<Sample, Fault> {
        let first = self.read(text)?.into_iter().next();
        first.ok_or_else(|| (ErrorKind::Input, Diagnostic::new("the input has no case to play")))
    }

    /// The limits that the level keeps, and the first that it breaks; none if it keeps them all.
    pub(crate) fn kept_by(&self, level: &Sample) -> Result<Option<(Limits, Diagnostic)>, Fault> {
        let (mut limits, mut first) = (self.limits.clone(), None);
        while let Err(violation) = validate::check(&self.with(&limits), level) {
            let (kind, broken) = violation.failure;
            let span = broken.labels.first().map(|(span, _)| *span).unwrap_or_default();
            if !self.waive(&mut limits.format, span, level)? {
                return Err((kind, broken));
            }
            first.get_or_insert(broken);
        }
        for requirement in &self.limits.requirements {
            if let Err((_, broken)) =
                self.require_where(level, |it| it.span == requirement.span && !it.searches_a_game())
            {
                limits.requirements.retain(|it| it.span != requirement.span);
                first.get_or_insert(broken);
            }
        }
        Ok(first.map(|broken| (limits, broken)))
    }

    fn with<'l>(&'l self, limits: &'l Limits) -> Limiter<'l> {
        Limiter { limits, format: &limits.format, closing_line: OnceCell::new(), ..*self }
    }

    /// Drops the limit on one line, and tells whether there was one.
    fn waive(&self, format: &mut Format, line: Span, level: &Sample) -> Result<bool, Fault> {
        let mut found = false;
        let mut is_it = |span: Span| {
            found |= span == line;
            span == line
        };
        format.sides.iter_mut().for_each(|side| _ = side.take_if(|it| is_it(it.span)));
        for (id, node) in format.nodes.iter_mut().enumerate() {
            node.allowed.take_if(|it| is_it(it.span));
            node.even.take_if(|span| is_it(*span));
            node.distinct.retain(|it| !is_it(it.span));
            node.tallies.retain(|it| !is_it(it.values.span));
            let dropped: Vec<_> = node.areas.extract_if(.., |(_, allowed)| is_it(allowed.span)).collect();
            // A border that is not a rectangle stays as it is, with all that is joined to it.
            if dropped.iter().any(|(area, _)| matches!(area, Area::Border)) {
                let (cells, border) =
                    (level.values_of(self.format, id + 1), Scope::of(self, level).cells(&Area::Border, level)?);
                node.areas.extend(pieces::find(level.board, &cells, border).into_iter().map(|piece| {
                    let part = Part { ends: [0; 2].map(|_| Count::Fixed(cells[piece[0]])), weight: 1 };
                    (Area::Cells(piece), Allowed { span: self.limits.span, parts: vec![part] })
                }));
            }
        }
        Ok(found)
    }
}
