//! The movers of a kind are columns, and a handle is a slot in them, from 1. Spawning, removing and fields.

use super::Lowerer;
use super::body::Bodies;
use super::occupancy::Occupancy;
use super::storage::{Extent, HomeId, Layout};
use super::trace::Word;
use super::value::{Cell, Value, ZERO};
use crate::diagnostic::Span;
use crate::hir::{Body, Expr, KindId, MoverField, SPEED, Type};
use crate::ir::{Buf, MAX_ELEMENTS, Start, Val, Var};

pub(super) struct Columns {
    /// The last slot in use.
    pub count: Var,
    /// How many of the slots in use hold removed movers.
    pub dead: Var,
    pub spawned: Var,
    /// Set by code that reads an `id`, for which `spawned` is a part of the state.
    pub reads_id: Var,
    /// Changes whenever slots are added or renumbered.
    pub version: Var,
    pub alive: Buf,
    pub id: Buf,
    pub pos: Buf,
    /// The row and column from 0, for a kind whose moves are worked out on them.
    pub coordinates: Option<[Buf; 2]>,
    /// For a kind that bounces at a fixed speed: what is left of that, less one, after whole laps of each axis.
    pub remainders: Option<[Buf; 2]>,
    /// How many slots of removed movers lie from each slot on, and from each slot back; at least.
    pub gaps: Option<[Buf; 2]>,
    pub dir: Layout,
    pub fields: Vec<Layout>,
    pub bodies: Option<Bodies>,
    pub occupancy: Option<Occupancy>,
    /// The slots of a kind with bodies by their `pos`, which need not be one of their cells.
    pub anchors: Option<Occupancy>,
    /// For some fields, a grid of their values in each cell's first mover, with 0 where there is none.
    pub mirrors: Vec<(usize, Buf)>,
}

