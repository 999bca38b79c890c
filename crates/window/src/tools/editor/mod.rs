//! The editor: a game's building, its day and its forms, with the running game a click away.
//!
//! The [`Workshop`] holds the open project, and rehearses the day in a school of its own. The game in
//! progress is left alone, and only held still, until the author plays.

mod background;
mod bar;
mod building;
mod contents;
mod day;
mod dialogs;
mod forms;
mod overview;
mod packing;
mod panels;
mod problems;
mod recipes;
mod sprites;
mod storage;
mod survey;
mod trial;
mod walkthroughs;
mod wiring;
mod workshop;

use bevy::prelude::*;
use bevy_egui::input::EguiWantsInput;
use skoolyard_maker::{Error, Project};

use self::workshop::Workshop;
use super::{Inspector, Tool, inspector};
use crate::controls::{Control, Listen, Presses, pressed};
use crate::drawing::{Art, Lens};
use crate::loading::{Loader, Stage};
use crate::work::Work;
use crate::{FrameStep, Menu, Problems, Screen, Session, Tick};

pub(super) fn plugin(app: &mut App) {
    let is_asked_for = in_state(Screen::Playing).and_then(pressed(Control::Inspector));
    app.add_plugins((workshop::plugin, storage::plugin, trial::plugin))
        .configure_sets(
            Update,
            (FrameStep::Move, FrameStep::Aim, FrameStep::Show, FrameStep::Paint).run_if(is_drawn),
        )
        .configure_sets(FixedUpdate, (Tick::Play, Tick::Follow).run_if(not(hides_the_game)))
        .add_systems(FixedPreUpdate, Session::note_pause.run_if(hides_the_game))
        .add_systems(PreUpdate, keep_keys.in_set(Listen::Take).run_if(hides_the_game))
        .add_systems(PreUpdate, sprites::take_drops.run_if(hides_the_game))
        .add_systems(
            Update,
            (toggle.run_if(is_asked_for), open_workshop, rest_the_game).in_set(FrameStep::Respond),
        )
        .add_systems(OnExit(Screen::Playing), leave_play);
}

/// Makes a window open on the editor, and close with it.
pub fn open_editor(app: &mut App, project: Project) {
    let origin = app.world().resource::<Loader>().request().game.clone();
    app.insert_resource(Workshop::new(origin, project));
    let open = |mut commands: Commands| {
        commands.spawn(Editor { page: Page::Build, is_whole_program: true }.with_tool());
    };
    app.add_systems(Update, open.run_if(resource_added::<Art>));
}

/// It exists while the editor is open.
#[derive(Component)]
pub struct Editor {
    page: Page,
    is_whole_program: bool,
}

/// On the editor, while the game in progress is being opened in it.
#[derive(Component)]
struct Opening(Work<Result<Project, Error>>);

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Build,
    Wiring,
    Sprites,
    Play,
    /// Play, with the inspector's panels.
    Inspect,
}

impl Page {
    const TABS: &[(Self, &str)] =
        &[(Self::Build, "Building"), (Self::Wiring, "Wiring"), (Self::Sprites, "Sprites")];

    const fn is_play(self) -> bool {
        matches!(self, Self::Play | Self::Inspect)
    }
}

impl Editor {
    fn with_tool(self) -> impl Bundle {
        let tool = Tool::new(bar::show).then(inspector::show).then(panels::show).then(building::show);
        (self, tool.then(wiring::show).then(sprites::show).then(dialogs::show))
    }
}

fn hides_the_game(editors: Query<&Editor>) -> bool {
    editors.iter().any(|editor| !editor.page.is_play())
}

fn toggle(editor: Option<Single<&Editor>>, session: Res<Session>, mut commands: Commands) {
    match editor {
        None => {
            let editor = Editor { page: Page::Inspect, is_whole_program: false };
            commands.spawn((editor.with_tool(), Inspector::default()));
        }
        Some(editor) if editor.page.is_play() && session.is_trial => {
            commands.run_system_cached_with(turn_to, Page::Build);
        }
        Some(editor) if editor.is_whole_program => {}
        Some(_) => commands.run_system_cached(close),
    }
}

