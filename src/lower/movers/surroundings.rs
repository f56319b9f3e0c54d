//! Steers a whole kind by a table, where all that tells its movers apart is which cells around them are taken.
//!
//! Each pattern is worked out for the first mover that shows it in a move, so errors come when they would have.

use crate::hir::KindId;
use crate::internals::Shortcut;
use crate::ir::{Buf, Op, Start, Val};
use crate::lower::Lowerer;
use crate::lower::board::Dir;
use crate::lower::emit::{ONE, Purpose, ZERO};

/// A bit for each of nine cells. The entry after these is for movers beside an edge, and is never reused.
const PATTERNS: i64 = 1 << 9;

/// What the steering of one move has given so far.
pub(super) struct Answers {
    watched: KindId,
    /// By pattern: the number of the move that it was last worked out in; whether the mover goes, and its heading.
    known_in: Buf,
    parts: [Buf; 3],
    number: Val,
}

impl Lowerer<'_> {
    pub(super) fn answers_by_surroundings(&self, kind: KindId) -> Option<Answers> {
        let is_flat = !self.shape().may_wrap() && !self.shape().is_layered;
        let watched = (is_flat && self.settings.purpose == Purpose::Run).then(|| self.usage.steers_by(kind))??;
        self.takes(Shortcut::SteeringByNeighbours).then_some(())?;
        let table = || self.buffer(Start::Sized(PATTERNS as usize + 1), true);
        let (known_in, parts, number) =
            self.apart_from_calls(|| (table(), [table(), table(), table()], self.new_var()));
        self.set(number, self.binary(Op::WrappingAdd, number, 1));
        Some(Answers { watched, known_in, parts, number: self.get(number) })
    }

    /// Gives what `steer` would for a mover on a cell: whether it goes, and its heading if it does.
    pub(super) fn answer(&self, own: &Answers, pos: Val, steer: impl FnOnce() -> (Val, Dir)) -> (Val, Dir) {
        let beside = |row, col| self.add(pos, self.delta(Dir(Val::Const(row), Val::Const(col))));
        let pattern = || {
            let three = |row| self.and(self.four_occupied(own.watched, self.inside(beside(row, -1))), 7);
            (-1..=1).fold(ZERO, |above, row| self.add(self.mul(above, 8), three(row)))
        };
        let at_edge = self.or(self.in_frame(beside(-1, -1)), self.in_frame(beside(1, 1)));
        let entry = self.within(self.choose(at_edge, || Val::Const(PATTERNS), pattern), ZERO, PATTERNS);
        self.when(self.ne(self.load(own.known_in, entry), own.number), || {
            let (goes, dir) = steer();
            own.parts.into_iter().zip([goes, dir.0, dir.1]).for_each(|(buf, part)| self.store(buf, entry, part));
            self.when(self.not(at_edge), || self.store(own.known_in, entry, own.number));
        });
        let [goes, row, col] = own.parts.map(|buf| self.load(buf, entry));
        (self.within(goes, ZERO, ONE), Dir(row, col))
    }
}
