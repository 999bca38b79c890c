//! The lists of saves: one to load from, and one of slots to save to.

use bevy::prelude::*;
use image::RgbaImage;
use skoolyard_content::Point;
use skoolyard_scenery::{Canvas, Cutout, Rect, palette};

use super::resuming::load;
use super::shelf::Listed;
use super::slots::Slot;
use super::writing::{finish_writing, save};
use super::{Shelf, thumbnail};
use crate::FrameStep;
use crate::controls::{Control, pressed};
use crate::drawing::{Art, Depth, Drawing, OnScreen};
use crate::interface::thousands;
use crate::loading::{Loader, Stage};
use crate::menus::{Blackboard, Menu, Row, close};
use crate::records::date;

const LIST: Rect = Rect::sized(70, 70, 256, 200);
const CARD: Rect = Rect::sized(330, 70, 240, 200);

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Menu::Load).or_else(in_state(Menu::Save));
    app.add_plugins(Card::plugin)
        .add_systems(OnEnter(Menu::Load), (finish_writing, list_saves).chain())
        .add_systems(OnEnter(Menu::Save), (finish_writing, list_slots).chain())
        .add_systems(
            Update,
            (
                show_chosen,
                close.run_if(pressed(Control::Back)),
                choose_save.run_if(in_state(Menu::Load).and_then(pressed(Control::Confirm))),
                choose_slot.run_if(in_state(Menu::Save).and_then(pressed(Control::Confirm))),
            )
                .chain()
                .in_set(FrameStep::Respond)
                .run_if(is_open),
        );
}

/// What is behind each row of the list.
#[derive(Component)]
struct Saves(Vec<Option<Listed>>);

/// The chosen save's picture, and a few lines about it.
#[derive(Component, Default)]
#[require(OnScreen)]
struct Card {
    row: Option<usize>,
    picture: Option<RgbaImage>,
    text: String,
    /// Whether he has been asked if this save may be replaced.
    has_warned: bool,
}

fn list_saves(shelf: Res<Shelf>, commands: Commands) {
    let saves = shelf.list();
    let game_of = |listed: &Listed| Some(listed.file.as_ref().ok()?.save.game);
    let first_game = saves.iter().find_map(game_of);
    let are_mixed = saves.iter().filter_map(game_of).any(|game| Some(game) != first_game);
    let name = |listed: &Listed| {
        let stem = || listed.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let slot = listed.slot.map_or_else(stem, Slot::label);
        game_of(listed).filter(|_| are_mixed).map_or(slot.clone(), |game| format!("{game}: {slot}"))
    };
    spawn(Menu::Load, "SAVED GAMES", saves.into_iter().map(|it| (name(&it), Some(it))).collect(), commands);
}

fn list_slots(shelf: Res<Shelf>, stage: Res<Stage>, loader: Res<Loader>, commands: Commands) {
    let saves = shelf.list_of(&stage, loader.assets());
    let row = |slot: Slot| (slot.label(), saves.iter().find(|listed| listed.slot == Some(slot)).cloned());
    spawn(Menu::Save, "SAVE THE GAME", Slot::NUMBERED.map(row).into(), commands);
}

fn spawn(menu: Menu, heading: &str, entries: Vec<(String, Option<Listed>)>, mut commands: Commands) {
    let row = |(label, listed): &(String, Option<Listed>)| {
        let note = match listed {
            None => ("empty".into(), palette::SAGE),
            Some(Listed { file: Err(_), .. }) => ("unreadable".into(), palette::PINK),
            Some(listed) => (
                listed.saved().map(|saved| date(saved, "%-d %b %H:%M")).unwrap_or_default(),
                palette::PALE_BLUE,
            ),
        };
        Row { note: Some(note), ..Row::from(label.as_str()) }
    };
    let rows = entries.iter().map(row).chain(["Back".into()]).collect();
    let board = Blackboard { area: LIST, heading: heading.into(), rows, ..default() };
    commands.spawn((board.during(menu), Saves(entries.into_iter().map(|(_, listed)| listed).collect())));
    commands.spawn((Card::default(), DespawnOnExit(menu), Depth::Menus.at(Point::default())));
}

fn show_chosen(list: Single<(&Blackboard, &Saves)>, mut card: Single<&mut Card>) {
    let (board, saves) = *list;
    if card.row == Some(board.chosen) {
        return;
    }
    let listed = saves.0.get(board.chosen).and_then(Option::as_ref);
    let text = match listed.map(|listed| &listed.file) {
        None if saves.0.is_empty() => "Nothing has been saved yet.".into(),
        None => String::new(),
        Some(Err(cause)) => format!("It is left as it is, because {cause}"),
        Some(Ok(file)) => {
            let (save, score) = (&file.save, file.save.score());
            let mods = if save.mods.is_empty() {
                String::new()
            } else {
                format!("\nMods: {}", save.mods.join(", "))
            };
            format!(
                "{}\nScore {}, lines {}{mods}",
                save.game,
                thousands(score.points),
                thousands(score.lines)
            )
        }
    };
    **card =
        Card { row: Some(board.chosen), picture: listed.and_then(Listed::picture), text, has_warned: false };
}

fn choose_save(list: Single<(&Blackboard, &Saves)>, mut commands: Commands) {
    match list.1.0.get(list.0.chosen) {
        Some(Some(Listed { file: Ok(file), .. })) => commands.run_system_cached_with(load, file.clone()),
        Some(_) => {}
        None => commands.run_system_cached(close),
    }
}

fn choose_slot(list: Single<(&Blackboard, &Saves)>, mut card: Single<&mut Card>, mut commands: Commands) {
    let (board, saves) = *list;
    let is_taken = matches!(saves.0.get(board.chosen), Some(Some(Listed { file: Ok(_), .. })));
    if is_taken && !card.has_warned {
        card.has_warned = true;
        return;
    }
    let Some(slot) = Slot::NUMBERED.get(board.chosen) else { return commands.run_system_cached(close) };
    commands.run_system_cached_with(save, *slot);
    commands.set_state(Menu::None);
}

impl Drawing for Card {
    fn draw(&self, art: &Art) -> Canvas {
        let mut pen = art.pen(CARD);
        pen.panel(art.menu_panel(), CARD);
        let frame = thumbnail::SIZE.moved(CARD.left + 15, CARD.top + 13);
        let mut y = frame.top;
        if let Some(picture) = &self.picture {
            pen.canvas.fill(frame.grown(1, 1), palette::CREAM);
            let picture = Cutout::new(picture, Rect::of(picture), Point::default());
            pen.canvas.stamp_within(picture, frame.left, frame.top, frame);
            y = frame.bottom + 8;
        }
        let mut lines = art.font.wrap(&self.text, frame.width());
        lines.truncate(if self.picture.is_some() { 4 } else { 14 });
        pen.lines(&lines, frame.left, y, palette::WHITE);
        if self.has_warned {
            pen.text("Choose it again to replace it.", frame.left, CARD.bottom - 21, palette::YELLOW);
        }
        pen.canvas
    }
}
