//! Templates for expressions, by type. Each type has plain forms, which nest no further, and compound ones.

use super::Writer;
use super::input::EXTREMES;

const INT: &str = "
    <int> <+|-> <int>
    <kept> * <kept>
    <int> <+|-> <int>
    <int> * <small>
    <int> <bit-op> <int>
    <kept> <shift> <int> % 9
    <risky><int> <shift> <int>
    <rare>ones(abs(<kept>))
    <@tally>[<int> % 9] else <int>
    count(<@set>)
    <int> </|%> <divisor>
    <int> </|%> <divisor>
    <risky><int> </|%> <int>
    <int> </|%> max(1, <int>)
    -<int>
    <min|max>(<int>, <int>)
    <abs|sign>(<int>)
    <gcd|quotient>(<int>, <divisor>)
    <risky>pow(<int>, <int> % 5)
    pow(<int> % 7 - 3, <int> % 5)
    manhattan(<cell>, <cell>)
    index(<ints>, <int>) else -1
    index(<text>, <char>) else -1
    int(<char>) else -1
    count(<text>)
    ranks[<int>].col else 9
    int((<bool>))
    if <bool> { <int> } else { <int> }
    <grid>[<cell>]<if flat> else <int>
    <grid>[<spot>]
    <ints>[<int>] else <int>
    <risky><ints>[<small>]
    <rows>[<small>][<small>] else <int>
    <cell>.<row|col>
    <dir>.<row|col>
    <pair>.0
    <char> - <char>
    code(<char>)
    (int(<text>) else <int>) % 1000003
    count(<ints>)
    count(<cells>)
    prices[<char>] else <int>
    sum($x in <ints><pure><times 8><let $x int> where <bool>: <int>)
    <min|max|first|last>($x in <ints><pure><times 8><let $x int> by (<int>, $x).0, (<bool>, $x).0: <int>) else 0
    <min|max|first|last>($x in <ints><pure><times 8><let $x int> where <bool>) else -1
    <min|max>($x in <cells><pure><times 8><let $x cell>: <int>) else 7
    count($x in board<pure><times board><let $x spot> where <bool>)
    <times board><sum|max|min>(<grid>)
    <times board>count(cells(<grid>, <int>))
    <times board>count($x in <grid><pure><let $x int> where <bool>)
    count($x in around(<cell>, <dirs>)<pure><times 8><let $x spot> where <bool>)
    <@route>[<cell>] else -1
    <@route>[<cell>] else -1
    <call maybe> else <int>
    <call maybe> else <int>
    (<first|min|max|last>(<narrow>) else 5) % 1009
    (first(<wide>) else 5) % 1009
    (first($x in <wide> where $x % 3 == 0) else 5) % 1009
    sum($x in <narrow> where $x % 2 == 0: $x % 7 + 1)
    count(<narrow>)
    <first|last>($x in <0|1>..<3|7> where <@int> % 8 <comparison> $x) else -1
    <min|max>($x in around(<spot>, <sides|compass>) by <grid>[$x]).col else -1
    <if alone><rare>imagine {;;<allow change><no print break><block><int> + <sink> % 1009;;}
    <if alone dial><rare><times 20>fewest(clock) else -1
    <if alone dial><rare><times 20>best(clock, <0|1|2>)
    <if alone puzzle><rare><times 600>fewest(puzzle, <1|2>) else -1
    <rare>count(<flood>)
    <rare>sum($x in <flood>: $x.row * 7 + $x.col)
    <rare><costs>[<spot>] else -1
    <searched>
    <searched>
    count(on_cheapest(<@route>, <cell>) else set([first(board)]))
    sum($x in on_cheapest(<@route>, <spot>) else set([first(board)]): $x.row * 7 + $x.col)
    <times board>sum($x in <@found><pure><let $x spot>: <int>)
    <if random>random(<ints>) else 0
    <@mover>.<size|row|col>
";

const MOVER_INT: &str = "
    count($k)
    count($k at <cell>)
    sum($x in $k<pure><times 8><let $x mover>: <int>)
    $k[<cell>].size else -1
    <first|last>($k).<size|row|col> else -1
    <first|last|min|max>($x in $k<pure><times 8><let $x mover> where <bool>).size else -1
    <first|last>($k at <spot>).size else -1
    <min|max>($x in $k<pure><times 8><let $x mover> by (<int>, $x).0: <int>) else -1
    <if $k-ids><first|last>($k).id else 0
    sum($x in $k: count($x.cells))
    count($x in $k<pure><times 8> where <cell> in $x.cells)
    <take $k>if $v in $k { $v.<size|row|col> + $v.speed % 7 + count($v.cells) } else { -1 }
    count($x in <@$ks> where $x in $k)
    <@mover>.<size|row|col>
    count(<@mover>.cells)
