//! Finds the kinds that steer only by which of the cells around them are taken.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Builtin, Comparison, Effect, Expr, ExprKind, KindId, MoverField, Program, Reducer, Source, Type, Usage, VarId,
    Visit,
};

fn has_part(ty: &Type, part: &Type) -> bool {
    ty == part
        || match ty {
            Type::Tuple(parts) => parts.iter().any(|(_, inner)| has_part(inner, part)),
            Type::List(inner) | Type::Grid(inner) => has_part(inner, part),
            Type::Table(key, value) => has_part(key, part) || has_part(value, part),
            Type::Reached | Type::Distances { .. } => true,
            _ => false,
        }
}

/// Where the values of variables come from. One that is changed in any other way has no entry.
struct Origins<'p> {
    this: VarId,
    given: FxHashMap<VarId, Vec<&'p Expr>>,
}

impl<'p> Origins<'p> {
    fn of(program: &'p Program, usage: &Usage, this: VarId) -> Self {
        let (mut given, mut unknown) = (FxHashMap::<_, Vec<_>>::default(), Vec::new());
        program.walk(&mut |expr| match &expr.kind {
            ExprKind::Let(var, value) => given.entry(*var).or_default().push(&**value),
            ExprKind::Query(query) => given.entry(query.each.binder).or_default().push(&query.each.source),
            ExprKind::For(each, _) => given.entry(each.binder).or_default().push(&each.source),
            ExprKind::Assign { places, operator: None, values }
                if let ([Expr { kind: ExprKind::Var(var), .. }], [value]) = (&places[..], &values[..])
                    && usage.lender(*var).is_none()
                    && given.contains_key(var) =>
            {
                given.entry(*var).or_default().push(value)
            }
            _ => unknown.extend(expr.written().into_iter().filter_map(|place| usage.owner(place))),
        });
        given.retain(|var, _| !unknown.contains(var));
        Origins { this, given }
    }

    /// Whether no dir in a value is longer than one cell.
    fn is_short(&self, expr: &Expr, seen: &mut FxHashSet<VarId>) -> bool {
        let mut all = |parts: &[&Expr]| parts.iter().all(|part| self.is_short(part, seen));
        match &expr.kind {
            _ if !has_part(&expr.ty, &Type::Dir) => true,
            ExprKind::Tuple(parts) if expr.ty == Type::Dir => {
                parts.iter().all(|part| matches!(part.kind, ExprKind::Literal(-1..=1)))
            }
            ExprKind::Var(var) => {
                !seen.insert(*var)
                    || self.given.get(var).is_some_and(|all| all.iter().all(|value| self.is_short(value, seen)))
            }
            ExprKind::Builtin(Builtin::Turned | Builtin::Retype, arguments) => all(&[&arguments[0]]),
            ExprKind::Tuple(_) | ExprKind::List(_) | ExprKind::If { .. } => all(&expr.children()),
            ExprKind::Arithmetic(_, front, back) if matches!(expr.ty, Type::List(_)) => all(&[front, back]),
            ExprKind::Index(whole, _) | ExprKind::Part(whole, _) | ExprKind::Negate(whole) => all(&[whole]),
            ExprKind::Query(query) if matches!(query.reducer, Reducer::List | Reducer::First | Reducer::Last) => {
                all(&[query.value.as_ref().unwrap_or(&query.each.source)])
            }
            ExprKind::Call(function, _) if !function.must_be_called() => all(&[&function.body]),
            ExprKind::Block(statements) => statements.last().is_some_and(|last| all(&[last])),
            _ => false,
        }
    }

    /// At most how many cells away from `pos` a cell is, or the cells of a source are.
    fn reach(&self, expr: &Expr, depth: usize) -> Option<usize> {
        let further = |from, by| self.is_short(by, &mut FxHashSet::default()).then(|| self.reach(from, depth))?;
        match &expr.kind {
            ExprKind::Field(mover, MoverField::Pos) if mover.is_var(self.this) => Some(0),
            ExprKind::Var(var) => {
                let deeper = depth.checked_sub(1)?;
                self.given.get(var)?.iter().try_fold(0, |most, value| Some(most.max(self.reach(value, deeper)?)))
            }
            ExprKind::Arithmetic(_, from, by) if (&from.ty, &by.ty) == (&Type::Cell, &Type::Dir) => {
                Some(further(from, by)? + 1)
            }
            ExprKind::Source(Source::Around, arguments) => Some(further(&arguments[0], &arguments[1])? + 1),
            _ => None,
        }
    }
}

impl Expr {
    /// Of a test such as `count(xs) == 0`: the source, and whether the test holds if that has any element.
    pub fn count_against_none(&self) -> Option<(&Expr, bool)> {
        use Comparison::*;
        let ExprKind::Compare(comparison, count, bound) = &self.kind else { return None };
        let (ExprKind::Query(query), &ExprKind::Literal(bound)) = (&count.kind, &bound.kind) else { return None };
        let holds = match (comparison, bound) {
            (NotEqual | Greater, 0) | (GreaterOrEqual, 1) => true,
            (Equal | LessOrEqual, 0) | (Less, 1) => false,
            _ => return None,
        };
        (query.reducer == Reducer::Count && query.each.filter.is_none()).then_some((&query.each.source, holds))
    }
}

/// A cell is followed through this many variables.
const DEPTH: usize = 4;

impl Usage<'_> {
    /// The kind that a `steer` looks for, if the cells of those within one step are all that it learns of its mover.
    pub fn steers_by(&self, kind: KindId) -> Option<KindId> {
        let declared = &self.program.kinds[kind.0];
        let steer = declared.steering().filter(|steer| steer.ty == Type::Dir && !self.changes_anything(steer))?;
        let (origins, locals) = (Origins::of(self.program, self, declared.this), steer.locals());
        let (mut watched, mut questions) = (None, FxHashSet::default());
        let has_cells = |expr: &Expr| has_part(&expr.ty, &Type::Cell);
        let other = steer.find(&mut |expr| {
            questions.extend(expr.count_against_none().map(|(source, _)| source.id));
            // Nothing may look into a cell, since its row and column differ from mover to mover.
            let passes_cells_on = match &expr.kind {
                ExprKind::Query(query) => {
                    if query.reducer == Reducer::Any && query.each.filter.is_none() && query.value.is_none() {
                        questions.insert(query.each.source.id);
                    }
                    !query.each.keys.iter().chain(&query.value).any(has_cells)
                }
                ExprKind::Source(Source::KindAt(own), _) => {
                    questions.contains(&expr.id) && *watched.get_or_insert(*own) == *own || return Visit::Found
                }
                ExprKind::Call(function, _) if function.must_be_called() => return Visit::Found,
                ExprKind::Var(var) if *var == declared.this || has_cells(expr) && !locals.contains(var) => {
                    return Visit::Found;
                }
                ExprKind::Let(..) => true,
                _ if expr.does(|it| matches!(it, Effect::Surveys(_) | Effect::Runs(_) | Effect::Manages(_))) => {
                    return Visit::Found;
                }
                ExprKind::Search(_) => return Visit::Found,
                _ => has_cells(expr),
            };
            match &expr.kind {
                _ if has_cells(expr) && origins.reach(expr, DEPTH).is_none_or(|cells| cells > 1) => Visit::Found,
                ExprKind::Field(_, MoverField::Pos) => Visit::Skip,
                _ if !passes_cells_on && expr.children().into_iter().any(has_cells) => Visit::Found,
                _ => Visit::Enter,
            }
        });
        watched.filter(|_| other.is_none())
    }
}
