//! Games: `fewest` and `best`, and the programs behind playing and solving.

mod actions;
mod changes;
mod numbered;
mod offer;
mod packed;
mod search;

use self::actions::Turns;
use self::search::Goal;
use super::snapshots::Snapshots;
use crate::hir::Expr;
use crate::ir::explore::Report;
use crate::ir::{InputColumn, Note, Start, Val};
use crate::lower::Lowerer;
use crate::lower::emit::{Purpose, ZERO};
use crate::lower::trace::Word;

impl Lowerer<'_> {
    fn holds(&self, test: &Option<Expr>) -> Val {
        test.as_ref().map_or(ZERO, |test| self.verdict(test))
    }

    pub fn fewest(&self, expr: &Expr, game: usize, limit: &Option<Box<Expr>>) -> Val {
        let limit = limit.as_ref().map_or(Val::Const(i64::MAX), |limit| self.turn_count(limit));
        let game = &self.program.games[game];
        let report = self.leaving_no_trace(self.turns(game), |turns| self.explore(game, turns, Goal::Fewest(limit)));
        let [states, length] = [Report::States, Report::Length].map(|fact| self.reported(report, fact));
        self.event(expr.span, None, &[Word::Text("`fewest` saw "), Word::Count(states, " state")]);
        self.miss_if(self.eq(length, 0), expr, "no sequence of actions wins the game", &[]);
        self.sub(length, 1)
    }

    fn turn_count(&self, count: &Expr) -> Val {
        self.at_least(0, count, "a game cannot last {} turns")
    }

    fn leaving_no_trace<T>(&self, turns: Turns, search: impl FnOnce(Turns) -> T) -> T {
        let start = Snapshots::of(self, &turns.state);
        start.save(self, ZERO);
        (search(turns), start.restore(self, ZERO)).0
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
                    let actions = self.list_actions(game);
                    let is_missing = self.not(self.below(action, actions.count(self)));
                    self.fail_if(is_missing, game.span, "the game has no action {} on turn {}", &[action, turn]);
                    self.take_action_numbered(game, &actions, action);
                });
                if is_watched {
                    self.when(wanted, || self.describe(game));
                    self.note(Note::Frame(game.name.clone(), Some(game.span.start)), &[]);
                }
            });
            if !is_watched {
                self.hoisting(&Vec::from_iter(game.turn_clauses()), |pass| {
                    pass(&|| _ = self.explore(game, self.turns(game), Goal::Asked));
                });
            }
        });
    }
}
