//! The user's functions.
//!
//! No function holds itself. A cycle of calls is checked twice, and a call back to a function that is under way is a
//! call of a *stand-in*, whose body calls the first copy. So an analysis finds all that such a call can do by looking
//! inside it as usual, and cannot mistake the callee's variables for the caller's. Only `lower` tells a stand-in apart.

use super::{Effect, Expr, Label, VarId};
use crate::diagnostic::Span;

/// One of the user's functions, for one list of types. Its calls share its variables and labels.
#[derive(Debug)]
pub(crate) struct Function {
    pub name: String,
    /// The name in its declaration.
    pub span: Span,
    pub parameters: Vec<VarId>,
    /// Where the misses that the caller catches go.
    pub miss: Option<Label>,
    pub body: Expr,
    /// `Expr::weight` of the body.
    pub weight: usize,
    pub is_cached: bool,
    pub recursion: Option<Recursion>,
}

/// A function's part in a cycle of calls. Calls from outside go only to the cycle's first function.
#[derive(Debug)]
pub(crate) struct Recursion {
    /// The number of the first function.
    pub cycle: usize,
    /// Its own number, or that of the function that it stands in for.
    pub number: usize,
    pub is_stand_in: bool,
    /// For each parameter, an unused variable, to own the copy that a `var` parameter may be.
    pub spares: Vec<VarId>,
}

impl Function {
    /// What a call does, besides running the body.
    pub(super) fn effects<'e>(&self, note: &mut dyn FnMut(Effect<'e>)) {
        if self.recursion.is_some() {
            note(Effect::Fails);
        }
    }

    pub fn cycle(&self) -> Option<usize> {
        self.recursion.as_ref().map(|recursion| recursion.cycle)
    }

    /// Whether a call means more than its body would, written out in its place.
    pub fn must_be_called(&self) -> bool {
        self.is_cached || self.recursion.is_some()
    }
}
