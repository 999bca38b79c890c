//! A pick-list that narrows as it is typed into, and that may be thousands long.

use std::sync::Arc;

use bevy_egui::egui::{
    Button, Key, Painter, Popup, PopupCloseBehavior, Rect, ScrollArea, TextEdit, TextWrapMode, Ui, vec2,
};
use skoolyard_scenery::palette;

use crate::tools::toolkit::colour;
use crate::tools::widgets::code;

const WIDTH: f32 = 340.0;
const HEIGHT: f32 = 360.0;
const PICTURE: f32 = 40.0;

/// Something that can be picked.
pub struct Offer {
    pub id: String,
    pub words: String,
    pub help: String,
}

impl Offer {
    pub fn new(id: impl Into<String>, words: impl Into<String>) -> Self {
        Self { id: id.into(), words: words.into(), help: String::new() }
    }
}

#[derive(Default)]
pub struct Picker<'a> {
    /// Whether anything that is typed will do.
    pub is_free: bool,
    pub portray: Option<&'a mut dyn FnMut(&Painter, &str, Rect)>,
}

impl Picker<'_> {
    /// `offers` is asked once, as the list opens.
    pub fn show(mut self, ui: &mut Ui, shown: &str, offers: impl FnOnce() -> Vec<Offer>) -> Option<String> {
        let button = ui.add(Button::new(shown).right_text("⏷").wrap_mode(TextWrapMode::Extend));
        if button.clicked() {
            ui.data_mut(|data| data.remove::<(Arc<Vec<Offer>>, String)>(button.id));
        }
        let popup = Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).width(WIDTH);
        let picked = popup.show(|ui| {
            let kept = ui.data(|data| data.get_temp(button.id));
            let (offers, mut typed): (Arc<Vec<Offer>>, String) =
                kept.unwrap_or_else(|| (offers().into(), String::new()));
            let picked = self.list(ui, &offers, &mut typed);
            ui.data_mut(|data| data.insert_temp(button.id, (offers, typed)));
            picked.inspect(|_| ui.close())
        });
        picked?.inner
    }

    fn list(&mut self, ui: &mut Ui, offers: &[Offer], typed: &mut String) -> Option<String> {
        let hint = if self.is_free { "Type to search, or a new name" } else { "Type to search" };
        ui.add(TextEdit::singleline(typed).hint_text(hint).desired_width(WIDTH)).request_focus();
        let sought = typed.trim().to_lowercase();
        let is_sought = |it: &&Offer| {
            sought.is_empty() || [&it.words, &it.id].iter().any(|it| it.to_lowercase().contains(&sought))
        };
        let mut found = Vec::from_iter(offers.iter().filter(is_sought));
        if !sought.is_empty() {
            found.sort_by_cached_key(|it| {
                (it.id.to_lowercase() != sought, !it.words.to_lowercase().starts_with(&sought))
            });
        }
        let new = Offer::new(typed.trim(), format!("A new one: {}", typed.trim()));
        let is_new = !sought.is_empty() && found.first().is_none_or(|it| it.id.to_lowercase() != sought);
        found.extend((self.is_free && is_new).then_some(&new));
        if found.is_empty() {
            ui.weak("There is none.");
        }

        let mut picked = found.first().filter(|_| ui.input(|input| input.key_pressed(Key::Enter))).copied();
        let height = if self.portray.is_some() { PICTURE } else { 20.0 };
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = ScrollArea::vertical().max_height(HEIGHT).min_scrolled_height(HEIGHT);
        list.show_rows(ui, height, found.len(), |ui, shown| {
            for offer in &found[shown] {
                // The ID is what the files and the reference call it.
                let id = if offer.id == offer.words || self.portray.is_some() { "" } else { &offer.id };
                let button = Button::new(&offer.words).right_text(code(id).color(colour(palette::GREY)));
                let row = ui.add(button.truncate().min_size(vec2(WIDTH, height)));
                if let Some(portray) = &mut self.portray {
                    portray(ui.painter(), &offer.id, row.rect.with_min_x(row.rect.right() - 2.0 * PICTURE));
                }
                let row = if offer.help.is_empty() { row } else { row.on_hover_text(&offer.help) };
                picked = row.clicked().then_some(*offer).or(picked);
            }
        });
        picked.map(|offer| offer.id.clone())
    }
}
