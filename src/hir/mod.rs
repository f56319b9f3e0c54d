//! The checked program: names resolved, types known, functions checked for the types of their calls, sugar removed.
//!
//! `check` builds it and `lower` reads it. A program of this form has no compile-time mistakes left.

mod board;
mod clauses;
mod effects;
mod expr;
mod function;
mod movers;
mod runs;
mod search;
mod surroundings;
mod time;
mod types;
mod usage;
mod walk;
mod whole_plane;

pub(crate) use board::*;
pub(crate) use effects::{Effect, Managing};
pub(crate) use expr::*;
pub(crate) use function::*;
pub(crate) use movers::*;
pub(crate) use runs::Unit;
pub(crate) use search::*;
pub(crate) use time::*;
pub(crate) use types::*;
pub(crate) use usage::{Root, Usage};
pub(crate) use walk::Visit;

use crate::diagnostic::{Diagnostic, Span};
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
    pub shape: Shape,
    pub sizing: Option<Sizing>,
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
    /// The warnings that only checking can find.
    pub doubts: Vec<Diagnostic>,
}

#[derive(Clone, Debug)]
pub(crate) struct Limits {
    /// The word `limits`.
    pub span: Span,
    pub format: Format,
    pub requirements: Vec<Requirement>,
}

/// A `require`. It runs after the prologue and its [`setup`](Self::setup), in place of the program's body.
#[derive(Clone, Debug)]
pub(crate) struct Requirement {
    pub span: Span,
    /// A test; or for `require stable`, a statement that changes only `grids`.
    pub body: Expr,
    /// For `require stable`, the input's grids of numbers and characters: each one's item and variable.
    pub grids: Option<Vec<(usize, VarId)>>,
}

impl Requirement {
    pub fn searches_a_game(&self) -> bool {
        searches_a_game(&self.body)
    }

    /// The top-level statements that run first. A test that searches a game needs the game's start, unless it imagines
    /// one of its own, so it gets those before the first that searches or holds a `print`. Those that are only a `print`
    /// are to be skipped, as they are for play.
    pub fn setup<'p>(&self, program: &'p Program) -> &'p [Expr] {
        let imagines = self.body.any(&|expr| matches!(expr.kind, ExprKind::Imagine { .. }));
        if self.grids.is_some() || imagines || !self.searches_a_game() {
            return &[];
        }
        let prints = |statement: &Expr| {
            !matches!(statement.kind, ExprKind::Print(_))
                && program.find_effect(statement, |effect| matches!(effect, Effect::Prints)).is_some()
        };
        let length = program.body.iter().position(|statement| searches_a_game(statement) || prints(statement));
        &program.body[..length.unwrap_or(program.body.len())]
    }
}

fn searches_a_game(expr: &Expr) -> bool {
    expr.any(&|inner| matches!(inner.kind, ExprKind::Fewest(..) | ExprKind::Best(..)))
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

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub name: String,
    pub span: Span,
    pub actions: Vec<GameAction>,
    pub win: Option<Expr>,
    pub lose: Option<Expr>,
    /// For a search for a win: that there is none from here, and the least number of moves that one takes.
    pub hopeless: Option<Expr>,
    pub estimate: Option<Expr>,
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
