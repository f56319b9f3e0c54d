//! Packs states into the bits that have ever changed.
//!
//! A packed state has a bit for each bit of an element in which some state has differed from the start, and that bit is
//! set if this one does. So walls cost nothing, no range need be known, and a new bit leaves older states as they are.
//! An element's sign stands for all its bits, so that -1 differs from 0 in only one.

use crate::ints::{Element, Ints, with_vec};
use crate::ir::explore::StateColumn;
use crate::runtime::{Budget, Stop};

const SIGN: u32 = i64::BITS - 1;
const TABLED_NIBBLES: usize = 3;

/// The bits of a column's element that a packed bit stands for.
#[derive(Clone, Copy)]
struct Origin {
    column: u32,
    element: u32,
    bits: i64,
}

/// Where the bits of one element are packed.
struct Places {
    /// For each bit, the number from 1 of its packed bit, or 0.
    by_bit: [u32; 64],
    /// The low bits that are packed in one word, and by each four of them, what they are there. They need no loop.
    tabled: u64,
    word: usize,
    by_nibble: [[u64; 16]; TABLED_NIBBLES],
}

impl Places {
    const NONE: Places = Places { by_bit: [0; 64], tabled: 0, word: 0, by_nibble: [[0; 16]; TABLED_NIBBLES] };

    fn add(&mut self, bit: usize, place: usize) {
        self.by_bit[bit] = place as u32 + 1;
        if let Some(table) = self.by_nibble.get_mut(bit / 4).filter(|_| self.tabled == 0 || self.word == place / 64) {
            (self.tabled, self.word) = (self.tabled | 1 << bit, place / 64);
            (0..16).for_each(|nibble| table[nibble] |= (nibble as u64 >> (bit % 4) & 1) << (place % 64));
        }
    }
}

#[derive(Default)]
pub(super) struct Packing {
    /// By column and element: the number from 1 of its `places`, or 0 if it has never changed.
    elements: Vec<Vec<u32>>,
    places: Vec<Places>,
    origins: Vec<Origin>,
    /// The packed bits that tell states apart.
    pub key_mask: Vec<u64>,
    /// The state that the columns hold, and the outcome that is being put together.
    held: Vec<u64>,
    pub outcome: Vec<u64>,
}

impl Packing {
    pub fn new(columns: usize) -> Self {
        Packing { elements: vec![Vec::new(); columns], ..Packing::default() }
    }

    /// Makes the outcome the held state again.
    #[inline]
    pub fn start_outcome(&mut self) {
        self.outcome.iter_mut().zip(&self.held).for_each(|(to, from)| *to = *from);
    }

    #[inline]
    pub fn are_alike(&self, a: &[u64], b: &[u64]) -> bool {
        a.iter().zip(b).zip(&self.key_mask).all(|((a, b), mask)| (a ^ b) & mask == 0)
    }

    /// Whether the outcome is another state than the held one.
    pub fn differs(&self) -> bool {
        !self.are_alike(&self.outcome, &self.held)
    }

    /// Flips the bits of an element in the outcome that are set in `difference`, which is not 0.
    #[inline(always)]
    pub fn flip(
        &mut self,
        (column, element): (usize, usize),
        difference: i64,
        columns: &[StateColumn],
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let number = match self.elements[column].get(element) {
            Some(&number) if number != 0 => number as usize,
            _ => self.add_element(column, element, budget)?,
        } - 1;
        let mut bits = (difference ^ (difference >> SIGN & i64::MAX)) as u64;
        let Places { tabled, word, ref by_nibble, .. } = self.places[number];
        if bits & !tabled == 0 {
            let packed = |(nth, table): (usize, &[u64; 16])| table[(bits >> (4 * nth)) as usize % 16];
            self.outcome[word] ^= by_nibble.iter().enumerate().map(packed).fold(0, |all, own| all | own);
            return Ok(());
        }
        while bits != 0 {
            let bit = bits.trailing_zeros();
            if self.places[number].by_bit[bit as usize] == 0 {
                let bits = if bit == SIGN { -1 } else { 1 << bit };
                let origin = Origin { column: column as u32, element: element as u32, bits };
                let place = self.add_bit(origin, columns[column].is_key, budget)?;
                self.places[number].add(bit as usize, place);
            }
            let place = self.places[number].by_bit[bit as usize] as usize - 1;
            self.outcome[place / 64] ^= 1 << (place % 64);
            bits &= bits - 1;
        }
        Ok(())
    }

    #[cold]
    fn add_element(&mut self, column: usize, element: usize, budget: &mut Budget) -> Result<usize, Stop> {
        let numbers = &mut self.elements[column];
        budget.make_room_to_grow(numbers, element + 1)?;
        numbers.resize(numbers.len().max(element + 1), 0);
        budget.push(&mut self.places, Places::NONE)?;
        numbers[element] = self.places.len() as u32;
        Ok(self.places.len())
    }

    #[cold]
    fn add_bit(&mut self, origin: Origin, is_key: bool, budget: &mut Budget) -> Result<usize, Stop> {
        let place = self.origins.len();
        budget.push(&mut self.origins, origin)?;
        if place == 64 * self.held.len() {
            // Every stored state must then be moved, so long ones grow by more.
            let words = self.held.len() + 1 + self.held.len() / 8;
            [&mut self.key_mask, &mut self.held, &mut self.outcome].into_iter().for_each(|own| own.resize(words, 0));
        }
        self.key_mask[place / 64] |= u64::from(is_key) << (place % 64);
        if place < u32::MAX as usize { Ok(place) } else { Err(Stop::TooLong) }
    }

    /// Makes the columns hold a state, and gives the parts that this changes.
    #[inline]
    pub fn unpack(&mut self, state: &[u64], columns: &[StateColumn], buffers: &mut [Ints]) -> u64 {
        let mut parts = 0;
        for (word, (held, &wanted)) in self.held.iter_mut().zip(state).enumerate() {
            let mut bits = std::mem::replace(held, wanted) ^ wanted;
            while bits != 0 {
                let Origin { column, element, bits: flipped } =
                    self.origins[word * 64 + bits.trailing_zeros() as usize];
                let column = &columns[column as usize];
                with_vec!(&mut buffers[column.held.0], vec => {
                    let value = &mut vec[element as usize];
                    *value = Element::truncate(value.widen() ^ flipped);
                });
                parts |= 1 << column.part;
                bits &= bits - 1;
            }
        }
        parts
    }
}
