//! Desks, cups, plants and the other things that lead to the key of the safe.

use skoolyard_content::schema::Vessel;
use skoolyard_content::{Facing, Point, Pose};
use skoolyard_sim::{Action, Frame, Liquid};

use crate::Guide;
use crate::core::destination::{Destination, FACINGS};
use crate::pyskool::roles::{cabinet, handy_cups, safe_windows};

impl Guide<'_> {
    pub(crate) fn desk(&self) -> Option<Destination> {
        let (game, year) = (self.game, &self.notebook.year);
        let known = year.stinkbomb_desk.filter(|_| self.school.pockets().pistol.is_some());
        let is_worth_a_look = |at: &Point| known.map_or(!year.desks.contains(at), |known| known == *at);
        let desks = game.desks.iter().filter_map(|(id, desks)| Some((*id, game.rooms.get(id)?.y, desks)));
        self.nearest(desks.flat_map(|(room, y, desks)| {
            desks.iter().map(move |x| Point::new(*x, y)).filter(is_worth_a_look).map(move |at| {
                let spot = Destination::at(at).facing(game.chairs_face(room));
                match self.hero.pose {
                    Pose::SittingOnChair => spot.to(Action::OpenDesk, "Look in the desk"),
                    _ => spot.to(Action::SitStand, "Sit at this desk"),
                }
            })
        }))
    }

    pub(crate) fn cup_to_fill(&self) -> Option<Destination> {
        let (jet, width) = (self.jet_offset(Vessel::Cup)?, self.game.settings.sprite_size.x);
        self.nearest(handy_cups(self.game).flat_map(|(_, cup)| {
            FACINGS.map(|facing| {
                let front = jet.x + if facing == Facing::Right { width } else { 1 };
                let spot = Destination::at(cup.ahead(facing, -front).up(jet.y)).facing(facing);
                Destination { tile: Some(cup), ..spot }.to(Action::FireWaterPistol, "Squirt into the cup")
            })
        }))
    }

    pub(crate) fn full_cup(&self) -> Option<Destination> {
        let wanted = if self.school.is_bike_chained() { Liquid::Water } else { Liquid::Sherry };
        let full = handy_cups(self.game).filter_map(|(id, cup)| Some((self.school.cup(id)? != wanted, cup)));
        let (_, cup) = full.min_by_key(|(is_other, _)| *is_other)?;
        Some(self.in_range_of(cup).saying("Floor a teacher under the cup, then fire again at once"))
    }

    pub(crate) fn window(&self) -> Option<Destination> {
        let smeller = self.bodies(&self.roles.smeller).find(|(_, body)| self.is_within(body.at, 6));
        self.nearest(safe_windows(self.game).map(|(_, window)| {
            let spot =
                Destination { slack: 4, who: self.roles.smeller, ..Destination::at(window.opened_from) };
            match smeller {
                Some(_) => spot.to(Action::DropStinkbomb, "Drop a stinkbomb now"),
                None => spot,
            }
        }))
    }

    pub(crate) fn plant(&self) -> Option<Destination> {
        let game = self.game;
        let (barrier, side) = match self.door_before_cabinet().filter(|door| door.climb.is_some()) {
            Some(gate) => (gate.x, game.nearest_floor_spot(Point::new(self.here.x, gate.rows.min))),
            None => {
                let (_, window) = safe_windows(game).min_by_key(|(id, _)| self.school.is_shut(*id))?;
                (window.x, window.opened_from)
            }
        };
        let facing = if side.x < barrier { Facing::Right } else { Facing::Left };
        let plants = game
            .plants
            .iter()
            .filter(|(_, it)| it.at.y == side.y && (it.at.x < barrier) == (side.x < barrier));
        let (id, plant) = plants.min_by_key(|(_, plant)| (plant.at.x - barrier).abs())?;
        let pot = Destination::at(plant.at).facing(facing);
        let plant_now = self.school.actor(*id)?;
        // There is only just time to reach the pot if he sets off while the water is in the air.
        let is_watered = plant_now.liquid.is_some() || self.bodies(game.jets.keys()).next().is_some();
        Some(match is_watered {
            false => {
                let at = plant.at.ahead(facing, -self.jet_offset(Vessel::Pot)?.x);
                Destination { at: Some(at), ..pot }
                    .to(Action::FireWaterPistol, "Water the plant, then run to its pot")
            }
            true if self.hero.at.y == plant.at.y => pot.to(Action::Jump, "Jump on to the pot"),
            true if plant_now.body.hidden || plant_now.body.pose != Pose::PlantGrown => {
                pot.saying("Wait until it is fully grown")
            }
            true => pot.to(Action::walk(facing), "Step off the top"),
        })
    }

    /// While it is shut there is nothing to go for.
    pub(crate) fn drinks(&self) -> Option<Destination> {
        let is_open = self.school.is_shut(self.game.settings.drinks_cabinet?) == Some(false);
        self.jump_at(cabinet(self.game)?, "Jump for the sherry").filter(|_| is_open)
    }

    pub(crate) fn frog(&self) -> Option<Destination> {
        self.nearest(self.bodies(self.game.frogs.keys()).map(|(_, frog)| {
            let spot = Destination::at(self.game.nearest_floor_spot(frog.at));
            let facing = Facing::towards(self.here.x, frog.at.x);
            Destination { slack: 1, facing, ..spot }.to(Action::Catch, "Catch the frog")
        }))
    }

    /// He mounts it facing the frog's cup, since it cannot be turned. Once on it, he rides there.
    pub(crate) fn bike(&self) -> Option<Destination> {
        if matches!(self.school.hero().stack.top(), Some(Frame::Ride(_))) {
            return self.frog_cup().map(|cup| Destination { slack: 0, words: None, ..cup });
        }
        let (_, bike) = self.bodies(self.game.bike.keys()).next()?;
        let facing = self.frog_cup().and_then(|cup| Facing::towards(bike.at.x, cup.tile?.x));
        Some(Destination { facing, ..Destination::at(bike.at) }.to(Action::MountBike, "Get on the bike"))
    }

    pub(crate) fn frog_cup(&self) -> Option<Destination> {
        let (game, who) = (self.game, self.roles.key_holder);
        let home = game.character(who?)?.at;
        let nearest = || game.cups.values().min_by_key(|cup| (cup.x - home.x).abs());
        let cup = self.cup_with_frog().and_then(|cup| game.cups.get(&cup)).or_else(nearest)?;
        Some(Destination { who, ..self.in_range_of(*cup) })
    }

    /// Near enough to shoot someone who is under a cup.
    fn in_range_of(&self, cup: Point) -> Destination {
        Destination { slack: self.catapult_range().map_or(0, |range| range.max - 1), ..self.below(cup) }
            .shooting()
    }

    /// How far forwards and down from the hero his jet is when it can first fill this.
    fn jet_offset(&self, vessel: Vessel) -> Option<Point> {
        let jet = self.game.jets.values().find(|jet| jet.owner == self.game.hero_id())?;
        let phases = self.game.animations.get(&jet.animation)?;
        let flown = phases.iter().position(|phase| phase.fills == Some(vessel))?;
        Some(phases[..flown].iter().fold(Point::new(2, -2), |at, phase| at + phase.by))
    }
}
