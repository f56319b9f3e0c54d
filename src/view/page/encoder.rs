//! Turns frames into the data that reel.js reads. Each frame holds the strings and paints that it is the first to use.

use std::collections::BTreeMap;

use gridrules::{Frame, Position};
use serde::{Serialize, Serializer};

use super::paints::{PaintData, Paints};
use super::strings::Strings;
use crate::view::events::listed_events;
use crate::view::look::{Label, Layer, Looks, Paint, Piece, Tile, kinds};
use crate::view::recording::{Compared, title_with_turn};
use crate::view::safe::shortened;
use crate::view::sheet::Sheet;
use crate::view::window::{Focus, Window};

const LONGEST_SIDE: usize = 1024;
const LONGEST_TEXT: usize = 500;
const MOST_EVENTS: usize = 400;
const MOST_OUTPUT_LINES: usize = 200;

/// An index into the page's strings.
type Shared = usize;

#[derive(Serialize)]
struct FrameData<'a> {
    case: usize,
    number: usize,
    title: String,
    line: Option<usize>,
    /// With layers, this and every other position is a place on the sheet.
    corner: Position,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<Sheet>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    endless: bool,
    size: (usize, usize),
    note: Option<String>,
    layers: Vec<LayerData>,
    search: Option<LayerData>,
    kinds: Vec<KindData<'a>>,
    /// How many movers each kind has, hidden ones included.
    counts: Vec<(String, usize)>,
    variables: Vec<(&'a str, String)>,
    events: Shared,
    events_by_line: &'a BTreeMap<usize, usize>,
    output: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compared: Option<ComparedData>,
    strings: Vec<String>,
    paints: Vec<PaintData>,
}

#[derive(Serialize)]
struct LayerData {
    name: String,
    /// -1 where a search did not reach.
    paints: Shared,
    labels: Shared,
}

#[derive(Serialize)]
struct ComparedData {
    boards: Vec<LayerData>,
    differences: Vec<Position>,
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
    trail: bool,
}

pub(crate) struct Encoder {
    focus: Focus,
    looks: Looks,
    strings: Strings,
    paints: Paints,
}

impl Encoder {
    pub fn new(focus: Focus) -> Self {
        Self { focus, looks: Looks::default(), strings: Strings::default(), paints: Paints::new() }
    }

    pub fn frame<'a>(&mut self, frame: &'a Frame) -> impl Serialize + use<'a> {
        self.frame_with(frame, None)
    }

    pub fn frame_with<'a>(&mut self, frame: &'a Frame, compared: Option<&Compared>) -> impl Serialize + use<'a> {
        let scene = self.looks.scene(frame);
        let focus = compared.map_or_else(|| self.focus.clone(), Compared::focus);
        let window = focus.window(frame, LONGEST_SIDE, LONGEST_SIDE);
        let shift = if frame.layers.is_some() { (0, 0) } else { frame.corner };
        let placed = |position| if frame.layers.is_some() { window.sheet.place(position) } else { position };
        let mut output: Vec<_> = frame.output.lines().take(MOST_OUTPUT_LINES).map(one_line).collect();
        output.extend(frame.output.lines().nth(MOST_OUTPUT_LINES).map(|_| "…".into()));
        let events = listed_events(frame, MOST_EVENTS).into_iter();
        let kinds = scene.pieces.chunk_by(|a, b| a.mover.kind == b.mover.kind);
        FrameData {
            case: frame.case,
            number: frame.number,
            title: one_line(&title_with_turn(frame)),
            line: frame.line,
            corner: (window.rows.start as i64 + shift.0, window.cols.start as i64 + shift.1),
            sheet: frame.layers.map(|_| window.sheet),
            endless: frame.is_endless,
            size: (window.rows.len(), window.cols.len()),
            note: window.note(),
            layers: scene.layers.iter().map(|layer| self.layer(*layer, &window)).collect(),
            search: scene.search.map(|search| self.layer(search, &window)),
            kinds: kinds.map(|kind| self.kind(kind, &placed)).collect(),
            counts: self.counts(frame),
            variables: frame.variables.iter().map(|(name, value)| (name.as_str(), one_line(value))).collect(),
            events: self.strings.column(events.map(|it| (one_line(&it.text), it.line, it.at.map(placed), &it.movers))),
            events_by_line: &frame.events_by_line,
            output,
            compared: compared.map(|compared| {
                let both = compared.as_grids_of(frame);
                let layers = self.looks.scene_on_one_scale(&both).layers;
                ComparedData {
                    boards: layers.into_iter().map(|layer| self.layer(layer, &window)).collect(),
                    differences: compared.differences.iter().copied().map(placed).collect(),
                }
            }),
            strings: self.strings.take_unsent(),
            paints: self.paints.take_unsent(),
        }
    }

    fn counts(&self, frame: &Frame) -> Vec<(String, usize)> {
        let mut counts = Vec::from_iter(kinds(frame).map(|kind| (kind[0].kind.clone(), kind.len())));
        if let Some(followed) = self.focus.mover.as_ref().filter(|_| frame.movers_hidden > 0) {
            match counts.iter_mut().find(|(kind, _)| *kind == followed.kind) {
                Some((_, count)) => *count += frame.movers_hidden,
                None => counts.push((followed.kind.clone(), frame.movers_hidden)),
            }
        }
        counts
    }

    fn layer(&mut self, layer: Layer<'_>, window: &Window) -> LayerData {
        let gap = Some(Tile::GAP).filter(|_| !layer.is_search());
        let tiles = || window.indexes().map(|index| index.map_or(gap, |index| layer.tile(index)));
        LayerData {
            name: one_line(&layer.grid.name),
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
            trail: movers().any(|mover| mover.has_trail),
            paints: strings.column(pieces.iter().map(|piece| self.paints.index(Paint::solid(piece.colour)))),
            labels: strings.column(pieces.iter().map(|piece| piece.label)),
        }
    }
}

pub(super) fn one_line(text: &str) -> String {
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
