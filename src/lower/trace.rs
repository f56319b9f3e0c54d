//! Events and frames. A plain run has none of this code.

use std::cell::{Cell, RefCell};

use super::reached::Found;
use super::source::element_type;
use super::value::{self, Value};
use super::{Lowerer, Purpose};
use crate::diagnostic::Span;
use crate::hir::{Expr, ExprKind, KindId, MoverField, NodeId, Search, Type, VarId};
use crate::ir::{Buf, Builder, Failure, Func, Host, Label, Note, Stmt, Val, Var};

pub(super) struct Tracer {
    purpose: Purpose,
    /// Whether the next frame is wanted, and so its events.
    pub wanted: Var,
    /// How many constructs that are undone or put off enclose the code being lowered.
    muted: Cell<usize>,
    /// Where a failure goes to have its frame shown.
    last_frame: Cell<Option<Label>>,
    /// The body of a top-level loop that gets a frame after each pass, with the loop's keyword and place.
    framed_loop: Cell<Option<(NodeId, &'static str, Span)>>,
    /// The top-level variables that frames can use, and how many of them have their values.
    pub shown: RefCell<Vec<VarId>>,
    pub declared: Var,
    /// Describes the world for a frame. It is lowered last, when every variable is known.
    scene: Func,
}

/// A part of an event's sentence.
#[derive(Clone, Copy)]
pub(super) enum Word<'a> {
    Text(&'a str),
    Number(Val),
    /// A number and a noun, which gains an "s" unless the number is 1.
    Count(Val, &'a str),
    Cell(Val),
    Mover(KindId, Val),
    /// Those of the keys that are a mover's own fields, as in " (size 9)".
    Keys(KindId, Val, &'a [Expr]),
    Value(&'a Value, &'a Type),
}

impl Tracer {
    pub fn new(builder: &Builder, purpose: Purpose) -> Self {
        let (wanted, declared) = (builder.new_var(), builder.new_var());
        Tracer {
            purpose,
            wanted,
            muted: Cell::new(0),
            last_frame: Cell::new(None),
            framed_loop: Cell::new(None),
            shown: RefCell::default(),
            declared,
            scene: builder.declare(),
        }
    }

    fn is_watched(&self) -> bool {
        matches!(self.purpose, Purpose::Trace | Purpose::Play)
    }
}

fn has_frame(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Move { .. } | ExprKind::Together(..) | ExprKind::Search(_))
}

/// How many of the first statements only place movers and declare variables. The `start` frame comes after them.
pub(super) fn setup_length(body: &[Expr]) -> usize {
    use ExprKind::{Exit, Fewest, Let, Loop, Print, Recur, Repeat, Spawn};
    let acts = |expr: &Expr| {
        has_frame(expr) || matches!(expr.kind, Print(_) | Exit | Fewest(..) | Loop(_) | Repeat(..) | Recur { .. })
    };
    let quiet = &body[..body.iter().take_while(|stmt| !stmt.any(&acts)).count()];
    let placed =
        quiet.iter().rposition(|stmt| stmt.any(&|expr| matches!(expr.kind, Spawn { .. }))).map_or(0, |last| last + 1);
    placed + quiet[placed..].iter().take_while(|stmt| matches!(stmt.kind, Let(..))).count()
}

impl Lowerer<'_> {
    pub fn shows_events(&self) -> bool {
        self.tracer.is_watched() && self.tracer.muted.get() == 0
    }

    pub fn shows_frames(&self) -> bool {
        self.shows_events() && self.purpose == Purpose::Trace
    }

    /// All that decides the code of events and frames here.
    pub fn watching(&self) -> (bool, bool) {
        (self.shows_events(), self.tracer.last_frame.get().is_some())
    }

    pub fn muted<T>(&self, body: impl FnOnce() -> T) -> T {
        self.tracer.muted.set(self.tracer.muted.get() + 1);
        let result = body();
        self.tracer.muted.set(self.tracer.muted.get() - 1);
        result
    }

    pub fn want_events(&self, wanted: Val) {
        self.set(self.tracer.wanted, wanted);
    }

    /// Lowers a top-level statement. In a watched run its variable gets a home, where the last frame can find it.
    pub fn top_level(&self, stmt: &Expr, later: &[&Expr]) {
        if self.shows_frames() {
            self.tracer.framed_loop.set(self.unseen_loop(stmt).map(|(body, title, span)| (body.id, title, span)));
        }
        let ExprKind::Let(var, value) = &stmt.kind else { return self.run(stmt) };
        if self.tracer.is_watched() && !matches!(value.ty, Type::Reached | Type::Distances { .. }) {
            self.declare_stored(*var, value);
            self.tracer.shown.borrow_mut().push(*var);
            self.set(self.tracer.declared, self.tracer.shown.borrow().len() as i64);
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
            |&var: &VarId| matches!(self.program.variables[var.0].ty, Type::Grid(_)) && self.effects.writes(body, var);
        (!body.any(&has_frame) && self.tracer.shown.borrow().iter().any(is_changed_grid))
            .then_some((body, title, stmt.span))
    }

    /// Ends a frame if this statement is the body of such a loop.
    pub fn after_statement(&self, stmt: &Expr) {
        if let Some((_, title, span)) = self.tracer.framed_loop.get().filter(|&(body, ..)| body == stmt.id) {
            self.frame(title, span, None);
        }
    }

    /// Shows the first frame, whose events would only list what it shows.
    pub fn start_tracing(&self) {
        if self.shows_frames() {
            self.want_events(self.ne(self.ask(Host::Note(Note::Wanted), &[]), 0));
            self.end_frame("start", None, None, None);
        }
    }

    /// Lowers the whole case. In a trace it ends with a frame, whether it finishes or fails.
    pub fn showing_failures(&self, case: impl FnOnce()) {
        if !self.shows_frames() {
            return case();
        }
        self.block(|last_frame| {
            self.tracer.last_frame.set(Some(last_frame));
            case();
            self.tracer.last_frame.set(None);
        });
        let (scene, ()) = self.capture(|| self.pinning_all(|| self.called_from(Span::default(), || self.show_scene())));
        self.edit_function(self.tracer.scene, |body| *body = scene.stmts);
        self.when(self.ne(self.ask(Host::Note(Note::WantedLast), &[]), 0), || {
            self.push(Stmt::Invoke(self.tracer.scene))
        });
        self.call(Host::Note(Note::Frame("end".to_owned(), None)), &[]);
    }

    /// In a trace, notes a failure and goes on to the last frame.
    pub fn show_failure(&self, failure: Failure, values: &[Val]) -> bool {
        let Some(last_frame) = self.tracer.last_frame.get() else { return false };
        self.call(Host::Note(Note::Failed(failure)), values);
        self.leave(last_frame);
        true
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
        self.when(self.tracer.wanted, || {
            if self.holds_a_mover() {
                self.show_scene()
            } else {
                self.push(Stmt::Invoke(self.tracer.scene))
            }
            search.into_iter().for_each(|steps| self.call(Host::Note(Note::SearchGrid(title.to_owned(), steps)), &[]));
        });
        self.call(Host::Note(Note::Frame(title.to_owned(), offset)), id.as_slice());
        self.look_at_clock();
        self.want_events(self.ne(self.ask(Host::Note(Note::Wanted), &[]), 0));
    }

    /// An empty grid for the step at which a search reaches each cell, if there will be a frame.
    pub fn new_search_picture(&self) -> Option<Buf> {
        self.shows_frames().then(|| {
            let steps = self.zero_grid();
            self.when(self.tracer.wanted, || self.fill(steps, 0, self.board.size, 0));
            steps
        })
    }

    /// Says what a search came to, and ends its frame.
    pub fn search_frame(&self, title: &str, expr: &Expr, search: &Search, result: &Value, picture: Option<Buf>) {
        let say = |at, words: &[Word]| self.event(expr.span, at, words);
        match result {
            _ if !self.shows_frames() => return,
            Value::Found(found) if search.goal.is_some() => {
                let Found { goal, goal_cost, .. } = **found;
                self.when(self.lt(goal_cost, 0), || say(None, &[Word::Text("no goal can be reached")]));
                self.when(self.le(0, goal_cost), || {
                    let cost = [Word::Text(", at cost "), Word::Number(goal_cost)];
                    say(Some(goal), &[[Word::Text("the nearest goal is "), Word::Cell(goal)], cost].concat());
                });
            }
            Value::Found(found) => {
                say(None, &[Word::Text("reached "), Word::Count(self.count_reached(found), " cell")])
            }
            Value::List(regions) => say(None, &[Word::Text("found "), Word::Count(regions.len, " region")]),
            _ => {}
        }
        self.frame(title, expr.span, picture);
    }

    pub fn note_reached(&self, picture: Option<Buf>, index: Val, step: Val) {
        picture.into_iter().for_each(|steps| self.store(steps, index, self.add(step, 1)));
    }

    pub fn event(&self, span: Span, at: Option<Val>, words: &[Word]) {
        if !self.shows_events() {
            return;
        }
        self.when(self.tracer.wanted, || {
            self.call(Host::Capture, &[]);
            let (mut kinds, mut arguments) = (Vec::new(), vec![at.unwrap_or(value::ZERO)]);
            for &word in words {
                self.write_word(word);
                if let Word::Mover(kind, slot) = word {
                    kinds.push(self.program.kinds[kind.0].name.clone());
                    arguments.push(self.load(self.columns(kind).id, slot));
                }
            }
            self.call(Host::Note(Note::Event { offset: span.start, kinds }), &arguments);
        });
    }

    fn write_word(&self, word: Word) {
        let write = |value: &Value, ty: &Type| self.write_value(value, ty, ' ', None);
        match word {
            Word::Text(text) => self.write_text(text),
            Word::Number(number) => write(&number.into(), &Type::Int),
            Word::Count(number, noun) => {
                write(&number.into(), &Type::Int);
                self.write_text(noun);
                self.when(self.ne(number, 1), || self.write_text("s"));
            }
            Word::Cell(index) => {
                let (row, col) = self.row_col(value::Cell::On(index, None));
                let words = [Word::Text("("), Word::Number(row), Word::Text(", "), Word::Number(col), Word::Text(")")];
                words.into_iter().for_each(|word| self.write_word(word));
            }
            Word::Mover(kind, slot) => self.write_mover(kind, slot),
            Word::Keys(kind, slot, keys) => {
                for key in keys {
                    let ExprKind::Field(mover, MoverField::Own(index)) = &key.kind else { continue };
                    if matches!(mover.kind, ExprKind::Var(var) if var == self.program.kinds[kind.0].this) {
                        self.write_text(&format!(" ({} ", self.program.kinds[kind.0].fields[*index].name));
                        write(&self.read(&self.columns(kind).fields[*index], slot, None), &key.ty);
                        self.write_text(")");
                    }
                }
            }
            Word::Value(value, ty) => write(value, ty),
        }
    }

    pub fn write_mover(&self, kind: KindId, slot: Val) {
        self.write_text(&format!("{} ", self.program.kinds[kind.0].name));
        self.write_word(Word::Number(self.load(self.columns(kind).id, slot)));
    }
}
