//! The rows, lists and cards that every tool's panels and forms are made of.

use bevy_egui::egui::{
    Align, CollapsingHeader, ComboBox, FontId, Frame, Label, Layout, Rect, RichText, ScrollArea, TextEdit,
    TextWrapMode, Ui,
};
use skoolyard_scenery::palette;

use super::toolkit::colour;

/// How tall a pick-list grows before it scrolls.
pub const LIST_HEIGHT: f32 = 420.0;

/// One of a list that may be thousands long, so it is laid out only if it is in view. Says whether it was clicked.
pub fn list_row(ui: &mut Ui, is_chosen: bool, label: &str) -> bool {
    let size = ui.spacing().interact_size;
    if !ui.is_rect_visible(Rect::from_min_size(ui.cursor().min, size)) {
        ui.allocate_space(size);
        return false;
    }
    ui.selectable_label(is_chosen, label).clicked()
}

/// A pick-list of values that have fixed names.
pub fn pick_from<T>(
    ui: &mut Ui,
    shown: &str,
    rows: impl IntoIterator<Item = (impl AsRef<str>, T)>,
) -> Option<T> {
    let list = ComboBox::from_id_salt(ui.next_auto_id()).selected_text(shown).height(LIST_HEIGHT);
    let picked = list.width(60.0).show_ui(ui, |ui| {
        let clicked = rows
            .into_iter()
            .filter(|(it, _)| ui.selectable_label(it.as_ref() == shown, it.as_ref()).clicked());
        clicked.fold(None, |_, (_, value)| Some(value))
    });
    picked.inner.flatten()
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(8.0);
    ui.label(RichText::new(text).size(15.0).color(colour(palette::YELLOW)));
}

/// A label, and its fields to the right of it.
pub fn row(ui: &mut Ui, label: &str, fields: impl FnOnce(&mut Ui)) {
    let width = (ui.available_width() * 0.28).min(130.0);
    ui.horizontal_top(|ui| {
        let layout = Layout::left_to_right(Align::Center);
        ui.allocate_ui_with_layout([width, 18.0].into(), layout, |ui| {
            ui.set_min_width(width);
            ui.add(Label::new(label).truncate());
        });
        ui.vertical(|ui| ui.horizontal_wrapped(fields));
    });
}

/// A box for text, which grows with it. Says whether it was changed.
pub fn growing_box(ui: &mut Ui, text: &mut String, example: &str, rows: usize) -> bool {
    let field = TextEdit::multiline(text).hint_text(example).desired_rows(rows).desired_width(f32::INFINITY);
    ui.add(if rows == 1 { field.return_key(None) } else { field }).changed()
}

/// Words with commas between, which stay just as they are typed meanwhile. Gives them if they were changed.
pub fn comma_box<'a>(
    ui: &mut Ui,
    words: impl Iterator<Item = &'a str>,
    example: &str,
) -> Option<Vec<String>> {
    let (id, words) = (ui.next_auto_id().with("typed"), Vec::from_iter(words));
    let split = |typed: &str| {
        Vec::from_iter(typed.split(',').map(str::trim).filter(|it| !it.is_empty()).map(String::from))
    };
    let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|typed| split(typed) == words);
    let mut typed = typed.unwrap_or_else(|| words.join(", "));
    let field = ui.add(TextEdit::singleline(&mut typed).hint_text(example).desired_width(f32::INFINITY));
    field.changed().then(|| {
        ui.data_mut(|data| data.insert_temp(id, typed.clone()));
        split(&typed)
    })
}

/// Each item in a box of its own, with buttons to remove it and to move it up.
pub fn cards<T>(ui: &mut Ui, salt: &str, items: &mut Vec<T>, card: impl FnMut(&mut Ui, &mut T)) {
    let frame = Frame::group(ui.style()).corner_radius(0).fill(ui.visuals().faint_bg_color);
    framed(ui, salt, frame, items, card);
}

/// The same for items that are too small to need a box.
pub fn lines<T>(ui: &mut Ui, items: &mut Vec<T>, line: impl FnMut(&mut Ui, &mut T)) {
    framed(ui, "lines", Frame::NONE, items, line);
}

fn framed<T>(
    ui: &mut Ui,
    salt: &str,
    frame: Frame,
    items: &mut Vec<T>,
    mut show: impl FnMut(&mut Ui, &mut T),
) {
    let (mut removed, mut raised) = (None, None);
    for (index, item) in items.iter_mut().enumerate() {
        ui.push_id((salt, index), |ui| {
            frame.show(ui, |ui| {
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    if ui.button("×").on_hover_text("Remove").clicked() {
                        removed = Some(index);
                    }
                    if index > 0 && ui.button("⏶").on_hover_text("Move up").clicked() {
                        raised = Some(index);
                    }
                    ui.vertical(|ui| show(ui, item));
                });
            });
        });
    }
    removed.into_iter().for_each(|index| drop(items.remove(index)));
    raised.into_iter().for_each(|index| items.swap(index - 1, index));
}

/// Fields that are seldom needed, folded away unless they are in use.
pub fn more(ui: &mut Ui, label: &str, is_used: bool, fields: impl FnOnce(&mut Ui)) {
    CollapsingHeader::new(label).default_open(is_used).show_unindented(ui, fields);
}

pub fn subheading(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    ui.label(RichText::new(text).color(colour(palette::SKY)));
}

/// Something in the words of a mod's files.
pub fn code(text: impl Into<String>) -> RichText {
    RichText::new(text).font(FontId::monospace(11.0))
}

/// A list that fills the rest of `ui`, of which only the rows in sight are laid out.
pub fn rows(ui: &mut Ui, area: ScrollArea, count: usize, mut row: impl FnMut(&mut Ui, usize)) {
    const HEIGHT: f32 = 15.0;
    ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    let spacing = ui.spacing_mut();
    (spacing.item_spacing.y, spacing.button_padding.y, spacing.interact_size.y) = (0.0, 0.0, HEIGHT);
    area.auto_shrink(false).min_scrolled_height(0.0).show_rows(ui, HEIGHT, count, |ui, shown| {
        shown.for_each(|index| _ = ui.horizontal(|ui| row(ui, index)));
    });
}

/// The end of a path, which is enough to tell which game or mod it is in.
pub fn short_path(path: &str) -> &str {
    path.rmatch_indices(['/', '\\']).nth(2).map_or(path, |(slash, _)| &path[slash + 1..])
}
