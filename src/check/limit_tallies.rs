//! Checks a limit that counts, `[equal] TIMES of VALUES in TARGET [as PIECES]`.

use super::Checker;
use super::limit_targets::{leaves, select};
use super::limits::{Checked, Draft};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{ExprKind, Type};
use crate::input::{Area, Count, Outline, Shape, Tally};
use crate::syntax::ast::{self, Choice};

/// The longest side of a piece. Every size in a range is listed.
const LONGEST_SIDE: i64 = 32;

impl<'a> Checker<'a> {
    pub(super) fn tally(&mut self, draft: &mut Draft, tally: &'a ast::Tally) -> Checked {
        let ast::Tally { is_equal, times, choices, target, pieces } = tally;
        let list = select(&draft.format, target).unwrap_or_default();
        let (holder, leaf, area) = match (&list[..], &leaves(&draft.format, &list)[..]) {
            (&[list], &[leaf]) if matches!(draft.format.nodes[list].shape, Shape::List(..)) => {
                if !pieces.is_empty() {
                    let mistake = Diagnostic::at(target.span, "only a grid can hold pieces");
                    return Err(mistake.help("read it as `grid NAME: char`"));
                }
                (list, leaf, Area::Board)
            }
            _ => self.grid_area(draft, target)?,
        };
        let (times, values) = (self.ends_of(draft, times)?, self.allowed(draft, Some(leaf), choices)?);
        if values.uses_fields() {
            let mistake = Diagnostic::at(draft.span, "values that are counted cannot depend on a field");
            return Err(mistake.help("write `require TEST`"));
        }
        let pieces = pieces.iter().map(|piece| self.outlines(draft, piece)).collect::<Checked<Vec<_>>>()?.concat();
        draft.format.nodes[holder].tallies.push(Tally { area, times, values, is_equal: *is_equal, pieces });
        Ok(())
    }

    fn ends_of(&mut self, draft: &Draft, range: &'a Choice) -> Checked<[Count; 2]> {
        let last = range.last.as_ref().unwrap_or(&range.first);
        Ok([self.end(draft, None, &range.first, &Type::Int)?, self.end(draft, None, last, &Type::Int)?])
    }

    fn outlines(&mut self, draft: &Draft, piece: &'a ast::Piece) -> Checked<Vec<Outline>> {
        let Some(widths) = &piece.widths else { return Ok(vec![self.drawn_outline(&piece.heights, piece.span)?]) };
        let mut sides = |range| match self.ends_of(draft, range)? {
            [Count::Fixed(least), Count::Fixed(most)] if 1 <= least && least <= most && most <= LONGEST_SIDE => {
                Ok(least as usize..=most as usize)
            }
            _ => Err(Diagnostic::at(piece.span, format!("a piece's sides are fixed numbers in 1..{LONGEST_SIDE}"))),
        };
        let (heights, widths) = (sides(&piece.heights)?, sides(widths)?);
        let block = |height, width| Outline::of((0..height).flat_map(|row| (0..width).map(move |col| [row, col])));
        Ok(heights.flat_map(|height| widths.clone().map(move |width| block(height, width))).collect())
    }

    /// A list of texts, in which `.` and spaces are gaps.
    fn drawn_outline(&mut self, picture: &'a Choice, span: Span) -> Checked<Outline> {
        let mistake = || {
            let help = r###"write a size such as `1 by 2..3`, or rows such as `["##", "#."]`"###;
            Diagnostic::at(span, "this is not the shape of a piece").help(help)
        };
        let value = self.value(&picture.first);
        let (ExprKind::List(rows), None) = (&self.resolve(&value).kind, &picture.last) else { return Err(mistake()) };
        let mut cells = Vec::new();
        for (row, text) in rows.iter().enumerate() {
            let ExprKind::Text(text) = &self.resolve(text).kind else { return Err(mistake()) };
            cells.extend(text.chars().enumerate().filter(|(_, it)| !". ".contains(*it)).map(|(col, _)| [row, col]));
        }
        let outline = Outline::of(cells);
        match outline.is_connected() {
            true => Ok(outline),
            false => Err(Diagnostic::at(span, "a piece needs cells that are joined by their sides")),
        }
    }
}
