//! Writes frames as text: a heading, the events, the board and whatever else has changed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::iter::repeat_n;

use anstream::adapter::strip_str;
use anstyle::{AnsiColor, Style};
use gridrules::{Cells, Frame, GridView, MoverView};
use unicode_width::UnicodeWidthStr;

use super::Depth;
use super::board::{Body, Squares, titles};
use crate::cli::terminal::counted;
use crate::view::events::listed_events;
use crate::view::look::{Looks, Paint, Scene, heading_of, kinds, listed};
use crate::view::recording::{Compared, Ending, Setup, Writer, heading};
use crate::view::safe::shortened;
use crate::view::window::{Focus, Window};

const LONGEST_SIDE: usize = 100;
const MOST_EVENTS: usize = 40;
const MOST_MOVERS_LISTED: usize = 12;
const MOST_OUTPUT_LINES: usize = 100;
const WIDEST_PAIR: usize = 120;
const LONGEST_LINE: usize = 1000;

pub(super) struct Text {
    focus: Focus,
    depth: Depth,
    looks: Looks,
    /// The hashes of the grids of the frame before. One that is not under the movers is printed only when it changes.
    earlier: Vec<u64>,
}

impl Text {
    pub fn new(setup: Setup, depth: Depth) -> Self {
        Self { focus: setup.focus, depth, looks: Looks::default(), earlier: Vec::new() }
    }

    fn line(&self, out: &mut dyn Write, style: Style, text: &str) -> io::Result<()> {
        let style = if self.depth == Depth::None { Style::new() } else { style };
        writeln!(out, "{style}{}{style:#}", shortened(text, LONGEST_LINE))
    }

    fn note(&self, out: &mut dyn Write, text: &str) -> io::Result<()> {
        self.line(out, Style::new().dimmed(), text)
    }

    fn boards(&mut self, scene: &Scene<'_>, out: &mut dyn Write) -> io::Result<()> {
        let window = self.focus.window(scene.frame, LONGEST_SIDE, LONGEST_SIDE);
        let main = scene.layer(self.focus.grid.as_deref());
        if let Some(main) = main.filter(|_| scene.layers.len() > 1) {
            self.note(out, &format!("{}:", main.grid.name))?;
        }
        if main.is_some() || !scene.pieces.is_empty() || scene.search.is_none() {
            let squares = Squares::of_scene(scene, main, &window);
            let width = self.looks.steady_width(squares.width());
            self.squares(&squares, width, &window, out)?;
        }
        // A game's `look` already draws whatever its other grids mean.
        if self.focus.grid.is_none() && main.is_some_and(|main| main.grid.name != "look") {
            let others = scene.layers.get(1..).unwrap_or_default();
            let hashes: Vec<_> = others.iter().map(|layer| hash_of(layer.grid)).collect();
            for (layer, _) in others.iter().zip(&hashes).filter(|(_, hash)| !self.earlier.contains(hash)) {
                self.note(out, &format!("{}:", layer.grid.name))?;
                self.squares(&Squares::of_layer(Some(*layer), None, &window), 1, &window, out)?;
            }
            self.earlier = hashes;
        }
        if let Some(search) = scene.search {
            self.note(out, &format!("{}:", search.grid.name))?;
            self.squares(&Squares::of_layer(scene.search, main, &window), 1, &window, out)?;
        }
        let cell = if scene.frame.layers.is_some() { "LAYER,ROW,COL" } else { "ROW,COL" };
        if scene.frame.is_endless && window.note().is_none() {
            let Frame { corner: (top, left), rows, cols, .. } = *scene.frame;
            let (bottom, right) = (top + rows as i64 - 1, left + cols as i64 - 1);
            self.note(out, &format!("rows {top}..{bottom} and columns {left}..{right} of an endless board"))?;
        }
        window.note().map_or(Ok(()), |note| self.note(out, &format!("{note}; --around {cell} shows another part")))
    }

    /// Side by side if they fit, and otherwise one under the other.
    fn both_boards(&mut self, frame: &Frame, compared: &Compared, out: &mut dyn Write) -> io::Result<()> {
        let both = compared.as_grids_of(frame);
        let (scene, window) =
            (self.looks.scene_on_one_scale(&both), compared.focus().window(&both, LONGEST_SIDE, LONGEST_SIDE));
        let boards = [0, 1].map(|nth| {
            Squares::of_layer(Some(scene.layers[nth]), None, &window).marked(&compared.differences, &window)
        });
        let (width, mut sides) = (boards[0].width().max(boards[1].width()), [Vec::new(), Vec::new()]);
        for ((board, layer), side) in boards.iter().zip(&scene.layers).zip(&mut sides) {
            self.note(side, &format!("{}:", layer.grid.name))?;
            self.squares(board, width, &window, side)?;
        }
        let [left, right] = sides.map(|side| String::from_utf8_lossy(&side).into_owned());
        let shown_width = |line: &str| strip_str(line).map(UnicodeWidthStr::width).sum::<usize>();
        let room = left.lines().map(shown_width).max().unwrap_or(0) + 4;
        if 2 * room > WIDEST_PAIR {
            write!(out, "{left}{right}")?;
        } else {
            for (left, right) in left.lines().zip(right.lines()) {
                writeln!(out, "{left}{:gap$}{right}", "", gap = room - shown_width(left))?;
            }
        }
        window.note().map_or(Ok(()), |note| self.note(out, &note))
    }

