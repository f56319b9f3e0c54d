//! The checked program: names resolved, types known, functions checked for the types of their calls, sugar removed.
//!
//! `check` builds it and `lower` reads it. A program of this form has no compile-time mistakes left.

mod clauses;
mod effects;
mod expr;
mod runs;
mod types;
mod usage;
mod walk;

pub(crate) use effects::{Effect, Managing};
pub(crate) use expr::*;
pub(crate) use runs::Unit;
pub(crate) use types::*;
pub(crate) use usage::{Root, Usage};
pub(crate) use walk::Visit;

use crate::diagnostic::Span;
use crate::input::{Format, Plan};

/// An index into [`Program::variables`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct VarId(pub usize);

/// An index into [`Program::kinds`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct KindId(pub usize);

/// Tells nodes apart. Only the uses of a name that stands for a part of a value share theirs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(pub usize);

/// Names a place that control can leave for. Unique in the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Label(pub usize);

#[derive(Clone, Debug)]
pub(crate) struct Program {
    /// The number of the first row and column: 0 or 1.
    pub origin: i64,
    pub wraps: bool,
    /// The input's form, which includes `cases` and the board's size.
    pub plan: Plan,
    /// What `input::Count::Formula` indexes: ints that use only literals and `Input`s of single ints. Each is closed
    /// (a block that first binds the constants it needs) and does not use the board.
    pub formulas: Vec<Expr>,
    pub variables: Vec<Variable>,
    pub kinds: Vec<Kind>,
    pub games: Vec<Game>,
    /// Binds constants, input items and declared grids, and spawns the input's movers, each before its first use.
    pub prologue: Vec<Expr>,
    /// The top-level statements. A `Let` here, as in the prologue, stays in scope for kinds and games.
    pub body: Vec<Expr>,
    /// Running the program does not look at these.
    pub limits: Option<Limits>,
}

#[derive(Clone, Debug)]
pub(crate) struct Limits {
    /// The word `limits`.
    pub span: Span,
    pub format: Format,
    pub requirements: Vec<Requirement>,
}

/// A `require`. It runs after the prologue, in place of the program's body.
#[derive(Clone, Debug)]
pub(crate) struct Requirement {
    pub span: Span,
    /// A test; or for `require stable`, a statement that changes only `grids`.
    pub body: Expr,
    /// For `require stable`, the input's grids of numbers and characters: each one's item and variable.
    pub grids: Option<Vec<(usize, VarId)>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Variable {
    pub name: String,
    /// Its definition, or the construct that implies it.
    pub span: Span,
    /// Final, even if the variable began as `[]`. A list that never gets an element holds ints.
    pub ty: Type,
    pub mutable: bool,
}

/// One of the user's functions, for one list of types. Its calls share its variables and labels.
#[derive(Debug)]
pub(crate) struct Function {
    pub parameters: Vec<VarId>,
    /// Where the misses that the caller catches go.
    pub miss: Option<Label>,
    pub body: Expr,
    /// `Expr::weight` of the body.
    pub weight: usize,
}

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
    /// A char, text or int.
    pub look: Option<Expr>,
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
    Block {
        group: VarId,
        here: VarId,
        body: Expr,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub name: String,
    pub span: Span,
    pub actions: Vec<GameAction>,
    pub win: Option<Expr>,
    pub lose: Option<Expr>,
    pub score: Option<Expr>,
    /// Draws the cell in the variable: a char, text or int.
    pub look: Option<(VarId, Expr)>,
}

/// `action NAME { }` is one action; `action x in SOURCE [where TEST] { }` is one for each element, of a flat type.
#[derive(Clone, Debug)]
pub(crate) struct GameAction {
    pub name: String,
    pub span: Span,
    /// Has no `keys`.
    pub each: Option<Each>,
    pub body: Expr,
}
