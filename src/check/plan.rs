//! Completes the input's plan with the numbers that reading needs: counts, `cases` and the board's size.

use super::Checker;
use super::globals::Meaning;
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Effect, Expr, ExprKind, Source, Type, Unit, Variable};
use crate::input::{BoardSize, Count, Form, Item, Plan};
use crate::syntax::ast;
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

const BOARD_SIZE: &str = "the board's size";

fn is_int(item: &Item) -> bool {
    matches!(item.form, Form::Int | Form::Digit)
}

impl<'a> Checker<'a> {
    pub(super) fn count(&mut self, count: &'a ast::Expr, earlier: &[Item], siblings: &[Item]) -> Count {
        let name = count.as_name();
        match siblings.iter().position(|item| Some(item.name.as_str()) == name && is_int(item)) {
            Some(index) => Count::Field(index),
            None if name == Some("many") && !self.is_users_name("many") => Count::Many,
            None => self.size(count, earlier, "a count"),
        }
    }

    /// A number that is needed while the input is being read.
    fn size(&mut self, size: &'a ast::Expr, items: &[Item], what: &str) -> Count {
        let value = self.typed(size, &Type::Int, what);
        match self.resolve(&value).kind {
            ExprKind::Literal(fixed) if fixed < 0 => {
                self.report(Diagnostic::at(size.span, format!("{what} cannot be negative")))
            }
            ExprKind::Literal(fixed) => return Count::Fixed(fixed),
            ExprKind::Input { item, .. } if is_int(&items[item]) => return Count::Item(item),
            _ => {}
        }
        self.formula(value, items).unwrap_or_else(|culprit| {
            let message = format!("{what} can use only constants and single numbers from the input");
            let mut mistake = Diagnostic::new(message).label(culprit, "this is neither");
            let name = culprit.text(self.source);
            let is_int_var = |own: &Variable| own.mutable && own.ty == Type::Int;
            if matches!(self.visible_global(name), Some(Meaning::Variable(own)) if is_int_var(&self.variables[own.0])) {
                mistake = mistake.help(format!("declare `{name}` with `let`; if it must change, change a copy"));
            } else if what == BOARD_SIZE {
                mistake = mistake.help(
                    "plain `board` takes the size of the first grid; for any other size that the input does not \
                     state, take one that is large enough, and `assert` that it is",
                );
            }
            if what != BOARD_SIZE || !self.mistakes.iter().any(|earlier| earlier.message == mistake.message) {
                self.report(mistake);
            }
            Count::Fixed(1)
        })
    }

    /// Closes the value over the constants that it needs, or gives the place of something that it cannot use.
    pub(super) fn formula(&mut self, value: Expr, items: &[Item]) -> Result<Count, Span> {
        let (mut bindings, mut used, mut seen) = (BTreeSet::new(), BTreeSet::new(), FxHashSet::default());
        let needs_a_run = |effect| match effect {
            // These are judged by their place, which is among the parts.
            Effect::Writes(_) | Effect::Removes(_) => false,
            _ => effect.is_change() || matches!(effect, Effect::Runs(Unit::Game(_))),
        };
        let mut waiting = vec![&value];
        while let Some(expr) = waiting.pop() {
            let is_barred = match &expr.kind {
                // Calls share their function.
                _ if !seen.insert(expr.id) => continue,
                ExprKind::Var(variable) if let Some((index, bound)) = self.declared_value(*variable) => {
                    waiting.extend(bindings.insert(index).then_some(bound));
                    self.variables[variable.0].mutable
                }
                ExprKind::Var(own) => {
                    self.globals.values().any(|it| matches!(it.meaning, Meaning::Variable(it) if it == *own))
                }
                ExprKind::Input { item, .. } => {
                    used.insert(*item);
                    !is_int(&items[*item])
                }
                ExprKind::Source(source, _) => !matches!(source, Source::Range | Source::Subsets | Source::Choices),
                ExprKind::Setting(_) | ExprKind::Search(_) => true,
                _ => matches!(expr.ty, Type::Cell | Type::Grid(_) | Type::Mover(_)) || expr.does(needs_a_run),
            };
            if is_barred {
                return Err(expr.span);
            }
            waiting.extend(expr.children());
        }
        let bindings = bindings.into_iter().map(|index| self.prologue[index].clone()).collect();
        let closed = self.after(bindings, value);
        self.formulas.push(closed);
        Ok(Count::Formula(self.formulas.len() - 1, used.into_iter().collect()))
    }

    pub(super) fn plan(&mut self, items: Vec<Item>) -> Plan {
        let board = self.file.board.as_ref();
        Plan {
            cases: self.cases(&items),
            board: board.map_or(BoardSize::Absent, |board| self.board_size(board, &items)),
            origin: board.map_or(0, |board| board.origin),
            items,
        }
    }

    fn board_size(&mut self, board: &'a ast::Board, items: &[Item]) -> BoardSize {
        let first_grid = items.iter().position(|item| matches!(item.form, Form::Grid(_)));
        let [rows, cols] = &board.sides[..] else {
            return match (first_grid, self.first_picture) {
                (None, Some((_, rows, cols))) => {
                    BoardSize::Stated(Count::Fixed(rows as i64), Count::Fixed(cols as i64), board.span)
                }
                (Some(_), _) => BoardSize::OfFirstGrid,
                (None, None) => {
                    let mistake = Diagnostic::at(board.span, "this board has no size, and no grid to take one from");
                    self.report(mistake.help("write `board ROWS by COLS`, or read a grid in the `input`"));
                    BoardSize::Absent
                }
            };
        };
        let [rows, cols] = [rows, cols].map(|size| {
            let mistakes = self.mistakes.len();
            let count = self.size(size, items, BOARD_SIZE);
            let last_used = count.items().last().copied();
            if let Some((grid, used)) = first_grid.zip(last_used).filter(|(grid, used)| used > grid) {
                let mistake = Diagnostic::at(items[used].span, "the board's size is read after a grid");
                self.report(mistake.label(items[grid].span, "this grid already needs it"));
            } else if count == Count::Fixed(0)
                && self.mistakes.len() == mistakes
                && (mistakes == 0 || size.as_name().is_none())
            {
                self.report(Diagnostic::at(size.span, "a board has at least one row and one column"));
            }
            count
        });
        BoardSize::Stated(rows, cols, board.span)
    }
}
