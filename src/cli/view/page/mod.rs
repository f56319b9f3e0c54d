//! Writes frames as one HTML page that holds its own data, style and player.
//!
//! The data is a JSON object in an inert `<script>`, typed in trace.js. The page only draws it: colours and labels are
//! settled here, and text reaches the document through `textContent` alone.

mod pack;

use std::io::{self, Write};

use gridrules::{Frame, MoverView, Position};
use rustc_hash::FxHashMap;
use serde::Serialize;

use self::pack::Strings;
use super::json::write_inert;
use super::look::{Label, Layer, Looks, Paint, Piece};
use super::recording::{Ending, Setup, Writer};
use super::safe::shortened;
use super::window::Window;

const LONGEST_SIDE: usize = 1024;
const LONGEST_TEXT: usize = 500;
const MOST_EVENTS: usize = 100;
const MOST_OUTPUT_LINES: usize = 200;
const HEAD: &str = include_str!("head.html");
const STYLE: &str = include_str!("page.css");
const BODY: &str = include_str!("body.html");
const SCRIPTS: [&str; 3] = [include_str!("trace.js"), include_str!("board.js"), include_str!("player.js")];

/// An index into the page's strings.
type Shared = usize;

#[derive(Serialize)]
struct FrameData<'a> {
    case: usize,
    number: usize,
    title: &'a str,
    line: Option<usize>,
    corner: Position,
    size: (usize, usize),
    note: Option<String>,
    layers: Vec<LayerData<'a>>,
    search: Option<LayerData<'a>>,
    kinds: Vec<KindData<'a>>,
    variables: Vec<(&'a str, String)>,
    events: Vec<(Shared, usize, Option<Position>)>,
    unlisted: usize,
    output: Vec<String>,
    strings: Vec<String>,
}

#[derive(Serialize)]
struct LayerData<'a> {
    name: &'a str,
    /// -1 where a search did not reach.
    paints: Shared,
    labels: Shared,
}

/// A column for each property of a kind's movers.
#[derive(Serialize)]
struct KindData<'a> {
    name: &'a str,
    ids: Shared,
    pos: [Shared; 2],
    dir: [Shared; 2],
    paints: Shared,
    labels: Shared,
    fields: Vec<(&'a str, Shared)>,
    /// How many of `cells` are each mover's.
    lengths: Shared,
    cells: [Shared; 2],
}

#[derive(Serialize)]
struct About<'a> {
    name: &'a str,
    source: Vec<String>,
    grid: Option<&'a str>,
    paints: Vec<([u8; 3], [u8; 3], bool)>,
    notes: Vec<String>,
    error: Option<String>,
    error_line: Option<usize>,
}

pub(super) struct Page {
    setup: Setup,
    looks: Looks,
    columns: Columns,
    has_begun: bool,
}

impl Page {
    pub fn new(setup: Setup) -> Self {
        let mut columns = Columns::default();
        // The page fills a board that has no grid with paint 0.
        columns.paint(Paint::FLOOR);
        Self { setup, looks: Looks::default(), columns, has_begun: false }
    }
}