";

const BOOL: &str = "
    <int> <comparison> <int>
    <int> <comparison> <int>
    <int> <comparison> <small>
    <bool> <and|or> <bool>
    not <bool>
    <int> in <@int>..<int>
    <int> not in <ints>
    <char> <comparison> <char>
    <char> in <text>
    <cell> <comparison> <cell>
    <dir> <comparison> <dir>
    <pair> <comparison> <pair>
    <text> <comparison> <text>
    <ints> == <ints>
    <rows> != <rows>
    <times board><grid> == <grid>
    <cell> in <cells>
    <if flat><cell> in <board|border>
    <cell> in <@found>
    <int> in <wide>
    <extreme> in <narrow>
    <char> in prices
    <cell> in <@set>
    <ints> <comparison> <ints>
    <dir> in <dirs>
    any($x in <wide>: $x % 2 == 0)
    <if movers><@$k> in $k
    <if movers><@$k> == <@$k>
    <if movers>any($x in $k at <cell> where $x.size > <small>)
    <if movers>count($k at <cell>) <==|!=> <0|0|1>
    <any|all>($x in <ints><pure><times 8><let $x int>: <bool>)
    <any|all>($x in around(<cell>)<pure><times 4><let $x spot>: <bool>)
";

const CHAR: &str = "
    map[<spot>]
    map[<cell>]<if flat> else '#'
    <text>[<int>] else 'z'
    'a' + <int> % 3
    <risky><char> + <int>
    char(<int> % 26 + 97)
    <lower|upper>(<char>)
";

const CELL: &str = "
    <cell> <+|-> <dir>
    <spot> + <dir>
    cell(<kept>, <kept>)
    <if movers><first|last>($k).pos else <cell>
    <pair>.1
    if <bool> { <cell> } else { <cell> }
    <min|max>(<cell>, <cell>)
    <cells>[<small>] else <cell>
";

/// A cell that is on the board.
const SPOT: &str = "
    first(board) + dir(<int> % rows, <int> % cols)
    <times board>find(map, <char>) else <spot>
    <min|max>($x in around(<spot>, <dirs>)<pure><times 8><let $x spot> by (<int>, $x).0)<end> else <spot>
    <times board><min|max|first|last>($x in board<pure><let $x spot> by (<int>, $x).0)
    <if torus><cell>
    <@mover>.pos
    <first|last>(<@found>) else <spot>
    <if random><times board>random(board)
";

const DIR: &str = "
    dir(<int> % 3 - 1, <int> % 3 - 1)
    dir(<small>, <small>)
    <risky>dir(<int>, <int>)
    -<dir>
    <dir> <+|-> <dir>
    <dir> * <small>
    <cell> - <cell>
    turned(<dir>, <left|right|back>)
    compass[<int> % 8]
    <@mover>.dir
    ranks[<int>] else <dir>
    turned(<heading>, <ahead|left|back>)
    sum(<dirs>)
";

const INTS: &str = "
    [<int>, <int>, <int>]
    [<int>]
    <ints> + <ints>
    list(<-2|0|0|1>..<1|2|3>)
    list($x in <ints><pure><times 8><let $x int> where <bool>: <int>)
    list($x in <ints><pure><times 8><let $x int> by (<int>, $x).0)
    list($x in <cells><pure><times 8><let $x cell> by (<cell>, $x).0: <int>)
    <sorted|reversed|unique>(<ints>)
    slice(<ints>, <small>, <small>)
    <rows>[<small>] else <ints>
    if <bool> { <ints> } else { <ints> }
    <if random>shuffled(<ints>)
    repeated(<int>, <int> % 4)
    list($x in <narrow>: $x % 1009)
    <if movers>slice(list($x in $k<pure><times 8><let $x mover>: <int>), 0, 7)
";

const ROWS: &str = "
    [<ints>, <ints>]
    <rows> + [<ints>]
    list($x in <ints><pure><times 8><let $x int>: <ints>)
    list($x in <rows><pure><times 4><let $x ints> by (<int>, $x).0)
    list(<subsets|choices>(slice(<ints>, 0, 2), <0|1|2>))
