//! Catching the frog, putting it in a cup from the bike, and dropping it on the holder of the safe key.

use skoolyard_content::{Facing, Id, Point, Trait};
use skoolyard_sim::{Action, Input, Item, Kind};

use super::{Errand, Outlook, cups};
use crate::atlas::{BOTH_WAYS, Stance};
use crate::skills::close_to;
use crate::take::{Feat, Outcome, Take, require};

/// The rows above the floor that his hand reaches in a jump from the saddle.
const SADDLE_JUMP: i32 = 3;
/// The columns before the jump at which he stands up.
const RUN_UP: i32 = 3;

pub fn errands(outlook: &mut Outlook) -> Vec<Errand> {
    let (game, school) = (outlook.game, outlook.school);
    let holders = game.characters.iter().filter(|(_, it)| it.is(Trait::HoldsSafeKey));
    let (people, homes): (Vec<Id>, Vec<Point>) = holders.map(|(id, it)| (*id, it.at)).unzip();
    if people.is_empty() || school.pockets().safe_key {
        return Vec::new();
    }
    if school.pockets().frog {
        let cup = game.cups.values().min_by_key(|cup| (cup.x - homes[0].x).abs());
        return cup.and_then(|&cup| deliver(outlook, cup)).into_iter().collect();
    }
    let mut errands = Vec::new();
    for (&id, frog) in &game.frogs {
        let Some(at) = school.actor(id).map(|frog| frog.body.at) else { continue };
        if game.cups.values().any(|&cup| cup == at + frog.body) {
            let spills = cups::spill_on(outlook, at + frog.body, &people, |_| Feat::Got(Item::SafeKey));
            errands.extend(spills.into_iter().map(|errand| errand.worth(400)));
        } else {
            let catch = |take: &mut Take| take.achieve(Feat::Got(Item::Frog), Action::Catch, 0);
            let stance = outlook.nearest(BOTH_WAYS.map(|facing| Stance::before(at, facing, 1)));
            errands.extend(
                stance
                    .map(|stance| Errand::new(stance, move |take| take.pursue(id, close_to(1), 400, catch))),
            );
        }
    }
    errands
}

fn deliver(outlook: &Outlook, cup: Point) -> Option<Errand> {
    let bike = outlook.school.actors().find(|it| it.kind == Kind::Bike && !it.body.hidden)?.body.at;
    let facing = Facing::towards(bike.x, cup.x)?;
    let take_off = Stance::touching(outlook.game, cup, facing).below(SADDLE_JUMP);
    let errand = Errand::new(Stance { at: bike, facing }, move |take| ride(take, take_off));
    Some(errand.worth(400))
}

fn ride(take: &mut Take, take_off: Stance) -> Outcome {
    require(take.atlas.locked_doors(take.school(), take_off.at).next().is_none())?;
    let columns_left = |take: &Take| (take_off.at.x - take.hero().at.x) * take_off.facing.sign();
    take.aim_for(Feat::FrogInCup);
    take.take_turn(Input::press(Action::MountBike))?;
    let pedals = [Action::Left, Action::Right].into_iter().cycle();
    let strokes = (columns_left(take) - RUN_UP).max(0) as usize;
    for key in pedals.take(strokes).chain([Action::Up]) {
        require(!take.school().hero().stack.is_empty())?;
        take.take_turn(Input::press(key))?;
    }
    for _ in 0..=2 * RUN_UP {
        if columns_left(take) > 0 {
            take.take_turn(Input::default())?;
        }
    }
    take.press(Action::Jump)?;
    require(take.has_achieved_aim())
}
