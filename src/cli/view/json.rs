//! Writes frames as JSON Lines. These types are the format, which docs/tracing.md promises: within a version, keys
//! may be added but never changed or removed.

use std::io::{self, Write};

use gridrules::{Cells, Colour, Frame, GridView, Position};
use serde::{Serialize, Serializer};

use crate::view::recording::{Compared, Ending, Place, Writer};
use crate::view::safe::write_inert;

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Line<'a> {
    version: u32,
    #[serde(flatten)]
    record: Record<'a>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Record<'a> {
    Frame {
        case: usize,
        frame: usize,
        turn: Option<usize>,
        title: &'a str,
        line: Option<usize>,
        rows: usize,
        cols: usize,
        origin: i64,
        #[serde(skip_serializing_if = "Option::is_none")]
        corner: Option<Position>,
        #[serde(skip_serializing_if = "Option::is_none")]
        layers: Option<usize>,
        grids: Vec<Grid<'a>>,
        movers: Vec<Mover<'a>>,
        variables: Object<'a>,
        events: Vec<Event<'a>>,
        events_cut: usize,
        output: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        compared: Option<Box<Pair<'a>>>,
    },
    Summary {
        frames: usize,
        cut: Option<Place>,
        stopped: Option<Place>,
        error: Option<Failure>,
    },
}

#[derive(Serialize)]
struct Grid<'a> {
    name: &'a str,
    #[serde(flatten)]
    rows: Rows<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    colours: Vec<&'a [Option<Colour>]>,
}

impl<'a> Grid<'a> {
    fn of(grid: &'a GridView, frame: &Frame) -> Option<Self> {
        let cols = frame.cols.max(1);
        let rows = match &grid.cells {
            Cells::Numbers(cells) => Rows::Numbers(cells.chunks(cols).collect()),
            Cells::Chars(cells) => Rows::Chars(cells.chunks(cols).map(String::from_iter).collect()),
            Cells::Texts(cells) => Rows::Texts(cells.chunks(cols).collect()),
            Cells::Search(cells) => Rows::Search(cells.chunks(cols).collect()),
            _ => return None,
        };
        Some(Grid { name: &grid.name, rows, colours: grid.colours.chunks(cols).collect() })
    }
}

#[derive(Serialize)]
struct Pair<'a> {
    expected: Option<Grid<'a>>,
    printed: Option<Grid<'a>>,
    differences: &'a [Position],
}

#[derive(Serialize)]
#[serde(tag = "type", content = "cells", rename_all = "lowercase")]
enum Rows<'a> {
    Numbers(Vec<&'a [i64]>),
    Chars(Vec<String>),
    Texts(Vec<&'a [String]>),
    Search(Vec<&'a [Option<i64>]>),
}

#[derive(Serialize)]
struct Mover<'a> {
    kind: &'a str,
    id: i64,
    pos: Position,
    dir: Position,
    #[serde(flatten)]
    depth: Option<Depth>,
    cells: &'a [Position],
    look: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<Colour>,
    fields: Object<'a>,
}

/// What a mover has only on a board with layers.
#[derive(Serialize)]
struct Depth {
    cell: Vec<i64>,
    climb: i64,
}

#[derive(Serialize)]
struct Event<'a> {
    text: &'a str,
    line: usize,
    movers: Vec<MoverName<'a>>,
    at: Option<Position>,
}

#[derive(Serialize)]
struct MoverName<'a> {
    kind: &'a str,
    id: i64,
}

#[derive(Serialize)]
struct Failure {
    message: String,
    line: Option<usize>,
}

/// Names and values, in their order.
struct Object<'a>(&'a [(String, String)]);

impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

pub(super) struct Json;

impl Writer for Json {
    fn most_frames(&self) -> usize {
        2000
    }

    fn frame(&mut self, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
        write_frame(frame, None, out)
    }

    fn compared(&mut self, frame: &Frame, compared: &Compared, out: &mut dyn Write) -> io::Result<()> {
        write_frame(frame, Some(compared), out)
    }

    fn finish(&mut self, ending: &Ending, out: &mut dyn Write) -> io::Result<()> {
        let error = ending.error.as_ref().map(|error| Failure { message: error.to_string(), line: error.line() });
        write_line(Record::Summary { frames: ending.frames, cut: ending.cut, stopped: ending.stopped, error }, out)
    }
}

fn write_frame(frame: &Frame, compared: Option<&Compared>, out: &mut dyn Write) -> io::Result<()> {
    let grids = frame.grids.iter().filter_map(|grid| Grid::of(grid, frame));
    let movers = frame.movers.iter().map(|mover| Mover {
        kind: &mover.kind,
        id: mover.id,
        pos: mover.pos,
        dir: mover.dir,
        depth: frame.layers.map(|_| Depth { cell: frame.cell(mover.pos), climb: mover.climb }),
        cells: &mover.cells,
        look: mover.look.as_deref(),
        colour: mover.colour,
        fields: Object(&mover.fields),
    });
    let events = frame.events.iter().map(|event| Event {
        text: &event.text,
        line: event.line,
        movers: event.movers.iter().map(|(kind, id)| MoverName { kind, id: *id }).collect(),
        at: event.at,
    });
    let record = Record::Frame {
        case: frame.case,
        frame: frame.number,
        turn: frame.turn,
        title: &frame.title,
        line: frame.line,
        rows: frame.rows,
        cols: frame.cols,
        origin: frame.origin,
        corner: frame.is_endless.then_some(frame.corner),
        layers: frame.layers,
        grids: grids.collect(),
        movers: movers.collect(),
        variables: Object(&frame.variables),
        events: events.collect(),
        events_cut: frame.events_cut,
        output: &frame.output,
        compared: compared.map(|Compared { expected, printed, differences }| {
            Box::new(Pair { expected: Grid::of(expected, frame), printed: Grid::of(printed, frame), differences })
        }),
    };
    write_line(record, out)
}

fn write_line(record: Record<'_>, out: &mut dyn Write) -> io::Result<()> {
    write_inert(&Line { version: VERSION, record }, out)?;
    writeln!(out)
}
