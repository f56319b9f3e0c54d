//! The shape of the board, and the calls and sizes that only some shapes have.

use super::{Expr, Program};
use crate::diagnostic::Span;

/// With layers, the row of a cell or a dir is its layer times this, plus its own row. Sums and order then need no more.
pub(crate) const LAYER: i64 = 1 << 32;
/// The greatest size of a layer's or a row's number there, which keeps the sum of two from reaching the next layer.
pub(crate) const MOST_LAYERED: i64 = 500_000_000;

/// What lies past the last row, or the last column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ends {
    #[default]
    Closed,
    Wrapping,
    Endless,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shape {
    /// Of the layers, the rows and the columns.
    pub ends: [Ends; 3],
    pub is_layered: bool,
}

impl Shape {
    /// Whether it is a rectangle with four edges.
    pub fn is_plain(self) -> bool {
        self == Shape::default()
    }

    /// Whether it has one layer, which wraps both ways.
    pub fn is_torus(self) -> bool {
        !self.is_layered && self.ends[1..] == [Ends::Wrapping; 2]
    }

    /// Whether it is a torus or a cylinder, of one layer.
    pub fn is_rolled(self) -> bool {
        self.may_wrap() && !self.is_layered && !self.is_endless()
    }

    pub fn may_wrap(self) -> bool {
        self.ends.contains(&Ends::Wrapping)
    }

    /// Whether it is so along any axis.
    pub fn is_endless(self) -> bool {
        self.ends.contains(&Ends::Endless)
    }

    /// Indexes into `ends`.
    pub fn axes(self) -> std::ops::Range<usize> {
        usize::from(!self.is_layered)..3
    }

    pub fn has_edges(self) -> bool {
        self.axes().any(|axis| self.ends[axis] == Ends::Closed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardCall {
    /// A layer and a row as one number.
    Stack,
    /// A grid from a picture or a grid of the input. On an endless board the second argument is its background.
    Spread,
    /// The cell halfway between the first and the last of a source. Can miss.
    Middle,
}

/// Works out the board's size before the program runs, where that takes more than single numbers of the input.
#[derive(Clone, Debug)]
pub(crate) struct Sizing {
    pub span: Span,
    /// The top-level statements that the size depends on. None uses the board.
    pub statements: Vec<Expr>,
    /// An int for each axis that is not endless, or one picture.
    pub sides: Vec<Expr>,
}

impl Sizing {
    /// The program that has the statements for its prologue, and the sides for its body.
    pub fn on_its_own(&self, program: &Program) -> Program {
        let (prologue, body) = (self.statements.clone(), self.sides.clone());
        Program { prologue, body, kinds: Vec::new(), games: Vec::new(), limits: None, sizing: None, ..program.clone() }
    }
}
