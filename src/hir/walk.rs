//! Visits the expressions inside an expression. Clauses of kinds and games are not inside those that run them.

use rustc_hash::FxHashSet;

use super::{Action, Each, Effect, Expr, ExprKind, KindId, Rule, Target, Test, Type, VarId};

pub(crate) enum Visit {
    Enter,
    Skip,
    Found,
}

/// Outer expressions first, and the body of a function only at its first call. `visit` may add more to look at.
pub(super) fn traverse<'e>(
    mut waiting: Vec<&'e Expr>,
    visit: &mut dyn FnMut(&'e Expr, &mut Vec<&'e Expr>) -> Visit,
) -> Option<&'e Expr> {
    let mut entered = FxHashSet::default();
    waiting.reverse();
    while let Some(expr) = waiting.pop() {
        match (visit(expr, &mut waiting), &expr.kind) {
            (Visit::Found, _) => return Some(expr),
            (Visit::Skip, _) => {}
            (_, ExprKind::Call(function, arguments)) if !entered.insert(function.body.id) => {
                waiting.extend(arguments.iter().rev());
            }
            _ => waiting.extend(expr.children().into_iter().rev()),
        }
    }
    None
}

impl Expr {
    pub fn find<'e>(&'e self, visit: &mut dyn FnMut(&'e Expr) -> Visit) -> Option<&'e Expr> {
        traverse(vec![self], &mut |expr, _| visit(expr))
    }

    /// Calls `visit` on this expression and everything inside it.
    pub fn walk<'e>(&'e self, visit: &mut dyn FnMut(&'e Expr)) {
        self.find(&mut |expr| (visit(expr), Visit::Enter).1);
    }

    pub fn any<'e>(&'e self, test: &dyn Fn(&'e Expr) -> bool) -> bool {
        self.find(&mut |expr| if test(expr) { Visit::Found } else { Visit::Enter }).is_some()
    }

    pub fn is_var(&self, var: VarId) -> bool {
        matches!(self.kind, ExprKind::Var(own) if own == var)
    }

    pub fn is_recursive_call(&self) -> bool {
        matches!(&self.kind, ExprKind::Call(function, _) if function.recursion.is_some())
    }

    /// Whether both are spelt alike, from parts that have no effect.
    pub fn is_same(&self, other: &Expr) -> bool {
        match (&self.kind, &other.kind) {
            (ExprKind::Var(a), ExprKind::Var(b)) => a == b,
            (ExprKind::Literal(a), ExprKind::Literal(b)) => a == b,
            (ExprKind::Field(a, one), ExprKind::Field(b, other)) => one == other && a.is_same(b),
            (ExprKind::Part(a, one), ExprKind::Part(b, other)) => one == other && a.is_same(b),
            (ExprKind::Index(a, one), ExprKind::Index(b, other)) => one.is_same(other) && a.is_same(b),
            (ExprKind::Arithmetic(one, a, c), ExprKind::Arithmetic(other, b, d)) => {
                one == other && a.is_same(b) && c.is_same(d)
            }
            (ExprKind::Tuple(a), ExprKind::Tuple(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.is_same(b))
            }
            _ => false,
        }
    }

    /// Whether it is `[]`, `""` or `{}`.
    pub fn is_empty_literal(&self) -> bool {
        match &self.kind {
            ExprKind::List(items) => items.is_empty(),
            ExprKind::Text(text) => text.is_empty(),
            ExprKind::Tuple(lists) => matches!(self.ty, Type::Table(..)) && lists.iter().all(Expr::is_empty_literal),
            _ => false,
        }
    }

    /// Whether it gives what is in a place, or else perhaps something empty.
    pub fn is_content_of(&self, place: &Expr) -> bool {
        match &self.kind {
            ExprKind::Catch { attempt, then: None, otherwise: Some(otherwise), .. } => {
                attempt.is_same(place) && otherwise.is_empty_literal()
            }
            _ => self.is_same(place),
        }
    }

    pub fn mentions(&self, var: VarId) -> bool {
        self.any(&|expr| expr.is_var(var))
    }

    /// The variables that are declared inside, `var` parameters aside.
    pub fn locals(&self) -> FxHashSet<VarId> {
        let mut locals = FxHashSet::default();
        self.walk(&mut |expr| {
            expr.effects(&mut |effect| locals.extend(if let Effect::Binds(var) = effect { Some(var) } else { None }))
        });
        locals
    }

    /// Roughly how much code it makes when all that it calls is written out.
    pub fn weight(&self) -> usize {
        let (parts, own) = match &self.kind {
            ExprKind::Call(function, arguments) => (arguments.iter().collect(), function.weight),
            _ => (self.children(), self.own_weight()),
        };
        // The cap leaves room for sums of weights.
        parts.into_iter().map(Expr::weight).fold(own, usize::saturating_add).min(1 << (usize::BITS * 5 / 8))
    }

    pub fn own_weight(&self) -> usize {
        use ExprKind::*;
        match self.kind {
            Move { .. } | Search(_) | Fewest(..) | Best(..) | Imagine { .. } | Recur { .. } | Together(..) => 200,
            Query(_) | For(..) | Loop(_) | Repeat(..) | Spawn { .. } | Remove(_) | Print(_) => 30,
            Act(Action::Take(_) | Action::Need(_)) => 8,
            _ => 1,
        }
    }

    /// The variable or field that this place is a part of.
    pub fn whole(&self) -> &Expr {
        match &self.kind {
            ExprKind::Index(outer, _) | ExprKind::Part(outer, _) => outer.whole(),
            _ => self,
        }
    }

    /// Whether this place is an entry of a table, or a part of one.
    pub fn is_in_table(&self) -> bool {
        let (ExprKind::Index(outer, _) | ExprKind::Part(outer, _)) = &self.kind else { return false };
        matches!(outer.ty, Type::Table(..)) || outer.is_in_table()
    }

    /// The kind, if this gives one mover.
    pub fn mover_kind(&self) -> Option<KindId> {
        if let Type::Mover(kind) = self.ty { Some(kind) } else { None }
    }

    /// A walk that recurses by this can take exponential time, since calls share their function. `find` does not.
    pub fn children(&self) -> Vec<&Expr> {
        use ExprKind::*;
        match &self.kind {
            Literal(_) | Text(_) | Picture(_) | Var(_) | Setting(_) | Exit => Vec::new(),
            Format(all) | Tuple(all) | List(all) | Builtin(_, all) | Source(_, all) | Block(all) | Print(all) => {
                all.iter().collect()
            }
            Call(function, arguments) => arguments.iter().chain([&function.body]).collect(),
            Input { tables, .. } => tables.iter().collect(),
            Fill(one) | Part(one, _) | Field(one, _) | Occupant(_, one) | Not(one) | Negate(one) => vec![one],
            Labeled(_, one) | Let(_, one) | Borrow(_, one) | Loop(one) | Best(_, one) | Remove(one) => vec![one],
            Imagine { body, .. } | Show(body) => vec![body],
            Index(a, b) | Arithmetic(_, a, b) | Compare(_, a, b) | And(a, b) | Or(a, b) | Repeat(a, b) => vec![a, b],
            Contains { item, source } => vec![item, source],
            Query(query) => query.each.exprs().chain(&query.value).collect(),
            Search(search) => search.exprs(),
            If { test, then, otherwise } => [&**test, then].into_iter().chain(otherwise.as_deref()).collect(),
            Catch { attempt, then, otherwise, .. } => {
                let then = then.as_ref().map(|(_, then)| &**then);
                [Some(&**attempt), then, otherwise.as_deref()].into_iter().flatten().collect()
            }
            Leave(_, optional) | Fewest(_, optional) => optional.as_deref().into_iter().collect(),
            Assign { places, values, .. } => values.iter().chain(places).collect(),
            For(each, body) | Together(each, body) => each.exprs().chain([&**body]).collect(),
            Recur { goal, body, .. } => [goal.exprs(), vec![body]].concat(),
            Assert(test, message) => [&**test].into_iter().chain(message.as_deref()).collect(),
            Spawn { fields, dir, at, .. } => fields.iter().chain(dir.as_deref()).chain([&**at]).collect(),
            Move { target: Target::One(mover), toward, .. } => {
                [&**mover].into_iter().chain(toward.as_deref()).collect()
            }
            Move { toward, .. } => toward.as_deref().into_iter().collect(),
            Act(action) => action.operand().into_iter().collect(),
        }
    }
}

impl Target {
    pub fn kind(&self) -> Option<KindId> {
        match self {
            Target::All(kind) => Some(*kind),
            Target::One(mover) => mover.mover_kind(),
        }
    }
}

impl Each {
    pub fn exprs(&self) -> impl Iterator<Item = &Expr> {
        [&self.source].into_iter().chain(&self.filter).chain(&self.keys)
    }
}

impl Rule {
    pub fn exprs(&self) -> impl Iterator<Item = &Expr> {
        let test = if let Test::When(test) = &self.test { Some(test) } else { None };
        test.into_iter().chain([&self.action])
    }
}
