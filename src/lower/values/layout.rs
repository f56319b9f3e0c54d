//! How values are laid out. Every variable and every list has one static home.
//!
//! A layout whose leaves are variables holds one value. One whose leaves are buffers holds a column of them.

use std::rc::Rc;

use crate::hir::{Expr, KindId, NodeId, Type, VarId};
use crate::ir::{Buf, Val, Var};

/// Links toward the tail, for a trail whose `cells` are read. The jumps follow skew binary numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BackLinks {
    /// By node: the one before it, and the one that is `jump` steps before it.
    pub near: Buf,
    pub far: Buf,
    pub jump: Buf,
}

/// Finds any node of a trail in a few jumps, and the one after the last found in a single step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TrailWalk {
    pub back: BackLinks,
    pub cell: Buf,
    pub head: Val,
    /// The node found last, and how far behind the head it is.
    pub node: Var,
    pub behind: Var,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sequence {
    /// The numbers from the first to the last.
    Numbers(Val, Val),
    Board,
    Border,
    /// A rectangle, by the index of its first cell and its width.
    Area(Val, Val),
    /// Evenly spaced cells, by the index of the first and the gap.
    Line(Val, Val),
    /// Lines of one `length` and `gap`, whose first cells are `apart`.
    Lines {
        first: Val,
        apart: Val,
        gap: Val,
        length: Val,
    },
    /// The cells of a ray on a board that wraps, by the row and column that it starts after, and its steps.
    Orbit([Val; 2], [Val; 2]),
    Trail(TrailWalk),
}

/// Names a home in a way that is the same in every attempt at lowering: by the part of the program that it serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum HomeId {
    Node(NodeId),
    Var(VarId),
    Field(KindId, usize),
    /// For headings, and for values that are only looked at.
    Scratch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Leaf {
    Var(Var),
    Buf(Buf),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Layout {
    Scalar(Leaf),
    /// A cell that is always on the board.
    Index(Leaf, HomeId),
    RowCol(Leaf, Leaf),
    Tuple(Vec<Layout>),
    List(Rc<ListHome>),
    Roomy(Rc<Roomy>),
    /// The tuple that stores it, and the table's type.
    Table(Box<Layout>, Type),
    Grid(Box<Layout>),
    /// Read only: the entry of a table that a column of the input picks.
    Coded(Buf, Box<Layout>),
    /// Read only: lists of one length, laid end to end.
    Even(Val, Box<Layout>),
    /// Read only.
    Computed(Sequence),
}

#[derive(Debug, PartialEq)]
pub(crate) struct ListHome {
    pub items: Layout,
    /// Where a single list starts, which is 0 until elements are dropped from its front.
    pub first: Var,
    /// How many of `items` are in use.
    pub used: Var,
    /// For a column of lists, laid end to end: where each starts, and its length.
    pub runs: Option<(Buf, Buf)>,
}

/// A list, or a column of them, with spare room after each.
#[derive(Debug, PartialEq)]
pub(crate) struct Roomy {
    pub items: Layout,
    /// How many of `items` have been given out.
    pub used: Var,
    pub start: Leaf,
    pub length: Leaf,
    pub room: Leaf,
    /// The slots before `start` that are still its own, from elements that were dropped at the front.
    pub dropped: Leaf,
}

/// How many values a layout holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    One,
    Growing,
    Board,
}

impl Sequence {
    pub(super) fn values_mut(&mut self) -> Vec<&mut Val> {
        match self {
            Sequence::Board | Sequence::Border => Vec::new(),
            Sequence::Numbers(first, last) => vec![first, last],
            Sequence::Line(first, gap) => vec![first, gap],
            Sequence::Area(first, width) => vec![first, width],
            Sequence::Lines { first, apart, gap, length } => vec![first, apart, gap, length],
            Sequence::Orbit(from, steps) => from.iter_mut().chain(steps).collect(),
            Sequence::Trail(walk) => vec![&mut walk.head],
        }
    }
}

impl HomeId {
    pub fn of(expr: &Expr) -> Self {
        HomeId::Node(expr.id)
    }
}

impl Layout {
    /// The leaves that hold one entry for each value. A list's elements are not among them.
    pub fn leaves(&self) -> Vec<Leaf> {
        match self {
            Layout::Scalar(leaf) | Layout::Index(leaf, _) => vec![*leaf],
            Layout::RowCol(row, col) => vec![*row, *col],
            Layout::Tuple(parts) => parts.iter().flat_map(Layout::leaves).collect(),
            Layout::List(list) => list.runs.iter().flat_map(|runs| [Leaf::Buf(runs.0), Leaf::Buf(runs.1)]).collect(),
            Layout::Roomy(list) => vec![list.start, list.length, list.room, list.dropped],
            Layout::Table(parts, _) => parts.leaves(),
            Layout::Coded(codes, _) => vec![Leaf::Buf(*codes)],
            Layout::Grid(_) | Layout::Even(..) | Layout::Computed(_) => Vec::new(),
        }
    }

    pub fn vars(&self) -> Vec<Var> {
        self.leaves().into_iter().filter_map(|leaf| if let Leaf::Var(var) = leaf { Some(var) } else { None }).collect()
    }

    pub fn bufs(&self) -> Vec<Buf> {
        self.leaves().into_iter().filter_map(|leaf| if let Leaf::Buf(buf) = leaf { Some(buf) } else { None }).collect()
    }

    /// The lists directly inside, roomy ones aside.
    pub(super) fn lists(&self) -> Vec<Rc<ListHome>> {
        match self {
            Layout::List(list) => vec![Rc::clone(list)],
            Layout::Tuple(parts) => parts.iter().flat_map(Layout::lists).collect(),
            Layout::Table(parts, _) => parts.lists(),
            _ => Vec::new(),
        }
    }
}
