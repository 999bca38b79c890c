//! Lying in wait with the catapult for someone whom the forecast puts on a tile.

use skoolyard_content::{Game, Id, Point, Trait};

use super::{Errand, Outlook};
use crate::atlas::{BOTH_WAYS, Stance};
use crate::forecast::Sighting;
use crate::skills::{catapult, shooting_range};
use crate::take::{Feat, Outcome, Take, require};

/// The rows that a pellet rises, and can still hit something, after it glances off an adult.
const RISE: i32 = 3;
/// How many ticks early the first shot is tried, and how many late the last.
pub const MARGIN: u64 = 14;
/// The ticks that a drop or a frog takes to come down, or a felled teacher to speak.
const AFTERMATH: u64 = 24;

/// The ticks from the key to the pellet's being so many tiles away.
fn flight(game: &Game, tiles: i32) -> u64 {
    (3 * game.settings.hero_gap + tiles * game.settings.run_gap) as u64
}

pub fn has(game: &Game, who: Id, wanted: Trait) -> bool {
    game.character(who).is_some_and(|character| character.is(wanted))
}

/// The places from which a pellet flies straight on to a tile, each with its distance.
pub fn direct_shots(outlook: &Outlook, tile: Point) -> Vec<(Stance, i32)> {
    let Some(((_, pellet), range)) = catapult(outlook.game).zip(shooting_range(outlook.game)) else {
        return Vec::new();
    };
    firing_posts(outlook, tile - pellet.tip, range.range())
}

fn firing_posts(
    outlook: &Outlook,
    target: Point,
    distances: impl Iterator<Item = i32>,
) -> Vec<(Stance, i32)> {
    let posts = distances.flat_map(|tiles| BOTH_WAYS.map(|way| (Stance::before(target, way, tiles), tiles)));
    posts.filter(|(stance, _)| outlook.atlas.is_in_line(stance.at, target)).collect()
}

/// Whether a pellet that glanced off an adult here would rise to a tile.
pub fn is_under(game: &Game, at: Point, tile: Point) -> bool {
    let rises_to = |tip: Point| tip.x == tile.x && (1..=RISE + 1).contains(&(tip.y - tile.y));
    catapult(game).is_some_and(|(_, pellet)| rises_to(at + pellet.tip)) && game.floor_at(at).is_some()
}

/// Fires from a post at just the moment that makes `shots` come off.
pub fn timed(
    game: &Game,
    (stance, tiles): (Stance, i32),
    sighting: &Sighting,
    shots: impl Fn(&mut Take) -> Outcome + 'static,
) -> Errand {
    Errand::new(stance, move |take| take.when_possible(2 * MARGIN, 2, &shots))
        .due(sighting.tick.saturating_sub(flight(game, tiles) + MARGIN))
}

/// Fells someone where he is seen, and with `bounce` fires again to glance a pellet off him.
pub fn fell(outlook: &Outlook, sighting: &Sighting, bounce: bool, feat: Feat) -> Vec<Errand> {
    let Some(range) = shooting_range(outlook.game) else { return Vec::new() };
    // Near the end of its range he is too far off to be blamed, and yet not so far that his victim is off screen.
    let posts = BOTH_WAYS.into_iter().filter_map(|way| {
        let distances = (range.min..range.max).rev().chain([range.max]);
        firing_posts(outlook, sighting.at, distances).into_iter().find(|(stance, _)| stance.facing == way)
    });
    let Sighting { who, at, .. } = *sighting;
    let shots = move |take: &mut Take| {
        take.shoot_for(Feat::Felled(who))?;
        take.aim_for(feat);
        if bounce {
            require(take.school().actor(who).is_some_and(|victim| victim.body.at == at))?;
            take.shoot()?;
        }
        await_aftermath(take)
    };
    posts.map(|post| timed(outlook.game, post, sighting, shots)).collect()
}

pub fn await_aftermath(take: &mut Take) -> Outcome {
    take.wait_until(AFTERMATH, Take::has_achieved_aim)
}
