//! Numbers the combinations of keys and carry that a `distance` meets, and marks which (cell, layer) it has reached.

use super::Lowerer;
use super::list::Stack;
use super::place::{Binding, Place};
use super::storage::{HomeId, Layout, Leaf};
use super::value::{ONE, ZERO};
use crate::hir::{Search, VarId};
use crate::input::MAX_CELLS;
use crate::internals::Shortcut;
use crate::ir::{Buf, Host, MAX_ELEMENTS, Op, Start, Val, Var};

const CELL_BITS: i64 = MAX_CELLS.ilog2() as i64;
/// The first layers have a bit for each cell. The rest go in a set, so many thin layers stay cheap.
const PLANES: usize = 4;
const LAYERS_PER_PLANE: i64 = 16;
const PACKED_BITS: usize = 6;
const CACHE_BITS: i64 = 8;

pub(super) struct Layers {
    pub carry: Vec<(VarId, Layout)>,
    /// The variables that hold one layer, and the columns that hold them all.
    parts: Vec<(Var, Buf)>,
    /// Whether the parts are so small that a layer's number is just their bits.
    is_packed: Val,
    pub first: Val,
    /// The highest layer so far. Its range keeps the marks narrow.
    pub last: Var,
    /// How many planes `each_new_plane` has visited.
    planes: Var,
    count: Var,
    numbers: usize,
    /// Recent layers by a hash of their parts, which saves asking the runtime.
    cache: Buf,
    key: Buf,
    bits: Buf,
    /// The elements of `bits` that are not zero.
    touched: Option<Stack>,
    rest: usize,
    rest_count: Var,
}

/// The least value and the number of bits of each part in a packed layer. Several parts are likely to be a dir.
fn packing(parts: usize) -> (i64, usize) {
    (if parts > 1 { -1 } else { 0 }, (PACKED_BITS / parts.max(1)).min(if parts > 1 { 2 } else { PACKED_BITS }))
}

