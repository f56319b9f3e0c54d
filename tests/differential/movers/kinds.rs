//! The kinds of mover in a scenario, and the rule file that obeys a list of orders with them.

use super::space::{Ends, Form, Triple};
use crate::dice::Dice;

pub const NAMES: [&str; 2] = ["ant", "box"];
pub const SHAPE: [Triple; 3] = [[0, 0, 0], [0, 0, 1], [0, 1, 0]];
pub const TRAIL: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Stop,
    Bounce,
    Wrap,
    Remove,
    Turn,
    Push,
    Swap,
    /// Turns right, or halves a long heading, and tries again.
    Retry,
    /// To the cell that lies opposite `next`; other than at the edge, one step beyond.
    Jump,
    /// Turns right, and jumps like that.
    Fold,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Test {
    Wall,
    Meets(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Body {
    Point,
    Shape,
    Trail,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Policy {
    Share,
    KeepLargest,
    KeepSmallestSumming,
    RemoveAll,
    LastEatsFirst,
    Stay,
}

#[derive(Clone)]
pub struct Kind {
    pub edge: Action,
    pub rules: Vec<(Test, Action)>,
    pub body: Body,
    pub policy: Policy,
    pub is_ordered_by_size: bool,
    /// Whether it grows by one on each step.
    pub grows: bool,
}

pub struct Kinds {
    pub kinds: [Kind; 2],
    pub form: Form,
    /// Whether the order of arrival is printed, which makes the kinds keep an index by cell.
    pub shows_arrivals: bool,
}

impl Kind {
    pub fn with_edge(edge: Action) -> Self {
        Kind {
            edge,
            rules: Vec::new(),
            body: Body::Point,
            policy: Policy::Share,
            is_ordered_by_size: false,
            grows: false,
        }
    }

    /// Whether a move changes nothing but the mover's own cell and heading.
    pub fn is_calm(&self) -> bool {
        !self.grows
            && self.body == Body::Point
            && self.rules.iter().all(|rule| !matches!(rule.1, Action::Push | Action::Swap))
    }

    fn declaration(&self, name: &str, form: Form) -> String {
        let margin = i64::from(self.body == Body::Shape);
        let (row, col) = (format!("(-1 - next.row) % (R - {margin})"), format!("(-1 - next.col) % (C - {margin})"));
        let mirrored = format!("cell({})", form.shown(&["(-1 - next.layer) % H", &row, &col]).join(", "));
        let act = |action, beyond| {
            match action {
            Action::Turn => "turn right".to_owned(),
            Action::Retry => {
                "{ dir = if abs(dir.col) > 3 { dir + right * (dir.col / 2 - dir.col) } else { turned(dir, right) }; retry }"
                    .to_owned()
            }
            Action::Jump => format!("jump {mirrored}{beyond}"),
            Action::Fold => format!("{{ dir = turned(dir, right); jump {mirrored}{beyond} }}"),
            _ => format!("{action:?}").to_lowercase(),
        }
        };
        let action = |action| act(action, " + dir");
        let mut clauses = Vec::from_iter(form.has(Ends::Closed).then(|| format!("edge: {}", act(self.edge, ""))));
        clauses.extend(self.rules.iter().map(|&(test, then)| match test {
            Test::Wall => format!("when map[next] == '#': {}", action(then)),
            Test::Meets(kind) => format!("meets {}: {}", NAMES[kind], action(then)),
        }));
        let optional = [
            (self.body == Body::Shape, "shape: [still, right, down]"),
            (self.body == Body::Trail, "trail: 3"),
            (self.policy == Policy::KeepLargest, "collide: keep max by size"),
            (self.policy == Policy::KeepSmallestSumming, "collide: keep min by size summing size"),
            (self.policy == Policy::RemoveAll, "collide: remove all"),
            (
                self.policy == Policy::LastEatsFirst,
                "collide: { last(group).size += first(group).tag; remove first(group) }",
            ),
            (self.policy == Policy::Stay, "collide: stay"),
            (self.is_ordered_by_size, "order: -size"),
            (self.grows, "enter: { size += 1 }"),
        ];
        clauses.extend(optional.iter().filter(|(applies, _)| *applies).map(|(_, clause)| clause.to_string()));
        format!("mover {name}(tag, size) {{\n{}\n}}\n", clauses.join("\n"))
    }
}

impl Kinds {
    /// Ants may push either kind, and boxes only boxes.
    pub fn random(dice: &mut Dice, form: Form) -> Self {
        use Action::*;
        let contact = dice.pick(&[Stop, Push, Push, Swap]);
        let kinds = [0, 1].map(|own| {
            let mut kind = Kind::with_edge(dice.pick(&[Stop, Bounce, Bounce, Wrap, Remove, Turn]));
            for test in [Test::Wall, Test::Meets(0), Test::Meets(1)] {
                let touches = matches!(test, Test::Meets(met) if met >= own) && dice.percent(60);
                let rule = (test, if touches { contact } else { dice.pick(&[Stop, Stop, Bounce, Turn, Remove]) });
                if dice.percent(60) {
                    kind.rules.insert(dice.below(kind.rules.len() + 1), rule);
                }
            }
            if contact != Swap && dice.percent(35) {
                kind.body = if contact == Push { Body::Shape } else { dice.pick(&[Body::Shape, Body::Trail]) };
            }
            if dice.percent(60) {
                kind.policy = dice.pick(&[
                    Policy::KeepLargest,
                    Policy::KeepSmallestSumming,
                    Policy::RemoveAll,
                    Policy::LastEatsFirst,
                ]);
            }
            if kind.body != Body::Trail && dice.percent(30) {
                kind.policy = Policy::Stay;
            }
            // A mover that can be pushed cannot act in a block.
            let detours: &[Action] = if contact == Push { &[Jump] } else { &[Retry, Retry, Jump, Fold] };
            for action in kind.rules.iter_mut().map(|rule| &mut rule.1).chain([&mut kind.edge]) {
                if !matches!(action, Push | Swap) && dice.percent(30) {
                    *action = dice.pick(detours);
                }
            }
            (kind.is_ordered_by_size, kind.grows) = (dice.percent(25), dice.percent(25));
            kind
        });
        Kinds { kinds, form, shows_arrivals: dice.percent(60) }
    }

    pub fn can_move_at_once(&self, own: usize) -> bool {
        let Kind { rules, body, .. } = &self.kinds[own];
        let is_pushing = rules.iter().any(|rule| rule.1 == Action::Push);
        let is_met_by_boxes = self.kinds[1].rules.iter().any(|rule| rule.0 == Test::Meets(own));
        let forbids = |&(test, action): &(Test, Action)| {
            test == Test::Meets(own) && (matches!(action, Action::Push | Action::Swap) || *body != Body::Point)
        };
        !(rules.iter().any(forbids) || *body != Body::Point && is_pushing && is_met_by_boxes)
    }

    /// An order's `verb` is the number of a [`super::Verb`].
    pub fn source(&self) -> String {
        let mut source = self.form.header() + "N\norders: N of (verb kind spot:cell deep down across pace mass)\n}\n";
        let (layer, deep) = if self.form.is_layered { ("c.layer * 100 + ", "o.deep, ") } else { ("", "") };
        let everywhere = if self.form.has(Ends::Endless) { "extent" } else { "board" };
        let (mut obey, mut show) = (String::new(), String::new());
        for (number, (kind, name)) in self.kinds.iter().zip(NAMES).enumerate() {
            source += &kind.declaration(name, self.form);
            let statements = [
                "spawn K(tag: turn, size: o.mass, speed: o.pace, dir: way) at spot",
                "remove K at spot",
                "for m in K { spent += int(move m) }",
                "if let m = last(K) { spent += int(move m toward way) }",
                "if let m = first(K) { spent += int(slide m toward way) }",
                "spent += imagine { for m in K { move m }; remove K at spot; sum(m in K: m.col) }",
                "spent += int(move K)",
                "spent += int(move K toward way)",
            ];
            let usable = if self.can_move_at_once(number) { statements.len() } else { statements.len() - 2 };
            for (verb, statement) in statements[..usable].iter().enumerate() {
                // Looking a kind up by cell is itself a choice of the scenario.
                let lookup = if self.shows_arrivals { "K at spot" } else { "list(m in K where spot in m.cells)" };
                let statement = statement.replace("remove K at spot", &format!("remove {lookup}")).replace('K', name);
                obey += &format!("if o.kind == {number} and o.verb == {verb} {{ {statement} }}\n");
            }
            show += &format!(
                "for m in {name} {{ print turn, m.tag, m.size, m.pos, m.dir, list(c in m.cells: {layer}c.row * 10 + c.col) }}\n"
            );
            if self.shows_arrivals {
                show += &format!(
                    "for c in {everywhere} where count({name} at c) > 0 {{ print c, list(m in {name} at c: m.tag) }}\n"
                );
            }
        }
        source
            + "for turn in 0..N - 1 {\nlet o = orders[turn]\nvar spent = 0\n"
            + &format!("let spot, way = o.spot, dir({deep}o.down, o.across)\n")
            + &obey
            + "print turn, spent\n"
            + &show
            + "}\n"
    }
}
