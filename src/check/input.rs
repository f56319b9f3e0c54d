//! Checks the items of the `input` block, and binds or spawns what they read.

use super::Checker;
use super::globals::Meaning;
use super::input_marks::{self, close_lists, spacing};
use super::scope::declared_twice;
use super::types::{list_of, may_be_flat};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Each, Expr, ExprKind, KindId, Type};
use crate::input::{Count, Form, Item, Key, Separator};
use crate::suggest;
use crate::syntax::ast::{self, Name};

pub(super) const FORMS: &[&str] = &["int", "digit", "char", "word", "line", "cell"];

/// What is known while one top-level item is checked.
struct Reading<'i> {
    earlier: &'i [Item],
    /// The values of each table in the item.
    tables: Vec<Expr>,
    /// Whether parentheses around one unnamed value only group, as they do in an item that has a separator.
    groups: bool,
}

fn plain_form(name: &str, cell: Form) -> Option<(Form, Type)> {
    Some(match name {
        "int" => (Form::Int, Type::Int),
        "digit" => (Form::Digit, Type::Int),
        "char" => (Form::Char, Type::Char),
        "word" => (Form::Word, Type::Text),
        "line" => (Form::Line, Type::Text),
        "cell" => (cell, Type::Cell),
        _ => return None,
    })
}

impl<'a> Checker<'a> {
    /// Binds the items in the prologue. Gives their forms, and the loops that spawn the movers among them.
    pub(super) fn input(&mut self) -> (Vec<Item>, Vec<Expr>) {
        let (mut items, mut movers) = (Vec::new(), Vec::new());
        for (item, starts_line, is_spaced) in spacing(self.file.input.as_ref().map_or(&[], |(items, _)| items)) {
            let span = item.span;
            let mut reading = Reading {
                earlier: &items,
                tables: Vec::new(),
                groups: item.form.as_ref().is_some_and(input_marks::has_separator),
            };
            let spawned = match &item.form {
                Some(ast::Form::Movers(kind, parts)) if item.name.is_none() => Some((None, kind, parts)),
                Some(ast::Form::Repeat(count, form)) if item.name.is_none() => match &**form {
                    ast::Form::Movers(kind, parts) => Some((Some(count), kind, parts)),
                    _ => None,
                },
                _ => None,
            };
            let (form, ty) = match (spawned, &item.form) {
                (Some((listing, _, parts)), _) => {
                    let (count, separator) = listing
                        .map_or((Count::Fixed(1), Separator::Unstated), |listing| self.listing(listing, &items, &[]));
                    let (record, ty) = self.record(parts, true, &mut reading);
                    (Form::Repeat(count, record.into(), separator), list_of(ty))
                }
                (None, Some(form)) => self.form(form, span, &[], &mut reading),
                (None, None) => (Form::Int, Type::Int),
            };
            let is_grid = matches!(form, Form::Grid(_));
            let (form, ty) = match (form, ty) {
                (Form::Grid(cell), Type::Grid(held)) if !is_one_value(&cell, &held) => {
                    self.rows_of(*cell, (*held).clone(), item, &items)
                }
                other => other,
            };
            let value = self.node(ExprKind::Input { item: items.len(), tables: reading.tables }, ty, span);
            match (&item.name, spawned) {
                (Some(name), _) if is_grid => {
                    let grid = self.with_background(value, item.background.as_ref(), span);
                    self.bind_item(name, grid);
                }
                (Some(name), _) => self.bind_item(name, value),
                (None, Some((_, kind, parts))) => {
                    movers.extend(self.kind_to_read(kind, parts).map(|kind| (kind, parts, value)))
                }
                (None, None) if matches!(form, Form::Skip(_)) => {}
                (None, None) => {
                    self.report(Diagnostic::at(span, "this item has no name").help("write `name: COUNT of FORM`"))
                }
            }
            let name = item.name.as_ref().or(spawned.map(|(_, kind, _)| kind)).map(|name| name.text.clone());
            let separator = self.cell_separator(item, &form);
            items.push(Item { name: name.unwrap_or_default(), span, starts_line, is_spaced, form, separator });
        }
        close_lists(&mut items);
        let spawns = movers.into_iter().map(|(kind, parts, source)| self.spawn_loop(kind, parts, source)).collect();
        (items, spawns)
    }

