//! Where to stand to hit someone with the catapult.

use skoolyard_content::{Id, Interval};

use crate::Guide;
use crate::core::destination::Destination;
use crate::core::objective::Goal;

impl Guide<'_> {
    /// How many steps ahead of the hero his pellet can hit, once he is on the floor where a goal needs that.
    pub fn firing_range(&self, goal: &Goal) -> Option<Interval> {
        let at = goal.destination.filter(|it| it.is_shot)?.at?;
        let is_clear = |steps: &i32| !self.game.layout.wall_between(self.here, self.hero.ahead(*steps));
        let range =
            self.catapult_range().filter(|_| self.hero.pose.is_standing() && self.hero.at.y == at.y)?;
        Some(Interval::new(range.min, range.range().take_while(is_clear).last()?))
    }

    /// Within catapult range of someone.
    pub(crate) fn victim(&self, who: Id) -> Option<Destination> {
        let range = self.catapult_range().unwrap_or(Interval::new(0, 1));
        let victim = self.person(who, range.max - 1)?.shooting();
        Some(victim.saying(match self.is_within(victim.at?, range.min) {
            true => "Too close! A pellet hits only between the marks on the floor",
            false => "Fire with [FIRE_CATAPULT], to hit him between the marks on the floor",
        }))
    }

    /// How far ahead the hero's pellet can hit.
    pub(crate) fn catapult_range(&self) -> Option<Interval> {
        let pellet = self.game.pellets.values().find(|pellet| pellet.owner == self.game.hero_id())?;
        Some(Interval::new(pellet.range - pellet.hit_zone, pellet.range - 1))
    }
}