fn turn_to(
    In(page): In<Page>,
    editor: Single<(Entity, &mut Editor)>,
    (workshop, session): (Option<ResMut<Workshop>>, Option<Res<Session>>),
    loader: Res<Loader>,
    mut commands: Commands,
) {
    let (entity, mut editor) = editor.into_inner();
    let played = session.as_deref().filter(|_| editor.page.is_play());
    match workshop.filter(|workshop| workshop.origin == loader.request().game) {
        _ if page.is_play() => {}
        Some(mut workshop) => played.into_iter().for_each(|session| workshop.take_over_from(session)),
        None => {
            let (assets, request) = (loader.assets().clone(), loader.request().clone());
            let opening = background::start(async move { Project::open(&assets, &request) });
            commands.entity(entity).insert_if_new(Opening(opening));
            return;
        }
    }
    editor.page = page;
    match page {
        Page::Inspect => commands.entity(entity).insert_if_new(Inspector::default()),
        _ => commands.entity(entity).remove::<Inspector>(),
    };
}

fn open_workshop(
    mut opening: Single<(Entity, &mut Opening)>,
    (loader, mut problems): (Res<Loader>, ResMut<Problems>),
    mut commands: Commands,
) {
    let Some(opened) = opening.1.0.check() else { return };
    commands.entity(opening.0).remove::<Opening>();
    match opened {
        Ok(project) => {
            commands.insert_resource(Workshop::new(loader.request().game.clone(), project));
            commands.run_system_cached_with(turn_to, Page::Build);
        }
        Err(error) => problems.mishap("This game cannot be edited", error),
    }
}

fn close(editor: Single<(Entity, &Editor)>, workshop: Option<ResMut<Workshop>>, mut commands: Commands) {
    workshop.into_iter().for_each(|mut workshop| workshop.finish());
    if editor.1.is_whole_program {
        commands.write_message(AppExit::Success);
    } else {
        commands.entity(editor.0).despawn();
        // Otherwise egui would go on swallowing the keys that it last wanted.
        commands.insert_resource(EguiWantsInput::default());
    }
}

fn leave_play(editor: Single<&Editor>, mut commands: Commands) {
    match editor.is_whole_program {
        true => commands.run_system_cached_with(turn_to, Page::Build),
        false => commands.run_system_cached(close),
    }
}

/// The game hears only the keys that are about the window itself.
fn keep_keys(mut presses: ResMut<Presses>) {
    let is_kept = |it: &Control| matches!(it, Control::Inspector | Control::FullScreen | Control::Screenshot);
    presses.retain(|press| press.controls.iter().any(is_kept));
}

fn is_drawn(cameras: Query<&Camera, With<Lens>>) -> bool {
    cameras.iter().all(|camera| camera.is_active)
}

/// A hidden game is neither drawn nor kept up to date, and a hidden title screen starts no demo.
fn rest_the_game(
    editors: Query<&Editor>,
    mut camera: Single<&mut Camera, With<Lens>>,
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    mut next_menu: ResMut<NextState<Menu>>,
    (stage, mut art): (Option<ResMut<Stage>>, ResMut<Art>),
    mut is_behind: Local<bool>,
) {
    let is_hidden = hides_the_game(editors);
    if is_hidden {
        *is_behind |= art.is_changed() || screen.is_changed();
    } else if std::mem::take(&mut *is_behind) {
        stage.into_iter().for_each(|mut stage| stage.set_changed());
        art.set_changed();
    }
    camera.reborrow().map_unchanged(|camera| &mut camera.is_active).set_if_neq(!is_hidden);
    if is_hidden && *screen == Screen::Title && *menu != Menu::None {
        next_menu.set(Menu::None);
    }
}
