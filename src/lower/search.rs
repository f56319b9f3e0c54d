//! What `reach`, `distance` and `regions` share: a walker that tries each move from a cell, under the rules.

use std::rc::Rc;

use super::Lowerer;
use super::distance::{Purse, Routes};
use super::effects::size;
use super::reach::Keyring;
use super::step::Deciding;
use super::storage::HomeId;
use super::value::{Cell, Dir, ONE, Value, ZERO};
use crate::diagnostic::Span;
use crate::hir::{Action, Expr, Rule, Search, SearchKind, Test, Type};
use crate::ir::{Buf, Host, Label, Start, Val, Var};

/// Keys below this number their own slot, which covers ASCII.
const DIRECT_KEYS: i64 = 128;

/// The result of `reach` or `distance`.
#[derive(Debug)]
pub(super) struct Found {
    /// 0 on the cells that were not reached. For `distance`, the others hold their cost plus one.
    pub marks: Buf,
    pub count: Val,
    pub goal: Val,
    pub goal_cost: Val,
    pub id: HomeId,
    pub routes: Option<Routes>,
}

/// One try at a step, as its actions see it.
#[derive(Clone)]
pub(super) struct Walker {
    pub blocked: Label,
    pub next: Val,
    pub dir: Dir,
    pub keys: Keys,
}

#[derive(Clone)]
pub(super) enum Keys {
    None,
    Pooled(Rc<Keyring>),
    PerRoute(Rc<Purse>),
}

/// Gives each key a slot in some tables, which start out as zeros.
pub(super) struct KeySlots {
    tables: Vec<Buf>,
    used: Var,
    set: usize,
    key: Buf,
}

impl Search {
    pub(super) fn has_keys(&self) -> bool {
        self.rules.iter().any(|rule| rule.acts(&|action| matches!(action, Action::Take(_) | Action::Need(_))))
    }

    /// The size of the code for one step.
    fn weight(&self) -> usize {
        self.rules.iter().flat_map(Rule::exprs).chain(&self.enter).chain(&self.cost).chain(&self.goal).map(size).sum()
    }
}

