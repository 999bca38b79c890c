//! The solver at work on a task, and the panel that tells what it found.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy_egui::egui::{ProgressBar, Ui};
use skoolyard_content::Game;
use skoolyard_scenery::palette;
use skoolyard_sim::{Destination, School};
use skoolyard_solver::{Deed, Failure, Limits, Plan, PlanStep, Search};

use super::super::workshop::{Subject, Workshop};
use super::{Author, Day, Run, timeline};
use crate::tools::toolkit::colour;
use crate::tools::widgets::heading;
use crate::work::{Work, breathe};

/// The simulated ticks between one chance for other tasks and the next.
const SLICE: u32 = 4000;

#[derive(Default)]
pub struct Solving {
    /// Whether it is to begin as soon as the latest edit has been checked.
    pub is_due: bool,
    attempt: Option<Attempt>,
    /// What came of it, and in which version of the game.
    found: Option<(Result<Plan, String>, Arc<Game>)>,
}

struct Attempt {
    /// What the hero has done before the search starts.
    so_far: Run,
    game: Arc<Game>,
    report: Arc<Mutex<Report>>,
    task: Work<Result<Plan, Failure>>,
}

#[derive(Clone, Default)]
struct Report {
    /// The share of its allowance that it has spent.
    spent: f32,
    /// What stopped the short search.
    so_far: String,
}

fn lock(report: &Mutex<Report>) -> MutexGuard<'_, Report> {
    report.lock().unwrap_or_else(PoisonError::into_inner)
}

async fn search(school: &School, limits: Limits, report: &Mutex<Report>) -> Result<Plan, Failure> {
    let mut search = Search::new(school, limits);
    loop {
        if let Some(found) = search.work(SLICE) {
            return found;
        }
        let progress = search.progress();
        lock(report).spent = progress.ticks_spent as f32 / progress.ticks_allowed.max(1) as f32;
        breathe().await;
    }
}

impl Solving {
    pub fn stop(&mut self) {
        self.attempt = None;
    }

    /// When its plan begins.
    pub fn first_tick(&self) -> u64 {
        let plan = self.found.as_ref().and_then(|(found, _)| found.as_ref().ok());
        plan.and_then(|plan| plan.inputs.first()).map_or(0, |(tick, _)| *tick)
    }

    pub fn steps(&self) -> &[PlanStep] {
        if let Some((Ok(plan), _)) = &self.found { &plan.steps } else { &[] }
    }
}

impl Day {
    pub fn solve(&mut self) {
        let Some(game) = self.rehearsal().map(|rehearsal| rehearsal.game.clone()) else { return };
        let (mut so_far, start, report) = (self.run.clone(), self.start(), Arc::<Mutex<Report>>::default());
        so_far.cut(start);
        let (run, subject, gauge) = (so_far.clone(), game.clone(), report.clone());
        let task = Work::start(async move {
            let school = run.played(subject, start);
            // A short search first tells an author early what is likely to be wrong.
            let short = Limits { ticks: Limits::default().ticks / 32, ..Limits::default() };
            match search(&school, short, &gauge).await {
                Ok(plan) => return Ok(plan),
                Err(failure) => lock(&gauge).so_far = failure.to_string(),
            }
            search(&school, Limits::default(), &gauge).await
        });
        (self.playhead, self.watched_until) = (start, None);
        self.solving =
            Solving { is_due: false, attempt: Some(Attempt { so_far, game, report, task }), found: None };
    }

    /// Puts a plan on the timeline once there is one. Says whether the search has just ended.
    pub fn follow_solver(&mut self) -> bool {
        let Some(found) = self.solving.attempt.as_mut().and_then(|it| it.task.check()) else {
            return false;
        };
        let Some(Attempt { mut so_far, game, .. }) = self.solving.attempt.take() else { return false };
        if let Ok(plan) = &found {
            plan.inputs.iter().for_each(|(tick, input)| so_far.note(*tick, *input));
            self.replace(so_far, Author::Solver);
        }
        self.solving.found = Some((found.map_err(|failure| failure.to_string()), game));
        true
    }
}

pub fn describe(game: &Game, step: &PlanStep) -> String {
    match &step.deed {
        Deed::Use { id, on } => game.label_of(*id, *on),
        Deed::Go { place: Destination::Named(place) } if game.is_body(*place) => {
            format!("Go to {}", game.called(*place))
        }
        Deed::Go { .. } => game
            .room_at(step.at)
            .map_or(format!("Go to {}", step.at), |(_, room)| format!("Go to {}", room.name)),
        Deed::Wait => "Wait".into(),
    }
}

pub fn show(ui: &mut Ui, workshop: &mut Workshop) {
    if ui.button("Overview").clicked() {
        workshop.turn_to(Subject::Overview);
    }
    let day = &mut workshop.day;
    if day.solving.is_due || day.solving.attempt.is_some() {
        heading(ui, "Looking for a way to win...");
        let report = day.solving.attempt.as_ref().map(|it| lock(&it.report).clone()).unwrap_or_default();
        ui.add(ProgressBar::new(report.spent).corner_radius(0));
        ui.weak("There is no need to wait: an edit stops the search.");
        if !report.so_far.is_empty() {
            ui.label("A short search found no way, so this is a long one.");
            explain(ui, &report.so_far, day);
        }
        if ui.button("Stop").clicked() {
            day.solving = Solving::default();
        }
        return;
    }
    let (Some((found, game)), Some((rehearsal, _))) = (&day.solving.found, &day.shown) else {
        return super::super::overview::show(ui, workshop);
    };
    match found {
        Ok(plan) => {
            heading(ui, &format!("Solved: it can be won by {}", rehearsal.time_at(plan.won_at)));
            match plan.levers.is_empty() {
                true => ui.colored_label(colour(palette::YELLOW), "This way pulls no lever."),
                false => {
                    ui.colored_label(colour(palette::GREEN), format!("Levers pulled: {}", plan.levers.len()))
                }
            };
            ui.weak("Click a step to see that moment.");
            for step in &plan.steps {
                let words = format!("{}   {}", step.time, describe(game, step));
                if ui.selectable_label(day.playhead == step.tick, words).clicked() {
                    day.playhead = step.tick;
                }
            }
            timeline::keep_button(ui, workshop);
        }
        Err(failure) => {
            heading(ui, "No way to win was found");
            explain(ui, &failure.clone(), day);
        }
    }
}

fn explain(ui: &mut Ui, failure: &str, day: &mut Day) {
    ui.colored_label(colour(palette::PINK), failure.trim());
    ui.weak("Check that the day has a goal, that the floors are joined, and that a lever takes the guard well away from the prize and from the way home.");
    if day.playhead > 0 && ui.button("Solve from the morning").clicked() {
        (day.playhead, day.solving) = (0, Solving { is_due: true, ..Solving::default() });
    }
}
