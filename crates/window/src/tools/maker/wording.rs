//! The forms for synonyms, prepositions and the stock replies.

use bevy_egui::egui::Ui;
use skoolyard_content::Text;
use skoolyard_content::adventure::{Adventure, Message, Prose, Rows, Word};
use skoolyard_maker::edits::unwritten;
use skoolyard_quest::stock;

use super::form::{text_box, words};
use crate::tools::widgets::{cards, heading, pick_from, row};

pub fn show(ui: &mut Ui, draft: &mut Adventure) {
    heading(ui, "Other words for verbs");
    synonyms(ui, &mut draft.synonyms);
    heading(ui, "Words before a second noun");
    let mut own = draft.prepositions.clone().unwrap_or_default();
    if words(ui, "Only these", &mut own, &stock::PREPOSITIONS.join(", ")) {
        draft.prepositions = (!own.is_empty()).then_some(own);
    }
    heading(ui, "The game's own replies");
    replies(ui, &mut draft.messages);
}

fn synonyms(ui: &mut Ui, synonyms: &mut Rows<Text, Vec<Word>>) {
    cards(ui, "synonyms", &mut synonyms.0, |ui, (verb, others)| {
        row(ui, "Instead of", |ui| _ = text_box(ui, &mut verb.value, "take", 1));
        words(ui, "The player may type", others, "grab, pocket");
    });
    if ui.button("Add a verb").clicked() {
        synonyms.0.push((unwritten("".into()), Vec::new()));
    }
}

fn replies(ui: &mut Ui, replies: &mut Rows<Message, Prose>) {
    let usual = |message| stock::message(message).0;
    cards(ui, "replies", &mut replies.0, |ui, (message, text)| {
        row(ui, "Instead of", |ui| _ = ui.weak(usual(message.value)));
        row(ui, "Say", |ui| _ = text_box(ui, &mut text.value, "Nothing at all", 1));
    });
    let unchanged =
        stock::MESSAGES.into_iter().filter(|it| replies.0.iter().all(|(own, _)| own.value != *it));
    if let Some(message) = pick_from(ui, "Reword a reply", unchanged.map(|it| (usual(it), it))) {
        replies.0.push((unwritten(message), unwritten(usual(message).into())));
    }
}
