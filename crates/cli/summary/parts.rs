//! The tables of a game's days, things, senses and uses.

use std::io::{self, Write};

use skoolyard_content::Game;

use super::text::{joined, table};

pub(super) fn write(game: &Game, out: &mut impl Write) -> io::Result<()> {
    write_ways(game, out)?;
    write_things(game, out)?;
    write_days(game, out)?;
    write_levers(game, out)
}

/// Those of these words that apply.
fn notes<const N: usize>(words: [(bool, &str); N]) -> String {
    joined(words.into_iter().filter(|(applies, _)| *applies).map(|(_, word)| word))
}

fn write_ways(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let links = game.links.iter().map(|(id, it)| {
        let notes = notes([(it.one_way, "one way"), (!it.when.is_empty(), "sometimes")]);
        [
            id.to_string(),
            format!("{:?}", it.kind),
            format!("from {}", it.from),
            format!("to {}", it.to),
            notes,
        ]
    });
    table(out, "Links", links)?;
    let regions = game.regions.iter().map(|(id, it)| {
        let notes =
            notes([(it.closed, "closed"), (it.cover.is_some(), "cover"), (!it.when.is_empty(), "sometimes")]);
        let place = format!("x {} to {}, y {}", it.x.min, it.x.max, it.y);
        [id.to_string(), place, format!("speed {}%", it.speed), notes]
    });
    table(out, "Regions", regions)
}

fn write_things(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let things = game.things.iter().map(|(id, it)| {
        let place = it.at.map(|at| format!("at {at}")).or(it.inside.map(|holder| format!("in {holder}")));
        [id.to_string(), it.name.to_string(), place.unwrap_or("away".into()), joined(&it.tags)]
    });
    table(out, "Things", things)?;
    let variables = game.variables.iter().map(|(id, it)| {
        [id.to_string(), format!("starts at {}", it.start), notes([(it.kept, "kept overnight")])]
    });
    table(out, "Variables", variables)?;
    let rules = game.rules.iter().map(|(id, it)| {
        [
            id.to_string(),
            notes([(it.on.is_some(), "on an event"), (it.repeat.is_some(), "repeats"), (it.once, "once")]),
        ]
    });
    table(out, "Rules", rules)
}

fn write_days(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let days = (game.days.iter())
        .map(|(id, it)| [id.to_string(), format!("{} to {}", it.starts, it.ends), it.job.to_string()]);
    table(out, "Days", days)?;
    let duties = game.routines.iter().flat_map(|(owner, duties)| {
        duties.iter().map(move |(id, it)| {
            let until = it.until.map(|time| format!(" until {time}")).unwrap_or_default();
            let notes = notes([(!it.when.is_empty(), "sometimes")]);
            [owner.to_string(), id.to_string(), format!("from {}{until}", it.from), notes]
        })
    });
    table(out, "Routines", duties)
}

fn write_levers(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let stimuli = (game.stimuli.iter())
        .map(|(id, it)| [id.to_string(), format!("{:?}", it.sense), format!("strength {}", it.strength)]);
    table(out, "Stimuli", stimuli)?;
    let heeds = game.heeds.iter().flat_map(|(owner, heeds)| {
        heeds.iter().map(move |(id, it)| {
            [
                owner.to_string(),
                id.to_string(),
                format!("notices {}", it.notices),
                format!("priority {}", it.priority),
            ]
        })
    });
    table(out, "Heeds", heeds)?;
    table(
        out,
        "Actions",
        game.actions.iter().map(|(id, it)| [id.to_string(), it.label.to_string(), joined(&it.keys)]),
    )?;
    let uses = game.uses.iter().map(|(id, it)| {
        let on = it.on.map(|body| format!(" on {body}")).unwrap_or_default();
        [
            id.to_string(),
            it.label.to_string(),
            format!("{}{on}", it.action),
            notes([(it.lever.is_some(), "lever")]),
        ]
    });
    table(out, "Uses", uses)
}
