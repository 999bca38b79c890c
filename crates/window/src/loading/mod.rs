//! Loading the game and painting its school, on a task, and again whenever a file changes.

mod built_in;
mod dropping;
mod job;
#[cfg_attr(target_family = "wasm", path = "unwatched.rs")]
mod watch;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use skoolyard_classic::Media;
use skoolyard_content::Game;
use skoolyard_loader::{GameEntry, Loaded, ModEntry, ModState, Origin, Problem, Request, is_note};

use self::built_in::Stock;
pub use self::built_in::{BuiltIn, Clip, register_source};
use self::job::{Delivery, Job};
use self::watch::{Changes, Watch};
use crate::rest::Alarm;
use crate::work::Work;
use crate::{Load, Problems};

/// How long a stream of edits can keep the screen from showing any of them.
const PATIENCE: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Catalogue>()
        .add_plugins((built_in::plugin, dropping::plugin))
        .add_systems(PreUpdate, (notice_edits, take_delivery, start_job).chain().in_set(Load));
}

#[derive(Resource)]
pub struct Loader {
    assets: skoolyard_loader::Assets,
    request: Request,
    /// A result for the first job to use, from before the window opened.
    head_start: Option<Loaded>,
    /// Whether something has changed since the latest job started.
    is_stale: bool,
    task: Option<Work<Delivery>>,
    /// When a result was first thrown away, if none has been taken since.
    waiting_since: Option<Duration>,
    changes: Changes,
    watch: Option<Watch>,
}

/// The last game that loaded well, and its picture.
#[derive(Resource)]
pub struct Stage {
    pub origin: Origin,
    pub game: Arc<Game>,
    pub scenery: Arc<skoolyard_scenery::School>,
    /// Whatever it has of Pyskool's pictures and sounds.
    pub media: Media,
    pub(crate) loaded: Loaded,
    /// The mods that were asked for by their paths.
    pub(crate) given_mods: Vec<PathBuf>,
}

/// What there is to choose from.
#[derive(Resource, Default)]
pub struct Catalogue {
    pub games: Vec<GameEntry>,
    pub mods: Vec<ModEntry>,
}

impl Catalogue {
    /// What to do about the first of these games that is not among those to choose from.
    pub(crate) fn advice_on<'a>(
        &self,
        loader: &Loader,
        mut names: impl Iterator<Item = &'a str>,
    ) -> Option<String> {
        let absent = names.find(|name| !self.games.iter().any(|game| game.answers_to(name)))?;
        Some(format!("A game is not here: {}", loader.request.library(&loader.assets).how_to_get(absent)))
    }
}

impl Loader {
    pub(crate) fn new(
        assets: skoolyard_loader::Assets,
        request: Request,
        head_start: Option<Loaded>,
        alarm: Alarm,
    ) -> Self {
        let changes = Changes::new(alarm);
        Self {
            assets,
            request,
            head_start,
            is_stale: true,
            task: None,
            waiting_since: None,
            changes,
            watch: None,
        }
    }

    pub const fn assets(&self) -> &skoolyard_loader::Assets {
        &self.assets
    }

    pub const fn request(&self) -> &Request {
        &self.request
    }

    /// Whatever it is changed to gets loaded.
    pub fn request_mut(&mut self) -> &mut Request {
        (self.is_stale, self.task) = (true, None);
        &mut self.request
    }

    /// Changes to a game, unless it is that one already.
    pub fn open(&mut self, game: Origin) {
        if self.request.game != game {
            // The mods and the lesson that were asked for are another game's.
            let request = self.request_mut();
            (request.game, request.mods, request.lesson) = (game, Vec::new(), None);
        }
    }

    pub const fn is_busy(&self) -> bool {
        self.is_stale || self.task.is_some()
    }
}

fn notice_edits(
    mut loader: ResMut<Loader>,
    stock: Res<Stock>,
    built_in: Res<BuiltIn>,
    server: Res<AssetServer>,
) {
    let changed = loader.changes.take();
    loader.is_stale |= stock.is_changed() || !changed.is_empty();
    if let Some(folder) = loader.assets.folder() {
        built_in.reload(&server, |path| changed.iter().any(|it| watch::is_within(&folder.join(path), it)));
    }
}

