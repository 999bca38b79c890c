//! The dialog that packs the game into one file.

use std::path::PathBuf;

use bevy_egui::egui::{Label, RichText, TextEdit, Ui};
use skoolyard_maker::{Error, Project, Value, path};
use skoolyard_scenery::palette;

use super::background::start;
use super::dialogs::buttons;
use super::walkthroughs;
use super::workshop::Workshop;
use crate::tools::toolkit::colour;
use crate::tools::widgets::heading;
use crate::work::Work;

pub enum Packing {
    Asking,
    /// Until the walkthroughs have been replayed. The author has agreed to lose these.
    Waiting(Vec<String>),
    Writing(Work<Result<PathBuf, Error>>),
    Written(PathBuf),
}

impl Packing {
    pub fn show(&mut self, ui: &mut Ui, workshop: &mut Workshop) {
        self.advance(workshop);
        if let Self::Written(file) = self {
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
        let file = workshop.project.usual_pack();
        let verb = if file.exists() { "takes the place of" } else { "will be" };
        let name = file.file_name().unwrap_or_default().display();
        ui.add(Label::new(RichText::new(format!("It {verb} {name}")).weak()).truncate());
        let (spoilt, is_asking) =
            (workshop.walkthroughs.spoilt(&workshop.project), matches!(self, Self::Asking));
        let label = match spoilt.is_empty() {
            _ if !is_asking => "Packing...",
            true => "Pack it",
            false => "Delete the walkthroughs that no longer win, and pack it",
        };
        if buttons(ui, label, is_asking) {
            *self = Self::Waiting(spoilt);
        }
        // The list comes and goes, so it is last, where it cannot move a button from under the pointer.
        ui.separator();
        walkthroughs::list(ui, workshop);
    }

    fn advance(&mut self, workshop: &mut Workshop) {
        match self {
            Self::Waiting(agreed)
                if workshop.is_settled() && workshop.walkthroughs.is_settled(&workshop.survey) =>
            {
                let spoilt = workshop.walkthroughs.spoilt(&workshop.project);
                let remove =
                    |it: &mut Project| spoilt.iter().try_for_each(|name| it.remove_walkthrough(name));
                if !spoilt.iter().all(|name| agreed.contains(name)) {
                    workshop.news = Some(Err("It is not packed yet: a walkthrough no longer wins.".into()));
                    *self = Self::Asking;
                } else if workshop.edit(|project| project.step(remove)).is_some() {
                    let file = workshop.project.usual_pack();
                    let write = workshop.project.ask(|project| project.pack(&file).map(|()| file));
                    *self = Self::Writing(start(async move { write() }));
                } else {
                    *self = Self::Asking;
                }
            }
            Self::Writing(work) => match work.check() {
                Some(Ok(file)) => *self = Self::Written(std::path::absolute(&file).unwrap_or(file)),
                Some(Err(error)) => (*self, workshop.news) = (Self::Asking, Some(Err(error.to_string()))),
                None => {}
            },
            _ => {}
        }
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
