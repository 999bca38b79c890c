//! The list of everything in the game, table by table.

use bevy_egui::egui::{CollapsingHeader, Rect, RichText, TextWrapMode, Ui};
use skoolyard_content::shape::Shape;
use skoolyard_maker::{Path, path};
use skoolyard_scenery::palette;

use super::dialogs::Dialog;
use super::forms::name_in;
use super::workshop::Workshop;
use crate::tools::forms::spoken;
use crate::tools::toolkit::colour;

/// The tables that are listed first, even while they are empty, and whether a new row can be begun here.
const USUAL: [(&str, bool); 12] = [
    ("days", true),
    ("hero", false),
    ("characters", false),
    ("rooms", false),
    ("things", false),
    ("locations", false),
    ("uses", true),
    ("stimuli", true),
    ("rules", true),
    ("variables", true),
    ("objectives", true),
    ("quests", true),
];

pub fn show(ui: &mut Ui, workshop: &mut Workshop) {
    ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    for (label, path) in [("Name and description", path!["mod"]), ("Settings", path!["settings"])] {
        row(ui, workshop, path, |_| label.into());
    }
    let others = workshop.project.keys(&[]).into_iter().filter(|key| USUAL.iter().all(|(it, _)| it != key));
    let others = others.filter(|key| matches!(workshop.project.shape(&path![*key]), Some(Shape::Table(..))));
    let mut others = Vec::from_iter(others.map(|key| (key.to_owned(), true)));
    others.sort();
    for (key, can_grow) in USUAL.into_iter().map(|(key, can_grow)| (key.to_owned(), can_grow)).chain(others) {
        let table = path![key.as_str()];
        let has_mistake = workshop.survey.mistakes_in(&table).next().is_some();
        let ink = if has_mistake { palette::PINK } else { palette::SKY };
        CollapsingHeader::new(RichText::new(spoken(&key)).color(colour(ink))).show(ui, |ui| {
            let keys = Vec::from_iter(workshop.project.keys(&table).into_iter().map(str::to_owned));
            for key in keys {
                row(ui, workshop, table.join(key.as_str()), |workshop| {
                    name_in(&workshop.project, &table.join(key.as_str()))
                });
            }
            if can_grow && ui.button("New...").clicked() {
                workshop.ask(Dialog::add(table));
            }
        });
    }
}

/// It is laid out only if it is in view.
fn row(ui: &mut Ui, workshop: &mut Workshop, path: Path, label: impl FnOnce(&Workshop) -> String) {
    let size = ui.spacing().interact_size;
    if !ui.is_rect_visible(Rect::from_min_size(ui.cursor().min, size)) {
        ui.allocate_space(size);
        return;
    }
    let ink =
        if workshop.survey.mistakes_in(&path).next().is_some() { palette::PINK } else { palette::WHITE };
    let label = RichText::new(label(workshop)).color(colour(ink));
    if ui.selectable_label(workshop.selection() == Some(&path), label).clicked() {
        workshop.site.look_at(&workshop.survey.plan, &path);
        workshop.select(path);
    }
}
