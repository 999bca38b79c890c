//! Message boxes, one at a time. Play waits for each, which lasts as long as its sound.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use skoolyard_classic::Message;
use skoolyard_content::schema::Sound;
use skoolyard_sim::{Event, School};

use super::Look;
use crate::loading::Stage;
use crate::play::Began;
use crate::sound::PlayClip;
use crate::{FrameStep, Menu, Session, Tick};

/// Whatever its sound, a box is up for long enough to be read, and not for ever.
const SHORTEST: Duration = Duration::from_millis(800);
const PER_LETTER: Duration = Duration::from_millis(40);
const LONGEST: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    let clear = |mut boxes: ResMut<MessageBoxes>| *boxes = default();
    app.init_resource::<MessageBoxes>()
        .configure_sets(
            FixedUpdate,
            (Tick::Play, Tick::Follow).run_if(|boxes: Res<MessageBoxes>| boxes.current().is_none()),
        )
        .add_observer(|_: On<Began>, mut boxes: ResMut<MessageBoxes>| *boxes = default())
        .add_systems(OnExit(Look::Classic), clear)
        .add_systems(FixedUpdate, post.in_set(Tick::Follow).run_if(in_state(Look::Classic)))
        .add_systems(Update, age.in_set(FrameStep::Move).run_if(in_state(Menu::None)));
}

#[derive(Resource, Default)]
pub struct MessageBoxes {
    queue: VecDeque<(Message, Timer)>,
    /// The tick that they belong to. Only a rewind or a load can leave it while one is up.
    tick: u64,
}

impl MessageBoxes {
    pub fn current(&self) -> Option<&Message> {
        self.queue.front().map(|(message, _)| message)
    }
}

impl Look {
    /// The boxes that take the place of our notice of an event. They come only from someone who is in view.
    pub fn boxes_for(self, event: &Event, school: &School) -> Vec<Message> {
        let mut messages = if self == Self::Classic { Message::of(event, school) } else { Vec::new() };
        let in_view = school.view().on_screen(school.game());
        messages.retain(|message| school.actor(message.by).is_some_and(|by| in_view.contains(by.body.at.x)));
        messages
    }
}

fn post(session: Res<Session>, stage: Res<Stage>, mut boxes: ResMut<MessageBoxes>) {
    let school = &session.school;
    for message in school.events().iter().flat_map(|event| Look::Classic.boxes_for(event, school)) {
        let hearing = stage.media.sounds.get(message.sound).map_or(Duration::ZERO, Sound::length);
        let reading = PER_LETTER * message.text.chars().count() as u32;
        let timer = Timer::new(hearing.max(reading).clamp(SHORTEST, LONGEST), TimerMode::Once);
        boxes.queue.push_back((message, timer));
        boxes.tick = school.clock().tick;
    }
}

/// The sound of the first box is that of its event, and each of the rest has its own.
fn age(
    time: Res<Time>,
    session: Res<Session>,
    stage: Res<Stage>,
    mut boxes: ResMut<MessageBoxes>,
    mut commands: Commands,
) {
    if boxes.current().is_some() && boxes.tick != session.school.clock().tick {
        boxes.queue.clear();
    }
    let Some((_, timer)) = boxes.bypass_change_detection().queue.front_mut() else { return };
    if timer.tick(time.delta()).is_finished() {
        boxes.queue.pop_front();
        if let Some(sound) = boxes.current().and_then(|next| stage.media.sounds.get(next.sound)) {
            commands.trigger(PlayClip(sound.clone().into()));
        }
    }
}
