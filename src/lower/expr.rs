//! Sends each form of expression to the code that lowers it, and lowers the plain ones.

use super::Lowerer;
use super::emit::{ONE, ZERO, given};
use super::values::{HomeId, Layout, Leaf, Value};
use crate::hir::{BoardCall, Builtin, Expr, ExprKind, Setting, Type};
use crate::ir::{Host, InputColumn, Start, Val};

impl Lowerer<'_> {
    pub fn scalar(&self, expr: &Expr) -> Val {
        self.expr(expr).scalar()
    }

    pub fn run(&self, expr: &Expr) {
        self.expr(expr);
    }

    pub fn expr(&self, expr: &Expr) -> Value {
        if !self.may_go_on() {
            return Value::Nothing;
        }
        let outer = self.place.replace(expr.span);
        self.check_untied(expr);
        let lower = || {
            self.value(expr).unwrap_or_else(|| {
                self.statement(expr);
                Value::Nothing
            })
        };
        let lower = || self.owning(expr, || self.keeping(expr, || self.timing(expr, lower)));
        let value = self.on_line_of(expr.span, || self.taking_turns(expr, lower));
        self.place.set(outer);
        value
    }

    fn value(&self, expr: &Expr) -> Option<Value> {
        Some(match &expr.kind {
            ExprKind::Literal(value) => Val::Const(*value).into(),
            ExprKind::Text(text) => Value::Items(text.chars().map(|ch| Val::Const(ch as i64).into()).collect()),
            ExprKind::Format(parts) => self.format(parts),
            ExprKind::Tuple(parts) => match self.operands(parts) {
                parts if expr.ty == Type::Cell => Value::Cell(self.cell_at(parts[0].scalar(), parts[1].scalar())),
                lists if matches!(expr.ty, Type::Table(..)) => self.written_table(lists, &expr.ty, HomeId::of(expr)),
                parts => Value::Tuple(parts),
            },
            ExprKind::List(items) => Value::Items(self.operands(items)),
            ExprKind::Picture(_) | ExprKind::Fill(_) => {
                let home = self.home(&expr.ty, HomeId::of(expr));
                self.evaluate_into(&home, expr);
                self.fetch(&home)
            }
            ExprKind::Input { item, tables } => self.fetch(&self.input(expr, *item, tables, false)),
            ExprKind::Var(var) => self.variable(*var),
            ExprKind::Setting(Setting::Case) => given(self, InputColumn::Case).into(),
            ExprKind::Setting(Setting::Layers) => self.length_of(0).into(),
            ExprKind::Setting(Setting::Rows) => self.length_of(1).into(),
            ExprKind::Setting(Setting::Cols) => self.length_of(2).into(),
            ExprKind::Part(whole, index) => match self.expr(whole) {
                Value::Cell(cell) => self.part_of(self.row_col(cell), *index).into(),
                value if whole.ty == Type::Dir => self.part_of((value.dir().0, value.dir().1), *index).into(),
                value => value.part(*index),
            },
            ExprKind::Field(mover, field) if let Some(value) = self.mirrored_field(mover, *field) => value,
            ExprKind::Field(mover, field) => match mover.mover_kind() {
                Some(kind) => self.field(expr, kind, self.live_slot(kind, mover), *field),
                None => self.expr(mover),
            },
            ExprKind::Index(outer, index) => self.index(expr, outer, index),
            ExprKind::Occupant(kind, cell) => self.occupant(expr, *kind, self.expr(cell).cell()).into(),
            ExprKind::Not(test) => self.not(self.scalar(test)).into(),
            ExprKind::Negate(operand) => match self.expr(operand) {
                value if operand.ty == Type::Dir => self.reversed(value.dir(), expr.span).into(),
                value => self.negated(value.scalar(), expr.span).into(),
            },
            ExprKind::Arithmetic(operator, a, b) => {
                let values = self.operands([&**a, b]);
                self.arithmetic(expr, *operator, (&values[0], &a.ty), (&values[1], &b.ty))
            }
            ExprKind::Compare(..) if let Some(answer) = self.quick_comparison(expr) => answer.into(),
            ExprKind::Compare(comparison, a, b) => {
                let values = self.operands([&**a, b]);
                let ty = if a.ty.element() == Some(Type::Unknown) { &b.ty } else { &a.ty };
                self.compare(*comparison, &values[0], &values[1], ty, HomeId::of(expr)).into()
            }
            ExprKind::And(a, b) if matches!(b.kind, ExprKind::Var(_)) => {
                self.and(self.scalar(a), self.scalar(b)).into()
            }
            ExprKind::And(a, b) => self.choose(self.scalar(a), || self.scalar(b), || ZERO).into(),
            ExprKind::Or(a, b) => self.choose(self.scalar(a), || ONE, || self.scalar(b)).into(),
            ExprKind::Contains { item, source } => self.contains(item, source).into(),
            ExprKind::Builtin(builtin, arguments) => self.builtin(expr, *builtin, arguments),
            ExprKind::Source(..) => self.collect(expr),
            ExprKind::Query(query) => self.query(expr, query),
            ExprKind::Search(search) => self.search(expr, search),
            ExprKind::Block(_) => self.scope_of(&expr.children()),
            ExprKind::Call(function, _) => self.call_function(expr, function),
            ExprKind::If { test, then, otherwise } => self.conditional(expr, test, then, otherwise.as_deref()),
            ExprKind::Catch { .. } => self.catch(expr),
            ExprKind::Labeled(label, body) => self.labeled(expr, *label, body),
            ExprKind::Recur { goal, exit, body } => self.recur(goal, *exit, body).into(),
            ExprKind::Imagine { label, body } => self.apart_from_together(|| self.imagine(expr, *label, body)),
            ExprKind::Fewest(game, limit) => self.apart_from_together(|| self.fewest(expr, *game, limit)).into(),
            ExprKind::Best(game, turns) => self.apart_from_together(|| self.best(*game, turns)).into(),
            ExprKind::Spawn { kind, fields, dir, at } => self.spawn(expr, *kind, fields, dir.as_deref(), at),
            ExprKind::Move { target, toward, slide } => self.movement(expr, target, toward.as_deref(), *slide).into(),
            _ => return None,
        })
    }

    fn statement(&self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Leave(label, value) => {
                self.leave_for(*label, &value.as_ref().map_or(Value::Nothing, |value| self.expr(value)));
            }
            // Outside a block, its scope is unknown, so it cannot be a view of anything that changes.
            ExprKind::Let(var, value) => self.declare_stored(*var, value),
            ExprKind::Borrow(var, place) => self.borrow_place(*var, place),
            ExprKind::Assign { places, operator, values } => self.assign(expr, places, *operator, values),
            ExprKind::Loop(body) => self.endlessly(|_| self.run(body)),
            ExprKind::For(each, body) => self.for_each(each, &[body], &|_| self.run(body)),
            ExprKind::Repeat(count, body) => self.count_up(0, self.repetitions(count), |_| self.run(body)),
            ExprKind::Together(each, body) => self.lower_together(expr, each, body),
            ExprKind::Print(values) => self.print(values),
            ExprKind::Show(title) => self.titled_frame(title, expr),
            ExprKind::Assert(test, message) => self.when(self.not(self.scalar(test)), || match message {
                Some(message) => {
                    self.capture_message(message);
                    self.fail(test.span, "the assertion failed: {text}", &[]);
                }
                None => self.fail(test.span, "the assertion failed", &[]),
            }),
            ExprKind::Exit => self.leave(self.end_of_case),
            ExprKind::Remove(movers) => self.remove(expr, movers),
            ExprKind::Act(action) => {
                let act = self.act.borrow().clone().expect("an action is in a rule");
                act(self, action, expr.span);
            }
            _ => unreachable!("every expression is a value or a statement"),
        }
    }

    /// Puts a value in a home, building it there if it is a whole grid.
    pub fn evaluate_into(&self, home: &Layout, expr: &Expr) {
        match (&expr.kind, home) {
            (ExprKind::Builtin(Builtin::Board(BoardCall::Spread), parts), Layout::Grid(cells)) => {
                self.spread(cells, expr, parts)
            }
            (ExprKind::Fill(value), Layout::Grid(cells)) => match (&**cells, self.expr(value)) {
                (_, value) if self.stays_zero(cells, &value) => {}
                (_, value) if self.shape().is_endless() => self.fill_plane(cells, &value),
                (Layout::Scalar(Leaf::Buf(buf)), value) => self.fill(*buf, 0, self.grid_size(), value.scalar()),
                (_, value) => self.each_cell(|index, _| self.write(cells, index, &value)),
            },
            (ExprKind::Picture(rows), Layout::Grid(cells)) => {
                let (height, width) = (rows.len() as i64, rows.first().map_or(0, Vec::len) as i64);
                let differs = self.or(self.ne(self.rows(), height), self.ne(self.cols(), width));
                let message = format!("this picture is {height} by {width}, but the board is {{}} by {{}}");
                self.fail_if(differs, expr.span, &message, &[self.rows(), self.cols()]);
                let from = self.buffer(Start::Data(rows.iter().flatten().map(|&ch| ch as i64).collect()), false);
                self.each_row(|row, start| {
                    let arguments = [start, self.mul(row, width), Val::Const(width)];
                    cells.bufs().into_iter().for_each(|to| self.call(Host::Copy { to, from }, &arguments));
                });
            }
            (_, Layout::Table(..)) => self.put_table(home, &self.expr(expr)),
            _ => self.put_built(home, expr),
        }
    }

    fn index(&self, expr: &Expr, outer: &Expr, index: &Expr) -> Value {
        let values = self.operands([outer, index]);
        let (whole, key) = (&values[0], &values[1]);
        match (whole, &outer.ty) {
            (Value::Grid(cells, owner), _) => {
                let at = self
                    .index_in_frame(expr, cells, key.cell())
                    .unwrap_or_else(|| self.index_for_reading(expr, key.cell()));
                self.read(cells, at, *owner)
            }
            (Value::Found(found), _) => self.cost_at(expr, found, key).1.into(),
            (_, Type::Table(..)) => self.look_up(expr, whole, &outer.ty, key),
            _ if index.ty != Type::Int => {
                let (row, col) = self.picture_cell(expr, (whole, &outer.ty), key);
                self.item(&row, col)
            }
            _ => {
                self.check_index(expr, key.scalar(), whole.len());
                self.element(whole, key.scalar(), &expr.ty, HomeId::of(expr))
            }
        }
    }
}
