//! The table of `run --profile`: where the time went.

use std::time::Duration;

use gridrules::{Activity, Profiler, Rules};

use super::terminal;

/// Lines with a smaller share than this are added up in one row.
const LEAST_PERCENT: f64 = 0.5;
const LONGEST_TEXT: usize = 90;

/// Writes the table to standard error.
pub fn report(profiler: &Profiler, rules: &Rules) {
    terminal::note(&table(profiler.times(), rules.source()));
}

/// `times` has the longest first.
fn table(mut times: Vec<(Activity, Duration)>, source: &str) -> String {
    for always in [Activity::Compiling, Activity::Reading] {
        if times.iter().all(|&(activity, _)| activity != always) {
            times.push((always, Duration::ZERO));
        }
    }
    let total: Duration = times.iter().map(|&(_, time)| time).sum();
    let percent = |time: Duration| 100.0 * time.div_duration_f64(total.max(Duration::from_nanos(1)));
    let row = |time: Duration, line: &str, text: &str| {
        format!("\n{:5.1}% {:8.1} ms {line:>5}  {text}", percent(time), time.as_secs_f64() * 1000.0)
    };
    let (mut table, mut rest) = (" share        time  line".to_owned(), Duration::ZERO);
    for (activity, time) in times {
        match activity {
            Activity::Compiling => table += &row(time, "", "(compiling)"),
            Activity::Reading => table += &row(time, "", "(reading the input)"),
            Activity::Line(number) if percent(time) >= LEAST_PERCENT => {
                let text = source.split('\n').nth(number - 1).unwrap_or_default().trim().replace('\t', " ");
                table += &row(time, &number.to_string(), &terminal::clipped(&text, LONGEST_TEXT));
            }
            Activity::Other if percent(time) >= LEAST_PERCENT => table += &row(time, "", "(setting up and finishing)"),
            _ => rest += time,
        }
    }
    if !rest.is_zero() {
        table += &row(rest, "", "(the rest)");
    }
    table
}

#[test]
fn the_table_has_shares_and_plain_text() {
    let times = [(Activity::Line(2), 1500), (Activity::Reading, 490), (Activity::Line(1), 6), (Activity::Other, 4)];
    let times = times.map(|(activity, count)| (activity, Duration::from_millis(count)));
    let expected = [
        " share        time  line",
        " 75.0%   1500.0 ms     2  print a # ␛[2J",
        " 24.5%    490.0 ms        (reading the input)",
        "  0.0%      0.0 ms        (compiling)",
        "  0.5%     10.0 ms        (the rest)",
    ];
    assert_eq!(table(times.to_vec(), "let a = 1\n  print a\t# \x1b[2J\n"), expected.join("\n"));
    assert!(!table(Vec::new(), "").contains("NaN"));
}
