//! Checks one expression: the dispatch on its form, literals, fields and indexes.

use super::types::{contains, list_of, refine};
use super::{Checker, MAX_DEPTH, MAX_NODES, search_results, too_large};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Builtin, Expr, ExprKind, Label, Recurrence, Source, Type};
use crate::suggest;
use crate::syntax::ast::{self, ExprKind as Ast, Name};

/// Each part is a variable of its own, and tuples of tuples multiply them.
const MAX_TUPLE: usize = 4096;

/// What the surroundings ask of an expression.
#[derive(Clone, Copy)]
pub(super) struct Want {
    pub usage: Usage,
    /// Where a miss of the expression goes. It is handed on to blocks, branches, returned values and the start of an
    /// index-and-field chain, never to operands or arguments.
    pub miss: Option<Label>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Usage {
    Value,
    /// A value that is only printed, so that its branches may differ in type.
    Shown,
    Statement,
    /// The end of a function, which may or may not give a value.
    Either,
}

impl Want {
    pub const STATEMENT: Want = Want { usage: Usage::Statement, miss: None };
}

impl<'a> Checker<'a> {
    pub(super) fn value(&mut self, expr: &'a ast::Expr) -> Expr {
        self.attempt(expr, None)
    }

    pub(super) fn values(&mut self, exprs: &'a [ast::Expr]) -> Vec<Expr> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    /// A value whose miss leaves for `miss`.
    pub(super) fn attempt(&mut self, expr: &'a ast::Expr, miss: Option<Label>) -> Expr {
        self.finishing(expr, Want { usage: Usage::Value, miss })
    }

    pub(super) fn shown(&mut self, exprs: &'a [ast::Expr]) -> Vec<Expr> {
        exprs.iter().map(|expr| self.finishing(expr, Want { usage: Usage::Shown, miss: None })).collect()
    }

    fn finishing(&mut self, expr: &'a ast::Expr, want: Want) -> Expr {
        let value = self.expr(expr, want);
        if value.ty == Type::Never {
            return self.fail(Diagnostic::at(expr.span, "a value is needed here, but this never gives one"));
        }
        value
    }

    pub(super) fn typed(&mut self, expr: &'a ast::Expr, ty: &Type, what: &str) -> Expr {
        let value = self.value(expr);
        self.fit(value, ty, what)
    }

    pub(super) fn test(&mut self, expr: &'a ast::Expr) -> Expr {
        self.typed(expr, &Type::Bool, "a test")
    }

    pub(super) fn expr(&mut self, expr: &'a ast::Expr, want: Want) -> Expr {
        if self.depth > MAX_DEPTH || self.nodes > MAX_NODES {
            let mistake = too_large(expr.span);
            if !self.mistakes.iter().any(|earlier| earlier.message == mistake.message) {
                self.mistakes.push(too_large(self.frame.borrowed_span.unwrap_or(expr.span)));
            }
            return self.unknown(expr.span);
        }
        self.depth += 1;
        let checked = self.dispatch(expr, want);
        self.depth -= 1;
        self.doubt_habit(expr, &checked);
        self.note_expr(expr, &checked, want);
        match want.usage {
            Usage::Value | Usage::Shown if checked.ty == Type::Nothing => self.fail(self.valueless(expr)),
            Usage::Statement if self.is_wasted(expr, &checked) => self.fail(wasted(expr)),
            _ => checked,
        }
    }

    fn dispatch(&mut self, expr: &'a ast::Expr, want: Want) -> Expr {
        let span = expr.span;
        match &expr.kind {
            _ if let Some(title) = self.as_show(expr, want) => self.show(title, span),
            Ast::Show(title) => self.show(title, span),
            Ast::Int(value) => self.int(*value, span),
            Ast::Bool(value) => self.node(ExprKind::Literal(i64::from(*value)), Type::Bool, span),
            Ast::Char(value) => self.node(ExprKind::Literal(*value as i64), Type::Char, span),
            Ast::Text(text) => self.node(ExprKind::Text(text.clone()), Type::Text, span),
            Ast::Format(parts) => {
                let parts = self.shown(parts);
                self.format(parts, span)
            }
            Ast::Picture(rows) if self.file.board.is_none() => self.drawn_rows(rows, span),
            Ast::Picture(rows) if let Some(picture) = self.loose_picture(rows, span) => picture,
            Ast::Picture(rows) => self.picture(rows, span),
            Ast::Name(name) => self.word_action(name, want, span).unwrap_or_else(|| self.name(name, span)),
            Ast::Tuple(parts) => {
                let parts: Vec<Expr> = parts.iter().map(|part| self.kept(part)).collect();
                let ty = Type::Tuple(parts.iter().map(|part| (None, part.ty.clone())).collect());
                if ty.size() - 1 > MAX_TUPLE {
                    let message = format!("this tuple has more than {MAX_TUPLE} parts, counting those inside them");
                    return self.fail(Diagnostic::at(span, message).help("keep that many values in a list"));
                }
                self.node(ExprKind::Tuple(parts), ty, span)
            }
            Ast::List(elements) => self.list(elements.iter(), "a list's elements", span),
            Ast::Table(entries) => self.table(entries, span),
            Ast::Set(members) => self.set(members, span),
            Ast::Member(base, name) => self.member(base, name, want.miss, span),
            Ast::Index(base, index) => self.index(base, index, want.miss, span),
            Ast::Call(name, arguments) => self.call(name, arguments, want, span),
            Ast::Query(name, each, value) => self.query(name, each, value.as_deref(), want.miss, span),
            Ast::Not(inner) => {
                let inner = self.test(inner);
                self.node(ExprKind::Not(inner.into()), Type::Bool, span)
            }
            Ast::Negate(inner) => self.negate(inner, span),
            Ast::Binary(operator, left, right) => self.binary(*operator, left, right, span),
            Ast::Fallback(attempt, otherwise) => self.fallback(attempt, otherwise, want, span),
            Ast::Search(name, clauses) => self.search(name, clauses, want.miss, span),
            Ast::Imagine(body) => self.imagine(body, want, span),
            Ast::Loops(body) => self.recur(Recurrence::Loops, body, span),
            Ast::Block(statements) => self.block(statements, want, span),
            Ast::If(condition, then, otherwise) if let Some(answer) = self.test_of_type(condition) => {
                match (answer, otherwise) {
                    (Some(true), _) => self.expr(then, want),
                    (Some(false), Some(otherwise)) => self.expr(otherwise, want),
                    (Some(false), None) => self.node(ExprKind::Block(Vec::new()), Type::Nothing, span),
                    (None, _) => self.unknown(span),
                }
            }
            Ast::If(condition, then, otherwise) => self.choice(condition, then, otherwise.as_deref(), want, span),
            Ast::Let { .. } | Ast::Grid(..) => self.block(std::slice::from_ref(expr), want, span),
            Ast::Assign { places, operator, values } => self.assign(places, *operator, values, span),
            Ast::For(each, body) => self.for_loop(each, body, span),
            Ast::Together(each, body) => self.together(each, body, span),
            Ast::While(condition, body) => self.while_loop(condition, body, span),
            Ast::Loop(body) => self.endless_loop(body, span),
            Ast::Repeat { count, skipping, body } => self.repeat(count, skipping.as_deref(), body, span),
            Ast::UntilStable(body) => self.recur(Recurrence::UntilStable, body, span),
            Ast::Break => self.leave_loop(true, span),
            Ast::Continue => self.leave_loop(false, span),
            Ast::Return(value) => self.leave_function(value.as_deref(), span),
            Ast::Exit => self.node(ExprKind::Exit, Type::Never, span),
            Ast::Print(values) => {
                let values = self.shown(values).into_iter().map(|value| self.printable(value)).collect();
                self.node(ExprKind::Print(values), Type::Nothing, span)
            }
            Ast::Assert(test, message) => {
                let test = self.test(test).into();
                let message = message.as_ref().map(|message| self.typed(message, &Type::Text, "a message").into());
                self.node(ExprKind::Assert(test, message), Type::Nothing, span)
            }
            Ast::Spawn { kind, fields, at } => self.spawn(kind, fields, at, span),
            Ast::Remove(Some(element)) if let Some(removal) = self.remove_element(element, span) => removal,
            Ast::Remove(movers) => self.remove(movers.as_deref(), span),
            Ast::Move { target, toward, slide } => self.motion(target, toward.as_deref(), *slide, span),
            Ast::Act(verb, value) => self.verb_action(verb, value, span),
        }
    }

    fn valueless(&self, expr: &ast::Expr) -> Diagnostic {
        let mistake = Diagnostic::at(expr.span, "a value is needed here, but this gives none");
        match &expr.kind {
            Ast::If(_, _, None) => mistake.help("add an `else`"),
            Ast::Assign { .. } => mistake.help("to compare, write `==`"),
            Ast::Spawn { .. } => mistake.help(
                "`spawn` gives its mover only for a single cell, as in `at first(CELLS)`, and not inside `together`",
            ),
            Ast::Call(name, _) if self.is_users_function(&name.text) => {
                mistake.help(format!("end every path through `{}` with a value or a `return`", name.text))
            }
            Ast::Call(name, _) => {
                mistake.help(format!("`{}` changes its first argument; call it on a line of its own", name.text))
            }
            _ => mistake,
        }
    }

    /// Whether a statement only computes a value.
    fn is_wasted(&self, expr: &ast::Expr, checked: &Expr) -> bool {
        let changes = |inner: &Expr| matches!(inner.kind, ExprKind::Borrow(..) | ExprKind::Builtin(Builtin::Pop, _));
        match &expr.kind {
            _ if matches!(checked.ty, Type::Nothing | Type::Never | Type::Unknown) => false,
            Ast::Call(name, _) => !self.is_users_function(&name.text) && !checked.any(&changes),
            Ast::Binary(ast::Operator::And | ast::Operator::Or, ..) => false,
            Ast::Move { .. } | Ast::Spawn { .. } | Ast::UntilStable(_) | Ast::Loops(_) | Ast::Fallback(..) => false,
            _ => true,
        }
    }

    /// Sends the node's own miss to the label.
    pub(super) fn missing(&mut self, mut node: Expr, miss: Option<Label>) -> Expr {
        node.on_miss = miss;
        if let Some(label) = miss {
            self.labels[label.0] = true;
        }
        node
    }

    fn picture(&mut self, rows: &[Vec<char>], span: Span) -> Expr {
        self.require_board(span);
        if self.first_picture.is_none_or(|(first, ..)| span.start < first.start) {
            self.first_picture = Some((span, rows.len(), rows[0].len()));
        }
        self.node(ExprKind::Picture(rows.to_vec()), Type::Grid(Type::Char.into()), span)
    }

    pub(super) fn format(&mut self, parts: Vec<Expr>, span: Span) -> Expr {
        let parts = parts.into_iter().map(|part| match part.ty {
            Type::Grid(_) => self.fail(
                Diagnostic::at(part.span, "a grid cannot be part of a text").help("give it a `print` of its own"),
            ),
            _ => self.printable(part),
        });
        let parts = parts.collect();
        self.node(ExprKind::Format(parts), Type::Text, span)
    }

    fn printable(&mut self, value: Expr) -> Expr {
        let help = match value.ty {
            Type::Function(_) => "call it, and print what it gives",
            Type::Distances { .. } => "print the distance to one cell, `d[c] else -1`, or the `.cost` of a goal",
            _ if contains(&value.ty, &|ty| matches!(ty, Type::Mover(_))) => "print fields, such as `m.pos` or `m.id`",
            _ => return value,
        };
        self.fail(Diagnostic::at(value.span, format!("{} cannot be printed", self.describe(&value.ty))).help(help))
    }

    pub(super) fn list(&mut self, elements: impl Iterator<Item = &'a ast::Expr>, what: &str, span: Span) -> Expr {
        let mut checked: Vec<Expr> = Vec::new();
        let mut ty = Type::Unknown;
        for element in elements {
            let element = self.kept(element);
            ty = self.common((&ty, checked.first().unwrap_or(&element).span), &element, what);
            checked.push(element);
        }
        checked.iter_mut().for_each(|element| refine(element, &ty));
        self.node(ExprKind::List(checked), list_of(ty), span)
    }

    fn member(&mut self, base: &'a ast::Expr, name: &Name, miss: Option<Label>, span: Span) -> Expr {
        let (kind, written) = (self.as_kind(base), base.span.text(self.source));
        let base = self.attempt(base, miss);
        self.note_member(&base.ty, name);
        let field = name.text.as_str();
        let (kind, ty) = match (base.ty.clone(), field) {
            (Type::Unknown, _) => (ExprKind::Part(base.into(), 0), Type::Unknown),
            (Type::Mover(kind), _) => {
                let known = self.mover_field(base, kind, field, span);
                return known.unwrap_or_else(|| self.fail(self.no_such_field(kind, name)));
            }
            (_, "layer") if let Some(layer) = self.layer_of(&base, span) => return layer,
            (Type::Cell | Type::Dir, "row" | "col") => {
                (ExprKind::Part(base.into(), usize::from(field == "col")), Type::Int)
            }
            (ty, _) if let Some((call, ty)) = search_results::member(&ty, field) => {
                (ExprKind::Builtin(Builtin::OfSearch(call), vec![base]), ty)
            }
            (Type::Tuple(parts), _) if let Some(index) = part_index(&parts, field) => {
                (ExprKind::Part(base.into(), index), parts[index].1.clone())
            }
            (ty, _) => {
                let mistake = Diagnostic::at(name.span, format!("{} has no `.{field}`", self.describe(&ty)));
                return self.fail(match (&ty, kind) {
                    (Type::List(element), _)
                        if (kind.is_none() || self.frame.limit.is_some()) && self.has_member(element, field) =>
                    {
                        mistake.help(self.field_of_elements(written, field))
                    }
                    (Type::List(element), Some(kind)) if self.has_member(element, field) => mistake.help(format!(
                        "`{0}` stands for all movers of that kind; for one, write `first({0}).{field}` or keep what `spawn` gives",
                        self.kind_name(kind)
                    )),
                    (_, Some(kind)) if !matches!(field, "len" | "length" | "count") => self.no_such_field(kind, name),
                    (Type::Reached, _) if matches!(field, "cost" | "goal") => mistake.help("search with `distance`, and give it a `goal:`"),
                    (Type::Cell | Type::Dir, _) if self.shape().is_layered => mistake.help("write `.layer`, `.row` or `.col`"),
                    (Type::Cell | Type::Dir, _) => mistake.help("write `.row` or `.col`"),
                    (Type::Int, _) if field.parse::<u64>().is_ok() => mistake.help("numbers are whole; there are no fractions"),
                    (Type::Distances { has_goal, walker }, _) => search_results::no_member(mistake, field, *has_goal, walker),
                    (Type::Tuple(parts), _) => {
                        let names: Vec<String> = parts.iter().enumerate().map(|(index, (name, _))| name.clone().unwrap_or(index.to_string())).collect();
                        suggest::one_of(mistake, field, &names.iter().map(String::as_str).collect::<Vec<_>>())
                    }
                    (Type::Grid(_), _) => mistake.help("the board's size is `rows` by `cols`"),
                    _ if self.is_function(field) => mistake.help(format!("write `{field}({written})`")).fix_as_helped(span),
                    _ if matches!(field, "len" | "length" | "size") => mistake.help(format!("write `count({written})`")).fix_as_helped(span),
                    _ => Diagnostic { help: suggest::foreign_call(field).map(String::from), ..mistake },
                });
            }
        };
        self.node(kind, ty, span)
    }

    fn has_member(&self, ty: &Type, field: &str) -> bool {
        match ty {
            Type::Mover(kind) => self.field_names(*kind).contains(&field),
            Type::Tuple(parts) => part_index(parts, field).is_some(),
            Type::Cell | Type::Dir if field == "layer" => self.shape().is_layered,
            _ => matches!((ty, field), (Type::Cell | Type::Dir, "row" | "col")),
        }
    }

    fn index(&mut self, base: &'a ast::Expr, index: &'a ast::Expr, miss: Option<Label>, span: Span) -> Expr {
        if let Some(kind) = self.as_kind(base) {
            let cell = self.value(index);
            if cell.ty == Type::Int {
                let mistake = self.mismatch(&cell, "the index of a kind", "a cell");
                return self
                    .fail(mistake.help(format!("to take one by number, write `list({})[i]`", self.kind_name(kind))));
            }
            let cell = self.fit(cell, &Type::Cell, "the index of a kind");
            let occupant = self.node(ExprKind::Occupant(kind, cell.into()), Type::Mover(kind), span);
            return self.missing(occupant, miss);
        }
        let (base, index) = (self.attempt(base, miss), self.value(index));
        let (key, element) = match base.ty.clone() {
            Type::Unknown => (Type::Unknown, Type::Unknown),
            Type::Distances { walker, .. } if walker.place != Type::Cell => (walker.place, Type::Int),
            Type::Table(..) => return self.entry(base, index, miss, span),
            layers @ Type::List(_)
                if matches!(index.ty, Type::Cell | Type::Dir)
                    && let Some(held) = layers.voxel().filter(|_| self.shape().is_layered) =>
            {
                (index.ty.clone(), held)
            }
            Type::List(row)
                if matches!(index.ty, Type::Cell | Type::Dir) && (row.element().is_some() || *row == Type::Unknown) =>
            {
                (index.ty.clone(), row.element().unwrap_or(Type::Unknown))
            }
            Type::Grid(_) | Type::Distances { .. } if matches!(index.ty, Type::Int | Type::Char | Type::Tuple(_)) => {
                let mistake = self.mismatch(&index, "a grid's index", "a cell");
                return self.fail(mistake.help(match index.kind {
                    ExprKind::Var(value) if self.grid_values.contains(&value) => {
                        "a loop over a grid gives its values; for its cells, loop over `board`"
                    }
                    _ if self.shape().is_layered => "for layer `h`, row `r` and column `c`, write `g[cell(h, r, c)]`",
                    _ => "for row `r` and column `c`, write `g[cell(r, c)]`",
                }));
            }
            Type::List(_) | Type::Text if matches!(index.kind, ExprKind::Source(Source::Range, _)) => {
                return self.fail(self.mismatch(&index, "an index", "a number").help("write `slice(xs, from, to)`"));
            }
            Type::Grid(element) => (Type::Cell, *element),
            Type::Distances { .. } => (Type::Cell, Type::Int),
            Type::List(element) => (Type::Int, *element),
            Type::Text => (Type::Int, Type::Char),
            other => {
                let mistake = Diagnostic::at(base.span, format!("{} cannot be indexed", self.describe(&other)));
                return self.fail(match other {
                    Type::Tuple(_) => mistake.help("write `.0`, `.1` and so on, or take it apart: `let (a, b) = ...`"),
                    Type::Cell | Type::Dir => mistake.help("write `.row` or `.col`"),
                    Type::Reached => {
                        mistake.help("to test a cell, write `c in ...`; for its cost, search with `distance`")
                    }
                    _ => mistake,
                });
            }
        };
        let index = self.fit(index, &key, "the index");
        let element = self.node(ExprKind::Index(base.into(), index.into()), element, span);
        self.missing(element, miss)
    }
}

fn part_index(parts: &[(Option<String>, Type)], field: &str) -> Option<usize> {
    let named = parts.iter().position(|(name, _)| name.as_deref() == Some(field));
    named.or(field.parse().ok().filter(|&index| index < parts.len()))
}

fn wasted(expr: &ast::Expr) -> Diagnostic {
    let mut mistake = Diagnostic::at(expr.span, "this value is not used");
    if let Ast::Binary(ast::Operator::Equal, place, value) = &expr.kind {
        mistake = mistake.fix(Span { start: place.span.end, end: value.span.start }, " = ");
    }
    mistake.help(match &expr.kind {
        Ast::Binary(ast::Operator::Equal, ..) => "to assign, write `=`",
        Ast::Negate(_) | Ast::Int(..0) => "to go on with the line above, end that line with the operator",
        Ast::Call(..) => "the call gives a new value and changes nothing; assign the result, or `print` it",
        _ => "assign it, or `print` it",
    })
}
