//! The screen on which the cast is renamed.

use std::cmp::Reverse;

use bevy::prelude::*;
use skoolyard_content::{Id, Text, Trait};
use skoolyard_scenery::{Rect, palette};

use super::blackboard::Row;
use super::{Blackboard, Menu, open};
use crate::controls::{Control, KeyNames, LetterBoard, Listen, Presses, Source, pressed};
use crate::drawing::{Art, SCREEN};
use crate::loading::{Catalogue, Loader, Stage};
use crate::settings::Names;
use crate::{FrameStep, Screen};

/// It keeps clear of the letters that a name is picked from.
const OVER_THE_LETTERS: Rect = Rect { bottom: 246, ..SCREEN.grown(-4, -4) };
const KEYS: [(&[Control], &str); 3] = [
    (&[Control::Confirm], "rename"),
    (&[Control::Back], "back"),
    (&[Control::Left, Control::Right], "another game"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Names), |mut commands: Commands| {
        let board = Blackboard { area: OVER_THE_LETTERS, shrinks_to: Some(340), ..default() };
        commands.spawn(board.during(Menu::Names));
    })
    .add_systems(PreUpdate, edit.in_set(Listen::Take))
    .add_systems(
        Update,
        (
            begin.run_if(pressed(Control::Confirm)),
            turn_to_another_game.run_if(in_state(Screen::Title)),
            list,
            open(Menu::Settings).run_if(pressed(Control::Back)),
        )
            .chain()
            .in_set(FrameStep::Respond)
            .run_if(in_state(Menu::Names)),
    );
}

/// A name that is being typed.
#[derive(Component)]
#[require(DespawnOnExit::<Menu>(Menu::Names))]
struct Draft {
    who: Id,
    name: String,
}

/// Everyone with the name that the game gives him: the hero, the adults, and then those with most about them.
fn cast(stage: &Stage) -> Vec<(Id, Text)> {
    let mut cast: Vec<_> = stage.loaded.game.iter().flat_map(|game| game.cast()).collect();
    let hero = stage.game.hero_id();
    cast.sort_by_key(|(id, it)| Reverse((*id == hero, it.is(Trait::Adult), it.traits.len())));
    cast.into_iter().map(|(id, character)| (id, character.name)).collect()
}

fn list(
    stage: If<Res<Stage>>,
    names: Res<Names>,
    (screen, catalogue, loader): (Res<State<Screen>>, Res<Catalogue>, Res<Loader>),
    draft: Option<Single<&Draft>>,
    (keys, art): (KeyNames, If<Res<Art>>),
    mut board: Single<&mut Blackboard>,
) {
    let rows = cast(&stage).into_iter().map(|(who, plain)| {
        let note = match draft.as_ref().filter(|draft| draft.who == who) {
            Some(draft) => Some((format!("{}_", draft.name), palette::YELLOW)),
            None => names.get(&stage, who).map(|name| (name, palette::PALE_BLUE)),
        };
        Row { label: plain.to_string(), note }
    });
    let mut listed = board.with_rows(rows.collect());
    listed.heading = art.fill("THE CAST OF {game}", &[("game", &stage.game.title.as_str().to_uppercase())]);
    let (advice, entries) = match draft {
        Some(_) => ("Type a name, or none for the usual one.", &KEYS[1..2]),
        None => ("", &KEYS[..if *screen == Screen::Title { 3 } else { 2 }]),
    };
    let others = names.games().filter(|_| *screen == Screen::Title && draft.is_none());
    listed.footer = catalogue.advice_on(&loader, others).map_or((advice.into(), 1), |advice| (advice, 3));
    listed.legend = keys.footer(entries);
    board.set_if_neq(listed);
}

fn turn_to_another_game(presses: Res<Presses>, catalogue: Res<Catalogue>, mut loader: ResMut<Loader>) {
    let games = &catalogue.games;
    let step = match (presses.has(Control::Left), presses.has(Control::Right)) {
        (true, false) => games.len().saturating_sub(1),
        (false, true) => 1,
        _ => return,
    };
    let now = games.iter().position(|game| game.origin == loader.request().game).unwrap_or_default();
    if let Some(game) = games.iter().cycle().nth(now + step) {
        loader.open(game.origin.clone());
    }
}

fn begin(stage: If<Res<Stage>>, names: Res<Names>, board: Single<&Blackboard>, mut commands: Commands) {
    if let Some(&(who, _)) = cast(&stage).get(board.chosen) {
        commands.spawn((
            Draft { who, name: names.get(&stage, who).unwrap_or_default() },
            LetterBoard::for_name(),
        ));
    }
}

fn edit(
    stage: If<Res<Stage>>,
    draft: Single<(Entity, &mut Draft)>,
    mut presses: ResMut<Presses>,
    mut names: ResMut<Names>,
    mut commands: Commands,
) {
    let (entity, mut draft) = draft.into_inner();
    for press in std::mem::take(&mut **presses) {
        match (press.letter, press.source) {
            (Some(letter), _) if draft.name.chars().count() < Names::LONGEST => draft.name.push(letter),
            (_, Source::Key(KeyCode::Backspace)) => _ = draft.name.pop(),
            (
                _,
                Source::Key(KeyCode::Enter | KeyCode::NumpadEnter) | Source::Button(GamepadButton::Start),
            ) => {
                names.set(&stage, draft.who, &draft.name);
                return commands.entity(entity).despawn();
            }
            (_, Source::Key(KeyCode::Escape)) => return commands.entity(entity).despawn(),
            _ => {}
        }
    }
}
