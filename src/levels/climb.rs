//! One climb: finds a level that can be won, and edits it for as long as that brings it nearer to one length.

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::design::Design;
use super::judge::{Judge, is_of_one_level};
use super::steps::{Step, Steps};
use super::{Brief, LevelMaker, MadeLevel, Tried};
use crate::error::{Error, Fault};
use crate::limits::{Dice, Edit, Likeness, Limiter, Sample};
use crate::solution::{Limit, Solution, Solved};

// Work is counted in the solver's states.

/// What making a level and starting the solver on it are worth.
const ATTEMPT: usize = 300;
/// For this long a climb only draws, and then goes on from the best.
const OPENING: usize = 100_000;
/// The solver is allowed this many states, or a few times what the level in hand took.
const LEAST_STATES: usize = 20_000;
/// A climb ends when it has not got nearer in this many tries of a level like the one in hand, within these bounds.
const PATIENT_TRIES: usize = 400;
const PATIENCE: [usize; 2] = [1_000_000, 10_000_000];
/// It also ends when this many steps in a row give no level that it has not seen.
const FRUITLESS_STEPS: usize = 300;

// A level's penalty says how far it is from what is wanted.

/// For each move too many or too few. A value that differs from the designer's costs 1.
const MOVE: usize = 8;
/// For a level that cannot be won, less the states that it has: one with more freedom is nearer to being won.
const UNSOLVED: usize = usize::MAX / 2;

/// How a climb stands.
#[derive(Clone, Default)]
pub(super) struct Report {
    /// The nearest level so far that would do.
    pub best: Option<MadeLevel>,
    pub tried: Tried,
    pub work: usize,
    pub fault: Option<(Error, String)>,
    pub is_over: bool,
}

struct Foothold {
    level: Sample,
    penalty: usize,
    moves: Option<usize>,
    states: usize,
}

struct Climb<'a, 'j> {
    maker: &'a LevelMaker,
    brief: &'a Brief,
    limiter: &'a Limiter<'a>,
    judge: &'a mut Judge<'j>,
    tell: &'a dyn Fn(Report),
    dice: Dice,
    edits: &'static [Edit],
    /// The length that is aimed at, and how far from it is near enough.
    aim: usize,
    tolerance: usize,
    /// The designer's level, and its solution if it has one.
    origin: Option<Likeness>,
    original: Option<MadeLevel>,
    seen: FxHashSet<u64>,
    current: Option<Foothold>,
    /// The lowest penalty so far, and the work at which it was reached.
    record: (usize, usize),
    /// That of `report.best`.
    best_penalty: usize,
    report: Report,
}

/// `tell` hears how the climb stands from time to time, and when it is over.
pub(super) fn climb(brief: &Brief, number: usize, judge: &mut Judge<'_>, tell: &dyn Fn(Report)) {
    let (maker, design) = (&brief.maker, brief.designs.get(number % brief.designs.len().max(1)));
    let (aim, tolerance) = aim(maker, number);
    let climbed = design.map_or(&brief.rules, |design| &design.rules).with_limiter(|limiter| {
        let mut climb = Climb {
            maker,
            brief,
            limiter,
            judge,
            tell,
            dice: Dice::new(xxh3_64_with_seed(&(number as u64).to_le_bytes(), maker.seed)),
            edits: design.map_or(Edit::ALL, |design| design.edits),
            aim,
            tolerance,
            origin: design.map(|design| limiter.likeness(&design.level)),
            original: None,
            seen: FxHashSet::default(),
            current: None,
            record: (usize::MAX, 0),
            best_penalty: usize::MAX,
            report: Report::default(),
        };
        let fault = climb.run(design).err();
        Ok(Report { fault, ..climb.report })
    });
    let report = climbed.unwrap_or_else(|error| Report { fault: Some((error, String::new())), ..Report::default() });
    tell(Report { is_over: true, ..report });
}

/// The length that a climb aims at, and half the distance between such lengths. They come from both ends in turn, so
/// that a search that is cut short has easy and hard levels.
fn aim(maker: &LevelMaker, number: usize) -> (usize, usize) {
    let low = *maker.moves.start();
    let high = if *maker.moves.end() == usize::MAX { low.saturating_mul(3) } else { *maker.moves.end() };
    let (span, last, turn) =
        (high.saturating_sub(low).min(1 << 24), maker.count.saturating_sub(1), number % maker.count.max(1));
    let place = if turn % 2 == 0 { turn / 2 } else { last - turn / 2 };
    match last {
        0 => (low + span / 2, span.div_ceil(2)),
        _ => (low.saturating_add((span * place + last / 2) / last), span / last / 2),
    }
}

