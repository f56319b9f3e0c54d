//! Keeps states whose parts lie in the same place every time, at the cost of what each action changes.
//!
//! Each variable and each kind is a *part*, with one snapshot, which is that of the held state. A part that an action
//! has not written is neither compared nor brought back, and a clause that reads only such parts is not run. Of a grid
//! that an action writes outside any loop, only those cells are.

use super::changes::{Changes, Column, Keeper};
use crate::hir::{Body, KindId};
use crate::internals::Shortcut;
use crate::ir::{self, Buf, Code, MAX_ELEMENTS, Stmt, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{ONE, Stack, ZERO};
use crate::lower::state::Holdings;
use crate::lower::state::snapshots::{Copied, Snapshots};
use crate::lower::state::spelling::State;

/// The parts after so many share a bit of `Report::Parts`.
const LAST_PART_BIT: usize = 61;

/// A grid with more stores than this is compared as a whole after the further ones.
const MOST_SPOTS: usize = 10;

pub(super) struct Packed(Vec<Part>);

struct Part {
    state: State,
    snapshot: Snapshots,
    /// All that stands for it in the world, the indexes by cell included.
    holdings: Holdings,
    columns: Vec<(Copied, Column)>,
    /// Where its columns can differ in equal states: the column that tells states apart instead, and its length.
    spelling: Option<(Column, Var)>,
    bit: u32,
    /// For a grid: the cell of each store that runs at most once in an action. Any other cell does no harm there.
    spots: Vec<Var>,
    /// Whether it is written other than at those, and whether it must therefore be copied back.
    is_written: Var,
    needs_copy: Var,
    /// Whether it differs from the held state; until it is compared, whether it may at its spots.
    differs: Var,
}

impl Lowerer<'_> {
    pub(super) fn can_pack(&self, state: &State) -> bool {
        let fits = |part: &State| {
            let snapshot = Snapshots::of(self, part);
            // A part that changes its size needs a spelling, which a grid lacks. For a kind, `Numbered` is quicker.
            let may_resize = part.kinds.is_empty() && snapshot.grids.is_empty();
            !snapshot.has_spare_room && (may_resize || snapshot.keeps_size(part))
        };
        // The state of an endless board includes its backgrounds and extents.
        !self.shape().is_endless() && self.may_take(Shortcut::PackedStates) && state.parts(self).iter().all(fits)
    }

    /// Whether equal states have the same movers in the same slots.
    fn keeps_slots(&self, kind: KindId, state: &State) -> bool {
        let (columns, declared) = (self.columns(kind), self.kind(kind));
        let is_written = |buf| state.written.bufs.contains(&buf);
        let only_vanishes = columns.by_slot().into_iter().all(|buf| buf == columns.alive || !is_written(buf));
        only_vanishes && matches!(declared.body, Body::Point)
            || !is_written(columns.alive) && (declared.order.is_empty() || self.has_handles(kind))
    }
}

impl Packed {
    /// Holds the world as it is, and has the code of the actions say which parts it writes.
    pub fn new(e: &Lowerer, state: &State, taking: &mut Code, changes: &mut Changes) -> Self {
        e.took(Shortcut::PackedStates);
        let parts = state.parts(e).into_iter().enumerate();
        let mut packed =
            Packed(parts.map(|(nth, own)| Part::new(e, own, nth.min(LAST_PART_BIT) as u32, changes)).collect());
        packed.watch(e, &mut taking.stmts, false);
        packed
    }

    fn watch(&mut self, e: &Lowerer, body: &mut Vec<Stmt>, repeats: bool) {
        for mut stmt in std::mem::take(body) {
            // An innermost counted loop is left as it is, since it may run in vector lanes.
            let is_loop = |inner: &Stmt| matches!(inner, Stmt::For(_) | Stmt::Loop(_));
            if matches!(stmt, Stmt::If(..) | Stmt::Block(..) | Stmt::Loop(_))
                || matches!(&stmt, Stmt::For(each) if ir::any(&each.body, &is_loop))
            {
                let repeats = repeats || is_loop(&stmt);
                stmt.bodies_mut().for_each(|inner| self.watch(e, inner, repeats));
            } else if let (Stmt::Store(buf, at, _), false) = (&stmt, repeats)
                && let Some(part) = self.0.iter_mut().find(|part| part.has_grid(*buf) && part.has_room_for_spot(e))
            {
                let spot = e.var(e.index_at(0, 0));
                part.spots.push(spot);
                body.extend([Stmt::Set(spot, *at), Stmt::Set(part.differs, ONE)]);
            } else if let Stmt::Store(buf, at, value) = stmt
                && let Some(part) = self.0.iter().find(|part| part.has_grid(buf))
            {
                // A whole grid is dear to compare, so a write that changes nothing does not count.
                let note = || e.set(part.is_written, e.or(part.is_written, e.ne(e.load(buf, at), value)));
                body.extend(e.capture(note).0.stmts);
            } else if !matches!(stmt, Stmt::Let(..)) {
                let written = e.edit(|program| program.written_by(std::slice::from_ref(&stmt)));
                let is_written = |part: &&Part| part.columns.iter().any(|(own, _)| own.is_in(&written));
                body.extend(self.0.iter().filter(is_written).map(|part| Stmt::Set(part.is_written, ONE)));
            }
            body.push(stmt);
        }
    }
}

