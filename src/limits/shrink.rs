//! Shrinks a failing input: tries smaller valid inputs, large cuts first, and keeps each one that still fails.

use std::ops::{ControlFlow, Range};

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::xxh3_128;

use super::Limiter;
use super::data::{Data, Sample};
use super::domain::Domain;
use super::edit;
use super::scope::Scope;
use crate::input::{Cases, Count, LAYERS, NodeId, Shape};

/// How many values may be copied into candidates in all. It ends the search where a huge input will not shrink.
const BUDGET: usize = 300_000_000;

/// Edits whose number grows with the square of the size are tried only up to this size.
const FEW: usize = 100;

/// `Continue` says whether the input changed; `Break` ends the search.
type Step = ControlFlow<(), bool>;

struct Shrinker<'a> {
    limiter: &'a Limiter<'a>,
    still_fails: &'a mut dyn FnMut(&str) -> Step,
    best: Vec<Sample>,
    text: String,
    /// Every kept edit lowers this, so shrinking ends.
    measure: Measure,
    tried: FxHashSet<u128>,
    spent: usize,
}

/// The numbers of cases, board cells and values; how far the values are from the simplest; and how late those stand.
type Measure = (usize, usize, usize, u128, u128);

impl Limiter<'_> {
    pub(crate) fn shrink(&self, input: &str, still_fails: &mut dyn FnMut(&str) -> Step) -> String {
        let Ok(best) = self.read(input) else { return input.into() };
        let (measure, tried) = (measure(self, &best), FxHashSet::from_iter([xxh3_128(input.as_bytes())]));
        let mut shrinker = Shrinker { limiter: self, still_fails, best, text: input.into(), measure, tried, spent: 0 };
        while shrinker.round() == ControlFlow::Continue(true) {}
        shrinker.text
    }
}

/// What a leaf may hold. One whose limit uses a field is taken as unlimited, and mended after each edit.
fn domain(scope: &mut Scope<'_>, leaf: NodeId) -> Domain {
    let fixed = !scope.format.nodes[leaf].allowed.as_ref().is_some_and(|allowed| allowed.uses_fields());
    let known = if fixed { scope.domain(leaf, &[]).ok().flatten() } else { None };
    known.map_or_else(|| Domain::between(i64::MIN, i64::MAX), |domain| (*domain).clone())
}

fn measure(limiter: &Limiter<'_>, samples: &[Sample]) -> Measure {
    let (format, mut measure) = (limiter.format, (samples.len(), 0, 0, 0, 0));
    for sample in samples {
        let mut scope = Scope::of(limiter, sample);
        measure.1 += sample.cells();
        measure.2 += sample.size();
        for leaf in (0..format.nodes.len()).filter(|&node| format.leaf(node).is_some()) {
            let domain = domain(&mut scope, leaf);
            // The letters of a whole word that a limit lists, such as "0" for none, count as the simplest.
            let has_words = format.holder(leaf).is_some_and(|holder| !format.nodes[holder].words.is_empty());
            let values = sample.values_of(format, leaf).into_iter().enumerate();
            for (index, value) in values.filter(|&(_, value)| !has_words || domain.contains(value)) {
                measure.3 += domain.rank(value) + 1;
                measure.4 += domain.rank(value) * index as u128;
            }
        }
    }
    measure
}

