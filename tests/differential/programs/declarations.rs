//! The frame of a generated file: board, input, variables, functions, movers and games, then a print of everything.

use super::input::Input;
use super::{Theme, Variable, Writer};

/// A file gets no more statements once it has this much weight for each line that it is meant to have.
const WEIGHT_PER_LINE: usize = 14;

/// Each is declared only if it is used, and printed at the end if it has a type.
const GLOBALS: [(&str, &str, &str); 14] = [
    ("prices", "", "let prices = {'a': 3, 'b': -40, '.': 1000}"),
    ("ranks", "", "let ranks = numbered([up, right, down + left], <0|1>)"),
    ("digest", "sink", "var digest = 0"),
    ("dial", "", "var dial = p % 5"),
    ("a", "int", "var a = <kept>"),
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

/// A game of few states that touches no mover, so that any clause can search it.
const CLOCK: &str = "game clock {;;action tick { dial = (dial + 1) % 7 };;\
    action $x in 2..3 where dial != $x { dial = dial * $x % 7 };;win: dial == <0|4|6|b> % 7;;score: dial * <1|-1|a> % 5;;estimate: <0|1> * (dial % 2);;};;";

/// The count of turns keeps its states few.
const PUZZLE: &str = "var turn = 0;;game puzzle {;;<no print random break><times 30>\
    action $x in <sides|[left,down]> {;;<let $x dir>turn += 1;;<play>;;};;<end><no print random break><times 30>\
    action other {;;turn += 1;;<block>};;<pure>win: turn > <0|1> and <bool>;;lose: turn > 2 or turn > 0 and <bool> and <bool>;;\
    score: <int>;;hopeless: turn > 1 and <bool> and <bool>;;estimate: <0|1|2> * (<int> % 2);;};;";

/// Shows a wrong value before it is overwritten, or changes what `clock` would give.
const GLIMPSE: &str = "
    print digest, a, b;;
    print <@int>, <@bool>, <@cell>, <@ints>;;
    <if dial>dial = <int> % 7;;
";

/// With a grid of its own and no loop around it, its values stay narrow enough for vector lanes.
const LONE_STENCIL: &str = "grid $y = 0;;together $x in board { <let $x centre>$y[$x] = <lane> };;print $y;;";
/// The same with so much work under its test that lanes skip it where the test fails.
const LONE_GATE: &str = "grid $y = 0;;for $x in board where map[$x] == '#' { <let $x centre>$y[$x] = <lane> + sum(near in around($x, compass): int(map[near] == '.') + 2 * int(map[near] == 'a') + 3 * int(map[near] == 'B')) };;print $y;;";

impl Writer {
    pub(super) fn file(&mut self, input: &Input, lines: usize) -> String {
        let wrap = self.dice.pick(&[
            "",
            "",
            "",
            "",
            "",
            "",
            "",
            "",
            "",
            " wrap",
            " wrap",
            " wrap",
            " wrap rows",
            " wrap cols",
        ]);
        let (wraps, origin, is_layered) = (wrap == " wrap", u8::from(self.dice.percent(30)), self.dice.percent(10));
        let sides = if is_layered { "2 - R % 2 by R / (2 - R % 2) by C" } else { "R by C" };
        let head = format!("board {sides}{}{wrap}\n", if origin == 1 { " from 1" } else { "" });
        self.hole(&["no", if wraps { "flat" } else { "torus" }, "movers", "break", "dial", "puzzle"]);
        for (name, ty, can_change) in
            [("p", "int", false), ("q", "int", false), ("xs", "ints", true), ("w", "text", false), ("g", "grid", true)]
        {
            self.context.variables.push(Variable::new(name, ty, can_change));
        }
        let declarations = GLOBALS.map(|(name, ty, declaration)| {
            let declaration = self.must(&format!("<pure><no alone>{declaration};;"));
            self.context.variables.push(Variable::new(name, ty, true));
            declaration
        });
        self.weight = 0;
        let mut code = self.declarations(input.least_side >= if is_layered { 3 } else { 2 }, lines);
        code += &self.body(lines.saturating_sub(code.lines().count()).max(lines / 2), lines * WEIGHT_PER_LINE);
        for kind in &self.kinds {
            code += &format!("for m in {} {{ print m.pos, m.dir, m.size, m.cells }}\n", kind.name);
        }
        let mut shown = vec!["xs", "g", "map"];
        shown.retain(|name| mentions(&code, name));
        for ((name, ty, _), declaration) in GLOBALS.iter().zip(declarations).rev() {
            if mentions(&code, name) {
                code.insert_str(0, &declaration);
                shown.extend((!ty.is_empty()).then_some(name));
            }
        }
        let (grids, others): (Vec<_>, Vec<_>) = shown.into_iter().partition(|name| ["g", "h", "map"].contains(name));
        code.extend(grids.iter().map(|name| format!("print {name}\n")));
        if is_layered {
            code = code.replace("cell(", &format!("cell({origin}, ")).replace("up + left", "above + left");
            code = code.replace("(down + right)", "(down + below)").replace("spare.row", "spare.layer");
        }
        format!("{head}{}{code}print {}\n", input.declarations(), [&["p"], &others[..]].concat().join(", "))
    }

    /// Each function can use what comes before it here, so nothing recurses.
    fn declarations(&mut self, has_room: bool, lines: usize) -> String {
        let (mut code, mut games) = (String::new(), String::new());
        self.context.block_depth = 1;
        let functions = |writer: &mut Self| -> String {
            (0..writer.dice.below(lines / 35 + 2).min(lines / 7)).map(|_| writer.function()).collect()
        };
        if lines > 8 && self.dice.percent(30) {
            games = self.must(CLOCK);
            self.hole(&["allow", "dial"]);
        }
        code += &functions(self);
        if self.theme == Theme::Movers || lines > 60 && self.dice.percent(60) {
            let count = if lines < 9 { 1 } else { self.dice.within(2..=(2 + lines as i64 / 50).min(4)) as usize };
            self.plan_kinds(count, has_room);
            self.hole(&["allow", "movers"]);
            self.forbid("moves");
            code += &functions(self);
            code.extend((0..count).map(|kind| self.declare_kind(kind)));
            code.extend((0..count).map(|kind| self.first_spawns(kind)));
            code += "# spawned\n";
            self.hole(&["allow", "moves"]);
        }
        code += &functions(self);
        if lines > 12 && self.dice.percent(22) {
            // The first game is the one that is solved.
            games.insert_str(0, &self.must(PUZZLE));
            self.hole(&["allow", "puzzle"]);
            games += &self.must("print fewest(puzzle) else -1, best(puzzle, <0|1|3>);;");
        }
        code + &games
    }

    fn body(&mut self, lines: usize, most_weight: usize) -> String {
        let (mut code, usual, variables) = (String::new(), self.theme, self.context.variables.len());
        let themes = [usual, usual, usual, Theme::Values, Theme::Stencils, Theme::Searches, Theme::Movers];
        let mut uncalled = Vec::from_iter(0..self.functions.len());
        while code.lines().count() < lines || !uncalled.is_empty() {
            self.context.block_depth = 1;
            if (code.lines().count() >= lines || self.dice.percent(25))
                && let Some(function) = uncalled.pop()
            {
                self.context.value_depth = 1;
                let calls = self.dice.pick(&[0, 1, 1, 1, 2, 2, 2, 3, 3, 6]);
                code.extend((0..calls).filter_map(|_| Some(self.call_statement(function)? + "\n")));
                continue;
            }
            // What is left of a heavy file is plain.
            let is_light = self.weight < most_weight;
            self.theme = if !is_light {
                Theme::Values
            } else if lines > 20 {
                self.dice.pick(&themes)
            } else {
                usual
            };
            self.context.value_depth =
                if is_light { self.dice.pick(&[1, 1, 2, 2, if lines > 20 { 1 } else { 3 }]) } else { 0 };
            self.context.block_depth = if is_light { self.dice.pick(&[1, 2]) } else { 1 };
            if self.theme == Theme::Stencils && self.dice.percent(35) {
                let stencil = self.dice.pick(&[LONE_STENCIL, LONE_STENCIL, LONE_GATE]);
                code += &self.must(stencil);
            } else {
                code.extend(self.statement());
            }
            code.extend(self.sometimes(30, GLIMPSE));
        }
        code + &self.use_variables(variables)
    }
}

fn mentions(code: &str, name: &str) -> bool {
    code.split(|ch: char| !ch.is_alphanumeric() && ch != '_' && ch != '\'').any(|word| word == name)
}
