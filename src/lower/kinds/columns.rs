//! The columns of a kind, and adding and discarding a slot.

use super::Kinds;
use super::bodies::Bodies;
use super::occupancy::Occupancy;
use crate::diagnostic::Span;
use crate::hir::{Action, Body, Effect, ExprKind, KindId, MoverField, Root, Rule, Test, Type, Unit};
use crate::ir::{Buf, MAX_ELEMENTS, Start, Val, Var};
use crate::lower::values::{Extent, HomeId, Layout, Value};

pub(crate) struct Columns {
    /// The last slot in use.
    pub count: Var,
    /// How many of the slots in use hold removed movers.
    pub dead: Var,
    pub spawned: Var,
    /// If fields hold lists: the last slot that has room for them, which a removed mover leaves to the next.
    pub furnished: Option<Var>,
    /// Set by code that reads an `id`, for which `spawned` is a part of the state.
    pub reads_id: Var,
    /// Changes whenever slots are added or renumbered.
    pub version: Var,
    pub alive: Buf,
    pub id: Buf,
    pub pos: Buf,
    /// The row and column from 0, for a kind whose moves are worked out on them.
    pub coordinates: Option<[Buf; 2]>,
    /// How many slots of removed movers lie from each slot on, and from each slot back; at least.
    pub gaps: Option<[Buf; 2]>,
    /// Where the steps of a whole kind can assign another's `pos`.
    pub placings: Option<Placings>,
    pub dir: Layout,
    pub fields: Vec<Layout>,
    pub bodies: Option<Bodies>,
    pub occupancy: Option<Occupancy>,
    /// The slots of a kind with bodies by their `pos`, which need not be one of their cells.
    pub anchors: Option<Occupancy>,
    /// For some fields, a grid of their values in each cell's first mover, with 0 where there is none.
    pub(super) mirrors: Vec<(usize, Buf)>,
}

#[derive(Clone, Copy)]
pub(crate) struct Placings {
    /// Whether the kind is taking its steps.
    pub are_noted: Var,
    /// By slot: whether its `pos` has been assigned since it began them. An `imagine` has to undo that too, and between
    /// moves it is 0, so as to tell no states apart.
    pub is_placed: Buf,
}

impl Columns {
    pub(super) fn new(e: &Kinds, kind: KindId) -> Self {
        let (declared, needs) = (e.kind(kind), e.needs.borrow().clone());
        let column = |ty: &Type, id| e.roomy_layout(ty, id, Extent::Growing);
        let has_closed_form = e.usage.paced.contains(&kind) && e.edge_action(kind).is_some();
        let is_looked_up = needs.occupancy.contains(&kind) || needs.covered.contains(&kind);
        let mirrored = (0..declared.fields.len()).filter(|&field| needs.mirrors.contains(&(kind, field)));
        let places_another = |effect| {
            matches!(effect, Effect::Writes(place) if e.usage.root(place) == Some(Root::Field(kind, MoverField::Pos))
                && !matches!(&place.whole().kind, ExprKind::Field(mover, _) if mover.is_var(declared.this)))
        };
        let is_placed_by_others = matches!(declared.body, Body::Point)
            && e.usage.moved_together.contains(&kind)
            && e.usage.assigned_fields.contains(&(kind, MoverField::Pos))
            && e.program
                .clauses_of(Unit::Move(kind))
                .iter()
                .any(|own| e.program.find_effect(own, places_another).is_some());
        let columns = Columns {
            placings: is_placed_by_others.then(|| Placings { are_noted: e.new_var(), is_placed: e.column() }),
            gaps: needs.gaps.contains(&kind).then(|| [(); 2].map(|()| e.buffer(Start::Empty, true))),
            anchors: needs.anchors.contains(&kind).then(|| Occupancy::new(e, false, false)),
            coordinates: has_closed_form.then(|| [e.column(), e.column()]),
            count: e.new_var(),
            dead: e.new_var(),
            spawned: e.new_var(),
            furnished: declared.fields.iter().any(|field| !field.ty.is_flat()).then(|| e.new_var()),
            reads_id: e.new_var(),
            version: e.new_var(),
            alive: e.column(),
            id: e.ids[kind.0],
            pos: e.column(),
            dir: column(&Type::Dir, HomeId::Scratch),
            fields: (0..).zip(&declared.fields).map(|(nth, own)| column(&own.ty, HomeId::Field(kind, nth))).collect(),
            bodies: (!matches!(declared.body, Body::Point)).then(|| Bodies::new(e, kind)),
            occupancy: is_looked_up.then(|| Occupancy::new(e, e.is_solitary(kind), needs.counted.contains(&kind))),
            mirrors: mirrored.map(|field| (field, e.grid_of_movers())).collect(),
        };
        e.edit(|program| program.tables.push(columns.by_slot()));
        columns
    }

