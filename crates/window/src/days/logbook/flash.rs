//! When a lever is pulled, a banner tells whose day it has bent, and when.

use std::time::Duration;

use bevy::prelude::*;

use super::Logbook;
use super::strips::Bend;
use crate::days::banner::Banner;
use crate::days::clearing::Placing;
use crate::days::{Days, Writer};
use crate::drawing::{Block, OnScreen};
use crate::{Menu, Screen, Session};

const SHOWN_FOR: Duration = Duration::from_secs(6);
const MOST_TOLD_OF: usize = 3;
const MOST_FACES: usize = 4;
const WIDTH: i32 = 600;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Menu::None), take_down)
        .add_systems(OnExit(Screen::Playing), take_down)
        .add_systems(Update, (take_down.run_if(is_over), show).chain().in_set(Placing::Banners).in_set(Days));
}

/// The [`Logbook`] has been written up after a lever.
#[derive(Resource)]
pub struct Flash {
    /// Which of today's milestones it is.
    lever: usize,
    until: Duration,
}

#[derive(Component, Default)]
#[require(OnScreen)]
struct Tidings;

pub fn put_up(In(lever): In<usize>, (time, menu): (Res<Time>, Res<State<Menu>>), mut commands: Commands) {
    if *menu == Menu::None {
        commands.insert_resource(Flash { lever, until: time.elapsed() + SHOWN_FOR });
    }
}

fn is_over(flash: Option<Res<Flash>>, session: Option<Res<Session>>, time: Res<Time>) -> bool {
    flash.zip(session).is_some_and(|(flash, session)| {
        let is_undone = session.school.milestones().len() <= flash.lever;
        time.elapsed() >= flash.until || is_undone || session.school.today().outcome.is_some()
    })
}

fn take_down(mut commands: Commands) {
    commands.remove_resource::<Flash>();
}

fn show(
    (flash, session, log): (Option<Res<Flash>>, Res<Session>, Res<Logbook>),
    writer: Writer,
    mut banner: Banner<Tidings>,
) {
    let lever = flash.and_then(|it| Some((it.lever, session.school.milestones().get(it.lever)?)));
    banner.show(lever.map(|(lever, milestone)| {
        let deed = writer.prose(&milestone.text, writer.theme().accent, 130);
        let bends = log.bends(lever);
        // Those for whom there is no room are shown by their faces alone.
        let rows = (0..=bends.len().min(MOST_TOLD_OF)).rev().map(|count| {
            let faces = bends[count..].iter().take(MOST_FACES).map(|bend| writer.face(bend.who));
            let bends = bends[..count].iter().map(|bend| told(&writer, &log, bend));
            Block::row(12, [deed.clone()].into_iter().chain(bends).chain(faces))
        });
        writer.first_to_fit(rows, WIDTH).padded(8, 3).on("ui/label")
    }));
}

fn told(writer: &Writer, log: &Logbook, Bend { who, minutes, places }: &Bend) -> Block {
    let (name, from, to) = (writer.game().name_of(*who), writer.time(minutes.min), writer.time(minutes.max));
    let values = [("who", name.as_str()), ("from", &from), ("to", &to)];
    let when = match minutes.max < log.minutes.max {
        true => writer.fill("{who}, from {from} to {to}", &values),
        false => writer.fill("{who}, from {from} on", &values),
    };
    if writer.is_large() {
        return writer.prose(when, writer.theme().ink, 160);
    }
    let lines = [Block::text(when, writer.theme().ink), Block::text(places, writer.theme().faint)];
    Block::row(4, [writer.face(*who), Block::column(0, lines)])
}
