//! Completes the input's plan with the numbers that reading needs: counts, `cases` and the board's size.

use super::Checker;
use super::globals::Meaning;
use super::sizing::spread_picture;
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Effect, Ends, Expr, ExprKind, Setting, Sizing, Source, Type, Unit, Variable, Visit};
use crate::input::{BoardSize, Count, Form, Item, Notation, Plan};
use crate::syntax::ast;
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

const BOARD_SIZE: &str = "the board's size";
const COUNT: &str = "a count";

fn is_int(item: &Item) -> bool {
    matches!(item.form, Form::Int | Form::Digit)
}

impl<'a> Checker<'a> {
    pub(super) fn count(&mut self, count: &'a ast::Expr, earlier: &[Item], siblings: &[Item]) -> Count {
        let name = count.as_name();
        match siblings.iter().position(|item| Some(item.name.as_str()) == name && is_int(item)) {
            Some(index) => Count::Field(index),
            None if name == Some("many") && !self.is_users_name("many") => Count::Many,
            None => self.size(count, earlier, COUNT),
        }
    }

    /// A number that is needed while the input is being read.
    pub(super) fn size(&mut self, size: &'a ast::Expr, items: &[Item], what: &str) -> Count {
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
                    "a `grid` in the input needs the size while it is read: write plain `board` to take that grid's \
                     size, or read the map as `many of many of FORM`",
                );
            } else if what == COUNT && items.iter().any(|item| matches!(item.form, Form::Grid(_))) {
                mistake = mistake
                    .help("for a line for each mark on a map, write `many`, which reads up to a blank line or the end");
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
                ExprKind::Setting(side @ (Setting::Rows | Setting::Cols)) if self.frame.limit.is_some() => {
                    used.insert(items.len() + usize::from(matches!(side, Setting::Cols)));
                    self.shape().is_endless()
                }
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

    pub(super) fn plan(&mut self, items: Vec<Item>, body: &[Expr]) -> Plan {
        let board = self.file.board.as_ref();
        Plan {
            notation: self.notation(),
            cases: self.cases(&items),
            board: board.map_or(BoardSize::Absent, |board| self.board_size(board, &items, body)),
            origin: board.map_or(0, |board| board.origin),
            items,
        }
    }

    fn notation(&mut self) -> Notation {
        let Some(name) = &self.file.notation else { return Notation::Plain };
        if name.text != "xsb" {
            let mistake = Diagnostic::at(name.span, format!("there is no format of levels called `{}`", name.text));
            self.report(mistake.help("write `input xsb { ... }` for XSB and SOK files, or else `input { ... }`"));
        }
        Notation::Xsb
    }

    fn board_size(&mut self, board: &'a ast::Board, items: &[Item], body: &[Expr]) -> BoardSize {
        if let Some(mistake) = self.misshapen(board) {
            self.report(mistake);
            return BoardSize::Open([None, None], board.span);
        }
        let first_grid = items.iter().position(|item| matches!(item.form, Form::Grid(_)));
        self.require_end_of_map(items, first_grid);
        if board.sides.is_empty() {
            return if first_grid.is_some() {
                BoardSize::OfFirstGrid
            } else {
                self.size_of_picture(board, items, body)
            };
        }
        let sides: Vec<_> = board.sides.iter().filter(|side| !self.is_endless_side(side)).collect();
        if first_grid.is_none() {
            let (mistakes, formulas) = (self.mistakes.len(), self.formulas.len());
            let values: Vec<_> = sides.iter().map(|side| self.typed(side, &Type::Int, BOARD_SIZE)).collect();
            let is_computed = values.iter().any(|value| self.formula(value.clone(), items).is_err());
            self.formulas.truncate(formulas);
            if is_computed {
                return self.computed(board, values, items);
            }
            self.mistakes.truncate(mistakes);
        }
        let mut counts =
            sides.into_iter().map(|side| self.side(side, items, first_grid)).collect::<Vec<_>>().into_iter();
        let shape = self.shape();
        match std::array::from_fn(|axis| {
            (shape.axes().contains(&axis) && shape.ends[axis] != Ends::Endless).then(|| counts.next()).flatten()
        }) {
            [Some(layers), Some(rows), Some(cols)] => BoardSize::Layered([layers, rows, cols], board.span),
            [_, Some(rows), Some(cols)] => BoardSize::Stated(rows, cols, board.span),
            [_, rows, cols] => BoardSize::Open([rows, cols], board.span),
        }
    }

    /// A number before a map is likely its height, which the reader would pass over and go on into the next case.
    fn require_end_of_map(&mut self, items: &[Item], first_grid: Option<usize>) {
        let may_run_on = self.file.cases.is_some() && self.shape().ends[1] == Ends::Endless;
        if let Some(grid) = first_grid.filter(|&grid| may_run_on && items[..grid].iter().any(is_int)) {
            let message =
                "on an endless board nothing says how many rows this grid has, so it could run into the next case";
            let name = &items[grid].name;
            self.report(Diagnostic::at(items[grid].span, message).help(format!(
                "read `start: ROWS of COLS of FORM`, and write `grid {name} = start else BACKGROUND` after the input"
            )));
        }
    }

    fn misshapen(&self, board: &ast::Board) -> Option<Diagnostic> {
        let endless = board.sides.iter().find(|side| self.is_endless_side(side));
        let points = "for more, keep the points in a set of tuples: `around` and `+` take those";
        let ends = self.shape().ends;
        Some(match (&board.sides[..], endless) {
            ([side], None) => Diagnostic::at(side.span, "a board has both rows and columns")
                .help("write `board ROWS by COLS`, or `board endless`"),
            ([_, _, _, fourth, ..], _) => Diagnostic::at(fourth.span, "a board has at most three sides").help(points),
            ([_, _, _], Some(side)) => {
                Diagnostic::at(side.span, "an endless board has only rows and columns").help(points)
            }
            (_, Some(side)) if (0..2).any(|axis| board.wraps[axis] && ends[axis + 1] == Ends::Endless) => {
                Diagnostic::at(side.span, "what is endless cannot wrap")
                    .help("name the side that has a size, as in `board endless by 7 wrap cols`")
            }
            _ => return None,
        })
    }

    fn size_of_picture(&mut self, board: &ast::Board, items: &[Item], body: &[Expr]) -> BoardSize {
        if let Some((_, rows, cols)) = self.first_picture {
            return BoardSize::Stated(Count::Fixed(rows as i64), Count::Fixed(cols as i64), board.span);
        }
        let pictures = self.prologue.iter().chain(body).filter_map(spread_picture);
        if let Some(picture) = pictures.min_by_key(|picture| picture.span.start).cloned() {
            return self.computed(board, vec![picture], items);
        }
        let is_unknown =
            |statement: &Expr| matches!(&statement.kind, ExprKind::Let(_, value) if value.ty == Type::Unknown);
        if self.mistakes.is_empty() || !self.prologue.iter().chain(body).any(is_unknown) {
            let mistake = Diagnostic::at(board.span, "this board has no size, and no grid to take one from");
            self.report(
                mistake
                    .help("write `board ROWS by COLS`, read a grid in the `input`, or declare `grid NAME = PICTURE`"),
            );
        }
        BoardSize::Absent
    }

    /// Leaves the size until the whole input has been read.
    fn computed(&mut self, board: &ast::Board, sides: Vec<Expr>, items: &[Item]) -> BoardSize {
        let shape = self.shape();
        let reads_cells = |own: &Expr| matches!(own.kind, ExprKind::Input { .. }) && own.ty.holds_cell();
        let cells = self
            .prologue
            .iter()
            .find_map(|own| own.find(&mut |it| if reads_cells(it) { Visit::Found } else { Visit::Enter }));
        let movers = items.iter().find(|item| self.file.movers.iter().any(|mover| mover.name.text == item.name));
        let culprit = cells.map(|cells| cells.span).or(movers.map(|movers| movers.span));
        if let Some(culprit) = culprit.filter(|_| shape.is_layered || shape.may_wrap()) {
            let mistake = Diagnostic::at(culprit, "on this board, cells cannot be read before its size is known");
            self.report(
                mistake
                    .label(board.span, "it is worked out later")
                    .help("read plain numbers, and make cells of them with `cell`"),
            );
        }
        self.sizing = Some(Sizing { span: board.span, statements: Vec::new(), sides });
        BoardSize::Open([None, None], board.span)
    }

    fn side(&mut self, size: &'a ast::Expr, items: &[Item], first_grid: Option<usize>) -> Count {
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
    }
}
