//! The pause menu.

use bevy::prelude::*;
use skoolyard_scenery::Rect;

use super::{Blackboard, Menu, close, open};
use crate::controls::{Control, Presses, pressed};
use crate::play::new_game;
use crate::{Frame, Screen};

#[derive(Clone, Copy)]
enum Choice {
    Open(Menu),
    NewGame,
    Title,
    Quit,
}

const CHOICES: [(&str, Choice); 6] = [
    ("Carry on", Choice::Open(Menu::None)),
    ("Keys", Choice::Open(Menu::Help)),
    ("Mods", Choice::Open(Menu::Mods)),
    ("Start again", Choice::NewGame),
    ("Title screen", Choice::Title),
    ("Go home", Choice::Quit),
];

pub(super) fn plugin(app: &mut App) {
    let is_playing = in_state(Screen::Playing).and_then(in_state(Menu::None));
    let is_dismissed = |presses: Res<Presses>| presses.has(Control::Pause) || presses.has(Control::Back);
    app.add_systems(OnEnter(Menu::Pause), spawn).add_systems(
        Update,
        (
            open(Menu::Pause).run_if(is_playing.and_then(pressed(Control::Pause))),
            (close.run_if(is_dismissed), choose.run_if(pressed(Control::Confirm)))
                .run_if(in_state(Menu::Pause)),
        )
            .in_set(Frame::Respond),
    );
}

fn spawn(mut commands: Commands) {
    let (area, rows) = (Rect::sized(250, 104, 140, 126), CHOICES.map(|(label, _)| label.into()).into());
    commands.spawn(Blackboard { area, heading: "PAUSED".into(), rows, ..default() }.during(Menu::Pause));
}

fn choose(
    board: Single<&Blackboard>,
    mut menu: ResMut<NextState<Menu>>,
    mut screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    match CHOICES[board.chosen].1 {
        Choice::Open(next) => menu.set(next),
        Choice::NewGame => {
            commands.run_system_cached(new_game);
            menu.set(Menu::None);
        }
        Choice::Title => screen.set(Screen::Title),
        Choice::Quit => drop(exit.write(AppExit::Success)),
    }
}
