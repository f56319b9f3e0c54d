//! Checks `reach`, `distance` and `regions`.

mod places;

use super::Checker;
use super::action::ActionPlace;
use super::scope::{Local, SIDES, UNKNOWN_NAME};
use super::types::list_of;
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Action, Expr, ExprKind, Label, Rule, Search, SearchKind, Test, Type, VarId, Walker};
use crate::syntax::ast::{self, Clause, ClauseKind, Name};
pub(super) use places::Reading;

const REGIONS_CLAUSES: &[&str] = &["from", "moves", "to", "when"];
const REACH_CLAUSES: &[&str] = &["from", "moves", "to", "when", "holding"];
pub(super) const DISTANCE_CLAUSES: &[&str] =
    &["from", "moves", "to", "when", "holding", "carry", "enter", "cost", "goal"];

const TWO_COSTS: &str =
    "for the least `a` and then the least `b`, write `a * BIG + b`, with BIG above any total of `b`";

fn setting<'a>(clauses: &[&'a Clause], word: &str) -> Option<&'a ast::Expr> {
    clauses.iter().find_map(|clause| match &clause.kind {
        ClauseKind::Setting(value) if clause.name.text == word => Some(value),
        _ => None,
    })
}

impl<'a> Checker<'a> {
    pub(super) fn search(&mut self, name: &Name, clauses: &'a [Clause], miss: Option<Label>, span: Span) -> Expr {
        let (kind, known) = match name.text.as_str() {
            "regions" => (SearchKind::Regions, REGIONS_CLAUSES),
            "reach" => (SearchKind::Reach, REACH_CLAUSES),
            _ => (SearchKind::Distance, DISTANCE_CLAUSES),
        };
        let mistakes = self.mistakes.len();
        let clauses = self.known_clauses(clauses, known, &format!("`{}`", name.text));
        if setting(&clauses, "from").is_none() && kind != SearchKind::Regions && self.mistakes.len() == mistakes {
            let mistake = Diagnostic::at(name.span, "this search does not say where it starts");
            self.report(mistake.help("add `from:` with a cell, a list of cells or `outside`"));
        }
        let (search, walker) =
            self.sealed("a search", |this| this.in_scope(|this| this.search_clauses(kind, &clauses, name.span, span)));
        self.check_waiting(&search);
        let has_goal = search.goal.is_some();
        let ty = match kind {
            SearchKind::Reach if search.is_on_board => Type::Reached,
            SearchKind::Reach => Type::Table(walker.place.into(), Type::Nothing.into()),
            SearchKind::Distance => Type::Distances { has_goal, walker: walker.into() },
            SearchKind::Regions => list_of(list_of(walker.place)),
        };
        let search = self.node(ExprKind::Search(search.into()), ty, span);
        self.missing(search, miss.filter(|_| has_goal))
    }

