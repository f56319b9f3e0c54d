//! Checks sources, the heads of loops over them, and queries.

use super::Checker;
use super::types::{list_of, refine, unify};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Builtin, Each, Effect, Expr, ExprKind, Extreme, Label, Query, Reducer, Type, VarId};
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
];

pub(super) fn reducer(name: &str) -> Option<Reducer> {
    REDUCERS.iter().find(|(own, _)| *own == name).map(|&(_, reducer)| reducer)
}

impl<'a> Checker<'a> {
    /// Gives something to loop over, and its elements' type. A grid gives its values, a table its keys, and
    /// distances the cells reached.
    pub(super) fn as_source(&mut self, mut value: Expr) -> (Expr, Type) {
        let span = value.span;
        if matches!(&value.kind, ExprKind::List(elements) if elements.is_empty()) && value.ty == list_of(Type::Unknown)
        {
            value.ty = list_of(Type::Int);
        }
        let source = match value.ty.clone() {
            Type::List(_) | Type::Text | Type::Reached => value,
            Type::Table(key, _) => self.node(ExprKind::Part(value.into(), 0), Type::List(key), span),
            Type::Distances { .. } => self.node(ExprKind::Builtin(Builtin::Retype, vec![value]), Type::Reached, span),
            Type::Grid(_) => self.over_board(("list", Reducer::List), value, None, span),
            Type::Int => {
                let mistake = self.mismatch(&value, "a source", "a list, range, text or the like");
                self.fail(mistake.help("write a range such as `1..n` or `0..n - 1`; both ends are included"))
            }
            _ => self.reject(&value, "a source", "a list, range, text or the like"),
        };
        let element = source.ty.element().unwrap_or(Type::Unknown);
        (source, element)
    }

    /// A source whose elements have this type.
    pub(super) fn source_of(&mut self, mut value: Expr, element: &Type, what: &str) -> Expr {
        if let Some(ty) = unify(&value.ty, &list_of(element.clone())) {
            refine(&mut value, &ty);
        }
        let wanted = format!("a list of {}", self.plural(element));
        if value.ty.is_flat() {
            return self.reject(&value, what, &wanted);
        }
        let (source, found) = self.as_source(value);
        if unify(&found, element).is_some() { source } else { self.reject(&source, what, &wanted) }
    }

    /// A cell or a source of cells.
    pub(super) fn cell_or_cells(&mut self, value: Expr, what: &str) -> Expr {
        if value.ty.is_flat() { self.fit(value, &Type::Cell, what) } else { self.source_of(value, &Type::Cell, what) }
    }

    /// Reduces a grid's values.
    fn over_board(&mut self, reducer: (&str, Reducer), whole: Expr, miss: Option<Label>, span: Span) -> Expr {
        let mut first = Vec::new();
        let whole = if let ExprKind::Var(_) = whole.kind { whole } else { self.hold(whole, &mut first) };
        let binder = self.variable("c", span, Type::Cell, false);
        let cell = self.read(binder, span);
        let held = if let Type::Grid(held) = &whole.ty { (**held).clone() } else { Type::Unknown };
        let value = Some(self.node(ExprKind::Index(whole.into(), cell.into()), held, span));
        let each = Each { binder, source: self.board(span), filter: None, keys: Vec::new() };
        let query = self.reduce(reducer, each, value, miss, span);
        self.after(first, query)
    }

    /// Checks a loop's head, then `inside` with the head's names in scope.
    pub(super) fn each<T>(&mut self, each: &'a ast::Each, inside: impl FnOnce(&mut Self) -> T) -> (Each, T) {
        let source = self.value(&each.source);
        let is_grid = matches!(source.ty, Type::Grid(_));
        let (source, element) = self.as_source(source);
        self.in_scope(|this| {
            let binder = this.bind_pattern(&each.pattern, element);
            this.grid_values.extend(is_grid.then_some(binder));
            if let ast::Pattern::Name(name) = &each.pattern {
                this.fixed_help.insert(binder, this.loop_variable_help(&name.text, &each.source, &source));
            }
            let (filter, keys) = this.sealed("a `where` or `by`", |this| {
                (each.filter.as_ref().map(|filter| this.test(filter)), this.keys(&each.keys))
            });
            keys.iter().for_each(|key| this.require_use_of(binder, key));
            (Each { binder, source, filter, keys }, inside(this))
        })
    }

