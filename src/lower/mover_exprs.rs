//! `spawn`, `remove`, `move` and the other expressions about movers, which may be put off or share their code.

use super::Lowerer;
use super::board::Dir;
use super::calls::Passed;
use super::emit::ZERO;
use super::kinds::Kinds;
use super::trace::Word;
use super::values::{HomeId, Value};
use crate::diagnostic::Span;
use crate::hir::{Expr, ExprKind, KindId, MoverField, Query, Reducer, Source, Target, Type};
use crate::internals::Shortcut;
use crate::ir::Val;

impl Lowerer<'_> {
    pub fn live_slot(&self, kind: KindId, mover: &Expr) -> Val {
        let slot = self.scalar(mover);
        self.check_alive(kind, slot, mover.span);
        slot
    }

    pub fn spawn(&self, expr: &Expr, kind: KindId, fields: &[Expr], dir: Option<&Expr>, at: &Expr) -> Value {
        // `move KIND` closes gaps itself.
        if !self.usage.moved_together.contains(&kind) && !self.in_together() {
            self.reclaim_slots(kind);
        }
        let types: Vec<_> = fields.iter().map(|field| &field.ty).collect();
        let mut values = self.operands(fields.iter().chain(dir));
        values.resize(fields.len() + 1, Dir(ZERO, ZERO).into());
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

    pub fn add_mover(&self, kind: KindId, values: &[Value], index: Val, span: Span) -> Val {
        let slot = self.add_slot(kind, values, index);
        let offsets = |shape: &Expr| {
            self.in_buffers(&self.as_mover(kind, slot, || self.collect(shape)), &Type::Dir, HomeId::of(shape))
        };
        match self.columns(kind).bodies {
            Some(_) => self.grow_body(kind, slot, index, span, offsets),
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

    pub fn movement(&self, expr: &Expr, target: &Target, toward: Option<&Expr>, slides: bool) -> Val {
        let (kind, slot) = match target {
            Target::All(kind) => (*kind, None),
            Target::One(mover) => match mover.mover_kind() {
                Some(kind) => (kind, Some((self.scalar(mover), mover.span))),
                None => return self.scalar(mover),
            },
        };
        if slot.is_none() {
            self.compact(kind);
        }
        let involved = self.program.displaced_by(kind);
        let types: Vec<_> = involved.iter().map(|&kind| Type::Mover(kind)).collect();
        let (mut spent, mut id) = (ZERO, None);
        self.pinning(&types.iter().collect::<Vec<_>>(), || {
            let toward = toward.map(|toward| self.expr(toward));
            let slot = slot.map(|(slot, span)| {
                self.check_alive(kind, slot, span);
                id = self.shows_frames().then(|| self.load(self.columns(kind).id, slot));
                slot
            });
            // Events name the line of their move.
            if !self.shares(expr) || self.shows_events() {
                return spent = self.make_move(expr.span, kind, slot, toward.map(|toward| toward.dir()), slides);
            }
            let (home, span) = (HomeId::of(expr), Some(Val::Const(expr.span.packed()).into()));
            let given = [(slot.map(Value::from), &Type::Int), (toward.clone(), &Type::Dir), (span, &Type::Int)];
            let arguments = given.map(|(value, ty)| Passed::Copied(value.unwrap_or(Value::Nothing), ty, home));
            let moved = self.call_shared(expr, &arguments, &|given, _| {
                let [own_slot, dir, span] = [0, 1, 2].map(|nth| self.bound(&given[nth]));
                self.passed_span.set(Some((expr.span, span.scalar())));
                let toward = toward.as_ref().and(Some(dir.dir()));
                self.make_move(expr.span, kind, slot.and(Some(own_slot.scalar())), toward, slides).into()
            });
            spent = moved.scalar();
        });
        let verb = if slides { "slide" } else { "move" };
        self.move_frame(&format!("{verb} {}", self.kind(kind).name), id, expr);
        spent
    }

    /// A query about movers that need not go through them, or not in their order.
    pub fn quick_query(&self, query: &Query) -> Option<Val> {
        let ExprKind::Source(source, arguments) = &query.each.source.kind else { return None };
        let is_bare = query.each.filter.is_none() && query.value.is_none();
        match (*source, query.reducer) {
            // A body may be among a cell's crowd twice.
            (Source::KindAt(kind), Reducer::Count) if self.columns(kind).bodies.is_some() => None,
            (Source::KindAt(kind), Reducer::Any | Reducer::Count) if is_bare && self.takes(Shortcut::CountByCell) => {
                let ask = if query.reducer == Reducer::Any { Kinds::is_occupied } else { Kinds::crowd_on };
                Some(self.asked_of_cell(&arguments[0], |index| ask(self, kind, index)))
            }
            (Source::Kind(kind), Reducer::Any | Reducer::All | Reducer::Count)
                if !is_bare && self.is_blind_to_order(kind, query) && self.takes(Shortcut::CachedOrder) =>
            {
                Some(self.in_any_order(kind, query))
            }
            _ => None,
        }
    }

    /// `count(KIND at c) == 0` and the like need no count.
    pub fn quick_comparison(&self, test: &Expr) -> Option<Val> {
        let (source, holds_if_any) = test.count_against_none()?;
        let ExprKind::Source(Source::KindAt(kind), arguments) = &source.kind else { return None };
        self.takes(Shortcut::CountByCell).then_some(())?;
        let has_any = self.asked_of_cell(&arguments[0], |index| self.is_occupied(*kind, index));
        Some(if holds_if_any { has_any } else { self.not(has_any) })
    }

    /// 0 off the board.
    fn asked_of_cell(&self, cell: &Expr, ask: impl FnOnce(Val) -> Val) -> Val {
        let (off, index) = self.peek(self.settled(self.expr(cell).cell()));
        self.choose(off, || ZERO, || ask(self.inside(index)))
    }

    /// `KIND[c].field`, from a copy that is kept by cell, if the field never changes.
    pub fn mirrored_field(&self, mover: &Expr, field: MoverField) -> Option<Value> {
        let ExprKind::Occupant(kind, cell) = &mover.kind else { return None };
        let (mirror, cell) = (self.mirror_of(*kind, field)?, self.expr(cell).cell());
        let index = self.cell_index(mover, cell);
        self.took(Shortcut::FieldByCell);
        let value = self.load(mirror, index);
        self.when(self.eq(value, 0), || self.miss_if_vacant(mover, *kind, cell, index));
        Some(value.into())
    }
}
