//! Kinds of mover: how they meet is settled first, since that decides which clauses and statements each can have.
//!
//! What a kind allows is tested as `<if ant-ids>`, `<if ant-slides>`, `<if ant-at-once>` and `<if ant-placing>`.

use super::{Variable, Writer};

const NAMES: [&str; 4] = ["ant", "box", "cat", "dot"];

const FINAL_ACTIONS: &str = "stop\nstop\nremove";
/// Clauses that leave a move no way to last for ever but by coming back to the same state.
const CALM_ACTIONS: &str =
    "stop\nbounce\nbounce\nremove\nturn <left|right|back>\n{ if <pure><bool> { <stop|bounce|remove> } }";
const BUSY_ACTIONS: &str = "
    { size += <kept>; <stop|bounce> }
    { a += <kept> }
    { g[pos] = <kept>; turn left }
    { dir = <heading> }
    { <call nothing> }
    { dir = turned(dir, <left|right|back>); retry }
    { if <pure><bool> { bounce }; dir = <heading>; retry }
    { dir = dir(dir.col % 5, (dir.row % 5 + 2) % 5); retry }
";
/// For a kind without a `shape`, which fits on any cell.
const JUMPS: &str = "jump <pure><spot>";
const FOLDS: &str = "{ dir = <heading>; jump <pure><spot> }";
const PUSHED_ACTIONS: &str = "stop\nstop\nbounce\nremove\nturn left";

const STEER: &str = "
    steer: <dir>
    steer: <min|max>($x in around(pos, <sides|compass>)<times 8><let $x spot> where <bool> by (<int>, $x).0)
    steer: <min|max>($x in around(pos) by g[$x])
    steer: <min|max>($x in around(pos, <sides|compass>) by ($x.row * <3|p> + $x.col) % 5)
    steer: first($x in sides<times 4><let $x dir> where <bool>)
    <if movers>steer: first($x in [down, right, up + left] where not any(KIND at pos + turned($x, <left|right|ahead+right>)))
    <if movers><times 8>steer: sides[(count($x in around(pos, compass) where not any(KIND at $x)) + a % 4) % 4]
    <times board>steer: route(distance { from: pos; when map[next] == '#': stop }, <first|last>(board))[1]
";

const ORDER: &str = "
    order: pos
    order: <size|-size>
    order: size % 3, -pos.col
    order: (<int>, size).0
    order: size * (<@int> % 3 - 1)
    order: <g|h>[pos], size
    order: size * (<call int> % 3 - 1)
    order: size * (count(<flood>) % 3 - 1)
    <times board>order: count(reach { from: pos; when map[next] == '#': stop }), -size
    <if dial>order: size * ((fewest(clock) else 0) % 3 - 1)
    <if dial>order: size * (best(clock, 1) % 3 - 1)
    order: imagine { a += size; a % 3 }
";

const COLLIDE: &str = "
    collide: keep <min|max> by <pure><let size int>(<int>, size).0
    collide: keep <min|max> by size
    collide: keep max by size, speed summing size
    collide: remove all
    collide: {;;b += count(group) * here.col;;remove <first|last>(group);;}
    collide: {;;let $x = sum($y in group: $y.size % 100);;remove group;;spawn KIND(size: $x, dir: <heading>) at here;;}
    collide: {;;<let group KINDs><let here spot><block>}
";

const ENTER: &str = "
    enter: { h[pos] += <kept> }
    enter: { size = <kept> }
    enter: { if <pure><bool> { remove self } }
    enter: { map[pos] = <char> }
    enter: { <call nothing> }
";

#[derive(Clone, Copy, PartialEq)]
enum Body {
    Point,
    Shape,
    Trail,
}

#[derive(Clone, Copy, PartialEq)]
enum Temper {
    /// Only the edge is in its way, so it can have any speed.
    Free,
    /// It never turns round, so a slide ends.
    Settling,
    Calm,
    Busy,
}

