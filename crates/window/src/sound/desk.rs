//! The mixing desk for a game's own sound: buses, faders, and a limiter over the lot.
//!
//! Fades and loops run on the audio thread, so a slow frame or a dozing window does not disturb them.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::audio::{ChannelCount, Decodable, SampleRate, Source};
use bevy::prelude::*;
use rodio::mixer::{Mixer, MixerSource, mixer};
use rodio::source::{LimitSettings, Zero};

use super::level_of;
use super::source::Playing;
use crate::loading::Stage;
use crate::settings::Settings;

const STEREO: ChannelCount = ChannelCount::new(2).unwrap();
const RATE: SampleRate = SampleRate::new(48_000).unwrap();
/// The time between one step of a fade and the next.
const STEP: Duration = Duration::from_millis(1);
/// A fade that is as good as a cut, but does not click.
pub const QUICKLY: Duration = Duration::from_millis(100);
/// The decibels above which the limiter acts. What is left is room for the stock sounds, which go round it.
const CEILING: f32 = -4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (
                connect.run_if(resource_exists_and_changed::<Stage>),
                set_up.run_if(not(resource_exists::<Desk>)),
            ),
            follow_settings.run_if(resource_exists::<Desk>),
        ),
    );
}

/// All that comes out of the desk, as one endless sound.
#[derive(Asset, TypePath, Default)]
pub struct Output {
    /// It is set once something listens. With no sound card nothing ever does, and so nothing piles up.
    inlet: OnceLock<Mixer>,
}

impl Decodable for Output {
    type Decoder = Box<dyn Source + Send>;

    fn decoder(&self) -> Self::Decoder {
        let (inlet, mixed) = endless_mixer();
        self.inlet.get_or_init(|| inlet);
        Box::new(mixed.limit(LimitSettings::gaming().with_threshold(CEILING).with_attack(Duration::ZERO)))
    }
}

/// It is there only while something listens to the [`Output`].
#[derive(Resource)]
pub struct Desk {
    inlet: Mixer,
    pub music: Bus,
    pub ambience: Bus,
    pub effects: Bus,
}

impl Desk {
    /// Silences every effect and voice that has been started.
    pub fn cut_effects(&mut self) {
        self.effects = Bus::feeding(&self.inlet, QUICKLY, self.effects.fader.level());
    }
}

/// Sounds that are faded as one. When it is dropped they fade out and end.
pub struct Bus {
    pub inlet: Mixer,
    pub fader: Fader,
}

impl Bus {
    fn feeding(outer: &Mixer, fade: Duration, level: f32) -> Self {
        let (inlet, mixed) = endless_mixer();
        Self { inlet, fader: Fader::over(mixed, outer, fade, level) }
    }
}

/// A mixer ends when it has nothing to play, so this one is given a silence.
pub fn endless_mixer() -> (Mixer, MixerSource) {
    let (inlet, mixed) = mixer(STEREO, RATE);
    inlet.add(Zero::new(STEREO, RATE));
    (inlet, mixed)
}

/// The levels, left and right, that a sound is moving towards. When it is dropped the sound fades out and ends.
pub struct Fader(Arc<[AtomicU32; 2]>);

impl Fader {
    /// Plays a sound from this level. `fade` is the time that it takes to go between silence and its own level.
    pub fn over(sound: impl Source + Send + 'static, into: &Mixer, fade: Duration, level: f32) -> Self {
        Self::moving(sound.amplify(level), into, fade, level, |sound, [level, _]| sound.set_factor(level))
    }

    /// Plays a sound from silence, with its channels as one so that it can come from either side.
    pub fn panning(sound: Playing, into: &Mixer, fade: Duration) -> Self {
        Self::moving(sound.panned([0.0; 2]), into, fade, 0.0, |sound, [left, right]| {
            sound.set_volume(0, left);
            sound.set_volume(1, right);
        })
    }

    fn moving<S: Source + Send + 'static>(
        sound: S,
        into: &Mixer,
        fade: Duration,
        level: f32,
        apply: fn(&mut S, [f32; 2]),
    ) -> Self {
        let mut levels = [level; 2];
        let fader = Self(Arc::new(levels.map(|level| level.to_bits().into())));
        let (wanted, stride) = (Arc::downgrade(&fader.0), STEP.div_duration_f32(fade));
        into.add(sound.stoppable().periodic_access(STEP, move |sound| {
            let wanted = wanted.upgrade().map(|wanted| read(&wanted));
            for (level, wanted) in levels.iter_mut().zip(wanted.unwrap_or_default()) {
                *level = wanted.clamp(*level - stride, *level + stride);
            }
            apply(sound.inner_mut(), levels);
            if wanted.is_none() && levels == [0.0; 2] {
                sound.stop();
            }
        }));
        fader
    }

    pub fn set(&self, level: f32) {
        self.set_sides([level; 2]);
    }

    pub fn set_sides(&self, levels: [f32; 2]) {
        self.0.iter().zip(levels).for_each(|(side, level)| side.store(level.to_bits(), Ordering::Relaxed));
    }

    fn level(&self) -> f32 {
        read(&self.0)[0]
    }
}

fn read(levels: &[AtomicU32; 2]) -> [f32; 2] {
    levels.each_ref().map(|level| f32::from_bits(level.load(Ordering::Relaxed)))
}

/// The desk is not started until a game has a use for it.
fn connect(stage: Res<Stage>, mut outputs: ResMut<Assets<Output>>, mut commands: Commands) {
    let game = &stage.game;
    let rows = game.cues.len() + game.music.len() + game.ambience.len() + game.voices.len();
    if rows > 0 && outputs.is_empty() {
        commands.spawn(AudioPlayer(outputs.add(Output::default())));
    }
}

fn set_up(outputs: Res<Assets<Output>>, settings: Res<Settings>, mut commands: Commands) {
    let Some(inlet) = outputs.iter().find_map(|(_, output)| output.inlet.get()) else { return };
    let bus = |setting| Bus::feeding(inlet, QUICKLY, level_of(setting));
    let [music, ambience, effects] = [settings.tunes, settings.effects, settings.effects].map(bus);
    commands.insert_resource(Desk { inlet: inlet.clone(), music, ambience, effects });
}

fn follow_settings(desk: Res<Desk>, settings: Res<Settings>) {
    desk.music.fader.set(level_of(settings.tunes));
    desk.ambience.fader.set(level_of(settings.effects));
    desk.effects.fader.set(level_of(settings.effects));
}
