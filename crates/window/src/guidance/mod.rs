//! Everything that helps the player along. `skoolyard_guide` works it out, and this shows it.

mod aids;
mod arrow;
mod map;
mod notebook;
mod objective;
mod prompt;
mod range;
mod report;
mod sentence;
mod sight;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::Interval;
use skoolyard_guide::{Goal, Guide, News, Notebook, Sight, sights};
use skoolyard_sim::{Action, Event};

pub use self::aids::Aids;
pub use self::notebook::OpenNotebook;
pub use self::objective::Objective;
pub use self::prompt::Prompt;
pub use self::report::{Report, ReportDue};
use crate::days::is_game_with_days;
use crate::drawing::{Drawing, visible_if};
use crate::interface::Notices;
use crate::play::{Began, has_moved_on};
use crate::{FrameStep, Screen, Session, Tick};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notes>()
        .init_resource::<Guidance>()
        .add_plugins((
            aids::plugin,
            arrow::plugin,
            map::plugin,
            notebook::plugin,
            prompt::plugin,
            range::plugin,
            report::plugin,
            sight::plugin,
        ))
        .add_observer(start_afresh)
        .add_systems(OnExit(Screen::Playing), |mut guidance: ResMut<Guidance>| *guidance = default())
        .add_systems(FixedUpdate, take_notes.in_set(Tick::Follow).run_if(not(is_game_with_days)))
        .add_systems(
            Update,
            consult
                .in_set(FrameStep::Move)
                .run_if(has_moved_on.or_eager(resource_changed::<Aids>))
                .run_if(not(is_game_with_days)),
        );
}

/// What the player has found out. A save or a rewind holds it along with the school.
#[derive(Resource, Clone, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Notes(pub Notebook);

/// What the guide makes of the latest tick.
#[derive(Resource, Default)]
pub struct Guidance {
    pub goal: Option<Goal>,
    /// What to hold to get nearer to it.
    pub key: Option<Action>,
    pub prompt: Option<skoolyard_guide::Prompt>,
    pub sights: Vec<Sight>,
    pub is_being_taught: bool,
    pub firing_range: Option<Interval>,
}

/// A game that is carried on from a save keeps its notes.
fn start_afresh(_: On<Began>, session: Res<Session>, mut notes: ResMut<Notes>, mut due: ResMut<ReportDue>) {
    if session.school.clock().tick == 0 || session.school.events().contains(&Event::NewGame) {
        notes.start_year();
    }
    due.0 = None;
}

fn take_notes(
    session: Res<Session>,
    aids: Res<Aids>,
    mut notes: ResMut<Notes>,
    mut notices: ResMut<Notices>,
    mut due: ResMut<ReportDue>,
) {
    let game = session.school.game();
    for news in notes.observe(&session.school) {
        match news {
            News::Remark(remark) if aids.explanations => {
                notices.post(remark.heading(game), remark.words(), remark.about().unwrap_or(game.hero_id()));
            }
            News::Report(card) if aids.report_card => due.0 = Some(card),
            _ => {}
        }
    }
}

fn consult(session: Res<Session>, notes: Res<Notes>, aids: Res<Aids>, mut guidance: ResMut<Guidance>) {
    let guide = Guide::new(&session.school, &notes);
    let goal = guide.goal();
    let key = goal.as_ref().and_then(|goal| guide.key_towards(goal, aids.key_help));
    let sights = if aids.sight_marks { sights(&session.school) } else { Vec::new() };
    let firing_range = goal.as_ref().and_then(|goal| guide.firing_range(goal));
    *guidance = Guidance {
        prompt: guide.prompt(goal.as_ref(), aids.key_help),
        key,
        goal,
        sights,
        firing_range,
        is_being_taught: guide.is_being_taught(),
    };
}

/// The entities that show drawings of one kind, of which there may be any number.
type Pool<'w, 's, D> = Query<'w, 's, (&'static mut D, &'static mut Transform, &'static mut Visibility)>;

/// Shows just these drawings, in entities that are kept for the next frame.
fn show<D: Drawing<Mutability = Mutable> + PartialEq>(
    drawings: impl IntoIterator<Item = (D, Transform)>,
    pool: &mut Pool<D>,
    commands: &mut Commands,
) {
    let mut spare = pool.iter_mut();
    for (drawing, place) in drawings {
        if let Some((mut shown, mut transform, mut visibility)) = spare.next() {
            shown.set_if_neq(drawing);
            transform.set_if_neq(place);
            visibility.set_if_neq(visible_if(true));
        } else {
            commands.spawn((drawing, place, DespawnOnExit(Screen::Playing)));
        }
    }
    spare.for_each(|(.., mut visibility)| _ = visibility.set_if_neq(visible_if(false)));
}
