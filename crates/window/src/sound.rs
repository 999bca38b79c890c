//! Effects and tunes. Nothing waits for one, so the game plays the same with no sound device.

use std::sync::Arc;

use bevy::audio::Source;
use bevy::prelude::*;
use skoolyard_content::Id;
use skoolyard_scenery::{TILE, feet};
use skoolyard_sim::{Event as Happening, School};

use crate::drawing::Lens;
use crate::loading::{BuiltIn, Clip, Stage};
use crate::play::Began;
use crate::{Frame, Session, Tick};

/// The most sounds at once. More would only be a din.
const VOICES: usize = 12;
/// The seconds that a sound is kept after it should have ended, for a device that starts late.
const GRACE: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play)
        .add_observer(play_clip)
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

/// Plays the bytes of a WAV file.
#[derive(Event)]
pub struct PlayClip(pub Arc<[u8]>);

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

fn sound_events(session: Res<Session>, lens: Single<&Lens>, mut commands: Commands) {
    let (school, earshot) = (&session.school, lens.view().grown(TILE, TILE));
    let is_heard = |who: Id| school.actor(who).is_some_and(|actor| earshot.contains(feet(actor.body.at)));
    let sounds = school.events().iter().filter_map(|event| sound_of(event, school));
    let mut names: Vec<_> =
        sounds.filter(|(_, who)| who.is_none_or(is_heard)).map(|(name, _)| name).collect();
    names.sort_unstable();
    names.dedup();
    names.into_iter().for_each(|name| commands.trigger(Play(name)));
}

fn play(
    sound: On<Play>,
    stage: Option<Res<Stage>>,
    built_in: Res<BuiltIn>,
    clips: Res<Assets<Clip>>,
    mut commands: Commands,
) {
    let own =
        stage.and_then(|stage| Some(stage.game.sounds.get(&Id::new(&sound.0.to_uppercase()))?.0.clone()));
    let bytes = own.or_else(|| Some(clips.get(built_in.sounds.get(sound.0)?)?.0.clone()));
    bytes.into_iter().for_each(|bytes| commands.trigger(PlayClip(bytes)));
}

fn play_clip(
    clip: On<PlayClip>,
    playing: Query<(), With<Expiry>>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut commands: Commands,
) {
    if playing.count() >= VOICES {
        return;
    }
    let source = AudioSource { bytes: clip.0.clone() };
    let seconds = source.decoder().total_duration().unwrap_or_default().as_secs_f32() + GRACE;
    commands.spawn((AudioPlayer(sources.add(source)), Expiry(Timer::from_seconds(seconds, TimerMode::Once))));
}

fn expire(time: Res<Time<Real>>, mut sounds: Query<(Entity, &mut Expiry)>, mut commands: Commands) {
    for (entity, mut expiry) in &mut sounds {
        if expiry.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
