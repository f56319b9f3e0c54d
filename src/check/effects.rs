//! Checks, on the finished program, that each construct has only the effects that it may have.

use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Action, KindId, MoverField, Root, Search, Test, Type, Usage, VarId, Visit};
use crate::hir::{Arithmetic, Body, Builtin, Each, Effect, Expr, ExprKind, Managing, Policy, Program, Recurrence};
use rustc_hash::FxHashSet;

pub(super) fn check<'p>(program: &'p Program, places: &'p Usage<'p>) -> Vec<Diagnostic> {
    let mut effects = Effects { program, places, mistakes: Vec::new() };
    effects.declarations();
    program.walk(&mut |expr| effects.construct(expr));
    effects.mistakes
}

struct Effects<'p> {
    program: &'p Program,
    places: &'p Usage<'p>,
    mistakes: Vec<Diagnostic>,
}

impl<'p> Effects<'p> {
    fn declarations(&mut self) {
        for (id, kind) in self.program.kinds.iter().enumerate() {
            kind.steer.iter().for_each(|(_, aim)| self.pure(aim, "`steer`"));
            for rule in &kind.rules {
                if let Test::When(test) = &rule.test {
                    self.pure(test, "a rule's test");
                }
            }
            if let Body::Shape(clause) | Body::Trail(clause) = &kind.body {
                self.pure(clause, "a `shape` or `trail`");
            }
            kind.shape().into_iter().for_each(|shape| self.leaves_kind_alone(shape, KindId(id)));
            if let Some(Policy::Keep { keys, .. }) = kind.collide.as_ref().map(|collide| &collide.policy) {
                keys.iter().for_each(|key| self.pure(key, "the key of a collision"));
            }
            kind.order.iter().for_each(|key| self.repeatable(key, "`order`"));
            kind.look.iter().for_each(|look| self.repeatable(look, "`look`"));
        }
        for requirement in self.program.limits.iter().flat_map(|limits| &limits.requirements) {
            let (body, grids) = (&requirement.body, requirement.grids.iter().flatten().map(|&(_, grid)| grid));
            self.changes_only(body, &body.locals().into_iter().chain(grids).collect(), "`require`");
            self.certain(body, requirement.span, "`require`");
        }
        for game in &self.program.games {
            for action in &game.actions {
                let heads = action.each.iter().flat_map(Each::exprs);
                heads.for_each(|head| self.repeatable(head, "the head of an `action`"));
                self.silent(&action.body, "a game's action");
            }
            let verdicts = [(&game.win, "`win`"), (&game.lose, "`lose`"), (&game.score, "`score`")];
            let hints = [(&game.hopeless, "`hopeless`"), (&game.estimate, "`estimate`")];
            for (clause, what) in verdicts.into_iter().chain(hints) {
                clause.iter().for_each(|clause| self.repeatable(clause, what));
            }
            game.look.iter().for_each(|(_, look)| self.repeatable(look, "`look`"));
        }
    }

    fn construct(&mut self, expr: &'p Expr) {
        match &expr.kind {
            ExprKind::Together(each, body) => {
                let joined = matches!(each.source.kind, ExprKind::Query(_)).then_some(&each.source);
                each.filter.iter().chain(joined).for_each(|test| self.pure(test, "the head of a `together`"));
                let locals = body.locals();
                body.walk(&mut |inner| {
                    self.mistakes.extend(not_simultaneous(self.program, self.places, inner, &locals))
                });
            }
            ExprKind::Show(title) => self.repeatable(title, "the title of a `show`"),
            ExprKind::Search(search) => self.search(search),
            ExprKind::Act(Action::Jump(cell)) => self.pure(cell, "the end of a `jump`"),
            ExprKind::Block(statements) => statements.iter().for_each(|statement| self.lent_element(statement, expr)),
            ExprKind::Call(_, bindings) => bindings.iter().for_each(|binding| self.lent_element(binding, expr)),
            ExprKind::Imagine { body, .. } => {
                let escapes = |effect| matches!(effect, Effect::Spawns(kind) if expr.ty.holds(kind));
                if let Some(spawn) = self.program.find_effect(body, escapes) {
                    let message = "this `imagine` could give a mover that exists only inside it";
                    let mistake = Diagnostic::at(expr.span, message).label(spawn.span, "spawned here");
                    self.mistakes.push(mistake.help("give its fields, such as `m.pos`"));
                }
            }
            ExprKind::Recur { goal, body, .. } => {
                let what = match goal {
                    Recurrence::UntilStable => "`repeat until stable`",
                    Recurrence::SkippingCycles(..) => "`skipping cycles`",
                    Recurrence::Loops => "`loops`",
                };
                if let Recurrence::SkippingCycles(_, keys) = goal {
                    self.silent(body, what);
                    keys.iter().for_each(|key| self.repeatable(key, "the key of a cycle"));
                }
                self.certain(body, body.span, what);
                self.mistakes.extend(super::time::check_counters(self.program, self.places, goal, body, what));
            }
            ExprKind::Fewest(game, _) | ExprKind::Best(game, _) => {
                for action in &self.program.games[*game].actions {
                    self.certain(&action.body, expr.span, "a game that `fewest` or `best` searches");
                }
            }
            _ => {}
        }
    }

