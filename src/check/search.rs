//! Checks `reach`, `distance` and `regions`.

use super::Checker;
use super::action::ActionPlace;
use super::scope::SIDES;
use super::types::list_of;
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Action, Expr, ExprKind, Label, Rule, Search, SearchKind, Test, Type, Walker};
use crate::syntax::ast::{self, Clause, ClauseKind, Name};

const REGIONS_CLAUSES: &[&str] = &["from", "moves", "when"];
const REACH_CLAUSES: &[&str] = &["from", "moves", "when", "holding"];
pub(super) const DISTANCE_CLAUSES: &[&str] = &["from", "moves", "when", "holding", "carry", "enter", "cost", "goal"];

pub(super) struct Reading;

impl<'a> Checker<'a> {
    pub(super) fn search(&mut self, name: &Name, clauses: &'a [Clause], miss: Option<Label>, span: Span) -> Expr {
        self.require_board(name.span);
        let (kind, known) = match name.text.as_str() {
            "regions" => (SearchKind::Regions, REGIONS_CLAUSES),
            "reach" => (SearchKind::Reach, REACH_CLAUSES),
            _ => (SearchKind::Distance, DISTANCE_CLAUSES),
        };
        let mistakes = self.mistakes.len();
        let clauses = self.known_clauses(clauses, known, &format!("`{}`", name.text));
        let setting = |word: &str| {
            clauses.iter().find_map(|clause| match &clause.kind {
                ClauseKind::Setting(value) if clause.name.text == word => Some(value),
                _ => None,
            })
        };
        if setting("from").is_none() && kind != SearchKind::Regions && self.mistakes.len() == mistakes {
            let mistake = Diagnostic::at(name.span, "this search does not say where it starts");
            self.report(mistake.help("add `from:` with a cell, a list of cells or `outside`"));
        }
        let search = self.sealed("a search", |this| {
            this.in_scope(|this| {
                let mut search = Search {
                    kind,
                    from: this.starts(kind, setting("from"), name.span),
                    moves: this.dirs(SIDES, name.span),
                    rules: Vec::new(),
                    holding: setting("holding").map(|keys| this.one_or_many(keys)).map(|keys| this.as_source(keys).0),
                    carry: Vec::new(),
                    enter: None,
                    cost: None,
                    goal: None,
                    here: this.variable("here", name.span, Type::Cell, false),
                    next: this.variable("next", name.span, Type::Cell, false),
                    dir: this.variable("dir", name.span, Type::Dir, false),
                    steps: this.variable("steps", name.span, Type::Int, false),
                };
                this.carry(&mut search, &clauses);
                this.imply_variable("here", search.here);
                if kind == SearchKind::Distance {
                    this.imply_variable("steps", search.steps);
                }
                if let Some(moves) = setting("moves").map(|moves| this.one_or_many(moves)) {
                    search.moves = this.source_of(moves, &Type::Dir, "`moves`");
                }
                search.goal = setting("goal").map(|goal| this.test(goal));
                this.imply_variable("next", search.next);
                this.imply_variable("dir", search.dir);
                search.rules = this.search_rules(kind, &clauses);
                search.enter = setting("enter").map(|enter| this.body(enter));
                search.cost = setting("cost").map(|cost| this.typed(cost, &Type::Int, "a cost"));
                search
            })
        });
        self.check_keys(&search);
        self.check_waiting(&search);
        let has_goal = search.goal.is_some();
        let ty = match kind {
            SearchKind::Reach => Type::Reached,
            SearchKind::Distance => Type::Distances { has_goal, walker: Walker { place: Type::Cell }.into() },
            SearchKind::Regions => list_of(list_of(Type::Cell)),
        };
        let search = self.node(ExprKind::Search(search.into()), ty, span);
        self.missing(search, miss.filter(|_| has_goal))
    }

    /// Gives nothing for `outside`.
    fn starts(&mut self, kind: SearchKind, from: Option<&'a ast::Expr>, span: Span) -> Option<Expr> {
        let Some(from) = from else { return Some(self.board(span)) };
        if from.as_name() == Some("outside") && !self.is_users_name("outside") {
            self.require_edges("`outside`", from.span);
            if kind == SearchKind::Regions {
                self.report(
                    Diagnostic::at(from.span, "`regions` groups cells of the board")
                        .help("write `reach { from: outside ... }`"),
                );
            }
            return None;
        }
        let cells = self.value(from);
        Some(self.cell_or_cells(cells, "`from`"))
    }