    /// A grid whose cells are more than one value is read as a picture of the board's size.
    fn rows_of(&mut self, cell: Form, held: Type, item: &'a ast::Item, earlier: &[Item]) -> (Form, Type) {
        let sides = self.file.board.as_ref().map(|board| &board.sides[..]);
        if let (Some([rows, cols]), false) = (sides, self.shape().is_endless()) {
            let [rows, cols] = [rows, cols].map(|side| self.size(side, earlier, "the size of this grid"));
            let between = match self.separator(item.separator.as_ref()) {
                Separator::Unstated => Separator::Space,
                stated => stated,
            };
            let row = Form::Repeat(cols, cell.into(), between);
            return (Form::Repeat(rows, row.into(), Separator::Unstated), list_of(list_of(held)));
        }
        if sides.is_some() {
            let mistake = Diagnostic::at(item.span, "a grid of such cells needs `board ROWS by COLS`");
            self.report(mistake.help(
                "state the size; or read a list, as in `map: many of many of word`, and write `grid g = map` after the input",
            ));
        }
        (Form::Grid(Form::Int.into()), Type::Grid(held.into()))
    }

    /// Whether the item of the plan is a grid that is read as a list of rows.
    pub(super) fn is_read_by_rows(&self, read: &Item) -> bool {
        let mut items = self.file.input.iter().flat_map(|(items, _)| items);
        matches!(read.form, Form::Repeat(..))
            && items.any(|item| item.span == read.span && matches!(item.form, Some(ast::Form::Grid(_))))
    }

    fn has_layers(&self) -> bool {
        self.file.board.as_ref().is_some_and(|board| board.sides.len() == 3)
    }

    fn cell_form(&self) -> Form {
        if self.has_layers() { Form::LayeredCell } else { Form::Cell }
    }

    fn kind_to_read(&mut self, kind: &Name, parts: &[ast::Item]) -> Option<KindId> {
        let names: Vec<&Name> = parts.iter().flat_map(|part| &part.name).collect();
        if !self.globals.contains_key(kind.text.as_str()) && !names.iter().any(|it| ["row", "pos"].contains(&&*it.text))
        {
            let mistake = Diagnostic::at(kind.span, format!("there is no kind of mover named `{}`", kind.text));
            self.report(mistake.help(format!("for a list of plain records, write `{}: COUNT of (...)`", kind.text)));
            return None;
        }
        self.find_kind(kind, &names)
    }

    fn bind_item(&mut self, name: &'a Name, value: Expr) {
        self.require_plain_name(name);
        let mutable = super::types::contains(&value.ty, &|ty| matches!(ty, Type::List(_) | Type::Grid(_)));
        let variable = self.variable(&name.text, name.span, value.ty.clone(), mutable);
        if name.text != "_" {
            self.define(name, Meaning::Variable(variable));
        }
        let binding = self.node(ExprKind::Let(variable, value.into()), Type::Nothing, name.span);
        self.prologue.push(binding);
    }

    fn require_plain_name(&mut self, name: &Name) {
        if name.text.contains('.') {
            self.report(Diagnostic::at(name.span, "only a mover's `dir.row` and `dir.col` can be read by parts"));
        }
    }

    /// `siblings` are the earlier items of the nearest record.
    fn form(&mut self, form: &'a ast::Form, span: Span, siblings: &[Item], reading: &mut Reading) -> (Form, Type) {
        match form {
            ast::Form::Skip(text) => {
                if text.trim().is_empty() {
                    let mistake = Diagnostic::at(span, "there is nothing here to skip");
                    self.report(mistake.help("line ends are skipped anyway"));
                }
                (Form::Skip(text.clone()), Type::Nothing)
            }
            ast::Form::Named(name) => self.named_form(name, reading),
            ast::Form::Table(table) => {
                let table = self.value(table);
                self.code(table, reading)
            }
            ast::Form::Record(parts)
                if let Some((texts, part)) = input_marks::grouped(parts).filter(|_| reading.groups) =>
            {
                let (inner, ty) = match (&part.form, &part.name) {
                    (Some(form), None) => self.form(form, part.span, siblings, reading),
                    (None, Some(name)) if FORMS.contains(&name.text.as_str()) => self.named_form(name, reading),
                    _ => return self.record(parts, false, reading),
                };
                (input_marks::wrapped(texts, inner), ty)
            }
            ast::Form::Record(items) => self.record(items, false, reading),
            ast::Form::Repeat(listing, inner) => {
                let (count, separator) = self.listing(listing, reading.earlier, siblings);
                let (inner, ty) = self.form(inner, span, siblings, reading);
                (Form::Repeat(count, inner.into(), separator), list_of(ty))
            }
            ast::Form::Grid(cell) => {
                self.require_board(span);
                let (cell, ty) = self.form(cell, span, siblings, reading);
                let ty = match cell {
                    Form::Line => Type::Char,
                    Form::Repeat(..) | Form::Wrapped(..) => {
                        let help = "name the form of one cell, as in `grid g: int`; or read a list, as in `map: [[int]]`, \
                                    and write `grid g = map` after the input";
                        self.fail(Diagnostic::at(span, "a grid cannot be read as a list").help(help)).ty
                    }
                    Form::Skip(_) | Form::Grid(_) => {
                        let help = "name the form of one cell, as in `grid g: int`";
                        self.fail(Diagnostic::at(span, "a grid cannot be read in this form").help(help)).ty
                    }
                    _ => ty,
                };
                (Form::Grid(cell.into()), Type::Grid(ty.into()))
            }
            ast::Form::Movers(kind, _) => {
                let help = format!("write `COUNT of {}(...)`; for a plain record, leave the name out", kind.text);
                self.unreadable(Diagnostic::at(kind.span, "movers are an item of their own, with no name").help(help))
            }
        }
    }

