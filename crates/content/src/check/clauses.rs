//! Finds every place outside lists where a game speaks the language, and checks its use of `"$it"`.

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use super::calls::callee;
use crate::adventure::{Action, Adventure, Name};
use crate::language::{Condition, Effect, IT, Trigger};
use crate::schema::{Brain, Layer};
use crate::{Command, Diagnostic, Game, Id, List, Report, Severity, Span, Spanned, Table, Text, macro_words};

/// Some conditions, and the effects that follow from them.
pub(super) struct Clause<'a> {
    pub when: &'a [Condition],
    pub then: &'a [Effect],
    /// Whether `"$it"` stands for anything there.
    has_it: bool,
    pub askers: Askers,
    pub span: Option<Span>,
}

/// Who may ask a clause on one tick.
#[derive(Clone, Copy)]
pub(super) enum Askers {
    One,
    /// Once for each thing that has happened.
    Happenings,
    /// Each that this character, thing, tag or group stands for, or everyone for `"*"`.
    Named(Id),
    /// Each source of this stimulus.
    Sources(Id),
    /// Each of these people, of each source of this stimulus.
    Heeders(Id, Id),
}

pub(super) fn of<'a>(game: &'a Game, layer: &Layer) -> Vec<Clause<'a>> {
    let mut clauses = Vec::new();
    let mut add = |when: &'a [Condition], then: &'a [Effect], has_it, askers, span| {
        clauses.push(Clause { when, then, has_it, askers, span });
    };
    let everyone = Askers::Named(crate::EVERYONE);
    for (&id, it) in &game.rules {
        let askers = if it.on.is_some() { Askers::Happenings } else { Askers::One };
        add(&it.when, &it.then, matches!(it.on, Some(Trigger::Stimulus(_))), askers, layer.rules.span(id));
    }
    for (&id, day) in &game.days {
        add(&day.goal, &day.begin, false, Askers::One, layer.days.span(id));
        day.feats.values().for_each(|it| add(&it.when, &[], false, Askers::One, layer.days.span(id)));
    }
    for (&id, it) in &game.uses {
        let askers = it.on.map_or(Askers::One, Askers::Named);
        add(&it.when, &[], it.on.is_some(), askers, layer.uses.span(id));
        add(&it.needs, &it.then, it.on.is_some(), Askers::One, layer.uses.span(id));
    }
    for (&owner, duties) in &game.routines {
        let span = |id| layer.routines.get(owner)?.span(id);
        duties.iter().for_each(|(&id, it)| add(&it.when, &[], false, Askers::Named(owner), span(id)));
    }
    for (&owner, heeds) in &game.heeds {
        for (&id, it) in heeds {
            let span = layer.heeds.get(owner).and_then(|heeds| heeds.span(id));
            add(&it.when, &[], true, Askers::Heeders(owner, it.notices), span);
            add(&[], &it.then, true, Askers::Named(owner), span);
        }
    }
    for (&id, it) in &game.stimuli {
        add(&it.when, &[], true, Askers::Sources(id), layer.stimuli.span(id));
    }
    for (&id, thing) in &game.things {
        for it in thing.looks.iter().chain(&thing.bulk.poses) {
            add(&it.1, &[], true, Askers::Named(id), layer.things.span(id));
        }
    }
    for (id, person) in game.cast() {
        for it in person.looks.iter().chain(&person.bulk.poses) {
            add(&it.1, &[], true, Askers::One, layer.characters.span(id).or(layer.hero.span(id)));
        }
    }
    game.links.iter().for_each(|(&id, it)| add(&it.when, &it.then, false, everyone, layer.links.span(id)));
    let gates = (game.regions.iter().map(|(&id, it)| (&it.when, layer.regions.span(id))))
        .chain(game.doors.iter().map(|(&id, it)| (&it.when, layer.doors.span(id))))
        .chain(game.staircases.iter().map(|(&id, it)| (&it.when, layer.staircases.span(id))));
    gates.for_each(|(when, span)| add(when, &[], false, everyone, span));
    for (&id, it) in &game.objectives {
        for when in [&it.needs, &it.when, &it.until] {
            add(when, &[], false, Askers::One, layer.objectives.span(id));
        }
    }
    for character in game.characters.values() {
        let Brain::Pick(choices) = &character.brain else { continue };
        for it in choices.iter().flat_map(|choice| &choice.when) {
            add(std::slice::from_ref(&it.value), &[], false, Askers::One, Some(it.span));
        }
    }
    clauses.extend(game.quests.values().flat_map(|quest| of_quest(game, quest)));
    clauses
}

