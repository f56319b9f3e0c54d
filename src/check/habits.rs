//! Warns of forms that are valid here, but were written for what they mean in Python, C++ or plain words.

use super::Checker;
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Expr, ExprKind, Reducer, Type};
use crate::syntax::ast::{self, ExprKind as Ast, Operator, Pattern};

impl<'a> Checker<'a> {
    pub(super) fn doubt_habit(&mut self, written: &ast::Expr, checked: &Expr) {
        if self.frame.borrowed_span.is_some() {
            return;
        }
        let doubt = match &written.kind {
            Ast::Call(name, arguments) if !self.is_users_function(&name.text) => self.odd_call(&name.text, arguments),
            Ast::Query(_, each, value) => self
                .boxed_range(&each.source)
                .or_else(|| self.ignores_outer_value(each, checked).filter(|_| value.is_none())),
            Ast::For(each, _) => self.boxed_range(&each.source),
            // A miss that is not caught explains itself.
            Ast::Index(_, index) if checked.on_miss.is_some() => match &checked.kind {
                ExprKind::Index(whole, _) if matches!(whole.ty, Type::List(_) | Type::Text) => from_the_end(index),
                _ => None,
            },
            Ast::Move { toward: Some(way), .. } => self.turn_as_heading(way),
            Ast::Assign { places, values, .. } if places[0].as_name() == Some("dir") => {
                self.turn_as_heading(&values[0])
            }
            Ast::Negate(_) if self.written(written).starts_with("--") => Some(
                Diagnostic::at(written.span, "`--` is two minus signs here, and changes nothing")
                    .help("write `x -= 1` as a statement of its own"),
            ),
            _ => None,
        };
        self.doubts.extend(doubt);
    }

    fn written(&self, expr: &ast::Expr) -> &'a str {
        expr.span.text(self.source)
    }

    fn odd_call(&self, name: &str, arguments: &[ast::Expr]) -> Option<Diagnostic> {
        let is_separator = |it: &ast::Expr| match &it.kind {
            Ast::Text(text) => text.len() <= 2 && !text.contains(char::is_alphanumeric),
            _ => false,
        };
        let swapped = |first: &ast::Expr, second: &ast::Expr, what: &str| {
            let (order, span) =
                ([second, first].map(|it| self.written(it)).join(", "), Span { end: second.span.end, ..first.span });
            let doubt = Diagnostic::at(span, format!("`{name}` takes its {what} last"));
            doubt.help(format!("write `{name}({order})`")).fix(span, order)
        };
        match (name, arguments) {
            ("join" | "split", [first, second])
                if is_separator(first) && !matches!(second.kind, Ast::Text(_) | Ast::Char(_)) =>
            {
                Some(swapped(first, second, "separator"))
            }
            ("repeated", [size @ ast::Expr { kind: Ast::Name(_) | Ast::Binary(..), .. }, value]) => {
                matches!(value.kind, Ast::Int(..=0)).then(|| swapped(size, value, "count"))
            }
            ("sorted", [ast::Expr { kind: Ast::Query(query, each, _), .. }]) if query.text == "list" => {
                let doubt = Diagnostic::at(each.keys.first()?.span, "`sorted` goes by the values, and not by this key");
                Some(doubt.help("write `list(x in xs by KEY)`, with no `sorted`"))
            }
            ("slice", [_, ends @ ..]) => ends.iter().find_map(from_the_end),
            ("permutations" | "subsets" | "choices", [source, ..]) => self.boxed_range(source),
            _ => None,
        }
    }

    fn turn_as_heading(&self, way: &ast::Expr) -> Option<Diagnostic> {
        let (name, fixed, meant) = match way.as_name().filter(|name| !self.is_users_name(name))? {
            name @ "ahead" => (name, "up", "m.dir"),
            name @ "back" => (name, "down", "-m.dir"),
            _ => return None,
        };
        let doubt = Diagnostic::at(way.span, format!("`{name}` is a turn; as a heading it is always `{fixed}`"));
        Some(doubt.help(format!("for a mover `m`, write `{meant}`")))
    }

    /// `grid g = list(c in board: VALUE)`.
    pub(super) fn doubt_list_in_every_cell(&mut self, name: &ast::Name, value: &ast::Expr) {
        if let Ast::Query(query, each, Some(_)) = &value.kind
            && query.text == "list"
            && each.source.as_name() == Some("board")
            && each.filter.is_none()
        {
            let name = &name.text;
            let help = format!(
                "give `{name}` any value of that type, and then write `for c in board {{ {name}[c] = VALUE }}`"
            );
            self.doubts.push(Diagnostic::at(value.span, "every cell gets this whole list").help(help));
        }
    }

    /// `[1..n]` as a source.
    fn boxed_range(&self, source: &ast::Expr) -> Option<Diagnostic> {
        let Ast::List(elements) = &source.kind else { return None };
        let [range @ ast::Expr { kind: Ast::Binary(Operator::Range, ..), .. }] = &elements[..] else { return None };
        let doubt = Diagnostic::at(source.span, "this list has one element, which is the whole range");
        Some(doubt.help(format!("write `{}`", self.written(range))).fix_as_helped(source.span))
    }

    /// `count(x in xs)` or `any(x in xs)`, where there is such an `x` already.
    fn ignores_outer_value(&self, each: &ast::Each, query: &Expr) -> Option<Diagnostic> {
        let (Pattern::Name(name), ExprKind::Query(checked)) = (&each.pattern, &query.kind) else { return None };
        let (name, source, ty) = (&name.text, self.written(&each.source), &self.variables[checked.each.binder.0].ty);
        let is_bare = each.filter.is_none() && each.so_long.is_none() && each.inner.is_none();
        let (result, meant) = match (checked.reducer, ty) {
            _ if !is_bare || self.type_of_variable(name).as_ref() != Some(ty) => return None,
            // These seldom come twice, so nobody asks how often one does.
            (Reducer::Count, Type::Cell) | (_, Type::Mover(_)) => return None,
            (Reducer::Count, _) => {
                ("counts every element", format!("count(each_{name} in {source} where each_{name} == {name})"))
            }
            (Reducer::Any, _) => ("asks only whether there is any element", format!("{name} in {source}")),
            _ => return None,
        };
        let doubt = Diagnostic::at(query.span, format!("this declares a new `{name}`, and {result}"));
        Some(doubt.help(format!("to look for the outer `{name}`, write `{meant}`")))
    }
}

fn from_the_end(index: &ast::Expr) -> Option<Diagnostic> {
    let Ast::Int(back @ ..0) = index.kind else { return None };
    let doubt = Diagnostic::at(index.span, "a negative index does not count from the end");
    Some(
        doubt.help(format!(
            "for a list `xs`, write `count(xs) - {}`; its last element is `last(xs)`",
            back.unsigned_abs()
        )),
    )
}
