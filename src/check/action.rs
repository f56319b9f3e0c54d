//! Checks the actions in the rules of movers and searches.

use super::Checker;
use super::expr::{Usage, Want};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Action, Expr, ExprKind, Type};
use crate::suggest;
use crate::syntax::ast::{self, Name};

/// The rule whose action is being checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ActionPlace {
    Edge,
    When,
    Meets,
    Search,
    Regions,
}

impl<'a> Checker<'a> {
    pub(super) fn action(&mut self, action: &'a ast::Expr, place: ActionPlace) -> Expr {
        let outer = self.frame.actions.replace(place);
        let action = match action.as_name().filter(|name| !self.is_users_name(name) && word_action(name).is_none()) {
            Some(verb @ ("turn" | "take" | "need")) => {
                let example = if verb == "turn" { "right" } else { "map[next]" };
                self.fail(
                    Diagnostic::at(action.span, format!("`{verb}` needs a value"))
                        .help(format!("write `{verb} {example}`, for example")),
                )
            }
            Some(name) => self.fail(suggest::one_of(
                Diagnostic::at(action.span, format!("`{name}` is not an action")),
                name,
                place.actions(),
            )),
            None => self.body(action),
        };
        self.frame.actions = outer;
        action
    }

    /// `stop`, `bounce` and the like, unless the name is a variable's here.
    pub(super) fn word_action(&mut self, word: &str, want: Want, span: Span) -> Option<Expr> {
        let is_action = self.frame.actions.is_some() && (want.usage == Usage::Statement || !self.is_users_name(word));
        word_action(word).filter(|_| is_action).map(|action| self.act(word, action, span))
    }

    pub(super) fn verb_action(&mut self, verb: &Name, value: &'a ast::Expr, span: Span) -> Expr {
        if verb.text != "turn" {
            let key = self.value(value);
            if !matches!(key.ty, Type::Char | Type::Int) {
                return self.reject(&key, "a key", "a character or a number");
            }
            return self.act(
                &verb.text,
                if verb.text == "take" { Action::Take(key.into()) } else { Action::Need(key.into()) },
                span,
            );
        }
        if let Some(name @ ("up" | "down")) = value.as_name().filter(|name| !self.is_users_name(name)) {
            let mistake =
                Diagnostic::at(span, format!("`turn {name}` is unclear: a turn is seen from the mover's own heading"));
            self.report(mistake.help(format!(
                "to face that way, write `{{ dir = {name}; stop }}`; the turns are `left`, `right` and `back`"
            )));
        }
        let turn = self.typed(value, &Type::Dir, "a turn");
        self.act("turn", Action::Turn(turn.into()), span)
    }

    pub(super) fn act(&mut self, word: &str, action: Action, span: Span) -> Expr {
        match self.frame.actions {
            Some(place) if place.actions().contains(&word) => {}
            Some(place) => {
                let mistake = Diagnostic::at(span, format!("`{word}` is not an action of {}", place.name()));
                self.report(suggest::one_of(mistake, "", place.actions()));
            }
            None => self.report(
                Diagnostic::at(span, format!("`{word}` is an action, and this is not directly in a rule")).help(
                    match word {
                        "remove" => "say what to remove, such as `remove self`",
                        "turn" => "write `dir = turned(dir, right)`",
                        _ => "put it after `when TEST:`, or in the block there",
                    },
                ),
            ),
        }
        let ty = if matches!(action, Action::Take(_) | Action::Need(_)) { Type::Nothing } else { Type::Never };
        self.node(ExprKind::Act(action), ty, span)
    }
}

fn word_action(word: &str) -> Option<Action> {
    Some(match word {
        "stop" => Action::Stop,
        "bounce" => Action::Bounce,
        "wrap" => Action::Wrap,
        "push" => Action::Push,
        "swap" => Action::Swap,
        _ => return None,
    })
}

impl ActionPlace {
    fn actions(self) -> &'static [&'static str] {
        match self {
            ActionPlace::Edge => &["stop", "turn", "bounce", "wrap", "remove"],
            ActionPlace::When => &["stop", "turn", "bounce", "remove"],
            ActionPlace::Meets => &["stop", "turn", "bounce", "remove", "push", "swap"],
            ActionPlace::Search => &["stop", "take", "need"],
            ActionPlace::Regions => &["stop"],
        }
    }

    fn name(self) -> &'static str {
        match self {
            ActionPlace::Edge => "`edge:`",
            ActionPlace::When => "a mover's `when`",
            ActionPlace::Meets => "`meets`",
            ActionPlace::Search => "a search",
            ActionPlace::Regions => "`regions`",
        }
    }
}
