//! Saving and loading: slots, the quick save, autosaves, and Continue.

mod screen;
mod slots;
mod thumbnail;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task, block_on};
use jiff::Timestamp;
use skoolyard_loader::Origin;
use skoolyard_sim::{Event, School, Script};

pub use self::slots::Shelf;
use self::slots::{Details, SaveFile, Slot};
use crate::controls::{Control, pressed};
use crate::drawing::Art;
use crate::guidance::Notes;
use crate::interface::Notices;
use crate::loading::{Loader, Problems, Stage};
use crate::play::Began;
use crate::records::Run;
use crate::screens::open_game;
use crate::{DataFolder, Frame, Menu, Screen, Session, Tick};

pub(super) fn plugin(app: &mut App) {
    let is_playing = || in_state(Screen::Playing).and_then(in_state(Menu::None));
    let has_rung = |session: Res<Session>| session.school.events().contains(&Event::Bell);
    let shelf = Shelf::new(app.world().resource::<DataFolder>().0.as_deref());
    app.insert_resource(shelf)
        .init_resource::<Writer>()
        .add_plugins(screen::plugin)
        .add_observer(unpack)
        .add_systems(
            FixedUpdate,
            autosave.in_set(Tick::Follow).run_if(resource_exists::<Session>.and_then(has_rung)),
        )
        .add_systems(
            Update,
            (
                quick_save.run_if(is_playing().and_then(pressed(Control::QuickSave))),
                quick_load.run_if(is_playing().and_then(pressed(Control::QuickLoad))),
                resume.before(open_game).run_if(resource_exists::<Resuming>),
                take_receipt,
            )
                .in_set(Frame::Respond),
        )
        .add_systems(OnEnter(Menu::Continue), continue_latest)
        .add_systems(OnEnter(Screen::Title), |mut commands: Commands| commands.remove_resource::<Resuming>())
        .add_systems(
            OnExit(Screen::Playing),
            (autosave, finish_writing).chain().before(crate::screens::end_session),
        )
        .add_systems(Last, (autosave, finish_writing).chain().run_if(on_message::<AppExit>));
}

/// The write that is under way. Each waits for the one before, so that the latest save wins.
#[derive(Resource, Default)]
struct Writer {
    task: Option<Task<Result<(), String>>>,
    /// The run that the autosave belongs to.
    autosaved: Option<Run>,
}

/// A save that is waiting for its game to load.
#[derive(Resource)]
struct Resuming(SaveFile);

#[derive(SystemParam)]
struct Saver<'w> {
    session: Res<'w, Session>,
    stage: Res<'w, Stage>,
    art: Res<'w, Art>,
    notes: Res<'w, Notes>,
    run: Res<'w, Run>,
    shelf: Res<'w, Shelf>,
    loader: Res<'w, Loader>,
    writer: ResMut<'w, Writer>,
    problems: ResMut<'w, Problems>,
}

impl Saver<'_> {
    /// Says whether there is anywhere to save to. The disk is left to another thread.
    fn save(&mut self, slot: Slot) -> bool {
        let Some(folder) = self.shelf.folder_of(self.session.school.game()) else {
            self.problems.files.insert("Saves".into(), "there is no home folder to keep them in".into());
            return false;
        };
        self.writer.finish(&mut self.problems);
        let origin = &self.stage.origin.0;
        // A built-in game's name is no path, and a path must work from any folder.
        let is_built_in = self.stage.origin.built_in(self.loader.assets()).is_some();
        let origin = origin.canonicalize().ok().filter(|_| !is_built_in).unwrap_or(origin.clone());
        let (notes, has_cheated) = (self.notes.clone(), self.session.has_cheated);
        let details = Details { origin, saved: Timestamp::now(), run: *self.run, notes, has_cheated };
        let (save, picture) =
            (self.session.school.save(), thumbnail::paint(&self.session.school, &self.stage, &self.art));
        // A new game's first autosave would otherwise be the end of the game before.
        let keeps_old = slot == Slot::Auto && self.writer.autosaved.replace(*self.run) != Some(*self.run);
        let write = async move { slots::write(&folder, slot, keeps_old, save, &details, &picture) };
        self.writer.task = Some(IoTaskPool::get().spawn(write));
        true
    }
}

impl Writer {
    fn finish(&mut self, problems: &mut Problems) {
        self.task.take().map(block_on).into_iter().for_each(|outcome| note_outcome(outcome, problems));
    }
}

fn note_outcome(outcome: Result<(), String>, problems: &mut Problems) {
    const SUBJECT: &str = "The game was not saved";
    match outcome {
        Ok(()) => _ = problems.files.remove(SUBJECT),
        Err(cause) => {
            error!("{SUBJECT}: {cause}");
            problems.files.insert(SUBJECT.into(), cause);
        }
    }
}

