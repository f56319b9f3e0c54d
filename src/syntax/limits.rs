//! Builds the lines of a `limits` block from pest's pairs.

use super::ast::{Choice, Limit, LimitKind, Piece, Tally};
use super::{Builder, Built, Pair, Parts, Rule, literal, name, span};
use crate::diagnostic::Diagnostic;

const MAX_WEIGHT: i64 = 1_000_000;

impl Builder<'_> {
    pub(super) fn limits(&mut self, pair: Pair) -> Built<Vec<Limit>> {
        pair.into_inner().map(|limit| Ok(Limit { span: span(&limit), kind: self.limit(limit)? })).collect()
    }

    fn limit(&mut self, pair: Pair) -> Built<LimitKind> {
        let (rule, whole) = (pair.as_rule(), span(&pair));
        let mut parts = Parts::of(pair);
        if rule == Rule::require {
            let kind = if parts.peek() == Some(Rule::block) { LimitKind::RequireStable } else { LimitKind::Require };
            return self.expr(parts.next()).map(kind);
        }
        if rule == Rule::tally {
            return Ok(LimitKind::Tally(self.tally(parts)?.into()));
        }
        let (ordering, mut targets) = (parts.take(Rule::ordering).map(|word| name(&word)), Vec::new());
        while let Some(target) = parts.take(Rule::target) {
            targets.push(self.expr(target)?);
        }
        let choices = match parts.take(Rule::choices) {
            Some(choices) => self.choices(choices)?,
            None if ordering.is_some() && parts.peek().is_none() => Vec::new(),
            None => {
                let mistake = Diagnostic::at(whole, "a limit names something in the input and gives its values");
                return Err(
                    mistake.help("write `N in 1..100`, with both ends; for any other test, write `require TEST`, or for each element of a list `require all(x in xs: TEST)`")
                );
            }
        };
        Ok(LimitKind::Bounds { ordering, targets, choices })
    }

    fn tally(&mut self, mut parts: Parts) -> Built<Tally> {
        let is_equal = parts.take(Rule::equally).is_some();
        let (times, choices) = (self.interval(parts.next())?, self.choices(parts.next())?);
        let (target, mut pieces) = (self.expr(parts.next())?, Vec::new());
        while let Some(piece) = parts.optional() {
            let (span, mut sides) = (span(&piece), Parts::of(piece));
            let heights = self.interval(sides.next())?;
            pieces.push(Piece { span, heights, widths: sides.optional().map(|it| self.interval(it)).transpose()? });
        }
        Ok(Tally { is_equal, times, choices, target, pieces })
    }

    fn choices(&mut self, pair: Pair) -> Built<Vec<Choice>> {
        let (mut parts, mut choices) = (Parts::of(pair), Vec::new());
        while let Some(interval) = parts.optional() {
            let mut choice = self.interval(interval)?;
            if let Some(weight) = parts.take(Rule::weight).map(|weight| Parts::of(weight).next()) {
                choice.weight = match literal::number(&weight)? {
                    weight @ 1..=MAX_WEIGHT => weight as u32,
                    _ => return Err(Diagnostic::at(span(&weight), format!("a weight is from 1 to {MAX_WEIGHT}"))),
                };
            }
            choices.push(choice);
        }
        Ok(choices)
    }

    fn interval(&mut self, pair: Pair) -> Built<Choice> {
        let mut parts = Parts::of(pair);
        let first = self.expr(parts.next())?;
        Ok(Choice { first, last: parts.optional().map(|last| self.expr(last)).transpose()?, weight: 1 })
    }
}
