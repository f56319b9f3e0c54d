//! Builds the items of the `input` block from pest's pairs.

use super::ast::{ExprKind, Form, Item, Listing, Name};
use super::{Builder, Built, Pair, Parts, Rule, name, span};
use crate::diagnostic::{Diagnostic, Span};

fn unnamed(span: Span, form: Form) -> Item {
    Item { span, starts_line: false, name: None, form: Some(form), separator: None, background: None }
}

impl Builder<'_> {
    pub(super) fn items(&mut self, pair: Pair) -> Built<Vec<Item>> {
        let mut items: Vec<Item> = Vec::new();
        let is_block = pair.as_rule() == Rule::input;
        let mut previous_end = span(&pair).start;
        for pair in pair.into_inner().filter(|pair| pair.as_rule() != Rule::notation) {
            let whole = span(&pair);
            let starts_line =
                (is_block && items.is_empty()) || self.source[previous_end..whole.start].contains(['\n', ';']);
            previous_end = whole.end;
            items.push(Item { starts_line, ..self.item(pair)? });
        }
        Ok(items)
    }

    fn item(&mut self, pair: Pair) -> Built<Item> {
        let (rule, whole) = (pair.as_rule(), span(&pair));
        if !matches!(rule, Rule::grid_item | Rule::named_item) {
            return Ok(unnamed(whole, self.form(pair)?));
        }
        let mut parts = Parts::of(pair);
        let mut name = parts.name();
        if self.source[name.span.end..].starts_with('.') {
            let part = parts.name();
            name =
                Name { text: format!("{}.{}", name.text, part.text), span: Span { end: part.span.end, ..name.span } };
        }
        let form = parts.optional().map(|form| self.form(form)).transpose()?;
        let form = if rule == Rule::grid_item { form.map(|form| Form::Grid(Box::new(form))) } else { form };
        let separator = self.separator(&mut parts)?;
        let background = parts.optional().map(|value| self.expr(value)).transpose()?;
        Ok(Item { span: whole, starts_line: false, name: Some(name), form, separator, background })
    }

    fn form(&mut self, pair: Pair) -> Built<Form> {
        let whole = span(&pair);
        self.deeper(1, whole, |this| {
            Ok(match pair.as_rule() {
                Rule::name => Form::Named(name(&pair)),
                Rule::table => Form::Table(this.expr(pair)?),
                Rule::record => Form::Record(this.items(pair)?),
                Rule::text => Form::Skip(this.text_to_skip(pair)?),
                Rule::movers => {
                    let mut parts = Parts::of(pair);
                    Form::Movers(parts.name(), this.items(parts.next())?)
                }
                Rule::bracketed => {
                    let listing = Listing { count: None, separator: Some((",".into(), whole)) };
                    let list = Form::Repeat(listing.into(), this.form(Parts::of(pair).next())?.into());
                    let forms = [Form::Skip("[".into()), list, Form::Skip("]".into())];
                    Form::Record(forms.map(|form| unnamed(whole, form)).into())
                }
                _ => {
                    let mut parts = Parts::of(pair);
                    let (count, element) = (Some(this.expr(parts.next())?), this.form(parts.next())?);
                    Form::Repeat(Listing { count, separator: this.separator(&mut parts)? }.into(), element.into())
                }
            })
        })
    }

    fn separator(&mut self, parts: &mut Parts) -> Built<Option<(String, Span)>> {
        let Some(text) = parts.take(Rule::separator).map(|separator| Parts::of(separator).next()) else {
            return Ok(None);
        };
        let place = span(&text);
        Ok(Some((self.text_to_skip(text)?, place)))
    }

    fn text_to_skip(&mut self, pair: Pair) -> Built<String> {
        let text = self.expr(pair)?;
        match text.kind {
            ExprKind::Text(text) => Ok(text),
            ExprKind::Char(character) => Ok(character.into()),
            _ => Err(Diagnostic::at(text.span, "text to skip cannot hold values").help("write `{{` for a brace")),
        }
    }
}