fn take_receipt(mut writer: ResMut<Writer>, mut problems: ResMut<Problems>) {
    if let Some(outcome) = writer.task.as_mut().and_then(check_ready) {
        writer.task = None;
        note_outcome(outcome, &mut problems);
    }
}

fn finish_writing(mut writer: ResMut<Writer>, mut problems: ResMut<Problems>) {
    writer.finish(&mut problems);
}

/// Replays, rehearsals of one lesson and games that are lost are not worth carrying on from.
fn autosave(If(mut saver): If<Saver>) {
    let school = &saver.session.school;
    if saver.session.is_players_own() && saver.loader.request().lesson.is_none() && !school.score().game_over
    {
        saver.save(Slot::Auto);
    }
}

fn quick_save(mut commands: Commands) {
    commands.run_system_cached_with(save_and_say_so, Slot::Quick);
}

fn save_and_say_so(In(slot): In<Slot>, mut saver: Saver, mut notices: ResMut<Notices>) {
    if saver.save(slot) {
        notices.post("Saved".into(), String::new(), saver.stage.game.hero_id());
    }
}

fn quick_load(
    stage: Res<Stage>,
    shelf: Res<Shelf>,
    (mut writer, mut problems): (ResMut<Writer>, ResMut<Problems>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    writer.finish(&mut problems);
    let saves = shelf.list(Some(&stage.game)).into_iter();
    match saves.filter(|it| it.slot == Some(Slot::Quick)).map(|it| it.file).next() {
        Some(Ok(file)) => commands.run_system_cached_with(load, file),
        Some(Err(cause)) => notices.post("That save cannot be loaded".into(), cause, stage.game.hero_id()),
        None => notices.post("There is no quick save yet".into(), String::new(), stage.game.hero_id()),
    }
}

fn continue_latest(shelf: Res<Shelf>, mut menu: ResMut<NextState<Menu>>, mut commands: Commands) {
    match shelf.list(None).into_iter().find_map(|listed| listed.file.ok()) {
        Some(file) => commands.run_system_cached_with(load, file),
        None => menu.set(Menu::Load),
    }
}

/// Asks for the save's own game, unless that is the one being played.
fn load(
    In(file): In<SaveFile>,
    session: Option<Res<Session>>,
    mut loader: ResMut<Loader>,
    mut screen: ResMut<NextState<Screen>>,
    mut menu: ResMut<NextState<Menu>>,
    mut commands: Commands,
) {
    if session.is_none_or(|session| !file.save.is_of(session.school.game())) {
        if let Some(origin) = file.details.as_ref().map(|details| Origin::from(&details.origin)) {
            loader.open(origin);
        }
        screen.set(Screen::Opening);
    }
    menu.set(Menu::None);
    commands.insert_resource(Resuming(file));
}

fn resume(
    resuming: Res<Resuming>,
    (stage, loader): (If<Res<Stage>>, Res<Loader>),
    session: Option<ResMut<Session>>,
    (screen, next_screen): (Res<State<Screen>>, Res<NextState<Screen>>),
    mut problems: ResMut<Problems>,
    mut commands: Commands,
) {
    const SUBJECT: &str = "That save cannot be loaded";
    let is_settled = matches!(*next_screen, NextState::Unchanged) && *screen != Screen::Title;
    if !is_settled || stage.origin != loader.request().game {
        return;
    }
    commands.remove_resource::<Resuming>();
    problems.files.remove(SUBJECT);
    match (School::load(stage.game.clone(), resuming.0.save.clone()), session) {
        (Ok(school), Some(mut session)) => {
            session.take_up(school);
            commands.trigger(Began { quietly: true });
        }
        (Ok(school), None) => commands.insert_resource(Session::new(school, Script::default(), false, None)),
        (Err(error), _) => _ = problems.files.insert(SUBJECT.into(), error.to_string()),
    }
}

/// Takes up what a save holds besides the school, and tells of what it had to do without.
fn unpack(_: On<Began>, mut session: ResMut<Session>, mut writer: ResMut<Writer>, mut commands: Commands) {
    let Some(luggage) = session.school.take_luggage() else { return };
    let was_played_here = !luggage.details.is_null();
    if let Ok(Details { run, notes, has_cheated, .. }) = serde_json::from_value(luggage.details) {
        session.has_cheated = has_cheated;
        writer.autosaved = writer.autosaved.filter(|autosaved| *autosaved == run);
        commands.insert_resource(run);
        commands.insert_resource(notes);
    }
    // Queued, because the start of a game also clears the notices.
    commands.queue(move |world: &mut World| {
        world.resource_scope(|world, mut notices: Mut<Notices>| {
            if !luggage.changes.is_empty() {
                notices.tell("Since this was saved:", &luggage.changes.join("\n"), world.resource());
            } else if was_played_here {
                notices.get_ready();
            }
        });
    });
}
