//! The dialog of a recipe: a sentence with blanks to fill in.

use bevy_egui::egui::{self, ComboBox, Ui};
use skoolyard_content::layer::Kind;
use skoolyard_maker::Project;
use skoolyard_maker::recipes::Recipe;
use skoolyard_scenery::palette;

use super::dialogs::buttons;
use super::forms::called;
use crate::tools::toolkit::colour;
use crate::tools::widgets::{LIST_HEIGHT, heading, list_row};

/// More choices than this go in a pick-list.
const MOST_BUTTONS: usize = 16;

pub fn ask_blanks(
    ui: &mut Ui,
    project: &Project,
    recipe: Recipe,
    blanks: &mut [(Vec<String>, Option<String>)],
) -> bool {
    heading(ui, recipe.title());
    let mut taken = Vec::<String>::new();
    for (blank, (choices, answer)) in recipe.blanks().iter().zip(&mut *blanks) {
        ui.label(blank.words);
        let worded =
            |it: &String| blank.kind.map_or_else(|| format!("{it} seconds"), |_| called(project, it));
        // A thing is not brought to itself.
        let is_goal = recipe == Recipe::WinByBringing && blank.kind == Some(Kind::Place);
        let is_taken = |it: &String| is_goal && taken.contains(it);
        answer.take_if(|it| is_taken(it));
        let choices = Vec::from_iter(choices.iter().filter(|it| !is_taken(it)));
        if choices.is_empty() {
            ui.colored_label(
                colour(palette::PINK),
                "There is none to choose yet. Add one from the palette first.",
            );
        } else if choices.len() <= MOST_BUTTONS {
            ui.horizontal_wrapped(|ui| {
                for choice in choices {
                    let button = egui::Button::new(worded(choice)).selected(answer.as_ref() == Some(choice));
                    if ui.add(button.wrap_mode(egui::TextWrapMode::Extend)).clicked() {
                        *answer = Some(choice.clone());
                    }
                }
            });
        } else {
            let shown = answer.as_ref().map_or("Choose...".into(), worded);
            ComboBox::from_id_salt(blank.words)
                .selected_text(shown)
                .width(300.0)
                .height(LIST_HEIGHT)
                .show_ui(ui, |ui| {
                    for choice in choices {
                        if list_row(ui, answer.as_ref() == Some(choice), &worded(choice)) {
                            *answer = Some(choice.clone());
                        }
                    }
                });
        }
        taken.extend(answer.clone());
    }
    ui.separator();
    ui.weak(advice(recipe));
    buttons(ui, "Add it", blanks.iter().all(|(_, answer)| answer.is_some()))
}

const fn advice(recipe: Recipe) -> &'static str {
    match recipe {
        Recipe::WinByTaking => {
            "This replaces the day's goal. It is won once he has it, and no guard is near."
        }
        Recipe::WinByBringing => {
            "This replaces the day's goal. He cannot carry it past its guard, so a lever must send the guard somewhere that is off the way, such as upstairs."
        }
        Recipe::Guard => {
            "The guard stands beside it, and catches the hero if he has it nearby. A goal of having it then also asks the hero to be clear of him. Tick Danger to see his reach."
        }
        Recipe::Lever => {
            "Using it makes a noise, which draws that person off. Choose somewhere far from what is guarded."
        }
        Recipe::Routine => "Its form then lets you change the time, and add steps.",
    }
}
