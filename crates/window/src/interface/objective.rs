//! What the hero should do next, going by the things that the game has and what he has found out.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use skoolyard_content::Id;
use skoolyard_sim::{Event, Liquid, Lock, School, Stage};

use crate::play::Began;
use crate::{Session, Tick};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Learnt>()
        .add_observer(|_: On<Began>, mut learnt: ResMut<Learnt>| learnt.0.clear())
        .add_systems(FixedUpdate, learn.in_set(Tick::Follow));
}

/// The part of a combination that each holder has given away.
#[derive(Resource, Default)]
pub struct Learnt(HashMap<(Lock, Id), char>);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Objective {
    pub goal: &'static str,
    pub progress: Progress,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    Shields { lit: usize, done: usize, all: usize },
    Parts(Vec<Option<char>>),
    Hint(&'static str),
}

impl Default for Progress {
    fn default() -> Self {
        Self::Hint("")
    }
}

fn learn(session: Res<Session>, mut learnt: ResMut<Learnt>) {
    for event in session.school.events() {
        match *event {
            Event::Secret { by, text, lock } => drop(learnt.0.insert((lock, by), text)),
            Event::UpAYear | Event::NewGame => learnt.0.clear(),
            _ => {}
        }
    }
}

impl Learnt {
    /// One for each holder, in the order of the cast.
    fn parts(&self, lock: Lock, school: &School) -> Vec<Option<char>> {
        let holders = school.game().cast().filter(|(_, character)| character.is(lock.holders()));
        holders.map(|(id, _)| self.0.get(&(lock, id)).copied()).collect()
    }
}

impl Objective {
    pub fn of(school: &School, learnt: &Learnt) -> Self {
        let (game, pockets) = (school.game(), school.pockets());
        let hint = |goal, hint| Self { goal, progress: Progress::Hint(hint) };
        let combination = |lock, to_learn, to_use| {
            let parts = learnt.parts(lock, school);
            let goal = if parts.contains(&None) { to_learn } else { to_use };
            (!parts.is_empty()).then_some(Self { goal, progress: Progress::Parts(parts) })
        };
        if pockets.safe_key {
            return hint("Get to the safe", "and jump up to it");
        }
        if !game.shields.is_empty() {
            let (all, lit) = (game.shields.len(), school.shields().filter(|(it, _)| it.flashing).count());
            let shields = |goal, done| Self { goal, progress: Progress::Shields { lit, done, all } };
            return match school.year().stage {
                Stage::StartShields => shields("Hit every shield", lit),
                Stage::OpenSafe => {
                    combination(Lock::Safe, "Floor teachers for letters", "Chalk it, jump at the safe")
                        .unwrap_or_else(|| hint("Get to the safe", "and jump up to it"))
                }
                Stage::StopShields => shields("Hit them all again", all - lit),
            };
        }
        let is_frog_placed = || {
            let mut frogs = game.frogs.keys().filter_map(|frog| school.actor(*frog));
            frogs.any(|frog| !frog.body.hidden && game.floor_at(frog.body.at).is_none())
        };
        let has_sherry = pockets.pistol == Some(Liquid::Sherry)
            || game.cups.keys().any(|cup| school.cup(*cup) == Some(Liquid::Sherry));
        let bike = || combination(Lock::Bike, "Fill a cup, soak a master", "Chalk the bike's number");
        let storeroom = || combination(Lock::Storeroom, "Soak masters in sherry", "Chalk the storeroom code");
        let step = match () {
            () if game.jets.is_empty() || game.cups.is_empty() => None,
            () if pockets.frog => Some(hint("Put the frog in a high cup", "from the bike's saddle")),
            () if pockets.storeroom_key && is_frog_placed() => {
                Some(hint("Shoot the frog's cup", "as the key goes by"))
            }
            () if pockets.storeroom_key => Some(hint("Catch the frog", "in the storeroom")),
            () if pockets.pistol.is_none() => Some(hint("Find a water pistol", "Sit at a desk and open it")),
            () if school.is_bike_chained() && !game.bike.is_empty() => bike(),
            () if has_sherry => storeroom(),
            () => Some(hint("Fill the pistol with sherry", "at the drinks cabinet")),
        };
        step.unwrap_or_else(|| hint("Keep out of trouble", ""))
    }
}

/// What the current period is called, and where and with whom it is.
pub fn period_of(school: &School) -> (String, String) {
    let game = school.game();
    let Some(lesson) = school.clock().lesson_in(game) else { return default() };
    let room = lesson.room.and_then(|room| game.rooms.get(&room)).map(|room| room.name);
    let teacher = lesson.teacher.filter(|_| !lesson.hide_teacher).map(|teacher| game.name_of(teacher));
    let mut words: Vec<_> =
        [lesson.caption, room, teacher].into_iter().flatten().map(|it| it.as_str()).collect();
    words.dedup_by(|a, b| a.eq_ignore_ascii_case(b));
    let (name, rest) = words.split_first().unwrap_or((&"", &[]));
    (name.replace('\n', " ").to_uppercase(), rest.join(", "))
}
