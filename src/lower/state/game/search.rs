//! The compiled half of a search: it tries the actions of each state that the runtime picks, and judges the outcomes.

use super::actions::Turns;
use super::changes::{Changes, Keeper};
use super::numbered::{Depths, Numbered};
use super::packed::Packed;
use crate::hir::{Expr, Game};
use crate::ir::explore::{DEAD, Exchange, Order, Report, WON};
use crate::ir::{Buf, Host, MAX_ELEMENTS, Start, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{ONE, Purpose, Stack, ZERO};
use crate::lower::state::snapshots::Snapshots;

#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// What the program's caller asks for.
    Asked,
    /// A shortest win within so many moves.
    Fewest(Val),
}

/// Runs a game's clauses on the outcome of an action.
struct Judge<'j, 'l> {
    e: &'j Lowerer<'l>,
    game: &'j Game,
    keeper: Option<&'j dyn Keeper>,
    /// The moves that lead to the outcome.
    depth: Val,
}

impl Judge<'_, '_> {
    /// The value of a clause, which in the state before was `before`.
    fn value(&self, clause: &Option<Expr>, before: Val) -> Val {
        let (e, Some(clause)) = (self.e, clause) else { return before };
        let (code, value) = e.capture(|| e.verdict(clause));
        let may_differ = self.keeper.map_or(ONE, |keeper| e.or(e.eq(self.depth, 0), keeper.may_affect(e, &code)));
        e.choose(may_differ, || (e.splice(code), value).1, || before)
    }

    /// A state is played on only if no test holds.
    fn holds(&self, test: &Option<Expr>) -> Val {
        self.value(test, ZERO)
    }

    /// `WON`, `DEAD` or an estimate.
    fn for_win(&self, estimate_before: Val) -> Val {
        let (e, game, dead) = (self.e, self.game, || Val::Const(DEAD));
        let before = if game.estimate.is_some() { estimate_before } else { ONE };
        // A game that is not won takes at least one more move.
        let estimate = || e.min(e.max(self.value(&game.estimate, before), 1), MAX_ELEMENTS);
        let unwon = || e.choose(self.holds(&game.hopeless), dead, estimate);
        e.choose(self.holds(&game.lose), dead, || e.choose(self.holds(&game.win), || Val::Const(WON), unwon))
    }

    /// Takes note of the score, and gives whether to play on.
    fn for_score(&self, limit: Val, best: Var) -> Val {
        let (e, game) = (self.e, self.game);
        let lost = self.holds(&game.lose);
        e.when(e.or(e.not(lost), e.eq(self.depth, 0)), || {
            e.set(best, e.max(best, self.value(&game.score, Val::Const(i64::MIN))));
        });
        e.choose(e.or(lost, e.le(limit, self.depth)), || ZERO, || e.not(self.holds(&game.win)))
    }
}

