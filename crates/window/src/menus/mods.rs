//! The Mods screen, which lists the mods folder, and switches and orders what is in it.

use std::path::PathBuf;

use bevy::prelude::*;
use skoolyard_content::schema::Colour;
use skoolyard_loader::{ModEntry, ModState};
use skoolyard_scenery::palette;

use super::blackboard::Row;
use super::{Blackboard, Menu, close};
use crate::FrameStep;
use crate::controls::{Control, KeyNames, Presses, pressed};
use crate::drawing::Art;
use crate::loading::{Catalogue, Loader};
use crate::problems::Problems;

const KEYS: [(&[Control], &str); 3] = [
    (&[Control::Confirm], "on or off"),
    (&[Control::Left, Control::Right], "earlier or later (the later one wins)"),
    (&[Control::Back], "back"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Mods), |mut commands: Commands| {
        let board = Blackboard { has_arrows: true, ..Blackboard::headed("MODS", 440) };
        commands.spawn(board.during(Menu::Mods));
    })
    .add_systems(
        Update,
        (change, list, close.run_if(pressed(Control::Back)))
            .chain()
            .in_set(FrameStep::Respond)
            .run_if(in_state(Menu::Mods)),
    );
}

#[derive(Resource)]
pub struct ChoicesFile(pub Option<PathBuf>);

fn list(
    catalogue: Res<Catalogue>,
    loader: Res<Loader>,
    (keys, art): (KeyNames, If<Res<Art>>),
    mut board: Single<&mut Blackboard>,
) {
    let rows =
        catalogue.mods.iter().map(|entry| Row { label: entry.name.clone(), note: Some(note(entry, &art)) });
    let mut listed = board.with_rows(rows.collect());
    let about = match (catalogue.mods.get(listed.chosen), &loader.request().mods_folder) {
        (Some(ModEntry { state: ModState::Broken(problem), .. }), _) => problem.headline.clone(),
        (Some(ModEntry { absent_game: Some(advice), .. }), _) => {
            art.fill("Its game is not here: {advice}", &[("advice", advice)])
        }
        (Some(entry), _) => entry.description.clone(),
        (None, Some(folder)) => art.fill(
            "There are no mods yet. Drop one into {folder}",
            &[("folder", &folder.path.to_string_lossy())],
        ),
        (None, None) => "There is no mods folder.".into(),
    };
    listed.footer = (about, 4);
    listed.legend = keys.footer(&KEYS);
    board.set_if_neq(listed);
}

fn note(entry: &ModEntry, art: &Art) -> (String, Colour) {
    let switch = if entry.enabled { "On" } else { "Off" };
    match &entry.state {
        ModState::Applied => ("On".into(), palette::GREEN),
        ModState::Disabled | ModState::Untried => (switch.into(), palette::SILVER),
        ModState::ForAnotherGame => {
            (art.fill("{switch}, for another game", &[("switch", art.say(switch))]), palette::GREY)
        }
        ModState::Needs(other) => (art.fill("Needs {mod}", &[("mod", other)]), palette::ORANGE),
        ModState::Broken(_) => ("Has a mistake".into(), palette::PINK),
    }
}

fn change(
    presses: Res<Presses>,
    file: Res<ChoicesFile>,
    mut board: Single<&mut Blackboard>,
    mut catalogue: ResMut<Catalogue>,
    mut loader: ResMut<Loader>,
    mut problems: ResMut<Problems>,
) {
    for control in presses.iter().flat_map(|press| &press.controls) {
        let (mods, from) = (&mut catalogue.mods, board.chosen);
        let to = match control {
            Control::Confirm => from,
            Control::Left => from.saturating_sub(1),
            Control::Right => from + 1,
            _ => continue,
        };
        if from.max(to) >= mods.len() {
            continue;
        }
        let Some(folder) = &mut loader.request_mut().mods_folder else { return };
        let before = folder.choices.clone();
        if *control == Control::Confirm {
            mods[from].enabled ^= true;
            folder.choices.enabled.insert(mods[from].id.clone(), mods[from].enabled);
        } else {
            mods.swap(from, to);
            folder.choices.order = mods.iter().map(|entry| entry.id.clone()).collect();
            board.chosen = to;
        }
        if let Some(file) = &file.0
            && let Err(error) = folder.choices.save(&before, file)
        {
            problems.mishap("Your choice of mods was not kept", format!("{}: {error}", file.display()));
        }
    }
}
