//! The commands that are worth trying in a state.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::graph::Reach;
use super::survey::Survey;
use super::unreached::is_covered;
use crate::engine::{Coverage, Deed, Second, View};
use crate::rules::vocabulary::{Builtin, VerbIx, Vocabulary};
use crate::rules::{ActionIx, ObjectIx, Rules};

/// The most commands like `take A and B` that are tried in one state.
const MAX_LISTS: usize = 128;

/// A verb and nouns that some action answers to.
struct Call {
    deed: Deed,
    actions: Vec<ActionIx>,
    matters: bool,
}

pub(super) struct Moves<'a> {
    survey: &'a Survey,
    in_room: Vec<Vec<Call>>,
    on_object: Vec<Vec<Call>>,
    anywhere: Vec<Call>,
    /// The move that does nothing but pass time.
    wait: Deed,
    /// Whether the order can matter in which each object is taken or dropped with others.
    is_fussy: Vec<bool>,
}

#[derive(Default)]
pub(super) struct Choices {
    pub moves: Vec<Deed>,
    /// Commands that lead nowhere new, but may be the first to show some text or earn some points.
    pub asides: Vec<Deed>,
    /// Whether a command was left out that could lead to a win, or to a quicker one.
    pub is_partial: bool,
    /// How many actions were looked at.
    pub work: usize,
}

impl<'a> Moves<'a> {
    pub fn new(rules: &Rules, survey: &'a Survey) -> Self {
        let calls =
            |actions: &mut dyn Iterator<Item = ActionIx>, object| calls(rules, survey, actions, object);
        let in_room = rules.rooms.values().map(|room| {
            let ways = room.exits.iter().map(|(way, _)| Vocabulary::stock(Builtin::Way(*way)));
            let ways = indexmap::IndexSet::<_>::from_iter(ways).into_iter();
            let go = |way| Call { deed: Deed::new(way, None, None), actions: Vec::new(), matters: true };
            ways.map(go).chain(calls(&mut room.actions.clone(), None)).collect()
        });
        let on_object = rules
            .objects
            .values()
            .zip(0..)
            .map(|(object, index)| calls(&mut object.actions.clone(), Some(index)));
        let is_fussy = rules.objects.values().map(|object| {
            let verbs = object.actions.clone().flat_map(|action| &rules.actions[action].verbs);
            verbs
                .map(|verb| rules.vocabulary.verbs[*verb].builtin)
                .any(|it| matches!(it, Some(Builtin::Take | Builtin::Drop)))
                || !object.drops.is_empty()
                || object.variants.iter().any(|variant| variant.portable.is_some())
        });
        let idle = [Builtin::Wait, Builtin::Inventory, Builtin::Look].map(Vocabulary::stock);
        let wait = idle.into_iter().find(|verb| !rules.vocabulary.verbs[*verb].is_used).unwrap_or(idle[0]);
        Self {
            survey,
            in_room: in_room.collect(),
            on_object: on_object.collect(),
            anywhere: calls(&mut rules.lone_actions.iter().copied(), None),
            wait: Deed::new(wait, None, None),
            is_fussy: is_fussy.collect(),
        }
    }

