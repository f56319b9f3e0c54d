//! Matches a program's boards to the frames.
//!
//! No board is looked for among the frames: each habit says which frame every board must be, and the habit that holds
//! longest is taken to be the program's. One that excuses a board or a turn has to be borne out.

use super::boards::Board;
use super::habits::{Expected, Habit, Omission, Pace, Slot};
use super::survey::{Series, Survey};

/// A stop and a board, by their indexes.
pub type Pair = (usize, usize);

#[derive(Clone, Default, PartialEq)]
pub enum Outcome {
    #[default]
    Agrees,
    /// One of these is the first that differs: whichever is most alike.
    Differs(Vec<Pair>),
    /// The boards end before this stop.
    Lacks(usize),
    /// The survey ends before the boards.
    Outlasts,
}

#[derive(Clone, Default)]
pub struct Matching {
    pub habit: Habit,
    /// Those that agree, before the outcome.
    pub pairs: Vec<Pair>,
    pub outcome: Outcome,
    /// How many of those boards differ from the one before.
    pub evidence: usize,
    /// Whether there are as many boards as the habit expects.
    pub fits: bool,
    /// How many boards were passed over.
    pub unchecked: usize,
    /// Whether a last turn was not printed.
    has_omitted: bool,
    /// Whether the board that differs comes after the last frame.
    pub runs_on: bool,
    /// How often a case's last board was printed again.
    pub repeats: usize,
    /// The evidence with that of the boards after a difference.
    support: usize,
    /// Whether most of those are right. A few may be so by chance.
    is_supported: bool,
}

impl Matching {
    pub fn rank(&self) -> impl Ord + use<> {
        // Between differences of equal rank, `doubt` and the boards' cells decide.
        let has_none = !matches!(self.outcome, Outcome::Differs(_));
        let neatness = has_none.then_some((self.fits, self.unchecked == 0));
        let support = self.is_supported.then_some(self.support);
        (self.evidence, self.outcome == Outcome::Agrees, has_none, support, neatness)
    }

    /// What a differing cell counts against this matching. Most programs print one board for each turn and read their
    /// input well, so a board must be far more like another frame to be taken for it.
    pub fn doubt(&self, survey: &Survey, stop: usize) -> usize {
        let Habit { sites, every, .. } = self.habit;
        let is_usual = sites == survey.turn_sites() && every == 0 && self.unchecked == 0;
        let of_habit = match survey.stops[stop].turn {
            Some(0) => 4,
            _ if is_usual => 1,
            _ if sites == 0 => 3,
            _ => 4,
        };
        of_habit * if self.fits || self.runs_on { 1 } else { 2 }
    }
}

pub struct Matcher<'a> {
    pub survey: &'a Survey,
    pub series: &'a Series,
    /// Whether the program ended by itself, so that the number of its boards means something.
    pub has_ended: bool,
    pub answer_agrees: bool,
}

