//! Writes the frames up to the first difference, each beside the program's board.

use std::io;

use gridrules::Error;
use rustc_hash::FxHashMap;

use super::sides::Sides;
use super::survey::Run;
use super::verdict::{Finding, Verdict};
use crate::view::recording::{Ending, Recording};

/// Of all the frames together. A longer replay begins later.
const MOST_CELLS: usize = 4_000_000;

/// The outer error is of the rules, the inner of writing.
pub fn write(
    run: &Run,
    verdict: &Verdict,
    finding: &Finding,
    headline: String,
    mut recording: Recording,
) -> Result<io::Result<()>, Error> {
    let pairs = finding.matching.pairs.iter().chain(verdict.difference.as_ref().map(|(pair, _)| pair));
    // Of two boards for one frame, the later is shown.
    let boards: FxHashMap<_, _> = pairs.copied().collect();
    let cells = finding.boards.iter().map(|board| board.rows.iter().map(|row| row.len()).sum()).max().unwrap_or(0);
    let count = recording.most_frames().min(MOST_CELLS / cells.max(1)).max(2);
    let mut stops: Vec<_> = boards.keys().copied().collect();
    stops.sort_unstable();
    let stops = stops.into_iter().rev().take(count).collect();
    let (reader, mut written) = (verdict.reader(finding.series), Ok(()));
    verdict.survey.fetch(run, &stops, |stop, frame| {
        if written.is_ok() {
            let sides = Sides::new(&reader, &frame, &finding.boards[boards[&stop]]);
            written = recording.add_compared(&sides.frame, &sides.compared());
        }
    })?;
    Ok(written.and_then(|()| recording.finish(&mut Ending { verdict: Some(headline), ..Ending::default() })))
}
