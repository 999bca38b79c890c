//! A character's master and its state, his activities and his queue.

use bevy_egui::egui::Ui;
use skoolyard_content::Id;
use skoolyard_scenery::palette;
use skoolyard_sim::{Master, Mind, Running, School, Work};

use crate::tools::toolkit::colour;
use crate::tools::widgets::{code, short_path, subheading};

/// The most rows of a queue or of a script's state, and the most letters in one.
const MOST_ROWS: usize = 24;
const MOST_LETTERS: usize = 240;

pub(super) fn show(ui: &mut Ui, school: &School, who: Id) {
    let brain = school.brain(who);
    subheading(ui, if brain.is_some_and(|brain| brain.is_paused) { "Master (paused)" } else { "Master" });
    match brain.map_or(&Master::Timetable, |brain| &brain.master) {
        Master::Script(mind) => {
            let args = Vec::from_iter(mind.args.iter().map(ToString::to_string));
            ui.label(code(format!("{}({})", mind.script, args.join(", "))));
            ui.indent("master", |ui| state(ui, school, mind));
        }
        stock => _ = ui.label(code(format!("{stock:?}"))),
    }
    let Some(brain) = brain else { return };

    subheading(ui, "Activities");
    activities(ui, school, &brain.running);
    subheading(ui, "Queue");
    if brain.queue.is_empty() {
        ui.weak("Empty");
    }
    list(ui, brain.queue.iter().map(ToString::to_string));
}

/// Each is a step of the one before, and is indented under it.
fn activities(ui: &mut Ui, school: &School, running: &[Running]) {
    let Some((Running { task, deadline, work }, inner)) = running.split_first() else {
        ui.weak("None");
        return;
    };
    let alarm = deadline.map(|tick| format!(", alarm {}", countdown(school, tick))).unwrap_or_default();
    ui.label(code(format!("{task}{alarm}")).color(colour(palette::YELLOW)));
    if let Work::Worker { mind, steps } = work {
        ui.indent(running.len(), |ui| {
            state(ui, school, mind);
            if !inner.is_empty() {
                activities(ui, school, inner);
            }
            list(ui, steps.iter().flatten().map(|step| format!("then {step}")));
        });
    }
}

fn state(ui: &mut Ui, school: &School, mind: &Mind) {
    if let Some(script) = school.game().scripts.get(&mind.script) {
        ui.label(code(short_path(&script.path)).weak()).on_hover_text(&script.path);
    }
    list(ui, mind.this.iter().map(|(name, value)| format!("this.{name} = {value}")));
    list(ui, mind.timers.iter().map(|(tick, name)| format!("timer \"{name}\" {}", countdown(school, *tick))));
}

fn countdown(school: &School, tick: u64) -> String {
    format!("in {}", tick.saturating_sub(school.clock().tick))
}

fn list(ui: &mut Ui, mut rows: impl Iterator<Item = String>) {
    for row in rows.by_ref().take(MOST_ROWS) {
        ui.label(match row.char_indices().nth(MOST_LETTERS) {
            Some((end, _)) => code(format!("{}...", &row[..end])),
            None => code(row),
        });
    }
    if rows.next().is_some() {
        ui.weak("and more");
    }
}
