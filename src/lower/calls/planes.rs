//! Keeps the outcomes of a `cached fn` by their cell, with no table of keys, once its calls cover a fair share of the board.
//!
//! Each combination of the other arguments, which are headings, truth values and at most one small number, has a *plane*
//! with an outcome for each cell. The calls earn the room for them, and one whose plane has not been made goes in the table.

use crate::hir::Type;
use crate::ir::{Buf, MAX_ELEMENTS, Start, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{ONE, Stack, ZERO};
use crate::lower::values::{Extent, HomeId, Layout, Value};

/// Of the headings and truth values, and with the number.
const MOST_DIGITS: i64 = 81;
const MOST_COMBINATIONS: i64 = 1 << 14;
/// The cells that a call earns.
const CELLS_PER_CALL: i64 = 4;
/// Planes begin at once on a board this small, and otherwise when a quarter of one has been earned.
const SMALL_BOARD: i64 = 1 << 14;
/// Then so many planes and so many more cells are free.
const FREE_PLANES: i64 = 9;
const FREE_CELLS: i64 = 1 << 16;

/// What is known of a call.
const NOT_MADE: i64 = 0;
const HAS_RESULT: i64 = 1;
const HAS_MISSED: i64 = 2;

pub(super) struct Planes {
    /// What the numbers of a key are, in turn.
    roles: Vec<Role>,
    /// How many combinations the headings and truth values have.
    digits: i64,
    has_begun: Var,
    /// The cells that have been earned and not spent.
    credit: Var,
    /// For each combination: where its plane starts plus one, or 0.
    starts: Stack,
    /// The combinations that have a plane, in the order of those.
    made: Stack,
    known: Buf,
    results: Layout,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Index,
    /// Of a cell that may be off the board.
    Row,
    Col,
    /// With its least value. The greatest is 1.
    Digit(i64),
    Number,
}

/// Where a key belongs.
#[derive(Clone, Copy)]
struct Spot {
    index: Val,
    fits: Val,
    combination: Val,
}

impl Planes {
    /// None unless the arguments suit. The result is flat.
    pub fn new<'a>(
        e: &Lowerer,
        arguments: impl Iterator<Item = (&'a Type, &'a Layout)>,
        (result, id): (&Type, HomeId),
    ) -> Option<Self> {
        let (mut roles, mut digits) = (Vec::new(), 1_i64);
        for argument in arguments {
            let (own, values): (&[_], _) = match argument {
                (Type::Cell, Layout::Index(..)) => (&[Role::Index], 1),
                (Type::Cell, Layout::RowCol(..)) if !e.shape().is_layered => (&[Role::Row, Role::Col], 1),
                (Type::Dir, _) => (&[Role::Digit(-1); 2], 9),
                (Type::Bool, _) => (&[Role::Digit(0)], 2),
                (Type::Int | Type::Char, _) => (&[Role::Number], 1),
                _ => return None,
            };
            roles.extend(own);
            digits = digits.saturating_mul(values);
        }
        let count = |wanted: &[Role]| roles.iter().filter(|role| wanted.contains(role)).count();
        (count(&[Role::Index, Role::Row]) == 1 && count(&[Role::Number]) <= 1 && digits <= MOST_DIGITS).then(|| {
            let room = if roles.contains(&Role::Number) { Start::Empty } else { Start::Sized(digits as usize) };
            let starts = Stack { items: e.buffer(room, true), len: e.new_var() };
            let (has_begun, credit, results) = (e.new_var(), e.new_var(), e.layout(result, id, Extent::Growing));
            Planes { roles, digits, has_begun, credit, starts, made: Stack::lasting(e), known: e.column(), results }
        })
    }

    fn has_number(&self) -> bool {
        self.roles.contains(&Role::Number)
    }

    /// Forgets all that they hold.
    pub fn clear(&self, e: &Lowerer) {
        self.made.each(e, |combination| e.store(self.starts.items, combination, 0));
        e.set(self.made.len, 0);
    }

    fn spot(&self, e: &Lowerer, key: &Value) -> Spot {
        let (mut index, mut fits, mut digits, mut plain) = (ZERO, ONE, ZERO, ZERO);
        for (nth, role) in self.roles.iter().enumerate() {
            let number = key.part(nth).scalar();
            let mut clamped = |least: i64, most: i64| {
                fits = e.and(fits, e.between(number, least, most));
                e.sub(e.max(e.min(number, most), least), least)
            };
            match *role {
                Role::Index => index = e.inside(number),
                Role::Row => {
                    let (is_near, found) = e.find_with_frame((number, key.part(nth + 1).scalar()));
                    (index, fits) = (found, e.and(fits, is_near));
                }
                Role::Col => {}
                Role::Digit(least) => digits = e.add(e.mul(digits, 2 - least), clamped(least, 1)),
                // Counts often end at -1.
                Role::Number => plain = clamped(-1, MOST_COMBINATIONS / self.digits - 2),
            }
        }
        Spot { index, fits, combination: e.add(e.mul(plain, self.digits), digits) }
    }

    /// Runs `then` with where the outcome of a call belongs, if it has a plane.
    fn in_plane(&self, e: &Lowerer, spot: Spot, then: impl FnOnce(Val)) {
        let has_start = if self.has_number() { e.lt(spot.combination, self.starts.len) } else { ONE };
        e.when(e.and(spot.fits, has_start), || {
            let start = e.load(self.starts.items, spot.combination);
            e.when(e.ne(start, 0), || then(e.within(e.add(e.sub(start, 1), spot.index), 0, MAX_ELEMENTS)));
        });
    }

    /// If they hold the call, runs `found` with whether it missed, and where its result is.
    pub fn find(&self, e: &Lowerer, key: &Value, found: impl FnOnce(Val, &Layout, Val)) {
        self.in_plane(e, self.spot(e, key), |at| {
            let known = e.load(self.known, at);
            e.when(e.ne(known, NOT_MADE), || found(e.eq(known, HAS_MISSED), &self.results, at));
        });
    }

    /// Runs `kept` if they take the outcome of a new call. `forget` empties the table, so that it need not be looked in.
    pub fn add(
        &self,
        e: &Lowerer,
        key: &Value,
        (has_missed, result): (Val, &Value),
        forget: impl FnOnce(),
        kept: impl Fn(),
    ) {
        let (spot, size) = (self.spot(e, key), e.grid_size());
        let keep = |at| {
            e.store(self.known, at, e.select(has_missed, HAS_MISSED, HAS_RESULT));
            e.when(e.not(has_missed), || e.write(&self.results, at, result));
            kept();
        };
        e.set(self.credit, e.min(e.add(self.credit, CELLS_PER_CALL), MAX_ELEMENTS));
        self.in_plane(e, spot, keep);
        let is_due = e.or(e.le(size, SMALL_BOARD), e.le(size, e.mul(self.credit, 4)));
        e.when(e.all([spot.fits, is_due, e.not(self.has_begun)]), || {
            e.set(self.has_begun, 1);
            e.set(self.credit, e.min(e.add(e.mul(size, FREE_PLANES), FREE_CELLS), MAX_ELEMENTS));
            forget();
        });
        let first = e.within(e.mul(self.made.len, size), 0, MAX_ELEMENTS);
        let has_room = e.le(e.add(first, size), MAX_ELEMENTS);
        e.when(e.all([spot.fits, e.get(self.has_begun), e.le(size, self.credit), has_room]), || {
            e.set(self.credit, e.within(e.sub(self.credit, size), 0, MAX_ELEMENTS));
            self.make_plane(e, spot.combination, first);
            keep(e.within(e.add(first, spot.index), 0, MAX_ELEMENTS));
        });
    }

    fn make_plane(&self, e: &Lowerer, combination: Val, first: Val) {
        let end = e.within(e.add(first, e.grid_size()), 0, MAX_ELEMENTS);
        self.results.bufs().into_iter().chain([self.known]).for_each(|buf| e.reserve(buf, end));
        e.fill(self.known, first, e.grid_size(), NOT_MADE);
        if self.has_number() {
            e.set(self.starts.len, e.max(self.starts.len, e.add(combination, 1)));
            e.reserve(self.starts.items, self.starts.len);
        }
        e.store(self.starts.items, combination, e.add(first, 1));
        self.made.push(e, combination);
    }
}
