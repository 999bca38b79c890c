//! The boxes that ask something before an edit is made.

use bevy::prelude::{Commands, InMut, ResMut};
use bevy_egui::egui::{self, Align2, Key, Modal, TextEdit, Ui};
use skoolyard_content::shape::Shape;
use skoolyard_maker::recipes::{self, Recipe};
use skoolyard_maker::{Error, Path, Project, Renamed, Value, path};
use skoolyard_scenery::palette;

use super::bar::chief_button;
use super::close;
use super::forms::{example, noun};
use super::packing::Packing;
use super::recipes::ask_blanks;
use super::survey::entry_of;
use super::workshop::{Workshop, key};
use crate::tools::forms::steadily;
use crate::tools::toolkit::colour;
use crate::tools::widgets::heading;

pub enum Dialog {
    /// A new row of this table, and its name.
    Add(Path, String),
    Rename(Path, String),
    /// With the choices for each blank, and the answer.
    Recipe(Recipe, Vec<(Vec<String>, Option<String>)>),
    Pack(Packing),
    /// The editor is being closed with edits that the disk has not taken.
    Unsaved,
}

impl Dialog {
    pub const fn add(table: Path) -> Self {
        Self::Add(table, String::new())
    }

    pub fn rename(path: Path) -> Self {
        let old = key(&path, path.len().saturating_sub(1)).unwrap_or_default().to_owned();
        Self::Rename(path, old)
    }

    pub fn recipe(project: &Project, recipe: Recipe) -> Self {
        let fill = |blank| (recipes::choices(project, blank), recipes::likeliest(project, recipe, blank));
        Self::Recipe(recipe, recipe.blanks().iter().map(fill).collect())
    }

    /// It stays open until its edit has been made, so that it can tell why one is refused.
    fn ask(&mut self, ui: &mut Ui, workshop: &mut Workshop, commands: &mut Commands) {
        let is_free = !workshop.is_editing();
        match self {
            Self::Add(table, name) => {
                heading(ui, &format!("What is the new {} called?", noun(table)));
                if ask_name(ui, name) && is_free {
                    let (table, name, now) = (table.clone(), name.trim().to_owned(), workshop.day.time());
                    workshop.undertake(
                        move |it| add(it, &table, &name, now.map(|now| now.to_string())),
                        show_made,
                    );
                }
            }
            Self::Rename(path, id) => {
                heading(ui, "What should its ID be?");
                ui.weak("Everything that names it is changed too.");
                if ask_name(ui, id) && is_free {
                    rename(workshop, path.clone(), id.trim().into());
                }
            }
            Self::Recipe(recipe, blanks) => {
                if ask_blanks(ui, &workshop.project, *recipe, blanks) && is_free {
                    follow_recipe(
                        workshop,
                        *recipe,
                        blanks.iter().filter_map(|(_, it)| it.clone()).collect(),
                    );
                }
            }
            Self::Pack(packing) => packing.show(ui, workshop),
            Self::Unsaved => {
                if warn_of_unsaved(ui, workshop) {
                    ui.close();
                    commands.run_system_cached(close);
                }
            }
        }
    }
}

pub(super) fn show(InMut(ui): InMut<Ui>, mut workshop: ResMut<Workshop>, mut commands: Commands) {
    const TOP: f32 = 110.0;
    let Some(mut dialog) = workshop.dialog.take() else { return };
    let id = egui::Id::new("editor dialog");
    // A recipe is about what is in the picture, so it keeps clear of that. Each grows only downwards.
    let side = if matches!(dialog, Dialog::Recipe(..)) { Align2::RIGHT_TOP } else { Align2::CENTER_TOP };
    let modal = Modal::new(id).area(Modal::default_area(id).anchor(side, [-8.0, TOP])).show(ui.ctx(), |ui| {
        ui.set_width(400.0);
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.spacing_mut().button_padding = [10.0, 4.0].into();
        dialog.ask(ui, &mut workshop, &mut commands);
        if let Some(Err(refusal)) = &workshop.news {
            ui.colored_label(colour(palette::PINK), refusal);
        }
    });
    workshop.dialog = (!modal.should_close()).then_some(dialog);
}