/// A quest has a budget of its own, which holds so long as each name in it stands for one thing.
fn of_quest<'a>(game: &'a Game, quest: &'a Adventure) -> impl Iterator<Item = Clause<'a>> {
    let conditions = quest_conditions(quest).map(|it| (std::slice::from_ref(&it.value), &[][..]));
    let effects = quest.effects().map(|it| (&[][..], std::slice::from_ref(it)));
    conditions.chain(effects).filter_map(|(when, then)| {
        let is_loose = |name: &Name| name.value == *IT || game.bodies_named(&name.value).len() > 1;
        let span = Some(names_in(when, then).into_iter().find(is_loose)?.span);
        Some(Clause { when, then, has_it: false, askers: Askers::Happenings, span })
    })
}

pub(super) fn quest_actions(quest: &Adventure) -> impl Iterator<Item = &Action> {
    let of_objects = quest.objects.0.iter().flat_map(|(_, object)| &object.actions);
    quest.actions.iter().chain(of_objects).map(|action| &action.value)
}

pub(super) fn quest_conditions(quest: &Adventure) -> impl Iterator<Item = &Spanned<Condition>> {
    let variants = quest.objects.0.iter().flat_map(|(_, object)| &object.variants);
    (quest.hints.iter().flat_map(|hint| &hint.value.when))
        .chain(variants.flat_map(|variant| &variant.when))
        .chain(quest_actions(quest).flat_map(|action| action.when.iter().chain(&action.needs)))
}

pub(super) fn check(
    game: &Game,
    clauses: &[Clause],
    lists: &Table<List<Command>>,
    in_use: &FxHashSet<Id>,
    report: &mut Report,
) {
    let mut complain = |severity, span: Span| {
        report.push_with(severity, || {
            Diagnostic::new(severity, "there is no `$it` here")
                .at(span)
                .help("it is what a use is `on`, or the source of a stimulus; elsewhere, give an ID or a tag")
        });
    };
    for clause in clauses.iter().filter(|clause| !clause.has_it) {
        mentions(clause.when, clause.then).into_iter().for_each(|span| complain(Severity::Error, span));
    }
    let is_duty = |list: Id| game.pursuit(list).is_some() && game.heed(list).is_none();
    let roots = lists.rows().keys().copied().filter(|list| in_use.contains(list) || is_duty(*list));
    let mut reached = IndexSet::<Id>::from_iter(roots);
    let mut index = 0;
    while let Some(&list) = reached.get_index(index) {
        // A heed may call the same list, and a test may keep everyone else from this part of it.
        let severity = if is_duty(list) { Severity::Error } else { Severity::Warning };
        for command in lists.get(list).map_or(&[][..], List::items) {
            let (when, then) = command.value.terms();
            let is_named = command.value.references().any(|(_, id)| id == *IT)
                || matches!(&command.value, Command::Remark(lines) if lines.iter().any(|it| says_it(it.value)));
            let spans = mentions(when, then).into_iter().chain(is_named.then_some(command.span));
            spans.for_each(|span| complain(severity, span));
            reached.extend(callee(&command.value));
        }
        index += 1;
    }
}

/// Shows `effect` every one that is among these or inside them, and `condition` each that is inside no other.
pub(super) fn visit<'a>(
    when: &'a [Condition],
    then: &'a [Effect],
    mut condition: impl FnMut(&'a Condition),
    mut effect: impl FnMut(&'a Effect),
) {
    when.iter().for_each(&mut condition);
    for outer in then {
        outer.walk(&mut |it| {
            effect(it);
            if let Effect::If(when, ..) = it {
                when.iter().for_each(&mut condition);
            }
        });
    }
}

/// The names in these, less each `"$it"` that a `Someone` gives a meaning to.
fn names_in(when: &[Condition], then: &[Effect]) -> Vec<Name> {
    let (mut asked, mut done) = (Vec::new(), Vec::new());
    visit(
        when,
        then,
        |it| asked.extend(names_asked(it)),
        |it| done.extend(it.names().into_iter().flatten().map(|(_, name)| name)),
    );
    [asked, done].concat()
}

fn names_asked(condition: &Condition) -> Vec<Name> {
    let has_own_it = matches!(condition, Condition::Someone(..));
    let inner = condition.parts().iter().flat_map(names_asked).filter(|it| !(has_own_it && it.value == *IT));
    condition.names().1.into_iter().map(|(_, name)| name).chain(inner).collect()
}

/// Where `"$it"` is named or said.
fn mentions(when: &[Condition], then: &[Effect]) -> Vec<Span> {
    let mut texts = Vec::<Name>::new();
    visit(&[], then, |_| {}, |it| texts.extend(it.texts().iter().filter(|text| says_it(text.value))));
    let names = names_in(when, then).into_iter().filter(|name| name.value == *IT);
    names.chain(texts).map(|it| it.span).collect()
}

fn says_it(text: Text) -> bool {
    text.as_str().split('$').skip(1).any(|rest| macro_words(rest).next() == Some("it"))
}
