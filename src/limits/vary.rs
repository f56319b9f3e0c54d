//! Small random changes to a level, whatever its form. They only try to keep the limits: the caller checks each result.

use super::Limiter;
use super::data::{Data, Sample};
use super::dice::Dice;
use super::draw::{Aim, Drawer, Role};
use super::edit;
use super::scope::Scope;
use crate::input::{Count, Leaf, NodeId, Shape};

/// A kind of change to a value, a piece or an element of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Swap,
    Move,
    Change,
    Add,
    Remove,
}

impl Edit {
    pub const ALL: &[Edit] = &[Edit::Swap, Edit::Move, Edit::Change, Edit::Add, Edit::Remove];
    /// These leave a level with the things that it had.
    pub const REARRANGING: &[Edit] = &[Edit::Swap, Edit::Move];
}

/// Its methods give none where the edit does not apply, and may then have left the level half changed.
pub(super) struct Varier<'a> {
    pub drawer: Drawer<'a>,
    pub level: Sample,
    /// The cell that was last edited. Edits that work only together tend to lie close.
    pub focus: Option<usize>,
}

impl<'a> Varier<'a> {
    pub fn new(limiter: &'a Limiter<'a>, dice: &'a mut Dice, level: Sample) -> Self {
        Self { drawer: Drawer::new(Scope::of(limiter, &level), dice, Aim::even(100)), level, focus: None }
    }

    pub fn apply(&mut self, edit: Edit) -> Option<()> {
        let (format, leaf) = (self.drawer.scope.format, self.some_leaf()?);
        let holders: Vec<_> = std::iter::successors(format.holder(leaf), |&inner| format.holder(inner)).collect();
        let holder = (!holders.is_empty()).then(|| self.drawer.dice.pick(&holders));
        if let Some(grid) = holder.filter(|&it| matches!(format.nodes[it].shape, Shape::Grid(_))) {
            return self.edit_grid(grid, leaf, edit);
        }
        let is_place = matches!(format.leaf(leaf), Some(Leaf::Coordinate(_)));
        match (edit, holder) {
            (Edit::Move, _) if is_place => self.change_value(leaf, true),
            (Edit::Move, Some(list)) => self.move_element(list),
            (Edit::Swap, Some(_)) => self.swap_values(leaf),
            (Edit::Change, Some(list)) if self.drawer.dice.one_in(3) => self.redraw_element(list),
            (Edit::Change, _) => {
                let is_step = !format.leaf(leaf)?.is_character() && self.drawer.dice.one_in(2);
                self.change_value(leaf, is_step)
            }
            (Edit::Add, Some(list)) => {
                let (instance, length) = self.some_instance(list)?;
                let at = self.drawer.dice.index(length + 1);
                self.insert_element(list, instance, at)
            }
            (Edit::Remove, Some(list)) => {
                let (instance, at) = self.some_element(list)?;
                edit::drop_elements(format, &mut self.level, list, instance, at..at + 1);
                Some(())
            }
            (_, None) => None,
        }
    }

    /// Makes one part of the level all alike, or puts it in order. Many puzzles are won in such a state, which chance
    /// would never draw.
    pub fn tidy(&mut self) -> Option<()> {
        let (format, leaf) = (self.drawer.scope.format, self.some_leaf()?);
        let mut values = self.level.values_of(format, leaf);
        let places = match format.holder(leaf).filter(|&it| matches!(format.nodes[it].shape, Shape::Grid(_))) {
            Some(grid) => self.sheet(grid, leaf)?.plain_cells(),
            None => (0..values.len()).collect(),
        };
        let mut tidied: Vec<i64> = places.iter().map(|&place| values[place]).collect();
        tidied.sort_unstable();
        let some = self.drawer.dice.some(&tidied)?;
        match self.drawer.dice.index(5) {
            0 => {}
            1 => tidied.reverse(),
            2 => tidied.rotate_left(1),
            _ => tidied.fill(some),
        }
        places.into_iter().zip(tidied).for_each(|(place, value)| values[place] = value);
        edit::change(format, &mut self.level, leaf, |index, _| values[index]);
        Some(())
    }

    /// Any but a number that sizes something. Long lists are chosen more often, but do not drown out single numbers.
    fn some_leaf(&mut self) -> Option<NodeId> {
        let format = self.drawer.scope.format;
        let sizes = |leaf: NodeId| {
            let role = || self.drawer.role(format.nodes[leaf].item, leaf);
            format.is_scalar(leaf) && matches!(role(), Role::Side | Role::Exponent | Role::Length)
        };
        let leaves = (0..format.nodes.len()).filter(|&node| format.leaf(node).is_some() && !sizes(node));
        let weight = |leaf| self.level.values_of(format, leaf).len().isqrt().max(1);
        let tickets: Vec<_> = leaves.flat_map(|leaf| std::iter::repeat_n(leaf, weight(leaf))).collect();
        self.drawer.dice.some(&tickets)
    }

    /// One of these places, with each value that they hold equally likely: a hero is taken as often as a wall.
    pub fn by_value(&mut self, values: &[i64], places: &[usize]) -> Option<usize> {
        let mut held: Vec<i64> = places.iter().map(|&place| values[place]).collect();
        held.sort_unstable();
        held.dedup();
        let value = self.drawer.dice.some(&held)?;
        self.drawer.dice.some(&places.iter().copied().filter(|&place| values[place] == value).collect::<Vec<_>>())
    }

