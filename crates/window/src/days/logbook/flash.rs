//! When a lever is pulled, the strip that it has bent is shown for a moment over the game.

use std::time::Duration;

use bevy::prelude::*;
use skoolyard_content::Point;

use super::Log;
use super::chart::Chart;
use crate::days::{Days, Writer};
use crate::drawing::{Block, Depth, OnScreen, Placard, SCREEN};
use crate::{FrameStep, Menu, Screen};

const SHOWN_FOR: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Bent>()
        .add_systems(Update, (take_down, put_up).chain().in_set(FrameStep::Show).in_set(Days));
}

/// The [`Log`] has been drawn again after a lever, which the logbook describes in these words.
#[derive(Message)]
pub struct Bent(pub String);

#[derive(Component)]
#[require(OnScreen, DespawnOnExit::<Screen>(Screen::Playing), DespawnOnExit::<Menu>(Menu::None))]
struct Flash(Timer);

fn take_down(
    time: Res<Time>,
    mut bends: MessageReader<Bent>,
    mut flashes: Query<(Entity, &mut Flash)>,
    mut commands: Commands,
) {
    let is_replaced = bends.read().count() > 0;
    for (entity, mut flash) in &mut flashes {
        if flash.0.tick(time.delta()).is_finished() || is_replaced {
            commands.entity(entity).despawn();
        }
    }
}

fn put_up(mut bends: MessageReader<Bent>, log: Res<Log>, writer: Writer, mut commands: Commands) {
    let Some(Bent(words)) = bends.read().last() else { return };
    let strip = log.strips.iter().find(|strip| Some(strip.who) == log.latest_bent).map(|strip| {
        Block::row(3, [writer.face(strip.who), Chart { log: &log, writer: &writer }.strip(strip, None)])
    });
    let words = writer.prose(words, writer.theme().accent, 500);
    let block = Block::column(0, [words, strip.unwrap_or_default()]).padded(8, 4).on("ui/label");
    let size = block.size(&writer.art);
    let at = Point::new((SCREEN.width() - size.x) / 2, SCREEN.height() - size.y - 22);
    commands.spawn((Flash(Timer::new(SHOWN_FOR, TimerMode::Once)), Placard(block), Depth::Notices.at(at)));
}
