//! What a `together` over an endless board may do on the cells that are far from everything.
//!
//! It runs once for all of those, which is right as long as it cannot tell where it is. It may add to its cell, look
//! cells up, and compare those that it made so. This finds every other use.

use rustc_hash::FxHashSet;

use super::{BoardCall, Builtin, Each, Effect, Ends, Expr, ExprKind, Label, NodeId, Program, Source, Type, VarId};

/// What can hold a cell of some origin.
#[derive(Default)]
struct Holders {
    nodes: FxHashSet<NodeId>,
    variables: FxHashSet<VarId>,
    labels: FxHashSet<Label>,
}

impl Type {
    pub fn holds_cell(&self) -> bool {
        match self {
            Type::Tuple(parts) => parts.iter().any(|(_, part)| part.holds_cell()),
            Type::List(inner) | Type::Grid(inner) => inner.holds_cell(),
            Type::Table(key, value) => key.holds_cell() || value.holds_cell(),
            _ => matches!(self, Type::Cell | Type::Reached | Type::Distances { .. }),
        }
    }
}

/// The parts whose cells can be those of the whole.
fn feeders(expr: &Expr) -> Vec<&Expr> {
    let parts = match &expr.kind {
        ExprKind::Index(outer, _) => vec![&**outer],
        ExprKind::Query(query) if matches!(query.reducer, super::Reducer::Prefix { .. }) => vec![&query.each.source],
        ExprKind::Query(query) => vec![query.value.as_ref().unwrap_or(&query.each.source)],
        _ => expr.children(),
    };
    parts.into_iter().filter(|part| part.ty.holds_cell()).collect()
}

impl Holders {
    /// Follows the cells of some variables, and of the nodes that `makes` picks, as far as they go.
    fn of(nodes: &[&Expr], variables: FxHashSet<VarId>, makes: impl Fn(&Expr) -> bool) -> Self {
        let mut holders = Holders { variables, ..Holders::default() };
        let size = |holders: &Holders| holders.nodes.len() + holders.variables.len() + holders.labels.len();
        loop {
            let before = size(&holders);
            nodes.iter().rev().for_each(|node| holders.follow(node, &makes));
            if size(&holders) == before {
                return holders;
            }
        }
    }

    fn has(&self, expr: &Expr) -> bool {
        self.nodes.contains(&expr.id)
    }

    fn follow(&mut self, expr: &Expr, makes: &impl Fn(&Expr) -> bool) {
        let is_fed = feeders(expr).into_iter().any(|part| self.has(part));
        let from_source = |each: &Each| self.has(&each.source).then_some(each.binder);
        let bound = match &expr.kind {
            ExprKind::Let(var, _) | ExprKind::Borrow(var, _) => is_fed.then_some(*var),
            ExprKind::Catch { attempt, then: Some((var, _)), .. } => self.has(attempt).then_some(*var),
            ExprKind::For(each, _) => from_source(each),
            ExprKind::Query(query) => from_source(&query.each),
            _ => None,
        };
        self.variables.extend(bound);
        let lent = match &expr.kind {
            ExprKind::Borrow(var, place) if self.variables.contains(var) => Some(&**place),
            _ => None,
        };
        for place in expr.written().into_iter().filter(|_| is_fed).chain(lent) {
            self.variables.extend(if let ExprKind::Var(var) = place.whole().kind { Some(var) } else { None });
        }
        let holds = match &expr.kind {
            ExprKind::Var(var) => self.variables.contains(var),
            ExprKind::Labeled(label, _) => is_fed || self.labels.contains(label),
            ExprKind::Leave(label, _) => return self.labels.extend(is_fed.then_some(*label)),
            _ => is_fed || makes(expr),
        };
        self.nodes.extend((holds && expr.ty.holds_cell()).then_some(expr.id));
    }
}

impl Expr {
    /// Whether it is a `together` over the board.
    pub fn covers_board(&self) -> bool {
        matches!(&self.kind, ExprKind::Together(each, _) if matches!(each.source.kind, ExprKind::Source(Source::Board, _)))
    }
}

