//! Whether two values are equal.

use super::Storage;
use super::constants::CloseKeys;
use super::layout::HomeId;
use super::value::Value;
use crate::hir::Type;
use crate::ir::Val;
use crate::lower::board::Cell;

/// So many elements are compared one by one, with no loop.
pub(crate) const FEW_ITEMS: usize = 8;
/// Comparing with this many constants is quicker than a load, and can be done in vector lanes.
const COMPARED_KEYS: i64 = 3;

impl Storage<'_> {
    pub fn first_difference(&self, a: &Value, b: &Value, ty: &Type, id: HomeId, found: impl FnOnce(&Value, &Value)) {
        let (a, b) = (self.in_buffers(a, ty, id), self.in_buffers(b, ty, id));
        self.block(|done| {
            self.count_up(0, self.min(a.len, b.len), |index| {
                let (a, b) = (self.item(&a, index), self.item(&b, index));
                self.when(self.not(self.equal(&a, &b, ty, id)), || {
                    found(&a, &b);
                    self.leave(done);
                });
            });
        });
    }

    pub fn equal(&self, a: &Value, b: &Value, ty: &Type, id: HomeId) -> Val {
        match (ty, a, b) {
            (Type::Cell, ..) => match (a.cell(), b.cell()) {
                (a, b) if let Some(offset) = self.fixed_offset(a, b) => self.is_still(offset),
                (a, b) if self.wraps() => self.eq(self.locate(a, || {}), self.locate(b, || {})),
                (Cell::On(index, _), other) | (other, Cell::On(index, _)) => {
                    let (off, other) = self.try_locate(other);
                    self.and(self.not(off), self.eq(index, other))
                }
                (a, b) => {
                    let (a, b) = (self.row_col(a), self.row_col(b));
                    self.and(self.eq(a.0, b.0), self.eq(a.1, b.1))
                }
            },
            (Type::Dir, ..) => self.same_dir(a.dir(), b.dir()),
            (Type::Tuple(parts), ..) => {
                self.all((0..parts.len()).map(|nth| self.equal(&a.part(nth), &b.part(nth), &parts[nth].1, id)))
            }
            (Type::Grid(element), Value::Grid(a, _), Value::Grid(b, _)) => {
                let same = self.var(1);
                self.block(|done| {
                    self.each_cell(|index, _| {
                        let [a, b] = [a, b].map(|cells| self.read(cells, index, None));
                        self.leave_with(self.not(self.equal(&a, &b, element, id)), (same, 0), done);
                    });
                });
                self.get(same)
            }
            (Type::List(_) | Type::Text, Value::Items(items), other)
            | (Type::List(_) | Type::Text, other, Value::Items(items))
                if items.len() <= FEW_ITEMS
                    && let Some(element) = ty.element().filter(Type::is_flat) =>
            {
                let is_same = |(index, item)| {
                    self.equal(item, &self.element(other, Val::Const(index), &element, id), &element, id)
                };
                self.choose(self.eq(a.len(), b.len()), || self.all((0..).zip(items).map(is_same)), || Val::Const(0))
            }
            (Type::List(_) | Type::Text, ..) => {
                let same = self.var(self.eq(a.len(), b.len()));
                let element = ty.element().unwrap_or(Type::Int);
                self.when(same, || self.first_difference(a, b, &element, id, |_, _| self.set(same, 0)));
                self.get(same)
            }
            (Type::Table(..), ..) => self.equal_tables(a, b, ty),
            _ => self.eq(a.scalar(), b.scalar()),
        }
    }

    /// The index of the first equal element, or -1.
    pub fn position_in(&self, list: &Value, wanted: &Value, ty: &Type, id: HomeId) -> Val {
        let close = CloseKeys::of(list).filter(|_| !matches!(list.len(), Val::Const(..=COMPARED_KEYS)));
        let looked_up = close.and_then(|close| self.index_among(&close, wanted));
        if let Some(index) = looked_up.or_else(|| self.index_in_row(list, wanted)) {
            return index;
        }
        if let (Value::Items(items), true) = (list, ty.is_flat())
            && items.len() <= FEW_ITEMS
        {
            let earlier = |later, (index, item)| self.select(self.equal(wanted, item, ty, id), index as i64, later);
            return items.iter().enumerate().rfold(Val::Const(-1), earlier);
        }
        let (view, position) = (self.in_buffers(list, ty, id), self.var(-1));
        self.block(|done| {
            self.count_up(0, view.len, |index| {
                self.leave_with(self.equal(wanted, &self.item(&view, index), ty, id), (position, index), done);
            });
        });
        self.get(position)
    }
}
