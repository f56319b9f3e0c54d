//! The part of an endless board that is stored. It grows each time that a case needs more.

use rustc_hash::FxHashSet;

use crate::diagnostic::{Diagnostic, Span};
use crate::error::{ErrorKind, Fault, no_memory};
use crate::hir::{Ends, Expr, ExprKind, Program, Recurrence, Type, Usage};
use crate::input::{Case, Column, Form, Framed, MAX_CELLS};
use crate::ints::{Element, Ints, with_vec};
use crate::lower::SELDOM;

/// No cell further out than this is stored, so that sums of rows and offsets fit.
const FURTHEST: i64 = 1 << 60;
/// The least margin around what is needed, and that of a program which pays little for a large window.
const MARGINS: [i64; 2] = [4, 32];
/// Such a program gets up to this many cells on the chance that it will need them, to save running again.
const SPARE_CELLS: usize = 1 << 22;
/// The cells that it starts with if it is compiled for one case, and if it may also fill the window on every step.
const FIRST_CELLS: [usize; 2] = [1 << 20, 1 << 16];
/// A first cell this far from the window takes it along.
const FAR_OFF: i64 = 1 << 10;
/// After so many cases in a row have missed no cell, the margins that earlier ones needed are halved.
const CALM_CASES: u32 = 32;

/// The first and the last of some rows, and of some columns.
type Rectangle = [(i64, i64); 2];

pub(crate) struct Window<'p> {
    program: &'p Program,
    /// As it was read.
    case: Case,
    /// Holds the map and each cell that was missed.
    needed: Rectangle,
    /// Whether `needed` is more than a guess.
    is_anchored: bool,
    stored: Rectangle,
    /// Where the case is taken to spread from.
    centre: [i64; 2],
    /// For each axis, whether a cell before what was stored has been missed, and whether one after it has.
    is_missed: [[bool; 2]; 2],
    appetite: Appetite,
    is_thrifty: bool,
    /// What made it grow last.
    cause: Option<Span>,
}

/// How many cells the cases of a program take on the chance that they will need them.
#[derive(Clone, Copy)]
pub(crate) struct Appetite {
    first_cells: usize,
    spare_cells: usize,
    /// The widest margin that it hopes for, in lengths of what is needed.
    margin: i64,
    /// For each axis, the margins before and after the map that earlier cases would have done well to start with.
    learnt: [[i64; 2]; 2],
    calm_cases: u32,
}

impl Appetite {
    /// `is_compiled_for` if the code will be made for one case alone. Cells then cost far less than compiling again.
    pub fn of(program: &Program, memory: usize, is_compiled_for: bool) -> Self {
        let spare_cells = if pays_for_window(program) { 0 } else { SPARE_CELLS.min(memory / 128) };
        let sweeps = program.roots().iter().any(|root| root.any(&Expr::covers_board));
        let first_cells = if is_compiled_for { FIRST_CELLS[usize::from(sweeps)].min(spare_cells) } else { 0 };
        // Passes over the whole extent cost much to do again, too.
        let margin = if is_compiled_for || sweeps { 4 } else { 1 };
        Appetite { first_cells, spare_cells, margin, learnt: Default::default(), calm_cases: 0 }
    }

    /// Cases are often alike, so the next one starts with room for the cells that this one missed, and a quarter more.
    pub fn learn_from(&mut self, window: &Window) {
        self.calm_cases = if window.cause.is_some() { 0 } else { (self.calm_cases + 1) % (CALM_CASES + 1) };
        let map = rectangle_of(window.program, &window.case);
        for ((margins, map), needed) in self.learnt.iter_mut().zip(map).zip(window.needed) {
            for (margin, reach) in margins.iter_mut().zip([map.0 - needed.0, needed.1 - map.1]) {
                let kept = if self.calm_cases == CALM_CASES { *margin / 2 } else { *margin };
                *margin = kept.max(5 * reach.clamp(0, self.spare_cells as i64) / 4);
            }
        }
    }
}

