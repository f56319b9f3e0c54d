//! The rule files and samples that are built into the binary, found by name or by their judge's number.

use std::path::Path;

use include_dir::{Dir, File, include_dir};

static RULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/rules");
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/examples");

/// Each judge's short name, and the one with which a description cites it, as in `(Baekjoon 1000)`.
const JUDGES: [(&str, &str); 4] =
    [("boj", "Baekjoon"), ("swea", "SW Expert Academy"), ("codetree", "CodeTree"), ("aoc", "Advent of Code")];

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

    /// Finds `NAME`, `NAME.rules`, or a judge's number that only one file has.
    pub fn named(name: &str) -> Option<Self> {
        if name.contains('/') {
            return if let [only] = Self::numbered(name)[..] { Some(only) } else { None };
        }
        let name = name.strip_suffix(".rules").unwrap_or(name);
        Self::all().into_iter().find(|bundled| bundled.name == name)
    }

    /// The files with a number such as `boj/1000` or `aoc/2024/06`, or with `1000` on any judge.
    pub fn numbered(number: &str) -> Vec<Self> {
        let part = |part: &str| match JUDGES.iter().find(|(_, judge)| judge.eq_ignore_ascii_case(part)) {
            Some((short, _)) => (*short).to_owned(),
            None => part.trim_start_matches('0').to_lowercase(),
        };
        let wanted = number.split('/').map(part).collect::<Vec<_>>().join("/");
        let fits = |own: String| own == wanted || own.split('/').skip(1).eq([wanted.as_str()]);
        Self::all().into_iter().filter(|bundled| bundled.judges_number().is_some_and(fits)).collect()
    }

    /// The problem that its summary cites, as `boj/1000` or `aoc/2024/6`.
    pub fn judges_number(self) -> Option<String> {
        let summary = self.summary();
        let citation = summary.rsplit_once('(')?.1;
        let (short, rest) = JUDGES.iter().find_map(|(short, judge)| Some((*short, citation.strip_prefix(judge)?)))?;
        let numbers = rest.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty());
        Some([short].into_iter().chain(numbers).collect::<Vec<_>>().join("/"))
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

    /// The comment that opens the file.
    pub fn description(self) -> String {
        let comment: Vec<_> = self.source.lines().map_while(|line| line.strip_prefix('#')).map(str::trim).collect();
        comment.join(" ")
    }

    /// The first sentence of its description.
    pub fn summary(self) -> String {
        self.description().split_inclusive(". ").next().unwrap_or_default().trim().to_owned()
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
