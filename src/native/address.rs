//! How generated code finds the table and the elements of buffers.

use cranelift_codegen::ir::{InstBuilder, MemFlagsData, Value, types};
use rustc_hash::FxHashMap;

use super::scalar::Held;
use super::translate::Translator;
use super::{BUFFERS, ITSELF, LATENESS};
use crate::ir::{self, Buf, Expr, Stmt, Val};

/// A loop keeps the addresses of its buffers in registers only if it uses no more than this many.
const HOISTED_BUFFERS: usize = 6;
/// A constant address is an instruction at each use, so one that is used this often is better off in a register.
const FREQUENT_USES: usize = 10;
/// A loop with this many accesses of its own loads the table's address afresh: a short life keeps it in a register.
const BUSY_LOOP: usize = 4;

pub(super) struct Addresses<'a> {
    table: i64,
    anchors: &'a [Option<i64>],
    /// What enclosing loops have loaded.
    loaded_table: Option<Value>,
    bases: FxHashMap<Buf, Value>,
}

impl<'a> Addresses<'a> {
    pub fn new(table: i64, anchors: &'a [Option<i64>]) -> Self {
        Addresses { table, anchors, loaded_table: None, bases: FxHashMap::default() }
    }

    /// How far from the table a buffer stays, if an instruction can hold that.
    fn distance(&self, buf: Buf) -> Option<i32> {
        i32::try_from(self.anchors[buf.0]? - self.table).ok()
    }
}

fn word(index: usize) -> i32 {
    (index * size_of::<i64>()) as i32
}

fn accesses_outside_loops(body: &[Stmt]) -> usize {
    let within = |stmt: &Stmt| match stmt {
        Stmt::Let(_, Expr::Load(..)) | Stmt::Store(..) => 1,
        Stmt::Loop(_) | Stmt::For(_) => 0,
        _ => stmt.bodies().map(|inner| accesses_outside_loops(inner)).sum(),
    };
    body.iter().map(within).sum()
}

impl Translator<'_, '_> {
    pub fn table(&mut self) -> Value {
        self.addresses.loaded_table.unwrap_or_else(|| self.builder.ins().iconst(types::I64, self.addresses.table))
    }

    /// Has the table's address in a register from here on.
    pub fn hold_table(&mut self) {
        self.addresses.loaded_table = None;
        self.addresses.loaded_table = Some(self.table_word(ITSELF));
    }

    /// Another thread writes it. Cranelift does not optimise here, so every load stays.
    pub fn lateness(&mut self) -> Value {
        let address = self.table_word(LATENESS);
        self.builder.ins().load(types::I8, MemFlagsData::trusted(), address, 0)
    }

    pub fn table_word(&mut self, index: usize) -> Value {
        let table = self.table();
        self.builder.ins().load(types::I64, MemFlagsData::trusted(), table, word(index))
    }

    pub fn set_table_word(&mut self, index: usize, value: Value) {
        let table = self.table();
        self.builder.ins().store(MemFlagsData::trusted(), value, table, word(index));
    }

    /// A buffer's address, as a value and a displacement from it.
    pub fn base(&mut self, buf: Buf) -> (Value, i32) {
        match (self.addresses.bases.get(&buf).copied(), self.addresses.anchors[buf.0]) {
            _ if let Some(distance) = self.addresses.distance(buf) => (self.table(), distance),
            (Some(hoisted), _) => (hoisted, 0),
            (_, Some(address)) => (self.builder.ins().iconst(types::I64, address), 0),
            _ => (self.table_word(BUFFERS + 2 * buf.0), 0),
        }
    }

    pub fn address(&mut self, buf: Buf, index: Val) -> (Value, i32) {
        let (bytes, (base, distance)) = (self.program.buffers[buf.0].width.bytes() as i64, self.base(buf));
        let displacement =
            |elements: i64| i32::try_from(elements.checked_mul(bytes)?.checked_add(distance.into())?).ok();
        let (index, offset) = match (index, self.held(index)) {
            (Val::Const(elements), _) if let Some(offset) = displacement(elements) => return (base, offset),
            (_, Some(Held::Offset(_, term, elements))) if let Some(offset) = displacement(elements) => (term, offset),
            _ => (self.int(index), distance),
        };
        (self.indexed(buf, base, index), offset)
    }

    pub fn indexed(&mut self, buf: Buf, base: Value, index: Value) -> Value {
        let bytes = self.program.buffers[buf.0].width.bytes();
        let scaled = if bytes == 1 { index } else { self.builder.ins().ishl_imm_u(index, i64::from(bytes.ilog2())) };
        self.builder.ins().iadd(base, scaled)
    }

    /// Before a loop, loads the addresses that it has to fetch, if they are few, and those that it uses very often.
    pub fn hoisting(&mut self, body: &[Stmt], emit: impl FnOnce(&mut Self)) {
        let (mut uses, moved) = (FxHashMap::<Buf, usize>::default(), self.program.written_by(body).moved);
        ir::walk(body, &mut |stmt| {
            if let Stmt::Let(_, Expr::Load(buf, _)) | Stmt::Store(buf, ..) = stmt {
                *uses.entry(*buf).or_default() += 1;
            }
        });
        let is_wanted = |&(buf, count): &(Buf, usize)| {
            let is_frequent = count >= FREQUENT_USES && moved.is_empty();
            self.addresses.anchors[buf.0].is_none() || (self.addresses.distance(buf).is_none() && is_frequent)
        };
        let mut hoisted: Vec<_> = uses.into_iter().filter(is_wanted).map(|(buf, _)| buf).collect();
        let is_few = hoisted.len() <= HOISTED_BUFFERS;
        hoisted.retain(|buf| is_few && !moved.contains(buf) && !self.addresses.bases.contains_key(buf));
        for &buf in &hoisted {
            let base = self.table_word(BUFFERS + 2 * buf.0);
            self.addresses.bases.insert(buf, base);
        }
        let outer = self.addresses.loaded_table;
        if accesses_outside_loops(body) >= if outer.is_some() { BUSY_LOOP } else { 1 } {
            self.hold_table();
        }
        emit(self);
        self.addresses.loaded_table = outer;
        hoisted.iter().for_each(|buf| _ = self.addresses.bases.remove(buf));
    }
}
