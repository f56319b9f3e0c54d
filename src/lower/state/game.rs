//! Games: taking an action by its number, `fewest` and `best`, and the programs behind playing and solving.

use super::snapshots::Snapshots;
use super::spelling::State;
use crate::hir::{Each, Expr, Game};
use crate::ir::{Buf, Code, Host, InputColumn, Label, MAX_ELEMENTS, Note, Start, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{ONE, Purpose, Stack, ZERO};
use crate::lower::trace::Word;
use crate::lower::values::{HomeId, View, element_type};

/// How many states a solver adds between reports of its progress.
const STATES_PER_REPORT: i64 = 4096;

/// The code of one turn, with what a search needs to go back and forth between states.
struct Turns {
    /// Takes the action numbered `action`, and sets `exists` to whether there is one.
    code: Code,
    action: Var,
    exists: Var,
    state: State,
    snapshots: Snapshots,
    set: usize,
}

/// How a solver came to each state: the state before, and the action.
#[derive(Clone, Copy)]
struct History {
    parents: Buf,
    actions: Buf,
    /// The number of shortest ways to each state, and to a win.
    ways: Buf,
    wins: Var,
    counts: Val,
}

/// How a search for a win ended.
struct Outcome {
    /// The fewest turns, or -1.
    turns: Var,
    gave_up: Var,
    states: Var,
    is_cut: Var,
    /// The state from which `action` won.
    last: Var,
    action: Var,
}

impl Lowerer<'_> {
    pub(super) fn elements_of(&self, each: &Each) -> View {
        let element = element_type(&each.source);
        let list = match each.filter {
            None => self.detach(self.collect(&each.source), &each.source.ty, HomeId::Var(each.binder)),
            Some(_) => {
                let list = self.new_list(&element, HomeId::Var(each.binder));
                self.each_passing(each, &[], &|item| self.append(&list, &item));
                self.view(&list)
            }
        };
        self.in_buffers(&list, &element, HomeId::Var(each.binder))
    }

    /// Takes an action and gives true, unless there are too few.
    fn take_turn(&self, game: &Game, action: Val) -> Val {
        let (rest, exists) = (self.var(action), self.var(1));
        self.block(|done| {
            for declared in &game.actions {
                let elements = declared.each.as_ref().map(|each| (each.binder, self.elements_of(each)));
                let count = elements.as_ref().map_or(ONE, |(_, view)| view.len);
                self.when(self.below(rest, count), || {
                    let bound: Vec<_> = elements.iter().map(|(var, view)| (*var, self.item(view, rest))).collect();
                    self.with(&bound, || self.run(&declared.body));
                    self.leave(done);
                });
                self.set(rest, self.sub(rest, count));
            }
            self.set(exists, 0);
        });
        self.get(exists)
    }

    fn turns(&self, game: &Game) -> Turns {
        let (action, exists) = (self.new_var(), self.new_var());
        let (code, ()) = self
            .capture(|| self.repeatedly(|| self.muted(|| self.set(exists, self.take_turn(game, self.get(action))))));
        let state = self.state_written_by(&code, true).ignoring_idle_headings();
        let set = self.new_collection();
        self.call(Host::ClearSet(set), &[]);
        Turns { snapshots: Snapshots::of(self, &state), code, action, exists, state, set }
    }

    pub fn holds(&self, test: &Option<Expr>) -> Val {
        test.as_ref().map_or(ZERO, |test| self.verdict(test))
    }

    /// Snapshots keep only what the actions write, so nothing else may renumber movers.
    pub(super) fn verdict(&self, clause: &Expr) -> Val {
        self.pinning_all(|| self.muted(|| self.scalar(clause)))
    }

    pub fn fewest(&self, expr: &Expr, game: usize, limit: &Option<Box<Expr>>) -> Val {
        let limit = limit.as_ref().map_or(Val::Const(i64::MAX), |limit| self.turn_count(limit));
        let outcome = self.search_for_win(&self.program.games[game], limit, None);
        self.event(expr.span, None, &[Word::Text("`fewest` saw "), Word::Count(self.get(outcome.states), " state")]);
        self.miss_if(self.lt(outcome.turns, 0), expr, "no sequence of actions wins the game", &[]);
        self.get(outcome.turns)
    }

    fn turn_count(&self, count: &Expr) -> Val {
        self.at_least(0, count, "a game cannot last {} turns")
    }

    /// Breadth-first. Each state is judged as it is produced, the start being produced by no action.
    fn search_for_win(&self, game: &Game, limit: Val, history: Option<History>) -> Outcome {
        let Turns { code, action, exists, state, snapshots, set } = self.turns(game);
        let [turns, gave_up, states, current, depth, level_end] = [-1, 0, 0, 0, 0, 0].map(|first| self.var(first));
        let outcome = Outcome { turns, gave_up, states, is_cut: self.var(0), last: self.var(0), action: self.var(0) };
        let ways = |own: History| self.choose(self.eq(depth, 0), || ONE, || self.load(own.ways, current));
        let more = |own, old: Val| self.min(self.add(old, ways(own)), 1 << 61);
        self.set(action, -1);
        self.endlessly(|done| {
            self.block(|judged| {
                self.leave_if(self.holds(&game.lose), judged);
                self.when(self.holds(&game.win), || {
                    self.set(outcome.turns, depth);
                    self.set(outcome.last, current);
                    self.set(outcome.action, action);
                    history.iter().for_each(|&own| self.set(own.wins, more(own, self.get(own.wins))));
                    self.leave_if(history.map_or(ZERO, |own| own.counts), judged);
                    self.leave(done);
                });
                let number = self.intern_state(&state, set);
                self.when(self.eq(number, states), || {
                    self.advance(states);
                    snapshots.save(self, number);
                    if let Some(own) = history {
                        self.record(own, &outcome, [current, action], self.get(depth), done);
                    }
                });
                if let Some(own) = history {
                    let count = || self.store(own.ways, number, more(own, self.load(own.ways, number)));
                    self.when(self.le(level_end, number), count);
                }
            });
            self.leave_if(self.eq(states, 0), done);
            self.looping(|produced| {
                self.when(self.eq(current, level_end), || {
                    self.leave_if(self.or(self.eq(current, states), self.le(0, turns)), done);
                    self.set(outcome.is_cut, self.le(limit, depth));
                    self.leave_if(outcome.is_cut, done);
                    self.advance(depth);
                    self.set(level_end, states);
                });
                snapshots.restore(self, self.get(current));
                self.set(action, self.add(action, 1));
                self.splice(code);
                self.leave_if(exists, produced);
                self.advance(current);
                self.set(action, -1);
            });
        });
        self.when(self.lt(0, states), || snapshots.restore(self, ZERO));
        outcome
    }

    fn record(&self, history: History, outcome: &Outcome, [parent, action]: [Var; 2], depth: Val, done: Label) {
        let (number, values) = (self.sub(outcome.states, 1), [self.get(parent), self.get(action), ZERO]);
        for (column, value) in [history.parents, history.actions, history.ways].into_iter().zip(values) {
            self.reserve(column, outcome.states);
            self.store(column, number, value);
        }
        self.when(self.eq(self.modulo(outcome.states, STATES_PER_REPORT), 0), || {
            self.set(outcome.gave_up, self.asks(Note::Progress, &[self.get(outcome.states), depth]));
            self.leave_if(outcome.gave_up, done);
        });
    }

    /// Depth-first, so that only the states on one path are kept. A state is played on again only with more turns left.
    pub fn best(&self, game: usize, turns: &Expr) -> Val {
        let (game, limit) = (&self.program.games[game], self.turn_count(turns));
        let Turns { code, action, exists, state, snapshots, set } = self.turns(game);
        let (best, tried, shallowest) = (self.var(i64::MIN), Stack::new(self), Stack::new(self));
        self.endlessly(|done| {
            let (depth, lost) = (self.get(tried.len), self.holds(&game.lose));
            self.when(self.or(self.not(lost), self.eq(depth, 0)), || {
                game.score.iter().for_each(|score| self.set(best, self.max(best, self.verdict(score))));
            });
            self.block(|leaf| {
                self.leave_if(self.or(lost, self.le(limit, depth)), leaf);
                self.leave_if(self.holds(&game.win), leaf);
                let number = self.intern_state(&state, set);
                self.when(self.eq(number, shallowest.len), || shallowest.push(self, MAX_ELEMENTS));
                self.leave_if(self.le(self.load(shallowest.items, number), depth), leaf);
                self.store(shallowest.items, number, depth);
                snapshots.save(self, depth);
                tried.push(self, 0);
            });
            // The last thing tried is an action that the start state does not have, so the world is left as it was.
            self.looping(|produced| {
                self.leave_if(self.eq(tried.len, 0), done);
                self.set(action, tried.pop(self));
                snapshots.restore(self, self.get(tried.len));
                self.splice(code);
                self.when(exists, || {
                    tried.push(self, self.add(action, 1));
                    self.leave(produced);
                });
            });
        });
        self.get(best)
    }

    /// Replays the moves that the program is given. It describes each state that is wanted, or solves the last.
    pub fn play(&self) {
        let Some(game) = self.program.games.first() else { return };
        let moves = self.buffer(Start::Input { column: InputColumn::Moves, framed: false }, false);
        let is_watched = self.settings.purpose == Purpose::Play;
        self.blaming(game.span, true, || {
            self.count_up(0, self.add(self.load(moves, 0), 1), |turn| {
                let wanted = if is_watched { self.asks(Note::Wanted, &[]) } else { ZERO };
                self.when(self.lt(0, turn), || {
                    let given = self.load(moves, turn);
                    let action = if is_watched { self.chosen(game, turn, given) } else { given };
                    self.want_events(wanted);
                    let message = "the game has no action {} on turn {}";
                    self.fail_if(self.not(self.take_turn(game, action)), game.span, message, &[action, turn]);
                });
                if is_watched {
                    self.when(wanted, || self.describe(game));
                    self.note(Note::Frame(game.name.clone(), Some(game.span.start)), &[]);
                }
            });
            if !is_watched {
                self.solve(game);
            }
        });
    }

    /// Reports the states seen, whether it gave up, the fewest turns or -1, and the winning actions from last to first.
    fn solve(&self, game: &Game) {
        let [limit, counts] = [ZERO, ONE].map(|which| self.ask(Host::Note(Note::Bound), &[which]));
        let [parents, actions, ways] = [(); 3].map(|()| self.column());
        let history = History { parents, actions, ways, wins: self.var(0), counts: self.ne(counts, 0) };
        let outcome = self.search_for_win(game, limit, Some(history));
        let report = |var| self.note(Note::Result, &[self.get(var)]);
        [outcome.states, outcome.gave_up, outcome.is_cut, history.wins, outcome.turns].into_iter().for_each(report);
        self.count_up(0, outcome.turns, |_| {
            report(outcome.action);
            self.set(outcome.action, self.load(history.actions, outcome.last));
            self.set(outcome.last, self.load(history.parents, outcome.last));
        });
    }
}
