//! Templates for statements, by theme.

use std::ops::RangeInclusive;

use super::{Theme, Variable, Writer, collections};

const SIMPLE: &str = r#"
    <=int> <=|+=|-=> <kept>
    <=int> <=|+=|-=> <kept>
    <+int> <+=|-=> <kept>
    <risky><+int> = <int>
    <=int> </=|%=> <divisor>
    <risky><=int> *= <divisor>
    <=int>, <=int> = <kept>, <kept>
    <=bool> = <bool>
    <=cell> = <cell>
    <=cell>.<row|col> += <small>
    <=dir> = <dir>
    <=pair> = <pair>
    <+pair>.0 += <kept>
    <=grid>[<spot>] <=|+=|-=> <kept>
    <+grid>[<spot>] <+=|-=> <kept>
    <risky><+grid>[<cell>] = <int>
    <if alone change>map[<spot>] = <char>
    <times board><=grid> = <grid>
    <times board><=grid> = <kept>
    <take =ints>if count($v) < 8 { append($v, <kept>) }
    <take =ints>if count($v) < 8 { $v += [<kept>] }
    <take =ints>if count($v) < 6 { $v += slice(<ints>, 0, 3) }
    <take =ints>repeat <1|7> { $v = slice(<pure><ints>, 0, 1) + slice($v, <0|0|3>, 4) + [<small>] }
    <take =ints>if count($v) < 5 { $v <+=|=> $v + [count($v)] }
    <take =ints>if count($v) > 0 { $v = slice($v, 1, count($v)) }
    <take =text>if count($v) < 9 { $v += <text> }
    <take =text>if count($v) < 9 { append($v, <char>); $v = $v + "." }
    <take =cells>if count($v) < 8 { $v += [<cell>] }
    <take =rows>if count($v) < 4 { $v += [slice(<ints>, 0, 5)] }
    <take =rows>if count($v) < 4 { append($v, slice(<ints>, 0, 5)) }
    <=int> = pop(<=ints>) else <kept>
    <take =ints>$v = pop(<=rows>) else $v
    <=ints> = slice(<ints>, 0, 7)
    <=rows> = slice(<rows>, 0, 3)
    <=cells> = slice(<cells>, 0, 7)
    <=text> = slice(<text>, 0, 7)
    <take =ints>if count($v) > 0 { $v[<pure><int> % count($v)] <=|+=> <kept> }
    <take +rows>if count($v[0] else []) > 0 { $v[0][0] += <pure><kept> }
    let $x = <kept><lasting $x int let>
    var $x = <kept><lasting $x int var>
    let $x = <cell><lasting $x cell let>
    let $x = <spot><lasting $x spot let>
    let view$x = <ints><lasting view$x ints let>
    var $x = <ints><lasting $x ints var>
    var $x = <text><lasting $x text var>
    let view$x = <rows><lasting view$x rows let>
    <times board>let view$x = <grid><lasting view$x grid let>
    <times board>var $x = <grid><lasting $x grid var>
    let ($x, $y) = <pair><lasting $x int let><lasting $y cell let>
    <sink> += <int> % 1009 + int((<bool>))
    <sink> += <int> % 1009
    <if print>print <int>, <bool>
    <if print>print <int>, <int>
    <if print>print <cells>, <dir>, <char>
    <if print>print <ints>, <text>, <cell>
    <if break>if <bool> { <break|continue> }
    <if break>let $x = <ints>[<int>] else <break|continue><lasting $x int let>
    <if return>if <bool> { return <result> }
    <if return>if <bool> { return <result> }
    <if return>if <bool> { return <result> }
    <if return>let $x = <ints>[<int>] else { return <result> }<lasting $x int let>
    <risky>assert <bool> or <bool>, "failed at {<@int>}"
    <risky><if print>if <bool> and <bool> { exit }
"#;