impl Lowerer<'_> {
    /// The first layer is that of the carry's first values and the keys in `held`.
    pub fn new_layers(&self, search: &Search, held: Option<Var>) -> Layers {
        let home = |(var, first): &(VarId, _)| {
            let variable = &self.program.variables[var.0];
            let home = self.home(&variable.ty, HomeId::of(variable));
            self.put(&home, &self.expr(first));
            (*var, home)
        };
        let carry: Vec<_> = search.carry.iter().map(home).collect();
        let vars = carry
            .iter()
            .flat_map(|(_, home)| home.leaves())
            .filter_map(|leaf| if let Leaf::Var(var) = leaf { Some(var) } else { None });
        let parts: Vec<_> =
            vars.chain(held).map(|var| (var, self.buffer(Start::Sized(1 << PACKED_BITS), true))).collect();
        let (least, bits) = packing(parts.len());
        let fits = |(_, column): &(Var, Buf)| self.between(self.load(*column, 0), least, least + (1 << bits) - 1);
        let may_pack = Val::Const(self.may_take(Shortcut::PackedLayers).into());
        let is_packed =
            self.binary(Op::Provably, parts.iter().map(fits).fold(may_pack, |all, fits| self.and(all, fits)), 0);
        self.when(is_packed, || self.took(Shortcut::PackedLayers));
        let layers = Layers {
            key: self.buffer(Start::Sized(parts.len().max(2)), false),
            carry,
            parts,
            is_packed,
            first: ZERO,
            last: self.var(0),
            planes: self.var(0),
            count: self.var(0),
            numbers: self.new_collection(),
            cache: self.buffer(Start::Sized(1 << CACHE_BITS), true),
            bits: self.buffer(Start::Boards(PLANES), true),
            touched: self.may_repeat().then(|| self.lasting_stack()),
            rest: self.new_collection(),
            rest_count: self.var(0),
        };
        if let Some(touched) = layers.touched {
            self.each_in_stack(touched, |at| self.store(layers.bits, at, 0));
            self.set(touched.len, 0);
            self.fill(layers.cache, 0, 1 << CACHE_BITS, 0);
        }
        for set in [layers.numbers, layers.rest] {
            self.call(Host::ClearSet(set), &[]);
        }
        let first = self.choose(is_packed, || self.pack_layer(&layers), || self.number_layer(&layers));
        self.set(layers.last, first);
        Layers { first, ..layers }
    }

    /// Puts a layer in the variables, and gives its parts.
    pub fn load_layer(&self, layers: &Layers, layer: Val) -> Vec<Val> {
        let (least, bits) = packing(layers.parts.len());
        let unpack = || {
            for (nth, &(var, _)) in layers.parts.iter().rev().enumerate() {
                self.set(var, self.add(self.and(self.shr(layer, (nth * bits) as i64), (1 << bits) - 1), least));
            }
        };
        let look_up = || layers.parts.iter().for_each(|&(var, column)| self.set(var, self.load(column, layer)));
        self.branch(layers.is_packed, unpack, look_up);
        self.layer_parts(layers)
    }

    pub fn layer_parts(&self, layers: &Layers) -> Vec<Val> {
        layers.parts.iter().map(|&(var, _)| self.get(var)).collect()
    }

    pub fn state_of(&self, index: Val, layer: Val) -> Val {
        self.or(self.shl(layer, CELL_BITS), index)
    }

    /// The index, which may be in the frame.
    pub fn index_of_state(&self, state: Val) -> Val {
        self.within(self.and(state, (1 << CELL_BITS) - 1), 0, self.sub(self.board.size, 1))
    }

    pub fn parts_of_state(&self, layers: &Layers, state: Val) -> (Val, Val) {
        (self.index_of_state(state), self.within(self.shr(state, CELL_BITS), 0, layers.last))
    }

    /// Lowers a clause that sees `steps` and the carry, as they are now.
    pub fn seeing_state<T>(&self, search: &Search, layers: Option<&Layers>, steps: Val, body: impl FnOnce() -> T) -> T {
        let carry = layers.iter().flat_map(|layers| &layers.carry).map(|(var, home)| (*var, self.fetch(home)));
        self.with(&carry.chain([(search.steps, steps.into())]).collect::<Vec<_>>(), body)
    }

    /// Runs `enter`, which may change the carry.
    pub fn run_enter(&self, search: &Search, layers: Option<&Layers>) {
        self.scoped(|| {
            for (var, home) in layers.iter().flat_map(|layers| &layers.carry) {
                self.introduce(
                    *var,
                    Binding::Place(Place::Stored { layout: home.clone(), at: ZERO, owner: Some(*var) }),
                );
            }
            search.enter.iter().for_each(|enter| self.run(enter));
        });
    }

    fn holds_parts(&self, layers: &Layers, parts: impl Iterator<Item = Val>) -> Val {
        layers
            .parts
            .iter()
            .zip(parts)
            .map(|((var, _), part)| self.eq(*var, part))
            .reduce(|all, same| self.and(all, same))
            .unwrap_or(ONE)
    }

    fn pack_layer(&self, layers: &Layers) -> Val {
        let (least, bits) = packing(layers.parts.len());
        let packed = layers
            .parts
            .iter()
            .fold(ZERO, |packed, (var, _)| self.add(self.shl(packed, bits as i64), self.sub(*var, least)));
        let layer = self.within(packed, 0, (1 << PACKED_BITS) - 1);
        // The columns are not read back, but their ranges are what `is_packed` tests.
        layers.parts.iter().for_each(|&(var, column)| self.store(column, layer, var));
        layer
    }

    /// The number of the layer in the variables, which were those of `layer` before a step.
    pub fn layer_after(&self, layers: &Layers, layer: Val, before: &[Val]) -> Val {
        let after =
            self.choose(layers.is_packed, || self.pack_layer(layers), || self.look_layer_up(layers, layer, before));
        self.set(layers.last, self.max(layers.last, after));
        after
    }

    fn look_layer_up(&self, layers: &Layers, layer: Val, before: &[Val]) -> Val {
        // Keys seldom change, but a carry may at every other step, where a test for that would be a guess.
        self.choose(
            if layers.carry.is_empty() { self.holds_parts(layers, before.iter().copied()) } else { ZERO },
            || layer,
            || {
                let mix = |hash, (var, _): &(Var, Buf)| {
                    self.binary(
                        Op::WrappingMul,
                        self.binary(Op::WrappingAdd, hash, *var),
                        0x9E37_79B9_7F4A_7C15_u64 as i64,
                    )
                };
                let line =
                    self.and(self.shr(layers.parts.iter().fold(ZERO, mix), 64 - CACHE_BITS), (1 << CACHE_BITS) - 1);
                let cached = self.load(layers.cache, line);
                let is_hit =
                    self.holds_parts(layers, layers.parts.iter().map(|(_, column)| self.load(*column, cached)));
                self.choose(
                    is_hit,
                    || cached,
                    || {
                        let layer = self.number_layer(layers);
                        self.store(layers.cache, line, layer);
                        layer
                    },
                )
            },
        )
    }

    fn number_layer(&self, layers: &Layers) -> Val {
        (0_i64..).zip(&layers.parts).for_each(|(at, (var, _))| self.store(layers.key, at, *var));
        let layer =
            self.ask(Host::Intern { set: layers.numbers, key: layers.key }, &[Val::Const(layers.parts.len() as i64)]);
        self.when(self.eq(layer, layers.count), || {
            let at = self.grow(&layers.parts.iter().map(|(_, column)| *column).collect::<Vec<_>>(), layers.count, 1);
            layers.parts.iter().for_each(|&(var, column)| self.store(column, at, var));
        });
        layer
    }

    fn has_bits(&self, layer: Val) -> Val {
        self.lt(layer, PLANES as i64 * LAYERS_PER_PLANE)
    }

    /// The element and the bit of a state. The top bit of an element is its sign.
    fn bit_of(&self, index: Val, layer: Val) -> (Val, Val) {
        let plane = self.shr(layer, LAYERS_PER_PLANE.ilog2() as i64);
        let bit = self.shl(1, self.and(layer, LAYERS_PER_PLANE - 1));
        // Sign-extending from the top bit keeps the elements at 16 bits.
        let bit = self.shr(self.shl(bit, 64 - LAYERS_PER_PLANE), 64 - LAYERS_PER_PLANE);
        (self.add(self.mul(plane, self.board.size), index), bit)
    }

    /// False only for a state that is marked.
    pub fn may_be_unmarked(&self, layers: &Layers, index: Val, layer: Val) -> Val {
        self.choose(
            self.has_bits(layer),
            || {
                let (at, bit) = self.bit_of(index, layer);
                self.eq(self.and(self.load(layers.bits, at), bit), 0)
            },
            || ONE,
        )
    }

    /// Marks a state that may be unmarked, and gives whether it was.
    pub fn mark_state(&self, layers: &Layers, index: Val, layer: Val) -> Val {
        let in_bits = || {
            let (at, bit) = self.bit_of(index, layer);
            let old = self.load(layers.bits, at);
            self.store(layers.bits, at, self.or(old, bit));
            layers.touched.into_iter().for_each(|touched| self.when(self.eq(old, 0), || self.stack_push(touched, at)));
            ONE
        };
        self.choose(self.has_bits(layer), in_bits, || self.mark_in_set(layers, index, layer))
    }

    /// Visits each plane that has come into use since the last visit, with a function that marks a cell in all its
    /// layers, or in none.
    pub fn each_new_plane(&self, layers: &Layers, visit: impl FnOnce(&dyn Fn(Val, Val))) {
        let in_use = self.min(self.add(self.shr(layers.last, LAYERS_PER_PLANE.ilog2() as i64), 1), PLANES as i64);
        self.count_up(layers.planes, in_use, |plane| {
            let start = self.mul(plane, self.board.size);
            visit(&|index, is_marked| self.store(layers.bits, self.add(start, index), self.sub(0, is_marked)));
        });
        self.set(layers.planes, in_use);
    }

    /// Marks different cells in one layer, and tells `then` which were unmarked. `is_wall` tests for the marks that
    /// `each_new_plane` gave. Nothing clears these marks, so they suit only a search that runs once.
    pub fn mark_cells(
        &self,
        layers: &Layers,
        layer: Val,
        cells: &[Val],
        is_wall: &dyn Fn(Val) -> Val,
        then: &dyn Fn(Vec<Val>),
    ) {
        let in_bits = || {
            let (plane, bit) = self.bit_of(ZERO, layer);
            let places: Vec<_> = cells.iter().map(|&index| self.add(plane, index)).collect();
            let olds: Vec<_> = places.iter().map(|&at| self.load(layers.bits, at)).collect();
            places.iter().zip(&olds).for_each(|(&at, &old)| self.store(layers.bits, at, self.or(old, bit)));
            then(olds.iter().map(|&old| self.eq(self.and(old, bit), 0)).collect());
        };
        let in_set = |&index: &Val| self.choose(is_wall(index), || ZERO, || self.mark_in_set(layers, index, layer));
        self.branch(self.has_bits(layer), in_bits, || then(cells.iter().map(in_set).collect()));
    }

    fn mark_in_set(&self, layers: &Layers, index: Val, layer: Val) -> Val {
        self.store(layers.key, 0, index);
        self.store(layers.key, 1, layer);
        let number = self.ask(Host::Intern { set: layers.rest, key: layers.key }, &[Val::Const(2)]);
        let is_new = self.eq(number, layers.rest_count);
        self.set(layers.rest_count, self.within(self.add(layers.rest_count, is_new), 0, MAX_ELEMENTS));
        is_new
    }
}
