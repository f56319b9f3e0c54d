//! A file with an endless board, which the other templates would walk over.

use super::input::Input;
use super::{Variable, Writer};

const HEAD: &str = "
    let home = cell(<0|0|-3|40>, 0);;grid h = <0|0|1|p>;;var a = 0;;\
    fn spread(c) { sum(n in around(c, <sides|hexes>): g[n] % 7) };;\
    mover ant { steer: turned(dir, if map[pos] == '#' { right } else { left }) };;\
    mover slab { shape: [still, down]; when h[next] == 3: <stop|bounce> };;\
    spawn ant(dir: <up|left>) at cell(R / 2, C / 2);;spawn slab(dir: <up|down>, speed: <1|9>) at home;;
";

/// A cell on the board, whatever its edges.
const SOMEWHERE: &str = "
    home + down * (<int-near> % <5|60> - 9)
    home + up * <1|7|45>
    first(extent) else home
    last(extent(<g|h>)) else home
    middle(extent) else home
    first(ant).pos
";

const STATEMENTS: &str = "
    <g|h>[<somewhere>] <=|+=> <small>
    <g|h>[<somewhere>] = <g|h>[home + up * 500]
    map[<somewhere>] = '<#|.>'
    <let c centre>together c in board { <g|h>[c] = (<lane>) % <2|3|100> }
    <let c centre>together c in board { <g|h>[c] = (<lane>) % <2|3|100> }
    <let c centre>together c in board where <test> { g[c] = spread(c + <heading>); h[c] += 1 }
    together c in board { map[c] = if count(n in around(c, compass) where map[n] == '#') in <2|3>..3 { '#' } else { '.' } }
    together c in board where map[c] == '#' { h[c + <up|down>] += c.row % 3; a += 1 }
    repeat <1|5> { together c in board where g[c] != 0 { g[c] -= <1|2>; for n in around(c, <sides|compass>) { <g|h>[n] += <1|g[c]%2> } } }
    together c in board where map[c + <up|still>] == '#' { h[c + <heading>] += 1; h[c + down * <1|2>] -= 2; h[<somewhere>] += 1 }
    together c in board { h[c] = count(ant at c + <heading>) + (slab[c].id else 0) }
    <let c centre>together c in extent { <g|h>[c] = (<lane>) % 5 }
    repeat <3|30|200> { let was = first(ant).pos; move ant; map[was] = if map[was] == '#' { '.' } else { '#' } }
    repeat <1|6> { move slab }
    <g|h> = <g|h|g|h|0|4>
    a += imagine { <g|h>[<somewhere>] = 9; move slab; count(extent) }
    a += imagine { together c in board { h[c] = 1 - h[c + up] }; count(extent(h)) }
    repeat <4|1001> skipping cycles { together c in board { h[c] = (h[c] + 1) % 3 } }
    a += count(reach { from: <somewhere>; when map[next] == '#' or manhattan(next, home) > <5|20>: stop })
    a += distance { from: <somewhere>; moves: <sides|hexes>; when steps > 12 or map[next] == '#': stop }[home] else -1
    a += count(regions { from: cells(map, '#') }) + count(lift(map, 'a', '.'))
    print first(extent) else home, count(extent(g)), <somewhere> in extent, g == h
";

pub(super) fn forms(ty: &str) -> Option<(&'static str, &'static str)> {
    match ty {
        "somewhere" => Some(("(<somewhere-bare>)", "")),
        "somewhere-bare" => Some((SOMEWHERE, "")),
        "int-near" => Some(("a\np\ng[home]", "")),
        _ => None,
    }
}

impl Writer {
    pub(super) fn endless_file(&mut self, input: &Input) -> String {
        let sides = self.dice.pick(&["endless", "endless", "endless", "endless by C", "endless by C wrap cols"]);
        self.hole(&["no", if sides == "endless by C" { "torus" } else { "flat" }, "movers"]);
        self.context.variables.extend(["g", "h"].map(|name| Variable::new(name, "grid", true)));
        let mut code = self.one_of(HEAD).expect("the head always fits");
        for _ in 0..self.dice.within(2..=9) {
            self.context.value_depth = self.dice.pick(&[1, 2]);
            code += &(self.one_of(STATEMENTS).expect("a statement always fits") + "\n");
        }
        // Nothing tells the reader where a grid ends, so only the last thing in the input can be one.
        let form = input.declarations().replace("grid g: int", "numbers: R of C of int");
        let (map, grids) = match input.has_cases {
            true => ("lines: R of word", "grid g = numbers else 0\ngrid map = lines else '.'\n"),
            false => ("grid map: char else '.'", "grid g = numbers else 0\n"),
        };
        let form = form.replace("grid map: char", map);
        format!(
            "board {sides}\n{form}{grids}{code}print a, count(extent), first(slab).pos\nprint g\nprint h\nprint map\n"
        )
    }
}
