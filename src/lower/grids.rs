//! Making and indexing grids on any shape of board, and the extent of an endless one.

use super::Lowerer;
use super::board::{Area, Cell, Dir};
use super::emit::{ONE, ZERO};
use super::values::{HomeId, Layout, Leaf, Sequence, Value, View, element_type};
use crate::error::ErrorKind;
use crate::hir::{BoardCall, Ends, Expr, ExprKind, KindId, LAYER, Program, Source, Type, VarId};
use crate::input::BoardSize;
use crate::ir::{Note, Site, Val};

impl Lowerer<'_> {
    pub fn board_call(&self, expr: &Expr, call: BoardCall, arguments: &[Expr]) -> Value {
        match call {
            BoardCall::Stack => self.stacked(self.scalar(&arguments[0]), self.scalar(&arguments[1]), expr.span).into(),
            BoardCall::Spread => {
                let home = self.home(&expr.ty, HomeId::of(expr));
                self.evaluate_into(&home, expr);
                self.fetch(&home)
            }
            BoardCall::Middle => self.middle(expr, &arguments[0]),
        }
    }

    fn middle(&self, expr: &Expr, source: &Expr) -> Value {
        let cells = self.collect(source);
        self.miss_if(self.eq(cells.len(), 0), expr, "there are no cells to take the middle of", &[]);
        let [a, b] = [ZERO, self.sub(cells.len(), 1)]
            .map(|nth| self.parts(self.row_col(self.element(&cells, nth, &Type::Cell, HomeId::of(source)).cell())));
        // Halves first, so that the sum cannot overflow.
        let mean = |a, b| self.add(self.add(self.shr(a, 1), self.shr(b, 1)), self.and(self.and(a, b), 1));
        let [layer, row, col] = std::array::from_fn(|axis| mean(a[axis], b[axis]));
        Value::Cell(self.cell_at(self.add(self.mul(layer, LAYER), row), col))
    }

    /// Gives every cell of an endless grid one value, which is then its background.
    pub fn fill_plane(&self, cells: &Layout, value: &Value) {
        let background = self.same_form(cells, &|| Leaf::Var(self.new_var()));
        self.put(&background, value);
        for (buf, part) in cells.bufs().into_iter().zip(background.vars()) {
            self.fill(buf, 0, self.grid_size(), part);
        }
        self.confine(&cells.bufs(), self.no_area());
    }

    /// Whether a new grid needs no filling. Fresh pages are zero already, and cost nothing until they are touched.
    pub fn stays_zero(&self, cells: &Layout, value: &Value) -> bool {
        let (Layout::Scalar(Leaf::Buf(buf)), Value::Scalar(ZERO), false) = (cells, value, self.may_repeat()) else {
            return false;
        };
        self.edit(|program| program.buffers[buf.0].reads_zeros = true);
        true
    }

    pub fn spread(&self, cells: &Layout, expr: &Expr, arguments: &[Expr]) {
        let (source, background) = (self.lasting(&arguments[0], &[expr]), arguments.get(1).map(|it| self.expr(it)));
        background.into_iter().for_each(|background| self.fill_plane(cells, &background));
        let stored = |[height, width]: [Val; 2]| {
            let corner = |row, col| {
                let cell = Cell::Loose(self.add(row, self.program.origin), self.add(col, self.program.origin));
                self.coordinates(self.locate(cell, || {}))
            };
            corner(self.sub(height, 1), self.sub(width, 1));
            let (top, left) = corner(ZERO, ZERO);
            Area { first: [top, left], end: [self.add(top, height), self.add(left, width)] }
        };
        if let Value::Grid(map, _) = &source {
            let area = stored([self.length_of(1), self.length_of(2)]);
            return self.each_cell_in(area, |index, _| self.write(cells, index, &self.read(map, index, None)));
        }
        let (part_type, id) = (element_type(&arguments[0]), HomeId::of(&arguments[0]));
        let parts = self.in_buffers(&source, &part_type, id);
        if self.shape().is_layered && arguments[0].ty.voxel().is_some() {
            return self.spread_layers(cells, expr, &parts, &part_type);
        }
        let sides = self.picture_sides(&parts);
        self.check_fit(expr, sides);
        self.when(self.lt(0, self.min(sides[0], sides[1])), || {
            let area = if self.shape().is_endless() { stored(sides) } else { self.whole_area() };
            self.draw(cells, expr, area, (&parts, &part_type));
        });
    }

    fn spread_layers(&self, cells: &Layout, expr: &Expr, layers: &View, picture_type: &Type) {
        let [depth, height, width] = [0, 1, 2].map(|axis| self.length_of(axis));
        let message = "the board has {} layers, but the number of pictures here is {}";
        self.fail_if(self.ne(layers.len, depth), expr.span, message, &[depth, layers.len]);
        let row_type = picture_type.element().unwrap_or(Type::Text);
        self.count_up(0, layers.len, |layer| {
            let rows = self.in_buffers(&self.item(layers, layer), &row_type, HomeId::of(expr));
            let [own_height, own_width] = self.picture_sides(&rows);
            let differs = self.or(self.ne(own_height, height), self.ne(own_width, width));
            let message = "one of these pictures is {} by {}, but a layer is {} by {}";
            self.fail_if(differs, expr.span, message, &[own_height, own_width, height, width]);
            let top = self.within(self.mul(layer, height), 0, self.rows());
            let area = Area { first: [top, ZERO], end: [self.add(top, height), width] };
            self.draw(cells, expr, area, (&rows, &row_type));
        });
    }

    /// The picture is as high as the area, and its first row as wide.
    fn draw(&self, cells: &Layout, expr: &Expr, area: Area, (rows, row_type): (&View, &Type)) {
        let ([_, width], element) = (self.sides_of(area), row_type.element().unwrap_or(Type::Int));
        self.each_row_in(area, |row, start| {
            let nth = self.within(self.sub(row, area.first[0]), 0, self.sub(rows.len, 1));
            let line = self.in_buffers(&self.item(rows, nth), &element, HomeId::of(expr));
            let message = "the rows of a picture must be equally long, but these have {} and {} elements";
            self.fail_if(self.ne(line.len, width), expr.span, message, &[width, line.len]);
            self.count_up(0, line.len, |col| {
                self.write(cells, self.inside(self.add(start, col)), &self.item(&line, col))
            });
        });
    }

    fn picture_sides(&self, rows: &View) -> [Val; 2] {
        [rows.len, self.choose(self.lt(0, rows.len), || self.item(rows, ZERO).len(), || ZERO)]
    }

    fn check_fit(&self, picture: &Expr, sides: [Val; 2]) {
        let (mut differs, mut values, mut words) = (ZERO, sides.to_vec(), ["endless"; 2]);
        for (axis, length) in [self.rows(), self.cols()].into_iter().enumerate() {
            if self.shape().ends[axis + 1] != Ends::Endless {
                (differs, words[axis]) = (self.or(differs, self.ne(sides[axis], length)), "{}");
                values.push(length);
            }
        }
        let board = if self.shape().is_layered { "the board's layers, one under another, are" } else { "the board is" };
        let message = format!("this picture is {{}} by {{}}, but {board} {} by {}", words[0], words[1]);
        let help = Some(match self.program.plan.board {
            BoardSize::OfFirstGrid => "the board has the size of the input's grid; read that as `many of many of FORM`",
            _ if self.shape().is_layered => {
                "give a list of pictures, one for each layer, or the rows of every layer in turn"
            }
            _ => {
                "`paste` a smaller picture onto a grid; to keep a written one from sizing a plain `board`, put it in \
                 `picture(...)`"
            }
        });
        self.when(differs, || {
            self.raise(Site { kind: ErrorKind::Run, span: Some(picture.span), message, help }, &values)
        });
    }

    /// Where a grid holds a cell's value. Beyond the window of an endless board, that is its background.
    pub fn index_for_reading(&self, expr: &Expr, cell: Cell) -> Val {
        if !self.shape().is_endless() {
            return self.cell_index(expr, cell);
        }
        self.when(self.not(self.is_on_board(cell)), || self.miss_off_board(expr, cell));
        self.index_to_read(cell)
    }

    pub fn index_for_writing(&self, expr: &Expr, cell: Cell, grid: Option<VarId>) -> Val {
        match self.is_written_from_afar(grid) {
            true => self.index_for_reading(expr, cell),
            false => self.locate(cell, || self.miss_off_board(expr, cell)),
        }
    }

    pub fn miss_off_board(&self, expr: &Expr, cell: Cell) {
        self.miss(expr, || self.about_cell("cell {cell} is off the board", cell));
    }

    /// The least area that holds the movers of these kinds, and the cells of these grids that are not background.
    pub fn extent(&self, grids: &[Value], kinds: impl Iterator<Item = KindId>) -> Area {
        let movers = self.area_around(|note| {
            for kind in kinds {
                self.each_in_spawn_order(kind, |slot| self.each_node(kind, slot, |_, index| note(index)));
            }
        });
        grids.iter().fold(movers, |area, grid| match grid {
            Value::Grid(cells, _) => self.hull(area, self.extent_of(&cells.bufs())),
            _ => area,
        })
    }

    /// The area of a `Source::Extent`.
    pub fn extent_from(&self, arguments: &[Expr]) -> Area {
        let kind_of =
            |own: &Expr| if let ExprKind::Source(Source::Kind(kind), _) = own.kind { Some(kind) } else { None };
        let grids = self.operands(arguments.iter().filter(|own| kind_of(own).is_none()));
        self.extent(&grids, arguments.iter().filter_map(kind_of))
    }

    pub fn cells_of(&self, area: Area) -> View {
        if !self.shape().is_endless() {
            return Sequence::Board.of_length(self.mul(self.rows(), self.cols()));
        }
        let [height, width] = self.sides_of(area);
        let length = self.within(self.mul(height, width), 0, self.grid_size());
        Sequence::Area(self.corner_of(area), self.max(width, ONE)).of_length(length)
    }

    /// The rows or columns of every layer, each from the side that `toward` points at.
    pub fn lanes_of_layers(&self, expr: &Expr, toward: Dir) -> Value {
        let message = "lanes run within a layer: up, down, left or right";
        self.fail_if(self.not(self.is_short(toward)), expr.span, message, &[]);
        let list = self.new_list(&element_type(expr), HomeId::of(expr));
        let [first, apart, gap, length, count] = self.lines_from(toward);
        self.count_up(0, self.length_of(0), |layer| {
            let first = self.add(first, self.mul(layer, self.delta(Dir(Val::Const(LAYER), ZERO))));
            self.count_up(0, count, |nth| {
                let lane = Sequence::Line(self.add(first, self.mul(nth, apart)), gap).of_length(length);
                self.append(&list, &Value::List(lane));
            });
        });
        self.view(&list)
    }

    /// Lowers what `Sizing::on_its_own` gives.
    pub fn report_size(&self) {
        let Program { prologue, body: sides, .. } = self.program;
        let all: Vec<_> = prologue.iter().chain(sides).collect();
        let (code, ()) = self.capture(|| {
            for (index, statement) in prologue.iter().enumerate() {
                self.running(true, || self.top_level(statement, &all[index + 1..]));
            }
            for side in sides {
                match self.expr(side) {
                    Value::Scalar(length) => self.note(Note::Result, &[length]),
                    picture => {
                        let rows = self.in_buffers(&picture, &element_type(side), HomeId::of(side));
                        self.picture_sides(&rows).into_iter().for_each(|length| self.note(Note::Result, &[length]));
                    }
                }
            }
        });
        self.close_block(self.end_of_case, code);
    }
}