    fn swap_values(&mut self, leaf: NodeId) -> Option<()> {
        let format = self.drawer.scope.format;
        let mut values = self.level.values_of(format, leaf);
        let first = self.by_value(&values, &Vec::from_iter(0..values.len()))?;
        let others: Vec<_> = (0..values.len()).filter(|&other| values[other] != values[first]).collect();
        values.swap(first, self.drawer.dice.some(&others)?);
        edit::change(format, &mut self.level, leaf, |index, _| values[index]);
        Some(())
    }

    fn change_value(&mut self, leaf: NodeId, is_step: bool) -> Option<()> {
        let format = self.drawer.scope.format;
        let chosen = self.drawer.dice.index(self.level.values_of(format, leaf).len().max(1));
        let tallies: Vec<_> = format.ancestors_of(Some(leaf)).flat_map(|outer| &format.nodes[outer].tallies).collect();
        self.at(leaf, chosen, |drawer, data, fields| {
            let counted = drawer.dice.some(&tallies).filter(|_| drawer.dice.one_in(4));
            *data = match counted {
                _ if is_step => Data::Value(data.value().checked_add(drawer.dice.pick(&[-2, -1, -1, 1, 1, 2]))?),
                Some(tally) => Data::Value(drawer.dice.value(&drawer.scope.allowed(&tally.values, &[]).ok()?)?),
                None => drawer.node(leaf, fields).ok()?,
            };
            Some(())
        })
    }

    /// One instance of a list, and its length.
    fn some_instance(&mut self, list: NodeId) -> Option<(usize, usize)> {
        let mut instances = Vec::new();
        let mut note = |data: &mut Data, _: &mut [Data]| instances.push((instances.len(), data.parts().len()));
        edit::each(self.drawer.scope.format, &mut self.level, list, &mut note);
        self.drawer.dice.some(&instances)
    }

    /// One instance of a list, and an index into it.
    fn some_element(&mut self, list: NodeId) -> Option<(usize, usize)> {
        let (instance, length) = self.some_instance(list)?;
        (length > 0).then(|| (instance, self.drawer.dice.index(length)))
    }

    /// Works on one instance of a node, given the parts before it in the nearest record.
    fn at<T>(
        &mut self,
        node: NodeId,
        instance: usize,
        mut work: impl FnMut(&mut Drawer<'a>, &mut Data, &mut [Data]) -> Option<T>,
    ) -> Option<T> {
        let (mut indexes, mut result) = (0.., None);
        edit::each(self.drawer.scope.format, &mut self.level, node, &mut |data, fields| {
            if indexes.next() == Some(instance) {
                result = work(&mut self.drawer, data, fields);
            }
        });
        result
    }

    /// Works on the elements of one instance of a list, and keeps up the field that counts them, if one does.
    fn in_list<T>(
        &mut self,
        list: NodeId,
        instance: usize,
        mut work: impl FnMut(&mut Drawer<'a>, &mut Vec<Data>, &[Data]) -> Option<T>,
    ) -> Option<T> {
        self.at(list, instance, |drawer, data, fields| {
            let Data::Parts(elements) = data else { return None };
            let result = work(drawer, elements, fields);
            if let Shape::List(Count::Field(field), ..) = drawer.scope.format.nodes[list].shape {
                fields[field] = Data::Value(elements.len() as i64);
            }
            result
        })
    }

    fn redraw_element(&mut self, list: NodeId) -> Option<()> {
        let (instance, at) = self.some_element(list)?;
        self.in_list(list, instance, |drawer, elements, fields| {
            drawer.node(list + 1, fields).ok().map(|new| elements[at] = new)
        })
    }

    /// Takes an element to another place, which may be in another instance of the list.
    fn move_element(&mut self, list: NodeId) -> Option<()> {
        let ((from, at), (other, _)) = (self.some_element(list)?, self.some_instance(list)?);
        let Shape::List(count, ..) = &self.drawer.scope.format.nodes[list].shape else { return None };
        let to = if matches!(count, Count::Many | Count::Field(_)) { other } else { from };
        let mut element = self.in_list(list, from, |_, elements, _| Some(elements.remove(at)));
        self.in_list(list, to, |drawer, elements, _| {
            let at = drawer.dice.index(elements.len() + 1);
            element.take().map(|element| elements.insert(at, element))
        })
    }

    /// Draws a new element for one instance of a list, and for every list that shares its count.
    pub fn insert_element(&mut self, list: NodeId, instance: usize, at: usize) -> Option<()> {
        let format = self.drawer.scope.format;
        let insert = |this: &mut Self, list: NodeId, instance| {
            this.in_list(list, instance, |drawer, elements, fields| {
                drawer.node(list + 1, fields).ok().map(|new| elements.insert(at.min(elements.len()), new))
            })
        };
        let Shape::List(count @ Count::Item(item), ..) = &format.nodes[list].shape else {
            return insert(self, list, instance);
        };
        self.level.items[*item] = Data::Value(self.level.items[*item].value() + 1);
        // Inner lists come first, since a new element of an outer one is drawn at the new length.
        self.drawer.scope = Scope::of(self.drawer.scope.limiter, &self.level);
        let shares = |node: &NodeId| matches!(&format.nodes[*node].shape, Shape::List(other, ..) if other == count);
        for node in (0..format.nodes.len()).rev().filter(shares) {
            (0..).map_while(|instance| insert(self, node, instance)).count();
        }
        Some(())
    }
}
