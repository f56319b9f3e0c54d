//! A mover's steps: the actions of its rules, and entering a cell.

use std::rc::Rc;

use super::Lowerer;
use super::moves::Move;
use super::probe::{Obstacle, Probe};
use super::push::Chain;
use super::search::Walker;
use super::trace::Word;
use super::value::{Dir, ONE};
use crate::diagnostic::Span;
use crate::hir::{Action, Body, Expr, KindId, MoverField, Rule, SPEED};
use crate::internals::Shortcut;
use crate::ir::{Label, Val, Var};

/// Who takes the action of the rule being lowered.
#[derive(Clone)]
pub(super) enum Deciding {
    Step(Rc<Step>, Obstacle),
    /// A pushed mover's block, run once the push is certain. Its `remove` leaves for the label.
    Pushed(KindId, Val, Label),
    Search(Walker),
}

/// One try at a step.
pub(super) struct Step {
    movement: Rc<Move>,
    probe: Probe,
    bounced: Var,
    enters: Label,
    has_entered: Label,
    tries_again: Label,
    is_spent: Label,
    ends_move: Label,
}

impl Lowerer<'_> {
    pub fn deciding(&self, deciding: Deciding, action: &Expr) {
        self.rules.borrow_mut().push(deciding);
        self.run(action);
        self.rules.borrow_mut().pop();
    }

    /// All the steps of one move. `ahead` is the first cell to enter, if it is known to be on the board.
    pub fn travel(&self, movement: &Rc<Move>, slot: Val, ahead: Option<Val>) {
        let kind = movement.kind;
        let speed = (self.effects.paced.contains(&kind) && !movement.slides).then(|| {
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
            } else if !self.leap(movement, slot, speed, ends_move) {
                self.step_many_times(movement, slot, speed, ends_move);
            }
        });
    }

    fn step_many_times(&self, movement: &Rc<Move>, slot: Val, speed: Option<Val>, ends_move: Label) {
        let kind = movement.kind;
        let declared = &self.program.kinds[kind.0];
        let left = speed.map(|speed| self.var(speed));
        let is_assigned = |field| self.effects.assigned_fields.contains(&(kind, field));
        let (step, ()) = self.capture(|| {
            if movement.slides && self.may_repeat() {
                self.repeatedly(|| self.glide(movement, slot));
            }
            self.repeatedly(|| self.step(movement, slot, None, ends_move));
            if is_assigned(MoverField::Dir) {
                self.leave_if(self.is_still(self.heading(kind, slot)), ends_move);
            }
        });
        let has_effects = declared.step_clauses().any(|clause| self.effects.changes_anything(clause))
            || declared.has_action(|action| matches!(action, Action::Push | Action::Swap))
            || !matches!(declared.body, Body::Point);
        let may_return = self.program.wraps
            || declared.has_action(|action| matches!(action, Action::Turn(_) | Action::Bounce | Action::Wrap))
            || (has_effects && (is_assigned(MoverField::Dir) || is_assigned(MoverField::Pos)));
        let state = has_effects.then(|| self.state_written_by(&step, true));
        let watch = (may_return && (left.is_none() || !has_effects && self.may_take(Shortcut::SkippedLaps)))
            .then(|| self.new_lap_watch());
        self.blaming(movement.span, left.is_none() && may_return, || {
            self.forever(|_| {
                if left.is_none() && may_return {
                    self.look_at_clock();
                }
                if let Some(watch) = &watch {
                    self.watch_laps(watch, kind, slot, |lap| match (left, &state) {
                        (Some(left), _) => {
                            self.took(Shortcut::SkippedLaps);
                            self.set(left, self.modulo(left, lap));
                        }
                        (None, state) => {
                            self.when(state.as_ref().map_or(ONE, |state| self.lap_repeats(watch, state)), || {
                                self.fail(movement.span, "this slide never ends: it comes back to the same state", &[]);
                            })
                        }
                    });
                }
                if let Some(left) = left {
                    self.leave_if(self.eq(left, 0), ends_move);
                    self.set(left, self.sub(left, 1));
                }
                self.splice(step);
            });
        });
    }

    fn step(&self, movement: &Rc<Move>, slot: Val, ahead: Option<Val>, ends_move: Label) {
        let kind = movement.kind;
        let declared = &self.program.kinds[kind.0];
        let bounces = declared.has_action(|action| matches!(action, Action::Bounce));
        let bounced = self.var(0);
        self.block(|is_spent| {
            let try_once =
                || {
                    self.block(|tries_again| {
                        let probe = self.probe_for(kind, slot, self.heading(kind, slot));
                        self.block(|has_entered| {
                            self.block(|enters| {
                                let movement = Rc::clone(movement);
                                let step = Rc::new(Step {
                                    movement,
                                    probe,
                                    bounced,
                                    enters,
                                    has_entered,
                                    tries_again,
                                    is_spent,
                                    ends_move,
                                });
                                self.test_rules(probe, ahead.filter(|_| !bounces), enters, &|rule, obstacle, _| {
                                    match rule {
                                        Some(rule) => self.take_action(&step, rule, obstacle),
                                        None => self.stop(&step, step.movement.span, obstacle),
                                    }
                                });
                            });
                            self.enter_cell(probe);
                        });
                        self.set(movement.spent, 1);
                        self.after_entering(kind, slot, ends_move);
                        self.leave(is_spent);
                    });
                };
            if bounces { self.forever(|_| try_once()) } else { try_once() }
        });
    }

    fn take_action(&self, step: &Rc<Step>, rule: &Rule, obstacle: Obstacle) {
        if !rule.acts(&|_| true) {
            self.step_event(step.probe, rule.span, " set off a rule", obstacle);
        }
        self.deciding(Deciding::Step(Rc::clone(step), obstacle), &rule.action);
        self.leave_if(self.not(self.is_alive(step.probe.kind, step.probe.slot)), step.ends_move);
        if let Obstacle::Edge(_) = obstacle {
            self.stop(step, rule.span, obstacle);
        }
    }

    pub fn enter_cell(&self, probe: Probe) {
        let Probe { kind, slot, .. } = probe;
        match self.program.kinds[kind.0].body {
            Body::Point => self.arrive_at(kind, slot, self.get(probe.next)),
            Body::Shape(_) => self.shift_body(kind, slot, &|cell| self.onward(probe, cell)),
            Body::Trail(_) => {
                self.move_anchor(kind, slot, self.get(probe.next));
                self.add_node(kind, slot, self.get(probe.next));
            }
        }
    }

    pub fn after_entering(&self, kind: KindId, slot: Val, gone: Label) {
        if let Some(enter) = &self.program.kinds[kind.0].enter {
            self.run(enter);
            self.leave_if(self.not(self.is_alive(kind, slot)), gone);
        }
        self.trim_trail(kind, slot);
    }

    pub fn act(&self, expr: &Expr, action: &Action) {
        let deciding = self.rules.borrow().last().cloned().expect("an action is in a rule");
        match deciding {
            Deciding::Step(step, obstacle) => self.act_in_step(&step, obstacle, action, expr.span),
            Deciding::Pushed(kind, slot, gone) => {
                self.when(self.is_alive(kind, slot), || self.remove_mover(kind, slot, expr.span));
                self.leave(gone);
            }
            Deciding::Search(walker) => self.act_in_search(&walker, action, expr.span),
        }
    }

    /// Reports what a mover did, and what it found ahead.
    pub fn step_event(&self, probe: Probe, span: Span, deed: &str, obstacle: Obstacle) {
        let cause: &[Word] = match obstacle {
            Obstacle::Edge(_) => &[Word::Text(" at the edge")],
            Obstacle::Terrain => &[Word::Text(" at "), Word::Cell(probe.from)],
            Obstacle::Mover(kind, slot) => &[Word::Text(" on meeting "), Word::Mover(kind, slot)],
        };
        self.event(span, Some(probe.from), &[&[Word::Mover(probe.kind, probe.slot), Word::Text(deed)], cause].concat());
    }

    fn stop(&self, step: &Step, span: Span, obstacle: Obstacle) {
        self.step_event(step.probe, span, " stopped", obstacle);
        self.leave(step.ends_move);
    }

    fn act_in_step(&self, step: &Step, obstacle: Obstacle, action: &Action, span: Span) {
        let probe @ Probe { kind, slot, from, dir, .. } = step.probe;
        // An earlier statement of the block may have removed the mover.
        self.leave_if(self.not(self.is_alive(kind, slot)), step.ends_move);
        match (action, obstacle) {
            (Action::Turn(turn), _) => {
                self.set_heading(kind, slot, self.turned(self.heading(kind, slot), self.expr(turn).dir(), turn.span));
                self.step_event(probe, span, " turned", obstacle);
                self.set(step.movement.spent, 1);
                self.leave(step.is_spent);
            }
            (Action::Bounce, _) => {
                self.when(step.bounced, || self.stop(step, span, obstacle));
                self.set(step.bounced, 1);
                let (rows, cols) = if let Obstacle::Edge(_) = obstacle { self.crossings(probe) } else { (ONE, ONE) };
                let back = self.reversed(dir, span);
                self.set_heading(kind, slot, Dir(self.select(rows, back.0, dir.0), self.select(cols, back.1, dir.1)));
                self.step_event(probe, span, " bounced", obstacle);
                self.leave(step.tries_again);
            }
            (Action::Wrap, Obstacle::Edge(past_edge)) => {
                self.set(probe.next, self.wrapped_step(from, dir));
                self.step_event(probe, span, " wrapped around", obstacle);
                self.leave(past_edge);
            }
            (Action::Remove, _) => {
                self.step_event(probe, span, " was removed", obstacle);
                self.discard(kind, slot);
                self.leave(step.ends_move);
            }
            (Action::Push, Obstacle::Mover(met, _)) => {
                let chain = Chain { movement: &step.movement, pusher: probe, span };
                self.push_chain(&chain, met, || self.stop(step, span, obstacle));
                self.leave(step.enters);
            }
            (Action::Swap, Obstacle::Mover(met, other)) => {
                self.check_alive(met, other, span);
                self.event(
                    span,
                    Some(from),
                    &[Word::Mover(kind, slot), Word::Text(" swapped with "), Word::Mover(met, other)],
                );
                self.note_displaced(&step.movement, met, other);
                if met == kind && self.may_take(Shortcut::LoneSwap) {
                    self.exchange_if_alone(kind, [slot, other], [from, self.get(probe.next)], || {
                        self.took(Shortcut::LoneSwap);
                        self.leave(step.has_entered)
                    });
                }
                self.arrive_at(met, other, from);
                self.leave(step.enters);
            }
            _ => self.stop(step, span, obstacle),
        }
    }
}
