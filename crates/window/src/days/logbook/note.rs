//! The foot of the logbook's page: what is known of someone, and what he does at the mark.

use skoolyard_sim::Milestone;

use super::strips::Strip;
use crate::days::Writer;
use crate::drawing::{Block, Lettering};

const KNOWN_WIDTH: i32 = 310;
const AT_MARK_WIDTH: i32 = 180;
const PAGE_WIDTH: i32 = 600;

pub fn note(writer: &Writer, strip: &Strip, mark: i32, milestones: &[Milestone]) -> Block {
    let (game, theme, profile) = (writer.game(), writer.theme(), writer.game().profiles.get(&strip.who));
    let spell = strip.spell_at(mark);
    let place = spell.map_or(writer.say("I have not seen where."), |spell| spell.place.as_str());
    let when = Block::row(6, [writer.label(writer.time(mark), theme.accent), writer.label(place, theme.ink)]);
    let cause = spell.and_then(|it| it.cause);
    let cause = cause.map(|it| writer.fill("Set off by {cause}.", &[("cause", it.as_str())]));
    let lever = spell.and_then(|it| milestones.get(it.lever?));
    let lever = lever.map(|it| writer.fill("My doing: {lever}", &[("lever", &it.text)]));
    let doing = spell.map_or(Block::Nothing, |it| writer.label(it.doing.as_str(), theme.ink));
    let name = writer.label(game.name_of(strip.who).as_str(), theme.ink);
    let headed = |heading: &str, words: Block| {
        Block::row(4, [Block::text(heading, theme.accent).at_least(32, 0), words])
    };
    let heeds = |width| {
        let words =
            profile.and_then(|profile| profile.heeds).map(|it| Lettering::new(it.as_str(), theme.ink));
        words.map_or(Block::Nothing, |it| {
            headed(writer.say("Heeds"), Lettering { zoom: 2, width, ..it }.into())
        })
    };
    if writer.is_large() {
        // There is room only for what the puzzle turns on.
        let why = lever.or(cause).map_or(Block::Nothing, |it| writer.label(it, theme.accent));
        let doing = writer.first_to_fit([Block::row(12, [doing.clone(), why]), doing], PAGE_WIDTH);
        return Block::column(0, [Block::row(16, [name, when]), doing, heeds(PAGE_WIDTH - 50)]);
    }
    let notes = profile.into_iter().flat_map(|profile| &profile.notes).map(|(heading, words)| {
        headed(heading.as_str(), Block::text(words.as_str(), theme.ink).no_wider_than(KNOWN_WIDTH))
    });
    let name = Block::row(0, [Block::column(0, [name, Block::gap(0, 1).filled(theme.accent)])]);
    let known = Block::column(0, [name, heeds(KNOWN_WIDTH)].into_iter().chain(notes));
    let why = cause.into_iter().chain(lever).map(|it| Block::text(it, theme.accent));
    let at_mark = [when, doing].into_iter().chain(why).map(|it| it.no_wider_than(AT_MARK_WIDTH));
    let at_mark = Block::column(0, at_mark).at_least(AT_MARK_WIDTH, 0);
    Block::row(6, [writer.portrait(strip.who), known, Block::Spring, at_mark])
}
