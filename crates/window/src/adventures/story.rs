//! An adventure being played: keys go to its [`Session`], and the answers to the page and the speakers.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use skoolyard_content::{Id, Point};
use skoolyard_loader::LoadedAdventure;
use skoolyard_quest::{Output, Session, Status};
use skoolyard_scenery::{Font, palette};

use super::Desk;
use super::page::{Page, ROWS};
use crate::controls::{Control, Presses, Source, named};
use crate::drawing::{Art, Depth};
use crate::loading::{Catalogue, Loader};
use crate::sound::PlayClip;
use crate::{DataFolder, FrameStep, random_seed};

const LINES_A_NOTCH: f32 = 3.0;
const SHORTCUT_KEYS: [Key; 2] = [Key::Control, Key::Super];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_edits, take_keys, scroll, tell).chain().in_set(FrameStep::Respond));
}

#[derive(Component)]
#[require(DespawnOnExit::<Desk>(Desk::Playing))]
pub struct Story {
    pub session: Session,
    /// The files to follow. A trial from the maker has none.
    files: Option<LoadedAdventure>,
    /// What is yet to be put on the page, each with the command that it answers.
    untold: Vec<(Option<String>, Vec<Output>)>,
    /// Whether the last thing done was to press Esc, so that another press confirms it.
    is_leaving: bool,
}

/// A go at an adventure that is open in the maker, from its start or from this room.
pub struct Trial(pub Option<Id>);

impl Story {
    /// A command that starts playing an adventure, if it has no error.
    pub(crate) fn open(files: LoadedAdventure, trial: Option<Trial>) -> impl FnOnce(&mut World) {
        move |world| {
            let Some(rules) = files.rules.clone() else { return };
            let saves = world.resource::<DataFolder>().0.as_ref().map(|folder| folder.join("adventures"));
            let (mut session, mut opening) = Session::begin(rules, random_seed(), saves.as_deref());
            session.confirms = trial.is_none();
            files.package().into_iter().for_each(|package| session.comes_from(package));
            match trial {
                Some(Trial(Some(room))) => opening = session.jump_to(room),
                Some(_) => {}
                None => opening.extend(session.offer_autosave()),
            }
            let way_out = if trial.is_some() { "back to the maker" } else { "leave" };
            world.spawn((
                Self {
                    session,
                    files: trial.is_none().then_some(files),
                    untold: vec![(None, opening)],
                    is_leaving: false,
                },
                Page { way_out, ..default() },
                Depth::Menus.raised(Point::default(), 1.0),
            ));
            world.resource_mut::<NextState<Desk>>().set(Desk::Playing);
        }
    }

    fn answer(&mut self, command: String) {
        self.is_leaving = false;
        let mut answer = self.session.answer(&command);
        if self.files.is_some() {
            answer.extend(self.session.autosave());
        }
        self.untold.push((Some(command), answer));
    }
}

/// It reads keys even when there is no story, so that the one which opens a story is not typed into it.
fn take_keys(
    mut keys: MessageReader<KeyboardInput>,
    (presses, down): (Res<Presses>, Res<ButtonInput<Key>>),
    clipboard: Option<ResMut<EguiClipboard>>,
    desk: Option<Res<State<Desk>>>,
    story: Option<Single<(&mut Story, &mut Page)>>,
    mut next: ResMut<NextState<Desk>>,
) {
    let Some(story) = story.filter(|_| desk.is_some_and(|desk| *desk == Desk::Playing)) else {
        return keys.clear();
    };
    let (mut story, mut page) = story.into_inner();
    let screenful = ROWS as isize - 1;
    let is_shortcut = down.any_pressed(SHORTCUT_KEYS) || down.any_just_released(SHORTCUT_KEYS);
    if is_shortcut && presses.iter().any(|press| press.source == Source::Key(KeyCode::KeyV)) {
        keys.clear();
        let text = clipboard.and_then(|mut clipboard| clipboard.get_text()).unwrap_or_default();
        page.line.paste(&text).into_iter().for_each(|command| story.answer(command));
    }
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        match named(key) {
            KeyCode::PageUp => page.scroll(-screenful),
            KeyCode::PageDown => page.scroll(screenful),
            KeyCode::Enter | KeyCode::NumpadEnter => match page.line.enter() {
                command if command.trim().is_empty() => page.scroll(screenful),
                command => story.answer(command),
            },
            code => page.line.press(code, key.text.as_deref()),
        }
    }
    // Leaving is quitting, so it asks first if there are moves to lose.
    if presses.iter().any(|press| press.letter.is_none() && press.controls.contains(&Control::Back)) {
        let command = if story.is_leaving { "yes" } else { "quit" };
        story.answer(command.into());
        story.is_leaving = true;
    }
    if story.session.has_quit() {
        next.set(if story.files.is_some() { Desk::Choosing } else { Desk::Making });
    }
}

/// The catalogue is made afresh whenever anything in the mods folder changes.
fn take_edits(catalogue: Res<Catalogue>, loader: Res<Loader>, mut story: Single<&mut Story>) {
    if catalogue.is_changed()
        && let Some(edit) = story.files.as_mut().and_then(|files| files.refresh(loader.assets()))
    {
        let news = story.session.reload(edit);
        story.untold.push((None, news));
    }
}

fn scroll(wheel: Res<AccumulatedMouseScroll>, mut page: Single<&mut Page>, mut owed: Local<f32>) {
    *owed -= match wheel.unit {
        MouseScrollUnit::Line => wheel.delta.y * LINES_A_NOTCH,
        MouseScrollUnit::Pixel => wheel.delta.y / Font::LINE_HEIGHT as f32,
    };
    if owed.abs() >= 1.0 {
        page.scroll(*owed as isize);
        *owed = owed.fract();
    }
}

fn tell(art: Res<Art>, story: Single<(&mut Story, &mut Page)>, mut commands: Commands) {
    let (mut story, mut page) = story.into_inner();
    for (command, answer) in std::mem::take(&mut story.untold) {
        page.start_passage();
        if let Some(command) = command {
            page.write_in(&art.font, palette::YELLOW, &format!("> {command}"));
        }
        for output in answer {
            match output {
                Output::Text(style, text) => page.write(&art.font, style, &text),
                Output::Sound(tune) => commands.trigger(PlayClip(tune.into())),
                Output::Points(_) | Output::School(_) | Output::Ended(_) => {}
            }
        }
        page.scroll(0);
        let Status { room_name, score, max_score, moves, .. } = story.session.status();
        page.status = [room_name, format!("Score {score} of {max_score}    Moves {moves}")];
    }
}
