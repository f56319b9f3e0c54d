//! Numbers the combinations of keys and carry that a `distance` meets, and marks which (cell, layer) it has reached.

use super::luggage::Luggage;
use super::numbered::stop_if_endless;
use crate::diagnostic::Span;
use crate::input::MAX_CELLS;
use crate::internals::Shortcut;
use crate::ir::{Buf, Host, Op, Start, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::Geometry;
use crate::lower::emit::{Emitter, GOLDEN, ONE, Stack, ZERO};

const CELL_BITS: i64 = MAX_CELLS.ilog2() as i64;
/// The first layers have a bit for each cell, side by side.
const PLANES: usize = 4;
const LAYERS_PER_PLANE: i64 = 16;
/// The next layers have a *sheet* of bits each, up to so many words in all, or a quarter of that unless the board is
/// small. The words of the rest go in a set, so many thin layers stay cheap.
const SHEET_WORDS: i64 = 1 << 23;
const SMALL_BOARD: i64 = 1 << 15;
const PACKED_BITS: usize = 6;
const CACHE_BITS: i64 = 8;

pub(crate) struct Layers {
    span: Span,
    has_carry: bool,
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
    sheets: Buf,
    sheets_touched: Option<Stack>,
    rest: usize,
    rest_words: Stack,
}

impl Layers {
    /// Puts a layer in the variables, and gives its parts.
    pub fn load(&self, e: &Geometry, layer: Val) -> Vec<Val> {
        let (least, bits) = packing(self.parts.len());
        let unpack = || {
            for (nth, &(var, _)) in self.parts.iter().rev().enumerate() {
                e.set(var, e.add(e.and(e.shr(layer, (nth * bits) as i64), (1 << bits) - 1), least));
            }
        };
        let look_up = || self.parts.iter().for_each(|&(var, column)| e.set(var, e.load(column, layer)));
        e.branch(self.is_packed, unpack, look_up);
        self.values(e)
    }

    pub(super) fn may_be_many(&self, e: &Emitter) -> Val {
        e.not(self.is_packed)
    }

    fn values(&self, e: &Geometry) -> Vec<Val> {
        self.parts.iter().map(|&(var, _)| e.get(var)).collect()
    }

    pub(super) fn parts_of_state(&self, e: &Geometry, state: Val) -> (Val, Val) {
        (index_of_state(e, state), e.within(e.shr(state, CELL_BITS), 0, self.last))
    }

    fn holds_parts(&self, e: &Geometry, parts: impl Iterator<Item = Val>) -> Val {
        e.all(self.parts.iter().zip(parts).map(|((var, _), part)| e.eq(*var, part)))
    }

    fn pack(&self, e: &Geometry) -> Val {
        let (least, bits) = packing(self.parts.len());
        let packed = self.parts.iter().fold(ZERO, |high, (var, _)| e.add(e.shl(high, bits as i64), e.sub(*var, least)));
        let layer = e.within(packed, 0, (1 << PACKED_BITS) - 1);
        // The columns are not read back, but their ranges are what `is_packed` tests.
        self.parts.iter().for_each(|&(var, column)| e.store(column, layer, var));
        layer
    }

    /// The number of the layer in the variables, which were those of `layer` before a step.
    pub(super) fn after(&self, e: &Geometry, layer: Val, before: &[Val]) -> Val {
        let after = e.choose(self.is_packed, || self.pack(e), || self.look_up(e, layer, before));
        e.set(self.last, e.max(self.last, after));
        after
    }

    pub fn look_up(&self, e: &Geometry, layer: Val, before: &[Val]) -> Val {
        let by_cache = || {
            let mix = |hash, &(var, _): &_| e.binary(Op::WrappingMul, e.binary(Op::WrappingAdd, hash, var), GOLDEN);
            let line = e.and(e.shr(self.parts.iter().fold(ZERO, mix), 64 - CACHE_BITS), (1 << CACHE_BITS) - 1);
            let cached = e.load(self.cache, line);
            let is_hit = self.holds_parts(e, self.parts.iter().map(|(_, column)| e.load(*column, cached)));
            let remember = || {
                let layer = self.number(e);
                e.store(self.cache, line, layer);
                layer
            };
            e.choose(is_hit, || cached, remember)
        };
        // Keys seldom change, but a carry may at every other step, where a test for that would be a guess.
        let is_same = if self.has_carry { ZERO } else { self.holds_parts(e, before.iter().copied()) };
        e.choose(is_same, || layer, by_cache)
    }

    fn number(&self, e: &Geometry) -> Val {
        (0_i64..).zip(&self.parts).for_each(|(at, (var, _))| e.store(self.key, at, *var));
        let layer = e.ask(Host::Intern { set: self.numbers, key: self.key }, &[Val::Const(self.parts.len() as i64)]);
        e.when(e.eq(layer, self.count), || {
            stop_if_endless(e, layer, self.span);
            let at = e.grow(&self.parts.iter().map(|(_, column)| *column).collect::<Vec<_>>(), self.count, 1);
            self.parts.iter().for_each(|&(var, column)| e.store(column, at, var));
        });
        layer
    }

    /// False only for a state that is marked.
    pub(super) fn may_be_unmarked(&self, e: &Geometry, index: Val, layer: Val) -> Val {
        let is_clear = |(at, bit)| e.eq(e.and(e.load(self.bits, at), bit), 0);
        let in_sheet = || {
            let at = e.add(self.sheet_of(e, layer), e.shr(index, 6));
            e.eq(e.and(e.shr(e.load(self.sheets, at), e.and(index, 63)), 1), 0)
        };
        let later = || e.choose(has_sheet(e, layer), in_sheet, || ONE);
        e.choose(has_bits(e, layer), || is_clear(bit_of(e, index, layer)), later)
    }

    /// Marks a state that may be unmarked, and gives whether it was.
    pub(super) fn mark(&self, e: &Geometry, index: Val, layer: Val) -> Val {
        let in_bits = || {
            let (at, bit) = bit_of(e, index, layer);
            let old = e.load(self.bits, at);
            e.store(self.bits, at, e.or(old, bit));
            self.touched.into_iter().for_each(|touched| e.when(e.eq(old, 0), || touched.push(e, at)));
            ONE
        };
        e.choose(has_bits(e, layer), in_bits, || self.mark_later(e, index, layer))
    }

    /// Visits each plane that has come into use since the last visit, with a function that marks a cell in all its
    /// layers, or in none.
    pub(super) fn each_new_plane(&self, e: &Geometry, visit: impl FnOnce(&dyn Fn(Val, Val))) {
        let in_use = e.min(e.add(e.shr(self.last, LAYERS_PER_PLANE.ilog2() as i64), 1), PLANES as i64);
        e.count_up(self.planes, in_use, |plane| {
            let start = e.mul(plane, e.grid_size());
            visit(&|index, is_marked| e.store(self.bits, e.add(start, index), e.sub(0, is_marked)));
        });
        e.set(self.planes, in_use);
    }

    /// Marks different cells in one layer, and tells `then` which were unmarked. `open` is 0 on the cells that
    /// `each_new_plane` marked. Nothing clears these marks, so they suit only a search that runs once.
    pub fn mark_cells(&self, e: &Geometry, layer: Val, cells: &[Val], open: Buf, then: &dyn Fn(Vec<Val>)) {
        let in_bits = || {
            let (plane, bit) = bit_of(e, ZERO, layer);
            let places: Vec<_> = cells.iter().map(|&index| e.add(plane, index)).collect();
            let olds: Vec<_> = places.iter().map(|&at| e.load(self.bits, at)).collect();
            places.iter().zip(&olds).for_each(|(&at, &old)| e.store(self.bits, at, e.or(old, bit)));
            then(olds.iter().map(|&old| e.eq(e.and(old, bit), 0)).collect());
        };
        let in_sheet = || {
            let sheet = self.sheet_of(e, layer);
            then(cells.iter().map(|&index| e.and(e.load(open, index), self.mark_in_sheet(e, sheet, index))).collect());
        };
        let in_set = |&index: &Val| e.choose(e.load(open, index), || self.mark_in_set(e, index, layer), || ZERO);
        let later = || e.branch(has_sheet(e, layer), in_sheet, || then(cells.iter().map(in_set).collect()));
        e.branch(has_bits(e, layer), in_bits, later);
    }

    /// For a layer that has no plane.
    fn mark_later(&self, e: &Geometry, index: Val, layer: Val) -> Val {
        let in_sheet = || self.mark_in_sheet(e, self.sheet_of(e, layer), index);
        e.choose(has_sheet(e, layer), in_sheet, || self.mark_in_set(e, index, layer))
    }

    /// The first element of a layer's sheet, which is given room.
    fn sheet_of(&self, e: &Geometry, layer: Val) -> Val {
        let first = e.within(e.mul(layer, sheet_length(e)), 0, SHEET_WORDS);
        e.reserve(self.sheets, e.add(first, sheet_length(e)));
        first
    }

    fn mark_in_sheet(&self, e: &Geometry, sheet: Val, index: Val) -> Val {
        let at = e.add(sheet, e.shr(index, 6));
        let (old, was_clear) = set_bit(e, self.sheets, at, index);
        self.sheets_touched.into_iter().for_each(|touched| e.when(e.eq(old, 0), || touched.push(e, at)));
        was_clear
    }

    fn mark_in_set(&self, e: &Geometry, index: Val, layer: Val) -> Val {
        e.store(self.key, 0, e.shr(index, 6));
        e.store(self.key, 1, layer);
        let number = e.ask(Host::Intern { set: self.rest, key: self.key }, &[Val::Const(2)]);
        e.when(e.eq(number, self.rest_words.len), || self.rest_words.push(e, 0));
        set_bit(e, self.rest_words.items, number, index).1
    }
}

/// Sets a cell's bit in a word. Gives the word as it was, and whether the bit was clear.
fn set_bit(e: &Emitter, words: Buf, at: Val, index: Val) -> (Val, Val) {
    let (old, bit) = (e.load(words, at), e.shl(1, e.and(index, 63)));
    e.store(words, at, e.or(old, bit));
    (old, e.eq(e.and(old, bit), 0))
}

fn sheet_length(e: &Geometry) -> Val {
    e.add(e.shr(e.grid_size(), 6), 1)
}

fn has_sheet(e: &Geometry, layer: Val) -> Val {
    let most = e.select(e.le(e.grid_size(), SMALL_BOARD), SHEET_WORDS, SHEET_WORDS / 4);
    e.lt(layer, e.div(most, sheet_length(e)))
}

impl Lowerer<'_> {
    /// The first layer is that of the luggage as it is now, which is flat.
    pub(super) fn new_layers(&self, luggage: &Luggage, span: Span) -> Layers {
        let vars = luggage.homes().flat_map(|home| home.vars());
        let parts: Vec<_> = vars.map(|var| (var, self.buffer(Start::Sized(1 << PACKED_BITS), true))).collect();
        let (least, bits) = packing(parts.len());
        let fits = |(_, column): &(Var, Buf)| self.between(self.load(*column, 0), least, least + (1 << bits) - 1);
        let may_pack = Val::Const(self.may_take(Shortcut::PackedLayers).into());
        let is_packed = self.binary(Op::Provably, self.all([may_pack].into_iter().chain(parts.iter().map(fits))), 0);
        self.when(is_packed, || self.took(Shortcut::PackedLayers));
        let layers = Layers {
            key: self.buffer(Start::Sized(parts.len().max(2)), false),
            span,
            has_carry: !luggage.carry.is_empty(),
            parts,
            is_packed,
            first: ZERO,
            last: self.var(0),
            planes: self.var(0),
            count: self.var(0),
            numbers: self.new_collection(),
            cache: self.buffer(Start::Sized(1 << CACHE_BITS), true),
            bits: self.buffer(Start::Boards(PLANES), true),
            touched: self.may_repeat().then(|| Stack::lasting(self)),
            sheets: self.buffer(Start::Empty, true),
            sheets_touched: self.may_repeat().then(|| Stack::lasting(self)),
            rest: self.new_collection(),
            rest_words: Stack::new(self),
        };
        if let Some((touched, sheets_touched)) = layers.touched.zip(layers.sheets_touched) {
            for (bits, touched) in [(layers.bits, touched), (layers.sheets, sheets_touched)] {
                touched.each(self, |at| self.store(bits, at, 0));
                self.set(touched.len, 0);
            }
            self.fill(layers.cache, 0, 1 << CACHE_BITS, 0);
        }
        for set in [layers.numbers, layers.rest] {
            self.call(Host::ClearSet(set), &[]);
        }
        let first = self.choose(is_packed, || layers.pack(self), || layers.number(self));
        self.set(layers.last, first);
        Layers { first, ..layers }
    }
}

