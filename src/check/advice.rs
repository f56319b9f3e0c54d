//! Help that depends on where a mistake stands: in which clause, and what the names around it mean.

use super::Checker;
use super::globals::Meaning;
use super::scope::{UNKNOWN_NAME, built_in_dir, built_in_values};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Expr, ExprKind, Type, VarId};
use crate::suggest;
use crate::syntax::{ast, is_name_char};

impl<'a> Checker<'a> {
    /// Whether the clause being checked provides this name.
    pub(super) fn provides(&self, name: &str) -> bool {
        self.frame.locals.iter().any(|local| local.name == name && local.declared.is_none())
    }

    pub(super) fn unknown_name(&self, name: &str, span: Span) -> Diagnostic {
        let locals = self.frame.locals.iter().map(|local| local.name);
        let candidates = locals
            .chain(self.globals.keys().copied())
            .chain(["true", "false"])
            .chain(built_in_values().map(|name| -> &str { name }));
        let counts_cases = self.file.cases.as_ref().is_some_and(|(count, _)| count.text == name);
        let help = (self.frame.how_to_pass(name))
            .or_else(|| self.out_of_scope(name))
            .or_else(|| self.of_another_clause(name))
            .or_else(|| self.part_of_input(name))
            .or_else(|| {
                let help = "only a `board LAYERS by ROWS by COLS` has it; else declare it with `let`";
                matches!(name, "above" | "below" | "layers").then(|| help.to_string())
            })
            .or_else(|| suggest::foreign_value(name).map(String::from))
            .or_else(|| counts_cases.then(|| "each case runs on its own; its number is `case`".to_string()))
            .or_else(|| self.is_function(name).then(|| format!("to call the function, write `{name}(...)`")))
            .or_else(|| suggest::near(name, candidates));
        let is_exact =
            help.as_ref().is_some_and(|help| help.starts_with("write `") && help.matches([' ', '`']).count() == 3);
        let mistake = Diagnostic { help, ..Diagnostic::at(span, format!("{UNKNOWN_NAME} `{name}` here")) };
        if is_exact { mistake.fix_as_helped(span) } else { mistake }
    }

    /// For a name that is assigned to, only a variable that can change is worth suggesting.
    pub(super) fn unknown_place(&self, name: &str, span: Span) -> Diagnostic {
        let can_change = |variable: VarId| self.variables[variable.0].mutable;
        let locals =
            self.frame.locals.iter().filter(|it| !matches!(it.value.kind, ExprKind::Var(it) if !can_change(it)));
        let globals =
            self.globals.iter().filter(|(_, it)| matches!(it.meaning, Meaning::Variable(it) if can_change(it)));
        let declare = format!("declare it first: `var {name} = ...`");
        let help = (self.frame.how_to_pass(name))
            .or_else(|| self.out_of_scope(name))
            .or_else(|| self.has_field(name).then(|| format!("for a mover's own, write `m.{name}`; or {declare}")))
            .or_else(|| suggest::near(name, locals.map(|it| it.name).chain(globals.map(|(name, _)| *name))));
        let mistake = Diagnostic::at(span, format!("{UNKNOWN_NAME} `{name}` here"));
        match help {
            Some(help) => mistake.help(help),
            None => mistake.help(declare).fix(Span { end: span.start, ..span }, "var "),
        }
    }

    fn out_of_scope(&self, name: &str) -> Option<String> {
        self.ended.contains(name).then(|| {
            format!("`{name}` ends with the block that declares it; to keep a value, declare a `var` before that block")
        })
    }

    fn part_of_input(&self, name: &str) -> Option<String> {
        let (list, is_list) = self.file.input.iter().flat_map(|(items, _)| items).find_map(|item| {
            let form = item.form.as_ref()?;
            let each = if let ast::Form::Repeat(_, each) = form { each } else { form };
            let ast::Form::Record(parts) = each else { return None };
            parts.iter().flat_map(|part| &part.name).find(|part| part.text == name)?;
            Some((&item.name.as_ref()?.text, !std::ptr::eq(each, form)))
        })?;
        Some(match is_list && self.frame.limit.is_none() {
            true => {
                format!("it is a part of each element of `{list}`: write `for e in {list} {{ ... }}`, and `e.{name}`")
            }
            false => format!("write `{list}.{name}`"),
        })
    }

    pub(super) fn is_in_a_declaration(&self, name: &str) -> bool {
        let spans = self.file.board.iter().map(|board| board.span).chain(self.file.input.iter().map(|(_, span)| *span));
        let mut words = spans.flat_map(|span| span.text(self.source).split(|it| !is_name_char(it)));
        words.any(|word| word == name)
    }

    fn has_field(&self, name: &str) -> bool {
        (0..self.file.movers.len()).any(|kind| self.field_names(crate::hir::KindId(kind)).contains(&name))
    }

