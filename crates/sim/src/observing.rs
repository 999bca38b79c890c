//! Looking at the general parts of a game: variables, things, senses, uses and ways.

use skoolyard_content::schema::{Condition, Heed, Sense, Thing};
use skoolyard_content::{Gate, Id, Interval, Point, Pursuit, Way};

use crate::core::actor::WorldExt;
use crate::core::aside::{self, Aside};
use crate::core::input::Destination;
use crate::core::movement::Travel;
use crate::core::player::Stroll;
use crate::core::player::uses::{self, Offer};
use crate::core::remarks::{Remark, Remarks};
use crate::core::rules::{Parties, ground_holds};
use crate::core::senses::{self, Emission, Suspicion};
use crate::core::things::{self, Whereabouts};
use crate::core::variables::Variables;
use crate::core::{ground, hero, links};
use crate::simulation::School;
use crate::wiring::frames::Frame;

/// A copy of a thing that is about.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    pub id: Id,
    pub thing: &'a Thing,
    pub at: Point,
    pub holder: Option<Id>,
    /// The piece that shows it just now.
    pub piece: Option<Id>,
    /// The ticks since `Spawn` brought it out.
    pub age: Option<u64>,
}

impl School {
    /// Whether these all hold, with the hero for `"$me"`.
    pub fn holds(&self, conditions: &[Condition]) -> bool {
        Parties::hero(&self.world).find(&self.world, self.game()).meets(conditions)
    }

    /// Whether a condition holds with these for `"$me"` and `"$it"`.
    pub fn holds_for(&self, me: Id, it: Option<Id>, condition: &Condition) -> bool {
        let it = it.and_then(|it| self.world.actor(it));
        let parties = self.world.actor(me).map(|me| Parties { it, ..Parties::only(me) });
        parties.is_some_and(|parties| parties.find(&self.world, self.game()).holds(condition))
    }

    /// Whether a position is in a room or a region or at a location, if the place is one of those.
    pub fn is_on(&self, place: Id, at: Point) -> Option<bool> {
        ground_holds(self.game(), place, at)
    }

    pub fn variable(&self, name: Id) -> i32 {
        self.world.resource::<Variables>().get(self.game(), name)
    }

