//! Cylinders, layers and endless boards against a plain model that keeps its cells in a map.

use std::array::from_fn;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::dice::Dice;
use crate::{compile, expect, seeds};

/// A layer, a row and a column.
type Point = [i64; 3];

#[derive(Clone, Copy, PartialEq)]
enum Axis {
    Closed(i64),
    Wraps(i64),
    Endless,
}

struct Model {
    axes: [Axis; 3],
    is_layered: bool,
    origin: i64,
    /// Where things happen along an endless axis.
    home: i64,
    background: i64,
    values: BTreeMap<Point, i64>,
    source: String,
    expected: String,
}

fn plus(a: Point, b: Point) -> Point {
    from_fn(|axis| a[axis] + b[axis])
}

fn points_between(low: Point, high: Point) -> Vec<Point> {
    let rows = (low[0]..=high[0]).flat_map(|layer| (low[1]..=high[1]).map(move |row| (layer, row)));
    rows.flat_map(|(layer, row)| (low[2]..=high[2]).map(move |col| [layer, row, col])).collect()
}

impl Model {
    fn new(dice: &mut Dice) -> Self {
        let (is_layered, wraps) = (dice.percent(35), [dice.percent(35), dice.percent(35)]);
        let mut axis = |wraps, may_be_endless| match dice.within(1..=5) {
            _ if may_be_endless && dice.percent(65) => Axis::Endless,
            length if wraps => Axis::Wraps(length),
            length => Axis::Closed(length),
        };
        let layers = if is_layered { axis(wraps == [true; 2], false) } else { Axis::Closed(1) };
        let axes = [layers, axis(wraps[0], !is_layered), axis(wraps[1], !is_layered)];
        let (origin, home, background) =
            (dice.within(0..=1), dice.pick(&[0, 0, -70, 1_000_000_000]), dice.within(0..=1));
        // A size that is the length of a list is worked out only once the input has been read.
        let is_computed = dice.percent(30);
        let side = |axis: &Axis| match axis {
            Axis::Endless => "endless".to_owned(),
            Axis::Closed(length) | Axis::Wraps(length) if is_computed => format!("count(xs) + {length} - 2"),
            Axis::Closed(length) | Axis::Wraps(length) => length.to_string(),
        };
        let sides: Vec<_> = axes[usize::from(!is_layered)..].iter().map(side).collect();
        let mut source = format!("board {} from {origin}", sides.join(" by "));
        for (axis, name) in [(axes[1], " wrap rows"), (axes[2], " wrap cols")] {
            source += if matches!(axis, Axis::Wraps(_)) { name } else { "" };
        }
        source += &format!("\ninput {{ xs: 2 of int }}\ngrid g = {background}\n");
        Model { axes, is_layered, origin, home, background, values: BTreeMap::new(), source, expected: String::new() }
    }

    /// The cell of the board that a point is, if any.
    fn place(&self, point: Point) -> Option<Point> {
        let on = |axis: usize| match self.axes[axis] {
            Axis::Closed(length) => (0..length).contains(&point[axis]).then_some(point[axis]),
            Axis::Wraps(length) => Some(point[axis].rem_euclid(length)),
            Axis::Endless => Some(point[axis]),
        };
        Some([on(0)?, on(1)?, on(2)?])
    }

    fn is_endless(&self) -> bool {
        self.axes.contains(&Axis::Endless)
    }

    fn get(&self, cell: Point) -> i64 {
        self.values.get(&cell).copied().unwrap_or(self.background)
    }

    fn spelt(&self, point: Point, shift: i64, between: &str) -> String {
        let parts = point[usize::from(!self.is_layered)..].iter().map(|part| (part + shift).to_string());
        parts.collect::<Vec<_>>().join(between)
    }

    fn cell(&self, cell: Point) -> String {
        format!("cell({})", self.spelt(cell, self.origin, ", "))
    }

    fn dirs(&self, dirs: &[Point]) -> String {
        format!(
            "[{}]",
            dirs.iter().map(|&dir| format!("dir({})", self.spelt(dir, 0, ", "))).collect::<Vec<_>>().join(", ")
        )
    }

