//! Checks the actions in the rules of movers and searches.

use super::Checker;
use super::control::Enclosing;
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
        self.offer_actions(action);
        let action = match action.as_name().filter(|name| !self.is_users_name(name) && action_named(name).is_none()) {
            Some(verb @ ("turn" | "jump" | "take" | "need")) if place.actions().contains(&verb) => {
                let example = match verb {
                    "turn" => "right",
                    "jump" => "next + dir",
                    _ => "map[next]",
                };
                self.fail(
                    Diagnostic::at(action.span, format!("`{verb}` needs a value"))
                        .help(format!("write `{verb} {example}`, for example")),
                )
            }
            Some(name @ ("left" | "right" | "back")) if place.actions().contains(&"turn") => self.fail(
                Diagnostic::at(action.span, format!("`{name}` is not an action"))
                    .help(format!("write `turn {name}`"))
                    .fix_as_helped(action.span),
            ),
            Some("stay") => self.fail(
                Diagnostic::at(action.span, "`stay` is not an action")
                    .help("write `stop`; `collide: stay` sends back movers that would share a cell")
                    .fix_as_helped(action.span),
            ),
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
        let is_action = match self.frame.actions {
            Some(_) => want.usage == Usage::Statement || !self.is_users_name(word),
            None => matches!(want.usage, Usage::Statement | Usage::Either) && !self.is_users_name(word),
        };
        action_named(word).filter(|_| is_action).map(|action| self.act(word, action, span))
    }

    pub(super) fn verb_action(&mut self, verb: &Name, value: &'a ast::Expr, span: Span) -> Expr {
        if verb.text == "jump" {
            let cell = self.value(value);
            if cell.ty == Type::Dir {
                let mistake = self.mismatch(&cell, "the end of a `jump`", "a cell");
                return self.fail(
                    mistake.help(format!("write `jump pos + {}`", value.span.text(self.source))).fix_as_helped(span),
                );
            }
            let cell = self.fit(cell, &Type::Cell, "the end of a `jump`");
            return self.act("jump", Action::Jump(cell.into()), span);
        }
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
                let mut mistake = suggest::one_of(mistake, "", place.actions());
                mistake.help.iter_mut().for_each(|help| *help += ", or write a block");
                self.report(match (&action, place) {
                    (Action::Wrap, ActionPlace::When | ActionPlace::Meets) => {
                        mistake.help("`wrap` is for `edge:`; to come out elsewhere, write `jump CELL`")
                    }
                    (Action::Jump(_), ActionPlace::Search | ActionPlace::Regions) => {
                        mistake.help("list the cells that `here` leads to in a `to:` clause")
                    }
                    _ => mistake,
                });
            }
            None => self.report(self.misplaced(word, &action, span)),
        }
        let ty = if matches!(action, Action::Take(_) | Action::Need(_)) { Type::Nothing } else { Type::Never };
        self.node(ExprKind::Act(action), ty, span)
    }

    fn misplaced(&self, word: &str, action: &Action, span: Span) -> Diagnostic {
        let (places, help) = match action {
            Action::Remove => {
                let what = ["self", "group"].into_iter().find(|name| self.provides(name)).unwrap_or("m");
                ("`edge`, `when` or `meets`", format!("say what to remove, such as `remove {what}`"))
            }
            Action::Stop if matches!(self.frame.enclosing.last(), Some(Enclosing::Loop { .. })) => {
                ("`edge`, `when` or `meets`", "`break` leaves a loop".into())
            }
            Action::Stop if self.frame.locals.is_empty() && self.calls.is_empty() => {
                ("`edge`, `when` or `meets`", "`exit` ends the case".into())
            }
            Action::Turn(_) if self.source.get(..span.start).is_some_and(|it| it.trim_end().ends_with("steer:")) => {
                ("`edge`, `when` or `meets`", "`steer` gives a direction, such as `turned(dir, left)`".into())
            }
            Action::Turn(_) => {
                let written = self.source.get(span.start..span.end).and_then(|text| text.strip_prefix("turn"));
                let turn = written.map_or("TURN", str::trim);
                let dir = if self.provides("self") { "dir" } else { "m.dir" };
                ("`edge`, `when` or `meets`", format!("to turn here, write `{dir} = turned({dir}, {turn})`"))
            }
            Action::Jump(_) => {
                let pos = if self.provides("self") { "pos" } else { "m.pos" };
                ("`edge`, `when` or `meets`", format!("to put a mover on a cell here, write `{pos} = CELL`"))
            }
            Action::Retry => ("`edge`, `when` or `meets`", "write `when TEST: { dir = HEADING; retry }`".into()),
            Action::Stop if self.provides("self") => {
                let help = "to halt on this cell, write `dir = still`; `when TEST: stop` is tried before each step";
                ("`edge`, `when` or `meets`", help.into())
            }
            Action::Wrap => ("`edge`", "write `edge: wrap`".into()),
            Action::Push | Action::Swap => ("`meets`", format!("write `meets KIND: {word}`")),
            Action::Take(_) | Action::Need(_) => ("a search's `when`", format!("write `when TEST: {word} KEY`")),
            _ => ("`edge`, `when` or `meets`", format!("write `when TEST: {word}`, which is tried before each step")),
        };
        let place = if self.calls.is_empty() { "" } else { ", not in a function" };
        Diagnostic::at(span, format!("`{word}` is an action, which can stand only in {places}{place}")).help(help)
    }
}

fn action_named(word: &str) -> Option<Action> {
    Some(match word {
        "stop" => Action::Stop,
        "bounce" => Action::Bounce,
        "retry" => Action::Retry,
        "wrap" => Action::Wrap,
        "push" => Action::Push,
        "swap" => Action::Swap,
        _ => return None,
    })
}

impl ActionPlace {
    pub(super) fn actions(self) -> &'static [&'static str] {
        match self {
            ActionPlace::Edge => &["stop", "turn", "bounce", "retry", "wrap", "jump", "remove"],
            ActionPlace::When => &["stop", "turn", "bounce", "retry", "jump", "remove"],
            ActionPlace::Meets => &["stop", "turn", "bounce", "retry", "jump", "remove", "push", "swap"],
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
