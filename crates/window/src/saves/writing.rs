//! Making a save. The writing of it is left to a job.

use std::path::{self, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use jiff::Timestamp;
use skoolyard_sim::Event;

use super::placing::{Folder, Known};
use super::slots::{Details, Slot};
use super::{Shelf, thumbnail};
use crate::controls::{Control, pressed};
use crate::drawing::Art;
use crate::guidance::Notes;
use crate::interface::Notices;
use crate::loading::{Loader, Stage};
use crate::menus::is_in_play;
use crate::records::Run;
use crate::screens::end_session;
use crate::work::Work;
use crate::{FrameStep, Leave, Problems, Screen, Session, Tick};

const FAILURE: &str = "The game was not saved";
/// A game with no score and fewer seconds of play than this is a false start.
const BARELY_BEGUN: u64 = 60;

pub(super) fn plugin(app: &mut App) {
    let has_rung = |session: Res<Session>| session.school.events().contains(&Event::Bell);
    app.init_resource::<Writer>()
        .add_systems(
            FixedUpdate,
            autosave.in_set(Tick::Follow).run_if(resource_exists::<Session>.and_then(has_rung)),
        )
        .add_systems(
            Update,
            (
                (|mut saver: Saver| saver.save(Slot::Quick, None))
                    .run_if(is_in_play.and_then(pressed(Control::QuickSave))),
                check_writing.run_if(|writer: Res<Writer>| !writer.is_idle()),
            )
                .in_set(FrameStep::Respond),
        )
        .add_systems(OnExit(Screen::Playing), (autosave, finish_writing).chain().before(end_session))
        .add_systems(Last, (autosave, finish_writing).chain().in_set(Leave));
}

#[derive(Resource, Default)]
pub(super) struct Writer {
    /// The write that is under way. Each waits for the one before, so that the latest save wins.
    job: Option<(Slot, Work<Result<(), String>>)>,
    known: Known,
}

impl Writer {
    pub(super) const fn is_idle(&self) -> bool {
        self.job.is_none()
    }
}

#[derive(SystemParam)]
pub(super) struct Disk<'w> {
    writer: ResMut<'w, Writer>,
    problems: ResMut<'w, Problems>,
    notices: ResMut<'w, Notices>,
    stage: Option<Res<'w, Stage>>,
}

#[derive(SystemParam)]
pub struct Saver<'w> {
    session: Res<'w, Session>,
    stage: Res<'w, Stage>,
    art: Res<'w, Art>,
    notes: Res<'w, Notes>,
    run: Res<'w, Run>,
    shelf: Res<'w, Shelf>,
    loader: Res<'w, Loader>,
    disk: Disk<'w>,
}

impl Disk<'_> {
    /// Waits for the write that is under way, and only then tells the player how it went.
    fn finish(&mut self) {
        if let Some((slot, work)) = self.writer.job.take() {
            self.tell(slot, work.wait());
        }
    }

    fn tell(&mut self, slot: Slot, outcome: Result<(), String>) {
        match (slot, outcome, &self.stage) {
            (_, Err(cause), _) => self.problems.mishap(FAILURE, cause),
            (Slot::Quick | Slot::Numbered(_), Ok(()), Some(stage)) => {
                self.notices.post("Saved".into(), String::new(), stage.game.hero_id());
            }
            _ => {}
        }
    }
}

impl Saver<'_> {
    /// Replays, rehearsals of one lesson and games that are lost are not worth carrying on from.
    fn save_unasked(&mut self, slot: Slot) {
        let score = self.session.school.score();
        let is_lost = score.expelled || score.game_over;
        if self.session.is_players_own() && self.loader.request().lesson.is_none() && !is_lost {
            self.save(slot, None);
        }
    }

    fn save(&mut self, slot: Slot, shown: Option<PathBuf>) {
        let school = &self.session.school;
        let Some(folder) = self.shelf.folder_of(school.game()) else {
            return self.disk.problems.mishap(FAILURE, "there is no home folder");
        };
        self.disk.finish();
        let origin = self.stage.lasting_origin(self.loader.assets());
        let whole = |path: &PathBuf| path::absolute(path).ok().filter(|path| path.to_str().is_some());
        let given_mods = self.stage.given_mods.iter().filter_map(whole).collect();
        let (notes, has_cheated) = (self.notes.clone(), self.session.has_cheated);
        let is_barely_begun =
            school.score().points == 0 && notes.seconds_played(school.game()) < BARELY_BEGUN;
        let details = Details {
            origin,
            given_mods,
            saved: Timestamp::now(),
            run: *self.run,
            notes,
            has_cheated,
            is_barely_begun,
        };
        let (save, picture) = (school.save(), thumbnail::paint(school, &self.stage, &self.art));
        let folder = Folder { path: folder, known: self.disk.writer.known.clone() };
        let work = Work::start_on(IoTaskPool::get(), folder.write((slot, shown), save, details, picture));
        self.disk.writer.job = Some((slot, if slot == Slot::Auto { work.eased_in() } else { work }));
    }
}

pub(super) fn save(In((slot, shown)): In<(Slot, Option<PathBuf>)>, mut saver: Saver) {
    saver.save(slot, shown);
}

pub fn autosave(If(mut saver): If<Saver>) {
    saver.save_unasked(Slot::Auto);
}

/// Keeps a game that a save is about to take the place of.
pub(super) fn set_aside(If(mut saver): If<Saver>) {
    saver.save_unasked(Slot::Previous);
}

/// Stays if the game cannot be saved, unless the player has just been told that.
pub fn save_and_quit(mut saver: Saver, mut exit: MessageWriter<AppExit>) {
    let has_failed = |saver: &Saver| saver.disk.problems.files.contains_key(FAILURE);
    let was_warned = has_failed(&saver);
    saver.save_unasked(Slot::Auto);
    saver.disk.finish();
    if was_warned || !has_failed(&saver) {
        exit.write(AppExit::Success);
    }
}

fn check_writing(mut disk: Disk) {
    if let Some((slot, outcome)) =
        disk.writer.job.as_mut().and_then(|(slot, work)| Some((*slot, work.check()?)))
    {
        disk.writer.job = None;
        disk.tell(slot, outcome);
    }
}

pub(super) fn finish_writing(mut disk: Disk) {
    disk.finish();
}
