//! The list of keys.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::palette;

use super::chalk::{Chalk, MARGIN, Magnifier};
use super::school_keys::{ENTRIES, WARNING};
use super::{Menu, close, is_in_play, open};
use crate::controls::{Bindings, Control, KeyNames, Presses, pressed};
use crate::drawing::{Art, Block, Click, Depth, OnScreen, Placard, SCREEN};
use crate::loading::Stage;
use crate::{FrameStep, Session};

/// The names of some keys, and what they do.
type Entry = (Vec<String>, String);

pub(super) fn plugin(app: &mut App) {
    let is_dismissed = |presses: Res<Presses>| presses.iter().any(|press| !press.controls.is_empty());
    app.add_systems(OnEnter(Menu::Help), spawn).add_systems(
        Update,
        (
            open(Menu::Help).run_if(is_in_play.and_then(pressed(Control::Help))),
            close.run_if(in_state(Menu::Help).and_then(is_dismissed)),
        )
            .in_set(FrameStep::Respond),
    );
}

fn spawn(
    (stage, session): (Option<Res<Stage>>, Option<Res<Session>>),
    (bindings, keys): (Res<Bindings>, KeyNames),
    (art, magnifier): (If<Res<Art>>, Magnifier),
    mut commands: Commands,
) {
    let game = stage.as_ref().map(|stage| &*stage.game);
    let (entries, warning): (Vec<Entry>, _) =
        if game.is_some_and(|game| !game.actions.is_empty() || !game.days.is_empty()) {
            let controls = bindings.all().map(|(control, _)| control).filter(|control| !control.is_fixed());
            (controls.map(|control| (vec![keys.of(control)], keys.label(control))).collect(), "")
        } else {
            let useful = ENTRIES.iter().filter(|(.., has_use)| session.is_none() || game.is_none_or(has_use));
            let names = |controls: &[Control]| controls.iter().map(|it| keys.of(*it)).collect();
            (useful.map(|(controls, does, _)| (names(controls), does.to_string())).collect(), WARNING)
        };
    let list = |zoom| list(Chalk { art: &art, zoom, least_row_height: 0 }, &entries, warning);
    let fits = |Point { x, y }| x <= SCREEN.width() && y <= SCREEN.height();
    let list = Some(list(magnifier.zoom())).filter(|it| fits(it.size(&art))).unwrap_or_else(|| list(1));
    let page = list.centred().at_least(SCREEN.width(), SCREEN.height()).button(Click::Press(Control::Back));
    commands.spawn((Placard(page), OnScreen, DespawnOnExit(Menu::Help), Depth::Menus.at(Point::default())));
}

fn list(chalk: Chalk, entries: &[Entry], warning: &str) -> Block {
    let line = |phrase, colour| chalk.line(phrase, colour, SCREEN.width());
    let columns = entries.chunks(entries.len().div_ceil(2).max(1)).map(|entries| {
        let rows = entries.iter().map(|(keys, does)| {
            Block::row(5, [Block::row(1, keys.iter().map(|key| chalk.key(key))), line(does, palette::WHITE)])
        });
        Block::column(3, rows)
    });
    let columns = Vec::from_iter(columns);
    let height = columns.iter().map(|column| column.size(chalk.art).y).max().unwrap_or_default();
    let columns = Block::row(20, columns.into_iter().map(|column| column.at_least(0, height)));
    let warning = (!warning.is_empty()).then(|| line(warning, palette::YELLOW).centred());
    Block::column(8, [line("KEYS", palette::PALE_BLUE).centred(), columns, warning.unwrap_or_default()])
        .padded(MARGIN.x + 4, MARGIN.y + 3)
        .on(chalk.art.menu_panel())
}
