//! Packed states in rows, and an open-addressed index that finds them exactly.

use crate::ints::Ints;
use crate::ir::MAX_ELEMENTS;
use crate::runtime::{Advice, Budget, Stop};

/// The words of a row that come before its state.
const HEAD: usize = 2;
const FIRST_SLOT_BITS: u32 = 6;
/// From so many words on, huge pages save more than they cost.
const LARGE: usize = 1 << 18;
const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;

/// How a state was come to.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub parent: u32,
    pub action: u32,
    pub depth: u32,
    /// The least number of moves that are left, or 0 if this visit is not to be followed up.
    pub estimate: u32,
}

/// Visits, each with its state.
pub(super) struct Rows {
    words: Vec<u64>,
    stride: usize,
    count: usize,
    advice: Advice,
}

/// Each slot holds 0, or the upper half of a hash above a row's number from 1.
pub(super) struct Index {
    slots: Vec<u64>,
    bits: u32,
    used: usize,
    advice: Advice,
}

/// Zeros at the end make no difference, since states gain those.
#[inline]
pub(super) fn hash(state: &[u64], key_mask: &[u64]) -> u32 {
    let mix = |hash: u64, (word, mask): (&u64, &u64)| {
        let product = u128::from(hash ^ word & mask) * u128::from(GOLDEN);
        (product ^ product >> 64) as u64
    };
    (state.iter().zip(key_mask).rev().fold(0, mix).wrapping_mul(GOLDEN) >> 32) as u32
}

fn advise(words: &mut Vec<u64>, advice: Advice) {
    if let Some(advise) = advice.filter(|_| words.capacity() >= LARGE) {
        let mut ints = Ints::Eight(bytemuck::cast_vec(std::mem::take(words)));
        advise(&mut ints);
        if let Ints::Eight(vec) = ints {
            *words = bytemuck::cast_vec(vec);
        }
    }
}

impl Rows {
    pub fn new(advice: Advice) -> Self {
        Rows { words: Vec::new(), stride: HEAD, count: 0, advice }
    }

    pub fn len(&self) -> usize {
        self.count
    }

    pub fn clear(&mut self) {
        self.words.clear();
        self.count = 0;
    }

    #[inline]
    pub fn visit(&self, row: usize) -> Visit {
        let head = &self.words[row * self.stride..][..HEAD];
        let [[parent, action], [depth, estimate]] = [head[0], head[1]].map(bytemuck::cast);
        Visit { parent, action, depth, estimate }
    }

    pub fn abandon(&mut self, row: usize) {
        self.words[row * self.stride + 1] = bytemuck::cast([self.visit(row).depth, 0]);
    }

    #[inline]
    pub fn state(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride..][HEAD..self.stride]
    }

    #[inline]
    pub fn push(&mut self, visit: Visit, state: &[u64], budget: &mut Budget) -> Result<(), Stop> {
        if self.words.len() + self.stride > self.words.capacity() {
            self.make_room(self.count + 1, self.stride, budget)?;
        }
        self.words.push(bytemuck::cast([visit.parent, visit.action]));
        self.words.push(bytemuck::cast([visit.depth, visit.estimate]));
        // Most states are a word or two, for which a call of `memcpy` is slow.
        state.iter().for_each(|&word| self.words.push(word));
        self.count += 1;
        Ok(())
    }

    #[cold]
    fn make_room(&mut self, count: usize, stride: usize, budget: &mut Budget) -> Result<(), Stop> {
        if count >= MAX_ELEMENTS as usize {
            return Err(Stop::TooLong);
        }
        budget.make_room_to_grow(&mut self.words, count.saturating_mul(stride))?;
        advise(&mut self.words, self.advice);
        Ok(())
    }

    pub fn state_words(&self) -> usize {
        self.stride - HEAD
    }

    /// Gives every state so many words, by adding zeros.
    #[cold]
    pub fn widen(&mut self, state_words: usize, budget: &mut Budget) -> Result<(), Stop> {
        let (old, new) = (self.stride, HEAD + state_words);
        self.make_room(self.count, new, budget)?;
        self.words.resize(self.count * new, 0);
        for row in (0..self.count).rev() {
            self.words.copy_within(row * old..(row + 1) * old, row * new);
            self.words[row * new..][old..new].fill(0);
        }
        self.stride = new;
        Ok(())
    }
}

impl Index {
    pub fn new(advice: Advice) -> Self {
        Index { slots: Vec::new(), bits: FIRST_SLOT_BITS - 1, used: 0, advice }
    }

    #[inline]
    fn home(&self, hash: u32) -> usize {
        (hash >> (32 - self.bits)) as usize
    }

    /// Loads what `find` will need. With no branch between them, the processor waits for all at once.
    pub fn prefetch(&self, hashes: &[u32], rows: &Rows) {
        if self.slots.len() >= LARGE / 4 {
            let slot = |&hash: &u32| self.slots[self.home(hash)];
            let row = |hash: &u32| slot(hash) as u32 * u32::from((slot(hash) >> 32) as u32 == *hash);
            std::hint::black_box(hashes.iter().map(slot).fold(0, u64::wrapping_add));
            let last_word = |row: u32| rows.words[(row as usize * rows.stride).saturating_sub(1)];
            std::hint::black_box(hashes.iter().map(row).map(last_word).fold(0, u64::wrapping_add));
        }
    }

    /// The slot for a state, and the row that is there.
    #[inline]
    pub fn find(&self, hash: u32, is_it: impl Fn(usize) -> bool) -> (usize, Option<usize>) {
        let mut slot = self.home(hash);
        loop {
            let entry = self.slots[slot];
            let row = (entry as u32 as usize).checked_sub(1);
            if row.is_none_or(|row| (entry >> 32) as u32 == hash && is_it(row)) {
                return (slot, row);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
    }

    #[inline]
    pub fn set(&mut self, slot: usize, hash: u32, row: usize) {
        self.used += usize::from(self.slots[slot] == 0);
        self.slots[slot] = u64::from(hash) << 32 | (row as u64 + 1);
    }

    /// Keeps a quarter of the slots free once so many more are in use.
    pub fn reserve(&mut self, more: usize, budget: &mut Budget) -> Result<(), Stop> {
        while self.used + more > self.slots.len() / 4 * 3 {
            self.bits += 1;
            budget.charge(size_of::<u64>() << self.bits)?;
            let mut slots = bytemuck::try_zeroed_vec(1 << self.bits).map_err(|()| Stop::NoMemory)?;
            advise(&mut slots, self.advice);
            let old = std::mem::replace(&mut self.slots, slots);
            // Homes go by the upper bits, so this writes in order.
            for &entry in old.iter().filter(|&&entry| entry != 0) {
                let (slot, _) = self.find((entry >> 32) as u32, |_| false);
                self.slots[slot] = entry;
            }
            budget.left += size_of_val(&old[..]);
        }
        Ok(())
    }
}
