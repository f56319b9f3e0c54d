//! The runtime's half of the search of a game: it remembers the states, and picks the one to try next.
//!
//! It knows a state only as columns of numbers; see `ir::explore`.

mod agenda;
mod packing;
mod table;

use std::ops::ControlFlow;

use self::agenda::Agenda;
use self::packing::Packing;
use self::table::{Index, Rows, Visit};
use super::{Advice, Budget, Machine, Stop};
use crate::ints::{Element, Ints, with_vec};
use crate::ir::explore::{COLUMN_BITS, Exchange, Order, Report, StateColumn, WON};
use crate::solution::{Limit, Solution, Solved, Stats};

/// The outcomes of so many states are looked up together, for their misses in the cache to overlap.
const BATCH: u64 = 16;
const STATES_PER_REPORT: usize = 4096;

/// What a search is to do.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Quest {
    pub order: Order,
    pub most_moves: Option<usize>,
    /// Whether it keeps `Stats`; and going by breadth, counts the shortest solutions.
    pub is_thorough: bool,
}

pub(super) struct Explorer {
    quest: Quest,
    /// Whether the watcher has asked for it.
    is_watched: bool,
    packing: Packing,
    /// A state has another row for each shorter way that is found to it, so a row's parents really lead to its state.
    seen: Rows,
    index: Index,
    agenda: Agenda,
    /// The outcomes that have not been looked up, and their hashes.
    pending: Rows,
    hashes: Vec<u32>,
    /// The row whose actions are being tried.
    current: Option<usize>,
    /// In a count, the number of shortest ways to each row, and to a win.
    ways: Option<(Vec<u64>, u64)>,
    /// The visits that the solution consists of, the start first, and its moves.
    solution: Option<(Vec<Visit>, Vec<usize>)>,
    states: usize,
    next_report: usize,
    stats: Stats,
    limit: Option<Limit>,
    /// The bytes that it has been charged.
    charged: usize,
}

impl Machine<'_, '_, '_> {
    /// Gives whether the search is thorough.
    pub(super) fn explore(&mut self, search: usize, own: Option<Order>, columns: usize, most_moves: i64) -> bool {
        let own = own.map(|order| Quest { order, most_moves: most_moves.try_into().ok(), is_thorough: false });
        let quest = own.or(self.watcher.as_ref().map(|watcher| watcher.quest)).unwrap_or_default();
        if self.explorers.len() <= search {
            self.explorers.resize_with(search + 1, || None);
        }
        self.explorers[search] = Some(Box::new(Explorer::new(quest, own.is_none(), columns, self.advice)));
        quest.is_thorough
    }

    /// Takes in the outcomes that are listed, and gives whether there is another state to try.
    #[inline(never)]
    pub(super) fn expand(&mut self, search: usize, exchange: &Exchange, length: usize) -> Result<bool, Stop> {
        let Some(explorer) = &mut self.explorers[search] else {
            return Err(Stop::Miscompiled("a search has not begun".into()));
        };
        let left = self.budget.left;
        let mut goes_on = explorer.advance(exchange, length, &mut self.buffers, &mut self.budget);
        explorer.charged = explorer.charged.wrapping_add(left).wrapping_sub(self.budget.left);
        let is_due = explorer.states >= explorer.next_report || !matches!(goes_on, Ok(true));
        if let Some(watcher) = self.watcher.as_mut().filter(|_| is_due && explorer.is_watched) {
            explorer.next_report = (explorer.states / STATES_PER_REPORT + 1) * STATES_PER_REPORT;
            if let (Ok(true), Some(progress)) = (&goes_on, &mut watcher.progress)
                && progress(explorer.states, explorer.depth()) == ControlFlow::Break(())
            {
                (explorer.limit, goes_on) = (Some(Limit::Caller), Ok(false));
            }
            watcher.solved = Some(explorer.solved(matches!(goes_on, Ok(false))));
        }
        if let Ok(false) = goes_on {
            explorer.conclude(&mut self.buffers[exchange.report.0]);
            self.budget.left += explorer.charged;
            self.explorers[search] = None;
        }
        goes_on
    }
}

#[inline]
fn write(ints: &mut Ints, index: usize, value: i64) {
    with_vec!(ints, vec => vec[index] = Element::truncate(value));
}

#[inline]
fn read(ints: &Ints, index: usize) -> i64 {
    with_vec!(ints, vec => vec[index].widen())
}

