//! Who stands on each cell, in order of arrival. A kind keeps this index only if the file looks it up by cell.
//!
//! A node is a slot, or one cell of a body; 0 is no node. A cell holds its node if it has one, which is all that most
//! moves touch. A cell with several holds the first negated, and they form a doubly linked list.
//!
//! A kind that is guessed to be *solitary* has no such lists: a second node on a cell proves the guess wrong.

use super::Kinds;
use super::slots::Way;
use crate::hir::{Action, Body, Expr, ExprKind, KindId, MoverField, Program, Source, Target, Test, Type};
use crate::internals::Shortcut;
use crate::ir::{Buf, Failure, Guessed, Host, MAX_ELEMENTS, Stmt, Val};
use crate::lower::board::Cell;
use crate::lower::emit::{ONE, ZERO};

const SHORT_BODY: i64 = 8;

#[derive(Clone, Copy)]
pub(crate) struct Occupancy {
    pub first: Buf,
    /// None for a solitary kind.
    links: Option<Arrivals>,
}

#[derive(Clone, Copy)]
pub(crate) struct Arrivals {
    later: Buf,
    /// For a cell's first node, this is its last. Both links are 0 for a node that is alone.
    pub earlier: Buf,
    /// By cell, where there are several: how many. It is kept only if they are counted.
    crowds: Option<Buf>,
}

impl Occupancy {
    pub(super) fn link_columns(&self) -> impl Iterator<Item = Buf> {
        self.links.into_iter().flat_map(|links| [links.later, links.earlier])
    }

    pub fn new(e: &Kinds, is_solitary: bool, is_counted: bool) -> Occupancy {
        let crowds = || is_counted.then(|| e.grid_of_movers());
        let links = (!is_solitary).then(|| Arrivals { later: e.column(), earlier: e.column(), crowds: crowds() });
        Occupancy { first: e.grid_of_movers(), links }
    }

    pub(super) fn link(self, e: &Kinds, kind: KindId, node: Val, index: Val) {
        let Occupancy { first, links } = self;
        let held = e.load(first, index);
        let Some(Arrivals { later, earlier, crowds }) = links else {
            e.took(Shortcut::SolitaryKind);
            e.expect_vacant(kind, first, index);
            return e.set_first(kind, first, index, node, ONE);
        };
        let join = || {
            let head = e.unsigned(held);
            let tail = e.select(e.lt(0, held), head, e.load(earlier, head));
            e.store(later, tail, node);
            e.store(earlier, node, tail);
            e.store(earlier, head, node);
            e.store(first, index, e.sub(0, head));
            if let Some(crowds) = crowds {
                let before = e.select(e.lt(0, held), 1, e.load(crowds, index));
                e.store(crowds, index, e.within(e.add(before, 1), 0, MAX_ELEMENTS));
            }
        };
        e.branch(e.eq(held, 0), || e.set_first(kind, first, index, node, ONE), join);
    }

    pub(super) fn unlink(self, e: &Kinds, kind: KindId, node: Val, index: Val) {
        let Occupancy { first, links } = self;
        let Some(Arrivals { later, earlier, crowds }) = links else { return e.vacate(kind, first, index) };
        let held = e.load(first, index);
        let leave_others = || {
            let (head, before, after) = (e.unsigned(held), e.load(earlier, node), e.load(later, node));
            let was_first = e.eq(head, node);
            e.store(later, before, e.select(was_first, 0, after));
            e.store(earlier, e.select(e.eq(after, 0), head, after), before);
            e.store(later, node, 0);
            e.store(earlier, node, 0);
            let head = e.select(was_first, after, head);
            let is_alone = e.eq(e.load(later, head), 0);
            e.when(is_alone, || e.store(earlier, head, 0));
            e.set_first(kind, first, index, head, is_alone);
            if let Some(crowds) = crowds {
                e.store(crowds, index, e.within(e.sub(e.load(crowds, index), 1), 0, MAX_ELEMENTS));
            }
        };
        e.branch(e.lt(0, held), || e.vacate(kind, first, index), leave_others);
    }

    pub fn each_node_on(self, e: &Kinds, index: Val, way: Way, body: impl FnOnce(Val)) {
        let (links, held) = (self.links, e.load(self.first, index));
        let head = if links.is_some() { e.unsigned(held) } else { held };
        e.when(e.ne(head, 0), || {
            let backward = links.filter(|_| way == Way::Backward).map(|links| links.earlier);
            let next = e.var(backward.map_or(head, |earlier| e.select(e.lt(held, 0), e.load(earlier, head), head)));
            e.looping(|done| {
                let node = e.get(next);
                body(node);
                e.set(next, backward.or(links.map(|links| links.later)).map_or(ZERO, |onward| e.load(onward, node)));
                e.leave_if(if backward.is_some() { e.eq(node, head) } else { e.eq(next, 0) }, done);
            });
        });
    }
}

