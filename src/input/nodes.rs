//! A plan as one table of nodes, each with the limits that the rule file puts on it.
//!
//! `check` fills in the limits and `limits` acts on them. Reading an input never looks at them.

use std::collections::BTreeSet;

use super::{Count, Form, Item, Key, LAYERS, Plan, Separator, ending};
use crate::diagnostic::Span;

/// An index into [`Format::nodes`].
pub(crate) type NodeId = usize;

#[derive(Clone, Debug)]
pub(crate) struct Format {
    /// Each node comes before its parts.
    pub nodes: Vec<Node>,
    /// The node of each item of the plan.
    pub top: Vec<NodeId>,
    pub cases: Option<Allowed>,
    /// The rows and columns of a board that takes its size from a grid.
    pub sides: [Option<Allowed>; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    /// As a limit would write it, such as `shark.size`. The elements of a list share its name.
    pub name: String,
    pub span: Span,
    pub starts_line: bool,
    pub is_spaced: Option<bool>,
    /// The texts before and after it, which may be empty.
    pub wrapping: [String; 2],
    /// That of a list, or of the rows of a grid.
    pub separator: Separator,
    pub parent: Option<NodeId>,
    /// The item of the plan, and the node's first column in that item.
    pub item: usize,
    pub column: usize,
    pub shape: Shape,
    /// The values of a leaf, or the lengths of a list.
    pub allowed: Option<Allowed>,
    /// Whole words that a word or line may be, whatever its other limits.
    pub words: Vec<String>,
    /// The limit that gives this list one length throughout the list around it.
    pub even: Option<Span>,
    /// These hold within each list or grid.
    pub distinct: Vec<Distinct>,
    /// For a grid's cells there, these take the place of `allowed`.
    pub areas: Vec<(Area, Allowed)>,
    pub tallies: Vec<Tally>,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Leaf(Leaf),
    Skip(String),
    Record(Vec<NodeId>),
    List(Count, NodeId, Spelling),
    Grid(NodeId),
}

/// A single value, as it is written: a number, a character's code point, or the index of a code that is a word.
#[derive(Clone, Debug)]
pub(crate) enum Leaf {
    Int,
    Coordinate(usize),
    Digit,
    Char,
    Code(Vec<Key>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    Counted,
    /// `many`: a gap with this number of line ends follows it.
    Until(usize),
    Word,
    Line,
}

/// A set of values. `Count::Field` is an earlier part of the nearest record.
#[derive(Clone, Debug)]
pub(crate) struct Allowed {
    pub span: Span,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub ends: [Count; 2],
    /// How often, against the other parts, a generated value comes from this one.
    pub weight: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Distinct {
    pub span: Span,
    /// No two elements agree in all of these.
    pub leaves: Vec<NodeId>,
    pub increasing: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Area {
    Board,
    Border,
    /// The first and last row, column and, on a board that has them, layer; and the limit's place.
    Block(Vec<[Count; 2]>, Span),
    /// Every cell that the input gives in these leaves, which are in that order too.
    At(Vec<NodeId>),
    /// Indexes into the grid of one input. A rule file cannot write this.
    Cells(Vec<usize>),
}

/// `TIMES of VALUES in GRID`: how often each of the values occurs in the area.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    pub area: Area,
    pub times: [Count; 2],
    pub values: Allowed,
    /// Whether they all occur equally often.
    pub is_equal: bool,
    /// If there are any, what is counted is not cells but pieces, each with one of these outlines.
    pub pieces: Vec<Outline>,
}

/// The rows and columns of a piece's cells, in order, counted from the corner of the least rectangle around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outline(Vec<[usize; 2]>);

impl Outline {
    pub fn of(cells: impl IntoIterator<Item = [usize; 2]>) -> Self {
        let mut cells: Vec<_> = cells.into_iter().collect();
        let [top, left] = [0, 1].map(|axis| cells.iter().map(|cell| cell[axis]).min().unwrap_or(0));
        cells.sort_unstable();
        Self(cells.into_iter().map(|[row, col]| [row - top, col - left]).collect())
    }

    pub fn cells(&self) -> &[[usize; 2]] {
        &self.0
    }

