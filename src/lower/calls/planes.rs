//! Numbers the calls of a `cached fn` by their cell, with no table of keys, once they cover a fair share of the board.
//!
//! Each combination of the other arguments, which are headings and truth values, has a *plane* with a number for each cell.

use crate::hir::Type;
use crate::ir::{Buf, MAX_ELEMENTS, Start, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{ONE, ZERO};
use crate::lower::values::{Layout, Value};

const MOST_COMBINATIONS: i64 = 81;
/// Planes take over when there is a call for every so many cells, and give up when they need more than so many.
const CELLS_PER_CALL: i64 = 16;
const MOST_PLANES: i64 = 9;

/// Calls are numbered by their table at first, and again for good once one has not fitted.
const NOT_YET: i64 = 0;
const IN_USE: i64 = 1;
const GIVEN_UP: i64 = 2;

pub(super) struct Planes {
    /// What the numbers of a key are, in turn.
    roles: Vec<Role>,
    stage: Var,
    /// For each combination: the first number of its plane plus one, or 0.
    starts: Buf,
    /// For each number, whether that call has been made.
    is_known: Buf,
    used: Var,
}

#[derive(Clone, Copy)]
enum Role {
    Index,
    /// Of a cell that may be off the board.
    Row,
    Col,
    /// With its least value. The greatest is 1.
    Digit(i64),
}

/// Where a key belongs.
#[derive(Clone, Copy)]
struct Spot {
    index: Val,
    fits: Val,
    combination: Val,
}

impl Planes {
    /// None unless the arguments suit.
    pub fn new<'a>(e: &Lowerer, arguments: impl Iterator<Item = (&'a Type, &'a Layout)>) -> Option<Self> {
        let (mut roles, mut cells, mut combinations) = (Vec::new(), 0, 1_i64);
        for argument in arguments {
            let (own, values): (&[_], _) = match argument {
                (Type::Cell, Layout::Index(..)) => (&[Role::Index], 1),
                (Type::Cell, Layout::RowCol(..)) if !e.shape().is_layered => (&[Role::Row, Role::Col], 1),
                (Type::Dir, _) => (&[Role::Digit(-1); 2], 9),
                (Type::Bool, _) => (&[Role::Digit(0)], 2),
                _ => return None,
            };
            roles.extend(own);
            (cells, combinations) = (cells + usize::from(values == 1), combinations.saturating_mul(values));
        }
        (cells == 1 && combinations <= MOST_COMBINATIONS).then(|| {
            let [starts, is_known] = [Start::Sized(combinations as usize), Start::Empty].map(|it| e.buffer(it, true));
            Planes { roles, stage: e.new_var(), starts, is_known, used: e.new_var() }
        })
    }

    pub fn are_in_use(&self, e: &Lowerer) -> Val {
        e.eq(self.stage, IN_USE)
    }

    /// Forgets all that they hold.
    pub fn give_up(&self, e: &Lowerer) {
        e.when(self.are_in_use(e), || e.set(self.stage, GIVEN_UP));
    }

    fn spot(&self, e: &Lowerer, key: &Value) -> Spot {
        let (mut index, mut fits, mut combination) = (ZERO, ONE, ZERO);
        for (nth, role) in self.roles.iter().enumerate() {
            let number = key.part(nth).scalar();
            match *role {
                Role::Index => index = e.inside(number),
                Role::Row => {
                    let (is_near, found) = e.find_with_frame((number, key.part(nth + 1).scalar()));
                    (index, fits) = (found, e.and(fits, is_near));
                }
                Role::Col => {}
                Role::Digit(least) => {
                    fits = e.and(fits, e.between(number, least, 1));
                    combination = e.add(e.mul(combination, 2 - least), e.sub(e.max(e.min(number, 1), least), least));
                }
            }
        }
        Spot { index, fits, combination }
    }

    fn number(&self, e: &Lowerer, start: Val, spot: Spot) -> Val {
        e.within(e.add(e.sub(start, 1), spot.index), 0, MAX_ELEMENTS)
    }

    /// The number of a call that has been made, or -1.
    pub fn find(&self, e: &Lowerer, key: &Value) -> Val {
        let spot = self.spot(e, key);
        let start = e.load(self.starts, spot.combination);
        let in_plane = || {
            let number = self.number(e, start, spot);
            e.select(e.load(self.is_known, number), number, -1)
        };
        e.choose(e.and(spot.fits, e.ne(start, 0)), in_plane, || Val::Const(-1))
    }

    /// Gives a number to a new call, or -1 if the table is to. `forget` empties that table, which has so many calls.
    pub fn add(&self, e: &Lowerer, key: &Value, calls: Val, forget: impl FnOnce()) -> Val {
        let (spot, size, number) = (self.spot(e, key), e.grid_size(), e.var(-1));
        let is_due = e.and(e.le(size, e.mul(calls, CELLS_PER_CALL)), e.le(size, MAX_ELEMENTS / MOST_PLANES));
        e.when(e.and(e.eq(self.stage, NOT_YET), is_due), || {
            e.set(self.stage, IN_USE);
            forget();
        });
        e.when(self.are_in_use(e), || {
            let is_new = e.eq(e.load(self.starts, spot.combination), 0);
            let is_too_many = e.and(is_new, e.le(e.mul(size, MOST_PLANES), self.used));
            let enter = || {
                e.when(is_new, || {
                    let first = e.grow(&[self.is_known], self.used, size);
                    e.store(self.starts, spot.combination, e.add(first, 1));
                });
                e.set(number, self.number(e, e.load(self.starts, spot.combination), spot));
                e.store(self.is_known, number, 1);
            };
            e.branch(e.or(e.not(spot.fits), is_too_many), || e.set(self.stage, GIVEN_UP), enter);
        });
        e.get(number)
    }
}
