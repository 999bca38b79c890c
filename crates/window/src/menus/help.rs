//! The list of keys.

use bevy::prelude::*;
use skoolyard_content::{Game, Point, Pose};
use skoolyard_scenery::{Canvas, Rect, palette};

use super::{Menu, close, is_in_play, open};
use crate::controls::{Bindings, Control, KeyNames, Presses, pressed};
use crate::drawing::{Art, Depth, Drawing, OnScreen, VIEW};
use crate::loading::Stage;
use crate::{FrameStep, Session};

/// Some controls, what they do, and whether a game has any use for them.
type Entry = (&'static [Control], &'static str, fn(&Game) -> bool);

const ENTRIES: &[Entry] = &[
    (&[Control::Left, Control::Right], "Walk", |_| true),
    (&[Control::Up, Control::Down], "Stairs, or walk on", |_| true),
    (&[Control::SitStand], "Sit down, or get up", |_| true),
    (&[Control::FireCatapult], "Fire the catapult", |_| true),
    (&[Control::Hit], "Punch", |_| true),
    (&[Control::Jump], "Jump", |_| true),
    (&[Control::Write], "Write on a blackboard", |game| !game.blackboards.is_empty()),
    (&[Control::Understood], "Say that you understand", |_| true),
    (&[Control::OpenDesk], "Open the desk you sit at", |game| !game.desks.is_empty()),
    (&[Control::FireWaterPistol], "Squirt the water pistol", |game| !game.jets.is_empty()),
    (&[Control::DumpWaterPistol], "Throw the pistol away", |game| !game.jets.is_empty()),
    (&[Control::DropStinkbomb], "Drop a stinkbomb", |game| !game.stinkbombs.is_empty()),
    (&[Control::Catch], "Catch a mouse or a frog", |game| game.mice.len() + game.frogs.len() > 0),
    (&[Control::ReleaseMice], "Let the mice go", |game| !game.mice.is_empty()),
    (&[Control::MountBike], "Get on the bike", |game| !game.bike.is_empty()),
    (&[Control::Kiss], "Kiss", |game| game.cast().any(|(id, _)| game.has_pose(id, Pose::Kissing))),
    (&[Control::Deeds], "Take or use a thing", |game| !game.quests.is_empty()),
    (&[Control::Notebook], "Notebook: goals and hints", |_| true),
    (&[Control::Rewind], "Hold to rewind", |_| true),
    (&[Control::FastForward], "Hold to fast-forward", |_| true),
    (&[Control::QuickSave, Control::QuickLoad], "Quick save, and load", |_| true),
    (&[Control::Screenshot], "Screenshot", |_| true),
    (&[Control::Pause], "Pause", |_| true),
    (&[Control::FullScreen], "Full screen", |_| true),
    (&[Control::Inspector], "Inspector, for modders", |_| true),
];
const COLUMN_WIDTH: i32 = 180;
const ROW_HEIGHT: i32 = 17;

pub(super) fn plugin(app: &mut App) {
    let is_dismissed = |presses: Res<Presses>| presses.iter().any(|press| !press.controls.is_empty());
    app.add_plugins(KeyList::plugin).add_systems(OnEnter(Menu::Help), spawn).add_systems(
        Update,
        (
            open(Menu::Help).run_if(is_in_play.and_then(pressed(Control::Help))),
            close.run_if(in_state(Menu::Help).and_then(is_dismissed)),
        )
            .in_set(FrameStep::Respond),
    );
}

#[derive(Component)]
#[require(OnScreen, DespawnOnExit::<Menu>(Menu::Help))]
struct KeyList {
    /// Some keys, and what they do.
    rows: Vec<(Vec<String>, String)>,
    warning: &'static str,
}

fn spawn(
    stage: Option<Res<Stage>>,
    session: Option<Res<Session>>,
    bindings: Res<Bindings>,
    keys: KeyNames,
    mut commands: Commands,
) {
    let game = stage.as_ref().map(|stage| &*stage.game);
    let list = if game.is_some_and(|game| !game.actions.is_empty() || !game.days.is_empty()) {
        let controls = bindings.all().map(|(control, _)| control).filter(|control| !control.is_fixed());
        KeyList {
            rows: controls.map(|control| (vec![keys.of(control)], keys.label(control))).collect(),
            warning: "",
        }
    } else {
        let useful = ENTRIES.iter().filter(|(.., has_use)| session.is_none() || game.is_none_or(has_use));
        let names = |controls: &[Control]| controls.iter().map(|it| keys.of(*it)).collect();
        let rows = useful.map(|(controls, does, _)| (names(controls), does.to_string())).collect();
        KeyList { rows, warning: "Whatever you get up to, do it where no teacher can see." }
    };
    commands.spawn((list, Depth::Menus.at(Point::new(VIEW.right / 2, VIEW.bottom / 2))));
}

impl Drawing for KeyList {
    fn draw(&self, art: &Art) -> Canvas {
        let rows = self.rows.len().div_ceil(2) as i32;
        let area = Rect::default().grown(COLUMN_WIDTH, rows * ROW_HEIGHT / 2 + 33);
        let mut pen = art.pen(area);
        pen.panel(art.menu_panel(), area);
        pen.text_centred(art.say("KEYS"), 0, area.top + 12, palette::PALE_BLUE);
        for (nth, (keys, does)) in (0..).zip(&self.rows) {
            let (x, y) =
                (area.left + 18 + nth / rows * (COLUMN_WIDTH - 12), area.top + 32 + nth % rows * ROW_HEIGHT);
            let x = keys.iter().fold(x, |x, key| pen.key(key, x, y) + 1);
            pen.text(art.say(does), x + 5, y, palette::WHITE);
        }
        pen.text_centred(art.say(self.warning), 0, area.bottom - 24, palette::YELLOW);
        pen.canvas
    }
}
