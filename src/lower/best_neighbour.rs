//! Chooses the best neighbour of a cell with arithmetic, where a branch for each would often be guessed wrong.

use super::Lowerer;
use super::board::Cell;
use super::emit::{ONE, Purpose};
use super::values::{Layout, Leaf, Value};
use crate::hir::{Expr, ExprKind, Extreme, Query, Source, Type, VarId};
use crate::internals::Shortcut;
use crate::ir::{self, Buf, Op, Start, Stmt, Val};

const FEW: i64 = 8;
/// The most nodes in the arguments of `around`, which are lowered twice.
const SMALL: usize = 48;
/// Keys up to this size fit 32 bits with a place among `FEW` beside them.
const PACKABLE: i64 = 1 << 27;

impl Lowerer<'_> {
    /// `max` or `min` of the cells `around` one, by a grid. Away from the edge of a large board, no cell needs a test.
    pub fn best_neighbour(&self, query: &Query, extreme: Extreme, in_general: impl FnOnce() -> Value) -> Value {
        let Some((centre, dirs, (keys, is_whole))) = self.neighbourhood(query) else { return in_general() };
        let chosen = self.new_var();
        self.block(|done| {
            // Nothing else touches this corner of the frame, so all that is known of it holds for the whole grid.
            let fits = self.binary(Op::Provably, self.between(self.load(keys, 0), -PACKABLE, PACKABLE), 0);
            let (row, col) = self.coordinates(centre);
            let inner = |at, length| self.below(self.sub(at, 1), self.max(self.sub(length, 2), 0));
            let tests = [fits, self.is_surely_large(), is_whole, inner(row, self.rows()), inner(col, self.cols())];
            self.block(|general| {
                tests.into_iter().for_each(|test| self.leave_if(self.not(test), general));
                self.took(Shortcut::BestNeighbour);
                let best = self.greatest_packed(keys, centre, &dirs, extreme);
                let by_tag = self.buffer(Start::Sized(FEW as usize), false);
                let note = |(place, dir): (i64, &Value)| self.store(by_tag, FEW - 1 - place, self.delta(dir.dir()));
                self.at_start(|| (0..).zip(&dirs).for_each(note));
                self.set(chosen, self.inside(self.add(centre, self.load(by_tag, self.and(best, FEW - 1)))));
                self.leave(done);
            });
            self.set(chosen, self.inside(self.try_locate(in_general().cell()).1));
        });
        Value::at(self.get(chosen))
    }

    /// The best key, over a tag that is the greater the earlier its cell comes. For `min` the keys are inverted.
    fn greatest_packed(&self, keys: Buf, centre: Val, dirs: &[Value], extreme: Extreme) -> Val {
        let mark = |place: usize| FEW - 1 - place as i64 - if extreme == Extreme::Min { FEW } else { 0 };

        let packed = dirs.iter().enumerate().map(|(place, dir)| {
            let key = self.load(keys, self.add(centre, self.delta(dir.dir())));
            self.binary(Op::Xor, self.mul(key, FEW), mark(place))
        });
        // In pairs, so that few steps wait for each other.
        let mut best: Vec<_> = packed.collect();
        while best.len() > 1 {
            best = best.chunks(2).map(|pair| self.max(pair[0], pair[pair.len() - 1])).collect();
        }
        best[0]
    }

    /// The centre, the directions and the keys of such a query.
    fn neighbourhood(&self, query: &Query) -> Option<(Val, Vec<Value>, (Buf, Val))> {
        let each = &query.each;
        let (ExprKind::Source(Source::Around, arguments), [key]) = (&each.source.kind, &each.keys[..]) else {
            return None;
        };
        let is_simple = each.filter.is_none()
            && query.value.is_none()
            && !self.wraps()
            && !self.in_together()
            && self.may_take(Shortcut::BestNeighbour)
            && self.settings.purpose == Purpose::Run;
        if !is_simple || arguments.iter().map(Expr::weight).sum::<usize>() > SMALL {
            return None;
        }
        let (code, parts) =
            self.capture(|| (self.expr(&arguments[0]), self.expr(&arguments[1]), self.keys_by_cell(key, each.binder)));
        let (Value::Cell(Cell::On(centre, _)), Value::Items(dirs), Some(keys)) = parts else { return None };
        let is_step = |dir: &Value| matches!((dir.dir().0, dir.dir().1), (Val::Const(-1..=1), Val::Const(-1..=1)));
        let has_effect = |stmt: &Stmt| !matches!(stmt, Stmt::Let(..) | Stmt::If(..) | Stmt::Fail(..));
        let are_steps = (1..=FEW).contains(&(dirs.len() as i64)) && dirs.iter().all(is_step);
        (are_steps && !ir::any(&code.stmts, &has_effect)).then(|| self.splice(code))?;
        Some((centre, dirs, keys))
    }

    /// The buffer that a key reads at the binder's cell, and whether every cell has a key there.
    fn keys_by_cell(&self, key: &Expr, binder: VarId) -> Option<(Buf, Val)> {
        match &key.kind {
            _ if !matches!(key.ty, Type::Int | Type::Char) => None,
            ExprKind::Index(grid, cell) if cell.is_var(binder) && matches!(grid.kind, ExprKind::Var(_)) => {
                let Value::Grid(Layout::Scalar(Leaf::Buf(keys)), _) = self.expr(grid) else { return None };
                Some((keys, ONE))
            }
            ExprKind::Field(mover, field) => match &mover.kind {
                ExprKind::Occupant(kind, cell) if cell.is_var(binder) && self.is_solitary(*kind) => {
                    let is_full = self.eq(self.population(*kind), self.mul(self.rows(), self.cols()));
                    Some((self.mirror_of(*kind, *field)?, is_full))
                }
                _ => None,
            },
            _ => None,
        }
    }
}
