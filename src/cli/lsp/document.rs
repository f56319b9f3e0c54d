//! An open file, and the answers about it in the protocol's terms.

use gridrules::editor::{Analysis, Class, Edit, Problem};
use lsp_types::{
    CodeAction, CodeActionKind, CompletionItem, CompletionItemKind, Diagnostic, DiagnosticRelatedInformation,
    DiagnosticSeverity, DocumentHighlight, Hover, Location, Position, Range, SemanticToken, SemanticTokens,
    TextDocumentContentChangeEvent as Change, TextEdit, Uri, WorkspaceEdit,
};

use super::markup;
use super::positions::Positions;

/// What editors call each class of token, and of completion.
pub const CLASSES: &[(Class, &str, CompletionItemKind)] = &[
    (Class::Variable, "variable", CompletionItemKind::Variable),
    (Class::Comment, "comment", CompletionItemKind::Text),
    (Class::Number, "number", CompletionItemKind::Value),
    (Class::Text, "string", CompletionItemKind::Text),
    (Class::Keyword, "keyword", CompletionItemKind::Keyword),
    (Class::Clause, "modifier", CompletionItemKind::Property),
    (Class::Action, "macro", CompletionItemKind::Event),
    (Class::Kind, "type", CompletionItemKind::Class),
    (Class::Function, "function", CompletionItemKind::Function),
    (Class::Field, "property", CompletionItemKind::Field),
    (Class::BuiltIn, "enumMember", CompletionItemKind::Constant),
];

/// Each fix is tried on the whole file, so a selection of many problems gets those of its first few.
const MOST_FIXED: usize = 10;

pub struct Document {
    uri: Uri,
    pub version: i32,
    pub may_be_outdated: bool,
    analysis: Analysis,
    positions: Positions,
}

fn class_index(class: Class) -> usize {
    CLASSES.iter().position(|(own, ..)| *own == class).unwrap_or(0)
}

impl Document {
    pub fn new(uri: Uri, version: i32, text: &str) -> Self {
        Document { uri, version, may_be_outdated: false, analysis: Analysis::new(text), positions: Positions::of(text) }
    }

    pub fn apply(&mut self, change: Change, version: i32) {
        let (text, may_be_outdated) = match change {
            Change::TextDocumentContentChangeWholeDocument(whole) => (whole.text, false),
            Change::TextDocumentContentChangePartial(part) => {
                let (old, start, end) =
                    (self.analysis.text(), self.offset(part.range.start), self.offset(part.range.end));
                ([&old[..start.min(end)], &part.text, &old[start.max(end)..]].concat(), self.may_be_outdated)
            }
        };
        *self = Document { may_be_outdated, ..Document::new(self.uri.clone(), version, &text) };
    }

    fn offset(&self, position: Position) -> usize {
        self.positions.offset(self.analysis.text(), position)
    }

    fn location(&self, bytes: &std::ops::Range<usize>) -> Location {
        Location { uri: self.uri.clone(), range: self.positions.range(bytes) }
    }

