//! Words a hover as Markdown or as plain text. It may quote the file's comments, which must stay text.

use gridrules::editor::Hover;
use lsp_types::{MarkupContent, MarkupKind};

pub fn hover(hover: &Hover, takes_markdown: bool) -> MarkupContent {
    let kind = if takes_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
    let code = |code: &str| if takes_markdown { fenced(code) } else { code.into() };
    let prose = |prose: &str| if takes_markdown { escaped(prose) } else { prose.into() };
    let about = (!hover.about.is_empty()).then(|| prose(&hover.about));
    let parts: Vec<_> =
        [code(&hover.code)].into_iter().chain(about).chain(hover.example.as_deref().map(code)).collect();
    MarkupContent { kind, value: parts.join("\n\n") }
}

fn fenced(code: &str) -> String {
    let fence = "`".repeat(3 + code.matches('`').count());
    format!("{fence}gridrules\n{code}\n{fence}")
}

/// Keeps the pieces of code in backquotes, and lets nothing else be markup.
fn escaped(prose: &str) -> String {
    let (mut markdown, mut rest) = (String::new(), prose);
    while let Some(letter) = rest.chars().next() {
        let code = rest.strip_prefix('`').and_then(|after| after.split_once('`'));
        let length =
            match code.filter(|(code, after)| !code.is_empty() && !code.contains('\n') && !after.starts_with('`')) {
                Some((code, _)) => code.len() + 2,
                None => {
                    markdown.extend("\\`*_[]<>#&~|".contains(letter).then_some('\\'));
                    letter.len_utf8()
                }
            };
        markdown += &rest[..length];
        rest = &rest[length..];
    }
    markdown
}
