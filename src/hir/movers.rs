//! Kinds of mover, their rules and the actions of those.
#![deny(clippy::wildcard_enum_match_arm)]

use super::{Expr, Extreme, KindId, Label, Type, VarId};
use crate::diagnostic::Span;

#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub name: String,
    /// `self` in every clause but a collision block. A bare `pos` or field is a `Field` of this variable.
    pub this: VarId,
    /// `speed` is `fields[SPEED]`; the kind's own fields follow. All have flat types.
    pub fields: Vec<Field>,
    /// A dir or a cell. Its misses leave for the label.
    pub steer: Option<(Label, Expr)>,
    /// The `edge:` clause, whose test is `Test::Edge`, if written; then `when` and `meets` in order.
    pub rules: Vec<Rule>,
    /// The cell ahead, in rule tests and actions.
    pub next: VarId,
    pub enter: Option<Expr>,
    pub arrive: Option<Expr>,
    pub collide: Option<Collide>,
    pub body: Body,
    /// Keys of flat types, compared in turn.
    pub order: Vec<Expr>,
    /// A char, text or int, or a tuple of one of those and the text of a colour.
    pub look: Option<Expr>,
}

impl Kind {
    /// Whether it covers one cell, and does nothing on entering another.
    pub fn is_plain_point(&self) -> bool {
        matches!(self.body, Body::Point) && self.enter.is_none()
    }
}

pub(crate) const SPEED: usize = 0;

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub name: String,
    pub ty: Type,
    pub has_default: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Body {
    Point,
    /// A list of dirs, taken when the mover is spawned.
    Shape(Expr),
    /// An int, taken after each step.
    Trail(Expr),
}

#[derive(Clone, Debug)]
pub(crate) struct Rule {
    pub span: Span,
    pub test: Test,
    /// An `Act`, or a block that may hold some.
    pub action: Expr,
}

#[derive(Clone, Debug)]
pub(crate) enum Test {
    Edge,
    When(Expr),
    Meets { kind: KindId, other: VarId },
}

#[derive(Clone, Debug)]
pub(crate) struct Collide {
    pub span: Span,
    pub policy: Policy,
}

#[derive(Clone, Debug)]
pub(crate) enum Policy {
    /// `keys` are over `Kind::this`; `summing` holds indexes of int fields.
    Keep {
        extreme: Extreme,
        keys: Vec<Expr>,
        summing: Vec<usize>,
    },
    RemoveAll,
    /// Not for a kind with a `trail`.
    Stay,
    Block {
        group: VarId,
        here: VarId,
        body: Expr,
    },
}

/// `Take` and `Need` are for searches, have the type `Nothing` and take a char or an int. The rest have the type
/// `Never`, and of them searches have only `Stop`.
#[derive(Clone, Debug)]
pub(crate) enum Action {
    Stop,
    Turn(Box<Expr>),
    Bounce,
    Retry,
    /// Only for `edge`.
    Wrap,
    /// To a cell, which is worked out without effects.
    Jump(Box<Expr>),
    Remove,
    /// Only for `meets`.
    Push,
    /// Only for `meets`, between kinds without `shape` or `trail`.
    Swap,
    Take(Box<Expr>),
    Need(Box<Expr>),
}

impl Action {
    /// Whether a mover that takes it may come back to a cell where it has been.
    pub fn redirects(&self) -> bool {
        match self {
            Action::Turn(_) | Action::Bounce | Action::Retry | Action::Wrap | Action::Jump(_) => true,
            Action::Stop | Action::Remove | Action::Push | Action::Swap | Action::Take(_) | Action::Need(_) => false,
        }
    }

    pub fn is_jump(&self) -> bool {
        matches!(self, Action::Jump(_))
    }

    /// Whether it moves the mover that is met.
    pub fn displaces(&self) -> bool {
        match self {
            Action::Push | Action::Swap => true,
            Action::Stop | Action::Turn(_) | Action::Bounce | Action::Wrap | Action::Remove => false,
            Action::Retry | Action::Jump(_) | Action::Take(_) | Action::Need(_) => false,
        }
    }

    /// Whether the mover then tries the same step again.
    pub fn tries_again(&self) -> bool {
        match self {
            Action::Bounce | Action::Retry => true,
            Action::Stop | Action::Turn(_) | Action::Wrap | Action::Remove | Action::Push | Action::Swap => false,
            Action::Jump(_) | Action::Take(_) | Action::Need(_) => false,
        }
    }

    pub fn operand(&self) -> Option<&Expr> {
        match self {
            Action::Turn(one) | Action::Jump(one) | Action::Take(one) | Action::Need(one) => Some(one),
            Action::Stop | Action::Bounce | Action::Wrap | Action::Remove | Action::Push | Action::Swap => None,
            Action::Retry => None,
        }
    }
}
