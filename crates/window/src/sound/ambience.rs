//! Loops that swell and fade as the hero moves about.

use std::time::Duration;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use skoolyard_content::schema::Ambience;
use skoolyard_content::{Id, Point};
use skoolyard_sim::School;

use super::desk::{Desk, Fader};
use super::earshot::{Setting, heard_from};
use super::source::{Audio, Playing};
use super::{Library, milliseconds, percent};
use crate::FrameStep;
use crate::loading::Stage;

/// A file is opened afresh each time round, so a very short one is padded.
const SHORTEST_LOOP: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, surround.after(FrameStep::Respond).run_if(resource_exists::<Stage>));
}

struct Loop {
    /// The sound, its gap and its fade. It starts again if an edit changes them.
    made_of: (Audio, i32, i32),
    fader: Fader,
}

/// Where a place is heard from. For a room or a region that is its nearest spot to the hero.
fn spot_of(school: &School, place: &Id) -> Option<Point> {
    let (game, hero) = (school.game(), school.hero().body.at);
    let room = game.rooms.get(place).map(|room| (room.x, room.y));
    let area = room.or_else(|| game.regions.get(place).map(|region| (region.x, region.y)));
    let nearest = area.map(|(x, y)| Point::new(hero.x.min(x.max).max(x.min), y));
    nearest.or_else(|| school.place(*place))
}

fn levels_of(ambience: &Ambience, school: Option<&School>, volume: f32) -> [f32; 2] {
    if ambience.near.is_empty() && ambience.stimulus.is_none() {
        return [volume; 2];
    }
    let Some(school) = school else { return [0.0; 2] };
    let given_off =
        ambience.stimulus.into_iter().flat_map(|id| school.emissions().filter(move |it| it.stimulus == id));
    let spots =
        ambience.near.iter().filter_map(|place| spot_of(school, place)).chain(given_off.map(|it| it.at));
    let levels = spots.map(|at| heard_from(school, Some(at), ambience.range, volume));
    levels.max_by(|a, b| a[0].hypot(a[1]).total_cmp(&b[0].hypot(b[1]))).unwrap_or_default()
}

fn surround(
    (stage, library, setting): (Res<Stage>, Library, Setting),
    desk: If<Res<Desk>>,
    mut loops: Local<HashMap<Id, Loop>>,
) {
    let mut before = std::mem::take(&mut *loops);
    for (id, ambience) in stage.game.ambience.iter().filter(|(_, it)| setting.suits(it.on_title, &it.when)) {
        let levels = levels_of(ambience, setting.school(), percent(ambience.volume) * setting.level());
        let Some(audio) = library.named(ambience.sound).filter(|_| levels != [0.0; 2]) else { continue };
        let made_of = (audio, ambience.gap, ambience.fade);
        let kept = before.remove(id).filter(|it| !stage.is_changed() || it.made_of == made_of);
        let playing = kept.unwrap_or_else(|| {
            let period = (made_of.0.length() + milliseconds(ambience.gap)).max(SHORTEST_LOOP);
            let sound = Playing::looping(made_of.0.clone(), period);
            Loop { fader: Fader::panning(sound, &desk.ambience.inlet, milliseconds(ambience.fade)), made_of }
        });
        playing.fader.set_sides(levels);
        loops.insert(*id, playing);
    }
}
