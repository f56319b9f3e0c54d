//! Draws the board as large as there is room for, with the cursor on it, and finds the cell under the mouse.

use gridrules::{Position, Status};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use rustc_hash::FxHashSet;
use unicode_width::UnicodeWidthStr;

use super::session::Session;
use crate::cli::view::board::{Body, Square, Squares, titles};
use crate::cli::view::depth::Depth;
use crate::view::colour::{BRIGHT, Rgb};
use crate::view::look::{Looks, Paint};
use crate::view::picker::cells_of;
use crate::view::sheet::Sheet;
use crate::view::window::{Focus, Window};

/// Widths and heights in which a cell is about square.
const SIZES: [(usize, usize); 3] = [(7, 3), (5, 2), (3, 1)];

/// The cells that the player points at, holds and may choose.
#[derive(Default)]
pub(super) struct Marks {
    /// Whether cells need room for marks, which they keep when the game is over.
    has_room: bool,
    centre: Option<Position>,
    cursor: Option<Position>,
    held: FxHashSet<Position>,
    targets: FxHashSet<Position>,
}

impl Marks {
    pub fn of(session: &Session<'_>) -> Self {
        let Session { state, pointer, .. } = session;
        let quiet = Self { has_room: pointer.cursor.is_some(), centre: pointer.centre, ..Self::default() };
        if state.status != Status::Playing {
            return quiet;
        }
        let held: FxHashSet<_> = pointer.picker.chosen(state).into_iter().collect();
        let suggested = session.suggestion().into_iter().flat_map(|action| cells_of(state, action));
        let mut targets: FxHashSet<_> = suggested.filter(|cell| !held.contains(cell)).collect();
        if targets.is_empty() && !pointer.picker.is_idle() {
            targets = pointer.picker.targets(state);
        }
        Self { cursor: pointer.cursor, held, targets, ..quiet }
    }

    /// What stands on both sides of a cell's text, or of a row of a marked piece. It must tell without colour too.
    fn brackets(&self, cell: Position, body: Option<Body>) -> [&'static str; 2] {
        let around = |marked: &FxHashSet<Position>, [open, close]: [&'static str; 2]| {
            [(open, Body::LEFT, -1), (close, Body::RIGHT, 1)].map(|(bracket, side, step)| {
                let goes_on = body.is_some_and(|body| body.goes(side)) && marked.contains(&(cell.0, cell.1 + step));
                if goes_on { "" } else { bracket }
            })
        };
        if self.held.contains(&cell) {
            around(&self.held, ["<", ">"])
        } else if self.cursor == Some(cell) {
            ["[", "]"]
        } else if self.targets.contains(&cell) {
            around(&self.targets, ["(", ")"])
        } else {
            ["", ""]
        }
    }
}

/// Where the board is on the screen.
pub(super) struct Placing {
    area: Rect,
    cell_size: (usize, usize),
    window: Window,
}

impl Placing {
    pub fn cell_at(&self, x: u16, y: u16) -> Option<Position> {
        let (across, down) = self.area.contains((x, y).into()).then(|| (x - self.area.x, y - self.area.y))?;
        self.window.position((usize::from(down) / self.cell_size.1, usize::from(across) / self.cell_size.0))
    }

    fn area_of(&self, (row, col): (usize, usize)) -> Rect {
        let (width, height) = self.cell_size;
        let (x, y) = (self.area.x + (col * width) as u16, self.area.y + (row * height) as u16);
        Rect::new(x, y, width as u16, height as u16).intersection(self.area)
    }
}

