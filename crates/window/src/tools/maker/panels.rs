//! The bar along the top, and the list of everything in the adventure.

use bevy_egui::egui::{Key, Label, Modifiers, RichText, TextWrapMode, Ui};
use skoolyard_maker::{Kind, Part};

use super::form::{Form, Wish, noun};
use super::naming::{Naming, Purpose};
use super::{Maker, pages};
use crate::tools::widgets::{heading, list_row};

pub fn bar(ui: &mut Ui, maker: &Maker, form: &mut Form) {
    let (document, has_changes) = (&maker.document, maker.has_changes());
    // What is being typed may have mended the last mistake.
    let can_play = document.loaded().rules.is_some() || has_changes;
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding = [10.0, 4.0].into();
        for (label, is_possible, wish) in [
            ("Close", true, Wish::Close),
            ("Undo", document.can_undo() || has_changes, Wish::Undo),
            ("Redo", document.can_redo(), Wish::Redo),
            ("Play", can_play, Wish::Play(None)),
            (
                "Play from this room",
                can_play && maker.chosen_room().is_some(),
                Wish::Play(maker.chosen_room()),
            ),
        ] {
            ui.add_enabled_ui(is_possible, |ui| form.button(ui, label, wish));
        }
        let state = match (document.is_saved(), has_changes) {
            (false, _) => "NOT saved in",
            (true, true) => "Saving in",
            (true, false) => "Saved in",
        };
        ui.add(Label::new(RichText::new(format!("{state} {}", document.path().display())).weak()).truncate());
    });
    if let Some(trouble) = &maker.trouble {
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(ui.visuals().error_fg_color, trouble.to_string());
            if !document.is_saved() {
                form.button(ui, "Try again", Wish::Save);
                form.button(ui, "Keep my changes in a copy", Wish::Copy);
                form.button(ui, "Throw my changes away", Wish::Reload);
            }
        });
    }
    ui.add_space(2.0);

    // These are taken before a text box can see them, so that there is one history and not two.
    let shortcuts = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Wish::Redo),
        (Modifiers::COMMAND, Key::Y, Wish::Redo),
        (Modifiers::COMMAND, Key::Z, Wish::Undo),
    ];
    for (modifiers, key, wish) in shortcuts {
        if maker.naming.is_none() && ui.input_mut(|input| input.consume_key(modifiers, key)) {
            form.wish = Some(wish);
        }
    }
}

pub fn contents(ui: &mut Ui, open: Part, form: &mut Form) {
    ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    ui.add_space(4.0);
    for part in [Part::Cover, Part::Rules, Part::Hints, Part::Words] {
        if ui.selectable_label(part == open, pages::title(part, form)).clicked() {
            form.wish = Some(Wish::Open(part));
        }
    }
    for (kind, title) in [
        (Kind::Room, "Rooms"),
        (Kind::Object, "Objects"),
        (Kind::Flag, "Flags"),
        (Kind::Timer, "Timers"),
        (Kind::Sound, "Sounds"),
    ] {
        heading(ui, title);
        let mut clicked = None;
        for (id, label) in form.all(kind) {
            let part = Part::Thing(kind, *id);
            if list_row(ui, part == open, label) {
                clicked = Some(Wish::Open(part));
            }
        }
        form.wish = clicked.or(form.wish.take());
        form.button(ui, &format!("New {}", noun(kind)), Wish::Name(Naming::new(kind, Purpose::Add(None))));
    }
}
