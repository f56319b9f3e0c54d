//! Collisions: find the cells that hold two or more of a kind, then apply the kind's policy to each.

use super::Lowerer;
use super::list::Stack;
use super::trace::Word;
use super::value::{Value, View, ZERO};
use crate::diagnostic::Span;
use crate::hir::{Arithmetic, Expr, Extreme, KindId, Policy};
use crate::internals::Shortcut;
use crate::ir::{Buf, MAX_ELEMENTS, Val, Var};

/// After this many moves without a collision, the next is expected to have none either.
const QUIET_MOVES: i64 = 8;
/// With more cells than this for each mover, clearing a bit for each costs more than it saves.
const CELLS_PER_MOVER: i64 = 512;
/// The number of cells in a word, as a power of two.
const WORD_BITS: i64 = 6;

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

impl Lowerer<'_> {
    fn new_crowds(&self, kind: KindId) -> Crowds {
        let (base, next_base) = (self.new_var(), self.new_var());
        let crowded = self.buffer(crate::ir::Start::Empty, true);
        Crowds {
            kind,
            latest: self.zero_grid(),
            base,
            next_base,
            previous: self.column(),
            crowded,
            cells: self.new_stack(),
        }
    }

    fn start_counting(&self, crowds: &Crowds) {
        let count = self.get(self.columns(crowds.kind).count);
        for buf in [crowds.previous, crowds.crowded] {
            self.reserve(buf, self.add(count, 1));
        }
        self.when(self.lt(MAX_ELEMENTS, self.add(crowds.next_base, count)), || {
            self.fill(crowds.latest, 0, self.board.size, 0);
            self.set(crowds.next_base, 0);
        });
        self.set(crowds.base, crowds.next_base);
        self.set(crowds.next_base, self.within(self.add(crowds.base, count), 0, MAX_ELEMENTS));
    }

    fn latest_in(&self, crowds: &Crowds, index: Val) -> Val {
        self.sub(self.load(crowds.latest, index), crowds.base)
    }

    fn count_in(&self, crowds: &Crowds, slot: Val) {
        let index = self.load(self.columns(crowds.kind).pos, slot);
        let rival = self.latest_in(crowds, index);
        self.store(crowds.latest, index, self.within(self.add(crowds.base, slot), 0, MAX_ELEMENTS));
        self.when(self.lt(0, rival), || {
            self.when(self.eq(self.load(crowds.crowded, rival), 0), || {
                self.store(crowds.crowded, rival, 1);
                self.store(crowds.previous, rival, 0);
                self.stack_push(crowds.cells, index);
            });
            self.store(crowds.crowded, slot, 1);
            self.store(crowds.previous, slot, rival);
        });
    }

    /// The counting has a loop to itself, short enough for the processor to wait on many cells at once.
    pub fn collide_everywhere(&self, kind: KindId) {
        let declared = &self.program.kinds[kind.0];
        if declared.collide.is_some() {
            let (crowds, quiet) = (self.new_crowds(kind), self.new_var());
            self.block(|done| {
                let is_dense = self.le(self.board.size, self.mul(self.columns(kind).count, CELLS_PER_MOVER));
                let is_quiet =
                    self.and(self.le(QUIET_MOVES, quiet), i64::from(self.may_take(Shortcut::QuietCollisions)));
                self.when(self.and(is_quiet, is_dense), || {
                    self.took(Shortcut::QuietCollisions);
                    self.leave_if(self.not(self.has_crowd(kind)), done);
                    self.set(quiet, 0);
                });
                self.start_counting(&crowds);
                self.each_in_spawn_order(kind, |slot| self.count_in(&crowds, slot));
                self.set(
                    quiet,
                    self.select(self.eq(crowds.cells.len, 0), self.min(self.add(quiet, 1), QUIET_MOVES), 0),
                );
                self.collide(&crowds, declared.order.is_empty());
            });
        }
    }

    /// A cheaper look, with a bit for each cell, which stays in the cache.
    fn has_crowd(&self, kind: KindId) -> Val {
        let (marks, words, repeats) = (self.column(), self.add(self.shr(self.board.size, WORD_BITS), 1), self.var(0));
        self.reserve(marks, words);
        self.fill(marks, 0, words, 0);
        self.each_in_spawn_order(kind, |slot| {
            let index = self.load(self.columns(kind).pos, slot);
            let (word, bit) = (self.shr(index, WORD_BITS), self.shl(1, index));
            let marked = self.load(marks, word);
            self.set(repeats, self.or(repeats, self.and(marked, bit)));
            self.store(marks, word, self.or(marked, bit));
        });
        self.ne(repeats, 0)
    }

    /// Collides only the cells on which these movers have ended.
    pub fn collide_around(&self, kind: KindId, movers: Stack) {
        let (crowds, columns) = (self.new_crowds(kind), self.columns(kind));
        self.start_counting(&crowds);
        self.each_in_stack(movers, |mover| {
            let index = self.load(columns.pos, mover);
            self.when(self.and(self.is_alive(kind, mover), self.le(self.latest_in(&crowds, index), 0)), || {
                self.each_with_pos(kind, index, |slot| self.count_in(&crowds, slot));
            });
        });
        self.collide(&crowds, false);
    }

    /// `in_order` is whether the movers were counted in their kind's order.
    fn collide(&self, crowds: &Crowds, in_order: bool) {
        let kind = crowds.kind;
        let Some(collide) = &self.program.kinds[kind.0].collide else { return };
        let is_observable = matches!(collide.policy, Policy::Block { .. }) || self.shows_events();
        self.when(self.lt(0, crowds.cells.len), || {
            let cells = if is_observable { self.sorted_stack(crowds.cells, |index| vec![index]) } else { crowds.cells };
            self.each_in_stack(cells, |index| {
                let mut group = self.group_at(crowds, index);
                if !in_order {
                    group = self.sorted_stack(group, |slot| self.rank(kind, slot));
                }
                self.when(self.lt(1, group.len), || {
                    self.apply_policy(kind, &collide.policy, collide.span, group, index)
                });
            });
        });
    }

    /// The living movers of a crowd, in the order that they were counted.
    fn group_at(&self, crowds: &Crowds, index: Val) -> Stack {
        let (group, slot) = (self.new_stack(), self.var(self.within(self.latest_in(crowds, index), 1, MAX_ELEMENTS)));
        self.forever(|done| {
            let member = self.get(slot);
            self.store(crowds.crowded, member, 0);
            self.when(self.is_alive(crowds.kind, member), || self.stack_push(group, member));
            self.set(slot, self.load(crowds.previous, member));
            self.leave_if(self.eq(slot, 0), done);
        });
        self.count_up(0, self.shr(group.len, 1), |low| {
            let high = self.sub(self.sub(group.len, 1), low);
            let (first, last) = (self.load(group.items, low), self.load(group.items, high));
            self.store(group.items, low, last);
            self.store(group.items, high, first);
        });
        group
    }

    fn apply_policy(&self, kind: KindId, policy: &Policy, span: Span, group: Stack, index: Val) {
        match policy {
            Policy::RemoveAll => self.each_in_stack(group, |slot| {
                let words = [Word::Mover(kind, slot), Word::Text(" collided and was removed at "), Word::Cell(index)];
                self.event(span, Some(index), &words);
                self.discard(kind, slot);
            }),
            Policy::Keep { extreme, keys, summing } => {
                let winner = self.winner(kind, group, *extreme, keys);
                self.each_in_stack(group, |slot| {
                    self.when(self.ne(slot, winner), || {
                        let eater = [Word::Mover(kind, winner), Word::Keys(kind, winner, keys), Word::Text(" ate ")];
                        self.event(
                            span,
                            Some(index),
                            &[&eater[..], &[Word::Mover(kind, slot), Word::Text(" at "), Word::Cell(index)]].concat(),
                        );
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
                let members = Value::List(View { items: group.layout(), start: ZERO, len, owner: None });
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
            self.when(
                self.beats(extreme, &keys, &best.iter().map(|&var| self.get(var)).collect::<Vec<_>>(), ZERO),
                || {
                    best.iter().zip(&keys).for_each(|(&var, &key)| self.set(var, key));
                    self.set(winner, slot);
                },
            );
        });
        self.get(winner)
    }
}
