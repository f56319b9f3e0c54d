//! Decides how the cells and movers of a frame appear. Every format draws the same `Tile`s and `Piece`s.

use std::fmt;

use gridrules::{Cells, Frame, GridView, MoverView, Position};
use rustc_hash::FxHashSet;

use super::colour::{BACKGROUND, BLUE, BRIGHT, FAINT, FLOOR, GOLD, GREEN, HEAT, RED, Rgb, SPREAD, WALL};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Paint {
    pub fill: Rgb,
    pub ink: Rgb,
    /// False where the fill says it all, as for floors and walls. Text, which may have no colour, labels those too.
    pub labelled: bool,
}

impl Paint {
    pub const FLOOR: Self = Self { fill: FLOOR, ink: FAINT, labelled: false };
    pub const WALL: Self = Self { fill: WALL, ink: FAINT, labelled: false };
    /// Between the layers of a board.
    pub const GAP: Self = Self { fill: BACKGROUND, ink: FAINT, labelled: false };

    fn tinted(hue: Rgb) -> Self {
        Self { fill: FLOOR.toward(hue, 0.2), ink: hue, labelled: true }
    }

    pub fn solid(hue: Rgb) -> Self {
        Self { fill: hue, ink: if hue.is_dark() { BRIGHT } else { BACKGROUND }, labelled: true }
    }

    /// Beside a search, only what it has reached is filled with colour, or a shut door would look reached.
    pub fn unreached(self) -> Self {
        let hue = if self.ink == BACKGROUND { self.fill } else { self.ink };
        if self.labelled { Self { fill: FLOOR, ink: FLOOR.toward(hue, 0.8), labelled: true } } else { self }
    }

    fn shaded(fill: Rgb) -> Self {
        Self { fill, ink: fill.toward(BRIGHT, 0.75), labelled: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Label<'a> {
    Number(i64),
    Char(char),
    Text(&'a str),
}

impl<'a> Label<'a> {
    /// The simplest label that prints as `text`.
    pub fn of(text: &'a str) -> Self {
        let plain = text == "0" || !text.trim_start_matches('-').starts_with(['0', '+']);
        let mut characters = text.chars();
        match (text.parse(), characters.next(), characters.next()) {
            (Ok(number), ..) if plain => Self::Number(number),
            (_, Some(character), None) => Self::Char(character),
            _ => Self::Text(text),
        }
    }

    /// A letter has one hue in both cases, so that a key matches its door.
    fn hue(self) -> Rgb {
        match self {
            Self::Char('$' | 'y' | 'Y') => GOLD,
            Self::Char('@' | 'b' | 'B') => BLUE,
            Self::Char('*' | '!' | 'r' | 'R' | 'x' | 'X') => RED,
            Self::Char('.' | 'g' | 'G') => GREEN,
            Self::Char(character) => Rgb::hue(character.to_ascii_lowercase() as i64 - 'a' as i64 + 1),
            Self::Number(number) => Rgb::hue(number),
            Self::Text(text) => Rgb::hue(text.bytes().map(i64::from).sum()),
        }
    }
}

impl fmt::Display for Label<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Char(character) => character.fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile<'a> {
    pub label: Label<'a>,
    pub paint: Paint,
}

impl Tile<'_> {
    pub const EMPTY: Self = Self { label: Label::Char('.'), paint: Paint::FLOOR };
    pub const GAP: Self = Self { label: Label::Text(""), paint: Paint::GAP };
}

/// A grid, with what must be known of all its cells to paint any one.
#[derive(Clone, Copy)]
pub(crate) struct Layer<'a> {
    pub grid: &'a GridView,
    /// The value that gets the far end of the colour ramp.
    pub highest: i64,
    /// Where blanks are the floor, a `.` marks something.
    has_blanks: bool,
    /// Where no `#` is a wall, a `*` is.
    has_hashes: bool,
}

impl<'a> Layer<'a> {
    pub fn is_search(&self) -> bool {
        matches!(self.grid.cells, Cells::Search(_))
    }

