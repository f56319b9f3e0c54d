//! The user's functions.

use super::{Effect, Expr, Label, VarId};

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

impl Function {
    /// What a call does, besides running the body.
    pub(super) fn effects<'e>(&self, _note: &mut dyn FnMut(Effect<'e>)) {}
}
