//! `--moves`, which gives `play` and `trace` a solution to replay.

use std::fs::File;
use std::path::Path;

use gridrules::Game;
use serde::Deserialize;

use super::failure::Failure;
use super::rule_file::read_within;
use crate::view::safe::shortened;

#[derive(clap::Args)]
pub struct MovesArg {
    /// Replay these moves of the game: what `solve` prints, letters such as rrUUl, or a file that holds either
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    moves: Option<String>,
}

/// What `solve --json` prints for a level.
#[derive(Deserialize)]
struct Report {
    level: Option<usize>,
    result: String,
    moves: Option<Vec<String>>,
}

impl MovesArg {
    pub fn is_given(&self) -> bool {
        self.moves.is_some()
    }

    /// The file that holds the moves, if one is named. It may be a pipe.
    pub fn file(&self) -> Option<&Path> {
        self.moves.as_deref().map(Path::new).filter(|path| path.exists() && !path.is_dir())
    }

    /// `level` is the number of the game's level, from 1.
    pub fn read(&self, game: &Game, level: usize, memory: usize) -> Result<Vec<usize>, Failure> {
        let Some(given) = &self.moves else { return Ok(Vec::new()) };
        let Some(path) = self.file() else {
            let moves = game.read_moves(&solution_in(given, level)?);
            return moves.map_err(|error| match File::open(given) {
                Err(missing) if is_like_a_path(given) => Failure::file("read", Path::new(given), &missing),
                _ => error.into(),
            });
        };
        let unreadable = |why| Failure::failed(format!("cannot read `{}`: {why}", path.display()));
        // Each word of the text takes several times its own room.
        let text = gridrules::decode(&read_within(File::open(path), path, memory / 16)?).map_err(unreadable)?;
        Ok(game.read_moves(&solution_in(&text, level)?)?)
    }
}

fn is_like_a_path(text: &str) -> bool {
    text.contains(['.', '/']) && !text.contains([' ', '\n', ','])
}

/// The moves alone, if the text is what `solve` prints. Of a pack's lines of JSON, it takes this level's.
fn solution_in(text: &str, level: usize) -> Result<String, Failure> {
    let reports = serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<Report>, _>>();
    let Some(mut reports) = reports.ok().filter(|reports| !reports.is_empty()) else {
        // What `--stats` adds comes after the moves.
        return Ok(text.split_once("\nstates: ").map_or(text, |(answer, _)| answer).into());
    };
    if reports.len() > 1 {
        reports.retain(|report| report.level == Some(level));
    }
    match reports.pop() {
        Some(Report { moves: Some(moves), .. }) => Ok(moves.join(", ")),
        Some(Report { result, .. }) => {
            Err(Failure::failed(format!("there are no moves to replay: the result is `{}`", shortened(&result, 20))))
        }
        None => Err(Failure::failed(format!("there are no moves for level {level}"))),
    }
}
