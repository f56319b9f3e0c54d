//! Writes frames as one HTML page that holds its own data, style and player.
//!
//! The data is a JSON object in an inert `<script>`, typed in reel.js and player.js. The page only draws it: colours and
//! labels are settled here, and text never reaches the document as markup.

mod encoder;
mod paints;
mod strings;

use std::io::{self, Write};

use gridrules::Frame;
use serde::Serialize;

pub(crate) use self::encoder::Encoder;
use self::encoder::one_line;
use super::recording::{Compared, Ending, Setup, Writer};
use super::safe::write_inert;

const HEAD: &str = include_str!("head.html");
const STYLE: &str = include_str!("page.css");
const BODY: &str = include_str!("body.html");
/// The page runs these modules as one, less their `import` lines, so no two may declare the same name.
const MODULES: [&str; 18] = [
    include_str!("cells.js"),
    include_str!("reel.js"),
    include_str!("camera.js"),
    include_str!("gestures.js"),
    include_str!("painter.js"),
    include_str!("draw-cells.js"),
    include_str!("draw-movers.js"),
    include_str!("draw-rulers.js"),
    include_str!("board.js"),
    include_str!("dom.js"),
    include_str!("inspector.js"),
    include_str!("events.js"),
    include_str!("grids.js"),
    include_str!("comparison.js"),
    include_str!("source.js"),
    include_str!("timeline.js"),
    include_str!("address.js"),
    include_str!("player.js"),
];

#[derive(Serialize)]
struct About<'a> {
    name: &'a str,
    source: Vec<String>,
    grid: Option<&'a str>,
    cases: Option<usize>,
    notes: Vec<String>,
    verdict: Option<String>,
    error: Option<String>,
    error_line: Option<usize>,
}

pub(crate) struct Page {
    setup: Setup,
    encoder: Encoder,
    has_begun: bool,
}

impl Page {
    pub fn new(setup: Setup) -> Self {
        Self { encoder: Encoder::new(setup.focus.clone()), setup, has_begun: false }
    }

    fn add(&mut self, data: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
        if std::mem::replace(&mut self.has_begun, true) {
            writeln!(out, ",")?;
        } else {
            write!(out, "{HEAD}<style>\n{STYLE}</style>\n{BODY}")?;
            writeln!(out, r#"<script id="trace" type="application/json">{{"frames":["#)?;
        }
        write_inert(data, out)
    }
}

impl Writer for Page {
    fn most_frames(&self) -> usize {
        2000
    }

    fn frame(&mut self, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
        let data = self.encoder.frame(frame);
        self.add(&data, out)
    }

    fn compared(&mut self, frame: &Frame, compared: &Compared, out: &mut dyn Write) -> io::Result<()> {
        let data = self.encoder.frame_with(frame, Some(compared));
        self.add(&data, out)
    }

    fn finish(&mut self, ending: &Ending, out: &mut dyn Write) -> io::Result<()> {
        let Setup { name, source, focus } = &self.setup;
        let following = focus.mover.iter().map(|mover| {
            format!(
                "following {mover}: the rest of its kind are hidden, as are events and frames that are not about it"
            )
        });
        let about = About {
            name,
            source: source.lines().map(|line| one_line(&line.replace('\t', "    "))).collect(),
            grid: focus.grid.as_deref(),
            cases: ending.cases,
            notes: following.chain(ending.notes()).collect(),
            verdict: ending.verdict.as_deref().map(one_line),
            error: ending.error_text().as_deref().map(one_line),
            error_line: ending.error.as_ref().and_then(gridrules::Error::line),
        };
        write!(out, "],\n\"about\":")?;
        write_inert(&about, out)?;
        writeln!(out, "}}</script>\n<script type=\"module\">")?;
        for line in MODULES.iter().flat_map(|module| module.lines()).filter(|line| !line.starts_with("import ")) {
            writeln!(out, "{line}")?;
        }
        writeln!(out, "</script>")
    }
}