const COMPOUND: &str = "
    if <bool> {;;<block><end>}
    if <bool> {;;<block><end>} else {;;<block>}
    if let $x = <ints>[<int>] {;;<let $x int><block>}
    repeat <int> % 5 {;;<times 4><allow break><block>}
    for $x in <-2|0|0|1>..<1|2|3> {;;<times 6><let $x int><allow break><block>}
    for $x in <ints><times 8><let $x int><pure> where <bool><end> {;;<times 8><let $x int><allow break><block>}
    for $x in <ints><times 8><let $x int><pure> by (<int>, $x).0<end> {;;<times 8><let $x int><allow break><block>}
    for $x in <rows> {;;<times 4><let $x ints><allow break><block>}
    for $x in <cells> {;;<times 8><let $x cell><allow break><block>}
    for $x in around(<spot>, <dirs>) {;;<times 8><let $x spot><allow break><block>}
    for $x in board {;;<times board><let $x spot><allow break><block>}
    for $x in cells(<grid>, <small>) {;;<times board><let $x spot><allow break><block>}
    <times board><times 4><sink> += count($x in board, $y in around($x) where map[$x] != map[$y]) % 1009
    <times board><times 4><sink> += sum($x in board, $y in around($x): code(map[$y]) - 40) % 1009
    <times board><times 2>for $y in 1..2 { <sink> += sum($x in cells(map, <char>): $x.row * $y + $x.col) % 1009 }
    for $x in <narrow> {;;let $y = $x % 11;;<times 4><let $y int><allow break><block>}
    var $z = 0; for $x in <wide> { $z += 1; if $z > 3 { break };;let $y = $x % 11;;<times 4><let $y int><allow break><block>}
    var $x = 0; while $x < 5 and <times 5><bool> { $x += 1;;<let $x int><allow break><block>}
    var $x = 9; loop { $x -= 2; if $x < 0 { break };;<times 5><let $x int><allow break><block>}
    var $y = slice(<ints>, 0, 5); while let $x = pop($y) {;;<times 6><let $x int><allow break><block>}
    var $y = []; for $x in 1..<3|40> {<times 40><let $x int> $y += [<kept>] };;<sink> += sum($y) + last($y)
    <if print>for $x in <ints> {<times 8><let $x int><pure> print $x, <int> }
    <if alone change>together $x in board {;;<times board><no alone print break random><let $x spot><block>}
    <if alone change><times board><times 4>together $x in board where map[$x] != '#', $y in around($x) where map[$y] == '.' { g[$y] += h[$x] % 7 }
    <if alone change>together $x in <ints> {;;<times 8><no alone print break random><let $x int><block>}
    <if alone><=int> = imagine {;;<allow change><no print break><block>(<int> + <sink>) % 1009;;}
    <if alone>if rows > 0 { let trial = imagine {;;<allow change><no print break random><block><block>0;;} }
    <if alone change>repeat <7|12> skipping cycles { if rows > 0 {;;<times 12><no print break random><block>} }
    <if alone change>repeat <int> % 9 skipping cycles { <times 8><no print break random>if <bool> {;;<block>} }
    <if alone change>var $x = 0; a = repeat until stable { if $x < 3 { $x += 1;;<times 4><no print break random><block>} }
    <if alone change><times 8><take =int>repeat 1_000_000_000_000 skipping cycles { $v = ($v * <3|5> + 1) % <7|31> }
    <if alone change><times 30>var $x, $y = 1, 0; repeat <29|1_000_000_000_003> skipping cycles { $x = $x * 3 % <7|10>; $y += $x; g[first(board)] -= $x % 2 }; g[first(board)] %= 1009; <sink> += $y % 1009
    <if alone change><times 130>var $x, $y = 0, 0; repeat <29|1_000_000_000_003> skipping cycles by $x % <2|5>, <pure><no random><text> { $x += 1; $y = max($y, $x / 2 * 2 - $x + $y + 1) }; <sink> += $x % 1009
    <if alone change><times 8><risky>repeat 1_000_000_000_000 skipping cycles { <=int> = <pure><int> % 7 }
    <if alone change><times 8>flag = loops { <=int> = <pure><int> % 7 }
    <if alone change><times 200>flag = imagine { var $x = 0; loops { $x = if $x > 150 { <pure><no random><int> % 7 } else { $x + 1 } } }
    <if alone change><times 8><risky>b = repeat until stable { <=int> = <pure><int> % 7 }
";

