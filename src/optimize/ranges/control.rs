//! Follows ranges through branches and loops, and joins the ways that meet.

use super::{Analysis, Meeting, carried_thresholds, loops_in};
use crate::internals::Shortcut;
use crate::ir::{Expr, For, Op, Stmt, Val};
use crate::optimize::interval::Interval;

/// Following more ways than the first, each with more changes than the second, would take quadratic time.
const MOST_FOLLOWED: (usize, usize) = (8, 1000);

impl Analysis {
    /// `arms` are for false and for true.
    pub(super) fn branch(&mut self, test: &mut Val, arms: [&mut Vec<Stmt>; 2]) -> bool {
        let (mark, mut meeting, mut possible) = (self.trail.len(), Meeting::default(), [false; 2]);
        let [otherwise, then] = arms;
        for (truth, arm) in [(true, then), (false, otherwise)] {
            possible[usize::from(truth)] = self.assume(*test, truth);
            let falls = if possible[usize::from(truth)] {
                self.body(arm)
            } else {
                self.next_loop += loops_in(arm);
                false
            };
            if falls && !truth && meeting.ways == 0 {
                self.decide(test, possible);
                return true;
            }
            if falls {
                self.arrive(mark, &mut meeting);
            }
            self.undo(mark);
        }
        self.decide(test, possible);
        self.meet(meeting)
    }

    fn decide(&self, test: &mut Val, [may_fail, may_hold]: [bool; 2]) {
        if self.rewrites && !(may_fail && may_hold) {
            self.tally.iter().for_each(|tally| tally.add(Shortcut::DecidedBranch));
            *test = Val::Const(may_hold.into());
        }
    }

    /// Leaves the state as it is at the loop's head, on any pass.
    pub(super) fn repeat(&mut self, body: &mut [Stmt]) {
        let number = self.next_loop;
        self.next_loop += 1;
        let mut carried = std::mem::take(&mut self.loops[number]);
        for &(slot, growing) in &carried {
            let first = self.slot_range(slot);
            self.change(slot, growing.range.map_or(first, |later| later.join(first)), None);
        }
        let (mark, at_head): (_, Vec<_>) =
            (self.trail.len(), carried.iter().map(|(slot, _)| self.slots[*slot].range).collect());
        if self.body(body) {
            for ((slot, growing), at_head) in carried.iter_mut().zip(at_head) {
                let range = self.slot_range(*slot);
                if !at_head.contains(range) {
                    self.has_grown |= growing.take_in(range, self.run, carried_thresholds);
                }
            }
        }
        self.undo(mark);
        self.loops[number] = carried;
    }

    pub(super) fn count(&mut self, stmt: &mut Stmt) -> bool {
        let Stmt::For(each) = stmt else { return true };
        let For { counter, from, to, body, .. } = &mut **each;
        let (first, end) = (self.operand(from), self.operand(to));
        if first.low >= end.high {
            self.next_loop += 1 + loops_in(body);
            if self.rewrites {
                body.clear();
            }
            return true;
        }
        self.define(*counter, Interval { low: first.low, high: end.high - 1 });
        if end.high - 1 > first.low {
            self.repeat(body);
            return true;
        }
        // At most one pass, which is a branch.
        self.next_loop += 1;
        let (mark, mut meeting) = (self.trail.len(), Meeting::default());
        if first.high >= end.low {
            self.arrive(mark, &mut meeting);
        }
        if self.body(body) {
            self.arrive(mark, &mut meeting);
        }
        self.undo(mark);
        if self.rewrites {
            self.tally.iter().for_each(|tally| tally.add(Shortcut::SinglePassLoop));
            let test = Stmt::Let(*counter, Expr::Binary(Op::Lt, *from, *to));
            let once = Stmt::If(Val::Reg(*counter), std::mem::take(body), Vec::new());
            self.found.regs[counter.0] = Interval::BOOL;
            *stmt = Stmt::If(Val::Const(1), vec![test, once], Vec::new());
        }
        self.meet(meeting)
    }

    /// Adds the present state as one way into a meeting that began at `mark`.
    pub(super) fn arrive(&mut self, mark: usize, meeting: &mut Meeting) {
        self.walks += 1;
        meeting.ways += 1;
        meeting.is_blurred |= meeting.ways > MOST_FOLLOWED.0 && self.trail.len() - mark > MOST_FOLLOWED.1;
        for at in if meeting.is_blurred { 0..0 } else { mark..self.trail.len() } {
            let slot = self.trail[at].0;
            if std::mem::replace(&mut self.visits[slot].0, self.walks) != self.walks {
                meeting.changes.push((slot, self.slot_range(slot)));
            }
        }
    }

    /// Continues from all the ways in, the state having been put back to the meeting's start. Gives whether there are any.
    pub(super) fn meet(&mut self, mut meeting: Meeting) -> bool {
        self.walks += 1;
        for &(slot, _) in &meeting.changes {
            let (walk, count) = self.visits[slot];
            self.visits[slot] = (self.walks, if walk == self.walks { count + 1 } else { 1 });
        }
        // Some ways left a slot as it was. That is read before any change, as a variable's range can follow a register's.
        for (slot, range) in meeting.changes.iter_mut().filter(|(slot, _)| self.visits[*slot].1 < meeting.ways) {
            *range = range.join(self.slot_range(*slot));
        }
        for (slot, range) in meeting.changes {
            match std::mem::take(&mut self.visits[slot].1) {
                0 => self.slots[slot].range = self.slots[slot].range.join(range),
                _ => self.change(slot, range, None),
            }
        }
        meeting.ways > 0
    }
}
