//! Movers: assignments in a rule that are lost or come too late, and kinds that can never do what they declare.

use super::{LIGHT, Scan, finds_wall, is_letter_of, literal, variable};
use crate::diagnostic::Diagnostic;
use crate::hir::{Action, Builtin, Comparison, Expr, ExprKind, Kind, KindId, MoverField, Rule, SPEED, Source};
use crate::hir::{Effect, Root, Test, Type, VarId, Visit};

/// What the whole program does with a kind.
#[derive(Clone, Default)]
struct Uses<'p> {
    first_move: Option<&'p Expr>,
    is_spawned: bool,
    is_pushed: bool,
    is_displaced: bool,
    is_aimed: bool,
    takes_many_steps: bool,
}

pub(super) fn check(scan: &Scan, warnings: &mut Vec<Diagnostic>) {
    let uses = uses(scan);
    for (kind, uses) in scan.program.kinds.iter().zip(&uses) {
        let clauses = kind.rules.iter().map(|rule| (Some(rule), &rule.action));
        for (rule, body) in clauses.chain(kind.enter.iter().map(|enter| (None, enter))) {
            let mut flow = Flow { scan, kind, selves: vec![kind.this], pending: Vec::new(), ended: Vec::new() };
            flow.follow(body);
            flow.end(None);
            warnings.extend(flow.ended.iter().filter_map(|&(change, action)| flow.judge(rule, change, action, uses)));
        }
        warnings.extend(looks_underfoot(scan, kind));
        warnings.extend(pushes_past_a_stop(kind));
        warnings.extend(idle(kind, uses));
        warnings.extend(kind.rules.iter().filter_map(|rule| retries_in_vain(scan, rule)));
    }
    warnings.extend(scan.nodes.iter().filter_map(|expr| turns_by_a_heading(scan, expr)));
}

fn uses<'p>(scan: &Scan<'p>) -> Vec<Uses<'p>> {
    let mut uses = vec![Uses::default(); scan.program.kinds.len()];
    for &expr in &scan.nodes {
        match &expr.kind {
            ExprKind::Move { target, toward, slide } => {
                let Some(own) = target.kind().map(|kind| &mut uses[kind.0]) else { continue };
                own.first_move.get_or_insert(expr);
                own.is_aimed |= toward.is_some();
                own.takes_many_steps |= slide;
            }
            ExprKind::Spawn { kind, fields, dir, .. } => {
                uses[kind.0].takes_many_steps |= !matches!(literal(scan.value(&fields[SPEED])), Some(0 | 1));
                uses[kind.0].is_spawned = true;
                uses[kind.0].is_aimed |= dir.is_some();
            }
            _ => {}
        }
    }
    for index in 0..uses.len() {
        uses[index].is_aimed |= scan.usage.assigned_fields.contains(&(KindId(index), MoverField::Dir));
        if uses[index].first_move.is_some() {
            scan.program.displaced_by(KindId(index)).into_iter().for_each(|other| uses[other.0].is_displaced = true);
            scan.program.pushed_by(KindId(index)).into_iter().for_each(|pushed| uses[pushed.0].is_pushed = true);
        }
    }
    uses
}

/// A move that can do nothing, or clauses that no move runs.
fn idle(kind: &Kind, uses: &Uses) -> Option<Diagnostic> {
    let name = &kind.name;
    let Some(motion) = uses.first_move else {
        let clause = kind.rules.first().map(|rule| rule.span).or(kind.steering().map(|aim| aim.span));
        let clause = clause.or(kind.enter.iter().chain(&kind.arrive).next().map(|body| body.span));
        let clause = clause.or(kind.collide.as_ref().filter(|_| !uses.is_displaced).map(|collide| collide.span));
        let span = clause.filter(|_| uses.is_spawned && !uses.is_pushed)?;
        return Some(
            Diagnostic::at(span, format!("this clause never runs, because no `{name}` is ever moved or pushed"))
                .help(format!("add `move {name}`, or give the rule to the kind that moves, as `meets {name}: ...`")),
        );
    };
    let is_aimless = !uses.is_aimed && kind.steer.is_none() && kind.arrive.is_none() && kind.collide.is_none();
    let (reason, help) = match uses.is_spawned {
        false => ("none is ever spawned", format!("add `spawn {name} at CELL` before it")),
        true if is_aimless => (
            "its `dir` is always `still`",
            format!("give it one, as in `spawn {name}(dir: right)`, or add `toward right` here"),
        ),
        true => return None,
    };
    Some(Diagnostic::at(motion.span, format!("this never moves a `{name}`: {reason}")).help(help))
}

