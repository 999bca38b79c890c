//! The signals, variables, things and stimuli of the game, a page at a time.

use bevy_egui::egui::{ScrollArea, Ui};
use skoolyard_content::Id;
use skoolyard_sim::School;

use super::{Bench, Gaze};
use crate::tools::widgets::{code, rows};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Page {
    #[default]
    Signals,
    Variables,
    Things,
    Stimuli,
}

impl Page {
    /// Each row, with the person or thing that a click on it selects.
    fn rows(self, school: &School) -> Vec<(String, Option<Id>)> {
        match self {
            Self::Signals => school.signals().iter().map(|signal| (signal.to_string(), None)).collect(),
            Self::Variables => (school.game().variables.keys())
                .map(|&name| (format!("{name} = {}", school.variable(name)), None))
                .collect(),
            Self::Things => (school.things())
                .map(|it| {
                    let place =
                        it.holder.map_or_else(|| format!("at {}", it.at), |holder| format!("in {holder}"));
                    (format!("{} {place}", it.id), Some(it.id))
                })
                .collect(),
            Self::Stimuli => (school.emissions())
                .map(|it| {
                    let source = it.by.map_or_else(|| it.at.to_string(), |id| id.to_string());
                    (format!("{} from {source}", it.stimulus), it.by)
                })
                .collect(),
        }
    }
}

pub(super) fn show(ui: &mut Ui, Bench { inspector, session, .. }: &mut Bench) {
    let (school, game) = (&session.school, session.school.game());
    let pages = [
        (Page::Signals, true),
        (Page::Variables, !game.variables.is_empty()),
        (Page::Things, !game.things.is_empty()),
        (Page::Stimuli, !game.stimuli.is_empty()),
    ];
    let shown = inspector.page.rows(school);
    ui.horizontal_wrapped(|ui| {
        for (page, _) in pages.into_iter().filter(|(_, is_used)| *is_used) {
            ui.selectable_value(&mut inspector.page, page, format!("{page:?}"));
        }
        if shown.is_empty() {
            ui.weak(if inspector.page == Page::Signals { "none is up" } else { "none" });
        }
    });
    rows(ui, ScrollArea::vertical().id_salt("state"), shown.len(), |ui, index| match &shown[index] {
        (text, None) => _ = ui.label(code(text)),
        (text, body) => {
            if ui.selectable_value(&mut inspector.selected, *body, code(text)).clicked() {
                inspector.gaze = Gaze::Selected;
            }
        }
    });
}
