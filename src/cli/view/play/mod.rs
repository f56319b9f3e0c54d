//! Plays a game in the terminal. `session` holds the game, `screen` draws it, and this file owns the terminal.

mod keys;
mod screen;
mod session;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use gridrules::Game;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event};

use self::keys::Command;
use self::session::Session;
use super::Depth;
use crate::cli::failure::{Exit, Failure, Outcome};
use crate::cli::saved::{INTERVAL, Stamps};
use crate::cli::stopping::catch_interruptions;
use crate::view::look::Looks;

/// A game's rule file and levels.
pub(crate) trait Levels {
    fn title(&self, level: usize) -> String;
    fn count(&self) -> usize;
    /// Reads and compiles the files as they are now.
    fn load(&self, level: usize) -> Result<Game, Failure>;
    /// The files whose saving reloads this level.
    fn files(&self, level: usize) -> Vec<PathBuf>;
}

pub(crate) fn play(levels: &dyn Levels, depth: Depth) -> Outcome {
    let stamps = Stamps::of(levels.files(0));
    let mut session = Session::new(levels)?;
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

fn interact(
    terminal: &mut DefaultTerminal,
    session: &mut Session<'_>,
    mut known: Stamps,
    depth: Depth,
    is_signalled: &AtomicBool,
) -> io::Result<Exit> {
    let mut looks = Looks::default();
    let mut is_stale = true;
    while !is_signalled.load(Ordering::Relaxed) {
        if is_stale || session.is_thinking() {
            session.hear_solver();
            terminal.draw(|frame| screen::draw(frame, session, &mut looks, depth))?;
        }
        let level = session.level;
        is_stale = event::poll(INTERVAL)?;
        if is_stale && let Event::Key(key) = event::read()? {
            match keys::command(key, session) {
                Some(Command::Quit) => return Ok(Exit::Success),
                Some(Command::Interrupt) => break,
                Some(command) => session.obey(command),
                None => {}
            }
        }
        let now = Stamps::of(session.levels.files(session.level));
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
