//! The timeline's panel: which day it is, the playhead's buttons, and how the run comes out.

use bevy_egui::egui::{Button, Label, RichText, Ui};
use skoolyard_content::Game;
use skoolyard_content::schema::Colour;
use skoolyard_maker::path_of_list;
use skoolyard_scenery::palette;
use skoolyard_sim::Outcome;

use super::super::bar::chief_button;
use super::super::forms::path_of_body;
use super::super::walkthroughs;
use super::super::workshop::Workshop;
use super::chart::Gesture;
use super::{Author, Day, Rehearsal, chart};
use crate::tools::toolkit::colour;
use crate::tools::widgets::pick_from;

/// How many times as fast as play the playhead runs.
const HASTE: f32 = 3.0;
/// Room for the widest time, so that the buttons beside it keep still.
const CLOCK: f32 = 52.0;

/// How tall it is at first, which in a small game leaves more for the building.
pub fn height(game: &Game) -> f32 {
    const CONTROLS: f32 = 32.0;
    CONTROLS + chart::ROW * (2 + game.characters.len().clamp(3, 5)) as f32
}

pub fn show(ui: &mut Ui, workshop: &mut Workshop) {
    ui.add_space(3.0);
    ui.horizontal(|ui| {
        controls(ui, &mut workshop.day);
        ui.separator();
        keep_button(ui, workshop);
        let day = &mut workshop.day;
        if !day.run.is_idle() && ui.button("Clear the run").clicked() {
            day.start_afresh(day.run.day);
        }
        if day.preview.is_some() {
            ui.weak("Playing the day again...");
        } else if let Some((words, ink)) = day.rehearsal().map(|rehearsal| verdict(rehearsal, &day.author)) {
            let is_past_it = day.start() < day.playhead && !day.run.is_idle();
            let words =
                if is_past_it { words + "  (Play and Solve go on from just before that.)" } else { words };
            ui.add(Label::new(RichText::new(words).color(colour(ink))).truncate());
        }
    });
    let gesture = chart::show(ui, &mut workshop.day, true);
    carry_out(gesture, workshop);
}

/// While the author plays, it only shows.
pub fn show_live(ui: &mut Ui, workshop: &mut Workshop) {
    ui.add_space(3.0);
    chart::show(ui, &mut workshop.day, false);
}

fn controls(ui: &mut Ui, day: &mut Day) {
    let Some(rehearsal) = day.rehearsal() else { return };
    let (game, end, time) = (rehearsal.game.clone(), rehearsal.end, rehearsal.time_at(day.playhead));
    let name = |index: usize| {
        game.days.get_index(index).map_or(String::new(), |(_, it)| format!("{}. {}", index + 1, it.name))
    };
    if let Some(index) =
        pick_from(ui, &name(day.run.day), (0..game.days.len()).map(|index| (name(index), index)))
    {
        day.start_afresh(index);
    }
    let clock = RichText::new(time.to_string()).monospace().size(15.0).color(colour(palette::YELLOW));
    ui.add_sized([CLOCK, 18.0], Label::new(clock).extend());
    if ui.button("⏮ Morning").clicked() {
        (day.playhead, day.watched_until) = (0, None);
    }
    let label = if day.watched_until.is_some() { "⏸ Stop" } else { "⏵ Watch" };
    if ui.add(Button::new(label).min_size([70.0, 0.0].into())).clicked() && day.watched_until.take().is_none()
    {
        day.watch();
    }
    if let Some(until) = day.watched_until.map(|until| until.min(end)) {
        let pace = f64::from(HASTE) * f64::from(game.settings.ticks_per_second);
        let (now, gone) = ui.input(|input| (input.time, f64::from(input.stable_dt)));
        let ticks = ((now * pace) as u64).saturating_sub(((now - gone) * pace) as u64);
        day.playhead = (day.playhead + ticks).min(until);
        day.watched_until = (day.playhead < until).then_some(until);
    }
    for (label, steps) in [("Wider", -1), ("Closer", 1)] {
        if ui
            .add_enabled(day.window.can_zoom(steps), Button::new(label))
            .on_hover_text("How much of the day is in view")
            .clicked()
        {
            day.window.zoom(steps, day.playhead, end);
        }
    }
}

pub fn keep_button(ui: &mut Ui, workshop: &mut Workshop) {
    let day = &workshop.day;
    let wins =
        day.rehearsal().is_some_and(|it| it.won_at().is_some() && it.run.is_by_keys() && !it.run.is_idle());
    let is_new = !matches!(day.author, Author::File(_)) && workshop.is_sound();
    if wins && is_new && chief_button(ui, "Keep as a walkthrough", palette::GREEN).clicked() {
        walkthroughs::keep(workshop);
    }
}

fn verdict(rehearsal: &Rehearsal, author: &Author) -> (String, Colour) {
    let (run, Some((tick, outcome))) = (&rehearsal.run, &rehearsal.outcome) else {
        return (String::new(), palette::SILVER);
    };
    let time = rehearsal.time_at(*tick);
    let whose = match author {
        _ if run.is_idle() => "Doing nothing",
        Author::Player => "Your run",
        Author::Solver => "The solver's plan",
        Author::File(name) => name,
    };
    match outcome {
        Outcome::Won { .. } if run.is_idle() => (format!("{whose} wins, at {time}"), palette::YELLOW),
        Outcome::Won { .. } if run.is_by_keys() => (format!("{whose} wins at {time}"), palette::GREEN),
        Outcome::Won { .. } => {
            (format!("{whose} wins at {time}, but cannot be kept: the hero was put in place"), palette::GREEN)
        }
        Outcome::Lost(_) if *tick == rehearsal.end && !run.is_idle() => {
            (format!("{whose} has not won by the end of the day"), palette::PINK)
        }
        Outcome::Lost(_) if *tick == rehearsal.end && *author == Author::Player => (
            "Drag along the hours to see the day. Click a block to see its cause, and to edit it.".into(),
            palette::SILVER,
        ),
        Outcome::Lost(loss) => (format!("{whose} loses at {time}: {}", loss.why), palette::PINK),
    }
}

fn carry_out(gesture: Option<Gesture>, workshop: &mut Workshop) {
    let Some((gesture, game)) = gesture.zip(workshop.day.rehearsal().map(|it| it.game.clone())) else {
        return;
    };
    workshop.news = None;
    match gesture {
        Gesture::Scrub(tick) => (workshop.day.playhead, workshop.day.watched_until) = (tick, None),
        Gesture::Person(who) => {
            workshop.select(path_of_body(&game, who));
            workshop.site.followed = Some(who);
        }
        Gesture::Choose(who, block, tick) => {
            workshop.select(path_of_list(&game, block.list));
            (workshop.day.chosen, workshop.day.playhead, workshop.site.followed) =
                (Some((who, block)), tick, Some(who));
        }
        Gesture::Shift(list, time) => {
            workshop.edit(|project| project.set(&path_of_list(&game, list).join("from"), time.to_string()));
        }
    }
}
