//! Assignment. A list or a text is assigned in place, so `xs = xs + [x]` and `xs = slice(xs, 1, n)` cost what they add.

use std::rc::Rc;

use super::Lowerer;
use super::emit::ZERO;
use super::values::{Binding, HomeId, Layout, ListHome, Place, Value, View};
use crate::hir::{Arithmetic, Builtin, Expr, ExprKind, Type, VarId};
use crate::internals::Shortcut;
use crate::ir::MAX_ELEMENTS;

impl Lowerer<'_> {
    pub fn place(&self, expr: &Expr) -> Place {
        let nowhere = || Place::Stored { layout: Layout::Tuple(Vec::new()), at: ZERO, owner: None };
        match &expr.kind {
            ExprKind::Var(var) => match self.binding(*var) {
                Some(Binding::Place(place)) => place,
                _ => nowhere(),
            },
            ExprKind::Field(mover, field) => match mover.mover_kind() {
                Some(kind) => self.field_place(kind, self.live_slot(kind, mover), *field),
                None => nowhere(),
            },
            ExprKind::Part(outer, index) => match self.place(outer) {
                place if outer.ty == Type::Cell => Place::Axis(Box::new(place), *index),
                Place::Stored { layout: Layout::Tuple(parts), at, owner } if *index < parts.len() => {
                    Place::Stored { layout: parts[*index].clone(), at, owner }
                }
                _ => nowhere(),
            },
            ExprKind::Index(outer, index) => {
                let key = self.expr(index);
                match self.read_place(&self.place(outer)) {
                    Value::Grid(layout, owner) => {
                        Place::Stored { layout, at: self.cell_index(expr, key.cell()), owner }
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
        let written: Vec<_> = places.iter().filter_map(|place| self.usage.owner(place)).collect();
        let changes = |owner| written.contains(&owner) || self.kind_with_this(owner).is_some();
        let own = |(value, expr): (Value, &Expr)| {
            if value.owners().into_iter().any(changes) { self.detach(value, &expr.ty, HomeId::of(expr)) } else { value }
        };
        let results: Vec<_> = self.operands(values).into_iter().zip(values).map(own).collect();
        let mut types: Vec<_> = values.iter().map(|value| &value.ty).collect();
        // A field's slot is held while the later places are worked out.
        for place in &places[..places.len() - 1] {
            if let ExprKind::Field(mover, _) = &place.whole().kind {
                types.push(&mover.ty);
            }
        }
        let targets: Vec<_> = self.pinning(&types, || places.iter().map(|place| self.place(place)).collect());
        for (index, (target, value)) in targets.iter().zip(&results).enumerate() {
            let types = (&places[index].ty, &values[index].ty);
            if !self.defer_write(&places[index], target, operator, value, types.1) {
                self.update(target, operator, value, types, expr);
            }
        }
    }

    /// `types` are those of the place and of the value.
    pub fn update(&self, target: &Place, op: Option<Arithmetic>, value: &Value, types: (&Type, &Type), expr: &Expr) {
        let result = op.map(|op| self.arithmetic(expr, op, (&self.read_place(target), types.0), (value, types.1)));
        self.write_place(target, result.as_ref().unwrap_or(value), expr.span);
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
        let rest: Vec<_> = pieces.drain(1..).map(apart).collect();
        let copy = || self.put(&Layout::List(Rc::clone(list)), &apart(pieces[0].clone()));
        match &pieces[0] {
            // Once more has been dropped from the front than is left, that pays for a copy.
            Value::List(part)
                if part.owner == Some(owner)
                    && part.items.leaves() == list.items.leaves()
                    && self.takes(Shortcut::ListInPlace) =>
            {
                self.branch(self.le(part.start, part.len), || self.keep_only(list, part), copy);
            }
            _ => copy(),
        }
        rest.iter().for_each(|piece| self.extend(list, piece));
    }

    /// The lists that an expression joins, each as it was when its turn came.
    fn pieces(&self, expr: &Expr, later: &[&Expr]) -> Vec<Value> {
        let (mut pieces, last) = match &expr.kind {
            ExprKind::Arithmetic(_, a, b) => (self.pieces(a, &[later, &[b]].concat()), self.lasting(b, later)),
            ExprKind::Format(parts) if let [head @ Expr { ty: Type::Text, .. }, rest @ ..] = &parts[..] => {
                (self.pieces(head, &[later, &[expr]].concat()), self.format(rest))
            }
            _ => (Vec::new(), self.lasting(expr, later)),
        };
        pieces.push(last);
        pieces
    }

    fn keep_only(&self, list: &ListHome, part: &View) {
        let end = self.within(self.add(part.start, part.len), 0, MAX_ELEMENTS);
        self.when(self.lt(end, list.used), || self.release_inner_lists(&list.items, end));
        self.set(list.first, self.within(part.start, 0, MAX_ELEMENTS));
        self.set(list.used, end);
    }
}
