//! Fits colours to what a terminal can show.

use anstyle::{Color, RgbColor};

use crate::view::colour::{BACKGROUND, BRIGHT, Rgb};

/// How many colours a terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    None,
    Sixteen,
    Indexed,
    Full,
}

impl Depth {
    /// Follows `TERM`, `COLORTERM`, `NO_COLOR` and `FORCE_COLOR`.
    pub fn of_stdout() -> Self {
        match supports_color::on(supports_color::Stream::Stdout) {
            None => Self::None,
            Some(level) if level.has_16m => Self::Full,
            Some(level) if level.has_256 => Self::Indexed,
            Some(_) => Self::Sixteen,
        }
    }

    /// The nearest foreground and background. Sixteen colours are too coarse for shaded backgrounds, so there the text
    /// takes the more telling colour of the two.
    pub(super) fn colours(self, ink: Rgb, fill: Rgb) -> (Option<Color>, Option<Color>) {
        let exact = |Rgb([red, green, blue])| RgbColor(red, green, blue);
        let indexed = |colour| Some(anstyle_lossy::rgb_to_xterm(exact(colour)).into());
        match self {
            Self::None => (None, None),
            Self::Sixteen => {
                let telling = if ink == BACKGROUND { fill } else { ink };
                let palette = anstyle_lossy::palette::VGA;
                ((telling != BRIGHT).then(|| anstyle_lossy::rgb_to_ansi(exact(telling), palette).into()), None)
            }
            Self::Indexed => (indexed(ink), indexed(fill)),
            Self::Full => (Some(exact(ink).into()), Some(exact(fill).into())),
        }
    }
}
