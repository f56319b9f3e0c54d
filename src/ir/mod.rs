//! A small structured loop language over `i64` registers and flat buffers.
//!
//! `lower` writes it, `optimize` rewrites it, and both back ends run it. Nothing here knows about movers. Every access
//! is in bounds by construction: `native` trusts that, and `eval` checks it.

mod builder;
pub(crate) mod explore;
mod flow;
mod function;
mod host;
mod op;
mod print;
mod signature;
mod written;

pub(crate) use builder::{Builder, Code, Operand, fold};
pub(crate) use flow::{carried, early_reads, ends_in_failure, falls_through, invokes, leaves, mentioned, reads_in};
pub(crate) use function::{Callee, Func, Function, edit_bodies};
pub(crate) use host::{Host, Lateness, Note, Style, Turning};
pub(crate) use op::Op;
pub(crate) use signature::Stored;
pub(crate) use written::Written;

use crate::diagnostic::Span;
use crate::error::ErrorKind;
use crate::internals::{Shortcut, Tally};
use crate::ints::Width;

/// No buffer holds more elements than this, so an index fits 32 bits with room to add two.
pub(crate) const MAX_ELEMENTS: i64 = 1 << 30;

/// Assigned once, by a statement that every use comes after on every path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Reg(pub usize);

/// Assigned any number of times; 0 at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Var(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Buf(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Label(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Val {
    Const(i64),
    Reg(Reg),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Expr {
    Get(Var),
    Binary(Op, Val, Val),
    /// The test is 0 or 1, here and in `If`.
    Select(Val, Val, Val),
    Load(Buf, Val),
    /// The first value, with a promise that it lies between the other two.
    Within(Val, Val, Val),
}

#[derive(Clone, Debug)]
pub(crate) enum Stmt {
    Let(Reg, Expr),
    Set(Var, Val),
    Store(Buf, Val, Val),
    /// Makes room for this many elements.
    Reserve(Buf, Val),
    Call(Option<Reg>, Host, Vec<Val>),
    Invoke(Func),
    If(Val, Vec<Stmt>, Vec<Stmt>),
    Block(Label, Vec<Stmt>),
    /// Jumps to the end of an enclosing `Block`.
    Break(Label),
    Loop(Vec<Stmt>),
    For(Box<For>),
    Fail(Failure, Vec<Val>),
}

/// Counts from `from` up to, but not including, `to`.
#[derive(Clone, Debug)]
pub(crate) struct For {
    pub counter: Reg,
    pub from: Val,
    pub to: Val,
    pub body: Vec<Stmt>,
    /// Set by `optimize` when the passes may run side by side.
    pub lanes: Option<Lanes>,
}

/// Several passes of a loop at once, with no branches. Arithmetic wraps at the width, and only garbage is affected.
#[derive(Clone, Debug)]
pub(crate) struct Lanes {
    pub width: Width,
    pub steps: Vec<(Reg, Expr)>,
    /// If this holds in no lane, the passes do nothing, and the steps after it are skipped.
    pub gate: Val,
    /// If this holds in any lane, nothing is written and the passes run one at a time.
    pub doubt: Val,
    pub stores: Vec<(Buf, Val, Val)>,
    /// Variables, and what each pass adds to them.
    pub tallies: Vec<(Var, Val)>,
    /// Whether a pass can run twice with no harm.
    pub is_repeatable: bool,
    /// Whether only the passes in doubt do anything, and nothing that they do changes which those are.
    pub is_sieve: bool,
}

impl Lanes {
    pub const BYTES: usize = 16;

    /// How many of this width a vector has.
    pub fn count(width: Width) -> i64 {
        (Lanes::BYTES / width.bytes()) as i64
    }

    fn operands(&self) -> Vec<Val> {
        let mut operands = vec![self.gate, self.doubt];
        self.steps.iter().for_each(|(_, expr)| _ = expr.map(|operand| (operands.push(operand), operand).1));
        operands.extend(self.stores.iter().flat_map(|&(_, index, value)| [index, value]));
        operands.extend(self.tallies.iter().map(|&(_, added)| added));
        operands
    }
}

/// How a value differs from lane to lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spread {
    /// It is the same in every pass.
    Fixed,
    /// It is the counter plus something fixed.
    Rising,
    Any,
}

