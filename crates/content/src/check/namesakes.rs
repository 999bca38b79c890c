//! Finds people, things and tags that a rule could not name, because their ID means something else.

use crate::language::{IT, ME};
use crate::schema::Layer;
use crate::{Diagnostic, Game, Id, Report, Severity, Span};

pub(super) fn check(game: &Game, layer: &Layer, report: &mut Report) {
    let place = |id: Id| {
        let spans = [
            ("room", layer.rooms.span(id)),
            ("location", layer.locations.span(id)),
            ("region", layer.regions.span(id)),
        ];
        spans.into_iter().find_map(|(what, span)| Some((what, span?)))
    };
    let person = |id: Id| Some(("character", layer.characters.span(id).or(layer.hero.span(id))?));
    let mut compare = |severity, id: Id, span: Span, other: Option<(&str, Span)>| {
        if [*ME, *IT].contains(&id) {
            report.push(Diagnostic::error(format!("`{id}` has a meaning of its own in rules")).at(span));
        } else if let Some((what, first)) = other {
            let problem = format!("`{id}` is also the ID of a {what}, so a rule could mean either");
            report.push(Diagnostic::new(severity, problem).at(span).related(first, "this is the other"));
        }
    };
    let people = || layer.characters.rows().iter().chain(layer.hero.rows());
    // A plain school never has to tell a person from a place.
    for (&id, row) in people().filter(|_| game.has_general_parts()) {
        compare(Severity::Warning, id, row.span, place(id));
    }
    for (&id, row) in layer.things.rows() {
        compare(Severity::Error, id, row.span, place(id));
    }
    let of_things = layer.things.rows().values().map(|it| &it.value.tags);
    for tag in people().map(|(_, it)| &it.value.tags).chain(of_things).flat_map(|tags| tags.items()) {
        compare(Severity::Error, tag.value, tag.span, place(tag.value).or(person(tag.value)));
    }
    for (&id, thing) in &game.things {
        let taken = |copy| layer.things.span(copy).or(layer.doors.span(copy)).or(person(copy).map(|it| it.1));
        if let Some((copy, span)) = thing.copies(id).skip(1).find_map(|copy| Some((copy, taken(copy)?))) {
            report.push(Diagnostic::error(format!("`{copy}` is the ID of a copy of `{id}`")).at(span));
        }
    }
}
