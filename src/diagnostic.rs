//! A mistake as data: what is wrong, where, and what to write. Every layer reports through these types.

/// The most mistakes that are reported at once; more would bury the first.
pub(crate) const MAX_MISTAKES: usize = 20;

/// A range of bytes in the rule file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn text(self, source: &str) -> &str {
        source.get(self.start..self.end).unwrap_or_default()
    }

    pub fn holds_start_of(self, other: Span) -> bool {
        (self.start..self.end).contains(&other.start)
    }

    pub fn shifted(self, by: usize) -> Self {
        Span { start: self.start + by, end: self.end + by }
    }

    /// As one number, for a running program to pass around.
    pub fn packed(self) -> i64 {
        (self.start as i64) << 32 | self.end as i64
    }

    pub fn unpacked(packed: i64) -> Self {
        Span { start: (packed >> 32) as usize, end: packed as u32 as usize }
    }
}

/// One mistake. The first label is its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnostic {
    pub message: String,
    pub labels: Vec<(Span, String)>,
    pub help: Option<String>,
    /// Each may mend it on its own. An editor tries them before it offers any.
    pub repairs: Box<[Repair]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Repair {
    Write(Span, String),
    /// Puts the second word for the last occurrence of the first in the span.
    Swap(Span, &'static str, &'static str),
}

impl Diagnostic {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), labels: Vec::new(), help: None, repairs: Box::default() }
    }

    pub fn at(span: Span, message: impl Into<String>) -> Self {
        Self::new(message).label(span, "")
    }

    pub fn label(mut self, span: Span, text: impl Into<String>) -> Self {
        self.labels.push((span, text.into()));
        self
    }

    pub fn help(mut self, text: impl Into<String>) -> Self {
        self.help = Some(text.into());
        self
    }

    pub fn place(&self) -> Option<Span> {
        self.labels.first().map(|&(span, _)| span)
    }

    fn with_repair(self, repair: Repair) -> Self {
        Self { repairs: self.repairs.into_iter().chain([repair]).collect(), ..self }
    }

    pub fn fix(self, span: Span, text: impl Into<String>) -> Self {
        self.with_repair(Repair::Write(span, text.into()))
    }

    pub fn fix_word(self, within: Span, old: &'static str, new: &'static str) -> Self {
        self.with_repair(Repair::Swap(within, old, new))
    }

    /// For a help whose first piece of code is just what to write in place of the span.
    pub fn fix_as_helped(self, span: Span) -> Self {
        match self.help.as_deref().and_then(|help| help.split('`').nth(1)).map(String::from) {
            Some(code) => self.fix(span, code),
            None => self,
        }
    }

    /// For a mistake in a part of the file that starts at this offset.
    pub fn shifted(mut self, by: usize) -> Self {
        let repaired = self.repairs.iter_mut().map(|(Repair::Write(span, _) | Repair::Swap(span, ..))| span);
        self.labels.iter_mut().map(|(span, _)| span).chain(repaired).for_each(|span| *span = span.shifted(by));
        self
    }
}

/// A count with its noun: `1 case`, `2 cases`.
pub(crate) fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
