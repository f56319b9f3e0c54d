//! Checks queries.

use super::Checker;
use super::control::Enclosing;
use super::operators::is_summable;
use super::tables::set_of;
use super::types::{has_order, list_of};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Each, Expr, ExprKind, Extreme, Label, Query, Reducer, Type};
use crate::syntax::ast::{self, Name};

pub(super) const REDUCERS: &[(&str, Reducer)] = &[
    ("count", Reducer::Count),
    ("sum", Reducer::Sum),
    ("min", Reducer::Extreme(Extreme::Min)),
    ("max", Reducer::Extreme(Extreme::Max)),
    ("first", Reducer::First),
    ("last", Reducer::Last),
    ("any", Reducer::Any),
    ("all", Reducer::All),
    ("list", Reducer::List),
    ("set", Reducer::Table),
    ("table", Reducer::Table),
];

pub(super) fn reducer(name: &str) -> Option<Reducer> {
    REDUCERS.iter().find(|(own, _)| *own == name).map(|&(_, reducer)| reducer)
}

impl<'a> Checker<'a> {
    /// Reduces a grid's values.
    pub(super) fn over_board(
        &mut self,
        reducer: (&str, Reducer),
        whole: Expr,
        miss: Option<Label>,
        span: Span,
    ) -> Expr {
        let mut first = Vec::new();
        let whole = if let ExprKind::Var(_) = whole.kind { whole } else { self.hold(whole, &mut first) };
        let binder = self.variable("c", span, Type::Cell, false);
        let cell = self.read(binder, span);
        let held = if let Type::Grid(held) = &whole.ty { (**held).clone() } else { Type::Unknown };
        let value = Some(self.node(ExprKind::Index(whole.into(), cell.into()), held, span));
        let each = Each::over(binder, self.board(span));
        let query = self.reduce(reducer, each, value, miss, span);
        self.after(first, query)
    }

    pub(super) fn query(
        &mut self,
        name: &Name,
        each: &'a ast::Each,
        value: Option<&'a ast::Expr>,
        miss: Option<Label>,
        span: Span,
    ) -> Expr {
        let word = name.text.as_str();
        let reducer = reducer(word).expect("each of `ast::QUERIES` has one");
        if matches!(reducer, Reducer::Count | Reducer::Sum | Reducer::Any | Reducer::All) {
            self.forbid_keys(each, &format!("`{word}`"));
        }
        let skipped = self.label();
        let (mut each, mut value) = self.each(each, |this| {
            this.sealed("a query", |this| {
                this.frame.enclosing.push(Enclosing::Element(skipped));
                (value.map(|value| this.value(value)), this.frame.enclosing.pop()).0
            })
        });
        if let Some(skipping) = value.take_if(|_| self.labels[skipped.0]) {
            if let (Reducer::Extreme(_), Some(key)) = (reducer, each.keys.first()) {
                let mistake =
                    Diagnostic::at(key.span, format!("`{word}` with `by` chooses before its value can `continue`"));
                return self.fail(mistake.help("leave the element out with `where`"));
            }
            each = self.without_skipped(each, skipping, skipped);
            value = Some(self.read(each.binder, each.source.span));
        }
        match (reducer, &value) {
            (Reducer::Count, Some(value)) => self
                .fail(Diagnostic::at(value.span, "`count` takes no value").help("write `count(x in xs where TEST)`")),
            (Reducer::All, None) => {
                self.fail(Diagnostic::at(span, "`all` needs a test after a colon").help("write `all(x in xs: TEST)`"))
            }
            _ => self.reduce((word, reducer), each, value, miss, span),
        }
    }

