//! `push`: find everything that would have to move, and move it only if nothing is blocked.

use std::rc::Rc;

use super::jumps::Leap;
use super::phases::Move;
use super::probe::{Obstacle, Probe};
use crate::diagnostic::Span;
use crate::hir::{Action, Body, KindId, MoverField, Rule, Test, Type};
use crate::internals::Shortcut;
use crate::ir::{Buf, Label, Start, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::Cell;
use crate::lower::emit::{ONE, Stack, ZERO};
use crate::lower::kinds::Acting;
use crate::lower::trace::Word;
use crate::lower::values::{Extent, HomeId, Layout, Value};

pub(crate) struct Chain<'a> {
    pub(super) movement: &'a Move,
    pub(super) pusher: Probe,
    pub span: Span,
}

/// The movers of one kind that are in the chain.
struct Pushed {
    kind: KindId,
    slots: Stack,
    /// How many of them have been tested.
    tested: Var,
    /// By slot: the number of the last push that took the mover in.
    taken_in: Buf,
    /// By place in `slots`: the cell where the mover was met.
    cells: Buf,
    /// By place in `slots`: the cell that the mover enters; the rule to run then, from 1; that rule's `next` and `other`.
    ends: Buf,
    rules: Buf,
    nexts: Buf,
    others: Buf,
    /// By place in `slots`, for a kind that jumps: the offset of its step.
    offsets: Option<Layout>,
}

