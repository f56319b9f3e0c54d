//! Checked expressions. A statement is an expression of type `Nothing` or `Never`.
//!
//! Operands are evaluated from left to right. A *place* is a mutable `Var`, a `Field` of any mover, or an `Index` or
//! `Part` of a place (`Part` also picks the row or column of a cell or dir).

use std::sync::Arc;

use super::{Action, BoardCall, Function, KindId, Label, NodeId, Recurrence, Search, SearchCall, Type, VarId};
use crate::diagnostic::Span;

#[derive(Clone, Debug)]
pub(crate) struct Expr {
    pub id: NodeId,
    pub kind: ExprKind,
    pub ty: Type,
    /// Always in the user's file: inside the prelude it is the span of the user's call.
    pub span: Span,
    /// Where this node's own miss goes: the label of a `Catch` or `steer`. With none, a miss is an error.
    pub on_miss: Option<Label>,
}

#[derive(Clone, Debug)]
pub(crate) enum ExprKind {
    /// An int, a bool (0 or 1) or a char (its code point), as the type says.
    Literal(i64),
    Text(String),
    /// Joins its parts, each written as `print` would write it on one line.
    Format(Vec<Expr>),
    /// A tuple; a cell or dir from its row and column; a table from its lists of keys and of values.
    Tuple(Vec<Expr>),
    List(Vec<Expr>),
    /// Rows of equal length. A size other than the board's is a run-time error.
    Picture(Vec<Vec<char>>),
    /// A grid with this value in every cell.
    Fill(Box<Expr>),
    /// The value of `plan.items[item]`: a `Record` is a tuple without its `Skip`s, a `Repeat` a list, a word a text.
    /// `tables` has the list of values for each `Form::Code` in the item, in the order they are written.
    /// A `Record` or `Repeat` of movers is a list of such tuples too, which the prologue loops over to spawn them.
    Input {
        item: usize,
        tables: Vec<Expr>,
    },
    Var(VarId),
    /// `case`, `rows`, `cols` or `layers`.
    Setting(Setting),

    /// A part of a tuple; the row (0), column (1) or layer (2) of a cell or dir; the values (1) of a table that never changes.
    Part(Box<Expr>, usize),
    Field(Box<Expr>, MoverField),
    /// A list or text by int, a grid or distances by cell, a picture by cell or dir, a table by key. Can miss.
    Index(Box<Expr>, Box<Expr>),
    /// `KIND[c]`. Can miss.
    Occupant(KindId, Box<Expr>),

    Not(Box<Expr>),
    /// Of an int or a dir.
    Negate(Box<Expr>),
    /// On ints; `cell ± dir`, `cell - cell`, `dir ± dir`, `dir * int`, `int * dir`, `char ± int`, `char - char`;
    /// part by part on tuples, or on a tuple and an int; and `+`
    /// on two lists or two texts.
    Arithmetic(Arithmetic, Box<Expr>, Box<Expr>),
    /// Two values of one type. Tables and grids have no order.
    Compare(Comparison, Box<Expr>, Box<Expr>),
    And(Box<Expr>, Box<Expr>),
    Or(Box<Expr>, Box<Expr>),
    /// `item in source`, for any source. `m in KIND` is whether `m` is still there.
    Contains {
        item: Box<Expr>,
        source: Box<Expr>,
    },
    Builtin(Builtin, Vec<Expr>),
    /// With a `Let` or a `Borrow` for each parameter. A call that cannot share its function, such as one of the
    /// prelude, is a `Block` of those and the body.
    Call(Arc<Function>, Vec<Expr>),
    /// Has a list type, and is streamed where it is looped over.
    Source(Source, Vec<Expr>),
    /// A grid given as a source, as in `sum(dust)`, arrives as a query over `board`.
    Query(Box<Query>),
    Search(Box<Search>),

    /// Has the value of its last expression, unless its type is `Nothing`. Ends the scope of its `Let`s.
    Block(Vec<Expr>),
    If {
        test: Box<Expr>,
        then: Box<Expr>,
        otherwise: Option<Box<Expr>>,
    },
    /// `E else F`, `if let` and `while let`. Binds the attempt's value for `then`; after a miss for `label`, runs
    /// `otherwise`. Without `then`, the attempt's value is the result.
    Catch {
        label: Label,
        attempt: Box<Expr>,
        then: Option<(VarId, Box<Expr>)>,
        otherwise: Option<Box<Expr>>,
    },
    /// What `break`, `continue` and `return` leave: it is wrapped around a loop, a loop's body or a function's body.
    Labeled(Label, Box<Expr>),
    Leave(Label, Option<Box<Expr>>),
    /// Also binds a function's plain parameters.
    Let(VarId, Box<Expr>),
    /// Binds a `var` parameter to a place.
    Borrow(VarId, Box<Expr>),
    /// All values are evaluated before any place is written. With an operator there is one place.
    Assign {
        places: Vec<Expr>,
        operator: Option<Arithmetic>,
        values: Vec<Expr>,
    },
    /// `while` is a `Loop` with an `If` and a `Leave`.
    Loop(Box<Expr>),
    For(Box<Each>, Box<Expr>),
    Repeat(Box<Expr>, Box<Expr>),
    /// Has no `keys`. Its body does not append to, pop from or assign a whole outer list or grid.
    Together(Box<Each>, Box<Expr>),
    /// `break` leaves for `exit`: the count is then of the passes completed, and `loops` is false.
    Recur {
        goal: Recurrence,
        exit: Label,
        body: Box<Expr>,
    },
    /// Nothing leaves it but a miss of its value, which is a miss of this node's `on_miss`: the nodes inside name
    /// `label`.
    Imagine {
        label: Label,
        body: Box<Expr>,
    },
    /// `fewest(game [, limit])`, which can miss; the index is into `Program::games`.
    Fewest(usize, Option<Box<Expr>>),
    Best(usize, Box<Expr>),
    Print(Vec<Expr>),
    /// Ends a frame with this text as its title. Only a program that is checked for tracing has any.
    Show(Box<Expr>),
    /// With an optional text.
    Assert(Box<Expr>, Option<Box<Expr>>),
    Exit,

