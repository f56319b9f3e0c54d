//! The tuple that a table is stored as.

use super::layout::Layout;
use super::value::Value;
use crate::hir::{Builtin, ExprKind, Program, Shape, Type};
use crate::ir::Val;

pub(super) const KEYS: usize = 0;
pub(super) const VALUES: usize = 1;
/// By entry: its key's tag, or 0 once it is removed. The last entry is never a removed one. A table that never
/// shrinks has no tags if its keys are flat, since those are soon hashed again.
pub(super) const TAGS: usize = 2;
/// The slots, 0 where they are free: those of the box, or else a power of two, at most half of them taken.
pub(super) const INDEX: usize = 3;
pub(super) const COUNT: usize = 4;
/// The number of removed entries before the first that is not.
pub(super) const SKIPPED: usize = 5;
/// For each side of the box, where it starts and its length.
pub(super) const BOX: usize = 6;

/// Of a hashed index.
pub(super) const FEWEST_SLOTS: i64 = 8;

/// A table that can change.
#[derive(Clone, Copy)]
pub(crate) struct TablePlace<'t> {
    pub(super) parts: &'t [Layout],
    pub(super) at: Val,
    pub(super) ty: &'t Type,
    pub spare: Spare,
}

/// The room that a table's box may take beyond what its keys earn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Spare {
    None,
    /// No more than is quick to clear.
    Little,
    /// That much for each key, up to a few times the board. It is for a table that is made once in a case.
    Boards,
}

/// What one number of a key is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Number {
    /// A part of a cell, on this axis.
    Along(usize),
    /// The same, for a cell that is not the key's first. The cells of a key often lie close, as those of one body do, so its
    /// box counts from that one's part.
    Beside(usize),
    /// A part of a direction.
    Step,
    Plain,
}

pub(super) fn numbers_in(key: &Type, shape: Shape) -> Vec<Number> {
    match key {
        Type::Cell => shape.axes().map(Number::Along).collect(),
        Type::Dir => shape.axes().map(|_| Number::Step).collect(),
        Type::Tuple(parts) => {
            let mut numbers: Vec<_> = parts.iter().flat_map(|(_, part)| numbers_in(part, shape)).collect();
            for nth in (0..numbers.len()).filter(|_| !shape.may_wrap()) {
                match numbers[nth] {
                    Number::Along(axis) if numbers[..nth].contains(&numbers[nth]) => {
                        numbers[nth] = Number::Beside(axis)
                    }
                    _ => {}
                }
            }
            numbers
        }
        _ => vec![Number::Plain],
    }
}

/// What a table has in common with all that it can be copied to: whether it is a set, and the numbers in a key.
pub(super) type Family = (bool, Vec<Number>);

pub(super) fn family_of(table: &Type, shape: Shape) -> Family {
    (table.is_set(), numbers_in(key_type(table), shape))
}

/// Those that the program removes any entry from.
pub(super) fn shrinking_families(program: &Program) -> Vec<Family> {
    let mut families = Vec::new();
    program.walk(&mut |expr| {
        if let ExprKind::Builtin(Builtin::Discard, arguments) = &expr.kind {
            families.push(family_of(&arguments[0].ty, program.shape));
        }
    });
    families
}

/// The type of the values of a table that only numbers its keys, which a set need not do.
pub(crate) fn no_values() -> Type {
    Type::Tuple(Vec::new())
}

pub(super) fn entry_types(table: &Type) -> [&Type; 2] {
    if let Type::Table(key, value) = table { [key, value] } else { [&Type::Int; 2] }
}

pub(super) fn key_type(table: &Type) -> &Type {
    entry_types(table)[KEYS]
}

pub(crate) fn is_written_out(table: &Value) -> bool {
    !matches!(table, Value::Tuple(parts) if parts.len() > TAGS)
}

/// Whether no list, grid, mover, search or stack of calls can hold a table.
pub(super) fn are_tables_few(program: &Program) -> bool {
    fn has_table(ty: &Type) -> bool {
        match ty {
            Type::Tuple(parts) => parts.iter().any(|(_, part)| has_table(part)),
            Type::List(inner) | Type::Grid(inner) => has_table(inner),
            _ => matches!(ty, Type::Table(..)),
        }
    }
    let mut are_few =
        program.games.is_empty() && !program.kinds.iter().flat_map(|it| &it.fields).any(|it| has_table(&it.ty));
    program.walk(&mut |expr| {
        are_few &= match (&expr.kind, &expr.ty) {
            (ExprKind::Call(function, _), ty) if function.must_be_called() => {
                !has_table(ty) && !function.parameters.iter().any(|own| has_table(&program.variables[own.0].ty))
            }
            (ExprKind::Search(_), _) => !expr.any(&|part| has_table(&part.ty)),
            (_, Type::Table(key, value)) => !has_table(key) && !has_table(value),
            (_, ty) => !has_table(ty),
        };
    });
    are_few
}

impl Layout {
    pub fn table_at(&self, at: Val) -> Option<TablePlace<'_>> {
        let Layout::Table(parts, ty) = self else { return None };
        let Layout::Tuple(parts) = &**parts else { return None };
        Some(TablePlace { parts, at, ty, spare: Spare::None })
    }
}
