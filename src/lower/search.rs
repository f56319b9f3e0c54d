//! What `reach`, `distance` and `regions` share: a walker that tries each move from a cell, under the rules.

use std::ops::Range;
use std::rc::Rc;

use super::Lowerer;
use super::list::Stack;
use super::purse::Purse;
use super::reach::Keyring;
use super::step::Deciding;
use super::storage::HomeId;
use super::value::{Cell, Dir, ONE, Value, ZERO};
use crate::diagnostic::Span;
use crate::hir::{Action, Effect, Expr, ExprKind, Rule, Search, SearchKind, Type};
use crate::internals::Shortcut;
use crate::ir::{Buf, Host, Label, MAX_ELEMENTS, Start, Val, Var};

/// Keys below this number their own slot, which covers ASCII.
const DIRECT_KEYS: i64 = 128;
/// The spent part of a queue is kept until it is at least this long.
const SLACK: i64 = 1 << 12;

/// A step that the walker may take.
pub(super) struct Stride {
    pub here: Value,
    pub next: Val,
    pub dir: Dir,
}

/// Lowering such an expression more than once would multiply the work at each level of nesting.
pub(super) fn holds_search(expr: &Expr) -> bool {
    expr.any(&|part| matches!(part.kind, ExprKind::Search(_)))
}

impl Dir {
    /// Whether it is known now to lead to an earlier cell.
    pub(super) fn leads_back(self) -> bool {
        matches!(self, Dir(Val::Const(down), Val::Const(across)) if (down, across) < (0, 0))
    }
}

impl Stride {
    /// A step for rules that see only where it leads.
    pub fn onto(next: Val) -> Self {
        Stride { here: Value::at(next), next, dir: Dir(ZERO, ZERO) }
    }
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
    pub(super) fn step_clauses(&self) -> impl Iterator<Item = &Expr> {
        self.rules.iter().flat_map(Rule::exprs).chain(&self.enter)
    }

    pub(super) fn has_keys(&self) -> bool {
        self.rules.iter().any(|rule| rule.acts(&|action| matches!(action, Action::Take(_) | Action::Need(_))))
    }

