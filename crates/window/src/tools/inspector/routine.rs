//! What someone holds, his routine, and what he heeds.

use bevy_egui::egui::Ui;
use skoolyard_content::Id;
use skoolyard_scenery::palette;
use skoolyard_sim::School;

use crate::tools::toolkit::colour;
use crate::tools::widgets::{code, subheading};

/// The most duties, heeds or held things that are listed.
const MOST_ROWS: usize = 60;

pub(super) fn show(ui: &mut Ui, school: &School, who: Id) {
    let game = school.game();
    if let Some(holder) = school.holder_of(who) {
        let hidden = if school.is_concealed(who) { ", out of sight" } else { "" };
        ui.label(code(format!("Held by {holder}{hidden}")));
    }
    let held = school.holdings().filter(|(_, holder)| *holder == who);
    section(ui, "Holds", held.map(|(it, _)| (it.to_string(), false)));
    let given = school.emissions().filter(|it| it.by == Some(who));
    section(ui, "Gives", given.map(|it| (format!("{}, for {} columns", it.stimulus, it.strength), false)));
    if game.character(who).is_none() {
        return;
    }

    let key = |list| game.pursuit(list).map_or(list, |pursuit| pursuit.key);
    let current = school.stack_of(who).and_then(|stack| stack.list());
    let mut duties = Vec::from_iter(game.duties_of(who));
    duties.sort_by_key(|(_, duty)| duty.from);
    let duties = duties.into_iter().map(|(list, duty)| {
        let until = duty.until.map(|time| format!(" until {time}")).unwrap_or_default();
        let sometimes = if duty.when.is_empty() { "" } else { ", if" };
        (format!("{:>5} {}{until}{sometimes}", duty.from.to_string(), key(list)), Some(list) == current)
    });
    section(ui, "Routine", duties);

    let aside = school.heed_of(who).map(|(_, aside)| aside);
    let heeds = game.heeds_of(who).map(|(stimulus, list)| {
        let aside = aside.filter(|it| it.list == list);
        let source = aside.and_then(|it| it.about).map(|it| format!(" from {it}")).unwrap_or_default();
        (format!("{}: {stimulus}{source}", key(list)), aside.is_some())
    });
    section(ui, "Heeds", heeds);
    if let Some(suspicion) = school.suspicion_of(who) {
        let text = format!("{}% sure of {}", suspicion.percent, suspicion.stimulus);
        ui.label(code(text).color(colour(palette::PINK)));
    }
}

/// A heading and its rows, unless there are none. Those that are current are in yellow.
fn section(ui: &mut Ui, title: &str, rows: impl Iterator<Item = (String, bool)>) {
    for (index, (text, is_current)) in rows.take(MOST_ROWS).enumerate() {
        if index == 0 {
            subheading(ui, title);
        }
        ui.label(code(text).color(colour(if is_current { palette::YELLOW } else { palette::CREAM })));
    }
}