    /// The buffers that have an element for each slot, apart from the links between movers that share a cell.
    pub fn by_slot(&self) -> Vec<Buf> {
        let own = self.fields.iter().chain([&self.dir]).flat_map(Layout::bufs);
        let pairs = [self.coordinates, self.gaps].into_iter().flatten().flatten();
        let bodies = self.bodies.iter().flat_map(Bodies::by_slot);
        let placed = self.placings.map(|own| own.is_placed);
        [self.alive, self.id, self.pos].into_iter().chain(pairs).chain(own).chain(bodies).chain(placed).collect()
    }

    /// The links, if there is one for each slot.
    pub fn links_by_slot(&self) -> Vec<Buf> {
        if self.bodies.is_none() {
            self.links()
        } else {
            self.anchors.iter().flat_map(Occupancy::link_columns).collect()
        }
    }

    /// The links, which are by slot in a kind without bodies.
    pub fn links(&self) -> Vec<Buf> {
        self.occupancy.iter().flat_map(Occupancy::link_columns).collect()
    }
}

impl Kinds<'_> {
    pub fn columns(&self, kind: KindId) -> &Columns {
        &self.columns[kind.0]
    }

    pub fn is_alive(&self, kind: KindId, slot: Val) -> Val {
        if self.usage.mortal.contains(&kind) && !self.acting_as(kind, slot).is_some_and(|acting| acting.lasts) {
            self.ne(self.load(self.columns(kind).alive, slot), 0)
        } else {
            Val::Const(1)
        }
    }

    pub fn check_alive(&self, kind: KindId, slot: Val, span: Span) {
        self.when(self.not(self.is_alive(kind, slot)), || {
            let message = format!("{} {{}} is used after it was removed", self.kind(kind).name);
            self.fail(span, &message, &[self.load(self.columns(kind).id, slot)]);
        });
    }

    pub fn population(&self, kind: KindId) -> Val {
        let columns = self.columns(kind);
        self.within(self.sub(columns.count, columns.dead), 0, MAX_ELEMENTS)
    }

    /// `values` are the fields and then the heading.
    pub fn add_slot(&self, kind: KindId, values: &[Value], index: Val) -> Val {
        let columns = self.columns(kind);
        let slot = self.add(columns.count, 1);
        let links = columns.links_by_slot();
        let room = self.add(slot, 1);
        columns.by_slot().into_iter().chain(links).for_each(|buf| self.reserve(buf, room));
        let slot = self.within(slot, 1, MAX_ELEMENTS);
        self.set(columns.count, slot);
        for counter in [columns.spawned, columns.version] {
            self.set(counter, self.add(counter, 1));
        }
        self.store(columns.alive, slot, 1);
        columns.gaps.into_iter().flatten().for_each(|gap| self.store(gap, slot, 0));
        self.mark_placed(kind, slot, false);
        self.store(columns.id, slot, columns.spawned);
        self.store_position(kind, slot, index);
        if let Some(furnished) = columns.furnished {
            self.when(self.lt(furnished, slot), || {
                columns.fields.iter().for_each(|layout| self.disown(layout, slot));
                self.set(furnished, slot);
            });
        }
        for (layout, value) in columns.fields.iter().chain([&columns.dir]).zip(values) {
            self.write(layout, slot, value);
        }
        slot
    }

    pub fn discard(&self, kind: KindId, slot: Val) {
        let columns = self.columns(kind);
        self.store(columns.alive, slot, 0);
        self.advance(columns.dead);
        self.open_gap(kind, slot);
        match columns.bodies {
            Some(_) => self.free_body(kind, slot),
            None => self.unlink(kind, slot, self.load(columns.pos, slot)),
        }
    }

    /// What a kind does at the edge, and the rule that says so, if that is all there is to its steps.
    pub fn edge_action(&self, kind: KindId) -> Option<(&Action, Option<Span>)> {
        let declared = self.kind(kind);
        let (action, span) = match &declared.rules[..] {
            [] if self.wraps() => (&Action::Wrap, None),
            [] => (&Action::Stop, None),
            [Rule { test: Test::Edge, action, span }] if let ExprKind::Act(own) = &action.kind => (own, Some(*span)),
            _ => return None,
        };
        (declared.is_plain_point() && matches!(action, Action::Stop | Action::Remove | Action::Wrap | Action::Bounce))
            .then_some((action, span))
    }
}
