//! The rule files and samples that are built into the binary, found by name.

use std::path::Path;

use include_dir::{Dir, File, include_dir};

static RULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/rules");
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/examples");

/// One bundled rule file.
#[derive(Clone, Copy)]
pub struct Bundled {
    /// The file's name without its folder or `.rules`.
    pub name: &'static str,
    /// The folder it stands in under `rules/`, empty for a judge's problem.
    pub group: &'static str,
    pub source: &'static str,
}

impl Bundled {
    /// Every bundled file, by group and then by name.
    pub fn all() -> Vec<Self> {
        let files = RULES.files().chain(RULES.dirs().flat_map(Dir::files));
        let mut all: Vec<_> = files.filter_map(Self::from_file).collect();
        all.sort_by_key(|bundled| (bundled.group, bundled.name));
        all
    }

    /// Finds `NAME` or `NAME.rules`.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.strip_suffix(".rules").unwrap_or(name);
        Self::all().into_iter().find(|bundled| bundled.name == name)
    }

    /// The bundled name that `name` most resembles, if any is close.
    pub fn nearest_name(name: &str) -> Option<&'static str> {
        let scored = Self::all().into_iter().map(|bundled| (strsim::jaro_winkler(name, bundled.name), bundled.name));
        scored.filter(|(score, _)| *score > 0.85).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
    }

    fn from_file(file: &'static File) -> Option<Self> {
        let name = file.path().file_name()?.to_str()?.strip_suffix(".rules")?;
        Some(Self { name, group: file.path().parent()?.to_str()?, source: file.contents_utf8()? })
    }

    /// The first sentence of the comment that opens the file.
    pub fn summary(self) -> String {
        let comment: Vec<_> = self.source.lines().map_while(|line| line.strip_prefix('#')).map(str::trim).collect();
        let text = comment.join(" ");
        text.split_inclusive(". ").next().unwrap_or_default().trim().to_owned()
    }

    /// The path and contents of each file among its samples, in order of name.
    pub fn sample_files(self) -> Vec<(&'static Path, &'static [u8])> {
        let files = EXAMPLES.get_dir(self.name).into_iter().flat_map(Dir::files);
        let mut files: Vec<_> = files.map(|file| (file.path(), file.contents())).collect();
        files.sort();
        files
    }

    /// The name and input of each sample.
    pub fn inputs(self) -> Vec<(&'static str, &'static [u8])> {
        let name = |path: &'static Path| path.file_name()?.to_str()?.strip_suffix(".in");
        self.sample_files().into_iter().filter_map(|(path, input)| Some((name(path)?, input))).collect()
    }
}