    /// `fields` has a value for each of `Kind::fields`, defaults filled in. `at` is a cell and the result a mover, or
    /// it is a source of cells and the type is `Nothing`. Inside `together` the type is always `Nothing`.
    Spawn {
        kind: KindId,
        fields: Vec<Expr>,
        dir: Option<Box<Expr>>,
        at: Box<Expr>,
    },
    /// A mover or a source of movers.
    Remove(Box<Expr>),
    /// `toward` sets the mover's `dir` and takes the place of its `steer`.
    Move {
        target: Target,
        toward: Option<Box<Expr>>,
        slide: bool,
    },
    /// Only in the action of a rule, and not inside a query, function or `imagine` there.
    Act(Action),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Case,
    Rows,
    Cols,
    Layers,
}

/// `m.row` is a `Part` of `Pos`. `Id` counts spawns from 1. `Id` and `Cells` are not places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MoverField {
    Pos,
    Dir,
    Id,
    Cells,
    Own(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extreme {
    Min,
    Max,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Builtin {
    /// `min(a, b, ...)` or `max(a, b, ...)`.
    Pick(Extreme),
    /// `int(x)`: a bool's 0 or 1, or the number that a digit or a text spells, which can miss.
    ToInt,
    /// `code(ch)`: the code point.
    Code,
    /// `char(n)`: the char with this code point.
    ToChar,
    /// `text(chars)`, and the reverse, or distances as `Reached`: the same elements under the node's type.
    Retype,
    /// `turned(d, turn)`. `ahead` is `up` and `back` is `down`.
    Turned,
    /// `append(place, value)`, on a list, text or set.
    Append,
    /// `place += list`.
    Extend,
    /// `remove table[key]`, with the table's place and the key.
    Discard,
    /// `pop(place)` takes the last element. Can miss.
    Pop,
    /// The rows or columns as lists of cells, each from the side that one of `sides` points at. Only in the prelude.
    Lanes,
    /// The corners that `tiles` gives for a positive side. Only in the prelude.
    TileCorners,
    /// Each does the work of its function in the prelude if it can, and gives whether it did.
    TryGravity,
    TryRotate,
    /// `random(source)`. Can miss.
    Random,
    OfSearch(SearchCall),
    Board(BoardCall),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// `a..b` of ints or chars.
    Range,
    Board,
    Border,
    /// Grids, and a `Kind` for each kind: the cells of the least rectangle that holds what they have.
    Extent,
    /// A cell and a source of dirs.
    Around,
    /// A cell and a dir.
    Ray,
    /// A grid and a value.
    Cells,
    Kind(KindId),
    /// A cell.
    KindAt(KindId),
    /// A source and a size.
    Subsets,
    /// A source and a size.
    Choices,
    /// A source, and a size unless it is the source's.
    Permutations,
    /// A table.
    Keys,
}

/// `x in SOURCE [where TEST] [by KEY, ...]`. A pattern's parts are bound by `Let`s in the clauses.
#[derive(Clone, Debug)]
pub(crate) struct Each {
    pub binder: VarId,
    pub source: Expr,
    pub filter: Option<Expr>,
    pub keys: Vec<Expr>,
    /// Where the source stands for several, as in `a in xs, b in ys`: the binders that make up each of its tuples.
    pub parts: Vec<VarId>,
}

impl Each {
    pub fn over(binder: VarId, source: Expr) -> Each {
        Each { binder, source, filter: None, keys: Vec::new(), parts: Vec::new() }
    }
}

/// `count` has no `value`; `sum` adds ints or dirs; `any` and `all` test the value, or without one `any` is whether an
/// element passes the filter. Without a `value` the others use the element. Only `min`, `max`, `first`, `last` and
/// `list` have keys. `min` and `max` compare the keys if there are any, and otherwise the values.
#[derive(Clone, Debug)]
pub(crate) struct Query {
    pub reducer: Reducer,
    pub each: Each,
    pub value: Option<Expr>,
}

/// `Extreme`, `First` and `Last` can miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reducer {
    Count,
    Sum,
    Extreme(Extreme),
    First,
    Last,
    Any,
    All,
    List,
    /// The lists that the value gives, end to end. It stands for several sources, and so as a source takes turns with
    /// the body of its loop.
    Joined,
    /// The elements before the first whose value is false, as for `while`; or for `until`, up to and with the first
    /// whose value is true. It has no filter.
    Prefix {
        is_until: bool,
    },
    /// A set of the values, or a table of them if they are pairs, as the type says.
    Table,
}

#[derive(Clone, Debug)]
pub(crate) enum Target {
    One(Box<Expr>),
    All(KindId),
}