    fn shown(&self, cell: Point) -> String {
        self.spelt(cell, self.origin, " ")
    }

    fn any_cell(&self, dice: &mut Dice) -> Point {
        self.axes.map(|axis| match axis {
            Axis::Closed(length) | Axis::Wraps(length) => dice.within(0..=length - 1),
            Axis::Endless => self.home + dice.within(-4..=4) * dice.pick(&[1, 1, 1, 1, 10]),
        })
    }

    fn any_dirs(&self, dice: &mut Dice) -> Vec<Point> {
        let reach = dice.pick(&[1, 1, 3]);
        let count = dice.within(1..=5);
        (0..count)
            .map(|_| from_fn(|axis| if axis > 0 || self.is_layered { dice.within(-reach..=reach) } else { 0 }))
            .collect()
    }

    fn say(&mut self, code: String, printed: String) {
        self.source += &(code + "\n");
        self.expected += &printed;
    }

    /// The corners of the cells that are unlike the background, with a margin, or all of an axis that is not endless.
    fn corners(&self, margin: i64, is_tight: bool) -> Option<(Point, Point)> {
        let unlike: Vec<_> = self.values.keys().filter(|&&cell| self.get(cell) != self.background).collect();
        let ends = |axis: usize| match self.axes[axis] {
            Axis::Closed(length) | Axis::Wraps(length) if !is_tight => Some((0, length - 1)),
            _ => {
                let along = || unlike.iter().map(|cell| cell[axis]);
                Some((along().min()? - margin, along().max()? + margin))
            }
        };
        let ends = [ends(0)?, ends(1)?, ends(2)?];
        Some((ends.map(|ends| ends.0), ends.map(|ends| ends.1)))
    }

    fn write(&mut self, dice: &mut Dice) {
        let (cell, value) = (self.any_cell(dice), dice.within(0..=2));
        self.values.insert(cell, value);
        self.say(format!("g[{}] = {value}", self.cell(cell)), String::new());
    }

    fn update(&mut self, dice: &mut Dice) {
        let (dirs, extra) = (self.any_dirs(dice), dice.within(0..=2));
        // Cells past an edge count as the background, which keeps the far cells alike.
        let value = |cell| self.place(cell).map_or(self.background, |cell| self.get(cell));
        let new = |cell| (dirs.iter().map(|&dir| value(plus(cell, dir))).sum::<i64>() + extra) % 3;
        let cells = self.corners(3, false).map_or(Vec::new(), |(low, high)| points_between(low, high));
        self.values = cells.into_iter().map(|cell| (cell, new(cell))).collect();
        let (listed, count, old) = (self.dirs(&dirs), dirs.len(), self.background);
        let sum = format!("sum(n in around(c, {listed}): g[n] - {old}) + {count} * {old}");
        self.background = (count as i64 * old + extra) % 3;
        self.say(format!("together c in board {{ g[c] = ({sum} + {extra}) % 3 }}"), String::new());
    }

    fn show(&mut self) {
        let Some((low, high)) = self.corners(0, self.is_endless()) else {
            return self.say("print count(extent)".to_owned(), "0\n".to_owned());
        };
        let mut printed = format!("{} {}\n", self.shown(low), self.shown(high));
        for cell in points_between(low, high) {
            printed += if cell[0] > 0 && cell[1..] == [0, 0] { "\n" } else { "" };
            printed += &format!("{}{}", self.get(cell), if cell[2] == high[2] { '\n' } else { ' ' });
        }
        self.say("print first(extent), last(extent)\nprint g".to_owned(), printed);
    }