    /// `0..9 by 2` reads like a step, and would otherwise be taken as an order in which everything ties.
    fn require_use_of(&mut self, binder: VarId, key: &Expr) {
        let varies = |part: &Expr| match part.kind {
            _ if part.ty == Type::Unknown => true,
            ExprKind::Var(variable) => variable == binder,
            _ => part.does(|effect| matches!(effect, Effect::Draws)),
        };
        if !key.any(&varies) {
            let message = "`by` gives a key to order by, but this is the same for every element";
            let help = "to count down, write `i in 1..n by -i`; to take every second, `where i % 2 == 0`";
            self.report(Diagnostic::at(key.span, message).help(help));
        }
    }

    pub(super) fn keys(&mut self, keys: &'a [ast::Expr]) -> Vec<Expr> {
        let keys = self.values(keys).into_iter();
        keys.map(|key| match key.ty {
            Type::Text => self.fail(
                Diagnostic::at(key.span, "texts can be compared, but are not keys to order by")
                    .help("order by rank instead, as in `list(t in texts by count(u in texts where u < t))`"),
            ),
            _ => self.flat(key, "a key to order by"),
        })
        .collect()
    }

    pub(super) fn forbid_keys(&mut self, each: &ast::Each, what: &str) {
        if let Some(key) = each.keys.first() {
            self.report(Diagnostic::at(key.span, format!("{what} takes no `by`, since order plays no part in it")));
        }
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
        let Some(reducer) = reducer(word) else {
            let mistake =
                Diagnostic::at(name.span, format!("`{word}` is not a query, but its argument starts like one"));
            let is_test = each.filter.is_none() && each.keys.is_empty() && value.is_none();
            return self.fail(match self.is_function(word) {
                true if word == "sorted" => mistake.help("`list` sorts: write `list(x in xs by KEY)`"),
                true if is_test && each.pattern.names().iter().all(|name| self.is_users_name(&name.text)) => {
                    mistake.help(format!("to pass a test, add parentheses: `{word}((x in xs))`"))
                }
                true => mistake.help(format!("make a list first: `{word}(list(x in ...))`")),
                false => {
                    crate::suggest::one_of(mistake, word, &REDUCERS.iter().map(|(name, _)| *name).collect::<Vec<_>>())
                }
            });
        };
        if matches!(reducer, Reducer::Count | Reducer::Sum | Reducer::Any | Reducer::All) {
            self.forbid_keys(each, &format!("`{word}`"));
        }
        let (each, value) = self.each(each, |this| this.sealed("a query", |this| value.map(|value| this.value(value))));
        match (reducer, &value) {
            (Reducer::Count, Some(value)) => self
                .fail(Diagnostic::at(value.span, "`count` takes no value").help("write `count(x in xs where TEST)`")),
            (Reducer::All, None) => {
                self.fail(Diagnostic::at(span, "`all` needs a test after a colon").help("write `all(x in xs: TEST)`"))
            }
            _ => self.reduce((word, reducer), each, value, miss, span),
        }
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
        self.reduce(named, Each { binder, source, filter: None, keys: Vec::new() }, value, miss, span)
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
            Reducer::Sum if item == Type::Bool => {
                return self.fail(cannot("add").help("write `count(x in xs where TEST)`"));
            }
            Reducer::Sum if !matches!(item, Type::Int | Type::Dir | Type::Unknown) => {
                return self.fail(cannot("add").help("say what to add: `sum(x in xs: VALUE)`"));
            }
            Reducer::Extreme(_) if each.keys.is_empty() && !super::types::may_be_flat(&item) => {
                let help = match item {
                    Type::Text => format!(
                        "for the order of the alphabet, write `{word}(t in texts by count(u in texts where u < t))`"
                    ),
                    _ => format!("say what to compare: `{word}(x in xs by KEY)`"),
                };
                return self.fail(cannot("compare").help(help));
            }
            _ => item,
        };
        let query = self.node(ExprKind::Query(Box::new(Query { reducer, each, value })), ty, span);
        self.missing(query, miss.filter(|_| matches!(reducer, Reducer::Extreme(_) | Reducer::First | Reducer::Last)))
    }
}
