//! Tells the loops whose passes are *turns* from those that make a single change, and finds where a turn ends.

use std::cell::OnceCell;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnostic::Span;
use crate::hir::{Each, Effect, Expr, ExprKind, MoverField, NodeId, Program, Root, Source, Type, Usage, VarId, Visit};
use crate::lower::values::element_type;

/// An outermost loop that changes the board.
#[derive(Debug, PartialEq)]
pub(crate) struct TurnLoop {
    pub title: String,
    pub span: Span,
    /// None for a recursive function, whose turns end at its calls.
    pub body: Option<NodeId>,
    /// The statements with a frame after which the turn leaves the board alone.
    pub closers: FxHashSet<NodeId>,
    /// Each `break` or `return` that leaves the loop.
    pub exits: FxHashSet<NodeId>,
    /// The grids that it changes, and that outlive a turn.
    pub grids: Vec<VarId>,
}

pub(super) struct Loops<'a> {
    program: &'a Program,
    usage: &'a Usage<'a>,
    index: OnceCell<Index<'a>>,
}

#[derive(Default)]
struct Index<'a> {
    first_values: FxHashMap<VarId, &'a Expr>,
    /// By function body.
    calls: FxHashMap<NodeId, usize>,
}

impl<'a> Loops<'a> {
    pub fn new(program: &'a Program, usage: &'a Usage<'a>) -> Self {
        Self { program, usage, index: OnceCell::new() }
    }

