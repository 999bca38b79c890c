//! Tells quests what each mechanic has done on a tick.

use bevy_ecs::prelude::*;
use skoolyard_content::{Game, Offence, Point};
use skoolyard_quest::Event as News;

use super::event::{Event, Events};
use super::hooks;
use super::kinds::Kind;
use crate::core::actor::WorldExt;
use crate::core::quests::Quests;
use crate::school::boards::Boards;
use crate::school::offences;

/// What has happened on this tick, in a quest's terms, and the places that the hero has struck.
pub(crate) fn gather(world: &mut World, game: &Game) -> (Vec<News>, Vec<Point>) {
    let (id, body) = (game.hero_id(), world.body(world.hero()));
    let pellet = world.roster().belongings.get(&(id, Kind::Pellet)).copied();
    let pellet = pellet.map(|pellet| world.body(pellet)).filter(|body| !body.hidden).map(|body| body.at);
    let (at, loitering) = (hooks::hero_footing(world), offences::loitering(world, game));
    let quests = world.resource_mut::<Quests>().into_inner();
    let (was_at, pellet_was_at) =
        (quests.hero.replace(at).unwrap_or(at), std::mem::replace(&mut quests.pellet, pellet));
    let mut news = Vec::from_iter(quests.echoes.drain(..).map(News::Signal));
    if std::mem::replace(&mut quests.loitering, loitering) != loitering {
        news.extend(loitering.map(|offence| News::Offence(offence.id())));
    }
    let mut struck = Vec::from_iter(pellet.filter(|_| pellet != pellet_was_at));

    for event in &world.resource::<Events>().0 {
        match *event {
            Event::Bell => news.push(News::Bell),
            Event::Signal { name } => news.push(News::Signal(name)),
            Event::Emitted { stimulus, .. } => news.push(News::Stimulus(stimulus)),
            Event::Hit { by, who } if by == id => news.push(News::Hit(who)),
            Event::Misdeed { who, what } if who == id => news.push(News::Offence(what.id())),
            Event::Lines { to, reason, .. } if is_news(reason, to == id) => {
                news.push(News::Offence(reason.id()))
            }
            Event::Punch { by } if by == id => struck.extend([body.ahead(1), body.ahead(2)]),
            Event::Wrote { room } => {
                news.extend(
                    world
                        .resource::<Boards>()
                        .get(room)
                        .map(|board| News::Write(room, board.lines.join("\n"))),
                );
            }
            _ => {}
        }
    }
    if at.x.abs_diff(was_at.x) == 1 && body.pose.is_standing() {
        news.push(News::Running);
    }
    let room_at = |at| game.room_at(at).map(|(room, _)| room);
    news.extend(room_at(at).filter(|room| Some(*room) != room_at(was_at)).map(News::Enter));
    (news, struck)
}

/// Whether lines for this are the first that a quest can hear of it, because it is an offence only once it is judged.
const fn is_news(reason: Offence, is_to_hero: bool) -> bool {
    match reason {
        Offence::BackToSkool | Offence::BePunctual | Offence::NeverAgain | Offence::StayInClass => is_to_hero,
        Offence::NoTales => true,
        _ => false,
    }
}