fn length((first, last): (i64, i64)) -> i64 {
    last - first + 1
}

/// Of the map that was read, or of the first cell.
fn rectangle_of(program: &Program, case: &Case) -> Rectangle {
    [case.rows, case.cols].map(|side| (program.origin, program.origin + side.max(1) as i64 - 1))
}

fn hull(a: Rectangle, b: Rectangle) -> Rectangle {
    std::array::from_fn(|axis| (a[axis].0.min(b[axis].0), a[axis].1.max(b[axis].1)))
}

fn cells(rectangle: Rectangle) -> usize {
    let [rows, cols] = rectangle.map(|side| usize::try_from(length(side)).unwrap_or(usize::MAX / 2));
    Framed(rows, cols).size()
}

/// Whether the program may go over the whole window again and again: to copy, compare or search it.
fn pays_for_window(program: &Program) -> bool {
    let is_grid = |expr: &Expr| matches!(expr.ty, Type::Grid(_));
    // A block that changes nothing, as most calls of the prelude are, needs no copy of a grid that it names.
    let (usage, mut uncopied) = (Usage::of(program), FxHashSet::default());
    program.walk(&mut |expr| {
        let ExprKind::Block(parts) = &expr.kind else { return };
        let names_grid = |part: &&Expr| {
            matches!(&part.kind, ExprKind::Let(var, value) if is_grid(value) && !usage.assigned.contains(var))
        };
        uncopied.extend(parts.iter().filter(names_grid).filter(|_| !usage.changes_anything(expr)).map(|part| part.id));
    });
    let reads_state = |goal: &Recurrence| match goal {
        Recurrence::SkippingCycles(_, keys) => keys.is_empty() || keys.iter().any(is_grid),
        _ => true,
    };
    let is_bulky = |expr: &Expr| match &expr.kind {
        ExprKind::Search(_) | ExprKind::Recur { .. } | ExprKind::Imagine { .. } => true,
        ExprKind::Let(_, value) | ExprKind::Compare(_, value, _) => is_grid(value) && !uncopied.contains(&expr.id),
        ExprKind::Assign { values, .. } => values.iter().any(is_grid),
        ExprKind::Var(_) => false,
        _ => is_grid(expr),
    };
    let repeats = |expr: &Expr| match &expr.kind {
        ExprKind::For(each, _) if matches!(&each.source.kind, ExprKind::List(items) if items.len() <= SELDOM) => false,
        ExprKind::Loop(_) | ExprKind::For(..) | ExprKind::Repeat(..) | ExprKind::Query(_) => expr.any(&is_bulky),
        ExprKind::Recur { goal, .. } => reads_state(goal) || expr.children().iter().any(|part| part.any(&is_bulky)),
        ExprKind::Together(..) => expr.any(&is_bulky),
        _ => expr.is_recursive_call() && expr.any(&is_bulky),
    };
    !program.games.is_empty()
        || program.body.iter().any(|statement| statement.any(&repeats))
        || program.clauses().into_iter().any(|clause| clause.any(&is_bulky))
}

impl<'p> Window<'p> {
    pub fn new(program: &'p Program, case: Case, appetite: Appetite) -> Self {
        let needed = rectangle_of(program, &case);
        let is_anchored = program.plan.items.iter().any(|item| matches!(item.form, Form::Grid(_)));
        let (is_missed, is_thrifty, cause) = Default::default();
        let (stored, centre) = (needed, needed.map(|(first, last)| first.midpoint(last)));
        let mut window =
            Window { program, case, needed, is_anchored, stored, centre, is_missed, appetite, is_thrifty, cause };
        let ample = window.spared(appetite.first_cells as i64, appetite.first_cells);
        window.stored = ample.or_else(|| window.roomy(0, 0)).unwrap_or(needed);
        let learnt =
            |axis: usize| (needed[axis].0 - appetite.learnt[axis][0], needed[axis].1 + appetite.learnt[axis][1]);
        let usual = hull(window.stored, std::array::from_fn(learnt));
        if cells(usual) <= appetite.spare_cells {
            window.stored = usual;
        }
        window
    }

