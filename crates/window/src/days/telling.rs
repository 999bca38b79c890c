//! What the game's rules have to tell the player, on a slip of paper. Play carries on.

use std::collections::VecDeque;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use skoolyard_content::Id;
use skoolyard_sim::Event;

use super::banner::Banner;
use super::clearing::Placing;
use super::logbook::Flash;
use super::scene::Scene;
use super::{Parts, Writer};
use crate::drawing::OnScreen;
use crate::guidance::Aids;
use crate::{Menu, Screen, Session, Tick};

const WIDTH: i32 = 440;
const SECONDS_TO_NOTICE: f32 = 3.5;
const LETTERS_A_SECOND: f32 = 16.0;
const MOST_WAITING: usize = 3;
/// The seconds of play after which news is stale, as it soon is when time is skipped.
const SHELF_LIFE: u64 = 30;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Slips>()
        .add_systems(OnExit(Screen::Playing), clear)
        .add_systems(OnExit(Menu::Outcome), clear)
        .add_systems(FixedUpdate, listen.in_set(Tick::Follow).in_set(Parts))
        .add_systems(Update, (advise, drop_stale_news, show_slip).chain().in_set(Placing::Banners));
}

#[derive(Resource, Default)]
pub struct Slips(VecDeque<Words>);

struct Words {
    text: String,
    timer: Timer,
    /// The objective that they are advice on.
    job: Option<Id>,
    /// The tick on which they were first seen to be waiting.
    since: Option<u64>,
}

#[derive(Component, Default)]
#[require(OnScreen)]
struct Slip;

impl Slips {
    /// For an answer to something that the player has just done, which cannot wait its turn.
    pub fn interject(&mut self, text: &str) {
        self.0.retain(|words| words.text != text);
        self.post(text, None);
        self.0.rotate_right(1);
    }

    pub fn post(&mut self, text: &str, job: Option<Id>) {
        let seconds = SECONDS_TO_NOTICE + text.chars().count() as f32 / LETTERS_A_SECOND;
        self.0.push_back(Words {
            text: text.into(),
            timer: Timer::from_seconds(seconds, TimerMode::Once),
            job,
            since: None,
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
fn advise(
    (session, scene, aids): (Res<Session>, Res<Scene>, Res<Aids>),
    mut advised: Local<HashSet<Id>>,
    mut slips: ResMut<Slips>,
) {
    let is_wanted = aids.prompts && session.is_players_own();
    if let Some(job) = scene.job.as_ref().filter(|job| is_wanted && advised.insert(job.id)) {
        job.advice.iter().for_each(|advice| slips.post(advice, Some(job.id)));
    }
    slips.0.retain(|words| words.job.is_none() || words.job == scene.job.as_ref().map(|job| job.id));
}

fn drop_stale_news(session: Res<Session>, mut slips: ResMut<Slips>) {
    let (now, second) = (session.school.clock().tick, session.school.game().settings.ticks_per_second as u64);
    slips.0.retain_mut(|words| {
        let age = now.checked_sub(*words.since.get_or_insert(now));
        words.job.is_some() || age.is_some_and(|age| age < SHELF_LIFE * second)
    });
}

fn show_slip(
    (writer, scene, time, menu): (Writer, Res<Scene>, Res<Time>, Res<State<Menu>>),
    flash: Option<Res<Flash>>,
    mut slips: ResMut<Slips>,
    mut banner: Banner<Slip>,
) {
    // It waits its turn, and a finale has captions of its own.
    if flash.is_some() || scene.is_won {
        return banner.show(None);
    }
    slips.0.pop_front_if(|words| words.timer.tick(time.delta()).is_finished());
    banner.show(slips.0.front().filter(|_| *menu == Menu::None).map(|words| {
        let block = writer.prose(&words.text, writer.theme().bright, WIDTH).padded(8, 3).on("ui/plate");
        block.padded(1, 1).on("ui/label")
    }));
}
