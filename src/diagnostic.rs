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
}

impl Diagnostic {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), labels: Vec::new(), help: None }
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
}

/// A count with its noun: `1 case`, `2 cases`.
pub(crate) fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