    fn workspace_edit(&self, edits: Vec<Edit>) -> WorkspaceEdit {
        let edits = edits.into_iter().map(|edit| TextEdit::new(self.positions.range(&edit.range), edit.text));
        WorkspaceEdit { changes: Some([(self.uri.clone(), edits.collect())].into()), ..WorkspaceEdit::default() }
    }

    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        self.analysis.problems().iter().map(|problem| self.diagnostic(problem)).collect()
    }

    fn diagnostic(&self, problem: &Problem) -> Diagnostic {
        let help = problem.help.as_ref().map_or(String::new(), |help| format!("\nhelp: {help}"));
        let related = problem
            .related
            .iter()
            .map(|(bytes, what)| DiagnosticRelatedInformation::new(self.location(bytes), what.clone()));
        Diagnostic {
            range: self.positions.range(&problem.range),
            severity: Some(if problem.is_warning { DiagnosticSeverity::Warning } else { DiagnosticSeverity::Error }),
            source: Some("gridrules".into()),
            message: format!("{}{help}", problem.message).into(),
            related_information: (!problem.related.is_empty()).then(|| related.collect()),
            code: None,
            code_description: None,
            tags: None,
            data: None,
        }
    }

    /// Those of the problems on the range's lines.
    pub fn fixes(&self, range: Range) -> Vec<CodeAction> {
        let is_there = |problem: &&Problem| {
            let own = self.positions.range(&problem.range);
            own.start.line <= range.end.line && range.start.line <= own.end.line
        };
        let mut problems: Vec<_> = self.analysis.problems().iter().filter(is_there).collect();
        problems.sort_by_key(|problem| self.positions.position(problem.range.end) < range.start);
        let actions = problems.into_iter().take(MOST_FIXED).flat_map(|problem| {
            self.analysis.fixes(problem).into_iter().enumerate().map(|(index, fix)| CodeAction {
                title: fix.title,
                kind: Some(CodeActionKind::QuickFix),
                diagnostics: Some(vec![self.diagnostic(problem)]),
                is_preferred: Some(index == 0),
                edit: Some(self.workspace_edit(fix.edits)),
                ..CodeAction::default()
            })
        });
        actions.collect()
    }

    pub fn hover(&self, position: Position, takes_markdown: bool) -> Option<Hover> {
        let hover = self.analysis.hover(self.offset(position))?;
        Some(Hover::new(markup::hover(&hover, takes_markdown).into(), Some(self.positions.range(&hover.range))))
    }

    pub fn definitions(&self, position: Position) -> Vec<Location> {
        self.analysis.definitions(self.offset(position)).iter().map(|bytes| self.location(bytes)).collect()
    }

    pub fn references(&self, position: Position, with_declarations: bool) -> Vec<Location> {
        let mut places = self.analysis.references(self.offset(position));
        places.retain(|bytes| with_declarations || !self.analysis.definitions(bytes.start).contains(bytes));
        places.iter().map(|bytes| self.location(bytes)).collect()
    }

    pub fn highlights(&self, position: Position) -> Vec<DocumentHighlight> {
        self.references(position, true).into_iter().map(|place| DocumentHighlight::new(place.range, None)).collect()
    }

    pub fn completions(&self, position: Position) -> Vec<CompletionItem> {
        let completions = self.analysis.completions(self.offset(position));
        let typed = self.positions.range(&completions.range);
        let items = completions.items.into_iter().enumerate().map(|(rank, item)| CompletionItem {
            kind: Some(CLASSES[class_index(item.class)].2),
            detail: Some(item.detail.replace('\n', " or ")),
            documentation: (!item.about.is_empty()).then(|| item.about.into()),
            sort_text: Some(format!("{rank:06}")),
            text_edit: Some(TextEdit::new(typed, item.label.clone()).into()),
            label: item.label,
            ..CompletionItem::default()
        });
        items.collect()
    }

    pub fn renamable(&self, position: Position) -> Result<Range, String> {
        self.analysis.renamable(self.offset(position)).map(|bytes| self.positions.range(&bytes))
    }

    pub fn rename(&self, position: Position, new: &str) -> Result<WorkspaceEdit, String> {
        self.analysis.rename(self.offset(position), new).map(|edits| self.workspace_edit(edits))
    }

    /// Nothing for a file with a syntax error, which is already marked: editors ask for this at each save.
    pub fn formatting(&self) -> Option<Vec<TextEdit>> {
        let text = self.analysis.text();
        let formatted = gridrules::format("", text).ok()?;
        let edit = (formatted != text).then(|| TextEdit::new(self.positions.range(&(0..text.len())), formatted));
        Some(edit.into_iter().collect())
    }

    pub fn tokens(&self) -> SemanticTokens {
        let (mut data, mut last) = (Vec::new(), Position::default());
        for (bytes, class) in self.analysis.tokens() {
            for Range { start, end } in self.positions.by_line(&bytes) {
                data.push(SemanticToken {
                    delta_line: start.line - last.line,
                    delta_start: start.character - if start.line == last.line { last.character } else { 0 },
                    length: end.character - start.character,
                    token_type: class_index(class) as u32,
                    token_modifiers_bitset: 0,
                });
                last = start;
            }
        }
        SemanticTokens { result_id: None, data }
    }
}
