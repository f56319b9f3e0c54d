//! `together` over an endless board.
//!
//! The body first runs on a cell that is far from everything. That gives each grid's new background, and how far the
//! body looks. Any cell further than that from the extent would do just the same, so only the others are visited.

use super::together::Together;
use crate::diagnostic::Span;
use crate::error::ErrorKind;
use crate::hir::{Each, Effect, Expr, Type};
use crate::ir::Site;
use crate::lower::Lowerer;
use crate::lower::board::Area;
use crate::lower::emit::{ONE, ZERO};
use crate::lower::values::{HomeId, Layout, Leaf, Value};

/// The cells that were visited, and the new background of each stencil.
pub(super) struct Visited(Area, Vec<Layout>);

impl Lowerer<'_> {
    pub(super) fn pass_over_plane(&self, together: &Together, expr: &Expr, each: &Each, body: &Expr) -> Visited {
        let in_variables = |cells| self.same_form(cells, &|| Leaf::Var(self.new_var()));
        let backgrounds: Vec<_> = together.stencils.iter().map(|stencil| in_variables(&stencil.cells)).collect();
        let is_later = self.var(0);
        together.is_far.set(true);
        let radius = self.each_far_cell(|cell| {
            self.work_on(together, each, body, ZERO, cell);
            for (stencil, background) in together.stencils.iter().zip(&backgrounds) {
                let pairs = background.vars().into_iter().zip(stencil.value.vars());
                let differs = self.not(self.all(pairs.map(|(a, b)| self.eq(a, b))));
                let name = &self.program.variables[stencil.grid.0].name;
                let message = format!("this leaves `{name}` without one background: its far cells would differ");
                self.when(self.and(is_later, differs), || self.refuse_far(expr.span, &message));
                self.put(background, &self.fetch(&stencil.value));
            }
            self.set(is_later, 1);
        });
        together.is_far.set(false);

        let mut grids = self.program.free_variables(expr);
        grids.retain(|var| matches!(self.program.variables[var.0].ty, Type::Grid(_)));
        grids.sort_unstable();
        grids.dedup();
        let is_seen = |&kind: &_| {
            self.program.find_effect(expr, |it| matches!(it, Effect::Surveys(own) if own == kind)).is_some()
        };
        let grids: Vec<_> = grids.into_iter().map(|grid| self.variable(grid)).collect();
        // Flows reach one step further, and the cells there collect from one further still.
        let step = i64::from(together.scatters());
        let area = self.padded(self.extent(&grids, self.all_kinds().filter(is_seen)), self.add(radius, step));
        self.pass_over(if together.scatters() { self.padded(area, ONE) } else { area }, together, each, body);
        Visited(area, backgrounds)
    }

    pub(super) fn land_on_plane(&self, together: &Together, Visited(area, backgrounds): Visited) {
        let [_, width] = self.sides_of(area);
        for (stencil, background) in together.stencils.iter().zip(backgrounds) {
            stencil.collect_flows(self, area);
            let bufs = stencil.cells.bufs();
            for ((&buf, shadow), new) in bufs.iter().zip(stencil.shadow.bufs()).zip(background.vars()) {
                self.when(self.ne(self.load(buf, 0), new), || self.fill(buf, 0, self.grid_size(), new));
                self.each_row_in(area, |_, start| self.copy(buf, start, shadow, start, width));
            }
            self.confine(&bufs, area);
        }
    }

    /// On a far cell, a write that is not to the cell itself has to change nothing.
    pub(super) fn check_far_write(&self, place: &Expr, old: &Value, new: &Value) {
        let changes = self.not(self.equal(old, new, &place.ty, HomeId::Scratch));
        self.when(changes, || self.refuse_far(place.span, "endlessly many cells would change this"));
    }

    /// Comes before a node that a far cell must not come to.
    pub fn check_untied(&self, expr: &Expr) {
        if self.tied.contains(&expr.id) {
            let message = "on an endless board this could differ on endlessly many cells, all far from the extent";
            self.when(self.is_on_far_cell(), || self.refuse_far(expr.span, message));
        }
    }

    pub(super) fn refuse_far(&self, span: Span, message: &str) {
        let help = Some(
            "use offsets from the cell (`c + d`, `around`, `box`, `part`), or leave the far cells out with a `where` \
             that tests a grid; `together c in extent` also runs, but leaves out every cell around the extent",
        );
        self.raise(Site { kind: ErrorKind::Run, span: Some(span), message: message.to_owned(), help }, &[]);
    }
}
