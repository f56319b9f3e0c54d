//! The frame of a generated file: board, input, variables, functions, movers and a game, then a print of everything.

use super::input::{FORM, Input};
use super::{Theme, Variable, Writer};

const VARIABLES: [(&str, &str, &str); 10] = [
    ("a", "int", "var a = <int>"),
    ("b", "int", "var b = <number>"),
    ("flag", "bool", "var flag = false"),
    ("spare", "cell", "var spare = <spot>"),
    ("way", "dir", "var way = <heading>"),
    ("both", "pair", "var both = (p, first(board))"),
    ("table", "rows", "var table = [xs, [q]]"),
    ("path", "cells", "var path = [last(board)]"),
    ("note", "text", "var note = w"),
    ("h", "grid", "grid h = <0|0|1|p|g>"),
];

const FUNCTIONS: &str = "fn second(list) { list[1] };;\
    fn mixed($x, $y) {;;<let $x int><let $y int><pure>if <bool> { return <int> };;<int>;;};;<end>\
    fn bump(var $x, $y) {;;<let $y int><no random>if $x < $y { $x += <int> };;};;<end>\
    fn refill(var $x, $y) {;;$x = [<small>];;for $z in slice($y, 0, 5) { append($x, $z) };;};;";

/// Clauses that leave a move no way to last for ever but by coming back to the same state.
const CALM_ACTIONS: &str = "stop\nbounce\nremove\nturn <left|right|back>\n{ if <bool> { <stop|bounce|remove> } }";
const BUSY_ACTIONS: &str =
    "{ size += <int>; <stop|bounce> }\n{ a += <int> }\n{ g[pos] = <int>; turn left }\n{ dir = <dir> }";

const STEER: &str = "
    steer: <dir>
    steer: <min|max>($x in around(pos, <sides|compass>)<let $x spot> where <bool> by (<int>, $x).0)
    steer: <min|max>($x in around(pos) by g[$x])
    steer: first($x in sides<let $x dir> where <bool>)
";

const COLLIDE: &str = "
    collide: keep <min|max> by <let size int>(<int>, size).0
    collide: keep max by size, speed summing size
    collide: remove all
    collide: {;;<if change>b += count(group) * here.col;;remove first(group);;}
    collide: {;;let $x = sum($y in group: $y.size);;remove group;;spawn KIND(size: $x, dir: <heading>) at here;;}
";

const GAME: &str = "game puzzle {;;<no print random break><times 50>action $x in sides {;;<let $x dir><block>};;<end>\
    <no print random break><times 50>action other {;;<block>};;<pure>win: <bool> and <bool>;;lose: <bool> and <bool>;;\
    score: <int>;;};;print fewest(puzzle, <0|2|3>) else -1, best(puzzle, <0|1|3>);;";

/// With a grid of its own and no loop around it, its values stay narrow enough for vector lanes.
const LONE_STENCIL: &str = "grid $y = 0;;together $x in board { <let $x centre>$y[$x] = <lane> };;print $y;;";

const REPORT: &str =
    "print digest, a, b, flag, spare, way, both, xs, note\nprint table, path\nprint g\nprint h\nprint map\n";

impl Writer {
    pub(super) fn file(&mut self, input: &Input) -> String {
        let wraps = self.dice.percent(25);
        let mut file = format!("board R by C{}", if self.dice.percent(30) { " from 1" } else { "" });
        file += if wraps { " wrap\n" } else { "\n" };
        file += if input.has_cases { "cases T\n" } else { "" };
        file += FORM;
        file += "let prices = {'a': 3, 'b': -40, '.': 1000}\nvar digest = 0\n";
        self.hole(&["no", if wraps { "flat" } else { "torus" }, "functions", "movers", "break"]);
        for (name, ty, can_change) in
            [("p", "int", false), ("q", "int", false), ("xs", "ints", true), ("w", "text", false), ("g", "grid", true)]
        {
            self.context.variables.push(Variable::new(name, ty, can_change));
        }
        file += &self.must(FUNCTIONS);
        self.hole(&["allow", "functions"]);
        for (name, ty, declaration) in VARIABLES {
            file += &(self.must(declaration) + "\n");
            self.context.variables.push(Variable::new(name, ty, true));
        }
        if self.theme == Theme::Movers {
            file += &self.movers();
        }
        // A game's clauses see only what is declared before the statements.
        let game = if self.theme != Theme::Stencils && self.dice.percent(15) { self.fill(GAME) } else { None };
        self.context.value_depth = self.dice.pick(&[1, 2, 2, 3]);
        if self.theme == Theme::Stencils {
            file.extend((0..5).map(|_| self.must(LONE_STENCIL)));
        }
        file += &self.statements(2..=5);
        file.extend(game);
        if self.theme == Theme::Movers {
            file += "for m in ant { print m.pos, m.dir, m.size, m.cells }\nfor m in box { print m.pos, m.size }\n";
        }
        file + REPORT
    }