    /// Whether it has cells, and their sides join them all.
    pub fn is_connected(&self) -> bool {
        let mut unreached: BTreeSet<_> = self.0.iter().copied().collect();
        let mut waiting = Vec::from_iter(unreached.pop_first());
        while let Some([row, col]) = waiting.pop() {
            let sides = [[row.wrapping_sub(1), col], [row + 1, col], [row, col.wrapping_sub(1)], [row, col + 1]];
            waiting.extend(sides.into_iter().filter(|side| unreached.remove(side)));
        }
        unreached.is_empty() && !self.0.is_empty()
    }
}

impl Leaf {
    pub fn is_character(&self) -> bool {
        match self {
            Leaf::Code(keys) => matches!(keys.first(), Some(Key::Char(_))),
            _ => matches!(self, Leaf::Char),
        }
    }

    pub fn is_word(&self) -> bool {
        matches!(self, Leaf::Code(keys) if matches!(keys.first(), Some(Key::Word(_))))
    }

    /// The value that stands for a column's entry.
    pub fn value(&self, entry: i64) -> i64 {
        match self {
            Leaf::Code(keys) => keys[entry as usize].number().unwrap_or(entry),
            _ => entry,
        }
    }

    pub fn write(&self, value: i64, text: &mut String) {
        match self {
            _ if self.is_character() => text.extend(u32::try_from(value).ok().and_then(char::from_u32)),
            Leaf::Code(keys) if keys[0].number().is_none() => text.push_str(&keys[value as usize].to_string()),
            _ => text.push_str(itoa::Buffer::new().format(value)),
        }
    }
}

impl Allowed {
    pub fn ends(&self) -> impl Iterator<Item = &Count> {
        self.parts.iter().flat_map(|part| &part.ends)
    }

    pub fn uses_fields(&self) -> bool {
        self.ends().any(|end| matches!(end, Count::Field(_)))
    }
}

impl Format {
    /// The plan's format, with no limits yet.
    pub fn new(plan: &Plan) -> Self {
        let mut format = Self { nodes: Vec::new(), top: Vec::new(), cases: None, sides: [None, None] };
        for (index, item) in plan.items.iter().enumerate() {
            let node = format.add(item, &item.form, None, index, &mut 0);
            format.top.push(node);
        }
        format
    }

