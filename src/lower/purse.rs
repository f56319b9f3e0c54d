//! The keys of a `distance`, which belong to a route.

use std::rc::Rc;

use super::Lowerer;
use super::search::KeySlots;
use crate::diagnostic::Span;
use crate::hir::Search;
use crate::ir::{Buf, Val, Var};

const MOST_KEYS: i64 = 63;

/// The keys that a route holds, as bits given out in order of first sight.
pub(super) struct Purse {
    slots: KeySlots,
    bits: Buf,
    known: Var,
    pub held: Var,
}

impl Lowerer<'_> {
    pub fn new_purse(&self, search: &Search) -> Rc<Purse> {
        let (slots, [bits]) = self.new_key_slots();
        let purse = Purse { slots, bits, known: self.var(0), held: self.var(0) };
        if let Some(holding) = &search.holding {
            self.each(holding, &[holding], &|key| self.pocket_key(&purse, key.scalar(), holding.span));
        }
        Rc::new(purse)
    }

    pub fn pocket_key(&self, purse: &Purse, key: Val, span: Span) {
        let slot = self.key_slot(&purse.slots, key);
        self.when(self.eq(self.load(purse.bits, slot), 0), || {
            let message = format!("one `distance` can tell at most {MOST_KEYS} keys apart");
            self.fail_if(self.le(MOST_KEYS, purse.known), span, &message, &[]);
            self.store(purse.bits, slot, self.shl(1, self.advance(purse.known)));
        });
        self.set(purse.held, self.or(purse.held, self.load(purse.bits, slot)));
    }

    pub fn lacks_key(&self, purse: &Purse, key: Val) -> Val {
        self.eq(self.and(purse.held, self.load(purse.bits, self.key_slot(&purse.slots, key))), 0)
    }
}
