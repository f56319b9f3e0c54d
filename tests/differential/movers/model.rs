//! Movers as the manual describes them, one step at a time and with no index of any sort.

use std::array::from_fn;
use std::collections::{BTreeSet, HashMap};

use super::kinds::{Action, Body, Kind, Kinds, Policy, SHAPE, TRAIL, Test};
use super::space::{Space, Triple, minus, plus};
use super::{Order, Verb};

/// No slide that ends takes this many steps on the boards used here.
const LONGEST_SLIDE: i64 = 2000;

#[derive(Clone)]
struct Mover {
    kind: usize,
    tag: usize,
    size: i64,
    speed: i64,
    pos: Triple,
    dir: Triple,
    /// Each cell that others see it on, with the time that it came there. A trail's tail is first.
    cells: Vec<(Triple, u64)>,
    is_alive: bool,
    /// Whether it has stepped, in a move of its whole kind, since `cells` was written.
    has_left: bool,
}

#[derive(Clone)]
pub struct World<'a> {
    kinds: &'a Kinds,
    board: Space,
    movers: Vec<Mover>,
    clock: u64,
    displaced: Vec<usize>,
    /// Where each mover stood before it first took part in this move.
    origins: Vec<(usize, Triple)>,
    moving_at_once: Option<usize>,
}

/// A slide that does not end.
pub struct Endless;

enum Ahead {
    Free,
    /// For each axis, whether the step crosses an edge.
    Edge(Action, [bool; 3]),
    /// The mover that is met, and the rule's `next`.
    Rule(Action, Option<usize>, Triple),
}

/// Where a step leads, and the heading on the far side.
#[derive(Clone, Copy)]
struct Way {
    offset: Triple,
    dir: Triple,
    has_jumped: bool,
}

fn turned_right([layer, row, col]: Triple) -> Triple {
    [layer, col, -row]
}

impl<'a> World<'a> {
    pub fn new(kinds: &'a Kinds, board: Space) -> Self {
        let (movers, displaced, origins) = Default::default();
        World { kinds, board, movers, clock: 0, displaced, origins, moving_at_once: None }
    }

