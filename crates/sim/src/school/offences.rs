//! What the hero must not be seen doing.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Map, Offence, Point, Pose, Trait};

use super::{lines, seats};
use crate::core::actor::{Body, WorldExt};
use crate::core::clock::{Clock, Period};
use crate::core::sight;
use crate::pyskool::plants;
use crate::wiring::event::Event;
use crate::wiring::frames::Frame;
use crate::wiring::hooks;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Discipline {
    /// The ticks until the last teacher to catch the hero will give lines for loitering again.
    cooldown: i32,
    last_catcher: Option<Id>,
    /// Which of his ways of saying "come along" each teacher will use next.
    nagging: Map<usize>,
}

impl Discipline {
    pub fn new(game: &Game) -> Self {
        Self { cooldown: game.settings.lines_cooldown, last_catcher: None, nagging: Map::default() }
    }

    pub fn start_fetching(&mut self, teacher: Id) {
        self.nagging.insert(teacher, 0);
    }

    /// He goes through them in order. With three or more, the first is not used again.
    fn next_nag(&mut self, game: &Game, teacher: Id) -> Option<Offence> {
        let nags = game.come_alongs(teacher);
        let next = self.nagging.entry(teacher).or_default();
        if *next >= nags.len() {
            *next = usize::from(nags.len() > 2);
        }
        *next += 1;
        nags.get(*next - 1).copied()
    }
}

/// Whether the hero is not in the room where he must be.
pub(crate) fn is_absent(world: &World, game: &Game) -> bool {
    let home = world.resource::<Clock>().home_room.and_then(|room| game.rooms.get(&room));
    home.is_some_and(|room| !room.holds(world.body(world.hero()).at))
}

/// The teachers who could give lines to a hero at this place.
pub(crate) fn witnesses(world: &World, game: &Game, at: Point) -> impl Iterator<Item = Entity> + Clone {
    let roster = world.roster();
    roster
        .with(Trait::GivesLines)
        .iter()
        .copied()
        .filter(move |&teacher| sight::witnesses(game, world.body(teacher), at) && teacher != roster.hero)
}

/// Someone does a thing for which the hero gets lines every time that he is seen.
pub(crate) fn commit(world: &mut World, game: &Game, culprit: Entity, offence: Offence) {
    world.log(Event::Misdeed { who: world.id_of(culprit), what: offence });
    let witness =
        (culprit == world.hero()).then(|| witnesses(world, game, world.body(culprit).at).next()).flatten();
    if let Some(witness) = witness {
        catch(world, witness, offence);
    }
}

fn catch(world: &mut World, witness: Entity, offence: Offence) {
    world.resource_mut::<Discipline>().last_catcher = Some(world.id_of(witness));
    lines::give_soon(world, witness, world.hero(), offence);
}

/// Checks, on every tick, for the offences that last.
pub(crate) fn watch_for_loitering(world: &mut World, game: &Game) {
    let mut discipline = world.resource_mut::<Discipline>();
    discipline.cooldown = discipline.cooldown.max(1) - 1;
    if discipline.cooldown > game.settings.lines_cooldown / 2 {
        return;
    }
    let resting = discipline.last_catcher.filter(|_| discipline.cooldown > 0);
    let at = world.body(world.hero()).at;
    let mut witnesses = witnesses(world, game, at).filter(|&teacher| Some(world.id_of(teacher)) != resting);
    let Some(first) = witnesses.next() else { return };
    let Some(mut offence) = loitering(world, game) else { return };
    let lessons_teacher = world.resource::<Clock>().lesson_in(game).and_then(|lesson| lesson.teacher);
    let own_teacher =
        [first].into_iter().chain(witnesses).find(|&it| Some(world.id_of(it)) == lessons_teacher);

    let mut witness = first;
    if offence == Offence::GetAlong {
        if let Some((teacher, id)) = own_teacher.zip(lessons_teacher) {
            witness = teacher;
            offence = world.resource_mut::<Discipline>().next_nag(game, id).unwrap_or(offence);
        } else if in_playground(game, at) {
            offence = Offence::BackToSkool;
        }
    }
    world.resource_mut::<Discipline>().cooldown = game.settings.lines_cooldown;
    catch(world, witness, offence);
}

/// What a teacher who saw the hero now would give him lines for.
pub(crate) fn loitering(world: &World, game: &Game) -> Option<Offence> {
    let hero = world.hero();
    let (body, clock) = (world.body(hero), world.resource::<Clock>());
    let (spot, room) = (game.layout.spot(body.at), game.room_at(body.at).map(|(id, _)| id));
    let is_hall = room.is_some() && room == game.settings.assembly_hall;
    let offence = if game.layout.spot(hooks::hero_footing(world)).is_no_go {
        Offence::GetOut
    } else if should_be_elsewhere(world, game, body) {
        Offence::GetAlong
    } else if body.pose.is_sitting() && spot.is_step {
        Offence::NoSittingOnStairs
    } else if body.pose == Pose::KnockedOut {
        Offence::GetUp
    } else if matches!(world.stack(hero).top(), Some(Frame::Ride(_))) && !in_playground(game, body.at) {
        Offence::NoBikes
    } else if plants::is_under(world, game, body.at) {
        Offence::GetOffPlant
    } else if body.pose == Pose::SittingOnFloor && spot.floor.is_some() {
        match is_hall {
            true if body.facing == game.settings.assembly_facing => return None,
            true if clock.period == Period::Assembly => Offence::SitFacingStage,
            _ => Offence::GetUp,
        }
    } else {
        let has_seats = is_hall || seats::chairs_around(game, body.at).is_some();
        let should_sit = has_seats && room == clock.home_room && body.pose.is_standing();
        return should_sit.then_some(Offence::SitDown);
    };
    (offence != Offence::GetUp || game.settings.lines_when_floored).then_some(offence)
}

fn should_be_elsewhere(world: &World, game: &Game, body: Body) -> bool {
    let clock = world.resource::<Clock>();
    if clock.home_room.is_some() {
        return is_absent(world, game);
    }
    clock.elapsed(game) > game.settings.get_along_time
        && match game.room_at(body.at) {
            Some((id, room)) => room.lessons_only && clock.lesson_in(game).and_then(|it| it.room) != Some(id),
            None => in_playground(game, body.at) && clock.period != Period::Playtime,
        }
}

fn in_playground(game: &Game, at: Point) -> bool {
    game.settings.playground.is_some_and(|columns| columns.contains(at.x))
}
