//! The pause menu.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::{Blackboard, Menu, Trail, close, is_in_play, open};
use crate::controls::{Control, Presses, pressed};
use crate::days::{back_to_morning, is_game_with_days};
use crate::loading::Stage;
use crate::play::new_game;
use crate::saves::{autosave, save_and_quit};
use crate::settings::Settings;
use crate::{FrameStep, Screen};

#[derive(Clone, Copy)]
enum Choice {
    Open(Menu),
    NewGame,
    BackToMorning,
    Title,
    Quit,
}

fn choices(has_days: bool) -> Vec<(&'static str, Choice)> {
    let (books, again, leave): (&[_], _, _) = match has_days {
        true => (
            &[("Logbook", Choice::Open(Menu::Logbook)), ("Hint", Choice::Open(Menu::Hint))],
            ("Back to the morning", Choice::BackToMorning),
            "Leave",
        ),
        false => (&[("Notebook", Choice::Open(Menu::Notebook))], ("Start again", Choice::NewGame), "Go home"),
    };
    let rest = [
        ("Save", Choice::Open(Menu::Save)),
        ("Load", Choice::Open(Menu::Load)),
        ("Keys", Choice::Open(Menu::Help)),
        ("Settings", Choice::Open(Menu::Settings)),
        ("Mods", Choice::Open(Menu::Mods)),
        again,
        ("Title screen", Choice::Title),
        (leave, Choice::Quit),
    ];
    [&[("Carry on", Choice::Open(Menu::None))], books, &rest].concat()
}

pub(super) fn plugin(app: &mut App) {
    let is_dismissed = |presses: Res<Presses>| presses.has(Control::Pause) || presses.has(Control::Back);
    app.add_message::<WindowFocused>().add_systems(OnEnter(Menu::Pause), spawn).add_systems(
        Update,
        (
            open(Menu::Pause).run_if(is_in_play.and_eager(pressed(Control::Pause).or_eager(has_lost_focus))),
            (close.run_if(is_dismissed), choose.run_if(pressed(Control::Confirm)))
                .run_if(in_state(Menu::Pause)),
        )
            .in_set(FrameStep::Respond),
    );
}

/// With no window manager, a window is told that it lacks a focus which it never had.
fn has_lost_focus(
    mut changes: MessageReader<WindowFocused>,
    settings: Res<Settings>,
    mut is_held: Local<bool>,
) -> bool {
    let mut was_held = *is_held;
    for change in changes.read() {
        *is_held = change.focused;
        was_held |= change.focused;
    }
    settings.pause_when_away && was_held && !*is_held
}

fn spawn(stage: Option<Res<Stage>>, mut trail: ResMut<Trail>, mut commands: Commands) {
    let rows = Vec::from_iter(choices(is_game_with_days(stage)).into_iter().map(|(label, _)| label.into()));
    let board = Blackboard { rows, chosen: trail.back_in(Menu::Pause), ..Blackboard::headed("PAUSED", 140) };
    commands.spawn(board.during(Menu::Pause));
}

fn choose(
    board: Single<&Blackboard>,
    stage: Option<Res<Stage>>,
    mut trail: ResMut<Trail>,
    mut menu: ResMut<NextState<Menu>>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    match choices(is_game_with_days(stage)).get(board.chosen).map_or(Choice::Open(Menu::None), |it| it.1) {
        Choice::Open(next) => {
            trail.0 = Some((Menu::Pause, board.chosen));
            menu.set(next);
        }
        Choice::NewGame => {
            commands.run_system_cached(autosave);
            commands.run_system_cached(new_game);
            menu.set(Menu::None);
        }
        Choice::BackToMorning => commands.run_system_cached(back_to_morning),
        Choice::Title => screen.set(Screen::Title),
        Choice::Quit => commands.run_system_cached(save_and_quit),
    }
}