impl Lowerer<'_> {
    /// Pushes the movers of a kind that stand ahead. If they cannot all go, `blocked` runs and does not come back.
    pub(super) fn push_chain(&self, chain: &Chain, met: KindId, blocked: impl FnOnce()) {
        if self.is_pushed_in_line(chain, met) && self.takes(Shortcut::PushInLine) {
            return self
                .when(self.is_occupied(met, self.get(chain.pusher.next)), || self.push_line(chain, met, blocked));
        }
        let number = self.new_var();
        self.set(number, self.add(number, 1));
        let number = self.get(number);
        let new_pushed = |kind| {
            let taken_in = self.buffer(Start::Empty, true);
            let [cells, ends, rules, nexts, others] = std::array::from_fn(|_| self.column());
            self.reserve(taken_in, self.add(self.columns(kind).count, 1));
            if kind == chain.pusher.kind {
                self.store(taken_in, chain.pusher.slot, number);
            }
            let offsets = self.kind(kind).jumps().then(|| self.layout(&Type::Dir, HomeId::Scratch, Extent::Growing));
            let (slots, tested) = (Stack::new(self), self.var(0));
            Pushed { kind, slots, tested, taken_in, cells, ends, rules, nexts, others, offsets }
        };
        let mut kinds = Vec::new();
        for kind in self.pushed_along_with(chain.pusher.kind, met).flat_map(|kind| self.program.displaced_by(kind)) {
            // A kind stays after those that push it.
            kinds.retain(|&earlier| earlier != kind);
            kinds.push(kind);
        }
        let all: Vec<_> = kinds.into_iter().map(new_pushed).collect();
        let take_in_kind = |probe: Probe, kind: KindId| {
            let Some(pushed) = all.iter().find(|pushed| pushed.kind == kind) else { return };
            let Pushed { slots, taken_in, cells, ends, rules, nexts, others, .. } = *pushed;
            let mut columns = vec![slots.items, cells, ends, rules, nexts, others];
            columns.extend(pushed.offsets.iter().flat_map(Layout::bufs));
            self.each_cell_ahead(probe, |next| {
                self.each_occupant(kind, next, |slot| {
                    self.when(self.ne(self.load(taken_in, slot), number), || {
                        self.store(taken_in, slot, number);
                        let place = self.grow(&columns, slots.len, 1);
                        self.store(slots.items, place, slot);
                        self.store(cells, place, next);
                    });
                });
            });
        };
        let take_in =
            |probe: Probe, met| self.pushed_along_with(probe.kind, met).for_each(|it| take_in_kind(probe, it));
        take_in(chain.pusher, met);
        self.block(|free| {
            self.block(|stuck| {
                self.looping(|_| {
                    all.iter().for_each(|pushed| self.test_pushed(chain, pushed, stuck, &take_in));
                    let done = |pushed: &Pushed| self.eq(pushed.tested, pushed.slots.len);
                    self.leave_if(self.all(all[..all.len() - 1].iter().map(done)), free);
                });
            });
            blocked();
        });
        all.iter().rev().for_each(|pushed| self.move_pushed(chain, pushed));
    }

    /// The kind that was met and, since a shape may meet several at once, those that its later rules push.
    fn pushed_along_with(&self, pusher: KindId, met: KindId) -> impl Iterator<Item = KindId> {
        let kind_met = |rule: &Rule| if let Test::Meets { kind, .. } = rule.test { Some(kind) } else { None };
        let rules = self.kind(pusher).rules.iter().skip_while(move |rule| kind_met(rule) != Some(met)).skip(1);
        let pushes =
            rules.filter(move |rule| self.is_shape(pusher) && matches!(rule.plain_action(), Some(Action::Push)));
        [met].into_iter().chain(pushes.filter_map(kind_met))
    }

    /// Whether the chain is one mover to a cell, none of which does anything on the way.
    fn is_pushed_in_line(&self, chain: &Chain, met: KindId) -> bool {
        // One kind of single cells that goes straight is met cell by cell, and no cell is met after a later one.
        let is_plain = |kind: KindId| matches!(self.kind(kind).body, Body::Point) && self.goes_straight(kind);
        let is_line = self.program.displaced_by(met).len() == 1 && is_plain(met) && is_plain(chain.pusher.kind);
        self.is_solitary(met) && is_line && self.is_idle_when_pushed(met)
    }

    fn is_idle_when_pushed(&self, kind: KindId) -> bool {
        self.kind(kind).enter.is_none() && !self.kind(kind).rules.iter().any(runs_later)
    }

    /// Such a chain needs no list: it is found again on the board.
    fn push_line(&self, chain: &Chain, kind: KindId, blocked: impl FnOnce()) {
        let nearest = self.get(chain.pusher.next);
        let end = self.var(nearest);
        self.block(|free| {
            self.block(|stuck| {
                self.looping(|_| {
                    let from = self.get(end);
                    self.as_pushed(chain, kind, self.first_node(kind, from), |probe| {
                        self.block(|pushes| {
                            let action = |number: usize| self.kind(kind).rules[number].plain_action();
                            let decide = |number: Option<_>, obstacle, _| match (number.and_then(action), obstacle) {
                                (Some(Action::Push), Obstacle::Mover(..)) => self.set(end, probe.next),
                                _ => self.leave(stuck),
                            };
                            self.test_rules(Probe { from, ..probe }, None, pushes, &decide);
                            self.set(end, probe.next);
                            self.leave(free);
                        });
                    });
                });
            });
            blocked();
        });
        self.shift_line(kind, nearest, self.get(end), self.delta(chain.pusher.dir));
    }

    /// Lowers a pushed mover's clauses, which see the push as its `dir`.
    fn as_pushed(&self, chain: &Chain, kind: KindId, slot: Val, body: impl FnOnce(Probe)) -> Value {
        let heading = self.home(&Type::Dir, HomeId::Scratch);
        self.put(&heading, &chain.pusher.dir.into());
        let acting = Acting { kind, slot, pos: None, dir: Some(heading.clone()), lasts: false };
        self.acting(acting, || body(self.probe_for(kind, slot, chain.pusher.dir)));
        self.fetch(&heading)
    }

    fn test_pushed(&self, chain: &Chain, pushed: &Pushed, stuck: Label, take_in: &dyn Fn(Probe, KindId)) {
        let rules = &self.kind(pushed.kind).rules;
        let test = |place, probe: Probe, leap: Option<Rc<Leap>>, decided| {
            self.test_rules(probe, None, decided, &|number, obstacle, next| {
                let rule = number.map(|number| &rules[number]);
                let at_edge = matches!(obstacle, Obstacle::Edge(_));
                let removes = |rule: &Rule| rule.acts(&|action| matches!(action, Action::Remove));
                match (number.zip(rule), rule.and_then(Rule::plain_action), obstacle) {
                    (_, Some(Action::Wrap), Obstacle::Edge(past_edge)) => {
                        self.set(probe.next, self.wrapped_step(probe.from, probe.offset));
                        self.leave(past_edge);
                    }
                    (_, Some(Action::Jump(cell)), _) if let Some(leap) = &leap => {
                        self.jump(leap, probe, obstacle, cell)
                    }
                    (_, Some(Action::Push), Obstacle::Mover(met, _)) => take_in(probe, met),
                    (Some((number, rule)), ..) if runs_later(rule) && (!at_edge || removes(rule)) => {
                        self.store(pushed.rules, place, number as i64 + 1);
                        if at_edge {
                            self.set(probe.next, probe.from);
                        } else {
                            self.store(pushed.nexts, place, self.try_locate(next.cell()).1);
                        }
                        if let Obstacle::Mover(_, other) = obstacle {
                            self.store(pushed.others, place, other);
                        }
                    }
                    _ => {
                        self.step_event(probe, rule.map_or(chain.span, |rule| rule.span), " was blocked", obstacle);
                        self.leave(stuck);
                    }
                }
            });
        };
        self.looping(|done| {
            self.leave_if(self.eq(pushed.tested, pushed.slots.len), done);
            let place = self.advance(pushed.tested);

            self.store(pushed.rules, place, 0);
            self.as_pushed(chain, pushed.kind, self.load(pushed.slots.items, place), |mut probe| {
                if self.columns(pushed.kind).bodies.is_none() {
                    probe.from = self.load(pushed.cells, place);
                }
                let probe = self.leaping(probe, |probe, leap| self.block(|decided| test(place, probe, leap, decided)));
                self.store(pushed.ends, place, probe.next);
                pushed.offsets.iter().for_each(|offsets| self.write(offsets, place, &probe.offset.into()));
            });
        });
    }

    /// The farthest goes first, so that the cells are free as they are entered.
    fn move_pushed(&self, chain: &Chain, pushed: &Pushed) {
        let (kind, count) = (pushed.kind, self.get(pushed.slots.len));
        // Shapes of different sizes have no such order. Where nothing can tell, they all leave their cells first.
        let is_placed = self.usage.assigned_fields.contains(&(kind, MoverField::Pos));
        let are_lifted = self.is_shape(kind) && self.is_solitary(kind) && self.is_idle_when_pushed(kind) && !is_placed;
        if are_lifted {
            pushed.slots.each(self, |slot| self.when(self.is_alive(kind, slot), || self.lift_body(kind, slot)));
        }
        self.count_up(0, count, |nth| {
            let place = self.sub(self.sub(count, 1), nth);
            let slot = self.load(pushed.slots.items, place);
            self.when(self.is_alive(kind, slot), || {
                self.note_leaving(chain.movement, kind, slot);
                let heading = self.as_pushed(chain, kind, slot, |mut probe| {
                    pushed.offsets.iter().for_each(|offsets| probe.offset = self.read(offsets, place, None).dir());
                    self.block(|gone| {
                        let pusher = Word::Mover(chain.pusher.kind, chain.pusher.slot);
                        let words = &[pusher, Word::Text(" pushed "), Word::Mover(kind, slot)];
                        self.event(chain.span, Some(probe.from), words);
                        self.run_pushed_rule(pushed, place, probe, gone);
                        self.set(probe.next, self.load(pushed.ends, place));
                        if are_lifted {
                            self.lay_body(kind, slot, &|cell| self.onward(probe, cell));
                        } else {
                            self.enter_cell(probe);
                        }
                        self.note_displaced(chain.movement, kind, slot);
                        self.after_entering(kind, slot, gone);
                    });
                });
                let turned = self.not(self.equal(&heading, &chain.pusher.dir.into(), &Type::Dir, HomeId::Scratch));
                self.when(turned, || self.write(&self.columns(kind).dir, slot, &heading));
            });
        });
    }

    fn run_pushed_rule(&self, pushed: &Pushed, place: Val, probe: Probe, gone: Label) {
        let declared = self.kind(probe.kind);
        for (number, rule) in (1_i64..).zip(&declared.rules).filter(|(_, rule)| runs_later(rule)) {
            // A mover further along the chain may have removed the one that was met.
            let is_still_met = || match rule.test {
                Test::Meets { kind, .. } => self.is_alive(kind, self.load(pushed.others, place)),
                _ => ONE,
            };
            self.when(self.choose(self.eq(self.load(pushed.rules, place), number), is_still_met, || ZERO), || {
                let next = match rule.test {
                    Test::Edge => Value::Cell(Cell::Step(probe.from, probe.offset)),
                    _ => Value::at(self.load(pushed.nexts, place)),
                };
                let mut bound = vec![(declared.next, next)];
                if let Test::Meets { other, .. } = rule.test {
                    bound.push((other, self.load(pushed.others, place).into()));
                }
                // The only action that such a rule can have is `remove`.
                let remove = move |e: &Lowerer, _: &Action, span| {
                    e.when(e.is_alive(probe.kind, probe.slot), || e.remove_mover(probe.kind, probe.slot, span));
                    e.leave(gone);
                };
                self.with(&bound, || self.deciding(&rule.action, remove));
                self.leave_if(self.not(self.is_alive(probe.kind, probe.slot)), gone);
            });
        }
    }
}

/// Whether the rule has something to do once the push is certain.
fn runs_later(rule: &Rule) -> bool {
    matches!(rule.plain_action(), None | Some(Action::Remove))
}
