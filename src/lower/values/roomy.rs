//! Lists that can be replaced, grow and shrink while they are inside another value.
//!
//! Each slot owns a run of an arena, and keeps it for whatever it holds next. A run that is too small is left behind
//! for one at least twice as large, so the arena is never more than a few times what its slots have needed.

use std::rc::Rc;

use super::Storage;
use super::layout::{Extent, HomeId, Layout, Leaf, Roomy};
use super::value::{Value, View};
use crate::hir::{Type, VarId};
use crate::ir::{MAX_ELEMENTS, Val};

impl Storage<'_> {
    pub(super) fn roomy(&self, element: &Type, id: HomeId, leaf: &dyn Fn() -> Leaf) -> Layout {
        let items = self.roomy_layout(element, id, Extent::Growing);
        let [start, length, room, dropped] = [(); 4].map(|()| leaf());
        let layout =
            Layout::Roomy(Rc::new(Roomy { items: items.clone(), used: self.new_var(), start, length, room, dropped }));
        // A snapshot copies the spare room too.
        for buf in [layout.bufs(), items.bufs()].concat() {
            self.edit(|program| program.buffers[buf.0].reads_zeros = true);
        }
        layout
    }

    pub(super) fn roomy_view(&self, list: &Roomy, at: Val, owner: Option<VarId>) -> View {
        let (start, len) = (self.read_leaf(list.start, at), self.read_leaf(list.length, at));
        View { items: list.items.clone(), start, len, owner }
    }

    /// Takes the runs from a slot that is new, or whose lists are copies of another slot's.
    pub fn disown(&self, layout: &Layout, at: Val) {
        for list in layout.roomy_lists() {
            [list.start, list.length, list.room, list.dropped]
                .into_iter()
                .for_each(|leaf| self.write_leaf(leaf, at, Val::Const(0)));
        }
    }

    fn make_room(&self, list: &Roomy, at: Val, wanted: Val) {
        self.when(self.lt(self.read_leaf(list.room, at), wanted), || {
            let (old, room) = (self.roomy_view(list, at, None), self.read_leaf(list.room, at));
            let dropped = self.read_leaf(list.dropped, at);
            let (base, whole) = (self.sub(old.start, dropped), self.add(room, dropped));
            // Moving back over what was dropped is paid for by the dropping.
            let moves_back = self.and(self.le(old.len, dropped), self.le(wanted, whole));
            let is_last = self.and(self.not(moves_back), self.eq(self.add(old.start, room), list.used));
            let pick = |back, last, anew| self.select(moves_back, back, self.select(is_last, last, anew));
            let start = self.within(pick(base, old.start, self.get(list.used)), 0, MAX_ELEMENTS);
            let room = pick(whole, wanted, self.max(wanted, self.mul(whole, 2)));
            let bufs = list.items.bufs();
            let fresh = self.grow(&bufs, list.used, self.max(self.sub(self.add(start, room), list.used), 0));
            self.count_up(fresh, list.used, |slot| self.disown(&list.items, slot));
            self.count_up(0, self.select(is_last, 0, old.len), |nth| {
                self.swap_slots(&list.items, self.add(start, nth), self.add(old.start, nth));
            });
            self.write_leaf(list.start, at, start);
            self.write_leaf(list.room, at, self.within(room, 0, MAX_ELEMENTS));
            self.write_leaf(list.dropped, at, self.select(is_last, dropped, 0));
        });
    }

    /// Values change places rather than being copied, so that each run keeps one owner.
    pub fn swap_slots(&self, column: &Layout, a: Val, b: Val) {
        for buf in column.bufs() {
            let (at_a, at_b) = (self.load(buf, a), self.load(buf, b));
            self.store(buf, a, at_b);
            self.store(buf, b, at_a);
        }
    }

    /// If `part` is a stretch of the list in a slot, makes that the list without moving it. Gives whether it is.
    pub fn narrow_to(&self, list: &Roomy, at: Val, part: &View) -> Val {
        let old = self.roomy_view(list, at, None);
        let skipped = self.sub(part.start, old.start);
        let is_inside = self.and(self.le(0, skipped), self.le(self.add(skipped, part.len), old.len));
        self.when(is_inside, || {
            let (room, dropped) = (self.read_leaf(list.room, at), self.read_leaf(list.dropped, at));
            let leaves = [list.start, list.length, list.room, list.dropped];
            let values = [part.start, part.len, self.sub(room, skipped), self.add(dropped, skipped)];
            leaves
                .into_iter()
                .zip(values)
                .for_each(|(leaf, own)| self.write_leaf(leaf, at, self.within(own, 0, MAX_ELEMENTS)));
        });
        is_inside
    }

    /// Gives the list in a slot this length. New elements are yet to be written. The layout `can_resize`.
    pub fn resize(&self, layout: &Layout, at: Val, len: Val) -> View {
        match layout {
            Layout::Roomy(list) => {
                self.make_room(list, at, len);
                self.write_leaf(list.length, at, self.within(len, 0, MAX_ELEMENTS));
                self.roomy_view(list, at, None)
            }
            Layout::List(list) => {
                let start = self.get(list.first);
                let end = self.add(start, len);
                list.items.bufs().into_iter().for_each(|buf| self.reserve(buf, end));
                self.set(list.used, self.within(end, 0, MAX_ELEMENTS));
                View { items: list.items.clone(), start, len: self.within(len, 0, MAX_ELEMENTS), owner: None }
            }
            _ => unreachable!("only a list has a length"),
        }
    }

    /// Adds an element to the list in a slot.
    pub fn append_at(&self, layout: &Layout, at: Val, value: &Value) {
        if let Layout::List(list) = layout {
            return self.append(list, value);
        }
        let len = self.read(layout, at, None).len();
        let view = self.resize(layout, at, self.add(len, 1));
        self.write(&view.items, self.add(view.start, len), value);
    }

    /// Adds the elements of `more` to the first `kept` of the list in a slot.
    pub fn extend_at(&self, layout: &Layout, at: Val, kept: Val, more: &Value) {
        let view = self.resize(layout, at, self.add(kept, more.len()));
        self.write_run(&view.items, self.add(view.start, kept), more);
    }

    /// Whether a place can take a list of another length. If not, its variable is laid out so in the next attempt.
    pub fn can_resize(&self, layout: &Layout, owner: Option<VarId>) -> bool {
        let is_packed = layout.is_packed();
        self.needs.borrow_mut().roomy.extend(owner.filter(|_| is_packed));
        !is_packed
    }
}

impl Layout {
    /// Whether it is a column with lists that lie end to end.
    pub fn is_packed(&self) -> bool {
        self.lists().iter().any(|list| list.runs.is_some())
    }

    /// The roomy lists directly inside.
    pub fn roomy_lists(&self) -> Vec<Rc<Roomy>> {
        match self {
            Layout::Roomy(list) => vec![Rc::clone(list)],
            Layout::Tuple(parts) => parts.iter().flat_map(Layout::roomy_lists).collect(),
            Layout::Table(parts, _) => parts.roomy_lists(),
            _ => Vec::new(),
        }
    }
}
