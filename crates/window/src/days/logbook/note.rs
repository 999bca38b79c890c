//! The foot of the logbook's page: what is known of someone, and his day round the mark, in words.

use skoolyard_content::Interval;
use skoolyard_sim::Milestone;

use super::strips::{Entry, Log, Spell, Strip};
use crate::days::Writer;
use crate::drawing::Block;

const KNOWN_WIDTH: i32 = 166;
const PAGE_WIDTH: i32 = 600;
/// The columns of the timetable: when, where and what.
const COLUMNS: [i32; 3] = [72, 84, 130];
const ENTRIES_SHOWN: usize = 4;
/// The room for the timetable and the reasons under it, which stays the same as the mark moves.
const CARD: (i32, i32) = (312, 92);

pub fn note(writer: &Writer, log: &Log, strip: &Strip, mark: i32, milestones: &[Milestone]) -> Block {
    let (theme, entries) = (writer.theme(), strip.entries(log.minutes));
    let nth = entries.iter().rposition(|it| it.minutes.min <= mark).unwrap_or(0);
    let Some(entry) = entries.get(nth) else { return Block::Nothing };
    let reasons = entry.spell.map_or_else(Vec::new, |spell| reasons(writer, spell, milestones));
    if writer.is_large() {
        // There is room only for what the puzzle turns on.
        let [when, place, doing] = cells(writer, entry).map(|it| writer.label(it, theme.ink));
        let why = reasons.first().map_or(Block::Nothing, |it| writer.label(it, theme.accent));
        let doing = writer.first_to_fit([Block::row(12, [doing.clone(), why]), doing], PAGE_WIDTH);
        return Block::column(
            2,
            [Block::row(16, [when, place]), doing, heeds(writer, strip, PAGE_WIDTH - 70)],
        );
    }
    let first = nth.saturating_sub(1).min(entries.len().saturating_sub(ENTRIES_SHOWN));
    let lines = entries.iter().enumerate().skip(first).take(ENTRIES_SHOWN).map(|(index, entry)| {
        let line = line(writer, entry).padded(4, 1);
        if index == nth { line.filled(theme.chosen) } else { line }
    });
    let reasons =
        reasons.iter().map(|it| Block::text(writer.art.fit(it, CARD.0 - 14), theme.accent).padded(4, 0));
    let card = Block::column(0, lines.chain([Block::Spring]).chain(reasons));
    let card = card.padded(3, 3).at_least(CARD.0, CARD.1).on("ui/label");
    Block::row(6, [writer.portrait(strip.who), known(writer, strip), Block::Spring, card])
}

fn headed(writer: &Writer, heading: &str, words: Block) -> Block {
    let heading = Block::column(0, [Block::text(heading, writer.theme().accent), Block::Spring]);
    Block::row(4, [heading.at_least(32, words.size(&writer.art).y), words])
}

/// It is picked out, since it is what the player can act on.
fn heeds(writer: &Writer, strip: &Strip, width: i32) -> Block {
    let (theme, profile) = (writer.theme(), writer.game().profiles.get(&strip.who));
    profile.and_then(|it| it.heeds).map_or(Block::Nothing, |words| {
        let words = writer.label(words.as_str(), theme.ink).no_wider_than(width);
        headed(writer, writer.say("Heeds"), words).padded(3, 2).filled(theme.chosen)
    })
}

fn known(writer: &Writer, strip: &Strip) -> Block {
    let (game, theme) = (writer.game(), writer.theme());
    let name = Block::text(game.name_of(strip.who).as_str(), theme.ink).padded(3, 0);
    let notes = game.profiles.get(&strip.who).into_iter().flat_map(|it| &it.notes).map(|(heading, words)| {
        let words = Block::text(words.as_str(), theme.ink).no_wider_than(KNOWN_WIDTH);
        headed(writer, heading.as_str(), words).padded(3, 0)
    });
    Block::column(3, [name, heeds(writer, strip, KNOWN_WIDTH)].into_iter().chain(notes))
}

/// When, where and what.
fn cells(writer: &Writer, Entry { minutes, place, spell }: &Entry) -> [String; 3] {
    let Interval { min, max } = *minutes;
    let when = writer.fill("{from} to {to}", &[("from", &writer.time(min)), ("to", &writer.time(max))]);
    let doing =
        spell.map_or(writer.say("I have not seen where."), |it| it.doing.map_or("", |it| it.as_str()));
    let place = place.map_or("?", |it| it.as_str());
    [when, place.into(), if doing == place { String::new() } else { doing.into() }]
}

fn line(writer: &Writer, entry: &Entry) -> Block {
    let theme = writer.theme();
    let colour = entry.spell.map_or(theme.faint, |it| if it.is_bent { theme.accent } else { theme.ink });
    let cells = cells(writer, entry).into_iter().zip(COLUMNS);
    Block::row(
        4,
        cells.map(|(words, width)| Block::text(writer.art.fit(&words, width), colour).at_least(width, 0)),
    )
}

fn reasons(writer: &Writer, spell: &Spell, milestones: &[Milestone]) -> Vec<String> {
    let lever = spell.lever.and_then(|it| milestones.get(it));
    let reasons = [
        lever.map(|it| writer.fill("My doing: {lever}", &[("lever", &it.text)])),
        spell.cause.map(|it| writer.fill("Set off by {cause}.", &[("cause", it.as_str())])),
        spell.was.map(|it| writer.fill("Was: {place}", &[("place", it.as_str())])),
    ];
    reasons.into_iter().flatten().collect()
}