impl Lowerer<'_> {
    pub fn search(&self, expr: &Expr, search: &Search) -> Value {
        let steps = self.new_search_picture();
        let (name, value) = match search.kind {
            SearchKind::Reach => ("reach", Value::Found(Rc::new(self.reach(expr, search, steps)))),
            SearchKind::Distance => ("distance", Value::Found(Rc::new(self.distance(expr, search, steps)))),
            SearchKind::Regions => ("regions", self.regions(expr, search, steps)),
        };
        self.search_frame(name, expr, search, &value, steps);
        if let (Value::Found(found), Some(_)) = (&value, &search.goal) {
            self.miss_if(self.lt(found.goal_cost, 0), expr, "no goal can be reached", &[]);
        }
        value
    }

    pub fn was_reached(&self, found: &Found, index: Val) -> Val {
        self.ne(self.load(found.marks, index), 0)
    }

    /// Visits the index of each start cell.
    pub fn each_start(&self, from: &Expr, visit: &dyn Fn(Val)) {
        let start = |cell: Value| {
            let cell = cell.cell();
            visit(self.locate(cell, || {
                self.fail_at_cell(from.span, "a search cannot start on {cell}, which is off the board", cell)
            }));
        };
        if from.ty == Type::Cell { start(self.expr(from)) } else { self.each(from, &[from, from], &start) }
    }

    /// Visits each step that leads in over the border.
    pub fn each_way_in(&self, visit: impl FnOnce(Val, Dir)) {
        let [down, across] =
            [[-1, 1, 0, 0], [0, 0, -1, 1]].map(|parts| self.buffer(Start::Data(parts.to_vec()), false));
        self.each_border_cell(|cell| {
            let index = self.probe(cell.cell()).1;
            self.count_up(0, 4, |side| {
                let dir = Dir(self.load(down, side), self.load(across, side));
                self.when(self.in_frame(self.sub(index, self.delta(dir))), || visit(index, dir));
            });
        });
    }

    /// The cell that a step came from.
    pub fn behind(&self, next: Val, dir: Dir, span: Span) -> Value {
        Value::Cell(Cell::Step(next, self.reversed(dir, span)))
    }

    /// Visits each move from a cell. With `frame_is_closed`, a move may lead into the frame, which `visit` must refuse.
    pub fn each_move(&self, search: &Search, here: Val, frame_is_closed: bool, visit: &dyn Fn(Val, Dir)) {
        let moves = self.with(&[(search.here, Value::at(here))], || self.collect(&search.moves));
        self.each_of(&moves, &Type::Dir, search.weight() * 2 / 3, HomeId::of(&search.moves), &|dir| {
            let (dir, cell) = (dir.dir(), Cell::Step(here, dir.dir()));
            if self.program.wraps {
                return visit(self.locate(cell, || {}), dir);
            }
            let unchecked = if frame_is_closed { self.is_short(dir) } else { ZERO };
            let allowed = self.choose(unchecked, || ONE, || self.is_on_board(cell));
            self.when(allowed, || visit(self.within(self.add(here, self.delta(dir)), 0, self.board.size), dir));
        });
    }

    /// Applies the first rule that fits a step, then runs `enter` with the step's names bound, unless it is blocked.
    pub fn try_step(&self, search: &Search, here: Value, next: Val, dir: Dir, keys: &Keys, enter: impl FnOnce(Val)) {
        let next = self.inside(next);
        self.with(&[(search.here, here), (search.next, Value::at(next)), (search.dir, dir.into())], || {
            self.block(|blocked| {
                self.block(|decided| {
                    for rule in &search.rules {
                        let Test::When(test) = &rule.test else { continue };
                        self.when(self.scalar(test), || {
                            self.deciding(
                                Deciding::Search(Walker { blocked, next, dir, keys: keys.clone() }),
                                &rule.action,
                            );
                            self.leave(decided);
                        });
                    }
                });
                enter(next);
            });
        });
    }

    pub fn act_in_search(&self, walker: &Walker, action: &Action, span: Span) {
        match (action, &walker.keys) {
            (Action::Take(key), Keys::Pooled(keyring)) => self.pool_key(keyring, key, walker.next, span),
            (Action::Need(key), Keys::Pooled(keyring)) => self.need_pooled_key(keyring, key, walker, span),
            (Action::Take(key), Keys::PerRoute(purse)) => self.pocket_key(purse, self.scalar(key), span),
            (Action::Need(key), Keys::PerRoute(purse)) => {
                self.leave_if(self.lacks_key(purse, self.scalar(key)), walker.blocked)
            }
            _ => self.leave(walker.blocked),
        }
    }

    pub fn new_key_slots<const TABLES: usize>(&self) -> (KeySlots, [Buf; TABLES]) {
        let tables = std::array::from_fn(|_| self.buffer(Start::Empty, true));
        let slots = KeySlots {
            tables: tables.to_vec(),
            used: self.new_var(),
            set: self.new_collection(),
            key: self.buffer(Start::Sized(1), false),
        };
        self.set(slots.used, self.max(slots.used, DIRECT_KEYS));
        for table in tables {
            self.reserve(table, DIRECT_KEYS);
            self.fill(table, 0, slots.used, 0);
        }
        self.call(Host::ClearSet(slots.set), &[]);
        (slots, tables)
    }

    pub fn key_slot(&self, slots: &KeySlots, key: Val) -> Val {
        self.choose(
            self.below(key, DIRECT_KEYS),
            || key,
            || {
                self.store(slots.key, 0, key);
                let slot = self.add(self.ask(Host::Intern { set: slots.set, key: slots.key }, &[ONE]), DIRECT_KEYS);
                self.set(slots.used, self.max(slots.used, self.add(slot, 1)));
                slots.tables.iter().for_each(|&table| self.reserve(table, slots.used));
                slot
            },
        )
    }

    /// A list of cells with room for the whole board.
    pub fn cell_queue(&self) -> super::list::Stack {
        super::list::Stack { items: self.buffer(Start::Boards(1), false), len: self.new_var() }
    }

    pub fn enqueue_cell(&self, queue: super::list::Stack, index: Val) {
        self.store(queue.items, self.advance(queue.len), index);
    }

    /// A grid of zeros in a frame of ones. `visited` lists the cells that the last search marked, and is emptied.
    pub fn closed_grid(&self, visited: super::list::Stack) -> Buf {
        let (marks, framed) = (self.zero_grid(), self.new_var());
        self.when(self.not(framed), || {
            self.fill_frame(marks, ONE);
            self.set(framed, 1);
        });
        if self.may_repeat() {
            self.each_in_stack(visited, |index| self.store(marks, index, 0));
        }
        self.set(visited.len, 0);
        marks
    }
}
