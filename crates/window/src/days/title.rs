//! The title screen of a game with days, and the choice among the days that the player has reached.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bevy::prelude::*;
use skoolyard_loader::{read_kept, update_kept};

use super::Writer;
use super::page::{Choice, Form, Leaf, Pages};
use crate::controls::{Control, pressed};
use crate::drawing::{Block, Depth, Lettering, OnScreen, Placard, SCREEN};
use crate::half_term::Pick;
use crate::loading::Stage;
use crate::menus::close;
use crate::saves::Shelf;
use crate::{DataFolder, FrameStep, Menu, Problems, Screen};

pub(super) fn plugin(app: &mut App) {
    let is_below = in_state(Menu::Days).or_else(in_state(Menu::Main).and_then(super::is_game_with_days));
    app.add_systems(Startup, recall)
        .add_systems(OnEnter(Screen::Title), cover.run_if(super::is_game_with_days))
        .add_systems(OnEnter(Menu::Front), front)
        .add_systems(OnEnter(Menu::Days), list_days)
        .add_systems(
            Update,
            (
                close.run_if(is_below.and_then(pressed(Control::Back))),
                front.run_if(resource_exists_and_changed::<Stage>.and_then(in_state(Menu::Front))),
            )
                .in_set(FrameStep::Respond),
        );
}

/// The index of the latest day that the player has reached in each game, or one more once he has won the last.
#[derive(Resource, Default)]
pub struct Reached {
    days: BTreeMap<String, usize>,
    /// None if it must not be written.
    file: Option<PathBuf>,
}

impl Reached {
    pub(super) fn of(&self, stage: &Stage) -> usize {
        self.days.get(stage.game.identity().as_str()).copied().unwrap_or_default()
    }

    pub fn has_opened_half_term(&self, stage: &Stage) -> bool {
        !stage.game.capers.is_empty() && self.of(stage) >= stage.game.days.len()
    }

    pub fn note(&mut self, stage: &Stage, day: usize, problems: &mut Problems) {
        self.days.insert(stage.game.identity().to_string(), day.max(self.of(stage)));
        let Some(file) = &self.file else { return };
        // Another window may have got further.
        let merge = |kept: BTreeMap<String, usize>| {
            for (game, kept) in kept {
                let known = self.days.entry(game).or_default();
                *known = kept.max(*known);
            }
            Ok(self.days.clone())
        };
        if let Err(cause) = update_kept(file, read_kept, merge) {
            problems.mishap(&file.display().to_string(), cause);
        }
    }
}

fn recall(folder: Res<DataFolder>, mut problems: ResMut<Problems>, mut commands: Commands) {
    let file = folder.0.as_ref().map(|folder| folder.join("days.ron"));
    commands.insert_resource(match file.map(|file| (read_kept(&file), file)) {
        Some((Ok(days), file)) => Reached { days, file: Some(file) },
        Some((Err(cause), file)) => {
            problems.mishap(&file.display().to_string(), format!("{cause}. It is left as it is"));
            Reached::default()
        }
        None => Reached::default(),
    });
}

/// A title with no picture of its own is the cover of the logbook.
fn cover(writer: Writer, mut commands: Commands) {
    if !writer.game().layers.values().any(|layer| layer.on_title) {
        let cover = Block::gap(SCREEN.width(), SCREEN.height()).on("ui/cover").filled(writer.theme().ink);
        commands.spawn((
            Placard(cover),
            OnScreen,
            Depth::Distance.at(default()),
            DespawnOnExit(Screen::Title),
        ));
    }
}

fn masthead(writer: &Writer) -> Block {
    let (game, theme) = (writer.game(), writer.theme());
    let title = || Lettering { zoom: 4, ..writer.edged(game.title.as_str(), theme.highlight) }.into();
    let tagline =
        game.title_screen.tagline.map(|it| Block::from(writer.edged(it.as_str(), theme.bright)).centred());
    Block::column(
        3,
        [game.title_screen.logo.map_or_else(title, Block::piece).centred(), tagline.unwrap_or_default()],
    )
}

fn front(writer: Writer, (shelf, stage, reached): (Res<Shelf>, Res<Stage>, Res<Reached>), mut pages: Pages) {
    let can_continue = !shelf.is_empty();
    let first =
        if can_continue { ("Continue", Choice::Open(Menu::Continue)) } else { ("Begin", Choice::Begin(0)) };
    let days = (can_continue || reached.of(&stage) > 0).then_some(("Choose a day", Choice::Open(Menu::Days)));
    let others = [
        // There is room for five entries, so the settings then move under More.
        match reached.has_opened_half_term(&stage) {
            true => ("Half-term", Choice::Caper(Pick::Today)),
            false => ("Settings", Choice::Open(Menu::Settings)),
        },
        ("More", Choice::Open(Menu::Main)),
        ("Leave", Choice::Leave),
    ];
    let choices =
        [first].into_iter().chain(days).chain(others).map(|(label, choice)| (writer.say(label), choice));
    pages.revise(Leaf::new(Form::Title, masthead(&writer), choices), Menu::Front);
}

fn list_days(writer: Writer, stage: Res<Stage>, reached: Res<Reached>, mut commands: Commands) {
    let days = stage.game.days.values().enumerate().take(reached.of(&stage).saturating_add(1));
    let choices = days.map(|(index, day)| (day.name.as_str(), Choice::Begin(index)));
    let choices = choices.chain([(writer.say("Back"), Choice::Open(Menu::Front))]);
    commands.spawn(Leaf::new(Form::Title, masthead(&writer), choices).during(Menu::Days));
}
