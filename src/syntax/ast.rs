//! A rule file as it was written, with the place of every part. Names are not resolved.

use crate::diagnostic::Span;

/// The calls that take `x in SOURCE` themselves. Any other is given a list.
pub(crate) const QUERIES: [&str; 11] =
    ["count", "sum", "min", "max", "first", "last", "any", "all", "list", "set", "table"];

#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub text: String,
    pub span: Span,
}

#[derive(Debug, Default)]
pub(crate) struct File {
    pub board: Option<Board>,
    /// The name after `cases`, which may be `many` or `until`, and the whole declaration's place.
    pub cases: Option<(Name, Span)>,
    /// The test after `cases until`.
    pub closing_test: Option<Expr>,
    pub input: Option<(Vec<Item>, Span)>,
    /// The word between `input` and its block.
    pub notation: Option<Name>,
    pub limits: Option<(Vec<Limit>, Span)>,
    pub movers: Vec<Mover>,
    pub functions: Vec<Function>,
    pub games: Vec<Game>,
    pub statements: Vec<Expr>,
}

/// An empty file, as the default of `&str` is an empty text.
impl Default for &File {
    fn default() -> Self {
        static EMPTY: std::sync::LazyLock<File> = std::sync::LazyLock::new(File::default);
        &EMPTY
    }
}

impl File {
    pub fn is_empty(&self) -> bool {
        let File { board: None, cases: None, input: None, limits: None, movers, functions, games, statements, .. } =
            self
        else {
            return false;
        };
        movers.is_empty() && functions.is_empty() && games.is_empty() && statements.is_empty()
    }
}

#[derive(Debug)]
pub(crate) struct Board {
    pub span: Span,
    /// What `by` separates: nothing, a lone `endless`, or two or more sizes.
    pub sides: Vec<Expr>,
    pub origin: i64,
    /// Whether the rows, and whether the columns, go on from the last to the first.
    pub wraps: [bool; 2],
}

#[derive(Debug)]
pub(crate) struct Mover {
    pub name: Name,
    /// Each with its default.
    pub fields: Vec<(Name, Option<Expr>)>,
    pub clauses: Vec<Clause>,
}

#[derive(Debug)]
pub(crate) struct Function {
    pub name: Name,
    pub is_cached: bool,
    pub parameters: Vec<Parameter>,
    pub body: Expr,
}

#[derive(Debug)]
pub(crate) struct Parameter {
    pub name: Name,
    pub by_reference: bool,
}

#[derive(Debug)]
pub(crate) struct Game {
    pub name: Name,
    pub clauses: Vec<Clause>,
}

/// A line of a mover, a search or a game.
#[derive(Debug)]
pub(crate) struct Clause {
    /// Its first word.
    pub name: Name,
    pub span: Span,
    pub kind: ClauseKind,
}

#[derive(Debug)]
pub(crate) enum ClauseKind {
    /// `name: value`.
    Setting(Expr),
    When(Expr, Expr),
    Meets(Name, Expr),
    Carry(Vec<(Name, Expr)>),
    Keep {
        greatest: bool,
        keys: Vec<Expr>,
        summing: Vec<Name>,
    },
    RemoveAll,
    Action(Name, Expr),
    ActionEach(Box<Each>, Expr),
}

#[derive(Debug)]
pub(crate) struct Item {
    pub span: Span,
    pub starts_line: bool,
    /// `dir.row` is one name.
    pub name: Option<Name>,
    /// None for a bare name.
    pub form: Option<Form>,
    /// What stands between the cells of a grid's row.
    pub separator: Option<(String, Span)>,
    /// What a grid holds beyond its rows, after `else`.
    pub background: Option<Expr>,
}

/// What a list says around its form: `COUNT of` and `separated by TEXT`.
#[derive(Debug)]
pub(crate) struct Listing {
    /// None for `[FORM]`.
    pub count: Option<Expr>,
    pub separator: Option<(String, Span)>,
}

#[derive(Debug)]
pub(crate) enum Form {
    /// `int`, `word` and the like, or the name of a table.
    Named(Name),
    Table(Expr),
    Skip(String),
    Record(Vec<Item>),
    Movers(Name, Vec<Item>),
    Repeat(Box<Listing>, Box<Form>),
    Grid(Box<Form>),
}

/// A line of `limits`.
#[derive(Debug)]
pub(crate) struct Limit {
    pub span: Span,
    pub kind: LimitKind,
}

#[derive(Debug)]
pub(crate) enum LimitKind {
    /// `[distinct | increasing | equal] TARGETS [in CHOICES]`.
    Bounds {
        ordering: Option<Name>,
        targets: Vec<Expr>,
        choices: Vec<Choice>,
    },
    Tally(Box<Tally>),
    Require(Expr),
    RequireStable(Expr),
}

