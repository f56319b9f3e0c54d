//! Draws one case at random so that it keeps every limit but `require`, or says which limit stood in the way.

use std::rc::Rc;

use super::Limiter;
use super::data::{Data, Sample};
use super::dice::{Dice, scaled};
use super::domain::Domain;
use super::room::{self, Room};
use super::scope::Scope;
use super::validate::broken;
use crate::diagnostic::{Diagnostic, Span};
use crate::error::{ErrorKind, Fault};
use crate::input::{Allowed, Area, Count, Distinct, Leaf, NodeId, Shape, Spelling};

/// The most values in one generated case.
const MAX_VALUES: usize = 50_000_000;

/// The longest word or line, unless a limit says otherwise.
const WORD: i64 = 20;

const SPACE: i64 = ' ' as i64;

/// A range with no more values than this is taken to be meant whole, whatever the level.
const NARROW: u128 = 12;

/// How large a case should be.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    /// From 0 to 100, where everything that can be is at its limit.
    pub level: u8,
    /// How many times the lengths of lists are halved.
    pub thinning: u32,
    /// How far below its greatest a number may be at level 100.
    pub slack: u128,
    /// Whether to follow the limits' own weights, as suits a level, and not lean to the extremes where faults hide.
    pub is_even: bool,
}

/// What a number decides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Cases,
    Side,
    /// It goes into a formula for a side, which may be a power.
    Exponent,
    Length,
    /// It stands alone, as a number of rounds does.
    Amount,
    /// Its range hangs on another number, or another's on it.
    Linked,
}

impl Aim {
    pub fn at(level: u8) -> Self {
        Self { level, thinning: 0, slack: 0, is_even: false }
    }

    pub fn even(level: u8) -> Self {
        Self { is_even: true, ..Self::at(level) }
    }

    pub fn is_max(self) -> bool {
        self.level >= 100
    }

    /// Chooses a number that decides how large or long something is; none if the domain is empty.
    pub fn choose(self, dice: &mut Dice, domain: &Domain, role: Role) -> Option<i64> {
        if self.is_even && (self.is_max() || domain.size() <= NARROW) {
            return dice.value(domain);
        }
        let (domain, level) = (domain.merged(), u128::from(self.level));
        let span = domain.size().checked_sub(1)?;
        let reach = match role {
            Role::Cases => (level * 2 / 3).max(scaled(span, self.level)),
            Role::Side => (2 + level / 6).max(scaled(span, self.level)),
            Role::Exponent => 1 + span * level / 100,
            Role::Length | Role::Amount | Role::Linked => (4 + level).max(scaled(span, self.level)),
        };
        let thinned = |index: u128| if role == Role::Length { index >> self.thinning } else { index };
        let index = match (role, dice.index(16)) {
            (Role::Linked, _) if self.is_max() => dice.below(span + 1),
            _ if self.is_max() && self.slack > 0 => span - dice.below(self.slack.min(span) + 1),
            _ if self.is_max() => span,
            (Role::Amount | Role::Linked, 0) => span,
            (Role::Amount | Role::Linked, 1 | 2) => dice.below(span + 1),
            (Role::Amount | Role::Linked, 3..8) => dice.below(span.min(4) + 1),
            (_, 15) => reach.min(span),
            (Role::Side, _) if level > 50 => reach.min(span) - dice.below(reach.min(span) / 2 + 1),
            _ => dice.below(reach.min(span) + 1),
        };
        Some(domain.nth(thinned(index)))
    }
}

pub(super) struct Drawer<'a> {
    pub scope: Scope<'a>,
    pub dice: &'a mut Dice,
    pub aim: Aim,
    /// What each leaf draws from in this case.
    flavours: Vec<Option<Rc<Domain>>>,
    /// Values drawn ahead for `distinct`, the next last.
    pub ready: Vec<Vec<i64>>,
    /// For a list of `equal` lengths, the one chosen for the list around it.
    widths: Vec<Option<i64>>,
    size: usize,
    room: Room,
}

