//! `imagine`: run some code, and undo it.
//!
//! A trial costs what it changes, since old values are noted as they are overwritten. What the code rewrites as a
//! whole, or is small, is quicker to copy, and so is all that a long and rare trial changes. A snapshot has one home, and so
//! suits no recursion; there, `stretches` stacks up copies of grids. A set that is only added to needs neither: its latest
//! members are taken out again.

use std::cell::LazyCell;

use super::snapshots::Snapshots;
use crate::hir::{self, Effect, Expr, ExprKind, KindId, Target, Type, Visit};
use crate::internals::Shortcut;
use crate::ir::{self, Code, Host, Stmt};
use crate::lower::Lowerer;
use crate::lower::emit::ZERO;
use crate::lower::trace::Sight;
use crate::lower::values::{Binding, HomeId, Layout, Place, Value};

impl Lowerer<'_> {
    pub fn imagine(&self, expr: &Expr, label: hir::Label, body: &Expr) -> Value {
        let (result, missed) = (self.home(&expr.ty, HomeId::of(expr)), self.var(1));
        let sets = self.sets_only_added_to(body);
        let tables = || sets.iter().filter_map(|set| set.table_at(ZERO));
        tables().for_each(|table| self.keep_index(table));
        let (code, ()) = self.capture(|| {
            self.block(|miss| {
                let lower = || self.with_exit(label, miss, || self.expr(body));
                let value = self.pinning(&[&expr.ty], || self.seeing(Sight::Trial, lower));
                self.put(&result, &value);
                self.set(missed, 0);
            });
        });
        let counts: Vec<_> = sets.iter().map(|set| self.entry_count(&self.fetch(set))).collect();
        if self.is_in_recursion() {
            self.undoing(code, self.whole_state(&sets))
        } else {
            self.undoing_once(code, body, &sets)
        }
        tables().zip(counts).for_each(|(table, count)| self.take_back_entries(table, count));
        self.miss_if(self.get(missed), expr, "the value of this `imagine` is missing", &[]);
        self.fetch(&result)
    }

    /// The homes of the top-level sets of flat values that a body changes, and only by adding to them.
    fn sets_only_added_to(&self, body: &Expr) -> Vec<Layout> {
        let added_to = LazyCell::new(|| self.only_appended_to(&[body], |_| false));
        let home = |statement: &Expr| {
            let &ExprKind::Let(var, _) = &statement.kind else { return None };
            let Some(Binding::Place(Place::Stored { layout, .. })) = self.binding(var) else { return None };
            let Layout::Table(_, ty @ Type::Table(member, _)) = &layout else { return None };
            let suits = ty.is_set() && member.is_flat() && added_to.contains(&var);
            (suits && self.takes(Shortcut::TakenBackMembers)).then_some(layout)
        };
        self.program.body.iter().filter_map(home).collect()
    }

    /// For code that never runs inside itself. It leaves `sets` as the code does.
    fn undoing_once(&self, code: Code, body: &Expr, sets: &[Layout]) {
        let mut rewritten = Vec::new();
        let note = |stmt: &Stmt| match stmt {
            Stmt::Call(_, Host::Rotate(_), _) => {}
            Stmt::Call(_, host, _) => rewritten.extend(host.signature().writes()),
            _ => {}
        };
        self.edit(|program| program.walk_from(&code.stmts, note));
        let is_rewritten = |home: &mut Layout| matches!(home, Layout::Grid(cells) if cells.bufs().iter().any(|buf| rewritten.contains(buf)));
        let [mut copied, mut noted] = [(); 2].map(|()| self.state_written_by(&code, false));
        copied.homes.retain(|home| !sets.contains(home));
        let is_long = self.runs_seldom() && ir::any(&code.stmts, &|stmt| matches!(stmt, Stmt::Loop(_)));
        let may_note = !is_long && self.takes(Shortcut::UndoLog);
        noted.homes = copied.homes.extract_if(.., |home| may_note && !is_rewritten(home)).collect();
        noted.kinds = copied.kinds.extract_if(.., |kind| may_note && !self.is_cheap_to_copy(*kind, body)).collect();
        let snapshots = Snapshots::of(self, &copied);
        snapshots.save(self, ZERO);
        self.undoing(code, self.holdings_of(&noted));
        snapshots.restore(self, ZERO);
    }

    /// Whether the body moves or spawns all of a kind, or the rule file spawns each of them by hand.
    fn is_cheap_to_copy(&self, kind: KindId, body: &Expr) -> bool {
        // A step changes only the two ends of a trail.
        if self.kind(kind).trail().is_some() {
            return false;
        }
        let moves_all =
            |expr: &Expr| matches!(expr.kind, ExprKind::Move { target: Target::All(own), .. } if own == kind);
        let spawns = |expr: &Expr| expr.does(|effect| matches!(effect, Effect::Spawns(own) if own == kind));
        let mut spawns_many = |expr: &Expr| {
            let repeats = matches!(expr.kind, ExprKind::Call(..)) || expr.does(|it| matches!(it, Effect::Loops(_)));
            match repeats || spawns(expr) && expr.ty == Type::Nothing {
                true if expr.any(&spawns) => Visit::Found,
                true => Visit::Skip,
                false => Visit::Enter,
            }
        };
        let mut spawns_outside = |expr: &Expr| match spawns(expr) {
            _ if expr.id == body.id => Visit::Skip,
            true => Visit::Found,
            false => Visit::Enter,
        };
        let mut statements = self.program.prologue.iter().chain(&self.program.body);
        self.program.find_run(body, &moves_all).is_some()
            || self.program.roots().iter().all(|root| root.find(&mut spawns_outside).is_none())
            || statements.all(|statement| statement.find(&mut spawns_many).is_none())
                && !self.program.clauses().any(|clause| clause.any(&spawns))
    }
}