impl Shrinker<'_> {
    fn round(&mut self) -> Step {
        let before = self.measure;
        if !matches!(self.limiter.plan.cases, Cases::One) {
            self.chunks(&|this| this.best.len(), &mut |this, range| {
                this.offer([&this.best[..range.start], &this.best[range.end..]].concat())
            })?;
        }
        let format = self.limiter.format;
        let leaves: Vec<_> = (0..format.nodes.len()).filter(|&node| format.leaf(node).is_some()).collect();
        for case in 0..self.best.len() {
            self.lines(case)?;
            (0..format.nodes.len()).try_for_each(|node| self.elements(case, node))?;
            leaves.iter().try_for_each(|&leaf| self.values(case, leaf))?;
            if self.measure == before {
                leaves.iter().try_for_each(|&leaf| self.rearrange(case, leaf))?;
            }
        }
        ControlFlow::Continue(self.measure < before)
    }

    fn offer(&mut self, samples: Vec<Sample>) -> Step {
        self.spent += self.measure.2;
        if self.spent > BUDGET {
            return ControlFlow::Break(());
        }
        let measure = measure(self.limiter, &samples);
        if measure >= self.measure || samples.is_empty() {
            return ControlFlow::Continue(false);
        }
        let text = self.limiter.write(&samples);
        let keep = self.tried.insert(xxh3_128(text.as_bytes()))
            && self.limiter.read(&text).is_ok_and(|read| read == samples)
            && self.limiter.keeps(&samples)
            && (self.still_fails)(&text)?;
        if keep {
            (self.best, self.text, self.measure) = (samples, text, measure);
        }
        ControlFlow::Continue(keep)
    }

    fn edit(&mut self, case: usize, edit: impl FnOnce(&mut Sample)) -> Step {
        let mut samples = self.best.clone();
        edit(&mut samples[case]);
        match edit::mend(self.limiter, &mut samples[case]) {
            Ok(()) => self.offer(samples),
            Err(_) => ControlFlow::Continue(false),
        }
    }

    /// Tries all of a sequence, then its halves, quarters and so on, from the end so that a cut moves nothing untried.
    fn chunks(
        &mut self,
        length: &dyn Fn(&Self) -> usize,
        attempt: &mut dyn FnMut(&mut Self, Range<usize>) -> Step,
    ) -> ControlFlow<()> {
        let mut width = length(self);
        while width > 0 {
            let mut end = length(self);
            while end > 0 {
                let start = end.saturating_sub(width);
                attempt(self, start..end)?;
                end = start.min(length(self));
            }
            width = if width == 1 { 0 } else { width.div_ceil(2) };
        }
        ControlFlow::Continue(())
    }

    fn lines(&mut self, case: usize) -> ControlFlow<()> {
        let limiter = self.limiter;
        let cut = |this: &mut Self, lines: [Range<usize>; 3]| {
            let fits = |(cut, side): (&Range<usize>, usize)| cut.is_empty() || cut.len() < side && cut.end <= side;
            match lines.iter().zip(this.best[case].board).all(fits) {
                true => this.edit(case, |sample| edit::drop_lines(limiter, sample, &lines)),
                false => Step::Continue(false),
            }
        };
        let along = |axis, lines: Range<usize>| [0, 1, 2].map(|other| if other == axis { lines.clone() } else { 0..0 });
        self.chunks(&|this| this.best[case].board[LAYERS], &mut |this, layers| cut(this, along(LAYERS, layers)))?;
        let ([rows, cols, _], board) = (limiter.plan.board.counts(), self.best[case].board);
        if rows.is_none() || rows != cols {
            for axis in [0, 1] {
                self.chunks(&|this| this.best[case].board[axis], &mut |this, lines| cut(this, along(axis, lines)))?;
            }
            // A limit may ask for an odd or an even side.
            for axis in [0, 1] {
                for start in (0..board[axis].min(FEW)).rev() {
                    cut(self, along(axis, start..start + 2))?;
                }
            }
            // One that asks for a square, in a `require`, needs both sides cut at once.
            for width in [2, 1].into_iter().filter(|&width| rows.is_none() && board[0] == board[1] && width < board[0])
            {
                let ends = [0..width, board[0] - width..board[0]];
                for (rows, cols) in ends.iter().flat_map(|rows| ends.iter().map(move |cols| (rows, cols))) {
                    cut(self, [rows.clone(), cols.clone(), 0..0])?;
                }
            }
            return ControlFlow::Continue(());
        }
        self.chunks(&|this| this.best[case].board[0], &mut |this, rows| {
            let (side, width) = (this.best[case].board[0], rows.len());
            let step = if side * side <= FEW { 1 } else { width.max(side / 4) };
            for start in (0..side - width).step_by(step).chain([side - width, rows.start]) {
                if cut(this, [rows.clone(), start..start + width, 0..0])? {
                    return Step::Continue(true);
                }
            }
            Step::Continue(false)
        })
    }

    fn elements(&mut self, case: usize, list: NodeId) -> ControlFlow<()> {
        let format = self.limiter.format;
        let Shape::List(count @ (Count::Item(_) | Count::Field(_) | Count::Many), ..) = &format.nodes[list].shape
        else {
            return ControlFlow::Continue(());
        };
        let lengths = |this: &Self| {
            let mut lengths = Vec::new();
            edit::each(format, &mut this.best[case].clone(), list, &mut |data, _| lengths.push(data.parts().len()));
            lengths
        };
        let instances = lengths(self).len().min(if matches!(count, Count::Item(_)) { 1 } else { usize::MAX });
        for instance in 0..instances {
            self.chunks(&|this| lengths(this).get(instance).copied().unwrap_or(0), &mut |this, range| {
                this.edit(case, |sample| edit::drop_elements(format, sample, list, instance, range))
            })?;
            for word in &format.nodes[list].words {
                let mut indexes = 0..;
                self.edit(case, |sample| {
                    edit::each(format, sample, list, &mut |data, _| {
                        if indexes.next() == Some(instance) {
                            *data = Data::text(word);
                        }
                    });
                })?;
            }
        }
        ControlFlow::Continue(())
    }

    fn values(&mut self, case: usize, leaf: NodeId) -> ControlFlow<()> {
        let format = self.limiter.format;
        let domain = domain(&mut Scope::of(self.limiter, &self.best[case]), leaf);
        let Some(simplest) = domain.simplest() else { return ControlFlow::Continue(()) };
        let values = |this: &Self| this.best[case].values_of(format, leaf);
        let set = |this: &mut Self, range: Range<usize>, new: i64| {
            // What only a tally allows, such as the start, is left where it is unless it is chosen alone.
            let chosen = |index, old| range.contains(&index) && (range.len() == 1 || domain.contains(old));
            this.edit(case, |sample| {
                edit::change(format, sample, leaf, |at, old| if chosen(at, old) { new } else { old })
            })
        };
        self.chunks(&|this| values(this).len(), &mut |this, range| set(this, range, simplest))?;
        if domain.size() <= u64::MAX.into() {
            self.edit(case, |sample| edit::renumber(format, sample, leaf, domain.values()))?;
        }
        for index in 0..values(self).len() {
            for range in &domain.ranges {
                // Steps that halve, each taken while it works, find the least value of the range that still fails.
                let Some(mut value) = values(self).get(index).copied() else { break };
                let goal = range.simplest();
                if domain.rank(goal) >= domain.rank(value) || set(self, index..index + 1, goal)? {
                    break;
                }
                let mut step = if (range.low..=range.high).contains(&value) { (value - goal) / 2 } else { 0 };
                while step != 0 {
                    if (value - step - goal).signum() == step.signum() && set(self, index..index + 1, value - step)? {
                        value -= step;
                    } else {
                        step /= 2;
                    }
                }
                if (range.low..=range.high).contains(&value) && value.abs_diff(goal) > 2 {
                    set(self, index..index + 1, value - 2 * (value - goal).signum())?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Moves what is left toward the start, which may free a row or a column.
    fn rearrange(&mut self, case: usize, leaf: NodeId) -> ControlFlow<()> {
        let format = self.limiter.format;
        let count = self.best[case].values_of(format, leaf).len();
        for (first, second) in (0..count).filter(|_| count <= FEW).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let mut values = self.best[case].values_of(format, leaf);
            if values.len() == count && values[first] != values[second] {
                values.swap(first, second);
                self.edit(case, |sample| edit::change(format, sample, leaf, |index, _| values[index]))?;
            }
        }
        ControlFlow::Continue(())
    }
}
