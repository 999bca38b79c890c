//! Effects, music, ambience and voices. Nothing waits for one, so the game plays the same with no sound device.

mod ambience;
mod cues;
mod desk;
mod earshot;
mod music;
mod pace;
mod source;
mod stock;
mod voices;

use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlugin, Volume};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use skoolyard_content::Id;
use skoolyard_content::schema::Sound;

pub use self::desk::Output;
pub use self::source::{Audio, Placed};
use crate::loading::{BuiltIn, Clip, Stage};
use crate::play::Began;
use crate::settings::Settings;
use crate::{FrameStep, Tick};

/// The most sounds at once. More would only be a din.
const VOICES: usize = 12;
/// The seconds that a sound is kept after it should have ended, for a device that starts late.
const GRACE: f32 = 0.3;
/// How far towards one speaker a sound at the edge of the view is put.
const SPREAD: f32 = 0.7;
const TUNES: [&str; 5] = ["tune", "all_shields", "open_safe", "up_a_year", "game_over"];

pub(super) fn plugin(app: &mut App) {
    // An app with no speakers, such as a test's, has no systems to play anything with.
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Placed>().add_audio_source::<Output>()
    } else {
        app.init_asset::<Placed>().init_asset::<Output>()
    };
    app.add_plugins((desk::plugin, pace::plugin, cues::plugin, music::plugin, ambience::plugin))
        .add_observer(play)
        .add_observer(|clip: On<PlayClip>, mut commands: Commands| {
            commands.trigger(Voice { audio: clip.0.clone(), is_tune: false, side: 0.0 });
        })
        .add_observer(start_voice)
        .add_observer(|began: On<Began>, mut commands: Commands| {
            if !began.quietly {
                commands.trigger(Play("tune"));
            }
        })
        .add_systems(FixedUpdate, stock::sound_events.in_set(Tick::Follow).after(pace::follow))
        .add_systems(Update, expire.in_set(FrameStep::Respond));
}

/// Plays the game's sound whose ID is this name in capitals, or else `assets/sounds/NAME.ogg`.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct Play(pub &'static str);

/// Plays this as an effect, from the middle.
#[derive(Event)]
pub struct PlayClip(pub Audio);

/// A sound, and how to play it.
#[derive(Event)]
pub struct Voice {
    pub audio: Audio,
    pub is_tune: bool,
    /// From -1 for the left to 1 for the right.
    pub side: f32,
}

/// Bevy clears away a finished sound only if there is a device to finish it on.
#[derive(Component)]
struct Expiry(Timer);

#[derive(SystemParam)]
struct Library<'w> {
    stage: Option<Res<'w, Stage>>,
    built_in: Res<'w, BuiltIn>,
    clips: Res<'w, Assets<Clip>>,
}

impl Library<'_> {
    fn get(&self, name: &str) -> Option<Sound> {
        let id = name.to_uppercase();
        let own = self
            .stage
            .as_ref()
            .and_then(|stage| stage.game.sounds.get(&Id::new(&id)).or(stage.media.sounds.get(&id)).cloned());
        // The stock tunes would clash with a game's own music.
        let is_unwanted =
            TUNES.contains(&name) && self.stage.as_ref().is_some_and(|it| !it.game.music.is_empty());
        own.or_else(|| self.stock(name).filter(|_| !is_unwanted))
    }

    fn stock(&self, name: &str) -> Option<Sound> {
        Some(self.clips.get(self.built_in.sounds.get(name)?)?.0.clone())
    }

    /// The sound that content means by an ID. There is none for a rest.
    fn named(&self, id: Id) -> Option<Audio> {
        let own = self.stage.as_ref()?.game.sounds.get(&id).cloned();
        own.or_else(|| self.stock(&id.as_str().to_lowercase())).map(Audio::from)
    }
}

fn play(name: On<Play>, library: Library, mut commands: Commands) {
    if let Some(sound) = library.get(name.0) {
        commands.trigger(Voice { audio: sound.into(), is_tune: TUNES.contains(&name.0), side: 0.0 });
    }
}

fn start_voice(
    voice: On<Voice>,
    settings: Res<Settings>,
    playing: Query<(), With<Expiry>>,
    mut sources: ResMut<Assets<Placed>>,
    mut commands: Commands,
) {
    let volume = if voice.is_tune { settings.tunes } else { settings.effects };
    if volume == 0 || playing.count() >= VOICES {
        return;
    }
    let length = voice.audio.length().as_secs_f32();
    commands.spawn((
        AudioPlayer(sources.add(Placed { audio: voice.audio.clone(), side: voice.side })),
        PlaybackSettings::ONCE.with_volume(Volume::Linear(level_of(volume))),
        Expiry(Timer::from_seconds(length + GRACE, TimerMode::Once)),
    ));
}

fn expire(time: Res<Time<Real>>, mut sounds: Query<(Entity, &mut Expiry)>, mut commands: Commands) {
    for (entity, mut expiry) in &mut sounds {
        if expiry.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

/// The level for a setting of the volume. It is squared, so that the steps sound about even.
fn level_of(setting: u16) -> f32 {
    percent(setting.into()).powi(2)
}

fn percent(number: i32) -> f32 {
    number as f32 / 100.0
}

fn milliseconds(number: i32) -> Duration {
    Duration::from_millis(number.unsigned_abs().into())
}
