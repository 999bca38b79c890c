//! Whatever could give the player away is drawn: what people see and suspect, and every sound and smell.

use std::time::Duration;

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::{Canvas, Rect, feet};

use super::Parts;
use super::scene::Scene;
use crate::drawing::{Art, Depth, Drawing, Lens, Pool, SCREEN, Stamp};
use crate::guidance::Aids;
use crate::interface::kept_within;
use crate::picture::Figures;
use crate::{FrameStep, Session, Tick};
use skoolyard_content::schema::Sense;
use skoolyard_sim::Event;

const RING_STEP: Duration = Duration::from_millis(130);
const RINGS: [&str; 3] = ["fx/noise-0", "fx/noise-1", "fx/noise-2"];
const SMELL: [&str; 3] = ["fx/smell-0", "fx/smell-1", "fx/smell-2"];
const METER: [&str; 5] =
    ["fx/suspicion-0", "fx/suspicion-1", "fx/suspicion-2", "fx/suspicion-3", "fx/suspicion-4"];
/// How many tiles beyond its strength a sound is still drawn for the hero.
const EARSHOT: i32 = 20;
/// How far below the top of a head the eyes are.
const BROW: i32 = 14;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Noises>()
        .add_plugins(Gaze::plugin)
        .add_systems(FixedUpdate, hear.in_set(Tick::Follow).in_set(Parts))
        .add_systems(Update, (show_marks, show_gazes).in_set(FrameStep::Show).in_set(Parts));
}

/// The pixel of each sound that is still spreading, and when it was made.
#[derive(Resource, Default)]
struct Noises(Vec<(Point, Duration)>);

/// A sound that goes on makes a ring every second.
fn hear(session: Res<Session>, time: Res<Time<Virtual>>, mut noises: ResMut<Noises>) {
    let (school, game) = (&session.school, session.school.game());
    let is_on_the_beat = school.clock().tick % game.settings.ticks_per_second as u64 == 0;
    let new = school.events().iter().filter_map(|event| match event {
        Event::Emitted { stimulus, at, .. } => Some((*stimulus, *at)),
        _ => None,
    });
    let lasting =
        is_on_the_beat.then(|| school.emissions()).into_iter().flatten().filter(|it| it.strength > 0);
    let hero = school.hero().body.at;
    for (stimulus, at) in new.chain(lasting.map(|it| (it.stimulus, it.at))) {
        let sound = game.stimuli.get(&stimulus).filter(|it| it.sense == Sense::Sound);
        let pixel = feet(at).up(24);
        if sound.is_some_and(|it| at.steps_to(hero) <= it.strength + EARSHOT)
            && noises.0.iter().all(|(it, _)| *it != pixel)
        {
            noises.0.push((pixel, time.elapsed()));
        }
    }
}

#[derive(Component, Default)]
struct Mark;

fn show_marks(
    (scene, figures, time): (Res<Scene>, Figures, Res<Time>),
    lens: Single<&Lens>,
    mut noises: ResMut<Noises>,
    mut pool: Pool<Mark, Stamp>,
) {
    let now = time.elapsed();
    let step = |age: Duration| age.div_duration_f32(RING_STEP) as usize;
    let mut marks = Vec::new();
    for (watcher, head) in scene.watchers.iter().filter_map(|it| Some((it, figures.head(it.id)?))) {
        let meter =
            (watcher.suspicion > 0).then(|| METER[(watcher.suspicion.min(100) as usize).div_ceil(25)]);
        marks.extend(meter.map(|meter| (meter, head.up(1))));
        marks.extend(
            watcher
                .mark
                .map(|mark| (mark, head.up(4 + 8 * i32::from(meter.is_some()) + step(now) as i32 / 3 % 2))),
        );
    }
    marks.extend(scene.smells.iter().map(|at| (SMELL[step(now) / 2 % SMELL.len()], *at)));
    noises.0.retain(|(_, made)| step(now.saturating_sub(*made)) <= RINGS.len());
    // A sound from out of sight is drawn at the edge of the screen, on its side.
    let view = SCREEN.moved(lens.corner.x, lens.corner.y).grown(-6, -6);
    for (at, made) in &noises.0 {
        let Rect { left, top, .. } = kept_within(Rect::sized(at.x, at.y, 0, 0), view);
        let latest = step(now.saturating_sub(*made));
        marks.extend(
            RINGS
                .iter()
                .take(latest + 1)
                .skip(latest.saturating_sub(1))
                .map(|it| (*it, Point::new(left, top))),
        );
    }
    pool.show(marks.into_iter().map(|(piece, at)| (Stamp::piece(piece), Depth::Effects.at(at))));
}

/// What someone can see, from his eyes: to the right, or to the left if `reach` is negative.
#[derive(Component, Default, PartialEq)]
pub struct Gaze {
    reach: i32,
    /// From his eyes down to the floor.
    drop: i32,
    is_alert: bool,
}

#[derive(Component, Default)]
struct Looking;

fn show_gazes(
    (scene, aids): (Res<Scene>, Res<Aids>),
    figures: Figures,
    lens: Single<&Lens>,
    mut pool: Pool<Looking, Gaze>,
) {
    let view = SCREEN.moved(lens.corner.x, lens.corner.y);
    pool.show(scene.watchers.iter().filter(|_| aids.sight_marks).filter_map(|watcher| {
        let (eyes, feet) = (figures.head(watcher.id)?.up(-BROW), figures.feet(watcher.id)?);
        let gaze = Gaze { reach: watcher.reach, drop: feet.y - eyes.y, is_alert: watcher.mark.is_some() };
        gaze.bounds().moved(eyes.x, eyes.y).overlaps(view).then(|| (gaze, Depth::Sight.at(eyes)))
    }));
}

impl Gaze {
    fn bounds(&self) -> Rect {
        let reach = self.reach.clamp(-1000, 1000);
        Rect::new(reach.min(0), -BROW, reach.max(0), self.drop + 3)
    }
}

impl Drawing for Gaze {
    /// A ruled wedge with a firm end, so that it shows on any wall, over a line along the floor.
    fn draw(&self, art: &Art) -> Canvas {
        let mut canvas = Canvas::covering(self.bounds());
        let Some(theme) = art.theme() else { return canvas };
        let colour = if self.is_alert { theme.accent } else { theme.highlight };
        let from = |near: i32, y: i32| match self.reach > 0 {
            true => Rect::new(near, y, self.reach, y + 1),
            false => Rect::new(self.reach, y, -near, y + 1),
        };
        for y in -BROW..self.drop {
            let near = 8 + if y < 0 { -y * 8 } else { y };
            canvas.wash(from(near, y), colour, 56);
            canvas.wash(from(near, y), theme.accent, if y % 3 == 0 { 90 } else { 0 });
            canvas.wash(from(near.max(self.reach.abs() - 2), y), theme.accent, 200);
        }
        canvas.fill(from(0, self.drop + 1), theme.accent);
        canvas
    }
}
