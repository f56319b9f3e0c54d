//! The rooms of `src/lower` use only those before them.

use crate::files;

const ROOMS: [&str; 8] = ["emit", "board", "values", "kinds", "trace", "movers", "search", "state"];
/// The rooms from this one on lower expressions, and so may name the `Lowerer`.
const FIRST_TO_LOWER: usize = 4;

fn sources(room: &str) -> Vec<(std::path::PathBuf, String)> {
    files(&format!("src/lower/{room}"), "rs")
}

/// The word after each occurrence of a prefix.
fn words_after<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(prefix).skip(1).filter_map(|rest| rest.split(|ch: char| !ch.is_alphanumeric() && ch != '_').next())
}

#[test]
fn a_room_imports_only_from_earlier_rooms() {
    for (number, room) in ROOMS.iter().enumerate() {
        for (path, text) in sources(room) {
            for used in words_after(&text, "crate::lower::") {
                let is_allowed = ROOMS[..number].contains(&used) || used == "Lowerer" && number >= FIRST_TO_LOWER;
                assert!(is_allowed, "{} uses `lower::{used}`", path.display());
            }
            let way_out = if path.ends_with("mod.rs") { "super::" } else { "super::super" };
            assert!(!text.contains(way_out), "{} leaves its room by `{way_out}`", path.display());
        }
    }
}

/// A method of the `Lowerer` needs no import, so the compiler allows any room to call it.
#[test]
fn a_room_calls_no_method_of_a_later_room() {
    for (number, later) in ROOMS.iter().enumerate() {
        for (_, text) in sources(later) {
            let blocks = text.split("\nimpl Lowerer").skip(1).filter_map(|rest| rest.split("\n}").next());
            for method in blocks.flat_map(|block| words_after(block, "pub fn ")) {
                for (path, caller) in ROOMS[..number].iter().flat_map(|room| sources(room)) {
                    let call = format!("self.{method}(");
                    assert!(!caller.contains(&call), "{} calls `{method}` of `{later}`", path.display());
                }
            }
        }
    }
}

#[test]
fn the_files_of_a_room_import_in_no_circle() {
    for room in ROOMS.into_iter().chain([""]) {
        let mut left = sources(room);
        while !left.is_empty() {
            let names: Vec<_> = left.iter().map(|(path, _)| path.file_stem().unwrap().to_owned()).collect();
            left.retain(|(_, text)| words_after(text, "use super::").any(|used| names.contains(&used.into())));
            assert!(left.len() < names.len(), "some of {names:?} in `{room}` import each other");
        }
    }
}
