//! The editor's panels beside a running game: what everyone is doing and why.

mod brake;
mod commands;
mod day;
mod history;
mod mind;
mod person;
mod routine;
mod scene;
mod script_errors;
mod state;
mod toolbar;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Panel, Ui};
use skoolyard_content::{Id, Point};
use skoolyard_scenery::feet;

use self::history::History;
pub(super) use self::person::particulars;
pub(super) use self::scene::position_at;
use crate::picture::{Figures, Focus};
use crate::tools::overlays::Overlay;
use crate::{FrameStep, Session, Stage};

/// The height of a panel that leaves the picture its size.
pub(super) const UNDER_THE_GAME: f32 = 144.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((brake::plugin, history::plugin, script_errors::plugin))
        .add_systems(Update, aim.in_set(FrameStep::Move))
        .add_observer(|_: On<Remove, Inspector>, mut focus: ResMut<Focus>| focus.0 = None);
}

/// It exists while the inspector is open.
#[derive(Component, Default)]
pub struct Inspector {
    pub selected: Option<Id>,
    is_paused: bool,
    /// Whether to play one tick in spite of that.
    is_stepping: bool,
    gaze: Gaze,
    /// The pixel of the school that the pointer is over.
    pointer: Option<Point>,
    overlays: Vec<Overlay>,
    logs_everything: bool,
    page: state::Page,
}

/// What the camera keeps in sight.
#[derive(Clone, Copy, Default, PartialEq)]
enum Gaze {
    #[default]
    Hero,
    Selected,
    /// The pixel that the school has been dragged to.
    Place(Vec2),
}

/// What the panels show and change.
#[derive(SystemParam)]
pub(super) struct Bench<'w, 's> {
    inspector: Single<'w, 's, &'static mut Inspector>,
    session: ResMut<'w, Session>,
    stage: Res<'w, Stage>,
    history: Res<'w, History>,
}

fn aim(inspector: Single<&Inspector>, figures: Figures, session: Res<Session>, mut focus: ResMut<Focus>) {
    focus.0 = match inspector.gaze {
        Gaze::Hero => None,
        Gaze::Selected => inspector.selected.and_then(|id| {
            // A thing, or someone who is hidden in one, has no figure.
            figures.feet(id).or_else(|| Some(feet(session.school.actor(id)?.body.at)))
        }),
        Gaze::Place(place) => Some(Point::new(place.x as i32, place.y as i32)),
    };
}

pub(super) fn show(InMut(ui): InMut<Ui>, mut bench: Bench, scene: scene::Scene) {
    // In the usual window, these leave the picture at one and a half times its size.
    Panel::right("person").default_size(320.0).show(ui, |ui| person::show(ui, &mut bench));
    Panel::bottom("day").resizable(true).default_size(UNDER_THE_GAME).show(ui, |ui| {
        toolbar::show(ui, &mut bench);
        ui.separator();
        day::show(ui, &mut bench);
    });
    scene.show(ui, &mut bench);
}