/// A `retry` with the heading that has just failed is a `stop`.
fn retries_in_vain(scan: &Scan, rule: &Rule) -> Option<Diagnostic> {
    let is_retry = |expr: &Expr| matches!(expr.kind, ExprKind::Act(Action::Retry));
    let retry = rule.action.find(&mut |expr| if is_retry(expr) { Visit::Found } else { Visit::Enter })?;
    let steers = |place| matches!(scan.usage.root(place), Some(Root::Field(_, MoverField::Dir | MoverField::Pos)));
    let turn =
        scan.program.find_effect(&rule.action, |effect| matches!(effect, Effect::Writes(place) if steers(place)));
    let warning =
        Diagnostic::at(retry.span, "this `retry` only stops the mover, since its heading has just been tried");
    let help = "set another first, as in `{ dir = turned(dir, right); retry }`; to enter `next` after a block, drop it";
    turn.is_none().then(|| warning.help(help))
}

/// `turn -dir`, or `turn turned(dir, right)`.
fn turns_by_a_heading(scan: &Scan, action: &Expr) -> Option<Diagnostic> {
    let ExprKind::Act(Action::Turn(turn)) = &action.kind else { return None };
    let is_heading = |of: &Expr| matches!(scan.usage.root(of), Some(Root::Field(_, MoverField::Dir)));
    (is_relative(turn) && is_heading(turn.children()[0])).then(|| {
        Diagnostic::at(turn.span, "`turn` takes how far to turn, but this is the new heading")
            .help("write `turn right`, `turn left` or `turn back`")
    })
}

/// One cell of a shape may push while another is blocked, and then the first of the two rules decides.
fn pushes_past_a_stop(kind: &Kind) -> Option<Diagnostic> {
    kind.shape()?;
    let mut rules = kind.rules.iter();
    let push = rules.find(|rule| matches!(rule.plain_action(), Some(Action::Push)))?;
    let stop = rules.find(|rule| matches!(rule.plain_action(), Some(Action::Stop)))?;
    let warning = Diagnostic::at(stop.span, "this does not stop the shape while another of its cells is pushing");
    Some(warning.label(push.span, "this rule comes first").help("put this rule before the one that pushes"))
}

/// `when map[pos] == '#': stop` stops a mover that is already in the wall.
fn looks_underfoot(scan: &Scan, kind: &Kind) -> Option<Diagnostic> {
    let looks_ahead = |expr: &Expr| match expr.kind {
        ExprKind::Field(_, field) => field == MoverField::Dir,
        ExprKind::Source(Source::Around, _) => true,
        _ => expr.is_var(kind.next),
    };
    let is_position = |expr: &Expr| matches!(expr.kind, ExprKind::Field(_, MoverField::Pos));
    let reads_own_cell = |expr: &Expr| matches!(&expr.kind, ExprKind::Index(_, cell) if is_position(cell));
    let tests = kind.rules.iter().filter(|rule| rule.acts(&|action| !matches!(action, Action::Remove)));
    let tests = tests.filter_map(|rule| if let Test::When(test) = &rule.test { Some(test) } else { None });
    let walls: Vec<_> = tests.filter(|test| finds_wall(scan, test)).collect();
    let test = walls.iter().find(|test| test.any(&reads_own_cell))?;
    let warning =
        Diagnostic::at(test.span, "this tests the cell that the mover is on, so it walks into the wall first")
            .fix_word(test.span, "pos", "next");
    (!walls.iter().any(|test| test.any(&looks_ahead))).then(|| warning.help("test `next`, the cell ahead, for `pos`"))
}

/// Whether an action could make the same turn.
fn is_relative(heading: &Expr) -> bool {
    matches!(heading.kind, ExprKind::Negate(_) | ExprKind::Builtin(Builtin::Turned, _))
}

/// An assignment to a field of `self`.
#[derive(Clone, Copy)]
struct Change<'p> {
    statement: &'p Expr,
    field: MoverField,
    value: &'p Expr,
}

/// Follows a block to the action that ends it after each change, or to its end.
struct Flow<'s, 'p> {
    scan: &'s Scan<'p>,
    kind: &'p Kind,
    /// The variables that hold the mover itself.
    selves: Vec<VarId>,
    pending: Vec<Change<'p>>,
    ended: Vec<(Change<'p>, Option<&'p Action>)>,
}

