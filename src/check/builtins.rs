//! Checks calls of the functions that are built in, rather than written in the prelude.

use super::Checker;
use super::query::{REDUCERS, reducer};
use super::scope::SIDES;
use super::tables::set_of;
use super::types::list_of;
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Builtin, Expr, ExprKind, Label, Reducer, Source, Type};
use crate::syntax::ast::{self, Name};

/// What a call does besides giving a value. Constants are told apart by it, before anything is checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Does {
    Nothing,
    Changing,
    Drawing,
}

/// Each with the numbers of arguments that it takes, and how to call it.
const SIGNATURES: &[(&str, &[usize], &str, Does)] = &[
    ("cell", &[2, 3], "row, col", Does::Nothing),
    ("dir", &[2, 3], "rows, cols", Does::Nothing),
    ("extent", &[1], "g", Does::Nothing),
    ("middle", &[1], "cells", Does::Nothing),
    ("around", &[1, 2], "c, dirs", Does::Nothing),
    ("ray", &[2], "c, d", Does::Nothing),
    ("cells", &[1, 2], "g, value", Does::Nothing),
    ("subsets", &[2], "xs, k", Does::Nothing),
    ("choices", &[2], "xs, k", Does::Nothing),
    ("permutations", &[1, 2], "xs, k", Does::Nothing),
    ("turned", &[1, 2], "d, turn", Does::Nothing),
    ("append", &[2], "xs, value", Does::Changing),
    ("pop", &[1], "xs", Does::Changing),
    ("random", &[1], "xs", Does::Drawing),
    ("route", &[2], "distances, c", Does::Nothing),
    ("on_cheapest", &[1, 2], "distances, c", Does::Nothing),
    ("int", &[1], "x", Does::Nothing),
    ("code", &[1], "ch", Does::Nothing),
    ("char", &[1], "n", Does::Nothing),
    ("text", &[1], "x", Does::Nothing),
    ("numbered", &[2], "xs, first", Does::Nothing),
    ("fewest", &[1, 2], "game, limit", Does::Nothing),
    ("best", &[2], "game, turns", Does::Nothing),
];

const MAX_AXES: usize = 6;

/// The most keys that `numbered` gives a range.
const MAX_CODES: i64 = 10_000;

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    SIGNATURES.iter().map(|&(name, ..)| name).chain(REDUCERS.iter().map(|&(name, _)| name))
}

pub(super) fn that_do(what: Does) -> impl Iterator<Item = &'static str> {
    SIGNATURES.iter().filter(move |&&(.., does)| does == what).map(|&(name, ..)| name)
}

impl<'a> Checker<'a> {
    /// Gives nothing if no built-in function has this name.
    pub(super) fn built_in_call(
        &mut self,
        name: &Name,
        arguments: &'a [ast::Expr],
        miss: Option<Label>,
        span: Span,
    ) -> Option<Expr> {
        let word = name.text.as_str();
        if let Some(reducer) = reducer(word) {
            let values = self.values(arguments);
            return Some(self.reducer_call((word, reducer), values, miss, span));
        }
        if let ("picture", [drawn @ ast::Expr { kind: ast::ExprKind::Picture(_), .. }]) = (word, arguments) {
            return Some(self.kept(drawn));
        }
        if self.frame.in_prelude
            && let Some(call) = self.private_call(word, arguments, span)
        {
            return Some(call);
        }
        let &(_, counts, parameters, _) = SIGNATURES.iter().find(|(own, ..)| *own == word)?;
        if !counts.contains(&arguments.len()) {
            let (counts, parameters) = match (word, self.shape().is_layered) {
                ("cell" | "dir", true) => (&counts[1..], "layer, row, col"),
                ("cell" | "dir", false) => (&counts[..1], parameters),
                _ => (counts, parameters),
            };
            let usage = format!("{word}({parameters})");
            return Some(self.fail(super::function::wrong_count(name, counts, arguments.len(), &usage)));
        }
        Some(match word {
            "fewest" | "best" => self.game_search(word, &arguments[0], arguments.get(1), miss, span),
            "route" | "on_cheapest" => self.search_call(word, arguments, miss, span),
            "cell" | "dir" => {
                let values = self.values(arguments);
                self.cell_or_dir(word, values, span)
            }
            "append" | "pop" => self.resize(&arguments[0], arguments.get(1), miss, span),
            _ => {
                let mut values = self.values(arguments).into_iter();
                let first = values.next()?;
                if let ("around", Type::Tuple(parts), [_, dirs]) = (word, &first.ty, arguments)
                    && let Some(name @ ("sides" | "compass")) = dirs.as_name().filter(|name| !self.is_users_name(name))
                {
                    let steps = self.unit_steps(parts.len(), name == "compass", span);
                    return Some(self.call_prelude(word, vec![first, steps], None, span));
                }
                match values.next() {
                    Some(second) => self.call_with_two(word, first, second, span),
                    None => self.call_with_one(word, first, miss, span),
                }
            }
        })
    }

