//! The mistakes in the files, whoever gets stuck in the day, and what came of the latest edit.

use bevy_egui::egui::{Button, Frame, RichText, ScrollArea, Ui};
use skoolyard_content::Severity;
use skoolyard_content::schema::Colour;
use skoolyard_maker::Mistake;
use skoolyard_scenery::palette;

use super::forms::{path_of_body, title};
use super::survey::entry_of;
use super::workshop::Workshop;
use crate::tools::toolkit::colour;
use crate::tools::widgets::{code, short_path};

const MOST_LISTED: usize = 30;

pub const fn ink(mistake: &Mistake) -> Colour {
    if matches!(mistake.severity, Severity::Error) { palette::PINK } else { palette::YELLOW }
}

/// A mistake, beside what it is about.
pub fn remark(ui: &mut Ui, mistake: &Mistake) {
    ui.colored_label(colour(ink(mistake)), format!("⚠ {}", mistake.message));
    mistake.help.iter().for_each(|help| _ = ui.weak(help));
}

pub fn show(ui: &mut Ui, workshop: &mut Workshop) {
    let Workshop { project, survey, day, .. } = &*workshop;
    let faults = day.rehearsal().map_or(&[][..], |rehearsal| &rehearsal.faults);
    if survey.mistakes.is_empty() && faults.is_empty() {
        return;
    }
    let (mut wanted, mut moment) = (None, None);
    Frame::new().fill(colour(palette::EARTH)).inner_margin(6).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.strong(match survey.has_error {
            true => "Mend this to go on. Click it to go there, or Undo.",
            false => "Worth a look. Click it to go there.",
        });
        ScrollArea::vertical().id_salt("problems").auto_shrink([false, true]).max_height(84.0).show(
            ui,
            |ui| {
                let errors_first = [palette::PINK, palette::YELLOW].into_iter();
                let mistakes = errors_first
                    .flat_map(|it| survey.mistakes.iter().filter(move |mistake| ink(mistake) == it));
                for mistake in mistakes.take(MOST_LISTED) {
                    let entry = mistake.path.as_ref().map(|path| entry_of(path));
                    let place = entry.as_ref().map_or(String::new(), |entry| title(project, entry) + ": ");
                    if problem(ui, format!("{place}{}", mistake.message), ink(mistake)) {
                        wanted = entry;
                    } else if let (None, Some(source)) = (entry, &mistake.source) {
                        ui.label(code(format!("{}:{}", short_path(&source.file), source.line)).weak());
                    }
                }
                for (fault, rehearsal) in faults.iter().filter_map(|fault| Some((fault, day.rehearsal()?))) {
                    let (time, name) = (rehearsal.time_at(fault.tick), rehearsal.game.called(fault.who));
                    if problem(ui, format!("At {time}, {name} {}", fault.what), palette::YELLOW) {
                        (wanted, moment) = (Some(path_of_body(&rehearsal.game, fault.who)), Some(fault.tick));
                    }
                }
            },
        );
    });
    wanted.into_iter().for_each(|path| workshop.select(path));
    workshop.day.playhead = moment.unwrap_or(workshop.day.playhead);
}

fn problem(ui: &mut Ui, words: String, ink: Colour) -> bool {
    ui.add(Button::new(RichText::new(words).color(colour(ink))).frame_when_inactive(false).wrap()).clicked()
}