fn start_job(mut loader: ResMut<Loader>, stage: Option<Res<Stage>>, stock: Res<Stock>) {
    if loader.is_stale && loader.task.is_none() {
        let job = Job {
            assets: loader.assets.clone(),
            request: loader.request.clone(),
            head_start: loader.head_start.take(),
            memory: stage.map(|stage| stage.loaded.memory.clone()),
            stock: stock.clone(),
            changes: loader.changes.clone(),
        };
        loader.task = Some(Work::start(job.run()));
        loader.is_stale = false;
    }
}

pub fn take_delivery(
    mut loader: ResMut<Loader>,
    time: Res<Time<Real>>,
    stage: Option<Res<Stage>>,
    mut problems: ResMut<Problems>,
    mut commands: Commands,
) {
    let Some(Delivery { watch, mut loaded, games, painting }) = loader.task.as_mut().and_then(Work::check)
    else {
        return;
    };
    (loader.task, loader.watch) = (None, Some(watch));
    // An editor saves in several steps, and this job may have read the files between two of them.
    if loader.is_stale && time.elapsed() < *loader.waiting_since.get_or_insert(time.elapsed()) + PATIENCE {
        return;
    }
    loader.waiting_since = None;

    let origin = loader.request.game.clone();
    let last_good = stage.as_ref().filter(|stage| stage.origin == origin).map(|stage| &stage.loaded);
    let is_kept = last_good.is_some_and(|good| loaded.game.is_none() || loaded.newly_broken(good).is_some());
    let found = problems_of(&loaded, is_kept);
    if found != problems.content {
        for (_, problem) in &found {
            error!("\n{}", problem.details.trim_end());
        }
        problems.content = found;
    }
    commands.insert_resource(Catalogue { games, mods: loaded.mods.clone() });
    if let (Some(mut game), Some((art, scenery, media)), false) = (loaded.game.clone(), painting, is_kept) {
        // Another game, however like the old one, ends a recording and the rewind.
        if let Some(stage) =
            stage.filter(|stage| stage.origin == origin && is_unchanged(&stage.loaded, &loaded))
        {
            game = stage.game.clone();
            loaded.game.clone_from(&stage.loaded.game);
        }
        commands.insert_resource(art);
        let given_mods = loader.request.mods.clone();
        commands.insert_resource(Stage { origin, game, scenery, media, loaded, given_mods });
    }
}

/// Whether two loads read the same files, notes apart, and made the same of them.
fn is_unchanged(old: &Loaded, new: &Loaded) -> bool {
    fn files(loaded: &Loaded) -> impl Iterator<Item = (&String, &String, &Arc<[u8]>)> {
        let packages = loaded.sources.packages().iter();
        let files = packages.flat_map(|it| it.files.iter().map(|(path, bytes)| (&it.name, path, bytes)));
        files.filter(|(_, path, _)| !is_note(path.as_ref()))
    }
    // A lesson that is to be repeated is in no file.
    let lessons =
        |it: &Loaded| it.game.as_ref().map(|game| (game.timetable.clone(), game.special_playtimes.clone()));
    files(old).eq(files(new)) && lessons(old) == lessons(new)
}

fn problems_of(loaded: &Loaded, is_kept: bool) -> Vec<(String, Problem)> {
    let outcome = |name: &str, otherwise: &str| match is_kept {
        true => format!("{name} has a mistake. Its last good version is in force."),
        false => format!("{name} has a mistake, {otherwise}."),
    };
    let of_game = Problem::of(&loaded.report, &loaded.sources);
    let of_mods = loaded.mods.iter().filter_map(|entry| match &entry.state {
        ModState::Broken(problem) => Some((outcome(&entry.name, "and is left out"), problem.clone())),
        _ => None,
    });
    let fate = match loaded.is_absent {
        true => "The game is not here.".into(),
        false => outcome("The game", "and cannot be played"),
    };
    of_game.map(|it| (fate, it)).into_iter().chain(of_mods).collect()
}