/// `[equal] TIMES of CHOICES in TARGET [as PIECES]`.
#[derive(Debug)]
pub(crate) struct Tally {
    pub is_equal: bool,
    pub times: Choice,
    pub choices: Vec<Choice>,
    pub target: Expr,
    pub pieces: Vec<Piece>,
}

/// `HEIGHTS by WIDTHS`, or a picture in the place of `heights`.
#[derive(Debug)]
pub(crate) struct Piece {
    pub span: Span,
    pub heights: Choice,
    pub widths: Option<Choice>,
}

/// `FIRST [..LAST] [: WEIGHT]`.
#[derive(Debug)]
pub(crate) struct Choice {
    pub first: Expr,
    pub last: Option<Expr>,
    pub weight: u32,
}

/// An expression or a statement.
#[derive(Debug)]
pub(crate) struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) enum ExprKind {
    Int(i64),
    Bool(bool),
    Char(char),
    Text(String),
    Format(Vec<Expr>),
    Picture(Vec<Vec<char>>),
    Name(String),
    Tuple(Vec<Expr>),
    List(Vec<Expr>),
    /// `{}` is one, until a use shows that it is a set.
    Table(Vec<(Expr, Expr)>),
    Set(Vec<Expr>),
    Member(Box<Expr>, Name),
    Index(Box<Expr>, Box<Expr>),
    Call(Name, Vec<Expr>),
    Query(Name, Box<Each>, Option<Box<Expr>>),
    Not(Box<Expr>),
    Negate(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    Fallback(Box<Expr>, Box<Expr>),
    Search(Name, Vec<Clause>),
    Imagine(Box<Expr>),
    Loops(Box<Expr>),

    Block(Vec<Expr>),
    If(Box<Condition>, Box<Expr>, Option<Box<Expr>>),
    Let {
        pattern: Pattern,
        mutable: bool,
        value: Box<Expr>,
    },
    Grid(Name, Box<Expr>),
    Assign {
        places: Vec<Expr>,
        operator: Option<Operator>,
        values: Vec<Expr>,
    },
    For(Box<Each>, Box<Expr>),
    Together(Box<Each>, Box<Expr>),
    While(Box<Condition>, Box<Expr>),
    Loop(Box<Expr>),
    Repeat {
        count: Box<Expr>,
        /// For `skipping cycles`, the keys after its `by`.
        skipping: Option<Vec<Expr>>,
        body: Box<Expr>,
    },
    UntilStable(Box<Expr>),
    Break,
    Continue,
    Return(Option<Box<Expr>>),
    Exit,
    Print(Vec<Expr>),
    Show(Vec<Expr>),
    Assert(Box<Expr>, Option<Box<Expr>>),

    Spawn {
        kind: Name,
        fields: Vec<(Name, Expr)>,
        at: Box<Expr>,
    },
    Remove(Option<Box<Expr>>),
    Move {
        target: Box<Expr>,
        toward: Option<Box<Expr>>,
        slide: bool,
    },
    /// `turn`, `jump`, `take` or `need`. Actions of one word are `Name`s.
    Act(Name, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    NotIn,
    Range,
    At,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
}

/// The head of an `if` or a `while`; with a pattern it is `let PATTERN = value`.
#[derive(Debug)]
pub(crate) struct Condition {
    pub pattern: Option<Pattern>,
    pub value: Expr,
}

#[derive(Debug)]
pub(crate) enum Pattern {
    Name(Name),
    Tuple(Vec<Pattern>, Span),
}

#[derive(Debug)]
pub(crate) struct Each {
    pub pattern: Pattern,
    pub source: Expr,
    /// The test after `while` or `until`.
    pub so_long: Option<Expr>,
    pub is_until: bool,
    pub filter: Option<Expr>,
    /// The sources after a comma. The first of them all has the keys.
    pub inner: Option<Box<Each>>,
    pub keys: Vec<Expr>,
}

impl Each {
    /// This source and those after it.
    pub fn levels(&self) -> impl Iterator<Item = &Each> {
        std::iter::successors(Some(self), |each| each.inner.as_deref())
    }
}

impl Pattern {
    pub fn names(&self) -> Vec<&Name> {
        match self {
            Pattern::Name(name) => vec![name],
            Pattern::Tuple(parts, _) => parts.iter().flat_map(Pattern::names).collect(),
        }
    }
}

impl Expr {
    pub fn as_name(&self) -> Option<&str> {
        if let ExprKind::Name(name) = &self.kind { Some(name) } else { None }
    }
}