    /// Adds the node for `form`, which is `item`'s own form or that of its elements.
    fn add(&mut self, item: &Item, form: &Form, parent: Option<NodeId>, index: usize, columns: &mut usize) -> NodeId {
        if let Form::Wrapped([before, after], inner) = form {
            let id = self.add(item, inner, parent, index, columns);
            self.nodes[id].wrapping[0].insert_str(0, before);
            self.nodes[id].wrapping[1].push_str(after);
            return id;
        }
        let id = self.nodes.len();
        let separator = match (form, item.separator.clone()) {
            (Form::Repeat(_, _, separator), _) => separator.clone(),
            (_, Some(text)) => Separator::Text { text, is_closed: false },
            (_, None) => Separator::Unstated,
        };
        let name = match parent.map(|parent| &self.nodes[parent].name) {
            Some(outer) if item.name.is_empty() => outer.clone(),
            Some(outer) if !outer.is_empty() => format!("{outer}.{}", item.name),
            _ => item.name.clone(),
        };
        let nested = self.ancestors_of(parent).any(|node| matches!(self.nodes[node].shape, Shape::List(..)));
        self.nodes.push(Node {
            name,
            span: item.span,
            starts_line: item.starts_line,
            is_spaced: item.is_spaced,
            wrapping: Default::default(),
            separator,
            parent,
            item: index,
            column: *columns,
            shape: Shape::Record(Vec::new()),
            allowed: None,
            words: Vec::new(),
            even: None,
            distinct: Vec::new(),
            areas: Vec::new(),
            tallies: Vec::new(),
        });
        *columns += usize::from(!matches!(
            form,
            Form::Skip(_) | Form::Record(_) | Form::Cell | Form::LayeredCell | Form::Grid(_)
        ));
        let part = |name: &str, form| Item::new(name.into(), item.span, form);
        let mut add = |this: &mut Self, item: &Item| this.add(item, &item.form, Some(id), index, columns);
        let mut list = |this: &mut Self, count: &Count, element: &Form, spelling| {
            // The elements look at their list's shape.
            this.nodes[id].shape = Shape::List(count.clone(), id + 1, spelling);
            Shape::List(count.clone(), add(this, &part("", element.clone())), spelling)
        };
        self.nodes[id].shape = match form {
            Form::Int => Shape::Leaf(Leaf::Int),
            Form::Row => Shape::Leaf(Leaf::Coordinate(0)),
            Form::Col => Shape::Leaf(Leaf::Coordinate(1)),
            Form::Layer => Shape::Leaf(Leaf::Coordinate(LAYERS)),
            Form::Digit => Shape::Leaf(Leaf::Digit),
            Form::Char => Shape::Leaf(Leaf::Char),
            Form::Code(keys) => Shape::Leaf(Leaf::Code(keys.clone())),
            Form::Skip(text) => Shape::Skip(text.clone()),
            Form::Word => list(self, &Count::Many, &Form::Char, Spelling::Word),
            Form::Line => list(self, &Count::Many, &Form::Char, Spelling::Line),
            Form::Repeat(Count::Many, each, separator) => {
                list(self, &Count::Many, each, Spelling::Until(ending(each, separator, nested)))
            }
            Form::Wrapped(..) => unreachable!("it shares the node of what it wraps"),
            Form::Repeat(count, each, _) => list(self, count, each, Spelling::Counted),
            Form::Cell => Shape::Record(vec![add(self, &part("row", Form::Row)), add(self, &part("col", Form::Col))]),
            Form::LayeredCell => {
                let parts = [part("layer", Form::Layer), part("row", Form::Row), part("col", Form::Col)];
                Shape::Record(parts.iter().map(|part| add(self, part)).collect())
            }
            Form::Record(items) => Shape::Record(items.iter().map(|item| add(self, item)).collect()),
            Form::Grid(cell) if matches!(**cell, Form::Line) => Shape::Grid(add(self, &part("", Form::Char))),
            Form::Grid(cell) => Shape::Grid(add(self, &part("", (**cell).clone()))),
        };
        id
    }

    pub fn ancestors_of(&self, parent: Option<NodeId>) -> impl Iterator<Item = NodeId> {
        std::iter::successors(parent, |&node| self.nodes[node].parent)
    }

    /// The innermost list or grid that holds the node.
    pub fn holder(&self, node: NodeId) -> Option<NodeId> {
        self.ancestors_of(self.nodes[node].parent).find(|&outer| !matches!(self.nodes[outer].shape, Shape::Record(_)))
    }

    /// Whether `node` is `outer` or a part of it.
    pub fn is_within(&self, node: NodeId, outer: NodeId) -> bool {
        self.ancestors_of(Some(node)).any(|ancestor| ancestor == outer)
    }

    /// The first single value inside a list or grid.
    pub fn first_leaf(&self, holder: NodeId) -> NodeId {
        (holder..self.nodes.len()).find(|&node| self.leaf(node).is_some()).expect("every list holds a value")
    }

    /// The lists that have one length throughout this one.
    pub fn even_lists(&self, holder: NodeId) -> impl Iterator<Item = NodeId> {
        let later = holder + 1..self.nodes.len();
        later.filter(move |&list| self.nodes[list].even.is_some() && self.holder(list) == Some(holder))
    }

    /// Whether the node is a word or a line.
    pub fn is_word(&self, node: NodeId) -> bool {
        matches!(self.nodes[node].shape, Shape::List(_, _, Spelling::Word | Spelling::Line))
    }

    pub fn leaf(&self, node: NodeId) -> Option<&Leaf> {
        if let Shape::Leaf(leaf) = &self.nodes[node].shape { Some(leaf) } else { None }
    }

    /// Whether the node is a top-level number, which counts and limits may use.
    pub fn is_scalar(&self, node: NodeId) -> bool {
        self.nodes[node].parent.is_none() && matches!(self.leaf(node), Some(Leaf::Int | Leaf::Digit))
    }
}
