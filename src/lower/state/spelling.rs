//! The *state* of some code is everything outside it that it can write. This finds it, and numbers its values.

use crate::hir::{KindId, MoverField};
use crate::ir::{Code, Host, Op, Operand, Val, Var, Written};
use crate::lower::Lowerer;
use crate::lower::emit::{Emitter, GOLDEN, Stack, ZERO};
use crate::lower::values::{Binding, FACTORS, Layout, Leaf, Place, Value};

#[derive(Clone)]
pub(crate) struct State {
    pub homes: Vec<Layout>,
    pub kinds: Vec<KindId>,
    pub(super) written: Written,
    /// Whether a heading that nothing can see or follow still tells two states apart.
    minds_idle_headings: bool,
    /// Fields of movers that do not tell states apart.
    pub(super) ignored_fields: Vec<Layout>,
}

#[derive(Clone, Copy)]
struct Spelling {
    numbers: Stack,
    hash: Var,
}

impl Written {
    pub(super) fn touches(&self, layout: &Layout) -> bool {
        let has = |leaf: &Leaf| match leaf {
            Leaf::Var(var) => self.vars.contains(var),
            Leaf::Buf(buf) => self.bufs.contains(buf),
        };
        match layout {
            Layout::Grid(parts) | Layout::Table(parts, _) => self.touches(parts),
            Layout::Roomy(list) if self.touches(&list.items) => true,
            Layout::Tuple(parts) => parts.iter().any(|part| self.touches(part)),
            Layout::List(list) if self.vars.contains(&list.used) || self.touches(&list.items) => true,
            _ => layout.leaves().iter().any(has),
        }
    }
}

impl Spelling {
    pub fn add(self, e: &Emitter, number: impl Operand) {
        self.numbers.push(e, number);
        mix(e, self.hash, number);
    }
}

pub(super) fn mix(e: &Emitter, hash: Var, number: impl Operand) {
    e.set(hash, e.binary(Op::WrappingMul, e.binary(Op::Xor, hash, number), GOLDEN));
}

impl State {
    pub(super) fn has_grid(&self) -> bool {
        self.homes.iter().any(|home| matches!(home, Layout::Grid(_)))
    }

    /// In a game, a heading that only ever comes from `toward` would multiply the states for nothing.
    pub(super) fn ignoring_idle_headings(self) -> Self {
        State { minds_idle_headings: false, ..self }
    }

    fn minds_heading(&self, e: &Lowerer, kind: KindId) -> bool {
        self.minds_idle_headings
            || e.usage.mentioned_fields.contains(&(kind, MoverField::Dir))
            || e.usage.coasting.contains(&kind)
    }

    /// A state for each variable and each kind, less the headings that do not count.
    pub(super) fn parts(&self, e: &Lowerer) -> Vec<State> {
        let mut written = self.written.clone();
        let idle = self.kinds.iter().filter(|&&kind| !self.minds_heading(e, kind));
        idle.flat_map(|&kind| e.columns(kind).dir.bufs()).for_each(|buf| _ = written.bufs.remove(&buf));
        let part = |homes, kinds| State {
            homes,
            kinds,
            written: written.clone(),
            minds_idle_headings: self.minds_idle_headings,
            ignored_fields: self.ignored_fields.clone(),
        };
        let variables = self.homes.iter().map(|home| part(vec![home.clone()], Vec::new()));
        variables.chain(self.kinds.iter().map(|&kind| part(Vec::new(), vec![kind]))).collect()
    }
}

