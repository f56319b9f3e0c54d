//! Templates for tables, sets, values that nest, pictures and several sources. Keys come from few values, so that
//! nothing grows large.

pub const DECLARATIONS: &str = r#"
    var $x = <tally><lasting $x tally var>
    let view$x = <tally><lasting view$x tally let>
    var $x = <set><lasting $x set var>
    var $x = <groups><lasting $x groups var>
    let view$x = <groups><lasting view$x groups let>
    var $x = <picture><lasting $x picture var>
    var $x = <point><lasting $x point var>
    var $x = list(1..65); for $y in 0..299 { if $y * 5 % 197 not in $x { append($x, $y * 5 % 197); <sink> += 1 } }
    <times board>grid $x = [<kept>]<lasting $x piles var>
    <if alone>var $x = {(<small>, 'a')};;<sink> += imagine { for $y in 0..<2|30> { append($x, ($y * <1|1000>, 'b')) }; count($x) }<lasting $x pairs var>
    <if alone>var $x = {<near-cell>};;<sink> += imagine { append($x, <near-cell>); count($x) }<lasting $x set var>
"#;

pub const STATEMENTS: &str = r#"
    var $x = <tally>;;for $y in 0..<3|30> { $x[$y * <3|8> % 19] += $y }<lasting $x tally var>
    var $x = <groups>;;append($x[<name>], <kept>)<lasting $x groups var>
    var $x = {};;append($x, <near-cell>)<lasting $x set var>
    <=tally>[<int> % 19] <=|+=|-=> <kept>
    <take =tally>$v[<pure><int> % 5], $v[<int> % 19] = <kept>, <kept>
    remove <=tally>[<int> % 19]
    <take =tally>for $x in $v where $x % <2|3> != 1 { remove $v[$x] }
    <take =tally>while let $x = <first|last>($v) { <sink> += $v[$x] % 7; remove $v[$x] }
    <times 400>var $x = list(1..65); for $y in 0..299 { if $y * 5 % 197 not in $x { append($x, $y * 5 % 197) } else if $y % 70 == <0|71> { $x[3] = $y }; <sink> += count($x) % 2 }
    <times 400>var $x = list(1..65); for $y in 0..299 { if $y * 5 % 197 not in $x { append($x, $y * 5 % 197); <sink> += 1 } }
    <times 400>let $x = repeated(<near-cell>, 9) + [<near-cell>, <near-cell>]; repeat 20 { <sink> += int(<pure><near-cell> in $x) }
    <times 400>var $x = {}; for $y in 0..39 { let $z = <pure><near-cell>; $x[($z, $z + sides[$y % 4], $y / 4)] += $y }; <sink> += count($x) + (max(values($x)) else 0)
    <sink> += count("{<sink>},{-<sink>}") + int(<pure><int> in list($x in <ints><pure><times 8><let $x int>: <int>))
    <=tally> = <tally>
    append(<=set>, <near-cell>)
    remove <=set>[<near-cell>]
    <=set> <bit-op>= <set>
    <=set> -= <set>
    <take =set>$v = $v | <set>
    append(<=pairs>, (<int> % 19, <char>))
    <if alone><take =pairs><sink> += imagine { for $x in 0..<2|30> { append($v, ($x * <1|1000>, 'b')) }; count($v) + int((2, 'b') in $v) }
    <=groups>[<name>] = slice(<ints>, 0, 5)
    <take =groups>if count($v["a"] else []) < 9 { $v["a"] += [<pure><kept>]; append($v[<name>], 1) }
    <take =groups>if count($v["b"] else []) > 0 { <sink> += pop($v["b"]) % 7 }
    remove <=groups>[<name>]
    <take =groups>let $x = <pure><name>; if count($v[$x] else []) < 9 { $v[$x] = ($v[$x] else []) + [<pure><kept>] }
    <take =groups>for $y in 0..2 { let $x = $v[<pure><name>] else []; if sum($x) % 2 == <0|1> { $v["a"] = [$y, 3] }; <sink> += <7|sum($x)> % 7 }
    <take =rows>for $y in 0..count($v) - 1 { let $x = $v[$y]; if count($x) < 6 { $v[$y] = $v[$y] + [count($x)] } else { <sink> += $x[5] % 7 } }
    <times 8>for $y in 0..3 { let $x = {0: <set>}[$y % 2] else {}; <sink> += count($x) + int(<near-cell> in $x) }
    for $y in 0..2 { for $x in reversed($y..<int> % 6) { <sink> = (<sink> * 3 + $x) % 1009 } }
    <take =rows>if count($v) > 0 { $v[<pure><int> % count($v)] = slice(<ints>, 0, 5) }
    <take =rows>if count(last($v) else []) in 1..6 { append($v[count($v) - 1], <pure><kept>) }
    <take =rows>if count($v) > 1 { $v[0], $v[1] = $v[1], $v[0]; <sink> += (pop($v[1]) else 3) % 7 }
    <take =rows>if count($v) > 0 { remove $v[<pure><int> % count($v)] }
    <take =rows>$v = sorted($v)
    <take =rows>if count($v) > 0 { repeat <1|9> { $v[0] = slice($v[0], <1|2>, 6); append($v[0], count($v[0])) } }
    <take =piles>let $x = <spot>; if count($v[$x]) < 6 { append($v[$x], <pure><kept>) }
    <take =piles>$v[<pure><spot>] = slice($v[<spot>] + <ints>, 1, 5)
    <=picture> = <picture>
    <take =picture>$v[dir(0, 0)] = <kept>
    <times board><risky>paste(<=grid>, <picture>, <spot>)
    <=point> <=|+=|-=> <point>
    <if print>print <tally>, <set>
    <if print>print <groups>, <picture>, <point>
    <sink> += int(<tally> == <tally>) + int(<set> != <set>) + int(<groups> == <groups>)
    <times 12>var $x = list(1..<3|6>); for $y in 0..9 while (pop($x) else 0) > 1 { <sink> += sum($x) }
    <times 40>let $x = set(0..<9|30>) - {<int> % 9}; <sink> += count({$x, $x - {3}, set($y in 0..9 by -$y) - {3}}) + int(<int> % 40 in $x)
    <times 12>let $x = list($y in 0..1: distance { from: $y; to: [here + 2, here * 3]; when next > <5|11>: stop }); <sink> += $x[<int> % 2][<int> % 12] else 13
    <times 400>let $x = {<int> % 4, 9}; <sink> += count(reach { from: [[0, 0]]; to: [[here[1], (here[0] + 1) % 4], [0, here[0]]]; when any($y in next: $y - 1 in $x): stop })
    <sink> += count({<picture>: 1, (<picture>): 2}) + count({<set>, <set>}) + manhattan(<point>, (0, 0, 0)) % 7
    <sink> += count($x in <ints><pure><times 8><let $x int>, $y in 0..$x % 3<times 3><let $y int> where <bool>)
    <sink> += <sum|max>($x in 0..2<pure><times 3><let $x int>, $y in 0..$x<times 3><let $y int>: sum(0..<int> % 5 + $x) * 3 + sum(1..$x) - $y)
    <sink> += <min|max|first|last>($x in <rows><pure><times 4><let $x ints> by $x, <text> + text($x): count($x)) else 0
    <sink> += sum($x in permutations(slice(<ints>, 0, 2), <1|2>): $x[0] % 7)
    <sink> += count($x in <ints><pure><times 8><let $x int> <while|until> <bool> where <bool>)
    <sink> += sum($x in <ints><pure><times 8><let $x int>: (<ints>[$x] else continue) % 7)
    <take =ints><sink> += sum($x in $v: pop($v) else 1) % 7 + count($x in <ints> where (pop($v) else 0) > $x)
    <take =rows><sink> += first($x in $v: count(pop($v)) + count($x)) else 0
    for $x in <ints><pure><times 8><let $x int> while <bool><end> {;;<times 8><let $x int><allow break><block>}
    for $x in list($y in <ints><pure><times 8><let $y int>: <int>)<end> {;;<times 8><let $x int><allow break><block>}
    for $x in box(<spot>, <spot>) {;;<times board><let $x spot><allow break><block>}
    <sink> += {(1, up): 1, (2, left): 5, (2, up): 3, (4, down): 9}[(<int> % 6, <dir>)] else 2
    let $x = {'a': (slice(<ints>, 0, 3), 1), '#': ([<kept>], <kept>)}; <sink> += sum($x[<char>].0 else [1]) % 1009
    <sink> += count({'a': [1], 'b': [], '#': [2, 3], '.': [4]}[<char>] else [0, 0, 0])
    for $x in <0|1>..<int> % 4 by -$x {;;<times 4><let $x int><allow break><block>}
    <sink> += last($x in 0..<int> % 9 where $x != <small> by -$x) else 7
    for $x in 1..<3|6> by -$x { <sink> = (<sink> * 3 + $x) % 1009 }
    for $x in <tally> {;;<times 19><let $x int><allow break><block>}
    for $x in <set> {;;<times 16><let $x cell><allow break><block>}
    for $x in <ints><pure><times 8><let $x int> where <bool><end>, $y in 1..$x % 3 {;;<times 16><let $x int><let $y int><allow break><block>}
    for $x in 0..2, $y in slice(<ints>, 0, 2) by text($y), -$x {;;<times 9><let $x int><let $y int><allow break><block>}
    <if alone><=int> = imagine {;;<allow change><no print break><block>(<int> + <sink>) % 1009;;}
    <if alone change>repeat <7|12> skipping cycles { if rows > 0 {;;<times 12><no print break random><block>} }
