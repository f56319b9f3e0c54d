//! What each form of expression does, besides evaluating its parts. Every analysis starts from this one description.
//!
//! The matches have no wildcard, so a new construct does not compile until it is described here.
#![deny(clippy::wildcard_enum_match_arm)]

use super::{Action, BoardCall, Builtin, Comparison, Each, Expr, ExprKind, KindId, MoverField, Reducer};
use super::{Source, Type, Unit, VarId};

#[derive(Clone, Copy)]
pub(crate) enum Effect<'e> {
    Reads(VarId),
    Binds(VarId),
    /// Binds a `var` parameter to a place.
    Lends(VarId, &'e Expr),
    Writes(&'e Expr),
    /// Of the mover that the expression gives.
    ReadsField(&'e Expr, MoverField),
    /// Sees which movers of a kind there are, or where.
    Surveys(KindId),
    Spawns(KindId),
    /// The movers that the expression gives.
    Removes(&'e Expr),
    Moves(KindId),
    /// Decides the step of the rule that it stands in.
    Acts(&'e Action),
    /// Runs clauses that are not among its parts.
    Runs(Unit),
    /// Undoes, puts off or compares what its parts change.
    Manages(Managing),
    Prints,
    Shows,
    Exits,
    /// Draws a random number.
    Draws,
    /// Can end the run with an error, other than by a miss.
    Fails,
    Misses,
    /// Can take long; if `true`, for ever.
    Loops(bool),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Managing {
    Undoing,
    PuttingOff,
    Comparing,
}

use Effect::*;

impl Effect<'_> {
    /// Whether it outlasts the expression. A write does only if its place is declared outside.
    pub fn is_change(self) -> bool {
        match self {
            Writes(_) | Spawns(_) | Removes(_) | Moves(_) | Prints | Shows | Exits | Draws => true,
            Reads(_) | Binds(_) | Lends(..) | ReadsField(..) | Surveys(_) | Acts(_) | Runs(_) | Manages(_) => false,
            Fails | Misses | Loops(_) => false,
        }
    }
}

type Note<'n, 'e> = &'n mut dyn FnMut(Effect<'e>);

impl Expr {
    /// Whether this node itself has such an effect.
    pub fn does<'e>(&'e self, mut test: impl FnMut(Effect<'e>) -> bool) -> bool {
        let mut found = false;
        self.effects(&mut |effect| found = found || test(effect));
        found
    }

    /// The places that this node itself writes.
    pub fn written(&self) -> Vec<&Expr> {
        let mut places = Vec::new();
        self.effects(&mut |effect| places.extend(if let Writes(place) = effect { Some(place) } else { None }));
        places
    }

    /// Lists the effects of this node itself.
    pub fn effects<'e>(&'e self, note: Note<'_, 'e>) {
        use ExprKind as Is;
        let mut all = |effects: &[Effect<'e>]| effects.iter().for_each(|&effect| note(effect));
        match &self.kind {
            Is::Literal(_) | Is::Text(_) | Is::Format(_) | Is::Tuple(_) | Is::List(_) | Is::Fill(_) => {}
            Is::Input { .. } | Is::Setting(_) | Is::Part(..) | Is::Not(_) | Is::And(..) | Is::Or(..) => {}
            Is::Block(_) | Is::If { .. } | Is::Labeled(..) | Is::Leave(..) => {}
            Is::Picture(_) | Is::Negate(_) | Is::Arithmetic(..) | Is::Assert(..) => note(Fails),
            Is::Call(function, _) => function.effects(note),
            Is::Var(var) => note(Reads(*var)),
            Is::Field(mover, field) => all(&[ReadsField(mover, *field), Fails]),
            Is::Index(..) => note(Misses),
            Is::Occupant(kind, _) => all(&[Surveys(*kind), Misses]),
            Is::Compare(Comparison::Equal | Comparison::NotEqual, ..) => {}
            Is::Compare(_, left, _) => orders(&left.ty, note),
            Is::Contains { .. } => note(Loops(false)),
            Is::Builtin(builtin, arguments) => self.built_in_effects(*builtin, arguments, note),
            Is::Source(source, _) => {
                note(Loops(false));
                source.effects(note);
            }
            Is::Query(query) => {
                match query.reducer {
                    Reducer::Count | Reducer::Any | Reducer::All => {}
                    Reducer::List | Reducer::Joined | Reducer::Prefix { .. } | Reducer::Table => {}
                    Reducer::Sum => note(Fails),
                    Reducer::First | Reducer::Last | Reducer::Extreme(_) => note(Misses),
                }
                if query.each.keys.is_empty() && matches!(query.reducer, Reducer::Extreme(_)) {
                    orders(&self.ty, note);
                }
                query.each.effects(note);
            }
            Is::Search(search) => search.effects(note),
            Is::Catch { then, .. } => then.iter().for_each(|&(var, _)| note(Binds(var))),
            Is::Let(var, _) => note(Binds(*var)),
            Is::Borrow(var, place) => note(Lends(*var, place)),
            Is::Assign { places, .. } => places.iter().map(Writes).chain([Fails]).for_each(note),
            Is::Loop(_) => note(Loops(true)),
            Is::For(each, _) => each.effects(note),
            Is::Repeat(..) => all(&[Fails, Loops(false)]),
            Is::Together(each, _) => {
                all(&[Manages(Managing::PuttingOff), Fails]);
                each.effects(note);
            }
            Is::Recur { .. } => all(&[Manages(Managing::Comparing), Fails, Loops(true)]),
            Is::Imagine { .. } => all(&[Manages(Managing::Undoing), Misses]),
            Is::Fewest(game, _) | Is::Best(game, _) => {
                all(&[Runs(Unit::Game(*game)), Manages(Managing::Comparing), Fails, Misses, Loops(true)]);
            }
            Is::Print(_) => note(Prints),
            Is::Show(_) => note(Shows),
            Is::Exit => note(Exits),
            Is::Spawn { kind, .. } => all(&[Spawns(*kind), Runs(Unit::Spawn(*kind)), Fails]),
            Is::Remove(movers) => all(&[Removes(movers), Fails]),
            Is::Move { target, slide, .. } => {
                target.kind().into_iter().for_each(|kind| all(&[Moves(kind), Runs(Unit::Move(kind))]));
                all(&[Fails, Loops(false)]);
                // A slide looks for a state that comes back.
                slide.then(|| note(Manages(Managing::Comparing)));
            }
            Is::Act(action) => all(&[Acts(action), Fails]),
        }
    }

    fn built_in_effects<'e>(&self, builtin: Builtin, arguments: &'e [Expr], note: Note<'_, 'e>) {
        match builtin {
            Builtin::Code | Builtin::Retype | Builtin::Lanes | Builtin::TileCorners => {}
            Builtin::OfSearch(call) => call.effects(note),
            Builtin::Pick(_) => orders(&self.ty, note),
            Builtin::Board(BoardCall::Stack | BoardCall::Spread) => note(Fails),
            Builtin::ToInt | Builtin::Board(BoardCall::Middle) => note(Misses),
            Builtin::ToChar | Builtin::Turned => note(Fails),
            Builtin::Append | Builtin::Extend | Builtin::Discard => note(Writes(&arguments[0])),
            Builtin::TryGravity | Builtin::TryRotate => note(Writes(&arguments[0])),
            Builtin::Pop => [Writes(&arguments[0]), Misses].into_iter().for_each(note),
            Builtin::Random => [Draws, Misses, Fails].into_iter().for_each(note),
        }
    }
}

impl Source {
    fn effects(self, note: Note) {
        match self {
            Source::Range | Source::Board | Source::Border | Source::Keys | Source::Extent => {}
            Source::Cells => note(Fails),
            Source::Around | Source::Ray | Source::Subsets | Source::Choices | Source::Permutations => note(Fails),
            Source::Kind(kind) => [Surveys(kind), Runs(Unit::Order(kind))].into_iter().for_each(note),
            Source::KindAt(kind) => note(Surveys(kind)),
        }
    }
}

impl Each {
    fn effects(&self, note: Note) {
        note(Binds(self.binder));
        note(Loops(false));
        self.keys.iter().for_each(|key| orders(&key.ty, note));
    }
}

/// Putting values in order runs the `order` of the movers among their parts.
fn orders(ty: &Type, note: Note) {
    if let Type::Mover(kind) = ty {
        note(Runs(Unit::Order(*kind)));
    } else if let Type::Tuple(parts) = ty {
        parts.iter().for_each(|(_, part)| orders(part, note));
    } else if let Type::List(element) = ty {
        orders(element, note);
    }
}
