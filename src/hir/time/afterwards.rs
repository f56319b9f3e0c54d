//! Whether what a loop leaves in a variable, or of a kind, can be seen after the loop.

use rustc_hash::FxHashMap;

use crate::hir::{Effect, Expr, ExprKind, KindId, NodeId, Program, Source, Test, Usage, VarId};

#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Variable(VarId),
    Kind(KindId),
}

/// What has become of the subject by the end of an expression. Of two ways through, the greater counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    /// The loop has not run, or what it left has been undone, replaced or dropped.
    Harmless,
    Left,
    Used,
}

struct Inquiry<'p> {
    program: &'p Program,
    usage: &'p Usage<'p>,
    body: &'p Expr,
    subject: Subject,
    /// By function body.
    known: FxHashMap<NodeId, Fate>,
}

/// `body` is the loop's. In doubt, the answer is yes.
pub(crate) fn is_used_after(program: &Program, usage: &Usage, body: &Expr, subject: Subject) -> bool {
    let mut inquiry = Inquiry { program, usage, body, subject, known: FxHashMap::default() };
    let statements: Vec<_> = program.prologue.iter().chain(&program.body).collect();
    inquiry.in_turn(&statements, true) == Fate::Used
        || program.clauses().any(|clause| inquiry.fate(clause) != Fate::Harmless)
}

impl Inquiry<'_> {
    fn fate(&mut self, expr: &Expr) -> Fate {
        let parts = expr.children();
        let fate = match &expr.kind {
            ExprKind::Recur { body, .. } if self.is_the_loop(body) => return Fate::Left,
            ExprKind::If { test, then, otherwise: Some(otherwise) } => {
                let tested = self.fate(test);
                [then, otherwise].map(|arm| self.onward(tested, arm, false)).into_iter().fold(tested, Fate::max)
            }
            ExprKind::Call(function, arguments) => {
                let inside = self.known.get(&function.body.id).copied().unwrap_or_else(|| self.fate(&function.body));
                self.known.insert(function.body.id, inside);
                match self.in_turn(&arguments.iter().collect::<Vec<_>>(), false) {
                    Fate::Left if self.first_mention(&function.body) == Some(Fate::Used) => Fate::Used,
                    before => before.max(inside),
                }
            }
            _ => self.in_turn(&parts, matches!(expr.kind, ExprKind::Block(_))),
        };
        let declares = |part: &&Expr| matches!((&part.kind, self.subject), (ExprKind::Let(own, _), Subject::Variable(var)) if *own == var);
        let repeats = expr.does(|effect| matches!(effect, Effect::Loops(_)));
        match fate {
            Fate::Left if matches!(expr.kind, ExprKind::Imagine { .. }) || parts.iter().any(declares) => Fate::Harmless,
            Fate::Left if repeats && parts.iter().find_map(|part| self.first_mention(part)) == Some(Fate::Used) => {
                Fate::Used
            }
            _ => fate,
        }
    }

    /// A recursive function is checked in several copies, and the code of one may stand for another.
    fn is_the_loop(&self, body: &Expr) -> bool {
        body.id == self.body.id || body.span == self.body.span && self.first_mention(body).is_some()
    }

    /// `all_run` is whether each is sure to run once the one before has finished.
    fn in_turn(&mut self, exprs: &[&Expr], all_run: bool) -> Fate {
        let (mut fate, mut is_sure) = (Fate::Harmless, all_run);
        for expr in exprs {
            fate = self.onward(fate, expr, is_sure);
            is_sure = all_run && (fate != Fate::Left || is_sure && !may_leave(expr));
        }
        fate
    }

    fn onward(&mut self, before: Fate, expr: &Expr, is_sure: bool) -> Fate {
        let mention = (before == Fate::Left).then(|| self.first_mention(expr)).flatten();
        mention.filter(|&fate| is_sure || fate == Fate::Used).unwrap_or(before).max(self.fate(expr))
    }

    /// `Harmless` if the expression is sure to replace the subject before it uses it.
    fn first_mention(&self, expr: &Expr) -> Option<Fate> {
        self.program.find_run(expr, &|inner| self.mentions(inner))?;
        let is_subject = |place: &Expr| match (&self.usage.actual(place).kind, self.subject) {
            (ExprKind::Var(own), Subject::Variable(var)) => *own == var,
            (ExprKind::Source(Source::Kind(own), _), Subject::Kind(kind)) => *own == kind,
            _ => false,
        };
        let replaces = match &expr.kind {
            ExprKind::Assign { places, operator: None, values } => {
                let mut others = values.iter().chain(places.iter().filter(|place| !is_subject(place)));
                others.all(|other| self.first_mention(other).is_none())
            }
            ExprKind::Remove(movers) => matches!(self.subject, Subject::Kind(_)) && is_subject(movers),
            ExprKind::Block(_)
            | ExprKind::Call(..)
            | ExprKind::Labeled(..)
            | ExprKind::Let(..)
            | ExprKind::Print(_) => {
                let mut parts = expr.children().into_iter();
                let first = parts.find_map(|part| self.first_mention(part).or(may_leave(part).then_some(Fate::Used)));
                first == Some(Fate::Harmless)
            }
            _ => false,
        };
        Some(if replaces { Fate::Harmless } else { Fate::Used })
    }

    fn mentions(&self, expr: &Expr) -> bool {
        let meets = |mover: KindId, met: KindId| {
            let mut rules = self.program.kinds[mover.0].rules.iter();
            mover == met || rules.any(|rule| matches!(rule.test, Test::Meets { kind, .. } if kind == met))
        };
        expr.does(|effect| match (effect, self.subject) {
            (Effect::Reads(_), Subject::Variable(var)) => self.usage.owner(expr) == Some(var),
            (Effect::Surveys(own), Subject::Kind(kind)) => own == kind,
            (Effect::ReadsField(mover, _), Subject::Kind(kind)) => mover.ty.holds(kind),
            (Effect::Moves(own), Subject::Kind(kind)) => {
                self.program.displaced_by(own).into_iter().any(|mover| meets(mover, kind))
            }
            _ => false,
        })
    }
}

/// Whether control can go from inside the expression to a label outside it.
fn may_leave(expr: &Expr) -> bool {
    let (mut own, mut targets) = (Vec::new(), Vec::new());
    expr.walk(&mut |inner| match inner.kind {
        ExprKind::Labeled(label, _) | ExprKind::Recur { exit: label, .. } => own.push(label),
        ExprKind::Leave(label, _) => targets.push(label),
        _ => {}
    });
    targets.iter().any(|target| !own.contains(target))
}
