//! The timetable or the days, the state of the game, and the log.

use bevy_egui::egui::{Frame, Margin, Panel, ScrollArea, Ui};
use skoolyard_scenery::palette;
use skoolyard_sim::Tweak;

use super::history::Record;
use super::{Bench, state};
use crate::tools::toolkit::colour;
use crate::tools::widgets::{code, rows};

pub(super) fn show(ui: &mut Ui, bench: &mut Bench) {
    let (width, frame) = (ui.available_width(), Frame::NONE.inner_margin(Margin::symmetric(6, 0)));
    let column =
        |name: &'static str, share| Panel::left(name).frame(frame).resizable(false).exact_size(width * share);
    if bench.session.school.game().days.is_empty() {
        column("timetable", 0.3).show(ui, |ui| timetable(ui, bench));
        column("state", 0.18).show(ui, |ui| state::show(ui, bench));
    } else {
        column("days", 0.2).show(ui, |ui| days(ui, bench));
        column("state", 0.34).show(ui, |ui| state::show(ui, bench));
    }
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

fn days(ui: &mut Ui, bench: &mut Bench) {
    let (game, today) = (bench.session.school.game().clone(), bench.session.school.today().day);
    ui.horizontal(|ui| {
        ui.colored_label(colour(palette::SKY), "Days");
        ui.weak("click to begin one");
    });
    rows(ui, ScrollArea::vertical().id_salt("days"), game.days.len(), |ui, index| {
        let id = game.days.keys()[index];
        ui.label(code(format!("{:>3}", index + 1)).weak());
        if ui.selectable_label(today == Some(id), code(id.as_str())).clicked() {
            bench.session.tweak(Tweak::StartDay(index + 1));
        }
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
