//! A trace being written: frames go in, bytes of one format come out, and both are counted so that it can be bounded.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use gridrules::{Error, Frame};

use super::colour::Depth;
use super::window::Focus;
use super::{gif, json, page, text};

const MOST_BYTES: usize = 32 << 20;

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

    fn most_frames(self) -> usize {
        match self {
            Self::Text | Self::Gif => 200,
            Self::Json | Self::Html => 2000,
        }
    }
}

/// What a format may need besides the frames.
pub(crate) struct Setup {
    /// The rule file's name and text.
    pub name: String,
    pub source: String,
    pub focus: Focus,
    pub depth: Depth,
}

/// One format. `finish` is called once, and only after a frame.
pub(super) trait Writer {
    fn frame(&mut self, frame: &Frame, out: &mut dyn Write) -> io::Result<()>;
    fn finish(&mut self, ending: &Ending, out: &mut dyn Write) -> io::Result<()>;
}

/// Names a frame, as the JSON format does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Place {
    pub case: usize,
    #[serde(rename = "frame")]
    pub number: usize,
}

/// How a trace ended.
#[derive(Default)]
pub(crate) struct Ending {
    /// How many frames were written.
    pub frames: usize,
    /// The first frame left out because the trace was full.
    pub cut: Option<Place>,
    /// Where the run was abandoned, if it went on long after the last frame shown.
    pub stopped: Option<Place>,
    pub error: Option<Error>,
}

impl Ending {
    /// What was left out, and how to see it.
    pub fn notes(&self) -> Vec<String> {
        let cut = self.cut.map(|Place { case, number }| {
            let (within, options) = match case {
                1 => Default::default(),
                _ => (format!(" of case {case}"), format!("--case {case} ")),
            };
            format!("trace cut at frame {number}{within}: see more with {options}--frames {number}.. or --max-frames N")
        });
        let stopped = self.stopped.map(|Place { case, number }| {
            format!("the run was stopped at frame {number} of case {case}: give it longer with --time SECONDS")
        });
        cut.into_iter().chain(stopped).collect()
    }

    pub(super) fn error_text(&self) -> Option<String> {
        self.error.as_ref().map(|error| match error.line() {
            Some(line) => format!("error at line {line}: {error}"),
            None => format!("error: {error}"),
        })
    }
}

/// "frame 3: move shark", with the case if it is not the first.
pub(super) fn heading(frame: &Frame) -> String {
    let case = if frame.case > 1 { format!("case {}, ", frame.case) } else { String::new() };
    format!("{case}frame {}: {}", frame.number, frame.title)
}

pub(crate) struct Recording<'a> {
    format: Format,
    writer: Box<dyn Writer>,
    out: BufWriter<Counted<'a>>,
    pub(super) frames: usize,
}

impl<'a> Recording<'a> {
    pub fn new(format: Format, setup: Setup, out: Box<dyn Write + 'a>) -> Self {
        let writer: Box<dyn Writer> = match format {
            Format::Text => Box::new(text::Text::new(setup)),
            Format::Json => Box::new(json::Json),
            Format::Html => Box::new(page::Page::new(setup)),
            Format::Gif => Box::new(gif::Animation::new(setup)),
        };
        Self { format, writer, out: BufWriter::with_capacity(1 << 16, Counted { out, bytes: 0 }), frames: 0 }
    }

    pub fn add(&mut self, frame: &Frame) -> io::Result<()> {
        self.frames += 1;
        self.writer.frame(frame, &mut self.out)?;
        self.out.flush()
    }

    /// Whether it has all the frames or bytes that its format gets by default.
    pub(super) fn is_full(&self) -> bool {
        self.frames >= self.format.most_frames() || self.out.get_ref().bytes >= MOST_BYTES
    }

    /// Completes the output. With no frames, nothing at all is written.
    pub fn finish(mut self, ending: &mut Ending) -> io::Result<()> {
        ending.frames = self.frames;
        if self.frames > 0 {
            self.writer.finish(ending, &mut self.out)?;
        }
        self.out.flush()
    }
}

struct Counted<'a> {
    out: Box<dyn Write + 'a>,
    bytes: usize,
}

impl Write for Counted<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes).inspect(|written| self.bytes += written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