/// An error that ends the whole search, and the level that it is about.
type Climbed<T> = Result<T, (Error, String)>;

impl Climb<'_, '_> {
    fn run(&mut self, design: Option<&Design>) -> Climbed<()> {
        let edits = || self.edits.iter().map(|&edit| Step::Edit(edit));
        let draws = [Step::Draw, Step::DrawUnusual].into_iter().filter(|_| design.is_none());
        let (mut seeking, mut climbing) = (Steps::new(draws.chain(edits())), Steps::new(edits().chain([Step::Play])));
        if let Some(design) = design {
            self.attempt(design.level.clone(), self.maker.most_states)?;
            // Even a level that the solver can make nothing of may have neighbours that it can.
            self.current.get_or_insert(Foothold {
                level: design.level.clone(),
                penalty: UNSOLVED,
                moves: None,
                states: 0,
            });
        }
        let mut fruitless = 0;
        while !self.has_arrived()
            && self.stall() < self.patience()
            && fruitless < FRUITLESS_STEPS
            && !self.judge.is_stopped()
        {
            let is_won = self.current.as_ref().is_some_and(|it| it.moves.is_some());
            let steps = if is_won { &mut climbing } else { &mut seeking };
            let is_opening = design.is_none() && self.report.work < OPENING;
            let step = if is_opening { Step::Draw } else { steps.next() };
            let (work, penalty) = (self.report.work, self.current.as_ref().map(|it| it.penalty));
            let is_fruitful = match self.take(step)? {
                Some(level) => self.attempt(level, self.most_states(step))?,
                None => false,
            };
            fruitless = if is_fruitful || is_opening { 0 } else { fruitless + 1 };
            self.report.work += if is_fruitful { ATTEMPT } else { ATTEMPT / 2 };
            // A step that gives nothing is charged as if it had, or it would be taken over and over.
            let charge = if is_fruitful { self.report.work - work } else { 4 * self.usual_work() };
            if !is_opening {
                steps.record(step, charge, self.current.as_ref().map(|it| it.penalty) < penalty);
            }
        }
        Ok(())
    }

    fn has_arrived(&self) -> bool {
        self.report.best.as_ref().is_some_and(|best| best.solution.len().abs_diff(self.aim) <= self.tolerance)
    }

    /// The work since the last record.
    fn stall(&self) -> usize {
        self.report.work - self.record.1
    }

    fn usual_work(&self) -> usize {
        match &self.current {
            Some(Foothold { moves: Some(_), states, .. }) => ATTEMPT + states,
            _ => ATTEMPT + self.report.work / (self.report.tried.levels + 1),
        }
    }

    fn patience(&self) -> usize {
        let patience = self.maker.scaled((PATIENT_TRIES * self.usual_work()).clamp(PATIENCE[0], PATIENCE[1]));
        if self.report.best.is_some() { patience / 2 } else { patience }
    }

    fn fatal(&self, fault: Fault) -> (Error, String) {
        (self.brief.rules.error(fault), String::new())
    }

    fn take(&mut self, step: Step) -> Climbed<Option<Sample>> {
        let (limiter, dice) = (self.limiter, &mut self.dice);
        let level = match (step, &self.current) {
            (Step::DrawUnusual, _) => limiter.draw_unusual_level(dice),
            (Step::Draw, _) => limiter.draw_level(dice),
            (_, None) => Ok(None),
            (Step::Edit(edit), Some(current)) => limiter.vary(dice, &current.level, edit, self.edits),
            (Step::Play, Some(current)) => {
                let text = limiter.level_text(&current.level);
                let frame = self.judge.play(&text, dice).map_err(|error| (error, text))?;
                frame.map_or(Ok(None), |frame| limiter.as_shown(&current.level, &frame))
            }
        };
        level.map_err(|fault| self.fatal(fault))
    }

