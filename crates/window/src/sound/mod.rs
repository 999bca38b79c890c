//! Effects and tunes. Nothing waits for one, so the game plays the same with no sound device.

mod source;

use bevy::audio::{AddAudioSource, AudioPlugin, Volume};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use skoolyard_content::Id;
use skoolyard_content::schema::Sound;
use skoolyard_scenery::{TILE, feet};
use skoolyard_sim::{Event as Happening, School};

pub use self::source::{Audio, Placed};
use crate::drawing::Lens;
use crate::loading::{BuiltIn, Clip, Stage};
use crate::play::Began;
use crate::settings::Settings;
use crate::{Frame, Session, Tick};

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
        app.add_audio_source::<Placed>()
    } else {
        app.init_asset::<Placed>()
    };
    app.add_observer(play)
        .add_observer(|clip: On<PlayClip>, mut commands: Commands| {
            commands.trigger(Voice { audio: clip.0.clone(), is_tune: false, side: 0.0 });
        })
        .add_observer(start_voice)
        .add_observer(|began: On<Began>, mut commands: Commands| {
            if !began.quietly {
                commands.trigger(Play("tune"));
            }
        })
        .add_systems(FixedUpdate, sound_events.in_set(Tick::Follow))
        .add_systems(Update, expire.in_set(Frame::Respond));
}

/// Plays the game's sound whose ID is this name in capitals, or else `assets/sounds/NAME.wav`.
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

fn sound_events(
    session: Res<Session>,
    stage: Res<Stage>,
    library: Library,
    lens: Single<&Lens>,
    mut commands: Commands,
) {
    let (school, earshot) = (&session.school, lens.view().grown(TILE, TILE));
    let is_heard = |who: Id| school.actor(who).is_some_and(|actor| earshot.contains(feet(actor.body.at)));
    let sounds = school.events().iter().filter_map(|event| Some((sound_of(event, school)?, event)));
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
        own.or_else(|| Some(self.clips.get(self.built_in.sounds.get(name)?)?.0.clone()))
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
        // Squared, so that the steps of the setting sound about even.
        PlaybackSettings::ONCE.with_volume(Volume::Linear((f32::from(volume) / 100.0).powi(2))),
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
