//! Numbers distinct keys. A key of more than 15 bytes is known by its 128-bit fingerprint.

use std::collections::HashMap;

use foldhash::fast::FixedState;
use xxhash_rust::xxh3::xxh3_128;

use super::{Budget, Stop};

/// Fed bytes are boiled down to a fingerprint whenever there are this many, so they stay in the cache.
const FED_BYTES: usize = 1 << 14;
const ENTRY_BYTES: usize = size_of::<([u64; 2], u32, u64)>();

#[derive(Default)]
pub(super) struct Interner {
    /// Short keys may differ only in their top bits, so the hash has to mix those down.
    sets: Vec<HashMap<(u64, u64), u32, FixedState>>,
    fed: Vec<u8>,
}

impl Interner {
    pub fn clear(&mut self, set: usize, budget: &mut Budget) {
        if self.sets.len() <= set {
            self.sets.resize_with(set + 1, Default::default);
        }
        let set = &mut self.sets[set];
        // Clearing costs the whole table, so small uses must not pay for an earlier large one.
        if set.capacity() > 1024 + 16 * set.len() {
            budget.left = budget.left.saturating_add(std::mem::take(set).capacity() * ENTRY_BYTES);
        }
        set.clear();
    }

    pub fn feed<'a>(&mut self, runs: impl Iterator<Item = &'a [u8]>) {
        for chunk in runs.flat_map(|run| run.chunks(FED_BYTES)) {
            self.fed.extend_from_slice(chunk);
            if self.fed.len() >= FED_BYTES {
                let fingerprint = xxh3_128(&self.fed);
                self.fed.clear();
                self.fed.extend(fingerprint.to_le_bytes());
            }
        }
    }

    /// Of what was fed and this key.
    #[inline]
    fn fingerprint(&mut self, key: &[u8]) -> (u64, u64) {
        let fingerprint = if !self.fed.is_empty() {
            self.fed.extend_from_slice(key);
            let fingerprint = xxh3_128(&self.fed);
            self.fed.clear();
            fingerprint
        } else if key.len() < 16 {
            key.iter().fold(1, |packed, &byte| packed << 8 | u128::from(byte))
        } else {
            xxh3_128(key)
        };
        (fingerprint as u64, (fingerprint >> 64) as u64)
    }

    pub fn recall(&mut self, set: usize, key: &[u8]) -> i64 {
        let (fingerprint, set) = (self.fingerprint(key), &mut self.sets[set]);
        if set.is_empty() { set.insert(fingerprint, 0) } else { set.get(&fingerprint).copied() }.map_or(-1, i64::from)
    }

    #[inline]
    pub fn intern(&mut self, set: usize, key: &[u8], budget: &mut Budget) -> Result<i64, Stop> {
        let (fingerprint, set) = (self.fingerprint(key), &mut self.sets[set]);
        let (next, capacity) = (set.len(), set.capacity());
        if next >= crate::ir::MAX_ELEMENTS as usize {
            return Err(Stop::TooLong);
        }
        if next == capacity {
            // The table doubles, and is never more than seven eighths full.
            budget.charge(capacity * ENTRY_BYTES)?;
            set.try_reserve(1).map_err(|_| Stop::NoMemory)?;
        }
        let number = *set.entry(fingerprint).or_insert(next as u32);
        Ok(number.into())
    }
}