    /// An element that is given to a `var` parameter must last as long as the call.
    fn lent_element(&mut self, statement: &'p Expr, call: &'p Expr) {
        let ExprKind::Borrow(_, lent) = &statement.kind else { return };
        let root = self.places.root(lent);
        let is_its_list = |place: &Expr| {
            let is_refilled = matches!(&place.ty, Type::Grid(held) if held.is_flat());
            let may_move = !place.ty.is_flat() && !is_refilled || place.is_in_table();
            may_move && self.places.root(place) == root && !self.is_inside(place, lent)
        };
        let may_shrink_it = |expr: &Expr| match &expr.kind {
            ExprKind::Builtin(Builtin::Append, grown)
                if matches!(self.places.actual(&grown[0]).kind, ExprKind::Var(_)) =>
            {
                false
            }
            _ => expr.written().into_iter().any(is_its_list),
        };
        if let ExprKind::Index(..) | ExprKind::Part(..) = lent.kind
            && let Some(change) =
                self.program.find_run(call, &may_shrink_it).filter(|change| !lent.any(&|own| own.id == change.id))
        {
            let (message, help) = match lent.is_in_table() {
                true => (
                    "a table cannot change while a `var` parameter is one of its entries",
                    "pass the table and the key instead",
                ),
                false => (
                    "a list cannot shrink or be replaced while a `var` parameter is one of its elements",
                    "pass the list and the index instead",
                ),
            };
            self.mistakes.push(Diagnostic::at(change.span, message).label(lent.span, "this element").help(help));
        }
    }

    /// Whether a place is reached through the `var` parameter that `lent` is given to.
    fn is_inside(&self, place: &Expr, lent: &Expr) -> bool {
        let actual = self.places.actual(place.whole());
        actual.id == lent.id || actual.id != place.whole().id && self.is_inside(actual, lent)
    }

    fn search(&mut self, search: &'p Search) {
        for clause in search.pure_clauses() {
            self.pure(clause, "a search's rules");
        }
        if let Some(enter) = &search.enter {
            let mut own = enter.locals();
            own.extend(search.carry.iter().map(|&(variable, _)| variable));
            self.changes_only(enter, &own, "a search's `enter`");
        }
    }

    fn pure(&mut self, expr: &'p Expr, what: &str) {
        self.changes_only(expr, &expr.locals(), what);
    }

    /// The mover whose `shape` is being worked out has no cells yet.
    fn leaves_kind_alone(&mut self, shape: &'p Expr, kind: KindId) {
        let displaces = |effect| match effect {
            Effect::Moves(own) => self.program.displaced_by(own).contains(&kind),
            Effect::Removes(movers) => movers.ty.holds(kind),
            Effect::Writes(place) => self.places.root(place) == Some(Root::Field(kind, MoverField::Pos)),
            _ => false,
        };
        if let Some(change) = self.program.find_effect(shape, displaces) {
            let mistake =
                Diagnostic::at(change.span, "a `shape` cannot move or remove its own kind, even in `imagine`");
            self.mistakes
                .push(within(mistake, shape.span).help("work that out before the `spawn`, and pass it in a field"));
        }
    }

    /// For what is evaluated any number of times.
    fn repeatable(&mut self, expr: &'p Expr, what: &str) {
        self.pure(expr, what);
        self.certain(expr, expr.span, what);
    }

    fn changes_only(&mut self, expr: &'p Expr, own: &FxHashSet<VarId>, what: &str) {
        let Some((change, verb)) = self.outer_change(expr, own) else { return };
        let help = match (&change.kind, what) {
            (ExprKind::Print(_) | ExprKind::Show(_) | ExprKind::Exit | ExprKind::Imagine { .. }, _) => {
                "do this in a `for` loop or another statement"
            }
            (_, "a search's rules" | "a search's `enter`") => {
                "state that belongs to a route is declared by `carry:` and changed in `enter:`, in a `distance`"
            }
            _ => "do this in a statement, or wrap it in `imagine { ... }` to undo it afterwards",
        };
        self.mistakes.push(within(Diagnostic::at(change.span, format!("{what} cannot {verb}")), expr.span).help(help));
    }

