//! Being a model pupil: what the hero does when he has nothing better to do.

use skoolyard_content::schema::Room;
use skoolyard_content::{Id, Point, Pose};
use skoolyard_sim::{Action, Period};

use crate::atlas::Stance;
use crate::take::{Cut, Outcome, Take, require};

/// How long he must have been in his place before it is clear that nobody is coming after him.
const ALL_CLEAR: u64 = 150;
/// The longest that it may take him to get back there.
const LONGEST_WAY_HOME: u64 = 3000;

/// The most ticks that are planned at once, for a period that is long or whose clock has stopped.
const HORIZON: u64 = 4500;

/// The end of the period that was in progress at some time.
#[derive(Clone, Copy)]
pub struct Bell {
    rung_before: u32,
    horizon: u64,
}

impl Bell {
    pub fn next(take: &Take) -> Self {
        Self { rung_before: take.tally().bells, horizon: take.now() + HORIZON }
    }

    pub fn has_rung(self, take: &Take) -> bool {
        take.tally().bells > self.rung_before || take.now() >= self.horizon
    }
}

impl Take<'_> {
    pub fn behave_until(&mut self, is_over: impl Fn(&Self) -> bool) -> Outcome {
        self.get_ready()?;
        while !is_over(self) {
            self.behave()?;
        }
        Ok(())
    }

    /// Goes to where he should be, and stays there for a while.
    pub fn settle(&mut self) -> Outcome {
        let (start, mut arrival) = (self.now(), None);
        while arrival.is_none_or(|arrival| self.now() < arrival + ALL_CLEAR) {
            require(self.now() < start + LONGEST_WAY_HOME)?;
            if self.behave()? {
                arrival.get_or_insert(self.now());
            }
        }
        Ok(())
    }

    /// Takes one turn, and says whether he was already in his place.
    fn behave(&mut self) -> Result<bool, Cut> {
        let (game, me) = (self.game, self.hero());
        let class = self.school().clock().lesson_in(game).and_then(|lesson| lesson.room);
        let Some((id, room)) = class.and_then(|id| Some((id, game.rooms.get(&id)?))) else {
            let step = self.atlas.step_to_refuge(me.at);
            return self.step(step).map(|()| step.is_none());
        };
        let is_seated = match me.pose {
            Pose::SittingOnChair => true,
            Pose::SittingOnFloor => self.school().hero_offence().is_none(),
            _ => false,
        };
        let is_inside = room.holds(me.at);
        if is_inside && is_seated {
            return self.keep_still().map(|()| true);
        }
        match self.seat(id, room) {
            Some(seat) if me.at != seat.at || !me.pose.is_standing() => self.step_towards(seat.at)?,
            Some(seat) if me.facing != seat.facing => self.face(seat.facing)?,
            Some(_) => self.press(Action::SitStand)?,
            None if is_inside => return self.step(None).map(|()| true),
            None => self.step_towards(room.middle())?,
        }
        Ok(false)
    }

    /// Where to sit in a room, if one sits there.
    fn seat(&self, id: Id, room: &Room) -> Option<Stance> {
        let (game, me, clock) = (self.game, self.hero().at, self.school().clock());
        if game.settings.assembly_hall == Some(id) {
            let at = if room.holds(me) && me.y == room.y { me } else { room.middle() };
            let must_sit = clock.period == Period::Assembly || clock.home_room.is_some();
            return must_sit.then_some(Stance { at, facing: game.settings.assembly_facing });
        }
        let chairs = game.chairs.get(&id)?.iter().map(|&x| Point::new(x, room.y));
        let is_taken = |chair| {
            room.holds(me)
                && self
                    .school()
                    .actors()
                    .any(|it| it.body.at == chair && it.body.pose == Pose::SittingOnChair)
        };
        // The class fills up from the back, so the front is where he is least likely to be pushed off.
        let hurry = |chair: Point| if clock.home_room.is_some() { (chair.x - me.x).abs() } else { 0 };
        let at = chairs.min_by_key(|&chair| (is_taken(chair), hurry(chair)))?;
        Some(Stance { at, facing: game.chairs_face(id) })
    }
}
