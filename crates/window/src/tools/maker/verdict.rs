//! The problems with the adventure and the solver's verdict, which is reached on a task.

use std::sync::Arc;

use bevy_egui::egui::{Button, RichText, Ui};
use skoolyard_content::Severity;
use skoolyard_loader::LoadedAdventure;
use skoolyard_maker::Review;
use skoolyard_quest::Verdict;
use skoolyard_scenery::palette;

use super::form::{Form, Wish};
use super::pages::title;
use crate::tools::toolkit::colour;
use crate::tools::widgets::more;
use crate::work::Work;

#[derive(Default)]
pub struct Examiner {
    /// The version that `review` is of.
    subject: Option<Arc<LoadedAdventure>>,
    review: Review,
    /// A search cannot be stopped, so there is one at a time, and its version may be an old one.
    search: Option<(Arc<LoadedAdventure>, Work<Review>)>,
}

impl Examiner {
    pub fn follow(&mut self, latest: &Arc<LoadedAdventure>) {
        if !self.subject.as_ref().is_some_and(|subject| Arc::ptr_eq(subject, latest)) {
            (self.subject, self.review) = (Some(latest.clone()), Review::quick(latest));
        }
        if let Some((searched, task)) = &mut self.search
            && let Some(review) = task.check()
        {
            if Arc::ptr_eq(searched, latest) {
                self.review = review;
            }
            self.search = None;
        }
        if self.search.is_none() && self.review.findings.is_none() && latest.rules.is_some() {
            let loaded = latest.clone();
            let task = Work::start(async move { Review::solved(&loaded) });
            self.search = Some((latest.clone(), task));
        }
    }

    pub fn show(&self, ui: &mut Ui, form: &mut Form) {
        let is_playable = self.subject.as_ref().is_some_and(|loaded| loaded.rules.is_some());
        let findings = self.review.findings.as_ref();
        let (headline, ink, detail) = match findings.map(|findings| &findings.verdict) {
            None if is_playable => ("Trying every way to play...".into(), palette::SILVER, String::new()),
            None => ("It has a mistake".into(), palette::PINK, "Click on a problem to go to it.".into()),
            Some(Verdict::Won { route, .. }) => {
                let moves = if route.moves == 1 { "move" } else { "moves" };
                (
                    format!("It can be won in {} {moves}", route.moves),
                    palette::GREEN,
                    route.commands.join(", "),
                )
            }
            Some(Verdict::Impossible) => ("It cannot be won".into(), palette::PINK, String::new()),
            Some(Verdict::Unknown) => {
                ("No way to win was found in time".into(), palette::YELLOW, String::new())
            }
            Some(Verdict::Tour) => {
                let advice = "Open the last room, and tick \"Getting here wins the game\".";
                ("There is no way to win yet".into(), palette::YELLOW, advice.into())
            }
        };
        ui.label(RichText::new(headline).size(16.0).color(colour(ink)));
        for problem in &self.review.problems {
            let ink = if problem.severity == Severity::Error { palette::PINK } else { palette::YELLOW };
            let text = RichText::new(format!("{}: {}", title(problem.part, form), problem.message));
            if ui.add(Button::new(text.color(colour(ink))).wrap()).clicked() {
                form.wish = Some(Wish::Open(problem.part));
            }
            problem.help.iter().for_each(|help| _ = ui.weak(help));
        }
        ui.weak(detail);
        if let Some(findings) = findings.filter(|findings| !findings.unproved.is_empty()) {
            more(ui, "It is too big to be sure...", false, |ui| {
                findings.unproved.iter().for_each(|claim| _ = ui.weak(format!("...{claim}")));
            });
        }
    }
}