impl Spread {
    pub fn of(expr: Expr, spread: impl Fn(Val) -> Spread) -> Spread {
        use Spread::{Any, Fixed, Rising};
        match expr {
            // Lanes load a first element only from a buffer that has one, and that the loop leaves alone.
            Expr::Get(_) | Expr::Load(_, Val::Const(0)) => Fixed,
            Expr::Binary(op, a, b) => match (op, spread(a), spread(b)) {
                (Op::Add | Op::Sub, Rising, Fixed) | (Op::Add, Fixed, Rising) => Rising,
                // What is fixed is worked out before the loop, where a division could trap.
                (_, Fixed, Fixed) if !op.divides() => Fixed,
                _ => Any,
            },
            Expr::Select(test, a, b) if [test, a, b].map(spread) == [Fixed; 3] => Fixed,
            _ => Any,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// An index into [`Program::sites`].
    Site(usize),
    /// The case must run again without a guess.
    WrongGuess(Guessed),
    OutOfTime,
    /// Follows the call of a function that does not return.
    Unreachable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guessed {
    /// That values stay in a range.
    Range,
    /// That no two movers of the kind with this number share a cell.
    Solitude(usize),
    /// That no buffer grows very large.
    Room,
    /// That the stored part of an endless board is enough. The values are a row and a column beyond it, and a packed place.
    Window,
}

/// A run-time error that the program can raise.
#[derive(Clone, Debug)]
pub(crate) struct Site {
    pub kind: ErrorKind,
    /// None if the failure's last value is its place, packed.
    pub span: Option<Span>,
    /// Each `{}` takes the next of the failure's values, and `{text}` the captured text.
    pub message: String,
    pub help: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub(crate) struct Buffer {
    pub start: Start,
    /// Whether elements that were never stored are read, as zeros.
    pub reads_zeros: bool,
    pub width: Width,
}

/// What a buffer holds when the program starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Empty,
    Data(Vec<i64>),
    /// Room for this many elements.
    Sized(usize),
    /// Room for this many framed boards.
    Boards(usize),
    /// A column of the input; `framed` if it is a grid's.
    Input {
        column: InputColumn,
        framed: bool,
    },
}

/// What the program is given. All but `Item` and `Moves` are one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum InputColumn {
    Rows,
    Cols,
    Layers,
    /// On an endless board, the number of the first stored row (0) or column (1), and the size of the map that was read.
    Start(usize),
    Map(usize),
    Case,
    Seed,
    /// The moves made so far in a game: their number, then each.
    Moves,
    Item(usize, usize),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Program {
    pub body: Vec<Stmt>,
    pub functions: Vec<Function>,
    pub regs: usize,
    pub vars: usize,
    pub labels: usize,
    pub buffers: Vec<Buffer>,
    pub sites: Vec<Site>,
    /// The buffer that holds 1 on the frame around the board and 0 inside. `optimize` may move it into a grid.
    pub frame_mask: Option<Buf>,
    /// Grids, besides those of the input, whose frames are never used.
    pub unframed: Vec<Buf>,
    /// Buffers that grow together: where one of them has had an element stored, they all have.
    pub tables: Vec<Vec<Buf>>,
    /// Buffers whose numbers are seldom huge, such as rows, columns and costs.
    pub modest: Vec<Buf>,
    /// The blocks that make up a loop and are seldom left for another pass.
    pub second_tries: Vec<Label>,
    pub tally: Option<Tally>,
}

impl Site {
    /// The time limit, reached in a loop.
    pub fn too_long(span: Span) -> Self {
        let help = Some("check that the loop ends, or allow it more with `--time`");
        Site {
            kind: ErrorKind::Time,
            span: Some(span),
            message: "the time limit was reached in this loop".to_owned(),
            help,
        }
    }
}

impl Buffer {
    /// Whether it has an element for every cell of the framed board from the start.
    pub fn covers_board(&self) -> bool {
        matches!(self.start, Start::Boards(_) | Start::Input { framed: true, .. })
    }
}

impl Expr {
    pub fn buffer(self) -> Option<Buf> {
        if let Expr::Load(buf, _) = self { Some(buf) } else { None }
    }

    pub fn map(self, mut change: impl FnMut(Val) -> Val) -> Expr {
        match self {
            Expr::Get(_) => self,
            Expr::Binary(op, a, b) => Expr::Binary(op, change(a), change(b)),
            Expr::Select(test, a, b) => Expr::Select(change(test), change(a), change(b)),
            Expr::Load(buf, index) => Expr::Load(buf, change(index)),
            Expr::Within(value, low, high) => Expr::Within(change(value), change(low), change(high)),
        }
    }
}

impl Stmt {
    /// The lists of statements directly inside this one.
    pub fn bodies(&self) -> impl Iterator<Item = &Vec<Stmt>> {
        let (first, second) = match self {
            Stmt::If(_, then, otherwise) => (Some(then), Some(otherwise)),
            Stmt::Block(_, body) | Stmt::Loop(body) => (Some(body), None),
            Stmt::For(each) => (Some(&each.body), None),
            _ => (None, None),
        };
        first.into_iter().chain(second)
    }

    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Vec<Stmt>> {
        let (first, second) = match self {
            Stmt::If(_, then, otherwise) => (Some(then), Some(otherwise)),
            Stmt::Block(_, body) | Stmt::Loop(body) => (Some(body), None),
            Stmt::For(each) => (Some(&mut each.body), None),
            _ => (None, None),
        };
        first.into_iter().chain(second)
    }

    /// Visits the values that this statement itself reads.
    pub fn operands(&self, mut visit: impl FnMut(Val)) {
        match self {
            Stmt::Let(_, expr) => {
                expr.map(|value| {
                    visit(value);
                    value
                });
            }
            Stmt::Set(_, value) | Stmt::Reserve(_, value) | Stmt::If(value, ..) => visit(*value),
            Stmt::Store(_, index, value) => [*index, *value].into_iter().for_each(visit),
            Stmt::For(each) => {
                [each.from, each.to].into_iter().chain(each.lanes.iter().flat_map(Lanes::operands)).for_each(visit)
            }
            Stmt::Call(_, _, values) | Stmt::Fail(_, values) => values.iter().copied().for_each(visit),
            Stmt::Block(..) | Stmt::Break(_) | Stmt::Loop(_) | Stmt::Invoke(_) => {}
        }
    }

    /// Visits the buffers whose elements this statement itself reads or writes.
    pub fn buffers(&self, mut visit: impl FnMut(Buf)) {
        match self {
            Stmt::Let(_, Expr::Load(buf, _)) | Stmt::Store(buf, ..) => visit(*buf),
            Stmt::Call(_, host, _) => host.signature().uses().for_each(visit),
            Stmt::For(each) if let Some(lanes) = &each.lanes => {
                lanes.steps.iter().filter_map(|(_, expr)| expr.buffer()).for_each(visit);
            }
            _ => {}
        }
    }

    /// The register that this statement itself assigns.
    pub fn assigned(&self) -> Option<Reg> {
        match self {
            Stmt::Let(reg, _) => Some(*reg),
            Stmt::Call(reg, ..) => *reg,
            Stmt::For(each) => Some(each.counter),
            _ => None,
        }
    }
}

/// Visits every statement, outer ones first.
pub(crate) fn walk<'a>(body: &'a [Stmt], visit: &mut impl FnMut(&'a Stmt)) {
    for stmt in body {
        visit(stmt);
        for inner in stmt.bodies() {
            walk(inner, visit);
        }
    }
}

pub(crate) fn length(body: &[Stmt]) -> usize {
    body.iter().map(|stmt| 1 + stmt.bodies().map(|inner| length(inner)).sum::<usize>()).sum()
}

/// Whether any statement, however deep, passes the test.
pub(crate) fn any(body: &[Stmt], test: &impl Fn(&Stmt) -> bool) -> bool {
    body.iter().any(|stmt| test(stmt) || stmt.bodies().any(|inner| any(inner, test)))
}

/// Replaces every statement, inner ones first, with those that `change` pushes.
pub(crate) fn rewrite(body: &mut Vec<Stmt>, change: &mut impl FnMut(Stmt, &mut Vec<Stmt>)) {
    for mut stmt in std::mem::replace(body, Vec::with_capacity(body.len())) {
        for inner in stmt.bodies_mut() {
            rewrite(inner, change);
        }
        change(stmt, body);
    }
}

impl Program {
    pub fn new_reg(&mut self) -> Reg {
        self.regs += 1;
        Reg(self.regs - 1)
    }

    pub fn new_var(&mut self) -> Var {
        self.vars += 1;
        Var(self.vars - 1)
    }

    pub fn new_label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels - 1)
    }

    /// Notes that a rewrite has been made.
    pub fn count(&self, rewrite: Shortcut) {
        self.tally.iter().for_each(|tally| tally.add(rewrite));
    }

    pub fn relies_on_guess(&self) -> bool {
        self.bodies().any(|body| any(body, &|stmt| matches!(stmt, Stmt::Fail(Failure::WrongGuess(_), _))))
    }

    pub fn rewrite(&mut self, mut change: impl FnMut(&mut Program, Stmt, &mut Vec<Stmt>)) {
        for number in 0..=self.functions.len() {
            let mut body = std::mem::take(self.body_mut(number));
            rewrite(&mut body, &mut |stmt, out| change(self, stmt, out));
            *self.body_mut(number) = body;
        }
    }

    fn body_mut(&mut self, number: usize) -> &mut Vec<Stmt> {
        number.checked_sub(1).map_or(&mut self.body, |func| &mut self.functions[func].body)
    }

    /// Pushes a `Let` and gives its register.
    pub fn bind(&mut self, out: &mut Vec<Stmt>, expr: Expr) -> Val {
        let reg = self.new_reg();
        out.push(Stmt::Let(reg, expr));
        Val::Reg(reg)
    }
}
