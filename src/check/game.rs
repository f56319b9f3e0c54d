//! Checks `game` blocks and the calls that search them.

use super::Checker;
use super::globals::Meaning;
use super::scope::{Frame, declared_twice};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Expr, ExprKind, Game, GameAction, Label, Type};
use crate::suggest;
use crate::syntax::ast::{self, Clause, ClauseKind};

const CLAUSES: [&str; 7] = ["action", "win", "lose", "hopeless", "estimate", "score", "look"];

impl<'a> Checker<'a> {
    pub(super) fn game(&mut self, declared: &'a ast::Game) -> Game {
        let (name, span) = (declared.name.text.clone(), declared.name.span);
        let [win, lose, hopeless, estimate, score] = Default::default();
        let mut game = Game { name, span, actions: Vec::new(), win, lose, hopeless, estimate, score, look: None };
        let mistakes = self.mistakes.len();
        for clause in self.known_clauses(&declared.clauses, &CLAUSES, "a game") {
            self.in_frame(Frame::default(), |this| this.game_clause(&mut game, clause));
        }
        if game.actions.is_empty() && self.mistakes.len() == mistakes {
            let help = "add one, such as `action d in sides { move hero toward d }`";
            self.report(Diagnostic::at(span, "this game has no actions").help(help));
        }
        game
    }

    fn game_clause(&mut self, game: &mut Game, clause: &'a Clause) {
        let span = clause.span;
        match (&clause.kind, clause.name.text.as_str()) {
            (ClauseKind::Action(name, body), _) => {
                if let Some(earlier) = game.actions.iter().find(|it| it.name == name.text && it.each.is_none()) {
                    self.report(declared_twice(name, earlier.span));
                }
                game.actions.push(GameAction { name: name.text.clone(), span, each: None, body: self.body(body) });
            }
            (ClauseKind::ActionEach(each, body), _) => {
                self.forbid_keys(each, "an `action`");
                let (each, body) = self.each(each, |this| this.body(body));
                let name = self.variables[each.binder.0].name.clone();
                game.actions.push(GameAction { name, span, each: Some(each), body });
            }
            (ClauseKind::Setting(test), "win") => game.win = Some(self.test(test)),
            (ClauseKind::Setting(test), "lose") => game.lose = Some(self.test(test)),
            (ClauseKind::Setting(test), "hopeless") => game.hopeless = Some(self.test(test)),
            (ClauseKind::Setting(moves), "estimate") => {
                game.estimate = Some(self.typed(moves, &Type::Int, "an estimate"))
            }
            (ClauseKind::Setting(score), "score") => game.score = Some(self.typed(score, &Type::Int, "a score")),
            (ClauseKind::Setting(look), _) => {
                self.require_board(clause.name.span);
                let here = self.variable("here", clause.name.span, Type::Cell, false);
                self.imply_variable("here", here);
                game.look = Some((here, self.look(look)));
            }
            _ => {}
        }
    }

    /// `fewest` or `best`.
    pub(super) fn game_search(
        &mut self,
        word: &str,
        game: &ast::Expr,
        turns: Option<&'a ast::Expr>,
        miss: Option<Label>,
        span: Span,
    ) -> Expr {
        let name = game.as_name().unwrap_or_default();
        let Some(Meaning::Game(index)) = self.visible_global(name) else {
            let games: Vec<&str> = self.file.games.iter().map(|game| game.name.text.as_str()).collect();
            let mistake = Diagnostic::at(game.span, format!("`{word}` needs the name of a `game`"));
            return self.fail(suggest::one_of(mistake, name, &games));
        };
        let needed = if word == "best" { "score" } else { "win" };
        let declared = &self.file.games[index];
        if !declared.clauses.iter().any(|clause| clause.name.text == needed) {
            let mistake = Diagnostic::at(span, format!("`{word}` needs a game with `{needed}:`"));
            self.report(mistake.label(declared.name.span, "this game has none"));
        }
        match turns.map(|turns| self.typed(turns, &Type::Int, "the number of turns").into()) {
            Some(turns) if word == "best" => self.node(ExprKind::Best(index, turns), Type::Int, span),
            limit => {
                let fewest = self.node(ExprKind::Fewest(index, limit), Type::Int, span);
                self.missing(fewest, miss)
            }
        }
    }
}
