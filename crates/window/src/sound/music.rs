//! Music in layers. They all start on one sample and count the same phrases, so they cannot drift apart.

use std::time::Duration;

use bevy::audio::Source;
use bevy::prelude::*;
use skoolyard_content::schema::{Music, MusicLayer};
use skoolyard_sim::School;

use super::desk::{Desk, Fader, endless_mixer};
use super::earshot::Setting;
use super::source::{Audio, Playing};
use super::{Library, milliseconds, percent};
use crate::FrameStep;
use crate::loading::Stage;

const SHORTEST_PHRASE: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, conduct.after(FrameStep::Respond).run_if(resource_exists::<Stage>));
}

/// What an edit must change for the music to start again.
#[derive(PartialEq)]
struct Score {
    phrase: Duration,
    fade: Duration,
    /// The fade of each layer, and its sound for each phrase.
    layers: Vec<(Duration, Vec<Option<Audio>>)>,
}

struct Performance {
    /// Its place among the game's music.
    nth: usize,
    score: Score,
    whole: Fader,
    layers: Vec<Fader>,
}

impl Score {
    fn of(music: &Music, library: &Library) -> Self {
        let sounds = |layer: &MusicLayer| Vec::from_iter(layer.phrases.iter().map(|id| library.named(*id)));
        let layers = Vec::from_iter(music.layers.values().map(|it| (milliseconds(it.fade), sounds(it))));
        let first = layers.iter().flat_map(|(_, sounds)| sounds).flatten().next();
        let phrase = music.phrase.map(milliseconds).or(first.map(Audio::length)).unwrap_or_default();
        Self { phrase: phrase.max(SHORTEST_PHRASE), fade: milliseconds(music.fade), layers }
    }

    fn perform(self, nth: usize, levels: &[f32], desk: &Desk) -> Performance {
        let (band, mixed) = endless_mixer();
        let layers = self.layers.iter().zip(levels).map(|((fade, sounds), level)| {
            Fader::over(in_turn(sounds.clone(), self.phrase), &band, *fade, *level)
        });
        let layers = layers.collect();
        Performance { nth, whole: Fader::over(mixed, &desk.music.inlet, self.fade, 0.0), layers, score: self }
    }
}

/// Starts a sound at each phrase. It may ring on through the next, so there is no join to be heard.
fn in_turn(sounds: Vec<Option<Audio>>, phrase: Duration) -> impl Source + Send + 'static {
    let ((inlet, mixed), mut sounds) = (endless_mixer(), sounds.into_iter().cycle());
    mixed.periodic_access(phrase, move |_| {
        if let Some(sound) = sounds.next().flatten() {
            inlet.add(Playing::of(&sound).cut_off_at(2 * phrase));
        }
    })
}

fn is_anyone_marked(school: &School, layer: &MusicLayer) -> bool {
    let mut marks = school.game().cast().filter_map(|(who, _)| school.heed_of(who)?.0.mark);
    marks.any(|mark| layer.marks.contains(&mark))
}

fn conduct(
    (stage, library, setting): (Res<Stage>, Library, Setting),
    desk: If<Res<Desk>>,
    mut playing: Local<Option<Performance>>,
) {
    let chosen = stage.game.music.values().enumerate().rfind(|(_, it)| setting.suits(it.on_title, &it.when));
    let Some((nth, music)) = chosen.filter(|_| !setting.is_hushed()) else {
        *playing = None;
        return;
    };
    let levels = Vec::from_iter(music.layers.values().map(|layer| {
        let is_called_for =
            layer.marks.is_empty() || setting.school().is_some_and(|it| is_anyone_marked(it, layer));
        if is_called_for && setting.holds(&layer.when) { percent(layer.volume) } else { 0.0 }
    }));
    let score = || Score::of(music, &library);
    playing.take_if(|it| it.nth != nth || (stage.is_changed() && it.score != score()));
    let performance = playing.get_or_insert_with(|| score().perform(nth, &levels, &desk));
    performance.whole.set(percent(music.volume) * setting.level());
    performance.layers.iter().zip(levels).for_each(|(fader, level)| fader.set(level));
}
