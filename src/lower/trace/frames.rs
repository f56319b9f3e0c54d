//! Where frames end.

use crate::diagnostic::Span;
use crate::hir::{Expr, ExprKind, Type, VarId};
use crate::ir::{Buf, Note, Stmt, Val};
use crate::lower::Lowerer;
use crate::lower::values::element_type;

impl Lowerer<'_> {
    /// Lowers a top-level statement. In a watched run its variable gets a home, where the last frame can find it.
    pub fn top_level(&self, stmt: &Expr, later: &[&Expr]) {
        if self.shows_frames() {
            self.framed_loop.set(self.unseen_loop(stmt).map(|(body, title, span)| (body.id, title, span)));
        }
        let ExprKind::Let(var, value) = &stmt.kind else { return self.run(stmt) };
        if self.is_watched() && !matches!(value.ty, Type::Reached | Type::Distances { .. }) {
            self.declare_stored(*var, value);
            self.shown.borrow_mut().push(*var);
            self.set(self.declared, self.shown.borrow().len() as i64);
        } else {
            self.declare(*var, value, &later.iter().copied().chain(self.program.clauses()).collect::<Vec<_>>());
        }
    }

    /// The body, keyword and place of a loop that changes a grid and would otherwise have no frames. A loop over cells
    /// or movers is a single change, and not the passing of time.
    fn unseen_loop<'e>(&self, stmt: &'e Expr) -> Option<(&'e Expr, &'static str, Span)> {
        let (body, title) = match &stmt.kind {
            ExprKind::Let(_, inner) | ExprKind::Labeled(_, inner) => return self.unseen_loop(inner),
            ExprKind::Repeat(_, body) | ExprKind::Recur { body, .. } => (body, "repeat"),
            ExprKind::Loop(body) => (body, "loop"),
            ExprKind::For(each, body) if !matches!(element_type(&each.source), Type::Cell | Type::Mover(_)) => {
                (body, "for")
            }
            _ => return None,
        };
        let is_changed_grid =
            |&var: &VarId| matches!(self.program.variables[var.0].ty, Type::Grid(_)) && self.usage.writes(body, var);
        (!body.any(&has_frame) && self.shown.borrow().iter().any(is_changed_grid)).then_some((body, title, stmt.span))
    }

    /// Ends a frame if this statement is the body of such a loop.
    pub fn after_statement(&self, stmt: &Expr) {
        if let Some((_, title, span)) = self.framed_loop.get().filter(|&(body, ..)| body == stmt.id) {
            self.frame(title, span, None);
        }
    }

    /// Shows the first frame, whose events would only list what it shows.
    pub fn start_tracing(&self) {
        if self.shows_frames() {
            self.want_events(self.asks(Note::Wanted, &[]));
            self.end_frame("start", None, None, None);
        }
    }

    /// Lowers the whole case. In a trace it ends with a frame, whether it finishes or fails.
    pub fn showing_failures(&self, case: impl FnOnce()) {
        if !self.shows_frames() {
            return case();
        }
        self.block(|last_frame| {
            self.last_frame.set(Some(last_frame));
            case();
            self.last_frame.set(None);
        });
        let (scene, ()) = self.capture(|| self.pinning_all(|| self.in_routine(Span::default(), || self.show_scene())));
        self.edit_function(self.scene, |body| *body = scene.stmts);
        self.when(self.asks(Note::WantedLast, &[]), || self.push(Stmt::Invoke(self.scene)));
        self.note(Note::Frame("end".to_owned(), None), &[]);
    }

    pub fn frame(&self, title: &str, span: Span, search: Option<Buf>) {
        if self.shows_frames() {
            self.end_frame(title, None, Some(span.start), search);
        }
    }

    /// `id` is that of the mover, if a single one moved.
    pub fn move_frame(&self, title: &str, id: Option<Val>, span: Span) {
        if self.shows_frames() {
            self.end_frame(title, id, Some(span.start), None);
        }
    }

    fn end_frame(&self, title: &str, id: Option<Val>, offset: Option<usize>, search: Option<Buf>) {
        self.when(self.wanted, || {
            if self.holds_a_mover() {
                self.show_scene()
            } else {
                self.push(Stmt::Invoke(self.scene))
            }
            search.into_iter().for_each(|steps| self.note(Note::SearchGrid(title.to_owned(), steps), &[]));
        });
        self.note(Note::Frame(title.to_owned(), offset), id.as_slice());
        self.look_at_clock();
        self.want_events(self.asks(Note::Wanted, &[]));
    }
}

fn has_frame(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Move { .. } | ExprKind::Together(..) | ExprKind::Search(_))
}

/// How many of the first statements only place movers and declare variables. The `start` frame comes after them.
pub(crate) fn setup_length(body: &[Expr]) -> usize {
    use ExprKind::{Exit, Fewest, Let, Loop, Print, Recur, Repeat, Spawn};
    let acts = |expr: &Expr| {
        has_frame(expr) || matches!(expr.kind, Print(_) | Exit | Fewest(..) | Loop(_) | Repeat(..) | Recur { .. })
    };
    let quiet = &body[..body.iter().take_while(|stmt| !stmt.any(&acts)).count()];
    let placed =
        quiet.iter().rposition(|stmt| stmt.any(&|expr| matches!(expr.kind, Spawn { .. }))).map_or(0, |last| last + 1);
    placed + quiet[placed..].iter().take_while(|stmt| matches!(stmt.kind, Let(..))).count()
}
