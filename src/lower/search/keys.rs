//! Keys: a `reach` pools them, and in a `distance` they belong to a route.

use std::rc::Rc;

use super::doors::Doors;
use super::key_slots::KeySlots;
use crate::diagnostic::Span;
use crate::hir::{Action, Expr, Search};
use crate::ir::{Buf, Label, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::Dir;
use crate::lower::emit::{Emitter, Stack};
use crate::lower::trace::Word;

pub(super) const MOST_KEYS: i64 = 63;

/// The keys that a route holds, as bits given out in order of first sight.
pub(crate) struct RouteKeys {
    slots: KeySlots,
    bits: Buf,
    /// The keys seen so far, in order, and the bit of each.
    known: Stack,
    known_bits: Buf,
    pub(super) held: Var,
    pub(super) runs_again: bool,
}

pub(crate) struct PooledKeys {
    slots: KeySlots,
    held: Buf,
    /// By key: its latest waiting step plus one, or 0.
    pub(super) waiting: Buf,
    /// The slots of keys whose waiting steps have yet to be tried again.
    pub(super) fresh: Stack,
    pub(super) steps: PutOff,
    pub(super) doors: Option<Doors>,
}

/// Steps that were put off, in linked lists.
#[derive(Clone, Copy)]
pub(crate) struct PutOff {
    pub(super) count: Var,
    pub(super) next: Buf,
    pub(super) down: Buf,
    pub(super) across: Buf,
    /// The step before it in its list plus one, or 0.
    pub(super) link: Buf,
}

/// One try at a step, as its actions see it.
pub(crate) struct Attempt {
    pub(super) blocked: Label,
    pub next: Val,
    pub dir: Dir,
    pub keys: Keys,
}

#[derive(Clone)]
pub(crate) enum Keys {
    None,
    Pooled(Rc<PooledKeys>),
    PerRoute(Rc<RouteKeys>),
}

impl RouteKeys {
    pub fn take(&self, e: &Emitter, key: Val, span: Span) {
        let slot = self.slots.slot(e, key);
        e.when(e.eq(e.load(self.bits, slot), 0), || {
            let message = format!("one `distance` can tell at most {MOST_KEYS} keys apart");
            e.fail_if(e.le(MOST_KEYS, self.known.len), span, &message, &[]);
            let (keys, bits) = (self.known.items, self.known_bits);
            let at = e.var(e.grow(&[keys, bits], self.known.len, 1));
            let bit = e.shl(1, e.within(at, 0, MOST_KEYS - 1));
            e.store(self.bits, slot, bit);
            e.looping(|placed| {
                e.leave_if(e.eq(at, 0), placed);
                let before = e.within(e.sub(at, 1), 0, MOST_KEYS);
                e.leave_if(e.lt(e.load(keys, before), key), placed);
                [keys, bits].into_iter().for_each(|column| e.store(column, at, e.load(column, before)));
                e.set(at, before);
            });
            e.store(keys, at, key);
            e.store(bits, at, bit);
        });
        e.set(self.held, e.or(self.held, e.load(self.bits, slot)));
    }

    /// Makes a list of the keys that have these bits, in order.
    pub(super) fn list(&self, e: &Emitter, held: Val, list: Stack) {
        e.set(list.len, 0);
        e.reserve(list.items, MOST_KEYS);
        e.count_up(0, self.known.len, |nth| {
            list.push_if(e, e.load(self.known.items, nth), e.ne(e.and(held, e.load(self.known_bits, nth)), 0));
        });
    }

    fn lacks(&self, e: &Emitter, key: Val) -> Val {
        e.eq(e.and(self.held, e.load(self.bits, self.slots.slot(e, key))), 0)
    }
}

impl PutOff {
    pub(super) fn new(e: &Emitter) -> PutOff {
        let [next, down, across, link] = std::array::from_fn(|_| e.column());
        PutOff { count: e.var(0), next, down, across, link }
    }

    /// Adds a step to the front of a list, and gives the new list.
    pub(super) fn put_off(self, e: &Emitter, next: Val, dir: Dir, list: Val) -> Val {
        let columns = [self.next, self.down, self.across, self.link];
        let at = e.grow(&columns, self.count, 1);
        columns.into_iter().zip([next, dir.0, dir.1, list]).for_each(|(column, value)| e.store(column, at, value));
        e.get(self.count)
    }

    /// Empties a list of steps.
    pub fn drain(self, e: &Emitter, list: Var, body: impl FnOnce(Val, Dir)) {
        e.looping(|done| {
            e.leave_if(e.eq(list, 0), done);
            let at = e.sub(list, 1);
            e.set(list, e.load(self.link, at));
            body(e.load(self.next, at), Dir(e.load(self.down, at), e.load(self.across, at)));
        });
    }
}

impl Lowerer<'_> {
    pub(super) fn new_route_keys(&self, search: &Search) -> Rc<RouteKeys> {
        let (slots, [bits]) = KeySlots::new(self);
        let keys = RouteKeys {
            slots,
            bits,
            known: Stack::new(self),
            known_bits: self.column(),
            held: self.var(0),
            runs_again: self.may_repeat(),
        };
        if let Some(holding) = &search.holding {
            self.each(holding, &[holding], &|key| keys.take(self, key.scalar(), holding.span));
        }
        Rc::new(keys)
    }

    pub(super) fn new_pooled_keys(&self, search: &Search, steps: PutOff) -> Rc<PooledKeys> {
        let (slots, [held, waiting]) = KeySlots::new(self);
        if let Some(holding) = &search.holding {
            self.each(holding, &[holding], &|key| self.store(held, slots.slot(self, key.scalar()), 1));
        }
        Rc::new(PooledKeys { slots, held, waiting, fresh: Stack::new(self), steps, doors: Doors::new(self) })
    }

    fn pool_key(&self, pool: &PooledKeys, key: &Expr, next: Val, span: Span) {
        let value = self.scalar(key);
        let slot = pool.slots.slot(self, value);
        self.when(self.eq(self.load(pool.held, slot), 0), || {
            self.store(pool.held, slot, 1);
            pool.fresh.push(self, slot);
            let taken =
                [Word::Text("took key "), Word::Value(&value.into(), &key.ty), Word::Text(" at "), Word::Cell(next)];
            self.event(span, Some(next), &taken);
        });
    }

    fn need_pooled_key(&self, pool: &PooledKeys, key: &Expr, attempt: &Attempt, span: Span) {
        let value = self.scalar(key);
        let slot = pool.slots.slot(self, value);
        self.when(self.eq(self.load(pool.held, slot), 0), || {
            let list = pool.steps.put_off(self, attempt.next, attempt.dir, self.load(pool.waiting, slot));
            self.store(pool.waiting, slot, list);
            self.leave(attempt.blocked);
        });
        pool.doors.iter().for_each(|doors| doors.note_opened(self, (value, &key.ty), slot, attempt.next, span));
    }

    pub(super) fn act_in_search(&self, attempt @ &Attempt { blocked, .. }: &Attempt, action: &Action, span: Span) {
        match (action, &attempt.keys) {
            (Action::Take(key), Keys::Pooled(pool)) => self.pool_key(pool, key, attempt.next, span),
            (Action::Need(key), Keys::Pooled(pool)) => self.need_pooled_key(pool, key, attempt, span),
            (Action::Take(key), Keys::PerRoute(own)) => own.take(self, self.scalar(key), span),
            (Action::Need(key), Keys::PerRoute(own)) => self.leave_if(own.lacks(self, self.scalar(key)), blocked),
            _ => self.leave(blocked),
        }
    }
}