"#;

const TALLY: &str = "
    tally(list($x in <ints>: $x % 19))
    table($x in <ints><pure><times 8><let $x int>: ($x % 19, <kept>))
    {<int> % 3: <kept>, 3 + <int> % 3: <kept>}
    if <bool> { <tally> } else { <tally> }
";

const SET: &str = "
    set($x in <cells>: cell($x.row % 4, $x.col % 4))
    <set> <bit-op> <set>
    <set> - <set>
";

const GROUPS: &str = "
    table($x in <rows>: (text(count($x) % 3), slice($x, 0, 5)))
    {<name>: slice(<ints>, 0, 5)}
";

const PICTURE: &str = "
    <turned|transposed>(<picture>)
    <turned|flipped>(<picture>, <side>)
    part(tiled(<picture>, 2, 2), first(board), 2, 2)
    part(<grid>, first(board), min(rows, 3), min(cols, 2))
";

const POINT: &str = "
    (<kept>, <kept>, <kept>)
    (<kept>, 1, 2) <+|-> (<small>, <kept>, 0) * <small>
    -around((<kept>, 0, 1))[<int> % 6]
";

/// As `values::forms`.
pub fn forms(ty: &str) -> Option<(&'static str, &'static str)> {
    Some(match ty {
        "tally" => ("<@tally>\n<@tally>\n{1: <small>, 2: 5}", TALLY),
        "set" => ("<@set>\n<@set>\n{<near-cell>, <near-cell>}", SET),
        "groups" => ("<@groups>\n<@groups>\n{\"a\": [1], \"b\": [<small>, 3]}", GROUPS),
        "picture" => ("<@picture>\n<@picture>\n[[1, <small>, 3], [4, 5, <small>]]", PICTURE),
        "point" => ("(<small>, 2, <small>)", POINT),
        "name" => ("\"<a|b>\"\ntext(<int> % 12)", ""),
        "near-cell" => ("<first|last>(board)\ncell(<int> % 4, <int> % 4)", ""),
        _ => return None,
    })
}

/// A number that depends on all of the variable `V`, order included.
pub fn digest(ty: &str) -> Option<&'static str> {
    Some(match ty {
        "tally" => "sum((i, k) in indexed(V): (V[k] % 1009 + k) * (i + 1))",
        "set" => "sum((i, c) in indexed(V): (c.row % 7 + c.col % 7 * 7 + 1) * (i + 1))",
        "pairs" => "sum((i, (n, ch)) in indexed(V): (n % 1009 + code(ch)) * (i + 1)) + int((2, 'b') in V)",
        "groups" => "sum((i, k) in indexed(V): i * code(k[0]) + sum(v in V[k]: v % 1009 + 1))",
        "picture" => "sum((i, strip) in indexed(V), (j, v) in indexed(strip): v % 1009 * (i * 3 + j + 1))",
        "point" => "V.0 % 7 + V.1 % 11 + V.2 % 13",
        "piles" => "sum(c in board, v in V[c]: v % 1009 * (c.col + 1) + c.row)",
        _ => return None,
    })
}
