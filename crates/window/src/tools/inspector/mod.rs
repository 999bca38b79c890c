//! The inspector: what everyone is doing and why, for whoever is making a mod.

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
use bevy_egui::egui::{self, Panel, RichText, Ui};
use skoolyard_content::{Id, Point};
use skoolyard_scenery::{feet, palette};

use self::history::History;
use crate::controls::{Control, pressed};
use crate::picture::{Figures, Focus};
use crate::tools::overlays::Overlay;
use crate::tools::toolkit::{Tool, colour};
use crate::{FrameStep, Screen, Session, Stage};

pub(super) fn plugin(app: &mut App) {
    let is_asked_for = in_state(Screen::Playing).and_then(pressed(Control::Inspector));
    app.add_plugins((brake::plugin, history::plugin, script_errors::plugin))
        .add_systems(
            Update,
            (toggle.run_if(is_asked_for).in_set(FrameStep::Respond), aim.in_set(FrameStep::Move)),
        )
        .add_observer(|_: On<Remove, Inspector>, mut focus: ResMut<Focus>| focus.0 = None);
}

/// It exists while the inspector is open.
#[derive(Component, Default)]
#[require(DespawnOnExit::<Screen>(Screen::Playing))]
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
struct Bench<'w, 's> {
    inspector: Single<'w, 's, &'static mut Inspector>,
    session: ResMut<'w, Session>,
    stage: Res<'w, Stage>,
    history: Res<'w, History>,
}

fn toggle(open: Option<Single<Entity, With<Inspector>>>, mut commands: Commands) {
    match open {
        Some(inspector) => commands.entity(*inspector).despawn(),
        None => _ = commands.spawn((Inspector::default(), Tool::new(show))),
    }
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

fn show(InMut(ui): InMut<Ui>, mut bench: Bench, scene: scene::Scene) {
    // Nothing here is typed into, so every key stays the game's.
    ui.memory_mut(|memory| memory.focused().map(|widget| memory.surrender_focus(widget)));
    // A quarter of the usual window each, which leaves the picture at one and a half times its size.
    Panel::right("person").default_size(320.0).show(ui, |ui| person::show(ui, &mut bench));
    Panel::bottom("day").resizable(true).default_size(180.0).show(ui, |ui| {
        toolbar::show(ui, &mut bench);
        ui.separator();
        day::show(ui, &mut bench);
    });
    scene.show(ui, &mut bench);
}

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    ui.label(RichText::new(text).color(colour(palette::SKY)));
}

/// Something in the words of a mod's files.
fn code(text: impl Into<String>) -> RichText {
    RichText::new(text).font(egui::FontId::monospace(11.0))
}

/// A list that fills the rest of `ui`, of which only the rows in sight are laid out.
fn rows(ui: &mut Ui, area: egui::ScrollArea, count: usize, mut row: impl FnMut(&mut Ui, usize)) {
    const HEIGHT: f32 = 15.0;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    let spacing = ui.spacing_mut();
    (spacing.item_spacing.y, spacing.button_padding.y, spacing.interact_size.y) = (0.0, 0.0, HEIGHT);
    area.auto_shrink(false).min_scrolled_height(0.0).show_rows(ui, HEIGHT, count, |ui, shown| {
        shown.for_each(|index| _ = ui.horizontal(|ui| row(ui, index)));
    });
}
