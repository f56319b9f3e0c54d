//! Writes frames as one HTML page that holds its own data, style and player.
//!
//! The data is a JSON object in an inert `<script>`, typed in trace.js. The page only draws it: colours and labels are
//! settled here, and text reaches the document through `textContent` alone.

mod strings;

use std::io::{self, Write};

use gridrules::{Frame, Position};
use rustc_hash::FxHashMap;
use serde::{Serialize, Serializer};

use self::strings::Strings;
use super::look::{Label, Layer, Looks, Paint, Piece, Tile};
use super::recording::{Ending, Setup, Writer};
use super::safe::{shortened, write_inert};
use super::sheet::Sheet;
use super::window::{Focus, Window};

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
    /// With layers, this and every other position is a place on the sheet.
    corner: Position,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<Sheet>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    endless: bool,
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
    pos: Shared,
    dir: Shared,
    paints: Shared,
    labels: Shared,
    fields: Vec<(&'a str, Shared)>,
    cells: Shared,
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

/// Turns frames into the data that the scripts draw.
pub(crate) struct Encoder {
    focus: Focus,
    looks: Looks,
    columns: Columns,
}

impl Encoder {
    pub fn new(focus: Focus) -> Self {
        let mut columns = Columns::default();
        // The page fills a board that has no grid with paint 0.
        columns.paints.index(Paint::FLOOR);
        Self { focus, looks: Looks::default(), columns }
    }

    pub fn frame<'a>(&mut self, frame: &'a Frame) -> impl Serialize + use<'a> {
        let scene = self.looks.scene(frame);
        let window = self.focus.window(frame, LONGEST_SIDE, LONGEST_SIDE);
        let shift = if frame.layers.is_some() { (0, 0) } else { frame.corner };
        let placed = |position| if frame.layers.is_some() { window.sheet.place(position) } else { position };
        let columns = &mut self.columns;
        let mut output: Vec<_> = frame.output.lines().take(MOST_OUTPUT_LINES).map(one_line).collect();
        output.extend(frame.output.lines().nth(MOST_OUTPUT_LINES).map(|_| "…".into()));
        let events = frame.events.iter().take(MOST_EVENTS);
        FrameData {
            case: frame.case,
            number: frame.number,
            title: &frame.title,
            line: frame.line,
            corner: (window.rows.start as i64 + shift.0, window.cols.start as i64 + shift.1),
            sheet: frame.layers.map(|_| window.sheet),
            endless: frame.is_endless,
            size: (window.rows.len(), window.cols.len()),
            note: window.note(),
            layers: scene.layers.iter().map(|layer| columns.layer(*layer, &window)).collect(),
            search: scene.search.map(|search| columns.layer(search, &window)),
            kinds: scene
                .pieces
                .chunk_by(|a, b| a.mover.kind == b.mover.kind)
                .map(|kind| columns.kind(kind, &placed))
                .collect(),
            variables: frame.variables.iter().map(|(name, value)| (name.as_str(), one_line(value))).collect(),
            events: events.map(|it| (columns.strings.text(&one_line(&it.text)), it.line, it.at.map(placed))).collect(),
            unlisted: frame.events_cut + frame.events.len().saturating_sub(MOST_EVENTS),
            output,
            strings: columns.strings.take_unsent(),
        }
    }
}

pub(crate) struct Page {
    setup: Setup,
    encoder: Encoder,
    has_begun: bool,
}

impl Page {
    pub fn new(setup: Setup) -> Self {
        Self { encoder: Encoder::new(setup.focus.clone()), setup, has_begun: false }
    }
}

impl Writer for Page {
    fn most_frames(&self) -> usize {
        2000
    }

    fn frame(&mut self, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
        if std::mem::replace(&mut self.has_begun, true) {
            writeln!(out, ",")?;
        } else {
            write!(out, "{HEAD}<style>\n{STYLE}</style>\n{BODY}")?;
            writeln!(out, r#"<script id="trace" type="application/json">{{"frames":["#)?;
        }
        write_inert(&self.encoder.frame(frame), out)
    }

    fn finish(&mut self, ending: &Ending, out: &mut dyn Write) -> io::Result<()> {
        let about = About {
            name: &self.setup.name,
            source: self.setup.source.lines().map(|line| one_line(&line.replace('\t', "    "))).collect(),
            grid: self.setup.focus.grid.as_deref(),
            paints: self
                .encoder
                .columns
                .paints
                .all
                .iter()
                .map(|paint| (paint.fill.0, paint.ink.0, paint.labelled))
                .collect(),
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

/// A number that JavaScript would round goes as text.
impl Serialize for Label<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Label::Number(number) if number.unsigned_abs() < 1 << f64::MANTISSA_DIGITS => {
                serializer.serialize_i64(number)
            }
            Label::Char(character) => serializer.serialize_char(character),
            _ => serializer.collect_str(self),
        }
    }
}

#[derive(Default)]
struct Columns {
    strings: Strings,
    paints: Paints,
}

#[derive(Default)]
struct Paints {
    all: Vec<Paint>,
    indexes: FxHashMap<Paint, i64>,
}

impl Paints {
    fn index(&mut self, paint: Paint) -> i64 {
        *self.indexes.entry(paint).or_insert_with(|| {
            self.all.push(paint);
            self.all.len() as i64 - 1
        })
    }
}

impl Columns {
    fn layer<'a>(&mut self, layer: Layer<'a>, window: &Window) -> LayerData<'a> {
        let gap = Some(Tile::GAP).filter(|_| !layer.is_search());
        let tiles = || window.indexes().map(|index| index.map_or(gap, |index| layer.tile(index)));
        LayerData {
            name: &layer.grid.name,
            paints: self.strings.column(tiles().map(|tile| tile.map_or(-1, |tile| self.paints.index(tile.paint)))),
            labels: self.strings.column(tiles().map(|tile| tile.map_or(Label::Number(0), |tile| tile.label))),
        }
    }

    fn kind<'a>(&mut self, pieces: &[Piece<'a>], placed: &impl Fn(Position) -> Position) -> KindData<'a> {
        let (movers, strings) = (|| pieces.iter().map(|piece| piece.mover), &mut self.strings);
        let fields = pieces[0].mover.fields.iter().enumerate().map(|(index, (name, _))| {
            (name.as_str(), strings.column(movers().map(|mover| Label::of(&mover.fields[index].1))))
        });
        KindData {
            name: &pieces[0].mover.kind,
            fields: fields.collect(),
            ids: strings.column(movers().map(|mover| mover.id)),
            pos: strings.column(movers().map(|mover| placed(mover.pos))),
            dir: strings.column(movers().map(|mover| mover.dir)),
            cells: strings.column(movers().map(|mover| Vec::from_iter(mover.cells.iter().copied().map(placed)))),
            paints: strings.column(pieces.iter().map(|piece| self.paints.index(Paint::solid(piece.colour)))),
            labels: strings.column(pieces.iter().map(|piece| piece.label)),
        }
    }
}