    pub fn things(&self) -> impl Iterator<Item = Placed<'_>> {
        let (world, game) = (&self.world, self.game());
        game.copies().filter_map(move |(id, thing)| {
            let it = world.actor(id).filter(|&it| things::is_about(world, it))?;
            let situation = Parties::hero(world).with(it).find(world, game);
            let spawned = world.resource::<Whereabouts>().spawned_on(id);
            Some(Placed {
                id,
                thing,
                at: things::place_of(world, it),
                holder: self.holder_of(id),
                piece: situation.choose(&thing.looks).or(thing.piece),
                age: spawned.map(|tick| self.clock().tick.saturating_sub(tick)),
            })
        })
    }

    /// Each person or thing that is held, and its holder, in the order in which they were put there.
    pub fn holdings(&self) -> impl Iterator<Item = (Id, Id)> {
        self.world.resource::<Whereabouts>().holdings()
    }

    pub fn holder_of(&self, body: Id) -> Option<Id> {
        things::holder_of(&self.world, self.world.actor(body)?).map(|holder| self.world.id_of(holder))
    }

    /// Whatever holds a person or a thing and is not held itself, or else that one.
    pub fn outermost(&self, body: Id) -> Id {
        self.world.actor(body).map_or(body, |it| self.world.id_of(things::outermost(&self.world, it)))
    }

    /// Whether a person or a thing is in a pocket or a hiding place, or is away.
    pub fn is_concealed(&self, body: Id) -> bool {
        self.world.actor(body).is_none_or(|it| things::is_concealed(&self.world, self.game(), it))
    }

    /// Where a location, a room, a person, a thing or the nearest with a tag is.
    pub fn place(&self, name: Id) -> Option<Point> {
        Parties::hero(&self.world).place(&self.world, self.game(), name)
    }

    /// What each of the player's actions would do just now.
    pub fn in_reach(&self) -> impl Iterator<Item = Offer> {
        uses::offers(&self.world, self.game())
    }

    /// The use that the hero is in the middle of, and the ticks until it takes effect.
    pub fn use_under_way(&self) -> Option<(Offer, u64)> {
        let Some(Frame::Using(using)) = self.hero().stack.top() else { return None };
        Some((using.offer, using.due.saturating_sub(self.clock().tick)))
    }

    /// The pose that someone moves in, if his load, the ground or his haste gives him one.
    pub fn manner_of(&self, who: Id) -> Option<Id> {
        ground::manner(&self.world, self.game(), self.world.actor(who)?)
    }

    pub fn is_moving(&self, who: Id) -> bool {
        self.world.actor(who).is_some_and(|who| things::is_moving(&self.world, who))
    }

    /// What someone is saying in passing.
    pub fn remark_of(&self, who: Id) -> Option<&Remark> {
        self.world.resource::<Remarks>().latest.get(&who).filter(|remark| self.clock().tick < remark.until)
    }

    /// The list that someone is following, which may be an errand that he has broken off for.
    pub fn list_of(&self, who: Id) -> Option<Id> {
        aside::doing(&self.world, self.world.actor(who)?)
    }

    /// The duty or heed that someone is on.
    pub fn pursuit_of(&self, who: Id) -> Option<&Pursuit> {
        self.game().pursuit(self.list_of(who)?)
    }

    /// The heed that has made someone break off.
    pub fn heed_of(&self, who: Id) -> Option<(&Heed, Aside)> {
        let aside = aside::of(&self.world, self.world.actor(who)?)?;
        Some((self.game().heed(aside.list)?, aside))
    }

    pub fn suspicion_of(&self, who: Id) -> Option<Suspicion> {
        senses::suspicion(&self.world, self.game(), who)
    }

    /// The columns that someone can see on his level.
    pub fn gaze_of(&self, who: Id) -> Option<Interval> {
        let person = self.world.actor(who).filter(|&it| !self.world.body(it).hidden)?;
        Some(senses::gaze(&self.world, self.game(), person))
    }

    /// Whether someone would make anything of the sight of the hero, or of what he carries or has beside him.
    pub fn is_on_lookout(&self, who: Id, columns: i32) -> bool {
        let (world, game) = (&self.world, self.game());
        let (Some(me), hero) = (world.actor(who), world.body(world.hero()).at) else { return false };
        let is_sight =
            |it: &Emission| game.stimuli.get(&it.stimulus).is_some_and(|it| it.sense == Sense::Sight);
        let mut sights = self.emissions().filter(|it| it.at.steps_to(hero) <= columns && is_sight(it));
        sights.any(|sight| {
            let parties = Parties { me, it: sight.by.and_then(|id| world.actor(id)), spot: Some(sight.at) };
            let heeds = game.heeds_of(who).filter(|(stimulus, _)| *stimulus == sight.stimulus);
            heeds
                .filter_map(|(_, list)| game.heed(list))
                .any(|heed| parties.find(world, game).meets(&heed.when))
        })
    }

    /// Every sight, sound and smell that is being given off.
    pub fn emissions(&self) -> impl Iterator<Item = Emission> {
        senses::in_the_air(&self.world, self.game())
    }

    /// Whether an emission could be sensed at a place.
    pub fn carries_to(&self, emission: &Emission, at: Point) -> bool {
        let stimulus = self.game().stimuli.get(&emission.stimulus);
        stimulus
            .and_then(|it| senses::strength_in(&self.world, self.game(), at, it.sense, emission))
            .is_some()
    }

    /// The way that is open to someone just now, and where it starts: the next floor that he will be on.
    pub fn way_of(&self, who: Id, to: Point) -> Option<(Point, Way)> {
        let (world, game) = (&self.world, self.game());
        let person = world.actor(who)?;
        let body = world.body(person);
        let stairs = game.staircase_under(body.at).filter(|_| person != world.hero());
        let from = links::far_end(world, person)
            .or(stairs.map(|it| if body.facing == it.upwards() { it.top } else { it.bottom }))
            .unwrap_or_else(|| hero::floor_spot_of(world, game, person));
        Some((from, ground::way(world, game, person, from, game.landing_place(to))?))
    }

    /// Whether someone could pass a door, a region, a staircase or a link just now.
    pub fn is_open_to(&self, who: Id, gate: Gate) -> bool {
        self.world.actor(who).is_some_and(|who| ground::is_open(&self.world, self.game(), who, gate))
    }

    /// Where someone is making for, leaving aside any journey that he has broken off.
    pub fn destination_of(&self, who: Id) -> Option<Point> {
        let (world, game) = (&self.world, self.game());
        let person = world.actor(who)?;
        let parties = Parties::of(world, person);
        let current =
            world.stack(person).frames().rev().take_while(|frame| !matches!(frame, Frame::Aside(_)));
        let destinations = current.filter_map(|frame| match *frame {
            Frame::Travel(Travel { to }) | Frame::Stroll(Stroll(Destination::At(to))) => Some(to),
            Frame::Stroll(Stroll(Destination::Named(name))) => parties.place(world, game, name),
            Frame::Errand(errand) => {
                Some(things::place_of(world, parties.nearest(world, game, errand.approaching()?, |_| true)?))
            }
            _ => None,
        });
        destinations.last()
    }

    /// The regions that are in force for someone, wherever he is.
    pub fn regions_for(&self, who: Id) -> impl Iterator<Item = Id> {
        let situation = self.world.actor(who).map(|who| Parties::only(who).find(&self.world, self.game()));
        let regions = self.game().regions.iter();
        regions.filter(move |(_, it)| situation.is_some_and(|now| now.meets(&it.when))).map(|(id, _)| *id)
    }
}