    /// Gives nothing unless this is one of the functions that only the prelude can call.
    fn private_call(&mut self, word: &str, arguments: &'a [ast::Expr], span: Span) -> Option<Expr> {
        let (builtin, ty) = match word {
            "lanes_toward" => (Builtin::Lanes, list_of(list_of(Type::Cell))),
            "tile_corners" => (Builtin::TileCorners, list_of(Type::Cell)),
            "try_gravity" => (Builtin::TryGravity, Type::Bool),
            "try_rotate" => (Builtin::TryRotate, Type::Bool),
            "like" => {
                let (model, list) = (self.value(&arguments[0]), self.value(&arguments[1]));
                return Some(match model.ty {
                    Type::Text | Type::Unknown => self.retype(list, model.ty),
                    _ => list,
                });
            }
            "row_of" => {
                let (model, row) = (self.value(&arguments[0]).ty, self.value(&arguments[1]));
                let is_text = [Type::Grid(Type::Char.into()), list_of(Type::Text), Type::Char].contains(&model);
                return Some(if is_text && row.ty != Type::Text { self.retype(row, Type::Text) } else { row });
            }
            "origin" => return Some(self.int(self.file.board.as_ref().map_or(0, |board| board.origin), span)),
            // Cells come round on a board that wraps, but a picture has its own size, so offsets index it there.
            "place_in" => {
                let (whole, corner) = (self.value(&arguments[0]).ty, self.value(&arguments[1]));
                let is_apart = self.shape().may_wrap() && corner.ty == Type::Cell && whole.pixel().is_some();
                return Some(if is_apart {
                    self.call_prelude("offset_of_cell", vec![corner], None, span)
                } else {
                    corner
                });
            }
            "parts" => {
                let point = self.value(&arguments[0]);
                let count = if let Type::Tuple(parts) = &point.ty { parts.len() } else { 1 };
                let parts = self.parts(&point, count, span).into_iter();
                let parts = parts.map(|part| self.fit(part, &Type::Int, "a coordinate")).collect();
                return Some(self.node(ExprKind::List(parts), list_of(Type::Int), span));
            }
            _ => return None,
        };
        // The prelude's own code has checked the arguments, or goes on to.
        self.require_board(span);
        let values = self.values(arguments);
        Some(self.builtin(builtin, values, ty, None, span))
    }

    fn reducer_call(&mut self, named: (&str, Reducer), mut values: Vec<Expr>, miss: Option<Label>, span: Span) -> Expr {
        let word = named.0;
        match (named.1, values.len()) {
            (Reducer::Table, 0 | 1)
                if values.iter().all(|only| matches!(&only.kind, ExprKind::List(none) if none.is_empty())) =>
            {
                if word == "set" { self.set(&[], span) } else { self.table(&[], span) }
            }
            (_, 1) => self.short_query(named, values.remove(0), miss, span),
            (Reducer::Extreme(extreme), 2..) => {
                let values: Vec<Expr> =
                    values.into_iter().map(|value| self.ordered(value, &format!("what `{word}` compares"))).collect();
                let what = format!("the arguments of `{word}`");
                let ty =
                    values.iter().fold(Type::Unknown, |ty, value| self.common((&ty, values[0].span), value, &what));
                self.node(ExprKind::Builtin(Builtin::Pick(extreme), values), ty, span)
            }
            _ => self.fail(
                Diagnostic::at(span, format!("`{word}` takes one source"))
                    .help(format!("write `{word}(xs)` or `{word}(x in xs where TEST)`")),
            ),
        }
    }

