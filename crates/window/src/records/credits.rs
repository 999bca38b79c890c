//! Whom Skoolyard has to thank.

use bevy::prelude::*;

use crate::drawing::Art;
use crate::menus::{Blackboard, Menu, close_when_read};

const PARAGRAPHS: [&str; 4] = [
    "Skoolyard is an engine for games about people with routines, and Springtide is its own game.",
    "It learned command lists from Pyskool, by Richard Dymond, and reads that program's files.",
    "Its scripted minds take after Adonthell's schedules, and its adventures after AdventureMaker.",
    "The pictures, words and tunes are Skoolyard's own. It is made with Bevy, and is free software \
     under the GNU GPL, version 3 or later.",
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, close_when_read(Menu::Credits)).add_systems(OnEnter(Menu::Credits), spawn);
}

fn spawn(art: If<Res<Art>>, mut commands: Commands) {
    let (preface, rows) = (PARAGRAPHS.map(|it| art.say(it)).join("\n\n"), vec!["Back".into()]);
    commands.spawn(Blackboard { preface, rows, ..Blackboard::headed("CREDITS", 340) }.during(Menu::Credits));
}