    fn must(&mut self, template: &str) -> String {
        self.fill(template).unwrap_or_else(|| panic!("{template} always fits"))
    }

    /// Ants may push boxes or swap with them.
    fn movers(&mut self) -> String {
        let is_calm = self.dice.percent(50);
        // An `order` takes the place of `id`.
        if self.dice.percent(30) {
            self.hole(&["no", "ids"]);
        }
        let meeting = self.dice.pick(&["", "push", "push", "swap", "stop", "{ remove other }"]);
        let mut code = self.kind("ant", is_calm, meeting) + &self.kind("box", is_calm, meeting);
        self.hole(&["allow", "movers"]);
        if !is_calm {
            self.hole(&["no", "slides"]);
        }
        let speed = if is_calm && !code.contains("trail") && !code.contains("shape") && matches!(meeting, "" | "stop") {
            "<1|3|1000000000000000000>"
        } else {
            "<1|1|2|5>"
        };
        for _ in 0..self.dice.within(1..=4) {
            code += &self.must(&format!("spawn ant(size: <number>, dir: <heading>, speed: {speed}) at <spot>;;"));
        }
        code + &self.must(
            "spawn box(size: <small>, dir: <heading>) at slice(list(cells(map, '<#|.|a>')), 0, <0|3|6>);;# spawned;;",
        )
    }

    fn kind(&mut self, name: &str, is_calm: bool, meeting: &str) -> String {
        let outer = self.context.clone();
        self.hole(&["no", "random", "print", "moves"]);
        self.context.passes = 200;
        self.context.value_depth = 1;
        let mut clauses = Vec::from_iter(self.sometimes(50, COLLIDE));
        self.context.variables.extend(
            [("pos", "spot"), ("dir", "dir"), ("size", "int")].map(|(name, ty)| Variable::new(name, ty, false)),
        );
        let is_pushed = name == "box" && meeting == "push";
        let actions = match (is_pushed, is_calm) {
            (true, _) => "stop\nbounce\nremove".to_owned(),
            (_, true) => CALM_ACTIONS.to_owned(),
            _ => [CALM_ACTIONS, BUSY_ACTIONS].join("\n"),
        };
        clauses.extend(self.sometimes(30, STEER));
        if !self.allows("ids") {
            clauses.extend(self.one_of("order: (<int>, size).0\norder: pos\norder: -size"));
        }
        if self.allows("flat") {
            clauses.extend(
                self.sometimes(75, &format!("wrap\nbounce\n{actions}")).map(|action| format!("edge: {action}")),
            );
        }
        if meeting != "swap" {
            let trail = if name == "ant" { "trail: <1|3|4>" } else { "" };
            clauses.extend(self.sometimes(20, &format!("shape: rect(min(rows, 1), 1)\n<if torus>shape: [still, <heading>]\n<rare>shape: [still, right]\n{trail}")));
        }
        if !is_calm {
            clauses.extend(self.sometimes(
                40,
                "enter: { h[pos] += <int> }\nenter: { size = <int> }\nenter: { if <bool> { remove self } }",
            ));
        }
        clauses.extend(self.sometimes(25, "arrive: {;;<no alone><block>}\narrive: { dir = <dir> }"));
        if name == "ant" && !meeting.is_empty() {
            clauses.push(format!("meets box: {meeting}"));
        }
        let has_body = clauses.iter().any(|clause| clause.starts_with("shape") || clause.starts_with("trail"));
        if !has_body {
            clauses.extend(self.sometimes(25, &actions).map(|action| format!("meets {name}: {action}")));
        }
        self.context.variables.push(Variable::new("next", "spot", false));
        let test = self.must("when <bool>");
        clauses.extend(self.sometimes(45, &actions).map(|action| format!("{test}: {action}")));
        self.context = outer;
        format!("mover {name}(size) {{\n{}\n}}\n", clauses.join("\n").replace("KIND", name))
    }

    fn sometimes(&mut self, percent: usize, templates: &str) -> Option<String> {
        if self.dice.percent(percent) { self.one_of(templates) } else { None }
    }
}
