//! Checks that everything stands on a floor.

use crate::layer::span_of;
use crate::schema::Layer;
use crate::{Command, Diagnostic, Game, Point, Report, Span};

pub(super) fn check(game: &Game, layer: &Layer, report: &mut Report) {
    check_staircases(game, layer, report);
    let mut on_floor = |what: &dyn Fn() -> String, at: Point, span: Option<Span>| {
        if game.floor_at(at).is_none() {
            report.push(off_floor(game, &what(), at).at(span));
        }
    };
    for (id, at) in &game.locations {
        on_floor(&|| format!("the location `{id}`"), *at, layer.locations.get(*id).and_then(span_of));
    }
    for (id, character) in game.cast().filter(|(_, it)| !game.layout.spot(it.at).is_step) {
        let patch = layer.characters.get(id).or(layer.hero.get(id));
        on_floor(&|| format!("the start of `{id}`"), character.at, patch.and_then(|it| span_of(&it.at)));
    }
    for (id, haunts) in layer.haunts.rows().iter().filter(|(id, _)| game.haunts.contains_key(*id)) {
        for haunt in haunts.value.items() {
            on_floor(&|| format!("a haunt of `{id}`"), haunt.value, Some(haunt.span));
        }
    }
    let things = layer.things.rows().iter().filter_map(|(id, thing)| Some((id, thing.value.at?)));
    let ends = layer.links.rows().iter().flat_map(|(id, link)| [(id, link.value.from), (id, link.value.to)]);
    for (id, at) in things.chain(ends.filter_map(|(id, end)| Some((id, end?)))) {
        on_floor(&|| format!("the place of `{id}`"), at.value, Some(at.span));
    }
    for command in layer.commands() {
        if let Command::GoToXY(x, y) | Command::GoTowardsXY(x, y) = *command.value.innermost() {
            on_floor(&|| "this destination".into(), Point::new(x, y), Some(command.span));
        }
    }
    for (id, chairs) in layer.chairs.rows() {
        let Some(room) = game.rooms.get(id) else { continue };
        for chair in chairs.value.items() {
            on_floor(&|| format!("a chair in `{id}`"), Point::new(chair.value, room.y), Some(chair.span));
        }
    }
    for hole in layer.mouse_holes.items() {
        on_floor(&|| "this mouse hole".into(), hole.value, Some(hole.span));
    }
    let mice = game.mice.iter().map(|(id, it)| (id, it.at, layer.mice.span(*id)));
    let frogs = game.frogs.iter().map(|(id, it)| (id, it.at, layer.frogs.span(*id)));
    let bike = game.bike.iter().map(|(id, it)| (id, it.at, layer.bike.span(*id)));
    let plants = game.plants.iter().map(|(id, it)| (id, it.at, layer.plants.span(*id)));
    let windows = game.windows.iter().map(|(id, it)| (id, it.opened_from, layer.windows.span(*id)));
    for (id, at, span) in mice.chain(frogs).chain(bike).chain(plants).chain(windows) {
        on_floor(&|| format!("the place of `{id}`"), at, span);
    }
    check_furniture(game, layer, report);
}

fn check_staircases(game: &Game, layer: &Layer, report: &mut Report) {
    for (id, stairs) in &game.staircases {
        let span = layer.staircases.span(*id);
        let (run, rise) = ((stairs.top.x - stairs.bottom.x).abs(), stairs.bottom.y - stairs.top.y);
        if run != rise || rise < 1 {
            let problem = Diagnostic::error(format!("`{id}` goes {run} along and {rise} up"));
            report.push(
                problem.at(span).help("a staircase rises one row for each column, towards a smaller y"),
            );
            continue;
        }
        for (end, at) in [("bottom", stairs.bottom), ("top", stairs.top)] {
            if game.floor_at(at).is_none() {
                report.push(off_floor(game, &format!("the {end} of `{id}`"), at).at(span));
            }
        }
    }
}

fn check_furniture(game: &Game, layer: &Layer, report: &mut Report) {
    for (id, chairs) in layer.chairs.rows() {
        let Some(room) = game.rooms.get(id) else { continue };
        for chair in chairs.value.items().iter().filter(|chair| !room.x.contains(chair.value)) {
            let problem = Diagnostic::error(format!("this chair is outside `{id}`")).at(chair.span);
            report.push(problem.help(format!("the room runs from x = {} to {}", room.x.min, room.x.max)));
        }
    }
    let mut shields = Vec::new();
    for shield in layer.shields.items() {
        if shields.contains(&shield.value.at) {
            report.push(
                Diagnostic::error(format!("there are two shields at {}", shield.value.at)).at(shield.span),
            );
        }
        shields.push(shield.value.at);
    }
    for (id, piece) in &game.pieces {
        if let (Some(picture), Some(rect)) = (&piece.picture, piece.rect) {
            let (width, height) = picture.0.dimensions();
            if u32::from(rect.0) + u32::from(rect.2) > width || u32::from(rect.1) + u32::from(rect.3) > height
            {
                let problem = format!("`{id}` is cut from outside its picture, which is {width} by {height}");
                let span = layer.pieces.get(*id).and_then(|piece| span_of(&piece.rect));
                report.push(Diagnostic::error(problem).at(span));
            }
        }
    }
}

fn off_floor(game: &Game, what: &str, at: Point) -> Diagnostic {
    let problem = Diagnostic::error(format!("{what}, {at}, is on no floor"));
    let distance = |floor: &crate::schema::Floor| {
        (floor.y - at.y).abs() + (at.x.clamp(floor.x.min, floor.x.max) - at.x).abs()
    };
    match game.floors.iter().min_by_key(|(_, floor)| distance(floor)) {
        Some((id, floor)) => problem.help(format!(
            "the nearest is `{id}`, at y = {} from x = {} to {}",
            floor.y, floor.x.min, floor.x.max
        )),
        None => problem,
    }
}
