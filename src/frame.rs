//! Pictures of a run, for traces and games.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::colour::Colour;

/// The board at one moment, and what has happened since the frame before.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Frame {
    /// The case, from 1.
    pub case: usize,
    /// The frame's place in its case, from 0.
    pub number: usize,
    /// The turn that it ends, counted from 1 in each outermost loop that changes the board. That of `start` is 0.
    pub turn: Option<usize>,
    /// What led to the frame: `start`, `move shark`, `together`, `reach`, `repeat`, `end`, `error`, or a `show`'s text.
    pub title: String,
    /// The line of the rule file that did it, from 1.
    pub line: Option<usize>,
    /// The board's height: that of all its layers, one under another, or of the part of an endless board that is shown.
    pub rows: usize,
    /// The board's width.
    pub cols: usize,
    /// The number of the first row, column and layer. Every [`Position`] counts from it.
    pub origin: i64,
    /// The position of the first value of each grid. Only on an endless board does it differ from `origin`.
    pub corner: Position,
    /// Whether the board is endless, so that `corner`, `rows` and `cols` follow its extent.
    pub is_endless: bool,
    /// The number of layers, on a board that has them. A [`Position`] counts its rows through them all.
    pub layers: Option<usize>,
    /// A game's `look`, if one is in use; the top-level grids; after a search, the step at which it reached each cell.
    pub grids: Vec<GridView>,
    /// Every mover, by kind and then in spawn order.
    pub movers: Vec<MoverView>,
    /// How many of its kind were left out of `movers` by [`Want::Follow`].
    pub movers_hidden: usize,
    /// Top-level variables that are not lists or grids, as names and printed values.
    pub variables: Vec<(String, String)>,
    /// What happened, in order.
    pub events: Vec<Event>,
    /// How many more events there were than a frame keeps.
    pub events_cut: usize,
    /// How many events each line of the rule file had, with those that were cut.
    pub events_by_line: BTreeMap<usize, usize>,
    /// What the rules printed since the frame before. Past 64 KiB it is cut, and ends in `…`.
    pub output: String,
}

impl Frame {
    /// A position as the rule file numbers it: its layer if the board has them, its row there, and its column.
    pub fn cell(&self, (row, col): Position) -> Vec<i64> {
        let Some(layers) = self.layers else { return vec![row, col] };
        let (row, height) = (row - self.origin, (self.rows / layers).max(1) as i64);
        vec![row.div_euclid(height) + self.origin, row.rem_euclid(height) + self.origin, col]
    }
}

/// What a trace should do about the frame that comes next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Want {
    /// Build it and show it.
    Show,
    /// Show it with only this mover of its kind, and only the events that involve this mover.
    Follow {
        /// The name of the mover's kind.
        kind: String,
        /// Its place in the kind's spawn order, from 1.
        id: i64,
    },
    /// Show it, without events, only if it turns out to be the case's `end`.
    ShowIfLast,
    /// Run on without it.
    Skip,
    /// End the run.
    Stop,
}

/// A row and a column, or an offset in rows and columns.
pub type Position = (i64, i64);

/// One value for each cell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GridView {
    /// The grid's name in the rule file, or the search's keyword.
    pub name: String,
    /// The values, row by row.
    pub cells: Cells,
    /// For a game's `look` that gives colours, that of each cell; otherwise empty.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub colours: Vec<Option<Colour>>,
}

impl GridView {
    /// A grid to show beside those of a frame.
    pub fn new(name: impl Into<String>, cells: Cells) -> Self {
        Self { name: name.into(), cells, colours: Vec::new() }
    }
}

/// The values of a [`GridView`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Cells {
    /// Ints, or bools as 0 and 1.
    Numbers(Vec<i64>),
    /// Chars.
    Chars(Vec<char>),
    /// Any other type, or a game's `look`, as printed.
    Texts(Vec<String>),
    /// A search: the cost of each cell for `distance`, the order of discovery for `reach`, the number of the region for
    /// `regions`; none where it did not reach.
    Search(Vec<Option<i64>>),
}

/// A mover as it stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MoverView {
    /// The name of its kind.
    pub kind: String,
    /// Its place in the kind's spawn order, from 1.
    pub id: i64,
    /// Its cell.
    pub pos: Position,
    /// Its heading.
    pub dir: Position,
    /// The part of its heading that goes from layer to layer.
    pub climb: i64,
    /// Every cell of its `shape` or `trail`; empty for a mover of one cell.
    pub cells: Vec<Position>,
    /// Whether `cells` are a `trail`, in their order from its tail to its head.
    #[serde(skip)]
    pub has_trail: bool,
    /// Its kind's `look`, if it has one.
    pub look: Option<String>,
    /// The colour that its `look` gives, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
    /// Its fields, as names and printed values.
    pub fields: Vec<(String, String)>,
    /// The index of the field that best tells it from others: the first that has no default and is not `speed`.
    #[serde(skip)]
    pub main_field: Option<usize>,
}

/// Something that a rule did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Event {
    /// A sentence such as "shark 3 bounced at the edge".
    pub text: String,
    /// The line of the rule, from 1.
    pub line: usize,
    /// The movers involved, as kinds and ids.
    pub movers: Vec<(String, i64)>,
    /// Where it happened.
    pub at: Option<Position>,
}
