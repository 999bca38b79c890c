//! What the game's rules have to tell the player, on a slip under the widgets. Play carries on.

use std::collections::VecDeque;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use skoolyard_content::{Id, Point};
use skoolyard_sim::Event;

use super::scene::Scene;
use super::{Parts, Writer};
use crate::drawing::{Depth, OnScreen, Placard, Pool, SCREEN};
use crate::guidance::Aids;
use crate::{FrameStep, Menu, Screen, Session, Tick};

const SECONDS_TO_NOTICE: f32 = 3.5;
const LETTERS_A_SECOND: f32 = 16.0;
const MOST_WAITING: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Slips>()
        .add_systems(OnExit(Screen::Playing), clear)
        .add_systems(OnExit(Menu::Outcome), clear)
        .add_systems(FixedUpdate, listen.in_set(Tick::Follow).in_set(Parts))
        .add_systems(Update, (advise, show_slip).chain().in_set(FrameStep::Show).in_set(Parts));
}

#[derive(Resource, Default)]
struct Slips(VecDeque<Words>);

struct Words {
    text: String,
    timer: Timer,
    /// The objective that they are advice on.
    job: Option<Id>,
}

#[derive(Component, Default)]
#[require(OnScreen)]
pub struct Slip;

impl Slips {
    fn post(&mut self, text: &str, job: Option<Id>) {
        let seconds = SECONDS_TO_NOTICE + text.chars().count() as f32 / LETTERS_A_SECOND;
        self.0.push_back(Words {
            text: text.into(),
            timer: Timer::from_seconds(seconds, TimerMode::Once),
            job,
        });
        self.0.drain(..self.0.len().saturating_sub(MOST_WAITING));
    }
}

fn clear(mut slips: ResMut<Slips>) {
    slips.0.clear();
}

fn listen(session: Res<Session>, mut slips: ResMut<Slips>) {
    for event in session.school.events() {
        if let Event::Told { text } = event {
            slips.post(text, None);
        }
    }
}

/// An objective's advice is given the first time that it comes up.
fn advise(scene: Res<Scene>, aids: Res<Aids>, mut advised: Local<HashSet<Id>>, mut slips: ResMut<Slips>) {
    if let Some(job) = scene.job.as_ref().filter(|job| aids.prompts && advised.insert(job.id)) {
        job.advice.iter().for_each(|advice| slips.post(advice, Some(job.id)));
    }
    slips.0.retain(|words| words.job.is_none() || words.job == scene.job.as_ref().map(|job| job.id));
}

fn show_slip(
    (writer, time, menu): (Writer, Res<Time>, Res<State<Menu>>),
    mut slips: ResMut<Slips>,
    mut pool: Pool<Slip, Placard>,
) {
    slips.0.pop_front_if(|words| words.timer.tick(time.delta()).is_finished());
    pool.show(slips.0.front().filter(|_| *menu == Menu::None).map(|words| {
        let block = writer.prose(&words.text, writer.theme().bright, 380).padded(8, 4).on("ui/plate");
        let block = block.padded(1, 1).on("ui/label");
        let left = (SCREEN.width() - block.size(&writer.art).x) / 2;
        (Placard(block), Depth::Notices.at(Point::new(left, if writer.is_large() { 60 } else { 32 })))
    }));
}
