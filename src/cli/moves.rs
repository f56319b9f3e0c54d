//! `--moves`, which gives `play` and `trace` a solution to replay.

use std::fs::File;
use std::path::Path;

use gridrules::Game;
use serde::Deserialize;

use super::failure::Failure;
use super::rule_file::read_within;

#[derive(clap::Args)]
pub struct MovesArg {
    /// Replay these moves of the game: what `solve` prints, letters such as rrUUl, or a file that holds either
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    moves: Option<String>,
}

/// What `solve --json` prints.
#[derive(Deserialize)]
struct Report {
    moves: Vec<String>,
}

impl MovesArg {
    pub fn is_given(&self) -> bool {
        self.moves.is_some()
    }

    /// The file that holds the moves, if one is named. It may be a pipe.
    pub fn file(&self) -> Option<&Path> {
        self.moves.as_deref().map(Path::new).filter(|path| path.exists() && !path.is_dir())
    }

    pub fn read(&self, game: &Game, memory: usize) -> Result<Vec<usize>, Failure> {
        let Some(mut text) = self.moves.clone() else { return Ok(Vec::new()) };
        if let Some(path) = self.file() {
            let unreadable = |why| Failure::failed(format!("cannot read `{}`: {why}", path.display()));
            // Each word of the text takes several times its own room.
            text = gridrules::decode(&read_within(File::open(path), path, memory / 16)?).map_err(unreadable)?;
        }
        if let Ok(report) = serde_json::from_str::<Report>(&text) {
            text = report.moves.join(", ");
        }
        Ok(game.read_moves(&text)?)
    }
}
