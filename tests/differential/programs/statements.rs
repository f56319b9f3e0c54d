//! Templates for statements, by theme.

use std::ops::RangeInclusive;

use super::{Theme, Variable, Writer};

const SIMPLE: &str = r#"
    <=int> <=|+=|-=> <int>
    <=int> <=|+=|-=> <int>
    <=int> <=|+=|-=> <int>
    <if alone><=int> <*=|/=|%=> <divisor>
    <=int>, <=int> = <int>, <int>
    <=bool> = <bool>
    <=cell> = <cell>
    <if alone><=cell>.<row|col> += <small>
    <=dir> = <dir>
    <=pair> = <pair>
    <=pair>.0 += <int>
    <=grid>[<spot>] <=|+=|-=> <int>
    <=grid>[<spot>] <=|+=|-=> <int>
    <rare><=grid>[<cell>] = <int>
    <if change>map[<spot>] = <char>
    <if alone><times board><=grid> = <grid>
    <if alone><times board><=grid> = <int>
    <if alone change>if count(xs) < 8 { append(xs, <int>) }
    <if alone change>if count(table) < 4 { append(table, slice(<ints>, 0, 5)) }
    <if alone change><=int> = pop(<=ints>) else <int>
    <if alone change>xs = pop(table) else xs
    <if alone><=ints> = slice(<ints>, 0, 7)
    <if alone><=rows> = slice(<rows>, 0, 3)
    <if alone><=cells> = slice(<cells>, 0, 7)
    <if alone><=text> = slice(<text>, 0, 7)
    <if change>if count(xs) > 0 { xs[<int> % count(xs)] <=|+=> <int> }
    <if change>if count(table[0] else []) > 0 { table[0][0] += <int> }
    <if functions>bump(<=int>, <int>)
    <if functions>bump(<=grid>[<spot>], <int>)
    <if functions alone>refill(<=ints>, <ints>)
    let $x = <int><lasting $x int let>
    var $x = <int><lasting $x int var>
    let $x = <cell><lasting $x cell let>
    let $x = <spot><lasting $x spot let>
    let view$x = <ints><lasting view$x ints let>
    var $x = <ints><lasting $x ints var>
    let view$x = <rows><lasting view$x rows let>
    <times board>let view$x = <grid><lasting view$x grid let>
    let ($x, $y) = <pair><lasting $x int let><lasting $y cell let>
    <if print>print <int>, <bool>
    <if print>print <ints>, <text>, <cell>
    <if break>if <bool> { <break|continue> }
    <rare>assert <bool> or <bool>, "failed at {<@int>}"
    <rare><if print>if <bool> and <bool> { exit }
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
    var $x = 0; while $x < 5 and <bool> { $x += 1;;<times 5><let $x int><allow break><block>}
    var $x = 9; loop { $x -= 2; if $x < 0 { break };;<times 5><let $x int><allow break><block>}
    <if alone change>together $x in board {;;<times board><let $x spot><no alone print break random><block>}
    <if alone change>together $x in <ints> {;;<times 8><let $x int><no alone print break random><block>}
    <if alone><=int> = imagine {;;<no print break><block><int>;;}
    <if alone>if rows > 0 { let trial = imagine {;;<no print break random><block><block>0;;} }
    <if alone>if rows > 0 { let trial = imagine {;;<no print break random><block>0;;} }
    <if alone change>repeat <7|12> skipping cycles { if rows > 0 {;;<times 12><no print break random><block>} }
    <if alone change>repeat <int> % 9 skipping cycles { if <bool> {;;<times 8><no print break random><block>} }
    <if alone change>var $x = 0; a = repeat until stable { if $x < 3 { $x += 1;;<times 4><no print break random><block>} }
    <if alone change><times 8><no random>repeat 1_000_000_000_000 skipping cycles { <=int> = <int> % 7 }
    <if alone change><times 8><no random>flag = loops { <=int> = <int> % 7 }
    <if alone change><times 8><no random><rare>b = repeat until stable { <=int> = <int> % 7 }