impl Matcher<'_> {
    /// The best matchings, the plainest first. `fewer` are the boards without those that may be something else.
    pub fn best(&self, boards: &[Board], fewer: Option<&[Board]>) -> Vec<(Matching, bool)> {
        let (turns, habits) = (self.survey.turn_sites(), self.survey.habits(boards.len()));
        let is_plain = |habit: &Habit| habit.sites & turns == turns && !habit.is_terse && habit.every == 0;
        let mut best = Vec::new();
        let (mut evidence, mut support, mut fits) = (0, 0, false);
        for &habit in habits.iter().filter(|habit| is_plain(habit)) {
            let matching = self.walk(habit, &self.survey.expected(self.series, habit), Pace::EVEN, boards);
            if matching.outcome == Outcome::Agrees && !matching.has_omitted {
                return vec![(matching, false)];
            }
            (evidence, support) =
                (evidence.max(matching.evidence), support.max(matching.support * usize::from(matching.fits)));
            fits |= matching.fits && matching.evidence == evidence && habit.omits == Omission::None;
            self.keep_best(&mut best, matching, false);
        }
        let is_borne_out = |matching: &Matching| {
            let Matching { habit, unchecked, .. } = *matching;
            let lacks_turns = habit.sites & turns != turns && habit.sites != 0;
            match matching.evidence.saturating_sub(evidence) {
                // Boards that are passed over here are right elsewhere, so they are meant to be those frames.
                _ if unchecked > 0 && support > matching.support => false,
                _ if habit.is_terse && fits => false,
                // Passing over a board is no way to be rid of a difference.
                0 if unchecked > 0 && matching.outcome == Outcome::Agrees => false,
                // A program that leaves out a step of its turn prints the frame before that step, once.
                1 if lacks_turns => false,
                0 | 1 => matching.fits || habit.is_terse && matching.evidence > evidence,
                _ => true,
            }
        };
        for (boards, strangers) in
            [(boards, 0)].into_iter().chain(fewer.map(|fewer| (fewer, boards.len() - fewer.len())))
        {
            for &habit in &habits {
                let expected = self.survey.expected(self.series, habit);
                let slots: usize = expected.iter().map(|case| case.slots.len()).sum();
                let may_be_uneven =
                    habit.sites != 0 && habit.sites & !turns == 0 && !habit.is_terse && habit.every == 0;
                let ratio = (boards.len() + slots / 2) / slots.max(1);
                let uneven = if may_be_uneven && strangers == 0 { Pace::uneven(ratio) } else { Vec::new() };
                for pace in (strangers > 0 || !is_plain(&habit)).then_some(Pace::EVEN).into_iter().chain(uneven) {
                    let mut matching = self.walk(habit, &expected, pace, boards);
                    matching.unchecked += strangers;
                    if is_borne_out(&matching) && keeps_pace(&matching, pace) {
                        self.keep_best(&mut best, matching, strangers > 0);
                    }
                }
            }
        }
        best
    }

    fn keep_best(&self, best: &mut Vec<(Matching, bool)>, matching: Matching, has_fewer: bool) {
        let doubt = |matching: &Matching| match &matching.outcome {
            Outcome::Differs(pairs) => matching.doubt(self.survey, pairs[0].0),
            _ => 0,
        };
        let beats = |one: &Matching, other: &Matching| {
            one.rank() > other.rank()
                || one.rank() == other.rank() && one.outcome == other.outcome && doubt(one) <= doubt(other)
        };
        if !best.iter().any(|(other, _)| beats(other, &matching)) {
            best.retain(|(other, _)| !beats(&matching, other));
            best.push((matching, has_fewer));
        }
    }

    fn walk(&self, habit: Habit, cases: &[Expected], pace: Pace, boards: &[Board]) -> Matching {
        let matching = self.walk_cases(habit, cases, pace, boards);
        let later = matching.support - matching.evidence;
        Matching {
            is_supported: later > 1 && 2 * later > boards.len().saturating_sub(matching.pairs.len()),
            ..matching
        }
    }

    fn walk_cases(&self, habit: Habit, cases: &[Expected], pace: Pace, boards: &[Board]) -> Matching {
        let fits = self.has_ended && fits(cases, pace, boards);
        let matching = Matching { habit, fits, ..Matching::default() };
        let mut walk = Walk { matching, boards, pace, next: 0, last: None, passed: None, longest_gap: 0 };
        for (nth, case) in cases.iter().enumerate() {
            let first = |case: &Expected| case.slots.first().map(|slot| slot.fingerprint);
            walk.pass_while(|board| board.is_input && board.fingerprint != first(case) && first(case).is_some());
            if !case.slots.iter().all(|&slot| walk.take(slot)) {
                return walk.matching;
            }
            let following = cases.get(nth + 1).and_then(first);
            match walk.close(case, following) {
                // Only the answer tells a program that prints before each turn from one that makes a turn too few.
                Some(omitted) if habit.omits == Omission::Last && !self.answer_agrees => {
                    let has_board = boards.get(walk.next).is_some_and(|board| board.fingerprint != following);
                    let pair = (omitted, walk.next);
                    walk.settle(if has_board { Outcome::Differs(vec![pair]) } else { Outcome::Lacks(omitted) });
                }
                omitted => walk.matching.has_omitted |= omitted.is_some(),
            }
        }
        match walk.passed.or(walk.matching.pairs.last().map(|&(stop, _)| stop)) {
            _ if !self.survey.is_complete => walk.settle(Outcome::Outlasts),
            stop if walk.next < boards.len() && walk.is_open() => {
                let stop = stop.unwrap_or(0);
                walk.matching.runs_on = stop + 1 == self.survey.stops.len() && habit.sites != 0;
                walk.settle(Outcome::Differs(vec![(stop, walk.next)]));
            }
            _ => {}
        }
        walk.matching
    }
}

/// Whether boards are passed over as a rule, and not just where they are wrong.
fn keeps_pace(matching: &Matching, pace: Pace) -> bool {
    let gaps = matching.pairs.array_windows().filter(|[(_, one), (_, other)]| other - one > 1).count()
        + usize::from(matching.pairs.first().is_some_and(|&(_, board)| board > 0));
    match pace {
        Pace::Free => gaps >= 2 && 2 * gaps > matching.pairs.len(),
        Pace::Fixed { after, .. } => after == 0 || matching.pairs.len() > 1 || matching.outcome != Outcome::Agrees,
    }
}