    /// None where a search did not reach.
    pub fn tile(&self, index: usize) -> Option<Tile<'a>> {
        let share = |value: i64| value as f32 / self.highest.max(1) as f32;
        let number = |value, paint| Tile { label: Label::Number(value), paint };
        Some(match &self.grid.cells {
            Cells::Numbers(values) => match values[index] {
                0 => number(0, Paint::FLOOR),
                1 if self.highest == 1 => {
                    number(1, Paint { fill: WALL.toward(BLUE, 0.25), ink: BRIGHT, ..Paint::WALL })
                }
                value @ ..0 => number(value, Paint::tinted(RED)),
                value => number(value, Paint::shaded(Rgb::along(HEAT, share(value)))),
            },
            Cells::Search(regions) if self.grid.name == "regions" => {
                regions[index].map(|region| number(region, Paint::shaded(FLOOR.toward(Rgb::hue(region), 0.5))))?
            }
            Cells::Search(steps) => {
                steps[index].map(|step| number(step, Paint::shaded(Rgb::along(SPREAD, share(step)))))?
            }
            Cells::Chars(characters) => self.symbol(Label::Char(characters[index])),
            Cells::Texts(texts) => match self.grid.colours.get(index) {
                Some(&Some(colour)) => Tile { label: Label::of(&texts[index]), paint: Paint::solid(Rgb(colour)) },
                _ => self.symbol(Label::of(&texts[index])),
            },
            _ => Tile::EMPTY,
        })
    }

    fn symbol(&self, label: Label<'a>) -> Tile<'a> {
        let paint = match label {
            Label::Char(' ' | '0' | '·') | Label::Text("") | Label::Number(0) => Paint::FLOOR,
            Label::Char('.') if !self.has_blanks => Paint::FLOOR,
            Label::Char('#' | '█') => Paint::WALL,
            Label::Char('*') if !self.has_hashes => Paint::WALL,
            Label::Char('A'..='Z') | Label::Number(_) => Paint::solid(FLOOR.toward(label.hue(), 0.8)),
            _ => Paint::tinted(label.hue()),
        };
        Tile { label, paint }
    }
}

/// What a mover looks like.
pub(crate) struct Piece<'a> {
    pub mover: &'a MoverView,
    pub colour: Rgb,
    /// Its `look`, its main field if that is short, or its id if it is one of a few with no such field.
    pub label: Label<'a>,
}

impl Piece<'_> {
    /// The pairs of its cells that are drawn joined, the upper or left one first: all neighbours in a `shape`, and those
    /// that follow each other in a `trail`.
    pub fn links(&self) -> Vec<(Position, Position)> {
        let cells = &self.mover.cells;
        let next_to = |(row, col): Position| [(row, col + 1), (row + 1, col)];
        if self.mover.has_trail {
            let pairs = cells.windows(2).map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1])));
            return pairs.filter(|(first, second)| next_to(*first).contains(second)).collect();
        }
        let own: FxHashSet<_> = cells.iter().collect();
        cells
            .iter()
            .flat_map(|&cell| next_to(cell).map(|next| (cell, next)))
            .filter(|(_, next)| own.contains(next))
            .collect()
    }
}

/// Remembers enough of earlier frames to keep colours steady.
#[derive(Default)]
pub(crate) struct Looks {
    /// Each kind, with the highest id that it has had in this case.
    kinds: Vec<(String, i64)>,
    /// The highest number that each grid has held in this case.
    highest: Vec<(String, i64)>,
    /// The widest label that a terminal has had to show in this case.
    width: usize,
    case: usize,
}

/// A frame, ready to draw.
pub(crate) struct Scene<'a> {
    pub frame: &'a Frame,
    /// The frame's grids, without its search.
    pub layers: Vec<Layer<'a>>,
    pub search: Option<Layer<'a>>,
    pub pieces: Vec<Piece<'a>>,
    pub has_several_kinds: bool,
}