impl Lowerer<'_> {
    pub fn state_written_by(&self, code: &Code, includes_random: bool) -> State {
        let written = self.edit(|program| program.written_by(&code.stmts));
        let own_home = |var| match self.binding(var) {
            Some(Binding::Place(Place::Stored { layout, owner, .. })) if owner == Some(var) => Some(layout),
            _ => None,
        };
        let mut homes: Vec<_> = self.in_scope().into_iter().filter_map(own_home).collect();
        let scalar = |var| Layout::Scalar(Leaf::Var(var));
        for acting in self.actors() {
            homes.extend(acting.pos.iter().flat_map(|held| [held.index, held.arrived]).map(scalar).chain(acting.dir));
        }
        homes.extend(includes_random.then(|| scalar(self.random)));
        homes.retain(|home| written.touches(home));
        let changes = |&kind: &KindId| {
            let columns = self.columns(kind);
            columns.by_slot().iter().any(|buf| written.bufs.contains(buf))
                || columns.fields.iter().any(|own| written.touches(own))
        };
        let kinds = self.all_kinds().filter(changes).collect();
        State { homes, kinds, written, minds_idle_headings: true, ignored_fields: Vec::new() }
    }

    /// The number of the state as it is now, among those that this set has seen.
    pub(super) fn intern_state(&self, state: &State, set: usize) -> Val {
        let key = Stack::new(self);
        self.spell_state(state, key);
        self.ask(Host::Intern { set, key: key.items }, &[self.get(key.len)])
    }

    /// Pushes the numbers that stand for the state, and gives a hash of them whose high bits are well mixed. Grids are
    /// fed to the next `Intern` instead.
    pub fn spell_state(&self, state: &State, numbers: Stack) -> Val {
        let key = Spelling { numbers, hash: self.var(0) };
        // A kind's `order` may make an `Intern` of its own, so no grid is fed before it.
        state.kinds.iter().for_each(|&kind| self.spell_kind(key, kind, state));
        state.homes.iter().for_each(|home| self.spell(key, home, ZERO));
        self.get(key.hash)
    }

    /// Makes `numbers` stand for a value, by way of a home of its type. Gives how many they are.
    pub fn spell_value(&self, value: &Value, home: &Layout, numbers: Stack) -> Val {
        self.put(home, value);
        self.set(numbers.len, 0);
        self.spell(Spelling { numbers, hash: self.var(0) }, home, ZERO);
        self.get(numbers.len)
    }

    fn spell(&self, key: Spelling, layout: &Layout, at: Val) {
        match (layout, self.read(layout, at, None)) {
            (Layout::Tuple(parts), _) => parts.iter().for_each(|part| self.spell(key, part, at)),
            (Layout::Table(_, ty), table) => {
                FACTORS.into_iter().for_each(|own| key.add(self, self.hash(&table, ty, own)))
            }
            (Layout::Grid(cells), _) if !cells.roomy_lists().is_empty() => {
                self.each_cell(|at, _| self.spell(key, cells, at))
            }
            (Layout::Grid(cells), _) => cells.bufs().into_iter().for_each(|buf| self.call(Host::FeedGrid(buf), &[])),
            (_, Value::List(view)) => {
                key.add(self, view.len);
                self.count_up(view.start, self.add(view.start, view.len), |at| self.spell(key, &view.items, at));
            }
            _ => layout.leaves().into_iter().for_each(|leaf| key.add(self, self.read_leaf(leaf, at))),
        }
    }

    fn spell_kind(&self, key: Spelling, kind: KindId, state: &State) {
        let columns = self.columns(kind);
        let is_seen = |field| self.usage.mentioned_fields.contains(&(kind, field));
        let minds_heading = state.minds_heading(self, kind);
        // Movers that a handle can tell apart are not interchangeable.
        let minds_slot = self.has_handles(kind);
        // Where none come or go and none change places in the order, what is never written need not be spelt.
        let is_fixed_cast = !state.written.bufs.contains(&columns.alive) && self.kind(kind).order.is_empty();
        let may_differ = |layout: &&Layout| {
            !state.ignored_fields.contains(layout) && (!is_fixed_cast || state.written.touches(layout))
        };
        let minds_arrival = self.needs.borrow().occupancy.contains(&kind);
        let arrivals = minds_arrival.then(|| self.arrival_numbers(kind));
        let minds_speed = self.usage.paced.contains(&kind);
        key.add(self, self.population(kind));
        if [columns.spawned, columns.reads_id].iter().all(|var| state.written.vars.contains(var)) {
            key.add(self, columns.spawned);
        }
        self.each_mover(kind, |slot| {
            key.add(self, self.load(columns.pos, slot));
            let fields =
                columns.fields.iter().skip(usize::from(!minds_speed)).chain(minds_heading.then_some(&columns.dir));
            fields.filter(may_differ).for_each(|layout| self.spell(key, layout, slot));
            if !is_fixed_cast {
                minds_slot.then(|| key.add(self, slot));
                is_seen(MoverField::Id).then(|| key.add(self, self.load(columns.id, slot)));
            }
            columns.bodies.into_iter().for_each(|bodies| key.add(self, self.load(bodies.length, slot)));
            self.each_node(kind, slot, |node, index| {
                columns.bodies.into_iter().for_each(|_| key.add(self, index));
                // Negative, to be told from the cell that comes next.
                if let Some(arrivals) = arrivals {
                    let spell = || key.add(self, self.sub(0, self.load(arrivals, node)));
                    self.when(self.not(self.is_alone(kind, node)), spell);
                }
            });
        });
    }
}