";

const STENCILS: &str = "
    <if alone change>together $x in board {;;<times board><let $x centre><=grid>[$x] = <lane>;;}
    <if alone change>together $x in board {;;<times board><let $x centre><=grid>[$x] <=|+=|-=> <lane>;;}
    <if alone change>together $x in board<times board><let $x centre> where <test> {;;<=grid>[$x] = <lane>;;}
    <if alone change>together $x in board {;;<times board><let $x centre>let $y = <lane><let $y lane>;;g[$x] = <lane>;;if <test> { h[$x] += <lane> };;}
    <if alone change>together $x in board {;;<times board><let $x centre>if <test> { g[$x] = <lane> } else if <test> { g[$x] = <lane> };;}
    <if alone change>together $x in board {;;<times board><let $x centre>map[$x] = if <test> { '#' } else { '.' };;}
    <if alone change>together $x in board {;;<times board><let $x centre>let $z = g[$x] / <divisor>;;for $y in around($x, <sides|compass>)<let $y near><let $z lane> where <test> {;;g[$y] += $z;;g[$x] -= $z;;};;}
    <if alone change>together $x in board {;;<times board><let $x centre>for $y in around($x) {;;<let $y near><=grid>[$y] <+=|-=> <lane>;;};;}
    <if alone change>together $x in board {;;<times board><let $x centre><=grid>[$x] = <lane>;;a += int((<test>));;}
    <if alone change>for $x in board {;;<times board><let $x centre><=grid>[$x] = <lane>;;}
    <=int> = count($x in board<times board><let $x centre> where <test>)
    <=int> = <sum|min|max>($x in board<times board><let $x centre>: <lane>)
    <if alone><times board>gravity(<=grid>, <up|down|left|right>, 0)
    <if alone><times board><rare>gravity(<=grid>, <up|down|left|right>, 0, 1)
    <if alone><times board><rare>for $x in tiles(<2|3>) {;;rotate(<=grid>, $x, 2);;}
    <if alone><times board><rare>flip(<=grid>, <up|right>)
";

const STENCIL_LOOPS: &str = "
    repeat <2|3|7|14> {;;<times 8><block>}
    <if alone change><no print random break>repeat <3|9> skipping cycles { if a != 77 {;;<times 8><block>} }
    <if alone><=int> = imagine {;;<no print break><block>sum(g);;}
";

const SEARCHES: &str = "
    let $x = reach {;;from: <spot>;;<times board><pure><let here spot>moves: <dirs>;;<let next spot><let dir dir><step-rule>;;<step-rule>;;}<lasting $x found let>;;<end>a += count($x)
    <if flat>let $x = reach {;;from: outside;;holding: <text>;;<times board><pure><let next spot><step-rule>;;when map[next] == 'B': need 'b';;}<lasting $x found let>;;<end>a += count($x)
    let $x = distance {;;from: [<spot>, <spot>];;<times board><pure><let here spot><let steps int>moves: <dirs>;;<let next spot><step-rule>;;}<lasting $x found let><lasting $x route let>;;<end>a += sum($y in $x: $x[$y])
    let $x = distance {;;from: <spot>;;<times board><pure><let here spot><let next spot><let steps int><step-rule>;;cost: <int> % <2|5|1000|4611686018427387904>;;}<lasting $x found let><lasting $x route let>;;<end>b = max($y in $x: $x[$y])
    <if flat>let $x = distance {;;from: outside;;<times board><pure><let next spot><step-rule>;;}<lasting $x found let>;;<end>a += sum($y in $x: $x[$y])
    if let $x = distance {;;from: <spot>;;carry: $y = 0, $z = up;;<times board><times 8><pure><let here spot><let $y int><let $z dir>goal: <bool> and <bool>;;<let next spot><step-rule>;;enter: { $y = <int> % <2|4|90>; $z = dir };;}<end> {;;<if change>path = slice(route($x, $x.goal), 0, 7);;a += $x.cost;;}
    if let $x = distance {;;from: <spot>;;carry: $y = false;;<times board><pure><let here spot><let $y bool>goal: <bool> and <bool>;;<let next spot>cost: <int> % 4;;<step-rule>;;enter: { $y = <bool> };;}<end> {;;a += $x.cost;;spare = $x.goal;;}
    for $x in regions {;;<times board><pure><no keys><let here spot>moves: <dirs>;;<let next spot><step-rule>;;}<end> {;;a += count($x) * last($x).col;;}
    a += count(regions {;;from: cells(map, '.');;<times board><pure><no keys><let here spot><let next spot><step-rule>;;})