const STENCILS: &str = "
    <if alone change>together $x in board {;;<times board><let $x centre><=grid>[$x] = <kept-lane>;;}
    <if alone change>together $x in board {;;<times board><let $x centre><=grid>[$x] <=|+=|-=> <kept-lane>;;}
    <if alone change>together $x in board<times board><let $x centre> where <test> {;;<=grid>[$x] = <kept-lane>;;}
    <if alone change>together $x in board {;;<times board><let $x centre>let $y = <lane><let $y lane>;;g[$x] = <kept-lane>;;if <test> { h[$x] += <kept-lane> };;}
    <if alone change>together $x in board {;;<times board><let $x centre>if <test> { g[$x] = <kept-lane> } else if <test> { g[$x] = <kept-lane> };;}
    <if alone change>together $x in board {;;<times board><let $x centre>map[$x] = if <test> { '#' } else { '.' };;}
    <if alone change>together $x in board {;;<times board><let $x centre>let $z = g[$x] / <5|8|10>;;for $y in around($x, <sides|compass>)<let $y near><let $z lane> where <test> {;;g[$y] += $z;;g[$x] -= $z;;};;}
    <if alone change>together $x in board {;;<times board><let $x centre>for $y in around($x) {;;<let $y near><=grid>[$y] <+=|-=> <kept-lane>;;};;}
    <if alone change>together $x in board {;;<times board><let $x centre><=grid>[$x] = <kept-lane>;;a += int((<test>));;}
    <if alone change>together $x in board {;;<times board><let $x centre>let $z = list($y in around($x)<let $y near> where <test>);;for $y in $z { g[$y] += count($z) + h[$y] % 3 };;}
    <if alone change>repeat 2 {;;<times 2><times board>let $z = list($x in board<let $x centre> where count($y in around($x, compass)<let $y near> where <test>) > 2);;for $y in $z { h[$y] = count($z) % 7 };;}
    <if alone change>repeat 2 {;;<times 2><times board>let $z = list($x in board<let $x centre> where (<test>) or count($y in around($x, compass)<let $y near> where g[$y] % 3 == 1 or h[$y] > g[$x]) > 5);;for $y in $z { g[$y] = count($z) % 7 };;}
    repeat 2 {;;<times 8>let $z = list($x in around(<cell>, <dirs>)<pure><let $x spot> where <bool>);;for $y in $z { if g[$y] == 1 { break }; <sink> = (<sink> * 3 + h[$y + still] % 7 + $y.col % 7) % 1009 };;}
    repeat 2 {;;<times 6>let $z = list($x in [<int>, <int>, <int>]<pure><let $x int> where <bool>: ($x, <cell>));;for $y in $z { <sink> = (<sink> * 3 + $y.0 % 7 + $y.1.col % 7) % 1009 };;}
    for $x in board {;;<times board><let $x centre><=grid>[$x] = <kept-lane>;;}
    <if alone change>grid $y = 0; for $x in board {;;<times board><let $x centre>$y[$x] = <kept-lane>;;}; g = $y
    <=int> = count($x in board<times board><let $x centre> where <test>)
    <=int> = <sum|min|max>($x in board<times board><let $x centre>: <kept-lane>)
    <=cell> = <min|max>($x in board<times board><let $x centre> by <kept-lane> + g[$x] % 9)
    <=int> = <min|max>($x in board<times board><let $x centre> where <test> by <kept-lane> - g[$x] % 9: $x.row * 7 + $x.col)
    <times 99><sink> += count($x in within(<spot>, <int> % 7) where g[$x] % 2 == 0)
    <times 40>let $y, $z = <int> % 19 - 9, <int> % 23; for $x in <-9|0|$y>..<30|$z> where <$x+$y|$x-$z|$z> <comparison> <$z|7|$x+2> { <sink> += $x * $x }
    <times 40>let $y = <int> % 19 - 9; <sink> += sum($x in $y..$y + 30 where $x - 2 in <0|-4|$y>..<int> % 23: $x % 5)
    <times board>let $y, $z = <spot>, <int> % 7 - 1; for $x in board where <manhattan($x,$y)|abs($x.col-$y.col)|min($x.col,3)-$y.row|5-$x.col|$x.col> <comparison> $z { <sink> = (<sink> * 3 + g[$x] % 7 + $x.col % 7) % 1009 }
    <times 40>let $y, $z = <int> % 19, <int> % 23; for $x in -9..30 where <$z|$y-$z> <comparison> <max($x-$y,$y-$x)+2|min($x,$y-$x)-3|4-abs($x-$y)> { <sink> += $x * $x }
    <times board>let $y = <spot>; <sink> += count($x in board where <g[$x]%2==0|$x.row==$y.row|$x.col%3!=1> and <$x.row|$x.col|manhattan($x,$y)> <comparison> <$y.col|$y.row|2> and <h[$x]!=1|$x.col!=$y.row|$y.col-$x.col==1>)
    <times board>gravity(<=grid>, <side>, 0)
    <times board>gravity(<=grid>, <side>, 0, 1)
    <if alone change><times board>gravity(map, <side>, '.', '#')
    <times board><take =grid>let $y = min(<2|3|4|5|8>, min(rows, cols)); for $x in tiles($y) where $x.row + $y - 1 <= last(board).row and $x.col + $y - 1 <= last(board).col { rotate($v, $x, $y) }
    <times board>rotate(<=grid>, first(board), min(rows, cols))
    <risky><times board>for $x in tiles(<2|3>) {;;rotate(<=grid>, $x, 2);;}
    <times board>flip(<=grid>, <side>)
    <times 20>shift(<=grid>, ring(<spot>, <spot>), <small>)
    let $x = <cells>; <sink> += count($y in [<cell>, <cell>] where $y in $x) + <times board>count($y in board where $y + up in $x)
    <times board>let $x = slice(lift(<=grid>, <small>, <small>), 0, 7)<lasting $x cells let>
    <if alone change><times board><times 20>repeat <50|1001|1_000_000_007> skipping cycles { gravity(map, up, '.', '#'); flip(map, <up|left>) }