    fn search(&mut self, dice: &mut Dice) {
        let (start, mut dirs, wall) = (self.any_cell(dice), self.any_dirs(dice), dice.within(1..=3));
        // A search that minds its `steps` may not stand still.
        dirs.iter_mut().filter(|dir| **dir == [0; 3]).for_each(|dir| dir[2] = 1);
        let (mut steps, mut queue) = (BTreeMap::from([(start, 0)]), VecDeque::from([start]));
        while let Some(here) = queue.pop_front().filter(|here| steps[here] < 6) {
            for next in
                dirs.iter().filter_map(|&dir| self.place(plus(here, dir))).filter(|&next| self.get(next) != wall)
            {
                if !steps.contains_key(&next) {
                    steps.insert(next, steps[&here] + 1);
                    queue.push_back(next);
                }
            }
        }
        let (from, moves) = (self.cell(start), self.dirs(&dirs));
        let search = format!("distance {{ from: {from}; moves: {moves}; when g[next] == {wall} or steps >= 6: stop }}");
        let printed = steps.iter().map(|(&cell, steps)| format!("{} {steps}\n", self.shown(cell))).collect();
        self.say(format!("if true {{\nlet d = {search}\nfor c in d {{ print c, d[c] }}\n}}"), printed);
    }

    fn flood_from_outside(&mut self) {
        let is_closed = |axis: &Axis| matches!(axis, Axis::Closed(_));
        if self.is_endless() || !self.axes[usize::from(!self.is_layered)..].iter().any(is_closed) {
            return;
        }
        let axes = usize::from(!self.is_layered)..3;
        let sides: Vec<Point> =
            axes.flat_map(|own| [-1, 1].map(|step| from_fn(|axis| step * i64::from(axis == own)))).collect();
        let (low, high) = self.corners(0, false).expect("the board has a size");
        let mut open = points_between(low, high);
        open.retain(|&cell| sides.iter().any(|&side| self.place(plus(cell, side)).is_none()));
        let (border, mut reached) = (open.len(), BTreeSet::new());
        while let Some(cell) = open.pop() {
            if self.get(cell) != 1 && reached.insert(cell) {
                open.extend(sides.iter().filter_map(|&side| self.place(plus(cell, side))));
            }
        }
        let code = "print count(border), count(c in board where c in border), count(reach { from: outside; when g[next] == 1: stop })";
        self.say(code.to_owned(), format!("{border} {border} {}\n", reached.len()));
    }

    /// A mover that bounces off the edges, and is then taken away.
    fn bounce(&mut self, dice: &mut Dice) {
        let (start, heading, speed) = (self.any_cell(dice), self.any_dirs(dice)[0], dice.within(1..=25));
        let (mut pos, mut dir) = (start, heading);
        for _ in 0..speed {
            if self.place(plus(pos, dir)).is_none() {
                let alone = |own| from_fn(|axis| if axis == own { dir[axis] } else { 0 });
                dir = from_fn(|axis| if self.place(plus(pos, alone(axis))).is_none() { -dir[axis] } else { dir[axis] });
            }
            let Some(next) = self.place(plus(pos, dir)) else { break };
            pos = next;
        }
        let spawn = format!("spawn ball(dir: {}[0], speed: {speed}) at {}", self.dirs(&[heading]), self.cell(start));
        let printed = format!("{} {}\n", self.shown(pos), self.spelt(dir, 0, " "));
        self.say(format!("{spawn}\nmove ball\nprint first(ball).pos, first(ball).dir\nremove ball"), printed);
    }
}

#[test]
fn boards_agree_with_a_model() {
    for seed in seeds(80) {
        let mut dice = Dice::new(seed);
        let mut model = Model::new(&mut dice);
        let has_edges = model.axes[usize::from(!model.is_layered)..].iter().any(|axis| matches!(axis, Axis::Closed(_)));
        model.source += if has_edges { "mover ball { edge: bounce }\n" } else { "mover ball {}\n" };
        for _ in 0..dice.within(4..=14) {
            match dice.below(12) {
                0..5 => model.write(&mut dice),
                5..7 => model.update(&mut dice),
                7 | 8 => model.show(),
                9 => model.search(&mut dice),
                10 => model.bounce(&mut dice),
                _ => model.flood_from_outside(),
            }
        }
        model.show();
        expect(seed, &compile(seed, &model.source), "7 7", &model.expected);
    }
}