impl Looks {
    pub fn scene<'a>(&mut self, frame: &'a Frame) -> Scene<'a> {
        if std::mem::replace(&mut self.case, frame.case) != frame.case {
            self.highest.clear();
            self.kinds.iter_mut().for_each(|(_, id)| *id = 0);
            self.width = 0;
        }
        let (mut searches, layers): (Vec<_>, _) =
            frame.grids.iter().map(|grid| self.layer(grid)).partition(Layer::is_search);
        for kind in kinds(frame) {
            raise(&mut self.kinds, &kind[0].kind, kind[kind.len() - 1].id);
        }
        let pieces = frame.movers.iter().map(|mover| self.piece(mover)).collect();
        Scene { frame, layers, search: searches.pop(), pieces, has_several_kinds: self.kinds.len() > 1 }
    }

    /// For a frame whose grids are to be compared, so that equal numbers are equally bright.
    pub fn scene_on_one_scale<'a>(&mut self, frame: &'a Frame) -> Scene<'a> {
        let mut scene = self.scene(frame);
        let highest = scene.layers.iter().map(|layer| layer.highest).max().unwrap_or(0);
        scene.layers.iter_mut().for_each(|layer| layer.highest = highest);
        scene
    }

    /// Keeps a board of text from narrowing when its widest label goes.
    pub fn steady_width(&mut self, width: usize) -> usize {
        self.width = self.width.max(width);
        self.width
    }

    fn layer<'a>(&mut self, grid: &'a GridView) -> Layer<'a> {
        let highest = match &grid.cells {
            Cells::Numbers(values) => raise(&mut self.highest, &grid.name, values.iter().copied().max().unwrap_or(0)),
            Cells::Search(steps) => steps.iter().flatten().copied().max().unwrap_or(0),
            _ => 0,
        };
        let has = |character: char| match &grid.cells {
            Cells::Chars(characters) => characters.contains(&character),
            Cells::Texts(texts) => texts.iter().any(|text| text.chars().eq([character])),
            _ => false,
        };
        Layer { grid, highest, has_blanks: has(' '), has_hashes: has('#') }
    }

    fn piece<'a>(&self, mover: &'a MoverView) -> Piece<'a> {
        let kind = self.kinds.iter().position(|(name, _)| *name == mover.kind).unwrap_or(0);
        let own_field = mover.main_field.map(|index| Label::of(&mover.fields[index].1));
        let short_field = own_field.filter(|label| matches!(label, Label::Char(_) | Label::Number(-9999..=99999)));
        let is_numbered = own_field.is_none() && (2..100).contains(&self.kinds[kind].1);
        let look = mover.look.as_deref().map(Label::of);
        let colour = match look {
            _ if let Some(colour) = mover.colour => Rgb(colour),
            // By custom a starred piece is one that is home.
            Some(Label::Char('*')) => GREEN,
            Some(look) => look.hue(),
            None if self.kinds.len() == 1 => Rgb::hue(mover.id),
            None => Rgb::hue(kind as i64 + 2),
        };
        let label = look.or(short_field).or(is_numbered.then_some(Label::Number(mover.id)));
        Piece { mover, colour, label: label.unwrap_or(Label::Text("")) }
    }
}

/// Notes a value under a name, and gives the highest so far.
fn raise(records: &mut Vec<(String, i64)>, name: &str, value: i64) -> i64 {
    let place = records.iter().position(|(known, _)| known == name).unwrap_or_else(|| {
        records.push((name.into(), value));
        records.len() - 1
    });
    records[place].1 = records[place].1.max(value);
    records[place].1
}

impl<'a> Scene<'a> {
    /// The grid of this name, or else the first.
    pub fn layer(&self, name: Option<&str>) -> Option<Layer<'a>> {
        self.layers.iter().find(|layer| Some(layer.grid.name.as_str()) == name).or(self.layers.first()).copied()
    }

    /// A cell of `layer` under the search, if that has reached it within `steps`. A mark stays legible under it.
    pub fn tile(&self, layer: Option<Layer<'a>>, index: usize, steps: i64) -> Tile<'a> {
        let ground = layer.and_then(|layer| layer.tile(index)).unwrap_or(Tile::EMPTY);
        let Some(search) = self.search else { return ground };
        match search.tile(index).filter(|tile| !matches!(tile.label, Label::Number(step) if step > steps)) {
            Some(reached) if ground.paint.labelled => Tile { paint: Paint { ink: BRIGHT, ..reached.paint }, ..ground },
            Some(reached) => reached,
            None => Tile { paint: ground.paint.unreached(), ..ground },
        }
    }
}

/// The movers of each kind.
pub(crate) fn kinds(frame: &Frame) -> impl Iterator<Item = &[MoverView]> {
    frame.movers.chunk_by(|a, b| a.kind == b.kind)
}

/// An arrow for a heading, or none for `still`.
fn arrow((rows, cols): Position) -> Option<char> {
    const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];
    ((rows, cols) != (0, 0)).then(|| ARROWS[(rows.signum() + 1) as usize][(cols.signum() + 1) as usize])
}

/// A mover's arrow, which for one that only changes layer points out of the page or into it.
pub(crate) fn heading_of(mover: &MoverView) -> Option<char> {
    arrow(mover.dir).or((mover.climb != 0).then_some(if mover.climb > 0 { '⊗' } else { '⊙' }))
}

/// Names and values, as in "speed 2, size 9".
pub(crate) fn listed(pairs: &[(String, String)]) -> String {
    pairs.iter().map(|(name, value)| format!("{name} {value}")).collect::<Vec<_>>().join(", ")
}
