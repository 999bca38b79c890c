//! The Settings screen.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use skoolyard_content::schema::Colour;
use skoolyard_loader::Difficulty;
use skoolyard_scenery::palette;

use super::blackboard::Row;
use super::{Blackboard, Menu, close};
use crate::FrameStep;
use crate::controls::{Control, KeyNames, Presses, pressed};
use crate::days::is_game_with_days;
use crate::drawing::Art;
use crate::guidance::Aids;
use crate::loading::Stage;
use crate::settings::{Settings, Store};

const STEP: u16 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Settings), |mut commands: Commands| {
        commands.spawn(Blackboard::headed("SETTINGS", 280).during(Menu::Settings));
    })
    .add_systems(
        Update,
        (change, list, close.run_if(pressed(Control::Back)))
            .chain()
            .in_set(FrameStep::Respond)
            .run_if(in_state(Menu::Settings)),
    );
}

enum Entry {
    Open(Menu),
    Difficulty,
    Percentage(fn(&mut Settings) -> &mut u16, RangeInclusive<u16>),
    Switch(fn(&mut Settings) -> &mut bool),
    Aid(fn(&mut Aids) -> &mut bool),
}

/// What means nothing in a game with days, and what means nothing in any other.
const SCHOOLS_ONLY: [&str; 8] =
    ["Rules", "Flashing", "Shaking", "Notebook", "Map", "Explanations", "Forgiving keys", "Report card"];
const DAYS_ONLY: [&str; 2] = ["Slower suspicion", "Large text"];

fn entries(has_days: bool) -> impl Iterator<Item = (&'static str, Entry)> {
    let own = [
        ("Rename the cast", Entry::Open(Menu::Names)),
        ("Keys and buttons", Entry::Open(Menu::Controls)),
        ("Rules", Entry::Difficulty),
        ("Slower suspicion", Entry::Difficulty),
        ("Game speed", Entry::Percentage(|it| &mut it.speed, Settings::SPEEDS)),
        ("Sound effects", Entry::Percentage(|it| &mut it.effects, Settings::VOLUMES)),
        ("Tunes", Entry::Percentage(|it| &mut it.tunes, Settings::VOLUMES)),
        ("Full screen", Entry::Switch(|it| &mut it.full_screen)),
        ("Large text", Entry::Switch(|it| &mut it.large_text)),
        ("Flashing", Entry::Switch(|it| &mut it.flashing)),
        ("Shaking", Entry::Switch(|it| &mut it.shaking)),
        ("Pause when in the background", Entry::Switch(|it| &mut it.pause_when_away)),
    ];
    let left_out = if has_days { &SCHOOLS_ONLY[..] } else { &DAYS_ONLY };
    let all = own.into_iter().chain(Aids::SWITCHES.map(|(label, switch)| (label, Entry::Aid(switch))));
    all.filter(move |(label, _)| !left_out.contains(label))
}

fn list(
    settings: Res<Settings>,
    aids: Res<Aids>,
    store: Res<Store>,
    stage: Option<Res<Stage>>,
    (keys, art): (KeyNames, If<Res<Art>>),
    mut board: Single<&mut Blackboard>,
) {
    let (mut settings, mut aids) = (settings.clone(), aids.clone());
    let has_days = is_game_with_days(stage);
    let rows = entries(has_days).map(|(label, entry)| {
        let note = match entry {
            Entry::Open(_) => ("...".into(), palette::SILVER),
            Entry::Difficulty if has_days => on_or_off(aids.difficulty == Difficulty::Relaxed),
            Entry::Difficulty => (format!("{:?}", aids.difficulty), palette::PALE_BLUE),
            Entry::Percentage(value, _) => {
                (art.fill("{number}%", &[("number", &value(&mut settings).to_string())]), palette::PALE_BLUE)
            }
            Entry::Switch(switch) => on_or_off(*switch(&mut settings)),
            Entry::Aid(switch) => on_or_off(*switch(&mut aids)),
        };
        Row { label: label.into(), note: Some(note) }
    });
    let mut listed = board.with_rows(rows.collect());
    let entries =
        [(&[Control::Left, Control::Right, Control::Confirm][..], "change"), (&[Control::Back], "back")];
    listed.legend = keys.footer(&entries);
    listed.footer = store.trouble.as_ref().map_or_else(default, |trouble| {
        (art.fill("The settings file: {trouble}.", &[("trouble", &art.retell(trouble))]), 3)
    });
    board.set_if_neq(listed);
}

fn on_or_off(is_on: bool) -> (String, Colour) {
    if is_on { ("On".into(), palette::GREEN) } else { ("Off".into(), palette::SILVER) }
}

fn change(
    presses: Res<Presses>,
    board: Single<&Blackboard>,
    stage: Option<Res<Stage>>,
    mut settings: ResMut<Settings>,
    mut aids: ResMut<Aids>,
    mut menu: ResMut<NextState<Menu>>,
) {
    let has_days = is_game_with_days(stage);
    let changes = |it: &&Control| matches!(it, Control::Left | Control::Right | Control::Confirm);
    for control in presses.iter().filter_map(|press| press.controls.iter().find(changes)) {
        match entries(has_days).nth(board.chosen).map(|(_, entry)| entry) {
            Some(Entry::Open(next)) if *control == Control::Confirm => menu.set(next),
            Some(Entry::Difficulty) => {
                aids.difficulty = match aids.difficulty {
                    Difficulty::Classic => Difficulty::Relaxed,
                    Difficulty::Relaxed => Difficulty::Classic,
                };
            }
            Some(Entry::Percentage(value, range)) => {
                let (value, (least, most)) = (value(&mut settings), range.into_inner());
                *value = match control {
                    Control::Left => value.saturating_sub(STEP).max(least),
                    // A mouse has only this way to get to the others.
                    Control::Confirm if *value == most => least,
                    _ => (*value + STEP).min(most),
                };
            }
            Some(Entry::Switch(switch)) => *switch(&mut settings) ^= true,
            Some(Entry::Aid(switch)) => *switch(&mut aids) ^= true,
            Some(Entry::Open(_)) | None => {}
        }
    }
}
