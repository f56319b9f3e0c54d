//! Reads XSB and SOK files, by version 0.17 of the SOK format's description, which has all that later ones have.
//!
//! The `soukoban` crate is not used: its errors have no lines, it knows neither title lines nor the letters `pPbB`, and
//! it repeats runs without limit.

mod notes;
mod rows;

use super::{Level, at_line, sections};
use crate::diagnostic::Diagnostic;
use crate::run_lengths::{Flaw, MOST_REPEATED};

/// Each level's text is its board, in `#@+$*.` and spaces.
pub(super) fn levels(text: &str) -> Result<Vec<Level>, Diagnostic> {
    let levels = of_pack(text).unwrap_or_else(|| collection(text, 1, &mut { MOST_REPEATED }));
    if levels.is_empty() {
        let line = text.lines().position(|line| !line.trim().is_empty()).unwrap_or(0) + 1;
        let help = "a board is drawn with `#` walls, a `@` pusher, `$` boxes and `.` goals";
        return Err(at_line(line, "expected a board in XSB or SOK, but there is none").help(help));
    }
    Ok(levels)
}

/// None unless the text is a pack with one board under each title: `=== Name ===` may as well head a collection.
fn of_pack(text: &str) -> Option<Vec<Level>> {
    let mut allowance = MOST_REPEATED;
    let read = |section: Level| {
        let Ok(text) = &section.text else { return None };
        let [board] = collection(text, section.line, &mut allowance).try_into().ok()?;
        Some(Level { title: section.title, comment: section.comment, ..board })
    };
    sections::levels(text)?.into_iter().map(read).collect()
}

/// A line that may be a part of a board.
struct Candidate<'a> {
    number: usize,
    text: &'a str,
    rows: Result<String, Flaw>,
}

impl<'a> Candidate<'a> {
    fn of(number: usize, text: &'a str, allowance: &mut usize) -> Option<Self> {
        let rows = rows::expand(text, allowance);
        let may_be_row = match rows {
            Ok(_) => !text.trim().is_empty(),
            Err(_) => text.trim_start_matches(|it: char| it.is_ascii_digit() || " \t-_(".contains(it)).starts_with('#'),
        };
        may_be_row.then_some(Self { number, text, rows })
    }

    fn is_walled(&self) -> bool {
        self.rows.as_deref().is_ok_and(rows::are_walled)
    }

    /// Whether it has a pusher, a box or a goal, unlike a rule of `#` or a heading in a frame.
    fn has_piece(&self) -> bool {
        match &self.rows {
            Ok(rows) if self.is_walled() && rows.contains('#') => rows.contains(['@', '+', '$', '.']),
            Ok(rows) => self.text.contains('@') || (rows.contains(['@', '+']) && rows.contains(['#', '$', '*'])),
            Err(Flaw::TooLong) => true,
            Err(_) => {
                let row = self.text.rsplit_once('#').map_or(self.text, |(row, _)| row);
                let has_word = row.split(|it: char| !it.is_alphabetic()).any(|word| word.chars().count() > 2);
                row.contains(['@', '+', '$']) && !has_word
            }
        }
    }
}

/// `first` is the number of the text's first line.
fn collection(text: &str, first: usize, allowance: &mut usize) -> Vec<Level> {
    let mut lines: Vec<_> = text.lines().collect();
    notes::hide_block_comments(&mut lines);
    let candidates: Vec<_> =
        lines.iter().zip(first..).filter_map(|(line, number)| Candidate::of(number, line, allowance)).collect();
    let blocks: Vec<_> = candidates.chunk_by(|above, below| above.number + 1 == below.number).collect();
    let has_walls = |block: &[Candidate<'_>]| block.iter().any(|line| line.is_walled() && line.text.contains('#'));
    let is_board = |block: &[Candidate<'_>]| block.iter().any(Candidate::has_piece);
    let is_alone = blocks.iter().filter(|block| has_walls(block) || is_board(block)).count() == 1;

    let (mut levels, mut texts, mut text_start) = (Vec::new(), Vec::new(), 0);
    for block in blocks.into_iter().filter(|block| is_board(block)) {
        let own = without_text(block);
        let start = own[0].number;
        texts.push(&lines[text_start..start - first]);
        text_start = start - first + own.len();
        levels.push(board(own, is_alone, allowance).unwrap_or_else(|mistake| Level::at(start, Err(mistake))));
    }
    texts.push(&lines[text_start..]);
    for (level, notes) in levels.iter_mut().zip(notes::of_boards(&texts)) {
        (level.title, level.comment) = notes;
    }
    levels
}

/// The lines of a block that make its board. A title such as `1.` or a rule of dashes may touch a board, and is text if
/// the walls are whole without it.
fn without_text<'b, 'a>(block: &'b [Candidate<'a>]) -> &'b [Candidate<'a>] {
    let ends = block.iter().position(Candidate::is_walled).zip(block.iter().rposition(Candidate::is_walled));
    let is_open = |lines| rows_of(lines).is_ok_and(|(rows, _)| rows::opening(&rows).is_some());
    let walled = ends.map(|(top, bottom)| &block[top..=bottom]);
    walled.filter(|lines| lines.iter().any(Candidate::has_piece) && !is_open(lines)).unwrap_or(block)
}

/// The rows, and the number of the line that each is on.
fn rows_of<'a>(lines: &'a [Candidate<'_>]) -> Result<(Vec<&'a str>, Vec<usize>), Diagnostic> {
    let (mut rows, mut numbers) = (Vec::new(), Vec::new());
    for line in lines {
        rows.extend(
            line.rows.as_ref().map_err(|&flaw| rows::flawed(flaw, line.number))?.split('\n').map(str::trim_end),
        );
        numbers.resize(rows.len(), line.number);
    }
    Ok((rows, numbers))
}

/// Open walls are most likely those of a board that is cut in two, unless nothing else in the file looks like one.
fn board(lines: &[Candidate<'_>], is_alone: bool, allowance: &mut usize) -> Result<Level, Diagnostic> {
    let (rows, numbers) = rows_of(lines)?;
    let open =
        rows::opening(&rows).map(|row| at_line(numbers[row], "the walls are open here, so the board may not be whole"));
    if let Some(open) = open.clone().filter(|_| !is_alone) {
        return Err(
            open.help("close them; a blank line or a line of text ends a board, and an empty row is written `-`")
        );
    }
    let text = rows::joined(&rows, allowance).map_err(|flaw| rows::flawed(flaw, numbers[0]))?;
    Ok(Level { doubt: open.map(|open| open.help("its edge is taken for a wall")), ..Level::at(numbers[0], Ok(text)) })
}
