//! A trace being written: frames go in, bytes of one format come out, and both are counted so that it can be bounded.

use std::io::{self, BufWriter, Write};

use gridrules::{Error, Frame, GridView, Position};

use super::safe::counted;
use super::window::Focus;

const MOST_BYTES: usize = 32 << 20;

/// What a format may need besides the frames.
pub(crate) struct Setup {
    /// The rule file's name and text.
    pub name: String,
    pub source: String,
    pub focus: Focus,
}

/// A frame's board beside that of someone's program. Both have the frame's size, their captions as their names, and
/// any movers drawn in.
pub(crate) struct Compared {
    pub expected: GridView,
    pub printed: GridView,
    pub differences: Vec<Position>,
}

impl Compared {
    /// The frame with these two boards in place of its grids and movers.
    pub fn as_grids_of(&self, frame: &Frame) -> Frame {
        let mut both = frame.clone();
        (both.grids, both.movers) = (vec![self.expected.clone(), self.printed.clone()], Vec::new());
        both
    }

    /// Keeps the first difference in sight.
    pub fn focus(&self) -> Focus {
        Focus { cell: self.differences.first().copied(), ..Focus::default() }
    }
}

/// One format. `finish` is called once, and only after a frame.
pub(crate) trait Writer {
    /// How many frames it gets by default.
    fn most_frames(&self) -> usize;
    fn frame(&mut self, frame: &Frame, out: &mut dyn Write) -> io::Result<()>;
    fn compared(&mut self, frame: &Frame, compared: &Compared, out: &mut dyn Write) -> io::Result<()> {
        self.frame(&compared.as_grids_of(frame), out)
    }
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
    /// How many cases the input has, if the run saw them all.
    pub cases: Option<usize>,
    /// The first frame left out because the trace was full.
    pub cut: Option<Place>,
    /// The turn of that frame, in a trace of turns.
    pub cut_turn: Option<usize>,
    /// Where the run was abandoned, if it went on long after the last frame shown.
    pub stopped: Option<Place>,
    pub error: Option<Error>,
    /// What the last frame comes to, such as "solved in 49 moves".
    pub verdict: Option<String>,
}

impl Ending {
    /// What was left out, and how to see it.
    pub fn notes(&self) -> Vec<String> {
        let cut = self.cut.map(|Place { case, number }| {
            let (within, options) = match case {
                1 => Default::default(),
                _ => (format!(" of case {case}"), format!("--case {case} ")),
            };
            let (unit, number) = self.cut_turn.map_or(("frame", number), |turn| ("turn", turn));
            format!(
                "trace cut at {unit} {number}{within}: see more with {options}--{unit}s {number}.. or --max-frames N"
            )
        });
        let stopped = self.stopped.map(|Place { case, number }| {
            format!("the run was stopped at frame {number} of case {case}: give it longer with --time SECONDS")
        });
        cut.into_iter().chain(stopped).collect()
    }

    pub(crate) fn error_text(&self) -> Option<String> {
        self.error.as_ref().map(|error| match error.line() {
            Some(line) => format!("error at line {line}: {error}"),
            None => format!("error: {error}"),
        })
    }
}

/// The verdict on moves that win a game.
pub(crate) fn solved_in(moves: usize) -> String {
    format!("solved in {}", counted(moves, "move"))
}

/// "frame 3: move shark", with the case if it is not the first, and the turn if it ends one.
pub(crate) fn heading(frame: &Frame) -> String {
    let case = if frame.case > 1 { format!("case {}, ", frame.case) } else { String::new() };
    format!("{case}frame {}: {}", frame.number, title_with_turn(frame))
}

pub(crate) fn title_with_turn(frame: &Frame) -> String {
    let turn = frame.turn.filter(|&turn| turn > 0).map(|turn| format!(", turn {turn}")).unwrap_or_default();
    format!("{}{turn}", frame.title)
}

pub(crate) struct Recording<'a> {
    writer: Box<dyn Writer>,
    out: BufWriter<Counted<'a>>,
    pub(crate) frames: usize,
}

impl<'a> Recording<'a> {
    pub fn new(writer: Box<dyn Writer>, out: Box<dyn Write + 'a>) -> Self {
        Self { writer, out: BufWriter::with_capacity(1 << 16, Counted { out, bytes: 0 }), frames: 0 }
    }

    pub fn add(&mut self, frame: &Frame) -> io::Result<()> {
        self.frames += 1;
        self.writer.frame(frame, &mut self.out)?;
        self.out.flush()
    }

    pub fn add_compared(&mut self, frame: &Frame, compared: &Compared) -> io::Result<()> {
        self.frames += 1;
        self.writer.compared(frame, compared, &mut self.out)?;
        self.out.flush()
    }

    pub fn most_frames(&self) -> usize {
        self.writer.most_frames()
    }

    /// Whether it has all the frames or bytes that its format gets by default.
    pub(crate) fn is_full(&self) -> bool {
        self.frames >= self.writer.most_frames() || self.out.get_ref().bytes >= MOST_BYTES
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
