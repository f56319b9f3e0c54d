//! The public error type: diagnostics joined to the source text they point into.

use std::fmt;
use std::sync::Arc;

use miette::{LabeledSpan, NamedSource};

use crate::diagnostic::Diagnostic;

/// What an [`Error`] blames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The rule file, or a value given for one of its constants, is wrong.
    Rules,
    /// The input does not have the form, or break the limits, that the rule file states.
    Input,
    /// The rules went wrong on this input: an overflow, a miss, a failed `assert`.
    Run,
    /// The run passed its time limit.
    Time,
    /// The run passed its memory limit, or another limit on size.
    Memory,
    /// The output could not be written because its reader has gone.
    OutputClosed,
    /// The input could not be read or the output could not be written.
    Io,
    /// Nothing failed, but something is probably not meant. Only [`Rules::on_warning`](crate::Rules::on_warning) gives these.
    Warning,
}

/// What becomes an [`Error`] once it is joined to the source text.
pub(crate) type Fault = (ErrorKind, Diagnostic);

/// Finds out whether the system would give this much memory, before work that could not survive a refusal.
pub(crate) fn ensure_memory(bytes: usize) -> Result<(), Fault> {
    let mut trial = Vec::<u8>::new();
    let outcome = trial.try_reserve_exact(bytes);
    // The optimiser may drop an allocation that nothing uses, and take it to have succeeded.
    std::hint::black_box(&trial);
    outcome.map_err(|_| no_memory())
}

pub(crate) fn no_memory() -> Fault {
    (ErrorKind::Memory, Diagnostic::new("the system has no more memory for this run"))
}

/// A failure with its place in the rule file. Render it with [`miette`] to see the source line.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    diagnostic: Diagnostic,
    source: Arc<NamedSource<String>>,
    others: Vec<Error>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, diagnostic: Diagnostic, source: &Arc<NamedSource<String>>) -> Self {
        Self(Box::new(Details { kind, diagnostic, source: Arc::clone(source), others: Vec::new() }))
    }

    /// Reports independent mistakes in a rule file together.
    pub(crate) fn in_rules(diagnostics: Vec<Diagnostic>, source: &Arc<NamedSource<String>>) -> Self {
        let mut errors = diagnostics.into_iter().map(|diagnostic| Self::new(ErrorKind::Rules, diagnostic, source));
        let mut first = errors.next().expect("a rejected file has a diagnostic");
        first.0.others = errors.collect();
        first
    }

    /// What the error blames.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line of the rule file that the error points at, from 1.
    pub fn line(&self) -> Option<usize> {
        let (span, _) = self.0.diagnostic.labels.first()?;
        Some(self.0.source.inner().bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.diagnostic.message)
    }
}

impl std::error::Error for Error {}

impl miette::Diagnostic for Error {
    fn severity(&self) -> Option<miette::Severity> {
        (self.kind() == ErrorKind::Warning).then_some(miette::Severity::Warning)
    }

    fn help(&self) -> Option<Box<dyn fmt::Display + '_>> {
        self.0.diagnostic.help.as_ref().map(|help| Box::new(help) as _)
    }

    fn source_code(&self) -> Option<&dyn miette::SourceCode> {
        Some(&*self.0.source)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let labels = &self.0.diagnostic.labels;
        let spans = labels.iter().enumerate().map(|(index, (span, text))| {
            let text = (!text.is_empty()).then(|| text.clone());
            let make = if index == 0 { LabeledSpan::new_primary_with_span } else { LabeledSpan::new_with_span };
            make(text, span.start..span.end)
        });
        (!labels.is_empty()).then(|| Box::new(spans) as _)
    }

    fn related(&self) -> Option<Box<dyn Iterator<Item = &dyn miette::Diagnostic> + '_>> {
        Some(Box::new(self.0.others.iter().map(|error| error as _)))
    }
}
