//! Finds a rule file by path or bundled name, compiles it, and opens the input that goes with it.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use gridrules::{Level, Rules};
use walkdir::{DirEntry, WalkDir};

use super::flags::Constants;
use crate::cli::bundle::Bundled;
use crate::cli::failure::Failure;
use crate::cli::judge::samples::has_extension;
use crate::cli::terminal;

/// No more of a rule file is read than this. It is past the library's limit, even in UTF-16.
const MOST_SOURCE_BYTES: u64 = 16 << 20;

/// The file among a game's samples that holds its pack.
pub const PACK_NAME: &str = "levels.txt";

/// `FILE [--set NAME=VALUE]...`
#[derive(Clone, clap::Args)]
pub struct RuleArgs {
    /// A rule file, or the name of a bundled one
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
    #[command(flatten)]
    pub constants: Constants,
}

impl RuleArgs {
    /// Reads and compiles the file as it is now.
    pub fn load(&self) -> Result<Rules, Failure> {
        RuleFile::find(&self.file)?.compile(&self.constants.pairs)
    }
}

/// `FILE [INPUT] [--level N] [--set NAME=VALUE]...`
#[derive(clap::Args)]
pub struct RulesAndInput {
    #[command(flatten)]
    pub rules: RuleArgs,
    /// An input file, or the name of a bundled file's sample [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    pub input: Option<PathBuf>,
    /// Take only this level of a game's pack, from 1
    #[arg(long, value_name = "N")]
    pub level: Option<NonZeroUsize>,
}

impl RulesAndInput {
    /// The rules, which keep to `--level`.
    pub fn load(&self) -> Result<Rules, Failure> {
        let rules = self.rules.load()?;
        Ok(match self.level {
            Some(number) => rules.only_level(number.get()),
            None => rules,
        })
    }

    /// The levels in the input.
    pub fn levels(&self, rules: &Rules, memory: usize) -> Result<Vec<Level>, Failure> {
        Ok(rules.levels(&self.read_input(rules, memory)?)?)
    }

    /// The input, unbuffered. Standard input is left alone if `rules` read nothing.
    pub fn open_input(&self, rules: &Rules) -> Result<Box<dyn Read + Send>, Failure> {
        let Some(path) = self.input.as_deref().filter(|path| *path != "-") else {
            if !rules.reads_input() {
                return Ok(Box::new(io::empty()));
            }
            if io::stdin().is_terminal() {
                terminal::note("Type or paste the input, then press Ctrl-D on a line of its own.");
            }
            return Ok(Box::new(io::stdin()));
        };
        let failure = match open_file(path) {
            Ok(file) => return Ok(Box::new(file)),
            Err(error) => Failure::file("read", path, &error),
        };
        let bundled = match RuleFile::find(&self.rules.file)? {
            RuleFile::Bundled(bundled) => bundled,
            RuleFile::OnDisk(file) => {
                let sample = file.with_extension("").join(path);
                let near = [
                    path.join(PACK_NAME),
                    sample.with_added_extension("in"),
                    sample.with_added_extension("txt"),
                    sample,
                ];
                return Err(match near.iter().find(|path| path.is_file()) {
                    Some(meant) => failure.help(format!("did you mean `{}`?", meant.display())),
                    None => failure,
                });
            }
        };
        let mut inputs = bundled.inputs();
        inputs.extend(bundled_pack(bundled).map(|pack| ("levels", pack)));
        let is_named = |name: &str| ["", ".in", ".txt"].iter().any(|end| path == Path::new(&format!("{name}{end}")));
        match inputs.iter().find(|(name, _)| is_named(name)) {
            Some(&(_, input)) => Ok(Box::new(input)),
            None => {
                let names: Vec<_> = inputs.iter().map(|(name, _)| *name).collect();
                Err(failure.help(format!("the samples of {} are {}", bundled.name, names.join(", "))))
            }
        }
    }

    /// The whole input.
    pub fn read_input(&self, rules: &Rules, memory: usize) -> Result<Vec<u8>, Failure> {
        read_within(Ok(self.open_input(rules)?), self.input.as_deref().unwrap_or(Path::new("-")), memory)
    }
}

/// A bundled game's own pack.
pub fn bundled_pack(bundled: Bundled) -> Option<&'static [u8]> {
    bundled.sample_files().into_iter().find(|(path, _)| path.ends_with(PACK_NAME)).map(|(_, pack)| pack)
}

/// Reads all of a source, unless that alone would pass the memory limit.
pub fn read_within(source: io::Result<impl Read>, path: &Path, memory: usize) -> Result<Vec<u8>, Failure> {
    // A tiny limit is meant for the run, not for the text of its level.
    let (most, mut bytes) = (memory.max(1 << 20), Vec::new());
    let read = source.and_then(|source| source.take((most as u64).saturating_add(1)).read_to_end(&mut bytes));
    if read.map_err(|error| Failure::file("read", path, &error))? > most {
        return Err(Failure::failed(format!("the input does not fit in the memory limit of {memory} bytes")));
    }
    Ok(bytes)
}

