//! A set of integers as weighted ranges: what a limit allows, once the numbers it depends on are known.

use crate::input::{Leaf, quoted};

#[derive(Clone, Copy, Debug)]
pub(super) struct Range {
    pub low: i64,
    pub high: i64,
    pub weight: u32,
}

impl Range {
    pub fn size(self) -> u128 {
        u128::from(self.high.abs_diff(self.low)) + 1
    }

    /// Its value nearest to zero.
    pub fn simplest(self) -> i64 {
        0.clamp(self.low, self.high)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Domain {
    /// As written, less the empty ones. They may overlap.
    pub ranges: Vec<Range>,
}

impl Domain {
    pub fn new(ranges: impl IntoIterator<Item = Range>) -> Self {
        Self { ranges: ranges.into_iter().filter(|range| range.low <= range.high).collect() }
    }

    pub fn between(low: i64, high: i64) -> Self {
        Self::new([Range { low, high, weight: 1 }])
    }

    pub fn contains(&self, value: i64) -> bool {
        self.ranges.iter().any(|range| (range.low..=range.high).contains(&value))
    }

    /// The part of this that is also in `other`, with these weights.
    pub fn within(&self, other: &Domain) -> Self {
        let other = other.merged();
        let clip = |own: &Range, by: &Range| Range { low: own.low.max(by.low), high: own.high.min(by.high), ..*own };
        Self::new(self.ranges.iter().flat_map(|own| other.ranges.iter().map(|by| clip(own, by))))
    }

    /// The same values as separate ranges in increasing order.
    pub fn merged(&self) -> Self {
        let mut ranges = self.ranges.clone();
        ranges.sort_by_key(|range| range.low);
        ranges.dedup_by(|next, kept| {
            let joins = next.low <= kept.high.saturating_add(1);
            if joins {
                kept.high = kept.high.max(next.high);
            }
            joins
        });
        Self { ranges }
    }

    pub fn size(&self) -> u128 {
        self.ranges.iter().map(|range| range.size()).sum()
    }

    /// The value at `index`, which is below the size, counting through the ranges in turn.
    pub fn nth(&self, mut index: u128) -> i64 {
        for range in &self.ranges {
            match index.checked_sub(range.size()) {
                Some(rest) => index = rest,
                None => return range.low.wrapping_add(index as i64),
            }
        }
        unreachable!("the index is below the size")
    }

    pub fn values(&self) -> impl Iterator<Item = i64> + use<> {
        self.merged().ranges.into_iter().flat_map(|range| range.low..=range.high)
    }

    /// The value that shrinking moves toward: the first that is written.
    pub fn simplest(&self) -> Option<i64> {
        self.ranges.first().map(|range| range.simplest())
    }

    /// How far a value is from the simplest: by the place of its range, and then within that.
    pub fn rank(&self, value: i64) -> u128 {
        let mut before = 0;
        for range in &self.ranges {
            if (range.low..=range.high).contains(&value) {
                return before + u128::from(value.abs_diff(range.simplest()));
            }
            before += range.size();
        }
        before + u128::from(value.unsigned_abs())
    }

    pub fn describe(&self, leaf: &Leaf) -> String {
        const LISTED: usize = 12;
        let ranges = self.merged().ranges;
        let range = |range: &Range| match range.size() {
            1 => show(leaf, range.low),
            _ => format!("{}..{}", show(leaf, range.low), show(leaf, range.high)),
        };
        let listed: Vec<_> = ranges.iter().take(LISTED).map(range).collect();
        match ranges.len() {
            0 => "an empty range".into(),
            1..=LISTED => listed.join(", "),
            _ => listed.join(", ") + ", …",
        }
    }
}

/// A value as a message shows it.
pub(super) fn show(leaf: &Leaf, value: i64) -> String {
    let mut text = String::new();
    leaf.write(value, &mut text);
    if leaf.is_character() { quoted(&text) } else { text }
}
