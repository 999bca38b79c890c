//! The title screen's menu: the games, and what else there is to do.

use bevy::prelude::*;
use skoolyard_loader::{Difficulty, GameEntry, Origin};

use super::blackboard::Row;
use super::title_picture::{Caption, EASEL};
use super::{Blackboard, Menu, Trail};
use crate::controls::{Control, pressed};
use crate::days::{Reached, is_game_with_days};
use crate::drawing::VIEW;
use crate::guidance::Aids;
use crate::loading::{Catalogue, Loader, Stage};
use crate::records::has_scores;
use crate::saves::Shelf;
use crate::{DataFolder, FrameStep, Screen};

#[derive(Clone, Copy)]
enum Other {
    /// Changes to this difficulty.
    Difficulty(Difficulty),
    Open(Menu),
    Quit,
}

/// What there is besides the games, and a caption for each.
fn others(difficulty: Difficulty, has_days: bool, kept: &Kept) -> Vec<(&'static str, &'static str, Other)> {
    let mut all = vec![
        match difficulty {
            Difficulty::Classic => (
                "Rules: Classic",
                "The rules as they always were. Choose this for gentler ones.",
                Other::Difficulty(Difficulty::Relaxed),
            ),
            Difficulty::Relaxed => (
                "Rules: Relaxed",
                "Longer knock-downs, fewer lines, and none for being floored.",
                Other::Difficulty(Difficulty::Classic),
            ),
        },
        ("Adventures", "Play a text adventure, or make your own.", Other::Open(Menu::Adventures)),
        ("Saved games", "Pick a save to carry on from.", Other::Open(Menu::Load)),
        (
            "Settings",
            "Rename the cast, and change the keys, the sound and the aids.",
            Other::Open(Menu::Settings),
        ),
        ("Mods", "Switch mods on and off, and put them in order.", Other::Open(Menu::Mods)),
        ("Keys", "See what each key does.", Other::Open(Menu::Help)),
        ("Demo", "Watch the autopilot play.", Other::Open(Menu::Demo)),
        ("High scores", "The best of each game.", Other::Open(Menu::Scores)),
        ("Credits", "Whom we have to thank.", Other::Open(Menu::Credits)),
        ("Go home", "Close Skoolyard.", Other::Quit),
    ];
    all.retain(|(.., other)| cfg!(feature = "tools") || !matches!(other, Other::Open(Menu::Adventures)));
    if has_days {
        all.retain(|(.., other)| match other {
            Other::Open(Menu::Scores) => kept.has_scores,
            Other::Open(Menu::Settings) => kept.has_half_term,
            Other::Open(Menu::Demo) => kept.has_walkthroughs,
            Other::Difficulty(_) | Other::Quit => false,
            Other::Open(_) => true,
        });
        all.push(("Back", "", Other::Open(Menu::Front)));
    }
    all
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Menu::Main),
        |(shelf, data, reached): (Res<Shelf>, Res<DataFolder>, Res<Reached>),
         stage: Option<Res<Stage>>,
         mut trail: ResMut<Trail>,
         mut commands: Commands| {
            let has_half_term = stage.as_ref().is_some_and(|stage| reached.has_opened_half_term(stage));
            let has_walkthroughs = stage.as_ref().is_some_and(|stage| !stage.loaded.walkthroughs.is_empty());
            let board = match is_game_with_days(stage) {
                true => Blackboard { area: VIEW.grown(-4, -4), ..Blackboard::headed("", 140) },
                false => Blackboard { area: EASEL, ..default() },
            };
            let board = Blackboard { chosen: trail.back_in(Menu::Main), ..board };
            commands.spawn((
                board.during(Menu::Main),
                Kept {
                    has_saves: !shelf.is_empty(),
                    has_scores: has_scores(&data),
                    has_half_term,
                    has_walkthroughs,
                },
            ));
        },
    )
    .add_systems(
        Update,
        (list, choose.run_if(pressed(Control::Confirm)))
            .chain()
            .in_set(FrameStep::Respond)
            .run_if(in_state(Menu::Main).and_then(|catalogue: Res<Catalogue>| !catalogue.games.is_empty())),
    );
}

/// What the player has stored and the game has brought, and so which rows there are for it.
#[derive(Component)]
struct Kept {
    has_saves: bool,
    has_scores: bool,
    has_half_term: bool,
    has_walkthroughs: bool,
}

/// The game that heads the list.
#[derive(Resource)]
pub struct FirstGame(pub Origin);

fn games<'a>(catalogue: &'a Catalogue, first: &FirstGame) -> Vec<&'a GameEntry> {
    let mut games = Vec::from_iter(&catalogue.games);
    games.sort_by_key(|game| game.origin != first.0);
    games
}

fn list(
    catalogue: Res<Catalogue>,
    first: Res<FirstGame>,
    (aids, stage): (Res<Aids>, Option<Res<Stage>>),
    mut board: Single<&mut Blackboard>,
    kept: Single<&Kept>,
    mut caption: Single<&mut Caption>,
) {
    let games = games(&catalogue, &first).into_iter().map(|game| (&*game.name, &*game.description));
    let games =
        kept.has_saves.then_some(("Continue", "Carry on from the latest save.")).into_iter().chain(games);
    let (names, captions): (Vec<_>, Vec<_>) = games
        .chain(
            others(aids.difficulty, is_game_with_days(stage), &kept)
                .into_iter()
                .map(|(name, about, _)| (name, about)),
        )
        .unzip();
    let listed = board.with_rows(names.into_iter().map(Row::from).collect());
    caption.set_if_neq(Caption(captions[listed.chosen].to_owned()));
    board.set_if_neq(listed);
}

fn choose(
    catalogue: Res<Catalogue>,
    first: Res<FirstGame>,
    board: Single<&Blackboard>,
    kept: Single<&Kept>,
    (mut aids, stage): (ResMut<Aids>, Option<Res<Stage>>),
    mut trail: ResMut<Trail>,
    mut loader: ResMut<Loader>,
    mut screen: ResMut<NextState<Screen>>,
    mut menu: ResMut<NextState<Menu>>,
    mut exit: MessageWriter<AppExit>,
) {
    let games = games(&catalogue, &first);
    let Some(chosen) = board.chosen.checked_sub(kept.has_saves.into()) else {
        return menu.set(Menu::Continue);
    };
    if let Some(game) = games.get(chosen) {
        loader.open(game.origin.clone());
        screen.set(Screen::Opening);
    } else {
        match others(aids.difficulty, is_game_with_days(stage), &kept)[chosen - games.len()].2 {
            Other::Open(Menu::Front) => menu.set(Menu::Front),
            Other::Difficulty(difficulty) => aids.difficulty = difficulty,
            Other::Open(next) => {
                trail.0 = Some((Menu::Main, board.chosen));
                menu.set(next);
            }
            Other::Quit => drop(exit.write(AppExit::Success)),
        }
    }
}
