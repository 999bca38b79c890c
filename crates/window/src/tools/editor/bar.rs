//! The bar along the top.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Button, Key, Label, Layout, Modifiers, Panel, Response, RichText, Ui};
use skoolyard_content::schema::Colour;
use skoolyard_maker::{Error, Project};
use skoolyard_scenery::palette;

use super::dialogs::Dialog;
use super::forms::title;
use super::packing::Packing;
use super::survey::entry_of;
use super::workshop::{Subject, Workshop};
use super::{Editor, Page, close, turn_to};
use crate::Session;
use crate::tools::toolkit::colour;

const HEIGHT: f32 = 34.0;
const MOST_NAMED: usize = 3;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    editor: Single<&Editor>,
    (workshop, session): (Option<ResMut<Workshop>>, Option<Res<Session>>),
    mut commands: Commands,
) {
    Panel::top("editor bar").exact_size(HEIGHT).show(ui, |ui| {
        ui.spacing_mut().button_padding = [10.0, 4.0].into();
        ui.horizontal_centered(|ui| match workshop {
            Some(mut workshop) if !editor.page.is_play() => {
                editing(ui, &editor, &mut workshop, &mut commands)
            }
            _ => playing(ui, &editor, session.is_some_and(|it| it.is_trial), &mut commands),
        });
    });
}

/// A button that stands out from the rest.
pub fn chief_button(ui: &mut Ui, label: &str, fill: Colour) -> Response {
    ui.add(Button::new(RichText::new(label).color(colour(palette::INK))).fill(colour(fill)))
}

fn playing(ui: &mut Ui, editor: &Editor, is_trial: bool, commands: &mut Commands) {
    // Nothing here is typed into, so every key stays the game's.
    ui.memory_mut(|memory| memory.focused().map(|widget| memory.surrender_focus(widget)));
    let label = if is_trial { "Back to the editor" } else { "Edit this game" };
    if chief_button(ui, label, palette::YELLOW).clicked() {
        commands.run_system_cached_with(turn_to, Page::Build);
    }
    let is_inspecting = editor.page == Page::Inspect;
    if ui.add(Button::new("Inspector").selected(is_inspecting)).clicked() {
        commands.run_system_cached_with(turn_to, if is_inspecting { Page::Play } else { Page::Inspect });
    }
    if is_trial {
        ui.weak("Your keys go on the timeline. Win the day, and you can keep them as a walkthrough.");
    }
    if close_button(ui, |_| ()) {
        commands.run_system_cached(close);
    }
}

/// At the right, with more to its left. Says whether it was clicked.
fn close_button(ui: &mut Ui, more: impl FnOnce(&mut Ui)) -> bool {
    let row =
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| (ui.button("Close").clicked(), more(ui)));
    row.inner.0
}

fn editing(ui: &mut Ui, editor: &Editor, workshop: &mut Workshop, commands: &mut Commands) {
    for &(page, label) in Page::TABS {
        if ui.selectable_label(editor.page == page, label).clicked() {
            commands.run_system_cached_with(turn_to, page);
        }
    }
    ui.separator();
    history(ui, workshop);
    let is_closed = close_button(ui, |ui| {
        ui.add_enabled_ui(!workshop.survey.has_error && workshop.survey.game().is_some(), |ui| {
            trying(ui, workshop);
        });
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| storage(ui, &workshop.project));
    });
    if is_closed {
        workshop.finish();
        match workshop.project.unstored() {
            Some(_) => workshop.ask(Dialog::Unsaved),
            None => commands.run_system_cached(close),
        }
    }
}

fn history(ui: &mut Ui, workshop: &mut Workshop) {
    // These are taken before a text box can see them, so that there is one history and not two.
    let is_free = workshop.dialog.is_none();
    let is_pressed = |modifiers, key| is_free && ui.input_mut(|input| input.consume_key(modifiers, key));
    let redo =
        is_pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || is_pressed(Modifiers::COMMAND, Key::Y);
    let undo = is_pressed(Modifiers::COMMAND, Key::Z);
    let can_undo = workshop.project.can_undo() || workshop.draft.is_some() || workshop.is_editing();
    if ui.add_enabled(can_undo, Button::new("Undo")).clicked() || undo && can_undo {
        retrace(workshop, Project::undo, "Undid");
    }
    let can_redo = workshop.project.can_redo();
    if ui.add_enabled(can_redo, Button::new("Redo")).clicked() || redo && can_redo {
        retrace(workshop, Project::redo, "Redid");
    }
}

/// Undoes or redoes, and says what that changed.
fn retrace(workshop: &mut Workshop, step: fn(&mut Project) -> Result<(), Error>, verb: &str) {
    workshop.finish();
    let before = workshop.project.edition();
    if workshop.edit(step).is_some() {
        let project = &workshop.project;
        let mut changed = Vec::from_iter(project.changes_since(&before).iter().map(|path| entry_of(path)));
        changed.retain(|entry| !entry.is_empty());
        changed.dedup();
        let named = Vec::from_iter(changed.iter().take(MOST_NAMED).map(|path| title(project, path)));
        let what = if named.is_empty() { "the files".into() } else { named.join("; ") };
        let more = if changed.len() > MOST_NAMED { ", and more" } else { "" };
        workshop.news = Some(Ok(format!("{verb} a change to {what}{more}")));
    }
}

/// From right to left.
fn trying(ui: &mut Ui, workshop: &mut Workshop) {
    if chief_button(ui, "Pack", palette::YELLOW).clicked() {
        workshop.ask(Dialog::Pack(Packing::Asking));
    }
    let start = workshop.day.start_time();
    if let Some(start) = start
        && chief_button(ui, &format!("Solve from {start}"), palette::SKY).clicked()
    {
        workshop.turn_to(Subject::Solution);
        (workshop.day.solving.is_due, workshop.news) = (true, None);
    }
    let label = start.map_or("Play the game".into(), |start| format!("Play from {start}"));
    if chief_button(ui, &label, palette::GREEN).clicked() {
        workshop.settle();
        workshop.is_play_due = true;
    }
}

fn storage(ui: &mut Ui, project: &Project) {
    let (folder, kind) = (project.folder().display(), if project.is_mod() { "the mod " } else { "" });
    let words = match project.unstored() {
        Some(error) => RichText::new(format!("NOT saved yet: {error}")).color(colour(palette::PINK)),
        None => RichText::new(format!("Every change is saved at once, in {kind}{folder}")).weak(),
    };
    ui.add(Label::new(words).truncate());
}