    fn builtin(&mut self, builtin: Builtin, arguments: Vec<Expr>, ty: Type, miss: Option<Label>, span: Span) -> Expr {
        let call = self.node(ExprKind::Builtin(builtin, arguments), ty, span);
        self.missing(call, miss)
    }

    fn retype(&mut self, value: Expr, ty: Type) -> Expr {
        let span = value.span;
        self.builtin(Builtin::Retype, vec![value], ty, None, span)
    }

    fn call_with_one(&mut self, word: &str, value: Expr, miss: Option<Label>, span: Span) -> Expr {
        let what = format!("the argument of `{word}`");
        match (word, &value.ty) {
            ("cells" | "turned", _) => self.call_prelude(word, vec![value], None, span),
            ("permutations", _) => {
                let (source, element) = self.as_source(value);
                self.node(ExprKind::Source(Source::Permutations, vec![source]), list_of(list_of(element)), span)
            }
            ("around", Type::Tuple(parts)) => {
                let steps = self.unit_steps(parts.len(), false, span);
                self.call_prelude(word, vec![value, steps], None, span)
            }
            ("around", _) => {
                let sides = self.dirs(SIDES, span);
                self.call_with_two(word, value, sides, span)
            }
            ("extent", _) => self.extent_of(value, span),
            ("middle", _) => self.middle(value, miss, span),
            ("random", _) => {
                let (source, element) = self.as_source(value);
                self.builtin(Builtin::Random, vec![source], element, miss, span)
            }
            ("int", Type::Int) | ("text", Type::Text) => value,
            ("int", Type::Bool) => self.builtin(Builtin::ToInt, vec![value], Type::Int, None, span),
            ("int", Type::Char | Type::Text) => self.builtin(Builtin::ToInt, vec![value], Type::Int, miss, span),
            ("int", _) => self.reject(&value, &what, "a digit, text or a truth value"),
            ("code", _) => {
                let value = self.fit(value, &Type::Char, &what);
                self.builtin(Builtin::Code, vec![value], Type::Int, None, span)
            }
            ("char", _) => {
                let value = self.fit(value, &Type::Int, &what);
                self.builtin(Builtin::ToChar, vec![value], Type::Char, None, span)
            }
            (_, Type::List(element)) if **element == Type::Char => {
                Expr { span: self.frame.borrowed_span.unwrap_or(span), ..self.retype(value, Type::Text) }
            }
            _ => self.format(vec![value], span),
        }
    }

    fn call_with_two(&mut self, word: &str, first: Expr, second: Expr, span: Span) -> Expr {
        let what = [format!("the first argument of `{word}`"), format!("the second argument of `{word}`")];
        let fitted = |this: &mut Self, first, second, types: [&Type; 2]| {
            vec![this.fit(first, types[0], &what[0]), this.fit(second, types[1], &what[1])]
        };
        match (word, &first.ty) {
            ("around", Type::Tuple(_)) | ("turned", Type::Grid(_) | Type::List(_)) | ("cells", Type::List(_)) => {
                return self.call_prelude(word, vec![first, second], None, span);
            }
            ("around" | "turned", Type::Unknown) => return first,
            _ => {}
        }
        if matches!(word, "around" | "ray") {
            self.require_board(span);
        }
        let cells = list_of(Type::Cell);
        let (kind, ty) = match (word, first.ty.clone()) {
            ("around", _) => {
                let arguments =
                    vec![self.fit(first, &Type::Cell, &what[0]), self.source_of(second, &Type::Dir, &what[1])];
                (ExprKind::Source(Source::Around, arguments), cells)
            }
            ("ray", _) => {
                (ExprKind::Source(Source::Ray, fitted(self, first, second, [&Type::Cell, &Type::Dir])), cells)
            }
            ("cells", Type::Grid(held)) => {
                (ExprKind::Source(Source::Cells, vec![first, self.fit(second, &held, &what[1])]), cells)
            }
            ("cells", _) => return self.reject(&first, &what[0], "a grid"),
            ("turned", _) => {
                (ExprKind::Builtin(Builtin::Turned, fitted(self, first, second, [&Type::Dir, &Type::Dir])), Type::Dir)
            }
            ("numbered", _) => return self.numbered(first, second, span),
            _ => {
                let (source, element) = self.as_source(first);
                let arguments = vec![source, self.fit(second, &Type::Int, &what[1])];
                let source = match word {
                    "subsets" => Source::Subsets,
                    "choices" => Source::Choices,
                    _ => Source::Permutations,
                };
                (ExprKind::Source(source, arguments), list_of(list_of(element)))
            }
        };
        self.node(kind, ty, span)
    }