impl Writer for Page {
    fn frame(&mut self, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
        if std::mem::replace(&mut self.has_begun, true) {
            writeln!(out, ",")?;
        } else {
            write!(out, "{HEAD}<style>\n{STYLE}</style>\n{BODY}")?;
            writeln!(out, r#"<script id="trace" type="application/json">{{"frames":["#)?;
        }
        let scene = self.looks.scene(frame);
        let window = self.setup.focus.window(frame, LONGEST_SIDE, LONGEST_SIDE);
        let columns = &mut self.columns;
        let mut output: Vec<_> = frame.output.lines().take(MOST_OUTPUT_LINES).map(one_line).collect();
        output.extend(frame.output.lines().nth(MOST_OUTPUT_LINES).map(|_| "…".into()));
        let data = FrameData {
            case: frame.case,
            number: frame.number,
            title: &frame.title,
            line: frame.line,
            corner: window.corner(),
            size: (window.rows.len(), window.cols.len()),
            note: window.note(),
            layers: scene.layers.iter().map(|layer| columns.layer(*layer, &window)).collect(),
            search: scene.search.map(|search| columns.layer(search, &window)),
            kinds: scene.pieces.chunk_by(|a, b| a.mover.kind == b.mover.kind).map(|kind| columns.kind(kind)).collect(),
            variables: frame.variables.iter().map(|(name, value)| (name.as_str(), one_line(value))).collect(),
            events: frame
                .events
                .iter()
                .take(MOST_EVENTS)
                .map(|event| (columns.strings.text(&one_line(&event.text)), event.line, event.at))
                .collect(),
            unlisted: frame.events_cut + frame.events.len().saturating_sub(MOST_EVENTS),
            output,
            strings: columns.strings.take_unsent(),
        };
        write_inert(&data, out)
    }

    fn finish(&mut self, ending: &Ending, out: &mut dyn Write) -> io::Result<()> {
        let about = About {
            name: &self.setup.name,
            source: self.setup.source.lines().map(|line| one_line(&line.replace('\t', "    "))).collect(),
            grid: self.setup.focus.grid.as_deref(),
            paints: self.columns.paints.iter().map(|paint| (paint.fill.0, paint.ink.0, paint.labelled)).collect(),
            notes: ending.notes(),
            error: ending.error_text().as_deref().map(one_line),
            error_line: ending.error.as_ref().and_then(gridrules::Error::line),
        };
        write!(out, "],\n\"about\":")?;
        write_inert(&about, out)?;
        writeln!(out, "}}</script>\n<script>\n{}</script>", SCRIPTS.concat())
    }
}

fn one_line(text: &str) -> String {
    shortened(text, LONGEST_TEXT)
}

#[derive(Default)]
struct Columns {
    strings: Strings,
    paints: Vec<Paint>,
    paint_indexes: FxHashMap<Paint, i64>,
}

impl Columns {
    fn paint(&mut self, paint: Paint) -> i64 {
        *self.paint_indexes.entry(paint).or_insert_with(|| {
            self.paints.push(paint);
            self.paints.len() as i64 - 1
        })
    }

    fn layer<'a>(&mut self, layer: Layer<'a>, window: &Window) -> LayerData<'a> {
        let tiles = window.indexes().map(|index| layer.tile(index));
        let (paints, labels): (Vec<_>, Vec<_>) =
            tiles.map(|tile| tile.map_or((-1, Label::Number(0)), |tile| (self.paint(tile.paint), tile.label))).unzip();
        LayerData { name: &layer.grid.name, paints: self.strings.numbers(paints), labels: self.strings.labels(&labels) }
    }

    fn kind<'a>(&mut self, pieces: &[Piece<'a>]) -> KindData<'a> {
        let movers: Vec<&MoverView> = pieces.iter().map(|piece| piece.mover).collect();
        let paints: Vec<_> = pieces.iter().map(|piece| self.paint(Paint::solid(piece.colour))).collect();
        let labels: Vec<_> = pieces.iter().map(|piece| piece.label).collect();
        let strings = &mut self.strings;
        let fields = movers[0].fields.iter().enumerate().map(|(index, (name, _))| {
            let values: Vec<_> = movers.iter().map(|mover| Label::of(&mover.fields[index].1)).collect();
            (name.as_str(), strings.labels(&values))
        });
        KindData {
            name: &movers[0].kind,
            fields: fields.collect(),
            ids: strings.numbers(movers.iter().map(|mover| mover.id)),
            pos: positions(strings, movers.iter().map(|mover| mover.pos)),
            dir: positions(strings, movers.iter().map(|mover| mover.dir)),
            paints: strings.numbers(paints),
            labels: strings.labels(&labels),
            lengths: strings.numbers(movers.iter().map(|mover| mover.cells.len() as i64)),
            cells: positions(strings, movers.iter().flat_map(|mover| mover.cells.iter().copied())),
        }
    }
}

fn positions(strings: &mut Strings, positions: impl Iterator<Item = Position> + Clone) -> [Shared; 2] {
    [strings.numbers(positions.clone().map(|(row, _)| row)), strings.numbers(positions.map(|(_, col)| col))]
}
