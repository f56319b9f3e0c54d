//! What compiled code can ask of the runtime. Each variant's comment lists its arguments.

use super::explore::{Exchange, Order};
use super::{Buf, Failure};
use crate::diagnostic::Span;
use crate::internals::{Shortcut, Tally};
use crate::profile::Gauge;

#[derive(Clone, Debug)]
pub(crate) enum Host {
    /// Start in `to`, start in `from`, length. The two are different buffers.
    Copy {
        to: Buf,
        from: Buf,
    },
    Swap(Buf, Buf),
    /// Nothing uses these buffers from here on.
    Forget(Vec<Buf>),
    /// Start. Gives a bit for each of four elements that is not 0.
    FourTaken(Buf),
    /// Start, length, value.
    Fill(Buf),
    /// Length. Fills `order` with the indexes below it, sorted stably by the keys in turn.
    Sort {
        order: Buf,
        keys: Vec<Buf>,
    },
    /// The two parts of one of `sides`, the floor, the fixed value. Does the work of `gravity`.
    Fall(Buf),
    /// Corner, side. Turns a square that lies on the board a quarter clockwise.
    Rotate(Buf),

    /// A value. The char, if there is one, follows it.
    Write(Style, Option<char>),
    WriteText(String),
    /// Start, length. Chars are joined, and the others separated by spaces.
    WriteRun(Style, Buf),
    /// Length. Writes each int, and after it the ASCII character at the same index.
    WriteEach {
        numbers: Buf,
        ends: Buf,
    },
    /// Until it is taken, what is written goes to a text and not to the output.
    Capture,
    /// Stores the captured text and gives its length.
    TakeText(Buf),

    /// Adds the board's cells of a grid to the next `Intern`.
    FeedGrid(Buf),
    /// Length, and the start unless it is 0. Numbers distinct keys from 0 in order of first sight, and gives this key's.
    Intern {
        set: usize,
        key: Buf,
    },
    /// Length. Gives the key's number in the set or -1, and adds it only to an empty set.
    Recall {
        set: usize,
        key: Buf,
    },
    ClearSet(usize),

    /// Length. Adds entries of two elements: the cost of a step from the last cost that was given, or from 0, and a payload.
    Enqueue(usize, Buf),
    /// Stores the least cost, then as many of the payloads that have it as fit, and gives their number.
    Dequeue(usize, Buf),
    ClearQueue(usize),

    /// The most moves. Begins the search of a game; without an order, the one that the watcher asks for. Gives whether
    /// to list every outcome, even those that cannot lead to a shorter win.
    Explore {
        search: usize,
        order: Option<Order>,
        columns: usize,
    },
    /// The length of the changes. Takes them in, and gives whether it has put another state in the columns.
    Expand(usize, Box<Exchange>),

    /// Gives whether the run is that late.
    Clock(Lateness),
    /// Names the loop that `Failure::OutOfTime` points at from now on.
    Blame(Option<Span>),
    /// From now on, the buffer's element is 0, or 1 more than the site that is raised if memory runs out.
    BlameMemory(Buf),
    /// The code of an activity, which the gauge holds from now on.
    Mark(Gauge),
    /// Gives what the gauge holds.
    Marked(Gauge),
    Count(Tally, Shortcut),
    Note(Note),
}

/// Loops that may never end stop first, so that they get the blame and not whatever they happen to be running.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Lateness {
    Due = 1,
    Overdue = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Int,
    Bool,
    Char,
}

/// What a loop says or asks about its turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turning {
    /// Gives whether the next frame is wanted, now that it is of the first turn.
    LoopStarts,
    Begins,
    /// What comes next can change the board.
    Changes,
    /// The next frame is the turn's last.
    Ends,
    /// Gives whether a turn has begun and not ended.
    IsOpen,
    /// Gives whether it is open, and may have changed the board.
    HasChanged,
    /// Gives whether a later turn has been asked for by its number.
    IsAwaited,
}

/// Reports to whoever watches the run. A cell is an index into the framed board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// Gives whether the next frame is wanted.
    Wanted,
    /// Gives whether that frame is wanted now that it is known to be the last.
    WantedLast,
    /// Gives whether a frame that was wanted still is, now that it is known whether it ends a turn.
    WantedScene,
    Turn(Turning),
    /// Takes the captured text, in place of the title that `Frame` has.
    Title,
    /// Ends a frame, wanted or not, with its title and its offset in the source. A value is a number for the title.
    Frame(String, Option<usize>),
    /// The part of an endless board that the scene shows: its stored top and left, and its rows and columns. Then the
    /// numbers of the first stored row and column.
    View,
    Grid(String, Style, Buf),
    /// Starts a grid whose values come from `CellText`.
    TextGrid(String),
    /// Takes the captured text.
    CellText,
    /// A grid of each cell's step plus one, or 0.
    SearchGrid(String, Buf),
    /// Id, cell, and the two parts of the heading.
    Mover(String),
    /// A cell of the last mover, and whether its body is a trail.
    BodyCell,
    /// Takes the captured text, as `Field`, `Variable`, `Event` and `Action` do.
    Look,
    /// Takes the captured text as the colour of the last mover, or if there is none yet of the last `CellText`. Gives
    /// whether it is a colour.
    Colour,
    Field {
        name: String,
        may_be_main: bool,
    },
    Variable(String),
    /// The cell, or 0; then the id of a mover for each kind named.
    Event {
        offset: usize,
        kinds: Vec<String>,
    },
    /// The values of a failure, which is raised once its frame has been shown.
    Failed(Failure),
    /// Starts an action that is on offer.
    Action,
    /// Parts of the last action: a cell as the rule file numbers it, a mover of this kind by its id, and a direction.
    ActionCell,
    ActionMover(String),
    ActionDir,
    /// Gives whether the caller picks each move from the actions on offer.
    Choosing,
    /// The turn. Gives the number of the action that the caller picks.
    Chosen,
    /// Whether the game is lost, whether it is won, and the score if it has one.
    Status,
    /// A value that the program computed for its caller.
    Result,
}
