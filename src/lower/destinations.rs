//! Builds a list where it is going to be kept, in place of building it apart and copying it there; or, if its length
//! is known, leaves its elements in registers.

use std::cell::RefCell;
use std::rc::Rc;

use super::Lowerer;
use super::emit::ZERO;
use super::values::{Addition, HomeId, Layout, ListHome, Value, View, Visit, element_type};
use crate::hir::{Builtin, Expr, ExprKind, NodeId, Reducer, Type};
use crate::internals::Shortcut;
use crate::ir::{MAX_ELEMENTS, Val};

const MOST_IN_REGISTERS: usize = 32;

/// The query or `if` that is about to be lowered, and the list whose end it may build on.
#[derive(Default)]
pub(crate) struct Destination(RefCell<Option<(NodeId, Rc<ListHome>)>>);

impl Destination {
    /// Lowers code whose value is kept for later, and so needs a home that nothing else writes.
    pub fn withheld<T>(&self, lower: impl FnOnce() -> T) -> T {
        let offer = self.0.take();
        (lower(), self.0.replace(offer)).0
    }
}

/// The query or `if` that makes an expression's value.
fn maker(expr: &Expr) -> Option<&Expr> {
    match &expr.kind {
        ExprKind::Query(query) if matches!(query.reducer, Reducer::List | Reducer::Joined) => Some(expr),
        ExprKind::If { otherwise: Some(otherwise), .. } if otherwise.ty != Type::Never => Some(expr),
        ExprKind::Block(parts) | ExprKind::Builtin(Builtin::Retype, parts) => maker(parts.last()?),
        _ => None,
    }
}

impl Lowerer<'_> {
    /// The value of a query or a source that makes a list. `fill` is given the list, and a way to add an element to it.
    pub(super) fn listing(&self, query: &Expr, fill: impl FnOnce(&ListHome, Visit)) -> Value {
        if let Some(list) = self.take_offer(query) {
            let start = self.get(list.used);
            fill(&list, &|item| self.append(&list, &item));
            return Value::List(self.built_since(&list, start));
        }
        let element = element_type(query);
        let (list, additions) = (self.new_list(&element, HomeId::of(query)), RefCell::new(Vec::new()));
        if !element.is_flat() {
            fill(&list, &|item| self.append(&list, &item));
            return Value::List(self.built_since(&list, ZERO));
        }
        let add = |item: Value| {
            self.append(&list, &item);
            additions.borrow_mut().push(Addition::new(self, item));
        };
        let (code, ()) = self.capture(|| fill(&list, &add));
        let additions = additions.into_inner();
        let is_known =
            (1..=MOST_IN_REGISTERS).contains(&additions.len()) && additions.iter().all(|it| it.is_sure(&code));
        // One that is made once may be looked into many times, which is cheap only if it is stored or constant.
        let is_cheap =
            || self.may_repeat() || additions.iter().all(|addition| addition.item.value.registers().is_empty());
        if is_known && is_cheap() && self.takes(Shortcut::ListInRegisters) {
            self.splice(code);
            return Value::Items(additions.into_iter().map(|addition| addition.item.value).collect());
        }
        Value::List(self.fill_guarded(code, &additions, || self.built_since(&list, ZERO)))
    }

    /// The value of an `if` that has been offered a list, on whose end each arm then builds.
    pub(super) fn built_by_arms(&self, expr: &Expr, test: &Expr, [then, otherwise]: [&Expr; 2]) -> Option<Value> {
        let list = self.take_offer(expr)?;
        let start = self.get(list.used);
        self.branch(self.scalar(test), || self.extend_built(&list, then), || self.extend_built(&list, otherwise));
        Some(Value::List(self.built_since(&list, start)))
    }

    fn take_offer(&self, maker: &Expr) -> Option<Rc<ListHome>> {
        let (_, list) = self.destination.0.borrow_mut().take_if(|(id, _)| *id == maker.id)?;
        self.took(Shortcut::BuiltInPlace);
        Some(list)
    }

    fn extend_built(&self, list: &Rc<ListHome>, expr: &Expr) {
        if let (value, false) = self.offering(list, expr) {
            self.extend(list, &value);
        }
    }

    fn built_since(&self, list: &ListHome, start: Val) -> View {
        let len =
            if start == ZERO { self.get(list.used) } else { self.within(self.sub(list.used, start), 0, MAX_ELEMENTS) };
        View { items: list.items.clone(), start, len, owner: None }
    }

    /// The value of an expression, and whether it has been built on the end of the list, which it does not read.
    fn offering(&self, list: &Rc<ListHome>, expr: &Expr) -> (Value, bool) {
        let offer =
            maker(expr).filter(|_| self.may_take(Shortcut::BuiltInPlace)).map(|query| (query.id, Rc::clone(list)));
        let outer = self.destination.0.replace(offer.clone());
        let value = self.expr(expr);
        (value, self.destination.0.replace(outer).is_none() && offer.is_some())
    }

    /// Puts a value in a home that it does not read.
    pub(super) fn put_built(&self, home: &Layout, expr: &Expr) {
        match home {
            Layout::List(list) if list.runs.is_none() && maker(expr).is_some() => {
                self.put(home, &Value::Items(Vec::new()));
                self.extend_built(list, expr);
            }
            _ => self.put(home, &self.expr(expr)),
        }
    }

    /// Adds an element to a list that it does not read.
    pub(super) fn append_built(&self, list: &ListHome, expr: &Expr) {
        let Layout::List(inner) = &list.items else { return self.append(list, &self.expr(expr)) };
        match (self.offering(inner, expr), inner.runs) {
            ((Value::List(built), true), Some((starts, lengths))) => {
                let at = self.grow(&[starts, lengths], list.used, 1);
                self.store(starts, at, built.start);
                self.store(lengths, at, built.len);
            }
            ((value, _), _) => self.append(list, &value),
        }
    }
}