/// Where a rule file is.
#[derive(Clone)]
pub enum RuleFile {
    OnDisk(PathBuf),
    Bundled(Bundled),
}

impl RuleFile {
    /// Tries the path, then the path with `.rules` added, then the bundled names. A compiled program comes last, since
    /// the one for `stress` or `diff` often has its problem's name.
    pub fn find(path: &Path) -> Result<Self, Failure> {
        let is_file = |path: &Path| path.metadata().is_ok_and(|entry| !entry.is_dir());
        let candidates = [path.to_owned(), path.with_added_extension("rules")];
        if let Some(found) = candidates.into_iter().find(|path| is_file(path) && !is_compiled(path)) {
            return Ok(Self::OnDisk(found));
        }
        let name = path.to_string_lossy();
        if let Some(bundled) = Bundled::named(&name) {
            return Ok(Self::Bundled(bundled));
        } else if is_compiled(path) {
            return Err(Failure::usage(format!("`{name}` is a compiled program, not a rule file")));
        }
        match open_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(Failure::file("read", path, &error)),
            _ => Err(Failure::usage(format!("there is no rule file `{name}`")).help(bundled_hint(&name))),
        }
    }

    /// Every rule file in a folder and below it; or the one file that `path` names.
    pub fn find_all(path: &Path) -> Result<Vec<Self>, Failure> {
        if !path.is_dir() {
            return Ok(vec![Self::find(path)?]);
        }
        // Hidden entries, such as an editor's lock files, and links to folders are passed over.
        let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        let mut found = Vec::new();
        for entry in WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_shown) {
            let entry = entry.map_err(|error| {
                Failure::file("read", path, &error.into_io_error().unwrap_or(io::ErrorKind::Other.into()))
            })?;
            if !entry.file_type().is_dir() && has_extension(entry.path(), "rules") {
                found.push(Self::OnDisk(entry.into_path()));
            }
        }
        // A folder of samples has the name of its rule file, which is then what is meant.
        let empty = |_| Failure::usage(format!("there are no `.rules` files in `{}`", path.display()));
        if found.is_empty() { Ok(vec![Self::find(path).map_err(empty)?]) } else { Ok(found) }
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        match self {
            Self::OnDisk(path) => path.display().to_string(),
            Self::Bundled(bundled) => bundled.name.to_owned(),
        }
    }

    /// Warnings go to standard error, now and as inputs are read.
    pub fn compile(&self, constants: &[(String, String)]) -> Result<Rules, Failure> {
        Ok(self.compile_quietly(constants)?.on_warning(|warning| _ = Failure::from(warning).report()))
    }

    pub fn compile_quietly(&self, constants: &[(String, String)]) -> Result<Rules, Failure> {
        Ok(Rules::compile_with(&self.name(), self.source()?, constants)?)
    }

    pub fn source(&self) -> Result<Vec<u8>, Failure> {
        match self {
            Self::OnDisk(path) => read_source(open_file(path), path),
            Self::Bundled(bundled) => Ok(bundled.source.into()),
        }
    }
}

pub fn read_source(stream: io::Result<impl Read>, path: &Path) -> Result<Vec<u8>, Failure> {
    let mut source = Vec::new();
    let read = stream.and_then(|stream| stream.take(MOST_SOURCE_BYTES).read_to_end(&mut source));
    if read.map_err(|error| Failure::file("read", path, &error))? as u64 == MOST_SOURCE_BYTES {
        return Err(
            Failure::usage(format!("`{}` is larger than 4 MiB", path.display())).help("give large data as input")
        );
    }
    Ok(source)
}

/// Whether it starts as an ELF or a 64-bit Mach-O file does. A pipe is not read.
fn is_compiled(path: &Path) -> bool {
    let mut magic = [0; 4];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok()
        && matches!(&magic, b"\x7fELF" | b"\xcf\xfa\xed\xfe")
}

/// What to tell someone who asked for a name that is not bundled.
pub fn bundled_hint(name: &str) -> String {
    let mut near: Vec<_> = Bundled::numbered(name).iter().map(|bundled| bundled.name).collect();
    if near.is_empty() {
        near.extend(Bundled::nearest_name(name));
    }
    match near[..] {
        [] => "`gridrules list` names the bundled rule files".to_owned(),
        _ => format!("did you mean the bundled `{}`?", near.join("` or `")),
    }
}

/// Opens a file to read, refusing a folder now rather than at the first read.
fn open_file(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    if file.metadata()?.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { Ok(file) }
}