/// An error of kind `Rules` means that no other attempt would do better.
pub(super) fn draw(limiter: &Limiter<'_>, dice: &mut Dice, aim: Aim) -> Result<Sample, Fault> {
    let (format, mut drawer) = (limiter.format, Drawer::new(Scope::new(limiter), dice, aim));
    // Anything may depend on the scalars, and a grid's areas on any cell in the input.
    let mut items = vec![Data::NOTHING; format.top.len()];
    for (item, &node) in format.top.iter().enumerate().filter(|(_, node)| format.is_scalar(**node)) {
        drawer.scope.scalars[item] = drawer.scalar(item, node)?;
        items[item] = Data::Value(drawer.scope.scalars[item]);
    }
    drawer.scope.board = drawer.board()?;
    for (item, &node) in format.top.iter().enumerate().filter(|(_, node)| !format.is_scalar(**node)) {
        items[item] = drawer.node(node, &[])?;
        drawer.scope.lengths[item] = items[item].parts().len();
    }
    let mut sample = Sample { board: drawer.scope.board, items };
    for (item, &node) in format.top.iter().enumerate() {
        if let Shape::Grid(cell) = format.nodes[node].shape {
            sample.items[item] = Data::Cells(drawer.grid(node, cell, &sample)?);
        }
    }
    Ok(sample)
}

pub(super) fn unlimited(span: Span, name: &str, example: &str) -> Fault {
    let diagnostic = Diagnostic::at(span, format!("inputs cannot be generated without a limit on `{name}`"));
    (ErrorKind::Rules, diagnostic.help(format!("add a line such as `{name} in {example}` to `limits`")))
}

impl<'a> Drawer<'a> {
    pub fn new(scope: Scope<'a>, dice: &'a mut Dice, aim: Aim) -> Self {
        let nodes = scope.format.nodes.len();
        let (flavours, ready, widths) = (vec![None; nodes], vec![Vec::new(); nodes], vec![None; nodes]);
        Self { scope, dice, aim, flavours, ready, widths, size: 0, room: Room::default() }
    }

    pub fn role(&self, item: usize, node: NodeId) -> Role {
        let nodes = &self.scope.format.nodes;
        let uses = |count: &Count| count.items().contains(&item);
        let bounds = |allowed: &Allowed| allowed.ends().any(uses);
        match self.scope.limiter.plan.board.counts() {
            sides if sides.contains(&Some(&Count::Item(item))) => Role::Side,
            sides if sides.into_iter().flatten().any(uses) => Role::Exponent,
            _ if nodes.iter().any(|node| matches!(&node.shape, Shape::List(count, ..) if uses(count))) => Role::Length,
            _ if nodes.iter().filter_map(|node| node.allowed.as_ref()).any(bounds) => Role::Linked,
            _ if nodes[node].allowed.iter().flat_map(Allowed::ends).any(|end| !end.items().is_empty()) => Role::Linked,
            _ => Role::Amount,
        }
    }

    fn scalar(&mut self, item: usize, node: NodeId) -> Result<i64, Fault> {
        let (domain, role) = (self.domain(node, &[])?, self.role(item, node));
        match domain.ranges.iter().any(|range| range.low < 0) && matches!(role, Role::Amount | Role::Linked) {
            true => self.leaf(node, &[]),
            false => self.aim.choose(self.dice, &domain, role).ok_or_else(|| self.empty(node)),
        }
    }

    fn board(&mut self) -> Result<[usize; 3], Fault> {
        let (format, mut size) = (self.scope.format, self.scope.stated_board()?);
        let grid = format.nodes.iter().find(|node| matches!(node.shape, Shape::Grid(_))).map(|grid| grid.span);
        for (axis, name) in ["rows", "cols"].into_iter().enumerate() {
            if let (None, Some(span)) = (size[axis], grid) {
                let allowed = format.sides[axis].as_ref().ok_or_else(|| unlimited(span, name, "1..100"))?;
                size[axis] = self.aim.choose(self.dice, &self.scope.allowed(allowed, &[])?, Role::Side).or(Some(0));
            }
            // The limit on `cols` may use `rows`.
            self.scope.board[axis] = size[axis].map_or(0, |side| side.max(0) as usize);
        }
        if size.iter().flatten().any(|&side| side < 1) {
            let sides: Vec<_> = [size[2], size[0], size[1]].iter().flatten().map(i64::to_string).collect();
            let span = self.scope.limiter.plan.board.span().or(grid).unwrap_or_default();
            return Err(broken(span, format!("the board would be {}", sides.join(" by "))));
        }
        Ok([size[0].unwrap_or(0), size[1].unwrap_or(0), size[2].unwrap_or(1)].map(|side| side as usize))
    }

    pub fn grow(&mut self, node: NodeId, values: usize) -> Result<(), Fault> {
        self.size = self.size.saturating_add(values);
        if self.size <= MAX_VALUES {
            let bytes = room::per_element(self.scope.format, node) * self.scope.limiter.trial_copies();
            return self.room.expect(values.saturating_mul(bytes));
        }
        let message = format!("the input would have more than {MAX_VALUES} values, the most that are generated");
        let span = self.scope.format.nodes[node].span;
        Err((ErrorKind::Rules, Diagnostic::at(span, message).help("lower its limit, or ask for a smaller size")))
    }