impl Part {
    fn new(e: &Lowerer, state: State, bit: u32, changes: &mut Changes) -> Self {
        let (snapshot, holdings) = (Snapshots::of(e, &state), e.holdings_of(&state));
        snapshot.save(e, ZERO);
        let is_key = snapshot.keeps_size(&state) && state.kinds.iter().all(|&kind| e.keeps_slots(kind, &state));
        let copied = snapshot.copied().into_iter();
        let columns = copied.map(|(own, copy)| (own, changes.add_column(e, copy, is_key, bit))).collect();
        let spelling = (!is_key).then(|| (changes.add_column(e, e.column(), true, bit), e.var(0)));
        Part {
            state,
            snapshot,
            holdings,
            columns,
            spelling,
            bit,
            spots: Vec::new(),
            is_written: e.var(0),
            needs_copy: e.var(1),
            differs: e.var(1),
        }
    }

    fn grids(&self) -> impl Iterator<Item = (Buf, Column)> {
        self.columns
            .iter()
            .filter_map(|&(own, column)| if let Copied::Grid(grid) = own { Some((grid, column)) } else { None })
    }

    fn has_grid(&self, buf: Buf) -> bool {
        self.grids().any(|(grid, _)| grid == buf)
    }

    fn has_room_for_spot(&self, e: &Lowerer) -> bool {
        // Where the board wraps, a store may be to the frame.
        self.spots.len() < MOST_SPOTS
            && self.grids().count() == self.columns.len()
            && !e.shape().may_wrap()
            && e.takes(Shortcut::WrittenSpots)
    }

    fn compare_spots(&self, e: &Lowerer, changes: &Changes) {
        let before = e.get(changes.list.len);
        for (nth, &spot) in self.spots.iter().enumerate() {
            e.when(e.all(self.spots[..nth].iter().map(|&earlier| e.ne(earlier, spot))), || {
                let at = e.inside(spot);
                self.grids().for_each(|(grid, column)| changes.note(e, column, at, e.load(grid, at)));
            });
        }
        e.set(self.differs, e.ne(changes.list.len, before));
    }

    fn compare(&self, e: &Lowerer, changes: &Changes) {
        let before = e.get(changes.list.len);
        for &(copied, column) in &self.columns {
            let note = |element, value| changes.note(e, column, element, value);
            match copied {
                Copied::Var(var) => note(ZERO, e.get(var)),
                Copied::Grid(grid) => {
                    let differs = |index| e.ne(e.load(grid, index), e.load(changes.held(column), index));
                    let note = |index| note(index, e.load(grid, index));
                    e.branch(e.has_short_rows(), || e.each_cell_where(differs, note), || e.each_cell(|at, _| note(at)));
                }
                Copied::Run { buf, first, length } => {
                    // What lies past the end of a shorter run stays as it is, since the spelling tells states apart.
                    if self.state.written.vars.contains(&length) {
                        let held = changes.held(column);
                        e.edit(|program| program.buffers[held.0].reads_zeros = true);
                        e.reserve(held, length);
                    }
                    e.count_up(0, length, |nth| note(nth, e.load(buf, e.add(nth, first))));
                }
            }
        }
        e.set(self.differs, e.ne(changes.list.len, before));
        e.set(self.needs_copy, self.differs);
        e.set(self.is_written, 0);
    }

    /// A spelling is filled up with zeros to the longest that there has been.
    fn spell(&self, e: &Lowerer, changes: &Changes, (column, longest): (Column, Var)) {
        let (spelt, held) = (Stack::new(e), changes.held(column));
        e.spell_state(&self.state, spelt);
        e.when(e.lt(longest, spelt.len), || {
            e.reserve(held, spelt.len);
            e.count_up(longest, spelt.len, |nth| e.store(held, nth, 0));
            e.set(longest, e.within(spelt.len, 0, MAX_ELEMENTS));
        });
        e.count_up(0, spelt.len, |nth| changes.note(e, column, nth, e.load(spelt.items, nth)));
        e.count_up(spelt.len, longest, |nth| changes.note(e, column, nth, ZERO));
    }
}

impl Keeper for Packed {
    fn compare(&self, e: &Lowerer, changes: &Changes) -> Val {
        let before = e.get(changes.list.len);
        self.0.iter().for_each(|part| {
            e.branch(
                part.is_written,
                || part.compare(e, changes),
                || e.when(part.differs, || part.compare_spots(e, changes)),
            )
        });
        e.ne(changes.list.len, before)
    }

    fn may_affect(&self, e: &Lowerer, code: &Code) -> Val {
        let read = e.holdings_read_by(&code.stmts);
        self.0.iter().filter(|part| part.holdings.meet(&read)).fold(ZERO, |any, part| e.or(any, part.differs))
    }

    fn complete(&self, e: &Lowerer, changes: &Changes, _: Val) -> Val {
        for (part, spelling) in self.0.iter().filter_map(|part| Some((part, part.spelling?))) {
            // An `order` may look at other parts.
            let (code, ()) = e.capture(|| e.pinning_all(|| e.muted(|| part.spell(e, changes, spelling))));
            e.when(e.or(part.differs, self.may_affect(e, &code)), || e.splice(code));
        }
        ONE
    }

    fn bring_back(&self, e: &Lowerer, changes: &Changes, parts: Val) {
        for part in &self.0 {
            let at_spots = || {
                for at in part.spots.iter().map(|&spot| e.inside(spot)) {
                    part.grids().for_each(|(grid, column)| e.store(grid, at, e.load(changes.held(column), at)));
                }
            };
            let is_far_off = e.or(part.needs_copy, e.and(e.shr(parts, i64::from(part.bit)), 1));
            e.branch(is_far_off, || part.snapshot.restore(e, ZERO), || e.when(part.differs, at_spots));
            [part.needs_copy, part.differs].into_iter().for_each(|flag| e.set(flag, 0));
        }
    }
}
