//! Programs with boards and crowds large enough for the optimisations that small ones do not get.

use gridrules::{Backend, Options};

use crate::dice::Dice;
use crate::{compile, run};

const HEADER: &str = "board R by C{| from 1}WRAP
input <<\nR C k\ngrid g: int\ngrid map: char\n>>
let spots = list(c in board where map[c] != '#' and (c.row * 7 + c.col) % {2|3|11} == 0)
var total = 0
";

/// `{a|b}` stands for one of its choices, and `<<` and `>>` for the braces of a block.
const PROGRAMS: [&str; 15] = [
    "var level, changed, top = k, false, {-1|1_000_000_000_000|g[first(board)]}
     repeat 4 <<
       changed = false
       together c in board <<
         if {g[c] < level|g[c] + (g[c + up] else 0) == level|level - c.col > (g[c + down] else k)} <<
           g[c] = {g[c + right] else 0|k|g[c] / 2}
         >>
       >>
       for c in board <<
         {if g[c] == level << changed = true >>|if g[c] > top << top = g[c] >>|top = min(top, g[c])|\
          if map[c] == '#' << top = c.col >> else << g[c] = min(top, 5) >>|if not changed and g[c] > k << changed = true; g[c] = 0 >>}
       >>
       print changed, top, max(c in board: g[c]), min(c in board where map[c] == '#' by g[c]) else first(board)
       level = {level + 1|level * 3000 + 1|-level * 100_000_000|top}
     >>
     print g",
    "let xs = list(c in board: g[c] % 100)
     var seen = <<>>
     for c in slice(spots, 0, 40) <<
       for i in 0..count(xs) - 1 where c.col % 2 == 0 << total += xs[i] >>
       for i in 0..count(xs) - 1 << total += xs[(i + c.row * {1|-7}) % {32|37}] * (i % {2|50}) >>
       let near = list(d in sides: g[c + d] else k)
       print near[c.col % 4], sorted(list(n in around(c): g[n])), list(d in compass by g[c + d] else 0)
       seen[{c|c.row - c.col|(c.col, c.row % 3)}] = count(p in {subsets|permutations|choices}(near, {2|3}) where p[0] < p[1])
     >>
     for c in board << total += turned(turned(sides[g[c] % 4], left), right).row + [5, 7, 2][[2, 0, 1, 1][g[c] % 4]] >>
     print total, seen",
    "mover ant(size) <<
       EDGE
       {|arrive: << if BORDER << size /= 2; dir = -dir; if size == 0 << remove self >> >> >>|\
        arrive: << size = size % {7|k|(pos.row + 1)} + {g[pos]|id|pos.col} >>|\
        arrive: << if size > k << size -= g[pos] / {3|(size + 1)} >> else << speed = {1|size % 5} >> >>}
       {||collide: keep max by size|collide: remove all}
     >>
     for c in spots << spawn ant(size: g[c], speed: {1|3|abs(g[c] % 5000000)}, dir: compass[(c.row + c.col) % 8]{| * 2}) at c >>
     repeat {5|30} << move ant; print count(a in ant where a.size > k), max(a in ant where a.row == 3: a.size) else -1 >>
     for a in ant << print a.pos, a.dir, a.size, a.pos in spots >>",
    "mover puck <<
       EDGE
       when {map[next] == '#'|map[next] == '#' and g[next] > k|100 / (g[next] - k) == 3 or map[next] == '#'}: {stop|stop|remove|turn left}
     >>
     repeat 3 <<
       for c in slice(spots, 0, 150) <<
         let p = spawn puck(dir: {sides|compass}[(c.col + total) % 4]) at c
         if slide p and p in puck << total += p.row; print p.pos >>
         {|map[c] = '#'|map[c], g[c] = if total % 2 == 0 << '#', k + 1 >> else << '.', 0 >>|print imagine << map[c] = '#'; slide puck >>}
         remove puck
       >>
       {|gravity(map, down, '.')|map = '.'|together c in board << map[c] = map[c + up] else '.' >>}
     >>",
    "mover ball(home) <<
       edge: {remove|stop|<< total += 1; remove >>}
       when {next == home|map[next] == '#' and g[next] < k|home == next or g[next] == k|100 / (g[next] - k) == 3}: {remove|stop}
       {||when map[next] == '#': << total += pos.col; stop >>}
       enter: << {|let v = g[pos];} if map[pos] == '#' << total += 1; dir = {down|right} >> {|else if pos == home << total += 7 >>} >>
     >>
     repeat 2 <<
       for c in slice(spots, 0, 150), d in {sides|compass} <<
         let b = spawn ball(home: {c|c + d * 3|spots[total % count(spots)]}, dir: d) at c
         if slide b and b in ball << print b.pos, total; remove b >>
         {||map[c] = '#'}
       >>
       {|map[spots[0]] = '#'|together c in board << map[c] = map[c + up] else '.' >>}
     >>",
    "var ways = [up, down, left, right]
     fn is_clear(c, dirs) << not any(n in around(c, dirs): any({elf|elf|rock} at n)) >>
     mover rock
     mover elf <<
       steer: first(d in ways where {not is_clear(pos, compass) and is_clear(pos, [d, turned(d, ahead + left)])|\
         is_clear(pos, [d])|is_clear(pos + d, [d])|is_clear(pos, [d * 2])|count(around(pos)) < 4 or is_clear(pos, [-d])})
       {collide: stay|collide: remove all|}
       {||enter: << total += 1 >>}
     >>
     spawn elf at spots
     spawn rock at cells(map, '#')
     repeat 6 << move elf; ways = {rolled(ways, 1)|rolled(ways, -1)|list(d in ways: d * 2)} >>
     for e in elf << print e.pos, e.dir, count(elf at e.pos) >>
     mover imp << steer: first(d in rolled(sides, k) where not any(imp at pos + d)) >>
     spawn imp at spots
     repeat 2 << move imp >>
     print list(i in imp: i.pos)",
    "mover slab <<
       shape: {rect(1, 2)|rect(2, 2)|[down, right]|[[still], [still, down], rect(2, 2)][total % 3]}
       {|meets slab: stop}
       {|when map[next] == '#': stop|when next.row > 20 or g[next] == k: stop|when 100 / (g[next] - k) == 3: stop}
     >>
     for c in slice(spots, 0, 60) where c.row < last(board).row and c.col < last(board).col <<
       let s = spawn slab at c
       total += int(move s toward compass[c.col % 8])
       {|if c.col % 2 == 0 << remove s >>}
     >>
     for d in sides, s in slab << print move s toward d, s.cells >>",
    "for c in board <<
       {||if g[c] == k << g[c] = 0 >>}
       print {min|max}(n in around(c, {sides|compass|corners|[still, left, up]}) by {g|map}[n]) else c
     >>
     print sum(c in board: {min|max}(n in around(c, compass) by map[n]).col * c.row)",
    "repeat {1|2} <<
       let groups = regions <<
         {||from: spots|from: cells(map, '.')}
         moves: {sides|sides|compass|[left, right]}
         when {map[next] != map[here]|map[next] != map[here]|g[next] != g[here]|g[next] > k|g[next] > g[here]}: stop
       >>
       for r in groups where count(r) {>|>=} {1|2|3|k} << print count(r), r[0], last(r); map[r[0]] = '#' >>
     >>
     for r in regions << when map[next] != map[here]: stop >> where count(r) >= 2 << print count(r), r[0] >>
     let start = first(board) + dir(1, k)
     print count(reach << from: start; when map[next] == '#'{| or g[next] == k}: stop >>)
     let d = distance << from: start; when map[next] == '#': stop{||; cost: g[next] % {3|100|40000}} >>
     print count(d), sum(c in d: d[c] * c.col), route(d, last(d))",
    "mover bee(size) <<
       {|order: size|order: -size|order: size % 5, pos}
       steer: {min|max}(c in around(pos, {sides|compass}) by {g[c]|(c.row * 3 + c.col * k) % 7})
       {||collide: keep min by size}
     >>
     mover worm << {trail: 5|trail: k + 1|shape: [still]}; EDGE >>
     for c in slice(spots, 0, 150) << spawn bee(size: g[c]) at c >>
     let w = spawn worm(dir: right) at first(board)
     repeat {4|12} << move bee; move worm; print count(b in bee where w in worm and b.pos in w.cells), count(bee) >>
     while count(bee) > 9 <<
       print {first|last}(bee).pos
       remove {first|first|last}(bee)
       {|if count(bee) % 4 == 0 and total < 9 << total += 1; spawn bee(size: total) at last(board) >>}
     >>
     together c in board << g[c] = g[c] % 1000 {/|%} (c.col % {5|100} + k + 1) >>
     print g",
    "mover ball <<
       EDGE
       when map[next] == '#' or g[next] % 3 == 0: {bounce|bounce|turn left|turn back}
     >>
     for c in slice(spots, 0, 9) << spawn ball(dir: {sides|compass}[c.col % 4], speed: {500|2000} + c.col) at c >>
     repeat 2 << move ball; print list(b in ball: (b.pos, b.dir)) >>
     repeat {7|1003|1_000_000_000_031} skipping cycles <<
       {rotate(g, first(board), min(rows, cols))|shift(g, ring(first(board), first(board) + dir(1, k + 1)), g[first(board) + down])}
       {||flip(map, left)}
     >>
     print g
     print map",
    "mover tile(value) <<
       order: {value|-value}
       steer: {min|max}(c in around(pos, {sides|compass}) by tile[c].value)
       meets tile: {swap|swap|swap|stop}
     >>
     for c in {board|board|spots} << spawn tile(value: g[c]) at c >>
     {||spawn tile(value: k) at last(board)|remove first(tile)}
     repeat 2 << for t in tile << move t >> >>
     for t in tile << print t.pos >>",
    "mover hero << meets crate: {push|push|<< {remove other|other.pos = last(board)}; push >>} >>
     mover crate << {|when map[next] == '#': stop;} {meets crate: push|meets crate: push|meets crate: stop|meets hero: stop} >>
     spawn crate at spots
     let h = spawn hero at spots[count(spots) / 2]
     for c in board << move h toward {sides|compass}[g[c] % 4]{|| * 2} >>
     for b in crate << print b.pos >>",
    "var xs = list(c in board: g[c])
     for i in {0|1}..count(xs) - {1|2} <<
       {if xs[i] > k << xs[i] -= i / {3|k} >>|if xs[i] == k << break >>|xs[i] = xs[i] % {10|k} + i|xs[i] = xs[i - 1]|\
        if xs[i] < k << total += 1 >> else << xs[i] = total >>}
     >>
     for c in board where g[c] {==|<|>} k <<
       {print c|g[c] = c.col|total += 1; g[c] /= 2|if map[c] == '#' << total += g[c] >>|if c + right in board << g[c + right] = k >>}
     >>
     print xs, total, first(i in 0..{3|7} where k % 8 {==|<} i) else -1, last(i in 2..5 where i < k) else -1
     print g",
    "mover fly <<
       edge: {bounce|bounce|stop}
       when map[next] == '#': bounce
     >>
     for c in spots << spawn fly(dir: compass[c.col % 8]) at c >>
     for c in slice(spots, 0, 9) <<
       for f in fly where {manhattan(f.pos, c) <= 4|f.row == c.col|100 / (f.col - k) == 3} << move f >>
     >>
     print list(f in fly: (f.pos, f.dir))
     cached fn ways(c, d, is_odd) <<
       if c.row < {1|0|-3} or c.col < 1 or WRAPPED << return d.col + int(is_odd) >>
       (g[c] else 1) % 5 + sum(e in [up, left] where e != -d: ways(c + e, e{|| * 2}, {false|not is_odd})) % 1009
     >>
     cached fn depth(c) << 1 + (max(n in around(c) where g[n] < g[c]: depth(n)) else 0) >>
     print list(c in spots: (ways(c, {still|compass[c.col % 8]}, true), depth(c)))",
];

