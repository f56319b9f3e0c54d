//! `move` and `slide`: the order of steering, steps, arrival and collisions.

use std::rc::Rc;

use super::order::Roster;
use super::returns::Origins;
use crate::diagnostic::Span;
use crate::hir::{Action, Body, Effect, Expr, KindId, MoverField, Test, Type};
use crate::internals::Shortcut;
use crate::ir::{Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::Dir;
use crate::lower::emit::{ONE, Stack, ZERO};
use crate::lower::kinds::{Acting, HeldPos};
use crate::lower::values::{Extent, HomeId};

/// One `move` or `slide` in the rule file.
pub(crate) struct Move {
    pub span: Span,
    pub kind: KindId,
    pub toward: Option<Dir>,
    pub slides: bool,
    pub whole_kind: bool,
    /// Whether any step was spent.
    pub(super) spent: Var,
    /// For each kind that collides, the movers that will need a look afterwards.
    displaced: Vec<(KindId, Stack)>,
    /// For each kind with `collide: stay`, where they came from.
    origins: Vec<Origins>,
}

impl Lowerer<'_> {
    /// Moves the mover in a slot, or else the whole kind. Gives whether any step was spent.
    pub fn make_move(&self, span: Span, kind: KindId, slot: Option<Val>, toward: Option<Dir>, slides: bool) -> Val {
        let collides = |other: &KindId| self.kind(*other).collide.is_some() && (*other != kind || slot.is_some());
        let stays = |other: &KindId| self.kind(*other).staying().is_some();
        let (staying, others): (Vec<_>, _) = self.program.displaced_by(kind).into_iter().partition(stays);
        let origins = staying.into_iter().map(|kind| Origins::new(self, kind)).collect();
        let colliding = others.into_iter().filter(collides);
        let (displaced, whole_kind) = (colliding.map(|kind| (kind, Stack::new(self))).collect(), slot.is_none());
        let movement = Rc::new(Move { span, kind, toward, slides, whole_kind, spent: self.var(0), displaced, origins });
        match slot {
            Some(slot) => {
                self.note_leaving(&movement, kind, slot);
                self.move_one(&movement, slot);
                self.note_displaced(&movement, kind, slot);
            }
            None => self.move_all(&movement),
        }
        for &origins in &movement.origins {
            let has_moved = self.send_back(origins, self.kind(origins.kind).staying().unwrap_or(span));
            if origins.kind == kind {
                self.set(movement.spent, has_moved);
            }
        }
        if whole_kind {
            self.collide_everywhere(kind);
        }
        movement.displaced.iter().for_each(|&(kind, movers)| self.collide_around(kind, movers));
        self.get(movement.spent)
    }

    pub(super) fn note_leaving(&self, movement: &Move, kind: KindId, slot: Val) {
        movement.origins.iter().filter(|origins| origins.kind == kind).for_each(|origins| origins.note(self, slot));
    }

    pub(super) fn note_displaced(&self, movement: &Move, kind: KindId, slot: Val) {
        if let Some((_, movers)) = movement.displaced.iter().find(|(other, _)| *other == kind) {
            movers.push(self, slot);
        }
    }

    /// Whether the steps of a mover can tell where its own columns say that it is.
    fn sees_own_kind(&self, kind: KindId) -> bool {
        let declared = self.kind(kind);
        declared.has_action(Action::displaces)
            || declared.step_clauses().any(|clause| self.program.looks_at_kind(clause, kind))
            || self.program.has_onlookers(kind)
    }

    /// A mover that is about to steer, step or arrive. An action that removes it ends all that.
    fn actor(&self, kind: KindId, slot: Val) -> Acting {
        let may_remove = |effect| match effect {
            Effect::Removes(movers) => movers.ty.holds(kind),
            _ => matches!(effect, Effect::Moves(_)),
        };
        let declared = self.kind(kind);
        let mut clauses = declared.step_clauses().chain(declared.steering()).chain(&declared.arrive);
        let lasts = !declared.has_action(Action::displaces)
            && clauses.all(|clause| self.program.find_effect(clause, may_remove).is_none());
        Acting { lasts, ..Acting::in_place(kind, slot) }
    }

    fn move_one(&self, movement: &Rc<Move>, slot: Val) {
        self.steer_and_travel(movement, slot);
        self.arrive(movement.kind, slot);
    }

    fn steer_and_travel(&self, movement: &Rc<Move>, slot: Val) {
        let kind = movement.kind;
        let in_registers = matches!(self.kind(kind).body, Body::Point)
            && self.columns(kind).coordinates.is_none()
            && !self.sees_own_kind(kind)
            && self.takes(Shortcut::HeldMover);
        let steer_and_travel = || self.block(|stays| self.travel(movement, slot, self.steer(movement, slot, stays)));
        if in_registers {
            let heading = self.read(&self.columns(kind).dir, slot, None).dir();
            self.settling(kind, slot, heading, steer_and_travel);
        } else {
            self.acting(self.actor(kind, slot), steer_and_travel);
        }
    }

    /// Lowers a body with a mover's `pos` and `dir` in variables, and gives them as they end up.
    fn holding(&self, kind: KindId, slot: Val, dir: Dir, body: impl FnOnce()) -> (HeldPos, Dir) {
        let held = HeldPos { index: self.var(self.position(kind, slot)), arrived: self.var(0) };
        let heading = self.home(&Type::Dir, HomeId::Scratch);
        self.put(&heading, &dir.into());
        self.acting(Acting { pos: Some(held), dir: Some(heading.clone()), ..self.actor(kind, slot) }, body);
        (held, self.fetch(&heading).dir())
    }

    /// Like `holding`, and then stores them.
    fn settling(&self, kind: KindId, slot: Val, dir: Dir, body: impl FnOnce()) {
        let (HeldPos { index, arrived }, dir) = self.holding(kind, slot, dir, body);
        self.when(self.is_alive(kind, slot), || self.settle(kind, slot, self.get(arrived), self.get(index), dir));
    }

    fn settle(&self, kind: KindId, slot: Val, arrived: Val, index: Val, dir: Dir) {
        let columns = self.columns(kind);
        self.write(&columns.dir, slot, &dir.into());
        let always = columns.occupancy.is_none() && !self.usage.assigned_fields.contains(&(kind, MoverField::Pos));
        self.when(if always { ONE } else { arrived }, || self.arrive_at(kind, slot, index));
    }

    fn arrive(&self, kind: KindId, slot: Val) {
        if let Some(arrive) = &self.kind(kind).arrive {
            self.when(self.is_alive(kind, slot), || self.acting(self.actor(kind, slot), || self.run(arrive)));
        }
    }

    /// Phases that cannot tell are run as one, mover by mover.
    fn move_all(&self, movement: &Rc<Move>) {
        let (kind, declared) = (movement.kind, self.kind(movement.kind));
        let (roster, steer) = (self.roster(kind), declared.steering().filter(|_| movement.toward.is_none()));
        let commute = |phases: &[Vec<&Expr>]| self.commute(kind, phases);
        let phases = [Vec::from_iter(steer), declared.step_clauses().collect(), declared.arrive.iter().collect()];
        let steps_alone = !self.sees_own_kind(kind)
            && !declared.rules.iter().any(|rule| matches!(rule.test, Test::Meets { kind: met, .. } if met == kind))
            && self.may_take(Shortcut::IndependentMoves);
        let note_all = || {
            if declared.staying().is_some() {
                roster.each(self, |slot| self.note_leaving(movement, kind, slot));
            }
        };
        if steps_alone && commute(&phases) {
            self.took(Shortcut::IndependentMoves);
            note_all();
            return roster.each(self, |slot| self.move_one(movement, slot));
        }
        let is_point = matches!(declared.body, Body::Point);
        if steps_alone && is_point && commute(&phases[..2]) {
            note_all();
            roster.each(self, |slot| self.steer_and_travel(movement, slot));
        } else if steps_alone && is_point && steer.is_some_and(|steer| !self.usage.changes_anything(steer)) {
            // Only `arrive` can displace one that does not go.
            self.when(i64::from(declared.arrive.is_some()), note_all);
            self.steer_all_then_travel(movement, &roster);
        } else {
            note_all();
            self.move_in_phases(movement, &roster);
        }
        if declared.arrive.is_some() {
            roster.each(self, |slot| self.arrive(kind, slot));
        }
    }

    /// Whether each mover can go through these phases before the next begins, with no way to tell.
    fn commute(&self, kind: KindId, phases: &[Vec<&Expr>]) -> bool {
        let this = self.kind(kind).this;
        let disturbs = |clause: &Expr, other: &Expr| {
            let is_seen =
                |var| self.program.find_effect(other, |it| matches!(it, Effect::Reads(own) if own == var)).is_some();
            let shows = |effect| match effect {
                Effect::Writes(place) => self.usage.owner(place).is_none_or(is_seen),
                _ => effect.is_change(),
            };
            self.usage.changes_more_than(clause, Some(this)) && self.program.find_effect(clause, shows).is_some()
        };
        let clauses = || phases.iter().enumerate().flat_map(|(nth, phase)| phase.iter().map(move |own| (nth, *own)));
        clauses().all(|(phase, clause)| {
            !self.program.looks_at_kind(clause, kind)
                && clauses().all(|(own, other)| own == phase || !disturbs(clause, other))
        })
    }

    /// Whether a mover is to go, and its heading then. Its columns stay as they are.
    fn steered(&self, movement: &Move, slot: Val) -> (Val, Dir) {
        let (kind, goes) = (movement.kind, self.var(0));
        let (_, dir) = self.holding(kind, slot, self.read(&self.columns(kind).dir, slot, None).dir(), || {
            self.block(|stays| {
                self.steer(movement, slot, stays);
                self.set(goes, 1);
            });
        });
        (self.get(goes), dir)
    }

    /// For steps that cannot see the rest of their kind. Those whose `steer` misses cost nothing further.
    fn steer_all_then_travel(&self, movement: &Rc<Move>, roster: &Roster) {
        let (kind, going) = (movement.kind, Stack::new(self));
        let headings = self.layout(&Type::Dir, HomeId::Scratch, Extent::Growing);
        headings.bufs().into_iter().chain([going.items]).for_each(|buf| self.reserve(buf, roster.last));
        let answers = self.answers_by_surroundings(kind);
        roster.each(self, |slot| {
            let (goes, dir) = match &answers {
                Some(own) => self.answer(own, self.position(kind, slot), || self.steered(movement, slot)),
                None => self.steered(movement, slot),
            };
            self.write(&headings, self.get(going.len), &dir.into());
            going.push_if(self, slot, goes);
        });
        self.count_up(0, going.len, |nth| {
            let slot = self.load(going.items, nth);
            self.note_leaving(movement, kind, slot);
            self.settling(kind, slot, self.read(&headings, nth, None).dir(), || self.travel(movement, slot, None));
        });
    }

    /// New cells and headings wait in columns of their own, so that every mover sees the others as they were.
    fn move_in_phases(&self, movement: &Rc<Move>, roster: &Roster) {
        let (kind, columns) = (movement.kind, self.columns(movement.kind));
        let headings = self.layout(&Type::Dir, HomeId::Scratch, Extent::Growing);
        let (going, ends, arrived) = (self.column(), self.column(), self.column());
        for buf in headings.bufs().into_iter().chain([going, ends, arrived]) {
            self.reserve(buf, self.add(roster.last, 1));
        }
        // A heading or a cell that another mover's clause assigns meanwhile has the last word.
        let is_assigned = self.usage.assigned_fields.contains(&(kind, MoverField::Dir));
        let before = is_assigned.then(|| self.layout(&Type::Dir, HomeId::Scratch, Extent::Growing));
        before.iter().flat_map(|before| before.bufs()).for_each(|buf| self.reserve(buf, self.add(roster.last, 1)));
        let keep_assigned = |slot| {
            let Some(before) = &before else { return };
            let now = self.read(&columns.dir, slot, None);
            let same = self.equal(&self.read(before, slot, None), &now, &Type::Dir, HomeId::Scratch);
            self.when(self.not(same), || self.write(&headings, slot, &now));
        };
        roster.each(self, |slot| {
            before.iter().for_each(|before| self.write(before, slot, &self.read(&columns.dir, slot, None)));
            let (goes, dir) = self.steered(movement, slot);
            self.write(&headings, slot, &dir.into());
            self.store(going, slot, goes);
        });
        let heading = |slot| self.read(&headings, slot, None);
        let travel = |slot| self.when(self.ne(self.load(going, slot), 0), || self.travel(movement, slot, None));
        columns.placings.iter().for_each(|own| self.set(own.are_noted, 1));
        roster.each(self, |slot| {
            if columns.bodies.is_some() {
                keep_assigned(slot);
                self.write(&columns.dir, slot, &heading(slot));
                return self.acting(self.actor(kind, slot), || travel(slot));
            }
            self.mark_placed(kind, slot, false);
            let (held, dir) = self.holding(kind, slot, heading(slot).dir(), || travel(slot));
            self.write(&headings, slot, &dir.into());
            self.store(ends, slot, held.index);
            self.store(arrived, slot, held.arrived);
        });
        columns.placings.iter().for_each(|own| self.set(own.are_noted, 0));
        if columns.bodies.is_none() {
            roster.each(self, |slot| {
                keep_assigned(slot);
                let is_placed = columns.placings.map_or(ZERO, |own| self.ne(self.load(own.is_placed, slot), 0));
                self.mark_placed(kind, slot, false);
                let has_arrived = self.and(self.ne(self.load(arrived, slot), 0), self.not(is_placed));
                self.settle(kind, slot, has_arrived, self.load(ends, slot), heading(slot).dir());
            });
        }
    }
}