#[derive(Clone)]
pub struct Kind {
    pub name: &'static str,
    body: Body,
    temper: Temper,
    is_pushed: bool,
    swaps: bool,
    /// The other kind, and `push`, `swap` or nothing for any other action.
    meetings: Vec<(usize, &'static str)>,
    passes: usize,
    weight: usize,
}

impl Writer {
    pub(super) fn plan_kinds(&mut self, count: usize, has_room: bool) {
        for name in &NAMES[..count] {
            let temper = self.dice.pick(&[Temper::Free, Temper::Settling, Temper::Calm, Temper::Busy, Temper::Busy]);
            let body = match self.dice.below(10) {
                0 | 1 if has_room && temper != Temper::Free => Body::Shape,
                2 | 3 if temper != Temper::Free => Body::Trail,
                _ => Body::Point,
            };
            self.kinds.push(Kind {
                name,
                body,
                temper,
                is_pushed: false,
                swaps: false,
                meetings: Vec::new(),
                passes: 1,
                weight: 0,
            });
        }
        for (this, other) in (0..count).flat_map(|this| (0..count).map(move |other| (this, other))) {
            let (mover, met) = (&self.kinds[this], &self.kinds[other]);
            let action = match self.dice.below(count + 4) {
                _ if mover.temper == Temper::Free => continue,
                0 | 1 if met.body != Body::Trail && !met.swaps => "push",
                1 | 2 if mover.body == Body::Point && met.body == Body::Point && !mover.is_pushed => "swap",
                3 => "",
                _ => continue,
            };
            self.kinds[other].is_pushed |= action == "push";
            self.kinds[this].swaps |= action == "swap";
            self.kinds[this].meetings.push((other, action));
        }
        for (this, kind) in self.kinds.clone().into_iter().enumerate() {
            let displaced = self.displaced_by(this);
            let disturbs = |other: &usize| self.kinds[*other].temper == Temper::Busy;
            let can_slide = match kind.temper {
                Temper::Busy => false,
                _ if displaced.iter().any(disturbs) => false,
                Temper::Settling if self.allows("flat") => true,
                _ => self.is_daring,
            };
            let is_at_once = !displaced.contains(&this)
                && (kind.body == Body::Point || self.dice.percent(60) && kind.meetings.is_empty());
            let traits = [
                ("ids", self.dice.percent(55)),
                ("slides", can_slide),
                ("at-once", is_at_once),
                ("placing", kind.body != Body::Trail),
            ];
            traits.iter().filter(|(_, has)| !has).for_each(|(what, _)| self.forbid(&format!("{}-{what}", kind.name)));
        }
    }

    /// The kinds that a move of this one can push or swap with, directly or not.
    fn displaced_by(&self, kind: usize) -> Vec<usize> {
        let (mut found, mut open) = (Vec::new(), vec![kind]);
        while let Some(kind) = open.pop() {
            for &(other, action) in &self.kinds[kind].meetings {
                if !action.is_empty() && !found.contains(&other) {
                    found.push(other);
                    open.push(other);
                }
            }
        }
        found
    }

    pub(super) fn note_move(&mut self, name: &str) -> Option<()> {
        let this = self.kinds.iter().position(|kind| kind.name == name)?;
        let moved = [vec![this], self.displaced_by(this)].concat();
        (self.allows("moves") && self.allows("change") && self.allows("alone")).then_some(())?;
        self.weight += moved.iter().map(|&kind| self.kinds[kind].weight + 15).sum::<usize>();
        let passes = self.context.passes;
        let fits = self.repeat(self.kinds[this].passes);
        self.context.passes = passes;
        fits
    }

    pub(super) fn home(&mut self, name: &str) -> Option<String> {
        let has_shape = self.kinds.iter().any(|kind| kind.name == name && kind.body == Body::Shape);
        self.fill(if has_shape { "(first(board) + dir(<int> % (rows - 1), <int> % (cols - 1)))" } else { "<spot>" })
    }

    pub(super) fn declare_kind(&mut self, this: usize) -> String {
        let (outer, weight, kind) = (self.context.clone(), self.weight, self.kinds[this].clone());
        let name = kind.name;
        self.hole(&["no", "random", "print", "moves"]);
        (self.context.passes, self.peak, self.context.value_depth, self.context.block_depth) = (40, 40, 1, 1);
        if kind.body != Body::Point && self.allows(&format!("{name}-at-once")) {
            self.forbid("movers");
        }
        let stay = if kind.body == Body::Trail { "" } else { "collide: stay\ncollide: stay" };
        let mut clauses = Vec::from_iter(self.sometimes(45, &(COLLIDE.replace("KIND", name) + stay)));
        self.context.variables.extend(
            [("pos", "spot"), ("dir", "dir"), ("size", "int")].map(|(name, ty)| Variable::new(name, ty, false)),
        );
        if !self.allows(&format!("{name}-ids")) {
            clauses.extend(self.one_of(&ORDER.replace("order:", "<pure><no movers>order:")));
        }
        clauses.extend(self.sometimes(25, &STEER.replace("KIND", name).replace("steer:", "<pure>steer:")));
        clauses.extend(match kind.body {
            Body::Point => None,
            Body::Shape => self.one_of("shape: rect(<1|2>, 2)\nshape: [still, <right|down>]\nshape: [down, right]"),
            Body::Trail => self.one_of("trail: <1|2|3|4>\ntrail: size % 4 + 1"),
        });
        if kind.temper == Temper::Busy {
            clauses.extend(self.sometimes(45, ENTER));
        }
        clauses
            .extend(self.sometimes(25, "arrive: {;;<block>}\narrive: { dir = <heading> }\narrive: { size = <kept> }"));
        clauses.extend(self.rules(&kind));
        (self.kinds[this].weight, self.kinds[this].passes) = (self.weight - weight, self.peak / 40);
        (self.context, self.weight) = (outer, weight);
        format!("mover {name}(size) {{\n{}}}\n", clauses.into_iter().map(|clause| clause + "\n").collect::<String>())
    }

