//! Listing the actions of a state, and taking one by its number.

use crate::hir::{Each, Effect, Game, GameAction, MoverField, Type};
use crate::ir::{Code, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::ONE;
use crate::lower::state::spelling::State;
use crate::lower::values::{Carried, HomeId, Value, View, element_type};

/// For each `action` of a game, the list of its elements if it has a source.
pub(super) struct Actions(Vec<Option<Value>>);

/// The code of a search that lists the actions of a state, and that takes one of them as often as it is run.
pub(super) struct Turns {
    /// Sets `count`.
    pub listing: Code,
    pub count: Var,
    /// Takes the action numbered `action`.
    pub taking: Code,
    pub action: Var,
    pub state: State,
}

impl Actions {
    pub fn count(&self, e: &Lowerer) -> Val {
        self.0.iter().fold(Val::Const(0), |count, list| e.add(count, list.as_ref().map_or(ONE, Value::len)))
    }
}

impl Lowerer<'_> {
    pub(super) fn list_actions(&self, game: &Game) -> Actions {
        let list = |declared: &GameAction| declared.each.as_ref().map(|each| Value::List(self.elements_of(each)));
        self.pinning_all(|| Actions(game.actions.iter().map(list).collect()))
    }

    pub(super) fn elements_of(&self, each: &Each) -> View {
        let element = element_type(&each.source);
        let list = match each.filter {
            None => self.detach(self.collect(&each.source), &each.source.ty, HomeId::Var(each.binder)),
            Some(_) => {
                let list = self.new_list(&element, HomeId::Var(each.binder));
                self.each_passing(each, &[], &|item| self.append(&list, &item));
                self.view(&list)
            }
        };
        self.in_buffers(&list, &element, HomeId::Var(each.binder))
    }

    fn element_at(&self, list: &Option<Value>, index: Val) -> Option<Value> {
        if let Some(Value::List(view)) = list { Some(self.item(view, index)) } else { None }
    }

    /// The number is below the count of the actions.
    pub(super) fn take_action_numbered(&self, game: &Game, actions: &Actions, number: Val) {
        let rest = self.var(number);
        self.block(|done| {
            for (declared, list) in game.actions.iter().zip(&actions.0) {
                let count = list.as_ref().map_or(ONE, Value::len);
                self.when(self.below(rest, count), || {
                    let element = self.element_at(list, self.get(rest));
                    let bound = Vec::from_iter(declared.each.as_ref().map(|each| each.binder).zip(element));
                    self.with(&bound, || self.run(&declared.body));
                    self.leave(done);
                });
                self.set(rest, self.sub(rest, count));
            }
        });
    }

    pub(super) fn turns(&self, game: &Game) -> Turns {
        let (action, count) = (self.var(0), self.var(0));
        let in_search = |lower: &mut dyn FnMut()| self.capture(|| self.repeatedly(|| self.muted(lower))).0;
        let mut lists = Vec::new();
        let listing = in_search(&mut || {
            let actions = self.list_actions(game);
            self.set(count, actions.count(self));
            lists.extend(actions.0.into_iter().map(|list| list.map(|list| Carried::new(self, list))));
        });
        // Without spawns the slots cannot pile up, and a state keeps its size if they are never renumbered.
        let is_spawned = |&kind: &_| {
            let spawns = |effect| matches!(effect, Effect::Spawns(own) if own == kind);
            game.actions.iter().any(|declared| self.program.find_effect(&declared.body, spawns).is_some())
        };
        let unspawned: Vec<_> = self.all_kinds().filter(|kind| !is_spawned(kind)).map(Type::Mover).collect();
        let taking = in_search(&mut || {
            let actions = Actions(lists.iter().map(|list| Some(list.as_ref()?.again(self))).collect());
            let take = || self.take_action_numbered(game, &actions, self.get(action));
            self.pinning(&Vec::from_iter(&unspawned), take);
        });
        let mut state = self.state_written_by(&taking, true).ignoring_idle_headings();
        // An `id` that is read outside the actions' bodies makes the number of spawns count, too.
        let reads_ids = |&kind: &_| {
            let reads = |effect| matches!(effect, Effect::ReadsField(mover, MoverField::Id) if mover.mover_kind() == Some(kind));
            game.turn_clauses().any(|clause| self.program.find_effect(clause, reads).is_some())
        };
        state.written.vars.extend(self.all_kinds().filter(reads_ids).map(|kind| self.columns(kind).reads_id));
        Turns { listing, count, taking, action, state }
    }
}
