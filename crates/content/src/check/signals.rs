//! Finds signals that are waited for and never raised, which is usually a slip of spelling.

use rustc_hash::FxHashSet;

use super::clauses::{quest_actions, quest_conditions};
use crate::adventure::{Adventure, Condition, Effect, Name, Trigger};
use crate::schema::Layer;
use crate::{Command, Diagnostic, Game, Report, Severity, Sources, Spanned};

/// The signal that lists wait for when they mean "until the bell". Nobody raises it.
const UNTIL_THE_BELL: &str = "EndOfLesson";

pub(super) fn check(game: &Game, layer: &Layer, sources: &Sources, report: &mut Report) {
    let raised = raised(game);
    let mut known = FxHashSet::from_iter(raised.iter().copied());
    // Any string in a script may be the name of a signal that it raises.
    known.extend(game.scripts.values().flat_map(|script| script.text.split(['"', '`'])));
    let awaited = awaited_by_lists(layer).map(|signal| (signal, true));
    let others = game.quests.values().flat_map(awaited_by_quest).chain(awaited_by_game(game));
    for (Spanned { value: signal, span }, is_list) in awaited.chain(others.map(|signal| (signal, false))) {
        let bell = is_list.then_some(UNTIL_THE_BELL);
        if bell != Some(signal.as_str()) && known.insert(signal.as_str()) {
            report.push_with(Severity::Warning, || {
                let help = match bell {
                    Some(bell) => format!("to wait for the bell, wait for `{bell}`"),
                    None => format!("a list or a quest would raise it with `Signal({signal:?})`"),
                };
                Diagnostic::warning(format!("nothing ever raises the signal `{signal}`"))
                    .at(sources.narrow(span, signal.as_str()))
                    .help(help)
                    .suggest(signal.as_str(), raised.iter().copied().chain(bell))
            });
        }
    }
}

/// Every signal that the game's content raises by name.
fn raised(game: &Game) -> Vec<&'static str> {
    let by_lists = game.lists.values().flatten().filter_map(Command::signal_raised);
    let mut raised = Vec::from_iter(by_lists);
    for effect in game.quests.values().flat_map(Adventure::effects).chain(game.effects()) {
        effect.walk(&mut |effect| {
            if let Effect::Signal(name) = effect {
                raised.push(name.value);
            }
        });
    }
    raised.into_iter().map(|signal| signal.as_str()).collect()
}

fn awaited_by_lists(layer: &Layer) -> impl Iterator<Item = Name> {
    layer
        .commands()
        .flat_map(|command| command.value.signals_awaited().map(|signal| Spanned::new(signal, command.span)))
}

fn awaited_by_quest(quest: &Adventure) -> Vec<Name> {
    let mut awaited = Vec::new();
    for action in quest_actions(quest) {
        if let Some(Spanned { value: Trigger::Signal(name), .. }) = action.on {
            awaited.push(name);
        }
    }
    quest_conditions(quest).for_each(|condition| note_signals(&condition.value, &mut awaited));
    awaited
}

fn note_signals(condition: &Condition, awaited: &mut Vec<Name>) {
    condition.walk(&mut |it| {
        if let Condition::Signalled(name) = it {
            awaited.push(*name);
        }
    });
}

/// An objective's `needs` may well ask about a signal that this game lacks, so they do not count.
fn awaited_by_game(game: &Game) -> Vec<Name> {
    let mut awaited = Vec::new();
    for rule in game.rules.values() {
        if let Some(Trigger::Signal(name)) = rule.on {
            awaited.push(name);
        }
    }
    let lists = (game.objectives.values().flat_map(|it| [&it.when, &it.until]))
        .chain(game.rules.values().map(|it| &it.when))
        .chain(game.days.values().map(|it| &it.goal))
        .chain(game.uses.values().flat_map(|it| [&it.when, &it.needs]))
        .chain(game.routines.values().flat_map(|it| it.values()).map(|it| &it.when))
        .chain(game.heeds.values().flat_map(|it| it.values()).map(|it| &it.when));
    let in_steps = game.lists.values().flatten().flat_map(|command| command.terms().0);
    lists.flatten().chain(in_steps).for_each(|condition| note_signals(condition, &mut awaited));
    awaited
}
