//! Where a rule file's samples are, and which files such a place has.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{has_extension, problem, read};

/// Where the cph extension keeps its problems, beside their solutions.
const CPH_FOLDER: &str = ".cph";
/// What marks a package of Kattis and of Polygon, and the folder of its tests.
const PACKAGES: [(&str, &str); 2] = [("problem.yaml", "data"), ("problem.xml", "tests")];

/// The folder and the problem files that hold samples for this rule file.
pub fn places_for(rule_file: &Path) -> Vec<PathBuf> {
    let Some((folder, name)) = rule_file.parent().zip(rule_file.file_stem()) else { return Vec::new() };
    // `rules/NAME.rules` and `rules/GROUP/NAME.rules` keep theirs in the `examples/` beside `rules/`.
    let project = [folder.to_owned(), parent(folder)].into_iter().find(|folder| is_named(folder, "rules"));
    let own = [
        Some(folder.join(name)),
        Some(folder.join("examples").join(name)),
        project.map(|rules| parent(&rules).join("examples").join(name)),
        Some(Path::new("examples").join(name)),
    ];
    let shared = [Some(folder.join("test")), Some(PathBuf::from("test")), tests_of_package(folder)];
    // A place whose samples are broken is still the place, so that the fault is reported.
    let holds_samples = |place: &PathBuf| {
        let is_candidate = place.is_dir() || place.is_file() && problem::may_be_in(place);
        is_candidate && !read(std::slice::from_ref(place), false).is_ok_and(|found| found.samples.is_empty())
    };
    let mut places = Vec::from_iter(own.into_iter().flatten().find(holds_samples));
    places.extend(Some(rule_file.with_extension("json")).filter(holds_samples));
    if places.is_empty() {
        places.extend(shared.into_iter().flatten().find(holds_samples));
    }
    let is_own =
        |path: &PathBuf| problem::cph_solution(path).is_some_and(|solution| solution.file_stem() == Some(name));
    places.extend(files(&folder.join(CPH_FOLDER)).into_iter().flatten().filter(is_own).filter(holds_samples));
    places
}

/// The folder among [`places_for`].
pub fn place_for(rule_file: &Path) -> Option<PathBuf> {
    places_for(rule_file).into_iter().find(|place| place.is_dir())
}

fn parent(folder: &Path) -> PathBuf {
    match folder.file_name().and(folder.parent()) {
        Some(parent) => parent.to_owned(),
        None => folder.join(".."),
    }
}

fn is_named(folder: &Path, name: &str) -> bool {
    folder.ends_with(name) || Path::new(".").join(folder).canonicalize().is_ok_and(|whole| whole.ends_with(name))
}

fn tests_of_package(folder: &Path) -> Option<PathBuf> {
    let packages = PACKAGES.into_iter().filter(|(mark, _)| folder.join(mark).is_file());
    packages.map(|(_, tests)| folder.join(tests)).find(|tests| tests.is_dir())
}

/// The files in a folder and below it, in order of name; or `place` itself if it is a file.
pub fn files(place: &Path) -> io::Result<Vec<PathBuf>> {
    place.metadata()?;
    let walk = WalkDir::new(place).follow_links(true).sort_by_file_name().into_iter();
    let mut paths = Vec::new();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || may_hold_samples(entry)) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => paths.push(entry.into_path()),
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => match error.path() {
                Some(path) if is_litter(path) => {}
                // If it is named like a sample, reading it will report it.
                Some(link) if link.is_symlink() && !link.exists() => paths.push(link.to_owned()),
                _ => return Err(io::Error::other(error.to_string())),
            },
        }
    }
    Ok(paths)
}

/// What macOS, editors and other tools leave behind.
fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    let is_of_cph = name == CPH_FOLDER.as_bytes() || has_extension(path, "prob") && !name.starts_with(b"._");
    name == b"__MACOSX" || name.starts_with(b".") && !is_of_cph
}

fn may_hold_samples(entry: &DirEntry) -> bool {
    let (path, name) = (entry.path(), entry.file_name().to_string_lossy());
    let Some(above) = path.parent().filter(|_| entry.file_type().is_dir()) else { return !is_litter(path) };
    // A package also has tests of its own validators and checker, whose inputs and outputs are bad on purpose.
    let tests_validators =
        above.ends_with("data") && (name.starts_with("invalid_") || name.starts_with("valid_output"));
    !is_litter(path) && !tests_validators && tests_of_package(above).is_none_or(|tests| tests == path)
}
