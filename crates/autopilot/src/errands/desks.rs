//! Searching the desks, one by one, for the pistol and the stinkbombs.

use skoolyard_content::{Point, Pose};
use skoolyard_sim::Action;

use super::{Errand, Outlook, sherry};
use crate::atlas::Stance;
use crate::take::{Outcome, Take, require};

pub fn errands(outlook: &mut Outlook) -> Vec<Errand> {
    let (game, pockets) = (outlook.game, outlook.school.pockets());
    let needs_stinkbombs = pockets.stinkbombs == 0 && sherry::shut_way_out(outlook).is_some();
    if game.cups.is_empty() || (pockets.pistol.is_some() && !needs_stinkbombs) {
        return Vec::new();
    }
    let desks = game.desks.iter().filter_map(|(room, columns)| {
        let (y, facing) = (game.rooms.get(room)?.y, game.chairs_face(*room));
        Some(columns.iter().map(move |&x| Stance { at: Point::new(x, y), facing }))
    });
    let unopened = desks.flatten().filter(|desk| !outlook.notebook.opened_desks.contains(&desk.at));
    unopened.map(|desk| Errand::new(desk, open)).collect()
}

/// What is inside makes no difference to the rehearsal: he waits for the lid to come down whatever it is.
fn open(take: &mut Take) -> Outcome {
    let lid = take.game.desk_lid.keys().next().copied();
    let is_down =
        |take: &Take| lid.and_then(|lid| take.school().actor(lid)).is_none_or(|lid| lid.body.hidden);
    take.press(Action::SitStand)?;
    require(take.hero().pose == Pose::SittingOnChair && is_down(take))?;
    take.press(Action::OpenDesk)?;
    take.wait_until(200, is_down)
}