fn show_made(workshop: &mut Workshop, made: Path) {
    workshop.dialog = None;
    workshop.select(entry_of(&made));
}

/// The two buttons at the foot. Says whether the first was clicked.
pub fn buttons(ui: &mut Ui, label: &str, is_ready: bool) -> bool {
    let both = |ui: &mut Ui| {
        let agreed = ui.add_enabled_ui(is_ready, |ui| chief_button(ui, label, palette::YELLOW)).inner;
        if ui.button("Cancel").clicked() {
            ui.close();
        }
        agreed.clicked()
    };
    steadily(ui, "buttons", |ui| ui.horizontal(both).inner)
}

fn ask_name(ui: &mut Ui, name: &mut String) -> bool {
    ui.add(TextEdit::singleline(name).desired_width(f32::INFINITY)).request_focus();
    let is_ready = !name.trim().is_empty();
    buttons(ui, "OK", is_ready) || is_ready && ui.input(|input| input.key_pressed(Key::Enter))
}

/// A new duty begins at `now`.
fn add(project: &mut Project, table: &Path, name: &str, now: Option<String>) -> Result<Path, Error> {
    if *table == path!["quests"] {
        return recipes::quest(project, name);
    }
    let path = table.join(project.fresh_id(table, name).as_str());
    let shape = project.shape(&path).unwrap_or(&Shape::Any);
    let mut value = example(project, shape);
    if let (Shape::Record(parts), Value::Record(_, fields)) = (shape, &mut value) {
        for part in parts {
            match (part.name, &part.shape, &now) {
                ("name" | "label" | "text", Shape::Text, _) => fields.insert(part.name.into(), name.into()),
                ("from", Shape::Time, Some(now)) => fields.insert(part.name.into(), now.as_str().into()),
                _ => None,
            };
        }
    }
    project.set(&path, value).map(|()| path)
}

fn rename(workshop: &mut Workshop, path: Path, id: String) {
    let new = path.parent().join(&id);
    workshop.undertake(
        move |project| project.rename(&path, &id),
        |workshop, renamed| {
            workshop.news = Some(news_of(&renamed));
            show_made(workshop, new);
        },
    );
}

fn follow_recipe(workshop: &mut Workshop, recipe: Recipe, answers: Vec<String>) {
    let apply = move |it: &mut Project| {
        recipes::apply(it, recipe, &Vec::from_iter(answers.iter().map(String::as_str)))
    };
    workshop.undertake(apply, move |workshop, made| {
        (workshop.news, workshop.day.playhead) = (Some(Ok(format!("Added: {}", recipe.title()))), 0);
        show_made(workshop, made);
    });
}

pub fn news_of(renamed: &Renamed) -> Result<String, String> {
    let missed = Vec::from_iter(renamed.out_of_reach.iter().map(|it| format!("{}:{}", it.file, it.line)));
    match missed.is_empty() {
        true => Ok(format!("Renamed it in {} places.", renamed.changed)),
        false => Err(format!("Renamed, but these still have the old ID: {}", missed.join(", "))),
    }
}

/// Says whether the author will close the editor all the same.
fn warn_of_unsaved(ui: &mut Ui, workshop: &Workshop) -> bool {
    let Some(error) = workshop.project.unstored() else { return true };
    heading(ui, "The latest changes are not saved");
    ui.colored_label(colour(palette::PINK), error.to_string());
    ui.label("Make room on the disk, and they will be saved within a few seconds.");
    ui.label(match workshop.rescue.whole_copy() {
        Some(copy) => format!("Meanwhile they are in this pack: {}", copy.display()),
        None => "No copy of them could be made, so they are lost once Skoolyard ends.".into(),
    });
    buttons(ui, "Close all the same", true)
}
