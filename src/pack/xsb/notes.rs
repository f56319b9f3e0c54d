//! Finds each level's title and comment in the text around its board.

/// The keys that are common in collections. A line with any other colon may be a title, such as `Part 2: Corners`.
const KEYS: &[&str] = &[
    "author",
    "authormail",
    "authorpage",
    "collection",
    "comment",
    "comment-end",
    "comment_end",
    "copyright",
    "date",
    "date created",
    "date of last change",
    "difficulty",
    "e-mail",
    "email",
    "homepage",
    "set",
    "solution",
    "title",
    "website",
];

/// A line without the `;` that XSB puts before text.
fn bare(line: &str) -> &str {
    line.trim().trim_start_matches(';').trim_start()
}

/// The key, in lower case, and the value of a line such as `Author: Name`.
fn property(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = bare(line).split_once(':')?;
    Some((KEYS.iter().find(|known| key.trim_end().eq_ignore_ascii_case(known))?, value.trim()))
}

/// Replaces the lines between `Comment:` and `Comment-End:`, which may hold anything, by the first of the two.
pub(super) fn hide_block_comments(lines: &mut [&str]) {
    let mut open = None;
    for index in 0..lines.len() {
        match property(lines[index]) {
            Some(("comment", _)) => open = Some(index),
            Some(("comment-end" | "comment_end", _)) => {
                open.take().into_iter().for_each(|start| lines[start + 1..index].fill("Comment:"));
            }
            _ => {}
        }
    }
}

/// Whether the line is a saved game or a solution. A short word such as `Dull` is not.
fn is_moves(line: &str) -> bool {
    let is_step = |character: char| "udlr".contains(character.to_ascii_lowercase());
    let is_word = line.starts_with(char::is_uppercase) && line.len() < 6 && !line[1..].contains(char::is_uppercase);
    line.chars().all(|it| is_step(it) || "0123456789()[]{}* ".contains(it)) && line.contains(is_step) && !is_word
}

/// The title line at the end of the text before a board. A number may have a name on the line under it.
fn title_line(before: &[&str]) -> Option<String> {
    let is_blank = |line: &&str| line.trim().is_empty();
    let end = before.iter().rposition(|line| !is_blank(line))? + 1;
    let start = before[..end].iter().rposition(is_blank).map_or(0, |blank| blank + 1);
    let paragraph = &before[start..end];
    // Notes that touch the board above, or that head the file, are not about this one.
    let are_notes = start == 0 && end < before.len() && paragraph.iter().any(|line| property(line).is_some());
    if are_notes || paragraph.iter().any(|line| line.is_ascii() && is_moves(line.trim())) {
        return None;
    }
    let is_free =
        |line: &&str| property(line).is_none() && !line.starts_with("::") && line.contains(char::is_alphanumeric);
    match paragraph.iter().copied().filter(is_free).collect::<Vec<_>>()[..] {
        [title] => Some(bare(title).into()),
        [number, name] if (number.starts_with(';') && !name.starts_with(';')) || name.starts_with('\'') => {
            Some(format!("{} {}", bare(number), name.trim()))
        }
        _ => None,
    }
}

fn stated_titles<'a>(text: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let properties = text.iter().filter_map(|line| property(line));
    properties.filter(|(key, value)| *key == "title" && !value.is_empty()).map(|(_, value)| value)
}

/// The title and the comment of each board. `texts` are the lines before, between and after the boards.
pub(super) fn of_boards(texts: &[&[&str]]) -> Vec<(String, String)> {
    // The format puts notes after their board, but some files have them all before it.
    let has_title = |text: Option<&&[&str]>| text.is_some_and(|text| stated_titles(text).next().is_some());
    let notes_lead = texts.len() > 1
        && texts[..texts.len() - 1].iter().all(|text| has_title(Some(text)))
        && !has_title(texts.last());
    let describe = |around: &[&[&str]]| {
        let notes = if notes_lead { around[0] } else { around[1] };
        let stated = if notes_lead { stated_titles(notes).last() } else { stated_titles(notes).next() };
        let is_shown = |line: &&str| matches!(property(line), Some(("author" | "comment", value)) if !value.is_empty());
        let comment: Vec<_> = notes.iter().copied().filter(is_shown).map(bare).collect();
        (stated.map(String::from).or_else(|| title_line(around[0])).unwrap_or_default(), comment.join("\n"))
    };
    texts.windows(2).map(describe).collect()
}
