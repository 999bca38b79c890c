//! The best scores of each game, kept from one day to the next.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use skoolyard_content::store;
use skoolyard_scenery::{Rect, palette};
use skoolyard_sim::Event;

use super::{Run, date};

use crate::interface::thousands;
use crate::loading::{Catalogue, Loader, Stage};
use crate::menus::{Blackboard, Menu, Row, close_when_read};
use crate::problems::Problems;
use crate::{DataFolder, Leave, Screen, Session, Tick};

const FORMAT: u32 = 1;
const KEPT_PER_GAME: usize = 10;

pub(super) fn plugin(app: &mut App) {
    let is_milestone = |session: Res<Session>| {
        session.school.events().iter().any(|it| matches!(it, Event::GameOver | Event::UpAYear))
    };

    app.add_systems(
        FixedUpdate,
        enter_score.in_set(Tick::Follow).run_if(resource_exists::<Session>.and_then(is_milestone)),
    )
    .add_systems(OnExit(Screen::Playing), enter_score.before(crate::screens::end_session))
    // The pause menu can end a game by starting or loading another.
    .add_systems(OnEnter(Menu::Pause), enter_score)
    .add_systems(Last, enter_score.in_set(Leave))
    .add_systems(OnEnter(Menu::Scores), spawn)
    .add_systems(Update, close_when_read(Menu::Scores));
}

#[derive(Serialize, Deserialize)]
struct Table {
    skoolyard_scores: u32,
    /// By game, and then the best first.
    entries: Vec<Entry>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    /// The title that it was played under.
    game: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game_id: Option<String>,
    /// Where the game was, which tells it from another with the same title and no `id`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    origin: Option<String>,
    name: String,
    points: i64,
    years: u32,
    when: Timestamp,
    run: Run,
}

impl Entry {
    fn is_of_same_game(&self, other: &Self) -> bool {
        match (
            self.game_id.as_ref().zip(other.game_id.as_ref()),
            self.origin.as_ref().zip(other.origin.as_ref()),
        ) {
            (Some((one, another)), _) => one == another,
            (None, origins) => self.game == other.game && origins.is_none_or(|(one, another)| one == another),
        }
    }
}

impl Table {
    fn path(data: &DataFolder) -> Option<PathBuf> {
        Some(data.0.as_ref()?.join("scores.json"))
    }

    fn read(path: &Path) -> io::Result<Self> {
        match store().read(path) {
            Ok(bytes) => Some(serde_json::from_slice::<Self>(&bytes)?)
                .filter(|table| table.skoolyard_scores <= FORMAT)
                .ok_or_else(|| io::Error::other("it is from a newer Skoolyard")),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Ok(Self { skoolyard_scores: FORMAT, entries: Vec::new() })
            }
            Err(error) => Err(error),
        }
    }

    /// A run has one entry, with the best that it has reached.
    fn add(&mut self, entry: Entry) {
        self.entries.push(entry);
        self.entries.sort_by_key(|entry| Reverse(entry.points));
        let mut kept: Vec<Entry> = Vec::new();
        for entry in self.entries.drain(..) {
            let rivals = kept.iter().filter(|other| other.is_of_same_game(&entry));
            if rivals.count() < KEPT_PER_GAME && kept.iter().all(|other| other.run != entry.run) {
                kept.push(entry);
            }
        }
        kept.sort_by(|one, another| one.game.cmp(&another.game));
        self.entries = kept;
    }
}

fn enter_score(
    session: If<Res<Session>>,
    run: Res<Run>,
    (stage, loader): (If<Res<Stage>>, Res<Loader>),
    data: Res<DataFolder>,
    mut problems: ResMut<Problems>,
) {
    let (game, points) = (session.school.game(), session.school.score().points);
    let Some(path) = Table::path(&data).filter(|_| points > 0 && !session.has_cheated) else {
        return;
    };
    let (name, years) = (game.name_of(game.hero_id()).to_string(), session.school.year().completed);
    // A table that cannot be read is left as it is.
    let outcome = path.parent().map(|folder| store().take_turn(folder)).transpose().and_then(|_turn| {
        let mut table = Table::read(&path)?;
        table.add(Entry {
            game: game.title.to_string(),
            game_id: game.id.map(|id| id.to_string()),
            origin: Some(stage.lasting_origin(loader.assets()).to_string_lossy().into_owned()),
            name,
            points,
            years,
            when: Timestamp::now(),
            run: *run,
        });
        store().write(&path, &serde_json::to_vec_pretty(&table)?)
    });
    if let Err(error) = outcome {
        problems.mishap("The score was not kept", format!("{}: {error}", path.display()));
    }
}

pub(crate) fn has_scores(data: &DataFolder) -> bool {
    Table::path(data).is_some_and(|path| store().has(&path))
}

fn spawn(data: Res<DataFolder>, catalogue: Res<Catalogue>, loader: Res<Loader>, mut commands: Commands) {
    let table = Table::path(&data).map(|path| Table::read(&path)).transpose();
    let entries = table.iter().flatten().flat_map(|table| &table.entries);
    let row = |entry: &Entry| {
        let years = if entry.years > 0 { format!(", year {}", entry.years + 1) } else { String::new() };
        let label = format!("{}: {}{years} ({})", entry.game, entry.name, date(entry.when, "%-d %b %Y"));
        Row { note: Some((thousands(entry.points), palette::PALE_YELLOW)), ..Row::from(label) }
    };
    // Older scores do not say where their game was.
    let unplaced = entries.clone().filter(|entry| entry.origin.is_none()).map(|entry| entry.game.as_str());
    let advice = catalogue.advice_on(&loader, unplaced);
    let rows = Vec::from_iter(entries.map(row).chain(["Back".into()]));
    let footer = match &table {
        Err(error) => (format!("The scores cannot be read: {error}"), 2),
        Ok(_) if rows.len() == 1 => ("No scores yet. Go and hit a shield!".into(), 1),
        Ok(_) => advice.map(|advice| (advice, 3)).unwrap_or_default(),
    };
    let board = Blackboard {
        area: Rect::sized(150, 70, 340, 200),
        heading: "HIGH SCORES".into(),
        rows,
        footer,
        ..default()
    };
    commands.spawn(board.during(Menu::Scores));
}
