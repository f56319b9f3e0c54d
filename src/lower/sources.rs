//! The elements of each form of source, with no list in between, and tests for being among them.

use super::Lowerer;
use super::board::{Area, Cell, Dir};
use super::emit::ZERO;
use super::for_each::ends_in_query;
use super::kinds::Way;
use super::search::keeps_to_itself;
use super::values::{FEW_ITEMS, HomeId, Sequence, UNROLL_BUDGET, Value, View, Visit, element_type, is_written_out};
use crate::error::ErrorKind;
use crate::hir::{Each, Expr, ExprKind, KindId, MoverField, Reducer, Source, Type};
use crate::internals::Shortcut;
use crate::ir::{self, MAX_ELEMENTS, Site, Stmt, Val};

impl Lowerer<'_> {
    /// Whether a source has a length and an element at each index without being looped over.
    pub fn is_indexed(&self, source: &Expr) -> bool {
        match source.kind {
            ExprKind::Source(form, _) => match form {
                Source::Border | Source::Ray => self.is_plain() || self.wraps(),
                _ => matches!(form, Source::Board | Source::Extent),
            },
            ExprKind::Query(ref query) if matches!(query.reducer, Reducer::Prefix { .. }) => false,
            _ => !ends_in_query(source),
        }
    }

    /// The form is one that `is_indexed`.
    fn sequence_of(&self, source: &Expr, form: Source, arguments: &[Expr]) -> View {
        match form {
            Source::Board => Sequence::Board.of_length(self.mul(self.rows(), self.cols())),
            Source::Extent => self.cells_of(self.extent_from(arguments)),
            Source::Border => Sequence::Border.of_length(self.border_length()),
            _ => {
                let (from, dir) = self.ray_start(source, arguments);
                if self.wraps() {
                    return self.orbit(self.locate(from, || {}), dir);
                }
                let (off, first) = self.try_locate(self.offset(from, dir, source.span));
                let len = self.choose(off, || ZERO, || self.add(self.steps_to_edge(self.inside(first), dir), 1));
                Sequence::Line(first, self.choose(self.lt(1, len), || self.delta(dir), || ZERO)).of_length(len)
            }
        }
    }

    fn ray_start(&self, ray: &Expr, arguments: &[Expr]) -> (Cell, Dir) {
        let (from, dir) = (self.expr(&arguments[0]).cell(), self.expr(&arguments[1]).dir());
        self.fail_if(self.is_still(dir), ray.span, "a ray needs a direction, but this one is `still`", &[]);
        (from, dir)
    }

    /// A source as a list.
    pub fn collect(&self, source: &Expr) -> Value {
        let ExprKind::Source(form, arguments) = &source.kind else {
            return match self.expr(source) {
                Value::Found(found) => Value::List(found.cells(self)),
                list => list,
            };
        };
        if self.is_indexed(source) {
            return Value::List(self.sequence_of(source, *form, arguments));
        }
        if *form == Source::Range && self.may_repeat() && self.may_take(Shortcut::SlicedList) {
            return self.unstored_range(source, arguments);
        }
        self.listing(source, |_, add| self.stream(source, &[], 20, add))
    }

    fn unstored_range(&self, range: &Expr, ends: &[Expr]) -> Value {
        let (low, high) = (self.scalar(&ends[0]), self.scalar(&ends[1]));
        if let (Val::Const(_), Val::Const(_)) = (low, high) {
            return self.listing(range, |_, add| self.each_number(range, (low, high), 20, add));
        }
        self.took(Shortcut::SlicedList);
        let message = format!("this range has {{}} numbers, but a list can have only {MAX_ELEMENTS}");
        let length = || {
            let length = self.range_length(low, high, range.span);
            let site = Site { kind: ErrorKind::Memory, span: Some(range.span), message, help: None };
            self.when(self.lt(MAX_ELEMENTS, length), || self.raise(site, &[length]));
            self.within(length, 1, MAX_ELEMENTS)
        };
        Value::List(Sequence::Numbers(low, high).of_length(self.choose(self.le(low, high), length, || ZERO)))
    }

    fn each_number(&self, range: &Expr, (low, high): (Val, Val), weight: usize, visit: Visit) {
        if let (Val::Const(low), Val::Const(high)) = (low, high)
            && (low..=high).nth((UNROLL_BUDGET / weight).max(1)).is_none()
        {
            let values = Value::Items((low..=high).map(|value| Val::Const(value).into()).collect());
            return self.each_of(&values, &element_type(range), weight, HomeId::of(range), visit);
        }
        self.count_through(low, high, |value| visit(value.into()));
    }

    pub fn stream(&self, source: &Expr, body: &[&Expr], weight: usize, visit: Visit) {
        let &ExprKind::Source(form, ref arguments) = &source.kind else { return };
        match form {
            Source::Range => {
                self.each_number(source, (self.scalar(&arguments[0]), self.scalar(&arguments[1])), weight, visit)
            }
            Source::Board => self.each_cell_for(body, |_, cell| visit(Value::Cell(cell))),
            Source::Extent => self.each_cell_in(self.extent_from(arguments), |_, cell| visit(Value::Cell(cell))),
            Source::Border => self.each_border_cell(|cell| visit(Value::Cell(cell))),
            Source::Around => {
                let centre = self.settled(self.expr(&arguments[0]).cell());
                let dirs = self.lasting(&arguments[1], body);
                self.each_of(&dirs, &Type::Dir, weight, HomeId::of(source), &|dir| {
                    self.if_on_board(self.offset(centre, dir.dir(), source.span), visit);
                });
            }
            Source::Ray => self.ray(source, arguments, visit),
            Source::Cells => {
                let (area, holds) = self.holds_value(source, arguments);
                let by_rows =
                    || self.each_cell_in(area, |index, cell| self.when(holds(index), || visit(Value::Cell(cell))));
                let at_once = || self.each_cell_where(&holds, |index| visit(Value::at(index)));
                let is_bare = body.is_empty() && arguments[1].ty.is_flat();
                let scan = || self.branch(if is_bare { self.has_short_rows() } else { ZERO }, at_once, by_rows);
                let Some(level) = self.steady_level(source).filter(|_| self.may_take(Shortcut::KeptRuns)) else {
                    return scan();
                };
                let by_runs = || self.each_in_kept_runs(source, level, (area, &holds), visit);
                self.branch(self.is_surely_small(), scan, by_runs);
            }
            Source::Kind(kind) => self.each_mover(kind, |slot| visit(slot.into())),
            Source::KindAt(kind) => self.each_on_cell(kind, &arguments[0], Way::Forward, visit),
            Source::Keys => match self.expr(&arguments[0]) {
                table if is_written_out(&table) => {
                    self.each_of(&table.part(0), &element_type(source), weight, HomeId::of(source), visit)
                }
                table => self.each_entry_of(&table, &arguments[0].ty, &|entry| visit(entry.part(0))),
            },
            Source::Subsets | Source::Choices | Source::Permutations => {
                self.arrangements(source, form, arguments, visit)
            }
        }
    }

    /// Whether the elements can be tested from the last one on: the test has no effect, and the source needs no list.
    pub fn can_go_backward(&self, each: &Each) -> bool {
        let is_streamed = match &each.source.kind {
            ExprKind::Source(form, _) => matches!(form, Source::Subsets | Source::Choices | Source::Permutations),
            _ => !self.is_indexed(&each.source),
        };
        !is_streamed && !each.filter.iter().any(|test| self.usage.changes_anything(test))
    }

    pub fn each_backward(&self, source: &Expr, visit: Visit) {
        let from_the_end = |view: View, visit: Visit| {
            let last = self.sub(view.len, 1);
            self.count_up(0, view.len, |nth| visit(self.item(&view, self.within(self.sub(last, nth), 0, last))));
        };
        let element = element_type(source);
        self.pinning(&[&element], || match &source.kind {
            ExprKind::Source(Source::Range, ends) => {
                let flipped = |value| self.sub(-1, value);
                let (low, high) = (self.scalar(&ends[0]), self.scalar(&ends[1]));
                self.count_through(flipped(high), flipped(low), |value| visit(flipped(value).into()));
            }
            ExprKind::Source(Source::Kind(kind), _) => {
                self.roster(*kind).backward().each(self, |slot| visit(slot.into()));
            }
            ExprKind::Source(Source::KindAt(kind), cell) => self.each_on_cell(*kind, &cell[0], Way::Backward, visit),
            ExprKind::Source(Source::Keys, table) => {
                self.each_entry_number(&self.expr(&table[0]), &table[0].ty, true, &|entry| visit(entry.part(0)));
            }
            ExprKind::Source(Source::Cells, arguments) => {
                let (area, holds) = self.holds_value(source, arguments);
                from_the_end(self.cells_of(area), &|cell| {
                    self.when(holds(self.try_locate(cell.cell()).1), || visit(cell));
                });
            }
            _ => from_the_end(self.in_buffers(&self.collect(source), &element, HomeId::of(source)), visit),
        });
    }

    fn each_on_cell(&self, kind: KindId, cell: &Expr, way: Way, visit: Visit) {
        let (off, index) = self.peek(self.settled(self.expr(cell).cell()));
        self.when(self.not(off), || {
            let index = self.inside(index);
            self.occupancy(kind).each_node_on(self, index, way, |node| {
                self.when(self.is_first_of_its_body(kind, node, index), || visit(self.owner(kind, node).into()));
            });
        });
    }

    /// Where `cells(g, value)` looks, and the test that it makes of a cell's index.
    fn holds_value(&self, source: &Expr, arguments: &[Expr]) -> (Area, impl Fn(Val) -> Val) {
        let (values, wanted) = (self.operands(&arguments[..2]), &arguments[1]);
        let area = if let Value::Grid(cells, _) = &values[0] { self.extent_of(&cells.bufs()) } else { self.no_area() };
        let holds = move |index| match &values[0] {
            Value::Grid(cells, _) => {
                self.equal(&self.read(cells, index, None), &values[1], &wanted.ty, HomeId::of(wanted))
            }
            _ => ZERO,
        };
        if self.shape().is_endless() {
            let message = "endlessly many cells hold this value, which is the grid's background".to_owned();
            let help = Some("look within the extent, as in `count(c in extent where g[c] == VALUE)`");
            let site = Site { kind: ErrorKind::Run, span: Some(source.span), message, help };
            self.when(holds(ZERO), || self.raise(site, &[]));
        }
        (area, holds)
    }

    fn if_on_board(&self, cell: Cell, visit: Visit) {
        if self.wraps() {
            return visit(Value::Cell(cell));
        }
        if self.shape().is_endless() || self.is_beside_centre(cell) {
            return self.when(self.is_within_edges(cell), || visit(Value::Cell(cell)));
        }
        let (off, index) = self.try_locate(cell);
        self.when(self.not(off), || visit(Value::at(self.index_of(cell, index))));
    }

    fn ray(&self, source: &Expr, arguments: &[Expr], visit: Visit) {
        let (from, dir) = self.ray_start(source, arguments);
        let start = self.shape().may_wrap().then(|| self.try_locate(self.settled(from)));
        self.block(|done| {
            let at = self.var(self.locate(self.offset(from, dir, source.span), || self.leave(done)));
            self.looping(|_| {
                let index = self.get(at);
                if let Some((is_off, start)) = start {
                    self.leave_if(self.and(self.not(is_off), self.eq(index, start)), done);
                }
                visit(Value::at(index));
                self.set(at, self.locate(Cell::Step(index, dir), || self.leave(done)));
            });
        });
    }

    /// A list that stays the same in a loop is better kept, and indexed.
    fn can_search_as_made(&self, source: &Expr) -> bool {
        ends_in_query(source) && !self.is_better_kept(source) && !self.usage.changes_anything(source)
    }

    /// Whether any element passes the test. It stops at the first, unless making a later one could fail.
    fn is_made_by(&self, source: &Expr, test: &dyn Fn(&Value) -> Val) -> Val {
        let (found, may_stop) = (self.var(0), self.new_var());
        self.block(|done| {
            let note = || {
                self.set(found, 1);
                self.leave_if(may_stop, done);
            };
            let (code, ()) = self.capture(|| self.each(source, &[], &|item| self.when(test(&item), note)));
            let may_fail = ir::any(&code.stmts, &|stmt| matches!(stmt, Stmt::Fail(..)));
            self.set(may_stop, i64::from(!may_fail && keeps_to_itself(&code, done)));
            self.splice(code);
        });
        self.get(found)
    }

    pub fn contains(&self, item: &Expr, source: &Expr) -> Val {
        self.holds_item(source, &self.lasting(item, &[source]), item)
    }

    fn holds_item(&self, source: &Expr, value: &Value, item: &Expr) -> Val {
        let is = |other: &Value| self.equal(value, other, &item.ty, HomeId::of(item));
        self.pinning(&[&item.ty], || match &source.kind {
            ExprKind::Source(Source::Range, ends) => {
                self.between(value.scalar(), self.scalar(&ends[0]), self.scalar(&ends[1]))
            }
            // A set that is written out need not be built.
            ExprKind::Source(Source::Keys, set)
                if let (ExprKind::Tuple(lists), true) = (&set[0].kind, set[0].ty.is_set()) =>
            {
                self.le(0, self.position_in(&self.expr(&lists[0]), value, &item.ty, HomeId::of(item)))
            }
            ExprKind::Source(Source::Keys, table) => {
                self.le(0, self.find_entry(&self.expr(&table[0]), &table[0].ty, value))
            }
            ExprKind::Source(Source::Board, _) => self.is_on_board(value.cell()),
            ExprKind::Source(Source::Extent, parts) => self.is_in_area(value.cell(), self.extent_from(parts)),
            ExprKind::Source(Source::Border, _) => self.is_on_border(value.cell()),
            ExprKind::Source(Source::Cells, arguments) => {
                let (holds, (off, index)) =
                    (self.holds_value(source, arguments).1, self.try_locate(self.settled(value.cell())));
                self.choose(off, || ZERO, || holds(self.inside(index)))
            }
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
                    self.each(source, &[], &|other| self.leave_with(is(&other), (found, 1), done));
                });
                self.get(found)
            }
            ExprKind::Arithmetic(_, a, b) if [a, b].iter().any(|side| matches!(side.kind, ExprKind::Var(_))) => {
                self.or(self.holds_item(a, value, item), self.holds_item(b, value, item))
            }
            _ if self.can_search_as_made(source) => self.is_made_by(source, &is),
            _ => match self.expr(source) {
                Value::Found(found) => {
                    let (off, index) = self.try_locate(self.settled(value.cell()));
                    self.choose(off, || ZERO, || found.has(self, self.inside(index)))
                }
                Value::Items(items) if items.len() <= FEW_ITEMS => {
                    items.iter().fold(ZERO, |any, own| self.or(any, is(own)))
                }
                list => self.is_among((value, item), (&list, source)),
            },
        })
    }
}
