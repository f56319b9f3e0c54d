//! Draws a diagnostic, and those related to it, as text for a terminal.
//!
//! miette copies text through as it is and counts columns in bytes, so it is given a cleaned copy of each.

use miette::{
    Diagnostic, GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, NamedSource, Report, SourceCode,
};

use super::excerpt::Excerpt;
use crate::cli::terminal::clipped;

/// The most characters of a message, label or help that are shown; they may quote a file.
const LONGEST_TEXT: usize = 2000;

/// The text has no final line end.
pub fn diagnostic(first: &dyn Diagnostic, color: bool) -> String {
    let theme = if color { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
    let handler = GraphicalReportHandler::new_themed(theme).with_wrap_lines(false).without_primary_span_start();
    let draw = |each: &dyn Diagnostic| {
        let mut text = String::new();
        match handler.render_report(&mut text, cleaned(each).as_ref()) {
            Ok(()) => text.trim_matches('\n').to_owned(),
            Err(_) => shown(&each.to_string()),
        }
    };
    let mut drawn = vec![draw(first)];
    drawn.extend(first.related().into_iter().flatten().map(draw));
    drawn.join("\n\n")
}

fn cleaned(original: &dyn Diagnostic) -> Report {
    let prefix = if original.severity() == Some(miette::Severity::Warning) { "warning: " } else { "" };
    let mut copy = MietteDiagnostic::new(shown(&format!("{prefix}{original}")));
    copy.severity = original.severity();
    copy.help = original.help().map(|help| shown(&help.to_string()));
    let labels: Vec<_> = original.labels().into_iter().flatten().collect();
    let (Some(place), Some((name, text))) = (labels.first(), original.source_code().and_then(name_and_text)) else {
        return Report::new(copy);
    };

    let marks: Vec<_> = labels.iter().flat_map(|label| [label.offset(), label.offset() + label.len()]).collect();
    let excerpt = Excerpt::new(&text, &marks);
    let moved = labels.iter().enumerate().map(|(index, label)| {
        let span = excerpt.offset_of(label.offset())..excerpt.offset_of(label.offset() + label.len());
        let make = if index == 0 { LabeledSpan::new_primary_with_span } else { LabeledSpan::new_with_span };
        make(label.label().map(shown), span)
    });
    copy.labels = Some(moved.collect());

    let before = &text[..text.floor_char_boundary(place.offset())];
    let line = before.matches('\n').count() + 1;
    let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
    Report::new(copy).with_source_code(NamedSource::new(format!("{}:{line}:{column}", shown(&name)), excerpt.text))
}

fn name_and_text(source: &dyn SourceCode) -> Option<(String, String)> {
    let whole = source.read_span(&(0..0).into(), 0, usize::MAX).ok()?;
    Some((whole.name().unwrap_or_default().to_owned(), String::from_utf8_lossy(whole.data()).into_owned()))
}

fn shown(text: &str) -> String {
    clipped(text, LONGEST_TEXT)
}