    /// Lets one value stand for a list of it.
    fn one_or_many(&mut self, expr: &'a ast::Expr) -> Expr {
        let value = self.value(expr);
        let ty = list_of(value.ty.clone());
        if matches!(value.ty, Type::Dir | Type::Char | Type::Int) {
            self.node(ExprKind::List(vec![value]), ty, expr.span)
        } else {
            value
        }
    }

    fn carry(&mut self, search: &mut Search, clauses: &[&'a Clause]) {
        for clause in clauses {
            let ClauseKind::Carry(carried) = &clause.kind else { continue };
            for (name, first) in carried {
                let first = self.value(first);
                let first = self.flat(first, "what a route carries");
                search.carry.push((self.variable(&name.text, name.span, first.ty.clone(), true), first));
            }
            for ((name, _), (variable, _)) in carried.iter().zip(&search.carry) {
                self.bind_variable(name, *variable);
            }
        }
    }

    fn search_rules(&mut self, kind: SearchKind, clauses: &[&'a Clause]) -> Vec<Rule> {
        let place = if kind == SearchKind::Regions { ActionPlace::Regions } else { ActionPlace::Search };
        let rules = clauses.iter().filter_map(|clause| {
            let ClauseKind::When(test, action) = &clause.kind else { return None };
            Some(Rule { span: clause.span, test: Test::When(self.test(test)), action: self.action(action, place) })
        });
        rules.collect()
    }

    /// A walker that stays where it is has only found a dearer way there, unless what it carries has changed.
    fn check_waiting(&mut self, search: &Search) {
        let reads_steps =
            |expr: &Expr| expr.any(&|inner| matches!(inner.kind, ExprKind::Var(var) if var == search.steps));
        let clauses = search.rules.iter().flat_map(Rule::exprs).chain(&search.cost).chain(&search.goal);
        let is_timed = clauses.chain([&search.moves]).any(reads_steps);
        let carries_change = !search.carry.is_empty() && search.enter.is_some();
        if is_timed && !carries_change && self.lists_still(&search.moves) {
            let message = "this search cannot wait: it leaves each cell only at the least `steps` that reach it";
            self.report(Diagnostic::at(search.moves.span, message).help(
                "carry the time, as in `carry: t = 0` and `enter: { t = (t + 1) % PERIOD }`, and test `t` for `steps`",
            ));
        }
    }

    fn lists_still(&self, moves: &Expr) -> bool {
        let is_still = |dir: &Expr| match &self.resolve(dir).kind {
            ExprKind::Tuple(parts) => {
                dir.ty == Type::Dir && parts.iter().all(|part| matches!(part.kind, ExprKind::Literal(0)))
            }
            _ => false,
        };
        let moves = self.resolve(moves);
        match &moves.kind {
            ExprKind::List(dirs) => dirs.iter().any(is_still),
            _ => moves.children().into_iter().any(|part| part.ty == moves.ty && self.lists_still(part)),
        }
    }

    fn check_keys(&mut self, search: &Search) {
        let mut keys = Vec::new();
        search.rules.iter().for_each(|rule| collect_keys(&rule.action, &mut keys));
        let Some(first) = keys.first() else {
            if let Some(held) = &search.holding {
                self.report(
                    Diagnostic::at(held.span, "no rule of this search uses keys").help("add `when TEST: need KEY`"),
                );
            }
            return;
        };
        for key in &keys {
            self.common((&first.ty, first.span), key, "the keys of a search");
        }
        if let Some(held) =
            search.holding.as_ref().filter(|held| !matches!(&held.kind, ExprKind::List(none) if none.is_empty()))
        {
            self.source_of(held.clone(), &first.ty, "`holding`");
        }
    }
}

/// The keys that an action takes or needs, less those of searches inside it.
fn collect_keys<'e>(action: &'e Expr, keys: &mut Vec<&'e Expr>) {
    match &action.kind {
        ExprKind::Act(Action::Take(key) | Action::Need(key)) => keys.push(key),
        ExprKind::Search(_) => {}
        _ => action.children().into_iter().for_each(|child| collect_keys(child, keys)),
    }
}