    fn index(&self) -> &Index<'a> {
        self.index.get_or_init(|| {
            let mut index = Index::default();
            self.program.walk(&mut |expr| match &expr.kind {
                ExprKind::Let(var, value) | ExprKind::Borrow(var, value) => _ = index.first_values.insert(*var, value),
                ExprKind::Call(function, _) => *index.calls.entry(function.body.id).or_default() += 1,
                _ => {}
            });
            index
        })
    }

    /// What this node is if it stands outside every other loop.
    pub fn turns_of(&self, expr: &Expr) -> Option<TurnLoop> {
        let (title, body) = match &expr.kind {
            ExprKind::Call(function, _) if function.recursion.is_some() => (function.name.as_str(), None),
            ExprKind::For(each, body) if !self.is_sweep(each) => ("for", Some(&**body)),
            ExprKind::Query(query) if !self.is_sweep(&query.each) => ("for", Some(query.value.as_ref()?)),
            ExprKind::Repeat(_, body) | ExprKind::Recur { body, .. } => ("repeat", Some(&**body)),
            ExprKind::Loop(body) => ("loop", Some(&**body)),
            _ => return None,
        };
        let turn = body.unwrap_or(expr);
        if is_from_prelude(expr) || !self.changes_board(turn) {
            return None;
        }
        let (mut closers, mut labels, mut leaves, mut grids) = (FxHashSet::default(), vec![], vec![], vec![]);
        body.into_iter().for_each(|body| self.find_closers(body, &mut closers));
        turn.walk(&mut |inner| {
            grids.extend(inner.written().into_iter().filter_map(|place| self.grid_of(place)));
            match inner.kind {
                ExprKind::Labeled(label, _) | ExprKind::Recur { exit: label, .. } => labels.push(label),
                ExprKind::Leave(label, _) => leaves.push((label, inner.id)),
                _ => {}
            }
        });
        let exits = leaves.into_iter().filter(|(label, _)| !labels.contains(label)).map(|(_, id)| id).collect();
        let locals = turn.locals();
        grids.retain(|grid| !locals.contains(grid));
        grids.sort_unstable();
        grids.dedup();
        Some(TurnLoop { title: title.into(), span: expr.span, body: body.map(|body| body.id), closers, exits, grids })
    }

    /// A loop over movers or over a part of the board is a single change, and not the passing of time. One over cells
    /// that are written out or read from the input follows commands.
    pub fn is_sweep(&self, each: &Each) -> bool {
        match element_type(&each.source) {
            Type::Mover(_) => true,
            Type::Cell => {
                let is_of_board = |part: &Expr| match part.kind {
                    ExprKind::Source(source, _) => !matches!(source, Source::Range | Source::Keys),
                    _ => matches!(part.kind, ExprKind::Search(_) | ExprKind::Field(_, MoverField::Cells)),
                };
                let is_shape = |part: &Expr| matches!(part.kind, ExprKind::Query(_)) && is_from_prelude(part);
                let is_listed = |part: &Expr| {
                    matches!(part.kind, ExprKind::List(_) | ExprKind::Input { .. })
                        && part.ty.element().is_some_and(|element| element.holds_cell())
                };
                let comes_from = |test: &dyn Fn(&Expr) -> bool| self.comes_from(&each.source, test);
                comes_from(&is_of_board) || comes_from(&is_shape) && !comes_from(&is_listed)
            }
            _ => false,
        }
    }

    /// Looks at a list, and at the first values of the lists and searches that it is made from.
    fn comes_from(&self, source: &Expr, test: &dyn Fn(&Expr) -> bool) -> bool {
        let (mut waiting, mut seen) = (vec![source], FxHashSet::default());
        while let Some(expr) = waiting.pop() {
            let found = expr.find(&mut |part| {
                if let ExprKind::Var(var) = part.kind
                    && !part.ty.is_flat()
                    && seen.insert(var)
                {
                    waiting.extend(self.index().first_values.get(&var));
                }
                match &part.kind {
                    _ if test(part) => Visit::Found,
                    // Neither `first(board)` nor a test such as `c in board` makes a list of the board's cells.
                    _ if part.ty.is_flat() && !matches!(part.ty, Type::Nothing) => Visit::Skip,
                    _ => Visit::Enter,
                }
            });
            if found.is_some() {
                return true;
            }
        }
        false
    }

    fn find_closers(&self, expr: &Expr, closers: &mut FxHashSet<NodeId>) {
        let matters = |part: &&Expr| self.changes_board(part) || part.any(&has_frame);
        let parts = expr.children();
        let last = match &expr.kind {
            ExprKind::Move { .. } | ExprKind::Together(..) | ExprKind::Show(_) => {
                closers.insert(expr.id);
                &[]
            }
            ExprKind::If { .. } | ExprKind::Catch { .. } if parts[1..].iter().any(matters) => &parts[1..],
            ExprKind::Call(function, _) if function.must_be_called() || self.index().calls[&function.body.id] > 1 => {
                &[]
            }
            _ if self.is_change(expr) || expr.does(|effect| matches!(effect, Effect::Loops(_))) => &[],
            ExprKind::Imagine { .. } => &[],
            _ => parts.iter().rposition(matters).map_or(&[][..], |last| &parts[last..=last]),
        };
        last.iter().for_each(|part| self.find_closers(part, closers));
    }

    fn grid_of(&self, place: &Expr) -> Option<VarId> {
        self.usage.owner(place).filter(|var| matches!(self.program.variables[var.0].ty, Type::Grid(_)))
    }

    /// Whether this node itself changes a grid or a mover.
    pub fn is_change(&self, expr: &Expr) -> bool {
        self.changes_besides(expr, &FxHashSet::default())
    }

    fn changes_besides(&self, expr: &Expr, locals: &FxHashSet<VarId>) -> bool {
        expr.does(|effect| match effect {
            Effect::Writes(place) => {
                matches!(self.usage.root(place), Some(Root::Field(..)))
                    || self.grid_of(place).is_some_and(|grid| !locals.contains(&grid))
            }
            _ => matches!(effect, Effect::Moves(_) | Effect::Spawns(_) | Effect::Removes(_)),
        })
    }

    /// Whether it can leave a mover changed, or a grid that it does not declare.
    pub fn changes_board(&self, expr: &Expr) -> bool {
        let locals = expr.locals();
        outside_trials(expr, |inner| self.changes_besides(inner, &locals))
    }

    /// How many of the first statements only set the board up. The `start` frame comes after them.
    pub fn setup_length(&self, body: &[Expr]) -> usize {
        use ExprKind::{Exit, Fewest, Let, Loop, Print, Recur, Repeat, Spawn};
        let acts = |expr: &Expr| {
            has_frame(expr) || matches!(expr.kind, Print(_) | Exit | Fewest(..) | Loop(_) | Repeat(..) | Recur { .. })
        };
        let spawns = |stmt: &Expr| stmt.any(&|expr| matches!(expr.kind, Spawn { .. }));
        let has_turns = |stmt: &Expr| outside_trials(stmt, |inner| self.turns_of(inner).is_some());
        let is_quiet = |stmt: &&Expr| !stmt.any(&acts) && (!has_turns(stmt) || spawns(stmt) || only_marks(stmt));
        let (quiet, rest) = body.split_at(body.iter().take_while(is_quiet).count());
        if rest.iter().any(has_turns) {
            return quiet.len();
        }
        let placed = quiet.iter().rposition(spawns).map_or(0, |last| last + 1);
        placed + quiet[placed..].iter().take_while(|stmt| matches!(stmt.kind, Let(..)) && !has_turns(stmt)).count()
    }
}

pub(super) fn has_frame(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Move { .. } | ExprKind::Together(..) | ExprKind::Search(_) | ExprKind::Show(_))
}

/// All that the prelude adds to a program has the place of one call.
pub(super) fn is_from_prelude(expr: &Expr) -> bool {
    !expr.any(&|inner| inner.span != expr.span)
}

fn outside_trials(expr: &Expr, test: impl Fn(&Expr) -> bool) -> bool {
    let mut visit = |inner: &Expr| match inner.kind {
        ExprKind::Imagine { .. } => Visit::Skip,
        _ if test(inner) => Visit::Found,
        _ => Visit::Enter,
    };
    expr.find(&mut visit).is_some()
}

/// As in `for c in apples { apple[c] = true }`.
fn only_marks(stmt: &Expr) -> bool {
    let ExprKind::For(each, body) = &stmt.kind else { return false };
    let is_mark = |stmt: &Expr| matches!(stmt.kind, ExprKind::Assign { operator: None, .. });
    element_type(&each.source) == Type::Cell && matches!(body.children()[..], [only] if is_mark(only))
}
