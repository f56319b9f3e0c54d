//! Where `trace`, `diff` and `solve` write frames, and in what format.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::ValueHint;
use gridrules::Rules;

use super::output_file::{OutputFile, is_among};
use super::rule_file::RulesAndInput;
use crate::cli::failure::Failure;
use crate::cli::view::{Depth, Format};
use crate::view::recording::{Recording, Setup};
use crate::view::window::Focus;

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// The format of the frames [default: by the extension of -o, or text]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write the frames to a file
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

impl ReplayArgs {
    pub fn is_given(&self) -> bool {
        self.format.is_some() || self.output.is_some()
    }

    /// The file to write, or none for standard output.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != "-")
    }

    pub fn format(&self) -> Format {
        self.format.or(self.path().map(Format::of_path)).unwrap_or(Format::Text)
    }

    /// The file of `-o`, if there is one.
    pub fn file(&self, target: &RulesAndInput) -> Result<Option<OutputFile>, Failure> {
        let Some(path) = self.path() else { return Ok(None) };
        let rule_files = [target.rules.file.clone(), target.rules.file.with_added_extension("rules")];
        let input = target.input.as_deref().filter(|path| *path != "-");
        self.spare(&[Some(&rule_files[0]), Some(&rule_files[1]), input])?;
        Ok(Some(OutputFile::new(path)))
    }

    /// Refuses an output that is one of these files, where none stands for standard input.
    pub fn spare(&self, read: &[Option<&Path>]) -> Result<(), Failure> {
        match self.path().filter(|path| is_among(path, read)) {
            Some(path) => {
                Err(Failure::usage(format!("`{}` is being read, so it cannot be the output", path.display())))
            }
            None => Ok(()),
        }
    }

    /// Writes to the file, or else to standard output.
    pub fn open<'f>(
        &self,
        file: Option<&'f mut OutputFile>,
        target: &RulesAndInput,
        rules: &Rules,
        focus: Focus,
    ) -> Result<Recording<'f>, Failure> {
        let (out, depth): (Box<dyn Write>, _) = match file {
            Some(file) => (Box::new(file), Depth::None),
            None if self.format() == Format::Gif && io::stdout().is_terminal() => {
                return Err(Failure::usage("a GIF cannot be written to a terminal").help("add `-o trace.gif`"));
            }
            None => (Box::new(io::stdout()), Depth::of_stdout()),
        };
        let name = target.rules.file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(self.format().recording(Setup { name, source: rules.source().into(), focus }, depth, out))
    }

    /// Says which output could not be written.
    pub fn failure(&self, error: io::Error) -> Failure {
        match self.path() {
            Some(path) => Failure::file("write", path, &error),
            None => error.into(),
        }
    }
}
