//! Tells from a file's name which part of which sample it is, however its judge names them.
//!
//! Judges give an input and its answer the same path but for a marker: an extension, a word, or a folder.

use std::ffi::OsStr;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::has_extension;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Input,
    Answer,
    /// An answer, unless there is an `Answer` too: it is then usually what a program printed.
    Output,
}

const MARKERS: [(&str, Role); 6] = [
    ("in", Role::Input),
    ("input", Role::Input),
    ("ans", Role::Answer),
    ("answer", Role::Answer),
    ("out", Role::Output),
    ("output", Role::Output),
];

pub struct Part {
    pub path: PathBuf,
    pub role: Role,
    /// Whether its extension is the marker, as in `1.in`.
    pub is_usual: bool,
    pub key: Key,
}

/// What the parts of one sample share. It holds bytes, since names out of an archive are often not UTF-8.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    /// The folder, or the one above it if it is a marker.
    folder: (PathBuf, bool),
    around_marker: [Vec<u8>; 2],
}

impl Part {
    /// `path` starts below the folder of samples.
    pub fn of(path: &Path) -> Option<Self> {
        let folder = path.parent()?;
        let by_folder = folder.file_name().and_then(role_of);
        let by_plural = folder.file_name().and_then(|name| role_of(name.to_str()?.strip_suffix(['s', 'S'])?.as_ref()));
        let by_extension = path.extension().and_then(role_of);
        let is_text = has_extension(path, "txt");
        let name = if is_text { path.file_stem() } else { path.file_name() }?.as_encoded_bytes();
        // This leaves out `input.tex` and `1.in.bak`, and lets in `sum.in.1a`.
        let is_numbered = |extension: &OsStr| extension.as_encoded_bytes().first().is_some_and(u8::is_ascii_digit);
        let is_data = by_extension.is_some() || is_text || path.extension().is_none_or(is_numbered);

        let by_word = is_data.then(|| last_marker(name, false).or_else(|| last_marker(name, true))).flatten();
        // A folder named `inputs` may hold the answers too.
        let by_plural = by_plural.map(|role| by_word.as_ref().map_or(role, |(own, _)| *own));
        let (by_folder, marked) = (by_folder.or(by_plural), by_word.or_else(|| by_number(name)));
        let role = by_extension.or(by_folder.filter(|_| is_data)).or(marked.as_ref().map(|(role, _)| *role))?;
        let marker = marked.map_or(name.len()..name.len(), |(_, marker)| marker);
        let before = &name[..marker.start];
        let key = Key {
            folder: (if by_folder.is_some() { folder.parent()? } else { folder }.to_owned(), by_folder.is_some()),
            around_marker: [before.strip_suffix(b".").unwrap_or(before).to_vec(), name[marker.end..].to_vec()],
        };
        Some(Self { path: path.to_owned(), role, is_usual: by_extension.is_some(), key })
    }
}

fn role_of(word: &OsStr) -> Option<Role> {
    MARKERS.into_iter().find(|(marker, _)| word.eq_ignore_ascii_case(marker)).map(|(_, role)| role)
}

/// As in `1.in`, COCI's `sum.in.1`, SWEA's `sample_input` and HackerRank's `input00`; and by capitals, `sampleInput`.
fn last_marker(name: &[u8], by_capitals: bool) -> Option<(Role, Range<usize>)> {
    let is_one_word = |a: &u8, b: &u8| {
        let starts_another = by_capitals && a.is_ascii_lowercase() && b.is_ascii_uppercase();
        a.is_ascii_alphabetic() && b.is_ascii_alphabetic() && !starts_another
    };
    let mut start = name.len();
    name.chunk_by(is_one_word).rev().find_map(|word| {
        start -= word.len();
        Some((role_of(str::from_utf8(word).ok()?.as_ref())?, start..start + word.len()))
    })
}

/// USACO's `I.1` and `O.1`, and Polygon's `01` and `01.a`.
fn by_number(name: &[u8]) -> Option<(Role, Range<usize>)> {
    let (role, marker, number) = match name {
        [b'I' | b'i', b'.', number @ ..] => (Role::Input, 0..1, number),
        [b'O' | b'o', b'.', number @ ..] => (Role::Output, 0..1, number),
        [number @ .., b'.', b'A' | b'a'] => (Role::Answer, name.len() - 1..name.len(), number),
        number => (Role::Input, name.len()..name.len(), number),
    };
    (!number.is_empty() && number.iter().all(u8::is_ascii_digit)).then_some((role, marker))
}
