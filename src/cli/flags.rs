//! The flags that several commands share, and how their values are spelt.

use std::time::Duration;

use gridrules::{Backend, Options};

#[derive(clap::Args)]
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

fn assignment(text: &str) -> Result<(String, String), String> {
    match text.split_once('=') {
        Some((name, value)) if !name.trim().is_empty() => Ok((name.trim().to_owned(), value.to_owned())),
        _ => Err("write a name, `=` and a value, as in `--set N=5`".to_owned()),
    }
}

/// A span of time; a bare number is in seconds.
pub fn duration(text: &str) -> Result<Duration, String> {
    // A longer time could overflow the clock it is added to, and no run would notice the difference.
    const CENTURY: f64 = 100.0 * 365.0 * 86_400.0;
    let units = [("", 1.0), ("s", 1.0), ("ms", 0.001), ("m", 60.0), ("h", 3600.0)];
    let seconds = quantity(text, &units).ok_or("write a time above zero, as in 2, 0.5s, 300ms or 5m")?;
    Ok(Duration::from_secs_f64(seconds.min(CENTURY)))
}

/// A number of bytes; a bare number is in mebibytes, as judges state it.
fn size(text: &str) -> Result<usize, String> {
    const KIBI: f64 = 1024.0;
    let units = [("k", KIBI), ("m", KIBI * KIBI), ("", KIBI * KIBI), ("g", KIBI * KIBI * KIBI)];
    let lower = text.to_lowercase();
    let short = lower.strip_suffix("ib").or_else(|| lower.strip_suffix('b'));
    let short = short.filter(|rest| rest.ends_with(['k', 'm', 'g'])).unwrap_or(&lower);
    Ok(quantity(short, &units).ok_or("write a size above zero, as in 512K, 256M or 2G")? as usize)
}

fn quantity(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let (_, scale) = units.iter().find(|(name, _)| *name == unit)?;
    number.trim().parse::<f64>().ok().filter(|&number| number > 0.0).map(|number| number * scale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_take_a_unit_or_are_seconds() {
        for (text, milliseconds) in [("2", 2000), ("0.5s", 500), ("300ms", 300), ("5m", 300_000)] {
            assert_eq!(duration(text), Ok(Duration::from_millis(milliseconds)));
        }
        for text in ["", "0", "-1", "inf", "NaN", "1e999", "2 days"] {
            assert!(duration(text).is_err(), "{text}");
        }
    }

    #[test]
    fn sizes_take_a_unit_or_are_mebibytes() {
        for (text, bytes) in [("256", 256 << 20), ("64k", 64 << 10), ("1.5GiB", 3 << 29), ("8MB", 8 << 20)] {
            assert_eq!(size(text), Ok(bytes));
        }
        for text in ["", "0", "-1M", "100B", "lots"] {
            assert!(size(text).is_err(), "{text}");
        }
    }
}
