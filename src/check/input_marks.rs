//! Checks what the input says around its values: the counts and separators of lists, brackets and stated spaces.

use super::Checker;
use crate::diagnostic::{Diagnostic, Span};
use crate::input::{Combined, Count, Form, Item, Operation, Separator};
use crate::syntax::ast::{self, Operator};

impl<'a> Checker<'a> {
    /// `siblings` are the earlier items of the nearest record.
    pub(super) fn listing(
        &mut self,
        listing: &'a ast::Listing,
        earlier: &[Item],
        siblings: &[Item],
    ) -> (Count, Separator) {
        let count = match &listing.count {
            None => Count::Many,
            Some(count) => self.list_count(count, earlier, siblings),
        };
        (count, self.separator(listing.separator.as_ref()))
    }

    pub(super) fn separator(&mut self, stated: Option<&(String, Span)>) -> Separator {
        let Some((text, span)) = stated else { return Separator::Unstated };
        match text.matches('\n').count() {
            _ if text.is_empty() => Separator::Nothing,
            _ if !text.trim().is_empty() => Separator::Text { text: text.clone(), is_closed: false },
            0 => Separator::Space,
            1 => Separator::LineEnd,
            _ => {
                let help = "leave it out: `many of many of line` reads blocks of lines, and `many of many of many of int` \
                            blocks of rows of numbers";
                self.report(Diagnostic::at(*span, "a blank line already ends a `many` of lines").help(help));
                Separator::Unstated
            }
        }
    }

    fn list_count(&mut self, count: &'a ast::Expr, earlier: &[Item], siblings: &[Item]) -> Count {
        match arithmetic(count) {
            Some((operation, operands)) if self.needs_combining(count, earlier, siblings) => {
                let operands = operands.map(|operand| match self.list_count(operand, earlier, siblings) {
                    Count::Many => {
                        self.report(Diagnostic::at(operand.span, "`many` is not a number").help("write it alone"));
                        Count::Fixed(1)
                    }
                    count => count,
                });
                let items = operands.iter().flat_map(Count::items).copied().collect();
                Count::Combined(Combined { operation, operands, items }.into())
            }
            _ => self.length_of(count, earlier).unwrap_or_else(|| self.count(count, earlier, siblings)),
        }
    }

    /// Whether the count has an operand that a formula cannot see: a part of the record, or the length of a list.
    fn needs_combining(&self, count: &ast::Expr, earlier: &[Item], siblings: &[Item]) -> bool {
        match (arithmetic(count), count.as_name()) {
            (Some((_, operands)), _) => operands.iter().any(|operand| self.needs_combining(operand, earlier, siblings)),
            (_, Some(name)) => !self.is_users_name(name) && siblings.iter().any(|item| item.name == name),
            _ => self.length_of(count, earlier).is_some(),
        }
    }

    /// A count that is `count(ITEM)`.
    fn length_of(&self, count: &ast::Expr, earlier: &[Item]) -> Option<Count> {
        fn has_length(form: &Form) -> bool {
            match form {
                Form::Wrapped(_, inner) => has_length(inner),
                _ => matches!(form, Form::Repeat(..) | Form::Word | Form::Line),
            }
        }
        let ast::ExprKind::Call(function, arguments) = &count.kind else { return None };
        let [list] = &arguments[..] else { return None };
        let item =
            earlier.iter().position(|item| Some(item.name.as_str()) == list.as_name() && has_length(&item.form))?;
        let is_only_one = earlier.iter().filter(|other| other.name == earlier[item].name).count() == 1;
        (function.text == "count" && !self.is_users_name("count") && is_only_one).then_some(Count::Length(item))
    }

    /// What stands between the cells of a grid, unless that is only blanks.
    pub(super) fn cell_separator(&mut self, item: &ast::Item, form: &Form) -> Option<String> {
        let (text, span) = item.separator.as_ref().filter(|_| matches!(form, Form::Grid(_)))?;
        if matches!(form, Form::Grid(cell) if matches!(**cell, Form::Line)) {
            let mistake =
                Diagnostic::at(*span, "every character of a `line` grid is a cell, so none can be a separator");
            self.report(mistake.help("read the cells as `char`"));
        }
        (!text.trim().is_empty()).then(|| text.clone())
    }
}

fn arithmetic(count: &ast::Expr) -> Option<(Operation, [&ast::Expr; 2])> {
    let ast::ExprKind::Binary(operator, a, b) = &count.kind else { return None };
    let operation = match operator {
        Operator::Add => Operation::Add,
        Operator::Subtract => Operation::Subtract,
        Operator::Multiply => Operation::Multiply,
        Operator::Divide => Operation::Divide,
        _ => return None,
    };
    Some((operation, [a, b]))
}

pub(super) fn has_separator(form: &ast::Form) -> bool {
    match form {
        ast::Form::Repeat(listing, element) => listing.separator.is_some() || has_separator(element),
        ast::Form::Grid(cell) => has_separator(cell),
        ast::Form::Record(parts) | ast::Form::Movers(_, parts) => {
            parts.iter().flat_map(|part| &part.form).any(has_separator)
        }
        _ => false,
    }
}

fn skipped(item: &ast::Item) -> Option<&str> {
    if let Some(ast::Form::Skip(text)) = &item.form { Some(text) } else { None }
}

/// The items but `""` and `" "`, each with whether it starts a line and what one of those before it says.
pub(super) fn spacing(items: &[ast::Item]) -> Vec<(&ast::Item, bool, Option<bool>)> {
    let (mut kept, mut starts_line, mut is_spaced) = (Vec::new(), false, None);
    for item in items {
        starts_line |= item.starts_line;
        match skipped(item) {
            Some(text @ ("" | " ")) => is_spaced = Some(text == " "),
            _ => kept.push((item, std::mem::take(&mut starts_line), is_spaced.take())),
        }
    }
    kept
}

/// If only one of the parts is not a text to skip: the texts before and after it, and that part.
pub(super) fn grouped(parts: &[ast::Item]) -> Option<([String; 2], &ast::Item)> {
    let at = parts.iter().position(|part| skipped(part).is_none())?;
    let joined = |parts: &[ast::Item]| Some(parts.iter().map(skipped).collect::<Option<Vec<_>>>()?.join(" "));
    Some(([joined(&parts[..at])?, joined(&parts[at + 1..])?], &parts[at]))
}

pub(super) fn wrapped(texts: [String; 2], mut inner: Form) -> Form {
    close(&mut inner, &texts[1]);
    if texts.iter().all(|text| text.trim().is_empty()) { inner } else { Form::Wrapped(texts, inner.into()) }
}

/// Marks the lists that have a separator, and a closing bracket after them.
pub(super) fn close_lists(items: &mut [Item]) {
    for next in 1..items.len() {
        if let Form::Skip(text) = items[next].form.clone() {
            close(&mut items[next - 1].form, &text);
        }
    }
}

fn close(form: &mut Form, after: &str) {
    if let Form::Repeat(_, _, Separator::Text { is_closed, .. }) = form {
        *is_closed |= after.trim_start().starts_with([']', ')', '}']);
    }
}
