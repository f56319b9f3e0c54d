//! Finds a rule file by path or bundled name, compiles it, and opens the input that goes with it.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::ValueHint;
use gridrules::Rules;

use super::flags::Constants;
use crate::cli::bundle::Bundled;
use crate::cli::failure::Failure;
use crate::cli::judge::samples::has_extension;
use crate::cli::terminal;

/// No more of a rule file is read than this. It is past the library's limit, so a longer file is still refused.
const MOST_SOURCE_BYTES: u64 = 16 << 20;

/// `FILE [--set NAME=VALUE]...`
#[derive(clap::Args)]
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

/// `FILE [INPUT] [--set NAME=VALUE]...`
#[derive(clap::Args)]
pub struct RulesAndInput {
    #[command(flatten)]
    pub rules: RuleArgs,
    /// An input file, or the name of a bundled file's sample [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    pub input: Option<PathBuf>,
}

impl RulesAndInput {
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
        let RuleFile::Bundled(bundled) = RuleFile::find(&self.rules.file)? else { return Err(failure) };
        let inputs = bundled.inputs();
        match inputs.iter().find(|(name, _)| path == *name || path == Path::new(&format!("{name}.in"))) {
            Some(&(_, input)) => Ok(Box::new(input)),
            None => {
                let names: Vec<_> = inputs.iter().map(|(name, _)| *name).collect();
                Err(failure.help(format!("the samples of {} are {}", bundled.name, names.join(", "))))
            }
        }
    }

    /// The whole input.
    pub fn read_input(&self, rules: &Rules) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        let path = self.input.as_deref().unwrap_or(Path::new("-"));
        self.open_input(rules)?.read_to_end(&mut bytes).map_err(|error| Failure::file("read", path, &error))?;
        Ok(bytes)
    }
}

/// Where a rule file is.
#[derive(Clone)]
pub enum RuleFile {
    OnDisk(PathBuf),
    Bundled(Bundled),
}

impl RuleFile {
    /// Tries the path, then the path with `.rules` added, then the bundled names.
    pub fn find(path: &Path) -> Result<Self, Failure> {
        let candidates = [path.to_owned(), path.with_added_extension("rules")];
        if let Some(found) = candidates.into_iter().find(|path| path.metadata().is_ok_and(|entry| !entry.is_dir())) {
            return Ok(Self::OnDisk(found));
        }
        let name = path.to_string_lossy();
        if let Some(bundled) = Bundled::named(&name) {
            return Ok(Self::Bundled(bundled));
        }
        match open_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(Failure::file("read", path, &error)),
            _ => Err(Failure::usage(format!("there is no rule file `{name}`")).help(bundled_hint(&name))),
        }
    }

    /// Every rule file in a folder and below it; or the one file that `path` names.
    pub fn find_all(path: &Path) -> Result<Vec<Self>, Failure> {
        let mut found = Vec::new();
        if path.is_dir() {
            collect_rule_files(path, &mut found).map_err(|error| Failure::file("read", path, &error))?;
            // A folder of samples has the name of its rule file, which is then what is meant.
            if found.is_empty() {
                let empty = Failure::usage(format!("there are no `.rules` files in `{}`", path.display()));
                return Self::find(path).map(|file| vec![file]).or(Err(empty));
            }
        } else {
            found.push(Self::find(path)?);
        }
        Ok(found)
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        match self {
            Self::OnDisk(path) => path.display().to_string(),
            Self::Bundled(bundled) => bundled.name.to_owned(),
        }
    }

    pub fn compile(&self, constants: &[(String, String)]) -> Result<Rules, Failure> {
        let mut source = Vec::new();
        match self {
            Self::OnDisk(path) => {
                let read = open_file(path).and_then(|file| file.take(MOST_SOURCE_BYTES).read_to_end(&mut source));
                read.map_err(|error| Failure::file("read", path, &error))?;
            }
            Self::Bundled(bundled) => source.extend(bundled.source.bytes()),
        }
        Ok(Rules::compile_with(&self.name(), source, constants)?)
    }
}

/// Hidden entries, such as an editor's lock files, and links to folders are passed over.
fn collect_rule_files(folder: &Path, found: &mut Vec<RuleFile>) -> io::Result<()> {
    let mut entries = folder.read_dir()?.collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(|entry| entry.file_name());
    for entry in entries {
        if entry.file_type()?.is_dir() {
            collect_rule_files(&entry.path(), found)?;
        } else if has_extension(&entry.path(), "rules") {
            found.push(RuleFile::OnDisk(entry.path()));
        }
    }
    Ok(())
}

/// What to tell someone who asked for a name that is not bundled.
pub fn bundled_hint(name: &str) -> String {
    match Bundled::nearest_name(name) {
        Some(near) => format!("did you mean the bundled `{near}`?"),
        None => "`gridrules list` names the bundled rule files".to_owned(),
    }
}

/// Opens a file to read, refusing a folder now rather than at the first read.
fn open_file(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    if file.metadata()?.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { Ok(file) }
}