    /// Whether it takes wide margins, and so seldom has to grow.
    pub fn is_ample(&self) -> bool {
        self.appetite.spare_cells > 0 && !self.is_thrifty
    }

    /// `margin` is given the length that is needed along an axis, and whether a cell on that side has been missed.
    fn padded(&self, margin: impl Fn(i64, bool) -> i64) -> Rectangle {
        std::array::from_fn(|axis| {
            let (first, last) = self.needed[axis];
            let is_endless = self.program.shape.ends[axis + 1] == Ends::Endless;
            let [before, after] = self.is_missed[axis]
                .map(|is_missed| if is_endless { margin(length((first, last)), is_missed) } else { 0 });
            (first - before, last + after)
        })
    }

    /// A margin that grows with what is needed.
    fn share(&self, length: i64, is_missed: bool) -> i64 {
        // The fewer sides it grows on, the less a wide margin costs.
        let quarters = [2, 8, 4, 2, 2][self.is_missed.as_flattened().iter().filter(|&&is_missed| is_missed).count()];
        (length / 4).saturating_mul(if is_missed { quarters } else { 1 })
    }

    /// What is needed, with the widest margin up to `hope` that fits in so many cells.
    fn spared(&self, hope: i64, most_cells: usize) -> Option<Rectangle> {
        let least = MARGINS[usize::from(most_cells >= 1 << 14)];
        std::iter::successors(Some(hope), |&margin| (margin > least).then_some(margin / 8 * 7))
            .map(|hope| self.padded(|length, is_missed| self.share(length, is_missed).max(hope).max(least)))
            .find(|&own| cells(own) <= most_cells)
    }

    /// What is needed, with margins. `hope` is the widest that may be spared, and `reach` how far out the last miss was.
    fn roomy(&self, hope: i64, reach: i64) -> Option<Rectangle> {
        let usual = self.padded(|length, is_missed| self.share(length, is_missed).max(MARGINS[0]));
        let spared = self.spared(hope, self.appetite.spare_cells).filter(|&own| hull(own, self.stored) == own);
        let ample = spared.unwrap_or_else(|| hull(usual, self.spread(reach)));
        let mut choices = [ample, usual].into_iter().filter(|_| !self.is_thrifty).chain([self.tight()]);
        choices.find(|&own| cells(own) <= MAX_CELLS)
    }

    /// A case that grows on several sides has come about as far on each, so they all move out and not one at a time.
    fn spread(&self, reach: i64) -> Rectangle {
        let grows_all_round = self.is_missed.iter().all(|sides| sides.contains(&true));
        let further = |distance: i64| distance + distance / if self.appetite.spare_cells > 0 { 1 } else { 2 };
        std::array::from_fn(|axis| {
            let ((first, last), centre) = (self.stored[axis], self.centre[axis]);
            let moved = |distance: i64, side: usize| match grows_all_round || self.is_missed[axis][side] {
                true => distance.max(further(distance.min(reach))),
                false => distance,
            };
            (centre - moved(centre - first, 0), centre + moved(last - centre, 1))
        })
    }

    pub fn can_economise(&self) -> bool {
        !self.is_thrifty && cells(self.tight()) < cells(self.stored)
    }

    /// Does without wide margins from now on, and gives the case anew.
    pub fn economise(&mut self) -> Result<Case, Fault> {
        (self.is_thrifty, self.stored) = (true, self.tight());
        self.case()
    }

    fn tight(&self) -> Rectangle {
        self.padded(|length, _| MARGINS[0].max(length / 8))
    }