/// The least value and the number of bits of each part in a packed layer. Several parts are likely to be a dir.
fn packing(parts: usize) -> (i64, usize) {
    (if parts > 1 { -1 } else { 0 }, (PACKED_BITS / parts.max(1)).min(if parts > 1 { 2 } else { PACKED_BITS }))
}

pub(crate) fn state_of(e: &Emitter, index: Val, layer: Val) -> Val {
    e.or(e.shl(layer, CELL_BITS), index)
}

/// The index, which may be in the frame.
pub fn index_of_state(e: &Geometry, state: Val) -> Val {
    e.within(e.and(state, (1 << CELL_BITS) - 1), 0, e.sub(e.grid_size(), 1))
}

fn has_bits(e: &Emitter, layer: Val) -> Val {
    e.lt(layer, PLANES as i64 * LAYERS_PER_PLANE)
}

/// The element and the bit of a state. The top bit of an element is its sign.
fn bit_of(e: &Geometry, index: Val, layer: Val) -> (Val, Val) {
    let plane = e.shr(layer, LAYERS_PER_PLANE.ilog2() as i64);
    let bit = e.shl(1, e.and(layer, LAYERS_PER_PLANE - 1));
    // Sign-extending from the top bit keeps the elements at 16 bits.
    let bit = e.shr(e.shl(bit, 64 - LAYERS_PER_PLANE), 64 - LAYERS_PER_PLANE);
    (e.add(e.mul(plane, e.grid_size()), index), bit)
}
