//! Checks declarations of variables, and assignments.

use super::Checker;
use super::expr::{Usage, Want};
use super::operators::as_arithmetic;
use super::tables::{added_by_union, may_change_anything};
use super::types::{is_search_result, refine, unify};
use crate::diagnostic::{Diagnostic, Span, counted};
use crate::hir::{Arithmetic, Builtin, Expr, ExprKind, MoverField, Type};
use crate::syntax::ast::{self, ExprKind as Ast, Name, Operator, Pattern};
use crate::syntax::lexer::line_at;

impl<'a> Checker<'a> {
    /// Adds a statement to a block. One that declares several names becomes several.
    pub(super) fn statement(&mut self, statement: &'a ast::Expr, want: Want, block: &mut Vec<Expr>) {
        let span = statement.span;
        match &statement.kind {
            Ast::Let { pattern: Pattern::Name(name), mutable, value } => {
                let value = self.value(value);
                block.push(self.let_name(name, value, *mutable, span));
            }
            Ast::Let { pattern, mutable, value } => {
                let mut value = self.value(value);
                if let Pattern::Tuple(parts, span) = pattern {
                    value = self.as_tuple(value, parts.len(), *span);
                }
                let whole = self.hold(value, block);
                for (name, part) in self.take_apart(pattern, whole) {
                    block.push(self.let_name(name, part, *mutable, span));
                }
            }
            Ast::Grid(name, value) => {
                self.doubt_list_in_every_cell(name, value);
                let value = self.value_for_grid(value);
                let grid = self.as_grid(value, span);
                block.push(self.let_name(name, grid, true, span));
            }
            _ if self.drops_shows && want.usage == Usage::Statement && self.as_show(statement, want).is_some() => {}
            _ => block.push(self.expr(statement, want)),
        }
    }

    pub(super) fn let_name(&mut self, name: &'a Name, mut value: Expr, mutable: bool, span: Span) -> Expr {
        if mutable {
            value = self.apart_from_search(value);
        }
        let variable = self.variable_for(&name.text, name.span, &mut value, mutable);
        self.bind_variable(name, variable);
        self.node(ExprKind::Let(variable, value.into()), Type::Nothing, span)
    }

    /// Evaluates a value once, in `block`, and gives a way to read it again.
    pub(super) fn hold(&mut self, value: Expr, block: &mut Vec<Expr>) -> Expr {
        let span = value.span;
        let variable = self.variable("_", span, value.ty.clone(), false);
        block.push(self.node(ExprKind::Let(variable, value.into()), Type::Nothing, span));
        self.read(variable, span)
    }

    /// `result`, after the statements if there are any.
    pub(super) fn after(&mut self, mut statements: Vec<Expr>, result: Expr) -> Expr {
        if statements.is_empty() {
            return result;
        }
        let (ty, span) = (result.ty.clone(), result.span);
        statements.push(result);
        self.node(ExprKind::Block(statements), ty, span)
    }

    pub(super) fn assign(
        &mut self,
        places: &'a [ast::Expr],
        operator: Option<Operator>,
        values: &'a [ast::Expr],
        span: Span,
    ) -> Expr {
        let is_union = matches!(values, [ast::Expr { kind: Ast::Binary(Operator::BitOr, ..), .. }]);
        let mut values = match (places, values) {
            ([place], [value]) if self.shape().is_endless() && self.names_a_grid(place) => {
                vec![self.value_for_grid(value)]
            }
            _ => self.values(values),
        };
        let places = if let [ast::Expr { kind: Ast::Tuple(parts), .. }] = places { parts } else { places };
        let mut places: Vec<Expr> = places.iter().map(|place| self.place(place)).collect();
        if let Some(operator) = operator.and_then(as_arithmetic) {
            return match (places.pop(), values.pop()) {
                (Some(place), Some(value)) if places.is_empty() && values.is_empty() => {
                    self.update(place, operator, value, span)
                }
                _ => self.fail(Diagnostic::at(span, "only a plain `=` assigns several values at once")),
            };
        }
        if let ([place], [value], true) = (&places[..], &values[..], is_union)
            && let Some([own, more]) = added_by_union(place, value)
            && (matches!(place.kind, ExprKind::Var(_)) || !self.in_together)
        {
            // It misses where a table lacks the entry.
            let look = place.is_in_table().then(|| self.discard(own.clone()));
            let union = self.call_prelude("union_in_place", vec![place.clone(), more.clone()], None, value.span);
            return self.after(Vec::from_iter(look), union);
        }
        let mut first = Vec::new();
        if values.len() == 1 && places.len() > 1 {
            let whole = self.as_tuple(values.remove(0), places.len(), span);
            let whole = self.hold(whole, &mut first);
            values = self.parts(&whole, places.len(), whole.span);
        }
        if values.len() != places.len() {
            let message =
                format!("this assigns {} to {}", counted(values.len(), "value"), counted(places.len(), "place"));
            return self.fail(Diagnostic::at(span, message).help("write a tuple in parentheses"));
        }
        let values = places.iter_mut().zip(values).map(|(place, value)| self.assigned(place, value)).collect();
        let assignment = self.node(ExprKind::Assign { places, operator: None, values }, Type::Nothing, span);
        self.after(first, assignment)
    }

    fn names_a_grid(&mut self, place: &'a ast::Expr) -> bool {
        place.as_name().is_some_and(|name| self.is_users_name(name)) && matches!(self.value(place).ty, Type::Grid(_))
    }