    /// `span` is that of the search's first word.
    fn search_clauses(
        &mut self,
        kind: SearchKind,
        clauses: &[&'a Clause],
        span: Span,
        whole: Span,
    ) -> (Search, Walker) {
        let setting = |word| setting(clauses, word);
        let starts = self.starts(kind, setting("from"), setting("to").is_some(), span);
        let place = self.variables[starts.here.0].ty.clone();
        let is_on_board = place == Type::Cell && (self.file.board.is_some() || setting("to").is_none());
        let mut search = Search {
            kind,
            is_on_board,
            from: starts.from,
            moves: if setting("to").is_some() { self.dirs(&[], span) } else { self.dirs(SIDES, span) },
            to: None,
            has_prices: false,
            rules: Vec::new(),
            holding: setting("holding").map(|keys| self.one_or_many(keys)).map(|keys| self.as_source(keys).0),
            carry: Vec::new(),
            enter: None,
            cost: None,
            goal: None,
            here: starts.here,
            next: self.variable("next", span, place.clone(), false),
            dir: self.variable("dir", span, Type::Dir, false),
            steps: self.variable("steps", span, Type::Int, false),
            held: self.provide_holding(span, whole),
        };
        self.in_scope(|this| {
            this.carry(&mut search, clauses);
            this.imply_variable("here", search.here);
            if kind == SearchKind::Distance {
                this.imply_variable("steps", search.steps);
            }
            let before = this.mistakes.len();
            if let Some(to) = setting("to") {
                this.successors(&mut search, to, starts.is_one_list);
            }
            let in_to = this.mistakes.len() - before;
            if let Some(moves) = setting("moves") {
                search.moves = this.search_moves(moves, &place);
            }
            search.goal = setting("goal").map(|goal| this.test(goal));
            this.imply_variable("next", search.next);
            if matches!(place, Type::Cell | Type::Unknown) {
                this.imply_variable("dir", search.dir);
            }
            search.rules = this.search_rules(kind, clauses);
            search.enter = setting("enter").map(|enter| this.body(enter));
            search.cost = setting("cost").map(|cost| this.cost_of_step(cost));
            if !matches!(place, Type::Cell | Type::Unknown) {
                let lacks_dir =
                    |mistake: &&mut Diagnostic| mistake.message.starts_with(&format!("{UNKNOWN_NAME} `dir`"));
                for mistake in this.mistakes[before..].iter_mut().filter(lacks_dir) {
                    mistake.help =
                        Some("only a step between cells has a `dir`; work it out from `here` and `next`".into());
                }
            }
            if starts.is_in_doubt {
                this.judge_reading(span, (in_to, this.mistakes.len() - before));
            }
        });
        if let (Some(cost), Some(to), true) = (&search.cost, &search.to, search.has_prices) {
            let mistake = Diagnostic::at(cost.span, "the cost of a step is given twice");
            self.report(mistake.label(to.span, "these pairs give it too").help("remove `cost:`"));
        }
        let keys = self.check_keys(&search).map(list_of);
        self.check_holding(&search, keys.as_ref());
        let named = |(var, _): &(VarId, _)| (self.variables[var.0].name.clone(), self.variables[var.0].ty.clone());
        let luggage = search.carry.iter().map(named).chain(keys.map(|keys| ("holding".into(), keys))).collect();
        let place = self.variables[search.here.0].ty.clone();
        (search, Walker { place, luggage, is_on_board })
    }

    fn cost_of_step(&mut self, cost: &'a ast::Expr) -> Expr {
        let value = self.value(cost);
        if !matches!(value.ty, Type::Tuple(_)) {
            return self.fit(value, &Type::Int, "a cost");
        }
        self.fail(self.mismatch(&value, "a cost", "a number").help(TWO_COSTS))
    }

    fn search_moves(&mut self, moves: &'a ast::Expr, place: &Type) -> Expr {
        if !matches!(place, Type::Cell | Type::Unknown) {
            let message = format!("`moves` lead from a cell, but `here` is {}", self.describe(place));
            return self.fail(Diagnostic::at(moves.span, message).help("list every step in `to:`"));
        }
        self.require_board(moves.span);
        let moves = self.one_or_many(moves);
        self.source_of(moves, &Type::Dir, "`moves`")
    }

    /// Any other meaning of the name comes first, so it is bound as if the user had declared it around the search.
    fn provide_holding(&mut self, span: Span, whole: Span) -> VarId {
        let is_own = |local: &Local| local.declared == Some(Span::default());
        let is_free = match self.frame.locals.iter().rfind(|local| local.name == "holding") {
            Some(local) => is_own(local),
            None => !self.is_users_name("holding"),
        };
        // Learning the type of the keys takes another walk, which most searches can do without.
        if !is_free || self.frame.borrowed_span.is_some() || !whole.text(self.source).contains("holding") {
            return self.variable("holding", span, list_of(Type::Int), false);
        }
        let mut none = self.node(ExprKind::List(Vec::new()), list_of(Type::Unknown), span);
        let held = self.variable_for("holding", span, &mut none, false);
        let value = self.read(held, span);
        self.fixed_help.insert(held, "a rule adds a key with `take KEY`".into());
        self.frame.locals.push(Local { name: "holding", declared: Some(Span::default()), value });
        held
    }

    fn check_holding(&mut self, search: &Search, keys: Option<&Type>) {
        if let Some(keys) = keys {
            let mut held = self.read(search.held, Span::default());
            self.learn(&mut held, keys);
        }
        let mut uses = Vec::new();
        for clause in search.exprs() {
            clause.walk(&mut |expr| uses.extend(expr.is_var(search.held).then_some(expr.span)));
        }
        let Some(&span) = uses.first() else { return };
        let firsts = || search.carry.iter().map(|(_, first)| first);
        let (message, help) = if search.kind != SearchKind::Distance {
            ("only a `distance` knows the keys of each route", "search with `distance`")
        } else if keys.is_none() {
            ("no rule of this search uses keys", "add `when TEST: take KEY`")
        } else if firsts().any(|first| first.mentions(search.held)) {
            ("the first value of a `carry` cannot see `holding`", "write the keys held at the start")
        } else {
            return;
        };
        self.report(Diagnostic::at(span, message).help(help));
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
                let mut first = self.storable(first);
                search.carry.push((self.variable_for(&name.text, name.span, &mut first, true), first));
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
        let is_timed = clauses.chain(search.successors()).any(reads_steps);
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

    /// Gives their type, if there are any.
    fn check_keys(&mut self, search: &Search) -> Option<Type> {
        let mut keys = Vec::new();
        search.rules.iter().for_each(|rule| collect_keys(&rule.action, &mut keys));
        let Some(first) = keys.first() else {
            if let Some(held) = &search.holding {
                self.report(
                    Diagnostic::at(held.span, "no rule of this search uses keys").help("add `when TEST: need KEY`"),
                );
            }
            return None;
        };
        for key in &keys {
            self.common((&first.ty, first.span), key, "the keys of a search");
        }
        if let Some(held) =
            search.holding.as_ref().filter(|held| !matches!(&held.kind, ExprKind::List(none) if none.is_empty()))
        {
            self.source_of(held.clone(), &first.ty, "`holding`");
        }
        Some(first.ty.clone())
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