impl Columns {
    /// The buffers that have an element for each slot, apart from the links between movers that share a cell.
    pub fn by_slot(&self) -> Vec<Buf> {
        let own = self.fields.iter().chain([&self.dir]).flat_map(Layout::bufs);
        [self.alive, self.id, self.pos]
            .into_iter()
            .chain(self.coordinates.into_iter().chain(self.remainders).chain(self.gaps).flatten())
            .chain(own)
            .chain(self.bodies.iter().flat_map(Bodies::by_slot))
            .collect()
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

impl Lowerer<'_> {
    pub fn new_columns(&self, kind: KindId) -> Columns {
        let declared = &self.program.kinds[kind.0];
        let column = |ty: &Type, id| self.layout(ty, id, Extent::Growing);

        let leaps = self.effects.paced.contains(&kind) && self.edge_action(kind).is_some();
        let needs = self.needs.borrow().clone();
        let columns = Columns {
            gaps: needs.gaps.contains(&kind).then(|| [(); 2].map(|()| self.buffer(Start::Empty, true))),
            anchors: needs.anchors.contains(&kind).then(|| self.new_occupancy(false)),
            coordinates: leaps.then(|| [self.column(), self.column()]),
            remainders: (leaps && self.bounces_steadily(kind)).then(|| [self.column(), self.column()]),
            count: self.new_var(),
            dead: self.new_var(),
            spawned: self.new_var(),
            reads_id: self.new_var(),
            version: self.new_var(),
            alive: self.column(),
            id: self.column(),
            pos: self.column(),
            dir: column(&Type::Dir, HomeId::of(declared)),
            fields: declared.fields.iter().map(|field| column(&field.ty, HomeId::of(field))).collect(),
            bodies: (!matches!(declared.body, Body::Point)).then(|| self.new_bodies(kind)),
            occupancy: (needs.occupancy.contains(&kind) || needs.covered.contains(&kind))
                .then(|| self.new_occupancy(self.is_solitary(kind))),
            mirrors: (0..declared.fields.len())
                .filter(|&field| needs.mirrors.contains(&(kind, field)))
                .map(|field| (field, self.grid_of_movers()))
                .collect(),
        };
        self.edit(|program| program.tables.push(columns.by_slot()));
        columns
    }

    pub fn columns(&self, kind: KindId) -> &Columns {
        &self.kinds.get().expect("the columns are made first")[kind.0]
    }

    /// Lowers one of a kind's clauses for the mover in a slot.
    pub fn as_mover<T>(&self, kind: KindId, slot: Val, body: impl FnOnce() -> T) -> T {
        self.with(&[(self.program.kinds[kind.0].this, slot.into())], body)
    }

    pub fn is_alive(&self, kind: KindId, slot: Val) -> Val {
        if self.effects.mortal.contains(&kind) {
            self.ne(self.load(self.columns(kind).alive, slot), 0)
        } else {
            Val::Const(1)
        }
    }

    pub fn live_slot(&self, kind: KindId, mover: &Expr) -> Val {
        let slot = self.scalar(mover);
        self.check_alive(kind, slot, mover.span);
        slot
    }

    pub fn check_alive(&self, kind: KindId, slot: Val, span: Span) {
        self.when(self.not(self.is_alive(kind, slot)), || {
            let message = format!("{} {{}} is used after it was removed", self.program.kinds[kind.0].name);
            self.fail(span, &message, &[self.load(self.columns(kind).id, slot)]);
        });
    }

    pub fn population(&self, kind: KindId) -> Val {
        let columns = self.columns(kind);
        self.within(self.sub(columns.count, columns.dead), 0, MAX_ELEMENTS)
    }

    pub fn field(&self, expr: &Expr, kind: KindId, slot: Val, field: MoverField) -> Value {
        match field {
            MoverField::Id => {
                self.set(self.columns(kind).reads_id, 1);
                self.load(self.columns(kind).id, slot).into()
            }
            MoverField::Cells => self.body_cells(expr, kind, slot),
            _ => self.read_place(&self.field_place(kind, slot, field)),
        }
    }

    pub fn position(&self, kind: KindId, slot: Val) -> Val {
        match self.acting_as(kind, slot).and_then(|acting| acting.pos) {
            Some(held) => self.get(held.index),
            None => {
                let index = self.load(self.columns(kind).pos, slot);
                if let Some([row, col]) = self.columns(kind).coordinates {
                    self.know_coordinates(index, (self.load(row, slot), self.load(col, slot)));
                }
                index
            }
        }
    }

    pub fn store_position(&self, kind: KindId, slot: Val, index: Val) {
        let columns = self.columns(kind);
        self.store(columns.pos, slot, index);
        if let Some([rows, cols]) = columns.coordinates {
            let (row, col) = self.coordinates(index);
            self.store(rows, slot, row);
            self.store(cols, slot, col);
        }
    }

    /// Assigns `pos`.
    pub fn put_mover(&self, kind: KindId, slot: Val, cell: Cell, span: Span) {
        let index = self.standing_place(kind, cell, span);
        match self.columns(kind).bodies {
            Some(_) => self.carry_body(kind, slot, index, span),
            None => self.when(self.not(self.stands_alone_on(kind, slot, index)), || self.arrive_at(kind, slot, index)),
        }
    }

    pub fn standing_place(&self, kind: KindId, cell: Cell, span: Span) -> Val {
        let message = format!("no {} can stand on {{cell}}, which is off the board", self.program.kinds[kind.0].name);
        self.locate(cell, || self.fail_at_cell(span, &message, cell))
    }

    /// Puts a mover of one cell on a cell, as its latest arrival.
    pub fn arrive_at(&self, kind: KindId, slot: Val, index: Val) {
        if let Some(held) = self.acting_as(kind, slot).and_then(|acting| acting.pos) {
            self.set(held.index, index);
            return self.set(held.arrived, 1);
        }
        let pos = self.columns(kind).pos;
        self.unlink(kind, slot, self.load(pos, slot));
        self.store_position(kind, slot, index);
        self.link(kind, slot, index);
    }

    pub fn spawn(&self, expr: &Expr, kind: KindId, fields: &[Expr], dir: Option<&Expr>, at: &Expr) -> Value {
        let types: Vec<_> = fields.iter().map(|field| &field.ty).collect();
        let mut values = self.operands(&fields.iter().chain(dir).collect::<Vec<_>>());
        values.resize(fields.len() + 1, self.constant_dir(0, 0).into());
        let spawn_at = |cell: Value| {
            let index = self.standing_place(kind, cell.cell(), at.span);
            if self.defer_spawn(expr, kind, &values, index) {
                ZERO
            } else {
                self.add_mover(kind, &values, index, expr.span)
            }
        };
        self.pinning(&types, || {
            if at.ty == Type::Cell {
                return spawn_at(self.expr(at)).into();
            }
            self.each(at, &[expr], &|cell| _ = spawn_at(cell));
            Value::Nothing
        })
    }

    /// `values` are the fields and then the heading.
    pub fn add_mover(&self, kind: KindId, values: &[Value], index: Val, span: Span) -> Val {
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
        self.store(columns.id, slot, columns.spawned);
        self.store_position(kind, slot, index);
        for (layout, value) in columns.fields.iter().chain([&columns.dir]).zip(values) {
            self.write(layout, slot, value);
        }
        self.store_remainders(kind, slot, values[SPEED].scalar());
        match columns.bodies {
            Some(_) => self.grow_body(kind, slot, index, span),
            None => self.link_new(kind, slot, index),
        }
        self.event(span, Some(index), &[Word::Mover(kind, slot), Word::Text(" appeared at "), Word::Cell(index)]);
        slot
    }

    pub fn remove(&self, expr: &Expr, movers: &Expr) {
        let Type::Mover(kind) = movers.ty.element().unwrap_or_else(|| movers.ty.clone()) else {
            return self.run(movers);
        };
        let remove = |slot| {
            if !self.defer_removal(expr, kind, slot) {
                self.remove_mover(kind, slot, expr.span);
            }
        };
        if movers.ty == Type::Mover(kind) {
            remove(self.live_slot(kind, movers));
        } else {
            self.each(movers, &[expr], &|mover| remove(mover.scalar()));
        }
    }

    pub fn remove_mover(&self, kind: KindId, slot: Val, span: Span) {
        if self.shows_events() {
            let at = self.position(kind, slot);
            self.event(span, Some(at), &[Word::Mover(kind, slot), Word::Text(" was removed at "), Word::Cell(at)]);
        }
        self.discard(kind, slot);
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

    pub fn each_mover(&self, kind: KindId, body: impl FnOnce(Val)) {
        self.each_in_roster(&self.roster(kind), body);
    }
}
