//! Loops over sources, with no list in between, and membership tests.

use super::Lowerer;
use super::slots::Way;
use super::storage::HomeId;
use super::value::{Cell, ONE, Value, View, ZERO};
use crate::hir::{Each, Expr, ExprKind, KindId, MoverField, Reducer, Source, Type};
use crate::internals::Shortcut;
use crate::ir::{MAX_ELEMENTS, Val};

/// A loop over a list of known length is unrolled if the copies of its body come to no more nodes than this.
const UNROLL_BUDGET: usize = 220;

/// Lowers the body of a loop for one element. It may be called more than once.
pub(super) type Visit<'a> = &'a dyn Fn(Value);

pub(super) fn element_type(source: &Expr) -> Type {
    source.ty.element().unwrap_or(Type::Int)
}

impl Lowerer<'_> {
    /// Loops over `x in SOURCE where TEST by KEY`. `body` lists the expressions that `visit` lowers.
    pub fn for_each(&self, each: &Each, body: &[&Expr], visit: Visit) {
        if each.keys.is_empty() {
            return self.each_passing(each, body, visit);
        }
        let element = element_type(&each.source);
        let (list, sorter) = (self.new_list(&element, HomeId::of(each)), self.new_sorter());
        self.each_passing(each, &each.keys.iter().collect::<Vec<_>>(), &|item| {
            self.add_keys(&sorter, &self.keys_of(&each.keys));
            self.append(&list, &item);
        });
        self.each_sorted(&sorter, |index| {
            let item = self.read(&list.items, index, None);
            self.unless_removed(&item, &element, || self.with(&[(each.binder, item.clone())], || visit(item.clone())));
        });
    }

    /// Loops over the elements that pass the filter, in the source's order.
    pub fn each_passing(&self, each: &Each, body: &[&Expr], visit: Visit) {
        let body: Vec<_> = each.filter.iter().chain(body.iter().copied()).collect();
        self.each(&each.source, &body, &|item| self.if_passes(each, item, visit));
    }

    pub fn if_passes(&self, each: &Each, item: Value, visit: Visit) {
        self.with(&[(each.binder, item.clone())], || self.provided(&each.filter, || visit(item)));
    }

    /// Loops over the elements that the source has on entry, skipping movers that the body removes meanwhile.
    pub fn each(&self, source: &Expr, body: &[&Expr], visit: Visit) {
        let element = element_type(source);
        let weight = body.iter().map(|expr| expr.weight()).sum::<usize>() + 4;
        let disturbs = body.iter().any(|expr| self.effects.changes_anything(expr));
        let has = |test: fn(&ExprKind) -> bool| body.iter().any(|expr| expr.any(&|inner| test(&inner.kind)));
        if let ExprKind::Source(Source::Kind(kind), _) = source.kind
            && has(|inner| matches!(inner, ExprKind::Remove(_)))
            && has(|inner| matches!(inner, ExprKind::Leave(..)))
        {
            self.need_gaps(kind);
        }
        if let ExprKind::Source(Source::Kind(kind), _) = &source.kind
            && !self.effects.moved_together.contains(kind)
            && self.tidy(*kind)
        {
            return self.pinning(&[&element], || self.each_in_spawn_order(*kind, |slot| visit(slot.into())));
        }
        self.pinning(&[&element], || match &source.kind {
            ExprKind::Source(form, arguments) if !(disturbs && self.is_disturbed(*form, arguments, body)) => {
                self.stream(source, *form, arguments, (body, weight), visit);
            }
            ExprKind::Query(query)
                if query.reducer == Reducer::List
                    && !disturbs
                    && !self.effects.changes_anything(source)
                    && self.takes(Shortcut::FusedQuery) =>
            {
                let body: Vec<_> = query.value.iter().chain(body.iter().copied()).collect();
                self.for_each(&query.each, &body, &|item| {
                    visit(query.value.as_ref().map_or(item, |value| self.expr(value)))
                });
            }
            _ => self.each_of(&self.lasting(source, body), &element, weight, HomeId::of(source), &|item| {
                if disturbs { self.unless_removed(&item, &element, || visit(item.clone())) } else { visit(item) }
            }),
        });
    }

    /// Whether a body that changes something could change what the source has yet to give.
    fn is_disturbed(&self, form: Source, arguments: &[Expr], body: &[&Expr]) -> bool {
        match form {
            Source::KindAt(_) => !self.in_together(),
            Source::Cells => self
                .effects
                .owner(&arguments[0])
                .is_none_or(|grid| !self.in_together() && body.iter().any(|expr| self.effects.writes(expr, grid))),
            _ => false,
        }
    }

    fn unless_removed(&self, item: &Value, ty: &Type, body: impl FnOnce()) {
        self.when(if let Type::Mover(kind) = ty { self.is_alive(*kind, item.scalar()) } else { ONE }, body);
    }

    /// Loops over a list. `weight` is the size of the body.
    pub fn each_of(&self, list: &Value, element: &Type, weight: usize, id: HomeId, visit: Visit) {
        match list {
            Value::Items(items)
                if items.len() <= 1 || items.len() * weight <= UNROLL_BUDGET && self.takes(Shortcut::UnrolledLoop) =>
            {
                self.repeatedly(|| items.iter().for_each(|item| visit(item.clone())));
            }
            Value::Found(found) => self.each_reached(found, visit),
            _ => {
                let view = self.in_buffers(list, element, id);
                self.count_up(0, view.len, |index| visit(self.item(&view, index)));
            }
        }
    }

    /// A source as a list.
    pub fn collect(&self, source: &Expr) -> Value {
        let ExprKind::Source(form, arguments) = &source.kind else {
            return match self.expr(source) {
                Value::Found(found) => Value::List(self.reached_cells(&found)),
                list => list,
            };
        };
        if self.is_indexed(source) {
            return Value::List(self.sequence_of(source, *form, arguments));
        }
        let list = self.new_list(&element_type(source), HomeId::of(source));
        self.stream(source, *form, arguments, (&[], 20), &|item| self.append(&list, &item));
        self.view(&list)
    }

    fn stream(&self, source: &Expr, form: Source, arguments: &[Expr], (body, weight): (&[&Expr], usize), visit: Visit) {
        match form {
            Source::Range => {
                let (low, high) = (self.scalar(&arguments[0]), self.scalar(&arguments[1]));
                self.count_through(low, high, |value| visit(value.into()));
            }
            Source::Board => self.each_cell(|_, cell| visit(cell)),
            Source::Border => self.each_border_cell(visit),
            Source::Around => {
                let centre = self.settled(self.expr(&arguments[0]).cell());
                let dirs = self.lasting(&arguments[1], body);
                self.each_of(&dirs, &Type::Dir, weight, HomeId::of(source), &|dir| {
                    self.if_on_board(self.offset(centre, dir.dir(), source.span), visit);
                });
            }
            Source::Ray => self.ray(source, arguments, visit),
            Source::Cells => {
                let holds = self.holds_value(arguments);
                self.each_cell(|index, cell| self.when(holds(index), || visit(cell)));
            }
            Source::Kind(kind) => self.each_mover(kind, |slot| visit(slot.into())),
            Source::KindAt(kind) => self.each_on_cell(kind, &arguments[0], Way::Forward, visit),
            Source::Subsets | Source::Choices => self.combinations(source, form == Source::Choices, arguments, visit),
        }
    }

    /// Whether the elements can be tested from the last one on: the test has no effect, and the source needs no list.
    pub fn can_go_backward(&self, each: &Each) -> bool {
        let is_streamed = match &each.source.kind {
            ExprKind::Source(form, _) => matches!(form, Source::Subsets | Source::Choices),
            ExprKind::Query(query) => query.reducer == Reducer::List,
            _ => false,
        };
        !is_streamed && !each.filter.iter().any(|test| self.effects.changes_anything(test))
    }

    pub fn each_backward(&self, source: &Expr, visit: Visit) {
        let from_the_end = |view: View, visit: Visit| {
            let last = self.sub(view.len, 1);
            self.count_up(0, view.len, |nth| visit(self.item(&view, self.within(self.sub(last, nth), 0, last))));
        };
        let element = element_type(source);
        self.pinning(&[&element], || match &source.kind {
            ExprKind::Source(Source::Range, ends) => {
                let mirrored = |value| self.sub(-1, value);
                let (low, high) = (self.scalar(&ends[0]), self.scalar(&ends[1]));
                self.count_through(mirrored(high), mirrored(low), |value| visit(mirrored(value).into()));
            }
            ExprKind::Source(Source::Kind(kind), _) => {
                self.each_in_roster(&self.roster(*kind).backward(), |slot| visit(slot.into()));
            }
            ExprKind::Source(Source::KindAt(kind), cell) => self.each_on_cell(*kind, &cell[0], Way::Backward, visit),
            ExprKind::Source(Source::Cells, arguments) => {
                let holds = self.holds_value(arguments);
                from_the_end(self.sequence_of(source, Source::Board, &[]), &|cell| {
                    self.when(holds(self.probe(cell.cell()).1), || visit(cell));
                });
            }
            _ => from_the_end(self.in_buffers(&self.collect(source), &element, HomeId::of(source)), visit),
        });
    }

    fn each_on_cell(&self, kind: KindId, cell: &Expr, way: Way, visit: Visit) {
        self.if_on_board(self.expr(cell).cell(), &|cell| {
            let index = self.locate(cell.cell(), || {});
            self.each_node_on(self.occupancy(kind), index, way, |node| visit(self.owner(kind, node).into()));
        });
    }

    /// Counts from `low` to `high`, both included.
    fn count_through(&self, low: Val, high: Val, body: impl FnOnce(Val)) {
        // There is no number after the greatest, so a range up to it is counted one lower. The range of all numbers
        // cannot be, and lacks its last, which no run lives to reach.
        let ends_at_top = self.eq(high, i64::MAX);
        let shift = self.and(ends_at_top, self.ne(low, i64::MIN));
        self.count_up(self.sub(low, shift), self.add(self.sub(high, ends_at_top), 1), |value| {
            body(self.add(value, shift))
        });
    }

    /// The test that `cells(g, value)` makes of a cell's index.
    fn holds_value(&self, arguments: &[Expr]) -> impl Fn(Val) -> Val {
        let (values, wanted) = (self.operands(&[&arguments[0], &arguments[1]]), &arguments[1]);
        move |index| match &values[0] {
            Value::Grid(cells, _) => {
                self.equal(&self.read(cells, index, None), &values[1], &wanted.ty, HomeId::of(wanted))
            }
            _ => ZERO,
        }
    }

    /// The cell, with a step on a torus added up once and for all.
    fn settled(&self, cell: Cell) -> Cell {
        if matches!(cell, Cell::Step(..)) && self.program.wraps {
            Cell::On(self.locate(cell, || {}), None)
        } else {
            cell
        }
    }

    fn if_on_board(&self, cell: Cell, visit: Visit) {
        if self.program.wraps {
            return visit(Value::Cell(cell));
        }
        let (off, index) = self.probe(cell);
        self.when(self.not(off), || visit(Value::at(self.inside(index))));
    }

    fn ray(&self, source: &Expr, arguments: &[Expr], visit: Visit) {
        let (from, dir) = self.ray_start(source, arguments);
        let start = self.on_board(from);
        self.block(|done| {
            let at = self.var(self.locate(self.offset(from, dir, source.span), || self.leave(done)));
            self.forever(|_| {
                let index = self.get(at);
                if let (Some(start), true) = (start, self.program.wraps) {
                    self.leave_if(self.eq(index, start), done);
                }
                visit(Value::at(index));
                self.set(at, self.locate(Cell::Step(index, dir), || self.leave(done)));
            });
        });
    }

    /// Counts through the index tuples like an odometer, the last place fastest.
    fn combinations(&self, source: &Expr, repeating: bool, arguments: &[Expr], visit: Visit) {
        let element = element_type(&arguments[0]);
        let id = HomeId::of(&arguments[1]);
        let pool = self.in_buffers(&self.detach(self.collect(&arguments[0]), &arguments[0].ty, id), &element, id);
        let size = self.scalar(&arguments[1]);
        self.fail_if(self.lt(size, 0), source.span, "cannot pick {} elements", &[size]);
        let possible =
            if repeating { self.or(self.lt(0, pool.len), self.eq(size, 0)) } else { self.le(size, pool.len) };
        self.when(possible, || {
            let picks = self.column();
            self.reserve(picks, size);
            let size = self.within(size, 0, MAX_ELEMENTS);
            let pick = |place, value| self.store(picks, place, self.within(value, 0, MAX_ELEMENTS));
            self.count_up(0, size, |place| pick(place, if repeating { ZERO } else { place }));
            self.forever(|done| {
                visit(self.picked(&pool, picks, size, &element, id));
                let place = self.var(size);
                self.forever(|found| {
                    self.leave_if(self.eq(place, 0), done);
                    self.set(place, self.sub(place, 1));
                    let last = self.sub(pool.len, if repeating { ONE } else { self.sub(size, place) });
                    self.leave_if(self.lt(self.load(picks, place), last), found);
                });
                let (place, moved) = (self.get(place), self.add(self.load(picks, place), 1));
                pick(place, moved);
                self.count_up(self.add(place, 1), size, |later| {
                    pick(later, if repeating { ZERO } else { self.add(moved, self.sub(later, place)) });
                });
            });
        });
    }

    fn picked(&self, pool: &View, picks: crate::ir::Buf, size: Val, element: &Type, id: HomeId) -> Value {
        let chosen = self.new_list(element, id);
        self.count_up(0, size, |place| self.append(&chosen, &self.item(pool, self.load(picks, place))));
        self.view(&chosen)
    }

    pub fn contains(&self, item: &Expr, source: &Expr) -> Val {
        let value = self.lasting(item, &[source]);
        self.pinning(&[&item.ty], || match &source.kind {
            ExprKind::Source(Source::Range, ends) => {
                self.between(value.scalar(), self.scalar(&ends[0]), self.scalar(&ends[1]))
            }
            ExprKind::Source(Source::Board, _) => self.is_on_board(value.cell()),
            ExprKind::Source(Source::Border, _) => self.is_on_border(value.cell()),
            ExprKind::Source(Source::Kind(kind), _) => self.is_alive(*kind, value.scalar()),
            ExprKind::Field(mover, MoverField::Cells)
                if let Some(kind) = mover.mover_kind().filter(|&kind| self.columns(kind).bodies.is_some())
                    && self.takes(Shortcut::CoverByCell) =>
            {
                self.covers(kind, self.live_slot(kind, mover), self.settled(value.cell()))
            }
            ExprKind::Source(..) => {
                let found = self.var(0);
                self.block(|done| {
                    self.each(source, &[], &|other| {
                        self.set(found, self.equal(&value, &other, &item.ty, HomeId::of(item)));
                        self.leave_if(found, done);
                    });
                });
                self.get(found)
            }
            _ => match self.expr(source) {
                Value::Found(found) => {
                    let (off, index) = self.probe(self.settled(value.cell()));
                    self.choose(off, || ZERO, || self.was_reached(&found, self.inside(index)))
                }
                Value::Items(items) if items.len() <= 8 => items
                    .iter()
                    .fold(ZERO, |any, other| self.or(any, self.equal(&value, other, &item.ty, HomeId::of(item)))),
                list => self.le(0, self.position_in(&list, &value, &item.ty, HomeId::of(item))),
            },
        })
    }

    /// The index of the first equal element, or -1.
    pub fn position_in(&self, list: &Value, wanted: &Value, ty: &Type, id: HomeId) -> Val {
        if let (Value::Items(items), true) = (list, ty.is_flat())
            && items.len() <= 8
        {
            let earlier = |later, (index, item)| self.select(self.equal(wanted, item, ty, id), index as i64, later);
            return items.iter().enumerate().rfold(Val::Const(-1), earlier);
        }
        let (view, position) = (self.in_buffers(list, ty, id), self.var(-1));
        self.block(|done| {
            self.count_up(0, view.len, |index| {
                self.when(self.equal(wanted, &self.item(&view, index), ty, id), || {
                    self.set(position, index);
                    self.leave(done);
                });
            });
        });
        self.get(position)
    }
}
