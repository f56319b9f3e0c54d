//! Measures what a cycle adds to the numbers in a counter, and adds that for the cycles that are skipped.

use crate::diagnostic::Span;
use crate::hir::{self, Arithmetic, Expr, KindId, MoverField, Root, Subject, VarId};
use crate::ir::{Op, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{Stack, ZERO};
use crate::lower::state::spelling::State;
use crate::lower::values::{Binding, Layout, Leaf, Place, Value};

/// A variable, or a field of every mover of a kind. With the ids goes the number of spawns.
pub(super) struct Counter {
    pub name: String,
    pub root: Root,
    home: Layout,
    /// Its numbers when it was last measured, and what they had gained by then.
    numbers: Stack,
    gains: Stack,
    has_numbers: Var,
    pub has_gains: Var,
}

impl Counter {
    fn each_number(&self, e: &Lowerer, visit: &dyn Fn(Leaf, Val)) {
        if let Root::Field(kind, MoverField::Id) = self.root {
            visit(Leaf::Var(e.columns(kind).spawned), ZERO);
        }
        match self.root.subject() {
            Subject::Variable(_) => each_number(e, &self.home, ZERO, visit),
            Subject::Kind(kind) => e.each_in_spawn_order(kind, |slot| each_number(e, &self.home, slot, visit)),
        }
    }

    pub fn forget(&self, e: &Lowerer) {
        e.set(self.has_numbers, 0);
    }

    /// Gives whether it has gained as much since the last time as it had then.
    pub fn measure(&self, e: &Lowerer, span: Span) -> Val {
        let Counter { numbers, gains, has_numbers, has_gains, .. } = *self;
        let now = Stack::new(e);
        self.each_number(e, &|leaf, at| now.push(e, e.read_leaf(leaf, at)));
        let is_comparable = e.and(has_numbers, e.eq(now.len, numbers.len));
        let is_steady = e.var(e.and(is_comparable, has_gains));
        e.set(has_gains, is_comparable);
        e.when(is_comparable, || {
            e.set(gains.len, 0);
            e.count_up(0, now.len, |nth| {
                let gain = e.checked(Arithmetic::Subtract, e.load(now.items, nth), e.load(numbers.items, nth), span);
                e.when(is_steady, || e.set(is_steady, e.eq(gain, e.load(gains.items, nth))));
                gains.push(e, gain);
            });
        });
        e.set(numbers.len, 0);
        now.each(e, |number| numbers.push(e, number));
        e.set(has_numbers, 1);
        e.get(is_steady)
    }

    /// It has just been measured.
    pub fn carry(&self, e: &Lowerer, cycles: Val, span: Span) {
        let message =
            format!("`{}` overflows a 64-bit int: it is {{}}, and gains {{}} in each of {{}} more cycles", self.name);
        let nth = e.var(0);
        self.each_number(e, &|leaf, at| {
            let (number, gain) = (e.read_leaf(leaf, at), e.load(self.gains.items, e.advance(nth)));
            e.when(e.ne(gain, 0), || {
                let unless = |op, a, b| e.fail_if(e.binary(op, a, b), span, &message, &[number, gain, cycles]);
                // In two halves, since the whole gain need not fit for the sum to.
                let half = e.shr(cycles, 1);
                let total = [half, e.sub(cycles, half)].into_iter().fold(number, |total, times| {
                    unless(Op::MulOverflows, gain, times);
                    let more = e.mul(gain, times);
                    unless(Op::AddOverflows, total, more);
                    e.add(total, more)
                });
                e.write(&Layout::Scalar(leaf), at, &total.into());
            });
        });
    }
}

/// Parts that are not numbers may be visited too: they never change, and so gain nothing.
fn each_number(e: &Lowerer, layout: &Layout, at: Val, visit: &dyn Fn(Leaf, Val)) {
    match layout {
        Layout::Scalar(leaf) => visit(*leaf, at),
        Layout::Tuple(parts) => parts.iter().for_each(|part| each_number(e, part, at, visit)),
        Layout::Grid(cells) => e.each_cell(|index, _| each_number(e, cells, index, visit)),
        Layout::Table(stored, _) => each_number(e, stored, at, visit),
        Layout::List(_) | Layout::Roomy(_) => {
            let Value::List(view) = e.read(layout, at, None) else { return };
            e.count_up(view.start, e.add(view.start, view.len), |at| each_number(e, &view.items, at, visit));
        }
        Layout::Index(..) | Layout::RowCol(..) | Layout::Coded(..) | Layout::Even(..) | Layout::Computed(_) => {}
    }
}

impl Lowerer<'_> {
    /// The variable in scope that lives in a home.
    pub(super) fn resident(&self, home: &Layout) -> Option<VarId> {
        self.in_scope().into_iter().find(|&var| {
            matches!(self.binding(var), Some(Binding::Place(Place::Stored { layout, owner, .. })) if owner == Some(var) && layout == *home)
        })
    }

    /// Takes the counters of a loop's body out of its state.
    pub(super) fn take_counters(&self, state: &mut State, body: &Expr, has_key: bool) -> Vec<Counter> {
        let gets_ids = |&kind: &KindId| {
            state.written.vars.contains(&self.columns(kind).spawned)
                && self.usage.mentioned_fields.contains(&(kind, MoverField::Id))
        };
        let numbered: Vec<_> =
            self.all_kinds().filter(gets_ids).map(|kind| Root::Field(kind, MoverField::Id)).collect();
        let take = |root| {
            let (name, home) = match root {
                Root::Variable(var) => {
                    let place = state.homes.iter().position(|home| self.resident(home) == Some(var))?;
                    (self.program.variables[var.0].name.clone(), state.homes.remove(place))
                }
                Root::Field(kind, MoverField::Own(field)) => {
                    let home = self.columns(kind).fields[field].clone();
                    state.ignored_fields.push(home.clone());
                    (self.kind(kind).fields[field].name.clone(), home)
                }
                // Ids stay in the state too, but it can come back while none of the new movers is there.
                Root::Field(kind, MoverField::Id) => {
                    ("id".to_owned(), Layout::Scalar(Leaf::Buf(self.columns(kind).id)))
                }
                Root::Field(..) => return None,
            };
            let (numbers, gains) = (Stack::new(self), Stack::new(self));
            Some(Counter { name, root, home, numbers, gains, has_numbers: self.var(0), has_gains: self.var(0) })
        };
        let roots = hir::counters(self.program, self.usage, body, has_key);
        roots.into_iter().chain(numbered).filter_map(take).collect()
    }
}
