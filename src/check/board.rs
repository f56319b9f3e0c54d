//! The shape of the board, and the names and calls whose meaning depends on it.

use super::Checker;
use super::globals::Meaning;
use super::scope::SIDES;
use super::types::list_of;
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{BoardCall, Builtin, Ends, Expr, ExprKind, KindId, LAYER, MOST_LAYERED};
use crate::hir::{Program, Setting, Shape, Source, Type};
use crate::syntax::ast::{self, ExprKind as Ast};
use rustc_hash::FxHashSet;

const COMPASS: &[(i64, i64)] = &[(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
const HEXES: &[(i64, i64)] = &[(0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1)];

/// Whether a value is a list of rows, which a `grid` spreads over the board.
pub(super) fn is_picture(value: &Expr) -> bool {
    value.ty.pixel().is_some() && !matches!(&value.kind, ExprKind::List(rows) if rows.is_empty())
}

impl<'a> Checker<'a> {
    pub(super) fn is_endless_side(&self, side: &ast::Expr) -> bool {
        side.as_name() == Some("endless") && !self.globals.contains_key("endless")
    }

    pub(super) fn shape(&self) -> Shape {
        let Some(ast::Board { sides, wraps, .. }) = &self.file.board else { return Shape::default() };
        let is_layered = sides.len() > 2;
        let ends = |side: Option<&ast::Expr>, wraps| match side {
            Some(side) if !is_layered && self.is_endless_side(side) => Ends::Endless,
            _ if wraps => Ends::Wrapping,
            _ => Ends::Closed,
        };
        let layers = ends(None, is_layered && *wraps == [true; 2]);
        Shape { ends: [layers, ends(sides.first(), wraps[0]), ends(sides.last(), wraps[1])], is_layered }
    }

    fn compass(&mut self, span: Span) -> Expr {
        let mut offsets = COMPASS.to_vec();
        for layer in [-LAYER, LAYER].into_iter().filter(|_| self.shape().is_layered) {
            offsets.extend([(0, 0)].iter().chain(COMPASS).map(|(rows, cols)| (layer + rows, *cols)));
        }
        self.dirs(&offsets, span)
    }

    /// Gives nothing unless the name is that of such a built-in value.
    pub(super) fn board_value(&mut self, name: &str, span: Span) -> Option<Expr> {
        let is_layered = self.shape().is_layered;
        Some(match name {
            "sides" => self.dirs(SIDES, span),
            "compass" => self.compass(span),
            "hexes" => self.dirs(HEXES, span),
            "above" if is_layered => self.dir((-LAYER, 0), span),
            "below" if is_layered => self.dir((LAYER, 0), span),
            "layers" if is_layered => self.node(ExprKind::Setting(Setting::Layers), Type::Int, span),
            "layers" if self.frame.in_prelude => self.int(1, span),
            "rows" => self.length(Setting::Rows, 1, span),
            "cols" => self.length(Setting::Cols, 2, span),
            "extent" if self.shape().is_endless() => self.extent(span),
            "extent" => self.board(span),
            _ => return None,
        })
    }

    /// Whether a name that only some boards give a meaning has one.
    pub(super) fn is_layer_value(&self, name: &str) -> bool {
        matches!(name, "above" | "below" | "layers") && self.shape().is_layered
    }

    /// `.layer`, which in the prelude is 0 where there are none.
    pub(super) fn layer_of(&mut self, whole: &Expr, span: Span) -> Option<Expr> {
        match self.shape().is_layered && matches!(whole.ty, Type::Cell | Type::Dir) {
            true => Some(self.node(ExprKind::Part(whole.clone().into(), 2), Type::Int, span)),
            false => self.frame.in_prelude.then(|| self.int(0, span)),
        }
    }

    fn reads_a_grid(&self) -> bool {
        let mut items = self.file.input.iter().flat_map(|(items, _)| items);
        items.any(|item| matches!(item.form, Some(ast::Form::Grid(..))))
    }

    fn length(&mut self, setting: Setting, axis: usize, span: Span) -> Expr {
        self.require_board(span);
        if self.shape().ends[axis] == Ends::Endless && (self.frame.in_prelude || !self.reads_a_grid()) {
            let mistake = Diagnostic::at(span, "this needs the size of the board, which is endless");
            return self.fail(mistake.help("`extent` has the cells in use, from `first(extent)` to `last(extent)`"));
        }
        self.node(ExprKind::Setting(setting), Type::Int, span)
    }

    /// That of every grid in sight, and of every mover.
    fn extent(&mut self, span: Span) -> Expr {
        let globals = self.globals.iter().map(|(name, global)| (*name, global.meaning));
        let mut declared: Vec<_> = globals
            .filter(|(_, meaning)| matches!(meaning, Meaning::Unchecked(ast::Expr { kind: Ast::Grid(..), .. })))
            .map(|(name, _)| name)
            .collect();
        declared.sort_unstable();
        declared.into_iter().for_each(|name| drop(self.global(name, span)));
        let global =
            |global: &super::globals::Global| if let Meaning::Variable(it) = global.meaning { Some(it) } else { None };
        let local =
            |local: &super::scope::Local| if let ExprKind::Var(it) = local.value.kind { Some(it) } else { None };
        let mut grids: Vec<_> =
            self.globals.values().filter_map(global).chain(self.frame.locals.iter().filter_map(local)).collect();
        grids.retain(|variable| matches!(self.variables[variable.0].ty, Type::Grid(_)));
        grids.sort_unstable();
        let mut arguments: Vec<_> = grids.into_iter().map(|grid| self.read(grid, span)).collect();
        for kind in (0..self.file.movers.len()).map(KindId) {
            arguments.push(self.node(
                ExprKind::Source(Source::Kind(kind), Vec::new()),
                list_of(Type::Mover(kind)),
                span,
            ));
        }
        self.node(ExprKind::Source(Source::Extent, arguments), list_of(Type::Cell), span)
    }

    /// `extent(g)` or `extent(KIND)`.
    pub(super) fn extent_of(&mut self, value: Expr, span: Span) -> Expr {
        if !matches!((&value.ty, &value.kind), (Type::Grid(_), _) | (_, ExprKind::Source(Source::Kind(_), _))) {
            return self.reject(&value, "the argument of `extent`", "a grid or a kind of mover");
        }
        if !self.shape().is_endless() {
            return self.board(span);
        }
        self.node(ExprKind::Source(Source::Extent, vec![value]), list_of(Type::Cell), span)
    }

    pub(super) fn middle(&mut self, cells: Expr, miss: Option<crate::hir::Label>, span: Span) -> Expr {
        let mut cells = self.source_of(cells, &Type::Cell, "the argument of `middle`");
        if matches!(cells.kind, ExprKind::Source(Source::Board, _)) && self.shape().is_endless() {
            // The corners of the map that was read.
            let origin = self.file.board.as_ref().map_or(0, |board| board.origin);
            let first = vec![self.int(origin, span), self.int(origin, span)];
            let last = [(Setting::Rows, 1), (Setting::Cols, 2)].map(|(setting, axis)| {
                let (length, shift) = (self.length(setting, axis, span), self.int(origin - 1, span));
                self.node(
                    ExprKind::Arithmetic(crate::hir::Arithmetic::Add, length.into(), shift.into()),
                    Type::Int,
                    span,
                )
            });
            let corners = [first, last.into()].map(|parts| self.node(ExprKind::Tuple(parts), Type::Cell, span));
            cells = self.node(ExprKind::List(corners.into()), list_of(Type::Cell), span);
        }
        let middle = self.board_call(BoardCall::Middle, vec![cells], Type::Cell, span);
        self.missing(middle, miss)
    }

    fn board_call(&mut self, call: BoardCall, arguments: Vec<Expr>, ty: Type, span: Span) -> Expr {
        self.node(ExprKind::Builtin(Builtin::Board(call), arguments), ty, span)
    }

    /// `cell(...)` or `dir(...)`, of two or three values.
    pub(super) fn cell_or_dir(&mut self, word: &str, values: Vec<Expr>, span: Span) -> Expr {
        let ty = if word == "cell" { Type::Cell } else { Type::Dir };
        let fit = |(value, nth)| self.fit(value, &Type::Int, &format!("the {nth} argument of `{word}`"));
        let mut parts: Vec<_> = values.into_iter().zip(["first", "second", "third"]).map(fit).collect();
        match (self.shape().is_layered, parts.len()) {
            (false, 2) => return self.node(ExprKind::Tuple(parts), ty, span),
            (false, _) if self.frame.in_prelude => return self.node(ExprKind::Tuple(parts.split_off(1)), ty, span),
            (false, _) => {
                let mistake = Diagnostic::at(
                    span,
                    format!("`{word}` takes 2 arguments on a board without layers, but is given 3"),
                );
                return self.fail(mistake.help("declare `board LAYERS by ROWS by COLS`, or keep points in tuples"));
            }
            (true, 2) if ty == Type::Cell && !self.frame.in_prelude => {
                let mistake = Diagnostic::at(span, "on a board with layers, a cell has three numbers");
                return self.fail(mistake.help("write `cell(layer, row, col)`"));
            }
            (true, 2) => {
                let first_layer = self.file.board.as_ref().filter(|_| ty == Type::Cell).map_or(0, |board| board.origin);
                parts.insert(0, self.int(first_layer, span));
            }
            (true, _) => {}
        }
        let (col, row, layer) = (parts.remove(2), parts.remove(1), parts.remove(0));
        self.layered_cell(layer, row, col, ty, span)
    }

    /// A cell or a dir from three ints.
    pub(super) fn layered_cell(&mut self, layer: Expr, row: Expr, col: Expr, ty: Type, span: Span) -> Expr {
        let row = match (&layer.kind, &row.kind) {
            (&ExprKind::Literal(layer), &ExprKind::Literal(row))
                if [layer, row].iter().all(|part| (-MOST_LAYERED..=MOST_LAYERED).contains(part)) =>
            {
                self.int(layer * LAYER + row, span)
            }
            _ => self.board_call(BoardCall::Stack, vec![layer, row], Type::Int, span),
        };
        self.node(ExprKind::Tuple(vec![row, col]), ty, span)
    }

    /// What a grid is declared with or given, which on an endless board may be `PICTURE else BACKGROUND`.
    pub(super) fn value_for_grid(&mut self, value: &'a ast::Expr) -> Expr {
        if let (Ast::Fallback(picture, background), true) = (&value.kind, self.shape().is_endless()) {
            let (mistakes, picture) = (self.mistakes.len(), self.value(picture));
            if is_picture(&picture) && self.value(background).ty.is_flat() {
                return self.with_background(picture, Some(background), value.span);
            }
            self.mistakes.truncate(mistakes);
        }
        // In `grid g = tiled("""...""", 2, 2)`, it is not the picture that gives the board its size.
        let is_made = matches!(&value.kind, Ast::Call(name, _) if !self.is_users_function(&name.text));
        let is_unsized = self.file.board.as_ref().is_some_and(|board| board.sides.is_empty());
        let outer = std::mem::replace(&mut self.draws_rows, is_made && is_unsized);
        (self.value(value), self.draws_rows = outer).0
    }

    /// A picture that is written out, unless it is a grid of the board's size. Empty lines may part its layers.
    pub(super) fn loose_picture(&mut self, rows: &[Vec<char>], span: Span) -> Option<Expr> {
        let shape = self.shape();
        let is_gap = |row: &&Vec<char>| shape.is_layered && row.iter().all(|&ch| ch == ' ');
        let rows: Vec<_> = rows.iter().filter(|row| !is_gap(row)).cloned().collect();
        (self.draws_rows || shape.is_endless() || shape.is_layered).then(|| self.drawn_rows(&rows, span))
    }

    /// A grid, from another, a picture or the value of every cell.
    pub(super) fn as_grid(&mut self, value: Expr, span: Span) -> Expr {
        self.require_board(span);
        if let Type::Grid(_) | Type::Unknown = value.ty {
            return value;
        }
        if is_picture(&value) {
            return self.with_background(value, None, span);
        }
        self.filled(value, span)
    }

    /// A grid with this value in every cell.
    pub(super) fn filled(&mut self, value: Expr, span: Span) -> Expr {
        let value = match &value.kind {
            ExprKind::Text(text) if text.chars().count() == 1 => self.flat(value, "what a grid holds"),
            _ => self.storable(value),
        };
        let ty = Type::Grid(value.ty.clone().into());
        self.node(ExprKind::Fill(value.into()), ty, span)
    }

    /// A grid from a picture or from a grid of the input.
    pub(super) fn with_background(&mut self, map: Expr, background: Option<&'a ast::Expr>, span: Span) -> Expr {
        let held = match &map.ty {
            Type::Grid(held) => (**held).clone(),
            layers if let Some(held) = layers.voxel().filter(|_| self.shape().is_layered) => held,
            picture => picture.element().and_then(|row| row.element()).unwrap_or(Type::Unknown),
        };
        let mut arguments = vec![map];
        match (self.shape().is_endless(), background) {
            (true, Some(background)) => arguments.push(self.typed(background, &held, "a grid's background")),
            (true, None) => {
                let mistake =
                    Diagnostic::at(span, "on an endless board, this grid needs a value for the cells around it");
                let example = if held == Type::Char {
                    "'.'"
                } else if held == Type::Int {
                    "0"
                } else {
                    "VALUE"
                };
                self.report(mistake.help(format!("end it with `else {example}`")));
            }
            (false, Some(background)) => {
                let mistake = Diagnostic::at(background.span, "only a grid on an endless board has a background");
                let help = "declare `board endless`, or leave out the `else`; \
                    digits among other marks are read as `char`, and then taken as `int(map[c]) else 0`";
                self.report(mistake.help(help));
            }
            (false, None) if matches!(arguments[0].ty, Type::Grid(_)) => return arguments.remove(0),
            (false, None) => {}
        }
        self.board_call(BoardCall::Spread, arguments, Type::Grid(held.into()), span)
    }
}

/// Finds what would walk over all of an endless board.
pub(super) fn check(program: &Program) -> Vec<Diagnostic> {
    let (mut mistakes, mut allowed) = (Vec::new(), FxHashSet::default());
    if !program.shape.is_endless() {
        return mistakes;
    }
    program.walk(&mut |expr| {
        let help = match &expr.kind {
            ExprKind::Fill(_) | ExprKind::Builtin(Builtin::Board(BoardCall::Spread), _)
                if matches!(&expr.ty, Type::Grid(held) if !held.is_flat()) =>
            {
                let mistake = Diagnostic::at(expr.span, "on an endless board, a grid cannot hold lists, texts or tables");
                return mistakes.push(mistake.help("keep them in a table by cell: `var t = {}`, then `append(t[c], x)`"));
            }
            ExprKind::Search(search) if search.from.is_none() => "start the search from a cell",
            ExprKind::Together(each, _) => return allowed.extend(expr.covers_board().then_some(each.source.id)),
            ExprKind::Contains { source, .. } => return allowed.extend([source.id]),
            ExprKind::Source(Source::Board | Source::Border, _) if !allowed.contains(&expr.id) => {
                "go over `extent`, the least rectangle that holds what is in use, as in `sum(c in extent: g[c])`"
            }
            ExprKind::Builtin(Builtin::Lanes | Builtin::TileCorners, _) => "loop over `extent`, or state the board's size",
            _ => return,
        };
        mistakes.push(Diagnostic::at(expr.span, "this would go over every cell of an endless board").help(help));
    });
    mistakes.dedup_by(|a, b| a.labels == b.labels);
    mistakes
}
