//! Where frames end.

use super::Sight;
use crate::diagnostic::Span;
use crate::hir::{Expr, ExprKind, Type};
use crate::ir::{Buf, Note, Stmt, Turning, Val};
use crate::lower::Lowerer;
use crate::lower::emit::Purpose;

impl Lowerer<'_> {
    /// Lowers a top-level statement. In a watched run its variable gets a home, where the last frame can find it.
    pub fn top_level(&self, stmt: &Expr, later: &[&Expr]) {
        let ExprKind::Let(var, value) = &stmt.kind else { return self.run(stmt) };
        if self.is_watched() && !matches!(value.ty, Type::Reached | Type::Distances { .. }) {
            self.declare_stored(*var, value);
            self.shown.borrow_mut().push(*var);
            self.set(self.declared, self.shown.borrow().len() as i64);
        } else {
            self.declare(*var, value, &later.iter().copied().chain(self.program.clauses()).collect::<Vec<_>>());
            self.mark_if_searched(*var);
        }
    }

    /// How many of the top-level statements come before the `start` frame.
    pub fn setup_length(&self) -> usize {
        if self.shows_frames() { self.loops.setup_length(&self.program.body) } else { 0 }
    }

    /// Shows the first frame, whose events would only list what it shows.
    pub fn start_tracing(&self) {
        if self.shows_frames() {
            self.want_events(self.asks(Note::Wanted, &[]));
            self.end_frame(Title::Fixed("start", None), None, None);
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
        let (scene, ()) =
            self.capture(|| self.pinning_all(|| self.in_routine(Span::default(), None, || self.show_scene()).0));
        self.edit_function(self.scene, |body| *body = scene.stmts);
        self.when(self.asks(Note::Turn(Turning::HasChanged), &[]), || self.note(Note::Turn(Turning::Ends), &[]));
        self.when(self.asks(Note::WantedLast, &[]), || self.push(Stmt::Invoke(self.scene)));
        self.note(Note::Frame("end".to_owned(), None), &[]);
    }

    /// The frame of a `together` or a search.
    pub fn frame(&self, title: &str, expr: &Expr, search: Option<Buf>) {
        if self.shows_frames() {
            self.note_if_closer(expr);
            self.end_frame(Title::Fixed(title, None), Some(expr.span.start), search);
        }
    }

    /// `id` is that of the mover, if a single one moved.
    pub fn move_frame(&self, title: &str, id: Option<Val>, expr: &Expr) {
        if self.shows_frames() {
            self.note_if_closer(expr);
            self.end_frame(Title::Fixed(title, id), Some(expr.span.start), None);
        }
    }

    pub(super) fn numbered_frame(&self, title: &str, number: Val, span: Span) {
        self.end_frame(Title::Fixed(title, Some(number)), Some(span.start), None);
    }

    /// The statement `show`.
    pub fn titled_frame(&self, title: &Expr, expr: &Expr) {
        if self.settings.purpose == Purpose::Trace && self.watching().sight <= Sight::Trial {
            self.note_if_closer(expr);
            self.end_frame(Title::Computed(title), Some(expr.span.start), None);
        }
    }

    /// Ends the turn with a frame of its own, if the answer to the question is yes.
    pub(super) fn end_turn(&self, question: Turning, title: &str, span: Span) {
        self.when(self.asks(Note::Turn(question), &[]), || {
            self.note(Note::Turn(Turning::Ends), &[]);
            self.end_frame(Title::Fixed(title, None), Some(span.start), None);
        });
    }

    fn note_if_closer(&self, expr: &Expr) {
        if self.watching().turns.is_some_and(|turns| turns.closers.contains(&expr.id)) {
            self.note(Note::Turn(Turning::Ends), &[]);
        }
    }

    fn end_frame(&self, title: Title, offset: Option<usize>, search: Option<Buf>) {
        let (words, number) = if let Title::Fixed(words, number) = title { (words, number) } else { ("show", None) };
        let describe = || {
            // It may fail, and the frame of an error has a scene of its own.
            if let Title::Computed(title) = title {
                self.muted(|| self.capture_text(&self.expr(title), &title.ty));
                self.note(Note::Title, &[]);
            }
            if self.holds_a_mover() {
                self.show_scene()
            } else {
                self.push(Stmt::Invoke(self.scene))
            }
            self.show_local_grids();
            search.into_iter().for_each(|steps| self.note(Note::SearchGrid(words.to_owned(), steps), &[]));
        };
        self.when(self.wanted, || self.when(self.asks(Note::WantedScene, &[]), describe));
        self.note(Note::Frame(words.to_owned(), offset), number.as_slice());
        self.look_at_clock();
        self.want_events(self.asks(Note::Wanted, &[]));
    }
}

#[derive(Clone, Copy)]
enum Title<'t> {
    /// With a number to follow it.
    Fixed(&'t str, Option<Val>),
    Computed(&'t Expr),
}
