//! Counts the turns of a traced loop, and knows which of them the caller wants.

use std::ops::RangeInclusive;

use crate::ir::Turning;

#[derive(Default)]
pub(crate) struct Turns {
    /// If it is given, the frames within a turn are left out, and so are other turns.
    pub only: Option<RangeInclusive<usize>>,
    /// How many turns of the latest loop have ended.
    ended: usize,
    state: State,
    /// The turn that the frame being built ends.
    ending: Option<usize>,
    /// Whether that frame ends the case.
    pub(super) is_last: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Closed,
    Begun,
    Changed,
}

impl Turns {
    /// The first frame of a case is that of turn 0.
    pub(super) fn start_case(&mut self) {
        *self = Self { only: self.only.take(), ending: Some(0), ..Self::default() };
    }

    /// Gives the answer, if it is a question.
    pub(super) fn note(&mut self, turning: Turning) -> bool {
        match turning {
            Turning::LoopStarts => (self.ended, self.state) = (0, State::Closed),
            Turning::Begins => self.state = State::Begun,
            Turning::Changes => self.state = State::Changed,
            Turning::Ends => {
                self.ended += 1;
                (self.state, self.ending) = (State::Closed, Some(self.ended));
            }
            Turning::IsOpen => return self.state != State::Closed,
            Turning::HasChanged => return self.state == State::Changed,
            Turning::IsAwaited => return self.only.as_ref().is_some_and(|only| self.ended < *only.end()),
        }
        false
    }

    /// Whether what happens now could be in a frame that is wanted.
    pub(super) fn wants_events(&self) -> bool {
        self.ending == Some(0) || self.is_chosen(self.ended + 1)
    }

    /// Whether the frame being built is wanted.
    pub(super) fn wants_frame(&self) -> bool {
        self.only.is_none() || self.is_last || self.ending.is_some_and(|turn| turn == 0 || self.is_chosen(turn))
    }

    fn is_chosen(&self, turn: usize) -> bool {
        self.only.as_ref().is_none_or(|only| only.contains(&turn))
    }

    pub(super) fn end_frame(&mut self) -> Option<usize> {
        self.ending.take()
    }
}
