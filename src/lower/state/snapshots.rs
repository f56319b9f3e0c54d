//! Saving a state and bringing it back.

use super::spelling::State;
use crate::hir::KindId;
use crate::ir::{Buf, MAX_ELEMENTS, Start, Val, Var, Written};
use crate::lower::emit::{Emitter, ZERO};
use crate::lower::kinds::Kinds;
use crate::lower::values::Layout;

/// Numbered copies of a state. Saving one forgets the lists and movers of those with higher numbers.
#[derive(Default)]
pub(crate) struct Snapshots {
    /// Each variable or buffer, with the buffer of its copies.
    pub(super) vars: Vec<(Var, Buf)>,
    pub(super) grids: Vec<(Buf, Buf)>,
    runs: Vec<Run>,
    kinds: Vec<KindId>,
    /// The kinds whose index by cell must be rebuilt.
    indexed: Vec<KindId>,
    /// Whether it copies the spare room of lists, whose contents mean nothing.
    pub(super) has_spare_room: bool,
}

/// Buffers of which `length` elements are in use, from `first` on.
struct Run {
    bufs: Vec<(Buf, Buf)>,
    first: i64,
    length: Var,
    /// Where each copy starts.
    starts: Buf,
}

/// Something that a snapshot copies.
#[derive(Clone, Copy)]
pub(super) enum Copied {
    Var(Var),
    Grid(Buf),
    Run { buf: Buf, first: i64, length: Var },
}

impl Copied {
    pub fn is_in(self, written: &Written) -> bool {
        match self {
            Copied::Var(var) => written.vars.contains(&var),
            Copied::Grid(buf) | Copied::Run { buf, .. } => written.bufs.contains(&buf),
        }
    }
}

impl Snapshots {
    pub fn of(e: &Kinds, state: &State) -> Snapshots {
        let mut snapshots = Snapshots { kinds: state.kinds.clone(), ..Snapshots::default() };
        for home in &state.homes {
            snapshots.keep_layout(e, state, home);
        }
        for &kind in &state.kinds {
            let columns = e.columns(kind);
            snapshots.keep_vars(e, state, &[columns.count, columns.dead, columns.spawned]);
            snapshots.keep_run(e, state, &columns.by_slot(), 1, columns.count);
            columns.fields.iter().for_each(|field| snapshots.keep_layout(e, state, field));
            snapshots.keep_run(e, state, &columns.links_by_slot(), 1, columns.count);
            if let Some(bodies) = columns.bodies {
                snapshots.keep_vars(e, state, &[bodies.nodes, bodies.free]);
                snapshots.keep_run(e, state, &[bodies.by_node(), columns.links()].concat(), 1, bodies.nodes);
            }
            if columns.occupancy.iter().chain(&columns.anchors).any(|own| state.written.bufs.contains(&own.first)) {
                snapshots.indexed.push(kind);
            }
        }
        snapshots
    }

    fn keep_vars(&mut self, e: &Kinds, state: &State, vars: &[Var]) {
        self.vars.extend(vars.iter().filter(|var| state.written.vars.contains(var)).map(|&var| (var, e.column())));
    }

    fn keep_run(&mut self, e: &Kinds, state: &State, bufs: &[Buf], first: i64, length: Var) {
        let bufs = with_copies(e, state, bufs);
        if !bufs.is_empty() {
            self.runs.push(Run { bufs, first, length, starts: e.buffer(Start::Empty, true) });
        }
    }