    /// `boards` draws what is between the events and the variables.
    fn write(
        &mut self,
        frame: &Frame,
        out: &mut dyn Write,
        boards: impl FnOnce(&mut Self, &mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        if frame.number == 0 {
            self.earlier.clear();
        }
        let place = frame.line.map(|line| format!(" (line {line})")).unwrap_or_default();
        self.line(out, Style::new().bold(), &format!("── {}{place}", heading(frame)))?;
        for event in listed_events(frame, MOST_EVENTS) {
            self.line(out, Style::new(), &format!("line {}: {}", event.line, event.text))?;
        }
        let unlisted = frame.events.len().saturating_sub(MOST_EVENTS) + frame.events_cut;
        if unlisted > 0 {
            let more = counted(unlisted, "more event");
            self.note(out, &format!("and {more}; --mover KIND:ID shows those of one mover"))?;
        }
        boards(self, out)?;
        if !frame.variables.is_empty() {
            let values: Vec<_> = frame.variables.iter().map(|(name, value)| format!("{name} = {value}")).collect();
            self.line(out, Style::new(), &values.join(", "))?;
        }
        let mut printed = frame.output.lines();
        for line in printed.by_ref().take(MOST_OUTPUT_LINES) {
            self.line(out, AnsiColor::Green.on_default(), &format!("printed: {line}"))?;
        }
        match printed.count() {
            0 => {}
            rest => self.note(out, &format!("and {}", counted(rest, "more line")))?,
        }
        writeln!(out)
    }

    fn squares(&self, squares: &Squares, least_width: usize, window: &Window, out: &mut dyn Write) -> io::Result<()> {
        let (width, sheet) = (squares.width().max(least_width), window.sheet);
        let written = |number: Option<i64>| number.map(|number| number.to_string()).unwrap_or_default();
        let rows: Vec<_> = window.rows.clone().map(|row| written(sheet.row_number(row))).collect();
        let margin = rows.iter().map(String::len).max().unwrap_or(0);
        let mut ruler = " ".repeat(margin + 1);
        for col in window.cols.clone() {
            // A number wider than the cells keeps its last digits.
            let digits = written(sheet.col_number(col));
            ruler += &format!(" {:>width$}", &digits[digits.len().saturating_sub(width)..]);
        }
        self.note(out, ruler.trim_end())?;
        let dim = if self.depth == Depth::None { Style::new() } else { Style::new().dimmed() };
        for ((index, row), squares) in rows.iter().enumerate().zip(squares.rows()) {
            if let Some(titles) = titles(window, index, width + 1) {
                self.note(out, &format!("{:margin$}  {titles}", ""))?;
                continue;
            }
            let mut line = format!("{dim}{row:>margin$}{dim:#} ");
            for run in squares.chunk_by(|a, b| a.paint == b.paint) {
                let (ink, fill) = self.depth.colours(run[0].paint.ink, run[0].paint.fill);
                let style = Style::new().fg_color(ink).bg_color(fill.filter(|_| run[0].paint != Paint::GAP));
                let padded = run.iter().flat_map(|square| {
                    repeat_n(square.padding(Body::LEFT), width + 1 - square.text.width()).chain([square.text.as_str()])
                });
                line += &format!("{style}{}{style:#}", padded.collect::<String>());
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }

    fn movers(&self, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
        for kind in kinds(frame) {
            if kind.len() > MOST_MOVERS_LISTED {
                self.note(out, &format!("count({}) = {}", kind[0].kind, kind.len()))?;
            } else {
                kind.iter().try_for_each(|mover| self.note(out, &described(frame, mover)))?;
            }
        }
        Ok(())
    }
}

fn hash_of(grid: &GridView) -> u64 {
    let mut hasher = DefaultHasher::new();
    match &grid.cells {
        Cells::Numbers(cells) => (&grid.name, cells).hash(&mut hasher),
        Cells::Chars(cells) => (&grid.name, cells).hash(&mut hasher),
        Cells::Texts(cells) => (&grid.name, cells).hash(&mut hasher),
        _ => {}
    }
    hasher.finish()
}

fn described(frame: &Frame, mover: &MoverView) -> String {
    let cell: Vec<_> = frame.cell(mover.pos).iter().map(i64::to_string).collect();
    let mut text = format!("{} {} at ({})", mover.kind, mover.id, cell.join(", "));
    text.extend(heading_of(mover).into_iter().flat_map(|arrow| [' ', arrow]));
    if mover.fields.is_empty() { text } else { format!("{text}  {}", listed(&mover.fields)) }
}

impl Writer for Text {
    fn most_frames(&self) -> usize {
        200
    }

    fn frame(&mut self, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
        self.write(frame, out, |text, out| {
            if frame.rows > 0 && frame.cols > 0 {
                let scene = text.looks.scene(frame);
                text.boards(&scene, out)?;
            }
            text.movers(frame, out)
        })
    }

    fn compared(&mut self, frame: &Frame, compared: &Compared, out: &mut dyn Write) -> io::Result<()> {
        self.write(frame, out, |text, out| text.both_boards(frame, compared, out))
    }

    fn finish(&mut self, ending: &Ending, out: &mut dyn Write) -> io::Result<()> {
        for note in ending.notes() {
            self.line(out, AnsiColor::Yellow.on_default(), &note)?;
        }
        if let Some(verdict) = &ending.verdict {
            self.line(out, AnsiColor::Green.on_default(), verdict)?;
        }
        ending.error_text().map_or(Ok(()), |error| self.line(out, AnsiColor::Red.on_default(), &error))
    }
}