    /// Takes in a cell that the case missed.
    pub fn grow(&mut self, cell: [i64; 2], cause: Span) -> Result<(), Fault> {
        // A case that comes back to the origin was taken away from there by the cell to blame.
        let is_back = self.needed.iter().any(|&(first, last)| first > FAR_OFF || last < -FAR_OFF)
            && cell.iter().all(|at| (-FAR_OFF..=FAR_OFF).contains(at));
        let cause = self.cause.filter(|_| is_back).unwrap_or(cause);
        self.cause = Some(cause);
        if cell.iter().any(|at| !(-FURTHEST..=FURTHEST).contains(at)) {
            return Err(self.too_large(cause, format!("({}, {}) is too far out to be stored", cell[0], cell[1])));
        }
        for (axis, at) in cell.into_iter().enumerate() {
            let (first, last) = self.needed[axis];
            let is_far = !(self.stored[axis].0 - FAR_OFF..=self.stored[axis].1 + FAR_OFF).contains(&at);
            let moves = !self.is_anchored && is_far && self.program.shape.ends[axis + 1] == Ends::Endless;
            self.is_missed[axis][0] |= !moves && at < self.stored[axis].0;
            self.is_missed[axis][1] |= !moves && at > self.stored[axis].1;
            self.needed[axis] = (first.min(at), last.max(at));
            if moves {
                (self.needed[axis], self.stored[axis], self.centre[axis]) = ((at, at), (at, at), at);
            }
        }
        self.is_anchored = true;
        let [rows, cols] = self.needed.map(length);
        let reach = (cell[0] - self.centre[0]).abs().max((cell[1] - self.centre[1]).abs());
        self.stored =
            self.roomy(rows.max(cols).min(MAX_CELLS as i64) * self.appetite.margin, reach).ok_or_else(|| {
                self.too_large(
                    cause,
                    format!("the endless board has grown to {rows} by {cols}, which is too large to store"),
                )
            })?;
        Ok(())
    }

    fn too_large(&self, cause: Span, message: String) -> Fault {
        let help = "keep points that lie far apart as tuples, in a list or a table. A search needs walls or a goal";
        (ErrorKind::Memory, Diagnostic::at(cause, message).help(help))
    }

    /// Gives a lack of memory the place that made the window grow.
    pub fn blame(&self, (kind, mut diagnostic): Fault) -> Fault {
        if let (ErrorKind::Memory, true, Some(cause)) = (kind, diagnostic.labels.is_empty(), self.cause) {
            let [rows, cols] = self.needed.map(length);
            diagnostic = diagnostic.label(cause, format!("the endless board has grown to {rows} by {cols} here"));
        }
        (kind, diagnostic)
    }

    /// The numbers of the first stored row and column.
    pub fn start(&self) -> [i64; 2] {
        self.stored.map(|(first, _)| first)
    }

    /// The rows and columns of the map that was read.
    pub fn map(&self) -> [usize; 2] {
        [self.case.rows, self.case.cols]
    }

    /// The case with the window for its board.
    pub fn case(&self) -> Result<Case, Fault> {
        let [rows, cols] = self.stored.map(|side| length(side) as usize);
        let mut case = Case { rows, cols, ..self.case.clone() };
        for (item, columns) in self.program.plan.items.iter().zip(&mut case.items) {
            if let Form::Grid(_) = item.form {
                columns[0] = self.placed(&columns[0], Framed(rows, cols))?;
            }
        }
        Ok(case)
    }

    /// A grid of the input at its place in the window, with zeros around it.
    fn placed(&self, map: &Column, window: Framed) -> Result<Column, Fault> {
        let mut values = Ints::zeros(map.values.width(), window.size()).map_err(|_| no_memory())?;
        let (read, [top, left]) =
            (Framed(self.case.rows, self.case.cols), self.start().map(|at| (self.program.origin - at) as usize));
        let targets = (0..read.0).flat_map(|row| window.index(top + row, left)..window.index(top + row, left + read.1));
        with_vec!(&mut values, vec => {
            for (from, to) in read.indexes().zip(targets) {
                vec[to] = Element::truncate(map.values.get(from).unwrap_or_default());
            }
        });
        Ok(Column { values, range: map.range.map(|(low, high)| (low.min(0), high.max(0))) })
    }
}
