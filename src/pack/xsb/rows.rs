//! Reads one line as rows of a board: its letters, run lengths and `|`.

use crate::diagnostic::Diagnostic;
use crate::input::quoted;
use crate::pack::at_line;
use crate::run_lengths::{self, Flaw, MOST_REPEATED};

pub(super) fn flawed(flaw: Flaw, line: usize) -> Diagnostic {
    let reason: String = match flaw {
        Flaw::Foreign('\t') => "it has a tab, which may stand for any number of squares".into(),
        Flaw::Foreign(character) => format!("{} is not a square", quoted(&character.to_string())),
        Flaw::Unbalanced => "its parentheses do not match".into(),
        Flaw::IdleCount => "a run length is 0, or has nothing to repeat".into(),
        Flaw::TooLong => format!("run lengths may add at most {MOST_REPEATED} squares to a file"),
    };
    at_line(line, format!("this looks like a row of a board, but {reason}"))
        .help("a row is made of `#@+$*.`, `pPbB`, and a space, `-` or `_` for floor; start a note with `;`")
}

fn square(character: char) -> Option<char> {
    Some(match character {
        '#' | '@' | '+' | '$' | '*' | '.' | ' ' => character,
        'p' => '@',
        'P' => '+',
        'b' => '$',
        'B' => '*',
        '-' | '_' => ' ',
        '|' => '\n',
        _ => return None,
    })
}

/// The line's rows in the usual symbols, with `\n` between them. What run lengths add is taken from `allowance`.
pub(super) fn expand(line: &str, allowance: &mut usize) -> Result<String, Flaw> {
    let mut rows = run_lengths::expand(line.trim_end(), square, allowance)?;
    if rows.ends_with('\n') {
        rows.pop();
    }
    Ok(rows)
}

/// The rows as lines. An empty one is filled with floor, since a blank line would end the grid.
pub(super) fn joined(rows: &[&str], allowance: &mut usize) -> Result<String, Flaw> {
    let floor = " ".repeat(rows.iter().map(|row| row.len()).max().unwrap_or(0));
    let added = rows.iter().filter(|row| row.is_empty()).count().saturating_mul(floor.len());
    *allowance = allowance.checked_sub(added).ok_or(Flaw::TooLong)?;
    Ok(rows.iter().flat_map(|&row| [if row.is_empty() { &floor } else { row }, "\n"]).collect())
}

/// Whether each row that is not empty starts and ends with a wall or a box on a goal, as the format asks.
pub(super) fn are_walled(rows: &str) -> bool {
    let mut rows = rows.lines().map(str::trim).filter(|row| !row.is_empty()).peekable();
    rows.peek().is_some() && rows.all(|row| row.starts_with(['#', '*']) && row.ends_with(['#', '*']))
}

/// A row from which a pusher could step off the board.
pub(super) fn opening(rows: &[&str]) -> Option<usize> {
    let indents: Vec<_> = rows.iter().map(|row| row.len() - row.trim_start().len()).collect();
    let mut squares: Vec<_> = rows.iter().map(|row| row.trim_end().as_bytes().to_vec()).collect();
    let pushers = rows.iter().enumerate().flat_map(|(row, it)| it.match_indices(['@', '+']).map(move |it| (row, it.0)));
    let mut reached: Vec<_> = pushers.collect();
    while let Some((row, col)) = reached.pop() {
        let square = std::mem::replace(&mut squares[row][col], b'#');
        let around = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
        let is_inside =
            |&(row, col): &(usize, usize)| row < rows.len() && (indents[row]..squares[row].len()).contains(&col);
        match (square, around.iter().all(is_inside)) {
            (b'#', _) | (b'*', false) => {}
            (_, true) => reached.extend(around),
            (_, false) => return Some(row),
        }
    }
    None
}
