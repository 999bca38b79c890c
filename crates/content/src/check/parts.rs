//! Checks that days, routines, things, heeds and actions make sense together.

use crate::language::Time;
use crate::layer::span_of;
use crate::schema::{Layer, MAX_NESTING, Routing};
use crate::{Diagnostic, Game, Id, Merge, Report};

/// The words of an inputs file that a declared action cannot take for its name.
const RESERVED: [&str; 9] = ["LEFT", "RIGHT", "UP", "DOWN", "GO", "DO", "TYPE", "PAUSE", "END"];

pub(super) fn check(game: &Game, layer: &Layer, report: &mut Report) {
    check_days(game, layer, report);
    check_things(game, layer, report);
    check_actions(game, layer, report);
    check_rules(game, layer, report);
    check_ways(game, layer, report);
}

fn check_rules(game: &Game, layer: &Layer, report: &mut Report) {
    for (&id, it) in game.variables.iter().filter(|(_, it)| !it.range.contains(it.start)) {
        let problem = format!("`{id}` starts at {}, which is outside its `range`", it.start);
        report.push(Diagnostic::error(problem).at(layer.variables.span(id)));
    }
    for (&id, _) in game.rules.iter().filter(|(_, it)| it.on.is_some() && it.repeat.is_some()) {
        let problem = Diagnostic::error(format!("`{id}` has both `on` and `repeat`"));
        report.push(problem.at(layer.rules.span(id)).help("a rule waits for an event, or else repeats"));
    }
    for (id, row) in layer.rules.rows().iter().filter(|(_, row)| row.value.then.is_unset()) {
        let problem = Diagnostic::warning(format!("`{id}` has no `then`, so it does nothing")).at(row.span);
        report.push(problem.help("to change a rule of the game, use the ID that it has now"));
    }
}

fn check_ways(game: &Game, layer: &Layer, report: &mut Report) {
    let closed = game.regions.iter().filter(|(_, it)| it.closed).map(|(id, _)| layer.regions.span(*id));
    let barred = game.staircases.iter().filter(|(_, it)| !it.when.is_empty());
    let mut choices = (game.links.keys().map(|id| layer.links.span(*id)))
        .chain(closed)
        .chain(barred.map(|(id, _)| layer.staircases.span(*id)));
    if let Some(span) = choices.next().filter(|_| game.routing() == Routing::ByFloor) {
        let problem = Diagnostic::error("people who go by `routes` or `ByFloor` take no notice of this");
        report.push(problem.at(span).help("say `routes: (only: {})` and `settings: (routing: Shortest)`"));
    }
    for (&id, _) in game.links.iter().filter(|(_, link)| link.from == link.to) {
        report.push(Diagnostic::error(format!("`{id}` ends where it starts")).at(layer.links.span(id)));
    }
    for (id, region) in &game.regions {
        if !game.floors.values().any(|floor| floor.y == region.y && floor.x.overlaps(region.x)) {
            report.push(Diagnostic::error(format!("`{id}` is on no floor")).at(layer.regions.span(*id)));
        }
    }
}

fn check_days(game: &Game, layer: &Layer, report: &mut Report) {
    if let Some((_, routine)) = layer.routines.rows().first().filter(|_| game.days.is_empty()) {
        report.push(
            Diagnostic::error("a routine goes by the clock, and this game has no `days`").at(routine.span),
        );
    }
    if let Some(span) = layer.routines.span(game.hero_id()) {
        report.push(Diagnostic::warning("the hero does what the player says, so he has no routine").at(span));
    }
    for (&id, day) in &game.days {
        if let Some((time, _)) = day.timetable.iter().find(|(time, _)| *time > day.ends) {
            let problem = Diagnostic::warning(format!("`{id}` is over before its bell at {time}"));
            report.push(problem.at(layer.days.span(id)));
        }
        let mut refuse = |problem: String| report.push(Diagnostic::error(problem).at(layer.days.span(id)));
        if day.ends <= day.starts {
            refuse(format!("`{id}` ends at {}, which is not after it starts", day.ends));
        }
        let rises = |times: &mut dyn Iterator<Item = Time>| Vec::from_iter(times).is_sorted_by(|a, b| a < b);
        if !rises(&mut day.timetable.iter().map(|(time, _)| *time)) {
            refuse(format!("the bells of `{id}` are not in order of time"));
        }
        for (variable, _) in day.curves.iter().filter(|(_, it)| !rises(&mut it.iter().map(|(time, _)| *time)))
        {
            refuse(format!("the curve of `{variable}` on `{id}` is not in order of time"));
        }
    }
    for (id, duty) in layer.routines.rows().values().flat_map(|routine| routine.value.rows()) {
        if let Some((from, until)) = duty.value.from.zip(duty.value.until)
            && until.value <= from.value
        {
            report.push(Diagnostic::error(format!("`{id}` is over before it begins")).at(until.span));
        }
    }
}

fn check_things(game: &Game, layer: &Layer, report: &mut Report) {
    for (&id, thing) in &game.things {
        let Some(holder) = thing.inside else { continue };
        let span = layer.things.get(id).and_then(|it| span_of(&it.inside));
        let outer = |id: &Id| game.things.get(id)?.inside;
        let holders = || std::iter::successors(Some(holder), outer).take(MAX_NESTING + 1);
        let problem = if thing.at.is_some() {
            format!("`{id}` has both `at` and `inside`")
        } else if game.character(holder).is_none() && !game.things.contains_key(&holder) {
            format!("`{holder}` is a tag or a group, and `inside` needs one character or thing")
        } else if holders().any(|holder| holder == id) {
            format!("`{id}` ends up inside itself")
        } else if holders().count() > MAX_NESTING {
            format!("things may be inside one another {MAX_NESTING} deep, and `{id}` is deeper")
        } else {
            continue;
        };
        report.push(Diagnostic::error(problem).at(span));
    }
}

fn check_actions(game: &Game, layer: &Layer, report: &mut Report) {
    for &id in game.actions.keys() {
        let is_word =
            id.as_str().chars().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit() || it == '_');
        if id.as_str().is_empty() || !is_word || RESERVED.contains(&id.as_str()) {
            let problem = Diagnostic::error(format!("`{id}` cannot be the name of an action in a recording"));
            let help = format!("use capitals, digits and `_`, and none of {}", RESERVED.join(", "));
            report.push(problem.at(layer.actions.span(id)).help(help));
        }
    }
    for (&id, it) in &game.uses {
        let is_direction = matches!(it.action.as_str(), "UP" | "DOWN") && !game.actions.is_empty();
        if !is_direction && !game.actions.contains_key(&it.action) {
            let problem =
                Diagnostic::error(format!("`{id}` needs a key, and `actions` has no `{}`", it.action));
            report.push(problem.at(layer.uses.span(id)));
        }
    }
}