    fn named_form(&mut self, name: &'a Name, reading: &mut Reading) -> (Form, Type) {
        match name {
            _ if let Some(plain) = plain_form(&name.text, self.cell_form()) => {
                if name.text == "cell" {
                    self.require_board(name.span);
                }
                plain
            }
            _ if self.is_users_name(&name.text) => {
                let table = self.name(&name.text, name.span);
                self.code(table, reading)
            }
            Name { text, span } => {
                let mistake = Diagnostic::at(*span, format!("`{text}` is neither a form of input nor a table"));
                let declared = |statement: &'a ast::Expr| match &statement.kind {
                    ast::ExprKind::Let { pattern: ast::Pattern::Name(name), .. } => Some(name.text.as_str()),
                    _ => None,
                };
                let near = suggest::near(text, self.file.statements.iter().filter_map(declared));
                self.unreadable(near.map_or(suggest::one_of(mistake.clone(), text, FORMS), |near| mistake.help(near)))
            }
        }
    }

    /// Reports a mistake, and gives a form to go on with.
    fn unreadable(&mut self, mistake: Diagnostic) -> (Form, Type) {
        (Form::Int, self.fail(mistake).ty)
    }

    fn record(&mut self, parts: &'a [ast::Item], is_mover: bool, reading: &mut Reading) -> (Form, Type) {
        let (mut items, mut types): (Vec<Item>, _) = (Vec::new(), Vec::new());
        for (part, starts_line, is_spaced) in spacing(parts) {
            let mut name = part.name.as_ref();
            let word = name.map_or("", |name| &name.text);
            let (mut form, ty) = match (&part.form, plain_form(word, self.cell_form())) {
                (Some(form), _) => self.form(form, part.span, &items, reading),
                (None, _) if is_mover && word == "pos" => (self.cell_form(), Type::Cell),
                (None, Some(plain)) if !is_mover => {
                    name = None;
                    plain
                }
                (None, _) => (Form::Int, Type::Int),
            };
            match (word, &form) {
                ("row", Form::Int) if is_mover => form = Form::Row,
                ("col", Form::Int) if is_mover => form = Form::Col,
                ("layer", Form::Int) if is_mover && self.has_layers() => form = Form::Layer,
                (_, Form::Grid(_)) => self.report(Diagnostic::at(part.span, "a grid must be an item of its own")),
                (_, Form::Cell | Form::LayeredCell) => self.require_board(part.span),
                _ => {}
            }
            if let Some(name) = name.filter(|name| name.text != "_") {
                if let Some(earlier) = items.iter().find(|item| item.name == name.text) {
                    self.report(declared_twice(name, earlier.span));
                } else if !is_mover {
                    self.require_plain_name(name);
                }
            }
            let name = name.map(|name| name.text.clone());
            if !matches!(form, Form::Skip(_)) {
                types.push((name.clone(), ty));
            }
            items.push(Item { starts_line, is_spaced, ..Item::new(name.unwrap_or_default(), part.span, form) });
        }
        close_lists(&mut items);
        if types.is_empty() {
            self.report(Diagnostic::at(parts[0].span, "this record reads no value"));
        }
        (Form::Record(items), Type::Tuple(types))
    }

    fn code(&mut self, table: Expr, reading: &mut Reading) -> (Form, Type) {
        let Type::Table(_, value) = table.ty.clone() else {
            let forms = "`int`, `digit`, `char`, `word`, `line`, `cell` or a table";
            return (Form::Int, self.reject(&table, "a form of input", forms).ty);
        };
        let key = |key: &Expr| match (&self.resolve(key).kind, &key.ty) {
            (ExprKind::Literal(code), Type::Int | Type::Unknown) => Some(Key::Int(*code)),
            (ExprKind::Literal(code), Type::Char) => char::from_u32(*code as u32).map(Key::Char),
            (ExprKind::Text(word), _) if is_phrase(word) => Some(Key::Word(word.clone())),
            _ => None,
        };
        let keys = match &self.resolve(&table).kind {
            ExprKind::Tuple(lists) => lists[0].children().into_iter().map(key).collect::<Option<Vec<Key>>>(),
            _ => None,
        };
        let span = table.span;
        let Some(keys) = keys.filter(|keys| !keys.is_empty()) else {
            let mistake = Diagnostic::at(span, "the keys of a table that reads input must be written out");
            return self.unreadable(mistake.help(
                "use numbers, characters or words, with spaces only between words, as in `{'U': up, 'D': down}`",
            ));
        };
        reading.tables.push(self.node(ExprKind::Part(table.into(), 1), Type::List(value.clone()), span));
        (Form::Code(keys), *value)
    }

    fn spawn_loop(&mut self, kind: KindId, parts: &[ast::Item], source: Expr) -> Expr {
        let span = source.span;
        let parts: Vec<&ast::Item> =
            parts.iter().filter(|part| !matches!(part.form, Some(ast::Form::Skip(_)))).collect();
        let binder = self.variable(self.kind_name(kind), span, source.ty.element().unwrap_or(Type::Unknown), false);
        let record = self.read(binder, span);
        let mut given = Vec::new();
        for (part, value) in parts.iter().zip(self.parts(&record, parts.len(), span)) {
            match &part.name {
                Some(name) if name.text == "_" => {}
                Some(name) if name.text == "dir" && part.form.is_none() => self.report(
                    Diagnostic::at(name.span, "`dir` needs a table that says which code is which direction")
                        .help("write `dir:{1: up, 2: down, 3: right, 4: left}`, or name such a table"),
                ),
                Some(name) => given.push((name.clone(), Expr { span: part.span, ..value })),
                None => self.report(Diagnostic::at(part.span, "each part of a mover needs the name of a field")),
            }
        }
        if let Some(dir) = self.pair(&mut given, ["dir.layer", "dir.row", "dir.col"], Type::Dir) {
            given.push((Name { text: "dir".into(), span: dir.span }, dir));
        }
        let at = self.pair(&mut given, ["layer", "row", "col"], Type::Cell).or_else(|| take(&mut given, "pos"));
        let at = match at {
            Some(at) => self.fit(at, &Type::Cell, "`pos`"),
            None => {
                let help = "read `row col`, or `pos`; if the input has no places, read a list and `spawn` from it";
                self.fail(Diagnostic::at(span, "these movers have no place").help(help))
            }
        };
        let spawn = self.spawn_with(kind, given, at, span);
        let body = self.discard(spawn).into();
        let each = Each::over(binder, source);
        self.node(ExprKind::For(each.into(), body), Type::Nothing, span)
    }

    /// Takes a cell or dir that is read as two numbers, or with layers three.
    fn pair(&mut self, given: &mut Vec<(Name, Expr)>, [layer, names @ ..]: [&str; 3], ty: Type) -> Option<Expr> {
        match names.map(|name| take(given, name)) {
            [None, None] => None,
            [Some(row), Some(col)] => {
                let span = row.span;
                let (row, col) = (self.fit(row, &Type::Int, "a row"), self.fit(col, &Type::Int, "a column"));
                if !self.has_layers() {
                    return Some(self.node(ExprKind::Tuple(vec![row, col]), ty, span));
                }
                let layer = match take(given, layer) {
                    Some(layer) => self.fit(layer, &Type::Int, "a layer"),
                    None if ty == Type::Dir => self.int(0, span),
                    None => self.fail(Diagnostic::at(span, "these movers have no layer").help("read `layer row col`")),
                };
                Some(self.layered_cell(layer, row, col, ty, span))
            }
            [Some(one), None] | [None, Some(one)] => Some(
                self.fail(Diagnostic::at(one.span, format!("`{}` and `{}` must be read together", names[0], names[1]))),
            ),
        }
    }
}

/// Whether a grid of such cells can be read straight into one column.
fn is_one_value(cell: &Form, held: &Type) -> bool {
    matches!(cell, Form::Int | Form::Digit | Form::Char | Form::Line | Form::Code(_)) && may_be_flat(held)
        || *held == Type::Unknown
}

fn is_phrase(key: &str) -> bool {
    !key.is_empty() && key.trim() == key && !key.contains(|letter: char| letter.is_whitespace() && letter != ' ')
}

fn take(given: &mut Vec<(Name, Expr)>, name: &str) -> Option<Expr> {
    given.iter().position(|(own, _)| own.text == name).map(|index| given.remove(index).1)
}