impl Lowerer<'_> {
    /// Snapshots keep only what the actions write, so nothing else may renumber movers.
    pub(super) fn verdict(&self, clause: &Expr) -> Val {
        self.pinning_all(|| self.muted(|| self.scalar(clause)))
    }

    pub(super) fn reported(&self, report: Buf, fact: Report) -> Val {
        self.load(report, fact as i64)
    }

    /// Gives the buffer of its `Report`. The world is left in some state of the game.
    pub(super) fn explore(&self, game: &Game, turns: Turns, goal: Goal) -> Buf {
        let Turns { listing, count, mut taking, action, state } = turns;
        let (search, mut changes) = (self.new_collection(), Changes::new(self));
        let keeper: Box<dyn Keeper> = match self.can_pack(&state) {
            true => Box::new(Packed::new(self, &state, &mut taking, &mut changes)),
            false => Box::new(Numbered::new(self, &state, &mut changes)),
        };
        let (list, report) = (changes.list, self.buffer(Start::Sized(Report::COUNT), true));
        let exchange = Exchange { columns: changes.columns.clone(), changes: list.items, report };
        let (order, limit) = match goal {
            Goal::Asked => (None, ZERO),
            Goal::Fewest(limit) if game.estimate.is_some() => (Some(Order::Promise), limit),
            Goal::Fewest(limit) => (Some(Order::Breadth), limit),
        };
        let asked = self.ask(Host::Explore { search, order, columns: exchange.columns.len() }, &[limit]);
        let is_thorough = if order.is_none() { asked } else { ZERO };
        // A trace tells how many states were seen.
        let most_moves = (order.is_some() && self.settings.purpose != Purpose::Trace).then_some(limit);
        // `listed` is the length of the list up to the outcome that is being judged.
        let [depth, estimate, next, listed] = [0; 4].map(|first| self.var(first));
        self.endlessly(|done| {
            let judge = Judge { e: self, game, keeper: Some(&*keeper), depth: self.get(depth) };
            let verdict = judge.for_win(self.get(estimate));
            let is_won = self.eq(verdict, WON);
            self.block(|dropped| {
                let unwon = || {
                    self.leave_if(self.and(self.eq(verdict, DEAD), self.not(is_thorough)), dropped);
                    if let Some(most) = most_moves {
                        self.leave_if(self.lt(most, self.add(judge.depth, verdict)), dropped);
                    }
                    let is_news = keeper.complete(self, &changes, judge.depth);
                    self.leave_if(self.not(self.or(is_news, is_thorough)), dropped);
                };
                let won = || {
                    self.set(list.len, listed);
                    self.when(self.not(is_thorough), || self.set(next, count));
                };
                self.branch(is_won, won, unwon);
                list.push(self, self.sub(-1, action));
                list.push(self, verdict);
                self.set(listed, list.len);
            });
            self.set(list.len, listed);
            self.looping(|produced| {
                let (is_spent, parts) = (self.le(count, next), self.var(0));
                self.when(is_spent, || {
                    self.look_at_clock();
                    let goes_on = self.ask(Host::Expand(search, Box::new(exchange)), &[self.get(listed)]);
                    self.leave_if(self.not(goes_on), done);
                    let fact = |fact| self.within(self.reported(report, fact), 0, MAX_ELEMENTS);
                    self.set(depth, self.add(fact(Report::Depth), 1));
                    self.set(estimate, fact(Report::Estimate));
                    self.set(parts, self.reported(report, Report::Parts));
                    [list.len, listed, next].into_iter().for_each(|var| self.set(var, 0));
                });
                keeper.bring_back(self, &changes, self.get(parts));
                self.when(is_spent, || self.splice(listing));
                self.when(self.lt(next, count), || {
                    self.set(action, self.advance(next));
                    self.splice(taking);
                    self.leave_if(keeper.compare(self, &changes), produced);
                });
            });
        });
        if let Some(estimate) = &game.estimate {
            self.check_estimate(estimate, report);
        }
        report
    }

    fn check_estimate(&self, estimate: &Expr, report: Buf) {
        let [length, claim, depth] =
            [Report::Length, Report::Overestimate, Report::OverestimatedAt].map(|fact| self.reported(report, fact));
        self.when(self.ne(claim, 0), || {
            let message =
                "this estimate is too high: before move {} of a solution it gives {}, but the moves left are {}";
            let help = "an estimate may never exceed the fewest moves that win, or a shorter solution may be missed";
            let [length, depth] = [length, depth].map(|count| self.within(count, 0, MAX_ELEMENTS));
            let left = self.sub(self.sub(length, 1), depth);
            self.fail_with_help(estimate.span, message, help, &[self.add(depth, 1), claim, left]);
        });
    }

    /// Depth-first, so that only the states on one path need snapshots. A state is played on again only with more turns left.
    /// The last state that it brings back is the start.
    pub fn best(&self, game: usize, turns: &Expr) -> Val {
        let (game, limit) = (&self.program.games[game], self.turn_count(turns));
        let (Turns { listing, count, taking, action, state }, best) = (self.turns(game), self.var(i64::MIN));
        let (depths, snapshots, tried) = (Depths::new(self, &state), Snapshots::of(self, &state), Stack::new(self));
        let is_listed = self.var(0);
        self.endlessly(|done| {
            let depth = self.get(tried.len);
            self.when(Judge { e: self, game, keeper: None, depth }.for_score(limit, best), || {
                self.when(depths.visit(self, depth).1, || {
                    snapshots.save(self, depth);
                    tried.push(self, 0);
                    self.set(is_listed, 0);
                });
            });
            self.looping(|produced| {
                self.leave_if(self.eq(tried.len, 0), done);
                self.set(action, tried.pop(self));
                snapshots.restore(self, self.get(tried.len));
                self.when(self.not(is_listed), || self.splice(listing));
                self.set(is_listed, self.lt(action, count));
                self.when(is_listed, || {
                    self.splice(taking);
                    tried.push(self, self.add(action, 1));
                    self.leave(produced);
                });
            });
        });
        self.get(best)
    }
}