impl Kinds<'_> {
    pub fn is_solitary(&self, kind: KindId) -> bool {
        self.settings.solitary.contains(&kind) && self.may_take(Shortcut::SolitaryKind)
    }

    /// A grid of zeros that is only used where a mover can stand.
    pub(super) fn grid_of_movers(&self) -> Buf {
        let grid = self.zero_grid();
        self.edit(|program| program.unframed.push(grid));
        grid
    }

    fn vacate(&self, kind: KindId, first: Buf, index: Val) {
        self.store(first, index, 0);
        self.columns(kind).mirrors.iter().for_each(|&(_, mirror)| self.store(mirror, index, 0));
    }

    pub fn occupancy(&self, kind: KindId) -> Occupancy {
        self.needs.borrow_mut().occupancy.insert(kind);
        self.columns(kind).occupancy.unwrap_or_else(|| Occupancy::new(self, self.is_solitary(kind), false))
    }

    /// Makes a node ready for its first cell.
    pub fn link_new(&self, kind: KindId, node: Val, index: Val) {
        self.columns(kind).links().into_iter().for_each(|links| self.store(links, node, 0));
        self.link(kind, node, index);
    }

    /// Records a cell's first node, with its sign.
    fn set_first(&self, kind: KindId, first: Buf, index: Val, node: Val, is_alone: Val) {
        let columns = self.columns(kind);
        self.store(first, index, self.select(is_alone, node, self.sub(0, node)));
        for (field, mirror) in &columns.mirrors {
            self.store(*mirror, index, self.read(&columns.fields[*field], node, None).scalar());
        }
    }

    fn unsigned(&self, node: Val) -> Val {
        self.within(self.max(node, self.sub(0, node)), 0, MAX_ELEMENTS)
    }

    fn expect_vacant(&self, kind: KindId, first: Buf, index: Val) {
        let wrong = Stmt::Fail(Failure::WrongGuess(Guessed::Solitude(kind.0)), Vec::new());
        self.when(self.ne(self.load(first, index), 0), || self.push(wrong));
    }

    /// Moves an unbroken line of a solitary kind one step on, from `nearest` into `end`.
    pub fn shift_line(&self, kind: KindId, nearest: Val, end: Val, delta: Val) {
        self.expect_vacant(kind, self.occupancy(kind).first, end);
        let to = self.var(end);
        self.looping(|done| {
            let from = self.inside(self.sub(to, delta));
            let slot = self.first_node(kind, from);
            self.store_position(kind, slot, self.get(to));
            self.set_first(kind, self.occupancy(kind).first, self.get(to), slot, ONE);
            self.set(to, from);
            self.leave_if(self.eq(from, nearest), done);
        });
        self.vacate(kind, self.occupancy(kind).first, nearest);
    }

    pub(super) fn link(&self, kind: KindId, node: Val, index: Val) {
        self.columns(kind).occupancy.into_iter().for_each(|own| own.link(self, kind, node, index));
    }

    pub(super) fn unlink(&self, kind: KindId, node: Val, index: Val) {
        self.columns(kind).occupancy.into_iter().for_each(|own| own.unlink(self, kind, node, index));
    }

    /// If two movers of a kind each have their cell to themselves, exchanges them and runs `done`.
    pub fn exchange_if_alone(&self, kind: KindId, slots: [Val; 2], cells: [Val; 2], done: impl FnOnce()) {
        let first = self.occupancy(kind).first;
        let held = cells.map(|index| self.load(first, index));
        let [a, b] = [0, 1].map(|nth| self.eq(held[nth], slots[nth]));
        self.when(a, || {
            self.when(b, || {
                for &(_, mirror) in &self.columns(kind).mirrors {
                    let [a, b] = cells.map(|index| self.load(mirror, index));
                    self.store(mirror, cells[0], b);
                    self.store(mirror, cells[1], a);
                }
                for (slot, index) in [(held[1], cells[0]), (slots[0], cells[1])] {
                    self.store(first, index, slot);
                    self.store_position(kind, slot, index);
                }
                done();
            })
        });
    }

    /// Whether arriving on a cell would change nothing, as far as the lists of a sociable kind can tell.
    pub(super) fn stands_alone_on(&self, kind: KindId, slot: Val, index: Val) -> Val {
        let is_held = self.acting_as(kind, slot).is_some_and(|acting| acting.pos.is_some());
        match self.columns(kind).occupancy {
            Some(Occupancy { first, links: Some(_) }) if !is_held => self.eq(self.load(first, index), slot),
            _ => ZERO,
        }
    }

    /// Whether a node is the only one on its cell.
    pub fn is_alone(&self, kind: KindId, node: Val) -> Val {
        self.occupancy(kind).links.map_or(ONE, |links| self.eq(self.load(links.earlier, node), 0))
    }

    pub fn is_occupied(&self, kind: KindId, index: Val) -> Val {
        self.ne(self.load(self.occupancy(kind).first, index), 0)
    }

    /// A bit for each of four cells in a row, the last of which may be in the frame.
    pub fn four_occupied(&self, kind: KindId, first: Val) -> Val {
        self.ask(Host::FourTaken(self.occupancy(kind).first), &[first])
    }

    /// How many nodes there are on a cell.
    pub fn crowd_on(&self, kind: KindId, index: Val) -> Val {
        self.needs.borrow_mut().counted.insert(kind);
        let Occupancy { first, links } = self.occupancy(kind);
        let (held, crowds) = (self.load(first, index), links.and_then(|links| links.crowds));
        let alone = self.ne(held, 0);
        crowds.map_or(alone, |crowds| self.choose(self.lt(held, 0), || self.load(crowds, index), || alone))
    }

    /// A column with the place of each node that shares its cell among the arrivals there, from 1.
    pub fn arrival_numbers(&self, kind: KindId) -> Buf {
        let (columns, occupancy, numbers) = (self.columns(kind), self.occupancy(kind), self.column());
        self.reserve(numbers, self.add(columns.bodies.map_or(columns.count, |bodies| bodies.nodes), 1));
        let number_from = |node, index| {
            let number = self.var(1);
            self.when(self.eq(self.first_node(kind, index), node), || {
                occupancy.each_node_on(self, index, Way::Forward, |own| self.store(numbers, own, self.advance(number)));
            });
        };
        self.when(i64::from(occupancy.links.is_some()), || {
            self.each_in_spawn_order(kind, |slot| {
                self.each_node(kind, slot, |node, index| {
                    self.when(self.not(self.is_alone(kind, node)), || number_from(node, index));
                });
            });
        });
        numbers
    }

    pub fn first_node(&self, kind: KindId, index: Val) -> Val {
        let held = self.load(self.occupancy(kind).first, index);
        if self.is_solitary(kind) { held } else { self.unsigned(held) }
    }

    pub fn later_node(&self, kind: KindId, node: Val) -> Val {
        self.occupancy(kind).links.map_or(ZERO, |links| self.load(links.later, node))
    }

    pub fn owner(&self, kind: KindId, node: Val) -> Val {
        self.columns(kind).bodies.map_or(node, |bodies| self.load(bodies.owner, node))
    }

    /// A body may cover a cell more than once, and counts there by its earliest arrival.
    pub fn is_first_of_its_body(&self, kind: KindId, node: Val, index: Val) -> Val {
        let Some(links) = self.columns(kind).bodies.and(self.occupancy(kind).links) else { return ONE };
        let (owner, first) = (self.owner(kind, node), self.first_node(kind, index));
        // All the cells of a shape arrive together.
        if let Body::Shape(_) = self.kind(kind).body {
            let follows_another = || self.ne(self.owner(kind, self.load(links.earlier, node)), owner);
            return self.choose(self.eq(node, first), || ONE, follows_another);
        }
        let earliest = self.var(first);
        self.looping(|done| {
            self.leave_if(self.eq(self.owner(kind, self.get(earliest)), owner), done);
            self.set(earliest, self.later_node(kind, self.get(earliest)));
        });
        self.eq(earliest, node)
    }

    /// `KIND[c]`.
    pub fn occupant(&self, expr: &Expr, kind: KindId, cell: Cell) -> Val {
        let index = self.cell_index(expr, cell);
        self.miss_if_vacant(expr, kind, cell, index);
        self.owner(kind, self.first_node(kind, index))
    }

    pub fn miss_if_vacant(&self, expr: &Expr, kind: KindId, cell: Cell, index: Val) {
        let message = format!("no {} stands on {{cell}}", self.kind(kind).name);
        self.when(self.not(self.is_occupied(kind, index)), || self.miss(expr, || self.about_cell(&message, cell)));
    }

    pub fn mirror_of(&self, kind: KindId, field: MoverField) -> Option<Buf> {
        let MoverField::Own(number) = field else { return None };
        let declared = self.kind(kind);
        let is_plain = matches!(declared.fields[number].ty, Type::Int | Type::Char | Type::Bool)
            && self.may_take(Shortcut::FieldByCell);
        if !is_plain || !matches!(declared.body, Body::Point) || self.usage.assigned_fields.contains(&(kind, field)) {
            return None;
        }
        self.needs.borrow_mut().mirrors.insert((kind, number));
        self.columns(kind).mirrors.iter().find(|(own, _)| *own == number).map(|(_, mirror)| *mirror)
    }

    /// Visits the movers on a cell. The body does not move or remove them.
    pub fn each_occupant(&self, kind: KindId, index: Val, body: impl FnOnce(Val)) {
        self.occupancy(kind).each_node_on(self, index, Way::Forward, |node| body(self.owner(kind, node)));
    }

    /// Visits the movers whose `pos` is a cell.
    pub fn each_with_pos(&self, kind: KindId, index: Val, body: impl FnOnce(Val)) {
        if self.columns(kind).bodies.is_none() {
            return self.each_occupant(kind, index, body);
        }
        self.needs.borrow_mut().anchors.insert(kind);
        if let Some(anchors) = self.columns(kind).anchors {
            anchors.each_node_on(self, index, Way::Forward, body);
        }
    }

    /// `c in m.cells`, for a mover with a body. It looks through that, or through those on the cell if the body is long.
    pub fn covers(&self, kind: KindId, slot: Val, cell: Cell) -> Val {
        self.needs.borrow_mut().covered.insert(kind);
        let (Some(occupancy), Some(bodies)) = (self.columns(kind).occupancy, self.columns(kind).bodies) else {
            return ZERO;
        };
        let covers = self.var(1);
        self.block(|found| {
            self.block(|off| {
                let index = self.locate(cell, || self.leave(off));
                let is_own = |node| self.leave_if(self.eq(self.owner(kind, node), slot), found);
                let by_body = || self.each_node(kind, slot, |_, own| self.leave_if(self.eq(own, index), found));
                let by_cell = || occupancy.each_node_on(self, index, Way::Forward, is_own);
                self.branch(self.le(self.load(bodies.length, slot), SHORT_BODY), by_body, by_cell);
            });
            self.set(covers, 0);
        });
        self.get(covers)
    }

    /// Visits the node and the index of each cell that a mover covers.
    pub fn each_node(&self, kind: KindId, slot: Val, body: impl FnOnce(Val, Val)) {
        match self.columns(kind).bodies {
            Some(bodies) => bodies.each_node(self, slot, |node| body(node, self.load(bodies.cell, node))),
            None => body(slot, self.load(self.columns(kind).pos, slot)),
        }
    }

    /// Empties the cells' lists, or with `present` fills them again from the links, which is all that a snapshot keeps.
    pub fn set_first_nodes(&self, kind: KindId, present: bool) {
        let set = |own @ Occupancy { first, links }, node, index| match links {
            _ if !present => self.vacate(kind, first, index),
            None => self.set_first(kind, first, index, node, ONE),
            Some(Arrivals { later, earlier, crowds }) => {
                let before = self.load(earlier, node);
                let is_alone = self.eq(before, 0);
                let is_first = self.choose(is_alone, || ONE, || self.eq(self.load(later, before), 0));
                self.when(is_first, || {
                    self.set_first(kind, first, index, node, is_alone);
                    if let Some(crowds) = crowds {
                        let count = self.var(0);
                        own.each_node_on(self, index, Way::Forward, |_| _ = self.advance(count));
                        self.store(crowds, index, count);
                    }
                });
            }
        };
        let columns = self.columns(kind);
        if let Some(occupancy) = columns.occupancy {
            self.each_in_spawn_order(kind, |slot| self.each_node(kind, slot, |node, at| set(occupancy, node, at)));
        }
        if let Some(anchors) = columns.anchors {
            self.each_in_spawn_order(kind, |slot| set(anchors, slot, self.load(columns.pos, slot)));
        }
    }
}

/// The kinds that are worth the guess: a rule keeps them apart, or nothing shows that they expect to share cells.
pub(crate) fn likely_solitary(program: &Program) -> Vec<KindId> {
    let expects_company = |kind: KindId| {
        let shows_it = |expr: &Expr| match expr.kind {
            ExprKind::Source(Source::KindAt(own), _) | ExprKind::Move { target: Target::All(own), .. } => own == kind,
            _ => false,
        };
        let declared = &program.kinds[kind.0];
        let keeps_apart = declared.rules.iter().any(|rule| {
            matches!(rule.test, Test::Meets { kind: met, .. } if met == kind)
                && matches!(rule.action.kind, ExprKind::Act(_))
        });
        // Pushed shapes that do something on the way go one by one, and so overlap for a moment.
        let overlaps = matches!(declared.body, Body::Shape(_))
            && declared.enter.is_some()
            && declared.has_action(|action| matches!(action, Action::Push));
        declared.collide.is_some()
            || overlaps
            || !keeps_apart && program.body.iter().chain(program.clauses()).any(|expr| expr.any(&shows_it))
    };
    (0..program.kinds.len()).map(KindId).filter(|&kind| !expects_company(kind)).collect()
}
