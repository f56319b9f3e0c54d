//! A `reach` that runs again and again on a small board, and covers much of it, floods a word of cells at a time.

use super::walker::holds_search;
use crate::hir::{Expr, Search};
use crate::internals::Shortcut;
use crate::ir::{Buf, Op, Start, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::{DOWN, Dir, Geometry};
use crate::lower::emit::{Emitter, ONE, ZERO};
use crate::lower::values::{Bitboard, WORD, word_and_bit};

const GROUP: i64 = 8;
const STEPS_PER_SWEEP: usize = 2;
const MOST_CELLS: i64 = 1 << 12;
/// A word of zeros lies before and after those of the board.
const MOST_WORDS: usize = (MOST_CELLS / WORD) as usize + 3;
/// Roughly what it costs to step from one cell, to pack one, and to sweep one word.
const STEPPING: i64 = 24;
const PACKING: i64 = 3;
const SWEEPING: i64 = 40;

impl Lowerer<'_> {
    /// None if the search does more than stop at walls. `last_count` is how many cells it reached when it last ran.
    pub(super) fn new_bitboard(&self, search: &Search, last_count: Var) -> Option<Bitboard> {
        let suits = self.may_repeat()
            && self.may_take(Shortcut::BitFlood)
            && search.from.as_ref().is_some_and(|from| !holds_search(from))
            && search.fixed_walls() == search.rules.len();
        self.neighbour_moves(search).filter(|_| suits)?;
        let (size, sweeps) = (self.grid_size(), self.new_var());
        let fits = self.and(self.between(size, WORD, MOST_CELLS), self.lt(self.delta(DOWN), WORD - 1));
        let cost = self.add(self.mul(size, PACKING), self.mul(self.mul(sweeps, self.word_count()), SWEEPING));
        let is_used = self.and(fits, self.lt(cost, self.mul(last_count, STEPPING)));
        Some(Bitboard { is_used, words: self.buffer(Start::Sized(MOST_WORDS), true), sweeps })
    }

    fn word_count(&self) -> Val {
        word_and_bit(self, self.index_at(self.sub(self.rows(), 1), self.sub(self.cols(), 1))).0
    }

    /// Gives how many cells it reached.
    pub(super) fn flood_words(&self, search: &Search, from: &Expr, bitboard: Bitboard) -> Val {
        let (Bitboard { words, sweeps, .. }, end) = (bitboard, self.add(self.word_count(), 1));
        self.took(Shortcut::BitFlood);
        let open = self.open_words(search, end);
        self.count_up(1, end, |word| self.store(words, word, 0));
        self.each_start(from, &|index| {
            let (word, bit) = word_and_bit(self, index);
            for bits in [words, open] {
                self.store(bits, word, self.or(self.load(bits, word), self.shl(1, bit)));
            }
        });
        let moves = self.neighbour_moves(search).unwrap_or_default();
        self.set(sweeps, 0);
        self.looping(|done| {
            let (changes, before) = (self.var(0), self.var(0));
            self.count_up(1, end, |word| {
                let (old, after) = (self.load(words, word), self.load(words, self.add(word, 1)));
                // Using the earlier word as it was lets the words be worked on side by side.
                let (earlier, open) = (self.get(before), self.load(open, word));
                let new = (0..STEPS_PER_SWEEP)
                    .fold(old, |cells, _| spread_in_word(self, &moves, [earlier, cells, after], open));
                self.store(words, word, new);
                self.set(before, old);
                self.set(changes, self.or(changes, self.binary(Op::Xor, old, new)));
            });
            self.advance(sweeps);
            self.leave_if(self.eq(changes, 0), done);
        });
        let count = self.var(0);
        self.count_up(1, end, |word| self.increase(count, ones_in(self, self.load(words, word)), self.grid_size()));
        self.get(count)
    }

    /// A bit for each cell that is no wall.
    fn open_words(&self, search: &Search, end: Val) -> Buf {
        let (cells, words) = (self.buffer(Start::Boards(2), true), self.buffer(Start::Sized(MOST_WORDS), true));
        let first = self.index_at(0, 0);
        self.count_up(first, self.end_of_rows(), |index| {
            let is_open = || self.not(self.is_fixed_wall(search, self.inside(index)));
            self.store(cells, index, self.choose(self.in_frame(index), || ZERO, is_open));
        });
        self.count_up(1, end, |word| {
            let start = self.add(first, self.mul(self.sub(word, 1), WORD));
            // Short chains of additions run side by side.
            let group = |offset: i64| {
                let cell = |nth| self.load(cells, self.add(start, offset + nth));
                (0..GROUP).rfold(ZERO, |high, nth| self.add(self.shl(high, 1), cell(nth)))
            };
            let bits = (0..WORD / GROUP).rfold(ZERO, |high, nth| self.add(self.shl(high, GROUP), group(nth * GROUP)));
            self.store(words, word, bits);
        });
        words
    }
}

/// The middle word after steps from itself and its neighbours.
fn spread_in_word(e: &Geometry, moves: &[Dir], [before, word, after]: [Val; 3], open: Val) -> Val {
    let shifts = |&dir: &Dir| {
        let offset = e.delta(dir);
        if dir.leads_back() {
            (e.shr(word, e.sub(0, offset)), e.shl(after, e.add(offset, WORD)))
        } else {
            (e.shl(word, offset), e.shr(before, e.sub(WORD, offset)))
        }
    };
    let (within, across): (Vec<_>, Vec<_>) = moves.iter().map(shifts).unzip();
    let union = |parts: Vec<Val>| parts.into_iter().fold(ZERO, |all, part| e.or(all, part));
    let arrivals = e.or(e.or(word, union(across)), union(within));
    let reached = e.and(arrivals, open);
    if !moves.contains(&Dir(ZERO, ONE)) {
        return reached;
    }
    // A carry runs rightward through open cells as far as steps would.
    e.or(reached, e.and(e.binary(Op::Xor, e.binary(Op::WrappingAdd, open, reached), open), open))
}

fn ones_in(e: &Emitter, word: Val) -> Val {
    let halves = [(1, 0x5555_5555_5555_5555_i64), (2, 0x3333_3333_3333_3333), (4, 0x0F0F_0F0F_0F0F_0F0F)];
    let sum = |sums, (bits, mask): (i64, i64)| e.add(e.and(sums, mask), e.and(e.shr(sums, bits), mask));
    let bytes = halves.into_iter().fold(word, sum);
    e.shr(e.binary(Op::WrappingMul, bytes, 0x0101_0101_0101_0101_i64), 56)
}