    /// For a name that some clause provides, but not this one.
    fn of_another_clause(&self, name: &str) -> Option<String> {
        let is_search = self.provides("here") && !self.provides("group") && self.frame.is_in("a search");
        Some(match name {
            "here" | "next" if self.frame.is_in("a search") && !self.provides("here") => {
                "the search has no cell yet; name one, such as `cell(0, 0)`, `m.pos` or `find(map, 'S')`".into()
            }
            "next" if is_search => "`goal` and `moves` are about one cell, which is `here`".into(),
            "dir" if is_search => {
                "`goal` and `moves` see no step; keep the last one with `carry: heading = still` and \
                 `enter: { heading = dir }`"
                    .into()
            }
            "steps" if is_search => "only `distance` counts `steps`; write it in place of `reach`".into(),
            "pos" | "self" if self.provides("here") && !self.provides("group") => "the cell is `here`".into(),
            "pos" if self.provides("group") => "the cell of a collision is `here`".into(),
            "row" | "col" if self.provides("here") => format!("write `here.{name}`"),
            "next" if self.provides("self") => "only `when`, `meets` and `edge` have `next`; write `pos + dir`".into(),
            "here" if self.provides("self") => "a mover's cell is `pos`".into(),
            "other" if self.provides("self") => "only `meets` has `other`; those on a cell are `KIND at c`".into(),
            _ if self.provides("group") && (self.has_field(name) || matches!(name, "self" | "other")) => {
                "a `collide:` block has its movers in `group`: write `for m in group { ... }`, and `m.FIELD`".into()
            }
            _ if self.has_field(name) && !self.provides("self") => format!("name the mover, as in `m.{name}`"),
            "row" | "col" => format!("for that of a cell `c`, write `c.{name}`"),
            _ => return None,
        })
    }

    /// What to do about a loop's variable that is assigned to.
    pub(super) fn loop_variable_help(&self, name: &str, written: &ast::Expr, source: &Expr) -> String {
        let copy = format!("to change it for this turn, copy it: `var own = {name}`");
        let Some(whole) = written.as_name().filter(|own| self.is_users_name(own)) else { return copy };
        let (head, place) = match &source.kind {
            ExprKind::Var(list) if self.variables[list.0].mutable => (format!("i in 0..count({whole}) - 1"), "i"),
            ExprKind::Var(_) if source.ty != Type::Reached => {
                return format!(
                    "{copy}; to change `{whole}`, declare that with `var` and write \
                     `for i in 0..count({whole}) - 1 {{ {whole}[i] = ... }}`"
                );
            }
            ExprKind::Query(query) if query.value.is_some() => ("c in board".into(), "c"),
            _ => return copy,
        };
        format!("it is a copy; to change `{whole}`, write `for {head} {{ {whole}[{place}] = ... }}`")
    }

    /// For `list.field`, where it is the elements that have the field.
    pub(super) fn field_of_elements(&self, list: &str, field: &str) -> String {
        let each = if list == "e" { "x" } else { "e" };
        let line = self.frame.limit.and_then(|span| self.source.get(span.start..span.end));
        let is_plain = |line: &&str| {
            let is_reduced = super::query::REDUCERS.iter().any(|(query, _)| line.contains(&format!("{query}({list}.")));
            !is_reduced && !line.contains(['{', '\n']) && (line.starts_with("require ") || !line.contains([',', ':']))
        };
        let Some(line) = line.filter(is_plain) else {
            return format!(
                "`{list}` has many; take one, as in `first({list}).{field}`, or all, as in \
                 `list({each} in {list}: {each}.{field})`"
            );
        };
        let test = line.trim_start_matches("require ").split_inclusive(|letter: char| !is_name_char(letter));
        let test: String = test
            .map(|word| if word.strip_suffix('.') == Some(list) { format!("{each}.") } else { word.into() })
            .collect();
        let require = format!("`require all({each} in {list}: {})`", test.trim());
        match line.starts_with("require ") {
            true => format!("test each element: {require}"),
            false => format!(
                "a range's end can be an earlier field, but only as it is; give a wider range, and add {require}"
            ),
        }
    }

    /// A wrong type may be due to a name that does not mean what it seems to.
    pub(super) fn blame_name(&self, mut mistake: Diagnostic) -> Diagnostic {
        let words = mistake.labels.iter().fold(mistake.message.clone(), |words, (_, label)| words + " " + label);
        for (span, _) in mistake.labels.clone() {
            let name = span.text(self.source);
            let Some((ty, declared)) = self.type_of_variable(name).zip(self.declaration(name)) else { continue };
            if declared == span || !words.contains(&self.describe(&ty)) {
                continue;
            }
            let is_hidden = match name {
                "sides" | "corners" | "compass" | "board" | "border" => ty.is_flat() && words.contains("list"),
                _ if ty == Type::Dir => false,
                _ => built_in_dir(name).is_some() && ["direction", "cell"].iter().any(|it| words.contains(it)),
            };
            let is_bare =
                |item: &ast::Item| item.form.is_none() && item.name.as_ref().is_some_and(|it| it.span == declared);
            if is_hidden {
                let help = format!("rename the variable, so that `{name}` has its built-in meaning again");
                return mistake.label(declared, format!("this hides the built-in `{name}`")).help(help);
            } else if self.file.input.iter().any(|(items, _)| items.iter().any(is_bare))
                && ["text", "character", "indexed"].iter().any(|it| words.contains(it))
            {
                let form = format!("if `{name}` is not a number, read it as `{name}: word` or `{name}: char`");
                mistake.help = Some(mistake.help.map_or(form.clone(), |help| format!("{help}; {form}")));
                break;
            }
        }
        mistake
    }
}