/// Replaces each `{a|b}`, innermost first.
fn choose(dice: &mut Dice, template: &str) -> String {
    let mut text = template.to_owned();
    while let Some(open) = text.rfind('{') {
        let close = open + text[open..].find('}').unwrap();
        let choice = dice.pick(&text[open + 1..close].split('|').collect::<Vec<_>>()).to_owned();
        text.replace_range(open..=close, &choice);
    }
    text.replace("<<", "{").replace(">>", "}")
}

pub fn generate(seed: u64) -> (String, String) {
    let mut dice = Dice::new(seed);
    let wraps = dice.percent(15);
    let template = (HEADER.to_owned() + PROGRAMS[seed as usize % PROGRAMS.len()])
        .replace("WRAPPED", if wraps { "c.row == 1 or c.col == 1" } else { "false" })
        .replace("BORDER", if wraps { "pos.row == 1" } else { "pos in border" })
        .replace("edge:", if wraps { "when next.row == 1 or next.col == 1:" } else { "edge:" })
        .replace("WRAP", if wraps { " wrap" } else { "" })
        .replace("EDGE", if wraps { "" } else { "{|edge: bounce|edge: wrap|edge: remove}" });
    let (rows, cols) = if dice.percent(85) { (dice.within(31..=36), dice.within(31..=36)) } else { (2, 300) };
    let high = dice.pick(&[3, 9, 100, 1000, 40_000, 5_000_000, 1 << 31, i64::MAX]);
    let (low, walls) = (dice.pick(&[0, 0, 1, -high]), dice.pick(&[2, 10, 30]));
    let mut input = format!("{rows} {cols} {}\n", dice.within(0..=9));
    (0..rows * cols)
        .for_each(|_| input += &format!("{}\n", dice.within(low / 2..=high / 2) + dice.within(low / 2..=high / 2)));
    for _ in 0..rows {
        input.extend((0..cols).map(|_| if dice.percent(walls) { '#' } else { '.' }).chain(['\n']));
    }
    (choose(&mut dice, &template) + "\n", input)
}

#[test]
fn a_list_can_outgrow_its_share_of_the_address_space() {
    let others: String = (0..60).map(|n| format!("var l{n} = list(1..n)\nappend(l{n}, 1)\nprint l{n}[n]\n")).collect();
    let source =
        format!("input {{ n }}\n{others}let long = list(i in 1..n * 50000: i * 4000000000)\nprint long[n * 50000 - 1]");
    let (output, error) = run(&compile(0, &source), "100", Backend::Native);
    assert!(error.is_none(), "{error:?}");
    assert_eq!(output, "1\n".repeat(60) + "20000000000000000\n");
}

#[test]
fn movers_that_come_and_go_give_their_memory_back() {
    let source = "board 1 by 3
        mover spark(size)
        spawn spark(size: -1) at cell(0, 0)
        repeat 1_000_000 { remove spawn spark(size: count(spark at cell(0, 0))) at cell(0, 1) }
        print (spawn spark(size: 0) at cell(0, 2)).id, spark[cell(0, 0)].size, count(spark)";
    let (mut options, mut output) = (Options::default(), Vec::new());
    options.memory = Some(2 << 20);
    compile(0, source).run(std::io::empty(), &mut output, &options).unwrap();
    assert_eq!(output, b"1000002 -1 2\n");
}
