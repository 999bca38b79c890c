//! Filling a cup, knocking its drops on to those who hold a combination, and writing that up.

use skoolyard_content::schema::Vessel;
use skoolyard_content::{Facing, Game, Id, Point};
use skoolyard_sim::{Action, Liquid, Lock};

use super::{Errand, Outlook, ambush, boards};
use crate::atlas::{BOTH_WAYS, Stance};
use crate::forecast::Sighting;
use crate::notebook::holders;
use crate::take::{Feat, Take};

/// The periods without progress after which he fills one more cup, in case nobody passes under the best.
const PATIENCE: i64 = 6;
/// About how many ticks a drop takes to get to a head.
const DROP_TIME: u64 = 6;

pub fn errands(outlook: &mut Outlook) -> Vec<Errand> {
    let school = outlook.school;
    let locks = [
        (Lock::Bike, Liquid::Water, school.is_bike_chained()),
        (Lock::Storeroom, Liquid::Sherry, !school.pockets().storeroom_key),
    ];
    let mut errands = Vec::new();
    for (lock, liquid, _) in locks.into_iter().filter(|(.., is_locked)| *is_locked) {
        match outlook.notebook.parts(outlook.game, lock) {
            Some(parts) => errands.extend(boards::write_anywhere(outlook.game, &parts)),
            None => {
                errands.extend(fill(outlook, lock, liquid));
                errands.extend(drip(outlook, lock, liquid));
            }
        }
    }
    errands
}

/// The places from which the hero's jet lands in a cup or a pot on this tile.
pub fn squirting_posts(game: &Game, vessel: Vessel, tile: Point, facing: Facing) -> Vec<Stance> {
    let jet = game.jets.values().find(|jet| jet.owner == game.hero_id());
    let phases = jet.and_then(|jet| game.animations.get(&jet.animation)).map_or(&[][..], Vec::as_slice);
    let front = match (vessel, facing) {
        (Vessel::Pot, _) => 0,
        (Vessel::Cup, Facing::Left) => 1,
        (Vessel::Cup, Facing::Right) => game.settings.sprite_size.x,
    };
    let mut offset = Point::new(2 + front, -2);
    let mut posts = Vec::new();
    for phase in phases.iter().chain(phases.last().into_iter().cycle().take(4)) {
        if phase.fills == Some(vessel) {
            posts.push(Stance::before(tile, facing, offset.x).below(-offset.y));
        }
        offset = offset + phase.by;
    }
    posts.retain(|post| game.layout.spot(post.at).is_ground());
    posts
}

fn fill(outlook: &Outlook, lock: Lock, liquid: Liquid) -> Vec<Errand> {
    let (game, school) = (outlook.game, outlook.school);
    let Some(holder) = holders(game, lock).next().and_then(|holder| game.character(holder)) else {
        return Vec::new();
    };
    // Best is one that a pellet can hit directly, in the holders' part of the school.
    let mut cups: Vec<(Id, Point)> = game.cups.iter().map(|(id, at)| (*id, *at)).collect();
    cups.sort_by_key(|&(_, at)| {
        let is_out_of_bounds = game.layout.spot(game.nearest_floor_spot(at)).is_no_go;
        (is_out_of_bounds, ambush::direct_shots(outlook, at).is_empty(), (at.x - holder.at.x).abs())
    });
    cups.truncate(1 + (outlook.idle_periods / PATIENCE) as usize);
    cups.retain(|&(cup, _)| school.pockets().pistol == Some(liquid) && school.cup(cup) != Some(liquid));
    let errands = |(cup, at)| {
        let posts = BOTH_WAYS.into_iter().flat_map(move |way| squirting_posts(game, Vessel::Cup, at, way));
        let squirt =
            move |take: &mut Take| take.achieve(Feat::Filled(cup, liquid), Action::FireWaterPistol, 40);
        posts.map(move |post| Errand::new(post, squirt))
    };
    cups.into_iter().flat_map(errands).collect()
}

fn drip(outlook: &mut Outlook, lock: Lock, liquid: Liquid) -> Vec<Errand> {
    let (game, school) = (outlook.game, outlook.school);
    let silent = outlook.notebook.silent_holders(game, lock);
    let full = game.cups.iter().filter(|(cup, _)| school.cup(**cup) == Some(liquid));
    full.flat_map(|(_, &cup)| spill_on(outlook, cup, &silent, |who| Feat::Secret(who, lock))).collect()
}

/// Knocks what is in a cup on to one of these people as he passes under it.
pub fn spill_on(outlook: &mut Outlook, cup: Point, people: &[Id], feat: impl Fn(Id) -> Feat) -> Vec<Errand> {
    let (game, posts) = (outlook.game, ambush::direct_shots(outlook, cup));
    let mut errands = Vec::new();
    for sighting in outlook.sightings().iter().filter(|it| people.contains(&it.who)) {
        let feat = feat(sighting.who);
        let head = game.character(sighting.who).map(|character| sighting.at + character.head());
        if head.is_some_and(|head| head.x == cup.x && (1..=4).contains(&(head.y - cup.y))) {
            let shot = move |take: &mut Take| {
                take.aim_for(feat);
                take.shoot()?;
                ambush::await_aftermath(take)
            };
            let early = Sighting { tick: sighting.tick.saturating_sub(DROP_TIME), ..*sighting };
            errands.extend(posts.iter().map(|&post| ambush::timed(game, post, &early, shot)));
            errands.extend(ambush::fell(outlook, sighting, true, feat));
        }
    }
    errands
}
