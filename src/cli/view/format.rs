//! The formats that a trace can be written in.

use std::io::Write;
use std::path::Path;

use super::{Depth, gif, json, text};
use crate::view::page::Page;
use crate::view::recording::{Recording, Setup, Writer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// Boards and events, for reading
    Text,
    /// JSON Lines, a frame a line
    Json,
    /// One page with a player, which works offline
    Html,
    /// An animation
    Gif,
}

impl Format {
    pub fn of_path(path: &Path) -> Self {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("json" | "jsonl" | "ndjson") => Self::Json,
            Some("html" | "htm") => Self::Html,
            Some("gif") => Self::Gif,
            _ => Self::Text,
        }
    }

    pub fn recording<'a>(self, setup: Setup, depth: Depth, out: Box<dyn Write + 'a>) -> Recording<'a> {
        let writer: Box<dyn Writer> = match self {
            Self::Text => Box::new(text::Text::new(setup, depth)),
            Self::Json => Box::new(json::Json),
            Self::Html => Box::new(Page::new(setup)),
            Self::Gif => Box::new(gif::Animation::new(setup)),
        };
        Recording::new(writer, out)
    }
}
