//! The solver at work on a task, and the panel that tells what it found.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::tasks::futures::check_ready;
use bevy::tasks::futures_lite::future::yield_now;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy_egui::egui::{ProgressBar, Ui};
use skoolyard_content::Game;
use skoolyard_scenery::palette;
use skoolyard_sim::Destination;
use skoolyard_solver::{Deed, Failure, Limits, Plan, PlanStep, Search};

use super::super::workshop::Workshop;
use super::{Author, Day, Run, timeline};
use crate::tools::toolkit::colour;
use crate::tools::widgets::heading;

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
    /// The share of its allowance that it has spent.
    spent: Arc<Mutex<f32>>,
    task: Task<Result<Plan, Failure>>,
}

impl Solving {
    pub fn stop(&mut self) {
        self.attempt = None;
    }

    pub fn steps(&self) -> &[PlanStep] {
        if let Some((Ok(plan), _)) = &self.found { &plan.steps } else { &[] }
    }
}

impl Day {
    pub fn solve(&mut self) {
        let Some(game) = self.rehearsal().map(|rehearsal| rehearsal.game.clone()) else { return };
        let (mut so_far, start, spent) = (self.run.clone(), self.start(), Arc::<Mutex<f32>>::default());
        so_far.cut(start);
        let (run, subject, gauge) = (so_far.clone(), game.clone(), spent.clone());
        let task = AsyncComputeTaskPool::get().spawn(async move {
            let mut search = Search::new(&run.played(subject, start), Limits::default());
            loop {
                if let Some(found) = search.work(SLICE) {
                    return found;
                }
                let progress = search.progress();
                *gauge.lock().unwrap_or_else(PoisonError::into_inner) =
                    progress.ticks_spent as f32 / progress.ticks_allowed.max(1) as f32;
                yield_now().await;
            }
        });
        (self.playhead, self.is_running) = (start, false);
        self.solving =
            Solving { is_due: false, attempt: Some(Attempt { so_far, game, spent, task }), found: None };
    }

    /// Puts a plan on the timeline once there is one. Says whether the search has just ended.
    pub fn follow_solver(&mut self) -> bool {
        let Some(found) = self.solving.attempt.as_mut().and_then(|it| check_ready(&mut it.task)) else {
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
        Deed::Use { id, on } => {
            let label = game.uses.get(id).map_or(*id, |it| it.label);
            label.as_str().replace("$it", on.map_or("", |on| game.called(on).as_str()))
        }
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
    let day = &mut workshop.day;
    if day.solving.is_due || day.solving.attempt.is_some() {
        heading(ui, "Looking for a way to win...");
        let spent =
            day.solving.attempt.as_ref().map(|it| *it.spent.lock().unwrap_or_else(PoisonError::into_inner));
        ui.add(ProgressBar::new(spent.unwrap_or_default()).corner_radius(0));
        ui.weak("An edit stops the search.");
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
            ui.colored_label(colour(palette::PINK), failure);
            ui.weak("Check that the day has a goal, that stairs or ladders join the floors, and that a lever takes the guard well away. Play it, to see what stops you.");
        }
    }
}