    /// Solves a level and goes on from it if it is good enough. Tells whether anything was learnt.
    fn attempt(&mut self, level: Sample, most_states: usize) -> Climbed<bool> {
        let text = self.limiter.level_text(&level);
        let key = xxh3_64(text.as_bytes());
        if !self.seen.insert(key) {
            return Ok(false);
        }
        self.report.tried.levels += 1;
        let solved = match self.judge.solve(&text, self.most_moves(), most_states) {
            Ok(solved) => solved,
            Err(error) if is_of_one_level(&error) => {
                self.report.tried.failed += 1;
                self.report.tried.failure.get_or_insert((error, text));
                return Ok(false);
            }
            Err(error) => return Err((error, text)),
        };
        self.report.work += solved.states;
        if solved.limit == Some(Limit::States) && self.current.is_none() && most_states < self.maker.most_states {
            // It may be tried again when more states are allowed.
            self.seen.remove(&key);
        }
        let (states, old_best) = (solved.states, self.best_penalty);
        if let Some((penalty, moves)) = self.rate(&level, text, solved)? {
            self.consider(Foothold { level, penalty, moves, states });
        }
        if self.best_penalty < old_best || self.report.tried.levels.is_multiple_of(32) || states > LEAST_STATES {
            (self.tell)(self.report.clone());
        }
        Ok(true)
    }

    /// Beyond this, a level would be further from the aim than the one in hand.
    fn most_moves(&self) -> Option<usize> {
        let moves = self.current.as_ref()?.moves?;
        Some(self.aim.saturating_add(self.aim.abs_diff(moves).max(self.tolerance)))
    }

    fn most_states(&self, step: Step) -> usize {
        let states = match &self.current {
            _ if step == Step::DrawUnusual => LEAST_STATES / 5,
            Some(Foothold { moves: Some(_), states, .. }) => LEAST_STATES.max(states * 6),
            _ => LEAST_STATES.max(self.report.work / 8),
        };
        states.min(self.maker.most_states)
    }

    /// A level's penalty and its moves, if the solver could tell. It is kept if it is the best that would do.
    fn rate(&mut self, level: &Sample, text: String, solved: Solved) -> Climbed<Option<(usize, Option<usize>)>> {
        let (tried, likeness) = (&mut self.report.tried, self.limiter.likeness(level));
        let drift = self.origin.as_ref().map_or(0, |origin| origin.distance(&likeness));
        let solution = match solved.solution {
            Solution::Moves(solution) => solution,
            Solution::Impossible => {
                tried.unsolvable += 1;
                let freedom = if self.origin.is_some() { 0 } else { solved.states };
                return Ok(Some((UNSOLVED + drift - freedom, None)));
            }
            Solution::LimitReached => {
                tried.too_large += usize::from(solved.limit == Some(Limit::States));
                return Ok(None);
            }
        };
        let (moves, ways) = (solution.len(), solved.shortest_solutions.unwrap_or(1).max(1));
        tried.note_moves(moves);
        tried.ambiguous += usize::from(ways > 1 && self.maker.moves.contains(&moves));
        let made = MadeLevel { text, solution, states: solved.states, likeness };
        if self.origin.is_some() && self.seen.len() == 1 {
            self.original = Some(made.clone());
        }
        let is_repeat = self.original.as_ref().is_some_and(|original| made.repeats(original));
        // Each doubling of the solutions weighs as much as two moves.
        let doublings = u128::from(ways).saturating_pow(4).ilog2() as usize * MOVE / 2;
        let penalty = MOVE * (moves.abs_diff(self.aim).min(1 << 24) + 2 * usize::from(is_repeat)) + doublings + drift;
        let would_do = self.maker.moves.contains(&moves) && ways == 1 && !is_repeat;
        if would_do
            && penalty < self.best_penalty
            && self.limiter.passes_searches(level).map_err(|fault| self.fatal(fault))?
        {
            (self.report.best, self.best_penalty) = (Some(made), penalty);
        }
        Ok(Some((penalty, Some(moves))))
    }

    /// A level that is no worse is taken, to cross plateaus. The longer the record stands, the further short of it a level
    /// may fall, to get off a peak.
    fn consider(&mut self, found: Foothold) {
        let depth = MOVE * (2 + found.moves.unwrap_or(0) / 6);
        let slack = (self.stall() as u128 * depth as u128 / self.patience().max(1) as u128) as usize;
        if found.penalty < self.record.0 {
            // Only a win ends the wait for one.
            self.record = (found.penalty, if found.moves.is_some() { self.report.work } else { self.record.1 });
        }
        let allowed = self.record.0.saturating_add(slack);
        if self.current.as_ref().is_none_or(|current| found.penalty <= current.penalty.max(allowed)) {
            self.current = Some(found);
        }
    }
}