    pub fn domain(&mut self, id: NodeId, fields: &[Data]) -> Result<Rc<Domain>, Fault> {
        let node = &self.scope.format.nodes[id];
        self.scope.domain(id, fields)?.ok_or_else(|| match &node.shape {
            Shape::List(..) => {
                // The elements of a list share its name.
                let nodes = &self.scope.format.nodes;
                let outer = std::iter::successors(node.parent, |&outer| nodes[outer].parent);
                let inward = "[_]".repeat(outer.take_while(|&outer| nodes[outer].name == node.name).count());
                unlimited(node.span, &format!("count({}{inward})", node.name), "1..100")
            }
            Shape::Leaf(Leaf::Char) => unlimited(node.span, &node.name, "\".#\""),
            _ => unlimited(node.span, &node.name, "1..100"),
        })
    }

    /// The domain of a leaf, less the coordinates at which the limits on a grid would clash.
    fn open_values(&mut self, leaf: NodeId, fields: &[Data]) -> Result<Rc<Domain>, Fault> {
        let (domain, origin) = (self.domain(leaf, fields)?, self.scope.limiter.plan.origin);
        match self.scope.format.leaf(leaf) {
            Some(&Leaf::Coordinate(axis))
                if self.scope.bordered_axes().contains(&axis) && self.keeps_off_border(leaf) =>
            {
                Ok(Rc::new(domain.within(&Domain::between(origin + 1, origin + self.scope.board[axis] as i64 - 2))))
            }
            _ => Ok(domain),
        }
    }

    fn empty(&self, node: NodeId) -> Fault {
        let node = &self.scope.format.nodes[node];
        let span = node.allowed.as_ref().map_or(node.span, |allowed| allowed.span);
        broken(span, format!("no value is left for `{}`", node.name))
    }

    pub fn flavour(&mut self, domain: &Domain) -> Domain {
        if self.aim.is_max() || self.aim.is_even {
            domain.clone()
        } else {
            self.dice.flavour(domain, 4 + u64::from(self.aim.level) / 3)
        }
    }

    fn leaf(&mut self, id: NodeId, fields: &[Data]) -> Result<i64, Fault> {
        if let Some(value) = self.ready[id].pop() {
            return Ok(value);
        }
        let flavour = match &self.flavours[id] {
            Some(flavour) => Rc::clone(flavour),
            None => {
                let domain = self.open_values(id, fields)?;
                Rc::new(self.flavour(&domain))
            }
        };
        if !self.scope.format.nodes[id].allowed.as_ref().is_some_and(Allowed::uses_fields) {
            self.flavours[id] = Some(Rc::clone(&flavour));
        }
        self.dice.value(&flavour).ok_or_else(|| self.empty(id))
    }

    pub fn node(&mut self, id: NodeId, fields: &[Data]) -> Result<Data, Fault> {
        let format = self.scope.format;
        let node = &format.nodes[id];
        match &node.shape {
            Shape::Leaf(_) => self.leaf(id, fields).map(Data::Value),
            Shape::Skip(_) | Shape::Grid(_) => Ok(Data::NOTHING),
            Shape::Record(nodes) => {
                let mut parts = Vec::with_capacity(nodes.len());
                for (field, &part) in nodes.iter().enumerate() {
                    let counts = |&other: &NodeId| {
                        let mut lists = format.nodes[other..].iter().map_while(|node| match &node.shape {
                            Shape::List(count, ..) => Some(count),
                            _ => None,
                        });
                        lists.any(|count| count.uses_field(field))
                    };
                    let is_length = nodes.iter().any(counts) && self.ready[part].is_empty();
                    parts.push(if is_length {
                        Data::Value(self.length(part, &parts)?)
                    } else {
                        self.node(part, &parts)?
                    });
                }
                Ok(Data::Parts(parts))
            }
            Shape::List(_, element, _)
                if !node.words.is_empty() && (self.has_only_words(*element) || self.dice.one_in(2)) =>
            {
                Ok(Data::text(&node.words[self.dice.index(node.words.len())]))
            }
            Shape::List(count, element, spelling) => {
                let length = match spelling {
                    Spelling::Counted => self.scope.count(count, fields)?,
                    _ if let Some(width) = self.widths[id] => width,
                    Spelling::Word | Spelling::Line if node.allowed.is_none() => {
                        let lengths =
                            Domain::between(1, if self.aim.is_max() || self.dice.one_in(4) { WORD } else { 2 });
                        self.aim.choose(self.dice, &lengths, Role::Length).unwrap_or(1)
                    }
                    _ => self.length(id, fields)?,
                };
                self.widths[id] = node.even.map(|_| length);
                format.even_lists(id).for_each(|list| self.widths[list] = None);
                let negative = |_| broken(node.span, format!("`{}` would have {length} elements", node.name));
                let length = usize::try_from(length).map_err(negative)?;
                self.grow(id, length)?;
                for distinct in &node.distinct {
                    // Only a grid that is read by rows compares the elements of its elements.
                    let each = match &format.nodes[*element].shape {
                        Shape::List(cols, ..) => usize::try_from(self.scope.count(cols, fields)?).unwrap_or(0),
                        _ => 1,
                    };
                    self.draw_distinct(distinct, length.saturating_mul(each))?;
                }
                let mut list = Data::Parts((0..length).map(|_| self.node(*element, fields)).collect::<Result<_, _>>()?);
                if matches!(spelling, Spelling::Line) {
                    self.end_visibly(&mut list, *element, fields)?;
                }
                if !node.tallies.is_empty() {
                    self.tally_list(id, &mut list)?;
                }
                Ok(list)
            }
        }
    }

