//! The types of values.

use super::{KindId, Walker};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Type {
    Int,
    Bool,
    Char,
    Cell,
    Dir,
    Mover(KindId),
    /// Parts may be named, as input records are. Names play no part in whether two tuples fit.
    Tuple(Vec<(Option<String>, Type)>),
    /// A list of chars that prints without spaces. Whatever takes a list takes a text.
    Text,
    /// Elements are anything but grids and the results of searches. A *picture* is a list of lists or of texts.
    List(Box<Type>),
    /// Keys and values. A set's values are `Nothing`.
    Table(Box<Type>, Box<Type>),
    Grid(Box<Type>),
    /// What `reach` gives: a source of cells, row by row. Only `let` and parameters hold one.
    Reached,
    /// What `distance` gives. Only `let` and parameters hold one.
    Distances {
        has_goal: bool,
        walker: Box<Walker>,
    },
    /// One of the user's functions, by its name. The value is nothing: calls are settled by the type.
    Function(String),
    /// The type of a statement.
    Nothing,
    /// The type of what never finishes, such as `break`. It fits wherever a value is wanted.
    Never,
    /// Stands in after a reported mistake, and for the elements of `[]`; only the latter reaches `lower`.
    Unknown,
}

impl Type {
    /// Whether a value is a fixed number of integers.
    pub fn is_flat(&self) -> bool {
        match self {
            Type::Int | Type::Bool | Type::Char | Type::Cell | Type::Dir | Type::Mover(_) => true,
            Type::Tuple(parts) => parts.iter().all(|(_, part)| part.is_flat()),
            _ => false,
        }
    }

    pub fn is_set(&self) -> bool {
        matches!(self, Type::Table(_, value) if **value == Type::Nothing)
    }

    /// Whether there is a value that adding to starts from.
    pub fn has_zero(&self) -> bool {
        match self {
            Type::Tuple(parts) => parts.iter().all(|(_, part)| part.has_zero()),
            _ => matches!(self, Type::Int | Type::Dir | Type::Text | Type::List(_) | Type::Table(..)),
        }
    }

    /// The type of a picture's cells, if this is one.
    pub fn pixel(&self) -> Option<Type> {
        if let Type::List(row) = self { row.element() } else { None }
    }

    /// The type of the cells, if this is a list of pictures.
    pub fn voxel(&self) -> Option<Type> {
        self.element()?.pixel()
    }

    /// The number of types that it is made of.
    pub fn size(&self) -> usize {
        1 + match self {
            Type::Tuple(parts) => parts.iter().map(|(_, part)| part.size()).sum(),
            Type::List(inner) | Type::Grid(inner) => inner.size(),
            Type::Table(key, value) => key.size() + value.size(),
            _ => 0,
        }
    }

    /// The type of the elements, if this is a source.
    pub fn element(&self) -> Option<Type> {
        match self {
            Type::Text => Some(Type::Char),
            Type::List(element) => Some((**element).clone()),
            Type::Reached => Some(Type::Cell),
            _ => None,
        }
    }

    /// Whether a value can hold a handle to a mover of this kind.
    pub fn holds(&self, kind: KindId) -> bool {
        match self {
            Type::Mover(own) => *own == kind,
            Type::Tuple(parts) => parts.iter().any(|(_, part)| part.holds(kind)),
            Type::List(inner) | Type::Grid(inner) => inner.holds(kind),
            Type::Table(key, value) => key.holds(kind) || value.holds(kind),
            Type::Distances { walker, .. } => walker.holds(kind),
            _ => false,
        }
    }
}
