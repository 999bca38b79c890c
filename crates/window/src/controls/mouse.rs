//! The mouse or a finger, which works the menus and the whole of a game with days.

use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use skoolyard_content::Point;

use super::{Control, Listen, Press, Presses, Source};
use crate::Menu;
use crate::days::is_game_with_days;
use crate::drawing::{Enlargement, SCREEN};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>().init_resource::<Pointing>().add_systems(
        PreUpdate,
        (note_device, locate, click.run_if(not(in_state(Menu::None)).or_else(is_game_with_days)))
            .chain()
            .in_set(Listen::Point),
    );
}

/// The pixel of the screen that the mouse is over.
#[derive(Resource, Default, PartialEq)]
pub struct Cursor(pub Option<Point>);

/// What the player has pointed with, unless he has pressed a key or a button since.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Pointing {
    #[default]
    Nothing,
    Mouse,
    Finger,
}

fn note_device(
    (buttons, touches, presses): (Res<ButtonInput<MouseButton>>, Res<Touches>, Res<Presses>),
    mut pointing: ResMut<Pointing>,
) {
    if touches.any_just_pressed() {
        pointing.set_if_neq(Pointing::Finger);
    } else if buttons.just_pressed(MouseButton::Left) {
        pointing.set_if_neq(Pointing::Mouse);
    } else if !presses.is_empty() {
        pointing.set_if_neq(Pointing::Nothing);
    }
}

fn locate(
    window: Single<&Window, With<PrimaryWindow>>,
    picture: Single<&Transform, With<Enlargement>>,
    touches: Res<Touches>,
    mut cursor: ResMut<Cursor>,
) {
    let corner = Vec2::new(picture.translation.x, -picture.translation.y);
    let touch = touches.iter_just_pressed().next().map(|touch| touch.position() * window.scale_factor());
    let at = touch
        .or(window.physical_cursor_position())
        .map(|at| ((at - corner) / picture.scale.x).floor().as_ivec2());
    cursor.set_if_neq(Cursor(at.map(|at| Point::new(at.x, at.y)).filter(|at| SCREEN.contains(*at))));
}

fn click(
    cursor: Res<Cursor>,
    buttons: Res<ButtonInput<MouseButton>>,
    touches: Res<Touches>,
    scroll: Res<AccumulatedMouseScroll>,
    mut lines: Local<f32>,
    mut presses: ResMut<Presses>,
) {
    *lines += match scroll.unit {
        MouseScrollUnit::Line => scroll.delta.y,
        MouseScrollUnit::Pixel => scroll.delta.y / MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR,
    };
    let happened = [
        (Control::Confirm, buttons.just_pressed(MouseButton::Left) || touches.any_just_pressed()),
        (Control::Back, buttons.just_pressed(MouseButton::Right)),
        (Control::Up, *lines >= 1.0),
        (Control::Down, *lines <= -1.0),
    ];
    *lines = lines.fract();
    let controls = happened.into_iter().filter(|(_, did)| *did && cursor.0.is_some());
    presses.extend(controls.map(|(control, _)| Press::of(control, Source::Mouse)));
}