";

const STENCIL_LOOPS: &str = "
    repeat <2|3|7|14> {;;<times 8><allow break><block>}
    <if alone change><no print random break>repeat <3|9> skipping cycles { if a != 77 {;;<times 8><block>} }
    <if alone><=int> = imagine {;;<allow change><no print break><block>sum(g) % 1009;;}
";

const SEARCHES: &str = "
    let $x = reach {;;<pure>from: <spot>;;<times board><let here spot>moves: <dirs>;;<let next spot><let dir dir><step-rule>;;<step-rule>;;}<lasting $x found let>
    let $x = <flood><lasting $x found let>
    let $x = <costs><lasting $x found let><lasting $x route let>
    <if flat>let $x = reach {;;from: outside;;<pure><no inside>holding: <text>;;<times board><let next spot><step-rule>;;when map[next] == 'B': need 'b';;}<lasting $x found let>
    let $x = distance {;;<pure>from: [<spot>, <spot>];;<times board><let here spot>moves: <dirs>;;<let next spot><step-rule>;;}<lasting $x found let><lasting $x route let>
    let $x = distance {;;<pure>from: <spot>;;moves: <sides|compass>;;<times board><let next spot><step-rule>;;}<lasting $x found let><lasting $x route let>
    let $x = distance {;;<pure>from: <spot>;;<times board><let here spot><let next spot><let steps int><step-rule>;;cost: <int> % <2|5|1000|100000>;;}<lasting $x found let><lasting $x route let>
    <risky>let $x = distance {;;<pure>from: <spot>;;<times board><let next spot>cost: <int> % 4611686018427387904;;}<lasting $x found let><lasting $x route let>
    <if flat>let $x = distance {;;from: outside;;<pure><no inside>holding: <text>;;<times board><let next spot><step-rule>;;when map[next] == 'A': need 'a';;}<lasting $x found let><lasting $x route let>
    if let $x = distance {;;<pure>from: <spot>;;carry: $y = 0, $z = up;;<times board><times 8><let here spot><let $y int><let $z dir>goal: <bool> and <bool>;;<let next spot><step-rule>;;enter: { $y = <int> % <2|4|9|90>; $z = dir };;}<end> {;;<sink> += $x.cost + count(route($x, $x.goal));;let $y = slice(route($x, $x.goal), 0, 7)<let $y cells>;;<block>}
    if let $x = distance {;;<pure>from: <spot>;;carry: $y = false;;<times board><let here spot><let $y bool>goal: <bool> and <bool>;;<let next spot>cost: <int> % 4;;<step-rule>;;enter: { $y = <bool> };;}<end> {;;<sink> += $x.cost + $x.goal.row * 7 + $x.goal.col;;}
    <times board><times 3><sink> += distance {;;<pure>from: <spot>;;carry: $y = 0;;when map[next] == '#' and $y == <1|2>: stop;;enter: { if map[next] == '#' { $y += 1 } };;goal: here == <first|last>(board);;}.cost else -1
    <times board><sink> += distance {;;<pure>from: <spot>;;when map[next] == '#': stop;;when map[next] in 'a'..'z': take map[next];;when map[next] in 'A'..'Z': need lower(map[next]);;goal: here == <first|last>(board);;}.cost else -1
    for $x in regions {;;<times board><pure><no keys><let here spot>moves: <dirs>;;<let next spot><step-rule>;;}<end> {;;<sink> += count($x) * last($x).col;;}
    for $x in regions {;;<times board><pure><no keys><step-rule>;;}<end> where count($x) >= <1|2|3|p> {;;<sink> += count($x) * last($x).col + $x[0].row;;}
    <sink> += count(regions {;;from: cells(map, '.');;<times board><pure><no keys><let here spot><let next spot><step-rule>;;})
    for $x in slice(<cells>, 0, 3) where $x in board {;;<times 4><let $x spot>let $y = <flood>;;<let $y found><sink> += count($y);;<block>}
    for $x in 0..<2|3> {;;<times 4><times board>let $y = reach { from: first(board) + dir($x % rows, $x % cols); when map[next] == '#': stop };;<end><sink> += count($y) + last($y).col + int((<cell> in $y));;}
    for $x in board {;;<times board><times 4>for $y in reach { from: $x; when manhattan(next, $x) > 1 or map[next] == '#': stop } { <sink> += $y.row + $y.col * 3 };;}
    for $x in <flood> {;;<times board><let $x spot><allow break><block>}