    fn assigned(&mut self, place: &mut Expr, mut value: Expr) -> Expr {
        if matches!(&place.ty, Type::Grid(held) if value.ty != Type::Unknown && unify(held, &value.ty).is_some()) {
            value = self.filled(value, place.span);
        } else if matches!(place.ty, Type::Grid(_)) && super::board::is_picture(&value) {
            let span = value.span;
            value = self.as_grid(value, span);
        }
        value = match place.kind {
            _ if is_search_result(&value.ty) && !matches!(place.ty, Type::Table(..) | Type::Unknown) => value,
            ExprKind::Var(_) => self.apart_from_search(value),
            _ => self.storable(value),
        };
        self.learn(place, &value.ty);
        let what = match place.kind {
            ExprKind::Var(variable) => format!("a new value for `{}`", self.variables[variable.0].name),
            _ => "the new value".into(),
        };
        self.fit(value, &place.ty, &what)
    }

    fn update(&mut self, mut place: Expr, operator: Arithmetic, mut value: Expr, span: Span) -> Expr {
        if place.ty == Type::Unknown && place.is_in_table() {
            value = self.storable(value);
            self.learn(&mut place, if value.ty == Type::Char { &Type::Text } else { &value.ty });
        }
        if let Some(name) = self.set_operator(operator, [&mut place, &mut value]) {
            // Finding the place may add an entry, so the value comes first.
            let mut first = Vec::new();
            let value = if matches!(place.kind, ExprKind::Var(_)) { value } else { self.hold(value, &mut first) };
            let change = self.call_prelude(&format!("{name}_in_place"), vec![place, value], None, span);
            return self.after(first, change);
        }
        let kind = match (&place.ty, &value.ty) {
            (Type::Text, Type::Char) if operator == Arithmetic::Add => {
                ExprKind::Builtin(Builtin::Append, vec![place, value])
            }
            // `xs = xs + E` would lose what `E` does to `xs`.
            (Type::Text | Type::List(_), _)
                if !matches!(place.kind, ExprKind::Var(_)) || may_change_anything(&value) =>
            {
                let joined = self.arithmetic_type(operator, &place, &value);
                self.learn(&mut place, &joined);
                refine(&mut value, &joined);
                ExprKind::Builtin(Builtin::Extend, vec![place, value])
            }
            (Type::Text | Type::List(_), _) => {
                let joined = self.arithmetic(operator, place.clone(), value, span);
                let values = vec![self.assigned(&mut place, joined)];
                ExprKind::Assign { places: vec![place], operator: None, values }
            }
            _ => {
                let result = self.arithmetic_type(operator, &place, &value);
                if unify(&result, &place.ty).is_none() {
                    let message =
                        format!("this would turn {} into {}", self.describe(&place.ty), self.describe(&result));
                    self.report(Diagnostic::at(span, message));
                }
                ExprKind::Assign { places: vec![place], operator: Some(operator), values: vec![value] }
            }
        };
        self.node(kind, Type::Nothing, span)
    }

    pub(super) fn place(&mut self, place: &'a ast::Expr) -> Expr {
        if let Some(name) = place.as_name().filter(|name| !self.is_users_name(name)) {
            return self.fail(match super::scope::is_built_in_value(name) {
                true => Diagnostic::at(place.span, format!("the built-in `{name}` cannot change"))
                    .help("declare a variable of your own with `var`, best under another name"),
                false => self.unknown_place(name, place.span),
            });
        }
        let place = self.value(place);
        match self.why_fixed(&place) {
            Some(mistake) => self.fail(mistake),
            None => place,
        }
    }

    pub(super) fn why_fixed(&self, place: &Expr) -> Option<Diagnostic> {
        let mistake = |message: &str| Diagnostic::at(place.span, message);
        match &place.kind {
            ExprKind::Index(base, _) if matches!(base.ty, Type::Table(..)) => self.why_fixed(base),
            _ if place.ty == Type::Unknown => None,
            ExprKind::Var(variable) if self.variables[variable.0].mutable => None,
            ExprKind::Var(variable) => {
                let declared = &self.variables[variable.0];
                // One variable stands for all the names of a pattern.
                let written = self.source.get(place.span.start..place.span.end).filter(|_| declared.name.contains(','));
                let name = written.unwrap_or(&declared.name);
                let help = match (self.fixed_help.get(variable), self.declared_value(*variable)) {
                    _ if is_search_result(&place.ty) => "give the new value a `let` of its own".to_string(),
                    (Some(help), _) => help.clone(),
                    (_, Some((_, Expr { kind: ExprKind::Input { .. }, .. }))) => {
                        format!("a single value from the input is fixed; copy it with `var changing = {name}`")
                    }
                    (_, Some(_)) if self.is_in_a_declaration(name) => {
                        format!("the board or the input needs it fixed; copy it with `var changing = {name}`")
                    }
                    _ => "declare it with `var`, or copy it into a `var`".to_string(),
                };
                let mistake = mistake(&format!("`{name}` cannot change")).help(help);
                Some(match self.declaration(name) {
                    Some(span) => {
                        let head = Span { end: span.start, ..line_at(self.source, span.start) };
                        mistake.label(span, "declared here").fix_word(head, "let", "var")
                    }
                    None => mistake,
                })
            }
            ExprKind::Field(_, MoverField::Id) => {
                Some(mistake("a mover's `id` cannot change").help("give the kind a field of its own"))
            }
            ExprKind::Field(_, MoverField::Cells) => {
                Some(mistake("a mover's `cells` follow from its `pos` and its body"))
            }
            ExprKind::Field(..) => None,
            ExprKind::Index(base, _) if is_search_result(&base.ty) => {
                Some(mistake("the result of a search cannot change"))
            }
            ExprKind::Index(base, _) | ExprKind::Part(base, _) => self.why_fixed(base),
            _ => Some(
                mistake("only a variable, an element or a mover's field can change")
                    .help("keep the value in a `var`, and use that here"),
            ),
        }
    }
}
