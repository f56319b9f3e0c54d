//! Writes frames as an animated GIF, in which movers glide and searches spread.

mod canvas;
mod draw;
mod film;

use std::collections::HashMap;
use std::io::{self, Write};

use gridrules::{Frame, MoverView, Position};

use self::canvas::Canvas;
use self::draw::{CAPTION_LINES, Layout};
use self::film::Film;
use crate::cli::terminal::counted;
use crate::view::colour::{BRIGHT, FAINT, GOLD, GREEN, RED, Rgb};
use crate::view::events::listed_events;
use crate::view::look::Looks;
use crate::view::recording::{Compared, Ending, Setup, Writer};
use crate::view::window::Focus;

/// Times are in hundredths of a second.
const FRAME_TIME: u16 = 32;
const CAPTIONED_FRAME_TIME: u16 = 60;
const IN_BETWEEN_TIME: u16 = 4;
const FINAL_TIME: u16 = 250;
const GLIDE_PICTURES: usize = 5;
const SPREAD_PICTURES: usize = 16;
/// With more movers or smaller cells, gliding costs many bytes and shows little.
const MOST_GLIDING: usize = 100;
const SMALLEST_GLIDING_CELL: usize = 12;
/// Later frames go without pictures in between, which take most of the time.
const MOST_PIXELS_BETWEEN: usize = 100_000_000;

pub(super) struct Animation {
    focus: Focus,
    looks: Looks,
    /// Made at the first frame, whose board sets the size.
    film: Option<Film>,
    /// The position and heading of each mover in the frame before.
    earlier: HashMap<(String, i64), (Position, Position)>,
    pixels_between: usize,
}

impl Animation {
    pub fn new(setup: Setup) -> Self {
        Self { focus: setup.focus, looks: Looks::default(), film: None, earlier: HashMap::new(), pixels_between: 0 }
    }

    fn take_film(&mut self, frame: &Frame) -> io::Result<Film> {
        self.film.take().map_or_else(|| Film::new(draw::canvas_for(frame)), Ok)
    }

    /// Where a mover glides from. A jump, as around a torus, is not drawn as a journey.
    fn start_of(&self, mover: &MoverView) -> Position {
        let Some(&(from, old_heading)) = self.earlier.get(&(mover.kind.clone(), mover.id)) else { return mover.pos };
        let offset = (mover.pos.0 - from.0, mover.pos.1 - from.1);
        let is_along =
            |(rows, cols): Position| (rows.signum(), cols.signum()) == (offset.0.signum(), offset.1.signum());
        let is_journey = offset.0.abs().max(offset.1.abs()) == 1 || is_along(old_heading) || is_along(mover.dir);
        if is_journey && mover.cells.is_empty() { from } else { mover.pos }
    }
}

impl Writer for Animation {
    fn most_frames(&self) -> usize {
        200
    }

