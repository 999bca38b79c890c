//! The boxes that ask something before an edit is made.

use std::path::PathBuf;

use bevy::prelude::{InMut, ResMut};
use bevy_egui::egui::{self, Align2, Key, Modal, TextEdit, Ui};
use skoolyard_content::shape::Shape;
use skoolyard_maker::recipes::{self, Recipe};
use skoolyard_maker::{Error, Path, Project, Renamed, Value, path};
use skoolyard_scenery::palette;

use super::bar::chief_button;
use super::forms::{example, noun};
use super::recipes::ask_blanks;
use super::walkthroughs;
use super::workshop::{Workshop, key};
use crate::tools::toolkit::colour;
use crate::tools::widgets::heading;

pub enum Dialog {
    /// A new row of this table, and its name.
    Add(Path, String),
    Rename(Path, String),
    /// With the choices for each blank, and the answer.
    Recipe(Recipe, Vec<(Vec<String>, Option<String>)>),
    /// With the file, once it has been written.
    Pack(Option<PathBuf>),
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
        let blanks = recipe.blanks().iter().map(|blank| recipes::choices(project, blank));
        let only = |choices: &[String]| if let [only] = choices { Some(only.clone()) } else { None };
        Self::Recipe(recipe, blanks.map(|choices| (choices.clone(), only(&choices))).collect())
    }

    /// Says whether it has been answered.
    fn ask(&mut self, ui: &mut Ui, workshop: &mut Workshop) -> bool {
        let made = match self {
            Self::Add(table, name) => {
                heading(ui, &format!("What is the new {} called?", noun(table)));
                let starts = workshop.day.time().map(|time| time.to_string());
                ask_name(ui, name).then(|| workshop.edit(|project| add(project, table, name.trim(), starts)))
            }
            Self::Rename(path, id) => {
                heading(ui, "What should its ID be?");
                ui.weak("Everything that names it is changed too.");
                ask_name(ui, id).then(|| rename(workshop, path, id.trim()))
            }
            Self::Recipe(recipe, blanks) => ask_blanks(ui, &workshop.project, *recipe, blanks).then(|| {
                let answers = Vec::from_iter(blanks.iter().filter_map(|(_, answer)| answer.as_deref()));
                let made = workshop.edit(|project| recipes::apply(project, *recipe, &answers))?;
                workshop.news = Some(Ok(format!("Added: {}", recipe.title())));
                workshop.day.playhead = 0;
                Some(super::survey::entry_of(&made))
            }),
            Self::Pack(file) => {
                pack(ui, workshop, file);
                None
            }
        };
        made.flatten().map(|path| workshop.select(path)).is_some()
    }
}

pub(super) fn show(InMut(ui): InMut<Ui>, mut workshop: ResMut<Workshop>) {
    let Some(mut dialog) = workshop.dialog.take() else { return };
    let id = egui::Id::new("editor dialog");
    // A recipe is about what is in the picture, so it keeps clear of that.
    let side =
        if matches!(dialog, Dialog::Recipe(..)) { Align2::RIGHT_CENTER } else { Align2::CENTER_CENTER };
    let modal =
        Modal::new(id).area(Modal::default_area(id).anchor(side, [-8.0, -40.0])).show(ui.ctx(), |ui| {
            ui.set_width(400.0);
            ui.spacing_mut().item_spacing.y = 8.0;
            ui.spacing_mut().button_padding = [10.0, 4.0].into();
            let is_answered = dialog.ask(ui, &mut workshop);
            if let Some(Err(refusal)) = &workshop.news {
                ui.colored_label(colour(palette::PINK), refusal);
            }
            is_answered
        });
    workshop.dialog = (!modal.inner && !modal.should_close()).then_some(dialog);
}

/// The two buttons at the foot. Says whether the first was clicked.
pub fn buttons(ui: &mut Ui, label: &str, is_ready: bool) -> bool {
    let row = ui.horizontal(|ui| {
        let agreed = ui.add_enabled_ui(is_ready, |ui| chief_button(ui, label, palette::YELLOW)).inner;
        if ui.button("Cancel").clicked() {
            ui.close();
        }
        agreed.clicked()
    });
    row.inner
}

fn ask_name(ui: &mut Ui, name: &mut String) -> bool {
    ui.add(TextEdit::singleline(name).desired_width(f32::INFINITY)).request_focus();
    let is_ready = !name.trim().is_empty();
    buttons(ui, "OK", is_ready) || is_ready && ui.input(|input| input.key_pressed(Key::Enter))
}

/// A new duty begins at `now`.
fn add(project: &mut Project, table: &Path, name: &str, now: Option<String>) -> Result<Path, Error> {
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

fn rename(workshop: &mut Workshop, path: &Path, id: &str) -> Option<Path> {
    let renamed = workshop.edit(|project| project.rename(path, id))?;
    workshop.news = Some(news_of(&renamed));
    Some(path.parent().join(id))
}

pub fn news_of(renamed: &Renamed) -> Result<String, String> {
    let missed = Vec::from_iter(renamed.out_of_reach.iter().map(|it| format!("{}:{}", it.file, it.line)));
    match missed.is_empty() {
        true => Ok(format!("Renamed it in {} places.", renamed.changed)),
        false => Err(format!("Renamed, but these still have the old ID: {}", missed.join(", "))),
    }
}

fn pack(ui: &mut Ui, workshop: &mut Workshop, written: &mut Option<PathBuf>) {
    if let Some(file) = written {
        heading(ui, "Packed");
        ui.colored_label(colour(palette::GREEN), file.display().to_string());
        ui.label("A friend drops that file on Skoolyard's window, and it is ready to play.");
        if ui.button("Done").clicked() {
            ui.close();
        }
        return;
    }
    heading(ui, "Pack it into one file");
    if !workshop.project.is_mod() {
        ask_title(ui, workshop);
    }
    walkthroughs::list(ui, workshop);
    let (file, spoilt) = (workshop.project.usual_pack(), workshop.walkthroughs.spoilt(&workshop.project));
    ui.separator();
    ui.weak(format!("It goes in {}", file.display()));
    let label = if spoilt.is_empty() { "Pack it" } else { "Delete those that no longer win, and pack it" };
    if buttons(ui, label, workshop.walkthroughs.is_settled(&workshop.survey)) {
        let packed = workshop.edit(|project| {
            project.step(|project| spoilt.iter().try_for_each(|name| project.remove_walkthrough(name)))?;
            project.pack(&file)
        });
        *written = packed.map(|()| std::path::absolute(&file).unwrap_or(file));
    }
}

/// The title screen and the list of games call it the same.
fn ask_title(ui: &mut Ui, workshop: &mut Workshop) {
    let mut title =
        workshop.project.get(&path!["title"]).and_then(Value::text).unwrap_or_default().to_owned();
    let field = ui.horizontal(|ui| {
        ui.label("Its title");
        ui.add(TextEdit::singleline(&mut title).desired_width(f32::INFINITY))
    });
    if field.inner.changed() {
        let retitle = |it: &mut Project| {
            [path!["title"], path!["mod", "name"]].iter().try_for_each(|path| it.set(path, title.as_str()))
        };
        workshop.edit(|project| project.gesture(field.inner.id.value(), retitle));
    }
}
