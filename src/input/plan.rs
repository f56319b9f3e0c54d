//! The form of a rule file's input, as data. Reading, generating and shrinking inputs all walk it.

use crate::diagnostic::Span;

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub notation: Notation,
    pub cases: Cases,
    pub board: BoardSize,
    /// The number of the first row and column: 0 or 1.
    pub origin: i64,
    /// What one case holds. With no items and `Cases::One`, the input is not read at all.
    pub items: Vec<Item>,
}

/// How a file spells the text that the items describe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Plain,
    /// `input xsb`: boards in XSB or SOK, among titles and notes.
    Xsb,
}

#[derive(Clone, Debug)]
pub(crate) enum Cases {
    One,
    /// `cases T`: the count's name and the declaration's place.
    Counted(String, Span),
    Many,
    Until(Closing),
}

/// `cases until TEST`: a header that passes the test ends the input.
#[derive(Clone, Debug)]
pub(crate) struct Closing {
    pub span: Span,
    /// A formula that is not 0 for such a header. Only numbers and `Skip`s come before the items that it uses.
    pub test: Count,
    /// The numbers that the test mentions, from which a header can be made up.
    pub mentioned: Vec<i64>,
}

#[derive(Clone, Debug)]
pub(crate) enum BoardSize {
    /// The file has no board.
    Absent,
    /// Rows and columns, which are never `Count::Many` or `Count::Field`. The items that they use come before any grid.
    Stated(Count, Count, Span),
    /// That of the first grid in the input.
    OfFirstGrid,
    /// Layers, rows and columns, as for `Stated`.
    Layered([Count; 3], Span),
    /// Rows and columns, as for `Stated`. A side without a count is endless or is computed later: any coordinate will do
    /// along it, and the first grid says how long the grids are.
    Open([Option<Count>; 2], Span),
}

/// The index of the layers among a board's axes, after the rows and the columns.
pub(crate) const LAYERS: usize = 2;

impl BoardSize {
    /// The stated rows, columns and layers.
    pub fn counts(&self) -> [Option<&Count>; 3] {
        match self {
            BoardSize::Absent | BoardSize::OfFirstGrid => [None; 3],
            BoardSize::Stated(rows, cols, _) => [Some(rows), Some(cols), None],
            BoardSize::Layered([layers, rows, cols], _) => [Some(rows), Some(cols), Some(layers)],
            BoardSize::Open([rows, cols], _) => [rows.as_ref(), cols.as_ref(), None],
        }
    }

    /// Whether it is the same for every input.
    pub fn is_fixed(&self) -> bool {
        matches!(self, BoardSize::Stated(..) | BoardSize::Layered(..))
            && self.counts().into_iter().flatten().all(|count| matches!(count, Count::Fixed(_)))
    }

    /// The declaration's place, if it can state a size.
    pub fn span(&self) -> Option<Span> {
        match self {
            BoardSize::Absent | BoardSize::OfFirstGrid => None,
            BoardSize::Stated(_, _, span) | BoardSize::Layered(_, span) | BoardSize::Open(_, span) => Some(*span),
        }
    }

