//! Turns merged layers into a [`Game`], and reports everything that is wrong with them.

mod assembly;
mod calls;
mod capers;
mod clauses;
mod likeness;
mod lists;
mod macros;
mod namesakes;
mod parts;
mod places;
mod poses;
mod references;
mod roles;
mod sheets;
mod signals;
mod sounds;
mod ways;
mod workload;

pub use likeness::inherit_rows;
pub(crate) use references::References;

use std::sync::Arc;

use crate::caper::Recipe;
use crate::layer::{Field, Settler, Site};
use crate::schema::{Content, Decoded, Layer};
use crate::{Diagnostic, Extras, Game, Layout, Report, Sources};

/// The most tiles that a school may cover: about fifty times the stock one.
const MAX_AREA: i32 = 100_000;
const MAX_THINGS: i32 = 5000;

/// Checks a game's merged layers. There is a game only if `report` ends up with no error.
pub fn check(layer: Layer, extras: Extras, sources: &Sources, report: &mut Report) -> Option<Game> {
    check_again(layer, extras, sources, report, &mut Decoded::default())
}

/// The same, taking from `decoded` the pictures and sounds of the last check, and leaving there those of this one.
pub fn check_again(
    layer: Layer,
    extras: Extras,
    sources: &Sources,
    report: &mut Report,
    decoded: &mut Decoded,
) -> Option<Game> {
    let for_capers = (!layer.capers.rows().is_empty()).then(|| (layer.clone(), extras.clone()));
    let game = build(layer, extras, sources, report, decoded)?;
    let Some((layer, extras)) = for_capers else { return Some(game) };
    Some(game.made_from(Arc::new(Recipe {
        layer,
        extras,
        sources: sources.clone(),
        decoded: decoded.clone(),
    })))
}

pub(crate) fn build(
    mut layer: Layer,
    extras: Extras,
    sources: &Sources,
    report: &mut Report,
    decoded: &mut Decoded,
) -> Option<Game> {
    let all_was_read = report.errors() == 0;
    likeness::inherit(&mut layer, report);
    let references = References::new(&layer, &extras);
    let mut settler = Settler::new(sources, report, references);
    settler.decoded = std::mem::take(decoded).next();
    let content = Content::settle(&layer, Site::ROOT, &mut settler);
    let Settler { references, refused, report, decoded: now_decoded, .. } = settler;
    *decoded = now_decoded;
    references.report_unknown(sources, report);

    // With parts left out, the checks that look at the whole would only echo what is already reported.
    let content =
        content.filter(|content| all_was_read && refused == 0 && is_whole(content, &layer, report))?;
    let game = Game::new(content, extras);
    places::check(&game, &layer, report);
    ways::check(&game, &layer, report);
    let lists = layer.all_lists();
    lists::check(&game, &lists, &references.lists_in_use, report);
    let calls_end = calls::check(&game, &lists, report);
    if calls_end {
        let clauses = clauses::of(&game, &layer);
        clauses::check(&game, &clauses, &lists, &references.lists_in_use, report);
        workload::check(&game, &layer, &clauses, &lists, report);
    }
    poses::check(&game, &layer, &lists, report);
    namesakes::check(&game, &layer, report);
    signals::check(&game, &layer, sources, report);
    sheets::check(&game, &layer, report);
    sounds::check(&layer, report);
    parts::check(&game, &layer, report);
    capers::check(&layer, report);
    roles::check(&game, &layer, report);
    assembly::check(&game, &layer, report);
    macros::check(&game, &layer, sources, report);
    (report.errors() == 0).then(|| game.reworded())
}

/// Whether the content has what no game can do without, and is of a size that can be built.
fn is_whole(content: &Content, layer: &Layer, report: &mut Report) -> bool {
    let mut problems = Vec::new();
    let mut need = |missing: bool, what: &str, span| {
        problems.extend(missing.then(|| Diagnostic::error(format!("the game has no {what}")).at(span)));
    };
    need(content.hero.is_empty(), "`hero`", None);
    need(content.floors.is_empty(), "`floors`", None);
    need(
        content.timetable.is_empty() && content.days.is_empty(),
        "lessons in its timetable",
        layer.timetable.span(),
    );

    let copies: i32 = content.things.values().map(|thing| thing.count + thing.spares).sum();
    if copies > MAX_THINGS {
        let problem = format!("there are {copies} things, counting copies, and there may be {MAX_THINGS}");
        problems.push(Diagnostic::error(problem).at(layer.things.rows().last().map(|(_, thing)| thing.span)));
    }

    let (width, levels) = Layout::measure(content);
    let height = levels.max - levels.min + 7;
    if width * height > MAX_AREA {
        let problem = Diagnostic::error(format!("the school is too big: {width} by {height} tiles"))
            .at(layer.floors.rows().last().map(|(_, floor)| floor.span))
            .help(format!("it may cover up to {MAX_AREA} tiles"));
        problems.push(problem);
    }
    let whole = problems.is_empty();
    problems.into_iter().for_each(|problem| report.push(problem));
    whole
}
