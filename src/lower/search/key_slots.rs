//! Numbers the keys of a search.

use crate::ir::{Buf, Host, Start, Val, Var};
use crate::lower::emit::{Emitter, ONE};

/// Keys below this number their own slot, which covers ASCII.
const DIRECT_KEYS: i64 = 128;

/// Gives each key a slot in some tables, which start out as zeros.
pub(crate) struct KeySlots {
    tables: Vec<Buf>,
    pub(super) used: Var,
    set: usize,
    key: Buf,
}

impl KeySlots {
    pub fn new<const TABLES: usize>(e: &Emitter) -> (KeySlots, [Buf; TABLES]) {
        let tables = std::array::from_fn(|_| e.buffer(Start::Empty, true));
        let key = e.buffer(Start::Sized(1), false);
        let slots = KeySlots { tables: tables.to_vec(), used: e.new_var(), set: e.new_collection(), key };
        e.set(slots.used, e.max(slots.used, DIRECT_KEYS));
        for table in tables {
            e.reserve(table, DIRECT_KEYS);
            e.fill(table, 0, slots.used, 0);
        }
        e.set(slots.used, DIRECT_KEYS);
        e.call(Host::ClearSet(slots.set), &[]);
        (slots, tables)
    }

    pub(super) fn slot(&self, e: &Emitter, key: Val) -> Val {
        let numbered = || {
            e.store(self.key, 0, key);
            let slot = e.add(e.ask(Host::Intern { set: self.set, key: self.key }, &[ONE]), DIRECT_KEYS);
            e.set(self.used, e.max(self.used, e.add(slot, 1)));
            self.tables.iter().for_each(|&table| e.reserve(table, self.used));
            slot
        };
        e.choose(e.below(key, DIRECT_KEYS), || key, numbered)
    }
}
