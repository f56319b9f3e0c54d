//! Finds the boards among what a program has printed.
//!
//! What makes a board is its shape, so one that is wrong is found as surely as one that is right. The frames only
//! settle where a board begins when a heading or a margin looks like a row.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::picture::fingerprint;
use super::rows::RowReader;
use super::symbols::Code;

/// How many lines before a board may look like its rows.
const MOST_FALSE_ROWS: usize = 2;

#[derive(Clone)]
pub struct Board<'t> {
    /// None if its rows do not make a board of the right size.
    pub fingerprint: Option<u64>,
    pub rows: Vec<&'t str>,
    /// Its lines in the output, from 0.
    pub lines: Range<usize>,
    /// The line before it, or its label.
    pub heading: &'t str,
    /// Whether some frame looks like it.
    pub is_known: bool,
    /// Whether it is a part of the input, or of the right answer, which need not be how any frame looks.
    pub is_input: bool,
    pub is_answer: bool,
}

struct Row<'t> {
    line: usize,
    text: &'t str,
    heading: &'t str,
    codes: Vec<Code>,
}

pub struct Finder<'a> {
    pub reader: RowReader<'a>,
    known: FxHashSet<u64>,
    input: FxHashSet<u64>,
    answer: FxHashSet<u64>,
}

impl<'a> Finder<'a> {
    pub fn new(reader: RowReader<'a>, input: &str, answer: &str) -> Self {
        let known = reader.series.fingerprints.iter().flatten().copied().collect();
        let mut finder = Self { reader, known, input: FxHashSet::default(), answer: FxHashSet::default() };
        (finder.input, finder.answer) = (finder.all_windows(input), finder.all_windows(answer));
        finder
    }