    fn kind(&self, mover: usize) -> &'a Kind {
        &self.kinds.kinds[self.movers[mover].kind]
    }

    fn roster(&self, kind: usize) -> Vec<usize> {
        let mut all: Vec<_> =
            (0..self.movers.len()).filter(|&m| self.movers[m].kind == kind && self.movers[m].is_alive).collect();
        if self.kinds.kinds[kind].is_ordered_by_size {
            all.sort_by_key(|&m| -self.movers[m].size);
        }
        all
    }

    fn occupants(&self, kind: usize, cell: Triple) -> Vec<usize> {
        let arrivals =
            |m: usize| self.movers[m].cells.iter().filter(move |own| own.0 == cell).map(move |own| (own.1, m));
        let mut all: Vec<_> = self.roster(kind).into_iter().flat_map(arrivals).collect();
        all.sort_unstable();
        all.into_iter().map(|(_, m)| m).collect()
    }

    fn outline(&self, mover: usize, pos: Triple) -> Vec<Triple> {
        SHAPE[..if self.kind(mover).body == Body::Shape { SHAPE.len() } else { 1 }]
            .iter()
            .map(|&dir| plus(pos, dir))
            .collect()
    }

    /// Lets the others see a mover where it now is.
    fn settle(&mut self, mover: usize) {
        let kept = if self.kind(mover).body == Body::Trail { TRAIL - 1 } else { 0 };
        let dropped = self.movers[mover].cells.len().saturating_sub(kept);
        self.movers[mover].cells.drain(..dropped);
        for cell in self.outline(mover, self.movers[mover].pos) {
            self.clock += 1;
            self.movers[mover].cells.push((self.board.wrapped(cell), self.clock));
        }
    }

    fn enter(&mut self, mover: usize, dir: Triple) {
        let (kind, own) = (self.kind(mover), &mut self.movers[mover]);
        own.pos = self.board.wrapped(plus(own.pos, dir));
        own.size += i64::from(kind.grows);
        if self.moving_at_once == Some(own.kind) && kind.body == Body::Point {
            own.has_left = true;
        } else {
            self.settle(mover);
        }
    }

    fn cells_ahead(&self, mover: usize, dir: Triple) -> Vec<Triple> {
        let step = |cell| plus(self.board.wrapped(cell), dir);
        self.outline(mover, self.movers[mover].pos).into_iter().map(step).collect()
    }

    /// What decides a step, once all its jumps are made.
    fn follow(&self, mover: usize, dir: Triple) -> (Ahead, Way) {
        let (pos, is_shape) = (self.movers[mover].pos, self.kind(mover).body == Body::Shape);
        let mut way = Way { offset: dir, dir, has_jumped: false };
        loop {
            let (action, next, at_edge) = match self.look(mover, way) {
                Ahead::Edge(action @ (Action::Jump | Action::Fold), ..) => {
                    (action, self.board.named(plus(pos, way.offset)), true)
                }
                Ahead::Rule(action @ (Action::Jump | Action::Fold), _, next) => (action, next, false),
                ahead => return (ahead, way),
            };
            if action == Action::Fold {
                way.dir = turned_right(way.dir);
            }
            let room = |axis: usize| self.board.lengths[axis] - i64::from(is_shape && axis > 0);
            let mut target = from_fn(|axis| (-1 - next[axis]).rem_euclid(room(axis)));
            if !at_edge {
                (target, way.has_jumped) = (plus(target, way.dir), true);
            }
            way.offset = if is_shape { plus(way.offset, minus(target, next)) } else { minus(target, pos) };
        }
    }

    fn look(&self, mover: usize, way: Way) -> Ahead {
        let (kind, cells) = (self.kind(mover), self.cells_ahead(mover, way.offset));
        let axes = from_fn(|axis| cells.iter().any(|&cell| self.board.is_past_edge(cell, axis)));
        if axes.contains(&true) && kind.edge != Action::Wrap {
            return Ahead::Edge(kind.edge, axes);
        }
        let applies = |rule: &&(Test, Action)| !way.has_jumped || !matches!(rule.1, Action::Jump | Action::Fold);
        for &(test, action) in kind.rules.iter().filter(applies) {
            for cell in cells.iter().map(|&cell| self.board.wrapped(cell)) {
                let can_meet = |other: &usize| *other != mover || kind.body == Body::Trail;
                match test {
                    Test::Wall if self.board.is_wall(cell) => return Ahead::Rule(action, None, cell),
                    Test::Meets(met) if let Some(other) = self.occupants(met, cell).into_iter().find(can_meet) => {
                        return Ahead::Rule(action, Some(other), cell);
                    }
                    _ => {}
                }
            }
        }
        Ahead::Free
    }

    /// Gives whether the step was spent. If it was not, the move is over.
    fn step(&mut self, mover: usize, has_bounced: bool, tried: &[Triple]) -> bool {
        let Mover { pos, dir, .. } = self.movers[mover];
        let ((ahead, way), tried) = (self.follow(mover, dir), [tried, &[dir]].concat());
        let (action, other, axes) = match ahead {
            Ahead::Free => (Action::Wrap, None, [false; 3]),
            Ahead::Edge(action, axes) => (action, None, axes.map(|crosses| crosses || way.has_jumped)),
            Ahead::Rule(action, other, _) => (action, other, [true; 3]),
        };
        match (action, other) {
            (Action::Wrap, _) => {}
            (Action::Push, Some(other)) if self.push(mover, self.movers[other].kind, way) => {}
            (Action::Swap, Some(other)) => {
                self.note_origin(other);
                self.movers[other].pos = pos;
                self.settle(other);
                self.displaced.push(other);
            }
            (Action::Turn, _) => {
                self.movers[mover].dir = turned_right(dir);
                return true;
            }
            (Action::Bounce, _) if !has_bounced => {
                self.movers[mover].dir = from_fn(|axis| if axes[axis] { -dir[axis] } else { dir[axis] });
                return self.step(mover, true, &tried);
            }
            (Action::Retry, _) => {
                let [layer, row, col] = way.dir;
                let another = if col.abs() > 3 { [layer, row, col.div_euclid(2)] } else { turned_right(way.dir) };
                self.movers[mover].dir = another;
                return !tried.contains(&another) && self.step(mover, has_bounced, &tried);
            }
            _ => {
                self.movers[mover].is_alive = action != Action::Remove;
                return false;
            }
        }
        self.movers[mover].dir = way.dir;
        self.enter(mover, way.offset);
        true
    }

    /// Gives whether the chain went.
    fn push(&mut self, pusher: usize, met: usize, way: Way) -> bool {
        let mut waiting = Vec::new();
        let mut chain: Vec<(usize, bool, Triple)> = Vec::new();
        let take_in = |waiting: &mut Vec<usize>, behind, met, offset| {
            let Kind { body, rules, .. } = self.kind(behind);
            let also_pushes = |kind| *body == Body::Shape && rules.contains(&(Test::Meets(kind), Action::Push));
            for kind in (0..2).filter(|&kind| kind == met || also_pushes(kind)) {
                let cells = self.cells_ahead(behind, offset);
                waiting.extend(cells.into_iter().flat_map(|cell| self.occupants(kind, self.board.wrapped(cell))));
            }
        };
        take_in(&mut waiting, pusher, met, way.offset);
        while let Some(at) = (0..waiting.len()).min_by_key(|&at| self.movers[waiting[at]].kind) {
            let mover = waiting.remove(at);
            if mover == pusher || chain.iter().any(|&(other, ..)| other == mover) {
                continue;
            }
            let (ahead, Way { offset, .. }) = self.follow(mover, way.dir);
            let is_lost = matches!(ahead, Ahead::Edge(Action::Remove, ..) | Ahead::Rule(Action::Remove, ..));
            match ahead {
                Ahead::Rule(Action::Push, Some(other), _) => {
                    take_in(&mut waiting, mover, self.movers[other].kind, offset)
                }
                Ahead::Edge(..) | Ahead::Rule(..) if !is_lost => return false,
                _ => {}
            }
            chain.push((mover, is_lost, offset));
        }
        for (mover, is_lost, offset) in chain.into_iter().rev() {
            self.note_origin(mover);
            self.movers[mover].is_alive = !is_lost;
            self.enter(mover, offset);
            self.displaced.push(mover);
        }
        true
    }

    /// Gives whether any step was spent.
    fn travel(&mut self, mover: usize, toward: Option<Triple>, slides: bool) -> Result<bool, Endless> {
        self.movers[mover].dir = toward.unwrap_or(self.movers[mover].dir);
        let speed = if slides { LONGEST_SLIDE } else { self.movers[mover].speed };
        let (mut left, mut seen) = (speed, HashMap::new());
        while left > 0 && self.movers[mover].dir != [0; 3] && self.step(mover, false, &[]) {
            left -= 1;
            // A calm mover that is back as it was will go round the same way again. One lap is kept, to arrive anew.
            if left > LONGEST_SLIDE
                && let Some(earlier) = seen.insert((self.movers[mover].pos, self.movers[mover].dir), left)
            {
                left = left % (earlier - left) + (earlier - left);
            }
        }
        if slides && left == 0 { Err(Endless) } else { Ok(left < speed) }
    }

    fn move_one(&mut self, mover: usize, toward: Option<Triple>, slides: bool) -> Result<i64, Endless> {
        self.note_origin(mover);
        let spent = self.travel(mover, toward, slides)?;
        self.displaced.push(mover);
        let spent = self.send_back(self.movers[mover].kind).unwrap_or(spent);
        self.collide();
        Ok(spent.into())
    }

    fn move_each(&mut self, kind: usize) -> Result<i64, Endless> {
        let mut spent = 0;
        for mover in self.roster(kind) {
            if self.movers[mover].is_alive {
                spent += self.move_one(mover, None, false)?;
            }
        }
        Ok(spent)
    }

    fn move_at_once(&mut self, kind: usize, toward: Option<Triple>) -> Result<i64, Endless> {
        let (roster, mut spent) = (self.roster(kind), false);
        self.moving_at_once = Some(kind);
        roster.iter().for_each(|&mover| self.note_origin(mover));
        for &mover in &roster {
            spent |= self.travel(mover, toward, false)?;
        }
        self.moving_at_once = None;
        for &mover in &roster {
            if std::mem::take(&mut self.movers[mover].has_left) {
                self.settle(mover);
            }
        }
        self.displaced.extend(roster);
        let spent = self.send_back(kind).unwrap_or(spent);
        self.collide();
        Ok(spent.into())
    }

    fn note_origin(&mut self, mover: usize) {
        if self.kind(mover).policy == Policy::Stay && self.origins.iter().all(|&(other, _)| other != mover) {
            self.origins.push((mover, self.movers[mover].pos));
        }
    }

    /// In rounds, all that share a cell go back at once. If the kind stays, gives whether any of it ended elsewhere.
    fn send_back(&mut self, kind: usize) -> Option<bool> {
        let mut away = std::mem::take(&mut self.origins);
        away.retain(|&(mover, origin)| self.movers[mover].is_alive && self.movers[mover].pos != origin);
        for _ in 0..away.len() {
            let shares = |mover: usize| {
                let Mover { kind, pos, .. } = self.movers[mover];
                self.roster(kind).into_iter().any(|other| other != mover && self.movers[other].pos == pos)
            };
            let sharing: Vec<_> = away.iter().copied().filter(|&(mover, _)| shares(mover)).collect();
            sharing.into_iter().for_each(|(mover, origin)| self.movers[mover].pos = origin);
        }
        let (back, gone): (Vec<_>, _) = away.into_iter().partition(|&(mover, origin)| self.movers[mover].pos == origin);
        back.into_iter().for_each(|(mover, _)| self.settle(mover));
        let has_moved = gone.iter().any(|&(mover, _)| self.movers[mover].kind == kind);
        (self.kinds.kinds[kind].policy == Policy::Stay).then_some(has_moved)
    }

    fn collide(&mut self) {
        let ends = std::mem::take(&mut self.displaced).into_iter().map(|m| &self.movers[m]).filter(|m| m.is_alive);
        for (kind, cell) in ends.map(|m| (m.kind, m.pos)).collect::<BTreeSet<_>>() {
            let group: Vec<_> = self.roster(kind).into_iter().filter(|&m| self.movers[m].pos == cell).collect();
            let &[first, .., last] = &group[..] else { continue };
            let least_by = |sign: i64| group.iter().copied().min_by_key(|&m| sign * self.movers[m].size);
            let survivors = match self.kind(first).policy {
                Policy::Share | Policy::Stay => continue,
                Policy::RemoveAll => Vec::new(),
                Policy::KeepLargest => Vec::from_iter(least_by(-1)),
                Policy::KeepSmallestSumming => {
                    let winner = least_by(1).unwrap_or(first);
                    self.movers[winner].size = group.iter().map(|&m| self.movers[m].size).sum();
                    vec![winner]
                }
                Policy::LastEatsFirst => {
                    self.movers[last].size += self.movers[first].tag as i64;
                    group[1..].to_vec()
                }
            };
            group.into_iter().for_each(|m| self.movers[m].is_alive = survivors.contains(&m));
        }
    }

    fn remove_at(&mut self, kind: usize, cell: Triple) {
        self.occupants(kind, cell).into_iter().for_each(|m| self.movers[m].is_alive = false);
    }

    /// Gives what the rule file prints for the order.
    pub fn obey(&mut self, turn: usize, order: &Order) -> Result<String, Endless> {
        let &Order { verb, kind, cell: pos, dir, speed, size } = order;
        let roster = self.roster(kind);
        let spent = match verb {
            Verb::Spawn => {
                let cells = Vec::new();
                self.movers.push(Mover {
                    kind,
                    tag: turn,
                    size,
                    speed,
                    pos,
                    dir,
                    cells,
                    is_alive: true,
                    has_left: false,
                });
                self.settle(self.movers.len() - 1);
                0
            }
            Verb::Remove => {
                self.remove_at(kind, pos);
                0
            }
            Verb::MoveEach => self.move_each(kind)?,
            Verb::MoveLast => roster.last().map_or(Ok(0), |&mover| self.move_one(mover, Some(dir), false))?,
            Verb::SlideFirst => roster.first().map_or(Ok(0), |&mover| self.move_one(mover, Some(dir), true))?,
            Verb::Imagine => {
                let mut trial = self.clone();
                trial.move_each(kind)?;
                trial.remove_at(kind, pos);
                trial.roster(kind).into_iter().map(|m| trial.movers[m].pos[2]).sum()
            }
            Verb::MoveAtOnce => self.move_at_once(kind, None)?,
            Verb::MoveAtOnceToward => self.move_at_once(kind, Some(dir))?,
        };
        Ok(format!("{turn} {spent}\n{}{}", self.show(turn, 0), self.show(turn, 1)))
    }

    fn show(&self, turn: usize, kind: usize) -> String {
        let (mut lines, words) = (String::new(), |parts| self.board.words(parts));
        for Mover { tag, size, pos, dir, cells, .. } in self.roster(kind).into_iter().map(|m| &self.movers[m]) {
            let mut cells: Vec<_> =
                cells.iter().map(|([layer, row, col], _)| (layer * 100 + row * 10 + col).to_string()).collect();
            if self.kinds.kinds[kind].body == Body::Trail {
                cells.reverse();
            }
            lines += &format!("{turn} {tag} {size} {} {} {}\n", words(*pos), words(*dir), cells.join(" "));
        }
        let covered = self.roster(kind).into_iter().flat_map(|m| self.movers[m].cells.iter().map(|own| own.0));
        for cell in covered.collect::<BTreeSet<_>>().into_iter().filter(|_| self.kinds.shows_arrivals) {
            let tags: Vec<_> = self.occupants(kind, cell).into_iter().map(|m| self.movers[m].tag.to_string()).collect();
            lines += &format!("{} {}\n", words(cell), tags.join(" "));
        }
        lines
    }
}
