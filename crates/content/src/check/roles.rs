//! Checks that people have what their parts call for.

use rustc_hash::FxHashSet;

use crate::layer::span_of;
use crate::schema::Layer;
use crate::{Command, Diagnostic, Game, Id, Report, Trait};

pub(super) fn check(game: &Game, layer: &Layer, report: &mut Report) {
    check_distinct_ids(game, layer, report);
    check_questions(game, layer, report);
    check_secrets(game, layer, report);
    check_adult_traits(game, layer, report);
    let conducts_class = |list: &[Command]| list.iter().any(|it| matches!(it, Command::ConductClass(..)));
    let asking: FxHashSet<Id> =
        game.lists.iter().filter(|(_, it)| conducts_class(it)).map(|(id, _)| *id).collect();
    let mut warned = FxHashSet::default();
    for (&id, lesson) in &game.lessons {
        let Some(teacher) = lesson.teacher else { continue };
        let asks = game.list_for(lesson, teacher).is_some_and(|list| asking.contains(&list));
        if asks && !game.questions.contains_key(&teacher) && warned.insert(teacher) {
            let problem =
                Diagnostic::warning(format!("`{teacher}` teaches the hero, but has no questions to ask"));
            report.push(problem.at(layer.lessons.get(id).and_then(|lesson| span_of(&lesson.teacher))));
        }
    }
}

/// Actors are saved and found by ID, so no two may share one.
fn check_distinct_ids(game: &Game, layer: &Layer, report: &mut Report) {
    macro_rules! ids {
        ($($table:ident),*) => {
            std::iter::empty() $( .chain(layer.$table.rows().iter().map(|(id, row)| (*id, row.span))) )*
        };
    }
    let actors = ids!(hero, characters, pellets, jets, stinkbombs, water_drop, sherry_drop, conker);
    let actors = actors.chain(ids!(mice, frogs, bike, desk_lid, plants, things, doors, windows));
    let mut seen = crate::Map::default();
    for (id, span) in actors {
        if let Some(first) = seen.insert(id, span) {
            let problem = Diagnostic::error(format!("two things are called `{id}`"));
            report.push(problem.at(span).related(first, "this is the other"));
        }
    }
    let hero = game.hero_id();
    if game.settings.expeller == Some(hero) {
        report.push(Diagnostic::error("the hero cannot expel himself").at(span_of(&layer.settings.expeller)));
    }
}

fn check_questions(game: &Game, layer: &Layer, report: &mut Report) {
    for (&teacher, quiz) in &game.questions {
        let Some(written) = layer.questions.get(teacher) else { continue };
        for (&id, topic) in &quiz.topics {
            if topic.facts.is_empty() && !topic.ask.is_empty() {
                let problem =
                    Diagnostic::error(format!("there are questions on `{id}`, but no facts to ask about"));
                report.push(problem.at(written.topics.span(id)));
            }
        }
        let Some(special) = &quiz.special else { continue };
        if quiz.topics.get(&special.topic).is_none_or(|topic| topic.facts.is_empty()) {
            let problem = Diagnostic::error(format!("`{teacher}` has no facts on `{}`", special.topic))
                .at(span_of(&written.special.topic))
                .suggest(special.topic.as_str(), quiz.topics.keys().copied().map(Id::as_str));
            report.push(problem);
        }
    }
}

fn check_secrets(game: &Game, layer: &Layer, report: &mut Report) {
    let (settings, written) = (&game.settings, &layer.settings);
    for (holder, alphabet, span) in [
        (Trait::KnowsSafeLetter, settings.safe_letters, span_of(&written.safe_letters)),
        (Trait::KnowsBikeDigit, settings.bike_digits, span_of(&written.bike_digits)),
        (Trait::KnowsStoreroomLetter, settings.storeroom_letters, span_of(&written.storeroom_letters)),
    ] {
        if alphabet.as_str().is_empty() && game.cast().any(|(_, character)| character.is(holder)) {
            report.push(Diagnostic::error("there is nothing to draw this combination from").at(span));
        }
    }
}

fn check_adult_traits(game: &Game, layer: &Layer, report: &mut Report) {
    for (id, child) in game.characters.iter().filter(|(_, it)| !it.is(Trait::Adult)) {
        for idle in [Trait::KnowsSafeLetter, Trait::StunnedByConker].into_iter().filter(|it| child.is(*it)) {
            let problem =
                Diagnostic::warning(format!("`{idle:?}` works only with `Adult`, which `{id}` is not"));
            report.push(problem.at(layer.characters.span(*id)));
        }
    }
}