    fn outer_change(&self, expr: &'p Expr, own: &FxHashSet<VarId>) -> Option<(&'p Expr, String)> {
        let verb = |effect| match effect {
            Effect::Moves(_) => Some("move a mover".into()),
            Effect::Spawns(_) => Some("spawn a mover".into()),
            Effect::Removes(_) => Some("remove a mover".into()),
            Effect::Prints => Some("print".into()),
            Effect::Shows => Some("show a frame".into()),
            Effect::Exits => Some("exit".into()),
            Effect::Writes(place) => self.places.is_outer(place, own).then(|| match self.places.owner(place) {
                Some(variable) => format!("change `{}`", self.program.variables[variable.0].name),
                None => "change a mover".into(),
            }),
            Effect::Draws => None,
            _ => effect.is_change().then(|| "change anything".into()),
        };
        let mut found = None;
        let change = expr.find(&mut |inner| {
            if inner.does(|effect| matches!(effect, Effect::Manages(Managing::Undoing))) {
                let shown = self.program.find_effect(inner, |effect| matches!(effect, Effect::Prints | Effect::Exits));
                found = shown.map(|_| "print or exit".into()).or_else(|| {
                    self.program.find_effect(inner, |it| matches!(it, Effect::Shows)).and_then(|_| verb(Effect::Shows))
                });
                return if found.is_some() { Visit::Found } else { Visit::Skip };
            }
            inner.effects(&mut |effect| found = found.take().or_else(|| verb(effect)));
            if found.is_some() { Visit::Found } else { Visit::Enter }
        });
        change.zip(found)
    }

    fn silent(&mut self, body: &'p Expr, what: &str) {
        if let Some(found) = self.program.find_effect(body, |effect| matches!(effect, Effect::Prints | Effect::Exits)) {
            let word = if let ExprKind::Exit = found.kind { "exit" } else { "print" };
            let message = format!("`{word}` cannot run inside {what}, since it cannot be undone or skipped");
            let help = format!("keep the result in a value, and {word} afterwards");
            self.mistakes.push(within(Diagnostic::at(found.span, message), body.span).help(help));
        }
    }

    fn certain(&mut self, body: &'p Expr, span: Span, what: &str) {
        if let Some(found) = self.program.find_effect(body, |effect| matches!(effect, Effect::Draws)) {
            let mistake = Diagnostic::at(found.span, format!("{what} cannot depend on chance"));
            let help = "the same state must always give the same result; draw the values beforehand";
            self.mistakes.push(within(mistake, span).help(help));
        }
    }
}

/// Also points at the construct, if the mistake is in a function or clause elsewhere.
fn within(mistake: Diagnostic, construct: Span) -> Diagnostic {
    let is_inside = construct.holds_start_of(mistake.labels[0].0);
    if is_inside { mistake } else { mistake.label(construct, "it is reached from here") }
}

/// Why this node cannot be part of a `together`.
fn not_simultaneous(program: &Program, places: &Usage, expr: &Expr, locals: &FxHashSet<VarId>) -> Option<Diagnostic> {
    const USE_FOR: &str = "use a `for` loop, whose turns happen one after another";
    // The prelude's own loops follow what it tries in bulk, and have the last word.
    let is_tried = matches!(expr.kind, ExprKind::Builtin(Builtin::TryRotate | Builtin::TryGravity, _));
    let outer = expr.written().into_iter().filter(|place| !is_tried && places.is_outer(place, locals));
    let outer: Vec<_> = outer.map(|place| places.actual(place)).collect();
    let is_part_of =
        |ty: Type| outer.iter().any(|place| matches!(&place.kind, ExprKind::Part(whole, _) if whole.ty == ty));
    let (what, help) = match &expr.kind {
        ExprKind::Move { .. } => ("a move", "`move KIND` already moves all of a kind at once"),
        ExprKind::Print(_) => ("`print`", USE_FOR),
        ExprKind::Show(_) => ("`show`", "put it after the `together`, when the changes have landed"),
        ExprKind::Exit => ("`exit`", USE_FOR),
        ExprKind::Imagine { .. } => ("`imagine`", USE_FOR),
        ExprKind::Fewest(..) | ExprKind::Best(..) => ("the search of a game", USE_FOR),
        ExprKind::Recur { .. } => ("a loop that watches the state", "put that loop around the `together`"),
        ExprKind::Together(..) => {
            ("another `together`", "write the inner one as a `for`; its writes land at the end too")
        }
        _ if outer.iter().any(|place| !place.ty.is_flat()) => ("resizing or replacing an outer list or grid", USE_FOR),
        _ if outer.iter().any(|place| place.is_in_table()) => ("changing an outer table", USE_FOR),
        _ if is_part_of(Type::Cell) => ("assigning half of an outer cell", "assign the whole cell"),
        _ if program.shape.is_layered && is_part_of(Type::Dir) => {
            ("assigning a part of an outer direction", "assign the whole direction")
        }
        ExprKind::Assign { operator: Some(operator), .. }
            if !outer.is_empty() && !matches!(operator, Arithmetic::Add | Arithmetic::Subtract) =>
        {
            ("this operator", "only `=`, `+=` and `-=` can land at the end; write `x = x * ...`")
        }
        _ => return None,
    };
    Some(Diagnostic::at(expr.span, format!("{what} is not allowed inside `together`")).help(help))
}
