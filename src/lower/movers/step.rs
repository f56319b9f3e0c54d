//! A mover's steps: the actions of its rules, and entering a cell.

use std::rc::Rc;

use super::jumps::Leap;
use super::laps::LapWatch;
use super::phases::Move;
use super::probe::{Obstacle, Probe};
use super::push::Chain;
use super::retries::Tried;
use crate::diagnostic::Span;
use crate::hir::{Action, Body, Effect, Expr, ExprKind, KindId, MoverField, Rule, SPEED};
use crate::internals::Shortcut;
use crate::ir::{Label, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::{Cell, Dir};
use crate::lower::emit::ONE;
use crate::lower::trace::Word;

/// One try at a step.
pub(crate) struct Step {
    movement: Rc<Move>,
    probe: Probe,
    /// The heading, before any jump.
    began: Dir,
    bounced: Var,
    tried: Option<Tried>,
    leap: Option<Rc<Leap>>,
    exits: Exits,
}

struct Exits {
    enters: Label,
    has_entered: Label,
    tries_again: Label,
    is_spent: Label,
    ends_move: Label,
}

impl Lowerer<'_> {
    /// All the steps of one move. `ahead` is the first cell to enter, if it is known to be on the board.
    pub(super) fn travel(&self, movement: &Rc<Move>, slot: Val, ahead: Option<Val>) {
        let kind = movement.kind;
        let speed = (self.usage.paced.contains(&kind) && !movement.slides).then(|| {
            let speed = self.read(&self.columns(kind).fields[SPEED], slot, None).scalar();
            self.fail_if(self.lt(speed, 0), movement.span, "a speed cannot be negative, but this one is {}", &[speed]);
            speed
        });
        self.block(|ends_move| {
            let single = speed.is_none() && !movement.slides;
            if !(single && ahead.is_some()) {
                self.leave_if(self.is_still(self.heading(kind, slot)), ends_move);
            }

            if single {
                self.step(movement, slot, ahead, ends_move);
            } else if !self.move_at_once(movement, slot, speed, ends_move) {
                self.step_many_times(movement, slot, speed, ends_move);
            }
        });
    }

    fn step_many_times(&self, movement: &Rc<Move>, slot: Val, speed: Option<Val>, ends_move: Label) {
        let kind = movement.kind;
        let declared = self.kind(kind);
        let left = speed.map(|speed| self.var(speed));
        let is_assigned = |field| self.usage.assigned_fields.contains(&(kind, field));
        let (step, ()) = self.capture(|| {
            if movement.slides && self.may_repeat() {
                self.repeatedly(|| self.skip_stretch(kind, slot, movement.spent));
            }
            self.repeatedly(|| self.step(movement, slot, None, ends_move));
            if is_assigned(MoverField::Dir) {
                self.leave_if(self.is_still(self.heading(kind, slot)), ends_move);
            }
        });
        let has_effects = declared.step_clauses().any(|clause| self.does_more_than_steer(kind, clause))
            || declared.has_action(Action::displaces)
            || !matches!(declared.body, Body::Point);
        let may_return = self.shape().may_wrap()
            || declared.has_action(Action::redirects)
            || (declared.step_clauses().any(|clause| self.usage.changes_anything(clause)) || has_effects)
                && (is_assigned(MoverField::Dir) || is_assigned(MoverField::Pos));
        let state = has_effects.then(|| self.speller_of_state(&step));
        let watch = (may_return && (left.is_none() || !has_effects && self.may_take(Shortcut::SkippedLaps)))
            .then(|| LapWatch::new(self, movement.slides && self.can_coast(kind)));
        self.blaming(movement.span, left.is_none() && may_return, || {
            self.looping(|_| {
                if may_return {
                    self.look_at_clock();
                }
                if let Some(watch) = &watch {
                    if movement.slides {
                        self.coast(movement, slot);
                    }
                    watch.watch(self, kind, slot, |lap| match (left, &state) {
                        (Some(left), _) => {
                            self.took(Shortcut::SkippedLaps);
                            self.set(left, self.modulo(left, lap));
                        }
                        (None, state) => {
                            self.when(state.as_ref().map_or(ONE, |state| watch.repeats(self, state)), || {
                                self.fail(movement.span, "this slide never ends: it comes back to the same state", &[]);
                            })
                        }
                    });
                }
                if let Some(left) = left {
                    self.leave_if(self.eq(left, 0), ends_move);
                    // A watch counts the steps of a lap.
                    if watch.is_none() {
                        self.skip_toward_edge(movement, slot, left);
                    }
                    self.set(left, self.sub(left, 1));
                }
                self.splice(step);
            });
        });
    }

    /// Whether a clause changes anything outside it but the mover's own heading.
    fn does_more_than_steer(&self, kind: KindId, clause: &Expr) -> bool {
        let (this, locals) = (self.kind(kind).this, clause.locals());
        let changes = |effect| match effect {
            Effect::Writes(place) if let ExprKind::Field(mover, MoverField::Dir) = &place.whole().kind => {
                !mover.is_var(this)
            }
            Effect::Writes(place) => self.usage.is_outer(place, &locals),
            _ => effect.is_change(),
        };
        clause.any(&|inner| inner.does(changes))
    }

    fn step(&self, movement: &Rc<Move>, slot: Val, ahead: Option<Val>, ends_move: Label) {
        let kind = movement.kind;
        let declared = self.kind(kind);
        if self.only_stops(kind) {
            let probe = self.probe_for(kind, slot, self.heading(kind, slot));
            self.leave_if_blocked(probe, ends_move);
            self.enter_cell(probe);
            self.set(movement.spent, 1);
            return self.after_entering(kind, slot, ends_move);
        }
        let repeats = declared.has_action(Action::tries_again);
        let bounced = self.var(0);
        let retries = declared.has_action(|action| matches!(action, Action::Retry));
        let tried = retries.then(|| Tried::new(self, self.position(kind, slot)));
        let ahead = ahead.filter(|_| !repeats && !declared.jumps());
        self.block(|is_spent| {
            let test = |probe: Probe, leap, began, [enters, has_entered, tries_again]: [Label; 3]| {
                let (movement, exits) =
                    (Rc::clone(movement), Exits { enters, has_entered, tries_again, is_spent, ends_move });
                let step = Rc::new(Step { movement, probe, began, bounced, tried, leap, exits });
                self.test_rules(probe, ahead, enters, &|number, obstacle, _| match number {
                    Some(number) => self.take_action(&step, &declared.rules[number], obstacle),
                    None => self.stop(&step, step.movement.span, obstacle),
                });
            };
            let try_once = || {
                self.first_try(|tries_again| {
                    let first = self.probe_for(kind, slot, self.heading(kind, slot));
                    self.block(|has_entered| {
                        self.enter_cell(self.leaping(first, |probe, leap| {
                            self.block(|enters| test(probe, leap, first.dir, [enters, has_entered, tries_again]));
                        }));
                    });
                    self.set(movement.spent, 1);
                    self.after_entering(kind, slot, ends_move);
                    self.leave(is_spent);
                });
            };
            // A step bounces at most once, and `Tried` looks at the clock.
            if repeats { self.looping(|_| try_once()) } else { try_once() }
        });
    }

    fn take_action(&self, step: &Rc<Step>, rule: &Rule, obstacle: Obstacle) {
        if !rule.acts(&|_| true) {
            self.step_event(step.probe, rule.span, " set off a rule", obstacle);
        }
        let own = Rc::clone(step);
        self.deciding(&rule.action, move |e, action, span| e.act_in_step(&own, obstacle, action, span));
        self.leave_if(self.not(self.is_alive(step.probe.kind, step.probe.slot)), step.exits.ends_move);
        if let Obstacle::Edge(_) = obstacle {
            self.stop(step, rule.span, obstacle);
        }
    }

    pub(super) fn enter_cell(&self, probe: Probe) {
        let Probe { kind, slot, .. } = probe;
        match self.kind(kind).body {
            Body::Point => self.arrive_at(kind, slot, self.get(probe.next)),
            Body::Shape(ref offsets) => {
                // A block that has assigned `pos` may have put it where the step leads off the board.
                if self.usage.assigned_fields.contains(&(kind, MoverField::Pos)) && !self.can_wrap(kind) {
                    let must_fit = |index| _ = self.standing_place(kind, Cell::Step(index, probe.offset), offsets.span);
                    must_fit(self.position(kind, slot));
                    self.each_node(kind, slot, |_, index| must_fit(index));
                }
                self.shift_body(kind, slot, &|cell| self.onward(probe, cell));
            }
            Body::Trail(_) => {
                self.move_anchor(kind, slot, self.get(probe.next));
                self.add_node(kind, slot, self.get(probe.next));
            }
        }
    }

    pub(super) fn after_entering(&self, kind: KindId, slot: Val, gone: Label) {
        if let Some(enter) = &self.kind(kind).enter {
            self.run(enter);
            self.leave_if(self.not(self.is_alive(kind, slot)), gone);
        }
        if let Body::Trail(length) = &self.kind(kind).body {
            let message = "a trail includes the head, so its length cannot be {}";
            self.trim_trail(kind, slot, self.at_least(1, length, message));
        }
    }

    /// Reports what a mover did, and what it found ahead.
    pub(super) fn step_event(&self, probe: Probe, span: Span, deed: &str, obstacle: Obstacle) {
        let cause: &[Word] = match obstacle {
            Obstacle::Edge(_) => &[Word::Text(" at the edge")],
            Obstacle::Terrain => &[Word::Text(" at "), Word::Cell(probe.from)],
            Obstacle::Mover(kind, slot) => &[Word::Text(" on meeting "), Word::Mover(kind, slot)],
        };
        self.event(span, Some(probe.from), &[&[Word::Mover(probe.kind, probe.slot), Word::Text(deed)], cause].concat());
    }

    fn stop(&self, step: &Step, span: Span, obstacle: Obstacle) {
        step.leap.iter().for_each(|leap| self.stay_on_near_side(leap, step.probe));
        self.step_event(step.probe, span, " stopped", obstacle);
        self.leave(step.exits.ends_move);
    }

    fn act_in_step(&self, step: &Step, obstacle: Obstacle, action: &Action, span: Span) {
        let (probe @ Probe { kind, slot, from, .. }, dir) = (step.probe, step.began);
        // An earlier statement of the block may have removed the mover.
        self.leave_if(self.not(self.is_alive(kind, slot)), step.exits.ends_move);
        match (action, obstacle) {
            (Action::Turn(turn), _) => {
                step.leap.iter().for_each(|leap| self.stay_on_near_side(leap, probe));
                self.set_heading(kind, slot, self.turned(self.heading(kind, slot), self.expr(turn).dir(), turn.span));
                self.step_event(probe, span, " turned", obstacle);
                self.set(step.movement.spent, 1);
                self.leave(step.exits.is_spent);
            }
            (Action::Bounce, _) => {
                self.when(step.bounced, || self.stop(step, span, obstacle));
                self.set(step.bounced, 1);
                step.tried.iter().for_each(|tried| _ = tried.note(self, from, dir));
                let axes = if let Obstacle::Edge(_) = obstacle { self.crossings(probe) } else { [ONE; 3] };
                self.set_heading(kind, slot, self.bounced(dir, axes.map(|axis| self.or(axis, probe.has_jumped)), span));
                self.step_event(probe, span, " bounced", obstacle);
                self.leave(step.exits.tries_again);
            }
            (Action::Retry, _) if let Some(tried) = step.tried => {
                tried.note(self, from, dir);
                let heading = self.heading(kind, slot);
                let is_over = self.or(self.is_still(heading), tried.note(self, self.position(kind, slot), heading));
                self.when(is_over, || self.stop(step, span, obstacle));
                self.step_event(probe, span, " tried another way", obstacle);
                self.leave(step.exits.tries_again);
            }
            (Action::Jump(cell), _) if let Some(leap) = &step.leap => self.jump(leap, probe, obstacle, cell),
            (Action::Wrap, Obstacle::Edge(past_edge)) => {
                self.set(probe.next, self.wrapped_step(from, probe.offset));
                self.step_event(probe, span, " wrapped around", obstacle);
                self.leave(past_edge);
            }
            (Action::Remove, _) => {
                self.step_event(probe, span, " was removed", obstacle);
                self.discard(kind, slot);
                self.leave(step.exits.ends_move);
            }
            (Action::Push, Obstacle::Mover(met, _)) => {
                let chain = Chain { movement: &step.movement, pusher: probe, span };
                self.push_chain(&chain, met, || self.stop(step, span, obstacle));
                // The clauses of those that it pushed may have removed it.
                self.leave_if(self.not(self.is_alive(kind, slot)), step.exits.ends_move);
                self.leave(step.exits.enters);
            }
            (Action::Swap, Obstacle::Mover(met, other)) => {
                self.check_alive(met, other, span);
                let words = &[Word::Mover(kind, slot), Word::Text(" swapped with "), Word::Mover(met, other)];
                self.event(span, Some(from), words);
                self.note_leaving(&step.movement, met, other);
                self.note_displaced(&step.movement, met, other);
                if met == kind && self.may_take(Shortcut::LoneSwap) {
                    self.exchange_if_alone(kind, [slot, other], [from, self.get(probe.next)], || {
                        self.took(Shortcut::LoneSwap);
                        self.leave(step.exits.has_entered)
                    });
                }
                self.arrive_at(met, other, from);
                self.leave(step.exits.enters);
            }
            (Action::Stop | Action::Retry | Action::Jump(_) | Action::Wrap | Action::Push | Action::Swap, _) => {
                self.stop(step, span, obstacle)
            }
            (Action::Take(_) | Action::Need(_), _) => unreachable!("only searches have keys"),
        }
    }
}