    /// Whether a coordinate along the axis must be on the board.
    pub fn bounds(&self, axis: usize) -> bool {
        !matches!(self, BoardSize::Open(..)) || self.counts()[axis].is_some()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Item {
    /// Empty for a `Skip` and for an unnamed part of a record; the kind's name for movers.
    pub name: String,
    pub span: Span,
    /// Whether the item is the first of its line in the `input` block.
    pub starts_line: bool,
    /// Whether a space is written before it, if a `" "` or a `""` there says.
    pub is_spaced: Option<bool>,
    pub form: Form,
    /// What stands between the cells of a grid's row.
    pub separator: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Form {
    Int,
    /// An int that must be a row of the board: a mover's `row`.
    Row,
    /// An int that must be a column of the board: a mover's `col`.
    Col,
    /// An int that must be a layer of the board: a mover's `layer`.
    Layer,
    Digit,
    Char,
    Word,
    Line,
    /// A row, then a column, on the board.
    Cell,
    /// A layer, a row and a column, on a board with layers.
    LayeredCell,
    /// One of these keys, which are all of one sort; what is read is its index.
    Code(Vec<Key>),
    Skip(String),
    Record(Vec<Item>),
    /// A form between two texts to skip, either of which may be empty.
    Wrapped([String; 2], Box<Form>),
    Repeat(Count, Box<Form>, Separator),
    /// Only as a top-level item. Cells are `Int`, `Digit`, `Char`, `Code`, or `Line` for chars that include spaces.
    Grid(Box<Form>),
}

/// What stands between the elements of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Separator {
    #[default]
    Unstated,
    /// `""`, which is read as if it were unstated.
    Nothing,
    Space,
    LineEnd,
    /// A closing bracket may follow the list, and then line ends in it mean nothing.
    Text {
        text: String,
        is_closed: bool,
    },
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
    /// The length of an earlier top-level list, word or line, by its index.
    Length(usize),
    /// An earlier `Int` or `Digit` item of the nearest enclosing record, by its index there.
    Field(usize),
    /// One of `hir::Program::formulas`, and the indexes of the top-level items that it uses. In a limit, the board's
    /// rows and columns count as two more items.
    Formula(usize, Vec<usize>),
    /// Arithmetic on a `Field`, which a formula cannot see.
    Combined(Box<Combined>),
    /// Up to a blank line or the end.
    Many,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Combined {
    pub operation: Operation,
    pub operands: [Count; 2],
    /// The top-level items that the operands use.
    pub items: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operation {
    /// None on overflow or division by zero. Division rounds down.
    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Operation::Add => a.checked_add(b),
            Operation::Subtract => a.checked_sub(b),
            Operation::Multiply => a.checked_mul(b),
            Operation::Divide => Some(a.checked_div(b)? - i64::from(a % b != 0 && (a < 0) != (b < 0))),
        }
    }
}

impl Item {
    pub fn new(name: String, span: Span, form: Form) -> Self {
        Self { name, span, starts_line: false, is_spaced: None, form, separator: None }
    }

    /// Whether it can be a part of the header that `cases until` tests.
    pub fn is_of_header(&self) -> bool {
        matches!(self.form, Form::Int | Form::Digit | Form::Skip(_))
    }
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
            Count::Item(item) | Count::Length(item) => std::slice::from_ref(item),
            Count::Formula(_, items) => items,
            Count::Combined(combined) => &combined.items,
            Count::Fixed(_) | Count::Field(_) | Count::Many => &[],
        }
    }

    pub fn uses_field(&self, field: usize) -> bool {
        match self {
            Count::Combined(combined) => combined.operands.iter().any(|operand| operand.uses_field(field)),
            _ => *self == Count::Field(field),
        }
    }

    /// How many of the top-level items must be read before the count is known.
    pub fn items_needed(&self) -> usize {
        self.items().iter().max().map_or(0, |item| item + 1)
    }
}

/// How many line ends finish a `many` of this element. Inside a list, the innermost reads one line; one that holds
/// lines reads up to a blank line; and one that holds those reads to the end of the input.
pub(crate) fn ending(element: &Form, separator: &Separator, nested: bool) -> usize {
    match height_of_many(element, separator) {
        _ if matches!(separator, Separator::Text { is_closed: true, .. }) => usize::MAX,
        2 if matches!(separator, Separator::Text { .. }) => usize::MAX,
        1 if nested || *separator == Separator::Space => 1,
        1 | 2 => 2,
        _ => usize::MAX,
    }
}

/// 0 for what stands within a line, 1 for a line, 2 for a block of lines, and so on.
fn height(form: &Form) -> usize {
    match form {
        Form::Line => 1,
        Form::Repeat(Count::Many, element, separator) => height_of_many(element, separator),
        Form::Repeat(_, element, _) | Form::Wrapped(_, element) => height(element),
        Form::Record(items) => items.iter().map(|item| height(&item.form)).max().unwrap_or(0),
        _ => 0,
    }
}

fn height_of_many(element: &Form, separator: &Separator) -> usize {
    match separator {
        Separator::Unstated | Separator::Nothing => height(element) + 1,
        Separator::LineEnd => height(element).max(1) + 1,
        Separator::Text { is_closed: true, .. } => 0,
        Separator::Space | Separator::Text { .. } => height(element).max(1),
    }
}
