//! The rules bound to a school.

use std::sync::Arc;

use indexmap::IndexSet;
use skoolyard_content::{Id, Text};

use super::dice::Hopeful;
use super::machine::Flow;
use super::{Deed, Ending, Event, Machine, Output, Play, Saved, School, Site, View};
use crate::Rules;
use crate::rules::vocabulary::{Builtin, VerbIx, Vocabulary};
use crate::rules::{ActionIx, ObjectIx};

const TRIGGERS_AN_OPERATION: usize = 8;

/// A quest in progress. Once it has ended, nothing more happens in it.
#[derive(Clone, Debug)]
pub struct Quest(Play);

/// Something that the hero could do just now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// What to call it in a menu, as in "Feed dog with bun".
    pub label: String,
    pub verb: Text,
    pub object: Option<Id>,
    pub with: Option<Id>,
}

/// An object of a quest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item<'a> {
    pub id: Id,
    pub name: &'a str,
    pub sprite: Option<Id>,
}

/// A quest's page in the notebook.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journal {
    pub title: String,
    pub intro: String,
    /// The steps of the present hint that have been asked for.
    pub hints: Vec<String>,
    pub has_more_hints: bool,
    pub score: u32,
    pub max_score: u32,
    pub ending: Option<Ending>,
}

impl Quest {
    /// The most operations that a quest may take on one tick.
    pub const ALLOWANCE: usize = 50_000;

    /// Starts a quest whose rules came from [`Rules::quest`].
    pub fn begin(rules: Arc<Rules>, seed: u64, school: &dyn School) -> (Self, Vec<Output>) {
        let mut play = Play::new(rules, seed);
        play.allowance = Self::ALLOWANCE;
        play.world.visited =
            (0..play.rules.rooms.len()).map(|room| play.view(Some(school)).is_in(room)).collect();
        let out = play.run(Some(school), |machine| machine.begin());
        (Self(play), out)
    }

    pub fn save(&self) -> Saved {
        self.0.save()
    }

    /// Carries on from a save, under rules that may have been edited since.
    pub fn restore(rules: Arc<Rules>, saved: &Saved) -> Self {
        Self(Play::restore(rules, saved))
    }

    /// Has whatever happens next cut short after so many operations.
    pub const fn allow(&mut self, operations: usize) {
        (self.0.allowance, self.0.work) = (operations, 0);
    }

    /// The operations that the last thing to happen took.
    pub const fn work(&self) -> usize {
        self.0.work
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.0.rules
    }

    pub fn ending(&self) -> Option<Ending> {
        self.0.world.ending
    }

    pub fn flag(&self, name: Id) -> Option<i32> {
        self.0.rules.flags.get_index_of(&name).map(|flag| self.0.world.flags[flag])
    }

    pub fn raise(&mut self, event: &Event, school: &dyn School) -> Vec<Output> {
        self.run(school, |machine| {
            let rules = machine.rules;
            if let Event::Enter(room) = event
                && let Some((index, _, room)) = rules.rooms.get_full(room)
            {
                machine.world.visited[index] = true;
                return machine.react(&room.on_enter);
            }
            machine.work += rules.on_school.len() / TRIGGERS_AN_OPERATION;
            let mut set_off = rules.on_school.iter().filter(|(trigger, _)| event.sets_off(trigger));
            set_off.try_for_each(|(_, action)| machine.react(&[*action]))
        })
    }

    /// Lets a move's worth of time go by, for timers, `every` and `Turn` actions.
    pub fn pass_move(&mut self, school: &dyn School) -> Vec<Output> {
        self.run(school, |machine| {
            machine.world.moves = machine.world.moves.saturating_add(1);
            machine.finish_move(1)
        })
    }

    /// What the hero could do: to things that lie near him, with no object, and then to what he carries.
    pub fn offered(&self, school: &dyn School) -> Vec<Offer> {
        self.deeds(school).into_iter().map(|deed| self.offer(deed)).collect()
    }

    /// Does something, if it is still on offer. It takes no time.
    pub fn perform(&mut self, offer: &Offer, school: &dyn School) -> Vec<Output> {
        match self.deeds(school).into_iter().find(|deed| self.offer(*deed) == *offer) {
            Some((verb, object, with)) => {
                self.run(school, |machine| machine.perform(&Deed::new(verb, object, with)))
            }
            None => Vec::new(),
        }
    }