/// The column and the element of a change.
#[inline]
fn place_of(entry: i64) -> (usize, usize) {
    (entry as usize % (1 << COLUMN_BITS), (entry >> COLUMN_BITS) as usize)
}

/// Makes the columns hold the start, and gives how many of the listed numbers that has taken.
fn take_start(exchange: &Exchange, length: usize, buffers: &mut [Ints]) -> usize {
    let mut at = 0;
    while at < length
        && let entry @ 0.. = read(&buffers[exchange.changes.0], at)
    {
        let ((column, element), difference) = (place_of(entry), read(&buffers[exchange.changes.0], at + 1));
        let held = &mut buffers[exchange.columns[column].held.0];
        write(held, element, read(held, element) ^ difference);
        at += 2;
    }
    at
}

impl Explorer {
    fn new(quest: Quest, is_watched: bool, columns: usize, advice: Advice) -> Self {
        Explorer {
            quest,
            is_watched,
            packing: Packing::new(columns),
            seen: Rows::new(advice),
            index: Index::new(advice),
            agenda: Agenda::new(quest.order),
            pending: Rows::new(None),
            hashes: Vec::new(),
            current: None,
            ways: (quest.is_thorough && quest.order == Order::Breadth).then(Default::default),
            solution: None,
            states: 0,
            next_report: STATES_PER_REPORT,
            stats: Stats::default(),
            limit: None,
            charged: 0,
        }
    }

    #[inline]
    fn advance(
        &mut self,
        exchange: &Exchange,
        length: usize,
        buffers: &mut [Ints],
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let skipped = if self.current.is_none() { take_start(exchange, length, buffers) } else { 0 };
        with_vec!(&buffers[exchange.changes.0], vec => {
            self.take_outcomes(vec[skipped..length].as_chunks().0, &exchange.columns, budget)
        })?;
        let Some((row, visit)) = self.pick(budget)? else { return Ok(false) };
        self.current = Some(row);
        let parts = self.packing.unpack(self.seen.state(row), &exchange.columns, buffers);
        let report = &mut buffers[exchange.report.0];
        write(report, Report::Depth as usize, visit.depth.into());
        write(report, Report::Estimate as usize, visit.estimate.into());
        write(report, Report::Parts as usize, parts as i64);
        Ok(true)
    }

    #[inline]
    fn take_outcomes<T: Element>(
        &mut self,
        changes: &[[T; 2]],
        columns: &[StateColumn],
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let (parent, depth) = self.current.map_or((0, 0), |row| (row as u32, self.seen.visit(row).depth + 1));
        let mut moves = 0;
        self.packing.start_outcome();
        for pair in changes {
            let [entry, detail] = pair.map(T::widen);
            if entry >= 0 {
                self.packing.flip(place_of(entry), detail, columns, budget)?;
                continue;
            }
            let (action, verdict) = ((-1 - entry) as u32, detail);
            if verdict == WON {
                self.win(action);
                moves += 1;
            } else {
                self.add_pending(Visit { parent, action, depth, estimate: verdict as u32 }, budget)?;
                moves += u64::from(self.quest.is_thorough && self.packing.differs());
            }
            self.packing.start_outcome();
        }
        if self.quest.is_thorough && self.current.is_some() {
            self.stats.expanded += 1;
            self.stats.moves += moves;
            self.stats.dead_ends += u64::from(moves == 0);
        }
        Ok(())
    }

    #[inline]
    fn add_pending(&mut self, visit: Visit, budget: &mut Budget) -> Result<(), Stop> {
        let state = &self.packing.outcome;
        if state.len() != self.seen.state_words() {
            self.seen.widen(state.len(), budget)?;
            self.pending.widen(state.len(), budget)?;
        }
        budget.push(&mut self.hashes, table::hash(state, &self.packing.key_mask))?;
        self.pending.push(visit, state, budget)
    }

    fn win(&mut self, action: u32) {
        if let Some((ways, wins)) = &mut self.ways {
            *wins = wins.saturating_add(self.current.map_or(1, |row| ways[row]));
        }
        if self.solution.is_none() {
            let last = self.current.map(|row| self.seen.visit(row));
            let before = |visit: &Visit| (visit.depth > 0).then(|| self.seen.visit(visit.parent as usize));
            let mut visits: Vec<_> = std::iter::successors(last, before).collect();
            visits.reverse();
            let actions = visits.iter().map(|visit| visit.action).chain([action]).skip(1);
            let moves = actions.map(|action| action as usize).collect();
            self.solution = Some((visits, moves));
            self.next_report = 0;
        }
    }