";

/// A variable of the type `mover` is sure to be there. One whose type is a kind may have been removed.
const MOVERS: &str = "
    <if $k-at-once><times 8><moving $k>move $k
    <if $k-at-once><times 8><moving $k>flag = move $k toward <dir>
    <if $k-at-once><times 50><moving $k>repeat <3|12> { move $k; <sink> += count($k) }
    <times 8><moving $k>for $x in $k { move $x }
    <times 30><moving $k>for $y in sides { for $x in $k { move $x toward $y } }
    <times 8><moving $k>for $x in $k<let $x mover> { a += int(move $x toward <pure><dir>) }
    <if $k-slides $k-at-once><times 8><moving $k>slide $k toward <heading>
    <if $k-slides><times 8><moving $k>for $x in $k { slide $x }
    <moving $k>if let $x = <first|last>($k) { move $x toward <heading> }
    <moving $k><take $k>if $v in $k { move $v toward <pure><dir> }
    <times 50><moving $k><if alone>repeat <9|25> skipping cycles { if rows > 0 { for $x in $k { move $x } } }
    <if $k-at-once><times 50><moving $k>repeat <9|25> skipping cycles { if rows > 0 { move $k } }
    <if change>if count($k) < 8 { spawn $k(size: <kept>, dir: <dir>, speed: <int> % 4) at <home $k> }
    <if change>if count($k) < 8 { spawn $k(size: <kept>, dir: <heading>) at [<home $k>, <home $k>] }
    <if change alone>if count($k) < 9 {;;let $x = spawn $k(size: <kept>, dir: <heading>) at <home $k>;;<let $x $k><block>}
    <if change>remove $k at <spot>
    <if change>if count($k) > 2 { remove <first|last>($k) }
    <if change alone><times 8>while count($k) > <2|4> { <sink> += first($k).size % 7 + last($k).col * count($k); remove <first|last>($k) }
    <if change alone><times 20>repeat <5|20> { spawn $k(size: count($k)) at <pure><home $k>; <sink> += last($k).size % 7 + first($k).row; remove <first|first|last>($k) }
    <if change><rare>remove list($x in $k<pure><times 8><let $x mover> where <bool>)
    <if change><take $k>if $v in $k { remove $v }
    <if change><take $k>if $v in $k { $v.size += <pure><kept> }
    <if change alone>for $x in $k {;;<times 8><let $x mover><pure>$x.size <=|+=> <kept>;;$x.dir = <dir>;;}
    <if change alone $k-placing>for $x in $k {;;<times 8><let $x mover><pure>$x.pos = <home $k>;;}
    <if change alone>together $x in $k {;;<times 8><pure><no alone><let $x mover>$x.size += <kept>;;if <bool> and <bool> { remove $x };;}
    <if change alone>together $x in $k {;;<times 8><no alone print break random><let $x $k><block>}
    for $x in $k {;;<times 8><let $x $k><allow break><block>}
    for $x in <@$ks> {;;<times 8><let $x $k><allow break><block>}
    if let $x = <first|last>($k) {;;<let $x $k><block>}
    <rare>let $x = list($k)<lasting $x $ks let>
    <if print><times 8>for $x in $k { print $x.pos, $x.dir, $x.size }
    <times 8>for $x in $k { <sink> = (<sink> * 3 + $x.size % 1009 + $x.col) % 1000003 }<if alone>
