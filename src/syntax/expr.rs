//! Builds expressions and statements from pest's pairs, and applies the operators' precedence.

use super::ast::{Condition, Each, Expr, ExprKind, Name, Operator, Pattern, QUERIES};
use super::{Builder, Built, MAX_DEPTH, Pair, Parts, Rule, first_word, literal, name, span};
use crate::diagnostic::{Diagnostic, Span};

const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const NEGATION: u8 = 13;

/// An operator and how tightly it binds.
fn operator(text: &str) -> (Operator, u8) {
    match text {
        "or" => (Operator::Or, 1),
        "and" => (Operator::And, 2),
        "==" => (Operator::Equal, COMPARISON),
        "!=" => (Operator::NotEqual, COMPARISON),
        "<" => (Operator::Less, COMPARISON),
        "<=" => (Operator::LessOrEqual, COMPARISON),
        ">" => (Operator::Greater, COMPARISON),
        ">=" => (Operator::GreaterOrEqual, COMPARISON),
        "in" => (Operator::In, COMPARISON),
        ".." => (Operator::Range, 5),
        "at" => (Operator::At, 6),
        "|" => (Operator::BitOr, 7),
        "^" => (Operator::BitXor, 8),
        "&" => (Operator::BitAnd, 9),
        "<<" => (Operator::ShiftLeft, 10),
        ">>" => (Operator::ShiftRight, 10),
        "+" => (Operator::Add, 11),
        "-" => (Operator::Subtract, 11),
        "*" => (Operator::Multiply, 12),
        "/" => (Operator::Divide, 12),
        "%" => (Operator::Remainder, 12),
        _ if text.starts_with("not") => (Operator::NotIn, COMPARISON),
        _ => unreachable!("the grammar has no operator `{text}`"),
    }
}

fn join(first: Span, last: Span) -> Span {
    Span { start: first.start, end: last.end }
}