pub(super) fn draw(
    screen: &mut Frame<'_>,
    room: Rect,
    frame: &gridrules::Frame,
    marks: &Marks,
    looks: &mut Looks,
    depth: Depth,
) -> Placing {
    let scene = looks.scene(frame);
    let (room_down, room_across) = (usize::from(room.height), usize::from(room.width));
    let focus = Focus { cell: marks.centre, ..Focus::default() };
    let window_for = |cell_width: usize| focus.window(frame, room_down, room_across / cell_width);
    let squares_in = |window: &Window| Squares::of_scene(&scene, scene.layer(None), window);
    let text_width = looks.steady_width(squares_in(&window_for(1)).width());
    let has_fills = matches!(depth, Depth::Indexed | Depth::Full);
    let fits = |&(width, height): &(usize, usize)| {
        let (rows, cols) = Sheet::new(frame, room_across / width).size();
        rows * height <= room_down && cols * width <= room_across
    };
    let roomy = SIZES.map(|(width, height)| (width.max(text_width + 2), height)).into_iter().find(fits);
    let cell_size @ (width, height) =
        roomy.filter(|_| has_fills).unwrap_or((text_width + 1 + usize::from(marks.has_room), 1));
    let window = window_for(width);
    let area = room.centered(Length((window.cols.len() * width) as u16), Length((window.rows.len() * height) as u16));
    let placing = Placing { area, cell_size, window };
    let mut painter = Painter { buffer: screen.buffer_mut(), depth, has_fills };
    for (row, squares) in squares_in(&placing.window).rows().enumerate() {
        for (col, square) in squares.iter().enumerate() {
            let cell = placing.window.position((row, col));
            let is_lit = cell.is_some_and(|cell| marks.cursor == Some(cell) || marks.held.contains(&cell));
            let brackets = cell.map(|cell| marks.brackets(cell, square.body)).unwrap_or_default();
            painter.square(placing.area_of((row, col)), square, brackets, is_lit);
        }
        let line = placing.area_of((row, 0));
        if let Some(titles) = titles(&placing.window, row, width).filter(|_| !line.is_empty()) {
            painter.buffer.set_stringn(line.x, line.bottom() - 1, titles, area.width.into(), Style::new().dim());
        }
    }
    placing
}

struct Painter<'a> {
    buffer: &'a mut Buffer,
    depth: Depth,
    has_fills: bool,
}

impl Painter<'_> {
    fn style(&self, ink: Rgb, fill: Rgb) -> Style {
        let (ink, fill) = self.depth.colours(ink, fill);
        Style { fg: ink.map(converted), bg: fill.map(converted), ..Style::new() }
    }

    fn square(&mut self, mut area: Rect, square: &Square, brackets: [&str; 2], is_lit: bool) {
        if area.is_empty() || square.paint == Paint::GAP {
            return;
        }
        let Paint { ink, fill, .. } = square.paint;
        let fill = if is_lit && self.has_fills { fill.toward(BRIGHT, 0.3) } else { fill };
        let style = self.style(ink, fill).bold();
        self.buffer.set_style(area, style);
        let block = square.body.filter(|_| area.height > 1);
        block.into_iter().for_each(|body| area = self.edge(area, body, fill));
        let text = match block {
            Some(body) if !body.has_label => "",
            _ if square.paint == Paint::FLOOR && self.has_fills => "·",
            _ => &square.text,
        };
        let spare = usize::from(area.width).saturating_sub(text.width());
        let padding = |side, count| if block.is_some() { " " } else { square.padding(side) }.repeat(count);
        let line = format!("{}{text}{}", padding(Body::LEFT, spare / 2), padding(Body::RIGHT, spare - spare / 2));
        // The last line of a piece's cell may be its edge.
        let middle = area.y + if block.is_some() { (area.height - 1) / 2 } else { area.height / 2 };
        self.buffer.set_stringn(area.x, middle, line, area.width.into(), style);
        let style =
            if fill.is_dark() || square.paint == Paint::FLOOR { self.style(BRIGHT, fill).bold() } else { style };
        for (bracket, x) in brackets.into_iter().zip([area.x, area.right() - 1]) {
            self.buffer.set_string(x, middle, bracket, style);
        }
    }

    /// Leaves a gap on the right and below where the piece ends, and gives the area that is left of it.
    fn edge(&mut self, mut area: Rect, body: Body, fill: Rgb) -> Rect {
        if !body.goes(Body::RIGHT) && area.width > 1 {
            area.width -= 1;
            self.buffer.set_style(Rect { x: area.right(), width: 1, ..area }, self.style(fill, body.ground));
        }
        if !body.goes(Body::DOWN) {
            self.buffer.set_string(
                area.x,
                area.bottom() - 1,
                "▀".repeat(area.width.into()),
                self.style(fill, body.ground).not_bold(),
            );
        }
        area
    }
}

pub(super) fn converted(colour: anstyle::Color) -> Color {
    match colour {
        anstyle::Color::Ansi(basic) => Color::Indexed(anstyle::Ansi256Color::from_ansi(basic).0),
        anstyle::Color::Ansi256(indexed) => Color::Indexed(indexed.0),
        anstyle::Color::Rgb(anstyle::RgbColor(red, green, blue)) => Color::Rgb(red, green, blue),
    }
}