    /// The values of the elements that do not `continue`: a list of one, or of none, for each.
    fn without_skipped(&mut self, each: Each, value: Expr, skipped: Label) -> Each {
        let (value, span) = (self.storable(value), each.source.span);
        let (binder, ty) = (self.variable("x", value.span, value.ty.clone(), false), list_of(value.ty.clone()));
        let one = self.node(ExprKind::List(vec![value]), ty.clone(), span);
        let value = Some(self.labeled(skipped, one, ty.clone()));
        let source = self.node(ExprKind::Query(Query { reducer: Reducer::Joined, each, value }.into()), ty, span);
        Each::over(binder, source)
    }

    /// A query over all of a source, such as `sum(xs)`.
    pub(super) fn short_query(&mut self, named: (&str, Reducer), whole: Expr, miss: Option<Label>, span: Span) -> Expr {
        match (&whole.ty, named.1) {
            (Type::Grid(_), Reducer::Count) => {
                let mistake = Diagnostic::at(span, "`count` of a grid does not say which cells to count");
                return self.fail(mistake.help("write `count(cells(g, VALUE))` or `count(c in board where TEST)`"));
            }
            (Type::Distances { .. }, Reducer::Sum | Reducer::Extreme(_)) => {
                let mistake =
                    Diagnostic::at(span, format!("`{}` of distances could mean the cells or their costs", named.0));
                return self.fail(mistake.help(format!("for the costs, write `{}(c in d: d[c])`", named.0)));
            }
            (Type::Grid(_), _) => return self.over_board(named, whole, miss, span),
            _ => {}
        }
        let (source, element) = self.as_source(whole);
        let tests_elements = named.1 == Reducer::All || named.1 == Reducer::Any && element == Type::Bool;
        if named.1 == Reducer::Any && element == Type::Int {
            let mistake = Diagnostic::at(span, "`any` of numbers needs a test");
            return self.fail(mistake.help("write `any(x in xs: x != 0)`, or `count(xs) > 0`"));
        }
        let binder = self.variable("x", span, element, false);
        let value = tests_elements.then(|| self.read(binder, source.span));
        self.reduce(named, Each::over(binder, source), value, miss, span)
    }

    fn reduce(
        &mut self,
        (word, reducer): (&str, Reducer),
        each: Each,
        value: Option<Expr>,
        miss: Option<Label>,
        span: Span,
    ) -> Expr {
        let value = value.map(|value| match reducer {
            Reducer::Any | Reducer::All => self.fit(value, &Type::Bool, &format!("what `{word}` tests")),
            _ => self.storable(value),
        });
        let (item, place) = match &value {
            Some(value) => (value.ty.clone(), value.span),
            None => (self.variables[each.binder.0].ty.clone(), each.source.span),
        };
        let cannot = |verb: &str| Diagnostic::at(place, format!("`{word}` cannot {verb} {}", self.plural(&item)));
        let ty = match reducer {
            Reducer::Count => Type::Int,
            Reducer::Any | Reducer::All => Type::Bool,
            Reducer::List => list_of(item),
            Reducer::Table if word == "set" => set_of(item),
            Reducer::Table => match &item {
                Type::Tuple(pair) if let [(_, key), (_, held)] = &pair[..] => {
                    Type::Table(key.clone().into(), held.clone().into())
                }
                Type::Unknown => item,
                _ => return self.fail(cannot("be made of").help("give it pairs: `table(x in xs: (KEY, VALUE))`")),
            },
            Reducer::Sum if item == Type::Bool => {
                return self.fail(cannot("add").help("write `count(x in xs where TEST)`"));
            }
            Reducer::Sum if !is_summable(&item) => {
                return self.fail(cannot("add").help("say what to add: `sum(x in xs: VALUE)`"));
            }
            Reducer::Extreme(_) if each.keys.is_empty() && !has_order(&item) => {
                return self.fail(cannot("compare").help(format!("say what to compare: `{word}(x in xs by KEY)`")));
            }
            _ => item,
        };
        let query = self.node(ExprKind::Query(Box::new(Query { reducer, each, value })), ty, span);
        self.missing(query, miss.filter(|_| matches!(reducer, Reducer::Extreme(_) | Reducer::First | Reducer::Last)))
    }
}