";

const CELLS: &str = "
    [<cell>, <cell>]
    list(around(<cell>, <dirs>))
    slice(list(ray(<spot>, <heading>)), 0, 7)
    <times board>slice(list(cells(map, <char>)), 0, 7)
    <if flat>slice(list(border), 0, 7)
    route(<@route>, <cell>) else [<cell>]
    <@mover>.cells
    slice(ring(<spot>, <spot>), 0, 7)
    <times board>slice(tiles(<1|2|3>), 0, 7)
    <times board>slice(lanes(<side>)[0], 0, 7)
    list($x in rect(<int> % 3, <1|2>): first(board) + $x)
    <times board>slice(list(<@found>), 0, 7)
    <rare>slice(list(<flood>), 0, 7)
    <if movers>last($k).cells else [<cell>]
";

const TEXT: &str = r#"
    <text> + <text>
    text(<int>)
    "{<@int>}:{<@cell>}"
    text(list($x in <text><pure><times 8><let $x char> where <bool>: <char>))
    <reversed|sorted|unique>(<text>)
    slice(<text>, <small>, <small>)
    text(<pair>)
"#;

/// What vector lanes can compute about a cell, `<@centre>`, and its neighbours.
const LANE: &str = "
    <lane> <+|-|+> <lane>
    <lane> <+|-|*> <small>
    <lane> <bit-op> <lane>
    <lane> <shift> <0|1|3>
    <risky><lane> * <lane>
    <lane> </|%> <divisor>
    <lane> </|%> <divisor>
    <lane> </|%> max(1, <lane>)
    <min|max>(<lane>, <lane>)
    abs(<lane>)
    int((<test>))
    if <test> { <lane> } else { <lane> }
    count($x in around(<@centre>, <sides|compass|corners>)<let $x near> where <test>)
    sum($x in around(<@centre>, <sides|compass>)<let $x near>: <lane>)
    <min|max>($x in around(<@centre>, <sides|compass>)<let $x near>: <lane>) else <small>
    <grid>[<@centre> + <heading>]<if flat> else <small>
    <grid>[<@centre> + <heading>]<if torus>
";

const TEST: &str = "
    <lane> <comparison> <lane>
    <lane> <comparison> <number>
    <lane> in <-2|0|1>..<1|3|127|2047>
    <test> <and|or> <test>
    <any|all>($x in around(<@centre>)<let $x near>: <test>)
";

const STEP_RULE: &str = "
    when map[next] == '#': stop
    when map[next] == '#': stop
    when g[next] <comparison> <@int>: stop
    <if inside>when map[next] != map[here]: stop
    when <bool>: stop
    when g[next] % 3 == 0 and <bool>: stop
    <if keys>when map[next] in 'a'..'z': take map[next];;when map[next] in 'A'..'Z': need lower(map[next])
    <if keys>when <bool>: { if <bool> { take <char> } else { need <char> } }
";

/// Searches that are cheap to compile, or that reach few cells.
const FLOOD: &str = "
    <times board><pure>reach { from: <spot>; when map[next] <==|!=> '<#|.>': stop }
    <times board><pure>reach { from: <spot>; moves: <sides|compass>; when <grid>[next] <comparison> <small>: stop }
    <times 12>reach { from: first(board); when manhattan(next, first(board)) > <1|2>: stop }
    <costs>
";

const COSTS: &str = "
    <times board><pure>distance { from: <spot>; when map[next] == '#': stop }
    <times 12><pure>distance { from: <spot>; when steps >= <1|2>: stop }
    <times board><pure>distance { from: <spot>; to: [<cell>, here + <heading>, <let here spot><cell>] }
    <times 12><pure>distance { from: <spot>; moves: <heading>; to: (<cell>, <0|1|3>); when steps >= 2: stop }
    <times 12><pure>distance { from: <spot>; cost: 1 + g[next] % 2; when steps >= <1|2>: stop }
";

