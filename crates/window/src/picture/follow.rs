//! The camera eases after the hero.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::{TILE, feet};

use super::Figures;
use super::effects::Shake;
use crate::drawing::{Crop, Lens, SCREEN, VIEW};
use crate::loading::Stage;
use crate::{FrameStep, Screen, Session};

/// How much of the columns that the rules count as on screen may be out of sight.
const SLACK: i32 = 3 * TILE;
const EASING: f32 = 5.0;
const SECONDS_TO_CLOSE_IN: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Eased>()
        .init_resource::<Focus>()
        .init_resource::<CloseUp>()
        .add_systems(Update, (follow, close_in).chain().in_set(FrameStep::Aim))
        .add_systems(OnExit(Screen::Playing), reset);
}

fn reset(
    mut eased: ResMut<Eased>,
    mut close_up: ResMut<CloseUp>,
    mut camera: Single<(&mut Lens, &mut Crop)>,
) {
    (eased.0, *close_up) = default();
    (*camera.0, *camera.1) = default();
}

/// A pixel to follow in place of the hero.
#[derive(Resource, Default)]
pub struct Focus(pub Option<Point>);

impl Focus {
    /// Where on the screen it is kept, or else the hero's feet, if the school is big enough.
    pub const AIM: Vec2 = Vec2::new(320.0, 220.0);
}

/// A view of what is followed at twice the size.
#[derive(Resource, Default)]
pub struct CloseUp {
    pub is_wanted: bool,
    /// How far the camera has closed in, from 0 to 1.
    progress: f32,
    /// How far what is followed is from its usual place on the screen, where the picture ends too soon.
    bias: Vec2,
}

/// The top left of the screen, before it is rounded.
#[derive(Resource, Default)]
struct Eased(Option<Vec2>);

fn follow(
    session: Res<Session>,
    stage: Res<Stage>,
    figures: Figures,
    shake: Res<Shake>,
    focus: Res<Focus>,
    time: Res<Time>,
    (mut eased, mut close_up): (ResMut<Eased>, ResMut<CloseUp>),
    mut lens: Single<&mut Lens>,
) {
    let hero = figures.feet(stage.game.hero_id()).unwrap_or_else(|| feet(session.school.hero().body.at));
    let Point { x, y } = focus.0.unwrap_or(hero);
    let hero = IVec2::new(x, y).as_vec2();
    let bounds = stage.scenery.picture.bounds();
    let has_days = !stage.game.days.is_empty();
    let view = if has_days { SCREEN } else { VIEW };
    let least = IVec2::new(bounds.left, bounds.top).as_vec2();
    let most = IVec2::new(bounds.right - view.right, bounds.bottom - view.bottom).as_vec2().max(least);

    let mut target = hero - Focus::AIM;
    let left = session.school.view().column * TILE;
    let spare = VIEW.width() - stage.game.settings.view_width * TILE;
    if has_days {
        // The storey above and the storey below are both in sight, under the widgets.
        target.y += if focus.0.is_none() { -6.0 } else { 60.0 };
    } else if spare >= 0 && focus.0.is_none() {
        let near_view = target.x.clamp((left - spare - SLACK) as f32, (left + SLACK) as f32);
        // The view does not move with someone who falls or flies, but he must stay in sight.
        target.x = near_view.clamp(target.x - Focus::AIM.x / 2.0, target.x + Focus::AIM.x / 2.0);
    }
    close_up.bias = target - target.clamp(least, most);
    let target = target.clamp(least, most);
    let corner = eased.0.get_or_insert(target);
    corner.smooth_nudge(&target, EASING, time.delta_secs());

    // Rounding his distance from the corner, not the corner itself, keeps the hero from shimmering.
    let rounded = (hero + (*corner - hero).round()).clamp(least, most).as_ivec2();
    lens.set_if_neq(Lens { corner: Point::new(rounded.x + shake.offset(time.elapsed()), rounded.y) });
}

/// It eases in, and cuts back.
fn close_in(time: Res<Time>, mut close_up: ResMut<CloseUp>, mut crop: Single<&mut Crop>) {
    let further = (close_up.progress + time.delta_secs() / SECONDS_TO_CLOSE_IN).min(1.0);
    close_up.progress = if close_up.is_wanted { further } else { 0.0 };
    let closeness = EaseFunction::SmoothStep.sample_clamped(close_up.progress);
    let half = IVec2::new(SCREEN.width(), SCREEN.height()).as_vec2() / 2.0;
    let corner = (half / 2.0 + close_up.bias).clamp(Vec2::ZERO, half).round();
    crop.set_if_neq(Crop { corner: corner * closeness, scale: 1.0 - closeness / 2.0 });
}
