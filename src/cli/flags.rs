//! The flags that several commands share, and how their values are spelt.

use std::ops::RangeInclusive;
use std::time::Duration;

use fundu::{DurationParser, TimeUnit};
use gridrules::{Backend, Options};

use super::judge::compare::Comparison;
use super::stopping::Watchdog;

/// About what the library allows a run by default.
pub const DEFAULT_MEMORY: usize = u32::MAX as usize;

#[derive(Clone, clap::Args)]
pub struct Constants {
    /// Give a constant of the rule file another value (may be repeated)
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = assignment)]
    pub pairs: Vec<(String, String)>,
}

#[derive(clap::Args)]
pub struct RunFlags {
    /// How the rules are run
    #[arg(long, value_enum, default_value_t = BackendName::Native)]
    backend: BackendName,
    /// The seed of `random` and `shuffled`
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop a run after this long, as in 2, 0.5s, 300ms or 5m
    #[arg(long, value_name = "SECONDS", value_parser = duration)]
    time: Option<Duration>,
    /// Stop a run that needs more memory than this, as in 256M or 2G [default: 4G]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    memory: Option<usize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum BackendName {
    /// Compile to machine code
    Native,
    /// Interpret, which is slower but works on every processor
    Portable,
}

impl RunFlags {
    /// Holds the whole command to `--time`.
    pub fn watchdog(&self) -> Option<Watchdog> {
        self.time.map(Watchdog::after)
    }

    pub fn memory(&self) -> usize {
        self.memory.unwrap_or(DEFAULT_MEMORY)
    }

    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.backend = match self.backend {
            BackendName::Native => Backend::Native,
            BackendName::Portable => Backend::Portable,
        };
        options.seed = self.seed;
        options.time = self.time;
        options.memory = self.memory;
        options
    }
}

#[derive(clap::Args)]
pub struct CompareFlag {
    /// How an output is compared with the answer; join several with commas [default: lines]
    #[arg(long, value_enum, value_name = "HOW", value_delimiter = ',')]
    compare: Vec<CompareMode>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum CompareMode {
    /// Line by line, but for blanks at the ends of lines and at the end
    Lines,
    /// Word by word, whatever blanks and line ends are between them
    Tokens,
    /// Capital and small letters are the same
    IgnoreCase,
}

impl CompareFlag {
    /// For another command line, with a space before it.
    pub fn as_typed(&self) -> String {
        let modes = self.compare.iter().filter_map(clap::ValueEnum::to_possible_value);
        modes.map(|mode| format!(" --compare {}", mode.get_name())).collect()
    }

    /// Of `lines` and `tokens`, the later counts.
    pub fn comparison(&self) -> Comparison {
        let unit = self.compare.iter().rfind(|&&mode| mode != CompareMode::IgnoreCase);
        Comparison {
            tokens: unit == Some(&CompareMode::Tokens),
            ignore_case: self.compare.contains(&CompareMode::IgnoreCase),
        }
    }
}

fn assignment(text: &str) -> Result<(String, String), String> {
    match text.split_once('=') {
        Some((name, value)) if !name.trim().is_empty() => Ok((name.trim().to_owned(), value.to_owned())),
        _ => Err("write a name, `=` and a value, as in `--set N=5`".to_owned()),
    }
}

pub fn range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let bound = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    match (bound(first, 0), bound(last, usize::MAX)) {
        (Some(first), Some(last)) if first <= last => Ok(first..=last),
        _ => Err("write a number or a rising range, as in 7, 10..20, 500.. or ..5"),
    }
}

/// A span of time; a bare number is in seconds.
pub fn duration(text: &str) -> Result<Duration, String> {
    // A longer time could overflow the clock it is added to, and no run would notice the difference.
    const CENTURY: Duration = Duration::from_secs(100 * 365 * 86_400);
    let units = [TimeUnit::MilliSecond, TimeUnit::Second, TimeUnit::Minute, TimeUnit::Hour];
    let parser = DurationParser::builder().time_units(&units).allow_time_unit_delimiter().disable_infinity().build();
    let time = parser.parse(text.trim()).ok().and_then(|time| Duration::try_from(time).ok());
    let time = time.filter(|time| !time.is_zero()).ok_or("write a time above zero, as in 2, 0.5s, 300ms or 5m")?;
    Ok(time.min(CENTURY))
}

/// A number of bytes; a bare number is in mebibytes, as judges state it.
pub fn size(text: &str) -> Result<usize, String> {
    // The parser wants a digit first, and `.5G` has none.
    let text = format!("0{}", text.trim().trim_start_matches('+'));
    match parse_size::Config::new().with_binary().with_default_factor(1 << 20).parse_size(text) {
        Ok(bytes @ 1..) => Ok(bytes.try_into().unwrap_or(usize::MAX)),
        Err(parse_size::Error::PosOverflow) => Ok(usize::MAX),
        _ => Err("write a size above zero, as in 512K, 256M or 2G".to_owned()),
    }
}

#[test]
fn times_and_sizes_take_a_unit_or_have_their_own() {
    let times =
        [("2", 2000), ("0.5s", 500), (".5", 500), ("+3.", 3000), ("300 ms", 300), ("1.5m", 90_000), ("1h", 3_600_000)];
    assert_eq!(times.map(|(text, _)| duration(text)), times.map(|(_, count)| Ok(Duration::from_millis(count))));
    let sizes = [("256", 256 << 20), ("64k", 64 << 10), ("1.5GiB", 3 << 29), ("+.5 g", 1 << 29), ("8.MB", 8 << 20)];
    assert_eq!(sizes.map(|(text, _)| size(text)), sizes.map(|(_, bytes)| Ok(bytes)));
    for text in ["", "0", "-1", "inf", "NaN", "2 days", "m"] {
        assert!(duration(text).is_err() && size(text).is_err(), "{text}");
    }
    assert!(duration(&"9".repeat(40)).is_ok() && size(&"9".repeat(40)).is_ok());
}