/// Numbers from searches that list their steps, look at their keys, or go over values other than cells.
const SEARCHED: &str = "
    <times board><pure>count(reach {;;from: <spot>;;<let here spot>to: <cells>;;<let next spot><let dir dir><step-rule>;;<step-rule>;;})
    <times board><pure><no keys>count(regions {;;<let here spot>to: [<cell>, here + right];;<let next spot><step-rule>;;})
    <times board><pure>distance {;;from: <spot>;;when map[next] in 'a'..'z': take map[next];;<let here spot>goal: count(holding) >= <1|2> or <bool>;;}.cost else -1
    <times board><pure>count(distance {;;from: <spot>;;<let here spot><let next spot>when count(holding) > 1 or 'a' in holding and <bool>: stop;;when map[next] != '.': take map[next];;cost: <int> % 3;;goal: here == last(board);;}.holding else [])
    <times board><times 3><pure>count(on_cheapest(distance {;;from: <spot>;;carry: $y = 0;;<let here spot><let $y int>goal: <bool>;;<let next spot>cost: <int> % 3;;enter: { $y = <int> % 3 };;}) else set([first(board)]))
    <times board><times 4><pure>sum(distance {;;from: <spot>;;carry: $y = [0];;<let here spot>goal: <bool>;;<let next spot>enter: { $y = [last($y), <int> % 2] };;}.$y else [7])
    <times board><times 4><pure>count(distance {;;from: <spot>;;carry: $y = [[0], [1]];;goal: sum($y[0]) == <1|2>;;<let next spot>enter: { append($y[0], <int> % 2); remove $y[0][0]; $y[1] = [sum($y[0])] };;}.$y else [])
    <times 12><pure>sum(reach {;;from: <int> % 12;;<let here int>to: [<int> % 12, (here + 5) % 12];;<let next int>when <bool>: <take|need> next % 2;;})
    <times 12><pure>count(reach { from: [(0, 'a'), (<int> % 3, 'b')]; <let here other>to: [(<int> % 3, here.1), (here.0, 'c')] })
    <times 12><pure>distance {;;from: <int> % 12;;<let here int>to: [(<int> % 12, <int> % 3), ((here + 1) % 12, 2)];;goal: <bool>;;}.<goal|cost> else -1
    <times board><times 12><pure>distance {;;from: (<spot>, up, 0);;<let here other>to: [(here.0 + here.1, here.1, (here.2 + 1) % 3), (here.0, turned(here.1, left), here.2)];;<let next other>when (map[next.0] else '#') == '#': stop;;goal: here.0 == last(board) and here.2 == <0|2>;;}.<cost|goal.1.row> else -1
    <times 15><pure>count(distance {;;from: \"a\";;<let here text>to: [here + \"a\", \"b\" + here];;<let next text>when count(next) > 3 or <bool>: stop;;})
    <times 15><pure>sum($x in route(distance { from: [0]; to: list($y in 0..1: here + [$y]); <let here other><let next other>cost: <int> % 2; when count(next) > 3: stop }, [0, 1, <0|1>]): sum($x))
    <times 8><pure>count(first(regions {;;from: slice(<ints>, 0, 8);;<let here int>to: [here - 1, here + 1, <int>];;}) else [])
";

/// Ranges at the ends of the numbers, which are short or empty.
const NARROW: &str = "
    9223372036854775805..9223372036854775807
    (-9223372036854775807 - 1)..(-9223372036854775806)
    (9223372036854775807 - <int> % 3)..(9223372036854775807 - <int> % 3)
    (-9223372036854775807 - 1 + <int> % 3)..(-9223372036854775807 - 1 + <int> % 4)
    9223372036854775807..(-9223372036854775807 - <int> % 2)
    2147483646..(2147483646 + <int> % 4)
";

/// Ranges that no loop can go through.
const WIDE: &str = "
    (-9223372036854775807 - 1)..9223372036854775807
    (-9223372036854775807 - <int> % 2)..(9223372036854775807 - <int> % 2)
    min(<extreme>, <int>)..<extreme>
    <int>..9223372036854775807
";

/// What a game's action does with its direction.
const PLAY: &str = "
    <block>
    spare += <@dir>
    map[<@spot>] = <char>;;if <bool> { map[<@spot>] = map[<@spot>] }
    <if movers><moving $k>if let $x = first($k) { move $x toward <@dir> }
    <if movers><moving $k>for $x in $k { move $x toward <@dir> }
";

/// The plain forms of a type and its compound ones.
// A key is written `(KEY, $x).0`, because one that does not mention its element is refused.
fn forms(ty: &str) -> (&'static str, &'static str) {
    match ty {
        "int" => ("<@int>\n<@int>\n<@int>\n<number>\n<number>\n<grid>[<@spot>]\n<rare><rows|cols>", INT),
        "bool" => ("<@bool>\n<@int> <comparison> <number>\nmap[<@spot>] == '.'\n<rare><true|false>", BOOL),
        "char" => ("<@char>\nmap[<@spot>]\n'<a|b|A|#|.>'", CHAR),
        "cell" => ("<@cell>\n<@cell>\n<@spot>\n<@spot> + <heading>\ncell(<small>, <small>)", CELL),
        "spot" => ("<@spot>\n<@spot>\n<first|last>(board)", SPOT),
        "dir" => ("<@dir>\n<heading>\n<heading>\n<rare>still", DIR),
        "pair" => ("<@pair>\n(<small>, <cell>)", "(<int>, <cell>)"),
        "ints" => ("<@ints>", INTS),
        "rows" => ("<@rows>\n[<@ints>, [1]]", ROWS),
        "cells" => ("<@cells>\n[<spot>]", CELLS),
        "text" => ("<@text>\n\"ab\"", TEXT),
        "lane" => ("<grid>[<@centre>]\n<grid>[<@centre>]\n<grid>[<@near>]\n<grid>[<@near>]\n<number>\n<@lane>", LANE),
        "test" => ("<grid>[<@centre>] <comparison> <small>\n<grid>[<@near>] > <small>\nmap[<@centre>] != '#'", TEST),
        "grid" => ("<@grid>", ""),
        "side" => ("<up|down|left|right>\n<up|down|left|right>\nsides[<int> % 4]", ""),
        "flood" => (FLOOD, ""),
        "costs" => (COSTS, ""),
        "searched" => (SEARCHED, ""),
        "narrow" => (NARROW, ""),
        "wide" => (WIDE, ""),
        "place" => ("<+grid>[<spot>]\n<+pair>.0", ""),
        "play" => (PLAY, ""),
        "heading" => ("<up|down|left|right>\n(<up|down> + <left|right>)\n<rare>dir(<-2|0|3>, <2|-3>)", ""),
        "dirs" => ("<sides|compass|corners>\nsides\n[<dir>, <dir>]", ""),
        "divisor" => ("<2|3|4|5|7|8|10|100>\n<rare><1|-1|-3|255|1000003|4294967296>", ""),
        "step-rule" => (STEP_RULE, ""),
        _ => {
            super::collections::forms(ty).or(super::plane::forms(ty)).unwrap_or_else(|| panic!("there is no type {ty}"))
        }
    }
}

impl Writer {
    pub(super) fn value(&mut self, ty: &str) -> Option<String> {
        match ty {
            "comparison" => return Some(self.dice.pick(&["==", "!=", "<", "<=", ">", ">="]).to_owned()),
            "bit-op" => return Some(self.dice.pick(&["&", "|", "^"]).to_owned()),
            "shift" => return Some(self.dice.pick(&["<<", ">>"]).to_owned()),
            "number" if self.is_daring && self.dice.percent(8) => return self.value("extreme"),
            // What is stored is kept from growing until it overflows.
            "kept" if self.is_daring || self.context.passes == 1 && self.dice.percent(30) => return self.value("int"),
            "kept" => return self.one_of("(<int> % <7|100|1009|40009>)\n(<int> % 201 - 100)\n<small>"),
            "kept-lane" if self.is_daring || self.context.passes <= self.cells => return self.value("lane"),
            "kept-lane" => return self.one_of("<lane> % <3|100|1009>\nmax(-99, min(<lane>, <9|2047|40000>))"),
            "extreme" => {
                let number = self.dice.pick(&EXTREMES);
                return Some(self.dice.pick(&[
                    format!("{number}"),
                    format!("(-{number})"),
                    format!("(-{number} - 1)"),
                ]));
            }
            "number" | "small" => return Some(self.dice.pick(&[-2, -1, 0, 0, 1, 1, 2, 2, 3, 4, 5]).to_string()),
            _ => {}
        }
        let ((plain, compound), depth) = (forms(ty), self.context.value_depth);
        if depth > 0 && !compound.is_empty() && self.dice.percent(65) {
            self.context.value_depth -= 1;
            let value = match self.dice.below(100) {
                0..15 => self.call(ty, None),
                15..35 if ty == "int" && self.allows("movers") => self.one_of(MOVER_INT),
                _ => None,
            };
            let value = value.or_else(|| self.one_of(compound));
            self.context.value_depth = depth;
            if let Some(value) = value {
                return Some(format!("({value})"));
            }
        }
        let value = self.one_of(plain)?;
        Some(if !compound.is_empty() && value.contains(' ') { format!("({value})") } else { value })
    }
}
