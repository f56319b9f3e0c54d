//! Plays a game in the terminal. `session` holds the game, `screen` and `board` draw it, and this file owns the terminal.

mod board;
mod keys;
mod pointer;
mod screen;
mod session;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use gridrules::Game;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use ratatui::crossterm::execute;

use self::keys::Command;
use self::session::Session;
use super::Depth;
use crate::cli::failure::{Exit, Failure, Outcome};
use crate::cli::saved::{INTERVAL, Stamps};
use crate::cli::stopping::catch_interruptions;
use crate::view::look::Looks;

/// A game's rule file and levels.
pub(crate) trait Levels {
    /// Reads and compiles the files as they are now, for this level or else the last. Fails if the rule file does.
    fn load(&self, level: usize) -> Result<Loaded, Failure>;
    /// The files whose saving reloads the level.
    fn files(&self) -> Vec<PathBuf>;
}

/// One level, and how many there are.
pub(crate) struct Loaded {
    pub count: usize,
    pub heading: Heading,
    pub game: Result<Game, Failure>,
}

pub(crate) struct Heading {
    pub title: String,
    pub comment: String,
}

/// The level to begin with, and the moves to replay on it.
pub(crate) struct Start {
    pub level: usize,
    pub count: usize,
    pub heading: Heading,
    pub game: Game,
    pub script: Vec<usize>,
}

pub(crate) fn play(levels: &dyn Levels, start: Start, depth: Depth) -> Outcome {
    let stamps = Stamps::of(levels.files());
    let mut session = Session::new(levels, start)?;
    let is_signalled = catch_interruptions()?;
    std::thread::spawn(leave_with_the_terminal);
    // This also restores the terminal after a panic.
    let outcome = ratatui::try_init().and_then(|mut terminal| {
        let outcome = interact(&mut terminal, &mut session, stamps, depth, &is_signalled);
        // Dropping it would print, and so panic, if the terminal has gone.
        let _ = terminal.show_cursor();
        std::mem::forget(terminal);
        outcome
    });
    let _ = ratatui::try_restore();
    outcome.map_err(|error| Failure::failed(format!("cannot use the terminal: {error}")))
}

/// Waiting for a key on a terminal that has been closed spins for ever, so something else has to notice.
fn leave_with_the_terminal() {
    while io::stdout().is_terminal() {
        std::thread::sleep(INTERVAL);
    }
    std::process::exit(Exit::Interrupted as i32);
}

/// The terminal's reports of the mouse. They are on only in a game that uses them, since they stop text being selected.
struct MouseReports(bool);

impl MouseReports {
    fn switch(&mut self, on: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.0, on), on) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }
}

impl Drop for MouseReports {
    fn drop(&mut self) {
        let _ = self.switch(false);
    }
}

fn interact(
    terminal: &mut DefaultTerminal,
    session: &mut Session<'_>,
    mut known: Stamps,
    depth: Depth,
    is_signalled: &AtomicBool,
) -> io::Result<Exit> {
    let (mut looks, mut mouse, mut placing) = (Looks::default(), MouseReports(false), None);
    let mut is_stale = true;
    while !is_signalled.load(Ordering::Relaxed) {
        if is_stale || session.is_busy() {
            session.tick();
            mouse.switch(session.pointer.cursor.is_some())?;
            terminal.draw(|frame| placing = screen::draw(frame, session, &mut looks, depth))?;
        }
        let level = session.level;
        let event = event::poll(INTERVAL)?.then(event::read).transpose()?;
        let command = match event {
            Some(Event::Key(key)) => keys::command(key, session),
            Some(Event::Mouse(mouse)) => keys::mouse_command(mouse, placing.as_ref()),
            _ => None,
        };
        is_stale = command.is_some() || matches!(event, Some(Event::Resize(..)));
        match command {
            Some(Command::Quit) => return Ok(Exit::Success),
            Some(Command::Interrupt) => break,
            Some(command) => session.obey(command),
            None => {}
        }
        let now = Stamps::of(session.levels.files());
        if now != known && level == session.level {
            session.reload();
            is_stale = true;
        }
        if now != known || level != session.level {
            looks = Looks::default();
        }
        known = now;
    }
    Ok(Exit::Interrupted)
}