    /// Spaces at the end of a line are not read, and one such line among many would spoil the whole case.
    fn end_visibly(&mut self, line: &mut Data, letter: NodeId, fields: &[Data]) -> Result<(), Fault> {
        let Data::Parts(letters) = line else { return Ok(()) };
        if let Some(last) = letters.last_mut().filter(|last| last.value() == SPACE) {
            let visible = self.domain(letter, fields)?.within(&Domain::between(SPACE + 1, i64::MAX));
            *last = Data::Value(self.dice.value(&visible).unwrap_or(SPACE));
        }
        Ok(())
    }

    /// Whether this is a coordinate of cells that must hold what the `border` of some grid may not.
    fn keeps_off_border(&self, leaf: NodeId) -> bool {
        let values = |allowed| self.scope.allowed(allowed, &[]).ok();
        let excludes =
            |[own, border]: [Option<Domain>; 2]| own.zip(border).is_some_and(|(a, b)| a.within(&b).size() == 0);
        self.scope.format.nodes.iter().any(|grid| {
            let mut own = grid.areas.iter().filter(|(area, _)| matches!(area, Area::At(at) if at.contains(&leaf)));
            let borders = grid.areas.iter().filter(|(area, _)| matches!(area, Area::Border));
            own.any(|(_, own)| borders.clone().any(|(_, border)| excludes([values(own), values(border)])))
        })
    }

    fn has_only_words(&self, letter: NodeId) -> bool {
        self.scope.format.nodes[letter].allowed.as_ref().is_none_or(|allowed| allowed.parts.is_empty())
    }

    fn length(&mut self, node: NodeId, fields: &[Data]) -> Result<i64, Fault> {
        let domain = self.domain(node, fields)?;
        self.aim.choose(self.dice, &domain, Role::Length).ok_or_else(|| self.empty(node))
    }

    /// Draws the leaves of `count` elements at once, as different points of the product of their domains.
    pub fn draw_distinct(&mut self, distinct: &Distinct, count: usize) -> Result<(), Fault> {
        let domains = distinct.leaves.iter().map(|&leaf| Ok(self.open_values(leaf, &[])?.merged()));
        let domains: Vec<Domain> = domains.collect::<Result<_, Fault>>()?;
        let room = domains.iter().fold(1, |room: u128, domain| room.saturating_mul(domain.size()));
        if room < count as u128 {
            let message = format!("{count} different values are needed, but there are only {room}");
            return Err(broken(distinct.span, message));
        }
        let close = domains.len() == 1 && !self.aim.is_max() && !self.dice.one_in(4);
        let room = if close { room.min((count as u128 + 2) * self.dice.pick(&[1, 2, 4])) } else { room };
        let mut points = self.dice.different(count, room);
        if distinct.increasing {
            points.sort_unstable_by(|a, b| b.cmp(a));
        }
        for (&leaf, domain) in distinct.leaves.iter().zip(&domains).rev() {
            self.ready[leaf] = points.iter().map(|point| domain.nth(point % domain.size())).collect();
            points.iter_mut().for_each(|point| *point /= domain.size());
        }
        Ok(())
    }
}