impl<'p> Flow<'_, 'p> {
    fn is_self(&self, mover: &'p Expr) -> bool {
        self.selves.iter().any(|&own| mover.is_var(own))
    }

    fn end(&mut self, action: Option<&'p Action>) {
        self.ended.extend(self.pending.drain(..).map(|change| (change, action)));
    }

    fn follow(&mut self, expr: &'p Expr) {
        match &expr.kind {
            ExprKind::Imagine { .. } | ExprKind::Search(_) => {}
            ExprKind::Call(function, _) if function.weight > LIGHT => {}
            ExprKind::Let(own, value) if value.mover_kind().is_some() => {
                self.selves.retain(|earlier| earlier != own);
                self.selves.extend(self.is_self(value).then_some(*own));
            }
            ExprKind::Act(action) => self.end(Some(action)),
            ExprKind::Exit => self.pending.clear(),
            ExprKind::Remove(mover) if self.is_self(mover) => self.pending.clear(),
            ExprKind::Assign { places, values, .. } => {
                for (place, value) in places.iter().zip(values) {
                    if let ExprKind::Field(mover, field) = &self.scan.whole(place).kind
                        && self.is_self(mover)
                    {
                        self.pending.push(Change { statement: expr, field: *field, value });
                    }
                }
            }
            ExprKind::If { .. } | ExprKind::Catch { .. } => {
                let mut kept = std::mem::take(&mut self.pending);
                // A branch that acts may be the one that goes with an earlier change.
                if expr.any(&|inner| matches!(inner.kind, ExprKind::Act(_) | ExprKind::Remove(_) | ExprKind::Exit)) {
                    kept.clear();
                }
                for branch in expr.children() {
                    self.follow(branch);
                    kept.append(&mut self.pending);
                }
                self.pending = kept;
            }
            _ => expr.children().into_iter().for_each(|child| self.follow(child)),
        }
    }

    /// Without a rule, the change is in `enter`.
    fn judge(&self, rule: Option<&Rule>, change: Change<'p>, end: Option<&Action>, uses: &Uses) -> Option<Diagnostic> {
        let enters = match end {
            None => rule.is_some_and(|rule| !matches!(rule.test, Test::Edge)),
            Some(action) => matches!(action, Action::Wrap | Action::Jump(_) | Action::Push | Action::Swap),
        };
        let at_edge = rule.is_some() && !enters;
        let goes_on = enters || rule.is_none() || matches!(end, Some(Action::Turn(_) | Action::Bounce | Action::Retry));
        let (message, help) = match (change.field, end) {
            (MoverField::Pos, _) if enters => (
                "this new `pos` is lost: after the block, the mover enters `next` all the same",
                "to go there in place of `next`, write `jump CELL`; to end the move there, put `stop` after it",
            ),
            (MoverField::Dir, Some(Action::Bounce)) => (
                "this new `dir` is lost: `bounce` reverses the direction that the step began with",
                "to keep it, write `retry` in place of `bounce`, or `turn ahead` to spend the step",
            ),
            (MoverField::Dir, None) if enters && rule.is_some_and(|rule| self.avoids(rule, change.value)) => (
                "this turn comes too late: after the block, the mover enters `next` all the same",
                "to stay out, use an action such as `turn right` or `bounce`, or put `stop` after it; \
                 to turn once inside, do it in `enter: { ... }`",
            ),
            (MoverField::Dir, None) if at_edge && uses.takes_many_steps && is_relative(change.value) => (
                "the move ends after this turn, since a block at the edge stops the mover",
                "to go on, use an action such as `turn right` or `bounce`; if it should end, put `stop` after it",
            ),
            (MoverField::Own(SPEED), _)
                if goes_on
                    && uses.takes_many_steps
                    && matches!(change.statement.kind, ExprKind::Assign { operator: None, .. })
                    && literal(change.value) == Some(0)
                    && !self.ended.iter().any(|(other, _)| other.field == MoverField::Dir) =>
            {
                (
                    "this does not end the move: its steps are counted before it starts",
                    "to halt after this step, add `dir = still`",
                )
            }
            _ => return None,
        };
        Some(Diagnostic::at(change.statement.span, message).help(help))
    }

    /// Whether the turn is meant to avoid what is ahead. A mirror or an arrow is rightly entered first.
    fn avoids(&self, rule: &Rule, heading: &'p Expr) -> bool {
        let other = if let Test::Meets { other, .. } = rule.test { Some(other) } else { None };
        let is_ahead = |expr: &Expr| variable(expr).is_some_and(|own| own == self.kind.next || Some(own) == other);
        let writes_ahead = |expr: &Expr| expr.written().iter().any(|place| place.mentions(self.kind.next));
        let uses_tile = |expr: &Expr| match &expr.kind {
            ExprKind::If { test, .. } | ExprKind::Let(_, test) | ExprKind::Remove(test) => test.any(&is_ahead),
            _ => writes_ahead(expr),
        };
        let is_blind = !heading.any(&is_ahead) && !rule.action.any(&uses_tile);
        let Test::When(test) = &rule.test else { return is_blind };
        let is_sign = |expr: &Expr| match &expr.kind {
            ExprKind::Compare(Comparison::Equal, tile, code) if tile.ty == Type::Int => {
                matches!(tile.kind, ExprKind::Index(..)) && literal(code) != Some(1)
            }
            _ => is_letter_of(expr, "/\\<>^vLRUDlrud+") || matches!(expr.kind, ExprKind::Contains { .. }),
        };
        let is_obstacle =
            matches!(test.kind, ExprKind::Compare(Comparison::NotEqual, ..)) || test.any(&|it| is_letter_of(it, "X*"));
        finds_wall(self.scan, test) && !rule.action.any(&writes_ahead)
            || is_blind && test.any(&is_ahead) && !test.any(&is_sign) && (is_relative(heading) || is_obstacle)
    }
}
