//! Templates for expressions, by type. Each type has plain forms, which nest no further, and compound ones.

use super::Writer;
use super::input::EXTREMES;

const INT: &str = "
    <int> <+|-|+|-|*> <int>
    <int> <+|-> <int>
    <int> * <small>
    <int> </|%> <divisor>
    <int> </|%> <divisor>
    <rare><int> </|%> <int>
    <int> </|%> max(1, <int>)
    -<int>
    <min|max>(<int>, <int>)
    <abs|sign>(<int>)
    <rare><gcd|quotient>(<int>, <divisor>)
    <rare>pow(<int>, <int> % 5)
    int((<bool>))
    if <bool> { <int> } else { <int> }
    <grid>[<cell>]<if flat> else <int>
    <grid>[<spot>]
    <ints>[<int>] else <int>
    <rare><ints>[<small>]
    <rows>[<small>][<small>] else <int>
    <cell>.<row|col>
    <dir>.<row|col>
    <pair>.0
    <char> - <char>
    code(<char>)
    int(<text>) else <int>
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
    <if functions>mixed(<int>, <int>)
    <if functions>second(<ints>) else <int>
    <if random>random(<ints>) else 0
    <if movers>count(<kind> at <cell>)
    <if movers>sum($x in <kind><pure><times 8><let $x mover>: <int>)
    <if movers><kind>[<cell>].size else -1
    <@mover>.<size|row|col|speed>
    <if ids><@mover>.id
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
    <any|all>($x in <ints><pure><times 8><let $x int>: <bool>)
    <any|all>($x in around(<cell>)<pure><times 4><let $x spot>: <bool>)
";

const CHAR: &str = "
    map[<spot>]
    map[<cell>]<if flat> else '#'
    <text>[<int>] else 'z'
    'a' + <int> % 3
    <rare><char> + <int>
    <lower|upper>(<char>)
";

const CELL: &str = "
    <cell> <+|-> <dir>
    <spot> + <dir>
    cell(<int>, <int>)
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
";

const DIR: &str = "
    dir(<int> % 3 - 1, <int> % 3 - 1)
    dir(<small>, <small>)
    <rare>dir(<int>, <int>)
    -<dir>
    <dir> <+|-> <dir>
    <dir> * <small>
    <cell> - <cell>
    turned(<dir>, <left|right|back>)
    compass[<int> % 8]
    <@mover>.dir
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
";

const TEXT: &str = r#"
    <text> + <text>
    text(<int>)
    "{<@int>}:{<@cell>}"
    text(list($x in <text><pure><times 8><let $x char> where <bool>: <char>))
    reversed(<text>)
"#;

/// What vector lanes can compute about a cell, `<@centre>`, and its neighbours.
const LANE: &str = "
    <lane> <+|-|+> <lane>
    <lane> <+|-|*> <small>
    <rare><lane> * <lane>
    <lane> </|%> <divisor>
    <lane> </|%> <divisor>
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
    when <bool>: stop
    when g[next] % 3 == 0 and <bool>: stop
    <if keys>when map[next] in 'a'..'z': take map[next];;when map[next] in 'A'..'Z': need lower(map[next])
    <if keys>when <bool>: { if <bool> { take <char> } else { need <char> } }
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
        "kind" => ("<ant|ant|box>", ""),
        "heading" => ("<up|down|left|right>\n(<up|down> + <left|right>)\n<rare>dir(<-2|0|3>, <2|-3>)", ""),
        "dirs" => ("<sides|compass|corners>\nsides\n[<dir>, <dir>]", ""),
        "divisor" => ("<2|3|4|5|7|8|10|100>\n<rare><1|-1|-3|255|1000003|4294967296>", ""),
        "step-rule" => (STEP_RULE, ""),
        _ => panic!("there is no type {ty}"),
    }
}

impl Writer {
    pub(super) fn value(&mut self, ty: &str) -> Option<String> {
        match ty {
            "comparison" => return Some(self.dice.pick(&["==", "!=", "<", "<=", ">", ">="]).to_owned()),
            "number" if self.dice.percent(8) => {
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
        if depth > 0 && !compound.is_empty() && self.dice.percent(70) {
            self.context.value_depth -= 1;
            let value = self.one_of(compound);
            self.context.value_depth = depth;
            if let Some(value) = value {
                return Some(format!("({value})"));
            }
        }
        let value = self.one_of(plain)?;
        Some(if !compound.is_empty() && value.contains(' ') { format!("({value})") } else { value })
    }
}
