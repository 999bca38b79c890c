//! Checks that the routes lead somewhere, and that people can get to where they are sent.

use rustc_hash::FxHashSet;

use crate::layer::span_of;
use crate::schema::Layer;
use crate::{Command, Diagnostic, Game, Point, Report, Routes, Span};

pub(super) fn check(game: &Game, layer: &Layer, report: &mut Report) {
    let floors = 0..game.floors.len() as u16;
    let mut blamed = FxHashSet::default();
    for (from, to) in floors.clone().flat_map(|from| floors.clone().map(move |to| (from, to))) {
        if let Some(problem) = follow(game, layer, from, to).filter(|problem| blamed.insert(problem.span)) {
            report.push(problem);
        }
    }
    // A bad route cuts floors off, and it has been reported already.
    let is_staircase = |id| game.staircases.iter().any(|(key, it)| *key == id || it.alias == Some(id));
    if blamed.is_empty() && game.routes.values().flat_map(|to| to.values().copied()).all(is_staircase) {
        check_destinations(game, layer, report);
    }
}

/// Walks from one floor to another, and describes the written route that goes wrong, if one does.
fn follow(game: &Game, layer: &Layer, from: u16, to: u16) -> Option<Diagnostic> {
    let name = |floor: u16| game.floors.keys()[usize::from(floor)];
    let written = |floor: u16| -> Option<Span> {
        let (key, _) = Routes::given(game, name(floor), name(to))?;
        span_of(layer.routes.get(name(floor))?.get(key)?)
    };
    let mut passed = Vec::new();
    let mut floor = from;
    while floor != to {
        if let Some(again) = passed.iter().position(|&earlier| earlier == floor) {
            let mut circle: Vec<Span> = passed[again..].iter().filter_map(|&floor| written(floor)).collect();
            circle.sort();
            let problem = format!("on the way to `{}`, these routes go round in a circle", name(to));
            let problem = Diagnostic::error(problem).at(circle.first().copied());
            return Some(
                circle.iter().skip(1).fold(problem, |it, span| it.related(*span, "this leads back")),
            );
        }
        passed.push(floor);
        let stairs = game.ways.first_staircase(floor, to)?;
        match game.ways.other_end(stairs, floor) {
            Some(next) => floor = next,
            None => {
                let stairs = game.staircases.keys()[usize::from(stairs)];
                let problem = format!("`{stairs}` neither starts nor ends on `{}`", name(floor));
                return Some(Diagnostic::error(problem).at(written(floor)));
            }
        }
    }
    None
}

/// A floor with someone on it is in use even if it has no stairs; any other must be reached by them.
fn check_destinations(game: &Game, layer: &Layer, report: &mut Report) {
    let floor_of = |at: Point| game.layout.spot(game.nearest_floor_spot(at)).floor;
    let peopled: FxHashSet<u16> = game.cast().filter_map(|(_, character)| floor_of(character.at)).collect();
    let commands = layer.commands();
    let journeys = commands.filter_map(|command| match *command.value.innermost() {
        Command::GoTo(place) => Some((*game.locations.get(&place)?, command.span)),
        Command::GoToXY(x, y) => Some((Point::new(x, y), command.span)),
        _ => None,
    });
    let haunts = layer.haunts.rows().values().flat_map(|haunts| haunts.value.items());
    let mut seen = peopled.clone();
    for (at, span) in journeys.chain(haunts.map(|haunt| (haunt.value, haunt.span))) {
        let Some(to) = game.layout.spot(at).floor.filter(|to| seen.insert(*to)) else { continue };
        let leads_here = |&from: &u16| {
            let floor = &game.floors[usize::from(from)];
            let start = Point::new(floor.x.min, floor.y);
            arrives(game, from, to) || game.way(start, at, |_| true).is_some()
        };
        if !peopled.iter().any(leads_here) {
            let floor = game.floors.keys()[usize::from(to)];
            let problem = Diagnostic::error(format!("nobody can get here: no staircase leads to `{floor}`"));
            report.push(problem.at(span).related(layer.floors.span(floor), "the floor is defined here"));
        }
    }
}

fn arrives(game: &Game, from: u16, to: u16) -> bool {
    let next = |&floor: &u16| game.ways.other_end(game.ways.first_staircase(floor, to)?, floor);
    std::iter::successors(Some(from), next).take(game.floors.len()).any(|floor| floor == to)
}