    /// The steps to the neighbours of a point with this many coordinates.
    fn unit_steps(&mut self, axes: usize, with_diagonals: bool, span: Span) -> Expr {
        if axes > MAX_AXES {
            return self.fail(Diagnostic::at(span, format!("a point has at most {MAX_AXES} coordinates")));
        }
        let ty = Type::Tuple(vec![(None, Type::Int); axes]);
        let offsets = |code: i64| (0..axes as u32).rev().map(move |axis| code / 3_i64.pow(axis) % 3 - 1);
        let is_wanted = |&code: &i64| match offsets(code).filter(|&offset| offset != 0).count() {
            0 => false,
            changed => changed == 1 || with_diagonals,
        };
        let steps = (0..3_i64.pow(axes as u32)).filter(is_wanted).map(|code| {
            let parts = offsets(code).map(|offset| self.int(offset, span)).collect();
            self.node(ExprKind::Tuple(parts), ty.clone(), span)
        });
        let steps = steps.collect();
        self.node(ExprKind::List(steps), list_of(ty), span)
    }

    /// `append`, or without a value `pop`.
    fn resize(&mut self, list: &'a ast::Expr, value: Option<&'a ast::Expr>, miss: Option<Label>, span: Span) -> Expr {
        let mut list = self.place(list);
        let value = value.map(|value| self.kept(value));
        // The next walk knows whether a recursive call gives a list or a set.
        let must_wait = list.ty == Type::Unknown && self.awaits_own_result();
        if let Some(value) = value.as_ref().filter(|_| !must_wait) {
            let whole = if let Type::Table(..) = list.ty { set_of } else { list_of };
            self.learn(&mut list, &whole(value.ty.clone()));
        }
        let element = match &list.ty {
            Type::Table(key, _) if list.ty.is_set() && value.is_some() => (**key).clone(),
            Type::Table(..) => {
                let mistake = self.mismatch(&list, "what grows or shrinks", "a list or text");
                return self
                    .fail(mistake.help("write `t[key] = value` to add an entry, and `remove t[key]` to take one out"));
            }
            other if let Some(element) = other.element() => element,
            _ => return self.reject(&list, "what grows or shrinks", "a list or text"),
        };
        match value {
            Some(value) => {
                let value = self.fit(value, &element, "a new element of this list");
                self.builtin(Builtin::Append, vec![list, value], Type::Nothing, None, span)
            }
            None => self.builtin(Builtin::Pop, vec![list], element, miss, span),
        }
    }

    fn numbered(&mut self, values: Expr, first: Expr, span: Span) -> Expr {
        let first = self.fit(first, &Type::Int, "the first code");
        let (mut values, element) = self.as_source(values);
        let literal =
            |value: &Expr| if let ExprKind::Literal(value) = self.resolve(value).kind { Some(value) } else { None };
        let length = match &self.resolve(&values).kind {
            _ if values.ty == Type::Unknown => return values,
            ExprKind::List(elements) => Some(elements.len() as i64),
            ExprKind::Text(text) => Some(text.chars().count() as i64),
            ExprKind::Source(Source::Range, ends) => {
                literal(&ends[0]).zip(literal(&ends[1])).map(|(low, high)| high.saturating_sub(low).saturating_add(1))
            }
            _ => None,
        };
        let codes = literal(&first).zip(length.filter(|&length| length <= MAX_CODES));
        let Some(codes) = codes.and_then(|(first, length)| Some(first..first.checked_add(length)?)) else {
            let mistake = Diagnostic::at(span, "`numbered` needs a list and a first code that are written out");
            return self.fail(mistake.help("write `numbered([a, b, c], 1)`; index any other list directly"));
        };
        if values.ty == Type::Text {
            values = self.retype(values, list_of(element));
        }
        let keys = codes.map(|code| self.int(code, span)).collect();
        let keys = self.node(ExprKind::List(keys), list_of(Type::Int), span);
        self.table_of(keys, values, span)
    }
}