fn others_around(pace: Pace, slot: &Slot) -> (usize, usize) {
    match pace {
        Pace::Fixed { before, after, at_start } if at_start || !slot.is_opening => (before, after),
        _ => (0, 0),
    }
}

fn fits(cases: &[Expected], pace: Pace, boards: &[Board]) -> bool {
    let count = |slot: &Slot| 1 + others_around(pace, slot).0 + others_around(pace, slot).1;
    let slots = || cases.iter().flat_map(|case| &case.slots);
    let (least, most): (usize, usize) =
        (slots().filter(|slot| !slot.is_optional).map(count).sum(), slots().map(count).sum());
    // Each case may end with its last board once more.
    let repeats = matches!(boards, [.., one, other] if one.fingerprint == other.fingerprint);
    let counts = [boards.len(), boards.len().saturating_sub(if repeats { cases.len() } else { 0 })];
    pace != Pace::Free && counts.iter().any(|count| (least..=most).contains(count))
}

struct Walk<'w> {
    matching: Matching,
    boards: &'w [Board<'w>],
    pace: Pace,
    next: usize,
    /// The fingerprint of the last board that agreed.
    last: Option<u64>,
    /// The first stop since then that needed no board, but that the next may be meant for.
    passed: Option<usize>,
    longest_gap: usize,
}

impl Walk<'_> {
    fn is_open(&self) -> bool {
        self.matching.outcome == Outcome::Agrees
    }

    /// The first outcome stands.
    fn settle(&mut self, outcome: Outcome) {
        if self.is_open() {
            self.matching.outcome = outcome;
        }
    }

    fn pass_while(&mut self, test: impl Fn(&Board) -> bool) {
        self.next += self.boards.iter().skip(self.next).take_while(|board| test(board)).count();
    }

    fn agree(&mut self, slot: Slot, board: usize) {
        let is_new = usize::from(self.last.replace(slot.fingerprint) != Some(slot.fingerprint));
        (self.matching.support, self.passed) = (self.matching.support + is_new, None);
        if self.is_open() {
            self.matching.evidence += is_new;
            self.matching.pairs.push((slot.stop, board));
        }
    }

    /// Gives whether to go on. After a difference that is only to gather support.
    fn take(&mut self, slot: Slot) -> bool {
        let is_it = |board: &Board| board.fingerprint == Some(slot.fingerprint);
        let (mut before, after) = others_around(self.pace, &slot);
        if self.pace == Pace::Free && !slot.is_opening && !slot.is_optional {
            before = self.boards.iter().skip(self.next).position(is_it).unwrap_or(0);
            self.longest_gap = self.longest_gap.max(before);
        }
        let at = self.next + before;
        match self.boards.get(at) {
            Some(board) if is_it(board) => self.agree(slot, at),
            _ if slot.is_optional => {
                self.passed.get_or_insert(slot.stop);
                return true;
            }
            None => {
                self.settle(Outcome::Lacks(slot.stop));
                return false;
            }
            Some(_) => {
                let candidates = (at..self.boards.len().min(at + self.longest_gap + 1)).map(|board| (slot.stop, board));
                self.settle(Outcome::Differs(candidates.chain(self.passed.map(|stop| (stop, at))).collect()));
            }
        }
        self.matching.unchecked += before + after;
        self.next = at + after + 1;
        self.is_open() || self.matching.fits
    }

    /// Takes the boards that may follow a case's last turn. Gives the turn that was left out, unless the end shows it.
    fn close(&mut self, case: &Expected, following: Option<u64>) -> Option<usize> {
        let mut omitted = case.omitted;
        while let Some(board) =
            self.boards.get(self.next).filter(|board| following.is_none() || board.fingerprint != following)
        {
            let is_repeat = self.last.is_some() && board.fingerprint == self.last;
            if let Some(end) = case.end.filter(|end| board.fingerprint == Some(end.fingerprint)) {
                self.agree(end, self.next);
                omitted = None;
            } else if !(board.is_answer || omitted.is_none() && is_repeat) {
                break;
            }
            self.matching.repeats += usize::from(is_repeat && !board.is_answer);
            self.next += 1;
        }
        self.passed = self.passed.or(omitted).or(case.end.map(|end| end.stop));
        omitted
    }
}
