//! Visits the expressions inside an expression. Clauses of kinds and games are not inside those that run them.

use super::{Action, Builtin, Each, Expr, ExprKind, KindId, Recurrence, Rule, Search, Target, Test, Type, VarId};

impl Expr {
    /// Calls `visit` on this expression and everything inside it.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Expr)) {
        visit(self);
        for child in self.children() {
            child.walk(visit);
        }
    }

    pub fn any(&self, test: &dyn Fn(&Expr) -> bool) -> bool {
        test(self) || self.children().into_iter().any(|child| child.any(test))
    }

    pub fn mentions(&self, var: VarId) -> bool {
        self.any(&|expr| matches!(expr.kind, ExprKind::Var(own) if own == var))
    }

    /// The places that this node itself writes.
    pub fn written(&self) -> &[Expr] {
        match &self.kind {
            ExprKind::Assign { places, .. } => places,
            ExprKind::Builtin(Builtin::Append | Builtin::Pop, arguments) => &arguments[..1],
            _ => &[],
        }
    }

    /// The variable or field that this place is a part of.
    pub fn whole(&self) -> &Expr {
        match &self.kind {
            ExprKind::Index(outer, _) | ExprKind::Part(outer, _) => outer.whole(),
            _ => self,
        }
    }

    /// The kind, if this gives one mover.
    pub fn mover_kind(&self) -> Option<KindId> {
        if let Type::Mover(kind) = self.ty { Some(kind) } else { None }
    }

    pub fn children(&self) -> Vec<&Expr> {
        use ExprKind::*;
        match &self.kind {
            Literal(_) | Text(_) | Picture(_) | Var(_) | Setting(_) | Exit => Vec::new(),
            Format(all) | Tuple(all) | List(all) | Builtin(_, all) | Source(_, all) | Block(all) | Print(all) => {
                all.iter().collect()
            }
            Input { tables, .. } => tables.iter().collect(),
            Fill(one) | Part(one, _) | Field(one, _) | Occupant(_, one) | Not(one) | Negate(one) => vec![one],
            Labeled(_, one) | Let(_, one) | Borrow(_, one) | Loop(one) | Best(_, one) | Remove(one) => vec![one],
            Imagine { body, .. } => vec![body],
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
            Recur { goal: Recurrence::SkippingCycles(count), body, .. } => vec![count, body],
            Recur { body, .. } => vec![body],
            Assert(test, message) => [&**test].into_iter().chain(message.as_deref()).collect(),
            Spawn { fields, dir, at, .. } => fields.iter().chain(dir.as_deref()).chain([&**at]).collect(),
            Move { target: Target::One(mover), toward, .. } => {
                [&**mover].into_iter().chain(toward.as_deref()).collect()
            }
            Move { toward, .. } => toward.as_deref().into_iter().collect(),
            Act(Action::Turn(one) | Action::Take(one) | Action::Need(one)) => vec![one],
            Act(_) => Vec::new(),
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

impl Search {
    fn exprs(&self) -> Vec<&Expr> {
        let starts = self.from.iter().chain(&self.holding).chain(self.carry.iter().map(|(_, first)| first));
        let steps = [&self.moves].into_iter().chain(self.rules.iter().flat_map(Rule::exprs));
        starts.chain(steps).chain(&self.enter).chain(&self.cost).chain(&self.goal).collect()
    }
}
