//! Whom Skoolyard has to thank.

use bevy::prelude::*;
use skoolyard_scenery::Rect;

use crate::menus::{Blackboard, Menu, close_when_read};

const CREDITS: &str = "\
Skoolyard is an engine for games about people with routines, and Springtide is its own game.

It learned command lists from Pyskool, by Richard Dymond, and reads that program's files.

Its scripted minds take after Adonthell's schedules, and its adventures after AdventureMaker.

The pictures, words and tunes are Skoolyard's own. It is made with Bevy, and is free software \
under the GNU GPL, version 3 or later.";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, close_when_read(Menu::Credits)).add_systems(OnEnter(Menu::Credits), spawn);
}

fn spawn(mut commands: Commands) {
    let (area, rows) = (Rect::sized(150, 70, 340, 200), vec!["Back".into()]);
    let board =
        Blackboard { area, heading: "CREDITS".into(), rows, footer: (CREDITS.into(), 12), ..default() };
    commands.spawn(board.during(Menu::Credits));
}