    fn rules(&mut self, kind: &Kind) -> Vec<String> {
        let mut actions = match kind.temper {
            Temper::Free if kind.is_pushed => "stop\nbounce\nbounce\nremove".to_owned(),
            Temper::Free => "{ size += 1; <stop|remove> }\nstop\nbounce\nbounce\nremove".to_owned(),
            Temper::Settling => FINAL_ACTIONS.to_owned(),
            _ if kind.is_pushed => PUSHED_ACTIONS.to_owned(),
            Temper::Calm => CALM_ACTIONS.to_owned(),
            Temper::Busy => [CALM_ACTIONS, BUSY_ACTIONS].join("\n"),
        };
        match kind.temper {
            _ if kind.body == Body::Shape => {}
            Temper::Busy if !kind.is_pushed => actions = [&actions, JUMPS, FOLDS].join("\n"),
            Temper::Busy | Temper::Calm => actions = [&actions, JUMPS].join("\n"),
            Temper::Free | Temper::Settling => {}
        }
        let mut rules = Vec::new();
        if self.allows("flat") {
            let wraps = if kind.temper == Temper::Settling || kind.body == Body::Shape { "" } else { "wrap\nwrap\n" };
            rules.extend(self.sometimes(75, &format!("{wraps}{actions}")).map(|action| format!("edge: {action}")));
        }
        if kind.temper == Temper::Free {
            return rules;
        }
        self.context.variables.push(Variable::new("next", "spot", false));
        for &(other, action) in &kind.meetings {
            let is_bold = kind.temper == Temper::Busy && !kind.is_pushed;
            let templates = match action {
                "" if is_bold => format!("{actions}\n{{ remove other }}\n{{ other.size += <kept>; stop }}"),
                "" => actions.clone(),
                _ if is_bold => {
                    format!("{action}\n{action}\n{{ if other.size > <pure><int> {{ stop }} else {{ {action} }} }}")
                }
                _ => action.to_owned(),
            };
            rules.extend(self.one_of(&templates).map(|action| format!("meets {}: {action}", self.kinds[other].name)));
        }
        for percent in [55, 15] {
            let Some(test) = self.sometimes(percent, "<pure>when <bool>\nwhen map[next] == '#'") else { continue };
            let place = self.dice.below(rules.len() + 1);
            rules.insert(place, format!("{test}: {}", self.one_of(&actions).expect("`stop` fits")));
        }
        rules
    }

    pub(super) fn first_spawns(&mut self, this: usize) -> String {
        let Kind { name, temper, body, .. } = self.kinds[this];
        let speed = match temper {
            Temper::Free => "<1|3|77|1000000000000000000>",
            Temper::Calm if body == Body::Point && self.cells < 100 => "<1|1|2|5|150>",
            _ => "<1|1|1|2|5>",
        };
        let one = format!("spawn {name}(size: <number>, dir: <heading>, speed: {speed}) at <home {name}>;;");
        let mut code: String = (0..self.dice.within(1..=2)).map(|_| self.must(&one)).collect();
        if self.dice.percent(20) {
            code += &self.must(&format!("let $x = {one}<lasting $x {name} let>"));
        }
        let fits = if body == Body::Shape { " and $x.row < last(board).row and $x.col < last(board).col" } else { "" };
        let crowd = format!(
            "for $x in slice(list($x in board where map[$x] == '.'{fits}), <0|1>, <3|6>) {{ \
             spawn {name}(size: ($x.row * 5 + $x.col * 3) % 7, dir: compass[($x.row + $x.col) * 2 % <7|8>]) at $x }};;"
        );
        code + &self.sometimes(65, &crowd).unwrap_or_default()
    }
}
