//! The timetable, the signals and the log.

use bevy_egui::egui::{Frame, Margin, Panel, ScrollArea, Ui};
use skoolyard_scenery::palette;
use skoolyard_sim::{School, Tweak};

use super::history::Record;
use super::{Bench, code, rows};
use crate::toolkit::colour;

pub(super) fn show(ui: &mut Ui, bench: &mut Bench) {
    let (width, frame) = (ui.available_width(), Frame::NONE.inner_margin(Margin::symmetric(6, 0)));
    let column =
        |name: &'static str, share| Panel::left(name).frame(frame).resizable(false).exact_size(width * share);
    column("timetable", 0.3).show(ui, |ui| timetable(ui, bench));
    column("signals", 0.18).show(ui, |ui| signals(ui, &bench.session.school));
    frame.show(ui, |ui| log(ui, bench));
}

/// The lessons in order, and then those that the timetable does not name.
fn timetable(ui: &mut Ui, bench: &mut Bench) {
    let (game, clock) = (bench.session.school.game().clone(), bench.session.school.clock().clone());
    ui.horizontal(|ui| {
        ui.colored_label(colour(palette::SKY), "Timetable");
        ui.weak("click to begin a lesson");
    });
    let others = game.lessons.keys().filter(|lesson| !game.timetable.contains(lesson));
    let lessons: Vec<_> = game.timetable.iter().chain(others).copied().collect();
    rows(ui, ScrollArea::vertical().id_salt("lessons"), lessons.len(), |ui, index| {
        let lesson = lessons[index];
        let number = if index < game.timetable.len() { (index + 1).to_string() } else { String::new() };
        ui.label(code(format!("{number:>3}")).weak());
        let is_next = index == clock.next_entry % game.timetable.len();
        if ui.selectable_label(clock.lesson == Some(lesson), code(lesson.as_str())).clicked() {
            bench.session.tweak(Tweak::StartLesson(lesson));
        }
        if is_next {
            ui.label(code("next").weak());
        }
    });
}

fn signals(ui: &mut Ui, school: &School) {
    ui.horizontal(|ui| {
        ui.colored_label(colour(palette::SKY), "Signals");
        if school.signals().is_empty() {
            ui.weak("none is up");
        }
    });
    rows(ui, ScrollArea::vertical().id_salt("raised"), school.signals().len(), |ui, index| {
        ui.label(code(school.signals()[index].as_str()));
    });
}

fn log(ui: &mut Ui, Bench { inspector, history, .. }: &mut Bench) {
    ui.horizontal(|ui| {
        ui.selectable_value(&mut inspector.logs_everything, false, "What scripts print");
        ui.selectable_value(&mut inspector.logs_everything, true, "Every event");
    });
    let records: Vec<&Record> = match inspector.logs_everything {
        true => history.events.iter().collect(),
        false => history.printed.iter().collect(),
    };
    rows(ui, ScrollArea::vertical().id_salt("log").stick_to_bottom(true), records.len(), |ui, index| {
        records[index].show(ui);
    });
}