    /// The size of the code for one step.
    fn weight(&self) -> usize {
        self.rules
            .iter()
            .flat_map(Rule::exprs)
            .chain(&self.enter)
            .chain(&self.cost)
            .chain(&self.goal)
            .map(Expr::weight)
            .sum()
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

    /// The step that leads to a cell.
    pub fn stride_to(&self, next: Val, dir: Dir, span: Span) -> Stride {
        Stride { here: Value::Cell(Cell::Step(next, self.reversed(dir, span))), next, dir }
    }

    /// The moves, if they are known now, all differ, and lead no further than the frame.
    pub fn neighbour_moves(&self, search: &Search) -> Option<Vec<Dir>> {
        let mut own = [search.here, search.steps].into_iter().chain(search.carry.iter().map(|(var, _)| *var));
        if self.program.wraps || holds_search(&search.moves) || own.any(|var| search.moves.mentions(var)) {
            return None;
        }
        let (code, Value::Items(moves)) = self.capture(|| self.collect(&search.moves)) else { return None };
        let dirs: Vec<_> = moves.iter().map(Value::dir).collect();
        let is_short = |dir: &Dir| matches!(dir, Dir(Val::Const(-1..=1), Val::Const(-1..=1)));
        let is_first = |at: usize| !dirs[..at].contains(&dirs[at]);
        (code.stmts.is_empty() && dirs.iter().all(is_short) && (0..dirs.len()).all(is_first)).then_some(dirs)
    }

    /// Whether a step or a goal draws random numbers, so that it matters how often it is tested.
    pub fn is_left_to_chance(&self, search: &Search) -> bool {
        search
            .step_clauses()
            .chain(&search.goal)
            .any(|clause| self.program.find_effect(clause, |effect| matches!(effect, Effect::Draws)).is_some())
    }

    /// Visits each move from a cell that stays on the board.
    pub fn each_move(&self, search: &Search, here: Val, visit: &dyn Fn(&Stride)) {
        let moves = self.with(&[(search.here, Value::at(here))], || self.collect(&search.moves));
        self.each_of(&moves, &Type::Dir, search.weight() * 2 / 3, HomeId::of(&search.moves), &|dir| {
            let (dir, cell) = (dir.dir(), Cell::Step(here, dir.dir()));
            self.block(|off| {
                visit(&Stride { here: Value::at(here), next: self.locate(cell, || self.leave(off)), dir })
            });
        });
    }

    pub fn in_step<T>(&self, search: &Search, step: &Stride, body: impl FnOnce() -> T) -> T {
        self.with(
            &[(search.here, step.here.clone()), (search.next, Value::at(step.next)), (search.dir, step.dir.into())],
            body,
        )
    }

    /// Whether a step is wanted and hits no wall. It is worked out without a branch, which a maze would make a guess.
    pub fn is_clear(&self, search: &Search, step: &Stride, is_wanted: Val) -> Val {
        self.and(is_wanted, self.not(self.hits_wall(search, 0..search.walls(), step)))
    }

    pub fn hits_wall(&self, search: &Search, walls: Range<usize>, step: &Stride) -> Val {
        let tests = search.rules[walls].iter().filter_map(|rule| rule.exprs().next());
        let or_hits = |hits, test: &Expr| match test.any(&|part| matches!(part.kind, ExprKind::Arithmetic(..))) {
            // An earlier wall may be there to keep this one from overflowing.
            true => self.choose(hits, || ONE, || self.scalar(test)),
            false => self.or(hits, self.scalar(test)),
        };
        self.in_step(search, step, || tests.fold(ZERO, or_hits))
    }

    /// Takes a step if `enters`. `take` is given whether to, and on a large board must do nothing if not.
    pub fn flood(&self, enters: Val, take: &dyn Fn(Val)) {
        let is_branchless = self.and(self.is_surely_large(), i64::from(self.may_take(Shortcut::BranchlessFlood)));
        self.when(is_branchless, || self.took(Shortcut::BranchlessFlood));
        self.branch(is_branchless, || take(enters), || self.when(enters, || take(ONE)));
    }

    /// If a step is wanted, applies the first rule that fits. Unless that blocks it, runs `enter` with its names bound.
    pub fn try_step(&self, search: &Search, step: &Stride, is_wanted: Val, keys: &Keys, enter: impl FnOnce()) {
        self.apply_rules(search, 0, step, is_wanted, keys, enter);
    }

    /// The same, for a step that is known to hit none of the first walls.
    pub fn apply_rules(
        &self,
        search: &Search,
        passed: usize,
        step: &Stride,
        is_wanted: Val,
        keys: &Keys,
        enter: impl FnOnce(),
    ) {
        let Stride { next, dir, .. } = *step;
        self.when(self.and(is_wanted, self.not(self.hits_wall(search, passed..search.walls(), step))), || {
            self.in_step(search, step, || {
                self.block(|blocked| {
                    self.block(|decided| {
                        for rule in &search.rules[search.walls()..] {
                            self.provided(rule.exprs().next(), || {
                                self.deciding(
                                    Deciding::Search(Walker { blocked, next, dir, keys: keys.clone() }),
                                    &rule.action,
                                );
                                self.leave(decided);
                            });
                        }
                    });
                    enter();
                });
            })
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
        self.set(slots.used, DIRECT_KEYS);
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
    pub fn cell_queue(&self) -> Stack {
        Stack { items: self.buffer(Start::Boards(1), false), len: self.new_var() }
    }

    pub fn enqueue_cell(&self, queue: Stack, index: Val) {
        self.enqueue_cell_if(queue, index, ONE);
    }

    /// The cell is written whether or not it is wanted, which saves a branch. The frame leaves room for that.
    pub fn enqueue_cell_if(&self, queue: Stack, index: Val, is_wanted: Val) {
        let end = self.get(queue.len);
        self.store(queue.items, end, index);
        self.set(queue.len, self.within(self.add(end, is_wanted), 0, self.board.size));
    }

    /// Drops the part of a queue that has been dealt with, once that is most of it, so that it stays in the cache.
    pub fn drop_spent(&self, queue: Stack, spent: Var) {
        let left = self.within(self.sub(queue.len, spent), 0, MAX_ELEMENTS);
        self.when(self.lt(self.add(self.mul(left, 4), SLACK), spent), || {
            self.count_up(0, left, |at| self.store(queue.items, at, self.load(queue.items, self.add(spent, at))));
            self.set(queue.len, left);
            self.set(spent, 0);
        });
    }

    /// `visited` lists the cells that the last search marked, if it can run twice. It ends empty.
    pub fn unmark(&self, marks: &[Buf], visited: Stack) {
        if self.may_repeat() {
            self.each_in_stack(visited, |index| marks.iter().for_each(|&grid| self.store(grid, index, 0)));
        }
        self.set(visited.len, 0);
    }
}