impl Program {
    /// The nodes that such a `together` must not come to on a far cell.
    pub fn tied_to_places(&self) -> FxHashSet<NodeId> {
        let mut tied = FxHashSet::default();
        if self.shape.is_endless() {
            self.walk(&mut |expr| match &expr.kind {
                ExprKind::Together(each, _) if expr.covers_board() => self.find_ties(expr, each.binder, &mut tied),
                _ => {}
            });
        }
        tied
    }

    fn find_ties(&self, together: &Expr, binder: VarId, tied: &mut FxHashSet<NodeId>) {
        let mut nodes = Vec::new();
        together.children()[1..].iter().for_each(|part| part.walk(&mut |node| nodes.push(node)));
        let locals = together.locals();
        let near = Holders::of(&nodes, [binder].into_iter().collect(), |_| false);
        let walkers = nodes.iter().flat_map(|node| match &node.kind {
            ExprKind::Search(search) => {
                search.carry.iter().map(|own| own.0).chain([search.here, search.next]).collect()
            }
            _ => Vec::new(),
        });
        let outer = self.free_variables(together).into_iter().chain(walkers).collect();
        let fixed =
            Holders::of(&nodes, outer, |node| feeders(node).is_empty() && !matches!(node.kind, ExprKind::List(_)));
        let is_local = |place: &Expr| matches!(place.kind, ExprKind::Var(var) if locals.contains(&var));
        // Only the extents of outer grids say which cells are far.
        let is_own_grid = |place: &Expr| matches!(place.ty, Type::Grid(_)) && is_local(place);
        let draws = nodes.iter().any(|node| {
            matches!(node.kind, ExprKind::Builtin(Builtin::Board(BoardCall::Spread), _))
                || node.written().into_iter().any(|place| is_own_grid(place.whole()))
        });
        let is_outer = |grid: &Expr| matches!(grid.kind, ExprKind::Var(_)) && !is_local(grid);
        for node in nodes {
            // Cells are followed through only two of a recursion's calls.
            let mixes = node.is_recursive_call() && node.any(&|inner| fixed.has(inner));
            if (mixes || matches!(node.kind, ExprKind::Imagine { .. })) && node.any(&|inner| near.has(inner)) {
                tied.insert(node.id);
            }
            let is_relative = node.children().into_iter().all(|part| !fixed.has(part));
            let is_free = match &node.kind {
                ExprKind::Let(..) | ExprKind::Borrow(..) | ExprKind::Block(_) | ExprKind::Call(..) => true,
                ExprKind::Labeled(..) | ExprKind::Leave(..) | ExprKind::If { .. } | ExprKind::Catch { .. } => true,
                ExprKind::List(_) | ExprKind::Occupant(..) => true,
                ExprKind::Tuple(_) => !matches!(node.ty, Type::Table(..)),
                ExprKind::Source(source, _) => matches!(source, Source::Around | Source::KindAt(_)),
                ExprKind::Part(whole, part) => {
                    whole.ty != Type::Cell || self.shape.ends[(part + 1) % 3] != Ends::Endless
                }
                ExprKind::Index(outer, index) => {
                    matches!(outer.ty, Type::Grid(_)) && (!draws || is_outer(outer)) || !near.has(index)
                }
                ExprKind::Assign { places, .. } => places.iter().all(is_local),
                ExprKind::Builtin(Builtin::Append | Builtin::Extend | Builtin::Pop, parts) => {
                    is_local(&parts[0]) && matches!(parts[0].ty, Type::List(_))
                }
                ExprKind::Contains { source, .. } if matches!(source.kind, ExprKind::Source(Source::Board, _)) => true,
                ExprKind::Arithmetic(..) | ExprKind::Compare(..) | ExprKind::Contains { .. } => is_relative,
                ExprKind::Query(_) | ExprKind::For(..) => is_relative,
                _ => false,
            };
            for part in node.children().into_iter().filter(|part| !is_free && near.has(part)) {
                let is_near = |inner: &Expr| matches!(inner.kind, ExprKind::Var(_)) && near.has(inner);
                part.walk(&mut |inner| tied.extend(is_near(inner).then_some(inner.id)));
            }
            tied.extend(node.does(|effect| matches!(effect, Effect::Draws)).then_some(node.id));
        }
    }
}
