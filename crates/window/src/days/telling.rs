//! What the game's rules have to tell the player, on a slip under the widgets. Play carries on.

use std::collections::VecDeque;

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_sim::Event;

use super::{Days, Writer};
use crate::drawing::{Depth, OnScreen, Placard, Pool, SCREEN};
use crate::{Frame, Menu, Screen, Session, Tick};

const SECONDS_TO_NOTICE: f32 = 2.5;
const LETTERS_A_SECOND: f32 = 16.0;
const MOST_WAITING: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Slips>()
        .add_systems(OnExit(Screen::Playing), |mut slips: ResMut<Slips>| slips.0.clear())
        .add_systems(FixedUpdate, listen.in_set(Tick::Follow).in_set(Days))
        .add_systems(Update, show_slip.in_set(Frame::Show).in_set(Days));
}

#[derive(Resource, Default)]
struct Slips(VecDeque<(String, Timer)>);

#[derive(Component, Default)]
#[require(OnScreen)]
pub struct Slip;

fn listen(session: Res<Session>, mut slips: ResMut<Slips>) {
    for event in session.school.events() {
        if let Event::Told { text } = event {
            let seconds = SECONDS_TO_NOTICE + text.chars().count() as f32 / LETTERS_A_SECOND;
            slips.0.push_back((text.clone(), Timer::from_seconds(seconds, TimerMode::Once)));
        }
    }
    let excess = slips.0.len().saturating_sub(MOST_WAITING);
    slips.0.drain(..excess);
}

fn show_slip(
    (writer, time, menu): (Writer, Res<Time>, Res<State<Menu>>),
    mut slips: ResMut<Slips>,
    mut pool: Pool<Slip, Placard>,
) {
    slips.0.pop_front_if(|(_, timer)| timer.tick(time.delta()).is_finished());
    pool.show(slips.0.front().filter(|_| *menu == Menu::None).map(|(words, _)| {
        let block = writer.prose(words, writer.theme().ink, 380).padded(8, 4).on("ui/label");
        let left = (SCREEN.width() - block.size(&writer.art).x) / 2;
        (Placard(block), Depth::Notices.at(Point::new(left, if writer.is_large() { 60 } else { 36 })))
    }));
}
