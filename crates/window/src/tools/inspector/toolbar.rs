//! The buttons for time, and the switches for the overlays.

use bevy_egui::egui::{Button, Ui};
use skoolyard_sim::Tweak;

use super::Bench;
use crate::tools::overlays::Overlay;
use crate::tools::widgets::code;

pub(super) fn show(ui: &mut Ui, Bench { inspector, session, .. }: &mut Bench) {
    ui.add_space(3.0);
    ui.horizontal_wrapped(|ui| {
        let pause = Button::new(if inspector.is_paused { "Play" } else { "Pause" });
        if ui.add(pause.selected(inspector.is_paused).min_size([48.0, 0.0].into())).clicked() {
            inspector.is_paused = !inspector.is_paused;
        }
        if ui.button("Step").on_hover_text("Plays one tick").clicked() {
            (inspector.is_paused, inspector.is_stepping) = (true, true);
        }
        let game = session.school.game().clone();
        if game.days.is_empty() && ui.button("Ring the bell").clicked() {
            session.tweak(Tweak::RingBell);
        }
        ui.separator();
        Overlay::switches(ui, &Overlay::ALL, &game, &mut inspector.overlays);
        ui.separator();
        let clock = session.school.clock();
        let stopped = if clock.stopped { " (clock stopped)" } else { "" };
        ui.label(code(match game.days.is_empty() {
            true => format!("tick {}, bell in {}{stopped}", clock.tick, clock.remaining),
            false => format!("tick {}, {}", clock.tick, session.school.today().time),
        }));
    });
}