    fn frame(&mut self, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
        let mut film = self.take_film(frame)?;
        if frame.number == 0 {
            self.earlier.clear();
        }
        let scene = self.looks.scene(frame);
        let layer = scene.layer(self.focus.grid.as_deref());
        let mut ground = Canvas::new(film.next.width, film.next.height);
        let (width, height) = draw::room(&ground);
        let window = self.focus.window(frame, height, width);
        let layout = Layout::new(&ground, &window);
        draw::caption(&mut ground, &caption(frame, window.note()));

        let starts: Vec<_> = frame.movers.iter().map(|mover| self.start_of(mover)).collect();
        let glides = frame.movers.iter().zip(&starts).any(|(mover, start)| mover.pos != *start);
        let pictures = match scene.search {
            _ if self.pixels_between >= MOST_PIXELS_BETWEEN => 1,
            Some(search) => search.highest.clamp(1, SPREAD_PICTURES as i64) as usize,
            None if glides && layout.cell >= SMALLEST_GLIDING_CELL => GLIDE_PICTURES,
            None => 1,
        };
        self.pixels_between += (pictures - 1) * ground.pixels.len();
        let time = if frame.events.is_empty() && frame.number > 0 { FRAME_TIME } else { CAPTIONED_FRAME_TIME };
        let rest = time - IN_BETWEEN_TIME * (pictures.min(GLIDE_PICTURES) as u16 - 1);
        for picture in 1..=pictures {
            let share = picture as f32 / pictures as f32;
            if picture == 1 || scene.search.is_some() {
                let steps =
                    scene.search.map_or(0, |search| search.highest as i128 * picture as i128 / pictures as i128);
                layout.ground(&mut ground, &scene, layer, steps as i64);
            }
            let mut canvas = ground.clone();
            scene.pieces.iter().for_each(|piece| layout.body(&mut canvas, piece));
            for (piece, start) in scene.pieces.iter().zip(&starts) {
                layout.piece(&mut canvas, piece, *start, share * share * (3.0 - 2.0 * share));
            }
            film.add(canvas, if picture == pictures { rest } else { IN_BETWEEN_TIME }, out)?;
        }

        let remembered = if frame.movers.len() <= MOST_GLIDING { &frame.movers[..] } else { &[] };
        self.earlier =
            remembered.iter().map(|mover| ((mover.kind.clone(), mover.id), (mover.pos, mover.dir))).collect();
        self.film = Some(film);
        Ok(())
    }

    fn compared(&mut self, frame: &Frame, compared: &Compared, out: &mut dyn Write) -> io::Result<()> {
        let (mut film, both) = (self.take_film(frame)?, compared.as_grids_of(frame));
        let (scene, mut canvas) =
            (self.looks.scene_on_one_scale(&both), Canvas::new(film.next.width, film.next.height));
        let (width, height) = draw::half_room(&canvas);
        let window = compared.focus().window(&both, height, width);
        let [left, right] = [0, 1].map(|half| Layout::in_half(&canvas, &window, half));
        left.ground(&mut canvas, &scene, Some(scene.layers[0]), 0);
        right.tiles(&mut canvas, &scene, Some(scene.layers[1]), 0);
        left.marks(&mut canvas, &compared.expected.name, &compared.differences);
        right.marks(&mut canvas, &compared.printed.name, &compared.differences);
        draw::caption(&mut canvas, &caption(frame, window.note()));
        film.add(canvas, CAPTIONED_FRAME_TIME, out)?;
        self.film = Some(film);
        Ok(())
    }

    fn finish(&mut self, ending: &Ending, out: &mut dyn Write) -> io::Result<()> {
        let Some(mut film) = self.film.take() else { return Ok(()) };
        let error = ending.error_text().map(|error| (RED, error));
        let verdict = ending.verdict.clone().map(|verdict| (BRIGHT, verdict));
        let notes = ending.notes().into_iter().map(|note| (GOLD, note));
        let lines: Vec<_> = error.into_iter().chain(verdict).chain(notes).collect();
        let mut last = film.next.clone();
        if !lines.is_empty() {
            draw::caption(&mut last, &lines);
        }
        film.add(last, FINAL_TIME, out)?;
        film.finish(out)
    }
}

fn caption(frame: &Frame, note: Option<String>) -> Vec<(Rgb, String)> {
    let printed = frame.output.lines().map(|line| (GREEN, format!("printed: {line}")));
    let mut lines: Vec<_> = note.map(|note| (GOLD, note)).into_iter().chain(printed).collect();
    let total = lines.len() + frame.events.len() + frame.events_cut;
    let room = CAPTION_LINES.saturating_sub(lines.len() + usize::from(total > CAPTION_LINES));
    let events = listed_events(frame, room).into_iter();
    lines.extend(events.map(|event| (FAINT, format!("line {}: {}", event.line, event.text))));
    if total > CAPTION_LINES {
        lines.truncate(CAPTION_LINES - 1);
        lines.push((FAINT, format!("and {}", counted(total - lines.len(), "more line"))));
    }
    lines
}
