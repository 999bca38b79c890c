//! Hitting the shields: with a jump, from a fallen child, from the stairs, or off a fallen adult.

use skoolyard_content::{Interval, Point, Trait};
use skoolyard_sim::{Action, ShieldStage};

use super::ambush::{self, MARGIN, has};
use super::{Errand, Outlook};
use crate::atlas::{BOTH_WAYS, Stance};
use crate::forecast::Sighting;
use crate::skills::PUNCH_REACH;
use crate::take::{Feat, Take};

pub fn errands(outlook: &mut Outlook) -> Vec<Errand> {
    let stage = outlook.school.year().stage;
    let shields = outlook.school.shields().map(|(shield, _)| shield);
    let is_wanted =
        |flashing| stage != ShieldStage::OpenSafe && flashing == (stage == ShieldStage::StopShields);
    let wanted: Vec<_> =
        shields.filter(|shield| is_wanted(shield.flashing)).map(|shield| shield.at).collect();
    let wins = stage == ShieldStage::StopShields && wanted.len() == 1;
    wanted
        .into_iter()
        .flat_map(|shield| ways_to_hit(outlook, shield))
        .map(|it| Errand { wins, ..it })
        .collect()
}

fn ways_to_hit(outlook: &mut Outlook, shield: Point) -> Vec<Errand> {
    let (game, feat) = (outlook.game, Feat::Shield(shield));
    let reaches = BOTH_WAYS.map(|facing| Stance::touching(game, shield, facing));
    let jumps =
        reaches.iter().map(|reach| reach.below(1)).filter(|stance| outlook.atlas.is_ground(stance.at));
    let mut errands: Vec<_> =
        jumps.map(|stance| Errand::new(stance, move |take| take.achieve(feat, Action::Jump, 0))).collect();
    if !errands.is_empty() {
        return errands;
    }
    // Another shield in the way takes the pellet, flashing or not.
    let is_screened = |stance: Stance| {
        let between = Interval::between(stance.at.x, shield.x);
        let in_flight = |other: Point| other != shield && other.y == shield.y && between.contains(other.x);
        let can_hit = |other| ambush::direct_shots(outlook, other).iter().any(|(post, _)| *post == stance);
        game.shields.iter().any(|other| in_flight(other.at) && can_hit(other.at))
    };
    let shots = ambush::direct_shots(outlook, shield).into_iter().filter(|(stance, _)| !is_screened(*stance));
    errands.extend(shots.map(|(stance, _)| Errand::new(stance, move |take| take.shoot_for(feat))));

    for sighting in outlook.sightings().iter().filter(|it| (it.at.x - shield.x).abs() <= 3) {
        if has(game, sighting.who, Trait::Adult) {
            if has(game, sighting.who, Trait::Shootable) && ambush::is_under(game, sighting.at, shield) {
                errands.extend(ambush::fell(outlook, sighting, true, feat));
            }
        } else if has(game, sighting.who, Trait::Punchable) {
            let is_on_him = |at: Point| at.y == sighting.at.y && (at.x - sighting.at.x).abs() <= 1;
            let take_off = reaches.iter().map(|reach| reach.below(2)).find(|stance| is_on_him(stance.at));
            errands.extend(take_off.map(|take_off| climb_on(sighting, take_off, feat)));
        }
    }
    errands
}

/// Knocks a child out, jumps on to him, and jumps again.
fn climb_on(child: &Sighting, take_off: Stance, feat: Feat) -> Errand {
    let who = child.who;
    let act = move |take: &mut Take| {
        take.punch(who)?;
        take.take_up(take_off)?;
        take.press(Action::Jump)?;
        take.achieve(feat, Action::Jump, 0)
    };
    let stance = Stance::before(child.at, child.facing.opposite(), PUNCH_REACH);
    Errand::new(stance, move |take| take.when_possible(2 * MARGIN, 2, act))
        .due(child.tick.saturating_sub(MARGIN))
}
