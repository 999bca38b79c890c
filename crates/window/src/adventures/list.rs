//! The built-in adventures and those in the mods folder, to play or to edit.

use std::path::Path;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use skoolyard_content::Point;
use skoolyard_loader::{GameEntry, LoadedAdventure, adventures, package};
use skoolyard_maker::{Document, Error};
use skoolyard_scenery::{Rect, palette};

use super::{Desk, Story};
use crate::controls::{Control, Presses};
use crate::drawing::Depth;
use crate::loading::{Catalogue, Loader};
use crate::menus::Row;
use crate::tools::Maker;
use crate::{Blackboard, FrameStep, Menu};

const NEW: (&str, &str) =
    ("Make a new adventure", "Write your own, with no code. It is kept in your mods folder.");
const KEYS: &str = "Enter: play.   E: edit in the maker.   Esc: back.";
const EDIT: char = 'e';

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Desk::Choosing), spawn).add_systems(
        Update,
        (search, list, choose).chain().in_set(FrameStep::Respond).run_if(in_state(Desk::Choosing)),
    );
}

#[derive(Component, Default)]
struct Shelf {
    /// There are none until the first search has finished.
    entries: Option<Vec<GameEntry>>,
    search: Option<Task<Vec<GameEntry>>>,
    /// Why the row with this number could not be opened.
    complaint: Option<(usize, String)>,
}

fn spawn(mut commands: Commands) {
    let board =
        Blackboard { area: Rect::sized(100, 56, 440, 270), heading: "ADVENTURES".into(), ..default() };
    commands.spawn((
        board,
        Shelf::default(),
        Depth::Menus.at(Point::default()),
        DespawnOnExit(Desk::Choosing),
    ));
}

fn mods_folder(loader: &Loader) -> Option<&Path> {
    loader.request().mods_folder.as_ref().map(|folder| folder.path.as_path())
}

/// The catalogue is made afresh whenever anything in the mods folder changes.
fn search(catalogue: Res<Catalogue>, loader: Res<Loader>, mut shelf: Single<&mut Shelf>) {
    if catalogue.is_changed() || shelf.is_added() {
        let (assets, folder) = (loader.assets().clone(), mods_folder(&loader).map(Path::to_owned));
        shelf.search = Some(IoTaskPool::get().spawn(async move { adventures(&assets, folder.as_deref()) }));
    }
    if let Some(entries) = shelf.search.as_mut().and_then(check_ready) {
        // A copy that fails also stirs the folder, and why it failed must stay in view.
        let is_same = shelf.entries.as_ref() == Some(&entries);
        let complaint = shelf.complaint.take().filter(|_| is_same);
        **shelf = Shelf { entries: Some(entries), search: None, complaint };
    }
}

fn list(shelf: Single<(&Shelf, &mut Blackboard)>) {
    let (shelf, mut board) = shelf.into_inner();
    let Some(entries) = &shelf.entries else { return };
    let chosen = board.chosen.min(entries.len());
    let complaint = shelf.complaint.as_ref().filter(|(row, _)| *row == chosen);
    let about = entries.get(chosen).map_or(NEW.1, |it| it.description.lines().next().unwrap_or_default());
    let footer = (format!("{KEYS}\n\n{}", complaint.map_or(about, |(_, why)| why)), 6);
    // A copy has the same title as its original, so each row says where it is kept.
    let rows = entries.iter().map(|GameEntry { name, origin, .. }| {
        let place = origin.0.file_name().filter(|_| origin.0.components().count() > 1);
        let place = place.map_or("Built in".into(), |place| place.to_string_lossy().into_owned());
        Row { label: name.clone(), note: Some((place, palette::SILVER)) }
    });
    let rows = rows.chain([NEW.0.into()]).collect();
    let listed = Blackboard { rows, chosen, footer, ..board.clone() };
    board.set_if_neq(listed);
}

fn choose(
    presses: Res<Presses>,
    loader: Res<Loader>,
    shelf: Single<(&mut Shelf, &Blackboard)>,
    mut menu: ResMut<NextState<Menu>>,
    mut commands: Commands,
) {
    let (mut shelf, board) = shelf.into_inner();
    if presses.has(Control::Back) {
        return menu.set(Menu::Main);
    }
    let edits = presses.iter().any(|press| press.letter.is_some_and(|it| it.eq_ignore_ascii_case(&EDIT)));
    let Some(entries) = shelf.entries.as_ref().filter(|_| edits || presses.has(Control::Confirm)) else {
        return;
    };
    let chosen =
        entries.get(board.chosen).map(|it| (it, LoadedAdventure::load(loader.assets(), it.origin.clone())));
    let opened = match (chosen, mods_folder(&loader)) {
        (Some((_, files)), _) if !edits && files.rules.is_some() => {
            return commands.queue(Story::open(files, None));
        }
        // One that has a mistake cannot be played, but the maker may be able to mend it.
        (Some((entry, files)), Some(folder)) => open(entry, &files, folder),
        (None, Some(folder)) => Document::create(folder),
        (_, None) => Err(Error::Unreadable("There is no mods folder to keep an adventure in.".into())),
    };
    match opened {
        Ok(document) => commands.queue(Maker::open(document)),
        Err(error) => shelf.complaint = Some((board.chosen, error.to_string())),
    }
}

/// A built-in adventure or a pack is edited as the author's own copy, in the mods folder.
fn open(entry: &GameEntry, files: &LoadedAdventure, folder: &Path) -> Result<Document, Error> {
    let path = &entry.origin.0;
    if path.parent() == Some(folder) && (path.is_dir() || !package::is_pack(path)) {
        return Document::open(path);
    }
    let files = files.package().map_err(|problem| Error::Unreadable(problem.message.clone()))?;
    Document::own_copy(files, folder, &entry.name, &path.file_name().unwrap_or_default().to_string_lossy())
}
