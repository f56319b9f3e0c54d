//! A value that is used beyond the code that made it, where its registers are out of scope.

use super::Storage;
use super::value::Value;
use crate::ir::Var;

pub(crate) struct Carried {
    pub value: Value,
    /// A copy of each register.
    copies: Vec<Var>,
}

impl Carried {
    pub fn new(e: &Storage, value: Value) -> Carried {
        Carried { copies: value.registers().iter().map(|register| e.var(register.scalar())).collect(), value }
    }

    /// For before code that may not get as far as the value.
    pub fn clear(&self, e: &Storage) {
        self.copies.iter().for_each(|&copy| e.set(copy, 0));
    }

    pub fn again(&self, e: &Storage) -> Value {
        let mut copies = self.copies.iter();
        self.value.with_registers(&mut |register| copies.next().map_or(register, |&copy| e.get(copy)))
    }
}
