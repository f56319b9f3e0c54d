//! Checks tables and sets: writing them, looking into them, changing them, and the operators on sets.

use super::Checker;
use super::types::{is_search_result, list_of, refine, unify};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Arithmetic, Builtin, Effect, Expr, ExprKind, Label, Reducer, Type};
use crate::syntax::ast;

pub(super) fn set_of(key: Type) -> Type {
    Type::Table(key.into(), Type::Nothing.into())
}

impl<'a> Checker<'a> {
    pub(super) fn table(&mut self, entries: &'a [(ast::Expr, ast::Expr)], span: Span) -> Expr {
        let keys = self.list(entries.iter().map(|(key, _)| key), "a table's keys", span);
        let values = self.list(entries.iter().map(|(_, value)| value), "a table's values", span);
        let mut seen = rustc_hash::FxHashMap::default();
        for key in keys.children() {
            if let Some(earlier) = spelling(key).and_then(|spelling| seen.insert(spelling, key.span)) {
                self.report(Diagnostic::at(key.span, "this key is in the table twice").label(earlier, "first here"));
            }
        }
        self.table_of(keys, values, span)
    }

    /// The prelude's `xs[i]` takes a position in a list and a key in a table, and some of its functions mean just one.
    pub(super) fn tell_keys_from_positions(
        &mut self,
        function: &str,
        arguments: &mut [Expr],
        span: Span,
    ) -> Result<(), Diagnostic> {
        let Some(whole) = arguments.first_mut() else { return Ok(()) };
        let has_no_positions = matches!(whole.ty, Type::Table(..)) || is_search_result(&whole.ty);
        match function {
            "entries" | "values" if whole.ty.element().is_some() => {
                let mistake = self.mismatch(whole, &format!("the argument of `{function}`"), "a table");
                return Err(mistake.help("for each element with its position, write `indexed(xs)`"));
            }
            "index" | "reversed" | "slice" | "chunks" if has_no_positions => {
                *whole = self.short_query(("list", Reducer::List), whole.clone(), None, span);
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn table_of(&mut self, keys: Expr, values: Expr, span: Span) -> Expr {
        let element = |list: &Expr| Box::new(list.ty.element().unwrap_or(Type::Unknown));
        let ty = Type::Table(element(&keys), element(&values));
        self.node(ExprKind::Tuple(vec![keys, values]), ty, span)
    }

    pub(super) fn set(&mut self, members: &'a [ast::Expr], span: Span) -> Expr {
        let keys = self.list(members.iter(), "a set's members", span);
        let nothing = members.iter().map(|_| self.node(ExprKind::Block(Vec::new()), Type::Nothing, span)).collect();
        let values = self.node(ExprKind::List(nothing), list_of(Type::Nothing), span);
        self.table_of(keys, values, span)
    }

    /// Makes a value fit as a key, and learns the table's keys from it.
    pub(super) fn key_for(&mut self, table: &mut Expr, key: Expr) -> Expr {
        let mut key = self.storable(key);
        self.learn(table, &Type::Table(key.ty.clone().into(), Type::Unknown.into()));
        if let Type::Table(wanted, _) = &table.ty {
            unify(wanted, &key.ty).iter().for_each(|ty| refine(&mut key, ty));
        }
        key
    }

    pub(super) fn entry(&mut self, mut table: Expr, key: Expr, miss: Option<Label>, span: Span) -> Expr {
        if table.ty.is_set() {
            let help = "test a member with `x in s`, add one with `append(s, x)`, and take one out with `remove s[x]`";
            return self.fail(Diagnostic::at(span, "a set has no values to look up or assign").help(help));
        }
        let key = self.key_for(&mut table, key);
        let Type::Table(wanted, held) = table.ty.clone() else { return table };
        let key = self.fit(key, &wanted, "the index");
        let entry = self.node(ExprKind::Index(table.into(), key.into()), *held, span);
        self.missing(entry, miss)
    }

    /// `remove t[key]` or `remove xs[i]`, unless what is removed is the movers that a list or a fixed table holds.
    pub(super) fn remove_element(&mut self, element: &'a ast::Expr, span: Span) -> Option<Expr> {
        let ast::ExprKind::Index(whole, key) = &element.kind else { return None };
        let mistakes = self.mistakes.len();
        let looked_at = self.value(whole);
        let are_movers = |ty: &Type| matches!(ty.element().unwrap_or(ty.clone()), Type::Mover(_));
        let is_fixed = self.why_fixed(&looked_at).is_some();
        self.mistakes.truncate(mistakes);
        let is_list = match &looked_at.ty {
            Type::Table(_, held) if !(is_fixed && are_movers(held)) => false,
            Type::List(held) if !are_movers(held) => true,
            Type::Text => true,
            _ => return None,
        };
        let (mut whole, key) = (self.place(whole), self.value(key));
        if is_list && whole.ty != Type::Unknown {
            let index = self.fit(key, &Type::Int, "the index");
            return Some(self.call_prelude("remove_at", vec![whole, index], None, span));
        }
        let key = self.key_for(&mut whole, key);
        let Type::Table(wanted, _) = whole.ty.clone() else { return Some(whole) };
        let key = self.fit(key, &wanted, "the key");
        Some(self.node(ExprKind::Builtin(Builtin::Discard, vec![whole, key]), Type::Nothing, span))
    }

    /// The prelude's function for an operator, if one side is a set and the other may be. Each learns from the other.
    pub(super) fn set_operator(&mut self, operator: Arithmetic, sides: [&mut Expr; 2]) -> Option<&'static str> {
        let name = match operator {
            Arithmetic::Or => "union",
            Arithmetic::And => "intersection",
            Arithmetic::Subtract => "difference",
            Arithmetic::Xor => "exclusion",
            _ => return None,
        };
        let stored = |side: &Expr| if side.ty == Type::Reached { set_of(Type::Cell) } else { side.ty.clone() };
        let ty = unify(&stored(sides[0]), &stored(sides[1])).filter(|ty| matches!(ty, Type::Table(..)))?;
        let ty = unify(&ty, &set_of(Type::Unknown))?;
        for side in sides {
            if side.ty == Type::Reached {
                *side = self.apart_from_search(side.clone());
            }
            self.learn(side, &ty);
            refine(side, &ty);
            // A recursive call, whose type is still to be learnt.
            if side.ty == Type::Unknown {
                side.ty = ty.clone();
            }
        }
        Some(name)
    }
}

/// The sides of a union of sets that is assigned as `s = s | t`, if working out `t` cannot change `s`.
pub(super) fn added_by_union<'e>(place: &Expr, union: &'e Expr) -> Option<[&'e Expr; 2]> {
    let ExprKind::Block(parts) = &union.kind else { return None };
    let [ExprKind::Let(_, own), ExprKind::Let(_, more)] = [&parts.first()?.kind, &parts.get(1)?.kind] else {
        return None;
    };
    (place.ty.is_set() && own.is_content_of(place) && !may_change_anything(more)).then_some([own, more])
}

/// Any call may, since its function may not have been checked to its end yet.
pub(super) fn may_change_anything(value: &Expr) -> bool {
    value.any(&|part| {
        matches!(part.kind, ExprKind::Call(..)) || part.does(|it| it.is_change() || matches!(it, Effect::Runs(_)))
    })
}

/// The same for equal literals of one type.
fn spelling(key: &Expr) -> Option<String> {
    match &key.kind {
        ExprKind::Literal(value) if key.ty != Type::Unknown => Some(value.to_string()),
        ExprKind::Text(text) => Some(text.clone()),
        ExprKind::Tuple(parts) => Some(parts.iter().map(spelling).collect::<Option<Vec<_>>>()?.join(" ")),
        _ => None,
    }
}
