//! What a `cached fn` remembers, and when it forgets.
//!
//! Each version has a table from its arguments to its outcome. A write to anything that it reads only raises a flag,
//! and the next call empties the table. Arguments that fit in registers are looked up by the caller, in a [`Memo`].

use super::passing::{Outset, Way, registers};
use super::planes::Planes;
use super::recursion::Version;
use crate::hir::{self, Function, Type};
use crate::internals::Shortcut;
use crate::ir::{self, Func, Stmt, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{ONE, ZERO};
use crate::lower::state::Holdings;
use crate::lower::values::{Extent, HomeId, Layout, Spare, Value, no_values};

/// What a version reads, and the flag that a write to that raises.
pub(super) struct Watch {
    read: Holdings,
    stale: Var,
}

pub(super) struct Memo {
    /// The home of a set of tuples of numbers.
    keys: Layout,
    keys_type: Type,
    /// By the number of the key: whether the function missed, and its result.
    outcomes: [Layout; 2],
    stale: Var,
    /// The number of the key of the call that has just returned.
    latest: Var,
    /// Whether the lists in its results are never overwritten, so that callers need no copies.
    is_lasting: bool,
    has_cell: bool,
    planes: Option<Planes>,
}

impl Memo {
    pub fn has_missed(&self, e: &Lowerer, number: Val) -> Val {
        e.read(&self.outcomes[0], number, None).scalar()
    }

    fn refresh(&self, e: &Lowerer) {
        e.when(self.stale, || {
            e.put(&self.keys, &e.zero_of(&self.keys_type));
            if !self.is_lasting {
                e.clear_inner_lists(&self.outcomes[1]);
            }
            self.planes.iter().for_each(|planes| planes.clear(e));
            e.set(self.stale, 0);
        });
    }
}

/// The variables that a call's arguments are put in.
fn key_vars(homes: &[(Layout, Holdings)]) -> Vec<Var> {
    homes.iter().flat_map(|(home, _)| home.vars()).collect()
}

fn tuple_of(parts: impl IntoIterator<Item = Type>) -> Type {
    Type::Tuple(parts.into_iter().map(|part| (None, part)).collect())
}

/// A table holds a grid as a list.
fn held_type(ty: &Type) -> Type {
    match ty {
        Type::Grid(element) => Type::List(element.clone()),
        Type::Never => Type::Nothing,
        _ => ty.clone(),
    }
}

impl Lowerer<'_> {
    pub(super) fn new_memo(&self, function: &Function, ways: &[Way], homes: &[(Layout, Holdings)]) -> Option<Memo> {
        let types = || function.parameters.iter().map(|own| &self.program.variables[own.0].ty);
        let is_in_registers =
            |(way, ty): (&Way, &Type)| matches!(way, Way::Shared(_)) || *way == Way::Copied && ty.is_flat();
        if !function.is_cached || !ways.iter().zip(types()).all(is_in_registers) {
            return None;
        }
        let (body, id) = (&function.body, HomeId::of(&function.body));
        let keys_type = Type::Table(tuple_of(key_vars(homes).iter().map(|_| Type::Int)).into(), no_values().into());
        let are_copied = ways.iter().all(|way| *way == Way::Copied);
        let is_lasting = are_copied && self.usage.is_steady(body, |_, _| false) && self.may_take(Shortcut::ListInPlace);
        let has_planes = are_copied && body.ty.is_flat() && self.may_take(Shortcut::CallsByCell);
        let arguments = types().zip(homes.iter().map(|(home, _)| home));
        let planes = has_planes.then(|| Planes::new(self, arguments, (&body.ty, id))).flatten();
        Some(Memo {
            keys: self.home(&keys_type, id),
            keys_type,
            outcomes: [Type::Bool, held_type(&body.ty)].map(|ty| self.layout(&ty, id, Extent::Growing)),
            stale: self.new_var(),
            latest: self.new_var(),
            is_lasting,
            planes,
            has_cell: types().any(|ty| *ty == Type::Cell),
        })
    }

    fn key_of(&self, version: &Version) -> Value {
        Value::Tuple(key_vars(&version.homes).into_iter().map(|var| self.get(var).into()).collect())
    }

    /// For a flat result: leaves the outcome for the arguments that have been handed over where a call would.
    pub(super) fn recall_or_call(&self, version: &Version, memo: &Memo, call: impl FnOnce()) {
        self.block(|known| {
            self.apart_from_calls(|| {
                memo.refresh(self);
                let found = |missed: Val, results: &Layout, at: Val| {
                    self.set(version.missed, missed);
                    self.when(self.not(missed), || self.put(&version.result, &self.read(results, at, None)));
                    self.leave(known);
                };
                let key = self.key_of(version);
                memo.planes.iter().for_each(|planes| planes.find(self, &key, found));
                let keys = self.fetch(&memo.keys);
                self.when(if memo.planes.is_some() { self.ne(self.entry_count(&keys), 0) } else { ONE }, || {
                    let number = self.find_entry(&keys, &memo.keys_type, &key);
                    self.when(self.le(0, number), || found(memo.has_missed(self, number), &memo.outcomes[1], number));
                });
            });
            call();
        });
    }

    /// Gives the number of the arguments that have been handed over, making the call if they are new.
    pub(super) fn number_of_call(&self, version: &Version, memo: &Memo, call: impl FnOnce()) -> Val {
        let known = self.apart_from_calls(|| {
            memo.refresh(self);
            self.find_entry(&self.fetch(&memo.keys), &memo.keys_type, &self.key_of(version))
        });
        let number = self.apart_from_calls(|| self.var(known));
        self.when(self.lt(known, 0), || {
            call();
            self.set(number, memo.latest);
        });
        self.within(number, 0, ir::MAX_ELEMENTS)
    }

    pub(super) fn recalled(&self, call: &hir::Expr, version: &Version, memo: &Memo, number: Val) -> Value {
        let result = self.read(&memo.outcomes[1], number, None);
        match call.ty {
            Type::Grid(_) => {
                self.apart_from_calls(|| self.put_held(&version.result, &result));
                self.own_copy(call, &version.result)
            }
            _ if memo.is_lasting => result,
            _ => self.copy_for(call, || result),
        }
    }

    /// Lowers the body of a function that is called for new arguments only, and gives its flag.
    pub(super) fn adding_to(&self, memo: &Memo, version: &Version, run: impl FnOnce()) -> Var {
        let (function, key) = (&version.function, self.key_of(version));
        let (ty, [missed, results]) = (&function.body.ty, &memo.outcomes);
        run();
        self.apart_from_calls(|| {
            // An `imagine` in the body may have had it filled for another state.
            memo.refresh(self);
            let Some(mut keys) = memo.keys.table_at(ZERO) else { return };
            if memo.is_lasting && memo.has_cell && memo.planes.is_none() {
                keys.spare = Spare::Boards;
            }
            let has_missed = if function.miss.is_some() { self.get(version.missed) } else { ZERO };
            self.block(|kept| {
                if let Some(planes) = &memo.planes {
                    let forget = || self.put(&memo.keys, &self.zero_of(&memo.keys_type));
                    planes.add(self, &key, (has_missed, &self.fetch(&version.result)), forget, || {
                        self.took(Shortcut::CallsByCell);
                        self.leave(kept);
                    });
                }
                let number = self.entry_or_add(keys, &key, || Value::Nothing);
                missed.bufs().into_iter().chain(results.bufs()).for_each(|buf| self.reserve(buf, self.add(number, 1)));
                self.write(missed, number, &has_missed.into());
                self.when(self.not(has_missed), || {
                    let result = self.held(&self.fetch(&version.result), ty, HomeId::of(&function.body));
                    self.write(results, number, &result);
                });
                self.set(memo.latest, number);
            });
        });
        memo.stale
    }

    /// Lowers the body of a cached function, and gives its flag. `run` works out the outcome.
    pub(super) fn remembering(&self, version: &Version, run: impl FnOnce()) -> Var {
        let (function, id) = (&version.function, HomeId::of(&version.function.body));
        let mut parts = Vec::new();
        for ((way, binding), parameter) in
            version.ways.iter().zip(version.bindings.get().into_iter().flatten()).zip(&function.parameters)
        {
            match way {
                // Its buffers are among what is read, so its bounds tell it from any other.
                Way::Shared(_) => parts.extend(registers(binding).into_iter().map(|own| (own, &Type::Int))),
                _ => parts.push((self.bound(binding), &self.program.variables[parameter.0].ty)),
            }
        }
        let key =
            || self.apart_from_calls(|| Value::Tuple(parts.iter().map(|(own, ty)| self.held(own, ty, id)).collect()));
        let (key_type, result_type) = (tuple_of(parts.iter().map(|(_, ty)| held_type(ty))), &function.body.ty);
        let ty = Type::Table(key_type.into(), tuple_of([Type::Bool, held_type(result_type)]).into());
        let (table, stale) = self.apart_from_calls(|| (self.home(&ty, id), self.new_var()));
        let refresh = || {
            self.when(stale, || {
                self.put(&table, &self.zero_of(&ty));
                self.set(stale, 0);
            });
        };
        refresh();
        let number = self.apart_from_calls(|| self.find_entry(&self.fetch(&table), &ty, &key()));
        let recall = || {
            let outcome = self.entry_at(&self.fetch(&table), &ty, number).part(1);
            self.set(version.missed, outcome.part(0).scalar());
            self.when(self.not(outcome.part(0).scalar()), || self.put_held(&version.result, &outcome.part(1)));
        };
        let remember = || {
            // An `imagine` in the body may have had the table filled for another state.
            refresh();
            let Some(table) = table.table_at(ZERO) else { return };
            let add = |missed: Val, result: &dyn Fn() -> Value| {
                self.entry_or_add(table, &key(), || Value::Tuple(vec![missed.into(), result()]));
            };
            let found = || add(ZERO, &|| self.held(&self.fetch(&version.result), result_type, id));
            let has_missed = if function.miss.is_some() { self.get(version.missed) } else { ZERO };
            self.branch(has_missed, || add(ONE, &|| self.blank(&held_type(result_type))), found);
        };
        self.branch(
            self.le(0, number),
            || self.apart_from_calls(recall),
            || {
                run();
                self.apart_from_calls(remember);
            },
        );
        stale
    }

    /// Something to store in place of a result that is missing.
    fn blank(&self, ty: &Type) -> Value {
        match ty {
            Type::Tuple(parts) => Value::Tuple(parts.iter().map(|(_, part)| self.blank(part)).collect()),
            _ if ty.is_flat() => Value::Nothing,
            _ => self.zero_of(ty),
        }
    }

    fn held(&self, value: &Value, ty: &Type, id: HomeId) -> Value {
        let (Value::Grid(cells, _), Type::Grid(element)) = (value, ty) else { return value.clone() };
        let list = self.new_list(element, id);
        // The frame of an endless board holds the background.
        self.shape().is_endless().then(|| self.append(&list, &self.read(cells, ZERO, None)));
        self.each_cell(|index, _| self.append(&list, &self.read(cells, index, None)));
        self.view(&list)
    }

    fn put_held(&self, home: &Layout, value: &Value) {
        let (Layout::Grid(cells), Value::List(list)) = (home, value) else { return self.put(home, value) };
        let next = self.var(0);
        self.shape().is_endless().then(|| self.fill_plane(cells, &self.item(list, self.advance(next))));
        self.each_cell(|index, _| self.write(cells, index, &self.item(list, self.advance(next))));
    }

    /// For a finished version. What it writes itself is no input, unless that is the state, inside an `imagine`.
    pub(super) fn forget_on_writes(&self, func: Func, stale: Var, (first_var, first_buf): Outset) {
        let (call, state) = ([Stmt::Invoke(func)], self.whole_state(&[]));
        let (mut read, own) = (self.holdings_read_by(&call), self.edit(|program| program.written_by(&call)));
        read.vars.retain(|var| var.0 < first_var && (!own.vars.contains(var) || state.vars.contains(var)));
        read.bufs.retain(|buf| buf.0 < first_buf && (!own.bufs.contains(buf) || state.bufs.contains(buf)));
        self.routines.watches.borrow_mut().push(Watch { read, stale });
    }

    /// Makes every write to what a cached function reads outdate what it remembers.
    pub fn watch_cached(&self, body: &mut Vec<Stmt>) {
        for Watch { read, stale } in self.routines.watches.borrow().iter() {
            ir::rewrite(body, &mut |stmt, out| {
                let outdates = match &stmt {
                    Stmt::Set(var, _) => read.vars.contains(var),
                    Stmt::Store(buf, ..) => read.bufs.contains(buf),
                    Stmt::Call(_, host, _) => host.signature().writes().any(|buf| read.bufs.contains(&buf)),
                    _ => false,
                };
                out.extend(outdates.then_some(Stmt::Set(*stale, ONE)).into_iter().chain([stmt]));
            });
        }
    }
}
