//! Fits the limits to a level that was not drawn from them, so that it can be varied.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use super::data::{Data, Sample};
use super::scope::Scope;
use super::{Limiter, pieces, validate};
use crate::diagnostic::{Diagnostic, Span};
use crate::error::{ErrorKind, Fault};
use crate::frame::{Frame, MoverView, Position};
use crate::hir::Limits;
use crate::input::{Allowed, Area, Count, Format, Part, Tally};

impl Limiter<'_> {
    pub(crate) fn read_level(&self, text: &str) -> Result<Sample, Fault> {
        let first = self.read(text)?.into_iter().next();
        first.ok_or_else(|| (ErrorKind::Input, Diagnostic::new("the input has no case to play")))
    }

    /// The limits that the level keeps, and the first that it breaks.
    pub(crate) fn kept_by(&self, level: &Sample) -> Result<(Limits, Option<Diagnostic>), Fault> {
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
        Ok((limits, first))
    }

    /// Adds limits that keep the level in one piece while it is rearranged: a border that is all one value stays, and so
    /// do the number and the shapes of the movers that its grids show. `start` is the first frame of its game.
    pub(crate) fn preserve(&self, format: &mut Format, level: &Sample, start: &Frame) -> Result<(), Fault> {
        let (scope, bodies) = (Scope::of(self, level), bodies(start));
        let covered: BTreeSet<usize> = bodies.iter().flatten().copied().collect();
        let border = scope.cells(&Area::Border, level)?;
        for (&grid, data) in self.format.top.iter().zip(&level.items) {
            let (Data::Cells(cells), node) = (data, &mut format.nodes[grid]) else { continue };
            let places = |value: i64| (0..cells.len()).filter(move |&index| cells[index] == value);
            if let Some(&first) = cells.first()
                && border.iter().all(|&index| cells[index] == first)
                && (places(first).count() - border.len()) * 2 < cells.len() - border.len()
            {
                node.areas.push((Area::Border, self.only(first)));
            }
            for value in covered.iter().filter_map(|&index| cells.get(index).copied()).collect::<BTreeSet<_>>() {
                let counts_it = |tally: &Tally| scope.allowed(&tally.values, &[]).is_ok_and(|it| it.contains(value));
                if node.tallies.iter().any(counts_it) || !places(value).all(|index| covered.contains(&index)) {
                    continue;
                }
                let found = pieces::find(level.board, cells, places(value));
                let is_large =
                    |body: &Vec<usize>| body.len() > 1 && body.iter().all(|&at| cells.get(at) == Some(&value));
                let (times, pieces) = match bodies.iter().any(is_large) {
                    true => (found.len(), found.iter().map(|piece| pieces::outline(level.board, piece)).collect()),
                    false => (places(value).count(), Vec::new()),
                };
                let times = [0; 2].map(|_| Count::Fixed(times as i64));
                node.tallies.push(Tally {
                    area: Area::Board,
                    times,
                    values: self.only(value),
                    is_equal: false,
                    pieces,
                });
            }
        }
        Ok(())
    }

    fn only(&self, value: i64) -> Allowed {
        Allowed { span: self.limits.span, parts: vec![Part { ends: [0; 2].map(|_| Count::Fixed(value)), weight: 1 }] }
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
                let fixed = |piece: Vec<usize>| (Area::Cells(piece.clone()), self.only(cells[piece[0]]));
                node.areas.extend(pieces::find(level.board, &cells, border).into_iter().map(fixed));
            }
        }
        Ok(found)
    }
}

/// The cells of each mover, as indexes into a grid.
fn bodies(frame: &Frame) -> Vec<Vec<usize>> {
    let index = |&(row, col): &Position| {
        usize::try_from((row - frame.corner.0) * frame.cols as i64 + col - frame.corner.1).ok()
    };
    let body = |mover: &MoverView| match &mover.cells[..] {
        [] => Vec::from_iter(index(&mover.pos)),
        cells => cells.iter().filter_map(index).collect(),
    };
    frame.movers.iter().map(body).collect()
}
