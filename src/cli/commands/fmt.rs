//! `gridrules fmt`: rewrites rule files in the one style, or names those that are not in it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::failure::{Exit, Failure, Outcome};
use crate::cli::output_file::OutputFile;
use crate::cli::rule_file::{RuleFile, read_source};
use crate::cli::terminal::harmless;

#[derive(clap::Args)]
pub struct Args {
    /// Rule files or folders of them; `-` formats standard input to standard output
    #[arg(required = true, value_name = "PATH", value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Change nothing: name the files that would change, and exit with 1 if there are any
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args) -> Outcome {
    let mut exit = Exit::Success;
    let mut note = |outcome: Outcome| exit = exit.max(outcome.unwrap_or_else(|failure| failure.report()));
    for path in &args.paths {
        if path == "-" {
            note(args.format_stream());
            continue;
        }
        match RuleFile::find_all(path) {
            Ok(files) => files.iter().for_each(|file| note(args.format_file(file))),
            Err(failure) => note(Err(failure)),
        }
    }
    Ok(exit)
}

impl Args {
    fn format_stream(&self) -> Outcome {
        let name = "standard input";
        let source = read_source(Ok(io::stdin()), Path::new(name))?;
        let formatted = gridrules::format(name, &source)?;
        if !self.check {
            io::stdout().write_all(formatted.as_bytes())?;
        }
        Ok(if self.check && formatted.as_bytes() != source { self.tell(name) } else { Exit::Success })
    }

    fn format_file(&self, file: &RuleFile) -> Outcome {
        let name = file.name();
        let RuleFile::OnDisk(path) = file else {
            let help = format!("`gridrules new NAME --from {name}` copies the bundled one");
            return Err(Failure::usage(format!("there is no rule file `{name}` here")).help(help));
        };
        if !self.check && path.metadata().is_ok_and(|entry| !entry.is_file()) {
            return Err(Failure::usage(format!("`{name}` is not a plain file")).help("`-` formats standard input"));
        }
        let source = file.source()?;
        let formatted = gridrules::format(&name, &source).map_err(|error| {
            // With no line to show, nothing else would say which of the files it is.
            let named = format!("`{name}`: {error}");
            let help = miette::Diagnostic::help(&error).map(|help| help.to_string());
            if error.line().is_some() {
                error.into()
            } else {
                Failure::Message { exit: Exit::Misused, message: named, help }
            }
        })?;
        if formatted.as_bytes() == source {
            return Ok(Exit::Success);
        }
        if !self.check {
            replace(path, &formatted).map_err(|error| Failure::file("write", path, &error))?;
        }
        Ok(self.tell(&name))
    }

    /// Names a file that was not in the style. The exit status stands even if nobody reads this.
    fn tell(&self, name: &str) -> Exit {
        let (verb, exit) = if self.check { ("would format", Exit::Failed) } else { ("formatted", Exit::Success) };
        let _ = writeln!(io::stdout(), "{verb} {}", harmless(name));
        exit
    }
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut file = OutputFile::new(path);
    // Unlike `write_all`, this starts the draft even if there is nothing to write.
    let written = file.write(text.as_bytes())?;
    file.write_all(&text.as_bytes()[written..])?;
    file.finish()
}
