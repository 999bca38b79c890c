//! The classic frame, in the middle of the window and enlarged by a whole number.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy::window::{PrimaryWindow, WindowMode};
use skoolyard_classic::Showing;

use super::{Look, MessageBoxes};
use crate::drawing::{WINDOW_LAYER, texture};
use crate::loading::Stage;
use crate::settings::Settings;
use crate::{FrameStep, Session, Tick};

pub(super) fn plugin(app: &mut App) {
    let is_new = || resource_exists_and_changed::<Stage>.or_else(state_changed::<Look>);
    let is_stale =
        is_new().or_else(resource_exists_and_changed::<Session>).or_else(resource_changed::<MessageBoxes>);
    app.add_systems(OnEnter(Look::Classic), |mut commands: Commands| {
        commands.spawn((
            ClassicScreen::default(),
            Anchor::TOP_LEFT,
            WINDOW_LAYER,
            DespawnOnExit(Look::Classic),
        ));
    })
    .add_systems(FixedUpdate, scroll.in_set(Tick::Follow))
    .add_systems(
        Update,
        (make_room.run_if(is_new()), draw.run_if(is_stale), fit_to_window)
            .chain()
            .in_set(FrameStep::Show)
            .run_if(in_state(Look::Classic)),
    );
}

#[derive(Component, Default)]
#[require(Sprite)]
pub struct ClassicScreen {
    /// How many columns the picture is behind the school's view, and the view that it is catching up with.
    lag: i32,
    view: Option<i32>,
}

/// The school's view jumps, and the picture follows it by a column a tick.
fn scroll(session: Res<Session>, mut screen: Single<&mut ClassicScreen>) {
    let view = session.school.view().column;
    let lag = screen.lag + view - screen.view.replace(view).unwrap_or(view);
    let is_scroll = lag.abs() <= session.school.game().settings.scroll_columns;
    screen.lag = if is_scroll { lag - lag.signum() } else { 0 };
}

fn draw(
    session: Res<Session>,
    stage: Res<Stage>,
    boxes: Res<MessageBoxes>,
    settings: Res<Settings>,
    screen: Single<(&ClassicScreen, &mut Sprite)>,
    mut images: ResMut<Assets<Image>>,
) {
    let (Some(pictures), (screen, mut sprite)) = (&stage.media.pictures, screen.into_inner()) else { return };
    let view = session.school.view().column;
    // A view that has moved with no tick, as on loading a save, is shown at once.
    let lag = if screen.view == Some(view) { screen.lag } else { 0 };
    let showing = Showing { column: view - lag, message: boxes.current(), blinks: settings.flashing };
    let frame = pictures.frame(&session.school, showing);
    let size = UVec2::from(frame.dimensions()).as_vec2();
    *sprite = Sprite { image: images.add(texture(frame)), custom_size: Some(size), ..default() };
}

/// Grows a window that is smaller than the screen at the game's own scale.
fn make_room(stage: Res<Stage>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let Some(least) = stage.media.pictures.as_ref().map(|pictures| pictures.least_size()) else { return };
    let size = window.physical_size().max(IVec2::new(least.x, least.y).as_uvec2());
    if size != window.physical_size() && window.mode == WindowMode::Windowed {
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

fn fit_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    mut screen: Single<(&Sprite, &mut Transform), With<ClassicScreen>>,
) {
    let (Some(size), room) = (screen.0.custom_size, window.physical_size().as_vec2()) else { return };
    let scale = (room / size).min_element().floor().max(1.0);
    let corner = ((room - size * scale) / 2.0).floor();
    screen.1.set_if_neq(Transform::from_xyz(corner.x, -corner.y, -1.0).with_scale(Vec3::splat(scale)));
}
