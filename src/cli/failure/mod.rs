//! How a command ends: its exit status, and the failure to show if there is one.

mod excerpt;
mod render;

use std::fmt::Display;
use std::io;
use std::path::Path;

use gridrules::ErrorKind;

use crate::cli::terminal;

/// The process's exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Success = 0,
    /// A wrong answer, bad input or a run-time error.
    Failed = 1,
    /// A bad rule file or bad usage.
    Misused = 2,
    /// Ctrl-C, in a command that cleans up before it goes.
    Interrupted = 130,
}

/// What every command returns. `Ok(Exit::Failed)` is for a command that has already said what is wrong.
pub type Outcome = Result<Exit, Failure>;

/// Why a command could not go on.
#[derive(Debug)]
pub enum Failure {
    Library(gridrules::Error),
    Message {
        exit: Exit,
        message: String,
        help: Option<String>,
    },
    /// The reader of standard output has gone, as `head` does. There is nothing to say.
    OutputClosed,
}

impl Failure {
    /// Bad usage: exit status 2.
    pub fn usage(message: impl Display) -> Self {
        Self::Message { exit: Exit::Misused, message: message.to_string(), help: None }
    }

    /// Anything else that went wrong: exit status 1.
    pub fn failed(message: impl Display) -> Self {
        Self::Message { exit: Exit::Failed, message: message.to_string(), help: None }
    }

    /// A path that cannot be used, as in `Failure::file("write", path, &error)`.
    pub fn file(verb: &str, path: &Path, error: &io::Error) -> Self {
        Self::usage(format!("cannot {verb} `{}`: {}", path.display(), reason(error)))
    }

    /// Adds what to do about it.
    pub fn help(mut self, text: impl Display) -> Self {
        if let Self::Message { help, .. } = &mut self {
            *help = Some(text.to_string());
        }
        self
    }

    pub fn exit(&self) -> Exit {
        match self {
            Self::Library(error) if error.kind() == ErrorKind::Rules => Exit::Misused,
            Self::Library(_) => Exit::Failed,
            Self::Message { exit, .. } => *exit,
            Self::OutputClosed => Exit::Success,
        }
    }

    /// The message with its source lines, free of control codes other than its own colours.
    pub fn render(&self, color: bool) -> String {
        match self {
            Self::Library(error) => render::diagnostic(error, color),
            Self::Message { message, help, .. } => {
                let mut diagnostic = miette::MietteDiagnostic::new(message);
                diagnostic.help.clone_from(help);
                render::diagnostic(&diagnostic, color)
            }
            Self::OutputClosed => String::new(),
        }
    }

    /// Writes the message to standard error.
    pub fn report(&self) -> Exit {
        if !matches!(self, Self::OutputClosed) {
            terminal::note(&self.render(terminal::wants_color(terminal::Stream::Stderr)));
        }
        self.exit()
    }
}

impl From<gridrules::Error> for Failure {
    fn from(error: gridrules::Error) -> Self {
        if error.kind() == ErrorKind::OutputClosed { Self::OutputClosed } else { Self::Library(error) }
    }
}

/// For errors in writing a command's output. An error about a named file takes [`Failure::file`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::failed(format!("cannot write the output: {}", reason(&error))),
        }
    }
}

/// Writes a warning to standard error, in the form of those about rule files.
pub fn warn(message: &str, help: &str) {
    let warning = miette::MietteDiagnostic::new(message).with_severity(miette::Severity::Warning).with_help(help);
    terminal::note(&render::diagnostic(&warning, terminal::wants_color(terminal::Stream::Stderr)));
}

/// The system's words for an error, without its number.
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_lowercase()
}