    /// An output that was cut off may end in the middle of a board, which is not held against it.
    pub fn find<'t>(&self, text: &'t str, is_cut_off: bool) -> Vec<Board<'t>> {
        let text = if is_cut_off { &text[..text.rfind('\n').map_or(0, |end| end + 1)] } else { text };
        let (mut boards, mut false_rows) = (Vec::new(), None);
        self.each_run(text, |run| self.split(run, &mut false_rows, &mut boards));
        let is_unfinished = |last: &mut Board| {
            (last.fingerprint.is_none() || self.reader.survey.is_endless() && !last.is_known)
                && last.lines.end >= text.lines().count()
        };
        boards.pop_if(|last| is_cut_off && is_unfinished(last));
        boards
    }

    /// Gives the lines that look like rows and follow one another, up to far more than the frames could account for.
    fn each_run<'t>(&self, text: &'t str, mut take: impl FnMut(&[Row<'t>])) {
        let survey = self.reader.survey;
        let tallest = survey.sizes.last().map_or(1000, |(rows, _)| rows + self.frame_rows() + MOST_FALSE_ROWS);
        let mut room = (1000 + 64 * survey.stops.len()).saturating_mul(tallest).min(4_000_000);
        let is_layered = survey.opening.first().is_some_and(|frame| frame.layers.is_some());
        let (mut run, mut heading) = (Vec::new(), "");
        // Python prints a list of lists on one line.
        let parts = |line: &'t str| line.splitn(if line.contains("[[") { usize::MAX } else { 1 }, "],");
        for (line, text) in text.lines().enumerate().flat_map(|(line, text)| parts(text).map(move |part| (line, part)))
        {
            let (label, cells) = self.reader.cells(text.split_once("[[").map_or(text, |(_, rows)| rows));
            if let Some(codes) = self.reader.codes(&cells) {
                let heading = std::mem::take(&mut heading);
                run.push(Row { line, text, heading: if heading.is_empty() { label } else { heading }, codes });
                room -= 1;
                if room == 0 {
                    break;
                }
                continue;
            }
            // Anything may stand between layers.
            if !is_layered && !run.is_empty() {
                take(&std::mem::take(&mut run));
            }
            if text.contains(char::is_alphanumeric) {
                heading = text.trim();
            }
        }
        take(&run);
    }

    fn frame_rows(&self) -> usize {
        self.reader.margin.top + self.reader.margin.bottom
    }

    /// Of the boards with this many columns, the tallest first.
    fn heights(&self, rows: &[Row]) -> Vec<usize> {
        let sizes = self.reader.survey.sizes.iter().rev().filter(|size| size.1 == rows[0].codes.len());
        let heights = sizes.map(|size| size.0).filter(|height| (1..=rows.len()).contains(height));
        if self.reader.survey.is_endless() { vec![rows.len()] } else { heights.collect() }
    }

    fn fingerprint(&self, rows: &[Row]) -> u64 {
        let rows: Vec<_> = rows.iter().map(|row| &row.codes[..]).collect();
        fingerprint(&rows, self.reader.survey.is_endless(), self.reader.symbols)
    }

    fn all_windows(&self, text: &str) -> FxHashSet<u64> {
        let mut found = FxHashSet::default();
        self.each_run(text, |run| {
            for rows in run.chunk_by(is_as_wide) {
                let windows = self.heights(rows).into_iter().flat_map(|height| rows.windows(height));
                found.extend(windows.map(|window| self.fingerprint(window)));
            }
        });
        found
    }

    fn split<'t>(&self, run: &[Row<'t>], false_rows: &mut Option<usize>, boards: &mut Vec<Board<'t>>) {
        let (mut taken, mut end) = (0, 0);
        for chunk in run.chunk_by(is_as_wide) {
            let mut start = end;
            end += chunk.len();
            while let Some(Range { start: skip, end: reach }) = self.next_board(&run[start..end], false_rows) {
                boards.extend(self.damaged(&run[taken..start]));
                let rows = &run[start + skip..start + reach];
                boards.push(self.board(rows, run[start].heading, Some(self.fingerprint(rows))));
                start = end.min(start + reach + self.reader.margin.bottom);
                taken = start;
            }
        }
        boards.extend(self.damaged(&run[taken..]));
    }

    /// The first board in rows of one width. `false_rows` is how many stood before the last board that was known.
    fn next_board(&self, rows: &[Row], false_rows: &mut Option<usize>) -> Option<Range<usize>> {
        rows.first()?;
        let (top, frame) = (self.reader.margin.top, self.frame_rows());
        let mut heights = self.heights(rows);
        let is_known = |start: usize, height: usize| {
            rows.get(start..start + height).is_some_and(|board| self.known.contains(&self.fingerprint(board)))
        };
        if self.reader.survey.is_endless() {
            return (rows.len() > 1 || is_known(0, 1) && rows[0].codes.len() > 1).then_some(0..rows.len());
        }
        let is_whole = |period: usize| rows.len().is_multiple_of(period);
        heights.sort_by_key(|height| !is_whole(height + frame));
        for &height in &heights {
            // A margin of other symbols, such as `+--+`, is not among the rows.
            if rows.len() < height + frame && is_known(0, height) {
                return Some(0..height);
            }
            for extra in 0..=MOST_FALSE_ROWS.min(height - 1) {
                let period = height + frame + extra;
                let may_skip = extra == 0
                    || !is_whole(height + frame)
                    || is_whole(period) && is_known(period + top + extra, height);
                if may_skip && is_known(top + extra, height) {
                    *false_rows = Some(extra);
                    return Some(top + extra..top + extra + height);
                }
            }
            if is_whole(height + frame) && *false_rows <= Some(0) {
                break;
            }
        }
        let height = *heights.first()?;
        let spare = rows.len() - height;
        let extra = false_rows.unwrap_or((rows.len() % (height + frame)).min(MOST_FALSE_ROWS));
        let skip = if spare < frame { top.min(spare) } else { top + extra.min(spare - frame) };
        Some(skip..skip + height)
    }

    /// Rows that nearly make a board: one too few, or some of another length.
    fn damaged<'t>(&self, rows: &[Row<'t>]) -> Option<Board<'t>> {
        let is_near = |&(height, width): &(usize, usize)| {
            let fitting = rows.iter().filter(|row| row.codes.len() == width).count();
            rows.len() > 1 && 2 * fitting >= height.max(rows.len())
        };
        self.reader.survey.sizes.iter().any(is_near).then(|| self.board(rows, rows[0].heading, None))
    }

    fn board<'t>(&self, rows: &[Row<'t>], heading: &'t str, fingerprint: Option<u64>) -> Board<'t> {
        let is_in = |set: &FxHashSet<u64>| fingerprint.is_some_and(|fingerprint| set.contains(&fingerprint));
        Board {
            fingerprint,
            rows: rows.iter().map(|row| row.text.split_once("[[").map_or(row.text, |(_, cells)| cells)).collect(),
            lines: rows[0].line..rows[rows.len() - 1].line + 1,
            heading,
            is_known: is_in(&self.known),
            is_input: is_in(&self.input),
            is_answer: is_in(&self.answer),
        }
    }
}

fn is_as_wide(one: &Row, other: &Row) -> bool {
    one.codes.len() == other.codes.len()
}

/// A line with each number as `0` and its blanks evened out, so that `turn 9` and `turn 10` are alike.
pub fn shape_of(line: &str) -> String {
    let mut shape: Vec<_> =
        line.split_whitespace().flat_map(|word| word.trim_start_matches('-').chars().chain([' '])).collect();
    shape.iter_mut().filter(|mark| mark.is_ascii_digit()).for_each(|digit| *digit = '0');
    shape.dedup_by(|one, other| (*one, *other) == ('0', '0'));
    shape.into_iter().collect()
}

/// The boards without those that seem to be something else, if there are any: the damaged ones, and all under a kind
/// of heading that comes several times and never has a board of the rules.
pub fn without_strangers<'t>(boards: &[Board<'t>]) -> Option<Vec<Board<'t>>> {
    let mut headings = rustc_hash::FxHashMap::<String, (usize, bool)>::default();
    for board in boards {
        let (count, has_known) = headings.entry(shape_of(board.heading)).or_default();
        (*count, *has_known) = (*count + 1, *has_known || board.is_known);
    }
    let belongs = |board: &&Board| {
        board.fingerprint.is_some() && matches!(headings[&shape_of(board.heading)], (1, _) | (_, true))
    };
    let kept: Vec<_> = boards.iter().filter(belongs).cloned().collect();
    (!kept.is_empty() && kept.len() < boards.len()).then_some(kept)
}
