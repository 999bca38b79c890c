//! A pick-list that narrows as it is typed into, and that may be thousands long.

use std::sync::Arc;

use bevy_egui::egui::{
    Button, Key, Painter, Popup, PopupCloseBehavior, Rect, ScrollArea, TextEdit, TextWrapMode, Ui, vec2,
};

const WIDTH: f32 = 340.0;
const HEIGHT: f32 = 300.0;
const PICTURE: f32 = 40.0;

/// What can be picked, and the words for it.
pub type Choices = Vec<(String, String)>;

#[derive(Default)]
pub struct Picker<'a> {
    /// Whether anything that is typed will do.
    pub is_free: bool,
    pub portray: Option<&'a mut dyn FnMut(&Painter, &str, Rect)>,
}

impl Picker<'_> {
    /// `choices` is asked once, as the list opens.
    pub fn show(mut self, ui: &mut Ui, shown: &str, choices: impl FnOnce() -> Choices) -> Option<String> {
        let button = ui.add(Button::new(shown).right_text("⏷").wrap_mode(TextWrapMode::Extend));
        if button.clicked() {
            ui.data_mut(|data| data.remove::<(Arc<Choices>, String)>(button.id));
        }
        let popup = Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).width(WIDTH);
        let picked = popup.show(|ui| {
            let kept = ui.data(|data| data.get_temp(button.id));
            let (choices, mut typed): (Arc<Choices>, String) =
                kept.unwrap_or_else(|| (choices().into(), String::new()));
            let picked = self.list(ui, &choices, &mut typed);
            ui.data_mut(|data| data.insert_temp(button.id, (choices, typed)));
            picked.inspect(|_| ui.close())
        });
        picked?.inner
    }

    fn list(&mut self, ui: &mut Ui, choices: &Choices, typed: &mut String) -> Option<String> {
        let hint = if self.is_free { "Type to search, or a new name" } else { "Type to search" };
        ui.add(TextEdit::singleline(typed).hint_text(hint).desired_width(WIDTH)).request_focus();
        let sought = typed.trim().to_lowercase();
        let mut found = Vec::from_iter(
            choices.iter().filter(|(_, words)| sought.is_empty() || words.to_lowercase().contains(&sought)),
        );
        found.sort_by_key(|(_, words)| !words.to_lowercase().starts_with(&sought));
        let new = (typed.trim().to_owned(), format!("A new one: {}", typed.trim()));
        found.extend((self.is_free && !sought.is_empty()).then_some(&new));
        if found.is_empty() {
            ui.weak("There is none.");
        }

        let mut picked = found.first().filter(|_| ui.input(|input| input.key_pressed(Key::Enter))).copied();
        let height = if self.portray.is_some() { PICTURE } else { 20.0 };
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = ScrollArea::vertical().max_height(HEIGHT).min_scrolled_height(HEIGHT);
        list.show_rows(ui, height, found.len(), |ui, shown| {
            for choice in &found[shown] {
                let row =
                    ui.add(Button::new(&choice.1).right_text("").truncate().min_size(vec2(WIDTH, height)));
                if let Some(portray) = &mut self.portray {
                    portray(ui.painter(), &choice.0, row.rect.with_min_x(row.rect.right() - 2.0 * PICTURE));
                }
                picked = row.clicked().then_some(*choice).or(picked);
            }
        });
        picked.map(|(id, _)| id.clone())
    }
}
