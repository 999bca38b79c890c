//! The game's actions along the foot of the screen: a reminder of the keys, and buttons for a mouse or a finger.

use bevy::prelude::*;
use skoolyard_content::Point;

use super::pointing::Pointer;
use super::scene::Scene;
use super::{Days, Writer};
use crate::controls::{Control, Held};
use crate::drawing::{Block, Click, Depth, OnScreen, Placard, Pool, SCREEN};
use crate::guidance::Aids;
use crate::{FrameStep, Menu};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_buttons.in_set(FrameStep::Show).in_set(Days));
}

#[derive(Component, Default)]
#[require(OnScreen)]
struct Buttons;

fn show_buttons(
    (writer, scene, aids): (Writer, Res<Scene>, Res<Aids>),
    (pointer, held, menu): (Res<Pointer>, Res<Held>, Res<State<Menu>>),
    mut pool: Pool<Buttons, Placard>,
) {
    let (game, theme) = (writer.game(), writer.theme());
    let actions = game.actions.iter().filter_map(|(id, verb)| {
        let offered = scene.at_hand.iter().find(|offer| offer.control == Control::of_action(*id));
        let offered = offered.map(|offer| offer.label.as_str());
        let label = offered.or((verb.speed != 100 || verb.pose.is_some()).then_some(verb.label.as_str()))?;
        Some((Control::of_action(*id), label, verb.icon.map(|icon| icon.as_str())))
    });
    let downward = scene.at_hand.iter().filter(|offer| offer.control.declared().is_none());
    let actions = actions.chain(downward.map(|offer| (offer.control, offer.label.as_str(), None)));
    let actions = actions.chain(scene.is_hiding.then(|| (Control::Up, writer.say("Come out"), None)));
    let others = [
        (Control::Logbook, "Logbook", "ui/icon-logbook"),
        (Control::Rewind, "Rewind", "ui/icon-rewind"),
        (Control::Hint, "Hint", "ui/icon-hint"),
        (Control::Pause, "Pause", "ui/icon-pause"),
    ];
    let others = others.map(|(control, label, icon)| (control, writer.say(label), Some(icon)));
    let buttons = actions.chain(others).map(|(control, label, icon)| {
        let colour = if held.contains(&control) { theme.highlight } else { theme.bright };
        if !pointer.is_in_use {
            return writer.legend(control, Block::text(label, colour));
        }
        let icon = icon.map_or(Block::Nothing, |icon| Block::Piece(icon.into(), Some(colour)));
        let face = Block::row(4, [icon, Block::text(label, colour)]).padded(6, 0).at_least(0, 24);
        let mark = if held.contains(&control) { Block::gap(0, 2).filled(colour) } else { Block::gap(0, 2) };
        Block::column(0, [face.on("ui/plate"), mark]).button(Click::Press(control))
    });
    let strip = match pointer.is_in_use {
        true => Block::row(2, buttons),
        false => Block::row(10, buttons).padded(4, 1).on("ui/plate"),
    };
    let size = strip.size(&writer.art);
    let at = Depth::Bars.at(Point::new(SCREEN.right - size.x - 2, SCREEN.bottom - size.y - 1));
    pool.show((*menu == Menu::None && (aids.prompts || pointer.is_in_use)).then_some((Placard(strip), at)));
}