";

impl Writer {
    pub(super) fn statement(&mut self) -> Option<String> {
        let can_nest = self.context.block_depth > 0;
        let themed = match self.theme {
            Theme::Stencils if can_nest && self.dice.percent(25) => STENCIL_LOOPS,
            Theme::Stencils => STENCILS,
            Theme::Searches => SEARCHES,
            Theme::Collections if self.dice.percent(20) => collections::DECLARATIONS,
            Theme::Collections => collections::STATEMENTS,
            Theme::Movers if self.allows("movers") => MOVERS,
            _ => "",
        };
        let general = if can_nest && self.dice.percent(40) { COMPOUND } else { SIMPLE };
        let statement = match self.dice.below(100) {
            0..20 if self.context.value_depth > 0 && !self.functions.is_empty() => {
                let function = self.dice.below(self.functions.len());
                self.call_statement(function)
            }
            0..70 => self.one_of(themed),
            _ => None,
        };
        Some(statement.or_else(|| self.one_of(general))? + "\n")
    }

    pub(super) fn block(&mut self) -> Option<String> {
        let outer = self.context.clone();
        self.context.block_depth = outer.block_depth.checked_sub(1)?;
        let block = self.statements(1..=3);
        self.context = outer;
        Some(block)
    }

    pub(super) fn statements(&mut self, count: RangeInclusive<i64>) -> String {
        let outer = self.context.variables.len();
        let code: String = (0..self.dice.within(count)).filter_map(|_| self.statement()).collect();
        code + &self.use_variables(outer)
    }

    /// Uses all but the first `outer` variables, after whatever might have disturbed them.
    pub(super) fn use_variables(&self, outer: usize) -> String {
        let parts = self.context.variables[outer..].iter().filter_map(|Variable { name, ty, .. }| {
            let part = match ty.as_str() {
                "int" => "V % 1009",
                "bool" => "int(V)",
                "cell" | "spot" | "dir" => "V.row % 7 + V.col % 7 * 7",
                "pair" => "V.0 % 1009 + V.1.col % 7",
                "ints" => "sum(i in 0..count(V) - 1: V[i] % 1009 * i + V[i] % 7 + 1)",
                "text" => "sum(i in 0..count(V) - 1: code(V[i]) * (i + 1))",
                "grid" => "sum(c in board: V[c] % 1009 * (c.col + 1) + V[c] % 7 * c.row)",
                "rows" => "sum(list in V: 1 + sum(v in list: v % 1009 + 1))",
                "cells" | "found" => "sum(c in V: c.row % 7 + c.col % 7 * 7 + 1)",
                "route" => "sum(c in V: V[c] % 1009 * (c.col + 1))",
                _ if self.kinds.iter().any(|kind| ty.strip_suffix('s') == Some(kind.name)) => "count(V)",
                other => collections::digest(other)?,
            };
            Some(part.replace('V', name))
        });
        let parts: Vec<_> = parts.collect();
        parts.chunks(3).map(|parts| format!("{} += {}\n", self.context.sink, parts.join(" + "))).collect()
    }
}
