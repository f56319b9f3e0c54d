//! Assignment. A list or a text is assigned in place, so `xs = [x] + xs` and `xs = slice(xs, 1, n)` cost what they add.

use std::rc::Rc;

use super::Lowerer;
use super::emit::ZERO;
use super::values::{Binding, HomeId, Layout, ListHome, Place, Value, View, element_type};
use crate::hir::{Arithmetic, Builtin, Expr, ExprKind, Type, VarId};
use crate::internals::Shortcut;
use crate::ir::MAX_ELEMENTS;

/// The mover and the indexes that pick a place out, from left to right.
fn selectors(place: &Expr) -> Vec<&Expr> {
    match &place.kind {
        ExprKind::Field(mover, _) => vec![mover],
        ExprKind::Part(outer, _) => selectors(outer),
        ExprKind::Index(outer, index) => [selectors(outer), vec![index]].concat(),
        _ => Vec::new(),
    }
}

impl Lowerer<'_> {
    pub fn place(&self, expr: &Expr) -> Place {
        self.find_place(expr, false)
    }

    /// An entry that its table lacks starts from zero, or empty.
    pub fn place_to_add_to(&self, expr: &Expr) -> Place {
        self.find_place(expr, expr.ty.has_zero())
    }

    /// All the indexes come first, since working one out may move what an earlier one has found.
    fn find_place(&self, expr: &Expr, may_add: bool) -> Place {
        self.place_by(expr, &self.operands(selectors(expr)), may_add)
    }

    /// `keys` are the values of its `selectors`.
    fn place_by(&self, expr: &Expr, keys: &[Value], may_add: bool) -> Place {
        let nowhere = || Place::Stored { layout: Layout::Tuple(Vec::new()), at: ZERO, owner: None };
        self.check_untied(expr);
        match &expr.kind {
            ExprKind::Var(var) => match self.binding(*var) {
                Some(Binding::Place(place)) => {
                    // A `var` parameter may outlast the mover whose field it is.
                    if let Some((kind, slot)) = self.mover_with(&place) {
                        self.check_alive(kind, slot, expr.span);
                    }
                    place
                }
                _ => nowhere(),
            },
            ExprKind::Field(mover, field) if let (Some(kind), [slot]) = (mover.mover_kind(), keys) => {
                self.check_alive(kind, slot.scalar(), mover.span);
                self.field_place(kind, slot.scalar(), *field)
            }
            ExprKind::Part(outer, index) => match self.place_by(outer, keys, false) {
                place if outer.ty == Type::Cell || outer.ty == Type::Dir && self.shape().is_layered => {
                    Place::Axis(Box::new(place), *index)
                }
                Place::Stored { layout: Layout::Tuple(parts), at, owner } if *index < parts.len() => {
                    Place::Stored { layout: parts[*index].clone(), at, owner }
                }
                _ => nowhere(),
            },
            ExprKind::Index(outer, index) if let [earlier @ .., key] = keys => {
                if let Type::Table(..) = outer.ty {
                    return self
                        .entry_place(expr, &self.place_by(outer, earlier, may_add), key, may_add)
                        .unwrap_or_else(nowhere);
                }
                match self.read_place(&self.place_by(outer, earlier, false)) {
                    Value::Grid(layout, owner) => {
                        Place::Stored { layout, at: self.index_for_writing(expr, key.cell(), owner), owner }
                    }
                    picture if index.ty != Type::Int => {
                        let (row, col) = self.picture_cell(expr, (&picture, &outer.ty), key);
                        Place::Stored { at: self.add(row.start, col), layout: row.items, owner: row.owner }
                    }
                    Value::List(view) => {
                        self.check_index(expr, key.scalar(), view.len);
                        Place::Stored { at: self.add(view.start, key.scalar()), layout: view.items, owner: view.owner }
                    }
                    _ => nowhere(),
                }
            }
            _ => nowhere(),
        }
    }

    pub fn assign(&self, expr: &Expr, places: &[Expr], operator: Option<Arithmetic>, values: &[Expr]) {
        if let ([place @ Expr { kind: ExprKind::Var(_), .. }], None) = (places, operator)
            && let Place::Stored { layout: Layout::List(list), owner: Some(owner), .. } = self.place(place)
            && list.runs.is_none()
        {
            return self.replace_list(&list, owner, &values[0]);
        }
        if let ([place], None) = (places, operator)
            && let Some((head, tail)) = self.tail_joined_on(place, &values[0])
            && (matches!(place.kind, ExprKind::Var(_)) || !self.in_together())
        {
            // It misses where a table lacks the entry.
            self.run(head);
            return self.join_on(place, tail);
        }
        if let ([place], None) = (places, operator)
            && place.ty.element().is_some()
            && !self.in_together()
        {
            return self.replace_inner_list(place, &values[0]);
        }
        let written: Vec<_> = places.iter().filter_map(|place| self.usage.owner(place)).collect();
        let changes = |owner| written.contains(&owner) || self.kind_with_this(owner).is_some();
        let own = |(value, expr)| self.copied_if(value, expr, changes);
        let results: Vec<_> = self.operands(values).into_iter().zip(values).map(own).collect();
        let mut types: Vec<_> = values.iter().map(|value| &value.ty).collect();
        // A field's slot is held while the later places are worked out.
        for place in &places[..places.len() - 1] {
            if let ExprKind::Field(mover, _) = &place.whole().kind {
                types.push(&mover.ty);
            }
        }
        let find = |place: &Expr| match operator {
            None => self.find_place(place, true),
            Some(Arithmetic::Add | Arithmetic::Subtract | Arithmetic::Or | Arithmetic::Xor) => {
                self.place_to_add_to(place)
            }
            Some(_) => self.place(place),
        };
        // Adding an entry or replacing a list can move what is beside it, so such places are found one by one.
        let resizes = places.len() > 1 && places.iter().any(|place| self.may_move_others(place));
        let is_late = |place: &Expr| resizes && !matches!(place.kind, ExprKind::Var(_) | ExprKind::Field(..));
        let early = || places.iter().map(|place| (!is_late(place)).then(|| find(place))).collect();
        let targets: Vec<_> = self.pinning(&types, early);
        let mut order: Vec<_> = (0..places.len()).collect();
        order.sort_by_key(|&index| targets[index].is_some());
        for index in order {
            let target = targets[index].clone().unwrap_or_else(|| self.pinning(&types, || find(&places[index])));
            let (value, types) = (&results[index], (&places[index].ty, &values[index].ty));
            if self.has_room(&target) && !self.defer_write(&places[index], &target, operator, value, types.1) {
                self.update(&target, operator, value, types, expr);
            }
        }
    }

    /// The two sides of `xs = xs + tail`, if the tail changes nothing.
    pub(super) fn tail_joined_on<'e>(&self, place: &Expr, value: &'e Expr) -> Option<(&'e Expr, &'e Expr)> {
        let ExprKind::Arithmetic(_, head, tail) = &value.kind else { return None };
        let is_own = place.ty.element().is_some() && head.is_content_of(place);
        (is_own && !self.usage.changes_anything(tail)).then_some((head, tail))
    }

    fn may_move_others(&self, place: &Expr) -> bool {
        !place.ty.is_flat() && !matches!(place.kind, ExprKind::Var(_)) || place.is_in_table()
    }

    /// Whether the lists in a place can be replaced or resized. If not, the program is lowered again so that they can.
    pub fn has_room(&self, place: &Place) -> bool {
        !matches!(place, Place::Stored { layout, owner, .. } if !self.can_resize(layout, *owner))
    }

    /// `types` are those of the place and of the value.
    pub fn update(&self, target: &Place, op: Option<Arithmetic>, value: &Value, types: (&Type, &Type), expr: &Expr) {
        let result = op.map(|op| self.arithmetic(expr, op, (&self.read_place(target), types.0), (value, types.1)));
        self.write_place(target, result.as_ref().unwrap_or(value), expr.span);
    }

    fn replace_inner_list(&self, place: &Expr, expr: &Expr) {
        let value = self.lasting(expr, &[place]);
        let target = self.pinning(&[&expr.ty], || self.find_place(place, true));
        let Place::Stored { layout, at, owner } = &target else { return };
        let copy = || {
            let is_own = owner.is_some_and(|owner| value.owners().contains(&owner));
            self.write(
                layout,
                *at,
                &if is_own { self.detach(value.clone(), &expr.ty, HomeId::of(expr)) } else { value.clone() },
            );
        };
        match (layout, &value) {
            (Layout::Roomy(list), Value::List(part))
                if part.items == list.items && self.takes(Shortcut::ListInPlace) =>
            {
                self.when(self.not(self.narrow_to(list, *at, part)), copy);
            }
            _ if self.has_room(&target) => copy(),
            _ => {}
        }
    }

    /// `place += more`, for a list.
    pub fn join_on(&self, place: &Expr, more: &Expr) {
        let more = self.apart_from(place, more);
        if let target @ Place::Stored { layout: layout @ (Layout::List(_) | Layout::Roomy(_)), at, .. } =
            &self.place_to_add_to(place)
            && self.has_room(target)
        {
            self.extend_at(layout, *at, self.read_place(target).len(), &more);
        }
    }

    /// A value that changing the place does not disturb.
    pub fn apart_from(&self, place: &Expr, expr: &Expr) -> Value {
        let (value, written) = (self.lasting(expr, &[place]), self.usage.owner(place));
        self.copied_if(value, expr, |owner| Some(owner) == written || self.kind_with_this(owner).is_some())
    }

    /// `list` is the home of the variable `owner`.
    fn replace_list(&self, list: &Rc<ListHome>, owner: VarId, value: &Expr) {
        let replace = |value: &Expr| self.replace_list(list, owner, value);
        match &value.kind {
            ExprKind::Block(exprs) if let [before @ .., last] = &exprs[..] => {
                return self.scoped(|| {
                    self.statements(&value.children(), before.len());
                    replace(last);
                });
            }
            ExprKind::Call(function, _) if !self.shares(value) => {
                return self.inside_call(value, function, || replace(&function.body));
            }
            ExprKind::If { test, then, otherwise: Some(otherwise) } => {
                return self.branch(self.scalar(test), || replace(then), || replace(otherwise));
            }
            ExprKind::Builtin(Builtin::Retype, inner) if inner[0].ty != Type::Reached => return replace(&inner[0]),
            _ => {}
        }
        let apart = |piece: Value| match piece.owners().contains(&owner) {
            true => self.detach(piece, &value.ty, HomeId::of(value)),
            false => piece,
        };
        let mut pieces = self.pieces(value, &[]);
        let is_own = |part: &View| part.owner == Some(owner) && part.items.leaves() == list.items.leaves();
        if let Some(kept @ 1..) = pieces.iter().position(|piece| matches!(piece, Value::List(part) if is_own(part)))
            && element_type(value).is_flat()
            && self.takes(Shortcut::ListInPlace)
            && let Value::List(part) = pieces.remove(kept)
        {
            let others: Vec<_> = pieces.into_iter().map(apart).collect();
            self.put_before(list, &others[..kept], &part, || apart(Value::List(part.clone())));
            return others[kept..].iter().for_each(|piece| self.extend(list, piece));
        }
        let rest: Vec<_> = pieces.drain(1..).map(apart).collect();
        let copy = || self.put(&Layout::List(Rc::clone(list)), &apart(pieces[0].clone()));
        match &pieces[0] {
            // Once more has been dropped from the front than is left, that pays for a copy.
            Value::List(part) if is_own(part) && self.takes(Shortcut::ListInPlace) => {
                self.branch(self.le(part.start, part.len), || self.keep_only(list, part), copy);
            }
            _ => copy(),
        }
        rest.iter().for_each(|piece| self.extend(list, piece));
    }

    /// The lists that an expression joins, each as it was when its turn came.
    fn pieces(&self, expr: &Expr, later: &[&Expr]) -> Vec<Value> {
        let (mut pieces, last) = match &expr.kind {
            ExprKind::Arithmetic(Arithmetic::Add, a, b) => {
                (self.pieces(a, &[later, &[b]].concat()), self.lasting(b, later))
            }
            ExprKind::Format(parts) if let [head @ Expr { ty: Type::Text, .. }, rest @ ..] = &parts[..] => {
                (self.pieces(head, &[later, &[expr]].concat()), self.format(rest))
            }
            _ => (Vec::new(), self.lasting(expr, later)),
        };
        pieces.push(last);
        pieces
    }

    /// Makes a list of flat elements some pieces and then a part of itself, of which `copy` gives a copy.
    fn put_before(&self, list: &ListHome, pieces: &[Value], part: &View, copy: impl FnOnce() -> Value) {
        let added = pieces.iter().fold(ZERO, |added, piece| self.add(added, piece.len()));
        let spare = self.sub(part.start, added);
        // A move leaves room for half as many again, and what is put there or dropped pays for the next.
        let shift = || {
            let (copy, start) = (copy(), self.within(self.add(self.shr(part.len, 1), added), 0, 2 * MAX_ELEMENTS));
            self.set(list.used, 0);
            self.grow(&list.items.bufs(), list.used, start);
            self.set(list.first, list.used);
            self.extend(list, &copy);
        };
        self.branch(self.between(spare, 0, part.len), || self.keep_only(list, part), shift);
        let first = self.within(self.sub(list.first, added), 0, MAX_ELEMENTS);
        self.set(list.first, first);
        pieces.iter().fold(first, |at, piece| (self.write_run(&list.items, at, piece), self.add(at, piece.len())).1);
    }

    fn keep_only(&self, list: &ListHome, part: &View) {
        let end = self.within(self.add(part.start, part.len), 0, MAX_ELEMENTS);
        self.when(self.lt(end, list.used), || self.release_inner_lists(&list.items, end));
        self.set(list.first, self.within(part.start, 0, MAX_ELEMENTS));
        self.set(list.used, end);
    }
}
