//! The game's walkthroughs, each replayed on a task to see whether it still wins its day.

use std::path::Path;
use std::sync::Arc;

use bevy_egui::egui::{Button, Ui};
use skoolyard_loader::{Loaded, Walkthrough};
use skoolyard_maker::Project;
use skoolyard_scenery::palette;
use skoolyard_sim::Script;

use super::background::{discard, harvest};
use super::day::{Author, Run};
use super::survey::Survey;
use super::workshop::Workshop;
use crate::tools::toolkit::colour;
use crate::tools::widgets::subheading;
use crate::work::{Work, breathe};

#[derive(Default)]
pub struct Walkthroughs {
    replayed: Vec<Replayed>,
    /// The version that they are of, or will be.
    subject: Option<Arc<Loaded>>,
    task: Option<Work<Vec<Replayed>>>,
    /// Whether they have been looked at since the last frame. Otherwise there is no need to replay them.
    is_wanted: bool,
}

struct Replayed {
    name: String,
    /// Unless it cannot be read.
    run: Option<Run>,
    wins: bool,
}

impl Walkthroughs {
    fn is_of(&self, survey: &Survey) -> bool {
        self.subject.as_ref().map(Arc::as_ptr) == survey.good.as_ref().map(Arc::as_ptr)
    }

    pub fn is_settled(&self, survey: &Survey) -> bool {
        self.task.is_none() && self.is_of(survey) && !survey.is_busy()
    }

    pub fn follow(&mut self, survey: &Survey) {
        if let Some(replayed) = harvest(&mut self.task) {
            self.replayed = replayed;
        }
        let is_due = std::mem::take(&mut self.is_wanted) && !self.is_of(survey) && !survey.is_busy();
        if let Some(loaded) = survey.good.clone().filter(|_| is_due) {
            discard(self.subject.replace(loaded.clone()));
            self.task = Some(Work::start(async move {
                let mut replayed = Vec::new();
                for walkthrough in &loaded.walkthroughs {
                    replayed.extend(replay(&loaded, walkthrough));
                    breathe().await;
                }
                replayed
            }));
        }
    }

    /// The names of those of the project's own that no longer win.
    pub fn spoilt(&self, project: &Project) -> Vec<String> {
        let spoilt = self.replayed.iter().filter(|it| !it.wins).map(|it| it.name.clone());
        spoilt.filter(|name| project.walkthroughs().contains(&name.as_str())).collect()
    }
}

/// One that is not named after a day is of the whole game, and is left to `skoolyard check`.
fn replay(loaded: &Loaded, walkthrough: &Walkthrough) -> Option<Replayed> {
    let game = loaded.game.as_ref()?;
    let name = Path::new(loaded.sources.path(walkthrough.file)).file_name()?.to_string_lossy().into_owned();
    let day = name.split_once('-')?.0.parse::<usize>().ok()?.checked_sub(1)?;
    let script = Script::parse_for(game, loaded.sources.text(walkthrough.file)).ok();
    let Some(script) = script.filter(|_| day < game.days.len()) else {
        return Some(Replayed { name, run: None, wins: false });
    };
    let longest = 24 * 60 * game.settings.ticks_per_minute as u64;
    let ticks = script.last_tick().min(longest);
    let run = Run::of_script(day, &script, ticks);
    Some(Replayed { name, wins: run.played(game.clone(), ticks).today().is_won(), run: Some(run) })
}

pub fn list(ui: &mut Ui, workshop: &mut Workshop) {
    const MOST_LISTED: usize = 8;
    workshop.walkthroughs.is_wanted = true;
    let (replayed, day) = (&workshop.walkthroughs.replayed, workshop.day.run.day);
    subheading(ui, "Walkthroughs");
    if replayed.is_empty() {
        ui.weak("None is kept. One is optional: it proves that the day can be won.");
    }
    let (mut shown, mut deleted) = (None, None);
    let is_listed = |it: &&Replayed| {
        replayed.len() <= MOST_LISTED || !it.wins || it.run.as_ref().is_some_and(|run| run.day == day)
    };
    for Replayed { name, run, wins } in replayed.iter().filter(is_listed).take(MOST_LISTED) {
        ui.horizontal(|ui| {
            if ui.add_enabled(run.is_some(), Button::new("Show")).clicked() {
                shown = run.clone().map(|run| (run, name.clone()));
            }
            if workshop.project.walkthroughs().contains(&name.as_str()) && ui.button("Delete").clicked() {
                deleted = Some(name.clone());
            }
            let (verdict, ink) =
                if *wins { ("wins", palette::GREEN) } else { ("no longer wins", palette::PINK) };
            ui.colored_label(colour(ink), format!("{name} {verdict}"));
        });
    }
    if let Some((run, name)) = shown {
        workshop.day.replace(run, Author::File(name));
    }
    deleted.into_iter().for_each(|name| _ = workshop.edit(|project| project.remove_walkthrough(&name)));
}

/// Keeps the run that is on the timeline, if it wins.
pub fn keep(workshop: &mut Workshop) {
    let Some((rehearsal, won_at)) = workshop.day.rehearsal().and_then(|it| Some((it, it.won_at()?))) else {
        return;
    };
    let (run, game) = (rehearsal.run.clone(), rehearsal.game.clone());
    let name = if workshop.day.author == Author::Solver { "solved" } else { "played" };
    let keep =
        move |project: &mut Project| project.keep_walkthrough(run.day + 1, name, &run.to_keys(&game, won_at));
    workshop.undertake(keep, |workshop, file| {
        workshop.news = Some(Ok(format!("Kept as {file}")));
        workshop.day.author = Author::File(file.rsplit('/').next().unwrap_or(&file).to_owned());
    });
}
