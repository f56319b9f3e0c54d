//! The colours that every format shares.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rgb(pub [u8; 3]);

pub(crate) const BACKGROUND: Rgb = Rgb::hex(0x0e131d);
pub(crate) const FLOOR: Rgb = Rgb::hex(0x1a2232);
pub(crate) const WALL: Rgb = Rgb::hex(0x424e68);
pub(crate) const FAINT: Rgb = Rgb::hex(0x8592ad);
pub(crate) const BRIGHT: Rgb = Rgb::hex(0xeef2f9);
pub(crate) const GOLD: Rgb = Rgb::hex(0xffcb52);
pub(crate) const RED: Rgb = Rgb::hex(0xff7a7a);
pub(crate) const GREEN: Rgb = Rgb::hex(0x6fdc8c);
pub(crate) const BLUE: Rgb = Rgb::hex(0x5cc8ff);

/// Eleven, a prime, so that neither neighbouring numbers nor powers of two share a hue.
const HUES: [Rgb; 11] = [
    BLUE,
    Rgb::hex(0xff9f5a),
    GREEN,
    Rgb::hex(0xff8ac2),
    GOLD,
    Rgb::hex(0xb79cff),
    Rgb::hex(0x4fe0cf),
    RED,
    Rgb::hex(0xc3e465),
    Rgb::hex(0x8ba7ff),
    Rgb::hex(0xe3b58f),
];

/// Dark enough throughout for movers and bright text to stand out on it.
pub(crate) const HEAT: [Rgb; 3] = [Rgb::hex(0x202c48), Rgb::hex(0x2b5486), Rgb::hex(0x2f8f9d)];
pub(crate) const SPREAD: [Rgb; 3] = [Rgb::hex(0x14a47e), Rgb::hex(0x2f7df0), Rgb::hex(0xc548d8)];

impl Rgb {
    const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    pub fn hue(number: i64) -> Self {
        HUES[number.rem_euclid(HUES.len() as i64) as usize]
    }

    /// Whether light text is easier to read on it than dark.
    pub fn is_dark(self) -> bool {
        let [red, green, blue] = self.0.map(u32::from);
        3 * red + 6 * green + blue < 1000
    }

    /// The colour that lies `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        let mix = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share + 0.5) as u8;
        Self([mix(self.0[0], other.0[0]), mix(self.0[1], other.0[1]), mix(self.0[2], other.0[2])])
    }

    /// The colour at `share` of a ramp, in few enough steps for a GIF's palette.
    pub fn along([low, middle, high]: [Self; 3], share: f32) -> Self {
        let place = (share.clamp(0.0, 1.0) * 32.0).round() / 16.0;
        if place < 1.0 { low.toward(middle, place) } else { middle.toward(high, place - 1.0) }
    }
}
