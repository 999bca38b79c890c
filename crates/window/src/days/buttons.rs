//! The game's actions along the foot of the screen: a reminder of the keys, and buttons for a mouse or a finger.

use bevy::prelude::*;
use skoolyard_content::Point;

use super::clearing::Placing;
use super::overlay::Overlay;
use super::scene::Scene;
use super::{Days, Writer};
use crate::controls::{Control, Held};
use crate::drawing::{Block, Click, Depth, Placard, Pool, SCREEN};
use crate::guidance::Aids;
use crate::{FrameStep, Menu};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_buttons.in_set(FrameStep::Show).in_set(Days).before(Placing::Survey));
}

#[derive(Component, Default)]
#[require(Overlay)]
struct Buttons;

/// A control, what it does, and its icon.
type Entry<'a> = (Control, &'a str, Option<&'static str>);

fn entries<'a>(writer: &'a Writer, scene: &'a Scene) -> Vec<Entry<'a>> {
    let actions = writer.game().actions.iter().filter_map(|(id, verb)| {
        let offered = scene.at_hand.iter().find(|offer| offer.control == Control::of_action(*id));
        let offered = offered.map(|offer| offer.label.as_str());
        let label = offered.or((verb.speed != 100 || verb.pose.is_some()).then_some(verb.label.as_str()))?;
        Some((Control::of_action(*id), label, verb.icon.map(|icon| icon.as_str())))
    });
    let directed = scene.at_hand.iter().filter(|offer| offer.control.declared().is_none());
    let directed = directed.map(|offer| (offer.control, offer.label.as_str(), None));
    let way_out = scene.is_hiding.then(|| (Control::Up, writer.say("Come out"), None));
    let others = [
        (Control::Logbook, "Logbook", "ui/icon-logbook"),
        (Control::Rewind, "Rewind", "ui/icon-rewind"),
        (Control::FastForward, "Hurry", "ui/icon-skip"),
        (Control::Hint, "Hint", "ui/icon-hint"),
        (Control::Pause, "Pause", "ui/icon-pause"),
    ];
    let others = others.map(|(control, label, icon)| (control, writer.say(label), Some(icon)));
    // Those that come and go are at the far end, so that the rest stay under the pointer.
    directed.chain(way_out).chain(actions).chain(others).collect()
}

fn show_buttons(
    (writer, scene, aids): (Writer, Res<Scene>, Res<Aids>),
    (held, menu): (Res<Held>, Res<State<Menu>>),
    mut pool: Pool<Buttons, Placard>,
) {
    let (theme, entries) = (writer.theme(), entries(&writer, &scene));
    let button = |(control, label, icon): Entry, is_terse: bool| {
        let colour = if held.contains(&control) { theme.highlight } else { theme.bright };
        let icon = icon.map(|icon| Block::Piece(icon.into(), Some(colour)));
        let label = Block::text(label, colour);
        if !writer.is_pointed() {
            return writer.legend(control, icon.filter(|_| is_terse).unwrap_or(label));
        }
        let label = if is_terse && icon.is_some() { Block::Nothing } else { label };
        let side = writer.button_height().max(20);
        let face =
            Block::row(4, [icon.unwrap_or_default(), label]).padded(6, 0).centred().at_least(side, side);
        let mark = if held.contains(&control) { Block::gap(0, 2).filled(colour) } else { Block::gap(0, 2) };
        Block::column(0, [face.on("ui/plate"), mark]).button(Click::Press(control))
    };
    // Until they all fit, icons stand for words, from the right.
    let strips = (0..=entries.len()).rev().map(|worded| {
        let buttons = entries.iter().enumerate().map(|(nth, entry)| button(*entry, nth >= worded));
        match writer.is_pointed() {
            true => Block::row(2, buttons),
            false => Block::row(10, buttons).padded(4, 1).on("ui/plate"),
        }
    });
    let is_shown = *menu == Menu::None && !scene.is_won && (aids.prompts || writer.is_pointed());
    pool.show(is_shown.then(|| {
        let strip = writer.first_to_fit(strips, SCREEN.width() - 4);
        let size = strip.size(&writer.art);
        (Placard(strip), Depth::Bars.at(Point::new(SCREEN.right - size.x - 2, SCREEN.bottom - size.y)))
    }));
}
