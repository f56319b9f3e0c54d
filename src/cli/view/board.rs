//! Lays a scene out as rows of characters, for text traces and for `play`.

use gridrules::Position;
use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthStr;

use crate::view::colour::{BRIGHT, RED, Rgb};
use crate::view::look::{Layer, Paint, Piece, Scene, Tile, heading_of};
use crate::view::safe::shortened;
use crate::view::window::{Window, title};

/// Enough for any int.
const LONGEST_LABEL: usize = 20;

/// One cell. Its text is safe to print.
#[derive(Clone)]
pub(super) struct Square {
    pub text: String,
    pub paint: Paint,
    pub body: Option<Body>,
}

/// What a square knows of the piece with a `shape` or `trail` that covers it.
#[derive(Clone, Copy)]
pub(super) struct Body {
    /// The sides on which the piece goes on.
    links: u8,
    /// Whether the square's text is the piece's label, and not a part of the line through it.
    pub has_label: bool,
    /// The colour of the cell under it.
    pub ground: Rgb,
}

impl Body {
    const UP: u8 = 1;
    pub const DOWN: u8 = 2;
    pub const LEFT: u8 = 4;
    pub const RIGHT: u8 = 8;
    /// What stands between two squares of a piece in a row.
    const JOINT: &str = "━";

    pub fn goes(self, side: u8) -> bool {
        self.links & side != 0
    }

    fn line(self) -> Option<char> {
        " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋".chars().nth(self.links.into()).filter(|_| self.links != 0)
    }
}

impl Square {
    /// What fills the room on one side of its text.
    pub fn padding(&self, side: u8) -> &'static str {
        if self.body.is_some_and(|body| body.goes(side)) { Body::JOINT } else { " " }
    }
}

/// The cells of a window, row by row.
pub(super) struct Squares {
    squares: Vec<Square>,
    cols: usize,
}

impl Squares {
    /// One grid or search. Where a search did not reach, it has the walls of `ground`.
    pub fn of_layer<'a>(layer: Option<Layer<'a>>, ground: Option<Layer<'a>>, window: &Window) -> Self {
        let square = |index: Option<usize>| {
            let Some(index) = index else { return Square { text: String::new(), paint: Paint::GAP, body: None } };
            let wall = || ground?.tile(index).filter(|tile| tile.paint == Paint::WALL);
            let tile = layer.and_then(|layer| layer.tile(index)).or_else(wall).unwrap_or(Tile::EMPTY);
            Square { text: shortened(&tile.label.to_string(), LONGEST_LABEL), paint: tile.paint, body: None }
        };
        Self { squares: window.indexes().map(square).collect(), cols: window.cols.len() }
    }

    /// A grid under the movers.
    pub fn of_scene<'a>(scene: &Scene<'a>, layer: Option<Layer<'a>>, window: &Window) -> Self {
        let mut board = Self::of_layer(layer, None, window);
        let place = |cell: Position| window.locate(cell).map(|(row, col)| row * window.cols.len() + col);
        scene.pieces.iter().for_each(|piece| board.add_body(piece, &place));
        let mut crowds = vec![0; board.squares.len()];
        for piece in &scene.pieces {
            let Some(index) = place(piece.mover.pos) else { continue };
            crowds[index] += 1;
            let is_in_body = piece.mover.cells.contains(&piece.mover.pos);
            let body = board.squares[index].body.filter(|_| is_in_body).map(|body| Body { has_label: true, ..body });
            board.squares[index] = match crowds[index] {
                1 => Square { text: glyph(piece, scene.has_several_kinds), paint: Paint::solid(piece.colour), body },
                crowd => Square { text: format!("×{crowd}"), paint: Paint::solid(BRIGHT), body: None },
            };
        }
        board
    }

    /// Draws a line through the piece's cells, so that it reads as one even without colour.
    fn add_body(&mut self, piece: &Piece<'_>, place: &impl Fn(Position) -> Option<usize>) {
        let mut sides = FxHashMap::<Position, u8>::default();
        for (first, second) in piece.links() {
            let (onward, back) = if first.0 == second.0 { (Body::RIGHT, Body::LEFT) } else { (Body::DOWN, Body::UP) };
            *sides.entry(first).or_default() |= onward;
            *sides.entry(second).or_default() |= back;
        }
        for cell in &piece.mover.cells {
            let Some(square) = place(*cell).map(|index| &mut self.squares[index]) else { continue };
            let ground = square.body.map_or(square.paint.fill, |under| under.ground);
            let body = Body { links: sides.get(cell).copied().unwrap_or(0), has_label: false, ground };
            let apart = || shortened(piece.mover.look.as_deref().unwrap_or("o"), LONGEST_LABEL);
            let text = body.line().map_or_else(apart, String::from);
            *square = Square { text, paint: Paint::solid(piece.colour), body: Some(body) };
        }
    }

    /// With these cells pointed out, by a sign as well as by colour.
    pub fn marked(mut self, cells: &[Position], window: &Window) -> Self {
        for (row, col) in cells.iter().filter_map(|&cell| window.locate(cell)) {
            let square = &mut self.squares[row * self.cols + col];
            *square = Square { text: format!("»{}", square.text), paint: Paint::solid(RED), body: None };
        }
        self
    }

    /// The terminal columns that the widest cell takes.
    pub fn width(&self) -> usize {
        self.squares.iter().map(|square| square.text.width()).max().unwrap_or(0).max(1)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Square]> {
        self.squares.chunks(self.cols.max(1))
    }
}

/// A row of the window that holds the titles of layers, with cells this wide; none for a row of cells.
pub(super) fn titles(window: &Window, row: usize, width: usize) -> Option<String> {
    let mut line = String::new();
    for (col, layer) in window.titles(row) {
        line = format!("{line:<start$}{}", title(layer, (window.sheet.cols + 1) * width - 1), start = col * width);
    }
    (!line.is_empty()).then_some(line)
}

/// A `look` as it is. Otherwise the kind's initial where one is needed, its label, and an arrow.
fn glyph(piece: &Piece<'_>, has_several_kinds: bool) -> String {
    if let Some(look) = &piece.mover.look {
        return shortened(look, LONGEST_LABEL);
    }
    let heading = heading_of(piece.mover);
    let initial = piece.mover.kind.chars().next().filter(|_| has_several_kinds || heading.is_none());
    let text: String = initial.into_iter().chain(piece.label.to_string().chars()).chain(heading).collect();
    shortened(&text, LONGEST_LABEL)
}