    /// The objects to draw, and where.
    pub fn lying(&self) -> impl Iterator<Item = (Item<'_>, Site)> {
        let view = self.0.view(None);
        (0..view.rules.objects.len())
            .flat_map(move |object| view.sites(object).map(move |at| (self.item(object), at)))
    }

    pub fn carried(&self) -> impl Iterator<Item = Item<'_>> {
        self.0.world.carried().map(|object| self.item(object))
    }

    pub fn journal(&self, school: &dyn School) -> Journal {
        let view = self.0.view(Some(school));
        let hint = view.hint().filter(|_| self.ending().is_none());
        let (shown, hidden) = hint.map_or((&[][..], &[][..]), |hint| {
            view.rules.hints[hint].steps.split_at(self.0.hints_shown[hint])
        });
        Journal {
            title: view.fill(view.rules.title, &[]),
            intro: view.fill(view.rules.intro, &[]),
            hints: shown.iter().map(|step| view.fill(step.as_str(), &[])).collect(),
            has_more_hints: !hidden.is_empty(),
            score: view.world.score,
            max_score: view.rules.max_score,
            ending: self.ending(),
        }
    }

    /// Adds the next step of the present hint to the journal, and gives it.
    pub fn next_hint(&mut self, school: &dyn School) -> Option<String> {
        self.0.next_hint(Some(school))
    }

    fn run(&mut self, school: &dyn School, happen: impl FnOnce(&mut Machine) -> Flow) -> Vec<Output> {
        if self.ending().is_some() { Vec::new() } else { self.0.run(Some(school), happen) }
    }

    fn deeds(&self, school: &dyn School) -> IndexSet<Call> {
        if self.ending().is_some() {
            return IndexSet::new();
        }
        let view = self.0.view(Some(school));
        let (carried, lying): (Vec<_>, Vec<_>) = view.in_reach().partition(|object| view.world.has(*object));
        let alone = calls(view, view.rules.lone_actions.iter().copied(), None);
        let on = |objects: Vec<ObjectIx>| objects.into_iter().flat_map(move |object| calls_on(view, object));
        on(lying).chain(alone).chain(on(carried)).collect()
    }

    fn offer(&self, (index, object, with): Call) -> Offer {
        let rules = &self.0.rules;
        let verb = rules.vocabulary.phrase(index);
        let (initial, rest) = verb.split_at(verb.ceil_char_boundary(1));
        let mut label = initial.to_uppercase() + rest;
        let [object, with] = [object, with].map(|object| object.map(|object| self.item(object)));
        label.extend(object.map(|object| format!(" {}", object.name)));
        let preposition = rules.vocabulary.preposition_for(index);
        label.extend(with.map(|with| format!(" {preposition} {}", with.name)));
        Offer { label, verb: verb.into(), object: object.map(|it| it.id), with: with.map(|it| it.id) }
    }

    fn item(&self, object: ObjectIx) -> Item<'_> {
        let objects = &self.0.rules.objects;
        Item { id: objects.keys()[object], name: &objects[object].name, sprite: objects[object].sprite }
    }
}

/// A verb, its object and its second noun.
type Call = (VerbIx, Option<ObjectIx>, Option<ObjectIx>);

/// An action whose second noun is out of reach is offered without it, so that its `fail` can give a clue.
fn calls(
    view: View,
    actions: impl Iterator<Item = ActionIx>,
    object: Option<ObjectIx>,
) -> impl Iterator<Item = Call> {
    (actions.map(move |action| &view.rules.actions[action]))
        .filter(move |action| view.applies(action, &mut Hopeful))
        .map(move |action| (action.verbs[0], object, action.with.filter(|with| view.is_near(*with))))
}

fn calls_on(view: View, object: ObjectIx) -> impl Iterator<Item = Call> {
    let is_carried = view.world.has(object);
    let stock = [
        (Builtin::Take, view.is_portable(object)),
        (Builtin::Examine, !view.text_of(object).is_empty()),
        (Builtin::Drop, true),
    ];
    let stock = stock
        .into_iter()
        .filter(|(_, suits)| *suits)
        .map(move |(it, _)| (Vocabulary::stock(it), Some(object), None));
    let pointless = Some(if is_carried { Builtin::Take } else { Builtin::Drop });
    (calls(view, view.rules.objects[object].actions.clone(), Some(object)).chain(stock))
        .filter(move |(verb, ..)| view.rules.vocabulary.verbs[*verb].builtin != pointless)
}
