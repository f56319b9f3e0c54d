//! The form of a rule file's input, as data. Reading, generating and shrinking inputs all walk it.

use crate::diagnostic::Span;

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub cases: Cases,
    pub board: BoardSize,
    /// The number of the first row and column: 0 or 1.
    pub origin: i64,
    /// What one case holds. With no items and `Cases::One`, the input is not read at all.
    pub items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub(crate) enum Cases {
    One,
    /// `cases T`: the count's name and the declaration's place.
    Counted(String, Span),
    Many,
}

#[derive(Clone, Debug)]
pub(crate) enum BoardSize {
    /// The file has no board.
    Absent,
    /// Rows and columns, which are never `Count::Many` or `Count::Field`. The items that they use come before any grid.
    Stated(Count, Count, Span),
    /// That of the first grid in the input.
    OfFirstGrid,
}

#[derive(Clone, Debug)]
pub(crate) struct Item {
    /// Empty for a `Skip` and for an unnamed part of a record; the kind's name for movers.
    pub name: String,
    pub span: Span,
    /// Whether the item is the first of its line in the `input` block.
    pub starts_line: bool,
    pub form: Form,
}

#[derive(Clone, Debug)]
pub(crate) enum Form {
    Int,
    /// An int that must be a row of the board: a mover's `row`.
    Row,
    /// An int that must be a column of the board: a mover's `col`.
    Col,
    Digit,
    Char,
    Word,
    Line,
    /// A row, then a column, on the board.
    Cell,
    /// One of these keys, which are all of one sort; what is read is its index.
    Code(Vec<Key>),
    Skip(String),
    Record(Vec<Item>),
    Repeat(Count, Box<Form>),
    /// Only as a top-level item. Cells are `Int`, `Digit`, `Char`, `Code`, or `Line` for chars that include spaces.
    Grid(Box<Form>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Int(i64),
    Char(char),
    Word(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    Fixed(i64),
    /// An earlier top-level `Int` or `Digit` item, by its index.
    Item(usize),
    /// An earlier `Int` or `Digit` item of the nearest enclosing record, by its index there.
    Field(usize),
    /// One of `hir::Program::formulas`, and the indexes of the top-level items that it uses.
    Formula(usize, Vec<usize>),
    /// Up to a blank line or the end.
    Many,
}

impl Key {
    /// The int, or the character's code point.
    pub fn number(&self) -> Option<i64> {
        match self {
            Key::Int(number) => Some(*number),
            Key::Char(character) => Some(*character as i64),
            Key::Word(_) => None,
        }
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Key::Int(number) => number.fmt(formatter),
            Key::Char(character) => character.fmt(formatter),
            Key::Word(word) => word.fmt(formatter),
        }
    }
}

impl Count {
    /// The top-level items that the count is made from.
    pub fn items(&self) -> &[usize] {
        match self {
            Count::Item(item) => std::slice::from_ref(item),
            Count::Formula(_, items) => items,
            Count::Fixed(_) | Count::Field(_) | Count::Many => &[],
        }
    }

    /// How many of the top-level items must be read before the count is known.
    pub fn items_needed(&self) -> usize {
        self.items().iter().max().map_or(0, |item| item + 1)
    }
}

/// How many line ends finish a `many` of this element. Inside a list, the innermost reads one line; one that holds
/// lines reads up to a blank line; and one that holds those reads to the end of the input.
pub(crate) fn ending(element: &Form, nested: bool) -> usize {
    fn height(form: &Form) -> usize {
        match form {
            Form::Line => 1,
            Form::Repeat(count, element) => height(element) + usize::from(*count == Count::Many),
            Form::Record(items) => items.iter().map(|item| height(&item.form)).max().unwrap_or(0),
            _ => 0,
        }
    }
    match height(element) {
        0 if nested => 1,
        0 | 1 => 2,
        _ => usize::MAX,
    }
}