impl Builder<'_> {
    pub(super) fn deeper<T>(
        &mut self,
        levels: usize,
        span: Span,
        build: impl FnOnce(&mut Self) -> Built<T>,
    ) -> Built<T> {
        if self.depth + levels > MAX_DEPTH {
            return Err(super::too_deep(span.start));
        }
        self.depth += levels;
        let built = build(self);
        self.depth -= levels;
        built
    }

    pub(super) fn expr(&mut self, pair: Pair) -> Built<Expr> {
        let span = span(&pair);
        if matches!(pair.as_rule(), Rule::expr | Rule::head | Rule::tight | Rule::target) {
            let mut parts = Parts::of(pair);
            return self.deeper(parts.0.len().div_ceil(2), span, |this| this.fallback(&mut parts, false));
        }
        self.deeper(1, span, |this| Ok(Expr { kind: this.kind(pair)?, span }))
    }

    pub(super) fn exprs(&mut self, pair: Pair) -> Built<Vec<Expr>> {
        pair.into_inner().map(|part| self.expr(part)).collect()
    }

    fn boxed(&mut self, parts: &mut Parts) -> Built<Box<Expr>> {
        self.expr(parts.next()).map(Box::new)
    }

    fn optional(&mut self, parts: &mut Parts) -> Built<Option<Box<Expr>>> {
        parts.peek().map(|_| self.boxed(parts)).transpose()
    }

    fn fallback(&mut self, parts: &mut Parts, follows_else: bool) -> Built<Expr> {
        let attempt = self.binary(parts, if follows_else { NEGATION } else { 0 })?;
        self.fallback_of(attempt, parts)
    }

    fn fallback_of(&mut self, attempt: Expr, parts: &mut Parts) -> Built<Expr> {
        let Some(next) = parts.optional() else { return Ok(attempt) };
        if next.as_rule() != Rule::fallback {
            return Err(Diagnostic::at(span(&next), "an operator after a fallback needs parentheses")
                .help(format!("write `(A else B) {0} C` or `A else (B {0} C)`", next.as_str())));
        }
        let otherwise = self.fallback(parts, true)?;
        let span = join(attempt.span, otherwise.span);
        Ok(Expr { kind: ExprKind::Fallback(attempt.into(), otherwise.into()), span })
    }

    /// Takes operands and the operators that bind tighter than `loosest`.
    fn binary(&mut self, parts: &mut Parts, loosest: u8) -> Built<Expr> {
        let left = self.operand(parts, loosest)?;
        self.operators_after(left, false, parts, loosest)
    }

    fn operators_after(&mut self, mut left: Expr, mut compared: bool, parts: &mut Parts, loosest: u8) -> Built<Expr> {
        while let Some(sign) = parts.0.peek().filter(|sign| sign.as_rule() != Rule::fallback) {
            let (operator, level) = operator(sign.as_str());
            if level <= loosest {
                break;
            }
            if level == COMPARISON && std::mem::replace(&mut compared, true) {
                return Err(Diagnostic::at(span(&sign), "comparisons cannot be chained")
                    .help("write `a < b and b < c`, or `b in a..c`, which includes both ends"));
            }
            parts.next();
            let right = self.binary(parts, level)?;
            left =
                Expr { span: join(left.span, right.span), kind: ExprKind::Binary(operator, left.into(), right.into()) };
        }
        Ok(left)
    }

    fn operand(&mut self, parts: &mut Parts, loosest: u8) -> Built<Expr> {
        if let Some(prefix) = parts.take(Rule::prefix) {
            let negates = prefix.as_str() == "-";
            let inner = self.binary(parts, if negates { NEGATION } else { NOT.max(loosest) })?;
            let span = join(span(&prefix), inner.span);
            let kind = match inner.kind {
                ExprKind::Int(value) if negates => ExprKind::Int(-value),
                _ if negates => ExprKind::Negate(inner.into()),
                _ => ExprKind::Not(inner.into()),
            };
            return Ok(Expr { kind, span });
        }
        let mut value = self.expr(parts.next())?;
        while let Some(postfix) = parts.take(Rule::index).or_else(|| parts.take(Rule::member)) {
            let span = join(value.span, span(&postfix));
            let kind = match postfix.as_rule() {
                Rule::index => ExprKind::Index(value.into(), self.boxed(&mut Parts::of(postfix))?),
                _ => ExprKind::Member(value.into(), Parts::of(postfix).name()),
            };
            value = Expr { kind, span };
        }
        Ok(value)
    }

    fn kind(&mut self, pair: Pair) -> Built<ExprKind> {
        Ok(match pair.as_rule() {
            Rule::number => ExprKind::Int(literal::number(&pair)?),
            Rule::truth => ExprKind::Bool(pair.as_str() == "true"),
            Rule::character => ExprKind::Char(literal::character(&pair)?),
            Rule::picture => ExprKind::Picture(literal::picture(&pair)?),
            Rule::letters => ExprKind::Text(literal::unescape(pair.as_str(), &pair)?),
            Rule::name => ExprKind::Name(pair.as_str().to_string()),
            Rule::list => ExprKind::List(self.exprs(pair)?),
            Rule::block => ExprKind::Block(self.exprs(pair)?),
            Rule::tuple | Rule::values => one_or_tuple(self.exprs(pair)?),
            Rule::text => {
                let is_plain = pair.clone().into_inner().all(|part| part.as_rule() == Rule::letters);
                let mut parts = self.exprs(pair)?;
                match is_plain {
                    true => parts.pop().map_or(ExprKind::Text(String::new()), |only| only.kind),
                    false => ExprKind::Format(parts),
                }
            }
            _ => self.compound(pair)?,
        })
    }

    fn compound(&mut self, pair: Pair) -> Built<ExprKind> {
        let (rule, word) = (pair.as_rule(), first_word(&pair));
        let parts = &mut Parts::of(pair);
        Ok(match rule {
            Rule::table => self.table(parts)?,
            Rule::call => self.call(parts)?,
            Rule::choice => ExprKind::If(self.condition(parts)?, self.boxed(parts)?, self.optional(parts)?),
            Rule::repeat if parts.take(Rule::stable).is_some() => ExprKind::UntilStable(self.boxed(parts)?),
            Rule::repeat => ExprKind::Repeat {
                count: self.boxed(parts)?,
                skipping: parts.take(Rule::skipping).map(|own| self.values(&mut Parts::of(own))).transpose()?,
                body: self.boxed(parts)?,
            },
            Rule::forever => ExprKind::Loop(self.boxed(parts)?),
            Rule::leave | Rule::give_back => match word.text.as_str() {
                "break" => ExprKind::Break,
                "continue" => ExprKind::Continue,
                "exit" => ExprKind::Exit,
                _ => ExprKind::Return(self.optional(parts)?),
            },
            Rule::motion => ExprKind::Move {
                target: self.boxed(parts)?,
                toward: self.optional(parts)?,
                slide: word.text == "slide",
            },
            Rule::spawn => self.spawn(parts)?,
            Rule::scoped if word.text == "imagine" => ExprKind::Imagine(self.boxed(parts)?),
            Rule::scoped => ExprKind::Loops(self.boxed(parts)?),
            Rule::search => ExprKind::Search(word, self.clauses(parts.next())?),
            Rule::binding => ExprKind::Let {
                mutable: parts.take(Rule::var).is_some(),
                pattern: pattern(parts.next()),
                value: self.boxed(parts)?,
            },
            Rule::grid => ExprKind::Grid(parts.name(), self.boxed(parts)?),
            Rule::for_loop => ExprKind::For(self.each(parts.next())?, self.boxed(parts)?),
            Rule::together => ExprKind::Together(self.each(parts.next())?, self.boxed(parts)?),
            Rule::while_loop => ExprKind::While(self.condition(parts)?, self.boxed(parts)?),
            Rule::print => ExprKind::Print(self.values(parts)?),
            Rule::show => ExprKind::Show(self.values(parts)?),
            Rule::assert => ExprKind::Assert(self.boxed(parts)?, self.optional(parts)?),
            Rule::remove => ExprKind::Remove(self.optional(parts)?),
            Rule::act => ExprKind::Act(parts.name(), self.boxed(parts)?),
            _ => {
                let places = self.values(parts)?;
                let Some(sign) = parts.optional() else { return Ok(one_or_tuple(places)) };
                let sign = sign.as_str().trim_end_matches('=');
                let operator = (!sign.is_empty()).then(|| operator(sign).0);
                ExprKind::Assign { places, operator, values: self.values(parts)? }
            }
        })
    }

    fn call(&mut self, parts: &mut Parts) -> Built<ExprKind> {
        let name = parts.name();
        let Some(head) = parts.take(Rule::each) else { return Ok(ExprKind::Call(name, self.values(parts)?)) };
        let value = parts.take(Rule::expr).map(|value| self.expr(value).map(Box::new)).transpose()?;
        let (rest, whole) = (self.values(parts)?, span(&head));
        if QUERIES.contains(&name.text.as_str()) {
            return match rest.first() {
                None => Ok(ExprKind::Query(name, self.each(head)?, value)),
                Some(extra) => Err(Diagnostic::at(extra.span, "a query takes no further argument")
                    .help(format!("for a value when it finds nothing, write `{}(x in xs) else VALUE`", name.text))),
            };
        }
        let first = if value.is_none() && is_bare(head.clone()) {
            self.memberships(head)?
        } else {
            let span = value.as_ref().map_or(whole, |value| join(whole, value.span));
            vec![Expr { kind: ExprKind::Query(Name { text: "list".into(), span }, self.each(head)?, value), span }]
        };
        Ok(ExprKind::Call(name, first.into_iter().chain(rest).collect()))
    }

    /// Reads `a in xs, b in ys` as tests.
    fn memberships(&mut self, each: Pair) -> Built<Vec<Expr>> {
        let (whole, mut parts) = (span(&each), Parts::of(each));
        let (item, mut operands) = (as_value(pattern(parts.next())), Parts::of(parts.next()));
        let test = self.deeper(operands.0.len().div_ceil(2) + 1, whole, |this| {
            let source = this.binary(&mut operands, COMPARISON)?;
            let span = join(item.span, source.span);
            let test = Expr { kind: ExprKind::Binary(Operator::In, item.into(), source.into()), span };
            let test = this.operators_after(test, true, &mut operands, 0)?;
            this.fallback_of(test, &mut operands)
        })?;
        let later = parts.optional().map(|each| self.deeper(1, whole, |this| this.memberships(each))).transpose()?;
        Ok([test].into_iter().chain(later.into_iter().flatten()).collect())
    }

    fn table(&mut self, parts: &mut Parts) -> Built<ExprKind> {
        let (mut entries, mut members) = (Vec::new(), Vec::new());
        while let Some(entry) = parts.optional() {
            let (whole, mut entry) = (span(&entry), Parts::of(entry));
            let key = self.expr(entry.next())?;
            match entry.optional() {
                Some(value) => entries.push((key, self.expr(value)?)),
                None => members.push(key),
            }
            if !entries.is_empty() && !members.is_empty() {
                return Err(Diagnostic::at(whole, "some of these keys have a value and some have none")
                    .help("write a table as `{key: value, key: value}`, and a set as `{key, key}`"));
            }
        }
        Ok(if members.is_empty() { ExprKind::Table(entries) } else { ExprKind::Set(members) })
    }

    fn values(&mut self, parts: &mut Parts) -> Built<Vec<Expr>> {
        parts.optional().map_or(Ok(Vec::new()), |values| self.exprs(values))
    }

    fn spawn(&mut self, parts: &mut Parts) -> Built<ExprKind> {
        let kind = parts.name();
        let mut fields = Vec::new();
        while let Some(given) = parts.take(Rule::given) {
            let mut given = Parts::of(given);
            let field = given.next();
            // `spawn ball(speed)` is short for `speed: speed`.
            fields.push((name(&field), self.expr(given.optional().unwrap_or(field))?));
        }
        Ok(ExprKind::Spawn { kind, fields, at: self.boxed(parts)? })
    }

    fn condition(&mut self, parts: &mut Parts) -> Built<Box<Condition>> {
        Ok(Box::new(Condition { pattern: parts.take(Rule::patterns).map(pattern), value: self.expr(parts.next())? }))
    }

    pub(super) fn each(&mut self, pair: Pair) -> Built<Box<Each>> {
        let (whole, mut parts) = (span(&pair), Parts::of(pair));
        let (pattern, source) = (pattern(parts.next()), self.expr(parts.next())?);
        let is_until =
            parts.0.peek().is_some_and(|own| own.as_rule() == Rule::so_long && own.as_str().starts_with("until"));
        let mut test = |rule| parts.take(rule).map(|test| self.expr(Parts::of(test).next())).transpose();
        let (so_long, filter) = (test(Rule::so_long)?, test(Rule::filter)?);
        let mut inner = parts.take(Rule::each).map(|own| self.deeper(3, whole, |this| this.each(own))).transpose()?;
        let keys = match &mut inner {
            Some(inner) => std::mem::take(&mut inner.keys),
            None => self.values(&mut parts)?,
        };
        Ok(Box::new(Each { pattern, source, so_long, is_until, filter, inner, keys }))
    }
}

/// Whether it has only names and sources.
fn is_bare(each: Pair) -> bool {
    each.into_inner().all(|part| match part.as_rule() {
        Rule::each => is_bare(part),
        rule => matches!(rule, Rule::patterns | Rule::head),
    })
}

fn as_value(pattern: Pattern) -> Expr {
    match pattern {
        Pattern::Name(name) => Expr { kind: ExprKind::Name(name.text), span: name.span },
        Pattern::Tuple(parts, span) => Expr { kind: ExprKind::Tuple(parts.into_iter().map(as_value).collect()), span },
    }
}

fn one_or_tuple(mut values: Vec<Expr>) -> ExprKind {
    if values.len() == 1 { values.remove(0).kind } else { ExprKind::Tuple(values) }
}

fn pattern(pair: Pair) -> Pattern {
    if pair.as_rule() == Rule::name {
        return Pattern::Name(name(&pair));
    }
    let span = span(&pair);
    let mut parts: Vec<Pattern> = pair.into_inner().map(pattern).collect();
    if parts.len() == 1 { parts.remove(0) } else { Pattern::Tuple(parts, span) }
}
