//! Collisions: find the cells that hold two or more of a kind, then apply the kind's policy to each.

use crate::hir::{Arithmetic, Collide, Expr, Extreme, KindId, Policy};
use crate::ir::{Buf, MAX_ELEMENTS, Start, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{ONE, Stack, ZERO};
use crate::lower::kinds::Kinds;
use crate::lower::trace::Word;
use crate::lower::values::{Layout, Leaf, Value, View};

/// Counts movers into cells. A cell holds its latest mover's slot plus `base`, which grows with each count, so what an
/// earlier count left needs no clearing.
struct Crowds {
    kind: KindId,
    latest: Buf,
    base: Var,
    next_base: Var,
    /// By slot, for movers in a crowd: the one counted into the cell before it, or 0.
    previous: Buf,
    /// By slot: whether the mover is in a crowd.
    crowded: Buf,
    cells: Stack,
}

impl Crowds {
    pub fn new(e: &Kinds, kind: KindId) -> Crowds {
        let (base, next_base) = (e.new_var(), e.new_var());
        let crowded = e.buffer(Start::Empty, true);
        Crowds { kind, latest: e.zero_grid(), base, next_base, previous: e.column(), crowded, cells: Stack::new(e) }
    }

    fn start_counting(&self, e: &Kinds) {
        let count = e.get(e.columns(self.kind).count);
        for buf in [self.previous, self.crowded] {
            e.reserve(buf, e.add(count, 1));
        }
        e.when(e.lt(MAX_ELEMENTS, e.add(self.next_base, count)), || {
            e.fill(self.latest, 0, e.grid_size(), 0);
            e.set(self.next_base, 0);
        });
        e.set(self.base, self.next_base);
        e.set(self.next_base, e.within(e.add(self.base, count), 0, MAX_ELEMENTS));
    }

    fn latest_in(&self, e: &Kinds, index: Val) -> Val {
        e.sub(e.load(self.latest, index), self.base)
    }

    fn count_in(&self, e: &Kinds, slot: Val) {
        let index = e.load(e.columns(self.kind).pos, slot);
        let rival = self.latest_in(e, index);
        e.store(self.latest, index, e.within(e.add(self.base, slot), 0, MAX_ELEMENTS));
        e.when(e.lt(0, rival), || {
            e.when(e.eq(e.load(self.crowded, rival), 0), || {
                e.store(self.crowded, rival, 1);
                e.store(self.previous, rival, 0);
                self.cells.push(e, index);
            });
            e.store(self.crowded, slot, 1);
            e.store(self.previous, slot, rival);
        });
    }

    /// The living movers of a crowd, in the order that they were counted.
    fn group_at(&self, e: &Kinds, index: Val) -> Stack {
        let (group, slot) = (Stack::new(e), e.var(e.within(self.latest_in(e, index), 1, MAX_ELEMENTS)));
        e.looping(|done| {
            let member = e.get(slot);
            e.store(self.crowded, member, 0);
            e.when(e.is_alive(self.kind, member), || group.push(e, member));
            e.set(slot, e.load(self.previous, member));
            e.leave_if(e.eq(slot, 0), done);
        });
        e.count_up(0, e.shr(group.len, 1), |low| {
            let high = e.sub(e.sub(group.len, 1), low);
            let (first, last) = (e.load(group.items, low), e.load(group.items, high));
            e.store(group.items, low, last);
            e.store(group.items, high, first);
        });
        group
    }
}

impl Lowerer<'_> {
    /// The counting has a loop to itself, short enough for the processor to wait on many cells at once.
    pub(super) fn collide_everywhere(&self, kind: KindId) {
        let declared = self.kind(kind);
        if declared.collide.is_some() && declared.staying().is_none() {
            let crowds = Crowds::new(self, kind);
            crowds.start_counting(self);
            self.each_in_spawn_order(kind, |slot| {
                self.when(self.may_share_cell(kind, slot), || crowds.count_in(self, slot));
            });
            self.collide(&crowds, declared.order.is_empty());
        }
    }

    /// Collides only the cells on which these movers have ended.
    pub(super) fn collide_around(&self, kind: KindId, movers: Stack) {
        let (columns, may_collide) = (self.columns(kind), self.var(0));
        movers.each(self, |mover| self.set(may_collide, self.or(may_collide, self.may_share_cell(kind, mover))));
        self.when(may_collide, || {
            let crowds = Crowds::new(self, kind);
            crowds.start_counting(self);
            movers.each(self, |mover| {
                let index = self.load(columns.pos, mover);
                self.when(self.and(self.is_alive(kind, mover), self.le(crowds.latest_in(self, index), 0)), || {
                    self.each_with_pos(kind, index, |slot| crowds.count_in(self, slot));
                });
            });
            self.collide(&crowds, false);
        });
    }

    /// False only if the kind's index by cell shows that no other has the mover's `pos`.
    fn may_share_cell(&self, kind: KindId, slot: Val) -> Val {
        let is_indexed = self.columns(kind).occupancy.is_some() && self.columns(kind).bodies.is_none();
        if is_indexed { self.not(self.is_alone(kind, slot)) } else { ONE }
    }

    /// `in_order` is whether the movers were counted in their kind's order.
    fn collide(&self, crowds: &Crowds, in_order: bool) {
        let kind = crowds.kind;
        let Some(collide) = &self.kind(kind).collide else { return };
        let is_observable = matches!(collide.policy, Policy::Block { .. }) || self.shows_events();
        self.when(self.lt(0, crowds.cells.len), || {
            let cells = if is_observable { crowds.cells.sorted(self, |index| vec![index]) } else { crowds.cells };
            cells.each(self, |index| {
                let mut group = crowds.group_at(self, index);
                if !in_order {
                    group = group.sorted(self, |slot| self.rank(kind, slot));
                }
                self.when(self.lt(1, group.len), || self.apply_policy(kind, collide, group, index));
            });
        });
    }

    fn apply_policy(&self, kind: KindId, &Collide { ref policy, span }: &Collide, group: Stack, index: Val) {
        match policy {
            Policy::Stay => unreachable!("`send_back` needs no groups"),
            Policy::RemoveAll => group.each(self, |slot| {
                let words = [Word::Mover(kind, slot), Word::Text(" collided and was removed at "), Word::Cell(index)];
                self.event(span, Some(index), &words);
                self.discard(kind, slot);
            }),
            Policy::Keep { extreme, keys, summing } => {
                let winner = self.winner(kind, group, *extreme, keys);
                group.each(self, |slot| {
                    self.when(self.ne(slot, winner), || {
                        let eater = [Word::Mover(kind, winner), Word::Keys(kind, winner, keys), Word::Text(" ate ")];
                        let eaten = [Word::Mover(kind, slot), Word::Text(" at "), Word::Cell(index)];
                        self.event(span, Some(index), &[eater, eaten].concat());
                        for column in summing.iter().map(|&field| &self.columns(kind).fields[field]) {
                            let [own, gained] = [winner, slot].map(|slot| self.read(column, slot, None).scalar());
                            self.write(column, winner, &self.checked(Arithmetic::Add, own, gained, span).into());
                        }
                        self.discard(kind, slot);
                    });
                });
            }
            Policy::Block { group: group_var, here, body } => {
                let len = self.get(group.len);
                if self.shows_events() {
                    let (first, others) =
                        (Word::Mover(kind, self.load(group.items, 0)), Word::Count(self.sub(len, 1), " other"));
                    let words = [first, Word::Text(" collided with "), others, Word::Text(" at "), Word::Cell(index)];
                    self.event(span, Some(index), &words);
                }
                let members = Value::List(View::new(Layout::Scalar(Leaf::Buf(group.items)), len));
                self.with(&[(*group_var, members), (*here, Value::at(index))], || self.run(body));
            }
        }
    }

    fn winner(&self, kind: KindId, group: Stack, extreme: Extreme, keys: &[Expr]) -> Val {
        let keys_of = |slot| self.as_mover(kind, slot, || self.keys_of(keys));
        let winner = self.var(self.load(group.items, 0));
        let best: Vec<_> = keys_of(self.get(winner)).into_iter().map(|key| self.var(key)).collect();
        self.count_up(1, group.len, |place| {
            let slot = self.load(group.items, place);
            let keys = keys_of(slot);
            let so_far: Vec<_> = best.iter().map(|&var| self.get(var)).collect();
            self.when(self.beats(extreme, &keys, &so_far, ZERO), || {
                best.iter().zip(&keys).for_each(|(&var, &key)| self.set(var, key));
                self.set(winner, slot);
            });
        });
        self.get(winner)
    }
}