    pub fn choices(&self, view: View, reach: Reach, coverage: &mut Coverage) -> Choices {
        let View { rules, world, .. } = view;
        // Of moves with the same outcome the first is kept, and waiting is the plainest.
        let mut choices = Choices { moves: vec![self.wait.clone()], ..Choices::default() };
        let near = Vec::from_iter(view.in_reach());
        let of_objects = near.iter().flat_map(|object| &self.on_object[*object]);
        for Call { deed, actions, matters } in
            self.in_room[world.room].iter().chain(of_objects).chain(&self.anywhere)
        {
            choices.work += actions.len();
            let is_builtin = rules.vocabulary.verbs[deed.verb].builtin.is_some();
            if matches!(deed.second, Second::Object(with) if near.binary_search(&with).is_err())
                || (!is_builtin && actions.iter().all(|action| is_idle(view, *action, coverage)))
            {
                continue;
            }
            if *matters {
                choices.moves.push(deed.clone());
            } else if !actions
                .iter()
                .all(|it| is_covered(&rules.actions[*it], coverage.tried[*it], coverage.succeeded[*it]))
            {
                choices.asides.push(deed.clone());
            }
        }

        let [take, drop, examine] = [Builtin::Take, Builtin::Drop, Builtin::Examine].map(Vocabulary::stock);
        let mut to_take = Vec::new();
        for &object in &near {
            coverage.reached[object] = true;
            let pays = rules.objects[object].points > 0;
            if pays && self.survey.reads_score && !world.things[object].has_paid {
                choices.moves.push(Deed::new(examine, [object], None));
            }
            if !world.has(object) && (self.is_fussy[object] || rules.objects[object].portable) {
                to_take.extend((reach == Reach::Untidy || self.survey.is_useful[object]).then_some(object));
            }
            if pays && !coverage.paid[object] {
                choices.asides.extend([take, examine].map(|verb| Deed::new(verb, [object], None)));
            }
        }
        self.add_lists(take, &to_take, &mut choices);

        let carried = Vec::from_iter(near.iter().copied().filter(|object| world.has(*object)));
        let asks = near.iter().map(|object| &self.survey.object_asks[*object]);
        let asks = asks.chain([&self.survey.room_asks[world.room], &self.survey.asks_anywhere]);
        let mut asked = Vec::from_iter(asks.clone().flat_map(|it| it.objects.iter().copied()));
        asked.sort_unstable();
        let is_asked = |object: &ObjectIx| reach == Reach::Untidy || asked.binary_search(object).is_ok();
        let (to_drop, to_keep): (Vec<_>, Vec<_>) = carried.iter().partition(|object| is_asked(object));
        self.add_lists(drop, &to_drop, &mut choices);
        if !to_keep.is_empty() && asks.clone().any(|it| it.empty_hands) {
            choices.moves.push(Deed::new(drop, carried.iter().copied(), None));
        }
        choices.is_partial |= to_keep.iter().any(|object| self.survey.is_burden[*object]);
        choices
    }

    /// Adds each way of naming some of these objects in one command, the shortest first.
    fn add_lists(&self, verb: VerbIx, objects: &[ObjectIx], choices: &mut Choices) {
        let mut next = choices.moves.len();
        choices.moves.extend(objects.iter().map(|object| Deed::new(verb, [*object], None)));
        let limit = choices.moves.len() + MAX_LISTS;
        while let Some(list) = choices.moves.get(next).map(|deed| deed.objects.clone()) {
            let last = list[list.len() - 1];
            let may_follow = |it: &&ObjectIx| {
                !list.contains(it) && (**it > last || self.is_fussy[last] || self.is_fussy[**it])
            };
            for object in objects.iter().filter(may_follow) {
                if choices.moves.len() == limit {
                    choices.is_partial = true;
                    return choices.moves.push(Deed::new(verb, objects.iter().copied(), None));
                }
                choices.moves.push(Deed::new(verb, list.iter().chain([object]).copied(), None));
            }
            next += 1;
        }
    }
}

/// Whether an action is sure to do nothing new just now. It is much quicker to ask than to try.
fn is_idle(view: View, index: ActionIx, coverage: &Coverage) -> bool {
    let action = &view.rules.actions[index];
    view.surely_fails(&action.when)
        || (coverage.tried[index] && action.otherwise.is_empty() && view.surely_fails(&action.needs))
}

/// The different things that can be said to a list of actions. Verbs that call for the same ones count once.
fn calls(
    rules: &Rules,
    survey: &Survey,
    list: &mut dyn Iterator<Item = ActionIx>,
    object: Option<ObjectIx>,
) -> Vec<Call> {
    let vocabulary = &rules.vocabulary;
    let mut answering = IndexMap::<_, Vec<ActionIx>>::new();
    for index in list {
        let action = &rules.actions[index];
        action.verbs.iter().for_each(|verb| answering.entry((*verb, action.with)).or_default().push(index));
    }
    let mut seen = FxHashSet::default();
    let mut calls = Vec::new();
    for ((verb, with), actions) in answering {
        let builtin = vocabulary.verbs[verb].builtin;
        let is_plain_list = object.is_some()
            && with.is_none()
            && [Builtin::Take, Builtin::Drop].map(Vocabulary::stock).contains(&verb);
        let is_meta = object.is_none() && with.is_none() && matches!(builtin, Some(Builtin::Meta(_)));
        // A room's verbs also reach the adventure's own actions, so lone verbs are never quite alike.
        let likeness = (builtin, vocabulary.verbs[verb].stands_for.clone(), actions.clone());
        if !is_plain_list && !is_meta && (object.is_none() || seen.insert(likeness)) {
            let matters = actions.iter().any(|action| survey.matters[*action]);
            calls.push(Call { deed: Deed::new(verb, object, with), actions, matters });
        }
    }
    calls
}
