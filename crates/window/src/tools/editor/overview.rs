//! What the panel on the right shows while nothing is selected: the day's job, and how to make a caper.

use bevy_egui::egui::Ui;
use skoolyard_maker::{Value, build, path};
use skoolyard_scenery::palette;

use super::workshop::Workshop;
use super::{forms, walkthroughs};
use crate::tools::forms::clause;
use crate::tools::toolkit::colour;
use crate::tools::widgets::{heading, subheading};

const STEPS: [&str; 5] = [
    "Pick a Room, a Person or a Thing on the left, type its name, and click in the picture.",
    "Under Caper, say how the day is won, who guards against that, and what lever draws him off.",
    "Drag along the timeline to see the day. Click a block to change what someone does then.",
    "Play or Solve it. A run that wins can be kept as a walkthrough.",
    "Pack it into one file for a friend.",
];

pub fn show(ui: &mut Ui, workshop: &mut Workshop) {
    let project = &workshop.project;
    heading(ui, project.get(&path!["title"]).and_then(Value::text).unwrap_or("Untitled"));
    if let Some(day) = project.keys(&path!["days"]).get(workshop.day.run.day).map(|day| path!["days", *day]) {
        let job = project.get(&day.join("job")).and_then(Value::text).unwrap_or_default();
        ui.label(format!("The job: {job}"));
        match project.get(&day.join("goal")).filter(|goal| !goal.items().is_empty()) {
            Some(goal) => {
                let called = |id: &str| forms::called_at(project, &day, id);
                let clauses = Vec::from_iter(goal.items().iter().map(|it| clause(it, &called)));
                ui.label(format!("It is won once {}.", clauses.join(", and ")))
            }
            None => ui.colored_label(colour(palette::YELLOW), "This day has no goal yet."),
        };
        forms::link(ui, workshop, &day);
    }
    subheading(ui, "Making a caper");
    for (number, step) in (1..).zip(STEPS) {
        ui.label(format!("{number}. {step}"));
    }
    if !workshop.project.is_mod()
        && ui.button("Start from an empty building").on_hover_text("Undo brings it all back").clicked()
    {
        workshop.undertake(build::clear, |workshop, ()| {
            workshop.day.start_afresh(0);
            (workshop.day.playhead, workshop.site.is_to_be_fitted) = (0, true);
        });
    }
    walkthroughs::list(ui, workshop);
}
