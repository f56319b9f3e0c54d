//! A table that only grows, so that the number of an entry can stand for its key.

use crate::diagnostic::Span;
use crate::error::ErrorKind;
use crate::hir::Type;
use crate::ir::{Site, Val};
use crate::lower::emit::{Emitter, ZERO};
use crate::lower::values::{HomeId, Layout, Spare, Storage, Value};

/// As many small states as fit in the memory that a run has by default, with room to spare.
const MOST_STATES: i64 = 30_000_000;

#[derive(Clone)]
pub(super) struct Numbered {
    pub home: Layout,
    spare: Spare,
}

impl Numbered {
    /// It is a set if the type of its values is `Nothing`, and then tells the number of a key only when that is new.
    pub fn new(e: &Storage, key: &Type, value: Type, id: HomeId) -> Numbered {
        let home = e.home(&Type::Table(key.clone().into(), value.into()), id);
        e.put(&home, &Value::Tuple(vec![Value::Items(Vec::new()); 2]));
        Numbered { home, spare: if e.may_repeat() || e.shape().is_endless() { Spare::Little } else { Spare::Boards } }
    }

    /// For one that is complete.
    pub fn in_home(home: &Layout) -> Numbered {
        Numbered { home: home.clone(), spare: Spare::None }
    }

    fn ty(&self) -> &Type {
        let Layout::Table(_, ty) = &self.home else { unreachable!("it is the home of a table") };
        ty
    }

    pub fn count(&self, e: &Storage) -> Val {
        e.entry_count(&e.fetch(&self.home))
    }

    /// Gives the key's number and whether it is new. Only a new key takes the value.
    pub fn add(&self, e: &Storage, key: &Value, value: Value) -> (Val, Val) {
        let (mut table, count) = (self.home.table_at(ZERO).expect("it is the home of a table"), self.count(e));
        table.spare = self.spare;
        let number = e.entry_or_add(table, key, || value);
        (number, e.eq(number, count))
    }

    /// The key's number, or -1.
    pub fn find(&self, e: &Storage, key: &Value) -> Val {
        e.find_entry(&e.fetch(&self.home), self.ty(), key)
    }

    pub fn key(&self, e: &Storage, number: Val) -> Value {
        e.entry_at(&e.fetch(&self.home), self.ty(), number).part(0)
    }

    pub fn value(&self, e: &Storage, number: Val) -> Value {
        e.entry_at(&e.fetch(&self.home), self.ty(), number).part(1)
    }

    /// A key that stays as it is while more are added, and that they may be made from.
    pub fn copy_of_key(&self, e: &Storage, number: Val, id: HomeId) -> Value {
        let (key, Type::Table(ty, _)) = (self.key(e, number), self.ty()) else { return Value::Nothing };
        if ty.is_flat() {
            return key;
        }
        let home = e.home(ty, id);
        e.put(&home, &key);
        e.fetch(&home)
    }
}

pub(super) fn stop_if_endless(e: &Emitter, states: Val, span: Span) {
    let message = format!("this search has met {MOST_STATES} different states, and may have no end");
    let help = "keep `next` and the carry within bounds, as in `when next > LIMIT: stop`, or give a `distance` a `goal:` that it can reach";
    e.when(e.le(MOST_STATES, states), || {
        e.raise(Site { kind: ErrorKind::Run, span: Some(span), message, help: Some(help) }, &[])
    });
}

pub(super) fn out_of_memory(span: Span) -> Site {
    let help = Some("keep `next` and the carry within bounds, or allow it more with `--memory`");
    Site {
        kind: ErrorKind::Memory,
        span: Some(span),
        message: "the memory limit was reached in this search".into(),
        help,
    }
}