    fn keep_layout(&mut self, e: &Kinds, state: &State, layout: &Layout) {
        match layout {
            Layout::Tuple(parts) => parts.iter().for_each(|part| self.keep_layout(e, state, part)),
            Layout::Table(parts, _) => self.keep_layout(e, state, parts),
            Layout::Grid(cells) => {
                self.grids.extend(with_copies(e, state, &cells.bufs()));
                self.keep_layout(e, state, cells);
            }
            Layout::Roomy(list) => {
                self.has_spare_room |= state.written.touches(layout);
                self.keep_vars(e, state, &[layout.vars(), vec![list.used]].concat());
                self.keep_run(e, state, &list.items.bufs(), 0, list.used);
                self.keep_layout(e, state, &list.items);
            }
            Layout::List(list) => {
                self.keep_vars(e, state, &[list.first, list.used]);
                self.keep_run(e, state, &list.items.bufs(), 0, list.used);
                self.keep_layout(e, state, &list.items);
            }
            _ => self.keep_vars(e, state, &layout.vars()),
        }
    }

    /// Whether all its snapshots are equally long.
    pub(super) fn keeps_size(&self, state: &State) -> bool {
        self.runs.iter().all(|run| !state.written.vars.contains(&run.length))
    }

    /// Each with the buffer of its copies.
    pub(super) fn copied(&self) -> Vec<(Copied, Buf)> {
        let vars = self.vars.iter().map(|&(var, copies)| (Copied::Var(var), copies));
        let grids = self.grids.iter().map(|&(grid, copies)| (Copied::Grid(grid), copies));
        let runs = self.runs.iter().flat_map(|&Run { ref bufs, first, length, .. }| {
            bufs.iter().map(move |&(buf, copies)| (Copied::Run { buf, first, length }, copies))
        });
        vars.chain(grids).chain(runs).collect()
    }

    pub(super) fn save(&self, e: &Kinds, number: Val) {
        let count = e.add(number, 1);
        for &(var, copies) in &self.vars {
            e.reserve(copies, count);
            e.store(copies, number, var);
        }
        for &(grid, copies) in &self.grids {
            e.reserve(copies, e.mul(count, e.grid_size()));
            e.copy(copies, e.mul(number, e.grid_size()), grid, 0, e.grid_size());
        }
        for run in &self.runs {
            e.reserve(run.starts, e.add(count, 1));
            let start = start_of(e, run, number);
            let end = e.add(start, run.length);
            run.bufs.iter().for_each(|&(_, copies)| e.reserve(copies, end));
            e.store(run.starts, count, e.within(end, 0, MAX_ELEMENTS));
            e.count_up(0, run.length, |nth| {
                for &(buf, copies) in &run.bufs {
                    e.store(copies, e.add(start, nth), e.load(buf, e.add(nth, run.first)));
                }
            });
        }
    }

    pub(super) fn restore(&self, e: &Kinds, number: Val) {
        self.indexed.iter().for_each(|&kind| e.set_first_nodes(kind, false));
        self.vars.iter().for_each(|&(var, copies)| e.set(var, e.load(copies, number)));
        for &(grid, copies) in &self.grids {
            e.copy(grid, 0, copies, e.mul(number, e.grid_size()), e.grid_size());
        }
        for run in &self.runs {
            let start = start_of(e, run, number);
            e.count_up(0, run.length, |nth| {
                for &(buf, copies) in &run.bufs {
                    e.store(buf, e.add(nth, run.first), e.load(copies, e.add(start, nth)));
                }
            });
        }
        self.indexed.iter().for_each(|&kind| e.set_first_nodes(kind, true));
        for columns in self.kinds.iter().map(|&kind| e.columns(kind)) {
            e.set(columns.version, e.add(columns.version, 1));
            // The slots after the last were not copied, so their room may be another's by now.
            columns.furnished.into_iter().for_each(|furnished| e.set(furnished, columns.count));
        }
    }
}

fn with_copies(e: &Emitter, state: &State, bufs: &[Buf]) -> Vec<(Buf, Buf)> {
    bufs.iter().filter(|buf| state.written.bufs.contains(buf)).map(|&buf| (buf, e.column())).collect()
}

fn start_of(e: &Emitter, run: &Run, number: Val) -> Val {
    if number == ZERO { ZERO } else { e.load(run.starts, number) }
}
