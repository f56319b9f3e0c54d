//! Chooses the events to list when a frame has too many.

use std::collections::BTreeMap;

use gridrules::{Event, Frame};

/// At most `most` events, in their order. The lines of the rule file take turns, so that a flood from one rule does
/// not hide the others.
pub(crate) fn listed_events(frame: &Frame, most: usize) -> Vec<&Event> {
    let mut counts = BTreeMap::new();
    let mut turn_of = |event: &Event| *counts.entry(event.line).and_modify(|count| *count += 1).or_insert(0);
    let mut turns: Vec<_> = frame.events.iter().map(&mut turn_of).zip(0..).filter(|&(turn, _)| turn < most).collect();
    turns.sort_unstable();
    turns.truncate(most);
    turns.sort_unstable_by_key(|&(_, index)| index);
    turns.into_iter().map(|(_, index): (usize, usize)| &frame.events[index]).collect()
}
