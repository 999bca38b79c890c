//! Where to sit in class.

use skoolyard_content::{Point, Pose};
use skoolyard_sim::Action;

use crate::Guide;
use crate::core::destination::Destination;

impl Guide<'_> {
    /// The class shuffles forwards from the back, so until it has settled the front is the safest place.
    pub(crate) fn seat(&self) -> Option<Destination> {
        let (game, (id, room)) = (self.game, self.lesson_room()?);
        let Some(chairs) = game.chairs.get(&id).filter(|chairs| !chairs.is_empty()) else {
            let spot = self.doorway(room).facing(game.settings.assembly_facing);
            return Some(spot.to(Action::SitStand, "Sit on the floor"));
        };
        let sitters = self.school.actors().filter(|actor| actor.body.pose == Pose::SittingOnChair);
        let taken = Vec::from_iter(sitters.map(|it| it.body.at).filter(|at| room.holds(*at)));
        let chairs = chairs.iter().map(|x| Point::new(*x, room.y));
        let has_settled = self.school.clock().home_room.is_some();
        let steps = |chair: &Point| has_settled.then_some((chair.x - self.here.x).abs());
        let chair = chairs.min_by_key(|chair| (taken.contains(chair), steps(chair)))?;
        Some(Destination::at(chair).facing(game.chairs_face(id)).to(Action::SitStand, "Sit down"))
    }
}
