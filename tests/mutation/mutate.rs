//! Turns arbitrary bytes into nearly right rule files, and says what must hold of any rule file and any input.
//!
//! The seeded tests and the fuzz targets share this file.

use std::fs;
use std::io;
use std::path::Path;
use std::time::Duration;

use gridrules::{Backend, ErrorKind, Options, Rules};

/// A bundled rule file and one of its inputs.
pub struct Original {
    pub source: String,
    pub input: Vec<u8>,
}

pub fn originals(project: &Path) -> Vec<Original> {
    let entries = ["rules", "rules/puzzles"].into_iter().flat_map(|folder| fs::read_dir(project.join(folder)).unwrap());
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
    paths.sort();
    let original = |path: &Path| Original {
        source: fs::read_to_string(path).unwrap(),
        input: fs::read(project.join("examples").join(path.file_stem().unwrap()).join("1.in")).unwrap(),
    };
    paths.iter().map(|path| original(path)).collect()
}

/// What the edits put in besides parts of the originals.
const ODD_VALUES: [&str; 16] = [
    "0",
    "-1",
    "9223372036854775807",
    "true",
    "'x'",
    "\"text\"",
    "[]",
    "[1, 2]",
    "[[up]]",
    "(1, 'a')",
    "cell(-5, 0)",
    "still",
    "board",
    "self",
    "next",
    "1..0",
];

/// The first byte picks an original, and each five after it make an edit. Edits put like for like, so most results parse.
pub fn edited<'a>(originals: &'a [Original], choices: &[u8]) -> (String, &'a Original) {
    let original = &originals[usize::from(choices.first().copied().unwrap_or(0)) % originals.len()];
    let mut source = without_comments(&original.source);
    for edit in choices.get(1..).unwrap_or_default().chunks_exact(5).take(8) {
        let [kind, donor, from] = [edit[0], edit[1], edit[2]].map(usize::from);
        let place = usize::from(u16::from_le_bytes([edit[3], edit[4]]));
        let donor =
            if donor < 160 { source.clone() } else { without_comments(&originals[donor % originals.len()].source) };
        let (targets, replacements) = match kind % 8 {
            0..=2 => (words(&source), words(&donor)),
            3 => (words(&source), ODD_VALUES.to_vec()),
            4 => (bracketed(&source, '(', ')'), bracketed(&donor, '(', ')')),
            5 => (bracketed(&source, '{', '}'), bracketed(&donor, '{', '}')),
            6 => (whole_lines(&source), whole_lines(&donor)),
            _ => (
                source.matches(['+', '-', '*', '/', '%', '<', '>']).collect(),
                "+ - * / % < == .. in and else".split(' ').collect(),
            ),
        };
        if targets.is_empty() || replacements.is_empty() {
            continue;
        }
        let target = targets[place % targets.len()];
        let start = target.as_ptr() as usize - source.as_ptr() as usize;
        source = [&source[..start], replacements[from % replacements.len()], &source[start + target.len()..]].concat();
    }
    (source, original)
}

fn without_comments(source: &str) -> String {
    source.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("# ")).collect()
}

/// Names and numbers, less the words that give a statement its shape.
fn words(source: &str) -> Vec<&str> {
    const STRUCTURE: &str = "let var fn if else for in while repeat print where by of at mover input grid when limits";
    let words = source.split(|character: char| !character.is_alphanumeric() && character != '_');
    words.filter(|word| !word.is_empty() && !STRUCTURE.split(' ').any(|each| each == *word)).collect()
}

fn whole_lines(source: &str) -> Vec<&str> {
    source.lines().filter(|line| line.matches('{').count() == line.matches('}').count()).collect()
}

fn bracketed(source: &str, open: char, close: char) -> Vec<&str> {
    let (mut starts, mut parts) = (Vec::new(), Vec::new());
    for (offset, character) in source.char_indices() {
        if character == open {
            starts.push(offset);
        } else if character == close {
            parts.extend(starts.pop().map(|start| &source[start..=offset]));
        }
    }
    parts
}

/// Any bytes either compile or are refused as a bad rule file, with every label inside the source.
pub fn compile(source: &[u8]) -> Option<Rules> {
    let error = match Rules::compile("mutant.rules", source).map(|rules| rules.on_warning(drop)) {
        Ok(rules) => return Some(rules),
        Err(error) => error,
    };
    assert_eq!(error.kind(), ErrorKind::Rules, "{error}");
    assert_is_placed(&error);
    None
}

/// Any rules on any input either answer or fail with an error that does not blame a file or a pipe.
/// Gives whether they answered.
pub fn run(rules: &Rules, input: &[u8]) -> bool {
    let mut options = Options::default();
    (options.backend, options.time, options.memory) =
        (Backend::Portable, Some(Duration::from_millis(20)), Some(32 << 20));
    let Err(error) = rules.run(input, io::sink(), &options) else { return true };
    assert!(!matches!(error.kind(), ErrorKind::Io | ErrorKind::OutputClosed), "{error}");
    assert_is_placed(&error);
    false
}

fn assert_is_placed(error: &dyn miette::Diagnostic) {
    assert!(!error.to_string().is_empty());
    for label in error.labels().into_iter().flatten() {
        let quoted = error.source_code().expect("a label has a source").read_span(label.inner(), 0, 0);
        assert!(quoted.is_ok(), "{label:?} of `{error}` is outside the source");
    }
    error.related().into_iter().flatten().for_each(assert_is_placed);
}
