//! The lists of saves: one to load from, and one of slots to save to.

use bevy::prelude::*;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use skoolyard_content::Point;
use skoolyard_scenery::{Canvas, Cutout, Font, Rect, palette};
use skoolyard_sim::Save;

use super::resuming::load;
use super::shelf::Listed;
use super::slots::Slot;
use super::writing::{finish_writing, save};
use super::{Shelf, thumbnail};
use crate::FrameStep;
use crate::controls::{Control, pressed};
use crate::drawing::{Art, Block};
use crate::interface::thousands;
use crate::loading::{Loader, Stage};
use crate::menus::{Blackboard, Menu, Row, close};

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
/// The lines that there is room for under a save's picture.
const CAPTION_LINES: i32 = 5;

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Menu::Load).or_else(in_state(Menu::Save));
    app.add_systems(OnEnter(Menu::Load), (finish_writing, list_saves).chain())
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

/// The row whose save is shown beside the list, and whether he has been asked if it may be replaced.
#[derive(Component, Clone, Copy, Default, PartialEq)]
struct Card {
    row: usize,
    has_warned: bool,
}

fn label(slot: Slot, art: &Art) -> String {
    match slot {
        Slot::Numbered(number) => art.fill("Slot {number}", &[("number", &number.to_string())]),
        _ => art.say(&slot.label()).into(),
    }
}

fn when(saved: Timestamp, art: &Art) -> String {
    let saved = saved.to_zoned(TimeZone::system());
    let time = art.time(i32::from(saved.hour()) * 60 + i32::from(saved.minute()));
    let (day, month) = (saved.day().to_string(), art.say(MONTHS[saved.month() as usize - 1]));
    art.fill("{day} {month} {time}", &[("day", &day), ("month", month), ("time", &time)])
}

fn list_saves(shelf: Res<Shelf>, art: If<Res<Art>>, mut commands: Commands) {
    let saves = shelf.list();
    let game_of = |listed: &Listed| Some(listed.file.as_ref().ok()?.save.unmodded_title());
    let first_game = saves.iter().find_map(game_of);
    let are_mixed = saves.iter().filter_map(game_of).any(|game| Some(game) != first_game);
    let name = |listed: &Listed| {
        let stem = || listed.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let slot = listed.slot.map_or_else(stem, |slot| label(slot, &art));
        game_of(listed).filter(|_| are_mixed).map_or(slot.clone(), |game| format!("{game}: {slot}"))
    };
    let entries = saves.into_iter().map(|it| (name(&it), Some(it))).collect();
    commands.spawn(board(Menu::Load, "SAVED GAMES", entries, &art));
}

fn list_slots(
    (shelf, stage, loader): (Res<Shelf>, Res<Stage>, Res<Loader>),
    art: Res<Art>,
    mut commands: Commands,
) {
    let saves = shelf.list_of(&stage, loader.assets());
    let row = |slot| (label(slot, &art), saves.iter().find(|listed| listed.slot == Some(slot)).cloned());
    commands.spawn(board(Menu::Save, "SAVE THE GAME", Slot::NUMBERED.map(row).into(), &art));
}

fn board(menu: Menu, heading: &str, entries: Vec<(String, Option<Listed>)>, art: &Art) -> impl Bundle {
    let row = |(label, listed): &(String, Option<Listed>)| {
        let note = match listed {
            None => ("empty".into(), palette::SAGE),
            Some(Listed { file: Err(_), .. }) => ("unreadable".into(), palette::PINK),
            Some(listed) => (listed.saved().map(|it| when(it, art)).unwrap_or_default(), palette::PALE_BLUE),
        };
        Row { note: Some(note), ..Row::from(label.as_str()) }
    };
    let rows = entries.iter().map(row).chain(["Back".into()]).collect();
    let saves = Saves(entries.into_iter().map(|(_, listed)| listed).collect());
    (Blackboard { rows, ..Blackboard::headed(heading, 500) }.during(menu), saves, Card::default())
}

fn show_chosen(art: Res<Art>, stage: Option<Res<Stage>>, list: Single<(&mut Blackboard, &Saves, &mut Card)>) {
    let (mut board, saves, mut card) = list.into_inner();
    if card.row != board.chosen {
        *card = Card { row: board.chosen, has_warned: false };
    }
    if !card.is_changed() {
        return;
    }
    let listed = saves.0.get(card.row).and_then(Option::as_ref);
    let text = match listed.map(|listed| &listed.file) {
        None if saves.0.is_empty() => art.say("Nothing has been saved yet.").into(),
        None => String::new(),
        Some(Err(cause)) => {
            art.fill("It is left as it is, because {cause}", &[("cause", &art.retell(cause))])
        }
        Some(Ok(file)) => describe(&file.save, stage.as_deref(), &art),
    };
    let picture = listed.and_then(Listed::picture).map(|picture| {
        let mut canvas = Canvas::covering(thumbnail::SIZE);
        canvas.stamp(Cutout::new(&picture, Rect::of(&picture), Point::default()), 0, 0);
        Block::Picture(canvas).padded(1, 1).filled(palette::CREAM)
    });
    let width = thumbnail::SIZE.width() + 2;
    let height = thumbnail::SIZE.height() + 10 + CAPTION_LINES * Font::LINE_HEIGHT;
    let mut lines = art.font.wrap(&text, width);
    lines.truncate(if picture.is_some() { CAPTION_LINES } else { height / Font::LINE_HEIGHT } as usize);
    let caption = Block::text(lines.join("\n"), palette::WHITE);
    let warning = if card.has_warned { art.say("Choose it again to replace it.") } else { "" };
    let about = Block::column(8, [picture.unwrap_or_default(), caption]).at_least(width, height);
    let warning = Block::text(warning, palette::YELLOW).no_wider_than(width).at_least(0, Font::LINE_HEIGHT);
    board.aside = Block::column(2, [about, warning]);
}

/// Its game, how far that has got, and its mods.
fn describe(save: &Save, stage: Option<&Stage>, art: &Art) -> String {
    let game = stage.map(|stage| &stage.game).filter(|game| save.is_of(game));
    let (score, today) = (save.score(), save.today());
    let progress = match today.day {
        Some(id) => {
            let day = game.and_then(|game| game.days.get(&id)).map_or(id, |day| day.name);
            format!("{day}, {}", art.time(today.time.0))
        }
        None => format!("Score {}, lines {}", thousands(score.points), thousands(score.lines)),
    };
    let mods = (!save.mods.is_empty()).then(|| art.fill("Mods: {mods}", &[("mods", &save.mods.join(", "))]));
    format!("{}\n{progress}\n{}", art.say(save.game.as_str()), mods.unwrap_or_default())
}

fn choose_save(list: Single<(&Blackboard, &Saves)>, mut commands: Commands) {
    match list.1.0.get(list.0.chosen) {
        Some(Some(Listed { file: Ok(file), .. })) => commands.run_system_cached_with(load, file.clone()),
        Some(_) => {}
        None => commands.run_system_cached(close),
    }
}

fn choose_slot(list: Single<(&Blackboard, &Saves, &mut Card)>, mut commands: Commands) {
    let (board, saves, mut card) = list.into_inner();
    let shown = saves.0.get(board.chosen).and_then(Option::as_ref).filter(|listed| listed.file.is_ok());
    if shown.is_some() && !card.has_warned {
        card.has_warned = true;
        return;
    }
    let Some(slot) = Slot::NUMBERED.get(board.chosen) else { return commands.run_system_cached(close) };
    commands.run_system_cached_with(save, (*slot, shown.map(|listed| listed.path.clone())));
    commands.set_state(Menu::None);
}