";

const MOVERS: &str = "
    <if moves><times 8>move <kind>
    <if moves><times 8>flag = move <kind> toward <dir>
    <if moves><times 8>for $x in <kind> { move $x }
    <if moves><times 8>for $x in <kind><let $x mover> { a += int(move $x toward <dir>) }
    <if moves slides><times 8>slide <kind> toward <heading>
    <if moves slides><times 8>for $x in <kind> { slide $x }
    <if moves>if let $x = first(ant) { move $x toward <heading> }
    if count(ant) < 8 { spawn ant(size: <int>, dir: <dir>, speed: <int> % 4) at <spot> }
    if count(box) < 8 { spawn box(size: <int>) at <spot> }
    remove <kind> at <spot>
    <if moves><times 8>repeat <9|25> skipping cycles { if rows > 0 {;;move ant;;for $x in box { move $x };;} }
    remove list($x in <kind><pure><times 8><let $x mover> where <bool>)
    for $x in <kind> {;;<times 8><let $x mover>$x.size <=|+=> <int>;;$x.dir = <dir>;;}
    for $x in box {;;<times 8><let $x mover>$x.pos = <spot>;;}
    <if alone>together $x in <kind> {;;<times 8><no random><let $x mover>$x.size += <int>;;if <bool> { remove $x };;}
    <if print>for $x in <kind> { print $x.pos, $x.dir, $x.size }
";

impl Writer {
    fn statement(&mut self) -> Option<String> {
        let can_nest = self.context.block_depth > 0;
        let is_free = self.allows("change") && self.allows("alone");
        let themed = match self.theme {
            Theme::Stencils if can_nest && self.dice.percent(35) => STENCIL_LOOPS,
            Theme::Stencils => STENCILS,
            Theme::Searches if is_free => SEARCHES,
            Theme::Movers if is_free && self.allows("movers") => MOVERS,
            _ => "",
        };
        let general = if can_nest && self.dice.percent(45) { COMPOUND } else { SIMPLE };
        let templates =
            if self.dice.percent(if self.theme == Theme::Stencils { 80 } else { 50 }) { themed } else { general };
        Some(self.one_of(templates).or_else(|| self.one_of(general))? + "\n")
    }

    pub(super) fn block(&mut self) -> Option<String> {
        let outer = self.context.clone();
        self.context.block_depth = outer.block_depth.saturating_sub(1);
        let block = self.statements(1..=3);
        self.context = outer;
        Some(block)
    }

    /// They end by using the variables that they declare, after whatever might have disturbed those.
    pub(super) fn statements(&mut self, count: RangeInclusive<i64>) -> String {
        let outer = self.context.variables.len();
        let mut code: String = (0..self.dice.within(count)).filter_map(|_| self.statement()).collect();
        for Variable { name, ty, .. } in &self.context.variables[outer..] {
            code += &match ty.as_str() {
                "int" => format!("digest += {name} % 1009\n"),
                "cell" | "spot" => format!("digest += {name}.row % 7 + {name}.col % 7 * 7\n"),
                "ints" | "grid" => format!("digest += sum(v in {name}: v % 1009 + 1)\n"),
                "rows" => format!("digest += sum(list in {name}: 1 + sum(v in list: v % 1009 + 1))\n"),
                _ => String::new(),
            };
        }
        code
    }
}
