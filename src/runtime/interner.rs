//! Numbers distinct keys. A key of more than 15 bytes is known by its 128-bit fingerprint.

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_128;

use super::Stop;

/// Fed bytes are boiled down to a fingerprint whenever there are this many, so they stay in the cache.
const FED_BYTES: usize = 1 << 14;

#[derive(Default)]
pub(super) struct Interner {
    sets: Vec<FxHashMap<(u64, u64), u32>>,
    fed: Vec<u8>,
}

impl Interner {
    pub fn clear(&mut self, set: usize) {
        if self.sets.len() <= set {
            self.sets.resize_with(set + 1, Default::default);
        }
        self.sets[set].clear();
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

    /// The number of what was fed and this key, and the bytes by which the set grew.
    #[inline]
    pub fn intern(&mut self, set: usize, key: &[u8]) -> Result<(i64, usize), Stop> {
        let fingerprint = if self.fed.is_empty() {
            if key.len() < 16 {
                key.iter().fold(1, |packed, &byte| packed << 8 | u128::from(byte))
            } else {
                xxh3_128(key)
            }
        } else {
            self.fed.extend_from_slice(key);
            let fingerprint = xxh3_128(&self.fed);
            self.fed.clear();
            fingerprint
        };
        let set = &mut self.sets[set];
        let (next, capacity) = (set.len(), set.capacity());
        if next >= crate::ir::MAX_ELEMENTS as usize {
            return Err(Stop::TooLong);
        }
        set.try_reserve(1).map_err(|_| Stop::NoMemory)?;
        let number = *set.entry((fingerprint as u64, (fingerprint >> 64) as u64)).or_insert(next as u32);
        Ok((number.into(), (set.capacity() - capacity) * size_of::<([u64; 2], u32, u64)>()))
    }
}
