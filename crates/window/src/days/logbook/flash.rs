//! When a lever is pulled, the strip that it has bent is shown for a moment under the widgets.

use std::time::Duration;

use bevy::prelude::*;
use skoolyard_content::Interval;

use super::{Chart, Logbook};
use crate::days::overlay::{Overlay, UNDER_WIDGETS, centred};
use crate::days::{Days, Writer};
use crate::drawing::Block;
use crate::{FrameStep, Menu, Screen, Session};

const WIDTH: i32 = 200;
/// The minutes that are shown on each side of the bend.
const CONTEXT: i32 = 30;
const SHOWN_FOR: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Bent>()
        .add_systems(Update, (take_down, put_up).chain().in_set(FrameStep::Show).in_set(Days));
}

/// The [`Logbook`] has been written up after a lever, which is this one of today's milestones.
#[derive(Message)]
pub struct Bent {
    pub lever: usize,
}

#[derive(Component)]
#[require(Overlay, DespawnOnExit::<Screen>(Screen::Playing), DespawnOnExit::<Menu>(Menu::None))]
pub struct Flash {
    timer: Timer,
    lever: usize,
}

fn take_down(
    (time, session): (Res<Time>, Res<Session>),
    mut bends: MessageReader<Bent>,
    mut flashes: Query<(Entity, &mut Flash)>,
    mut commands: Commands,
) {
    let is_replaced = bends.read().count() > 0;
    for (entity, mut flash) in &mut flashes {
        let is_undone = session.school.milestones().len() <= flash.lever;
        if flash.timer.tick(time.delta()).is_finished()
            || is_undone
            || is_replaced
            || session.school.today().outcome.is_some()
        {
            commands.entity(entity).despawn();
        }
    }
}

fn put_up(
    mut bends: MessageReader<Bent>,
    (session, log, menu): (Res<Session>, Res<Logbook>, Res<State<Menu>>),
    writer: Writer,
    mut commands: Commands,
) {
    let Some(&Bent { lever }) = bends.read().last().filter(|_| *menu == Menu::None) else { return };
    let (theme, Some(milestone)) = (writer.theme(), session.school.milestones().get(lever)) else { return };
    let deed = writer.prose(&milestone.text, theme.accent, 280);
    let strip = log.most_bent_by(lever).map(|nth| &log.strips[nth]);
    let longest = strip.and_then(|it| it.bent_by(lever).max_by_key(|it| it.minutes.max - it.minutes.min));
    let block = strip.zip(longest).map_or(deed.clone(), |(strip, spell)| {
        let Interval { min, max } = spell.minutes;
        let minutes =
            Interval::new((min - CONTEXT).max(log.minutes.min), (max + CONTEXT).min(log.minutes.max));
        let chart = Chart { minutes, width: WIDTH, ..Chart::of_day(&log, &writer) }.strip(strip, None);
        let (who, from, to) = (writer.game().name_of(strip.who), writer.time(min), writer.time(max));
        let effect =
            writer.fill("{who}, from {from} to {to}", &[("who", who.as_str()), ("from", &from), ("to", &to)]);
        let words = Block::column(0, [deed, writer.prose(effect, theme.ink, 280)]);
        let chart = Block::row(3, [writer.face(strip.who), Block::Picture(chart)]);
        writer.first_to_fit([Block::row(8, [words.clone(), chart]), words], 600)
    });
    let label = centred(&writer.art, block.padded(6, 1).on("ui/label"), UNDER_WIDGETS * writer.zoom());
    commands.spawn((Flash { timer: Timer::new(SHOWN_FOR, TimerMode::Once), lever }, label));
}
