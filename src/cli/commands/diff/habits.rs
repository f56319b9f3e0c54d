//! The *habits* that a program may have of printing its board: after which frames, and how many boards for each.

use super::survey::{Series, Site, Survey};

/// With more sites than this, only some of their sets are tried.
const FEW_SITES: usize = 5;
const MOST_BOARDS_A_TURN: usize = 4;

/// The frames that a program prints, in every case alike.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Habit {
    /// A bit for each of the survey's sites.
    pub sites: u32,
    /// Whether it prints the board as it is before the first of those.
    pub opens: bool,
    pub omits: Omission,
    /// Whether it may print nothing for a turn that changes nothing.
    pub is_terse: bool,
    /// If not 0, it prints only the turns that are multiples of this.
    pub every: usize,
}

/// What becomes of a case's last turn.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Omission {
    #[default]
    None,
    /// It is left out if the loop ends in the middle of it.
    BrokenOff,
    /// It is left out, since the program prints before each turn.
    Last,
}

/// How a program's boards fall on the frames that it prints.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// This many other boards stand before and after each; around the opening one too if `at_start`.
    Fixed { before: usize, after: usize, at_start: bool },
    /// Any number stand before each.
    Free,
}

impl Pace {
    pub const EVEN: Self = Self::Fixed { before: 0, after: 0, at_start: false };

    /// Those of a program that has more boards than frames, `ratio` times as many.
    pub fn uneven(ratio: usize) -> Vec<Self> {
        let phases = (1..MOST_BOARDS_A_TURN).flat_map(|others| (0..=others).map(move |after| (others - after, after)));
        let phases = phases.chain((ratio > MOST_BOARDS_A_TURN).then(|| (ratio - 1, 0)));
        let fixed =
            phases.flat_map(|(before, after)| [false, true].map(|at_start| Self::Fixed { before, after, at_start }));
        fixed.chain([Self::Free]).collect()
    }
}

/// A frame that the program should print.
#[derive(Clone, Copy)]
pub struct Slot {
    pub stop: usize,
    pub fingerprint: u64,
    pub is_opening: bool,
    pub is_optional: bool,
}

/// What a habit expects of one case.
pub struct Expected {
    pub slots: Vec<Slot>,
    /// The last turn, if the habit leaves it out and it changes the board.
    pub omitted: Option<usize>,
    pub end: Option<Slot>,
}

impl Survey {
    pub fn turn_sites(&self) -> u32 {
        (0..).zip(&self.sites).filter(|(_, site)| matches!(site, Site::Turn(_))).map(|(bit, _)| 1 << bit).sum()
    }

    /// The plainest first. The program has this many boards.
    pub fn habits(&self, boards: usize) -> Vec<Habit> {
        let (turns, all) = (self.turn_sites(), (1 << self.sites.len()) - 1);
        let mut sets = vec![turns, all];
        if self.sites.len() <= FEW_SITES {
            sets.extend((0..all).rev());
        } else {
            sets.extend(
                (0..self.sites.len()).flat_map(|bit| [turns | 1 << bit, all & !(1 << bit), 1 << bit]).chain([0]),
            );
        }
        let mut bases = Vec::new();
        for sites in sets {
            let plain = Habit { sites, ..Habit::default() };
            if !bases.contains(&plain) {
                bases.extend([plain, Habit { is_terse: true, ..plain }]);
            }
        }
        let mut periods = vec![2, 5, 10, 100, 1000];
        if self.is_complete {
            periods.extend([boards.max(1), boards.max(2) - 1].map(|gaps| self.turn_count() / gaps));
        }
        periods.retain(|every| (2..=self.turn_count() / 2).contains(every));
        bases.extend(periods.into_iter().map(|every| Habit { sites: turns, every, ..Habit::default() }));

        let has_break = self.stops.iter().any(|stop| stop.is_broken_off);
        let ends = [
            (false, Omission::None),
            (true, Omission::None),
            (false, Omission::BrokenOff),
            (true, Omission::BrokenOff),
            (true, Omission::Last),
        ];
        let ends = ends.into_iter().filter(|&(_, omits)| has_break || omits != Omission::BrokenOff);
        bases
            .into_iter()
            .flat_map(|base| ends.clone().map(move |(opens, omits)| Habit { opens, omits, ..base }))
            .collect()
    }

    pub fn expected(&self, series: &Series, habit: Habit) -> Vec<Expected> {
        let mut first = 0;
        let cases = self.stops.chunk_by(|one, other| one.place.case == other.place.case);
        let ranges = cases.map(|case| {
            first += case.len();
            first - case.len()..first
        });
        ranges.map(|case| self.expected_of(series, habit, case)).collect()
    }

    fn expected_of(&self, series: &Series, habit: Habit, case: std::ops::Range<usize>) -> Expected {
        let slot = |stop: usize| {
            Some(Slot { stop, fingerprint: series.fingerprints[stop]?, is_opening: false, is_optional: false })
        };
        let is_printed = |&stop: &usize| {
            let stop = &self.stops[stop];
            stop.site.is_some_and(|site| habit.sites >> site & 1 == 1)
                && (habit.every == 0 || stop.turn.is_some_and(|turn| turn % habit.every == 0))
        };
        let mut slots: Vec<_> = case.clone().filter(is_printed).filter_map(slot).collect();
        let end = Some(case.end - 1).filter(|&last| self.stops[last].is_end).and_then(slot);
        // A later loop begins with the board that the loop before has left.
        let before = case.start..slots.first().filter(|_| habit.every == 0).map_or(case.start + 1, |first| first.stop);
        let opening = before.rev().find(|&stop| self.stops[stop].turn.is_some()).and_then(slot);

        let mut earlier = opening.map(|opening| opening.fingerprint);
        for slot in &mut slots {
            slot.is_optional = earlier.replace(slot.fingerprint) == Some(slot.fingerprint);
        }
        let omits = |last: &mut Slot| match habit.omits {
            Omission::None => false,
            Omission::BrokenOff => self.stops[last.stop].is_broken_off,
            Omission::Last => end.is_some() && self.stops[last.stop].turn.is_some(),
        };
        let omitted = slots.pop_if(omits).filter(|last| !last.is_optional).map(|last| last.stop);
        // Any program may stop once nothing changes any more.
        let last_change = slots.iter().rposition(|slot| !slot.is_optional).filter(|_| !habit.is_terse);
        slots[..last_change.unwrap_or(0)].iter_mut().for_each(|slot| slot.is_optional = false);
        slots.extend(end.filter(|_| habit.sites == 0));
        slots.splice(..0, opening.filter(|_| habit.opens).map(|opening| Slot { is_opening: true, ..opening }));
        Expected { slots, omitted, end }
    }
}