    /// The row to try next.
    #[inline]
    fn pick(&mut self, budget: &mut Budget) -> Result<Option<(usize, Visit)>, Stop> {
        loop {
            // A count goes on to the end of the rank, where the other shortest solutions are.
            let stays = self.agenda.stays_in_rank() && (self.solution.is_none() || self.ways.is_some());
            // What is pending may rank before the next row, unless that is no worse than one that has had its turn.
            if !stays || self.agenda.taken.is_multiple_of(BATCH) {
                self.look_up_pending(budget)?;
            }
            if !stays && self.solution.is_some() {
                return Ok(None);
            }
            let Some(row) = self.agenda.take(budget) else { return Ok(None) };
            let visit = self.seen.visit(row);
            if visit.estimate != 0 {
                return Ok(Some((row, visit)));
            }
        }
    }

    fn look_up_pending(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let most_moves = self.quest.most_moves.map_or(u64::MAX, |most| most as u64);
        let minds_depth = self.quest.order.finds_shortest() || self.quest.most_moves.is_some();
        self.index.reserve(self.pending.len(), budget)?;
        self.index.prefetch(&self.hashes, &self.seen);
        for (nth, &hash) in self.hashes.iter().enumerate() {
            let (visit, state) = (self.pending.visit(nth), self.pending.state(nth));
            let (slot, known) = self.index.find(hash, |row| self.packing.are_alike(state, self.seen.state(row)));
            if let Some(row) = known {
                let depth = self.seen.visit(row).depth;
                if let Some((ways, _)) = self.ways.as_mut().filter(|_| depth == visit.depth) {
                    ways[row] = ways[row].saturating_add(ways[visit.parent as usize]);
                }
                if depth <= visit.depth || visit.estimate == 0 || !minds_depth {
                    continue;
                }
                // An estimate that drops by more than a move can lead to a state the long way first.
                self.seen.abandon(row);
            } else if visit.estimate == 0 {
                self.stats.dead_ends += 1;
            } else {
                self.states += 1;
            }
            let row = self.seen.len();
            self.seen.push(visit, state, budget)?;
            self.index.set(slot, hash, row);
            if let Some((ways, _)) = &mut self.ways {
                let inherited = ways.get(visit.parent as usize).copied().unwrap_or(1);
                budget.push(ways, inherited)?;
            }
            if u64::from(visit.depth) + u64::from(visit.estimate) > most_moves {
                self.limit = Some(Limit::Moves);
            } else if visit.estimate != 0 {
                self.agenda.add(row, visit, budget)?;
            }
        }
        self.pending.clear();
        self.hashes.clear();
        Ok(())
    }

    /// How far the search has come: if it is for a shortest solution, the least moves that one can have.
    fn depth(&self) -> usize {
        match self.current {
            Some(row) if !self.quest.order.finds_shortest() => self.seen.visit(row).depth as usize,
            _ => self.agenda.rank as usize,
        }
    }

    /// What is known so far.
    fn solved(&self, has_ended: bool) -> Solved {
        let limit = self.limit.filter(|&limit| limit != Limit::Moves || self.solution.is_none());
        let is_whole = has_ended && limit.is_none();
        let solution = match &self.solution {
            Some((_, moves)) => Solution::Moves(moves.clone()),
            None if is_whole => Solution::Impossible,
            None => Solution::LimitReached,
        };
        let shortest_solutions = match (&self.ways, &self.solution) {
            (Some((_, wins)), Some(_)) => Some(*wins).filter(|_| is_whole),
            (_, None) => Some(0).filter(|_| is_whole && self.quest.is_thorough),
            (None, Some(_)) => None,
        };
        let stats = self.quest.is_thorough.then_some(self.stats);
        Solved { solution, states: self.states, limit, shortest_solutions, stats }
    }

    fn conclude(&self, report: &mut Ints) {
        let visits = self.solution.as_ref().map(|(visits, _)| &visits[..]);
        let checked = visits.filter(|_| self.quest.order.finds_shortest()).unwrap_or_default();
        let too_high = checked.iter().find(|visit| (visit.depth + visit.estimate) as usize > checked.len());
        write(report, Report::States as usize, self.states as i64);
        write(report, Report::Length as usize, visits.map_or(0, |visits| visits.len() as i64 + 1));
        write(report, Report::Overestimate as usize, too_high.map_or(0, |visit| visit.estimate.into()));
        write(report, Report::OverestimatedAt as usize, too_high.map_or(0, |visit| visit.depth.into()));
    }
}
