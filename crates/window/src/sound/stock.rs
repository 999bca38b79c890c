//! The sounds that any school has without asking for them.

use bevy::prelude::*;
use skoolyard_content::Id;
use skoolyard_scenery::{TILE, feet};
use skoolyard_sim::{Event as Happening, School};

use super::cues::has_cue;
use super::pace::Pace;
use super::{Library, SPREAD, TUNES, Voice};
use crate::Session;
use crate::drawing::Lens;
use crate::loading::Stage;

/// The sound of an event, and who must be in sight for it to be heard.
fn sound_of(event: &Happening, school: &School) -> Option<(&'static str, Option<Id>)> {
    let (game, hero) = (school.game(), school.game().hero_id());
    Some(match *event {
        Happening::Bell => ("bell", None),
        Happening::Lines { .. } | Happening::Expelled => ("lines", None),
        Happening::Secret { .. } => ("secret", None),
        Happening::Alarm { .. } => ("alarm", None),
        Happening::Frightened { who } => ("alarm", Some(who)),
        Happening::Chalk { by, .. } => ("chalk", Some(by)),
        Happening::Punch { by } => ("hit", Some(by)),
        Happening::CatapultFired { by } => ("catapult", Some(by)),
        Happening::PistolFired { by } => ("water_pistol", Some(by)),
        Happening::StinkbombDropped { by } => ("stinkbomb", Some(by)),
        Happening::Jump | Happening::Deflected { .. } => ("jump", None),
        Happening::Tumble => ("knocked_out", None),
        Happening::KnockedDown { who } | Happening::Stunned { who } => ("knocked_out", Some(who)),
        Happening::Dethroned { who } => ("sit", Some(who)),
        Happening::Sat { who } if who == hero => ("sit", None),
        Happening::Door { id, .. } => {
            let x = game.doors.get(&id).map(|door| door.x).or_else(|| Some(game.windows.get(&id)?.x))?;
            school.view().on_screen(game).contains(x).then_some(("door", None))?
        }
        Happening::Shield { .. } => ("shield", None),
        Happening::AllShields => ("all_shields", None),
        Happening::SafeOpened => ("open_safe", None),
        Happening::UpAYear => ("up_a_year", None),
        Happening::GameOver => ("game_over", None),
        Happening::Got { .. } | Happening::FrogInCup { .. } => ("found", None),
        Happening::CupFilled { .. } | Happening::PlantWatered { .. } => ("splash", None),
        Happening::Kiss { .. } => ("kiss", None),
        Happening::BikeUnchained => ("bike", None),
        _ => return None,
    })
}

pub fn sound_events(
    session: Res<Session>,
    stage: Res<Stage>,
    library: Library,
    lens: Single<&Lens>,
    pace: Res<Pace>,
    mut commands: Commands,
) {
    let (school, earshot) = (&session.school, lens.view().grown(TILE, TILE));
    let is_heard = |who: Id| school.actor(who).is_some_and(|actor| earshot.contains(feet(actor.body.at)));
    if pace.is_hurried() && !school.game().cues.is_empty() {
        return;
    }
    let uncued = school.events().iter().filter(|event| !has_cue(event, school));
    let sounds = uncued.filter_map(|event| Some((sound_of(event, school)?, event)));
    let mut heard = Vec::from_iter(sounds.filter(|((_, who), _)| who.is_none_or(is_heard)));
    heard.sort_by_key(|((name, _), _)| *name);
    heard.dedup_by_key(|((name, _), _)| *name);
    for ((name, who), event) in heard {
        let is_modded = stage.game.sounds.contains_key(&Id::new(&name.to_uppercase()));
        let classic = stage.media.sounds.of_event(event, school).filter(|_| !is_modded);
        let x = who.and_then(|who| school.actor(who)).map(|actor| feet(actor.body.at).x);
        let across = |x: i32| (x - earshot.left) as f32 / earshot.width() as f32 * 2.0 - 1.0;
        // Pyskool's sounds come from the middle, as a Spectrum's did.
        let side = x.filter(|_| classic.is_none()).map_or(0.0, across) * SPREAD;
        if let Some(sound) = classic.cloned().or_else(|| library.get(name)) {
            commands.trigger(Voice { audio: sound.into(), is_tune: TUNES.contains(&name), side });
        }
    }
}
