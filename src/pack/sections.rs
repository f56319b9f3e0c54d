//! The pack format of every game: `=== Title` starts a level, and `; text` before or after a level is a comment.
//!
//! A line of a level that would be taken for either has one more `\` before it.

use super::{Level, at_line};
use crate::diagnostic::Diagnostic;

/// The title, if the line starts a level. It has a letter or a digit, so that `=== ===` is still a row of a board.
fn title(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("===")?.trim_start_matches('=').strip_prefix([' ', '\t'])?;
    let unframed = rest.trim_end().trim_end_matches('=');
    rest.contains(char::is_alphanumeric).then(|| if unframed.ends_with([' ', '\t']) { unframed } else { rest }.trim())
}

fn comment(line: &str) -> Option<&str> {
    line.strip_prefix(';').filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t'])).map(str::trim)
}

/// Whether the line has words after `===` or `;`, wherever its spaces are.
fn has_marked_words(line: &str) -> bool {
    let Some(rest) = ["===", ";"].iter().find_map(|mark| line.trim_start().strip_prefix(mark)) else { return false };
    rest.split(|it: char| !it.is_alphabetic()).any(|word| word.chars().count() > 1)
        || rest.trim().parse::<usize>().is_ok()
}

fn needs_escape(line: &str) -> bool {
    let bare = line.trim_start_matches('\\');
    title(bare).or(comment(bare)).is_some() || has_marked_words(bare)
}

/// None if the text is not a pack, which has nothing but comments before its first title.
pub(super) fn levels(text: &str) -> Option<Vec<Level>> {
    let is_preamble = |line: &str| line.trim().is_empty() || line.starts_with(';');
    let mut lines = text.lines().zip(1..).skip_while(|(line, _)| is_preamble(line)).peekable();
    let mut levels = Vec::new();
    while let Some((heading, number)) = lines.next() {
        let heading = title(heading)?;
        let own = std::iter::from_fn(|| lines.next_if(|(line, _)| title(line).is_none()));
        let mut body: Vec<_> = own.map(|(line, _)| line).collect();
        // One empty line sets a level off from the next.
        body.pop_if(|last| last.is_empty() && lines.peek().is_some());
        levels.push(Level { title: heading.into(), ..level(&body, number + 1) });
    }
    (!levels.is_empty()).then_some(levels)
}

/// `lines` are all those under a title, and `first` is the number of the first.
fn level(lines: &[&str], first: usize) -> Level {
    let is_content = |line: &&str| !line.trim().is_empty() && comment(line).is_none();
    let is_comment = |line: &&str| comment(line).is_some();
    let content_start = lines.iter().position(is_content).unwrap_or(lines.len());
    let content_end = lines.iter().rposition(is_content).map_or(content_start, |last| last + 1);
    let start = lines[..content_start].iter().rposition(is_comment).map_or(0, |last| last + 1);
    let end = lines[content_end..].iter().position(is_comment).map_or(lines.len(), |next| content_end + next);
    let text = match lines[start..end].iter().position(is_comment) {
        Some(inside) => Err(at_line(first + start + inside, "this is either a comment or a part of the level")
            .help("put a comment before or after its level; if the line is a part of it, write `\\` before the `;`")),
        None => Ok(lines[start..end].iter().flat_map(|line| [unescaped(line), "\n"]).collect()),
    };
    let comments: Vec<_> = lines.iter().filter_map(|line| comment(line)).collect();
    let doubt = lines.iter().position(|line| has_marked_words(line) && !is_comment(line)).map(|index| {
        at_line(first + index, "this looks like a title or a comment, but is read as a part of the level")
            .help("start the line with `===` or `;` and a space; if it is a part of the level, write `\\` before it")
    });
    Level { comment: comments.join("\n"), doubt, ..Level::at(first + start, text) }
}

fn unescaped(line: &str) -> &str {
    line.strip_prefix('\\').filter(|rest| needs_escape(rest)).unwrap_or(line)
}

/// A warning for a text that has a title and yet is not a pack.
pub(super) fn stray_title(text: &str) -> Option<Diagnostic> {
    let is_like_title = |line: &str| line.trim_start().starts_with("===") && has_marked_words(line);
    let line = text.lines().position(|line| title(line).is_some() || is_like_title(line))? + 1;
    let help =
        "in a pack every level starts with `===`, a space and its title, and only comments come before the first";
    Some(at_line(line, "this looks like a title in a pack, but the file is read as one level").help(help))
}

pub(super) fn comment_lines(comment: &str) -> String {
    comment.lines().map(|line| format!("; {line}").trim_end().to_owned() + "\n").collect()
}

pub(super) fn append(pack: &mut String, number: usize, level: &Level, text: &str) {
    let mut words: Vec<_> = level.title.split_whitespace().map(String::from).collect();
    if !level.title.contains(char::is_alphanumeric) {
        words.insert(0, number.to_string());
    }
    let gap = if pack.is_empty() { "" } else { "\n" };
    *pack += &format!("{gap}=== {}\n{}", words.join(" "), comment_lines(&level.comment));
    pack.extend(text.lines().flat_map(|line| [if needs_escape(line) { "\\" } else { "" }, line, "\n"]));
}
